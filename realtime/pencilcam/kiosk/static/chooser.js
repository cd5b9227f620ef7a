// Choosing with a single button: each press moves on, and resting on a choice takes it.

let resting;

export function rest() {
  clearTimeout(resting);
  document.querySelector("button.next")?.classList.remove("next");
}

/** After the last choice comes none, so that a press can always be taken back. */
export function moveOn(seconds) {
  const choices = [...document.querySelectorAll("#choices button:enabled:not([hidden], :empty)")];
  const next = choices[choices.findIndex((button) => button.classList.contains("next")) + 1];
  rest();
  if (!next) return;
  next.classList.add("next");
  resting = setTimeout(() => (rest(), next.click()), seconds * 1000);
}
