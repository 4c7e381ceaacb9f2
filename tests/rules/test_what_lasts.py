"""What outlasts a repeal, a deal or a player's leaving, and what doesn't."""

import pytest

from referee.rules.game.tribute import audit_question
from tests.support.games import AUDITED
from tests.support.nights import after, classic, finished, refusal, sheds, then

DECREED = ("Dee: decrees equal refuse", "game")


def fully_logged_game():
    return classic(*AUDITED, players="Ana, Ben")


def test_a_decree_is_in_force_for_exactly_as_long_as_it_is_enforced():
    for ending in ("Dee: repeals 1", "set president-rules off"):
        begun = finished("classic", *DECREED, "Dee: 7", ending)
        assert (refusal(begun, "Ben: 7"), after(begun)["president_rules"]) == ("too-low", ["equal: refuse"])
        for night in (finished("classic", *DECREED, ending, "Dee: 7"), then(begun, "abandon", "game", "Dee: 7")):
            assert (refusal(night, "Ben: 7"), after(night)["president_rules"]) == (None, [])


def test_the_audit_lasts_until_the_first_lead():
    dealt = then(fully_logged_game(), "game")
    assert str(audit_question(dealt).best) == "A"
    assert after(dealt, "Ana: audit no")["drinks"]["Ben"] == after(dealt)["drinks"]["Ben"] + 1
    assert refusal(then(dealt, "Ana: audit yes"), "Ana: audit no") == "nothing-owed"
    assert refusal(then(dealt, "Ana: 5"), "Ana: audit no") == "nothing-owed"


def test_an_audit_that_was_answered_before_the_deal_is_not_asked_again():
    assert audit_question(then(fully_logged_game(), "Ana: audit yes", "game")) is None


def test_a_tribute_whose_giver_leaves_is_called_off_unless_it_was_paid():
    assert finished("classic", "game", "Cy: leaves").game.swaps == ()
    assert len(finished("classic", "game", "Cy: tribute", "Cy: leaves").game.swaps) == 1


def after_the_taker_left(tribute):
    """Dee is President and leaves before Cy has paid. Every card is logged, and Dee is back when the game is over."""
    ben = sheds("Ben", "3 3 3 3", "4 4 4 4", "5 5 5 5")
    ana = sheds("Ana", "8 8 8 8", "9 9 9 9", "10 10 10 10")
    game = ("Dee: leaves", *ben, "Ben: 6", "Cy: 7", "Ana: J", "Ana: clear", *ana[:-1])
    return finished("classic", "game", *game, "Dee: joins", tribute=tribute)


def test_nobody_is_asked_about_a_tribute_that_was_called_off():
    assert audit_question(after_the_taker_left(tribute=1)) is None


@pytest.mark.parametrize("tribute", [1, 2])
def test_a_stored_answer_about_a_tribute_that_was_called_off_still_counts(tribute):
    night = after_the_taker_left(tribute)
    assert after(night, "Dee: audit no")["drinks"]["Cy"] == after(night)["drinks"]["Cy"] + 1
    assert refusal(then(night, "Dee: audit no"), "Dee: audit no") == "nothing-owed"
    assert refusal(night, "Cy: audit no") == {1: "nothing-owed", 2: "no-authority"}[tribute]
