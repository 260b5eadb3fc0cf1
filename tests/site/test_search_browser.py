from pathlib import Path

from playwright.sync_api import expect

from judge.site.search import open_scope
from search_index.accuracy import labelled
from tests.site.invented import MARKUP
from tests.site.small import IMPORTED_NAME

DEVELOPMENT = Path(__file__).parents[1] / "search_index" / "queries" / "development"

AWKWARD = [
    "11.14", "rule 8", "§ 4.2", "8.3.4 (a)", "1031a", "8.2.quick-strike", "11.6 block", "draw 2", "11.1.99",
    "g", "gu", "guar", "atack twise", "targetattack", "face down", "soul burst", "board wipe", "haste", "the",
    '"main phase" “end of turn”', '"unclosed', "constructor", "__proto__ toString", "Ω unit", "ÉPÉE’s ①",
    "how many cards can I have in my hand?", "title:x AND (y* OR z~2)", MARKUP, "damage " * 60,
    "2h", "2v2", "{r}", "[M]", "resource", "fab go again", "Shadowverse: Evolve ward", "riftbound", "İ ß ǅ",
]  # fmt: skip

FIND = """async ([queries, scope]) => {
  const { find } = await import(new URL("assets/search/finder.js", location.href));
  const answers = [];
  for (const query of queries) {
    const found = await find(query, scope);
    const shown = (hits, most) =>
      hits.slice(0, most).map((hit) => [hit.shown.url, hit.score, found.excerpt(hit)]);
    answers.push([shown(found.rules, 10), shown(found.rulings, 3), shown(found.cards, 5)]);
  }
  return answers;
}"""


def assert_same_ranking(page, queries, game):
    scope = open_scope(game)
    for query, in_browser in zip(queries, page.evaluate(FIND, [queries, game or ""]), strict=True):
        results = scope.search(query)
        in_terminal = [
            [[hit.shown.url, hit.score, hit.excerpt] for hit in hits]
            for hits in (results.hits, results.rulings, results.cards)
        ]
        assert in_browser == in_terminal, query


def test_one_ranking_with_nothing_imported(visit, shipped_site):
    assert_same_ranking(visit(shipped_site), AWKWARD, "argent-saga")


def test_one_ranking_over_the_five_books(visit, official_site, five_books, test_data):
    page = visit(official_site)
    for file in sorted((test_data / "search").glob("*.tsv")):
        queries = [query for each in (file, DEVELOPMENT / file.name) for query, _ in labelled(each)]
        assert_same_ranking(page, queries, file.stem)
    assert_same_ranking(page, AWKWARD, None)


def test_one_ranking_of_cards(visit, small_site, small_library, monkeypatch):
    monkeypatch.setenv("JUDGE_LIBRARY", str(small_library))
    page, scope = visit(small_site), open_scope("riftbound")
    for query in ("quokka", "kite runer", "tank", "might 7"):
        (answer,) = page.evaluate(FIND, [[query], "riftbound"])
        assert (
            answer[2] == [[hit.shown.url, hit.score, hit.excerpt] for hit in scope.search(query).cards] != []
        )


def searched(page, query):
    """The dialog, once it shows all that it will for this query."""
    expect(page.locator(".finder[data-state=done]")).to_have_attribute("data-query", query)
    return page.locator(".finder")


def test_from_the_keyboard_to_the_rule(visit, shipped_site):
    page = visit(shipped_site, "rules/argent-saga/1/")
    page.keyboard.press("/")
    page.keyboard.type("soulbrust")
    expect(page.locator(".finder select")).to_have_value("argent-saga")
    page.keyboard.press("Enter")
    page.wait_for_url("**/rules/argent-saga/11/#11.14")
    heading, header = page.locator("[id='11.14']"), page.locator("header")
    expect(heading).to_be_in_viewport()
    assert heading.bounding_box()["y"] >= header.bounding_box()["height"]
    expect(header).to_contain_text("Our summary")


def test_arrows_move_through_the_hits_and_typing_goes_on(visit, invented_site):
    page = visit(invented_site, "rules/gates/1/?q=gate")
    hits = searched(page, "gate").locator(".hit")
    page.keyboard.press("ArrowDown")
    expect(hits.first).to_be_focused()
    page.keyboard.press("ArrowDown")
    expect(hits.nth(1)).to_be_focused()
    page.keyboard.type("s")
    searched(page, "gates")
    page.keyboard.press("Escape")
    expect(page.locator(".finder")).to_be_hidden()


def test_the_chosen_game_is_remembered(visit, invented_site):
    page = visit(invented_site, "?q=gate")
    searched(page, "gate").locator("select").select_option("gates")
    page.reload()
    expect(searched(page, "gate").locator("select")).to_have_value("gates")


def test_a_hit_is_shown_in_its_section_with_the_match_marked(visit, shipped_site):
    page = visit(shipped_site, "?q=phantasm+combat+chain+closes&game=flesh-and-blood")
    hit = searched(page, "phantasm combat chain closes").locator(".hit").first
    expect(hit.locator(".hit-title")).to_have_text("8.3.13 Phantasm")
    expect(hit.locator(".hit-place")).to_contain_text("Ability Keywords · Flesh and Blood")
    expect(hit.locator("mark").first).to_have_text("Phantasm")


def test_a_card_and_a_ruling_are_found(visit, small_site):
    page = visit(small_site, "?q=boost+in+response")
    expect(searched(page, "boost in response").locator(".hit-rulings")).to_contain_text("save the unit?")
    page.locator(".finder input").fill("quoka kite runner")
    page.keyboard.press("Enter")
    page.wait_for_url("**/rules/riftbound/cards/q/#card-quokka-kite-runner")
    card = page.locator(".term:target")
    expect(card).to_contain_text(IMPORTED_NAME)
    assert card.get_by_role("link", name="Tank").get_attribute("href").endswith("#731")


def test_rules_are_shown_before_the_rulings_have_loaded(visit, invented_site):
    page = visit(invented_site)
    with page.host.holding(".rulings."):
        page.locator("header [data-find]").click()
        page.locator(".finder input").fill("cart")
        expect(page.locator(".hit").first).to_have_attribute("data-rule", "1.4")
    expect(searched(page, "cart").locator(".hit-rulings")).to_contain_text("Does the cart get in?")


def test_a_search_that_failed_to_load_says_so_and_recovers(visit, invented_site):
    page = visit(invented_site)
    page.host.allows = lambda address: "search/data/" not in address
    page.locator("header [data-find]").click()
    expect(page.locator(".finder[data-state=failed]")).to_contain_text("could not be loaded")
    page.host.allows = lambda address: True
    page.keyboard.type("sentinel")
    expect(searched(page, "sentinel").locator(".hit").first).to_contain_text("2.1 Sentinel")


def test_our_words_are_marked_in_a_book_that_is_partly_imported(visit, invented_site):
    dialog = searched(visit(invented_site, "rules/gates/1/?q=1"), "1")
    expect(dialog.locator("[data-rule='1.1']")).not_to_contain_text("our summary")
    dialog.locator("input").fill("1.5")
    expect(searched(dialog.page, "1.5").locator("[data-rule='1.5']")).to_contain_text("our summary")


def test_markup_stays_text_in_hits(visit, invented_site):
    page = visit(invented_site, "rules/gates/3/?q=3.1")
    expect(searched(page, "3.1").locator(".hit").first).to_contain_text(f"Title {MARKUP}")
    assert page.locator("blink, img").count() == 0
    assert page.evaluate("window.ran") is None
