"""Lists the answers to a choice."""

from __future__ import annotations

from collections.abc import Callable, Hashable, Iterator, Mapping
from typing import TYPE_CHECKING

from judge.kernel.decisions import Choice, Division, Option
from judge.kernel.table import Card
from judge.script.errors import Unsupported

if TYPE_CHECKING:
    pass

_MOST_TRIED = 50_000


def distinct_answers(choice: Choice, fewest_first: bool = False) -> Iterator[tuple[Option, ...]]:
    """Every legal answer, once for each set of answers that cannot differ."""
    if isinstance(choice, Division):
        yield from (share_options(choice, way) for way in choice.ways)
        return
    alike: dict[Hashable, list[Option]] = {}
    for option in choice.options:
        alike.setdefault(option if option.likeness is None else option.likeness, []).append(option)
    groups = list(alike.values())
    most = min(choice.most, len(choice.options))
    least = min(max(choice.least, choice.shuns_none), most)
    pick: Callable[[list[list[Option]], int], Iterator[tuple[Option, ...]]]
    pick = _arrangements if choice.ordered else _selections
    sizes = range(least, most + 1)
    answers = (
        answer for size in (sizes if fewest_first else reversed(sizes)) for answer in pick(groups, size)
    )
    for tried, answer in enumerate(answers):
        if tried > _MOST_TRIED:
            raise Unsupported(f"There are too many ways to pick {choice.what}. Pin it with an answer.")
        if choice.check is None or choice.check([option.value for option in answer]) is None:
            yield answer


def _selections(groups: list[list[Option]], size: int) -> Iterator[tuple[Option, ...]]:
    if size == 0:
        yield ()
        return
    left = sum(map(len, groups))
    for index, group in enumerate(groups):
        left -= len(group)
        for count in range(min(size, len(group)), max(size - left, 1) - 1, -1):
            yield from ((*group[:count], *rest) for rest in _selections(groups[index + 1 :], size - count))


def _arrangements(groups: list[list[Option]], size: int) -> Iterator[tuple[Option, ...]]:
    if len(groups) == 1 or size == 0:
        yield tuple(groups[0][:size]) if size else ()
        return
    for index, group in enumerate(groups):
        others = [*groups[:index], *filter(None, [group[1:]]), *groups[index + 1 :]]
        yield from ((group[0], *rest) for rest in _arrangements(others, size - 1))


def share_options(choice: Division, shares: Mapping[Card, int]) -> tuple[Option, ...]:
    given = ((option, shares[option.value]) for option in choice.options if shares.get(option.value))
    return tuple(Option((option.value, amount), f"{amount} to {option.label}") for option, amount in given)
