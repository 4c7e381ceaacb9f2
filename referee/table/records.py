"""A table to a record, and a record to a table."""

from referee.record.header import write_header
from referee.record.reader import read_record
from referee.record.replay import judged_lines
from referee.rules.events import Doubt
from referee.rules.night.state import Night
from referee.table.table import Table
from referee.table.timeline import Timeline


def export(timeline: Timeline, *, full: bool = False) -> str:
    header = "\n".join(write_header(_lobby(timeline), full=full))
    return "\n\n".join([header, *(chapter.text for chapter in timeline.chapters())]) + "\n"


def imported(text: str) -> str:
    """Judge a record, and give it back as a log stores it."""
    record = read_record(text)
    lines, games = write_header(record.start, full=True), 0
    for line in judged_lines(record):
        lines += ["", line.text] if line.size.games > games else [line.text]
        games = line.size.games
    return "\n".join(lines) + "\n"


def same_again(table: Table) -> str:
    """The header for a new night with these players and settings."""
    return "\n".join(write_header(table.night)) + "\n"


def doubts_by_line(timeline: Timeline) -> list[tuple[int, Doubt]]:
    """Each of the night's doubts, with the number of its line in the exported record."""
    first = len(write_header(_lobby(timeline))) + 2
    return [(first + position, doubt) for position, doubt in timeline.doubts()]


def _lobby(timeline: Timeline) -> Night:
    return timeline.past[0].start if timeline.past else timeline.start
