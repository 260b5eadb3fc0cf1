"""The listed cards compile and print back, and each part of their text is shown to matter."""

import re
from pathlib import Path

import pytest

from judge.cards.catalog import Catalog
from judge.cards.lists import Printing
from judge.games.flesh_and_blood import ENGINE, assets
from judge.games.flesh_and_blood.text import nodes as n
from judge.games.flesh_and_blood.wording import quote
from judge.script.errors import ScriptError, Unsupported
from tests.games.flesh_and_blood.real_cards.proving import Proof
from tests.games.proving import misprinted

UNPROVED = set((Path(__file__).parent / "unproved.txt").read_text(encoding="utf-8").splitlines())
"""Cards with a part for which the generated script falls short."""


@pytest.fixture(scope="module")
def supported(catalog):
    """The first printing of each name that runs in every colour. The others differ in their numbers."""
    names = (name for name in catalog.names if name not in ENGINE.built_in)
    wordings = (catalog.versions(name) for name in names)
    read = [cards[0] for cards in wordings if not any(card.unread for card in cards)]
    at_hand = {*ENGINE.built_in, *(card.name for card in read)}
    return [card for card in read if at_hand.issuperset(ENGINE.dialect.needs(card))]


def test_the_first_set_and_most_of_the_list_are_supported(catalog, supported, test_data):
    first_set = set((test_data / "cards/flesh-and-blood-first-set.txt").read_text("utf-8").splitlines())
    running = {*ENGINE.built_in, *(card.name for card in supported)}
    assert len(catalog.names) == 2104
    assert first_set <= running
    assert len(supported) >= 0.74 * len(catalog.names)
    assert not any(card.is_handwritten for card in supported)


def test_each_tree_prints_as_english_that_compiles_to_the_same_tree(catalog, supported):
    assert misprinted(ENGINE.dialect, supported, catalog.tags, catalog.name_set) == []


def test_whatever_a_ruling_may_quote_can_be_printed(supported):
    quoted = (n.Lasts, n.Later, n.Selected, n.Forbid)
    nodes = {node for card in supported for each in card.abilities for node in each.find(n.Node)}
    offers = {node.effect for node in nodes if isinstance(node, n.May)}
    asked = {
        node.condition for node in nodes if isinstance(node, n.If | n.Rather | n.Activation | n.PlayOnlyIf)
    }
    assert all(quote(node) for node in nodes if isinstance(node, quoted) or node in offers or node in asked)


def test_each_part_of_each_ability_makes_a_difference(catalog, supported):
    seen, unproved = set(), set()
    for card in supported:
        proof = Proof(card, catalog)
        for ability in card.abilities:
            shape = (re.sub(r"\d+", "N", repr(ability)), card.types, "attack" in card.tags)
            if shape not in seen and not all(_is_proved(proof, part) for part in proof.parts(ability)):
                unproved.add(card.name)
            seen.add(shape)
    assert sorted(unproved - UNPROVED) == []


def _is_proved(proof, part):
    try:
        return proof.is_proved(part)
    except (ScriptError, Unsupported):
        return False


def unproved_parts(text):
    catalog = Catalog(ENGINE.define, ENGINE.dialect, [Printing("Sample", ("instant", "cost 0"), (text,))])
    (card,) = catalog.versions("Sample")
    proof = Proof(card, catalog)
    return [part.node for part in proof.parts(*card.abilities) if not proof.is_proved(part)]


def test_the_proof_finds_a_deed_that_can_never_matter():
    assert unproved_parts("Draw a card, then gain 0{h}.") == [n.Gain("life", 0)]


def test_the_proof_finds_a_deed_that_the_engine_skips(monkeypatch):
    assert unproved_parts("Gain 2{h}.") == []
    monkeypatch.setattr(assets, "gain", lambda *_, **__: iter(()))
    assert unproved_parts("Gain 2{h}.") == [n.Gain("life", 2)]
