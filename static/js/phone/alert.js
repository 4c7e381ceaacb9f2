// This phone's own messages, shown in the strip or in the open sheet: above all a refusal, and its ways on.

import { code } from "./state.js";

const strip = document.getElementById("alert");
const inSheet = document.getElementById("sheet-alert");
let refusalOnShow = false;

function element(tag, properties, ...children) {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
}

export function showRefusal({ refused, link, offers = [] }) {
  const box = inSheet.closest("dialog").open ? inSheet : strip;
  const text = element("p", {}, refused.message, " ");
  if (link) text.append(element("a", { href: `/${code}/rules#${link[1]}` }, `(${link[0]})`));
  const buttons = offers.map(({ label, send }) => {
    const button = element("button", {}, label);
    Object.assign(button.dataset, { send: JSON.stringify(send), then: "close" });
    return button;
  });
  box.replaceChildren(text, ...(buttons.length ? [element("div", {}, ...buttons)] : []));
  box.className = "";
  box.hidden = false;
  refusalOnShow ||= box === strip;
}

export const showMessage = (message) => showRefusal({ refused: { message } });

export function dismissRefusal() {
  refusalOnShow = false;
  strip.hidden = inSheet.hidden = true;
}

export function dismissSheetRefusal() {
  inSheet.hidden = true;
}

// A standing message, which gives way to a refusal. Empty text takes it down.
export function showStanding(text, link) {
  if (refusalOnShow) return;
  const line = element("p", {}, text, " ", ...(link ? [element("a", { href: link.href }, link.text)] : []));
  if (strip.textContent !== line.textContent) strip.replaceChildren(line);
  strip.className = "calm";
  strip.hidden = !text;
}
