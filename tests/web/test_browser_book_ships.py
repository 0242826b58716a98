"""A player flies a TNE ship from the book."""

from playwright.sync_api import expect

from birdsaway.play.battle import Battle
from tests.tne.table import EYES, scenario, trader
from tests.tne.test_guidance import GUIDED, raider
from tests.web.pages import fits, launch, orders, press, shows_turn
from tests.web.seats import links


def test_a_player_launches_repairs_goes_passive_and_drops_a_missile(site, screens):
    keys = {"sensor": [EYES, {**EYES, "active": True}], "engineer": 9, "broken": ["drive"]}
    ships = [raider(**keys), trader(at="1030")]
    plan = scenario(ships, designs=GUIDED, system_damage=True, captains={"Blue": "computer"})
    link, battle = links(site.host, plan), Battle(site.folder / "test.battle")
    page = screens.open(link["Red"], viewport={"width": 1300, "height": 1300})
    launch(page, "Hunter", "Lance", "Prey")
    page.get_by_label("Repair").select_option(label="drive")
    page.get_by_label("Sensors").select_option(label="passive")
    press(page, "Send orders for turn 1")
    expect(page.get_by_text("Orders are in.")).to_be_visible()
    lance = [{"missile": "Lance", "target": "Prey"}]
    given = {"turn": 1, "ship": "Hunter", "launch": lance, "repair": "drive", "sensors": "passive"}
    assert orders(battle, "Red") == [given]

    battle.run_turn()
    shows_turn(page, 1)
    page.get_by_role("tab", name="Orders").click()
    page.get_by_label("Add: Guide a controlled missile").click()
    page.get_by_label("Or: drop it").check()
    fits(page)
    press(page, "Send orders for turn 2")
    expect(page.get_by_text("Orders are in.")).to_be_visible()
    assert orders(battle, "Red")[0]["guide"] == [{"missile": "Lance 1", "drop": True}]
