"""Why a move is turned down."""

from enum import StrEnum


class Code(StrEnum):
    STALE = "stale"
    NOT_PLAYING = "not-playing"
    MUST_LEAD = "must-lead"
    OUT_OF_TURN = "out-of-turn"
    DISCARD_OWED = "discard-owed"
    TRIBUTE_OWED = "tribute-owed"
    NOTHING_OWED = "nothing-owed"
    NOT_A_SET = "not-a-set"
    WRONG_OPENING = "wrong-opening"
    TOO_LOW = "too-low"
    WRONG_COUNT = "wrong-count"
    NO_AUTHORITY = "no-authority"
    BAD_SETTING = "bad-setting"
    BAD_SEATING = "bad-seating"
    LIMIT = "limit"


class Refusal(Exception):
    """An objection in a player's words. The table may overrule it, unless it is firm."""

    def __init__(self, code: Code, message: str, rule: str | None = None, *, firm: bool = False) -> None:
        super().__init__(message)
        self.code = code
        self.message = message
        self.rule = rule
        self.firm = firm
