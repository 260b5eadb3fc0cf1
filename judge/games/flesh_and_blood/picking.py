"""The choices that card text puts to a player as it is carried out."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import replace
from itertools import permutations
from typing import Any

from judge.games.flesh_and_blood import facts, selectors, wording
from judge.games.flesh_and_blood.state import FabGame, Play
from judge.games.flesh_and_blood.text import nodes as n
from judge.kernel import naming
from judge.kernel.choices import ask, card_choice, number_choice, top_cards
from judge.kernel.decisions import Choice, Option, Procedure
from judge.kernel.refusal import Refusal
from judge.kernel.table import Card, GameObject
from judge.script.model import CHANCE, Term

Test = Callable[[GameObject], bool]


def may(play: Play, what: str, *rules: str, word: str = "") -> Procedure[bool]:
    """A script names a "may" by its card, or by its keyword."""
    card = play.source.card
    aliases = (word, getattr(play.ability, "label", ""), play.game.name(card))
    option = Option(True, word or naming.label(play.game, card), card, aliases=aliases)
    return bool((yield Choice(play.actor, "accepts", what, rules, [option], least=0)))


def word(game: FabGame, chooser: str, what: str, words: Sequence[str], *rules: str) -> Procedure[str]:
    picked: list[str] = yield from ask(
        game, Choice(chooser, "chooses", what, rules, [Option(each, each) for each in words])
    )
    return picked[0]


def number(game: FabGame, chooser: str, what: str, numbers: Sequence[int], *rules: str) -> Procedure[int]:
    picked: list[int] = yield from ask(game, number_choice(chooser, what, numbers, rules))
    return picked[0]


def among(
    game: FabGame,
    chooser: str,
    what: str,
    pool: Sequence[GameObject],
    rules: tuple[str, ...],
    written: Sequence[Term] | None = None,
    **details: Any,
) -> Procedure[list[GameObject]]:
    """A choice among objects. A hero goes by its player's name, and a weapon's attack by the weapon's."""
    by_card = {held.card: held for held in pool}
    choice = card_choice(game, chooser, what, list(by_card), rules, **details)
    options = [
        replace(each, label=game.name(each.value), aliases=(each.label,))
        if game.is_hero(each.value)
        else each
        for each in choice.options
    ]
    if chooser == CHANCE:
        options = [
            replace(each, likeness=each.value.definition) if not game.numbered else each for each in options
        ]
    cards: list[Card] = yield from ask(game, replace(choice, options=options), written)
    return [by_card[card] for card in cards]


def pool_for(what: n.Selected, play: Play, test: Test | None = None) -> list[GameObject]:
    return [held for held in selectors.matching(what.kind, play) if test is None or test(held)]


def pick(what: n.What, play: Play, test: Test | None = None) -> Procedure[list[GameObject]]:
    """What a phrase means as its instruction is carried out. `test` narrows a choice to what can be done."""
    game = play.game
    match what:
        case n.Target(kind):
            declared = selectors.objects(what, play)
            was_named = id(what) not in play.targets
            found = [each for each in declared if was_named or is_legal_target(each, kind, play)]
        case n.Chosen() | n.Random():
            for inner in what.kind.find(n.Chosen):
                yield from pick(inner, play)
            found = yield from _choose(what, play, test)
        case n.Top(whose, count):
            yield from pick(whose, play)
            found = []
            for owner in selectors.players(whose, play):
                cards = yield from top_cards(
                    game, game.zone(owner, "deck"), facts.amount(count, play), ("3.7.5",)
                )
                found += [card.now for card in cards]
        case n.Both(parts) if all(isinstance(part, n.Chosen) for part in parts):
            found = yield from _choose_parts(what, play)
        case n.Both(parts):
            found = []
            for part in parts:
                found += yield from pick(part, play, test)
        case n.Related(_, of):
            yield from pick(of, play)
            found = selectors.objects(what, play)
        case _:
            found = selectors.objects(what, play)
    play.named[what] = found
    return found


def is_legal_target(held: GameObject, kind: n.Kind, play: Play) -> bool:
    return held.exists and held in selectors.matching(kind, play, on_the_stack=True)


def _written(play: Play, count: int) -> list[Term] | None:
    """A cost takes the next cards that the line names after `paying`."""
    if not play.paying:
        return None
    terms, play.paying[:] = play.paying[:count], play.paying[count:]
    return terms


def _choose(what: n.Selected, play: Play, test: Test | None) -> Procedure[list[GameObject]]:
    game, words = play.game, wording.quote(what)
    pool = pool_for(what, play, test)
    most = min(facts.amount(what.count, play), len(pool))
    is_random, is_a_cost = isinstance(what, n.Random), play.paying is not None
    rules = (*play.rules, "1.14.4b") if is_a_cost else ("1.8.6",)
    in_view = [held.card for held in selectors.within_reach(what.kind, play)]
    mine = [card for card in in_view if any(card.zone is held.card.zone for held in pool)]

    def objection(card: Card) -> Refusal:
        where = naming.whereabouts(card)
        return Refusal(f'{game.name(card)}, {where}, is not "{words}".', *rules)

    return (
        yield from among(
            game,
            CHANCE if is_random else play.actor,
            f'"{words}" for {play.source_name}',
            pool,
            rules,
            None if is_random else _written(play, max(most, 1)),
            least=0 if what.up_to else most,
            most=most,
            in_view=mine,
            objection=objection,
        )
    )


def sharing_out(
    parts: Sequence[n.What], cards: Sequence[GameObject], play: Play
) -> Sequence[GameObject] | None:
    """The cards in an order in which each fills one place of the parts, if there is one."""
    counts = [(part, facts.amount(part.count, play)) for part in parts if isinstance(part, n.Selected)]
    if sum(count for _, count in counts) > len(cards):
        return None
    places = [part for part, count in counts for _ in range(count)]
    pools = {part: set(pool_for(part, play)) for part in places}
    orders = permutations(cards, len(places))
    return next(
        (
            order
            for order in orders
            if all(held in pools[part] for held, part in zip(order, places, strict=True))
        ),
        None,
    )


def pool_of_parts(parts: Sequence[n.What], play: Play) -> list[GameObject]:
    return list(
        dict.fromkeys(held for part in parts if isinstance(part, n.Selected) for held in pool_for(part, play))
    )


def _choose_parts(what: n.Both, play: Play) -> Procedure[list[GameObject]]:
    """One choice for all the parts, since no card can stand for two of them."""
    pool, words = pool_of_parts(what.parts, play), wording.quote(what)
    if sharing_out(what.parts, pool, play) is None:
        found: list[GameObject] = []
        for part in what.parts:
            found.extend((yield from pick(part, play, lambda held: held not in found)))
        return found
    count = sum(facts.amount(part.count, play) for part in what.parts if isinstance(part, n.Selected))

    def check(cards: Sequence[Card]) -> Refusal | None:
        fits = sharing_out(what.parts, [card.now for card in cards], play)
        return (
            None
            if fits
            else Refusal(f'Those are not "{words}", each a different card.', "1.8.6", *play.rules)
        )

    what_for = f'"{words}" for {play.source_name}'
    written = _written(play, count)
    return (
        yield from among(
            play.game, play.actor, what_for, pool, ("1.8.6",), written, least=count, most=count, check=check
        )
    )


def in_order(
    game: FabGame, chooser: str, what: str, cards: Sequence[Card], *rules: str
) -> Procedure[list[Card]]:
    if len(cards) < 2:
        return list(cards)
    size = len(cards)
    ordered: list[Card] = yield from ask(
        game, card_choice(game, chooser, what, cards, rules, least=size, most=size, ordered=True)
    )
    return ordered
