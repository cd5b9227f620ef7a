// The studio's tab for converting a file.

import { socketUrl } from "/pencilcam/stream.js";

const TYPES = { ".png": "image/png", ".gif": "image/gif", ".mp4": "video/mp4", ".webm": "video/webm" };

export function mount(root) {
  const [input, job, bar, status, cancel, error, result] =
    ["input", ".job", "progress", ".status", ".cancel", ".error", ".result"].map((name) => root.querySelector(name));
  let url, unsaved = false;

  function report(text, share) {
    status.textContent = text;
    if (share) bar.value = share;
    else bar.removeAttribute("value"); // no share is known yet
  }

  function offer(blob, name) {
    url = URL.createObjectURL(blob);
    const preview = document.createElement(blob.type.startsWith("image") ? "img" : "video");
    const link = Object.assign(document.createElement("a"), { href: url, download: name, textContent: `Save ${name}` });
    unsaved = true;
    link.onclick = () => void (unsaved = false);
    result.replaceChildren(link, Object.assign(preview, { src: url, controls: true, alt: "The sketch" }));
  }

  function convert(file) {
    const socket = new WebSocket(socketUrl(`/ws/convert?${new URLSearchParams({ name: file.name, size: file.size })}`));
    const chunks = [], timeLeft = estimator();
    let failure = "Lost touch with pencilcam. Try again.", cancelled = false;
    report(`Uploading ${file.name}…`);
    socket.onopen = () => (cancel.disabled = false);
    // The server closes the socket once it has stopped, and is then free for the next file.
    cancel.onclick = () => {
      cancelled = cancel.disabled = true;
      socket.send("cancel");
      report("Cancelling…");
    };
    socket.onclose = () => {
      error.textContent = cancelled ? "" : failure;
      job.hidden = true;
      input.disabled = false;
    };
    socket.onmessage = ({ data }) => {
      if (cancelled) return;
      if (typeof data !== "string") return chunks.push(data);
      const { from, to, progress, done, error } = JSON.parse(data);
      if (error) failure = error;
      else if (done) {
        failure = "";
        offer(new Blob(chunks, { type: TYPES[done] }), `${file.name.replace(/\.[^.]*$/, "")}-sketch${done}`);
      } else if (to) {
        socket.send(file.slice(from, to));
        report(`Uploading ${file.name}…`, from / file.size);
      } else report(`Drawing ${file.name}${timeLeft(progress)}`, progress);
    };
  }

  input.onchange = () => {
    const [file] = input.files;
    if (!file) return;
    input.value = error.textContent = "";
    input.disabled = cancel.disabled = true;
    job.hidden = unsaved = false;
    result.replaceChildren();
    URL.revokeObjectURL(url);
    convert(file);
  };
  addEventListener("beforeunload", (event) => (unsaved || !job.hidden) && event.preventDefault());
  input.onchange(); // a file may have been chosen while this module was loading
}

/** Words for the time left, given the share that is done. It counts from the first frame, as models load before it. */
function estimator() {
  let first;
  return (share) => {
    if (share) first ??= { share, at: performance.now() };
    if (!first || share === first.share) return "…";
    const seconds = (((performance.now() - first.at) / 1000) * (1 - share)) / (share - first.share);
    return `: about ${seconds < 90 ? `${Math.ceil(seconds)} s` : `${Math.round(seconds / 60)} min`} left`;
  };
}
