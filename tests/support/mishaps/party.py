"""People who log a game, slip, and put right what the referee asks about."""

from collections import Counter, defaultdict, deque
from typing import NamedTuple

from referee.rules import moves
from referee.rules.cards.card import PLAIN, Card
from referee.rules.engine import objection
from tests.support.mishaps.honesty import Witness
from tests.support.played import as_command, as_keyed

TWICE, SLOW, OFFLINE = "two report one event", "a slow tap", "an offline phone"
OVERRULE, RUN, CHAIRS, WRONG_KEY = "a slow overrule", "out on a run", "the table keeps its chairs", "a wrong key"
HIDDEN = "nothing in the log could reveal it"

_CHANCES = {TWICE: 0.03, SLOW: 0.04, OFFLINE: 0.015, WRONG_KEY: 0.01}
_TAPS_A_PASS, _TAPS_ALL_PASSED = 0.15, 0.3
_TAPS_TO_PUT_IN = 6  # the play after it, the button for a missed play, its card, two for its player, and to send it
_LATEST = 3  # plays that may go by before a slow tap


class Chore(NamedTuple):
    """Something that a player means to do on a phone, once this many plays have been made."""

    due: int
    phone: object
    event: object
    answer: dict | None = None


class Party:
    def __init__(self, referee, phones, real, random):
        self.referee, self.phones, self.real, self._random = referee, phones, real, random
        self.witness = Witness(real, referee)
        self.slips, self.mending = Counter(), Counter()
        self.given_up = set()  # plays that were handed back, and that nobody could get into the log
        self._chores = defaultdict(deque)  # by player: each taps their own in order
        self._repeats, self._back_at, self._dismissed = [], {}, set()
        self._plays, self._latest_slip = 0, ""
        self._lately = referee.table  # as it was a moment ago

    def play(self):
        if self.real.kept_chairs:
            self._slip(CHAIRS)
        while self.real.night.live:
            for event in self.real.happen():
                self._plays += isinstance(event.move, moves.Play)
                self._lately = self.referee.table
                self._plan(event)
                self._catch_up()
        for _ in range(2):  # an overrule may be put off once more
            self._plays += 100
            self._catch_up()
        self._log_what_is_missing()

    # Slipping

    def _plan(self, event):
        move, phone = event.move, self._phone_of(event.move.player)
        if event.last_cards and (event.discards or move.player in self.real.night.game.owed):
            self._slip(RUN, event)
        if self._is_said_aloud(event):
            return
        if not self._back_at and self._happens(OFFLINE):
            phone.frozen, self._back_at[phone] = self.referee.table, self._plays + self._random.randint(2, 12)
        due = self._plays
        if event.overruled:
            self._slip(OVERRULE, event)
        elif phone.frozen and not isinstance(move, moves.Discard):
            self._slip(OFFLINE, event)
        elif self._happens(SLOW):
            due += self._random.randint(1, _LATEST)
            self._slip(SLOW, event)
        elif isinstance(move, moves.Play) and not self._chores[move.player] and self._happens(WRONG_KEY):
            self._tap_the_wrong_key(phone, event)
        if neighbours := [other for other in self.phones if other is not phone and not other.frozen]:
            self._plan_second_report(event, self._random.choice(neighbours), covers=event.slip in (OFFLINE, SLOW))
        self._chores[move.player].append(Chore(due, phone, event))

    def _is_said_aloud(self, event):
        if isinstance(event.move, moves.Pass):
            return self._random.random() > _TAPS_A_PASS
        return isinstance(event.move, moves.Clear) and event.leads and self._random.random() > _TAPS_ALL_PASSED

    def _plan_second_report(self, event, neighbour, covers):
        if isinstance(event.move, moves.Discard) or event.overruled:
            return
        if covers and self._random.random() < 0.4:
            self._tap(neighbour, event)
        elif not event.slip and self._happens(TWICE):
            self._slip(TWICE, event)
            self._repeats.append(Chore(self._plays + self._random.choice([0, 0, 1, 2, _LATEST]), neighbour, event))

    def _tap_the_wrong_key(self, phone, event):
        play, before = event.move, self.referee.table
        wrong = moves.Play(play.player, (Card(self._random.choice(PLAIN)),) * len(play.cards))
        if not before.night.live or not objection(before.night, wrong) or self._owns_the_pile(play.player):
            self.slips[HIDDEN] += 1  # it would be logged as any legal play is, so there is nothing to try
            return
        self._slip(WRONG_KEY, event)
        phone.send(phone.stamped(self._command(wrong)))
        self.mending[WRONG_KEY] += 1

    def _happens(self, slip):
        return self._random.random() < _CHANCES[slip]

    def _slip(self, kind, event=None):
        self.slips[kind] += 1
        self._latest_slip = kind
        if event:
            event.slip = kind

    # Tapping

    def _catch_up(self):
        for chores in list(self._chores.values()):
            while chores and chores[0].due <= self._plays:
                self._do(chores.popleft())
        for chore in [chore for chore in self._repeats if chore.due <= self._plays]:
            self._repeats.remove(chore)
            self._tap(chore.phone, chore.event, looks=False)
        for phone in [phone for phone, at in self._back_at.items() if at <= self._plays]:
            del self._back_at[phone]
            phone.frozen = None
            while phone.kept:
                self._send_kept(phone, *phone.kept.pop(0))
        for _ in range(50):
            if not any(self._answer_notice(phone) for phone in self.phones):
                break

    def _do(self, chore):
        if chore.answer:
            self._send(chore.phone, chore.answer, chore.event, answering=True)
        elif not isinstance(chore.event.move, moves.Discard):  # there is no key for that: the referee asks
            self._tap(chore.phone, chore.event)

    def _tap(self, phone, event, looks=True):
        move, game = event.move, phone.screen.night.game
        if looks and isinstance(move, moves.Out) and move.player in game.outs:
            return
        noticed = self._random.choice([None, self._lately]) if event.slip and not phone.frozen else None
        command = phone.stamped(self._command(move), noticed=noticed)
        if phone.frozen:
            phone.kept.append((command, event))
            return
        hidden = self._leaves_no_trace(event)
        self._send(phone, command, event)
        if hidden or (not noticed and self.witness.is_astray(event)):
            self._count_apart(event)

    def _send_kept(self, phone, command, event):
        """If nobody else has logged anything meanwhile, a kept tap tells the referee no more than any other."""
        hidden = command["seen"] == self.referee.table.version and self._leaves_no_trace(event)
        self._send(phone, command, event)
        if hidden:
            self._count_apart(event)

    def _count_apart(self, event):
        self.slips[HIDDEN] += 1
        self.slips[event.slip or SLOW] -= bool(event.slip)
        self.witness.hidden = True

    def _leaves_no_trace(self, event):
        """A late play that is legal where it lands is the very tap that a punctual player might have made."""
        logged = self.witness.logged(moves.Play)
        late = isinstance(event.move, moves.Play) and any(other.number > event.number for other in logged)
        return late and event not in logged and not objection(self.referee.table.night, event.move)

    def _send(self, phone, command, event, answering=False, retries=3):
        reply = self._sent(phone, command, event)
        offer = next(filter(lambda send: self._is_worth_tapping(send, event, reply), _offers(reply)), None)
        if offer and offer.get("overrule") and not answering and phone.seat is not None and not phone.kept:
            self._chores[event.move.player].appendleft(Chore(self._plays + 1, phone, event, offer))
            self._mend(event)
        elif offer and retries:
            self._mend(event)
            self._send(phone, offer, event, answering=True, retries=retries - 1)
        elif not reply["ok"] and isinstance(event.move, moves.Play) and event not in self.witness.logged():
            self._retry(phone, event, retries)

    def _is_worth_tapping(self, send, event, reply):
        if send.get("overrule") and not send.get("placed") and reply["refused"]["code"] != "too-low":
            return False  # that is not what the table allowed
        return self.witness.agrees(send, event) and (not reply["ok"] or isinstance(event.move, moves.Play))

    def _retry(self, phone, event, retries):
        """Nothing on offer is true, so the player sees which plays the log lacks, and logs them for their owners."""
        missing = [other for other in self.witness.missing(before=event) if other not in self.given_up]
        if self.witness.owes_what_is_paid(player := event.move.player):
            phone.send(phone.stamped(self._command(moves.Discard(player))))
        if not retries:
            self.given_up.add(event)
            return
        for other in [*missing, event]:
            if other not in self.witness.logged():
                self._forget(phone, other)
                command = phone.stamped(self._command(other.move))
                if before := self.witness.first_step_after(other):
                    command |= {"placed": True, "before": before}
                self._mend(missing[0] if missing else event, _TAPS_TO_PUT_IN if before else 1)
                self._send(phone, command, other, answering=True, retries=retries - 1)

    def _forget(self, phone, event):
        """Nobody logs one play twice on one phone."""
        phone.kept[:] = [(command, other) for command, other in phone.kept if other is not event]
        chores = self._chores[event.move.player]
        for chore in [chore for chore in chores if chore.event is event and chore.phone is phone]:
            chores.remove(chore)

    def _log_what_is_missing(self):
        """The game is over at the table. If it isn't on the screens, everyone can see that."""
        for event in self.real.of_kind(moves.Out) if self.referee.table.night.live else ():
            self._tap(self._phone_of(event.move.player), event)

    def _sent(self, phone, command, event):
        first_new, keyed = self.referee.table.next_id, as_keyed(event.move, self.real.night.game.settings)
        reply = phone.send(command)
        for step in self.witness.steps:
            if step.logged.id >= first_new and step.logged.line.move == keyed:
                self.witness.event_of[step.logged.id] = event
        return reply

    # Answering

    def _answer_notice(self, phone):
        notice = not phone.frozen and phone.notice(self._dismissed)
        for button in notice.buttons if notice else ():
            if button.send is None and not button.sheet:
                self.mending[RUN] += "discarded" in notice.text
                self._dismissed.add((phone.key, notice.text))
                return True
            said = self.witness.moves_in(button.send or {"do": ""})
            if said and self._may_say(said, button.send) and self._answer(phone, button.send, said):
                return True
        return False

    def _may_say(self, said, send):
        if "before" in send:
            return self.witness.was_out_before(said[-1].player, send["before"])
        return all(self.witness.is_true(move) and not self._chores[getattr(move, "player", None)] for move in said)

    def _answer(self, phone, send, said):
        version, move = self.referee.table.version, said[-1]
        if isinstance(move, moves.Discard):
            self._send(phone, phone.stamped(send), self.witness.discard_owed_by(move.player))
        else:
            self.mending[CHAIRS] += isinstance(move, moves.KeptSeats)
            self.mending[RUN] += "before" in send
            phone.send(phone.stamped(send))
        return self.referee.table.version > version

    def _mend(self, event, taps=1):
        self.mending[event.slip or self._latest_slip] += taps

    def _command(self, move):
        return as_command(as_keyed(move, self.real.night.game.settings), self.real.night.names)

    def _phone_of(self, player):
        return self.phones[player % len(self.phones)]

    def _owns_the_pile(self, player):
        pile = self.referee.table.night.live.pile
        return bool(pile) and pile.owner == player


def _offers(reply):
    return [offer["send"] for offer in reply.get("offers", ()) if offer["send"]]
