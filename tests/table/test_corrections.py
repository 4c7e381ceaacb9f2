import pytest

from referee.rules.refusal import Refusal
from referee.table.commands import Edit, Redo, Undo
from referee.table.ways_on import house_rule_for
from tests.support.tables import Sitting


def without_version(table):
    return table.state | {"version": 0}


def test_undo_goes_back_through_the_deal_into_the_game_before_and_redo_returns():
    table, states = Sitting(), []
    for line in ("Ana: 5", "Ben: 5", "Ana: out", "Ben: out", "Cy: out", 'Ana: rule "One"', "game", "Ana: 9"):
        states.append(without_version(table))
        table.play(line)
    end = without_version(table)
    for state in reversed(states):
        version = table.version
        assert without_version(table.undo()) == state
        assert table.version == version + 1
    while table.table.undone:
        table.do("Ben", Redo(table.table.undone[-1].id))
    assert without_version(table) == end


def test_two_undos_of_one_play_remove_one_play():
    table = Sitting("Ana: 5", "Ben: 6")
    undo = Undo(table.id_of("Ben: 6"))
    table.do("Ana", undo)
    with pytest.raises(Refusal, match="no longer the last"):
        table.do("Ben", undo)
    assert table.lines == ["Ana: 5"]


def test_undo_steps_over_a_latecomer_even_back_into_the_lobby():
    table = Sitting("Ana: 5", "Eve: joins").undo().undo()
    assert (table.state["game"], table.state["players"][-1]) == (0, "Eve")


def test_a_new_move_ends_redo():
    table = Sitting("Ana: 5", "Ben: 6")
    redo = Redo(table.id_of("Ben: 6"))
    with pytest.raises(Refusal, match="no longer be redone"):
        table.undo().play("Ben: 7").do("Ana", redo)


def test_skips_and_drinks_follow_an_edit():
    table = Sitting("Ana: 5", "Ben: 5", "Dee: 9")
    table.do("Cy", Edit(table.id_of("Ben: 5"), table.move("Ben: 6")))
    assert table.lines == ["Ana: 5", "Ben: 6 edited-by: Cy", "Dee: 9"]
    assert table.state["drinks"] == {"Cy": 1}  # for passing now, not for the skip


def test_debts_follow_an_edit():
    table = Sitting("Ana: 5", "Ben: 6", "Cy: 8", header="rules: bus\nopening: any")
    assert table.do("Cy", Edit(table.id_of("Cy: 8"), table.move("Cy: 7"))).state["owed"] == {
        "Ana": 1,
        "Ben": 1,
        "Cy": 1,
    }
    assert table.do("Cy", Edit(table.id_of("Ben: 6"), None)).state["owed"] == {}


def test_later_plays_stay_and_are_flagged_for_as_long_as_they_are_illegal():
    table = Sitting("Ana: 5", "Ben: 6", "Cy: 7")
    step = table.id_of("Ben: 6")
    assert table.do("Dee", Edit(step, table.move("Ben: K"))).lines[-1] == "Cy: 7 kept-by: Dee"
    assert table.state["pile"]["by"] == "Cy"
    assert table.do("Dee", Edit(step, table.move("Ben: 6"))).lines[-1] == "Cy: 7"


def test_an_edit_is_judged_where_it_lies():
    table = Sitting("Ana: 5", "Ben: 6", "Cy: 7")
    with pytest.raises(Refusal, match="can't go on Ana's 5"):
        table.do("Dee", Edit(table.id_of("Ben: 6"), table.move("Ben: 4")))


@pytest.mark.parametrize(
    ("preset", "play", "change"),
    [
        ("bus", "Ben: 9", ("equal", "allow")),
        ("classic", "Ben: 5 5", ("bigger-sets", "on")),
        ("classic", "Ben: 5", None),
    ],
)
def test_an_overruled_play_finds_the_setting_that_allows_it(preset, play, change):
    table = Sitting("Ana: 9", header=f"rules: {preset}\nopening: any").play(play, overrule=True)
    assert house_rule_for(table.table.timeline.steps[-1]) == change
