"""A new name must be one that people can see, and can tell from the others.

This is no rule of the engine's, since nights were stored with such names, and must go on opening.
"""

import re
from dataclasses import dataclass

from referee.rules.moves import Join, Rename
from referee.rules.night.state import Night, find_player, folded_name
from referee.rules.refusal import Code, Refusal
from referee.rules.refusals import NameTaken

# Unicode's Default_Ignorable_Code_Point, and the annotation marks, which are also drawn as nothing.
_INVISIBLE = re.compile(
    r"[\u00ad\u034f\u061c\u115f\u1160\u17b4\u17b5\u180b-\u180f\u200b-\u200f\u202a-\u202e\u2060-\u206f\u3164"
    r"\ufe00-\ufe0f\ufeff\uffa0\ufff0-\ufffb\U0001bca0-\U0001bca3\U0001d173-\U0001d17a\U000e0000-\U000e0fff]"
)
# Letters and symbols that are drawn as a gap, or as nothing, depending on the font.
_BLANK = re.compile(r"[\u115f\u1160\u2800\u3164\uffa0\ufffc\U00013441\U00013442\U00016fe4\U0001d159]")


@dataclass
class BlankName(Refusal):
    code, firm = Code.BAD_SEATING, True


def check_new_name(night: Night, move: Join | Rename) -> None:
    if find_player(night.names, move.name) is not None:
        return  # it isn't new, and the engine says whose it is
    appearances = _appearances(move.name)
    if "" in appearances:
        raise BlankName
    own = move.player if isinstance(move, Rename) else None
    for player, name in enumerate(night.names):
        if player != own and appearances & _appearances(name):
            raise NameTaken(name)


def _appearances(name: str) -> set[str]:
    """The ways in which a name may appear on a screen."""
    drawn = (_INVISIBLE.sub("", _BLANK.sub(gap, name)) for gap in ("", " "))
    return {folded_name(" ".join(text.split())) for text in drawn}
