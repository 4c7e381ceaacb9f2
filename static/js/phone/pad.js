// The keypad: modifiers first, and the rank key commits. What is legal comes from the server, as bits to look up.

import { cardsIn, isPlay, keyFor } from "./keys.js";
import { queued, send } from "./outbox.js";
import { takeBackProblems } from "./reports.js";
import { asSequence, isSequence, sequencePrompt } from "./sequences.js";
import { asSet } from "./sets.js";
import { state, update } from "./state.js";
import { actingSeat, keepsScore, mySeat } from "./viewer.js";

const NO_SEQUENCE = { sequence: false, from: undefined, span: undefined };

const pad = document.getElementById("pad");
let entry = {}; // a half-entered play: { count, wilds, suits }, and for a sequence { sequence, from, span, stoodFor }
let lastLogged; // the rank of the last key tapped here

const followsTurn = () => keepsScore() && state.loggingFor === null;

// This phone's moves that the screen doesn't show yet.
const unshown = () => queued().map((tap) => tap.command).filter((command) => command.do === "act");

// Whom a key logs for. The turn can't move before the server has answered, so a scorekeeper may not know: that is null.
const player = () => (followsTurn() && (state.trouble || unshown().length) ? null : actingSeat());

// A scorekeeper says that someone is out just after logging their last card, when the turn has already moved on.
function leaver() {
  if (!followsTurn()) return actingSeat();
  const latest = unshown().filter(({ say }) => isPlay(say)).at(-1);
  return latest ? latest.seat : state.facts.last_to_play;
}

// What the next play is laid on: which counts each key allows, the usual count, and whether it may be laid now.
function situation() {
  const { keys, lead_keys: leads, size, owner, top, may, may_lead: mayLead, must_match: mustMatch, lock } = state.facts;
  const seat = player();
  const latest = unshown().filter(({ say }) => say === "clear" || isPlay(say)).at(-1);
  if (latest) {
    const [cards, sequence] = [cardsIn(latest.say), isSequence(latest.say)];
    const followed = (sequence || keyFor(cards[0])?.dataset.plain) && (seat === null || seat !== latest.seat);
    const onSequence = Boolean(followed) && sequence;
    return { keys: leads, leads, size: followed ? cards.length : 1, onSequence, open: true, guessed: true };
  }
  // The owner's next play can only be a lead, so the pile says nothing about it. But if a neighbour logged the top play,
  // the owner may be about to tap it too, and that key must go on meaning the same cards.
  if (seat !== null && seat === owner) {
    return { keys: leads, leads, size: 1, open: mayLead, ahead: true, unreported: top.rank === lastLogged ? undefined : top };
  }
  const allowed = mustMatch?.seat === seat ? mustMatch.keys : keys;
  return { keys: allowed, leads, size, onSequence: top?.sequence, lock, open: seat === null || may.includes(seat) };
}

const playOf = (key, now) => asSequence(key, entry, now) ?? asSet(key, entry, now);

function seatFor(text) {
  if (text === "out") return leaver();
  return text === "clear" ? (actingSeat() ?? state.facts.seats[0]) : player();
}

export function say(text, options) {
  takeBackProblems();
  const seat = seatFor(text);
  const latest = unshown().at(-1);
  // A scorekeeper's passes come in a row. Anything else that is tapped again may only be impatience.
  const unsure = latest?.say === text && (seat === null ? text !== "pass" : seat === latest.seat);
  const forNext = seat === null && text !== "out" && followsTurn();
  entry = {};
  state.loggingFor = null;
  send({ do: "act", seat, say: text }, { ...options, unsure, forNext });
}

export function commitKey(key) {
  const play = playOf(key, situation());
  if (play.next) return modify(play.next);
  lastLogged = play.rank;
  say(play.say, { control: key });
}

function modify(changes) {
  entry = { ...entry, ...changes };
  update();
}

export function chooseCount(button) {
  const count = Number(button.dataset.count);
  modify({ ...NO_SEQUENCE, count: entry.count === count ? undefined : count });
}

export function countMore(button) {
  const next = Math.max(entry.count ?? 0, 4) + 1;
  modify({ ...NO_SEQUENCE, count: next > Number(button.dataset.more) ? undefined : next });
}

export function addWild(button) {
  modify({ span: undefined, wilds: ((entry.wilds ?? 0) + 1) % (Number(button.dataset.most) + 1) });
}

export function toggleSequence() {
  modify({ ...NO_SEQUENCE, count: undefined, sequence: !sequencePrompt(entry) });
}

// With several decks, a suit may be in a set more than once. One tap too many takes it away.
export function addSuit(button) {
  const [{ suit, most }, suits] = [button.dataset, entry.suits ?? []];
  const others = suits.filter((other) => other !== suit);
  const ofSequence = entry.sequence || (situation().onSequence && !entry.count);
  const full = suits.length - others.length >= (ofSequence ? 1 : Number(most));
  modify({ suits: full ? others : [...(ofSequence ? [] : suits), suit] });
}

export function paintPad() {
  const now = situation();
  if (now.lock?.length) entry.suits = undefined;
  pad.classList.toggle("ahead", Boolean(now.ahead));
  for (const key of pad.querySelectorAll("[data-key]")) {
    const { note, legal } = playOf(key, now);
    const playable = legal && now.open;
    key.classList.toggle("dim", !playable);
    key.querySelector("small").textContent = note;
    key.classList.toggle("chosen", key.dataset.key === entry.from);
    key.setAttribute("aria-label", `${key.dataset.name} ${note}${playable ? "" : ", not playable"}`);
  }
  for (const button of pad.querySelectorAll("[data-count]")) {
    const count = Number(button.dataset.count);
    button.setAttribute("aria-pressed", entry.count === count);
    button.classList.toggle("preset", !entry.count && !entry.sequence && !now.onSequence && now.size === count);
  }
  paintModifier("[data-more]", entry.count > 4 && `×${entry.count}`, "more");
  paintModifier("[data-wild]", entry.wilds && `${entry.wilds} wild`, "+wild");
  paintModifier("[data-sequence]", sequencePrompt(entry), "Sequence");
  pad.querySelector("[data-sequence]")?.classList.toggle("preset", Boolean(now.onSequence) && !entry.count);
  paintSuits(now);
  paintCalls();
}

// Once a lock is on, its suits go without saying.
function paintSuits({ lock = [] }) {
  for (const button of pad.querySelectorAll("[data-suit]")) {
    const times = (entry.suits ?? []).filter((suit) => suit === button.dataset.suit).length;
    button.disabled = lock.length > 0;
    button.setAttribute("aria-pressed", times > 0);
    button.classList.toggle("preset", lock.includes(button.dataset.suit));
    button.querySelector("small").textContent = times > 1 ? `×${times}` : "";
  }
}

function paintModifier(selector, chosen, otherwise) {
  const button = pad.querySelector(selector);
  if (!button) return;
  button.textContent = chosen || otherwise;
  button.setAttribute("aria-pressed", Boolean(chosen));
}

function paintCalls() {
  const [out, pass] = ["out", "pass"].map((call) => pad.querySelector(`[data-say="${call}"]`));
  const [leaving, passing] = [leaver(), player()];
  const otherName = (seat) => seat !== null && seat !== mySeat() && state.facts.names[seat];
  out.dataset.subject = leaving;
  out.textContent = leaving === null ? "Someone is out" : otherName(leaving) ? `${otherName(leaving)} is out` : "I'm out";
  pass.textContent = otherName(passing) ? `${otherName(passing)} passes` : "Pass";
  pass.toggleAttribute("data-repeats", keepsScore());
}
