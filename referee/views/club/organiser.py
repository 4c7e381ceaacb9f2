"""The organiser's page."""

from typing import Any

from referee.club.members import Status
from referee.club.rules import read_rules
from referee.club.seasons import season_table
from referee.club.state import Club
from referee.rules.catalog import game_name
from referee.rules.catalog.presets import PRESETS
from referee.wording.club_corner import some_names


def organiser_page(club: Club) -> dict[str, Any]:
    members, settings = club.people(), read_rules(club.rules)
    leaders = [row.member.name for row in season_table(club.history, club.season, members) if row.place == 1]
    return {
        "members": sorted(members, key=lambda member: member.name.casefold()),
        "guests": club.people(Status.GUEST),
        "removed": club.people(Status.REMOVED),
        "season": len(club.seasons) + 1,
        "leaders": some_names(leaders),
        "game": game_name(settings),
        "presets": PRESETS,
        "has_recovery": bool(club.keys.recovery),
        "others": len(club.keys.organisers) - 1,
        "offered": bool(club.keys.offer),
    }
