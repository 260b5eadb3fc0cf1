"""Pieces that several groups of forms share. `⟦ ⟧` stand for square brackets."""

import re
from collections.abc import Callable
from typing import Any

from judge.cards import tree
from judge.cards.grammar import Grammar
from judge.cards.tree import Who
from judge.games.riftbound.text import phrases

ME, IT = tree.This(), tree.It()
YOURS = tree.ControlledBy(Who.YOU)
MIGHT = "<⟦M⟧|⟦S⟧|Might>"
AMONG = tree.Kind(phrases.OBJECT, after=(phrases.Among(),))
SPENDING_VERBS = ("kill", "exhaust", "discard", "recycle", "banish", "spend the buff of")
IN_HAND = tree.Kind(phrases.CARD, after=(phrases.Within("hand"),))
IN_TRASH = tree.Kind(phrases.CARD, after=(phrases.Within("trash"),))


def bracketed(name: str) -> str:
    return f"<⟦{name}⟧|{name}>"


def with_filters(kind: tree.Kind, filters: tuple[tree.Filter, ...]) -> tree.Kind:
    """Each on the side of the type where English has it."""
    after = tuple(each for each in filters if not _is_adjective(each))
    before = tuple(each for each in filters if _is_adjective(each))
    return tree.Kind(kind.type, (*before, *kind.before), (*kind.after, *after))


def _is_adjective(test: tree.Filter) -> bool:
    if isinstance(test, tree.InState):
        return test.state not in ("alone", "in combat")
    return isinstance(test, tree.Tagged | phrases.Friendly)


def then(first: tree.Effect, second: tree.Effect) -> tree.Effect:
    return (
        tree.Then(first.first, then(first.second, second))
        if isinstance(first, tree.Then)
        else tree.Then(first, second)
    )


def act(grammar: Grammar, pattern: str, build: Callable[..., Any], /, **fixed: Any) -> None:
    """An action as an order, and again as what another player does. `~` marks where its verb takes an s."""
    grammar.form("action", pattern.replace("~", ""), build, **fixed)
    grammar.form(
        "their_action", re.sub(r"\byour\b(?!\|)", "their", pattern.replace("~", "s")), build, **fixed
    )
