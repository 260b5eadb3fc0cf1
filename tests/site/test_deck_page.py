"""Starting Python takes seconds, so the tests share one page. Each begins by writing its own list."""

import pytest
from playwright.sync_api import expect

from tests.site.small import IMPORTED_NAME
from tests.site.visiting import Visitor

MARKUP = "<img src=x onerror=alert(1)>"
SHARDS = "Shards\n10 Argent Shard\n"
UNKNOWN = "".join(f"1 Stranger {first}{second}\n" for first in "ABCDEFG" for second in "abcdefg")


def reaches(page, state):
    expect(page.locator(".deck")).to_have_attribute("data-state", state)
    return page


def submit(page, game, text):
    page.get_by_label("Game", exact=True).select_option(game)
    page.get_by_label("Decklist").fill(text)
    reaches(page, "idle").get_by_role("button", name="Check deck").click()
    return page


@pytest.fixture(scope="module")
def page(browser, small_site):
    with Visitor(browser) as visit:
        yield reaches(visit(small_site, "deck/"), "idle")


def test_a_fault_has_its_rule_and_leads_to_its_line(page):
    reaches(submit(page, "riftbound", f"Runes\n1 {IMPORTED_NAME}\n\nMain\n4 {MARKUP}"), "illegal")
    faults = page.locator(".findings").first
    expect(faults).to_contain_text(f"{IMPORTED_NAME} is no rune")
    expect(faults).to_contain_text(f"4 copies of {MARKUP}")
    expect(faults.locator("a.number", has_text="103.2.b")).to_have_attribute(
        "href", "../rules/riftbound/100/#103.2.b"
    )
    faults.get_by_role("button", name="Line 2").click()
    selected = "area => area.value.slice(area.selectionStart, area.selectionEnd)"
    assert page.get_by_label("Decklist").evaluate(selected) == f"1 {IMPORTED_NAME}"
    assert page.evaluate("document.documentElement.scrollWidth <= innerWidth")


def test_unknown_cards_leave_a_deck_undecided_and_an_edit_takes_the_verdict_away(page):
    reaches(submit(page, "argent-saga", UNKNOWN + SHARDS), "undecided")
    expect(page.locator(".deck-report")).to_contain_text("built without this game's cards")
    page.get_by_label("Decklist").fill(SHARDS)
    expect(reaches(page, "idle").locator(".deck-report")).to_be_empty()


def test_a_mistake_is_shown_with_its_line(page):
    reaches(submit(page, "riftbound", "3 Kite\n1.5 Kite"), "invalid")
    expect(page.locator(".deck-report")).to_contain_text("Line 2: `1.5 Kite` needs a whole number")


def test_the_format_is_used(page):
    reaches(submit(page, "riftbound", "3 Kite"), "illegal")
    page.get_by_label("Format").select_option("2v2")
    reaches(page, "idle").get_by_role("button", name="Check deck").click()
    expect(reaches(page, "illegal").locator(".verdict")).to_have_text("Not legal for 2v2.")
    page.get_by_label("Format").select_option("")


def test_a_check_waits_for_the_engine_and_a_reload_keeps_the_list(visit, small_site):
    page = visit(small_site)
    with page.host.holding("pyodide.asm.wasm"):
        page.get_by_role("link", name="Check a deck").click()
        reaches(submit(reaches(page, "idle"), "riftbound", "3 Kite"), "checking")
    reaches(page, "illegal").reload()
    expect(reaches(page, "idle").get_by_label("Decklist")).to_have_value("3 Kite")
    expect(page.get_by_label("Game", exact=True)).to_have_value("riftbound")
