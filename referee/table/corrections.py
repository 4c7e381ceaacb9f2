"""Judging undo, redo and edits. Each names its move by id, so two people correcting at once correct one thing."""

from referee.record.lines import Line, write_line
from referee.rules.engine import objection
from referee.rules.moves import Play
from referee.rules.refusal import Code, Refusal
from referee.table.commands import Edit, Insert, Redo, Undo
from referee.table.log import Entry
from referee.table.moving import allowed, check_room, signed
from referee.table.table import Table
from referee.table.timeline import EDITABLE, Step


def undo(table: Table, key: str, command: Undo) -> Entry:
    step = table.timeline.undoable
    if not step or step.logged.id != command.step:
        raise Refusal(Code.STALE, "That is no longer the last move.", firm=True)
    return {"kind": "undo", "step": command.step, "by": table.name_of(key)}


def redo(table: Table, key: str, command: Redo) -> Entry:
    if not table.undone or table.undone[-1].id != command.step:
        raise Refusal(Code.STALE, "That can no longer be redone.", firm=True)
    refusal = objection(table.night, table.undone[-1].line.move)
    if refusal and refusal.firm:
        raise refusal
    return {"kind": "redo", "step": command.step, "by": table.name_of(key)}


def edit(table: Table, key: str, command: Edit) -> Entry:
    step, by, text = _step(table, command.step, command.play), table.name_of(key), None
    if command.play:
        line = Line(command.play, logged_by=step.logged.line.logged_by, edited_by=by)
        text = write_line(allowed(table, key, step.before, line, command.overrule), table.night.names)
    return {"kind": "edit", "step": command.step, "line": text, "by": by}


def insert(table: Table, key: str, command: Insert) -> Entry:
    check_room(table)
    step = _step(table, command.before, command.play)
    line = allowed(table, key, step.before, signed(table, key, command.play), overrule=False)
    text = write_line(line, table.night.names)
    return {"kind": "insert", "line": text, "before": command.before, "by": table.name_of(key)}


def _step(table: Table, step_id: int, play: Play | None) -> Step:
    at = table.timeline.position(step_id)
    if at is None or not isinstance(table.timeline.steps[at].logged.line.move, EDITABLE):
        raise Refusal(Code.STALE, "That play is no longer in this game.", firm=True)
    step = table.timeline.steps[at]
    if play and play.player not in step.before.seats:
        raise Refusal(Code.NOT_PLAYING, f"{table.night.names[play.player]} wasn't at the table then.", firm=True)
    return step
