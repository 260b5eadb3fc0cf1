"""Plays one path: feeds a script's lines to the game, passing wherever the language implies it."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from typing import TypeVar

from judge.kernel.decisions import Choice, Declaration, Priority, Procedure
from judge.kernel.door import GameOver, report_derived
from judge.kernel.game import Game, TooManySteps
from judge.kernel.refusal import Refusal
from judge.ruling.answers import Chooser, Halt, record_refusal, too_many_paths
from judge.ruling.claims import check_claim, refusal_result
from judge.ruling.paths import Attempt, Case, Path, Refused, Result, Route
from judge.ruling.queries import Table
from judge.ruling.showing import show
from judge.script.errors import ScriptError, Unsupported
from judge.script.model import Action, Answer, Claim, Passing, Show, Until

T = TypeVar("T")


class _Replay(Exception):
    """An action has to be taken back, which is done by playing up to it again."""

    def __init__(self, route: Route) -> None:
        self.route = route


def play_path(
    case: Case,
    route: Route,
    frontier: list[Route],
    room: int,
    watch: Callable[["Director"], None] | None = None,
    start: Game | None = None,
) -> "Director":
    """Play a route to its end. Routes that branch off it join `frontier`, which has `room` for so many.

    `start` is a table that is already set, to save setting one.
    """
    while True:
        director = Director(case, start or case.set_table(), route, frontier, room)
        if watch:
            watch(director)
        try:
            director.run()
        except _Replay as replay:
            route, start = replay.route, None
        else:
            return director


def _may_take(decision: Priority | Declaration, action: Action) -> bool:
    if isinstance(decision, Declaration):
        return (decision.player, decision.verb) == (action.player, action.verb)
    return action.player in (decision.player, *decision.also)


class Director:
    def __init__(self, case: Case, game: Game, route: Route, frontier: list[Route], room: int) -> None:
        self.engine, self.scenario = case.engine, case.scenario
        self.game = game
        self.path = Path(route)
        self.chooser = Chooser(case, self.game, self.path, frontier, room)
        self.table = Table(self.game, self._complete, lambda: self.decision)
        self.decision: Priority | Declaration | None = None
        """None before the game has started, and after it is over."""
        self._procedure: Procedure[None] | None = None

    def run(self) -> None:
        game = self.game
        try:
            with suppress(Halt):
                report_derived(game)
                self._run_when()
                for statement in self.scenario.then:
                    self._observe(statement)
        except TooManySteps as error:
            open_choices = {
                each: count for each, count in self.path.asked.items() if each.is_open and count > 100
            }
            if open_choices:
                raise too_many_paths(game, max(open_choices, key=open_choices.__getitem__)) from None
            raise Unsupported(error.message, game.line) from None
        except (ScriptError, Unsupported) as error:
            error.line = error.line or game.line
            raise
        self.path.route = Route(tuple(self.chooser.picks), self.path.route.attempts)
        began = game.loops.entered_after
        if began is not None and began < game.loops.open_choices:
            self.path.loop_prefix = self.path.route.picks[:began]

    def _run_when(self) -> None:
        when = self.scenario.when
        self._take_up_answers(0)
        for index, statement in enumerate(when):
            if isinstance(statement, Answer):
                continue
            self.game.line = statement.line.number
            self._take_up_answers(index + 1)
            if isinstance(statement, Action):
                self._action(index, statement)
            elif isinstance(statement, Passing):
                self._passing(statement.until, statement.point)
            else:
                if self.scenario.setting("phase") is None:
                    self._start()
                self._observe(statement)
        self._start()
        while self.decision and (self.game.stack or self.engine.in_combat(self.game)):
            self._passing(Until.RESOLVE)
            self._passing(Until.FINISH_COMBAT)

    def _take_up_answers(self, index: int) -> None:
        when = self.scenario.when
        while index < len(when) and isinstance(answer := when[index], Answer):
            self.chooser.at_hand.append(answer)
            index += 1

    def _observe(self, statement: Claim | Show) -> None:
        line, self.game.line = self.game.line, statement.line.number
        if isinstance(statement, Claim):
            self.path.results[statement.line.number] = check_claim(self.table, statement)
        else:
            self.path.shown.append(show(self.table, statement))
        self.game.line = line

    # Driving the game

    def _start(self) -> None:
        if self._procedure is None:
            self._procedure = self.engine.play(self.game)
            self._send(None)

    def _send(self, answer: Action | None) -> None:
        """Answer the pending decision, and run on to the next moment at which a player may act."""
        assert self._procedure is not None
        try:
            decision = self._procedure.send(answer)
            while isinstance(decision, Choice):
                decision = self._procedure.send(self.chooser.settle(decision))
            self.decision = decision
        except GameOver:
            self.decision = None

    def _complete(self, procedure: Procedure[T]) -> T:
        """Run a procedure that asks only for choices, beside the game's own."""
        try:
            choice = next(procedure)
            while True:
                assert isinstance(choice, Choice)
                choice = procedure.send(self.chooser.settle(choice))
        except StopIteration as stop:
            result: T = stop.value
            return result

    def _passing(self, until: Until, point: str = "") -> None:
        game = self.game
        turn, resolved = game.turn, len(game.resolved)
        is_at_declaration = isinstance(self.decision, Declaration) and not self.decision.is_pause
        reached = len(game.points_reached) - (is_at_declaration and game.point == point)
        self._start()
        game.loops.forget()
        is_done: Callable[[], bool] = {
            Until.RESOLVE_TOP: lambda: not game.stack or len(game.resolved) > resolved,
            Until.RESOLVE: lambda: not game.stack,
            Until.FINISH_COMBAT: lambda: not self.engine.in_combat(game),
            Until.POINT: lambda: point in game.points_reached[reached:] and self._may_pause(),
            Until.END_TURN: lambda: (
                game.turn > turn and game.point == self.engine.main_phase and not game.stack
            ),
        }[until]
        if until is Until.RESOLVE_TOP and self.decision and not game.stack:
            game.remarks[f"Nothing was waiting at line {game.line}, so `resolve top` did nothing."] = None
        while self.decision and not is_done():
            try:
                self._send(None)
            except Refusal as refusal:
                raise Unsupported(f"The engine cannot go on: {refusal.reason}") from None
        if until is Until.POINT and self.decision and game.point != point:
            name = game.vocabulary.point_name
            game.remarks[
                f"Nobody could act in the {name(point)}, so `continue to` ran on to the {name(game.point)}."
            ] = None

    def _may_pause(self) -> bool:
        return not isinstance(self.decision, Declaration) or self.decision.is_pause

    # Actions

    def _action(self, index: int, action: Action) -> None:
        self._start()
        self.game.loops.forget()
        if (attempt := self.path.route.attempts.get(index)) is not None:
            self._report(index, action, attempt)
            return
        choices, used = len(self.path.choices), frozenset(self.path.used)
        tested = set(self.path.results)
        refusal: Refusal | None = None
        allowed_by: tuple[str, ...] = ()
        try:
            allowed_by = self._perform(action)
        except Refusal as raised:
            refusal = raised
        if refusal or action.illegal_by is not None:
            made = tuple(self.path.choices[choices:])
            results = {line: result for line, result in self.path.results.items() if line not in tested}
            attempt = Attempt(
                refusal, allowed_by, self.chooser.position, made, frozenset(self.path.used - used), results
            )
            raise _Replay(Route(tuple(self.chooser.picks), {**self.path.route.attempts, index: attempt}))

    def _perform(self, action: Action) -> tuple[str, ...]:
        """Pass until its player may act, and take the action. Gives the rules that allowed it."""
        game = self.game
        if game.vocabulary.verbs[action.verb].is_request:
            self.engine.rule_on_request(game, action)
            return game.steps[-1].rules
        while decision := self.decision:
            steps = len(game.steps)
            if action.verb == "concedes":
                self.decision = None
                with suppress(GameOver):
                    self._complete(self.engine.concede(game, action.player))
                    self._send(action)
            elif self.engine.runs_on_to(game, decision, action):
                self._send(None)
                continue
            elif _may_take(decision, action):
                self._send(action)
            elif (
                isinstance(decision, Declaration)
                and decision.player == action.player
                and action.verb == "passes"
            ):
                self._send(None)
            elif decision.is_pause if isinstance(decision, Declaration) else decision.last:
                raise self.engine.out_of_turn(game, decision, action)
            else:
                self._send(None)
                continue
            return next(
                (step.rules for step in game.steps[steps:] if not step.bookkeeping), game.steps[-1].rules
            )
        raise Refusal("The game is already over.", self.engine.game_over_rule)

    def _report(self, index: int, action: Action, attempt: Attempt) -> None:
        game, path, line = self.game, self.path, action.line.number
        self.chooser.position = game.loops.open_choices = attempt.picks_end
        path.choices += attempt.choices
        path.used |= attempt.used
        path.results |= attempt.results
        if attempt.refusal is None:
            game.note(
                f"The rules allow this, though the script goes on without it: {action.deed}.",
                *attempt.allowed_by,
            )
            path.results[line] = Result(False, f"The rules allow it ({', '.join(attempt.allowed_by)}).")
            return
        refused = Refused(line, action.deed, attempt.refusal, index, action.illegal_by is not None)
        record_refusal(
            game, path, replace(refused, is_waiting=bool(game.stack), in_combat=self.engine.in_combat(game))
        )
        if action.illegal_by is None:
            raise Halt
        path.results[line] = refusal_result(attempt.refusal, action.illegal_by)
