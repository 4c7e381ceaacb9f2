"""Where a late tap goes when the easy answer would be wrong."""

import pytest

from referee.table.moving import PileHasGone
from tests.support.tables import Sitting
from tests.support.taps import Tapping


def test_an_overruled_play_goes_before_those_who_came_after_its_player():
    table = Tapping("Ana: 9").tap("Cy: 4")
    [allow] = [offer["send"] for offer in table.reply["offers"] if offer["label"] == "The table allows it"]
    table.tap("Ben: 10", "Dee: K").send("Cy", allow)
    assert table.lines == ["Ana: 9", "Ben: 10", "Cy: 4 allowed-by: Cy", "Dee: K"]


def test_an_overruled_play_never_lands_on_a_pile_that_it_was_not_meant_for():
    table = Tapping("Ana: 9").tap("Dee: 4")
    [allow] = [offer["send"] for offer in table.reply["offers"] if offer["label"] == "The table allows it"]
    table.tap("Ben: 2").send("Dee", allow)
    assert (table.reply["refused"]["code"], table.lines) == ("stale", ["Ana: 9", "Ben: 2"])


@pytest.mark.parametrize("gone", [{"before": 99}, {"before": 1}, {"before": 3, "instead_of": [99]}])
def test_an_answer_about_a_move_that_has_gone_is_handed_back(gone):
    table = Tapping("Ana: 5", "Cy: 9").tap("Ben: 7", placed=True, **gone)
    assert (table.reply["refused"]["code"], table.lines) == ("stale", ["Ana: 5", "Cy: 9"])


def test_a_play_never_takes_the_place_of_somebodys_joining():
    table = Tapping("Ana: 5").send("Ana", {"do": "add", "name": "Eli"}).tap("Ben: 7", placed=True, instead_of=[3])
    assert (table.reply["refused"]["code"], table.lines) == ("stale", ["Ana: 5", "Eli: joins logged-by: Ana"])


def test_a_slow_play_is_not_put_where_it_would_make_a_later_one_illegal():
    table = Tapping("Ana: 5")
    seen = table.version
    assert table.tap("Cy: 9").tap("Ben: K", seen=seen).lines == ["Ana: 5", "Cy: 9", "Ben: K"]


def test_a_kept_play_that_would_make_a_later_one_illegal_is_asked_about():
    table = Tapping("Ana: 5")
    offline = table.offline()
    table.tap("Cy: 7", "Dee: K").tap("Ben: 9", **offline)
    assert (table.reply["refused"]["code"], table.lines) == ("stale", ["Ana: 5", "Cy: 7", "Dee: K"])


def test_a_play_from_long_ago_is_not_taken_for_this_one():
    plays = ("Ana: 3", "Ben: 4", "Cy: 5", "Dee: 6", "Ana: 7", "Ben: 8", "Cy: 9")
    table = Tapping().tap(*plays, by="Ana").tap("Ana: clear", "Cy: 3")
    assert table.tap("Ben: 4").lines[-2:] == ["Cy: 3", "Ben: 4"]


def test_someone_who_may_not_correct_is_offered_no_earlier_place():
    table = Tapping("Ana: 5", "Cy: 9")
    assert "Before Cy's 9" in table.tap("Ben: 7").offers
    assert "Before Cy's 9" not in table.send("Ana", {"do": "door", "guarded": True}).tap("Ben: 7").offers


def test_a_scripts_overrule_is_taken_as_it_stands():
    table = Sitting("Ana: 5")
    seen = table.version
    table.play("Cy: 9").play("Ben: 7", seen=seen, overrule=True)
    assert table.lines == ["Ana: 5", "Cy: 9", "Ben: 7 allowed-by: Ben"]
    with pytest.raises(PileHasGone):
        table.play("Cy: 2").play("Dee: K", seen=seen, overrule=True)


@pytest.mark.parametrize("late", ["Dee: pass", "Dee: K"])
def test_a_slow_tap_never_lands_on_the_next_pile(late):
    table = Tapping("Ana: 5", header="rules: classic\nopening: any\nturns: strict")
    seen = table.version
    table.tap("Ben: 2").tap(late, seen=seen)
    assert (table.reply["refused"]["code"], table.lines) == ("stale", ["Ana: 5", "Ben: 2"])


def test_a_tap_that_is_not_about_the_pile_outlives_it():
    table = Tapping("Ana: 5")
    seen = table.version
    assert table.tap("Ben: 2").tap("Dee: leaves", seen=seen).lines[-1] == "Dee: leaves"


def test_a_slow_pass_adds_nothing_once_somebody_else_has_played():
    table = Tapping("Ana: 5")
    seen = table.version
    assert table.tap("Ben: 7").tap("Dee: pass", seen=seen).lines == ["Ana: 5", "Ben: 7"]


def test_a_play_that_was_never_legal_can_be_allowed_on_the_turn_that_went_by():
    table = Tapping("Ana: 9", "Cy: K", "Ben: 4")
    assert table.offers == ["Take it back", "The table allows it", "The table allowed it, before Cy K"]
    assert table.choose(table.offers[-1]).lines == ["Ana: 9", "Ben: 4 allowed-by: Ben", "Cy: K"]


def test_a_missed_play_that_the_table_allows_goes_where_it_was_put():
    table = Tapping("Ana: 9", "Cy: K").tap("Ben: 4", placed=True, before=3)
    assert table.choose("The table allows it").lines == ["Ana: 9", "Ben: 4 allowed-by: Ben", "Cy: K"]


def test_a_missed_play_that_only_looks_like_a_new_one_goes_where_it_was_put():
    table = Tapping("Ana: 5", "Cy: 2", "Cy: 6")
    seen = table.version
    table.tap("Ben: 7", by="Dee").tap("Ben: 7", placed=True, before=3, seen=seen, noticed=seen)
    assert table.choose("No, that was another").lines == ["Ana: 5", "Ben: 7", "Cy: 2", "Cy: 6", "Ben: 7 logged-by: Dee"]


def test_a_script_that_has_seen_the_new_pile_is_not_stale():
    table = Sitting("Ana: 2")
    seen = table.version
    table.play("Dee: leaves").play("Ana: 5", seen=seen)
    seen = table.version
    assert table.play("Cy: leaves").play("Ben: clear", seen=seen).lines[-1] == "Ben: clear"


def test_a_pass_that_a_neighbour_logged_is_not_logged_again_on_the_next_play():
    table = Tapping("Ana: 5").tap("Ben: pass", by="Cy").tap("Cy: 7", "Ben: pass")
    assert table.lines == ["Ana: 5", "Ben: pass logged-by: Cy", "Cy: 7"]
    assert table.tap("Dee: pass", "Ana: pass", "Ben: pass").lines[-1] == "Ben: pass"


def test_a_player_who_passes_twice_from_their_own_phone_has_passed_twice():
    assert Tapping("Ana: 5", "Ben: pass", "Cy: 7", "Ben: pass").lines.count("Ben: pass") == 2


def test_a_late_overrule_is_never_put_before_its_player_sat_down():
    table = Tapping("Ana: 5")
    seen = table.version
    table.tap("Ben: 7").send("Ana", {"do": "add", "name": "Eve"})
    table.send("Cy", {"do": "act", "seat": 4, "say": "9", "seen": seen, "overrule": True})
    assert table.lines[:3] == ["Ana: 5", "Ben: 7", "Eve: joins logged-by: Ana"]
