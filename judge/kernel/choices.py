"""Putting a choice to a player, and reading what a script says of it."""

from __future__ import annotations

from collections.abc import Callable, Hashable, Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from itertools import islice
from typing import TYPE_CHECKING, Any

from judge.kernel import naming
from judge.kernel.decisions import Choice, Division, Option, Procedure
from judge.kernel.refusal import Refusal, refuse_if
from judge.kernel.table import Card, Zone
from judge.script.errors import Unsupported
from judge.script.model import CHANCE, CardRef, Term

if TYPE_CHECKING:
    from judge.kernel.game import Game

_MOST_WAYS = 5_001
"""One more than can be explored."""
_MOST_TRIED = 50_000


def card_choice(
    game: Game, player: str, what: str, cards: Sequence[Card], rules: tuple[str, ...], **details: Any
) -> Choice:
    """A choice among cards; `details` are further fields of Choice."""
    options = [
        Option(card, naming.label(game, card), card, naming.likeness_to_the_script(game, card))
        for card in cards
    ]
    return Choice(player, details.pop("verb", "chooses"), what, rules, options, **details)


def number_choice(
    player: str, what: str, numbers: Iterable[int], rules: tuple[str, ...], count: int = 1
) -> Choice:
    return Choice(player, "chooses", what, rules, [Option(n, str(n)) for n in numbers], count, count)


def ask(game: Game, choice: Choice, written: Sequence[Term] | None = None) -> Procedure[list[Any]]:
    """The values picked: those that the action's own line names, or else the player's answer."""
    if written is None:
        if choice.check and next(distinct_answers(choice), None) is None:
            first = next(distinct_answers(replace(choice, check=None)))
            raise choice.check([option.value for option in first]) or Refusal(
                f"There is no {choice.what}.", *choice.rules
            )
        picked: Sequence[Option] = yield choice
    else:
        picked = read(game, choice, written)
    return [option.value for option in picked]


def accepts(
    game: Game,
    player: str,
    what: str,
    rules: tuple[str, ...],
    source: Card,
    keyword: str = "",
    by_default: bool = False,
) -> Procedure[bool]:
    """A "may", which a script names by its card or by its keyword."""
    ability = [item.keyword for item in game.under_way if item.card is source]
    option = Option(True, keyword or naming.label(game, source), source, aliases=(keyword, *ability))
    return bool((yield Choice(player, "accepts", what, rules, [option], least=0, takes_default=by_default)))


def in_order(
    player: str, what: str, rules: tuple[str, ...], options: Sequence[Option]
) -> Procedure[list[Any]]:
    """The options' values, with the one that resolves or applies first at the front."""
    picked: Sequence[Option] = options
    if len(options) > 1:
        picked = yield Choice(
            player, "orders", what, rules, options, len(options), len(options), ordered=True
        )
    return [option.value for option in picked]


def divide(
    game: Game,
    player: str,
    what: str,
    rules: tuple[str, ...],
    cards: Sequence[Card],
    ways: Iterable[Mapping[Card, int]],
    fault: Callable[[Mapping[Card, int]], Refusal | None],
) -> Procedure[dict[Card, int]]:
    """`ways` are the legal divisions worth exploring; `fault` judges one that a script gives."""
    options = card_choice(game, player, what, cards, rules).options
    shares: Sequence[Option] = yield Division(
        player, "assigns", what, rules, options, ways=list(islice(ways, _MOST_WAYS)), fault=fault
    )
    return dict(share.value for share in shares)


def end_card(game: Game, zone: Zone, end: str, rules: tuple[str, ...]) -> Procedure[Card]:
    """The top or bottom card of a zone that is not empty."""
    return _card_at(game, zone, 0 if end == "top" else -1, f"the {end} card of {zone}", rules)


def top_cards(game: Game, zone: Zone, count: int, rules: tuple[str, ...]) -> Procedure[list[Card]]:
    """As many of them as there are."""
    cards = []
    for index in range(min(count, len(zone.cards))):
        cards.append((yield from _card_at(game, zone, index, f"card {index + 1} of {zone}", rules)))
    return cards


def _card_at(game: Game, zone: Zone, index: int, what: str, rules: tuple[str, ...]) -> Procedure[Card]:
    """After a shuffle, chance says which it is."""
    if (mix := zone.shuffled.get(zone.cards[index])) is None:
        return zone.cards[index]
    choice = card_choice(
        game, CHANCE, what, [card for card in zone.cards if zone.shuffled.get(card) == mix], rules
    )
    options = [replace(option, label=_plain_name(game, option)) for option in choice.options]
    card: Card = (yield from ask(game, replace(choice, options=options)))[0]
    # Learning the order changes nothing on the table, so this is no event.
    zone.cards[zone.cards.index(card)], zone.cards[index] = zone.cards[index], card
    del zone.shuffled[card]
    return card


def _plain_name(game: Game, option: Option) -> str:
    card: Card = option.value
    return option.label if any(name == card.name for name, _ in game.numbered) else card.name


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
        return _shares(choice, shares)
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


def _shares(choice: Division, shares: Mapping[Card, int]) -> tuple[Option, ...]:
    given = ((option, shares[option.value]) for option in choice.options if shares.get(option.value))
    return tuple(Option((option.value, amount), f"{amount} to {option.label}") for option, amount in given)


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


def distinct_answers(choice: Choice, fewest_first: bool = False) -> Iterator[tuple[Option, ...]]:
    """Every legal answer, once for each set of answers that cannot differ."""
    if isinstance(choice, Division):
        yield from (_shares(choice, way) for way in choice.ways)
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
