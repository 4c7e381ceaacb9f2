"""Judging a record line by line."""

from collections.abc import Iterator
from typing import NamedTuple

from referee.record.lines import write_line
from referee.record.reader import Record
from referee.record.size import Size, check_growth
from referee.rules.engine import Outcome, apply
from referee.rules.events import Doubt
from referee.rules.moves import Join, Rename
from referee.rules.night.state import Night
from referee.rules.refusal import Refusal


class Replay(NamedTuple):
    night: Night
    doubts: list[tuple[int, Doubt]]
    refused: tuple[int, Refusal] | None = None


class RefusedLine(Exception):
    def __init__(self, line: int, refusal: Refusal) -> None:
        super().__init__(line, refusal)
        self.line = line
        self.refusal = refusal


class JudgedLine(NamedTuple):
    number: int
    text: str  # as an export would write it
    outcome: Outcome
    size: Size


def judged_lines(record: Record) -> Iterator[JudgedLine]:
    """Each line in turn, until one raises `RefusedLine`. Imports and `referee check` accept just what this does."""
    night, size = record.start, Size()
    for number, line in record.lines:
        # Later lines were read as if a new name took and the first deal happened, so neither can be overruled.
        overrule = line.overrules and night.begun and not isinstance(line.move, Join | Rename)
        try:
            outcome = apply(night, line.move, overrule=overrule)
            text = write_line(line if outcome.refusal else line._replace(kept_by=""), night.names)
            grown = size.after(line.move, text, outcome)
            check_growth(size, grown)
        except Refusal as refusal:
            raise RefusedLine(number, refusal) from None
        night, size = outcome.night, grown
        yield JudgedLine(number, text, outcome, size)


def replay(record: Record) -> Replay:
    """Stops at the first refusal."""
    night, doubts = record.start, list[tuple[int, Doubt]]()
    try:
        for line in judged_lines(record):
            night = line.outcome.night
            doubts += [(line.number, event) for event in line.outcome.events if isinstance(event, Doubt)]
    except RefusedLine as error:
        return Replay(night, doubts, (error.line, error.refusal))
    return Replay(night, doubts)
