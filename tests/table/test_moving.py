from dataclasses import replace

import pytest

from referee.rules.limits import MAX_MOVES, MAX_MOVES_A_GAME
from referee.rules.refusal import Refusal
from tests.support.tables import Sitting


@pytest.mark.parametrize("late", ["Ben: 9", "Ben: pass", "Ben: clear"])
def test_a_tap_for_a_pile_that_has_gone_is_stale(late):
    table = Sitting("Ana: 5")
    seen = table.version
    assert table.play("Ana: clear", "Ana: 6").refusal(late, seen=seen).code == "stale"


def test_a_corrected_pile_is_gone_too():
    table = Sitting("Ana: 5", "Ben: 6")
    seen = table.version
    assert table.undo().refusal("Cy: 9", seen=seen).code == "stale"


def test_only_a_clear_is_made_stale_by_a_play():
    table = Sitting("Ana: 5")
    seen = table.version
    assert table.play("Ben: 6").refusal("Ana: clear", seen=seen).code == "stale"
    assert table.play("Cy: 7", seen=seen).state["turn"] == "Dee"


def test_a_phones_out_never_lands_in_a_later_game():
    table = Sitting("Ana: out", "Ben: out", "Cy: out", "game")
    assert table.refusal("Dee: out", game=1).code == "stale"


def test_two_taps_on_dealt_deal_once():
    table = Sitting("Ana: out", "Ben: out", "Cy: out").play("game", game=1)
    version = table.version
    assert table.play("game", game=1).version == version


def test_a_slower_play_takes_the_place_of_its_implied_pass():
    table = Sitting("Ana: 5")
    seen = table.version
    table.play("Dee: K", seen=seen).play("Ben: 7", seen=seen).play("Cy: 9", seen=seen)
    assert table.lines == ["Ana: 5", "Ben: 7", "Cy: 9", "Dee: K"]
    assert (table.state["drinks"], table.state["turn"]) == ({}, "Ana")


def test_a_slower_pass_changes_nothing():
    table = Sitting("Ana: 5")
    seen = table.version
    before = table.play("Cy: 9").state
    assert table.play("Ben: pass", seen=seen).state == before


def test_a_slower_play_that_would_spoil_the_pile_is_judged_as_it_stands():
    table = Sitting("Ana: 5")
    seen = table.version
    table.play("Cy: 9")
    assert table.refusal("Ben: 5", seen=seen).code == "too-low"  # it would have skipped Cy
    assert table.play("Ben: 2", seen=seen).lines == ["Ana: 5", "Cy: 9", "Ben: 2"]


def test_a_play_made_just_after_the_news_arrived_is_slow_only_if_it_makes_no_sense_now():
    for card, lines in (("7", ["Ana: 5", "Ben: 7", "Cy: 9"]), ("9", ["Ana: 5", "Cy: 9", "Ben: 9"])):
        table = Sitting("Ana: 5")
        glanced = table.version
        assert table.play("Cy: 9").play(f"Ben: {card}", seen=table.version, glanced=glanced).lines == lines


def test_what_changes_nothing_raises_no_version():
    table = Sitting("Ana: out")
    version = table.version
    assert table.play("Ana: out", "Ben: clear", "set equal skip").version == version


def test_every_act_for_another_shows_who_did_it():
    table = Sitting("Ana: 9").play("Ben: 5", by="Cy", overrule=True)
    assert table.lines[-1] == "Ben: 5 logged-by: Cy allowed-by: Cy"


@pytest.mark.parametrize(
    ("lines", "refused", "label", "logged"),
    [
        (["Ana: 5"], "Ana: 9 9", "All passed, I lead", ["Ana: clear", "Ana: 9 9"]),
        (["Ana: 2"], "Ben: 4", "Ana is out, I lead", ["Ana: out logged-by: Ben", "Ben: 4"]),
        (["Ana: K"], "Ben: 4", "Ana is out, I lead", ["Ana: out logged-by: Ben", "Ben: clear", "Ben: 4"]),
        (["Ana: K", "Ana: out"], "Ben: 4", "All passed, I lead", ["Ben: clear", "Ben: 4"]),
        (["Ana: 5", "Ben: out"], "Ben: 9", "I still have cards", ["Ben: in", "Ben: 9"]),
        (["Ana: 5", "Cy: 9"], "Ben: 7", "I played before Cy", ["Ben: 7", "Cy: 9"]),
        (["Ana: 5", "Cy: 2"], "Ben: 7", "I played before Cy", ["Ben: 7", "Cy: 2"]),
        (["Ana: 9"], "Ben: 5", "The table allows it", ["Ben: 5 allowed-by: Ben"]),
    ],
)
def test_a_refusal_offers_the_way_on(lines, refused, label, logged):
    table = Sitting(*lines)
    table.do(refused.partition(":")[0], table.offers(refused)[label])
    assert table.lines[-len(logged) :] == logged


def test_debts_offer_their_own_way_on():
    table = Sitting("Ana: 5", "Ben: 6", "Cy: 7", header="rules: bus\nopening: any")
    assert list(table.offers("Ana: K")) == ["Discarded, now play it", "The table allows it"]
    table = Sitting("Ana: out", "Ben: out", "Cy: out", "game", header="rules: classic\nturns: strict")
    assert list(table.offers("Ana: K")) == ["Tribute paid, now play it", "The table allows it"]


def test_a_full_table_takes_no_more_entries():
    table = Sitting()
    table.table = replace(table.table, version=MAX_MOVES)
    assert table.refusal("Ana: 5").code == "limit"


def test_a_full_game_can_still_be_abandoned():
    table = Sitting()
    with pytest.raises(Refusal, match="2,000 moves"):
        table.play(*["Ana: leads"] * MAX_MOVES_A_GAME)
    assert table.play("abandon", "game", "Ana: 5").state["turn"] == "Ben"
