"""The status and the sentence that answer each of a club's refusals."""

from referee.club import refusals
from referee.service.problems import EXPECTED, Problem, problem
from referee.views.summary import refused
from referee.wording.club.refusals import explain

TURNED_DOWN = (refusals.ClubRefusal, *EXPECTED)

# The first that fits.
_STATUSES: dict[type[Exception], tuple[int, str]] = {
    refusals.BadExport: (400, "unreadable"),
    refusals.NotABackup: (400, "unreadable"),
    refusals.NoNightGiven: (400, "unreadable"),
    refusals.NotOrganiser: (403, "not-allowed"),
    refusals.WrongKey: (403, "not-allowed"),
    refusals.NotItsTable: (403, "not-allowed"),
    refusals.NoSuchClub: (404, "no-such-club"),
    refusals.NoSuchNight: (404, "not-found"),
    refusals.NoSuchMember: (404, "not-found"),
    refusals.ClubFull: (409, "limit"),
    refusals.NewerClub: (409, "newer-format"),
    refusals.DamagedClub: (500, "damaged"),
    refusals.ClubRefusal: (409, "refused"),
}


def club_problem(error: Exception) -> Problem:
    if not isinstance(error, refusals.ClubRefusal):
        return problem(error)
    status, code = next(answer for kind, answer in _STATUSES.items() if isinstance(error, kind))
    return Problem(status, refused(code, explain(error)))
