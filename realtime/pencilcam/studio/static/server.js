// The server's settings and health, kept up to date for every panel.

import { withToken } from "/pencilcam/stream.js";

const POLL_MS = 400;

const listeners = [];
let unsent = {}, wake = () => {};

/** `listener` gets {settings, health, refusal}. `settings` is missing while the server does not answer. */
export function follow(listener) {
  listeners.push(listener);
  wake();
}

export function change(key, value) {
  unsent[key] = value;
  wake();
}

const ask = (path, options) => fetch(withToken(path), options).then((reply) => reply.json());

// One request at a time, so that an old answer never arrives after a newer one.
async function poll() {
  let refusal = "";
  for (;;) {
    const woken = new Promise((done) => (wake = done));
    const changes = unsent;
    unsent = {};
    let news = {};
    try {
      if (Object.keys(changes).length) {
        refusal = (await ask("/api/settings", { method: "PATCH", body: JSON.stringify(changes) })).error ?? "";
      }
      const health = await ask("/healthz");
      news = { settings: { ...(await ask("/api/settings")), ...unsent }, health, refusal };
    } catch {
      // The change is dropped. The controls go back to the server's values when it answers again.
    }
    for (const listener of listeners) listener(news);
    await Promise.race([woken, new Promise((done) => setTimeout(done, POLL_MS))]);
  }
}

// A hidden tab's timers are slowed to once a minute.
document.addEventListener("visibilitychange", () => wake());
poll();
