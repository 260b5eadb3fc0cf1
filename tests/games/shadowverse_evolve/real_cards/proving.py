"""Shows that a part of a card matters: the same script goes differently once that part is gone.

A pilot run settles the open choices, and the runner rules on the script with those answers written in.
No way of playing that script without the part may then take the same course.
"""

from copy import copy
from dataclasses import replace
from itertools import chain, islice
from typing import NamedTuple

from judge.cards import tree
from judge.games.shadowverse_evolve import ENGINE, effects
from judge.games.shadowverse_evolve.effects.picking import pick
from judge.ruling.cardpool import CardPool
from judge.ruling.director import play_path
from judge.ruling.model import Verdict
from judge.ruling.paths import MAX_PATHS, Case, Route
from judge.ruling.runner import rulings
from judge.script.errors import ScriptError
from judge.script.outline import outline
from judge.script.parser import parse
from tests.games.shadowverse_evolve.real_cards.parts import parts_of
from tests.games.shadowverse_evolve.real_cards.trials import barren_trials, plain_trials, trials

_PATHS_TRIED = 16
_BARREN_PATHS = 3


class _Skipping(type(ENGINE)):
    """The engine, but for one deed, which picks its objects and then leaves them alone."""

    def __init__(self, deed):
        self.deed = deed

    def perform(self, game, effect, context):
        if effect is not self.deed:
            return (yield from effects.perform(game, effect, context))
        for what in effect.children():
            if isinstance(what, tree.What):
                yield from pick(what, context)
        return True


class _Pool(CardPool):
    def __init__(self, lines, catalog, script, card):
        self.card = card
        super().__init__(ENGINE, lines, catalog, script)

    def __getitem__(self, name):
        return self.card if name == self.card.name else super().__getitem__(name)


class Proof:
    def __init__(self, name, catalog, printings):
        self.catalog, self.printings = catalog, printings
        self.card = CardPool(ENGINE, [], catalog)[name]
        self.rulings = {}
        """By script: those that showed something."""

    def is_played(self):
        script = next((each for trial in plain_trials(self.card) for each in self._scripts(trial)), None)
        return script is not None and bool(self._rule(script).outcomes)

    def unproved(self, ability):
        """The parts of the ability that no trial shows to matter."""
        left = parts_of(ability)
        for script in (each for trial in trials(self.card, ability) for each in self._scripts(trial)):
            case = self._case(script)
            director = next(_paths(case))
            if shown := [part for part in left if _matters(part, case, director)]:
                outcomes = self._rule(script).outcomes
                assert _changes(director.game.steps) in [_changes(each.steps) for each in outcomes], script
                left = [part for part in left if part not in shown]
            if not left:
                break
        return left

    def barren_runs(self, ability):
        """A line may be refused here, but nothing may be raised."""
        cases = (self._case(trial.script()) for trial in barren_trials(self.card, ability))
        return [director for case in cases for director in islice(_paths(case), _BARREN_PATHS)]

    def _case(self, script):
        (question,) = outline(script)
        cards = _Pool(question.cards, self.catalog, script, self.card)
        return Case(ENGINE, parse(question, ENGINE.vocabulary, cards, {}), cards)

    def _scripts(self, trial):
        """Each legal way through the trial, as a script with its choices answered."""
        for director in islice(_paths(self._case(trial.script())), _PATHS_TRIED):
            if not director.path.halt and all(each.holds for each in director.path.results.values()):
                yield trial.script(director.path.choices)

    def _rule(self, script):
        if script not in self.rulings:
            (ruling,) = rulings(script, card_lists=lambda _: self.printings)
            assert ruling.verdict in (Verdict.RULED, Verdict.CONFIRMED), f"{ruling.answer}\n{script}"
            self.rulings[script] = ruling
        return self.rulings[script]


def _paths(case):
    frontier = [Route()]
    while frontier:
        yield play_path(case, frontier.pop(0), frontier, MAX_PATHS)


def _matters(part, case, director):
    """Without a condition it is enough that a new course opens, since what it guards may be optional."""
    course, enough = _course(director, part), any if isinstance(part.node, tree.Condition) else all
    try:
        return enough(_course(each, part) != course for each in _paths(_without(part, case)))
    except ScriptError as error:
        if part.node is part.ability and "there is no `ability" in error.message:
            return True
        raise


def _without(part, case):
    if part.remainder is None:
        return replace(case, engine=_Skipping(part.node))
    cards = copy(case.cards)
    kept = (part.remainder if each is part.ability else (each,) for each in cards.card.abilities)
    cards.card = replace(cards.card, abilities=tuple(chain.from_iterable(kept)))
    return replace(case, cards=cards)


class _Course(NamedTuple):
    """What happened to the cards and the players. The steps' words do not count."""

    changes: tuple
    refused_lines: tuple
    decks: tuple
    turn_player: str
    winner: str


def _course(director, part):
    game = director.game
    is_keyword = isinstance(part.ability, tree.Keyword)
    return _Course(
        tuple(each for each in _changes(game.steps) if not (is_keyword and each.aspect == "keywords")),
        tuple(each.line for each in director.path.refusals),
        tuple(tuple(card.name for card in game.zone(player, "deck").cards) for player in game.players),
        game.turn_player,
        game.winner,
    )


def _changes(steps):
    return tuple(change for step in steps for change in step.changes if change.subject != "game")
