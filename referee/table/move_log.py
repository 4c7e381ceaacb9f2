"""What the entries about moves do to a table.

A correction's entry carries its outcome, which was found by trying it when it was judged. So folding one only edits
the list of moves, and however many a log holds, the moves are replayed once.
"""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from typing import Any

from referee.record.lines import Line, read_line
from referee.rules.moves import Play
from referee.table.access import Access
from referee.table.deeds import DEEDS_REMEMBERED, Correction, Deed, Splice, Verb, access_after, lone_deed
from referee.table.device_log import after_move
from referee.table.draft import Draft
from referee.table.entries import Amend, Change, Moves, OldEdit, OldInsert, OldReversal, Outcome, Reversal
from referee.table.table import Table
from referee.table.timeline import Logged, Step, Timeline
from referee.table.trial import splices_for, tried


class Folding:
    """A table part of the way through a fold. Until `settled`, its timeline holds only the names and the seats."""

    def __init__(self, table: Table, *, checked: bool) -> None:
        self.draft = Draft(table.timeline, checked=checked)
        self.table = replace(table, timeline=Timeline(self.draft.roster))
        self.done, self.undone = list(table.done), list(table.undone)
        self._corrected_at = 0  # the version of the latest correction, whose outcome covers all the moves before it
        self._first_fresh: int | None = None  # the first id that counts as news in the latest entry
        self._at: int | None = None  # the time of the entry that is being folded
        self._logged: list[Splice] = []  # the moves that it has added so far
        self._access = table.access  # the devices as it found them

    def begin_entry(self, at: int | None) -> None:
        self.table = replace(self.table, version=self.table.version + 1, fresh=())
        self._at = at
        self._first_fresh, self._logged, self._access = self.table.next_id, [], self.table.access

    def end_entry(self) -> None:
        """All the moves of one entry are one deed."""
        if self._logged:
            access = None if self.table.access == self._access else (self._access, self.table.access)
            self._remember(Deed(self.table.version, tuple(self._logged), access=access))

    def log(self, line: Line) -> None:
        table, in_lobby = self.table, self.draft.in_lobby
        splice = Splice(None, Logged(table.next_id, line, table.version, self._at))
        self.table = replace(
            table,
            next_id=table.next_id + 1,
            correction=None,
            play_version=table.version if isinstance(line.move, Play) else table.play_version,
            access=after_move(table, line),
        )
        self._splice([splice])
        self.undone.clear()
        if in_lobby:  # nothing can be undone there, so only the deal that ends it is a deed
            self._replay()
        if not self.draft.in_lobby:
            self._logged.append(splice)

    def settled(self) -> Table:
        """The finished table, once the engine has been through every move that was waiting."""
        self._replay()
        return replace(self.table, timeline=self.draft.timeline, done=tuple(self.done), undone=tuple(self.undone))

    def moves(self, entry: Moves) -> None:
        for text in entry["lines"]:
            self.log(self._line(text))

    def amend(self, entry: Amend) -> None:
        slow = entry.get("slow", False)
        before = None if "outcome" in entry else self._before()
        splices = self._amended(entry["changes"])
        outcome = tried(before, splices, slow=slow).outcome if before else entry["outcome"]
        self._fixed(entry["by"], splices, outcome, slow=slow)

    def take_back(self, entry: Reversal) -> None:
        number = entry["deed"]
        deed = self.done.pop() if self.done else lone_deed(self.draft.move(-number))
        if deed.number != number:
            raise LookupError(number)
        before, after = deed.access or (self.table.access, self.table.access)
        self._perform(deed.backwards, after, before)
        self.undone.append(deed)
        self._corrected(Correction(entry["by"], Verb.UNDID, deed), entry["pile_version"])

    def bring_back(self, entry: Reversal) -> None:
        deed = self.undone.pop()
        before, after = deed.access or (self.table.access, self.table.access)
        self._perform(deed.forwards, before, after)
        self._remember(deed)
        self._corrected(Correction(entry["by"], Verb.REDID, deed), entry["pile_version"])

    # Nothing writes the next four kinds any more. They carry no outcome, so each costs a replay to find it.

    def insert(self, entry: OldInsert) -> None:
        self._old_fix(entry["by"], {"before": entry["before"], "line": entry["line"]}, slow=entry.get("slow", False))

    def edit(self, entry: OldEdit) -> None:
        step, line = entry["step"], entry["line"]
        self._old_fix(entry["by"], {"replace": step, "line": line} if line else {"remove": step})

    def undo(self, entry: OldReversal) -> None:
        before = self._before()
        deed = lone_deed(self.draft.move(entry["step"]))
        self._old_undo(before, deed.backwards, Correction(entry["by"], Verb.UNDID, deed))
        self.undone.append(deed)

    def redo(self, entry: OldReversal) -> None:
        deed = self.undone.pop()
        self._old_undo(self._before(), deed.forwards, Correction(entry["by"], Verb.REDID, deed))

    def _old_fix(self, by: str, change: Change, *, slow: bool = False) -> None:
        before = self._before()
        splices = self._amended([change])
        self._fixed(by, splices, _old_outcome(before, splices, slow=slow), slow=slow)

    def _old_undo(self, before: Table, splices: tuple[Splice, ...], correction: Correction) -> None:
        """The old Undo passed over joins, names, seats and settings, so the remembered deeds no longer fit."""
        outcome = _old_outcome(before, splices)
        self._splice(splices)
        self._flag(correction.by, outcome)
        self.done.clear()
        self._corrected(correction, outcome["pile_version"])
        self._replay()

    def _before(self) -> Table:
        """The table as the entry found it."""
        self._replay()
        return replace(self.table, timeline=self.draft.timeline, version=self.table.version - 1)

    def _amended(self, changes: Sequence[Change]) -> tuple[Splice, ...]:
        splices = splices_for(changes, self.draft, self.table.next_id, self.table.version, self._at)
        added = [new for old, new, _ in splices if new and not old]
        played = any(isinstance(logged.line.move, Play) for logged in added)
        self.table = replace(
            self.table,
            timeline=Timeline(self.draft.roster),
            next_id=self.table.next_id + sum(logged.id >= self.table.next_id for logged in added),
            play_version=self.table.version if played else self.table.play_version,
        )
        return splices

    def _fixed(self, by: str, splices: tuple[Splice, ...], outcome: Outcome, *, slow: bool) -> None:
        deed = Deed(self.table.version, splices, self._flag(by, outcome), fix=not slow)
        self._remember(deed)
        self.undone.clear()
        correction = None if slow else Correction(by, Verb.FIXED, deed, tuple(outcome["doubted"]))
        self._corrected(correction, outcome["pile_version"])

    def _flag(self, by: str, outcome: Outcome) -> tuple[Splice, ...]:
        """Flag the moves that a correction made illegal, and unflag those that it made legal."""
        kept = (_noted(self.draft.move(step_id), by) for step_id in outcome["kept"])
        freed = (_noted(self.draft.move(step_id), "") for step_id in outcome["freed"])
        flags = (*kept, *freed)
        self._splice(flags)
        return flags

    def _perform(self, splices: Iterable[Splice], old: Access, new: Access) -> None:
        """Make the splices, and the change from `old` to `new` that goes with them among the devices."""
        self._splice(splices)
        now = self.table.access
        self.table = replace(self.table, access=access_after(now, old, new, len(self.draft.roster.names)))

    def _corrected(self, correction: Correction | None, pile_version: int) -> None:
        self.table = replace(self.table, correction=correction, pile_version=pile_version)
        self._corrected_at = self.table.version
        if correction:
            self._first_fresh = None

    def _remember(self, deed: Deed) -> None:
        self.done.append(deed)
        del self.done[:-DEEDS_REMEMBERED]

    def _splice(self, splices: Iterable[Splice]) -> None:
        self.draft.splice(splices)
        if self.draft.roster is not self.table.night:
            self.table = replace(self.table, timeline=Timeline(self.draft.roster))

    def _replay(self) -> None:
        fresh, pile_version = list[Step](self.table.fresh), self.table.pile_version
        for logged, step in self.draft.replay():
            if logged.version > self._corrected_at and step.ends_a_pile:
                pile_version = logged.version
            if self._first_fresh is not None and logged.id >= self._first_fresh:
                fresh.append(step)
        self.table = replace(
            self.table, timeline=Timeline(self.draft.roster), fresh=tuple(fresh), pile_version=pile_version
        )

    def _line(self, text: str) -> Line:
        return read_line(text, self.draft.roster.names)


def _old_outcome(before: Table, splices: Iterable[Splice], *, slow: bool = False) -> Outcome:
    """The old kinds of entry left a move marked as allowed when they made it legal."""
    trial = tried(before, splices, slow=slow)
    allowed = {step.logged.id for step in trial.steps if step.logged.line.allowed_by}
    return trial.outcome | {"freed": [step_id for step_id in trial.outcome["freed"] if step_id not in allowed]}


def _noted(logged: Logged, kept_by: str) -> Splice:
    return Splice(logged, logged._replace(line=logged.line._replace(allowed_by="", kept_by=kept_by)))


FOLDS: dict[str, Callable[[Folding, Any], None]] = {
    "moves": Folding.moves,
    "amend": Folding.amend,
    "take-back": Folding.take_back,
    "bring-back": Folding.bring_back,
    "insert": Folding.insert,
    "edit": Folding.edit,
    "undo": Folding.undo,
    "redo": Folding.redo,
}
