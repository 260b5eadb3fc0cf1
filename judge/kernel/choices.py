"""Putting a choice to a player."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import replace
from itertools import islice
from typing import TYPE_CHECKING, Any

from judge.kernel import naming
from judge.kernel.decisions import Choice, Division, Option, Procedure
from judge.kernel.enumerating import distinct_answers
from judge.kernel.refusal import Refusal
from judge.kernel.table import Card, Zone
from judge.kernel.written import read
from judge.script.errors import check_limit
from judge.script.model import CHANCE, Term

if TYPE_CHECKING:
    from judge.kernel.game import Game

_MOST_WAYS = 5_001
"""One more than can be explored."""

_MOST_NUMBERS = 50_000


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
    options = [Option(n, str(n)) for n in islice(numbers, _MOST_NUMBERS + 1)]
    check_limit(len(options), _MOST_NUMBERS, f"numbers to choose among for {what}", 0)
    return Choice(player, "chooses", what, rules, options, count, count)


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
    objection: Refusal | None = None,
) -> Procedure[bool]:
    """A "may", named in a script by its card or its keyword. With an `objection` it can only be declined."""
    ability = [item.keyword for item in game.under_way if item.card is source]
    option = Option(True, keyword or naming.label(game, source), source, aliases=(keyword, *ability))
    choice = Choice(player, "accepts", what, rules, [option], least=0, takes_default=by_default)
    if objection:
        choice = replace(choice, check=lambda taken: objection if taken else None)
    return bool((yield choice))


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
    tried = list(islice(ways, _MOST_WAYS))
    least = int(all(any(way.values()) for way in tried))
    shares: Sequence[Option] = yield Division(
        player, "assigns", what, rules, options, least, ways=tried, fault=fault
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
