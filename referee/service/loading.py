"""From the text that a store holds to a table."""

import logging

from referee.record.size import Size
from referee.store.base import Damaged
from referee.table.deeds import DEEDS_REMEMBERED
from referee.table.entries import NewerFormat, decoded
from referee.table.log import fold, opened
from referee.table.table import Table
from referee.table.timeline import Timeline

log = logging.getLogger(__name__)


def loaded(code: str, table: Table | None, texts: list[str]) -> Table:
    """The table after these entries. With no table, they are its whole log."""
    try:
        entries = map(decoded, texts)
        return fold(table or opened(next(entries)), entries)
    except NewerFormat:
        raise
    except Exception as error:
        log.warning("Table %s is damaged: %a", code, error)
        raise Damaged from error


def weight(table: Table) -> int:
    """Roughly how many bytes a table holds, so that the cache of tables can be limited by memory.

    The figures are bytes for each thing counted. tests/table/test_costs.py checks them against the allocator.
    """
    remembered = (*table.done, *table.undone[:DEEDS_REMEMBERED])  # only these can hold more than one move
    splices = sum([len(deed.splices) + len(deed.flags) for deed in remembered]) + len(table.undone)
    return 8_000 + _latest_game(table.timeline) + _past_games(table.timeline) + 400 * splices


def _latest_game(timeline: Timeline) -> int:
    """Each move keeps a state, with its own lists of the plays so far, the pile and the President's rules."""
    steps, size = timeline.steps, timeline.size
    plays = next((len(step.night.game.laid) for step in reversed(steps) if step.night.game), 0)
    text = size.record - timeline.start_size.record
    return len(steps) * (1_100 + 4 * size.rules) + plays * (1_500 + 8 * plays) + 25 * text


def _past_games(timeline: Timeline) -> int:
    """Each keeps its text and one state, with its own lists of the results so far and the President's rules."""
    size, results = timeline.start_size, len(timeline.start.results)
    text = size.record - Size().record
    return size.games * (1_000 + 4 * (results + size.rules)) + 100 * size.moves + 8 * text
