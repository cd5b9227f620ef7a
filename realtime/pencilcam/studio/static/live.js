// The studio's live view.

import { openCamera } from "./camera.js";
import { clear, connect, paint } from "/pencilcam/stream.js";

const IN_FLIGHT = 2;
// Long enough for the server to let go of a camera that this browser may be about to ask for.
const HANDOVER_MS = 3000;
const HEALTH_MS = 1000;

export function mount(root) {
  const part = (name) => root.querySelector(`.${name}`);
  const pressed = (name) => part(name).getAttribute("aria-pressed") === "true";
  const press = (name, down) => part(name).setAttribute("aria-pressed", down);
  const canvas = part("sketch");
  let stop = () => {}, attempt = 0, shownAt = [], fault = "", recorder;

  function say(text) {
    part("notice").textContent = text;
    part("rate").textContent = "";
    part("stages").hidden = true;
    part("snapshot").disabled = true;
    shownAt = [];
    clear(canvas);
  }

  function show(frame) {
    paint(canvas, frame.picture, frame.mask);
    part("snapshot").disabled = false;
    part("notice").textContent = fault;
    part("stages").hidden = !frame.stages;
    if (frame.stages) paint(part("stages"), frame.stages);
    shownAt = [...shownAt.slice(-44), performance.now()];
    const rate = ((shownAt.length - 1) * 1000) / (shownAt.at(-1) - shownAt[0]);
    if (fault) shownAt = [];
    part("rate").textContent = shownAt.length > 2 ? `${rate.toFixed(0)} fps · ${frame.backend}` : "";
  }

  // A placeholder is wordless, because calls see it too. The cause is shown only here.
  async function followFaults() {
    const health = pressed("server") && (await fetch("/healthz").then((reply) => reply.json()).catch(() => null));
    fault = (pressed("server") && health?.problem) || "";
    setTimeout(followFaults, HEALTH_MS);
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
    if (pressed("server")) {
      stop = connect(`/ws/view${query}`, { onStop: say, onFrame: (frame, socket) => (show(frame), socket.send("next")) });
      return;
    }
    const camera = await browserCamera().catch((error) => mine === attempt && say(error.message));
    if (!camera) return;
    if (mine !== attempt) return camera.close();
    const disconnect = connect(`/ws/camera${query}`, {
      onStop: say,
      onOpen: (socket) => Array.from({ length: IN_FLIGHT }, () => socket.send(camera.grab())),
      onFrame: (frame, socket) => (show(frame), socket.send(camera.grab())),
    });
    stop = () => (disconnect(), camera.close());
  }

  function save(blob) {
    const name = `pencilcam-${new Date().toLocaleString("sv").replace(/\D/g, "")}.${blob.type.split(/[/;]/)[1]}`;
    const link = Object.assign(document.createElement("a"), { href: URL.createObjectURL(blob), download: name });
    link.click();
    setTimeout(() => URL.revokeObjectURL(link.href), 60000);
  }

  for (const name of ["server", "browser"]) {
    part(name).onclick = () => (press("server", name === "server"), press("browser", name === "browser"), start());
  }
  part("show-stages").onclick = () => (press("show-stages", !pressed("show-stages")), start());
  part("snapshot").onclick = () => canvas.toBlob(save);
  part("record").onclick = () => {
    press("record", !pressed("record"));
    part("record").textContent = pressed("record") ? "Stop and save" : "Record";
    if (!pressed("record")) return recorder.stop();
    recorder = new MediaRecorder(canvas.captureStream(), { videoBitsPerSecond: 8e6 });
    recorder.ondataavailable = ({ data }) => save(data);
    recorder.start();
  };
  addEventListener("beforeunload", (event) => pressed("record") && event.preventDefault());
  // The page shows before this module has loaded, when a press would be lost.
  for (const button of root.querySelectorAll("button")) button.disabled = false;
  start();
  followFaults();
}
