"""What every phone at a table is sent. Each part has a template of its name in templates/phone/."""

from typing import Any

from referee.rules.game.state import Game
from referee.rules.night.state import Night
from referee.rules.pile.play import may_play
from referee.rules.pile.turns import clear_pile
from referee.table.table import Table
from referee.views import board, own_rules
from referee.views.club_corner import corner
from referee.views.deeds import undo_button
from referee.views.door import door
from referee.views.finale import finale
from referee.views.goal import progress
from referee.views.keypad import keypad, keypad_facts
from referee.views.looks import looks
from referee.views.notices import notices
from referee.views.powers import powers
from referee.views.short_names import short_names
from referee.views.stage import Seat, prize, seats, stage
from referee.views.tips import tips
from referee.views.trail import recent_plays
from referee.views.twists import twists
from referee.wording.board import holds_title
from referee.wording.goal import NIGHT_IS_OVER
from referee.wording.titles import titles_held

Parts = dict[str, dict[str, Any]]


def parts(table: Table) -> Parts:
    night = table.night
    ending = finale(table)
    shown = {"template": "stage-ending", **ending} if ending else stage(night)
    club = {"club": corner(table)}
    pad = {"pad": keypad(night.in_force)}
    return {
        "status": _status(night),
        "players": {"players": _players(night)},
        "undo": {"undo": undo_button(table), "redo": table.redoable and table.redoable.number},
        "pile": {"recent": recent_plays(table)},
        "notices": {"notices": notices(table)},
        "pad": pad,
        "mix": pad,
        "stage": shown and shown | club,
        "door": door(table) | club,
    }


def facts(table: Table) -> dict[str, Any]:
    """What the phone's script looks up."""
    night, access, game = table.night, table.access, table.night.live
    pile = game.pile if game else None
    return {
        "phase": board.phase(night),
        "game": night.game_number,
        "turn": game and game.turn,
        "may": may_play(game) if game else (),
        "owner": pile and pile.owner,
        "may_lead": bool(game and _owner_may_lead(game)),
        "last_to_play": game and _last_to_play(game),
        **keypad_facts(night),
        "ranks_only": night.settings.logging == "ranks",
        "names": night.names,
        "looks": looks(night),
        "titles": titles_held(night),
        "seats": night.seats,
        "devices": {device.number: device.asks or device.seat for device in access.devices.values()},
        "powers": powers(table),
        "tone": night.settings.tone,
        "header": own_rules.empty_table(night.settings),
        "own_rules": own_rules.kept(night.settings),
        "progress": progress(night),
        "tips": tips(table),
        "sequel": table.sequel,
        "club": bool(table.club),
    }


def _last_to_play(game: Game) -> int | None:
    if game.lost_track and game.pile:  # a catch-up sets a top play that was never logged as laid
        return game.pile.plays[-1].by
    return game.laid[-1].by if game.laid else None


def _owner_may_lead(game: Game) -> bool:
    """Where passes are only said aloud, the owner's next play tells the referee that everyone passed."""
    return game.settings.turns == "relaxed" and game.pile is not None and game.pile.owner in may_play(clear_pile(game))


def _status(night: Night) -> dict[str, Any]:
    game = night.live
    text = board.task(game) if game else board.heading(night)[0]
    if night.ended:
        text = NIGHT_IS_OVER
    elif not game and night.game and night.president is not None:
        text = holds_title(night.names[night.president], titles_held(night)[night.president])
    return {
        "turn": seats(night, (game.turn,))[0] if game and game.turn is not None else None,
        "text": text,
        "prize": prize(night, game) if game and game.ranks_only else None,
        "twists": twists(night),
    }


def _players(night: Night) -> tuple[Seat, ...]:
    order, notes, look = game.order if (game := night.live) else (), board.states(night), looks(night)
    names = short_names(tuple(night.names[player] for player in order))
    return tuple(Seat(p, name, look[p], notes.get(p, "")) for p, name in zip(order, names, strict=True))
