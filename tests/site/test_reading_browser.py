import pytest
from playwright.sync_api import expect

from tests.site.invented import MARKUP

CHAPTER = "rules/gates/1/"


@pytest.fixture
def read(visit):
    def read(site, address, **options):
        page = visit(site, address, **options)
        expect(page.locator("html")).to_have_attribute("data-reading", "ready")
        return page

    return read


def preview(page, state="shown"):
    expect(page.locator(".preview")).to_have_attribute("data-state", state)
    return page.locator(".preview")


def copied(page, id, what):
    page.locator(f"[id='{id}'] .cite").click()
    page.get_by_role("button", name=f"Copy {what}", exact=True).click()
    expect(page.locator(".copying")).to_have_attribute("data-copied", what)
    return page.evaluate("navigator.clipboard.readText()")


def test_a_hover_previews_a_rule_and_a_click_follows_it(read, invented_site):
    page = read(invented_site, CHAPTER)
    link = page.locator("[id='1.2'] a.keyword")
    link.hover()
    expect(preview(page)).to_contain_text("2.1 Sentinel")
    expect(preview(page)).to_contain_text("This piece stands watch.")
    page.locator("header").hover()
    preview(page, "hidden")
    link.click()
    page.wait_for_url("**/rules/gates/2/#2.1")


def test_a_tap_previews_a_rule_and_offers_to_go_there(read, invented_site):
    page = read(invented_site, "rules/gates/2/", has_touch=True)
    page.locator(".backlinks a").first.tap()
    expect(preview(page)).to_contain_text("A gate opens at dawn")
    expect(preview(page)).not_to_contain_text("A Sentinel guards it")
    assert page.url.endswith("rules/gates/2/")
    preview(page).get_by_text("Go to the rule").tap()
    page.wait_for_url("**/rules/gates/1/#1.1")


def test_the_keyboard_previews_too(read, invented_site):
    page = read(invented_site, CHAPTER)
    page.locator("[id='1.2'] a.number").focus()
    page.keyboard.press("Tab")
    expect(preview(page)).to_contain_text("This piece stands watch.")
    page.keyboard.press("Escape")
    preview(page, "hidden")


def test_a_preview_that_failed_to_load_says_so_and_recovers(read, invented_site):
    page = read(invented_site, CHAPTER, has_touch=True)
    page.route("**/rules/gates/2/", lambda route: route.abort())
    page.locator("[id='1.2'] a.keyword").tap()
    preview(page, "failed").get_by_text("Close").tap()
    page.unroute("**/rules/gates/2/")
    page.locator("[id='1.2'] a.keyword").tap()
    expect(preview(page)).to_contain_text("This piece stands watch.")


def test_markup_stays_text_in_a_preview_of_a_link_added_later(read, invented_site):
    page = read(invented_site, CHAPTER, has_touch=True)
    page.locator("h1").evaluate(
        """(top) => top.insertAdjacentHTML("afterend", '<a href="../3/#3.1">late</a>')"""
    )
    page.get_by_role("link", name="late", exact=True).tap()
    expect(preview(page)).to_contain_text(f"Text {MARKUP}")
    assert page.locator("blink, img").count() == 0
    assert page.evaluate("window.ran") is None


def test_a_rules_link_and_citation_are_copied(read, invented_site):
    page = read(invented_site, CHAPTER, permissions=["clipboard-read", "clipboard-write"])
    book = "Gates <blink>, Core rules 1.0, rule"
    assert copied(page, "1.2", "link") == f"{page.url}#1.2"
    official = f"{book} 1.1 (Gates): “A gate opens at dawn (see 2.1).”\n{page.url}#1.1"
    assert copied(page, "1.1", "citation") == official
    ours = f"{book} 1.5 (Gates), in Judgecall's summary: Only our summary has this.\n{page.url}#1.5"
    assert copied(page, "1.5", "citation") == ours
    assert copied(page, "1", "citation") == f"{book} 1 (Gates)\n{page.url}#1"


def test_with_no_clipboard_the_text_is_offered(read, invented_site):
    page = read(invented_site, CHAPTER)
    page.evaluate("Object.defineProperty(navigator, 'clipboard', { value: undefined })")
    page.locator("[id='1.2'] .cite").click()
    page.get_by_role("button", name="Copy link", exact=True).click()
    expect(page.locator(".copying textarea")).to_have_value(f"{page.url}#1.2")


def test_a_link_to_a_long_chapter_reaches_the_rule_on_its_later_page(read, shipped_site):
    page = read(shipped_site, "rules/riftbound/300/")
    page.evaluate("location.hash = '439.1.d'")
    page.wait_for_url("**/rules/riftbound/419/#439.1.d")
    page.goto(page.url.replace("419/#439.1.d", "300/#356.3"), wait_until="commit")
    expect(page.locator(".rule[id='356.3']")).to_be_in_viewport()


def test_the_picture_leads_to_a_neighbour(read, invented_site):
    page = read(invented_site, "rules/gates/keywords/sentinel/")
    page.locator(".neighbourhood a").first.click()
    page.wait_for_url("**/rules/gates/1/#1")
