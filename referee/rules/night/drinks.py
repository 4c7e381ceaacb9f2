"""Who drinks, and who may tell them to (C9, C10)."""

from collections.abc import Iterator, Sequence

from referee.rules import refusals
from referee.rules.events import Drink, Event, Passed, Skipped, Social, Why
from referee.rules.game.tribute import audited_swap
from referee.rules.moves import Audit, Broke, Move, Player, TellToDrink
from referee.rules.night.state import Night


def may_tell_to_drink(night: Night, player: Player) -> tuple[Player, ...]:
    """Whom this player may tell to drink."""
    if not night.last_places or player not in night.seats or not night.in_force.drinks:
        return ()
    placed = night.by_place(night.seats)
    if not night.live and player == night.lowest_ranked:
        return placed
    return placed[placed.index(player) + 1 :]


def check_may_tell(night: Night, move: TellToDrink) -> None:
    if not night.in_force.drinks:
        raise refusals.NoDrinks(night.settings)
    if not night.last_places:
        raise refusals.AllAreEqual()
    if move.drinker not in may_tell_to_drink(night, move.player):
        raise refusals.DoesNotOutrank(night.names[move.player], night.names[move.drinker])


def drinks_for(night: Night, move: Move, events: Sequence[Event]) -> Iterator[Drink]:
    """What a move costs, given the night before it."""
    if not night.in_force.drinks:
        return
    match move:
        case TellToDrink():
            yield Drink(move.drinker, Why.TOLD)
        case Broke():
            yield Drink(move.player, Why.BROKE)
        case Audit(fair=False) if swap := audited_swap(night, move.player):
            yield Drink(swap.giver, Why.TRIBUTE)
    for event in events:
        match event:
            case Passed() if night.in_force.drinks != "not-passes":
                yield Drink(event.player, Why.PASSED)
            case Skipped():
                yield Drink(event.player, Why.SKIPPED)
            case Social():
                yield from (Drink(player, Why.SOCIAL) for player in night.seats)
