"""Plays seeded games of real cards through the engine's own list of legal actions."""

import random
from collections import Counter
from functools import cache
from itertools import islice

import pytest

from judge.cards.catalog import Catalog
from judge.games import engine_for
from judge.games.shadowverse_evolve.card_list import read_card_list
from judge.kernel.decisions import Choice
from judge.kernel.door import GameOver, report_derived
from judge.kernel.enumerating import distinct_answers
from judge.ruling.answers import as_line
from judge.ruling.cardpool import CardPool
from judge.ruling.paths import Case
from judge.script.outline import outline
from judge.script.parser import parse

ENGINE = engine_for("shadowverse-evolve")
HEAD = "game: shadowverse-evolve\nquestion: ?"


@cache
def real_cards(test_data):
    printings = read_card_list((test_data / "cards/shadowverse-evolve.json").read_text(encoding="utf-8"))
    return CardPool(ENGINE, [], Catalog(ENGINE.define, ENGINE.dialect, printings))


def deal(cards, chance):
    def some(count, *types):
        usable = (cards[name] for name in cards.catalog.names)
        plain = [card for card in usable if not card.unread and not card.types & {"token", "evolved"}]
        return chance.choices([card.name for card in plain if card.types.intersection(types)], k=count)

    for player in ("Alice", "Bob"):
        zones = {zone: some(6, "follower", "amulet", "spell") for zone in ("hand", "deck", "cemetery")}
        zones["field"] = some(chance.randint(1, 4), "follower", "amulet")
        evolved = (f"Evolved {name}" for name in (*zones["hand"], *zones["field"]))
        zones["evolve deck"] = [name for name in evolved if name in cards and not cards[name].unread]
        for zone, names in zones.items():
            quoted = "; ".join(f'"{name}"' for name in names)
            yield f"{player} {zone}: {quoted or 'empty'}"
        yield f"{player} play points: {chance.randint(5, 10)}"
        yield f"{player} evolution points: 2"


def scenario(cards, *lines):
    (question,) = outline("\n".join((HEAD, *lines)))
    return parse(question, ENGINE.vocabulary, cards, cards.catalog.aliases)


def check_table(game, dealt):
    placed = Counter(card for zone in game.zones.values() for card in zone.cards)
    assert placed == Counter(card for card in game.cards if card.zone is not game.gone)
    assert not game.waiting and not game.under_way, "10.5.2"
    assert all(card.zone is not game.gone for card in dealt if not card.is_a("token"))
    for card in placed:
        assert not card.is_a("token") or card.zone.name in ("field", "EX area"), f"9.1.4: {card}"
        if card.in_play and card.is_a("follower"):
            assert ENGINE.value(game, card, "defense").total > 0, f"11.3.1: {card}"
    for player, numbers in game.numbers.items():
        assert 0 <= numbers["play points"] <= numbers["max play points"] <= 10, "3.2.4"
        assert numbers["defense"] > 0, "11.2.1"
        assert len(game.field(player)) <= 5 and len(game.zone(player, "EX area").cards) <= 5
    assert len(list(game.in_zones("evolve zone"))) == len(game.unevolved), "11.6.1"


def play(cards, seed, script):
    """`script` grows to reproduce the game so far. An action that the rules refuse raises Refusal."""
    chance = random.Random(seed)
    script += ["given:", *deal(cards, chance)]
    game = Case(ENGINE, scenario(cards, *script), cards).set_table()
    script.append("when:")
    dealt, procedure, answer = list(game.cards), ENGINE.play(game), None
    report_derived(game)
    try:
        for _ in range(80):
            decision = procedure.send(answer)
            if isinstance(decision, Choice):
                answer = chance.choice(list(islice(distinct_answers(decision), 40)))
                script.append(as_line(decision, answer))
                continue
            check_table(game, dealt)
            lines = list(ENGINE.legal_actions(game, decision))
            script.append(chance.choice(lines[:-1] if lines[1:] and chance.random() < 0.9 else lines))
            game.loops.forget()
            (answer,) = scenario(cards, "when:", script[-1]).when
    except GameOver:
        assert game.winner
    return game


@pytest.mark.parametrize("seed", range(25))
def test_a_random_game_keeps_to_the_rules(seed, test_data):
    script = []
    try:
        game = play(real_cards(test_data), seed, script)
    except Exception as error:
        error.add_note("\n".join((HEAD, *script)))
        raise
    assert game.resolved
