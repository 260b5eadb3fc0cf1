"""Long work says how far it is, to whoever is listening. Standard library only."""

from collections.abc import Callable, Collection, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from typing import TypeVar

_Item = TypeVar("_Item")
_listener: ContextVar[Callable[[str], object] | None] = ContextVar("listener", default=None)
_REPORTS = 50  # For one piece of work, however long.


@contextmanager
def listening(listener: Callable[[str], object]) -> Iterator[None]:
    token = _listener.set(listener)
    try:
        yield
    finally:
        _listener.reset(token)


def report(words: str) -> None:
    if listener := _listener.get():
        listener(words)


def track(items: Collection[_Item], noun: str) -> Iterator[_Item]:
    """The items, with reports such as "page 12 of 50"."""
    step = len(items) // _REPORTS + 1
    for done, item in enumerate(items):
        if done % step == 0:
            report(f"{noun} {done + 1:,} of {len(items):,}")
        yield item
