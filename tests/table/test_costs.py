"""What a table costs, measured in work done and memory held, never in time."""

import gc
import sys
import tracemalloc
from itertools import cycle, islice

import pytest

from referee.record.reader import read_record
from referee.record.replay import replay
from referee.rules import limits
from referee.rules.game import counting
from referee.service.loading import weight
from referee.table import timeline
from referee.table.commands import Edit, Log
from referee.table.log import fold, opened, opening_entry
from referee.table.records import imported
from tests.support.played import played_record
from tests.support.tables import Sitting

HEADER = "rules: classic\nplayers: Ana, Ben\nopening: any\nequal: allow\ncount-cards: on\n"
HANDFUL = " ".join(f"{face}{suit}" for face in "3456789J" for suit in "cdhs")


def repeated(count, *lines):
    return "\n".join(islice(cycle(lines), count)) + "\n"


def one_pile(moves, cards="5"):
    """Nobody is ever counted out, since each has said that they still have cards."""
    plays = (f"{name}: {cards} allowed-by: Ana" for name in ("Ana", "Ben"))
    return HEADER + "game\n" + repeated(moves, *plays)


def many_rules(rules):
    made = repeated(rules, 'Ana: rule "No pointing" allowed-by: Ben')
    return (
        HEADER
        + "game\n"
        + made
        + "".join(f"Ben: broke {n}\nAna: repeals {n} allowed-by: Ben\n" for n in numbers(rules))
    )


def numbers(count):
    return range(1, count + 1)


def lines_run(work):
    lines = 0

    def trace(frame, event, argument):
        nonlocal lines
        lines += 1
        return trace

    previous = sys.gettrace()
    sys.settrace(trace)
    try:
        work()
    finally:
        sys.settrace(previous)
    return lines


@pytest.mark.parametrize("record", [one_pile, many_rules])
def test_work_grows_in_line_with_a_games_length(record):
    short, long = (read_record(record(length)) for length in (100, 400))
    assert replay(long).refused is None
    assert lines_run(lambda: replay(long)) < 4.2 * lines_run(lambda: replay(short))


def test_a_cold_load_judges_each_move_once_however_many_corrections_there_were(monkeypatch):
    table = Sitting("Ana: 3", *["Ana: leads"] * 50)
    first = table.id_of("Ana: 3")
    for turn in range(10):
        table.do("Ben", Edit(first, table.move(f"Ana: {4 + turn % 2}"))).play("Ben: leads").undo().undo().redo()
        table.play(f"P{turn}: joins").undo()
        table.do("Ana", Log((table.move("abandon"), table.move("game")))).undo()
    judged, apply = [], timeline.apply
    monkeypatch.setattr(timeline, "apply", lambda night, move, **how: judged.append(move) or apply(night, move, **how))
    assert fold(opened(table.log[0]), table.log[1:]) == table.table
    assert len(judged) == table.table.timeline.size.moves == 52


NIGHTS = {
    "a lobby": lambda: HEADER,
    "ten games": lambda: played_record("rules: bus\nplayers: Ana, Ben, Cy, Dee, Eve", 10),
    "a game in play": lambda: played_record("rules: bus\nplayers: Ana, Ben, Cy, Dee, Eve, Flo", 1, more_moves=30),
    "a long game": lambda: one_pile(800),
    "large plays": lambda: one_pile(150, HANDFUL),
    "past games of large plays": lambda: (
        one_pile(40, HANDFUL) + ("abandon\n" + one_pile(40, HANDFUL)[len(HEADER) :]) * 5
    ),
    "abandoned deals": lambda: HEADER + repeated(2 * limits.MAX_GAMES, "game", "abandon"),
    "short games": lambda: HEADER + repeated(1500, "game", "Ana: out", 'Ana: rule "One"'),
    "many rules": lambda: many_rules(400),
}


@pytest.mark.slow
@pytest.mark.parametrize("night", NIGHTS)
def test_the_caches_weight_is_near_the_truth(night, monkeypatch):
    # These nights repeat one doubt, whose cached parts would be shared. The weight must not count on that.
    monkeypatch.setattr(counting, "_excess", counting._excess.__wrapped__)
    entry = opening_entry(imported(NIGHTS[night]()), "host")
    tracemalloc.start()
    try:
        table = opened(entry)
        gc.collect()
        held = tracemalloc.get_traced_memory()[0]
    finally:
        tracemalloc.stop()
    assert 0.75 * held < weight(table) < 2 * held + 10_000
