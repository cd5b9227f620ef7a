// A portrait appearing stroke by stroke. Each stroke uncovers the finished picture beneath it.

// Of the whole time. The face is what people watch, however little of the ink it holds.
const SHARES = { outline: 0.24, features: 0.3, hair: 0.24, shading: 0.14 };
const SETTLING = 0.08;
// A stroke uncovers more than its own width, for the graphite's soft edge.
const SPREAD = 2;
const STEP_MS = 33;
// When the browser stalls, the pencil waits. It does not leap ahead.
const LONGEST_STEP_MS = 100;

/** Every segment of every stroke, on each of the page's panels, with the moment, from 0 to 1, at which it is drawn. */
function schedule(strokes, corners) {
  const placed = corners.flatMap(([left, top]) =>
    strokes.map((stroke) => ({ ...stroke, points: stroke.points.map(([x, y]) => [x + left, y + top]) })),
  );
  const segments = placed.flatMap(({ phase, width, points }) =>
    points.slice(1).map((to, at) => {
      const from = points[at];
      return { phase, width, from, to, length: Math.hypot(to[0] - from[0], to[1] - from[1]) + 0.01 };
    }),
  );
  const totals = {};
  for (const { phase, length } of segments) totals[phase] = (totals[phase] ?? 0) + length;
  const whole = Object.keys(totals).reduce((sum, phase) => sum + SHARES[phase], 0) / (1 - SETTLING);
  let time = 0;
  for (const segment of segments) {
    segment.time = time += ((segment.length / totals[segment.phase]) * SHARES[segment.phase]) / whole;
  }
  return segments;
}

async function get(path, signal) {
  const response = await fetch(path, { signal });
  if (!response.ok) throw new Error(`${path}: ${response.status}`);
  return response;
}

/** Draws a portrait on `canvas` until it is finished or `signal` stops it. `seconds` is asked at each step. */
export async function reveal(name, { canvas, pencil, seconds, signal, onShape }) {
  const [{ width, corners, strokes }, ...files] = await Promise.all([
    get(`/portraits/${name}.json`, signal).then((response) => response.json()),
    ...[".jpg", "/blank.jpg"].map((end) => get(`/portraits/${name}${end}`, signal).then((response) => response.blob())),
  ]);
  const [picture, blank] = await Promise.all(files.map((file) => createImageBitmap(file)));
  const sized = new OffscreenCanvas(1, 1);
  try {
    signal.throwIfAborted();
    onShape(picture.width / picture.height);
    sized.width = canvas.width = Math.ceil(canvas.clientWidth * devicePixelRatio);
    sized.height = canvas.height = Math.ceil((canvas.width * picture.height) / picture.width);
    Object.assign(sized.getContext("2d"), { imageSmoothingQuality: "high" }).drawImage(picture, 0, 0, sized.width, sized.height);

    const context = canvas.getContext("2d"), scale = canvas.width / width, segments = schedule(strokes, corners);
    // The paper, which may be dark, and the caption, logo and frame are there before the first stroke.
    Object.assign(context, { imageSmoothingQuality: "high" }).drawImage(blank, 0, 0, canvas.width, canvas.height);
    Object.assign(context, { strokeStyle: context.createPattern(sized, "no-repeat"), lineCap: "round" });
    for (let next = 0, time = 0, then = performance.now(); time < 1; ) {
      await new Promise((resume) => setTimeout(resume, STEP_MS));
      signal.throwIfAborted();
      const now = performance.now(), step = Math.min(now - then, LONGEST_STEP_MS) / 1000 / seconds();
      [time, then] = [time + step, now];
      for (; segments[next]?.time <= time; next++) {
        const { from, to, width } = segments[next];
        context.lineWidth = width * scale * SPREAD;
        context.beginPath();
        context.moveTo(from[0] * scale, from[1] * scale);
        context.lineTo(to[0] * scale, to[1] * scale);
        context.stroke();
      }
      const tip = segments[next];
      pencil.classList.toggle("drawing", Boolean(tip));
      if (tip) {
        pencil.style.translate = tip.from.map((along) => `${(along * scale) / devicePixelRatio}px`).join(" ");
        canvas.dataset.phase = tip.phase;
      } else {
        // The faint tones that no stroke covers come up last.
        context.globalAlpha = time < 1 ? step / (1 - time + step) : 1;
        context.drawImage(sized, 0, 0);
      }
    }
    canvas.dataset.phase = "finished";
  } finally {
    picture.close();
    blank.close();
    sized.width = sized.height = 0;
  }
}
