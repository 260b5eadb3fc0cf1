import json
import shutil
from dataclasses import replace

import pytest
from playwright.sync_api import expect

from judge.site import runtime
from judge.site.offline import write_offline_list
from judge.site.shipped import file_rulings
from tests.site.conftest import build_invented
from tests.site.desk import Desk
from tests.site.invented import DEPENDS, MARKED_UP
from tests.site.small import IMPORTED_NAME, OPEN_CHOICE, url_of

NEW = replace(DEPENDS, question="Does a wombat get in?")
NEW_URL, GONE_URL = (filed.url for filed in file_rulings("gates", [NEW, MARKED_UP]))


def reaches(page, state):
    expect(page.locator("[data-offline]")).to_have_attribute("data-offline", state)


def saved(page):
    page.get_by_role("button", name="Save for offline").click()
    reaches(page, "saved")
    return page


def stored(page):
    return page.evaluate(
        """async () => (await Promise.all((await caches.keys()).map(async (name) =>
          (await (await caches.open(name)).keys()).map((request) => request.url)))).flat()"""
    )


@pytest.fixture(scope="module")
def rebuilt_site(tmp_path_factory):
    """One ruling has gone, and another has come."""
    return build_invented(tmp_path_factory.mktemp("rebuilt"), DEPENDS, NEW)


def test_the_rules_the_search_and_the_judge_work_with_the_server_stopped(visit, small_site):
    page = saved(visit(small_site))
    page.host.stop()
    root = page.host.url

    page.goto(f"{root}rules/argent-saga/11")
    expect(page.locator("[id='11.6']")).to_contain_text("Guardian")
    reaches(page, "saved")
    page.goto(f"{root}index.html?q=soulburst&game=argent-saga")
    expect(page.locator(".hit").first).to_contain_text("11.14")

    page.goto(root + url_of(OPEN_CHOICE))
    page.get_by_role("link", name="Edit this scenario").click()
    desk = Desk(page).reaches("ruled")
    assert desk.verdicts() == ["depends"]
    script = f"game: riftbound\ngiven:\nAlice base: {IMPORTED_NAME}\nthen:\n{IMPORTED_NAME} has Tank"
    assert desk.rule(script) == ["confirmed"]

    page.goto(f"{root}rules/no/such/page/")
    expect(page.locator("body")).to_have_attribute("data-root", root)


def test_a_rebuild_is_taken_up_whole_or_not_at_all(visit, invented_site, rebuilt_site):
    page = saved(visit(invented_site))
    host, index = page.host, "rules/gates/rulings/"
    host.requests.clear()
    page.reload()
    expect(page.locator("[data-offline]")).to_contain_text("Up to date")
    assert "offline.json" not in host.requests

    host.site, host.allows = rebuilt_site, lambda address: address != NEW_URL
    host.requests.clear()
    page.goto(host.url + index)
    expect(page.locator("[data-offline]")).to_contain_text("A newer version could not be fetched")

    host.allows = lambda address: True
    page.reload()
    reaches(page, "updated")
    expect(page.locator("article")).not_to_contain_text("wombat")
    assert not [address for address in host.requests if "pyodide" in address or "engine.zip" in address]

    host.stop()
    page.get_by_role("button", name="Reload").click()
    page.locator("article").get_by_role("link", name="wombat").click()
    expect(page.locator(".answer")).to_contain_text(NEW.answer)
    listed = json.loads((rebuilt_site / "offline.json").read_text())["files"]
    assert len(stored(page)) == len(listed) + 1
    page.goto(host.url + GONE_URL)
    expect(page.locator("h1")).to_have_text("There is no such page")


def test_a_save_that_fails_says_so_and_carries_on_later(visit, invented_site):
    page = visit(invented_site)
    page.host.allows = lambda address: address != "404.html"
    page.get_by_role("button", name="Save for offline").click()
    reaches(page, "failed")
    expect(page.locator("[data-offline]")).to_contain_text("Not saved. The server did not give 404.html.")
    page.host.allows = lambda address: True
    page.host.requests.clear()
    saved(page)
    assert "404.html" in page.host.requests
    assert "assets/judge/engine.zip" not in page.host.requests

    page.get_by_role("button", name="Remove the copy").click()
    reaches(page, "unsaved")
    assert stored(page) == []


def test_a_file_that_is_not_the_listed_one_is_not_kept(visit, invented_site, tmp_path):
    site = shutil.copytree(invented_site, tmp_path / "site")
    (site / "assets/judge/engine.zip").write_text("half of another build")
    page = visit(site)
    page.get_by_role("button", name="Save for offline").click()
    reaches(page, "failed")
    assert not [url for url in stored(page) if "engine.zip" in url]


def test_a_runtime_from_a_cdn_is_saved_too(visit, small_site, tmp_path):
    home = f"pyodide-{runtime.PYODIDE.version}"
    site = shutil.copytree(small_site, tmp_path / "site")
    cdn = visit.host((site / "assets/judge" / home).rename(tmp_path / "cdn"))
    settings = site / "assets/judge/runtime.json"
    settings.write_text(settings.read_text().replace(f"{home}/", cdn.url))
    write_offline_list(site)
    page = saved(visit(site))
    page.host.stop()
    cdn.stop()
    page.goto(f"{page.host.url}judge/")
    assert Desk(page).reaches("ruled").verdicts() == ["confirmed"]


def test_the_site_is_installable_under_its_path(visit, invented_site):
    page = visit(invented_site, "rules/gates/1/")
    session = page.context.new_cdp_session(page)
    read = session.send("Page.getAppManifest")
    assert read["errors"] == []
    assert read["manifest"]["startUrl"] == read["manifest"]["scope"] == page.host.url
    objections = session.send("Page.getInstallabilityErrors")["installabilityErrors"]
    assert {each["errorId"] for each in objections} <= {"in-incognito"}


def test_the_404_page_finds_the_site_under_its_path(visit, invented_site):
    page = visit(invented_site, "rules/gates/99/deep")
    expect(page.locator("body")).to_have_attribute("data-root", page.host.url)
    assert (
        page.get_by_role("link", name="Rule on a scenario").evaluate("a => a.href")
        == f"{page.host.url}judge/"
    )
    page.get_by_role("searchbox").fill("sentinel")
    page.keyboard.press("Enter")
    expect(page.locator(".hit").first).to_contain_text("Sentinel")
