"""Cleanups (319 to 323)."""

from collections.abc import Callable, Iterator
from functools import partial

from judge.games.riftbound import abilities, board, deeds, playing, readings, scoring, values
from judge.games.riftbound.state import Blame, ChainItem, RiftGame
from judge.kernel.decisions import Procedure
from judge.kernel.events import Alter, Event, Happening, Move, SetStates
from judge.kernel.table import Card
from judge.kernel.triggers import next_to_add

ROLES = frozenset(("attacking", "defending"))


def cleanup(game: RiftGame, special: Callable[[], Procedure[None]] | None = None) -> Procedure[None]:
    """Steps 1 to 8, until nothing changes. `special` is what a Special Cleanup inserts after step 2."""
    has_killed = False
    while True:
        steps = len(game.steps)
        yield from scoring.win_on_points_in_hand(game)
        has_killed = yield from _kill_the_dead(game, is_repeat=has_killed)
        if special:
            yield from special()
            special = None
        for events in (_designations, _abandoned_contests, _lost_battlefields, _strays):
            if found := list(events(game)):
                yield from game.do(*found)
        if game.waiting:
            yield from _finalize_one(game)
        elif len(game.steps) == steps:
            return


def _kill_the_dead(game: RiftGame, is_repeat: bool) -> Procedure[bool]:
    deaths = []
    for unit in board.units(game):
        if not unit.damage:
            continue
        might, name = values.value(game, unit, "might"), game.name(unit)
        if unit.damage >= might.total:
            opening = f"{name} has {unit.damage} damage and Might {might}, so it is killed"
            deaths.append(
                deeds.kill(
                    game,
                    unit,
                    game.blame.get(unit.now, Blame()),
                    opening,
                    ("322.2", "140.2.a", *("321",) * is_repeat, *might.rules),
                )
            )
        elif (unit.now, unit.damage) not in game.explained:
            game.explained.add((unit.now, unit.damage))
            game.note(
                f"{name} survives with {unit.damage} damage against Might {might}.", "140.2.a", *might.rules
            )
    if deaths:
        yield from game.do(*deaths)
    game.blame.clear()
    game.floating = [each for each in game.floating if not each.ends_with_cleanup]
    return bool(deaths)


def _designations(game: RiftGame) -> Iterator[Event]:
    showdown = game.showdown
    if not (showdown and showdown.attacker):
        return
    for unit in board.units(game):
        is_there = board.location(game, unit.now) is showdown.battlefield
        role = (
            {showdown.attacker: "attacking", showdown.defender: "defending"}.get(unit.controller)
            if is_there
            else None
        )
        if role is None and unit.states & ROLES:
            yield SetStates(
                [unit], lose=ROLES, text=f"{game.name(unit)} has left the combat.", rules=("322.3.c",)
            )
        elif role is not None and role not in unit.states:
            rules = (
                ("322.3.b",)
                if unit.states & ROLES
                else ("322.3.a", "438.1.a.3.a" if role == "attacking" else "438.1.a.4.a")
            )
            yield designate(game, [unit], role, f"{game.name(unit)} joins the combat, {role}.", rules)


def designate(game: RiftGame, units: list[Card], role: str, text: str, rules: tuple[str, ...]) -> SetStates:
    """A unit's attack and defend triggers fire once a combat (376.4.d.2.a)."""
    showdown = game.showdown
    assert showdown is not None
    fresh = [unit for unit in units if (unit.now, role) not in showdown.designated]
    showdown.designated.update((unit.now, role) for unit in units)
    news = tuple(
        Happening(role.removesuffix("ing"), unit.now, unit.controller, showdown.battlefield) for unit in fresh
    )
    again = ("376.4.d.2.a" if role == "attacking" else "376.4.e.2.a",) * (len(fresh) < len(units))
    return SetStates(units, frozenset((role,)), ROLES, text=text, rules=rules + again, news=news)


def _abandoned_contests(game: RiftGame) -> Iterator[Event]:
    for battlefield, player in game.contested.items():
        is_open = game.showdown is not None and game.showdown.battlefield is battlefield
        if not is_open and not board.units_at(game, battlefield, player):
            text = f"{player} no longer has a unit at {battlefield.name}, so it stops being contested."
            clear = partial(game.contest, battlefield, "")
            yield Alter(
                clear,
                [battlefield],
                text=text,
                rules=("435.2", "322.7.a"),
                readings=(readings.ABANDONED_CONTEST,),
            )


def _lost_battlefields(game: RiftGame) -> Iterator[Event]:
    for battlefield in game.battlefields:
        if battlefield.controller and not board.controls(game, battlefield.controller, battlefield):
            text = f"{battlefield.controller} has no unit at {battlefield.name}, so nobody controls it."
            yield Alter(
                partial(setattr, battlefield, "controller", ""),
                [battlefield],
                text=text,
                rules=("322.4", "181.4.c"),
            )


def _strays(game: RiftGame) -> Iterator[Event]:
    for battlefield in game.battlefields:
        for card in game.in_zones(battlefield.name):
            if not card.is_a("unit"):
                yield deeds.recall(game, card, "A gear cannot stay at a battlefield, so ", ("322.5", "431.1"))
        for card in board.facedown_at(game, battlefield):
            if card.controller != battlefield.controller:
                text = (
                    f"{card.controller} does not control {battlefield.name}, "
                    f"so the facedown {game.name(card)}"
                )
                yield Move(
                    card,
                    game.zone(card.owner, "trash"),
                    tells_where=True,
                    text=text,
                    rules=("322.5", "106.4.d"),
                )


def _finalize_one(game: RiftGame) -> Procedure[None]:
    """The oldest pending item. Of abilities that triggered together, each player orders their own."""
    first = game.waiting[0]
    assert isinstance(first, ChainItem)
    if first.ability is None:
        game.waiting.remove(first)
        if first.context.source.exists:
            yield from playing.finalize_from_effect(game, first)
        return
    together = [item for item in game.waiting if isinstance(item, ChainItem) and item.batch == first.batch]
    if len(together) > 1 and not first.is_ordered and first.turn_order:
        is_initial = game.showdown is not None and game.showdown.chain == "initial"
        rule = (
            "376.3.b"
            if len({item.controller for item in together}) == 1
            else "438.1.b.1"
            if is_initial
            else "376.3.b.1"
        )
        for item in together:
            item.rules += (rule,)
    ability = yield from next_to_add(game, ("376.3.b",), together, first.turn_order or game.turn_order)
    assert isinstance(ability, ChainItem)
    yield from abilities.finalize_trigger(game, ability)
