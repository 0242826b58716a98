"""A seat's token is in no address that a browser shows or prints."""

from playwright.sync_api import expect

from tests.play.battles import scenario
from tests.web.pages import lay, press
from tests.web.seats import sit


def test_a_link_leaves_the_address_bar_and_its_page_still_reloads_and_prints(site, screens):
    link, battle = lay(site, "ambush")
    token = battle.tokens()["referee"]
    page = screens.open(link["referee"])
    page.get_by_label("View").select_option("Traders")
    expect(page).to_have_url(
        f"{site.url}{link['referee'].rpartition('/')[0]}?seat=referee&as=Traders"
    )
    again = screens.tab(page.context, page.url)
    expect(again.get_by_label("View")).to_have_value("Traders")

    press(page, "Menu")
    for way, paper in ((None, "Letter"), ("After action", "Print on Letter")):
        if way:
            press(page, way)
        with page.context.expect_page() as opened:
            page.get_by_role("link", name=paper, exact=True).click()
        sheet = opened.value
        expect(sheet.locator("body")).to_contain_text("Traders")
        sheet.reload()
        assert token not in sheet.url + sheet.content()
        assert "size: letter" in sheet.content().lower() and "Lamprey" not in sheet.content()

    stranger = screens.open(page.url)
    expect(stranger.get_by_text("only in the browser where its link was opened")).to_be_visible()
    assert stranger.goto(sheet.url).status == 403


def test_a_players_printed_address_opens_no_other_seats_sheets(host, visitor, game):
    seats = sit(host, visitor, scenario(game))
    printed = visitor.get(f"{seats[game.us].link}/print")
    assert printed.is_success and seats[game.us].link.rpartition("/")[2] not in str(printed.url)
    for viewer in ("referee", game.them):
        assert visitor.get(printed.url.copy_set_param("as", viewer)).status_code == 403
