"""Checks on one page of every kind. A new kind of page, or a new piece of one, is picked up by itself."""

import re

import pytest
from playwright.sync_api import expect

from judge.site.runtime import Package, package_files
from tests.site.desk import Desk
from tests.site.small import BOOST, OPEN_CHOICE

AXE = Package(
    "axe-core",
    "4.14.1",
    "sha512-FHfa+lmNjQZfJz1q8wKqIDwC6DExcHt/pkjNQb09a3NPjCKg2rhu5qb2S4r76ASyFNNtuFooJpZe37OgudVGtQ==",
)
# The schemes differ only in colour, so the dark one is held only to the rules that look at colour.
AUDIT = """async () => {
  const found = [];
  const ofColour = { runOnly: ["color-contrast", "link-in-text-block"] };
  for (const [scheme, options] of [["default", {}], ["slate", ofColour]]) {
    document.body.dataset.mdColorScheme = scheme;
    document.documentElement.style.colorScheme = scheme === "slate" ? "dark" : "light";
    const { violations } = await axe.run({ ...options, resultTypes: ["violations"] });
    for (const { id, impact, nodes } of violations) {
      if (["serious", "critical"].includes(impact)) found.push(`${scheme}: ${id}: ${nodes[0].html}`);
    }
  }
  const width = document.documentElement.scrollWidth;
  return width > innerWidth ? [...found, `${width} px wide`] : found;
}"""
# What auditing any page costs, beside what its size in bytes does.
FIXED_COST = 40_000
STILL = "*, ::before, ::after { transition: none !important; animation: none !important; }"


@pytest.fixture(scope="module")
def audit():
    source = package_files(AXE, ["axe.min.js"])["axe.min.js"].decode()

    def audit(page):
        if not page.evaluate("'axe' in window"):
            page.add_style_tag(content=STILL)
            page.evaluate(f"() => {{ {source} }}")
        return page.evaluate(AUDIT)

    return audit


def traits(file):
    """The elements and classes of a page's article, with any numbers left out."""
    article = "".join(re.findall("<article.*</article>", file.read_text(encoding="utf-8"), re.DOTALL))
    classes = (name for names in re.findall(r'class="([^"]*)"', article) for name in names.split())
    names = [*re.findall(r"<[a-z]+", article), *(f".{name}" for name in classes)]
    return {file.name, *(re.sub(r"\d+", "", name) for name in names)}


def one_of_each_kind(site, seen):
    """A few small pages that between them have every trait that is not yet in `seen`."""
    pages = {}
    for file in sorted(site.rglob("*.html")):
        address = file.relative_to(site).as_posix().removesuffix("index.html")
        if address != "judge/":  # Its many states have a test of their own.
            pages[address] = traits(file), FIXED_COST + file.stat().st_size
    while pages := {address: page for address, page in pages.items() if page[0] - seen}:
        best = max(pages, key=lambda address: len(pages[address][0] - seen) / pages[address][1])
        seen |= pages[best][0]
        yield best


def settle(page, address):
    if address == "404.html":
        expect(page.locator("body")).to_have_attribute("data-root", page.host.url)
        return
    for script in ("data-site", "data-reading"):
        expect(page.locator("html")).to_have_attribute(script, "ready")
    expect(page.locator("[data-offline]")).to_have_attribute("data-offline", "unsaved")
    expect(page.locator("[data-engine=loading]")).to_have_count(0)


def test_every_kind_of_page_is_accessible_and_fits_a_phone(visit, audit, request):
    found, seen = {}, set()
    for name in ("invented_site", "small_site", "official_site"):
        site = request.getfixturevalue(name)
        page = visit(site)
        for address in one_of_each_kind(site, seen):
            page.goto(page.host.url + address)
            settle(page, address)
            found[name, address] = audit(page)
    assert {".ruling", ".rule", "<table", "404.html"} <= seen
    assert {address: faults for address, faults in found.items() if faults} == {}


def test_the_judge_page_is_accessible_in_every_state(visit, audit, small_site):
    page = visit(small_site)
    found = {}

    def look(state):
        found[state] = audit(page)

    with page.host.holding(".wasm"):
        page.goto(f"{page.host.url}judge/")
        desk = Desk(page).reaches("ruling")
        look("loading")
    desk.reaches("ruled")
    desk.rule(OPEN_CHOICE)
    page.get_by_role("slider").first.press("End")
    look("outcomes")
    desk.rule(BOOST.replace("Instacast", "Sing a song."))
    look("unsupported")
    desk.rule(f"{BOOST}  Bob hand = 9\nquestion: Another\nwhen:\n  Bob sings")
    page.locator(".question > summary").first.click()
    page.get_by_role("button", name="Show the table at step 7").click()
    desk.area.press_sequentially(" ")
    look("edited")
    page.set_viewport_size({"width": 1280, "height": 800})
    look("wide")
    assert {state: faults for state, faults in found.items() if faults} == {}
