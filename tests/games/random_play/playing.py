"""Plays a game through the engine's own list of legal actions, and again as a script."""

import random
import re
from dataclasses import astuple
from itertools import islice

from judge.kernel.decisions import Choice, Declaration
from judge.kernel.door import GameOver, report_derived
from judge.kernel.enumerating import distinct_answers
from judge.kernel.refusal import Refusal
from judge.ruling.answers import as_line
from judge.ruling.cardpool import CardPool
from judge.ruling.director import play_path
from judge.ruling.paths import MAX_PATHS, Case, Route
from judge.ruling.runner import rulings
from judge.script.actions import read_statement
from judge.script.cursor import Phrases
from judge.script.errors import ScriptError, Unsupported
from judge.script.outline import Line, outline
from judge.script.parser import parse
from judge.script.terms import Terms
from tests.games.random_play import invariants
from tests.games.random_play.dealing import DEALERS

_VERB_WEIGHTS = {"plays": 12, "attacks": 8, "defends": 8, "blocks": 8, "hides": 8, "moves": 6, "passes": 3}
_VERB_WEIGHTS |= {"exhausts": 0.5, "recycles": 0.5}  # Playing a card pays for it with runes anyway.
_ANSWERS_TRIED = 40


class RandomGame:
    """`script()` always reproduces the game so far, so a failure can be given to `judge run`."""

    def __init__(self, box, seed):
        self.box, self.engine, self.chance = box, box.engine, random.Random(seed)
        self.given, self.when, self.actions = list(DEALERS[box.game](box, self.chance)), [], []
        if not self.given[0].startswith("players:"):
            self.given.insert(0, "players: Alice; Bob")
        self.case = self._case_of(self.script())
        scenario, cards = self.case.scenario, self.case.cards
        self.terms = Terms(scenario.vocabulary, scenario.players, Phrases(cards, cards.catalog.aliases))
        self.unsupported = ""
        """Why the game could not be played on, if it could not."""

    def script(self, when=None):
        lines = self.when if when is None else when
        return "\n".join((f"game: {self.box.game}", "question: ?", "given:", *self.given, "when:", *lines))

    def _case_of(self, script):
        (question,) = outline(script)
        cards = CardPool(self.engine, [], self.box.cards.catalog, " ".join(self.given))
        return Case(self.engine, parse(question, self.engine.vocabulary, cards, cards.catalog.aliases), cards)

    def play(self, actions, last=""):
        """So many actions, the `last` as given, and then players concede. A refused one raises Refusal."""
        try:
            self.game = game = self.case.set_table()
            dealt = list(game.cards)
            game.numbered |= {(card.name, card.copy) for card in dealt}  # So that an answer names one copy.
            report_derived(game)
            procedure = self.engine.play(game)
            self.decision = self._send(procedure, None)
            while True:
                invariants.check_cards(game)
                invariants.check_none_lost(self.box.game, game, dealt)
                invariants.OWN_RULES[self.box.game](game, self.decision)
                left = actions - len(self.actions)
                line = self._pick() if left > 0 else f"{self.decision.player} concedes"
                self._take(procedure, last if last and left == 1 else line)
        except GameOver:
            assert game.winner
            invariants.check_cards(game)
            invariants.check_citations(self.box.game, game)
        except Unsupported as error:
            self.unsupported = error.message
        except Refusal as refusal:
            # Where a death may be replaced, Riftbound can tell only after payment that a target is lost.
            if not refusal.reason.startswith("Once the cost is paid"):
                raise
            self.unsupported = refusal.reason

    def _pick(self):
        # A replay lists nothing, so it would show if listing changed the game.
        lines = self.game.open_actions(self.decision)
        if isinstance(self.decision, Declaration):  # Declaring nothing is always open.
            lines = list(dict.fromkeys((*lines, f"{self.decision.player} passes")))
        self.listed = lines
        verbs = [line.split()[1] for line in lines]
        return self.chance.choices(lines, [_VERB_WEIGHTS.get(verb, 4) / verbs.count(verb) for verb in verbs])[
            0
        ]

    def _take(self, procedure, line):
        self.actions.append(len(self.when))
        self.when.append(line)
        self.game.line = self.case.scenario.line + len(self.given) + len(self.when) + 2
        self.game.loops.forget()
        action = read_statement(Line(0, line), self.terms)
        if action.verb == "concedes":
            self._send(self.engine.concede(self.game, action.player), None)
        while action.verb != "concedes" and self.engine.runs_on_to(self.game, self.decision, action):
            self.decision = self._send(procedure, None)
        is_a_pass = action.verb == "passes" and isinstance(self.decision, Declaration)
        self.decision = self._send(procedure, None if is_a_pass else action)

    def _send(self, procedure, action):
        """Runs on to the next moment at which a player may act; None if the procedure ends first."""
        try:
            decision = procedure.send(action)
            while isinstance(decision, Choice):
                answers = {}  # Of answers that are written alike, a script gives the first.
                for picked in islice(distinct_answers(decision), _ANSWERS_TRIED):
                    answers.setdefault(as_line(decision, picked), picked)
                line, picked = self.chance.choice(list(answers.items()))
                self.when.append(line)
                self.game.loops.forget()
                decision = procedure.send(picked)
        except StopIteration:
            return None
        return decision

    def check_mirrored(self):
        """With the names swapped and a line that is taken back, the script still gives this game."""
        when, stray = self._with_a_stray_line()
        try:
            steps = self._replay(_swapped(self.script(when)))
        except (ScriptError, Unsupported) as error:  # The stray line was no action at all here.
            assert error.line == len(self.script(when[: stray + 1]).splitlines()), error.message
            steps = self._replay(_swapped(self.script()))
        self.mirrored = [step for step in steps if not (step.refusal or "The rules allow this" in step.text)]
        _check_same(self.game.steps, self.mirrored, _facts)

    def check_as_a_script(self):
        """`judge run` tells the mirrored story in the same words, which depend on the whole script."""
        (ruling,) = rulings(self.script(), card_lists=lambda game: self.box.printings)
        assert ruling.verdict == "ruled", ruling.answer
        (outcome,) = ruling.outcomes
        _check_same(outcome.steps, self.mirrored, lambda step, name: (name(step.text), _facts(step, name)))

    def _replay(self, script):
        return play_path(self._case_of(script), Route(), [], MAX_PATHS).game.steps

    def _with_a_stray_line(self):
        """Some action of the game, tried at another moment too and taken back."""
        deeds = [
            self.when[at] for at in self.actions if self.when[at].split()[1] not in ("passes", "concedes")
        ]
        at = self.chance.choice(self.actions or [0])
        stray = [f"illegal: {line}" for line in self.chance.sample(deeds, min(len(deeds), 1))]
        return [*self.when[:at], *stray, *self.when[at:]], at


def _swapped(text):
    """A real card may be called Alice too, and always with a comma after it."""
    return re.sub(
        r"\b(Alice|Bob)\b(?!, [A-Z]\w+ [A-Z])", lambda name: "Bob" if name[0] == "Alice" else "Alice", text
    )


def _facts(step, name):
    return step.rules, [tuple(map(name, astuple(change))) for change in step.changes]


def _check_same(steps, mirrored, told):
    for step, mirror in zip(steps, mirrored, strict=True):
        assert told(step, str) == told(mirror, _swapped), f"line {mirror.line}: {step.text} | {mirror.text}"


def played(box, seed, actions, *, is_also_ruled=True):
    game = RandomGame(box, seed)
    try:
        game.play(actions)
        if not game.unsupported:
            game.check_mirrored()
            if is_also_ruled:
                game.check_as_a_script()
    except Exception as error:
        error.add_note(game.script())
        raise
    return game
