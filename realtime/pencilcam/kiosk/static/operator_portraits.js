// The event's portraits on the operator's page.

import { $, dialog, get, request, toast } from "./operator_common.js";

const PAGE = 24;
let portraits = [], cards = new Map(), wanted = PAGE, booth = {};

function makeCard({ name, made_at: madeAt, versions }) {
  const card = $("#card").content.firstElementChild.cloneNode(true), path = `/portraits/${name}`;
  const [next, print, link, remove] = card.querySelectorAll("button"), picture = $("img", card);
  let at;
  function showVersion(index) {
    at = index % versions.length;
    picture.src = `/operator${path}/${versions[at]}.jpg`;
    next.textContent = `Style ${at + 1} of ${versions.length}`;
  }
  showVersion(versions.length - 1);
  $("time", card).textContent = new Date(madeAt * 1000).toLocaleTimeString([], { timeStyle: "short" });
  [next.hidden, print.hidden, link.hidden] = [versions.length < 2, !booth.printer, !booth.sharing];
  next.onclick = () => showVersion(at + 1);
  print.onclick = async () => {
    await request("POST", `${path}/${versions[at]}/print`);
    toast(booth.printer.problem ? `It is queued. ${booth.printer.problem}` : "It is queued for the printer.");
  };
  link.onclick = async () => {
    const { qr, url } = await (await request("POST", `${path}/link`)).json();
    await dialog(qr, url);
  };
  remove.onclick = async () => {
    if (!(await dialog(picture.src, "Delete this portrait in every style, with its link and its waiting prints?", "Delete"))) return;
    await request("DELETE", path);
    card.remove();
  };
  return card;
}

function layOut() {
  // A card is kept while its portrait is unchanged, so that its picture is not fetched again.
  const keyed = portraits.slice(0, wanted).map((portrait) => [`${portrait.name} ${portrait.versions}`, portrait]);
  cards = new Map(keyed.map(([key, portrait]) => [key, cards.get(key) ?? makeCard(portrait)]));
  $("#portraits").replaceChildren(...cards.values());
  $("#total").textContent = portraits.length ? `${portraits.length} kept, newest first.` : "There are none yet.";
  [$("#zip").hidden, $("#more").hidden] = [!portraits.length, portraits.length <= wanted];
}

export async function showPortraits(state) {
  const changed = state.gallery !== booth.gallery;
  if (changed) portraits = await get("/portraits");
  booth = state;
  if (changed) layOut();
}

$("#more").onclick = () => {
  wanted += PAGE;
  layOut();
};
