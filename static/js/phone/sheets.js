// The panel over the keypad. The server draws it for this phone, and again whenever the table changes.

import { dismissSheetRefusal, showMessage } from "./alert.js";
import { morph } from "./morph.js";
import { preference, update } from "./state.js";
import { keepsScore, myWord } from "./viewer.js";

const dialog = document.getElementById("sheet");
const body = document.getElementById("sheet-body");
let link;
let wanted = null; // the sheet that is open, or on its way
let shown = null;

export function useLink(openedLink) {
  link = openedLink;
}

// "fix 12" is the sheet "fix", about move 12.
export function openSheet(description) {
  const [name, subject] = description.split(" ");
  wanted = { description, name, subject: subject && Number(subject) };
  refreshSheet();
}

export function closeSheet() {
  wanted = shown = null;
  dialog.close();
}

export function refreshSheet() {
  const asked = wanted;
  if (!asked) return;
  link.ask("sheet", asked, (reply) => {
    if (asked !== wanted) return;
    if (reply?.ok) return show(reply.html);
    if (asked !== shown) showMessage(reply?.refused.message ?? "That needs the connection, which is down.");
    wanted = shown;
  });
}

function show(html) {
  if (wanted !== shown) {
    body.replaceChildren();
    dismissSheetRefusal();
  }
  shown = wanted;
  dialog.dataset.name = shown.description;
  morph(body, html);
  for (const control of body.querySelectorAll("[data-preference]")) {
    const name = control.dataset.preference;
    if (name === "word") control.value = myWord();
    else control.checked = name === "keeper" ? keepsScore() : Boolean(preference(name));
  }
  update();
  if (!dialog.open) dialog.showModal();
}

dialog.addEventListener("cancel", closeSheet);
dialog.addEventListener("click", ({ target, clientY }) => {
  if (target === dialog && clientY < dialog.getBoundingClientRect().top) closeSheet();
});
