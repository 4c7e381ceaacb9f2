import pytest
from playwright.sync_api import expect

from tests.support.played import played_record

SIZES = [(1280, 720), (1920, 1080), (3840, 2160), (1024, 768)]

# Anything that pokes out of the screen, or out of a box that would clip it.
CUT_OFF = """() => [...document.querySelectorAll('#tv *:not(.card *, .qr *, polyline)')].filter((part) => {
    const inner = part.getBoundingClientRect();
    const frame = part.parentElement.closest('.chart, [data-fit]') ?? document.documentElement;
    const outer = frame.getBoundingClientRect();
    const overhangs = [outer.left - inner.left, inner.right - outer.right];
    overhangs.push(outer.top - inner.top, inner.bottom - outer.bottom);
    return inner.width && Math.max(...overhangs) > 2;
}).map((part) => part.outerHTML.slice(0, 90))"""

WATCH_MOMENTS = """window.moments = [];
    new MutationObserver((changes) => changes.forEach(({ addedNodes }) => addedNodes.forEach((node) => {
        if (node.dataset?.kind) moments.push([node.dataset.kind, node.textContent.trim()]);
    }))).observe(document, { childList: true, subtree: true });"""


def assert_fits(tv):
    for width, height in SIZES:
        tv.page.set_viewport_size({"width": width, "height": height})
        tv.page.evaluate("dispatchEvent(new Event('resize'))")
        assert tv.page.evaluate(CUT_OFF) == []


@pytest.mark.parametrize("players", [2, 16])
def test_nothing_overflows(party, players):
    names = [f"WWWWWWWWWWWWWWWWWW{number:02}" for number in range(players)]
    header = f"rules: classic\nplayers: {', '.join(names)}\ndecks: 2\ntribute: 2\ncards-left: on\nrun-discard: on"
    party.resume(header).drop_out()
    tv = party.tv()
    assert_fits(tv)

    tv.drop_out()
    record = played_record(header, games=15, more_moves=1).replace('rule "', 'rule "' + "A long rule indeed, " * 4)
    party.resume(record).drop_out()
    tv = party.tv()
    expect(tv["#laws p"]).to_have_count(15)
    assert_fits(tv)

    party.log("game")
    assert_fits(tv)
    for rank in "56789":
        party.log(f"{party.summary()['turn']}: {f'{rank} ' * 8} allowed-by: Ana")
    assert_fits(tv)


def test_each_moment_plays_once_and_not_on_reconnect_or_redo(party):
    [ana] = party.seated("Ana", header="rules: bus\nopening: any\nequal: skip")
    tv = party.tv(reduced_motion="no-preference")
    tv.page.evaluate(WATCH_MOMENTS)
    party.log("Ana: 5", "Ben: 6", "Cy: 7", "Dee: 7", "Dee: clear", "Dee: Kh", "Ana: discard", "Ana: Qs")
    party.log("Ana: out", "Ben: out", "Cy: out")
    ana.undo().tap("Redo")
    tv.page.evaluate("dispatchEvent(new Event('online'))")
    party.log("game")
    kinds, texts = zip(*tv.page.evaluate("moments"), strict=True)
    assert kinds == ("run", "skip", "clear", "kill", "crown")
    assert texts[-1] == "Ana is President"
    expect(tv["#moment"]).to_be_empty()


def test_sound_waits_for_a_key_and_motion_can_be_reduced(party):
    party.seated("Ana", lines=["Ana: 3"])
    tv = party.tv()
    tv.page.evaluate("const real = chime; window.tunes = 0; chime = (notes) => { tunes += 1; real(notes); }; 0")
    party.log("Ben: 3")
    assert tv.page.evaluate("[tunes, document.getAnimations().length]") == [0, 0]
    tv.page.keyboard.press("Enter")
    party.log("Dee: 2")
    assert tv.page.evaluate("tunes") == 2


def test_a_tv_is_pointed_at_a_table_by_its_code(party):
    party.start()
    page = party.page("/tv", {"width": 1280, "height": 720})
    for typed, shown in (("AAAA", "There is no table with that code."), (party.code.lower(), "Take your seats")):
        page.get_by_label("Enter the table's code").fill(typed)
        page.keyboard.press("Enter")
        expect(page.locator("body")).to_contain_text(shown)
    assert page.locator(".qr").bounding_box()["width"] > 300
