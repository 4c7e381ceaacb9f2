"""Runs commands against stored tables: judge, compare-and-append, and only then tell anyone."""

import json
import logging
import secrets
from collections.abc import Callable
from typing import NamedTuple
from weakref import WeakValueDictionary

import gevent
from cachetools import LRUCache
from gevent.lock import Semaphore

from referee.record.text import Unreadable
from referee.rules.refusal import Refusal
from referee.store.base import Behind, Damaged, Full, NoSuchTable, Store
from referee.table.access import device_key
from referee.table.commands import Command
from referee.table.judge import judge
from referee.table.log import NewerFormat, fold, opened, opening_entry
from referee.table.permissions import Forbidden
from referee.table.records import imported
from referee.table.table import Table
from referee.web.background import aside
from referee.web.codes import new_code

CACHE_BYTES = 200_000_000
_LONG_LOG = 20_000  # characters; folding more than this is done aside
_CODE_TRIES = 50

log = logging.getLogger(__name__)

# Given a table's code, before and after, it drafts the news, and returns the function that sends it.
Herald = Callable[[str, Table, Table], Callable[[], None]]


class Done(NamedTuple):
    table: Table
    landed: int  # the version just after the command


class Tables:
    def __init__(self, store: Store, cache_bytes: int = CACHE_BYTES) -> None:
        self.store = store
        self.herald: Herald = lambda code, before, after: lambda: None
        self._cache = LRUCache[str, Table](cache_bytes, getsizeof=_weight)
        self._locks = WeakValueDictionary[str, Semaphore]()

    def create(self, record: str) -> tuple[str, str]:
        """The new table's code, and its host's token."""
        stored, token = aside(lambda: imported(record)), secrets.token_urlsafe(24)
        for _ in range(_CODE_TRIES):
            code = new_code()
            if self.store.create(code, json.dumps(opening_entry(stored, device_key(code, token)))):
                self._cache.pop(code, None)
                return code, token
        raise Full

    def get(self, code: str) -> Table:
        """As the store has it now."""
        with self._lock(code):
            return self._refreshed(code)

    def cached(self, code: str) -> Table | None:
        return self._cache.get(code)

    def run(self, code: str, key: str, command_id: str, read: Callable[[Table], Command]) -> Done:
        """`read` makes the command. It is called again whenever the table turns out to have moved on."""
        command_id = f"{key[:16]}:{command_id}"
        with self._lock(code):
            table = self._cache.get(code) or self._refreshed(code)
            while not (done := self._attempt(code, table, key, command_id, read)):
                table = self._refreshed(code)
        return done

    def delete(self, code: str) -> None:
        with self._lock(code):
            self.store.delete(code)
            self._cache.pop(code, None)

    def _attempt(
        self, code: str, table: Table, key: str, command_id: str, read: Callable[[Table], Command]
    ) -> Done | None:
        try:
            entry = judge(table, key, read(table))
        except (Refusal, Forbidden, Unreadable):
            # A repeat is often illegal by now, and a refusal must not rest on an old copy of the table.
            if landed := self.store.landed(code, command_id):
                return self._repeat(code, table, landed)
            if self._refreshed(code).version != table.version:
                return None
            raise
        after = fold(table, [entry]) if entry else table  # first, so that the log gets nothing that won't fold
        news = gevent.spawn(self.herald, code, table, after) if entry else None  # drafted while the disk is waited for
        try:
            landed, repeat = self.store.append(code, table.version, command_id, json.dumps(entry) if entry else None)
        except Behind:
            return None
        if repeat:
            return self._repeat(code, table, landed)
        self._remember(code, after)
        if news is not None:
            news.get()()
        return Done(after, landed)

    def _repeat(self, code: str, known: Table, landed: int) -> Done:
        """The first time round, the answer may have been lost before anyone was told."""
        table = self._refreshed(code)
        if table.version != known.version:
            self.herald(code, known, table)()
        return Done(table, landed)

    def _refreshed(self, code: str) -> Table:
        table = self._cache.get(code)
        try:
            version, entries = self.store.read(code, table.version if table else 0)
        except NoSuchTable:
            self._cache.pop(code, None)
            raise
        if table and version < table.version:  # the store was restored from a backup
            table, entries = None, self.store.read(code).entries
        if table and not entries:
            return table
        long = sum(map(len, entries)) > _LONG_LOG
        return self._remember(
            code, aside(lambda: _folded(code, table, entries)) if long else _folded(code, table, entries)
        )

    def _remember(self, code: str, table: Table) -> Table:
        self._cache[code] = table
        return table

    def _lock(self, code: str) -> Semaphore:
        return self._locks.get(code) or self._locks.setdefault(code, Semaphore())


def _folded(code: str, table: Table | None, texts: list[str]) -> Table:
    try:
        entries = map(json.loads, texts)
        return fold(table or opened(next(entries)), entries)
    except NewerFormat:
        raise
    except Exception as error:
        log.warning("Table %s is damaged: %a", code, error)
        raise Damaged from error


def _weight(table: Table) -> int:
    """Roughly, in bytes."""
    timeline = table.timeline
    return 10_000 + 12_000 * len(timeline.past) + 50 * timeline.past_moves + 2_500 * len(timeline.steps)
