"""Shares one process among many tables, so that one table's long work doesn't hold up another's move.

A thread wouldn't do: the event loop would wait for the interpreter's lock after each of the system calls that a move
makes. Instead a timer interrupts work that has run for too long, and the work then waits for its next turn, as it
would wait for a socket. Windows has no such timer, so there it is a thread after all.

A first turn is timed by the process's own running time. That timer is only as fine as the kernel's tick, but it is
cheap to set, and never pauses a move because another program had the core. The short later turns need the real clock.
"""

import signal
from collections import deque
from collections.abc import Callable
from time import perf_counter
from typing import TypeVar
from weakref import WeakValueDictionary

import gevent
from gevent.event import Event
from gevent.lock import Semaphore

from referee.service.surroundings import Scheduler

T = TypeVar("T")
U = TypeVar("U")

# In seconds.
_FIRST_TURN = 0.003  # enough for any ordinary move
_SHORTEST_TURN = 0.0005
_SHARED_TURN = 0.005  # where there is time for several
_LONGEST_SHARE = 0.2  # or the first turn after the machine has stalled could last for seconds
_LONGEST_WAIT_FOR_WRITES = 0.005
_NO_TIME = 1e-9  # unlike a sleep of 0, one of this length lets the event loop look at its sockets

_LEAST_SHARE = 0.2  # of a busy process's time, which long work gets between all of it


class GeventScheduler(Scheduler):
    """The timers belong to the process, so it should have only one of these."""

    def __init__(self) -> None:
        self._locks = WeakValueDictionary[str, Semaphore]()
        self._computing: dict[object, int] = {}  # each greenlet, and the timer that ends its turn
        self._paused = deque[Event]()
        self._turn = _SHORTEST_TURN  # how long the work that is woken next may run
        self._giving_turns: object = None
        self._writes = 0
        self._no_writes = Event()
        self._no_writes.set()
        if hasattr(signal, "setitimer"):
            for alarm in (signal.SIGVTALRM, signal.SIGALRM):
                signal.signal(alarm, lambda number, frame: self._end_turn())

    def lock(self, name: str) -> Semaphore:
        return self._locks.get(name) or self._locks.setdefault(name, Semaphore())

    def compute(self, work: Callable[[], T]) -> T:
        """The work must not call this in its turn, since the two would share a timer."""
        if not hasattr(signal, "setitimer"):
            return _in_a_thread(work)
        self._begin_turn(signal.ITIMER_VIRTUAL, _FIRST_TURN)
        try:
            return work()
        finally:
            signal.setitimer(self._computing.pop(gevent.getcurrent()), 0)

    def write_and_compute(self, write: Callable[[], T], work: Callable[[], U]) -> tuple[T, U]:
        if self._writes:  # this write must wait for that one in any case
            result = self.compute(work)
            return self._write(write), result
        computing = gevent.spawn(self.compute, work)  # it starts as soon as `write` has to wait
        return self._write(write), computing.get()

    def _write(self, write: Callable[[], T]) -> T:
        self._writes += 1
        self._no_writes.clear()
        try:
            return write()
        finally:
            self._writes -= 1
            if not self._writes:
                self._no_writes.set()

    def _begin_turn(self, timer: int, seconds: float) -> None:
        self._computing[gevent.getcurrent()] = timer
        signal.setitimer(timer, seconds)

    def _end_turn(self) -> None:
        """Python runs a signal's handler inside whatever it interrupts, so waiting here pauses that work."""
        if gevent.getcurrent() not in self._computing:
            return
        self._paused.append(next_turn := Event())
        self._giving_turns = self._giving_turns or gevent.spawn(self._give_turns)  # a greenlet that has ended is false
        next_turn.wait()
        self._begin_turn(signal.ITIMER_REAL, self._turn)

    def _give_turns(self) -> None:
        """A move that is being stored goes first, because its Redis may need this very core."""
        last_turn = perf_counter()
        gevent.sleep(_NO_TIME)
        while self._paused:
            self._no_writes.wait(_LONGEST_WAIT_FOR_WRITES)
            elapsed, last_turn = perf_counter() - last_turn, perf_counter()
            share = min(max(_SHORTEST_TURN, _LEAST_SHARE * elapsed), _LONGEST_SHARE)
            # In a busy process this comes round seldom, and moves that are only a little slow must not queue for it.
            turns = min(max(1, int(share / _SHARED_TURN)), len(self._paused))
            self._turn = share / turns
            for _ in range(turns):
                self._paused.popleft().set()
            gevent.sleep(_NO_TIME)


def _in_a_thread(work: Callable[[], T]) -> T:
    def attempt() -> tuple[T] | Exception:
        try:
            return (work(),)
        except Exception as error:  # the pool would print it as a crash
            return error

    outcome = gevent.get_hub().threadpool.apply(attempt)
    if isinstance(outcome, Exception):
        raise outcome
    return outcome[0]
