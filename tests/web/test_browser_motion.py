"""A new turn on a screen that has not asked for reduced motion."""

from playwright.sync_api import expect

from tests.web.pages import lay, shows_turn

# Each slide stands still until the test ends it.
HOLD_SLIDES = """() => {
    const animate = Element.prototype.animate;
    window.slides = [];
    Element.prototype.animate = function (...how) {
        const made = animate.apply(this, how);
        if (this.closest(".ship")) {
            made.pause();
            slides.push(made);
        }
        return made;
    };
}"""


def test_arrows_wait_for_the_ships_to_slide_and_news_does_not(site, screens):
    link, battle = lay(site, "duel")
    page = screens.open(link["spectator"])
    page.emulate_media(reduced_motion="no-preference")
    shows_turn(page, 0)
    page.evaluate(HOLD_SLIDES)
    arrows = page.locator("svg.map g.vectors")
    for turn in (1, 2):
        battle.run_turn()
        site.host.notifier.notify()
        shows_turn(page, turn)
        expect(arrows).to_be_hidden()
    page.evaluate("slides.forEach((slide) => slide.finish())")
    expect(arrows).to_be_visible()
