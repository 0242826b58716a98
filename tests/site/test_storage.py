"""What the browser keeps, and the backup for when it does not."""

import json
from pathlib import Path

from playwright.sync_api import expect

from tests.site.hosting import KEPT, SUB_PATH, application, begin, call, saved_by, until
from tests.web.pages import press, shows_turn

# All that Chromium held for a release that saved battles in format 2. Never make it again.
STORED = json.loads((Path(__file__).parent / "fixtures" / "storage-format-2.json").read_text())
FILL_STORAGE = """async ({ database, version, files, localStorage: remembered }) => {
    Object.assign(localStorage, remembered);
    const opening = indexedDB.open(database, version);
    opening.onupgradeneeded = () => {
        const store = opening.result.createObjectStore("FILE_DATA");
        store.createIndex("timestamp", "timestamp");
        for (const { path, mode, timestamp, contents } of files) {
            const bytes = contents && Uint8Array.from(atob(contents), (c) => c.charCodeAt(0));
            store.put({ mode, timestamp: new Date(timestamp), contents: bytes ?? undefined }, path);
        }
    };
    await new Promise((resolve) => (opening.onsuccess = resolve));
    opening.result.close();
}"""
REMINDER = "You have work that is in no backup"
SOME_MINUTES_ON = "() => { const now = Date.now; Date.now = () => now() + 11 * 60_000; }"


def titles(frame, listed):
    return sorted(each["title"] for each in call(frame, "GET", f"/api/{listed}"))


def test_what_an_earlier_release_stored_opens_whole(web_host, visitor):
    tab = visitor.tab(web_host.url + "licences.txt")
    tab.evaluate(FILL_STORAGE, STORED)
    frame = visitor.open(f"{web_host.url}#{STORED['bookmark']}")
    shows_turn(frame, 1)
    expect(frame.get_by_label("View", exact=True)).to_have_value("Blue")
    expect(frame.locator(".launch").first).to_contain_text("Drone")
    assert titles(frame, "battles") == ["First shot", "Frigate against cruiser"]
    assert titles(frame, "drafts") == ["Convoy ambush"]
    assert titles(frame, "archive") == ["Firing range", "Something near the planet"]
    (unsent,) = (key for key in STORED["localStorage"] if "/table/" in key)
    assert not tab.evaluate("(key) => key in localStorage", unsent)
    # A seat's link, as that release handed it out.
    shows_turn(visitor.open(web_host.url + STORED["bookmark"].removeprefix("/")), 1)


def test_work_that_no_backup_holds_brings_a_reminder_and_a_backup_brings_it_back(
    web_host, visitor, tmp_path
):
    frame = visitor.open(web_host.url)
    tab = frame.page
    until(frame, lambda: tab.evaluate(KEPT, "numpy.zip"))
    expect(tab.get_by_text(REMINDER)).to_be_hidden()
    begin(frame, "first-shot", "Play Blue")
    tab.wait_for_timeout(2000)
    assert tab.get_by_text(REMINDER).is_hidden(), "A newcomer was interrupted."
    tab.evaluate(SOME_MINUTES_ON)
    press(frame, "Run turn 1")
    expect(tab.get_by_text(REMINDER)).to_be_visible()
    backup = tmp_path / "backup.zip"
    saved_by(frame, tab.get_by_role("button", name="Download a backup")).save_as(backup)
    expect(tab.get_by_text(REMINDER)).to_be_hidden()
    visitor.restart()
    assert call(visitor.open(web_host.url), "GET", "/api/backup/status")["lacking"] == 0

    visitor.stop()
    for stored in ("IndexedDB", "Local Storage"):
        (visitor.profile / "Default" / stored).rename(tmp_path / stored)
    visitor.start()
    frame = visitor.open(web_host.url)
    assert titles(frame, "battles") == []
    frame.get_by_label("Restore a backup").set_input_files(backup)
    frame.get_by_role("link", name="Resume").click()
    shows_turn(frame, 1)


def test_each_visit_asks_for_lasting_storage_and_the_site_can_be_installed(web_host, visitor):
    count = "sessionStorage.asked = Number(sessionStorage.asked ?? 0) + 1"
    counting = f"StorageManager.prototype.persist = async () => void ({count})"
    visitor.context.add_init_script(f"if (window.StorageManager) {counting}")
    tab = visitor.open(web_host.url).page
    tab.reload()
    application(tab)
    assert tab.evaluate("sessionStorage.asked") == "2"
    session = visitor.context.new_cdp_session(tab)
    manifest = session.send("Page.getAppManifest")
    assert (manifest["url"], manifest["errors"]) == (web_host.url + "manifest.json", [])
    assert session.send("Page.getInstallabilityErrors")["installabilityErrors"] == []


def test_a_browser_with_no_storage_manager_plays_and_is_reminded(web_host, visitor):
    visitor.context.add_init_script("delete Navigator.prototype.storage")
    frame = visitor.open(web_host.url)
    frame.page.evaluate(SOME_MINUTES_ON)
    begin(frame, "first-shot", "Play Blue")
    press(frame.page, "Later")
    expect(frame.page.get_by_text(REMINDER)).to_be_hidden()


def test_a_browser_that_keeps_no_data_is_told_so_before_play(web_host, visitor):
    visitor.stop()
    blocked = {"profile": {"default_content_setting_values": {"cookies": 2}}}
    (visitor.profile / "Default" / "Preferences").write_text(json.dumps(blocked))
    visitor.start()
    tab = visitor.context.new_page()
    tab.goto(web_host.url)
    expect(tab.get_by_text("This browser will keep no data for this page.")).to_be_visible()
    expect(tab.locator("iframe")).to_be_hidden()


def test_a_change_that_the_browser_will_not_save_is_not_passed_off_as_saved(web_host, visitor):
    frame = visitor.open(web_host.url)
    until(frame, lambda: frame.page.evaluate(KEPT, "numpy.zip"))
    expect(frame.page.get_by_text("This browser is not saving your changes")).to_be_hidden()
    visitor.restart()
    tab = visitor.context.new_page()
    full = {"origin": web_host.url.removesuffix(f"/{SUB_PATH}"), "quotaSize": 1}
    visitor.context.new_cdp_session(tab).send("Storage.overrideQuotaForOrigin", full)
    tab.goto(web_host.url)
    begin(application(tab), "first-shot", "Play Blue")
    expect(tab.get_by_text("This browser is not saving your changes")).to_be_visible()
