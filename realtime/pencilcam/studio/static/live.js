// The studio's live view.

import { clear, connect, paint } from "/pencilcam/stream.js";
import { openCamera } from "./camera.js";
import { encode } from "./encode.js";
import { record } from "./recorder.js";
import { follow } from "./server.js";

const IN_FLIGHT = 2;
// Long enough for the server to let go of a camera that this browser may be about to ask for.
const HANDOVER_MS = 3000;
// A turned head is not an empty room.
const NOBODY_AFTER_MS = 1000;
const PAUSED = { freeze: "Paused: the picture is frozen", away: "Paused: the camera is off" };

export function mount(root) {
  const part = (name) => root.querySelector(`.${name}`);
  const pressed = (name) => part(name).getAttribute("aria-pressed") === "true";
  const press = (name, down) => part(name).setAttribute("aria-pressed", down);
  // Only when it changes, or a screen reader would repeat it for every frame.
  const write = (name, text) => part(name).textContent === text || (part(name).textContent = text);
  const canvas = part("sketch");
  let stop = () => {}, attempt = 0, shownAt = [], seenAt = 0, problem = "", away = false;
  // The frame on show, if it is a picture; and the recording, from its start until it is saved.
  let picture, recording;

  function enableButtons() {
    part("snapshot").disabled = !picture;
    part("record").disabled = recording ? !pressed("record") : !picture;
    write("record", pressed("record") ? "Stop and save" : recording ? "Saving…" : "Record");
  }

  function say(text) {
    write("notice", text);
    write("caption", "");
    write("rate", "");
    part("stages").hidden = true;
    [picture, shownAt] = [undefined, []];
    enableButtons();
    clear(canvas);
  }

  function show(frame) {
    if (pressed("record")) recording.add(frame);
    // A placeholder is wordless, because calls see it too. Its cause is shown only here.
    if (frame.placeholder) return say(problem || "Waiting for the camera.");
    const now = performance.now();
    if (frame.people || !picture) seenAt = now;
    picture = frame;
    paint(canvas, frame.picture, frame.mask);
    canvas.classList.toggle("mirrored", frame.pause !== "away");
    part("stages").hidden = !frame.stages;
    if (frame.stages) paint(part("stages"), frame.stages);
    shownAt = frame.pause in PAUSED ? [] : [...shownAt.slice(-44), now];
    const rate = ((shownAt.length - 1) * 1000) / (now - shownAt[0]);
    write("rate", shownAt.length > 2 ? `${rate.toFixed(0)} fps · ${frame.backend}` : "");
    write("caption", PAUSED[frame.pause] ?? (now - seenAt > NOBODY_AFTER_MS ? "Nobody is in view" : ""));
    write("notice", "");
    enableButtons();
  }

  async function browserCamera() {
    const open = () => openCamera(() => (stop(), say("The camera was unplugged. Choose it again when it is back.")));
    return open().catch(async (error) => {
      if (!error.message.includes("in use")) throw error;
      await new Promise((done) => setTimeout(done, HANDOVER_MS));
      return open();
    });
  }

  async function start() {
    stop();
    const mine = ++attempt, query = `?stages=${pressed("show-stages")}`;
    say("Connecting…");
    // While away, this browser's camera is released too, and the server's sheet shows.
    if (pressed("server") || away) {
      stop = connect(`/ws/view${query}`, { onStop: say, onFrame: (frame, socket) => (show(frame), socket.send("next")) });
      return;
    }
    const camera = await browserCamera().catch((error) => void (mine === attempt && say(error.message)));
    if (!camera) return;
    if (mine !== attempt) return camera.close();
    const disconnect = connect(`/ws/camera${query}`, {
      onStop: say,
      onOpen: (socket) => Array.from({ length: IN_FLIGHT }, () => socket.send(camera.grab())),
      onFrame: (frame, socket) => (show(frame), socket.send(camera.grab())),
    });
    stop = () => (disconnect(), camera.close());
  }

  function endRecording(video, failure) {
    if (video) save(video);
    write("error", failure ?? "");
    recording = undefined;
    press("record", false);
    enableButtons();
  }

  for (const name of ["server", "browser"]) {
    part(name).onclick = () => (press("server", name === "server"), press("browser", name === "browser"), start());
  }
  part("show-stages").onclick = () => (press("show-stages", !pressed("show-stages")), start());
  part("snapshot").onclick = () => save(new Blob([encode(canvas, "image/png")], { type: "image/png" }));
  part("record").onclick = () => {
    if (recording) recording.stop();
    else recording = record(picture, endRecording);
    press("record", !pressed("record"));
    write("error", "");
    enableButtons();
  };
  addEventListener("beforeunload", (event) => recording && event.preventDefault());
  follow(({ settings, health }) => {
    problem = health?.problem;
    if (!settings || away === (settings.pause === "away")) return;
    away = !away;
    if (pressed("browser")) start();
  });
  keepInView(part("stage-place"), part("stage"));
  // The page shows before this module has loaded, when a press would be lost.
  for (const name of ["server", "browser", "show-stages"]) part(name).disabled = false;
  start();
}

/** On a phone the controls are below the sketch, so it stays at the top as they are scrolled to. */
function keepInView(place, stage) {
  addEventListener("scroll", () => {
    const { top, height } = place.getBoundingClientRect();
    place.style.minHeight = top < 0 ? `${height}px` : "";
    stage.classList.toggle("pinned", top < 0);
  }, { capture: true, passive: true });
}

function save(blob) {
  const name = `pencilcam-${new Date().toLocaleString("sv").replace(/\D/g, "")}.${blob.type.split("/")[1]}`;
  const link = Object.assign(document.createElement("a"), { href: URL.createObjectURL(blob), download: name });
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60000);
}
