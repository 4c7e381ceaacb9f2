// Taps go out one at a time, in order, each under one id until the server answers it.

import { randomText, recall, remember } from "../storage.js";
import { code, state, update } from "./state.js";

const RETRY_MS = 1000;
const NOTICING_MS = 1500; // about how long a change is on screen before its owner has taken it in

const queue = recall(`outbox:${code}`, [], "sessionStorage").map((command) => ({ command }));
const arrivals = [];
let link;
let refused;
let sending = false;
let ownLatest = 0;

export function openOutbox(openedLink, onRefusal) {
  link = openedLink;
  refused = onRefusal;
}

export function noteArrival(previousVersion) {
  arrivals.push({ previousVersion, at: performance.now() });
  arrivals.splice(0, arrivals.length - 16);
}

export const waiting = () => queue.length;
export const isPending = (control) => queue.some((tap) => tap.control === control);

export function send(command, { control, done } = {}) {
  const unnoticed = arrivals.find(({ at }) => performance.now() - at < NOTICING_MS);
  const glanced = Math.max(unnoticed?.previousVersion ?? state.version, ownLatest);
  const stamp = { id: randomText(8), seen: state.version, glanced, game: state.facts.game };
  queue.push({ command: { ...stamp, ...command }, control, done });
  changed();
  flush();
}

export function flush() {
  if (sending || !queue.length || !link.current) return;
  sending = true;
  link.ask("command", queue[0].command, (reply) => {
    sending = false;
    if (reply && reply.status !== 503 && reply.status !== 429) return settle(reply);
    if (reply) update({ trouble: reply.refused.message });
    setTimeout(flush, RETRY_MS);
  });
}

function settle(reply) {
  const { done } = queue.shift();
  if (reply.ok) {
    ownLatest = reply.landed;
    // A phone's own tap is no news to it. Anything else that happened in between is.
    for (const next of queue) {
      if (next.command.seen === reply.landed - 1) next.command.seen = next.command.glanced = reply.landed;
    }
    Object.assign(state, { device: reply.device });
    done?.();
  } else {
    refused(reply);
  }
  if (link.current) state.trouble = "";
  changed();
  flush();
}

function changed() {
  remember(`outbox:${code}`, queue.map((tap) => tap.command), "sessionStorage");
  update();
}
