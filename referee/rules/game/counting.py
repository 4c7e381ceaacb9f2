"""What the logged cards say about hands that the referee never sees."""

from referee.rules.cards.card import LADDER, Card, Cards
from referee.rules.cards.deck import could_be, deck
from referee.rules.events import EarlyOut, ImpossibleCard
from referee.rules.game.state import Game
from referee.rules.moves import Player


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


def tallied(game: Game, cards: Cards) -> Game:
    tally = list(game.tally)
    for card in cards:
        logged = tally[face := LADDER.index(card.face)]
        tally[face] = {**logged, card: logged.get(card, 0) + 1}
    return game._replace(tally=tuple(tally))


def doubt_cards(game: Game, player: Player, cards: Cards) -> Game:
    """Warn if the play just logged brings some card above what the decks hold."""
    if not game.counting:
        return game
    settings = game.settings
    for card in dict.fromkeys(cards):
        logged = game.tally[LADDER.index(card.face)]
        for kind in _kinds(card, game):
            real = could_be(kind, settings)
            rivals = frozenset(other for other in logged if could_be(other, settings) <= real)
            count, held = sum(logged[other] for other in rivals), sum(deck(settings)[one] for one in real)
            if count > held:
                return game.tell(ImpossibleCard(player, kind, count, held, rivals))
    return game


def _kinds(card: Card, game: Game) -> list[Card]:
    """The card as it was logged, then each vaguer way to log it."""
    vaguer = [Card(card.face, mark) for mark in {"3": ("b", ""), "J": ("1", "")}.get(card.face, ("",))]
    real = could_be(card, game.settings)
    return [card, *(kind for kind in vaguer if real < could_be(kind, game.settings))]
