"""Bots are dealt real hands, and play whole nights under random settings."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from referee.bots import Bots
from referee.record.header import write_header
from referee.record.lines import Line, write_line
from referee.record.reader import read_record
from referee.record.replay import replay
from referee.rules.cards.deck import deck
from referee.rules.engine import apply
from referee.rules.events import Doubt, Fell, Fouled, JackBack, JokerBeaten, Locked, WentOut
from tests.support.nights import night as night_of
from tests.support.strategies import seeds, tables


@pytest.mark.slow
@given(tables(), seeds, st.booleans())
def test_every_game_ends_with_everyone_placed_and_the_record_says_the_same(start, seed, quiet):
    night, bots, moves = start, Bots(seed, quiet=quiet), []
    while len(night.results) < 3:
        moves.append(bots.next_move(night))
        night, events, _ = apply(night, moves[-1])  # raises unless somebody could act

        assert len(moves) < 3 * deck(start.settings).total() * (len(start.seats) + 2), "a game is stuck"
        assert not [event for event in events if isinstance(event, Doubt)], "real cards were doubted"
        if start.settings.logging == "plays":
            assert not [e for e in events if isinstance(e, WentOut) and bots.hands[e.player]], "out, holding cards"
        if night.live and night.live.turn is not None:
            assert night.live.holds_cards(night.live.turn)
    assert all(sorted(places) == list(start.seats) for places in night.results)

    record = read_record("\n".join([*write_header(start), *(write_line(Line(move), start.names) for move in moves)]))
    assert [line.move for _, line in record.lines] == moves
    assert replay(record).night == night


@pytest.mark.slow
@pytest.mark.parametrize("quiet", [False, True])
def test_bots_play_all_that_daifugo_has(quiet):
    night, bots, seen = night_of("daifugo"), Bots(1, quiet=quiet), set()
    while len(night.results) < 30:
        night, events, _ = apply(night, bots.next_move(night))
        seen.update(map(type, events))
        if (pile := night.game.pile) and not pile.top.is_set:
            seen.add("sequence on a sequence" if len(pile.plays) > 1 else "sequence")
    assert seen >= {JackBack, Locked, JokerBeaten, Fouled, Fell, "sequence", "sequence on a sequence"}
