"""Keeping pure work from holding up anything else."""

import os
from collections.abc import Callable
from typing import TypeVar

import gevent

T = TypeVar("T")


def aside(work: Callable[[], T]) -> T:
    """Run in a real thread, which the interpreter makes take turns with the event loop."""

    def attempt() -> tuple[T] | Exception:
        try:
            return (work(),)
        except Exception as error:  # the pool would print it as a crash
            return error

    outcome = gevent.get_hub().threadpool.apply(attempt)
    if isinstance(outcome, Exception):
        raise outcome
    return outcome[0]


def give_way() -> None:
    """Let a Redis on the same core get on with its write. The system would leave it waiting while we compute."""
    if hasattr(os, "sched_yield"):
        os.sched_yield()
