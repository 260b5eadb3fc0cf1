"""What is true whenever a player may act: in every game, and then in each by its own rules."""

from collections import Counter
from functools import cache

from judge.games.flesh_and_blood import equipping
from judge.games.riftbound import board
from judge.games.riftbound.selectors import victory_score
from rules_src.citations import rule_texts


def check_cards(game):
    """Each card is in the one zone that it says it is in."""
    zones = (*game.zones.values(), game.stack_zone)
    placed = Counter((card, zone) for zone in zones for card in zone.cards)
    assert placed == Counter((card, card.zone) for card in game.cards if card.zone is not game.gone)


def check_none_lost(name, game, dealt):
    for card in dealt:
        assert card.zone is not game.gone or card.is_a("token") or _may_be_gone(name, game, card), card
    assert name == "flesh-and-blood" or all(card.is_a("token") for card in game.cards[len(dealt) :])


def _may_be_gone(name, game, card):
    if name == "flesh-and-blood":
        said = (step.text for step in game.steps if "removed from the game" in step.text)
        return card.owner in game.out or any(card.name in text for text in said)
    return name == "riftbound" and card.owner in game.removed


@cache
def _rule_ids(name):
    return set(rule_texts(name))


def check_citations(name, game):
    cited = {rule for step in game.steps for rule in step.rules}
    assert cited <= _rule_ids(name), f"no such rule: {cited - _rule_ids(name)}"


def _argent_saga(game, decision):
    for player in game.players:
        slots = [card.slot for card in game.zone(player, "units").cards]
        assert len(set(slots)) == len(slots) <= 5, f"{player}'s units share a slot"


def _arkairos(game, decision):
    assert all(
        card.in_play or card.zone is game.stack_zone
        for card in game.cards
        if card.is_a("token") and card.zone is not game.gone
    )


def _flesh_and_blood(game, decision):
    assert not game.under_way and decision.player not in game.out
    assert all(amount >= 0 for assets in game.assets.values() for amount in assets.values())
    assert set(game.stack_zone.cards) == {item.card for item in game.stack if not item.ability}
    assert game.is_chain_open or not (game.links or game.coming or any(game.in_zones("chain"))), "7.0.2"
    for player in game.turn_order:
        arena = game.cards_of(player, "arena")
        slots = [card.slot for card in arena if card.slot]
        assert len(set(slots)) == len(slots), "8.5.41c"
        assert sum(equipping.grip(card.definition) in ("1h", "2h", "off-hand") for card in arena) <= 2, (
            "3.16.2"
        )
        assert len(game.cards_of(player, "arsenal")) <= 1, "3.3.2"
        assert game.assets[player]["life"] > 0, "1.10.2a"
    for card in game.in_zones("hand", "deck", "arsenal", "pitch", "graveyard", "banished"):
        assert card.zone.player == card.owner and not card.is_a("token"), card
    assert all(card.host.exists for card in game.in_zones("under")), "3.0.14e"


def _riftbound(game, decision):
    _riftbound_board(game)
    _riftbound_turn(game, decision)
    for card in game.cards:
        zone = card.zone
        if not card.in_play and zone not in (game.stack_zone, game.gone) and zone.name != "facedown":
            assert zone.player == card.owner, f"056: {card}"
            assert not card.is_a("token"), f"177.1: {card}"
            assert not (card.states or card.damage), f"109: {card}"
        assert card.is_a("rune") or zone.name not in ("runes", "rune deck"), card
        assert not card.is_a("rune") or zone.name not in ("hand", "deck", "base"), card
        assert not (card.is_a("spell") and card.in_play), card


def _riftbound_board(game):
    """What every Cleanup leaves true."""
    showdown = game.showdown
    roles = {showdown.attacker: {"attacking"}, showdown.defender: {"defending"}} if showdown else {}
    for unit in board.units(game):
        assert not unit.damage or unit.damage < game.engine.value(game, unit, "might").total, f"322.2: {unit}"
        is_in_showdown = showdown and unit.zone.name == showdown.battlefield.name
        role = roles.get(unit.controller, set()) if is_in_showdown else set()
        assert unit.states & {"attacking", "defending"} == role, f"322.3: {unit}"
    for field in game.battlefields:
        present = board.players_at(game, field)
        # Taking control is no move. The engine declines to rule on the combat that would follow.
        is_by_control = any(card.controller != card.owner for card in game.in_zones(field.name))
        sides = {game.team(player) for player in present}
        assert is_by_control or len(sides) == len(present) <= 2, f"423.2: {field}"
        assert all(card.is_a("unit") for card in game.in_zones(field.name)), f"322.5: {field}"
        hidden = board.facedown_at(game, field)
        assert all(card.controller == field.controller for card in hidden), f"322.5: {field}"
        if field not in game.contested:
            assert present == [field.controller] * bool(field.controller), f"181.4: {field}"


def _riftbound_turn(game, decision):
    assert decision.player not in game.removed, "651.3"
    assert not game.waiting, "322.8: an item is still pending"
    assert set(game.stack_zone.cards) == {item.card for item in game.stack if not item.ability}
    assert all(amount >= 0 for pool in game.pools.values() for amount in pool.values())
    assert max(game.points.values(), default=0) < victory_score(game), "445"
    if game.state == "neutral open":
        assert (decision.player, game.point) == (game.turn_player, "action"), "312.2.a"
        assert not game.contested, "322.9: a showdown or a combat should have begun"
    if game.state == "showdown open":
        assert decision.player == game.showdown.focus, "312.2.b"


def _shadowverse_evolve(game, decision):
    assert not game.waiting and not game.under_way, "10.5.2"
    for card in game.cards:
        assert not card.is_a("token") or card.zone.name in ("field", "EX area", "gone"), f"9.1.4: {card}"
        if card.in_play and card.is_a("follower"):
            assert game.engine.value(game, card, "defense").total > 0, f"11.3.1: {card}"
    for player, numbers in game.numbers.items():
        assert 0 <= numbers["play points"] <= numbers["max play points"] <= 10, "3.2.4"
        assert numbers["defense"] > 0, "11.2.1"
        assert len(game.field(player)) <= 5 and len(game.zone(player, "EX area").cards) <= 5
    assert len(list(game.in_zones("evolve zone"))) == len(game.unevolved), "11.6.1"


OWN_RULES = {
    "argent-saga": _argent_saga,
    "arkairos": _arkairos,
    "flesh-and-blood": _flesh_and_blood,
    "riftbound": _riftbound,
    "shadowverse-evolve": _shadowverse_evolve,
}
