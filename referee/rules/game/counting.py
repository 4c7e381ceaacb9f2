"""What the logged cards say about hands that the referee never sees."""

from collections.abc import Mapping
from functools import lru_cache
from typing import NamedTuple

from referee.rules.cards.card import LADDER, Card, Cards
from referee.rules.cards.deck import could_be, deck
from referee.rules.events import EarlyOut, ImpossibleCard
from referee.rules.game.state import Game
from referee.rules.moves import Player
from referee.rules.settings import Settings


class _Excess(NamedTuple):
    kind: Card
    logged: int
    held: int
    rivals: frozenset[Card]


def cards_shed(game: Game, player: Player) -> int:
    return game.shed[player].cards if player in game.shed else 0


def cards_left(game: Game, player: Player) -> tuple[int, int]:
    """The fewest and the most cards that someone who is not out may hold."""
    smallest, largest = (max(1, hand - cards_shed(game, player)) for hand in game.hand_sizes)
    return smallest, largest


def must_be_out(game: Game, player: Player) -> bool:
    # Someone who was counted out and still had cards can't be counted again: a play of theirs is wrong.
    return game.still_in.get(player, 0) < game.hand_sizes[1] <= cards_shed(game, player) and game.counting


def could_be_out(game: Game, player: Player) -> bool:
    """Whether the log can show that the player's last logged card was their last."""
    shed = cards_shed(game, player)
    return shed >= game.hand_sizes[0] and game.counting and shed != game.still_in.get(player)


def near_the_end(game: Game) -> list[Player]:
    """Those who have shed as many cards as the smallest hand. Nobody else `could_be_out`."""
    smallest = game.hand_sizes[0]
    return [player for player, shed in game.shed.items() if shed.cards >= smallest]


def doubt_out(game: Game, player: Player) -> Game:
    shed, smallest = cards_shed(game, player), game.hand_sizes[0]
    return game.tell(EarlyOut(player, shed, smallest)) if game.counting and shed < smallest else game


def tallied(game: Game, cards: Cards) -> tuple[Mapping[Card, int], ...]:
    """The game's tally, with these cards as well."""
    tally = list(game.tally)
    for card in cards:
        logged = tally[face := LADDER.index(card.face)]
        tally[face] = {**logged, card: logged.get(card, 0) + 1}
    return tuple(tally)


def doubt_cards(game: Game, player: Player, cards: Cards) -> Game:
    """Warn if the play just logged brings some card above what the decks hold."""
    if not game.counting:
        return game
    for card in cards:
        logged = game.tally[LADDER.index(card.face)]
        if excess := _excess(card, frozenset(logged.items()), game.settings):
            return game.tell(ImpossibleCard(player, *excess))
    return game


@lru_cache(maxsize=4096)
def _excess(card: Card, logged: frozenset[tuple[Card, int]], settings: Settings) -> _Excess | None:
    """`logged` is the tally of the card's face."""
    for kind in _kinds(card, settings):
        real = could_be(kind, settings)
        rivals = {other: count for other, count in logged if could_be(other, settings) <= real}
        count, held = sum(rivals.values()), sum(deck(settings)[one] for one in real)
        if count > held:
            return _Excess(kind, count, held, frozenset(rivals))
    return None


def _kinds(card: Card, settings: Settings) -> list[Card]:
    """The card as it was logged, then each vaguer way to log it."""
    vaguer = [Card(card.face, mark) for mark in {"3": ("b", ""), "J": ("1", "")}.get(card.face, ("",))]
    real = could_be(card, settings)
    return [card, *(kind for kind in vaguer if real < could_be(kind, settings))]
