// The operator's page: the PIN, the booth's state and the pause switch.

import { $, dialog, get, request } from "./operator_common.js";
import { loadDesign } from "./operator_design.js";
import { showPortraits } from "./operator_portraits.js";

const POLL_MS = 1000, NEARLY_FULL = 0.9;
// Left alone on the booth's own screen, the page goes back to the booth: from the keypad, and once open.
const LOCKED_IDLE_MS = 20_000, OPEN_IDLE_MS = 90_000;
const CAMERA = { live: "Working", starting: "Starting", idle: "Off, as the booth's screen is not open", stalled: "No picture" };

const { on_booth: onBooth, orientation } = await get("/booth");
let idleTimer, pauseChanges = 0;

async function leave() {
  await request("DELETE", "/session").catch(() => {});
  location.replace(onBooth ? "/" : location.href);
}

function stayAwake() {
  clearTimeout(idleTimer);
  if (onBooth) idleTimer = setTimeout(leave, $("main").hidden ? LOCKED_IDLE_MS : OPEN_IDLE_MS);
}

function showTile(id, problem, ...lines) {
  $(`#${id}`).classList.toggle("problem", Boolean(problem));
  $(`#${id} p`).textContent = [problem, ...lines].filter(Boolean).join("\n");
}

function showState({ camera, printer, storage, today }) {
  showTile("camera", camera.problem, !camera.problem && CAMERA[camera.state]);
  if (printer) showTile("printer", printer.problem, !printer.problem && "Ready", `${printer.waiting} waiting`);
  else showTile("printer", "", "None is set");
  const used = `${storage.used_mb} of ${storage.most_mb} MB used`;
  const full = storage.used_mb > NEARLY_FULL * storage.most_mb && "The oldest portraits are about to make room. Download them.";
  showTile("storage", storage.problem || full, used, `${(storage.free_mb / 1000).toFixed(1)} GB free on the disk`, `Kept for ${storage.keep_hours} h`);
  const printed = printer && `Printed: ${today.printed} of ${printer.per_day}`;
  showTile("today", "", `Portraits: ${today.portraits}`, `Scanned: ${today.scanned}`, printed, `Deleted: ${today.deleted}`);
}

async function poll() {
  try {
    const changes = pauseChanges, state = await get("/state");
    if (changes === pauseChanges) $("#pause").checked = state.paused;
    showState(state);
    await showPortraits(state);
  } catch (error) {
    if (error.status === 401) return leave();
    for (const id of ["camera", "printer", "storage"]) showTile(id, error.message);
  }
  setTimeout(poll, POLL_MS);
}

async function signIn(event) {
  event.preventDefault();
  const pin = $("#pin").value;
  $("#pin").value = $("#refusal").textContent = "";
  try {
    await request("POST", "/session", { pin });
  } catch (error) {
    $("#refusal").textContent = error.message;
    return;
  }
  [$("#lock").hidden, $("main").hidden] = [true, false];
  stayAwake();
  poll();
  const { qr, url } = await get("/remote");
  Object.assign($("#remote"), { hidden: !qr || !onBooth, onclick: () => dialog(qr, url) });
}

for (const key of [..."123456789⌫0", "OK"]) {
  const button = Object.assign(document.createElement("button"), { textContent: key, type: key === "OK" ? "submit" : "button" });
  if (key === "OK") button.className = "main";
  else button.onclick = () => ($("#pin").value = key === "⌫" ? $("#pin").value.slice(0, -1) : $("#pin").value + key);
  $("#keypad").append(button);
}
$("#lock").onsubmit = signIn;

$("#pause").onchange = ({ target }) => {
  pauseChanges++; // so that an answer already on its way does not move the switch back
  return request("PUT", "/paused", { paused: target.checked });
};

const tabs = document.querySelectorAll("[data-tab]");
for (const chosen of tabs) {
  chosen.onclick = () => {
    for (const tab of tabs) [tab.ariaPressed, $(`#${tab.dataset.tab}`).hidden] = [tab === chosen, tab !== chosen];
    if (chosen.dataset.tab === "design") return loadDesign();
  };
}

for (const button of document.querySelectorAll(".leave")) button.onclick = leave;
if (onBooth) document.documentElement.dataset.orientation = orientation;
else [$("#lock .leave").hidden, $("main .leave").textContent] = [true, "Lock"];
for (const kind of ["pointerdown", "keydown", "wheel", "input"]) addEventListener(kind, stayAwake);
stayAwake();
