"""The page that makes a link to carry a night elsewhere."""

from playwright.sync_api import expect


def test_a_link_to_another_address_is_not_said_to_have_been_copied(party):
    page = party.page(f"/{party.server.table().code}/hand-over")
    address, copy = page.get_by_label("The pocket's address"), page.locator("#copy")
    address.fill("example.org/pockte")
    copy.click()
    expect(copy).to_have_text("Copied!")
    address.fill("example.org/pocket")
    expect(copy).to_have_text("Copy the link")
