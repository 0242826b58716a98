"""Do on a page what a guide tells its reader to do."""

from playwright.sync_api import Locator, Page, expect


def press(page: Page, name: str) -> None:
    """Press the first button whose name holds these words."""
    page.get_by_role("button", name=name).first.click()


def open_tab(page: Page, name: str) -> None:
    page.get_by_role("tab", name=name).click()


def pick_battle(page: Page, name: str) -> None:
    page.get_by_role("link", name="birdsaway: home").click()
    page.locator(f'[data-scenario="{name}"]').click()


def run_turn(page: Page, turn: int) -> None:
    press(page, f"Run turn {turn}")
    expect(page.locator("svg.map")).to_have_attribute("data-turn", str(turn))


def click_ship(page: Page, name: str) -> None:
    """Click the middle of a ship's counter."""
    drawn = page.locator("svg.map:not(.moving)")
    counter = page.locator(".piece.ship").filter(has_text=name)
    x, y = counter.evaluate("({dataset}) => [+dataset.x, +dataset.y]")
    left, top, scale = drawn.evaluate("({dataset: it}) => [+it.left, +it.top, +it.scale]")
    box = drawn.bounding_box()
    assert box
    page.mouse.click(box["x"] + (x - left) * scale, box["y"] + (y - top) * scale)


def launch(page: Page, missile: str, target: str) -> None:
    page.locator(".magazine").get_by_role("button", name=missile).click()
    click_ship(page, target)
    expect(page.locator(".launch .forecast").first).to_contain_text("Attacks in turn")


def type_into(part: Page | Locator, boxes: dict[str, object]) -> None:
    """Fill in each box, which is named by its label."""
    for label, value in boxes.items():
        box = part.get_by_label(label, exact=True).first
        if box.evaluate("it => it.tagName") == "SELECT":
            box.select_option(label=str(value))
        else:
            box.fill(str(value))
            box.blur()


def field(page: Page, key: str) -> Locator:
    """Find the part of the editor's form that holds a key."""
    return page.locator(f"""[data-path$='"{key}"]']""").first


def unfold(part: Page | Locator, summary: str = "More") -> None:
    """Open the last fold of this name, which is the outermost."""
    fold = part.locator("summary").get_by_text(summary, exact=True).last
    if not fold.evaluate("it => it.closest('details').open"):
        fold.click()


def rename(page: Page, old: str, new: str) -> None:
    press(page, f"Rename {old}")
    box = page.get_by_role("dialog").get_by_label("Name", exact=True)
    box.fill(new)
    box.press("Enter")
    expect(page.get_by_role("button", name=f"Rename {new}")).to_be_visible()
