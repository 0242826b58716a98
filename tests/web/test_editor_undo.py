"""The editor's Undo, across the draft's text."""

from playwright.sync_api import expect

from tests.web.drafts import set_field, start
from tests.web.pages import open_tab


def test_undo_takes_back_an_edit_of_the_text_and_then_what_came_before(screens):
    page = start(screens, "/editor", "yags")
    text = page.locator("#source textarea")

    def click(name):
        page.get_by_role("button", name=name, exact=True).click()

    def expect_title(title):
        expect(page.get_by_label("Title", exact=True)).to_have_value(title)

    open_tab(page, "Battle")
    set_field(page, "Title", "From the form")
    expect(page.get_by_role("heading", name="From the form")).to_be_visible()
    click("Text")
    expect(text).to_be_visible()
    click("Go on to the forms")
    click("Text")
    expect(text).to_be_visible()
    text.fill(text.input_value().replace("From the form", "From the text"))
    # Undo's key does nothing here. It is only dispatched, or the browser would undo the typing.
    page.dispatch_event("body", "keydown", {"key": "z", "ctrlKey": True})
    click("Go on to the forms")
    expect_title("From the text")

    click("Undo")
    expect_title("From the form")
    click("Undo")
    expect_title("Frigate against cruiser")
    expect(page.get_by_role("button", name="Undo", exact=True)).to_be_disabled()
