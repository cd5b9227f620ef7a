// The booth's screen. The server says what is up; this shows it, and passes on presses.

import { clear, connect, paint } from "/pencilcam/stream.js";
import { moveOn, rest } from "./chooser.js";
import { reveal } from "./reveal.js";

const EXAMPLE_S = 14, EXAMPLE_REST_MS = 12000, HURRIED_S = 0.5, RETRY_MS = 500, POINTER_MS = 2000;
const MOST_VERSIONS = 9, OPERATOR_HOLD_MS = 3000;
// For a booth that has a button for each.
const SHORTCUTS = { p: "print", r: "retake", d: "delete" };

const root = document.documentElement;
const [booth, panel, sheet, mirror, drawing, pencil, prompt, note, count, dial, take, qr, logo, styles] =
  "booth panel sheet mirror drawing pencil prompt note count dial take qr logo styles".split(" ").map((id) => document.getElementById(id));
const printButton = document.querySelector("[data-action=print]");

let look, design, state = {}, shown, showing = new AbortController(), hurried = new Set();
let pointerTimer, holdTimer, fitted;

const act = (action, style = "") => fetch(`/do/${action}?${new URLSearchParams({ style })}`, { method: "POST" }).catch(() => {});
const wait = (ms) => new Promise((resume) => setTimeout(resume, ms));
const shape = (aspect) => sheet.style.setProperty("--aspect", aspect);
const finished = () => drawing.dataset.phase === "finished";

function say(element, text = "") {
  if (element.textContent !== text) element.textContent = text;
}

/** Fetched again when the server restarts, or the operator changes the design. */
async function loadSettings() {
  look = await (await fetch("/look.json")).json();
  document.title = look.text.title;
  root.lang = look.language;
  root.dataset.orientation = look.orientation;
  root.style.setProperty("--choose", `${look.seconds.choose}s`);
  for (const element of document.querySelectorAll("[data-text]")) {
    Object.assign(element, { dir: "auto", textContent: look.text[element.dataset.text] });
  }
  logo.hidden = !look.logo;
  if (look.logo) logo.src = `/logo.png?${design}`;
  drawing.ariaLabel = look.text.caption;
  printButton.hidden = !look.printer;
  styles.replaceChildren();
  for (const [value, textContent] of look.styles.length > 1 ? look.styles : []) {
    styles.appendChild(Object.assign(document.createElement("button"), { dir: "auto", value, textContent })).dataset.action = "style";
  }
}

/** Wipes whatever was there, and draws the portrait of that name, if any. */
async function showPortrait(name) {
  if (name === shown) return;
  shown = name;
  showing.abort();
  const { signal } = (showing = new AbortController());
  rest();
  pencil.classList.remove("drawing");
  delete drawing.dataset.phase;
  clear(drawing);
  const example = name === design;
  const seconds = () => (example ? EXAMPLE_S : hurried.has(name) ? HURRIED_S : look.seconds.reveal);
  while (name && !signal.aborted) {
    try {
      await reveal(name, { canvas: drawing, pencil, seconds, signal, onShape: shape });
      if (!example) return hurry(name);
      await wait(EXAMPLE_REST_MS);
    } catch {
      await wait(RETRY_MS);
    }
  }
}

/** A portrait that they have tapped, or have seen already, is not drawn slowly. */
function hurry(name) {
  hurried = new Set([...hurried, name].slice(-MOST_VERSIONS));
}

/** Shrinks the type until the operator's texts fit, whenever they or the window have changed. */
function fit() {
  const layout = [booth.dataset.screen, booth.textContent.length, take.hidden, logo.naturalWidth, innerWidth, innerHeight].join();
  if (layout === fitted) return;
  fitted = layout;
  for (let share = 1; share > 0.4; share -= 0.05) {
    root.style.setProperty("--fit", share);
    if (panel.scrollHeight <= panel.clientHeight) break;
  }
}

function promptKey() {
  if (state.paused && !state.portrait) return "paused";
  return {
    attract: "invitation",
    mirror: state.automatic ? "hold_still" : "press",
    countdown: "get_ready",
    portrait: finished() ? "finished" : "drawing",
    farewell: state.message,
  }[state.screen];
}

function show(next) {
  if (next.design && next.design !== design) {
    design = next.design;
    loadSettings().catch(() => (design = null));
  }
  if (!look) return;
  state = next;
  const { screen, picture } = state;
  if (booth.dataset.screen !== screen) booth.dataset.screen = screen;
  showPortrait(screen === "attract" ? state.design : state.portrait);
  take.hidden = !state.qr;
  if (!state.qr) qr.removeAttribute("src");
  else if (qr.getAttribute("src") !== state.qr) qr.src = state.qr;
  if (picture) {
    shape(picture.width / picture.height);
    paint(mirror, picture);
  }
  mirror.hidden = !picture && (mirror.hidden || state.paused || !["mirror", "countdown"].includes(screen));
  if (mirror.hidden && mirror.width) mirror.width = 0;

  say(prompt, look.text[promptKey()]);
  say(count, String(state.count ?? ""));
  dial.style.setProperty("--progress", screen === "countdown" ? 1 : (state.stillness ?? 0));
  dial.hidden = screen === "mirror" && !state.automatic;
  say(note, state.notes?.map((key) => look.text[key]).join("\n").trim());
  for (const button of document.querySelectorAll("button")) {
    const chosen = button.value === state.style;
    if (button.value) button.ariaPressed = chosen;
    button.disabled = !state.portrait || !state.attended || chosen || (button === printButton && !state.can_print);
  }
  fit();
}

function press(key) {
  const shortcut = document.querySelector(`[data-action=${SHORTCUTS[key]}]:not([hidden], :empty)`);
  if (state.screen !== "portrait") act("start");
  else if (!finished()) hurry(state.portrait);
  else if (shortcut) shortcut.click();
  else if (key) moveOn(look.seconds.choose);
}

function openOperator() {
  if (look?.operator) location.replace("/operator");
}

document.getElementById("corner").addEventListener("pointerdown", () => (holdTimer = setTimeout(openOperator, OPERATOR_HOLD_MS)));
for (const end of ["pointerup", "pointercancel"]) addEventListener(end, () => clearTimeout(holdTimer));
addEventListener("keydown", (event) => {
  if (event.ctrlKey && event.key.toLowerCase() === "o") {
    event.preventDefault();
    openOperator();
  }
  if (event.ctrlKey || event.altKey || event.metaKey) return;
  event.preventDefault();
  if (!event.repeat) press(event.key.toLowerCase());
});
addEventListener("click", ({ target }) => {
  rest();
  if (target.dataset.action) act(target.dataset.action, target.value);
  else press();
});
addEventListener("contextmenu", (event) => event.preventDefault());
addEventListener("mousemove", () => {
  root.classList.remove("no-pointer");
  clearTimeout(pointerTimer);
  pointerTimer = setTimeout(() => root.classList.add("no-pointer"), POINTER_MS);
});
root.classList.add("no-pointer");

connect("/ws/booth", {
  onFrame(frame, socket) {
    show(frame);
    socket.send("next");
  },
  // With no server to say that they are still there, a visitor's portrait comes down.
  onStop: (_, notes) => show(notes ?? { screen: "attract", paused: true }),
});
