"""Every supported card of the Origins set is played, and each part of its text is shown to matter."""

import pytest

from judge.cards import tree
from judge.cards.catalog import Catalog
from judge.cards.lists import Printing
from judge.games.riftbound import ENGINE, decks
from judge.games.riftbound.text import nodes, phrases
from tests.games.proving import misprinted
from tests.games.riftbound.origins.proving import Proof


@pytest.fixture(scope="module")
def catalog(origins):
    return Catalog(ENGINE.define, ENGINE.dialect, origins)


@pytest.fixture(scope="module")
def supported(catalog):
    """One proof for each wording that compiles, of any name."""
    proofs = (Proof(printing) for name in catalog.names for printing in catalog.printed(name))
    distinct = {(proof.card.name, proof.card.abilities): proof for proof in proofs if not proof.card.unread}
    expected = (card for name in catalog.names for card in catalog.versions(name) if not card.unread)
    assert distinct.keys() == {(card.name, card.abilities) for card in expected}
    return list(distinct.values())


def test_nearly_every_name_is_supported_and_few_are_handwritten(catalog):
    wordings = [catalog.versions(name) for name in catalog.names]
    running = [cards for cards in wordings if not any(card.unread for card in cards)]
    handwritten = [cards for cards in running if any(card.is_handwritten for card in cards)]
    assert len(wordings) == 322
    assert len(running) >= 0.95 * len(wordings)
    assert len(handwritten) <= 0.1 * len(running)


def test_each_tree_prints_as_english_that_compiles_to_the_same_tree(catalog, supported):
    assert misprinted(ENGINE.dialect, [proof.card for proof in supported], catalog.tags) == []


def test_each_card_can_be_played(supported):
    assert [proof.card.name for proof in supported if not proof.is_played()] == []


def test_each_part_of_each_ability_makes_a_difference(supported):
    unproved = [
        (proof.card.name, part.node)
        for proof in supported
        for ability in proof.card.abilities
        for part in proof.unproved(ability)
    ]
    # This condition only keeps a place from being named for a spell, which enters no place in any case.
    assert unproved == [("Ava Achiever", phrases.Is(tree.It(), (phrases.OfType("unit"),)))]


def test_each_ability_copes_with_empty_zones_and_with_losing_its_units(supported):
    failures = [
        f"{proof.card.name}: {failure}"
        for proof in supported
        for ability in proof.card.abilities
        for failure in proof.failures_when_disturbed(ability)
    ]
    assert failures == []


def invented(text):
    return Proof(Printing("Sample", ("unit", "might 2"), (text,), ()))


def test_the_proof_finds_a_deed_that_can_never_matter():
    proof = invented("When you play me, exhaust me and draw 1.")
    assert [part.node.verb for part in proof.unproved(*proof.card.abilities)] == ["exhaust"]


def test_the_proof_finds_a_deed_that_the_engine_skips(monkeypatch):
    proof = invented("[E]: Channel 1 rune exhausted.")
    assert proof.unproved(*proof.card.abilities) == []
    monkeypatch.setattr(decks, "channel", lambda *_: iter(()))
    proof = invented("[E]: Channel 1 rune exhausted.")
    assert [type(part.node) for part in proof.unproved(*proof.card.abilities)] == [nodes.Channel]
