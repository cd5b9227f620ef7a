// Recording the live view. The server encodes it, because a browser's own recorder drops
// whatever a busy machine has not encoded when it is stopped.

import { socketUrl } from "/pencilcam/stream.js";

const IN_FLIGHT = 2;

/** Starts with `first`, a frame. `onEnd` gets the video, if there is any, and what went wrong, if anything. */
export function record(first, onEnd) {
  const socket = new WebSocket(socketUrl("/ws/record")), chunks = [], startedAt = performance.now();
  const stamped = (frame) => {
    const { picture, mask } = frame.encoded, header = new DataView(new ArrayBuffer(12));
    header.setFloat64(0, frame === first ? 0 : (performance.now() - startedAt) / 1000);
    header.setUint32(8, picture.size);
    return new Blob([header, picture, mask ?? ""]);
  };
  let newest = first, unanswered = 0, problem = "Lost touch with pencilcam, so the recording ends here.";
  // Resolves in order, so messages that wait for the socket to open keep theirs.
  const opened = new Promise((done) => (socket.onopen = done));
  const send = (message) => (unanswered++, opened.then(() => socket.send(message)));

  socket.onmessage = ({ data }) => {
    if (typeof data !== "string") return (unanswered--, chunks.push(data));
    problem = JSON.parse(data).error;
  };
  socket.onclose = () => {
    const video = new Blob(chunks, { type: first.mask ? "video/webm" : "video/mp4" });
    onEnd(video.size ? video : undefined, problem);
  };
  send(stamped(first));

  return {
    /** A frame is left out if the server is behind. Each carries its time, so the take keeps its length. */
    add(frame) {
      newest = frame;
      if (unanswered < IN_FLIGHT) send(stamped(frame));
    },
    stop() {
      send(stamped({ ...newest }));
      send(new Blob([])); // the end
    },
  };
}
