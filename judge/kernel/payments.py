"""Costs that are paid with cards: whether they can be, and which cards go to which."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial

from judge.kernel.choices import ask, card_choice
from judge.kernel.decisions import Procedure
from judge.kernel.game import Game
from judge.kernel.naming import identify
from judge.kernel.refusal import Refusal, Unstated
from judge.kernel.table import Card
from judge.quick_classes import dataclass
from judge.script.model import Term
from judge.script.text import counted

Check = Callable[[Sequence[Card]], Refusal | None]


@dataclass(frozen=True)
class CardCost:
    words: str
    rules: tuple[str, ...]
    pool: list[Card]
    least: int
    most: int
    in_view: Sequence[Card] = ()
    unstated: Unstated | None = None


Costs = Mapping[int, CardCost]
"""By their place among all of a card's or an ability's costs."""


def objection(player: str, costs: Costs) -> Refusal | None:
    needed: dict[str, int] = {}
    for cost in costs.values():
        needed[cost.words] = needed.get(cost.words, 0) + cost.least
        if needed[cost.words] > len(cost.pool):
            has = f"{player} has {counted(len(cost.pool), 'card')} that could pay it"
            reason = f"The cost {cost.words} needs {needed[cost.words]}, and {has}."
            return Refusal(reason, *cost.rules, unstated=cost.unstated)
    return None


def allot(game: Game, costs: Costs, paying: Sequence[Term], *rules: str) -> dict[int, list[Card]]:
    """Which cost each card named after `paying` goes to. `rules` govern additional costs in general."""
    in_view = [card for cost in costs.values() for card in cost.pool]
    allotted: dict[int, list[Card]] = {}
    named: list[Card] = []
    for term in paying:
        card = identify(game, term, in_view, named)
        room = (
            at for at, cost in costs.items() if card in cost.pool and len(allotted.get(at, ())) < cost.most
        )
        if card in named or (index := next(room, None)) is None:
            words = " or ".join(cost.words for cost in costs.values()) or "any cost here"
            cited = (rule for cost in costs.values() for rule in cost.rules)
            raise Refusal(f"{game.name(card)} cannot be spent on {words}.", *cited, *rules)
        allotted.setdefault(index, []).append(card)
        named.append(card)
    for index, cards in allotted.items():
        if len(cards) < (cost := costs[index]).least:
            raise Refusal(f"The cost {cost.words} takes {cost.least} cards, not {len(cards)}.", *cost.rules)
    return allotted


def choose(
    game: Game, player: str, cost: CardCost, allotted: Mapping[int, list[Card]], check: Check | None = None
) -> Procedure[list[Card]]:
    """Ask for the cards of a cost that the line left open."""
    pool = [card for card in cost.pool if not any(card in group for group in allotted.values())]
    ask_for = partial(card_choice, game, player, f"what pays {cost.words}", least=cost.least, most=cost.most)
    return ask(game, ask_for(pool, cost.rules, in_view=cost.in_view, check=check))
