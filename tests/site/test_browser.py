import pytest
from playwright.sync_api import expect

from judge.site.search import open_scope
from judge.site.shipped import file_rulings
from tests.site.invented import DEPENDS, MARKED_UP, MARKUP

AWKWARD = [
    "11.14", "rule 8", "§ 4.2", "8.3.4 (a)", "1031a", "8.2.quick-strike", "11.6 block", "draw 2", "11.1.99",
    "g", "gu", "guar", "atack twise", "targetattack", "face down", "soul burst", "board wipe", "haste", "the",
    '"main phase" “end of turn”', '"unclosed', "constructor", "__proto__ toString", "Ω unit", "ÉPÉE’s ①",
    "how many cards can I have in my hand?", "title:x AND (y* OR z~2)", MARKUP, "damage " * 60,
]  # fmt: skip

FIND = """async ([queries, scope]) => {
  const { find } = await import(new URL("assets/search/finder.js", location.href));
  const answers = [];
  for (const query of queries) {
    const found = await find(query, scope);
    const shown = (hits, most) =>
      hits.slice(0, most).map((hit) => [hit.listing.url, hit.score, found.excerpt(hit)]);
    answers.push([shown(found.rules, 10), shown(found.rulings, 3)]);
  }
  return answers;
}"""


def assert_same_ranking(page, queries, game):
    scope = open_scope(game)
    for query, in_browser in zip(queries, page.evaluate(FIND, [queries, game or ""]), strict=True):
        results = scope.search(query)
        in_terminal = [
            [[hit.listing.url, hit.score, hit.excerpt] for hit in hits]
            for hits in (results.hits, results.rulings)
        ]
        assert in_browser == in_terminal, query


def test_one_ranking_with_nothing_imported(visit, shipped_site):
    assert_same_ranking(visit(shipped_site), AWKWARD, "argent-saga")


def test_one_ranking_over_the_five_books(visit, official_site, five_books, test_data):
    page = visit(official_site)
    for file in sorted((test_data / "search").glob("*.tsv")):
        queries = [line.partition("\t")[0] for line in file.read_text(encoding="utf-8").splitlines()]
        assert_same_ranking(page, queries, file.stem)
    assert_same_ranking(page, AWKWARD, None)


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


def test_the_chosen_game_is_remembered(visit, invented_site):
    page = visit(invented_site, "?q=gate")
    page.locator(".finder select").select_option("gates")
    page.reload()
    expect(page.locator(".finder select")).to_have_value("gates")


def test_a_search_that_failed_to_load_says_so_and_recovers(visit, invented_site):
    page = visit(invented_site)
    page.route("**/data/*", lambda route: route.abort())
    page.locator("header [data-find]").click()
    expect(page.locator(".finder")).to_contain_text("could not be loaded")
    page.unroute("**/data/*")
    page.keyboard.type("sentinel")
    expect(page.locator(".hit").first).to_contain_text("2.1 Sentinel")


def test_markup_stays_text_in_hits(visit, invented_site):
    page = visit(invented_site, "rules/gates/3/?q=3.1")
    expect(page.locator(".hit").first).to_contain_text(f"Title {MARKUP}")
    assert page.locator("blink, img").count() == 0
    assert page.evaluate("window.ran") is None


def test_routine_steps_are_folded_and_unnumbered(visit, invented_site):
    page = visit(invented_site, file_rulings("gates", [DEPENDS])[0].url)
    assert page.locator(".step").evaluate_all("all => all.map((step) => step.dataset.step)") == [
        "1",
        "2",
        "1",
    ]
    expect(page.get_by_text("Alice passes.")).to_be_hidden()
    page.get_by_text("1 routine step").click()
    expect(page.get_by_text("Alice passes.")).to_be_visible()


@pytest.mark.parametrize(
    "address",
    [
        "",
        "rules/gates/",
        "rules/gates/1/",
        "rules/gates/keywords/",
        file_rulings("gates", [MARKED_UP])[0].url,
    ],
)
def test_a_page_fits_a_phone_in_the_dark(visit, invented_site, address):
    page = visit(invented_site, address, color_scheme="dark")
    expect(page.locator("body")).to_have_attribute("data-md-color-scheme", "slate")
    assert page.evaluate("document.documentElement.scrollWidth") == 390
