"""Every real card is played, and each part of its text is shown to matter."""

import pytest

from judge.cards import tree
from judge.cards.catalog import Catalog
from judge.cards.lists import Printing
from judge.games.shadowverse_evolve import ENGINE, moves
from tests.games.shadowverse_evolve.real_cards.proving import Proof


@pytest.fixture(scope="module")
def catalog(printings):
    return Catalog(ENGINE.define, ENGINE.dialect, printings)


@pytest.fixture(scope="module")
def proofs(catalog, printings):
    """A leader has no text, and is never played."""
    every = (Proof(name, catalog, printings) for name in catalog.names)
    return [proof for proof in every if "leader" not in proof.card.types]


def test_every_card_is_supported(proofs):
    assert len(proofs) == 316
    assert [proof.card.name for proof in proofs if proof.card.unread] == []


def test_the_built_in_tokens_do_what_the_printed_ones_do(catalog):
    def essence(card):
        """How the sentences are joined does not count."""
        found = (node for ability in card.abilities for node in ability.find(tree.Node))
        joining = tree.Instruction | tree.Text | tree.Then
        return [node for node in found if not isinstance(node, joining)], dict(card.stats)

    names = [name for name in ENGINE.built_in if name != "Blank"]
    printed = {name: essence(catalog.versions(name)[0]) for name in names}
    assert printed == {name: essence(ENGINE.built_in[name]) for name in names}


def test_each_card_can_be_played(proofs):
    assert [proof.card.name for proof in proofs if not proof.is_played()] == []


def test_each_part_of_each_ability_makes_a_difference(proofs):
    unproved = [
        (proof.card.name, part.node)
        for proof in proofs
        for ability in proof.card.abilities
        for part in proof.unproved(ability)
    ]
    assert unproved == []


def test_each_ability_copes_with_empty_zones_and_with_full_ones(proofs):
    runs = [run for proof in proofs for each in proof.card.abilities for run in proof.barren_runs(each)]
    zones = (
        run.game.zone(player, name)
        for run in runs
        for player in run.game.players
        for name in ("field", "EX area")
    )
    assert max(len(zone.cards) for zone in zones) == 5


def unproved_in(text):
    printings = [Printing("Specimen", ("follower", "attack 2", "defense 2"), (text,), ())]
    proof = Proof("Specimen", Catalog(ENGINE.define, ENGINE.dialect, printings), printings)
    return [part.node for part in proof.unproved(*proof.card.abilities)]


def test_the_proof_finds_a_deed_that_can_never_matter():
    assert unproved_in("[fanfare] Refresh this card. Draw 4 cards.") == [tree.Do("refresh", tree.This())]


def test_the_proof_finds_a_deed_that_the_engine_skips(monkeypatch):
    def draw_nothing(*_):
        yield from ()
        return True

    assert unproved_in("[act][engage]: Draw 4 cards.") == []
    monkeypatch.setattr(moves, "draw", draw_nothing)
    assert unproved_in("[act][engage]: Draw 4 cards.") == [tree.Draw(4)]
