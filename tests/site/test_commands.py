import re
import shutil
import subprocess
import sys
from pathlib import Path
from urllib.error import HTTPError
from urllib.request import ProxyHandler, build_opener

import pytest

from judge.cli.build import build
from judge.site.build import sources_folder
from judge.site.folder import check_destination
from judge.site.search import open_scope
from judge.site.server import open_server
from judge.site.shipped import first_askings, game_rulings, unplayed_rulings
from rules_src.catalog import open_games
from search_index.accuracy import trials
from search_index.cache import cache_folder
from tests.site.command import JUDGE, judge, searched
from tests.site.pages import leads_somewhere, read_site
from tests.site.small import IMPORTED_NAME

QUERIES = Path(__file__).parents[1] / "search_index" / "queries"
RULEBOOK = """Gates Rules

1. Gates

1.1. A quokka opens the gate at dawn.

1.2. A wombat is [red]rich[/red] and [/] :smile: {{ 7*7 }} at noon.

2. Tolls

2.1. A cart pays three coins.

2.2. A boat pays two coins.
"""


@pytest.fixture
def gates(library_folder, tmp_path):
    (tmp_path / "gates.txt").write_text(RULEBOOK)
    assert judge("import", tmp_path / "gates.txt", "--game", "gates").returncode == 0


def contents(folder):
    return {path.relative_to(folder): path.read_bytes() for path in folder.rglob("*") if path.is_file()}


def test_search_as_json_leads_to_the_site(shipped_site):
    found = searched("guardian", "--game", "argent-saga", "--limit", "2")
    assert len(found["hits"]) == 2
    assert found["cards"] == []
    first = {"game": "argent-saga", "book": "core", "edition": "2.0", "id": "11.6", "title": "Guardian"}
    assert found["hits"][0].items() >= first.items()
    assert "guardian" in (found["rulings"][0]["question"] + found["rulings"][0]["excerpt"]).lower()
    documents = read_site(shipped_site)
    for hit in found["hits"] + found["rulings"]:
        assert leads_somewhere(shipped_site, documents, "index.html", hit["url"])


@pytest.mark.parametrize(
    "arguments",
    [
        [" "],
        ["x", "--game", "chess"],
        ["x", "--limit", "0"],
        ["x", "--book", "cookery"],
        ["x", "--game", "argent-saga", "--edition", "99"],
    ],
)
def test_a_bad_search_is_bad_input(arguments):
    assert judge("search", *arguments).returncode == 2


def test_search_follows_an_import_and_its_removal(gates):
    assert searched("quokka")["hits"][0]["id"] == "1.1"
    assert judge("library", "remove", "gates").returncode == 0
    assert searched("quokka")["hits"] == []
    assert not any(b"quokka" in data for data in contents(cache_folder()).values())


def test_markup_stays_text_in_the_terminal(gates):
    assert "[red]rich[/red] and [/] :smile: {{ 7*7 }}" in judge("search", "wombat", "--game", "gates").stdout


def test_without_official_text_the_site_is_that_of_an_empty_library(
    five_books, official_site, shipped_site, tmp_path
):
    site = shutil.copytree(official_site, tmp_path / "site")
    assert judge("build", site, "--no-official").returncode == 0
    built, expected = contents(site), contents(shipped_site)
    assert built.keys() == expected.keys()
    # The sitemap is stamped with the day.
    assert [path for path in built if built[path] != expected[path] and "sitemap" not in path.name] == []


@pytest.mark.parametrize(("queries", "first", "top_three"), [("", 0.85, 0.85), ("development", 0.8, 0.9)])
def test_the_ranking_keeps_its_accuracy(five_books, test_data, queries, first, top_three):
    results = list(trials(QUERIES / queries if queries else test_data / "search"))
    assert sum(trial.within(1) for trial in results) >= first * len(results) > 0
    assert sum(trial.within(3) for trial in results) >= top_three * len(results)


@pytest.mark.parametrize(
    ("game", "word", "id"),
    [("flesh-and-blood", "copper resource", "8.6.4"), ("arkairos", "neutralizer energy", "8.5.7")],
)
def test_a_symbol_is_found_by_its_word(five_books, game, word, id):
    first = open_scope(game).search(f'"{word.split()[1]}" {word}').hits[0]
    assert first.listing.id == id
    assert f"}} ({word.split()[1]})" in first.excerpt


def test_a_card_is_found_in_the_terminal(small_library, monkeypatch):
    monkeypatch.setenv("JUDGE_LIBRARY", str(small_library))
    (card,) = searched("kite runner", "--game", "riftbound")["cards"]
    assert (card["name"], card["url"]) == (IMPORTED_NAME, "rules/riftbound/cards/q/#card-quokka-kite-runner")
    assert judge("search", IMPORTED_NAME, "--game", "riftbound").stdout.startswith(IMPORTED_NAME)


def test_a_build_that_holds_only_cards_warns_against_publishing_it(small_library, monkeypatch, capsys):
    monkeypatch.setenv("JUDGE_LIBRARY", str(small_library))
    monkeypatch.setattr("judge.site.build.build_site", lambda folder, official: [])
    for no_official in (False, True):
        build(no_official=no_official)
        assert ("holds publishers' text" in capsys.readouterr().out) is not no_official


def test_rulings_are_found_without_being_played():
    for game in open_games():
        unplayed, played = unplayed_rulings(game), first_askings(game_rulings(game))
        assert [(each.url, each.topic) for each in unplayed] == [(each.url, each.topic) for each in played]


def test_plain_mkdocs_builds_the_site_without_a_warning(tmp_path):
    command = [sys.executable, "-m", "mkdocs", "build", "--strict", "--site-dir", str(tmp_path)]
    done = subprocess.run(command, cwd=sources_folder(), capture_output=True, text=True, check=False)
    assert done.returncode == 0, done.stderr
    assert (tmp_path / "rules/argent-saga/11/index.html").is_file()
    check_destination(tmp_path)


def test_serve_serves_until_it_is_stopped():
    fetch = build_opener(ProxyHandler({})).open
    with subprocess.Popen([*JUDGE, "serve", "--port", "0"], stdout=subprocess.PIPE, text=True) as server:
        try:
            url = re.search(r"http://127\.0\.0\.1:\d+/", server.stdout.readline())[0]
            assert b"Guardian" in fetch(f"{url}rules/argent-saga/11/").read()
            with pytest.raises(HTTPError) as missing:
                fetch(f"{url}assets/")
            assert b"There is no such page" in missing.value.read()
        finally:
            server.terminate()
    assert server.returncode == 0


def test_a_busy_port_is_explained(tmp_path):
    with open_server(tmp_path, 0) as other:
        done = judge("serve", "--port", other.server_port)
    assert done.returncode == 2
    assert f"Port {other.server_port} is already in use" in done.stderr
