// What this phone has to say about its own taps. Each report is a message, as alert.js draws them.

import { isPlay, keyFor } from "./keys.js";
import { keptTaps } from "./kept.js";
import { answer, confirmTap, isLate, needsAnswer, queued, send, takeBack } from "./outbox.js";
import { code, state, update } from "./state.js";

const CALLS = {
  pass: (name) => (name ? `${name}'s pass` : "a pass"),
  out: (name) => `“${name ?? "Someone"} is out”`,
  clear: () => "“All passed”",
};

let notes = [];

const cardsOf = (say) => say.split(" ").map((card) => keyFor(card)?.dataset.name ?? card).join(" ");

function nameOf({ command, answers, label }) {
  const { do: kind, seat, say } = answers ?? command;
  const name = state.facts.names[seat];
  if (kind === "act" && say in CALLS) return CALLS[say](name);
  if (kind === "act" && isPlay(say)) return `${name ?? "someone"}'s ${cardsOf(say)}`;
  return label ? `“${label}”` : "a tap";
}

const listed = (taps) => taps.map(nameOf).join(", ");
const stillWaiting = (taps) => (taps.length ? ` Still waiting: ${listed(taps)}.` : "");
const capital = (text) => text[0].toUpperCase() + text.slice(1);

function choices(offers = [], choose, dismiss) {
  return offers.map(({ label, send: command }) => ({ label, choose: command ? () => choose(command, label) : dismiss }));
}

function handedBack(tap) {
  const { refused, anchor, offers } = tap.refusal;
  const name = nameOf(tap);
  const dismiss = () => takeBack(tap.id);
  const reason = isLate(tap) && !refused.message.includes(name) ? `${capital(name)}: ${refused.message}` : refused.message;
  return {
    id: tap.id,
    text: reason + stillWaiting(keptTaps().filter(({ heldBy }) => heldBy === tap.id)),
    link: anchor && { href: `/${code}/rules#${anchor}`, text: "Why?" },
    offers: choices(offers, (command) => answer(tap.id, command), dismiss),
    dismiss,
    passing: !isLate(tap),
    givesWay: true,
  };
}

function question(tap) {
  const dismiss = () => takeBack(tap.id);
  const asked = { id: `${tap.id} ${tap.unsure}`, dismiss, passing: !isLate(tap) && queued().at(-1).id === tap.id };
  const { say } = tap.command;
  if (tap.unsure) {
    const another = () => confirmTap(tap.id, { another: true });
    const offers = [{ label: "The same one", choose: dismiss }, { label: "Another one", choose: another }];
    return { ...asked, text: `${capital(nameOf(tap))} is already on its way. Is this another?`, offers };
  }
  const text = say === "out" ? "Who is out? Tap their name." : `Whose ${cardsOf(say)} was that? Tap their name.`;
  return {
    ...asked,
    text: text + stillWaiting(queued().filter(({ at }) => at > tap.at)),
    offers: [{ label: "Take it back", choose: dismiss }],
    passing: asked.passing && !isPlay(say), // those cards are on the table, so later taps wait behind them
  };
}

// The tap that is waiting for a name.
export function unclaimed() {
  const tap = queued().find(needsAnswer);
  return tap?.unsure ? undefined : tap;
}

// A tap that needs its player: the latest that was handed back, or else the first in doubt.
export function problem() {
  const [refused, asked] = [keptTaps().filter((tap) => tap.refusal).at(-1), queued().find(needsAnswer)];
  if (asked && (!refused || asked.at > refused.at)) return question(asked);
  return refused && handedBack(refused);
}

// A player who goes on logging has moved on from whatever was handed back.
export function takeBackProblems() {
  for (const tap of keptTaps()) if (tap.refusal || tap.unsure) takeBack(tap.id);
}

export function trouble() {
  if (!state.trouble) return undefined;
  const taps = queued();
  // The header says that the phone is offline, so a question from the table can still be seen and answered.
  if (!taps.length) return { id: "trouble", text: state.trouble, calm: true, givesWay: true };
  const last = taps.at(-1);
  const kept = `${taps.length === 1 ? "Your tap is" : "Your taps are"} kept: ${listed(taps)}.`;
  const offers = last.sent ? [] : [{ label: `Take back ${nameOf(last)}`, choose: () => takeBack(last.id) }];
  return { id: `trouble ${last.id}`, text: `${state.trouble} ${kept}`, offers, calm: true };
}

// Every tap that was kept gets a word when it lands, as does any that the server has something to say about.
export function noteLanding(tap, { note, offers = [] }, late) {
  if (!note && !late) return;
  const sentence = note ?? `${capital(nameOf(tap))} is logged.`;
  const earlier = !offers.length && notes.at(-1)?.offers.length === 0 && notes.pop(); // notes with no offers run together
  notes.push({ id: tap.id, text: earlier ? `${earlier.text} ${sentence}` : sentence, offers });
}

export function note() {
  if (!notes.length) return undefined;
  const { id, text, offers } = notes[0];
  function dismiss() {
    notes = notes.filter((other) => other.id !== id);
    update();
  }
  function choose(command, label) {
    dismiss();
    send(command, { label });
  }
  return { id, text, offers: choices(offers, choose, dismiss), dismiss, passing: true, givesWay: true, calm: true };
}
