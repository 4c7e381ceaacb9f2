// The keypad: modifiers first, and the rank key commits. What is legal comes from the server, as bits to look up.

import { showMessage } from "./alert.js";
import { send } from "./outbox.js";
import { state, update } from "./state.js";
import { actingSeat } from "./viewer.js";

const pad = document.getElementById("pad");
let entry = {}; // a half-entered play: { count, wilds }

function allows(key, count, wilds) {
  const kind = wilds === 0 ? 0 : wilds < count ? 1 : 2;
  const bits = state.facts.keys[key.dataset.key]?.[kind] ?? 0;
  return wilds <= count && Math.floor(bits / 2 ** (count - 1)) % 2 === 1;
}

// The owner's next play can only be a lead, so the pile's size says nothing about it.
const ownsPile = () => state.facts.owner !== null && actingSeat() === state.facts.owner;
const usualCount = () => (ownsPile() ? 1 : state.facts.size);

function playFor(key) {
  const wilds = key.dataset.plain ? (entry.wilds ?? 0) : 0;
  const counts = entry.count ? [entry.count] : ownsPile() ? [] : Array.from({ length: 32 }, (_, at) => at + 1);
  const legal = counts.find((count) => allows(key, count, wilds));
  const count = Math.max(legal ?? entry.count ?? (key.dataset.plain ? usualCount() : 1), wilds);
  const wild = pad.querySelector("[data-wild]")?.dataset.wild;
  const cards = [...Array(count - wilds).fill(key.dataset.key), ...Array(wilds).fill(wild)];
  return { count, legal: Boolean(legal), say: cards.join(" ") + (wilds ? ` = ${key.dataset.plain}` : "") };
}

export function say(text, options) {
  const seat = actingSeat();
  if (seat === null) return showMessage("Tap the name of whoever it was first, then the key.");
  send({ do: "act", seat, say: text }, options);
  entry = {};
  update({ loggingFor: null });
}

export const commitKey = (key) => say(playFor(key).say, { control: key });

function modify(changes) {
  entry = { ...entry, ...changes };
  update();
}

export function chooseCount(button) {
  const count = Number(button.dataset.count);
  modify({ count: entry.count === count ? undefined : count });
}

export function countMore(button) {
  const next = Math.max(entry.count ?? 0, 4) + 1;
  modify({ count: next > Number(button.dataset.more) ? undefined : next });
}

export function addWild(button) {
  modify({ wilds: ((entry.wilds ?? 0) + 1) % (Number(button.dataset.most) + 1) });
}

export function paintPad() {
  const seat = actingSeat();
  const mayAct = seat === null || state.facts.may.includes(seat);
  for (const key of pad.querySelectorAll("[data-key]")) {
    const { count, legal } = playFor(key);
    const playable = legal && mayAct;
    key.classList.toggle("dim", !playable);
    key.querySelector("small").textContent = `×${count}`;
    key.setAttribute("aria-label", `${key.dataset.name} ×${count}${playable ? "" : ", not playable"}`);
  }
  for (const button of pad.querySelectorAll("[data-count]")) {
    const count = Number(button.dataset.count);
    button.setAttribute("aria-pressed", entry.count === count);
    button.classList.toggle("preset", !entry.count && usualCount() === count);
  }
  label("[data-more]", entry.count > 4 && `×${entry.count}`, "more");
  label("[data-wild]", entry.wilds && `${entry.wilds} wild`, "+wild");
}

function label(selector, chosen, otherwise) {
  const button = pad.querySelector(selector);
  if (!button) return;
  button.textContent = chosen || otherwise;
  button.setAttribute("aria-pressed", Boolean(chosen));
}
