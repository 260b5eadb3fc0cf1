import json
import re

import pytest

from judge.site.comparison import comparison_page
from rules_src import words
from rules_src.catalog import open_game, open_games
from search_index.addresses import chapter_of, keyword_urls, page_of, rule_url, safe_name, volume_url
from search_index.paging import MOST_RULES
from tests.site.invented import GAMES, MARKUP
from tests.site.pages import Document


def read(site, url):
    return (site / url).read_text(encoding="utf-8")


def test_a_long_chapter_is_split_between_its_sections():
    volume = open_game("riftbound").volume()
    pages = [page_of(volume, id) for id in volume.entries if chapter_of(volume, id) == "300"]
    # These are addresses that people keep.
    assert list(dict.fromkeys(pages)) == ["300", "346", "357", "395", "419", "454"]
    assert max(map(pages.count, set(pages))) <= MOST_RULES


def test_importing_a_book_moves_no_rule(five_books):
    for ours, imported in zip(open_games(official=False), open_games(), strict=True):
        for volume in ours.volumes:
            assert [
                id for id in volume.entries if rule_url(volume, id) != rule_url(imported.volume(), id)
            ] == []


def test_a_chapters_first_page_has_an_anchor_for_each_of_its_rules(official_site, five_books):
    for game in open_games():
        volume = game.volume()
        for chapter in {chapter_of(volume, id) for id in volume.entries}:
            anchors = set(Document(official_site / volume_url(volume) / chapter / "index.html").ids)
            assert {safe_name(id) for id in volume.entries if chapter_of(volume, id) == chapter} <= anchors


def test_every_keyword_has_a_page_with_its_picture(official_site, five_books):
    urls = [url for game in open_games() for url in keyword_urls(game.volume()).values()]
    assert len(set(urls)) == len(urls) > 200
    assert all('<svg class="neighbourhood"' in read(official_site, f"{url}index.html") for url in urls)


def test_a_keywords_picture_links_its_neighbours(invented_site):
    html = read(invented_site, "rules/gates/keywords/sentinel/index.html")
    picture = re.search('<svg class="neighbourhood".*?</svg>', html)[0]
    assert re.findall('href="(.*?)"', picture) == ["../../1/#1", "../../2/#2", "../../2/#2.1"]
    assert "line numbered" in picture
    assert "This piece stands watch." in html
    assert "Does the cart get in?" in html


def test_a_book_as_json(invented_site):
    books = json.loads(read(invented_site, "rules/books.json"))["books"]
    assert [(book["book"], book["edition"]) for book in books][:2] == [("core", "1.0"), ("core", "2.0")]
    book = json.loads(read(invented_site, books[0]["json"]))
    rules = {rule["id"]: rule for rule in book["rules"]}
    expected = {
        "text": "A gate opens at dawn (see 2.1).",
        "summary": "Mornings unlock the gates.",
        "source": "official",
        "parent": "1",
        "refs": ["2.1"],
        "url": "rules/gates/1/#1.1",
    }
    assert rules["1.1"].items() >= expected.items()
    assert rules["1.5"]["source"] == "summary"
    assert rules["2.1"]["backlinks"] == ["1.1", "1.3"]
    assert [book["rulings"][place]["question"] for place in rules["2.1"]["rulings"]] == [
        "Does the cart get in?"
    ]
    assert rules["3.1"]["title"] == f"Title {MARKUP}"


def test_symbols_show_their_words(official_site, five_books):
    url = rule_url(open_game("flesh-and-blood").volume(), "8.6.16").partition("#")[0]
    assert '<abbr class="symbol" title="resource">{r}{r}</abbr>' in read(official_site, f"{url}index.html")


def test_the_comparison_links_each_games_word_to_its_rule(shipped_site):
    page = Document(shipped_site / "compare/index.html")
    assert "Argent SagaQueue" in page.text
    assert "RiftboundChain" in page.text
    assert "../rules/riftbound/300/#326" in page.links


@pytest.fixture
def gates_words(tmp_path, monkeypatch):
    (tmp_path / "gates").mkdir()
    (tmp_path / "gates/words.toml").write_text(
        '[ideas.stack]\nword = "<b>Line"\nrules = ["1.1", "9.9"]\n[ideas.toll-paying]\nnote = "Three coins."'
    )
    monkeypatch.setattr(words, "GAMES_FOLDER", tmp_path)
    words.words_of.cache_clear()
    yield
    words.words_of.cache_clear()


def test_a_new_game_joins_the_comparison_by_its_own_file(gates_words):
    body = comparison_page(GAMES).body
    assert "<strong>&lt;b&gt;Line</strong>" in body
    assert '<a href="../rules/gates/1/#1.1">1.1</a>, 9.9' in body
    assert "### Toll paying" in body
