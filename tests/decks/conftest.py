import pytest

from judge.cards.lists import Printing
from judge.decks.checking import check_deck
from judge.games import deck_rules_for
from rules_src.citations import rule_texts


@pytest.fixture(scope="session")
def make_cards():
    """Printings from lines of `name: trait, trait > text`."""

    def make(lines):
        cards = []
        for line in lines.strip().splitlines():
            head, *text = line.split(" > ")
            name, _, traits = head.strip().rpartition(": ")
            cards.append(Printing(name, tuple(traits.split(", ")), tuple(text)))
        return cards

    return make


@pytest.fixture(scope="session")
def checker():
    """Every report is also held to citing only rules that exist."""

    def for_game(game, known):
        ids = rule_texts(game).keys()

        def check(text, format="", cards=known):
            report = check_deck(deck_rules_for(game), text, cards, format)
            assert all(fault.rules for fault in report.faults)
            assert {id for each in (*report.faults, *report.unchecked) for id in each.rules} <= ids
            return report

        return check

    return for_game
