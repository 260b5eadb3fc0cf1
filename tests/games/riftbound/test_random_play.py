"""Plays seeded games through the engine's own list of legal actions, on tables dealt at random."""

import random
from collections import Counter
from functools import cache
from itertools import islice
from pathlib import Path

import pytest

from judge.cards.catalog import Catalog
from judge.games import engine_for
from judge.games.riftbound import board
from judge.games.riftbound.card_list import read_card_list
from judge.games.riftbound.selectors import victory_score
from judge.games.riftbound.vocabulary import DOMAINS
from judge.kernel.decisions import Choice
from judge.kernel.door import GameOver, report_derived
from judge.kernel.enumerating import distinct_answers
from judge.ruling.answers import as_line
from judge.ruling.cardpool import CardPool
from judge.ruling.paths import Case
from judge.ruling.runner import rulings
from judge.script.outline import outline
from judge.script.parser import parse
from rules_src.citations import rule_texts

ENGINE = engine_for("riftbound")
INVENTED = Path(__file__).with_name("random_cards.judge").read_text(encoding="utf-8").split("question:")[0]
MODES = {"duel": 2, "skirmish": 3, "war": 4, "2v2": 4}
VERB_WEIGHTS = {"plays": 12, "hides": 8, "moves": 6, "activates": 4, "passes": 3}


class Box:
    """The cards to deal from, and the top of a script that can name them."""

    def __init__(self, head, printings=(), every=1):
        self.head, self.printings = head, printings
        self.catalog = Catalog(ENGINE.define, ENGINE.dialect, printings)
        (question,) = outline(f"{head}\nquestion: ?")
        cards = CardPool(ENGINE, question.cards, self.catalog)
        self.cards = [cards[name] for name in (*cards.lines, *self.catalog.names[::every])]

    def names(self, *types):
        usable = (card for card in self.cards if not card.unread and "token" not in card.types)
        return [card.name for card in usable if card.types.intersection(types)]


@cache
def invented():
    return Box(INVENTED)


@cache
def origins(test_data, every=3):
    """Compiling the whole set takes longer than the games do, so they deal from every third card."""
    text = (test_data / "cards/riftbound-origins.json").read_text(encoding="utf-8")
    return Box("game: riftbound", read_card_list(text), every)


def deal(box, mode, chance):
    """The lines under `given:`."""

    def some(count, *types):
        return "; ".join(f'"{name}"' for name in chance.choices(box.names(*types), k=count))

    def runes(count):
        domains = DOMAINS if box.printings else DOMAINS[:2]
        return "; ".join(f"{domain} rune" for domain in chance.choices(domains, k=count))

    players = ["Alice", "Bob", "Carol", "Dave"][: MODES[mode]]
    fields = chance.sample(box.names("battlefield"), min(len(players), 3))
    owned = (f'"{name}" (owner {owner})' for name, owner in zip(fields, players, strict=False))
    lines = [f"players: {'; '.join(players)}", f"mode: {mode}", f"battlefields: {'; '.join(owned)}"]
    lines += [f"{chance.choice(players)} {name}: {some(2, 'unit')}" for name in fields[1:]]
    lines += [f"{player} points: {chance.randrange(7)}" for player in players[:2]]
    for player in players:
        lines += [
            f"{player} legend: {some(1, 'legend')}",
            f"{player} champion zone: {some(1, 'unit')}",
            f"{player} hand: {some(3, 'spell')}; {some(3, 'unit', 'gear')}",
            f"{player} deck: {some(chance.randint(1, 8), 'unit', 'spell', 'gear')}",
            f"{player} trash: {some(2, 'unit', 'spell')}",
            f"{player} base: {some(2, 'unit')}; {some(1, 'gear')}",
            f"{player} runes: {runes(9)}",
            f"{player} rune deck: {runes(3)}",
        ]
    return lines


class RandomGame:
    """`script` always reproduces the game so far, so a failure can be given to `judge run`."""

    def __init__(self, box, mode, seed):
        self.box, self.chance = box, random.Random(f"{mode} {seed}")
        self.given, self.when = deal(box, mode, self.chance), []
        (question,) = outline(self.script)
        self.cards = CardPool(ENGINE, question.cards, box.catalog, " ".join(self.given))
        self.game = Case(ENGINE, self._parse(self.script), self.cards).set_table()
        self.dealt = list(self.game.cards)
        self.decision = None

    @property
    def script(self):
        return "\n".join((self.box.head, "question: ?", "given:", *self.given, "when:", *self.when))

    def _parse(self, script):
        (question,) = outline(script)
        return parse(question, ENGINE.vocabulary, self.cards, self.box.catalog.aliases)

    def _action(self, line):
        self.when.append(line)
        self.game.loops.forget()
        seats_and_battlefields = self.given[:3]
        lines = ("game: riftbound", "question: ?", "given:", *seats_and_battlefields, "when:", line)
        return self._parse("\n".join(lines)).when[0]

    def open_actions(self):
        return list(ENGINE.legal_actions(self.game, self.decision))

    def _pick_line(self):
        if self.chance.random() < 0.01:
            return f"{self.chance.choice(self.game.turn_order)} concedes"
        before = table_of(self.game)
        lines = self.open_actions()
        assert table_of(self.game) == before, "listing the actions changed the game"
        verbs = [line.split()[1] for line in lines]
        weights = [VERB_WEIGHTS.get(verb, 0.3) / verbs.count(verb) for verb in verbs]
        return self.chance.choices(lines, weights)[0]

    def _send(self, procedure, action):
        """Runs on to the next moment at which a player may act; None if the procedure ends first."""
        try:
            decision = procedure.send(action)
            while isinstance(decision, Choice):
                picked = self.chance.choice(list(islice(distinct_answers(decision), 40)))
                self.when.append(as_line(decision, picked))
                decision = procedure.send(picked)
        except StopIteration:
            return None
        return decision

    def play(self, actions, then=()):
        """So many random actions, and then these lines. One that the rules refuse raises Refusal."""
        game = self.game
        report_derived(game)
        procedure = ENGINE.play(game)
        try:
            self.decision = self._send(procedure, None)
            for line in (*[None] * actions, *then):
                points = Counter(game.points)
                action = self._action(line or self._pick_line())
                if action.verb == "concedes":
                    self._send(ENGINE.concede(game, action.player), None)
                self.decision = self._send(procedure, action)
                assert game.points >= points, "a point was lost"
                check_cards(game, self.dealt)
                check_board(game)
                check_turn(game, self.decision)
        except GameOver:
            assert game.winner
            check_cards(game, self.dealt)
        cited = {rule for step in game.steps for rule in step.rules}
        assert cited <= summarised(), f"no such rule: {cited - summarised()}"


@cache
def summarised():
    return set(rule_texts("riftbound"))


def table_of(game):
    players = [game.player_facts(player) for player in game.players]
    return [card.facts() for card in game.cards], players, game.facts(), len(game.steps)


def check_cards(game, dealt):
    zones = (*game.zones.values(), game.stack_zone)
    placed = Counter((card, zone) for zone in zones for card in zone.cards)
    assert placed == Counter((card, card.zone) for card in game.cards if card.zone is not game.gone)
    assert all(card.is_a("token") for card in game.cards[len(dealt) :]), "a card was created"
    for card in dealt:
        assert (card.zone is game.gone) == (card.owner in game.removed and not card.is_a("battlefield")), card
    for card, zone in placed:
        if not card.in_play and zone is not game.stack_zone and zone.name != "facedown":
            assert zone.player == card.owner, f"056: {card}"
            assert not card.is_a("token"), f"177.1: {card}"
            assert not (card.states or card.damage), f"109: {card}"
        assert card.is_a("rune") or zone.name not in ("runes", "rune deck"), card
        assert not card.is_a("rune") or zone.name not in ("hand", "deck", "base"), card
        assert not (card.is_a("spell") and card.in_play), card


def check_board(game):
    """What every Cleanup leaves true."""
    showdown = game.showdown
    roles = {showdown.attacker: {"attacking"}, showdown.defender: {"defending"}} if showdown else {}
    for unit in board.units(game):
        assert not unit.damage or unit.damage < ENGINE.value(game, unit, "might").total, f"322.2: {unit}"
        is_in_showdown = showdown and unit.zone.name == showdown.battlefield.name
        role = roles.get(unit.controller, set()) if is_in_showdown else set()
        assert unit.states & {"attacking", "defending"} == role, f"322.3: {unit}"
    for field in game.battlefields:
        present = board.players_at(game, field)
        assert len({game.team(player) for player in present}) == len(present) <= 2, f"423.2: {field}"
        assert all(card.is_a("unit") for card in game.in_zones(field.name)), f"322.5: {field}"
        hidden = board.facedown_at(game, field)
        assert all(card.controller == field.controller for card in hidden), f"322.5: {field}"
        if field not in game.contested:
            assert present == [field.controller] * bool(field.controller), f"181.4: {field}"


def check_turn(game, decision):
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


def play(box, mode, seed, actions=50, then=()):
    played = RandomGame(box, mode, seed)
    try:
        played.play(actions, then)
    except Exception as error:
        error.add_note(played.script)
        raise
    return played


def test_games_with_invented_cards_keep_to_the_rules():
    seeds = {"duel": 6, "skirmish": 2, "war": 1, "2v2": 2}
    games = [play(invented(), mode, seed).game for mode in MODES for seed in range(seeds[mode])]
    cited = {rule[:3] for game in games for step in game.steps for rule in step.rules}
    assert cited >= {"336", "439", "442", "317"}, "the games never reached a chain, combat, score or new turn"


@pytest.mark.parametrize("mode", MODES)
def test_games_with_real_cards_keep_to_the_rules(mode, test_data):
    games = [play(origins(test_data), mode, seed).game for seed in range(2)]
    assert sum(len(game.resolved) for game in games) > 4


@pytest.mark.parametrize(("mode", "actions"), [("duel", 4), ("skirmish", 1), ("2v2", 0)])
def test_every_listed_action_is_accepted(mode, actions):
    lines = play(invented(), mode, 0, actions).open_actions()
    assert lines
    for line in lines:
        assert line in play(invented(), mode, 0, actions, [line]).when


@pytest.mark.parametrize("mode", MODES)
def test_a_game_written_as_a_script_plays_the_same(mode):
    played = play(invented(), mode, seed=0, actions=12)
    (ruling,) = rulings(played.script)
    assert ruling.verdict == "ruled", ruling.answer
    expected = [step.rules for step in played.game.steps]
    assert [step.rules for step in ruling.outcomes[0].steps][: len(expected)] == expected


def test_every_invented_card_can_be_dealt():
    assert [card.name for card in invented().cards if card.unread] == []
