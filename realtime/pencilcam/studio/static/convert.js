// The studio's tab for converting a file.

import { socketUrl } from "/pencilcam/stream.js";

const TYPES = { ".png": "image/png", ".mp4": "video/mp4", ".webm": "video/webm" };

export function mount(root) {
  const [input, bar, status, result] = ["input", "progress", ".status", ".result"].map((name) => root.querySelector(name));
  let url;

  function report(text, share) {
    status.textContent = text;
    bar.value = share ?? 0;
    bar.hidden = share === undefined;
    input.disabled = !bar.hidden;
  }

  function offer(blob, name) {
    URL.revokeObjectURL(url);
    url = URL.createObjectURL(blob);
    const preview = document.createElement(blob.type.startsWith("image") ? "img" : "video");
    const link = Object.assign(document.createElement("a"), { href: url, download: name, textContent: `Save ${name}` });
    result.replaceChildren(link, Object.assign(preview, { src: url, controls: true, alt: "The sketch" }));
    report("");
  }

  input.onchange = () => {
    const [file] = input.files, chunks = [];
    if (!file) return;
    input.value = "";
    result.replaceChildren();
    report("Uploading…", 0);
    const socket = new WebSocket(socketUrl(`/ws/convert?${new URLSearchParams({ name: file.name, size: file.size })}`));
    socket.onclose = () => bar.hidden || report("Lost touch with pencilcam. Try again.");
    socket.onmessage = ({ data }) => {
      if (typeof data !== "string") return chunks.push(data);
      const { from, to, progress, done, error } = JSON.parse(data);
      if (error) report(error);
      else if (done) offer(new Blob(chunks, { type: TYPES[done] }), `${file.name.replace(/\.[^.]*$/, "")}-sketch${done}`);
      else if (to) (socket.send(file.slice(from, to)), report("Uploading…", from / file.size));
      else report("Drawing…", progress);
    };
  };
  input.onchange(); // a file may have been chosen while this module was loading
}
