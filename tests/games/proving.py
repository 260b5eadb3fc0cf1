"""Shows that a part of a card matters: the same script goes differently once that part is gone.

A pilot run settles the open choices, and the runner rules on the script with those answers written in.
No way of playing that script without the part may then take the same course. A game supplies the
parts of an ability and the trials that set it off, in a subclass of `CardProof`.
"""

from copy import copy
from dataclasses import dataclass, fields, replace
from itertools import chain, islice
from typing import NamedTuple

from judge.cards import tree
from judge.ruling.cardpool import CardPool
from judge.ruling.director import play_path
from judge.ruling.model import Verdict
from judge.ruling.paths import MAX_PATHS, Case, Route
from judge.ruling.runner import rulings
from judge.script.model import printed_name
from judge.script.outline import outline
from judge.script.parser import parse

_ROUGH_PATHS = 3


@dataclass(frozen=True, eq=False)
class Part:
    ability: tree.Ability
    node: object
    """What is taken away."""
    remainder: tuple[tree.Ability, ...] | None = None
    """The ability without it. None for a deed, which is skipped in place so that "it" keeps its sense."""


def terms_of(ability, without_a_term):
    """`without_a_term(node)` gives each term of a node, such as a cost, and the node without it."""
    return [
        Part(ability, lost, (_swapped(ability, node, weaker),))
        for node in ability.find(tree.Node)
        for lost, weaker in without_a_term(node)
    ]


def each_dropped(node, field):
    items = getattr(node, field)
    for index, item in enumerate(items):
        yield item, replace(node, **{field: items[:index] + items[index + 1 :]})


def _swapped(value, old, new):
    if value is old:
        return new
    if isinstance(value, tuple):
        return tuple(_swapped(each, old, new) for each in value)
    if isinstance(value, tree.Node):
        return replace(
            value, **{each.name: _swapped(getattr(value, each.name), old, new) for each in fields(value)}
        )
    return value


class Course(NamedTuple):
    """What happened to the cards and the players. The steps' words and the stack's size do not count."""

    changes: tuple
    refused_lines: tuple
    ordered_zones: tuple
    turn_player: str
    winner: str


class _Pool(CardPool):
    def __init__(self, engine, lines, catalog, script, card):
        self.card = card
        super().__init__(engine, lines, catalog, script)

    def __getitem__(self, name):
        is_it = name in (self.card.name, printed_name(self.card.name, self.card.printing))
        return self.card if is_it else super().__getitem__(name)


class CardProof:
    engine = None
    paths_tried = 16
    """How many ways through one trial the pilot follows."""

    def __init__(self, card, catalog, printings):
        self.card, self.catalog, self.printings = card, catalog, printings
        self.rulings = {}
        """By script: those that showed something."""

    # What a game supplies

    def parts(self, ability):
        raise NotImplementedError

    def trials(self, ability):
        """Tables and lines that should set the ability off."""
        raise NotImplementedError

    def plain_trials(self):
        """The card is played, or set on the table if nobody plays it."""
        raise NotImplementedError

    def pick(self, what, context):
        """The engine's procedure that finds the cards of a phrase."""
        raise NotImplementedError

    def script(self, trial, answers=()):
        return trial.script(answers)

    def is_deed(self, effect, deed):
        return effect is deed

    def matters(self, part, case, director):
        course = self.course(director, part)
        return all(self.course(each, part) != course for each in paths(self.without(part, case)))

    def course(self, director, part):
        game = director.game
        return Course(
            _changes(game.steps),
            tuple(each.line for each in director.path.refusals),
            tuple(
                tuple(card.name for card in zone.cards) for zone in game.zones.values() if zone.kind.ordered
            ),
            game.turn_player,
            game.winner,
        )

    # The proof

    def is_played(self):
        script = next((each for trial in self.plain_trials() for each in self._scripts(trial)), None)
        return script is not None and bool(self._rule(script).outcomes)

    def unproved(self, ability):
        """The parts of the ability that no trial shows to matter."""
        left = self.parts(ability)
        for script in (each for trial in self.trials(ability) for each in self._scripts(trial)):
            case = self._case(script)
            director = next(paths(case))
            if shown := [part for part in left if self.matters(part, case, director)]:
                outcomes = self._rule(script).outcomes
                assert _changes(director.game.steps) in [_changes(each.steps) for each in outcomes], script
                left = [part for part in left if part not in shown]
            if not left:
                break
        return left

    def rough_runs(self, trial):
        """A few ways through a trial in which a line may be refused, but nothing may be raised."""
        return list(islice(paths(self._case(self.script(trial))), _ROUGH_PATHS))

    def without(self, part, case):
        if part.remainder is None:
            return replace(case, engine=self._skipping(part.node))
        cards = copy(case.cards)
        kept = (part.remainder if each is part.ability else (each,) for each in cards.card.abilities)
        cards.card = replace(cards.card, abilities=tuple(chain.from_iterable(kept)))
        return replace(case, cards=cards)

    def _skipping(self, deed):
        """The engine, but for one deed, which picks its objects and then leaves them alone."""

        def perform(game, effect, context):
            if not self.is_deed(effect, deed):
                return (yield from self.engine.perform(game, effect, context))
            for what in effect.children():
                if isinstance(what, tree.What):
                    yield from self.pick(what, context)
            return True

        engine = copy(self.engine)
        engine.perform = perform
        return engine

    def _case(self, script):
        (question,) = outline(script)
        cards = _Pool(self.engine, question.cards, self.catalog, script, self.card)
        return Case(self.engine, parse(question, self.engine.vocabulary, cards, {}), cards)

    def _scripts(self, trial):
        """Each legal way through the trial, as a script with its choices answered."""
        for director in islice(paths(self._case(self.script(trial))), self.paths_tried):
            if not director.path.halt and all(each.holds for each in director.path.results.values()):
                yield self.script(trial, director.path.choices)

    def _rule(self, script):
        if script not in self.rulings:
            (ruling,) = rulings(script, card_lists=lambda _: self.printings)
            assert ruling.verdict in (Verdict.RULED, Verdict.CONFIRMED), f"{ruling.answer}\n{script}"
            self.rulings[script] = ruling
        return self.rulings[script]


def paths(case):
    frontier = [Route()]
    while frontier:
        yield play_path(case, frontier.pop(0), frontier, MAX_PATHS)


def _changes(steps):
    return tuple(change for step in steps for change in step.changes if change.subject != "game")


def misprinted(dialect, cards, tags=frozenset(), names=frozenset()):
    """The names of the cards whose tree, printed as English, does not compile to the same tree."""

    def reads_back(card):
        lines = [(0, line) for line in dialect.english(card)]
        back = dialect.compile(replace(card, abilities=()), lines, tags, names)
        return not back.unread and back.abilities == card.abilities

    return [card.name for card in cards if not reads_back(card)]
