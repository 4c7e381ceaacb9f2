// Taps go out one at a time, in order, each under one id until the server answers it.

import { meaningOf } from "../meant.js";
import { randomText, recall, remember } from "../storage.js";
import { amend, drop, keep, keptTap, keptTaps, whenAnotherTabChanges } from "./kept.js";
import { link } from "./link.js";
import { code, state, update } from "./state.js";

const RETRY_MS = 1000;
const NOTICING_MS = 1500; // about how long a change is on screen before its owner has taken it in
const ARRIVALS_KEPT = 16;

const arrivals = []; // the latest changes: the version that each replaced, and when
const whenDone = new Map(); // by tap, what to do once it is logged
const onTime = new Set(); // the taps made on this page that nothing has held up
const forNextPlayer = new Set(); // those of a scorekeeper who is ahead of the screen
let onLanding;
let sending = false;

whenAnotherTabChanges(update);

export function whenOneLands(listener) {
  onLanding = listener;
}

export function noteArrival(previousVersion) {
  arrivals.push({ previousVersion, at: performance.now() });
  arrivals.splice(0, arrivals.length - ARRIVALS_KEPT);
}

export const noteTrouble = () => onTime.clear();
export const isLate = (tap) => !onTime.has(tap.id);

// The taps that are still to be sent.
export const queued = () => keptTaps().filter((tap) => !tap.refusal && !(tap.heldBy && keptTap(tap.heldBy)));

// Whether a tap can't go until this phone's owner has said more about it.
export function needsAnswer(tap) {
  if (tap.unsure) return true;
  if (tap.command.seat !== null) return false;
  if (isLate(tap) || !forNextPlayer.has(tap.id)) return true;
  // The next player is the one whose turn it is, unless somebody else has logged a move in between.
  const { seen } = tap.command;
  return tap.id === queued()[0]?.id && (seen < state.version || (seen === state.version && state.facts.turn === null));
}

export function onTheirWay() {
  const taps = queued();
  const asked = taps.findIndex(needsAnswer);
  return asked < 0 ? taps : taps.slice(0, asked);
}

const labelOf = (control) => (control?.querySelector("button:not([type])") ?? control)?.textContent.trim();

function stamp() {
  const unnoticed = arrivals.find(({ at }) => performance.now() - at < NOTICING_MS);
  return { seen: state.version, noticed: unnoticed?.previousVersion ?? state.version, game: state.facts.game };
}

function enqueue(command, details, done) {
  const id = randomText(8);
  keep({ id, command: { ...stamp(), ...command }, ...details });
  if (!state.trouble) onTime.add(id);
  whenDone.set(id, done);
  return id;
}

// A command whose `seat` is null waits to be told whose it is, unless it is `forNext` player to have the turn.
export function send(command, { control, label = labelOf(control), done, unsure, forNext } = {}) {
  const id = enqueue(command, { label, control: control && meaningOf(control), unsure }, done);
  if (forNext) forNextPlayer.add(id);
  carryOn();
}

// The answer takes the handed-back tap's place, and so goes before those that waited for it.
export function answer(id, command) {
  const tap = keptTap(id);
  if (!tap) return carryOn();
  const { at, label, answers = tap.command } = tap;
  enqueue(command, { at, label, answers }, whenDone.get(id));
  takeBack(id);
}

export function confirmTap(id, commandChanges) {
  amend(id, { unsure: false }, commandChanges);
  carryOn();
}

export function takeBack(id) {
  release(id);
  carryOn();
}

function release(id) {
  drop(id);
  for (const held of [whenDone, onTime, forNextPlayer]) held.delete(id);
}

function carryOn() {
  flush();
  update();
}

export function flush() {
  const [tap] = sending || !link.current ? [] : onTheirWay();
  if (!tap) return;
  if (tap.command.seat === null) {
    if (tap.command.seen > state.version) return; // the turn is not known until the last tap's result is on show
    amend(tap.id, {}, { seat: state.facts.turn });
  }
  sending = true;
  amend(tap.id, { sent: true });
  const command = { after: recall(`after:${code}`), kept: isLate(tap), ...keptTap(tap.id).command, id: tap.id };
  link.ask("command", command, (reply) => {
    sending = false;
    if (reply && reply.status !== 503 && reply.status !== 429) return settle(tap, reply);
    if (reply) update({ trouble: reply.refused.message });
    noteTrouble();
    setTimeout(flush, RETRY_MS);
  });
}

function settle(tap, reply) {
  (reply.ok ? land : handBack)(keptTap(tap.id) ?? tap, reply);
  if (link.current) state.trouble = "";
  carryOn();
}

function land(tap, reply) {
  const [late, done] = [isLate(tap), whenDone.get(tap.id)];
  if (reply.step) remember(`after:${code}`, reply.step);
  // A phone's own tap is no news to it. Anything else that happened in between is.
  for (const next of keptTaps()) {
    if (next.command.seen === reply.landed - 1) amend(next.id, {}, { seen: reply.landed });
  }
  release(tap.id); // last, so that another tab never sends the next tap as it was before
  state.device = reply.device;
  done?.();
  onLanding(tap, reply, late);
}

function handBack(tap, refusal) {
  const behind = queued().filter(({ at }) => at > tap.at);
  amend(tap.id, { refusal });
  for (const { id } of behind) amend(id, { heldBy: tap.id });
  if (behind.length) noteTrouble();
}
