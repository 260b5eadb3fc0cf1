"""Starting Python takes seconds, so most tests share one page. Each begins by writing its own scenario."""

import pytest
from playwright.sync_api import expect

from judge.site.judge_page import scenario_url
from tests.site.desk import Desk
from tests.site.invented import MARKUP
from tests.site.small import BOOST, IMPORTED_NAME, OPEN_CHOICE, url_of
from tests.site.visiting import Visitor

CLIPBOARD = ["clipboard-read", "clipboard-write"]
MISSPELT = BOOST.replace("plays Rally", "plays Raly")
IMPORTED = f"""game: riftbound
question: How mighty is it?
given:
  Alice base: {IMPORTED_NAME}
then:
  {IMPORTED_NAME} might = 7
  {IMPORTED_NAME} has Tank
"""


@pytest.fixture(scope="module")
def desk(browser, small_site):
    with Visitor(browser) as visit:
        yield Desk(visit(small_site, "judge/", permissions=CLIPBOARD)).reaches("ruled")


def copied(page, label):
    page.get_by_role("button", name=label).click()
    expect(page.locator(".actions output")).to_contain_text("is copied")
    return page.evaluate("navigator.clipboard.readText()")


def test_a_first_visit_shows_progress_and_then_a_ruling_with_no_typing(visit, small_site):
    page = visit(small_site)
    assert not [address for address in page.host.requests if "assets/judge/" in address]
    with page.host.holding("pyodide.asm.wasm"):
        page.get_by_role("link", name="Rule on a scenario").click()
        expect(page.locator("[data-engine=loading]")).to_contain_text("MB of")
        expect(page.locator("[data-engine] progress")).to_be_visible()
        Desk(page).reaches("ruling")
    assert Desk(page).reaches("ruled").verdicts() == ["confirmed"]


def test_a_tap_before_the_example_has_come_does_not_lose_it(visit, small_site):
    page = visit(small_site)
    with page.host.holding("games.json"):
        page.goto(f"{page.host.url}judge/")
        desk = Desk(page)
        expect(desk.chip("game:")).to_be_visible()
        desk.ask()
    assert desk.reaches("ruled").verdicts() == ["confirmed"]


def test_suggestions_need_no_engine_and_come_after_a_dropped_request(visit, small_site):
    page = visit(small_site)
    page.host.allows = lambda address: "games.json" not in address and not address.endswith(".wasm")
    page.goto(f"{page.host.url}judge/")
    desk = Desk(page).reaches("idle")
    page.host.allows = lambda address: not address.endswith(".wasm")
    desk.area.fill("game: riftbound\ngiven:\n  Alice base: kite")
    desk.chip(IMPORTED_NAME).click()
    assert desk.area.input_value().endswith(f"base: {IMPORTED_NAME} ")


def test_each_game_has_a_starter(desk):
    desk.rule(MISSPELT)
    desk.page.locator(".starters").select_option(label="Riftbound")
    assert desk.reaches("ruled").verdicts() == ["confirmed"]
    assert desk.area.input_value().startswith("game: riftbound")


def test_what_a_starter_replaces_can_be_had_back(desk):
    mine = BOOST.replace("Does a boost", "Does my own boost")
    desk.rule(mine)
    desk.page.locator(".starters").select_option(label="Riftbound")
    desk.reaches("ruled")
    desk.page.locator(".starters").select_option(label="Does my own boost in response save the unit?")
    assert desk.reaches("ruled").area.input_value() == mine


def test_an_error_is_shown_at_its_line_and_suggestions_mend_it(desk):
    assert desk.rule(MISSPELT) == ["invalid"]
    expect(desk.page.locator(".lines .fails")).to_have_text("  Bob plays Raly targeting Squire")
    expect(desk.page.locator(".lines .fails")).to_be_in_viewport()
    expect(desk.message).to_contain_text("Did you mean `Rally`")
    desk.page.get_by_role("button", name="Go to line 17").click()
    for _ in "y targeting Squire":
        desk.page.keyboard.press("ArrowLeft")
    desk.chip("Rally").click()
    expect(desk.area).to_have_value(BOOST)
    expect(desk.page.locator(".lines .fails")).to_have_count(0)
    desk.page.keyboard.press("Control+Enter")
    assert desk.reaches("ruled").verdicts() == ["confirmed"]


def test_suggestions_follow_the_caret_whatever_the_focus_and_the_worker_do(desk):
    desk.rule(MISSPELT)
    desk.area.focus()
    desk.page.keyboard.press("Control+End")
    expect(desk.chip("show")).to_be_visible()
    desk.ask()
    desk.area.blur()
    desk.reaches("ruled")
    expect(desk.chip("show")).to_be_visible()
    desk.area.focus()
    desk.page.keyboard.press("Control+Home")
    expect(desk.chip("game:")).to_be_visible()


def test_a_line_can_be_written_by_taps_alone(desk):
    desk.area.fill(BOOST.partition("when:")[0])
    for label in ("when:", "Alice", "plays", "Dart", "targeting", "Squire"):
        desk.chip(label).click()
    assert desk.area.input_value().endswith("when:\n  Alice plays Dart targeting Squire ")
    expect(desk.area).to_be_focused()


def test_imported_cards_are_suggested_and_ruled_on(desk):
    desk.area.fill("game: riftbound\ngiven:\n  Alice base: kite")
    desk.chip(IMPORTED_NAME).click()
    assert desk.area.input_value().endswith(f"base: {IMPORTED_NAME} ")
    assert desk.rule(IMPORTED) == ["confirmed"]


def test_an_edit_marks_the_ruling_as_out_of_date(desk):
    desk.rule(BOOST)
    expect(desk.page.locator(".outdated")).to_be_hidden()
    expect(desk.page.locator(".lines .holds")).to_have_text("  Squire in Bob units")
    desk.area.fill(BOOST.replace("+500", "+0"))
    expect(desk.page.locator(".outdated")).to_be_visible()
    expect(desk.message).not_to_contain_text("holds")
    expect(desk.page.locator(".lines .holds")).to_have_count(0)


def test_a_reply_to_an_earlier_request_is_never_shown(desk):
    desk.rule(MISSPELT)
    desk.page.evaluate(
        """(scripts) => {
          const [root, area] = [document.querySelector(".judge"), document.querySelector("textarea")];
          window.shown = [];
          const note = () => shown.push(root.querySelector(".ruling").dataset.verdict);
          window.watch = new MutationObserver(note);
          watch.observe(root.querySelector(".rulings"), { childList: true });
          for (const script of scripts) {
            area.value = script;
            area.dispatchEvent(new Event("input"));
            root.querySelector("[data-rule]").click();
          }
        }""",
        [BOOST, OPEN_CHOICE],
    )
    desk.reaches("ruled")
    assert desk.page.evaluate("watch.disconnect(), shown") == ["depends"]


@pytest.mark.parametrize(
    ("script", "verdicts"),
    [
        (" ", ["invalid"]),
        ("game: chess\nquestion: Who wins?", ["invalid"]),
        (BOOST.replace("Instacast", "Sing a song."), ["unsupported"]),
        (BOOST.replace("> Instacast\n", ""), ["illegal"]),
        (BOOST + "question: And now?\nthen:\n  Bob hand = 9", ["confirmed", "refuted"]),
        ("\ufeff```\r\n" + BOOST.replace("\n", "\r\n").replace(": ", ":\u00a0") + "```", ["confirmed"]),
        pytest.param(BOOST + "\n" * 5000, ["confirmed"], id="long"),
    ],
)
def test_whatever_is_pasted_gets_a_verdict(desk, script, verdicts):
    desk.page.evaluate("(text) => navigator.clipboard.writeText(text)", script)
    desk.area.press("Control+a")
    desk.area.press("Control+v")
    desk.ask()
    assert desk.reaches("ruled").verdicts() == verdicts


def test_a_comment_does_not_pass_for_the_answer(desk):
    assert desk.rule(BOOST.replace("+500", "+0")) == ["refuted"]
    expect(desk.answer).not_to_contain_text("Yes")


def test_markup_in_a_card_name_or_a_question_stays_text(desk):
    name = "<img src=x onerror=window.ran=1></script><blink>&amp"
    script = BOOST.replace("Squire", name).replace("Does a boost", MARKUP)
    assert desk.rule(script) == ["confirmed"]
    expect(desk.page.locator(".results h2")).to_contain_text(MARKUP)
    expect(desk.answer).to_contain_text(name)
    expect(desk.page.locator(".tabletop")).to_contain_text(name)
    assert desk.rule(script + f"  {name} is <blink>asleep") == ["invalid"]
    expect(desk.message).to_contain_text("<")
    desk.area.fill(script)
    expect(desk.chip(name)).to_be_attached()
    assert desk.page.locator("blink, img").count() == 0
    assert desk.page.evaluate("window.ran") is None


def test_a_ruling_is_copied_for_a_chat(desk):
    desk.rule(BOOST)
    text = copied(desk.page, "Copy as text")
    assert text.startswith("Does a boost in response save the unit?\nCONFIRMED: The claim holds.\n- Squire: ")
    assert "\n1. Alice plays Dart, targeting Squire. [7.4.2.1" in text
    assert "\nHOLDS: Squire in Bob units\n" in text
    assert text.endswith(f"Argent Saga · Core rules 2.0 · our summary\n{desk.page.url}")


def test_a_live_ruling_prints_without_the_editor_and_with_its_script(desk):
    desk.rule(BOOST)
    desk.page.emulate_media(media="print")
    parts = (".answer", ".steps", ".script", ".editor", ".actions", ".stepper", "[data-offline]", "header")
    shown = [part for part in parts if desk.page.locator(part).is_visible()]
    desk.page.emulate_media(media="screen")
    assert shown == [".answer", ".steps", ".script"]


def test_a_live_ruling_is_drawn_as_the_shipped_one_is(desk, visit, small_site):
    desk.rule(OPEN_CHOICE)
    shipped = visit(small_site, url_of(OPEN_CHOICE))
    expect(shipped.locator(".ruling")).to_have_attribute("data-ready", "true")
    for part in (".answer", ".path", ".claims"):
        assert desk.page.locator(part).all_text_contents() == shipped.locator(part).all_text_contents()
    links = "all => all.map((link) => link.pathname + link.hash)"
    assert desk.page.locator(".steps a").evaluate_all(links) == shipped.locator(".steps a").evaluate_all(
        links
    )
    address = desk.page.url
    desk.answer.get_by_role("link", name="Outcome 2").click()
    expect(desk.page.get_by_role("heading", name="Outcome 2")).to_be_in_viewport()
    assert desk.page.url == address


def test_a_link_carries_the_scenario_to_another_phone(desk, visit):
    script = BOOST.replace("Squire", "Écuyer 騎士")
    desk.rule(script)
    link = copied(desk.page, "Copy link")
    assert link == desk.page.url
    other = Desk(visit(desk.page.host.site, f"judge/#{link.partition('#')[2]}.")).reaches("ruled")
    assert (other.area.input_value(), other.verdicts()) == (script, ["confirmed"])


@pytest.mark.parametrize("cut", [1, 9, 120])
def test_a_link_that_was_cut_short_is_refused_and_costs_no_draft(desk, cut):
    desk.rule(OPEN_CHOICE)
    desk.page.evaluate("(hash) => (location.hash = hash)", scenario_url(BOOST).partition("#")[2][:-cut])
    desk.reaches("idle")
    expect(desk.page.locator(".judge-notice")).to_contain_text("cut short")
    assert (desk.area.input_value(), desk.verdicts()) == (OPEN_CHOICE, [])


def test_a_shipped_ruling_opens_in_one_tap_and_its_edit_survives_a_reload(visit, small_site):
    page = visit(small_site, url_of(OPEN_CHOICE))
    page.get_by_role("link", name="Edit this scenario").click()
    desk = Desk(page).reaches("ruled")
    assert desk.verdicts() == ["depends"]
    edited = desk.area.input_value().replace("plays Slinger", "plays Slinger\n  Alice targets Knight")
    desk.area.fill(edited)
    page.reload()
    assert (desk.reaches("ruled").verdicts(), desk.area.input_value()) == (["confirmed"], edited)


def test_a_runtime_that_fails_to_load_says_so_and_recovers(visit, small_site):
    host = visit.host(small_site)
    host.allows = lambda address: not address.endswith(".wasm")
    desk = Desk(visit(host, "judge/")).reaches("failed")
    expect(desk.page.locator("[data-engine=failed]")).to_contain_text("pyodide.asm.wasm could not be fetched")
    host.allows = lambda address: True
    desk.page.get_by_role("button", name="Try again").click()
    assert desk.reaches("ruled").verdicts() == ["confirmed"]

    # Without its cards, the scenario must get no verdict at all.
    host.allows = lambda address: "data/cards." not in address
    desk.area.fill(IMPORTED)
    desk.ask()
    assert desk.reaches("failed").verdicts() == []
    expect(desk.message).to_contain_text("Check the connection")

    host.allows = lambda address: True
    with host.holding("data/cards."):
        desk.ask()
        desk.page.get_by_role("button", name="Stop").click()
        expect(desk.reaches("failed").message).to_contain_text("You stopped it")
    assert desk.rule(IMPORTED) == ["confirmed"]
