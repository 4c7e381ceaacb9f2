"""What each player has done tonight, counted as it happens, so that the awards need no replay."""

from collections.abc import Iterator, Sequence
from enum import StrEnum

from referee.rules.events import Cleared, Event, Killed, Revolution, Skipped
from referee.rules.moves import Move, Play, Player


class Feat(StrEnum):
    PILE = "pile"
    KILL = "kill"
    REVOLUTION = "revolution"
    SKIPPED = "skipped"


def feats_in(move: Move, events: Sequence[Event]) -> Iterator[tuple[Feat, Player]]:
    for event in events:
        match event:
            case Cleared():
                yield Feat.PILE, event.owner
            case Killed():
                yield Feat.KILL, event.player
            case Revolution() if isinstance(move, Play):
                yield Feat.REVOLUTION, move.player
            case Skipped():
                yield Feat.SKIPPED, event.player
