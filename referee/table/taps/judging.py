"""From a tap to an entry. The tap goes where it was aimed, is recognised as already logged, or is handed back."""

from dataclasses import dataclass
from typing import NamedTuple

from referee.record.lines import write_line
from referee.rules.engine import apply, objection
from referee.rules.game.counting import could_be_out
from referee.rules.game.finishing import discard_may_end_hand
from referee.rules.moves import Act, Clear, Discard, KeptSeats, Move, Out, Play, Trait
from referee.rules.refusal import Code, Refusal
from referee.table.commands import Tap
from referee.table.entries import Change, Entry
from referee.table.moving import PileHasGone, PlayedSince, allowed, in_turn, signed
from referee.table.table import Table
from referee.table.taps.places import earlier_readings, first_to_follow, leaves_a_gap, readings_at
from referee.table.taps.readings import Reading, fits, implied_clear, night_before, replay
from referee.table.taps.repeats import earlier_report, is_overtaken
from referee.table.taps.sight import Sight, sight, still_applies


@dataclass
class WhenWasIt(Refusal):
    """More than one place fits a late tap, or none does."""

    code, firm = Code.STALE, True


@dataclass
class WhoWasOutFirst(Refusal):
    code, firm = Code.STALE, True
    name: str


class _Late(NamedTuple):
    table: Table
    tap: Tap
    sight: Sight


def tap(table: Table, key: str, tap: Tap) -> Entry | None:
    reading = meant(table, key, tap)
    if not reading:
        return None
    if reading.at == len(table.timeline.steps) and not reading.instead_of and KeptSeats() not in reading.moves[:-1]:
        return in_turn(table, key, reading.moves, overrule=tap.overrule)
    return _amendment(table, key, reading, tap)


def meant(table: Table, key: str, tap: Tap) -> Reading | None:
    """None if the tap adds nothing to the log."""
    if not still_applies(table, tap, tap.game):
        return None
    seen = sight(table, tap)
    news = tuple(m for m in tap.moves if not (earlier_report(table, key, tap, m, seen) or is_overtaken(table, m, seen)))
    if not news or (isinstance(tap.moves[-1], Play) and news[-1] is not tap.moves[-1]):
        return None
    if tap.placed and (tap.before is not None or not _is_out_of_date(table, tap)):
        return _as_answered(table, tap)
    return _placed(_Late(table, tap, seen), news)


def _is_out_of_date(table: Table, offer: Tap) -> bool:
    """Whether anything has been logged since an offer was made, even by the phone that it was made to."""
    return offer.seen is not None and any(step.logged.version > offer.seen for step in table.timeline.steps)


def _as_answered(table: Table, tap: Tap) -> Reading:
    """The player has chosen an offer, so the tap itself says where it goes."""
    timeline = table.timeline
    at = len(timeline.steps) if tap.before is None else timeline.position(tap.before)
    if not at:  # it has gone, or it is the deal
        raise PileHasGone
    for wrong in map(timeline.step, tap.instead_of):
        if not wrong or Trait.EDITABLE not in wrong.logged.line.move.traits:
            raise PileHasGone
    if any(isinstance(move, Act) and move.player not in night_before(table, at).seats for move in tap.moves):
        raise PileHasGone
    chosen = Reading(at, tap.moves, tap.instead_of)
    match tap.moves:
        case (Play() as play,) if tap.before and not (tap.overrule or tap.instead_of):
            return next(readings_at(table, at, play), chosen)  # it may have been a lead, or needed a discard
    return chosen


def _placed(late: _Late, moves: tuple[Move, ...]) -> Reading:
    table, tap, seen = late
    now = Reading(len(table.timeline.steps), moves)
    match moves:
        case (*_, Play() as play) if len(moves) == 1 or tap.placed:  # an offer that has gone stale is read afresh
            return _placed_play(late, play)
        case (Out() as out,):
            return _placed_out(late, out)
        case (KeptSeats(),) if table.night.live:
            return now._replace(at=1)  # the chairs were kept from the deal on
    if any(Trait.AIMED_AT_PILE in move.traits for move in moves):
        _check_same_pile(late)
    if any(isinstance(move, Clear) for move in moves) and _plays_from(table, seen.unnoticed):
        raise PlayedSince
    return now


def _placed_play(late: _Late, play: Play) -> Reading:
    table, tap, seen = late
    now = Reading(len(table.timeline.steps), (*implied_clear(table.night, play), play))
    if tap.overrule:
        return _placed_overrule(late, play)
    if tap.kept and seen.unseen < now.at:
        # The phone was cut off, so its screen says nothing of when the cards were laid.
        earlier = earlier_readings(table, play, max(seen.recent, seen.after_own))
        readings = [reading for reading in earlier if reading.at >= seen.unseen or leaves_a_gap(table, reading)]
        readings += readings_at(table, now.at, play)
        if len(readings) > 1 or any(r.moves != (play,) or not _needs_no_question(table, r, play) for r in readings):
            raise WhenWasIt
        if readings and readings[0].at < now.at:
            return readings[0]
    elif seen.unnoticed < now.at:
        # The news reaches a phone sooner than its owner notices. That counts only if the tap makes no sense now.
        first = seen.unnoticed if len(now.moves) > 1 or objection(table.night, play) else seen.unseen
        for reading in earlier_readings(table, play, first):
            if leaves_a_gap(table, reading) and _needs_no_question(table, reading, play):
                return reading
    if not _was_meant_as_this_lead(late):
        _check_same_pile(late)
    return now


def _was_meant_as_this_lead(late: _Late) -> bool:
    """Whether the tap itself says that all have passed, and somebody else has only said so first."""
    table, tap, seen = late
    game = table.night.live
    return isinstance(tap.moves[0], Clear) and bool(game and not game.pile) and not _plays_from(table, seen.unseen)


def _placed_overrule(late: _Late, play: Play) -> Reading:
    """The table allowed the play at the moment when it was refused, whatever has been logged since."""
    table, _, seen = late
    at = first_to_follow(table, play.player, seen.unseen)
    if at == len(table.timeline.steps):
        _check_same_pile(late)
    return Reading(at, (play,))


def _placed_out(late: _Late, out: Out) -> Reading:
    table, tap, seen = late
    game, now = table.night.game, Reading(len(table.timeline.steps), (out,))
    if not game or out.player in game.outs:
        return now
    on_a_discard = not game.over and discard_may_end_hand(game, out.player)
    if could_be_out(game, out.player):
        played_at = game.shed[out.player].moment
        if on_a_discard and any(finish.moment > played_at for finish in game.outs.values()):
            raise WhoWasOutFirst(game.names[out.player])
        # Put there, nobody is taken to have passed with an empty hand.
        return next((then for then in earlier_readings(table, out, 0) if fits(table, then)), now)
    if on_a_discard:
        return now._replace(moves=(Discard(out.player), out))
    if tap.kept and earlier_readings(table, out, seen.unseen):
        raise WhoWasOutFirst(game.names[out.player])
    return now


def _needs_no_question(table: Table, reading: Reading, play: Play) -> bool:
    """Whether the reading assumes nothing that the player would have to confirm, and leaves the later moves legal."""
    plain = reading.moves[:-1] == implied_clear(night_before(table, reading.at), play) and not reading.instead_of
    return plain and fits(table, reading)


def _check_same_pile(late: _Late) -> None:
    """Hand the tap back if the pile has been cleared or corrected since its sender looked."""
    table, tap, seen = late
    steps = table.timeline.steps
    # A phone knows what its own last tap did, even if another phone logged it first.
    own = steps[seen.after_own - 1].logged.version if seen.after_own and not _plays_from(table, seen.after_own) else 0
    if tap.seen is not None and max(tap.seen, own) < table.pile_version:
        raise PileHasGone


def _plays_from(table: Table, first: int) -> bool:
    return any(isinstance(step.logged.line.move, Play) for step in table.timeline.steps[first:])


def _amendment(table: Table, key: str, reading: Reading, tap: Tap) -> Entry | None:
    """The entry that puts a reading into the middle of the game."""
    night, lines = night_before(table, reading.at), {}
    rewritten = replay(table, reading)
    if not rewritten.legal:  # then it is refused here, unless the table has overruled
        for move in reading.moves:
            lines[move] = allowed(table, key, night, signed(table, key, move), tap.overrule)
            night = apply(night, move, overrule=True).night
    changes: list[Change] = [{"remove": step_id} for step_id in rewritten.removed]
    for before, move in rewritten.added:
        line = lines.get(move) or signed(table, key, move)
        changes.append({"before": before, "line": write_line(line, table.night.names)})
    return {"kind": "amend", "changes": changes, "by": table.name_of(key), "slow": not reading.instead_of}
