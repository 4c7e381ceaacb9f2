"""Which place earns which title. What the titles are called is in `wording.titles`."""

from enum import StrEnum

from referee.rules.settings import Settings


class Role(StrEnum):
    FIRST = "first"
    SECOND = "second"
    THIRD = "third"
    FOURTH = "fourth"
    MIDDLE = "middle"
    SECOND_LAST = "second-last"
    LAST = "last"

    @property
    def setting(self) -> str:
        """The name of the setting that holds a table's own title for it."""
        return f"title-{self}"


ROLE_OF_SETTING = {role.setting: role for role in Role}


def roles(players: int, settings: Settings) -> list[Role]:
    """Those of a game with this many players, first place first."""
    has_second_last = settings.titles != "short" and players >= 4
    bottom = [Role.SECOND_LAST, Role.LAST] if has_second_last else [Role.LAST]
    if settings.titles == "cabinet":
        top = [Role.FIRST, Role.SECOND, Role.THIRD, Role.FOURTH]
    else:
        top = [Role.FIRST, Role.SECOND] if settings.titles == "short" or has_second_last else [Role.FIRST]
    return (top + [Role.MIDDLE] * players)[: players - len(bottom)] + bottom
