"""What a number in card text comes to, and whether a condition holds."""

from __future__ import annotations

from itertools import takewhile
from typing import TYPE_CHECKING

from judge.games.flesh_and_blood import history, selectors
from judge.games.flesh_and_blood.state import Play, source_of
from judge.games.flesh_and_blood.text import nodes as n
from judge.games.flesh_and_blood.vocabulary import PLAYER_VALUES

if TYPE_CHECKING:
    from judge.games.flesh_and_blood.looks import Look
    from judge.kernel.table import GameObject

MOST = 1_000
"""What `any number` allows."""


def amount(number: n.Amount, play: Play) -> int:
    """A value that an object lacks counts as zero (1.8.7a)."""
    return _amount(number, play) or 0


def _amount(number: n.Amount, play: Play) -> int | None:
    match number:
        case int():
            return number
        case n.X(times):
            return times * (amount(play.x_definition, play) if play.x_definition else play.x)
        case n.CountOf(kind, times):
            return times * len(selectors.matching(kind, play))
        case n.Variety(kind, value):
            numbers = {selectors.seen(held, play).number(value) for held in selectors.matching(kind, play)}
            return len(numbers - {None})
        case n.ValueOf(what, value):
            found = [each for each in _values(what, value, play) if each is not None]
            return sum(found) if found else None
        case n.Times(event, span):
            return len(history.past(event, span, play))
        case n.Total(event, span):
            return sum(deed.amount for deed in history.past(event, span, play))
        case n.ThatMuch():
            return play.deed.amount if play.deed else 0
        case n.HowMany(what):
            return len(selectors.objects(what, play))
        case n.AnyNumber():
            return MOST
        case n.Arithmetic(left, operation, right):
            return _worked(amount(left, play), operation, amount(right, play))
        case n.Tally(name):
            return _tally(name, play)
    raise NotImplementedError(number)


def _values(what: n.What, value: str, play: Play) -> list[int | None]:
    game = play.game
    if value in PLAYER_VALUES and value != "life":
        return [game.assets[player][value] for player in selectors.players(what, play)]
    found = selectors.objects(what, play)
    if isinstance(what, n.This) and found[0] is not play.source and value.endswith("counters"):
        found = [play.source]  # Its counters went with it, so they are read as last known.
    return [selectors.seen(game.as_attack(held), play).number(value) for held in found]


def _worked(left: int, operation: str, right: int) -> int:
    match operation:
        case "plus":
            return left + right
        case "minus":
            return max(left - right, 0)
        case "times":
            return left * right
    return 0 if not right else left // right if operation == "over" else -(-left // right)


def _tally(name: str, play: Play) -> int:
    game, link = play.game, selectors.link_for(play)
    if name == "chain link":
        is_about_to_be = selectors.seen(play.source, play).is_attack and not game.link_of(play.source)
        return len(game.links) + 1 if is_about_to_be else link.number if link else 0
    links = game.links[: link.number] if link else []
    return len(list(takewhile(lambda each: each.has_hit, reversed(links))))


def holds(condition: n.Condition, play: Play) -> bool:
    game = play.game
    match condition:
        case n.Compare(left, op, right):
            first, second = _amount(left, play), _amount(right, play)
            return first is not None and second is not None and op.holds(first, second)
        case n.Is(n.Candidate(), kind) if play.candidate:
            return selectors.fits(play.candidate, kind, play)
        case n.Is(what, kind):
            both = (each for held in selectors.objects(what, play) for each in (held, game.as_attack(held)))
            return any(selectors.fits(_as_known(each, what, play), kind, play) for each in both)
        case n.Happened(event, span, count):
            return len(history.past(event, span, play)) >= count
        case n.LastAttack(kind, span):
            return _was_last_attack(kind, span, play)
        case n.During(period, whose):
            is_theirs = whose is None or game.turn_player in selectors.players(whose, play)
            return is_theirs and (period == "turn" or game.is_at(period))
        case n.Untrue(inner):
            return not holds(inner, play)
        case n.And(conditions):
            return all(holds(each, play) for each in conditions)
        case n.Or(conditions):
            return any(holds(each, play) for each in conditions)
    raise NotImplementedError(condition)


def _as_known(held: GameObject, what: n.What, play: Play) -> Look:
    """A card that this ability has turned face-down is judged as it last was (1.2.3)."""
    subject = selectors.seen(held, play)
    if subject.is_hidden and isinstance(what, n.Earlier):
        before = (each for each in play.named.get(what.node, ()) if each.card is held.card)
        return selectors.seen(next(before, held), play)
    return subject


def _was_last_attack(kind: n.Kind, span: n.Span, play: Play) -> bool:
    attacks = history.past(n.Event("attack"), span, play)
    own = play.game.as_attack(play.source)
    before = list(takewhile(lambda deed: not deed.what or deed.what.held is not own, attacks))
    last = before[-1].what if before else None
    if last is None:
        return False
    faces = (last, selectors.seen(source_of(last.held), play))
    return any(selectors.fits(each, kind, play) for each in faces)
