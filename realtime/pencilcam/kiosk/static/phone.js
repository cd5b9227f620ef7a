// Keeps a visitor's open page true: it gains each style that they try, and says when the link has gone.

const REFRESH_MS = 3000;

async function refresh() {
  const response = await fetch(location.href);
  if (![200, 404].includes(response.status)) return;
  const page = new DOMParser().parseFromString(await response.text(), "text/html");
  for (const part of ["p", "main"]) {
    const [shown, fresh] = [document, page].map((each) => each.querySelector(part));
    if (fresh && shown.innerHTML !== fresh.innerHTML) shown.replaceWith(fresh);
  }
}

setInterval(() => document.hidden || refresh().catch(() => {}), REFRESH_MS);
