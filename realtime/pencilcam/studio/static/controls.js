// The studio's controls. Each sends only its own value, and shows the server's.

import { change, follow } from "./server.js";

const COLOUR = /^#[0-9a-f]{6}$/i;
// The choice of background that stands for any colour.
const ANY_COLOUR = "colour";
const NO_ANSWER = "pencilcam does not answer, so these controls do nothing for now.";

const make = (tag, properties) => Object.assign(document.createElement(tag), properties);

export function mount(root, { choices, sliders, maxAwayText }) {
  const form = root.querySelector("form");
  const all = (kind) => [...root.querySelectorAll(`[data-${kind}]`)].map((row) => [row.dataset[kind], row]);
  const backgroundPicker = root.querySelector("[data-colour=background] [type=color]");
  // Each puts the server's settings into one control.
  const updates = [];
  // The field that is being typed in, which must not be overwritten.
  let typing;

  function put(input, value) {
    if (input !== typing && input.value !== String(value)) input.value = value;
  }

  /** A half-typed value is not sent, and is an error only once the user has finished with it. */
  function typed(input, key, parse, rule) {
    input.oninput = () => {
      typing = input;
      const value = parse(input.value);
      if (value !== undefined) change(key, value);
    };
    input.onblur = () => (typing = undefined);
    input.onchange = () => {
      typing = undefined;
      complain(parse(input.value) === undefined ? rule : "");
    };
  }

  let complaint = "", serverProblem = "";
  function complain(text) {
    complaint = text;
    const error = root.querySelector(".error"), message = complaint || serverProblem;
    if (error.textContent !== message) error.textContent = message;
  }

  choices.background.push([ANY_COLOUR, "Colour"]);
  for (const [key, group] of all("choice")) {
    for (const [value, text] of choices[key]) {
      const radio = make("input", { type: "radio", name: key, value }), label = make("label");
      label.append(radio, make("span", { textContent: text }));
      if (key === "style") label.prepend(make("img", { alt: "" }));
      group.append(label);
      const anyColour = key === "background" && value === ANY_COLOUR;
      radio.onchange = () => change(key, anyColour ? backgroundPicker.value : value);
      updates.push((settings) => (radio.checked = anyColour ? COLOUR.test(settings[key]) : settings[key] === value));
    }
  }

  for (const [key, row] of all("slider")) {
    const [number, range] = row.querySelectorAll("input"), { min, max, initial } = sliders[key];
    for (const input of [number, range]) Object.assign(input, { min, max });
    const parse = (text) => (text !== "" && +text >= min && +text <= max ? +text : undefined);
    typed(number, key, parse, `${number.labels[0].textContent.trim()} is a number from ${min} to ${max}.`);
    range.oninput = () => change(key, +range.value);
    row.querySelector("button").onclick = () => change(key, initial);
    updates.push((settings) => [number, range].forEach((input) => put(input, settings[key])));
  }

  for (const [key, row] of all("colour")) {
    const [text, picker] = row.querySelectorAll("input");
    const parse = (given) => given.trim().replace(/^#?/, "#").match(COLOUR)?.[0];
    typed(text, key, parse, "Give a colour as #rrggbb.");
    picker.oninput = () => change(key, picker.value);
    updates.push((settings) => {
      const colour = COLOUR.test(settings[key]) ? settings[key] : settings.background_colour;
      for (const input of [text, picker]) put(input, colour);
    });
  }

  const awayText = Object.assign(root.querySelector("textarea"), { maxLength: maxAwayText });
  typed(awayText, "away_text", (text) => text);
  updates.push((settings) => put(awayText, settings.away_text));

  loadThumbnails(form);
  form.onsubmit = (event) => event.preventDefault();
  for (const kind of ["input", "click"]) form.addEventListener(kind, () => complain(""));
  follow(({ settings, health, refusal }) => {
    form.inert = !settings;
    serverProblem = settings ? refusal || health.settings_problem : NO_ANSWER;
    complain(complaint);
    if (settings) for (const update of updates) update(settings);
  });
}

/** One at a time. They are slow at first, and would take all six of the browser's connections from the controls. */
async function loadThumbnails(form) {
  for (const image of form.querySelectorAll("img")) {
    image.src = `/thumbnails/${encodeURIComponent(image.parentElement.textContent.toLowerCase())}.jpg`;
    await new Promise((done) => (image.onload = image.onerror = done));
  }
}
