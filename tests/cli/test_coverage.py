from types import SimpleNamespace

import pytest

from judge.coverage.declarations import Declarations, read_declarations
from judge.coverage.report import measure
from judge.coverage.runs import confirmed_citations
from judge.ruling import shipped
from judge.ruling.runner import rulings
from judge.site.coverage import coverage_page, missing_mark
from judge.site.shipped import game_rulings
from judge.site.unclear import game_readings, unclear_page
from rules_src.books import parse_path
from rules_src.catalog import open_game
from rules_src.errors import InputError
from rules_src.volume import Volume


@pytest.fixture
def volume(kites):
    return Volume("kites", "core", "3.1", parse_path(kites).book, None)


def statuses(coverage):
    return " ".join(f"{rule.id}:{rule.status}" for rule in coverage.rules.values())


def test_a_citation_covers_the_rules_above_it_and_none_beneath(volume):
    found = measure(volume, [["2.1.1"], ["2.1.1", "2.2"]], Declarations(no_effect={"1.*": "Basics"}))
    assert statuses(found) == (
        "1:no-effect 1.1:no-effect 1.2:no-effect 2:modelled 2.1:modelled 2.1.1:modelled "
        "2.2:modelled 2.2.1:missing"
    )
    assert (found.measured.percent, found.rules["2"].rulings, found.stale) == (80, 2, ())


def test_a_scope_narrows_the_figure_but_not_the_list(volume):
    found = measure(volume, [["2.1.1"]], Declarations(scope=("2",)))
    assert (len(found.rules), found.measured.percent) == (8, 60)
    assert "3 of the 5 rules in chapter 2" in found.headline


def test_stale_declarations_are_named_and_the_runs_prevail(volume):
    declared = Declarations(("7",), {"1.1": "a", "3.*": "b", "2.2": "c"}, {"1": "d"})
    found = measure(volume, [["1.1"]], declared)
    assert found.rules["1.1"].status == "modelled"
    assert found.stale == (
        "The scope names 7, which is not a rule.",
        "1.1 is declared no-effect, but is modelled.",
        "3 is declared no-effect, but is not a rule.",
        "1 is declared missing, but is modelled.",
        "2.2 is declared no-effect, but 2.2.1 beneath it affects play.",
    )


def test_only_confirmed_rulings_count():
    question = "question: Whose turn?\nwhen:\n  end turn\n"
    script = f"game: argent-saga\n{question}{question}then:\n  turn = Alice\n{question}then:\n  turn = Bob\n"
    assert len(confirmed_citations(rulings(script))) == 1


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("[no-effect", "not valid TOML"),
        ("[no_effect]", "Unknown key"),
        ("[no-effect]\nArt = [1.1]", "quoted rule numbers"),
        ('[no-effect]\nArt = ["1"]\nName = ["1"]', "declared twice"),
    ],
)
def test_a_faulty_file_names_its_fault(write, text, cause):
    with pytest.raises(InputError, match=cause):
        read_declarations(write(text, "coverage.toml"))


def test_the_command_needs_no_import_and_runs_the_rulings_once(judge, library_folder, monkeypatch):
    found = judge("coverage", "argent-saga", "--json")
    assert {rule["id"]: rule["status"] for rule in found["rules"]}["8.4.1.2"] == "modelled"
    monkeypatch.delattr(shipped, "shipped_rulings")
    assert "8.4.1.2 modelled" in judge("coverage", "argent-saga", "--all")
    assert "8.4.1.2 modelled" not in judge("coverage", "argent-saga")


def test_a_game_with_no_engine_is_refused(judge, library_folder, kites):
    judge("import", kites, "--game", "kites")
    assert "has no engine" in judge("coverage", "kites", code=2)


def test_the_page_quotes_a_missing_rule_and_the_mark_leads_to_it(volume):
    found = measure(volume, [["2.1.1"]], Declarations(missing={"2.2.1": "No <knots> yet."}))
    page = coverage_page(SimpleNamespace(id="kites", name="Kites", volumes=[volume]), volume, found)
    assert "cannot move this turn" in page.body
    assert "No &lt;knots&gt; yet." in page.body
    assert "calm weather" not in page.body
    assert 'id="missing-2.2.1"' in page.body
    assert "#missing-2.2.1" in missing_mark(page, volume, found, "2.2.1")
    assert not missing_mark(page, volume, found, "2.1.1")


def test_the_unclear_rules_page_gives_both_readings_and_the_rulings():
    game = open_game("argent-saga")
    readings = game_readings(game, game.volume(), game_rulings(game))
    body = unclear_page(game, game.volume(), readings).body
    assert body.count("Reading taken") == len(readings)
    assert body.count("Other reading") == sum(bool(each.other) for each in readings) > 0
    assert all(filed.url.split("/")[-2] in body for resting in readings.values() for filed in resting)
