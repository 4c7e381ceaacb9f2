"""A play that nobody logged."""


def test_a_play_that_nobody_logged_is_put_in_where_it_was_laid(party):
    [ana] = party.seated("Ana", lines=["Ana: 3", "Cy: 9"])
    ana.press(ana[".recent button"].last).tap("A play is missing before this").pick("7")
    ana.select("Played by", "Ben")
    ana.tap("Put it in")
    assert party.record().replace(" logged-by: Ana", "").endswith("Ana: 3\nBen: 7\nCy: 9\n")
    assert party.summary()["drinks"] == {}
