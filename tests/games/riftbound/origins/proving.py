"""Shows that a part of a card matters: the same script goes differently once that part is gone.

A pilot run settles the open choices, and the runner rules on the script with those answers written in.
No way of playing that script without the part may then take the same course.
"""

from copy import copy
from dataclasses import replace
from itertools import chain, islice
from typing import NamedTuple

from judge.cards import tree
from judge.cards.catalog import Catalog
from judge.games.riftbound import ENGINE, effects
from judge.games.riftbound.picking import pick
from judge.games.riftbound.text import nodes
from judge.ruling.cardpool import CardPool
from judge.ruling.director import play_path
from judge.ruling.model import Verdict
from judge.ruling.paths import MAX_PATHS, Case, Route
from judge.ruling.runner import rulings
from judge.script.errors import ScriptError, Unsupported
from judge.script.outline import outline
from judge.script.parser import parse
from tests.games.riftbound.origins.parts import parts_of
from tests.games.riftbound.origins.trials import disturbed_trials, plain_trial, trials

_PATHS_TRIED = 16
_DISTURBED_PATHS = 3


class _Skipping(type(ENGINE)):
    """The engine, but for one deed, which picks its objects and then leaves them alone."""

    def __init__(self, deed):
        self.deed = deed

    def perform(self, game, effect, context):
        # A play is carried out as a copy of its node once its price has been paid.
        is_play = isinstance(effect, nodes.PlayCard) and isinstance(self.deed, nodes.PlayCard)
        if effect is not self.deed and not (is_play and effect.what is self.deed.what):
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
    """One wording of one card."""

    def __init__(self, printing):
        """The scripts get a list of this printing alone, since they could not name a second wording."""
        self.printings = [printing]
        self.catalog = Catalog(ENGINE.define, ENGINE.dialect, self.printings)
        (self.card,) = self.catalog.versions(self.catalog.names[0])
        self.rulings = {}
        """By script: those that showed something."""

    def is_played(self):
        script = next(self._scripts(plain_trial(self.card)), None)
        return script is not None and bool(self._rule(script).outcomes)

    def unproved(self, ability):
        """The parts of the ability that no trial shows to matter."""
        left = parts_of(ability)
        for script in (each for trial in trials(self.card, ability) for each in self._scripts(trial)):
            case = self._case(script)
            course = _course(next(_paths(case)))
            shown = [part for part in left if course not in map(_course, _paths(_without(part, case)))]
            if shown:
                assert course.changes in [_changes(each.steps) for each in self._rule(script).outcomes], (
                    script
                )
                left = [part for part in left if part not in shown]
            if not left:
                break
        return left

    def failures_when_disturbed(self, ability):
        for trial in disturbed_trials(self.card, ability):
            try:
                list(islice(_paths(self._case(trial.script(self.card.name))), _DISTURBED_PATHS))
            except (ScriptError, Unsupported) as error:
                yield error.message

    def _case(self, script):
        (question,) = outline(script)
        cards = _Pool(question.cards, self.catalog, script, self.card)
        return Case(ENGINE, parse(question, ENGINE.vocabulary, cards, {}), cards)

    def _scripts(self, trial):
        """Each legal way through the trial, as a script with its choices answered."""
        for director in islice(_paths(self._case(trial.script(self.card.name))), _PATHS_TRIED):
            if not director.path.halt and all(each.holds for each in director.path.results.values()):
                yield trial.script(self.card.name, director.path.choices)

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


def _without(part, case):
    if part.remainder is None:
        return replace(case, engine=_Skipping(part.node))
    cards = copy(case.cards)
    kept = (part.remainder if each is part.ability else (each,) for each in cards.card.abilities)
    cards.card = replace(cards.card, abilities=tuple(chain.from_iterable(kept)))
    return replace(case, cards=cards)


class _Course(NamedTuple):
    """What happened to the cards and the players. The steps' words and the chain's length do not count."""

    changes: tuple
    refused_lines: tuple
    decks: tuple
    winner: str


def _course(director):
    game = director.game
    decks = (game.zone(player, name) for player in game.players for name in ("deck", "rune deck"))
    return _Course(
        _changes(game.steps),
        tuple(each.line for each in director.path.refusals),
        tuple(tuple(card.name for card in deck.cards) for deck in decks),
        game.winner,
    )


def _changes(steps):
    return tuple(change for step in steps for change in step.changes if change.subject != "game")
