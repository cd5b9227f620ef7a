// The title, caption, logo, frame and styles on the operator's page, and their preview.

import { $, get, request, toast } from "./operator_common.js";

const FOUR_STYLES = "four-styles", TYPING_MS = 400;
const form = $("#design"), fields = form.elements, preview = $("#preview");
// For the logo and the frame: "current", "upload" or "none".
const artwork = {};
let labels, typingTimer, drawing = false, outdated = false;

const ticked = () => [...form.querySelectorAll("#styles :checked")].map((box) => box.value);

function draft() {
  const styles = ticked().sort((a, b) => (b === fields.first.value) - (a === fields.first.value));
  return { title: fields.title.value, caption: fields.caption.value, styles, four_styles: fields.four_styles.checked, ...artwork };
}

function offer(select, choices) {
  const chosen = select.value;
  select.replaceChildren(...choices.map((choice) => new Option(labels.get(choice), choice, false, choice === chosen)));
}

/** One at a time: visitors' portraits wait for the same thread. */
async function drawPreview() {
  outdated = true;
  if (drawing) return;
  for (drawing = true; outdated; ) {
    outdated = false;
    try {
      const response = await request("POST", `/design/preview?${new URLSearchParams({ style: fields.previewed.value })}`, draft());
      URL.revokeObjectURL(preview.src);
      preview.src = URL.createObjectURL(await response.blob());
      $("#design-problem").textContent = "";
      preview.ariaBusy = outdated;
    } catch (error) {
      $("#design-problem").textContent = error.message;
    }
  }
  drawing = false;
}

function changed() {
  offer(fields.first, ticked());
  const { styles, four_styles: sheet } = draft();
  offer(fields.previewed, sheet && styles.length >= 4 ? [...styles, FOUR_STYLES] : styles);
  for (const part of form.querySelectorAll("[data-artwork]")) $("button", part).disabled = artwork[part.dataset.artwork] === "none";
  preview.ariaBusy = true;
  clearTimeout(typingTimer);
  typingTimer = setTimeout(drawPreview, TYPING_MS);
}

export async function loadDesign() {
  const design = await get("/design");
  form.reset();
  labels = new Map(design.labels);
  Object.assign(artwork, { logo: design.logo, frame: design.frame });
  [fields.title.value, fields.caption.value, fields.four_styles.checked] = [design.title, design.caption, design.four_styles];
  $("#page-size").textContent = design.page.join("×");
  const boxes = [...new Set([...design.styles, ...labels.keys()])].filter((style) => style !== FOUR_STYLES).map((value) => {
    const label = Object.assign(document.createElement("label"), { className: "switch" });
    const checked = design.styles.includes(value);
    label.append(Object.assign(document.createElement("input"), { type: "checkbox", value, checked }), labels.get(value));
    return label;
  });
  $("#styles").replaceChildren($("#styles legend"), ...boxes);
  fields.first.replaceChildren();
  changed();
}

for (const part of form.querySelectorAll("[data-artwork]")) {
  const kind = part.dataset.artwork, picker = $("input", part);
  picker.oninput = async (event) => {
    event.stopPropagation();
    const [file] = picker.files;
    if (!file) return;
    try {
      await request("PUT", `/design/${kind}?${new URLSearchParams({ name: file.name })}`, file);
    } catch (error) {
      [picker.value, $("#design-problem").textContent] = ["", error.message];
      return;
    }
    artwork[kind] = "upload";
    changed();
  };
  $("button", part).onclick = () => {
    [artwork[kind], picker.value] = ["none", ""];
    changed();
  };
}

form.oninput = changed;
form.onsubmit = async (event) => {
  event.preventDefault();
  $("#apply").disabled = true;
  try {
    await request("PUT", "/design", draft());
    toast("Saved. The booth is using it.");
    await loadDesign();
  } finally {
    $("#apply").disabled = false;
  }
};
