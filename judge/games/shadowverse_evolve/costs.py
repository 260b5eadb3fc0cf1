"""Costs: whether they can be paid in full, and paying them in order (10.4)."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from itertools import combinations

from judge.cards import tree
from judge.games.shadowverse_evolve import moves, readings, selectors, values
from judge.games.shadowverse_evolve.events import ChangeNumber
from judge.games.shadowverse_evolve.state import Play, game_of
from judge.games.shadowverse_evolve.text import frames, phrases
from judge.kernel import payments, selecting
from judge.kernel.choices import ask
from judge.kernel.decisions import Choice, Option, Procedure
from judge.kernel.events import AddCounters, Event, Note
from judge.kernel.interpreter import quote
from judge.kernel.naming import identify
from judge.kernel.payments import CardCost
from judge.kernel.refusal import Refusal, Unstated, refuse_if
from judge.kernel.table import Card
from judge.quick_classes import dataclass
from judge.script.model import Term
from judge.script.text import counted, listed

_WHOLE = "10.4.2.2"


@dataclass(frozen=True)
class Part:
    """A cost, or one phrase of a cost that spends cards."""

    cost: tree.Cost
    what: tree.What | None = None


def _parts(costs: Sequence[tree.Cost]) -> Iterator[Part]:
    for cost in costs:
        if isinstance(cost, frames.Spend):
            what = next(cost.deed.find(tree.What))
            yield from (Part(cost, each) for each in _phrases(what))
        else:
            yield Part(cost)


def _phrases(what: tree.What) -> list[tree.What]:
    return [*_phrases(what.first), *_phrases(what.second)] if isinstance(what, phrases.Both) else [what]


def _card_costs(parts: Sequence[Part], play: Play) -> dict[int, CardCost]:
    game, found = game_of(play), {}
    for index, part in enumerate(parts):
        if isinstance(part.cost, frames.EarthRite):
            stacks = [card for card in game.field(play.controller) if "Stack" in values.keywords(game, card)]
            pool = [card for card in stacks if card.counters.get("stack")]
            found[index] = CardCost("Earth Rite", ("13.3.3.2", _WHOLE), pool, 1, 1, stacks)
        elif isinstance(part.what, tree.Selected) and isinstance(part.cost, frames.Spend):
            pool = [
                card
                for card in selecting.matching(part.what.kind, play)
                if card.controller == play.controller
            ]
            source = play.source.card
            on_this = (
                each for each in parts if isinstance(each.what, tree.This) or each.cost == frames.EngageThis()
            )
            spends_this = play.is_contemplated or any(
                _use(each, source) == _use(part, source) for each in on_this
            )
            engages = isinstance(part.cost.deed, tree.Do) and part.cost.deed.verb == "engage"
            pool = [
                card
                for card in pool
                if not (spends_this and card is source) and not (engages and "engaged" in card.states)
            ]
            count = selecting.amount(part.what.count, play)
            zones = selectors.zones_of(part.what.kind)
            in_view = [card for zone in zones for card in game.zone(play.controller, zone).cards]
            words = f'"{quote(play, "cost", part.cost)}"'
            found[index] = CardCost(words, ("10.4.2", "10.4.3", _WHOLE), pool, count, count, in_view)
    return found


def objection(costs: Sequence[tree.Cost], play: Play) -> Refusal | None:
    if either := next((each for each in costs if isinstance(each, frames.EitherCost)), None):
        first, second = (
            objection(_with(costs, either, each), play) for each in (either.first, either.second)
        )
        return first and second and Refusal(f"{first.reason} {second.reason}", *first.rules)
    parts = list(_parts(costs))
    fault = next(filter(None, (_objection(part, play) for part in parts)), None)
    open_costs = _card_costs(parts, play)
    return fault or payments.objection(play.controller, open_costs) or _shortfall(parts, open_costs, {})


def _use(part: Part, card: Card) -> str:
    """What paying does to the card. Two parts of a cost cannot both do the same to it."""
    match part.cost:
        case frames.EarthRite():
            return "moved" if card.counters.get("stack") == 1 else "counter"
        case frames.Spend(tree.Do("engage" | "reveal" as verb)):
            return verb
    return "engage" if isinstance(part.cost, frames.EngageThis) else "moved"


def _shortfall(
    parts: Sequence[Part], open_costs: Mapping[int, CardCost], allotted: Mapping[int, Sequence[Card]]
) -> Refusal | None:
    """Whether the parts that are still open have too few cards between them."""
    taken = {(card, _use(parts[index], card)) for index, cards in allotted.items() for card in cards}
    left = [index for index in open_costs if index not in allotted]
    for group in (each for size in range(len(left)) for each in combinations(left, size + 1)):
        uses = {(card, _use(parts[index], card)) for index in group for card in open_costs[index].pool}
        if len(uses - taken) < sum(open_costs[index].least for index in group):
            words = listed([open_costs[index].words for index in group])
            return Refusal(f"No card can be spent twice, which leaves too few for {words}.", _WHOLE)
    return None


def _with(costs: Sequence[tree.Cost], either: frames.EitherCost, form: tree.Cost) -> list[tree.Cost]:
    return [form if each is either else each for each in costs]


def _objection(part: Part, play: Play) -> Refusal | None:
    game, player, card, name = game_of(play), play.controller, play.source.card, play.source_name
    numbers = game.numbers[player]
    match part.cost:
        case frames.PlayPoints(count) if count > numbers["play points"] and not game.costs_ignored:
            unstated = Unstated(f"{player} has no play points", f"{player} play points: {count}")
            is_stated = numbers["max play points"] > 0 or f"{player} play points" in game.stated
            reason = f"That costs {counted(count, 'play point')}, and {player} has {numbers['play points']}."
            return Refusal(reason, "10.4.4", "10.6.2.5.3", unstated=None if is_stated else unstated)
        case frames.EngageThis() if not (play.source.exists and card.in_play) or "engaged" in card.states:
            return Refusal(
                f"{name} is not reserved on the field, so it cannot be engaged as a cost.", "10.4.6"
            )
        case frames.EarthRite() if not _card_costs([part], play)[0].pool:
            return Refusal(f"{player} has no Stack counter to remove for Earth Rite.", "13.3.3.2", _WHOLE)
        case frames.PayDefense(count) if count > numbers["defense"]:
            return Refusal(f"That costs {count} defense, and {player} has {numbers['defense']}.", "10.4.5")
        case frames.RemoveCounters(count, kind) if count > (has := card.counters.get(kind.casefold(), 0)):
            return Refusal(f"That costs {counted(count, f'{kind} counter')}, and {name} has {has}.", _WHOLE)
        case frames.Spend() if isinstance(part.what, tree.This) and play.locate(play.source) is None:
            return Refusal(f"{name} is no longer there to be spent.", _WHOLE)
    return None


def pay(costs: Sequence[tree.Cost], play: Play, paying: Sequence[Term] = ()) -> Procedure[None]:
    game = game_of(play)
    refuse_if(objection(costs, play))
    for either in [each for each in costs if isinstance(each, frames.EitherCost)]:
        costs = _with(costs, either, (yield from _form(either, play, paying)))
    parts = list(_parts(costs))
    open_costs = _card_costs(parts, play)
    allotted = payments.allot(game, open_costs, paying, "10.6.2.5")
    refuse_if(_shortfall(parts, open_costs, allotted))
    for index in [each for each in open_costs if each not in allotted]:
        allotted[index] = yield from _choose(index, parts, open_costs, allotted, play)
    if sum(each != frames.PlayPoints(0) for each in costs) > 1:
        game.note(f"{play.controller} pays the parts of the cost in order.", "10.4.2.1", bookkeeping=True)
    for cost in costs:
        cards = [
            card
            for index, part in enumerate(parts)
            if part.cost is cost
            for card in ([play.source.card] if isinstance(part.what, tree.This) else allotted.get(index, ()))
        ]
        yield from _pay(cost, cards, play)


def _choose(
    index: int,
    parts: Sequence[Part],
    open_costs: Mapping[int, CardCost],
    allotted: Mapping[int, list[Card]],
    play: Play,
) -> Procedure[list[Card]]:
    def check(cards: Sequence[Card]) -> Refusal | None:
        return _shortfall(parts, open_costs, {**allotted, index: cards})

    spent = {
        at: [card for card in cards if _use(parts[at], card) == _use(parts[index], card)]
        for at, cards in allotted.items()
    }
    is_last = len(allotted) + 1 == len(open_costs)
    return payments.choose(play.game, play.controller, open_costs[index], spent, None if is_last else check)


def _form(either: frames.EitherCost, play: Play, paying: Sequence[Term]) -> Procedure[tree.Cost]:
    game = game_of(play)
    forms = [each for each in (either.first, either.second) if objection([each], play) is None]
    pools = [
        [card for cost in _card_costs(list(_parts([each])), play).values() for card in cost.pool]
        for each in forms
    ]
    if paying:
        first = identify(game, paying[0], [card for pool in pools for card in pool])
        return next((each for each, pool in zip(forms, pools, strict=True) if first in pool), forms[0])
    options = [Option(each, str(1 + (each is either.second))) for each in forms]
    picked: list[tree.Cost] = yield from ask(
        game, Choice(play.controller, "chooses", "the form of the cost", ("10.6.2.2",), options)
    )
    return picked[0]


def _pay(cost: tree.Cost, cards: list[Card], play: Play) -> Procedure[None]:
    game, player, source, name = game_of(play), play.controller, play.source.card, play.source_name
    match cost:
        case frames.PlayPoints(count) if count and not game.costs_ignored:
            text = f"{player} pays {counted(count, 'play point')}."
            yield from game.do(ChangeNumber(player, "play points", -count, text=text, rules=("10.4.4",)))
        case frames.PlayPoints(0) if "cost" in source.definition.stats and not game.costs_ignored:
            game.note(
                "A cost of 0 play points takes nothing, and counts as paid.", "10.6.2.5.2", bookkeeping=True
            )
        case frames.EngageThis():
            is_new = source.arrived_turn == game.turn
            text = (
                f"{player} engages {name} as a cost." + " It may do so on the turn that it arrives." * is_new
            )
            yield from game.do(moves.engage(game, [source], text, "10.4.6", *["10.4.6.1"] * is_new))
        case frames.PayDefense(count):
            paid = ChangeNumber(
                player, "defense", -count, text=f"{player} pays {count} defense.", rules=("10.4.5",)
            )
            yield from game.do(replace(paid, readings=(readings.PAYING_DEFENSE,)))
        case frames.RemoveCounters(count, kind):
            text = f"{player} takes {counted(count, f'{kind} counter')} off {name} as a cost."
            yield from game.do(AddCounters(source, {kind.casefold(): -count}, text=text, rules=("14.1.4",)))
        case frames.EarthRite():
            yield from _earth_rite(cards[0], play)
        case frames.Spend(deed):
            play.followed |= {card.now for card in cards if card is source}
            spending = [_spent(deed, card, play) for card in cards]
            happened = yield from moves.attempt(game, spending)
            if len(happened) < sum(not isinstance(each, Note) for each in spending):
                game.note("The cost counts as paid, though something else happened instead.", "10.6.2.5.1")


def _earth_rite(stack: Card, play: Play) -> Procedure[None]:
    game, name = game_of(play), play.game.name(stack)
    play.rite_paid = True
    text = f"{play.controller} takes a Stack counter off {name} for Earth Rite."
    yield from game.do(AddCounters(stack, {"stack": -1}, text=text, rules=("13.3.3.2",)))
    if not stack.counters["stack"]:
        text = f"That was its last counter, so {name} goes to the cemetery."
        yield from game.do(moves.to_cemetery(game, stack, text, "13.3.3.2"))


def _spent(deed: tree.Effect, card: Card, play: Play) -> Event:
    game, opening = game_of(play), f"As a cost, {play.controller}"
    name, verb = game.name(card), deed.verb if isinstance(deed, tree.Do) else ""
    if verb == "engage":
        return moves.engage(game, [card], f"{opening} engages {name}.", "10.4.6")
    if verb == "reveal":
        return Note(text=f"{opening} reveals {name}.", rules=("10.4.2", "5.20.1"))
    if verb == "discard":
        return moves.to_cemetery(
            game, card, f"{opening} discards {name}.", "10.4.2", "5.11.1", reason="discarded"
        )
    if isinstance(deed, tree.Send):
        zone = game.zone(card.owner, deed.zone.removeprefix("your "))
        if zone.name in moves.LIMIT_RULES and not moves.room(zone):
            raise Refusal(f"There is no room for {name} in {zone}.", _WHOLE, moves.LIMIT_RULES[zone.name])
        return replace(
            moves.travel(game, card, zone, f"{opening} puts {name} into {zone}.", "10.4.2"), end=deed.end
        )
    zone = game.zone(card.owner, "banished zone")
    return moves.travel(game, card, zone, f"{opening} banishes {name}.", "10.4.2", "5.6.1")
