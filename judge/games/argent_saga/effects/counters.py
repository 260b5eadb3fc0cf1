"""Putting counters on cards, and taking them off (10.2)."""

from collections import Counter
from functools import partial

from judge.cards import tree
from judge.games.argent_saga import readings
from judge.games.argent_saga.effects.deeds import ONE_SHOT, sized, together
from judge.games.argent_saga.memory import memory_of
from judge.games.argent_saga.picking import pick
from judge.games.argent_saga.state import ArgentGame
from judge.games.argent_saga.text import nodes
from judge.kernel import events, selecting
from judge.kernel.choices import ask
from judge.kernel.context import Context
from judge.kernel.decisions import Choice, Option, Procedure
from judge.kernel.events import Event, Note
from judge.kernel.table import Card
from judge.script.text import counted


def put_counters(game: ArgentGame, effect: tree.PutCounters, context: Context) -> Procedure[bool]:
    sizes = yield from sized(effect, effect.on, partial(selecting.amount, effect.count, context), context)
    added = [_add_counters(game, card, effect.kind, number) for card, number in sizes]
    return (yield from together(game, added, effect.on, context))


def take_counters(game: ArgentGame, effect: nodes.TakeCounters, context: Context) -> Procedure[bool]:
    count, kind, deeds, total = effect.count, effect.kind.lower(), list[Event](), 0
    for card in (yield from pick(effect.what, context)):
        if isinstance(count, nodes.AllOfThem):
            taken = {each: held for each, held in card.counters.items() if kind in ("plain", each)}
        else:
            wanted = context.x if isinstance(count, nodes.AnyNumber) else selecting.amount(count, context)
            taken = {kind: min(wanted, card.counters.get(kind, 0))}
            if kind == "plain" and (taken[kind] < wanted or card.controller != context.controller):
                taken = yield from _of_any_kind(game, card, wanted, context)
            memory_of(context).fell_short |= sum(taken.values()) < wanted
        total += (size := sum(taken.values()))
        text = (
            f"{game.name(card)} loses "
            f"{counted(size, 'counter' if kind == 'plain' else f'{effect.kind} counter')}."
        )
        if size:
            deeds.append(
                events.AddCounters(
                    card,
                    {each: -n for each, n in taken.items()},
                    text=text,
                    rules=(ONE_SHOT,),
                    readings=(readings.ANY_COUNTER,) * (kind == "plain" and taken.get(kind, 0) < size),
                )
            )
        elif not isinstance(effect.what, tree.Each):
            deeds.append(Note(text=text, rules=("1.1.3",)))
    memory_of(context).counters_removed = total
    return (yield from together(game, deeds, effect.what, context))


def _of_any_kind(game: ArgentGame, card: Card, wanted: int, context: Context) -> Procedure[dict[str, int]]:
    left, taken = +Counter(card.counters), Counter[str]()
    if len(left) == 1 or left.total() <= wanted:
        return {kind: min(held, wanted) for kind, held in left.items()}
    while taken.total() < wanted:
        options = [Option(kind, kind.title()) for kind in left - taken]
        what = f"the kind of counter to remove from {card.name}"
        taken.update(
            (yield from ask(game, Choice(context.controller, "chooses", what, ("10.2.1.5",), options)))
        )
    return taken


def _add_counters(game: ArgentGame, card: Card, kind: str, number: int) -> Event:
    name, key = game.name(card), kind.lower()
    if "destroyed" in card.states:
        return Note(
            text=f"{name} is destroyed, so it gets no counter.",
            rules=("10.2.2.3" if key == "ice wall" else "2.4.3.1",),
        )
    if not card.in_play:
        return Note(text=f"{name} is off the field, where no card keeps counters.", rules=("10.2.1.2",))
    special = {"ice wall": ("10.2.2.1",), "protection": ("10.2.3.1",)}.get(
        key, ("10.2.1.5",) * (key != "plain")
    )
    noun = "counter" if key == "plain" else f"{kind} counter"
    unclear = (readings.FACE_DOWN_TOWERS,) * (card.is_a("tower") and "face-down" in card.states)
    text = f"{name} gets {counted(number, noun)}."
    return events.AddCounters(card, {key: number}, text=text, rules=("10.2.1.1", *special), readings=unclear)
