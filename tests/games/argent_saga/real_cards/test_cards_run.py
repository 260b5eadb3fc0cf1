"""Every supported card of the list is played, and each part of its text is shown to matter."""

import pytest

from judge.cards import tree
from judge.cards.catalog import Catalog
from judge.cards.lists import Printing
from judge.games.argent_saga import ENGINE, moves
from judge.games.argent_saga.text import nodes
from judge.script.text import tidy
from tests.games.argent_saga.real_cards.proving import INERT, Proof
from tests.games.proving import misprinted

DAMAGED = (
    "Great Stormfish",
    "Holy Slash",
    "Royal Reflection",
    "Mei-Yu, Grand Sorceress",
    "Ariana, Celestially Imbued",
    "Brain Wipe Beam",
    "Failed Golem #1",
    "Bagoom, the Friendly Beast",
    "Dragonic Destroyer",
    "The Greatest Heist",
)


@pytest.fixture(scope="module")
def cards(printings):
    catalog = Catalog(ENGINE.define, ENGINE.dialect, printings)
    return {name: catalog.versions(name)[0] for name in catalog.names}


@pytest.fixture(scope="module")
def proofs(cards, printings):
    """One for each supported card, and one for each token that has text of its own."""
    supported = [each for each in printings if not cards[tidy(each.name)].unread]
    tokens = {
        token.abilities: Printing("Sample", ("unit",), tuple(ENGINE.dialect.english(token)))
        for each in supported
        for token in ENGINE.dialect.tokens(cards[tidy(each.name)])
    }
    return [Proof(each) for each in (*supported, *tokens.values())]


def test_nine_in_ten_are_supported_and_few_are_handwritten(cards):
    running = [card for card in cards.values() if not card.unread]
    assert len(cards) == 401
    assert len(running) >= 0.9 * len(cards)
    assert sum(card.is_handwritten for card in running) <= len(running) / 20


def test_a_damaged_entry_is_reported_and_not_repaired(cards):
    assert [name for name in DAMAGED if not cards[name].unread] == []


def test_each_tree_prints_as_english_that_compiles_to_the_same_tree(cards):
    assert misprinted(ENGINE.dialect, [card for card in cards.values() if not card.unread]) == []


def test_each_part_of_each_ability_makes_a_difference(proofs):
    unproved = [
        (proof.card.name, part.node)
        for proof in proofs
        for ability in proof.card.abilities
        if not isinstance(ability, INERT)
        for part in proof.unproved(ability)
    ]
    # This card puts the top card of the deck back where it was.
    assert unproved == [("Chewallo, Spirit of Seeds", tree.Send(tree.It(), "deck"))]


def test_each_card_can_be_played(proofs):
    assert [proof.card.name for proof in proofs if not proof.is_played()] == []


def test_each_ability_copes_with_empty_zones_full_rows_and_losing_its_units(proofs):
    failures = [
        f"{proof.card.name}: {failure}"
        for proof in proofs
        for ability in proof.card.abilities
        for failure in proof.failures_when_disturbed(ability)
    ]
    assert failures == []


def unproved_in(text):
    proof = Proof(Printing("Sample", ("unit",), (text,)))
    return [part.node for part in proof.unproved(*proof.card.abilities)]


def test_the_proof_finds_a_deed_that_can_never_matter():
    assert unproved_in("Arrive - Recover this card. Draw four cards.") == [tree.Do("recover", tree.This())]


def test_the_proof_finds_a_cost_that_can_never_matter():
    assert unproved_in("Pay (0), Exhaust: Draw four cards.") == [nodes.Pay(0)]


def test_the_proof_finds_a_deed_that_the_engine_skips(monkeypatch):
    assert unproved_in("Exhaust: Draw four cards.") == []
    monkeypatch.setattr(moves, "draw", lambda *_, **__: iter(()))
    assert unproved_in("Exhaust: Draw four cards.") == [tree.Draw(4)]
