from dataclasses import replace

import pytest

from judge.site.content import manual_nav
from judge.site.shipped import file_rulings, game_rulings
from rules_src.catalog import open_games
from search_index.addresses import rule_url
from tests.site.invented import DEPENDS, MARKED_UP, MARKUP
from tests.site.pages import Document, faults, leads_somewhere, read_site


def page(site, url):
    return Document(site / url / "index.html")


def ruling_url(ruling):
    return file_rulings("gates", [ruling])[0].url


@pytest.mark.parametrize("site", ["invented_site", "shipped_site", "official_site"])
def test_no_link_or_anchor_is_broken(site, request):
    assert faults(request.getfixturevalue(site)) == []


def test_every_rule_of_the_five_books_has_its_anchor(official_site, five_books):
    documents = read_site(official_site)
    urls = [rule_url(volume, id) for game in open_games() for volume in game.volumes for id in volume.entries]
    assert len(urls) > 3000
    assert [url for url in urls if not leads_somewhere(official_site, documents, "index.html", url)] == []


def test_every_shipped_ruling_is_listed_by_the_rules_that_it_cites(shipped_site):
    documents, checked = read_site(shipped_site), 0
    for game in open_games():
        for filed in game_rulings(game):
            for id in filed.ruling.rules:
                chapter = rule_url(game.volume(), id).partition("#")[0]
                assert filed.ruling.question in documents[f"{chapter}index.html"].text
                checked += 1
    assert checked


def test_a_chapter_links_references_keywords_and_backlinks(invented_site):
    gates, keywords = page(invented_site, "rules/gates/1"), page(invented_site, "rules/gates/2")
    assert gates.links.count("../2/#2.1") == 4
    assert "There is no rule 9.9. Go to 2.1" in gates.text
    assert "Referred to by 1.1, 1.3" in keywords.text
    assert "../1/#1.2" in keywords.links
    assert "table" in gates.tags
    assert "Example A cart pays three." in gates.text


def test_a_chapter_says_whose_words_it_shows(invented_site, shipped_site):
    text = page(invented_site, "rules/gates/1").text
    assert "Core rules 1.0Official text" in text
    assert "A gate opens at dawn (see 2.1).Summary Mornings unlock the gates." in text
    assert "1.5 Summary Only our summary has this." in text
    assert "A newer edition is imported: Core rules 2.0" in text
    assert "Rulings follow Core rules 1.0" in page(invented_site, "rules/gates/core-2.0/1").text
    assert "Core rules 2.0Our summary" in page(shipped_site, "rules/argent-saga/1").text


def test_the_glossary_defines_and_links(invented_site):
    glossary = page(invented_site, "rules/gates/keywords")
    assert "../2/#2.1" in glossary.links
    assert "This piece stands watch." in glossary.text


def test_a_game_with_no_rules_says_how_to_import(invented_site):
    text = page(invented_site, "rules/bare").text
    assert "not on this site yet" in text
    assert "judge import" in text


def test_a_ruling_opens_with_the_answer(invented_site):
    text = page(invented_site, ruling_url(DEPENDS)).text
    in_order = [
        "No coins were given.",
        "Only by day (1.1).",
        "It depends on Bob's choice.",
        "If Bob accepts Sentinel",
        "The cart stays out.",
        "If Bob declines Sentinel",
        "Unclear rule 1.1 Dawn comes first.",
        "The gate opens.",
        "A gate opens at dawn",
        "1 routine step",
        "The cart may not enter.",
        "Fails Cart in Bob town",
        DEPENDS.script,
    ]
    assert sorted(in_order, key=text.index) == in_order


def test_a_rulings_address_survives_other_rulings():
    twin = replace(DEPENDS, script="another script")
    moved = replace(DEPENDS, file="other.judge", line=99)
    urls = [filed.url for filed in file_rulings("gates", [MARKED_UP, moved, twin])]
    assert urls[1] == ruling_url(DEPENDS)
    assert len(set(urls)) == 3


def test_markup_stays_text(invented_site):
    for name, document in read_site(invented_site).items():
        screenshot = {"img"} if name == "judge-and-offline/index.html" else set()
        assert not (document.tags - screenshot) & {"blink", "img"}, name
    chapter, ruling = page(invented_site, "rules/gates/3"), page(invented_site, ruling_url(MARKED_UP))
    for place in ("Chapter", "Title", "Text", "Example", "Book"):
        assert f"{place} {MARKUP}" in chapter.text
    for place in ("Question", "Answer", "Step", "Script"):
        assert f"{place} {MARKUP}" in ruling.text


def test_the_menu_takes_in_any_page_of_the_manual():
    paths = ["zebra.md", "games/b.md", "scenarios.md", "games/a.md", "architecture.md"]
    games = {"Games": ["games/a.md", "games/b.md"]}
    assert manual_nav(paths) == ["scenarios.md", games, "architecture.md", "zebra.md"]
