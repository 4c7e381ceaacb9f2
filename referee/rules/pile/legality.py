"""The half of legality that needs no hand and no turn. The keypad and the rules page ask it too."""

from functools import lru_cache

from referee.rules import refusals
from referee.rules.cards.card import Card, Cards, Declared
from referee.rules.cards.combination import Combination, Shape
from referee.rules.cards.ladder import Ranks, usual_ladder
from referee.rules.cards.readings import check_reading, meaning, readings
from referee.rules.game.state import Game
from referee.rules.house import house_rules
from referee.rules.moves import Player
from referee.rules.pile.beats import is_equal, objection_to
from referee.rules.pile.opening import objection_to_opening
from referee.rules.pile.position import Position
from referee.rules.refusal import Code, Refusal
from referee.rules.settings import Settings

_PRECEDENCE = {code: place for place, code in enumerate(Code)}


def first_position(settings: Settings) -> Position:
    """A lead of anything, with the ranks in their usual order."""
    return Position(settings, usual_ladder(settings))


def position_of(game: Game, player: Player | None = None) -> Position:
    """It is the same for everyone but a player who must match."""
    settings = game.settings
    if pile := game.pile:
        top, must_match = pile.top, pile.to_match and player is not None and player == game.must_match
        position = _following(settings, top.shape, top.ranks, len(top.cards), top.plain, pile.size, must_match)
    else:
        position = Position(settings, usual_ladder(settings), opening=game.opening)
    for house_rule in house_rules(settings):
        position = house_rule.adjust(position, game)
    return position


def reading_in(position: Position, cards: Cards, declared: Declared) -> Combination:
    """Undeclared cards are a set if that is legal, and otherwise the strongest sequence that they make."""
    settings = position.settings
    for house_rule in house_rules(settings):
        cards = house_rule.understands(cards, position)
    usual = meaning(cards, declared, settings)
    if declared or not settings.sequences:
        return usual
    sequences = [reading for reading in readings(cards, settings) if not reading.is_set]
    if not sequences or (usual.is_set and not _objection(usual, position, None)):
        return usual
    return max(sequences, key=position.strength)


def check_cards(cards: Cards, declared: Declared, position: Position, owner: str | None = None) -> None:
    """`owner` is the name of whoever made the top play, for a refusal to give."""
    offer = reading_in(position, cards, declared)
    check_reading(offer, position.settings)
    if refusal := _objection(offer, position, owner):
        raise refusal


def jumps_in(offer: Combination, position: Position) -> bool:
    """Whether the offer may be laid out of turn."""
    top = position.top
    return top is not None and any(rule.interrupts(offer, top, position) for rule in house_rules(position.settings))


def _objection(offer: Combination, position: Position, owner: str | None) -> Refusal | None:
    house, top = house_rules(position.settings), position.top
    found = [house_rule.forbids(offer, position) for house_rule in house]
    if position.opening:
        found.append(objection_to_opening(offer, position.opening, position.settings))
    if top and not any(house_rule.permits(offer, top, position) for house_rule in house):
        found.append(objection_to(offer, top, position, owner))
    if top and position.must_match and not is_equal(offer, top, position.size) and not jumps_in(offer, position):
        found.append(refusals.MustMatch(top, position.settings))
    return min(filter(None, found), key=lambda refusal: _PRECEDENCE[refusal.code]) if any(found) else None


@lru_cache(maxsize=4096)
def _following(
    settings: Settings, shape: Shape, ranks: Ranks, count: int, plain: bool, size: int, must_match: bool
) -> Position:
    """It leaves out the top play's own cards, so that piles which take the same plays have the same position."""
    top = Combination(shape, (Card(ranks[-1]),) * count, ranks, plain)
    return Position(settings, usual_ladder(settings), top, size, must_match=must_match)
