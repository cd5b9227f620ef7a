// Receiving sketches and painting them, for the studio, the overlay and the booth.

const RETRY_MS = 1000;
// The server speaks at least once a second. Longer silence is a dead connection.
const SILENCE_MS = 8000;
// JPEG leaves a faint ripple beside strokes, which would show as haze over a scene.
const RIPPLE = 8;

export function withToken(path) {
  const url = new URL(path, location.href);
  const token = new URLSearchParams(location.search).get("token");
  if (token) url.searchParams.set("token", token);
  return url.href;
}

export const socketUrl = (path) => withToken(path).replace(/^http/, "ws");

/** The header, with each part as a bitmap under its name, and as it came under `encoded`. */
async function unpack(buffer) {
  let at = 4 + new DataView(buffer).getUint32(0);
  const frame = JSON.parse(new TextDecoder().decode(buffer.slice(4, at)));
  frame.encoded = {};
  const decoding = Object.entries(frame.parts).map(async ([name, length]) => {
    frame.encoded[name] = new Blob([new Uint8Array(buffer, (at += length) - length, length)]);
    frame[name] = await createImageBitmap(frame.encoded[name]);
  });
  await Promise.all(decoding);
  return frame;
}

/** Stays connected until the function that it returns is called. */
export function connect(path, { onOpen, onFrame, onStop }) {
  let socket, timer, inOrder = Promise.resolve();

  function drop() {
    clearTimeout(timer);
    socket.onopen = socket.onmessage = socket.onclose = null;
    socket.close();
  }
  function retry(reason) {
    drop();
    inOrder = inOrder.then(() => onStop(reason));
    timer = setTimeout(open, RETRY_MS);
  }
  async function show(from, buffer) {
    const frame = await unpack(buffer);
    if (from.onmessage) onFrame(frame, from);
    for (const name in frame.parts) frame[name].close();
  }
  function open() {
    const mine = (socket = new WebSocket(socketUrl(path)));
    const lost = () => retry("Lost touch with pencilcam. Reconnecting…");
    mine.binaryType = "arraybuffer";
    mine.onopen = () => onOpen?.(mine);
    mine.onclose = lost;
    mine.onmessage = ({ data }) => {
      clearTimeout(timer);
      timer = setTimeout(lost, SILENCE_MS);
      if (typeof data !== "string") return (inOrder = inOrder.then(() => show(mine, data)).catch(lost));
      const { error, stopped, ...notes } = JSON.parse(data);
      if (error) retry(error);
      else inOrder = inOrder.then(() => onStop(stopped, notes));
    };
  }
  open();
  return drop;
}

export function clear(canvas) {
  canvas.getContext("2d").clearRect(0, 0, canvas.width, canvas.height);
}

export function paint(canvas, image, mask) {
  if (canvas.width !== image.width || canvas.height !== image.height) {
    [canvas.width, canvas.height] = [image.width, image.height];
  }
  const context = canvas.getContext("2d");
  context.globalCompositeOperation = "copy";
  context.drawImage(image, 0, 0);
  if (mask) {
    context.globalCompositeOperation = "destination-in";
    context.drawImage(mask, 0, 0, canvas.width, canvas.height);
  }
}

/** One flat colour whose alpha is the ink, so that no edge carries a fringe of another. */
export function paintStrokes(canvas, ink, colour) {
  paint(canvas, ink);
  const context = canvas.getContext("2d");
  const image = context.getImageData(0, 0, canvas.width, canvas.height);
  const [red, green, blue] = [1, 3, 5].map((at) => parseInt(colour.slice(at, at + 2), 16));
  const pixels = image.data;
  for (let at = 0; at < pixels.length; at += 4) {
    pixels[at + 3] = (pixels[at] - RIPPLE) * 1.3;
    pixels[at] = red;
    pixels[at + 1] = green;
    pixels[at + 2] = blue;
  }
  context.putImageData(image, 0, 0);
}
