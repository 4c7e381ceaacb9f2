"""Long work takes turns. Nothing here is timed: the long work can end only if something else gets to run."""

import signal
import time

import gevent
import pytest
from gevent.event import Event

from referee.web.scheduler import GeventScheduler
from tests.support.processes import PATIENCE


@pytest.fixture(params=["with a timer", "as on Windows"])
def scheduler(request, monkeypatch):
    if request.param == "as on Windows":
        monkeypatch.delattr(signal, "setitimer")
    return GeventScheduler()


def spin_until(condition):
    deadline = time.monotonic() + PATIENCE
    while not condition():
        assert time.monotonic() < deadline, "Nothing else got a turn."


def test_a_move_is_stored_and_drawn_in_the_middle_of_long_work(scheduler):
    moved = []
    long = gevent.spawn(scheduler.compute, lambda: spin_until(lambda: moved))
    gevent.sleep(0.01)
    moved.append(scheduler.write_and_compute(write=lambda: gevent.sleep(0.01) or "stored", work=lambda: "drawn"))
    long.get()
    assert moved == [("stored", "drawn")]


def test_long_work_waits_neither_for_other_long_work_nor_for_a_store_that_hangs(scheduler):
    counts = [0, 0, 0]

    def work(which):
        for step in range(1, 4):  # each step needs the others to have kept up
            counts[which] = step
            spin_until(lambda step=step: min(counts) >= step)

    jobs = [gevent.spawn(scheduler.compute, lambda which=which: work(which)) for which in range(3)]
    scheduler.write_and_compute(write=lambda: gevent.joinall(jobs, PATIENCE, raise_error=True), work=lambda: None)
    assert counts == [3, 3, 3]


def test_in_a_busy_process_all_the_paused_work_gets_a_turn_between_two_rounds_of_the_event_loop():
    scheduler, ran, enough = GeventScheduler(), set(), []

    def work(which):
        while not enough:
            ran.add(which)

    def all_ran_after_a_busy_round():
        ran.clear()
        time.sleep(0.2)  # blocks the event loop, as a hundred moves would
        gevent.sleep(1e-9)
        gevent.sleep(1e-9)
        return len(ran) == len(jobs)

    jobs = [gevent.spawn(scheduler.compute, lambda which=which: work(which)) for which in range(6)]
    gevent.sleep(0.1)  # until all have been paused
    try:
        spin_until(all_ran_after_a_busy_round)
    finally:
        enough.append(True)
        gevent.joinall(jobs)


def test_a_move_is_drawn_while_it_is_stored_unless_it_must_queue_for_the_store_anyway(scheduler):
    events, answered = [], Event()

    def move(name):
        def write():
            events.append(f"{name} is sent")
            return answered.wait(PATIENCE)

        return scheduler.write_and_compute(write, work=lambda: events.append(f"{name} is drawn") or name)

    moves = []
    for name in ("one", "two"):
        moves.append(gevent.spawn(move, name))
        while len(events) < 2 * len(moves):
            gevent.sleep(0.001)
    answered.set()
    assert [each.get() for each in moves] == [(True, "one"), (True, "two")]
    assert events == ["one is sent", "one is drawn", "two is drawn", "two is sent"]


def test_an_error_in_long_work_reaches_whoever_asked_and_leaves_no_timer_running(scheduler):
    with pytest.raises(ZeroDivisionError):
        scheduler.compute(lambda: 1 / 0)
    assert signal.getitimer(signal.ITIMER_VIRTUAL) == signal.getitimer(signal.ITIMER_REAL) == (0, 0)
