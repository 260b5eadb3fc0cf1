"""Settles each choice: by the script's answers, or else by the route being explored."""

from collections.abc import Callable, Hashable, Sequence
from dataclasses import replace
from itertools import islice

from judge.kernel import written
from judge.kernel.decisions import Choice, Division, Option
from judge.kernel.enumerating import distinct_answers
from judge.kernel.game import Game
from judge.kernel.refusal import Refusal
from judge.ruling.claims import refusal_result
from judge.ruling.paths import MAX_PATHS, Asked, Case, Path, Refused, Result, Route, path_limit
from judge.script.errors import ScriptError, Unsupported
from judge.script.model import Answer

Picked = tuple[Option, ...]
_WIDE = 20


class Halt(Exception):
    """An unmarked line was refused, so the path ends."""


def too_many_paths(game: Game, asked: Asked) -> Unsupported:
    limit = path_limit(game)
    why = f" (the limit of {MAX_PATHS:,} is lower for so many cards)" * (limit < MAX_PATHS)
    return Unsupported(
        f"The open choices give more than {limit:,} paths{why}. "
        f"Pin {asked.player}'s choice of {asked.what} with an answer such as `{asked.example}`.",
        asked.line,
    )


def as_line(choice: Choice, picked: Picked) -> str:
    if choice.verb == "accepts":
        return f"{choice.player} {'accepts' if picked else 'declines'} {choice.options[0].label}"
    return f"{choice.player} {choice.verb} {'; '.join(option.label for option in picked) or 'nothing'}"


class Chooser:
    def __init__(self, case: Case, game: Game, path: Path, frontier: list[Route], room: int) -> None:
        self.case, self.game, self.path, self.frontier, self.room = case, game, path, frontier, room
        self.at_hand: list[Answer] = []
        self.picks = list(path.route.picks)
        self.position = 0

    def settle(self, choice: Choice) -> Picked:
        is_forced = len(list(islice(distinct_answers(choice), 2))) == 1
        for answer in list(self.at_hand):
            if (picked := self._try(answer, choice, is_forced)) is not None:
                self._asked(choice, picked, is_open=False)
                return self._finish_order(choice, picked)
        if choice.comes_before_division and (picked := self._named_by_division(choice)):
            self._asked(choice, picked, is_open=False)
            return picked
        return self._explore(choice)

    def _named_by_division(self, choice: Choice) -> Picked:
        """The cards that get a share on the player's next `assigns` line, which stays at hand."""
        for answer in self.at_hand:
            is_theirs = (answer.player, answer.verb, answer.illegal_by) == (choice.player, "assigns", None)
            if is_theirs and self._concerns(answer, choice):
                terms = tuple(term for term, share in zip(answer.terms, answer.amounts, strict=True) if share)
                return self._read(replace(answer, terms=terms), choice)[0]
        return ()

    def _try(self, answer: Answer, choice: Choice, is_forced: bool) -> Picked | None:
        """What an answer picks; None if it waits for a later choice, or was only claimed to be illegal."""
        line, is_claim = answer.line.number, answer.illegal_by is not None
        if (
            answer.player != choice.player
            or {"declines": "accepts"}.get(answer.verb, answer.verb) != choice.verb
        ):
            return None
        if choice.verb == "accepts":
            if not written.names_option(self.game, answer.terms[0], choice.options[0]):
                return None
            picked = tuple(choice.options) * (answer.verb == "accepts")
            refusal = choice.check([option.value for option in picked]) if choice.check else None
        else:
            if not self._concerns(answer, choice) and line not in self.case.insisted:
                if is_claim or not answer.terms:
                    self.path.near_misses.add(line)
                return None
            picked, refusal = self._read(answer, choice)
            if refusal and is_forced and not is_claim and line not in self.case.insisted:
                self.path.near_misses.add(line)
                return None
        self._use(
            answer, len(picked) if choice.shares_a_line and not (refusal or is_claim) else len(answer.terms)
        )
        if refusal:
            record_refusal(self.game, self.path, Refused(line, answer.deed, refusal, is_claimed=is_claim))
        if answer.illegal_by is not None:
            allowed = Result(False, f"{answer.player} may give that answer ({', '.join(choice.rules)}).")
            self.path.results[line] = refusal_result(refusal, answer.illegal_by) if refusal else allowed
            return None
        if refusal:
            raise Halt
        return picked

    def _concerns(self, answer: Answer, choice: Choice) -> bool:
        if not answer.terms:
            return choice.least == 0 or answer.illegal_by is not None
        concerned = (written.could_concern(self.game, choice, term) for term in answer.terms)
        return all(concerned) if choice.verb == "orders" else any(concerned)

    def _read(self, answer: Answer, choice: Choice) -> tuple[Picked, Refusal | None]:
        terms = answer.terms[: choice.most] if choice.shares_a_line else answer.terms
        try:
            return written.read(self.game, choice, terms, answer.amounts), None
        except Refusal as refusal:
            return (), refusal
        except ScriptError as error:
            raise ScriptError(answer.line.number, error.message) from None

    def _use(self, answer: Answer, terms_used: int) -> None:
        index = self.at_hand.index(answer)
        left = answer.terms[terms_used:]
        self.at_hand[index : index + 1] = [replace(answer, terms=left)] if left else []
        if not left:
            self.path.used.add(answer.line.number)
        self.game.loops.forget()

    def _finish_order(self, choice: Choice, picked: Picked) -> Picked:
        """An order that names only some puts them first, and leaves the order of the rest open."""
        rest = [option for option in choice.options if option not in picked]
        if choice.verb != "orders" or not rest:
            return picked

        def check(more: Sequence[object]) -> Refusal | None:
            return choice.check([*(option.value for option in picked), *more]) if choice.check else None

        remainder = replace(choice, options=rest, least=len(rest), most=len(rest), check=check)
        if next(distinct_answers(remainder), None) is None:
            raise check([option.value for option in rest]) or AssertionError()
        return self._explore(remainder, picked)

    def _answers(self, choice: Choice) -> tuple[int, Callable[[int], Picked]]:
        """How many there are, and each by its number."""
        lists, options = self.case.long_lists, choice.options

        def moment() -> Hashable:
            labels = tuple(option.label for option in options)
            return (
                tuple(self.picks[: self.position]),
                self.game.line,
                len(self.game.steps),
                choice.what,
                labels,
            )

        if lists and (known := lists.get(moment())):
            return len(known), lambda number: tuple(options[place] for place in known[number])
        answers = list(islice(distinct_answers(choice), 1 if choice.takes_default else MAX_PATHS + 1))
        if len(answers) > _WIDE and not isinstance(choice, Division):
            places = {option: place for place, option in enumerate(options)}
            lists[moment()] = [tuple(places[option] for option in answer) for answer in answers]
        return len(answers), answers.__getitem__

    def _explore(self, choice: Choice, fixed: Picked = ()) -> Picked:
        count, answer = self._answers(choice)
        asked = self._asked(choice, fixed + answer(0), is_open=count > 1)
        if count == 1:
            return fixed + answer(0)
        if self.position == len(self.picks):
            if len(self.frontier) + count - 1 > self.room - (MAX_PATHS - path_limit(self.game)):
                raise too_many_paths(self.game, asked if count > _WIDE else self.path.most_asked)
            self.frontier += [
                Route((*self.picks, index), self.path.route.attempts) for index in range(1, count)
            ]
            self.picks.append(0)
        picked = fixed + answer(min(self.picks[self.position], count - 1))
        self.position += 1
        self.path.breadth *= count
        self.game.loops.open_choices = self.position
        self.path.choices.append(as_line(choice, picked))
        return picked

    def _asked(self, choice: Choice, example: Picked, is_open: bool) -> Asked:
        asked = Asked(
            self.game.line, choice.player, choice.verb, choice.what, as_line(choice, example), is_open
        )
        self.path.asked[asked] = self.path.asked.get(asked, 0) + 1
        return asked


def record_refusal(game: Game, path: Path, refused: Refused) -> None:
    refusal = refused.refusal
    path.refusals.append(refused)
    game.record(f"Not allowed: {refused.text}. {refusal.reason}", refusal.rules, readings=refusal.readings)
    game.steps[-1] = replace(game.steps[-1], refusal=True, line=refused.line)
