"""Reads what a script says of a choice."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING

from judge.kernel import naming
from judge.kernel.decisions import Choice, Division, Option
from judge.kernel.enumerating import share_options
from judge.kernel.refusal import Refusal, refuse_if
from judge.kernel.table import Card
from judge.script.model import CardRef, Term

if TYPE_CHECKING:
    from judge.kernel.game import Game


def names_option(game: Game, term: Term, option: Option) -> bool:
    if isinstance(term, CardRef):
        if option.card is not None and option.card.name == term.name:
            return term == CardRef(term.name) or option.card in naming.copies_of(game, term)
        term = term.name
    return str(term).casefold() in (name.casefold() for name in (option.label, *option.aliases))


def could_concern(game: Game, choice: Choice, term: Term) -> bool:
    """Whether a line that names `term` could be meant for this choice, rightly or wrongly."""
    if any(names_option(game, term, option) for option in choice.options):
        return True
    if isinstance(term, int):
        return any(type(option.value) is int for option in choice.options)
    copies = naming.copies_of(game, term) if isinstance(term, CardRef) else []
    return any(card in choice.in_view or (choice.concerns and choice.concerns(card)) for card in copies)


def read(
    game: Game, choice: Choice, terms: Sequence[Term], amounts: Sequence[int] = ()
) -> tuple[Option, ...]:
    """The options that a line names. An order may stop short; anything else must be a whole answer."""
    picked: list[Option] = []
    for term in terms:
        picked.append(_option_named(game, choice, term, picked))
    if isinstance(choice, Division):
        shares = {option.value: amount for option, amount in zip(picked, amounts, strict=True)}
        refuse_if(choice.fault(shares))
        return share_options(choice, shares)
    if not (choice.verb == "orders" or choice.least <= len(picked) <= choice.most):
        limit = choice.least if len(picked) < choice.least else choice.most
        bound = (
            "exactly" if choice.least == choice.most else "at least" if limit == choice.least else "at most"
        )
        reason = f"To pick {choice.what}, {choice.player} must name {bound} {limit}, not {len(picked)}."
        raise Refusal(reason, *choice.rules)
    if choice.check and len(picked) >= choice.least:
        refuse_if(choice.check([option.value for option in picked]))
    return tuple(picked)


def _option_named(game: Game, choice: Choice, term: Term, picked: list[Option]) -> Option:
    by_card = {option.value: option for option in choice.options if isinstance(option.value, Card)}
    if isinstance(term, CardRef) and (by_card or not choice.options):
        card = naming.identify(game, term, {*by_card, *choice.in_view}, [option.value for option in picked])
        named = [by_card[card]] if card in by_card else []
        if not named and choice.objection and (refusal := choice.objection(card)):
            raise refusal
    else:
        named = [option for option in choice.options if names_option(game, term, option)]
    fresh = [option for option in named if option not in picked]
    if not fresh:
        reason = f"{term} cannot be picked twice." if named else f"{term} cannot be picked as {choice.what}."
        raise Refusal(reason, *choice.rules)
    cards = list(dict.fromkeys(option.card for option in fresh if option.card is not None))
    # Twins are not told apart by the very abilities that are being put in order.
    offered = [option.value for option in choice.options]
    if isinstance(term, CardRef) and len({naming.likeness(game, card, offered) for card in cards}) > 1:
        raise naming.ambiguous(game, term, cards)
    return fresh[0]
