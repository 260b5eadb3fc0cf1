"""`judge card` and `judge cards`, as a user runs them."""

import pytest

from judge.cli import card_report
from judge.cli.card_support import HANDWRITTEN, Support
from rules_src.model import RulingNode

UNKNOWN = "When you play me, juggle 2 kites {}."


@pytest.fixture(autouse=True)
def _invented_rulings(monkeypatch):
    rulings = [
        RulingNode("a.judge:1", "Who is hit first?", ("439", "731.1")),
        RulingNode("a.judge:9", "Who draws?", ("400",)),
        RulingNode("a.judge:20", "Does Tank stack?", ("731",)),
    ]
    monkeypatch.setattr(card_report, "shipped_nodes", lambda profile: rulings)


@pytest.fixture
def imported(judge, card_list, entry):
    cards = [
        entry("Wren's Kite", "[Tank] (Kites first.)\nWhen you play me, draw 2."),
        entry("Wren's Kite", "[Tank] (Kites first.)\nWhen you play me, draw 2."),
        entry("High Flyer", "", cardTypes=["Legend"], tags=["Wren"], energy="", might=""),
        entry("Whistler", "When you play me, whistle a tune."),
        entry("Juggler", ""),
        entry("Juggler", UNKNOWN.format("[/bold] :smile:")),
        entry("Clown", UNKNOWN.format("badly").replace("2", "3")),
    ]
    judge("import", card_list(*cards))


@pytest.mark.usefixtures("imported")
class TestWithAList:
    def test_a_card_shows_its_text_its_reading_and_its_keywords_rules(self, judge):
        shown = judge("card", "riftbound", "wren’s", "KITE")
        assert "unit, fury, energy 3, might 2\nPrinted\n  [Tank] (Kites first.)\n" in shown
        assert "draw 2" in shown.partition("Read as")[2]
        assert "Tank: rule 731 (our summary)\n  731" in shown
        assert "Version" not in shown

    def test_its_rulings_are_those_on_its_keywords_best_first(self, judge):
        card = judge("card", "riftbound", "Wren's Kite", "--json")
        assert [ruling["id"] for ruling in card["rulings"]] == ["a.judge:20", "a.judge:1"]
        assert (card["support"], card["problem"], card["versions"][0]["printings"]) == ("compiled", None, 2)

    def test_each_differing_printing_has_its_own_reading(self, judge):
        plain, odd = judge("card", "riftbound", "Juggler", "--json")["versions"]
        assert (plain["unread"], len(odd["unread"])) == ([], 1)
        shown = judge("card", "riftbound", "Juggler")
        assert "Version 2 of 2" in shown
        assert ">>>juggle 2 kites [/bold] :smile:" in shown

    def test_a_legend_is_found_with_its_champions_name(self, judge):
        assert judge("card", "riftbound", "wren - high flyer", "--json")["name"] == "High Flyer"

    @pytest.mark.parametrize(
        ("typed", "advice"),
        [
            ("Jugler", "`Juggler`?"),
            ("wren", "`Wren's Kite`"),
            ("Sprit", "`Sprite`"),
            ("", "Check the spelling"),
        ],
    )
    def test_a_near_miss_gets_a_suggestion(self, judge, typed, advice):
        assert advice in judge("card", "riftbound", typed, code=2)

    def test_a_name_is_listed_once_and_runs_only_if_all_its_versions_do(self, judge):
        cards = judge("cards", "riftbound", "--json")["cards"]
        assert [(card["name"], card["support"], bool(card["problem"])) for card in cards] == [
            ("Wren's Kite", "compiled", False),
            ("High Flyer", "compiled", False),
            ("Whistler", "unsupported", True),
            ("Juggler", "unsupported", True),
            ("Clown", "unsupported", True),
        ]

    def test_the_counts_come_first_and_then_the_most_frequent_obstacle(self, judge):
        shown = judge("cards", "riftbound")
        assert shown.startswith(
            "The engine runs 2 of 5 Riftbound cards (40%): 2 compiled, 0 handwritten, 3 uns"
        )
        assert shown.index('"juggle N kites": 2 cards') < shown.index('"whistle a tune": 1 card')

    def test_handwritten_cards_are_named(self, judge, monkeypatch):
        monkeypatch.setattr("judge.cli.card_support.support_of", lambda _, name: Support(name, HANDWRITTEN))
        assert "Handwritten\n  Wren's Kite; High Flyer;" in judge("cards", "riftbound")

    def test_progress_shows_only_on_a_terminal(self, judge, monkeypatch):
        assert "Reading cards" not in judge("cards", "riftbound")
        monkeypatch.setenv("FORCE_COLOR", "1")
        monkeypatch.setenv("TERM", "xterm")
        assert "Reading cards" in judge("cards", "riftbound")
        assert len(judge("cards", "riftbound", "--json")["cards"]) == 5

    def test_a_damaged_library_does_not_look_empty(self, judge, library_folder):
        next(library_folder.glob("originals/*/*")).unlink()
        assert "is missing" in judge("cards", "riftbound", code=2)


def test_a_card_of_an_unknown_type_costs_only_itself(judge, card_list, entry):
    judge("import", card_list(entry("Gale", "", cardTypes=["Weather"]), entry()))
    assert [card["support"] for card in judge("cards", "riftbound", "--json")["cards"]] == [
        "unsupported",
        "compiled",
    ]
    assert "cannot run" in judge("card", "riftbound", "Gale")


def test_a_built_in_card_is_read_as_scripts_get_it(judge, card_list, entry):
    judge("import", card_list(entry("Sprite", UNKNOWN.format("well"))))
    sprite = judge("card", "riftbound", "Sprite", "--json")
    assert (sprite["support"], sprite["versions"][0]["unread"]) == ("compiled", [])


def test_with_nothing_imported_there_are_only_built_in_cards(judge):
    assert "judge import PATH" in judge("cards", "riftbound")
    assert judge("cards", "riftbound", "--json") == {"cards": []}
    assert "judge import PATH" in judge("card", "riftbound", "Juggler", code=2)
    sprite = judge("card", "riftbound", "sprite", "--json")
    assert (sprite["built_in"], [keyword["rule"] for keyword in sprite["keywords"]]) == (True, ["732"])
    assert "tower, defense 1000" in judge("card", "argent-saga", "plain tower")


def test_a_game_needs_an_engine(judge, kites):
    assert "Did you mean riftbound?" in judge("cards", "riftbond", code=2)
    judge("import", kites, "--game", "kites")
    assert "no rules engine for kites" in judge("card", "kites", "Gust", code=2)


def test_every_origins_name_is_listed_once(judge, test_data):
    judge("import", test_data / "cards/riftbound-origins.json")
    names = [card["name"] for card in judge("cards", "riftbound", "--json")["cards"]]
    assert len(names) == len(set(names)) == 322
    assert judge("card", "riftbound", "Jinx, Loose Cannon", "--json")["name"] == "Loose Cannon"
