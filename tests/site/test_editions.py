"""The pages of a game with several editions, one of them with a fault."""

import re
from dataclasses import replace

import pytest
from playwright.sync_api import expect

from judge.kernel.trace import Step
from judge.ruling.model import Outcome, Ruling, Verdict
from judge.site import content
from judge.site.build import build_site
from judge.site.games import game_section
from judge.site.shipped import file_rulings
from rules_src.books import parse_path
from rules_src.catalog import open_game
from rules_src.editions.prints import as_table, prints_of, thinned
from rules_src.library.changes import import_paths
from rules_src.profiles import Profile
from tests.rules_src.test_editions import NEW, OLD

NEWEST = (
    NEW.replace("3.2", "3.3").replace("calm weather", "<blink>calm</blink> air").replace("\n1.4.", "\n1.5.")
)
STEPS = tuple(Step("A kite flies.", (id,)) for id in ("1.1", "1.2", "1.4"))
RULING = Ruling("a.judge", 1, "kites", "Who wins?", Verdict.RULED, "Bob.", outcomes=(Outcome((), STEPS),))
RULINGS = file_rulings("kites", [RULING])


def kites_in(folder, texts):
    """The game, as if an engine followed 3.1."""
    for number, text in enumerate(texts):
        (path := folder / f"{number}.txt").write_text(text, encoding="utf-8")
        import_paths([path], game="kites")
    return replace(open_game("kites"), profile=Profile("kites", "Kite Duel", "3.1"))


def pages_of(game):
    return {page.url: page.body for page in game_section(game, RULINGS).pages}


def words(html):
    return " ".join(re.sub(r"<[^>]*>", "", html).split())


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    folder = tmp_path_factory.mktemp("editions")
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("JUDGE_LIBRARY", str(folder / "library"))
        game = kites_in(folder, [NEWEST, OLD, NEW])
        patch.setattr(content, "open_games", lambda official: [game])
        patch.setattr(content, "game_rulings", lambda game: RULINGS)
        build_site(folder / "site")
    return folder / "site"


def test_the_switch_leads_to_the_same_chapter_and_history_to_the_same_rule(site, visit):
    page = visit(site, "rules/kites/2/")
    expect(page.locator(".editions [aria-current]")).to_have_text("3.1")
    history = page.locator('[id="2.1.2"] .history')
    expect(history.locator("summary")).to_have_text("Reworded in 3.3, now 2.2.2")
    expect(history.locator("li")).to_have_text(["3.2: renumbered 2.1.2 → 2.2.2", "3.3: reworded 2.2.2"])
    page.locator(".editions").get_by_text("3.3").click()
    expect(page).to_have_url(re.compile(r"core-3\.3/2/#2$"))
    expect(page.locator('[id="2.1.2"] .history summary')).to_have_text("New in 3.2")


def test_what_changed_marks_words_as_text_and_lists_rulings(site, visit):
    page = visit(site, "rules/kites/")
    page.locator(".editions").get_by_text("What changed").click()
    expect(page.locator("h1")).to_contain_text("What changed: 3.1 to 3.3")
    expect(page.locator('[id="1.3"] del')).to_have_text("game")
    expect(page.locator('[id="1.3"] ins')).to_have_text("round")
    expect(page.locator('[id="2.2.2"]')).to_contain_text("<blink>")
    expect(page.locator('[id="removed-1.4"]')).to_contain_text("Spectators may not touch a card.")
    expect(page.locator(".review li")).to_have_text("Who wins? (1.2, 1.4)")
    assert page.evaluate("document.documentElement.scrollWidth <= innerWidth")


def test_a_ruling_gives_new_numbers_and_warns(site, visit):
    page = visit(site, RULINGS[0].url)
    expect(page.locator(".answer .warning")).to_contain_text("1.2 (reworded, now 1.3); 1.4 (gone).")
    expect(page.locator(".later")).to_have_text(["(1.2 in 3.3)", "(1.3 in 3.3, reworded)", "(gone in 3.3)"])


def test_a_fault_is_noted_at_its_rule_and_listed(site):
    for address in ("1", "faults"):
        page = site / "rules/kites/core-3.3" / address / "index.html"
        assert "The numbering skips 1.4 before 1.5." in page.read_text(encoding="utf-8")


def test_one_edition_has_no_switch_or_history(tmp_path, library_folder):
    assert not re.search("editions|history|later", "".join(pages_of(kites_in(tmp_path, [OLD])).values()))


def test_with_only_the_newer_book_the_shipped_fingerprints_stand_in(
    write, tmp_path, library_folder, monkeypatch
):
    monkeypatch.setattr("rules_src.profiles.GAMES_FOLDER", tmp_path / "games")
    write(as_table(thinned(prints_of(parse_path(write(OLD)).book))), "games/kites/fingerprints.tsv")
    write("# Kites\n\n## 1. Basics\n\n1.2. Hold on.\n\n1.4. Hands off.\n", "games/kites/summary.md")
    game = kites_in(tmp_path, [NEW])
    game = replace(game, profile=replace(game.profile, settings={"keywords": {}}))
    pages = pages_of(game)
    changes = words(pages["rules/kites/changes/core-3.1-to-3.2/"])
    assert "Import edition 3.1 too" in changes
    assert "Summary Hands off." in changes
    assert "may not hold in the newer edition 3.2" in pages[RULINGS[0].url]


def test_a_game_with_no_engine_has_its_changes_and_says_that_it_has_no_rulings(tmp_path, library_folder):
    kites_in(tmp_path, [OLD, NEW])
    pages = {page.url: page.body for page in game_section(open_game("kites"), ()).pages}
    assert "has no engine" in pages["rules/kites/"]
    assert "<ins>round</ins>" in pages["rules/kites/changes/core-3.1-to-3.2/"]
