import pytest

from referee.rules.refusal import Refusal
from referee.table.commands import Answer, Door, Sit
from referee.table.permissions import Forbidden
from referee.table.seating import MAX_WAITING
from tests.support.tables import Sitting


def number(table, device):
    return table.table.access.devices[device].number


def test_once_play_has_begun_a_seat_takes_one_approval():
    table = Sitting().do("new", Sit("Eve"))
    with pytest.raises(Forbidden):
        table.do("new", Answer(number(table, "new"), admit=True))
    table.do("Cy", Answer(number(table, "new"), admit=True))
    assert table.lines == ["Eve: joins logged-by: Cy"]
    assert table.table.name_of("new") == "Eve"


def test_a_reclaimed_seat_leaves_the_old_phone_and_takes_the_host_role_along():
    table = Sitting().do("new", Sit("ana"))
    table.do("Cy", Answer(number(table, "new"), admit=True))
    assert (table.table.access.host, table.table.is_member("Ana")) == ("new", False)


def test_a_host_who_leaves_hands_on_the_role_but_cannot_be_robbed_of_it():
    assert Sitting("Ana: leaves").table.access.host == "Ben"
    assert Sitting().play("Ana: leaves", by="Cy").table.access.host == "Ana"


def test_a_phone_that_has_left_logs_nothing():
    with pytest.raises(Forbidden):
        Sitting("Cy: leaves").play("Ana: 5", by="Cy")


def test_only_so_many_may_wait_at_the_door():
    table = Sitting()
    for guest in range(MAX_WAITING):
        table.do(f"guest {guest}", Sit("Eve"))
    with pytest.raises(Refusal, match="already waiting"):
        table.do("one more", Sit("Eve"))


def test_a_host_who_keeps_corrections_cannot_be_unseated():
    table = Sitting().do("Ana", Door(locked=False, guarded=True)).do("new", Sit("Ana"))
    with pytest.raises(Forbidden):
        table.do("Cy", Answer(number(table, "new"), admit=True))


def test_a_name_that_has_left_the_lobby_is_still_its_phones():
    table = Sitting().undo().play("Ana: leaves", by="Cy").do("new", Sit("Ana"))
    assert (table.table.access.host, table.table.is_member("new")) == ("Ana", False)
