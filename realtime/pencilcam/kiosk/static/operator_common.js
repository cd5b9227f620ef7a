// What the parts of the operator's page share: requests, short messages and the dialog.

const TOAST_MS = 5000;
let toastTimer;

export const $ = (selector, within = document) => within.querySelector(selector);

/** Throws the server's reason for a refusal. A `body` that is not a file is sent as JSON. */
export async function request(method, path, body) {
  const json = body && !(body instanceof Blob);
  const options = json ? { body: JSON.stringify(body), headers: { "Content-Type": "application/json" } } : { body };
  const response = await fetch(`/operator${path}`, { method, ...options }).catch(() => {
    throw new Error("The booth does not answer.");
  });
  if (response.ok) return response;
  const reason = response.headers.get("Content-Type").includes("json") ? (await response.json()).detail : await response.text();
  throw Object.assign(new Error(reason), { status: response.status });
}

export const get = async (path) => (await request("GET", path)).json();

export function toast(text) {
  $("#toast").textContent = text;
  clearTimeout(toastTimer);
  toastTimer = setTimeout(() => ($("#toast").textContent = ""), TOAST_MS);
}

/** Covers the page, so that a visitor who is shown their QR code sees nobody else. Resolves to whether it was confirmed. */
export function dialog(picture, text, confirmation = "") {
  $("#dialog img").src = picture;
  $("#dialog p").textContent = text;
  Object.assign($("#confirm"), { textContent: confirmation, hidden: !confirmation });
  $("#dialog").hidden = false;
  return new Promise((resolve) => {
    for (const button of [$("#confirm"), $("#dismiss")]) {
      button.onclick = () => {
        $("#dialog").hidden = true;
        resolve(button.id === "confirm");
      };
    }
  });
}

addEventListener("unhandledrejection", (event) => {
  event.preventDefault();
  toast(event.reason.message);
});
