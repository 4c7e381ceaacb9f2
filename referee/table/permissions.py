"""Who may do what."""

from referee.rules import moves
from referee.rules.moves import Move, Player
from referee.table import commands
from referee.table.commands import Command
from referee.table.table import Table

REMOVED = "The host has removed this phone from the table."

_RANK_BOUND = (moves.MakeRule, moves.Decree, moves.Repeal, moves.Order, moves.Audit)
_CORRECTIONS = (moves.CatchUp, moves.Places, moves.Abandon)


class Forbidden(Exception):
    pass


def authorise(table: Table, key: str, command: Command) -> None:
    access = table.access
    require_not_removed(table, key)
    match command:
        case commands.Sit() if access.locked and key != access.host:
            raise Forbidden("The host has locked this table.")
        case commands.Sit():
            pass
        case commands.Answer(admit=False) if access.key_of(command.device) == key:
            pass
        case commands.RemoveDevice() | commands.HandOn() | commands.Door() | commands.Sequel():
            require_host(table, key)
        case _ if not table.is_member(key):
            raise Forbidden("Take a seat first.")
        case commands.Undo() | commands.Redo() | commands.Edit() | commands.Insert():
            _require_corrector(table, key)
        case commands.Log():
            for move in command.moves:
                _authorise_move(table, key, move)
            if command.overrule:
                _require_corrector(table, key)


def require_not_removed(table: Table, key: str) -> None:
    if key in table.access.removed:
        raise Forbidden(REMOVED)


def require_host(table: Table, key: str) -> None:
    if key != table.access.host:
        raise Forbidden("Only the host can do that.")


def may_correct(table: Table, key: str) -> bool:
    return key == table.access.host or (table.is_member(key) and not table.access.guarded)


def speaks_for(table: Table, key: str, seat: Player) -> bool:
    """A rank's powers belong to its own phone, or to any if it has none."""
    return table.is_member(key) and table.access.key_at(seat) in (key, None)


def _authorise_move(table: Table, key: str, move: Move) -> None:
    if isinstance(move, _RANK_BOUND) and not speaks_for(table, key, move.player):
        raise Forbidden(f"Only {table.night.names[move.player]}'s own phone can do that.")
    if isinstance(move, _CORRECTIONS):
        _require_corrector(table, key)
    # Giving up on logging must never need the host.
    if isinstance(move, moves.Configure) and any(name != "logging" for name, _ in move.changes):
        require_host(table, key)


def _require_corrector(table: Table, key: str) -> None:
    if not may_correct(table, key):
        raise Forbidden("The host has kept corrections to themselves.")
