"""Cleanups (319 to 323)."""

from collections.abc import Callable, Iterator
from functools import partial

from judge.games.riftbound import abilities, board, deeds, playing, readings, scoring, values
from judge.games.riftbound.state import Blame, ChainItem, RiftGame, Showdown
from judge.kernel.decisions import Procedure
from judge.kernel.events import Alter, Event, Happening, Move, SetStates
from judge.kernel.table import Card
from judge.kernel.triggers import next_to_add

ROLES = frozenset(("attacking", "defending"))


def cleanup(game: RiftGame, special: Callable[[], Procedure[None]] | None = None) -> Procedure[None]:
    """Steps 1 to 8, until nothing changes. `special` is what a Special Cleanup inserts after step 2."""
    has_killed = False
    while True:
        is_special = special is not None
        steps = len(game.steps)
        yield from scoring.win_on_points_in_hand(game)
        has_killed = yield from _kill_the_dead(game, is_repeat=has_killed)
        if special:
            yield from special()
            special = None
        for events in (_designations, _abandoned_contests, _lost_battlefields, _strays):
            if found := list(events(game)):
                say_why_cleanup(game)
                yield from game.do(*found)
        _stage(game)
        if game.waiting:
            say_why_cleanup(game)
            yield from _finalize_one(game)
            game.cleanup_due = game.cleanup_due or ("a pending item has been dealt with", ("319.3",))
        elif len(game.steps) == steps:
            game.cleanup_due = None
            # Only now, since what dealt the damage answers for a death in a repeated Cleanup too (415.5.c).
            game.blame.clear()
            game.floating = [each for each in game.floating if not each.ends_with_cleanup]
            return
        elif is_special:
            game.cleanup_due = ("the Special Cleanup changed something; this is a normal one", ("323.2",))


def say_why_cleanup(game: RiftGame) -> None:
    if game.cleanup_due:
        (why, rules), game.cleanup_due = game.cleanup_due, None
        game.note(f"There is a Cleanup, because {why}.", *rules, bookkeeping=True)


def is_combat_staged(game: RiftGame, battlefield: Card) -> bool:
    return len(board.players_at(game, battlefield)) > 1 and bool(
        battlefield.controller or battlefield in game.had_showdown
    )


def _stage(game: RiftGame) -> None:
    """Steps 6 and 7. What is staged waits until the turn is Neutral Open."""
    for battlefield, player in game.contested.items():
        is_combat = is_combat_staged(game, battlefield)
        if game.showdown and game.showdown.battlefield is battlefield:
            _note_control_is_frozen(game, game.showdown)
        elif (battlefield, is_combat) not in game.staged:
            game.staged.add((battlefield, is_combat))
            say_why_cleanup(game)
            by_a_move = any(each.event == "move" and each.place is battlefield for each in game.history)
            what, rules = (
                ("A combat", ("322.7", "426.1" if by_a_move else "435"))
                if is_combat
                else ("A showdown", ("322.6", "425.1" if by_a_move else "316.5.b"))
            )
            text = f"{what} is staged at {battlefield.name}, which {player} has contested."
            game.note(text, *rules, bookkeeping=True)


def _note_control_is_frozen(game: RiftGame, showdown: Showdown) -> None:
    battlefield = showdown.battlefield
    holder, key = battlefield.controller, (battlefield, game.turn)
    is_open = showdown.attacker and showdown.passes < len(game.turn_order)
    if is_open and holder and key not in game.explained and not board.units_at(game, battlefield, holder):
        game.explained.add(key)
        text = f"{holder} has no unit at {battlefield.name}, but controls it while it is contested."
        game.note(text, "181.3.c", "181.4.b")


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
                f"{name} survives with {unit.damage} damage against Might {might}.",
                "140.2.a",
                *("410.1.c",) * ("stunned" in unit.states),
                *might.rules,
            )
    if deaths:
        say_why_cleanup(game)
        yield from game.do(*deaths)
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
    is_back = len(fresh) < len(units)
    rules += ("376.4.d.2.a" if role == "attacking" else "376.4.e.2.a",) * is_back
    unclear = (readings.ONCE_A_COMBAT,) * (is_back and any(unit.definition.triggered for unit in units))
    return SetStates(units, frozenset((role,)), ROLES, text=text, rules=rules, news=news, readings=unclear)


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
    if len({each.batch or each for each in game.waiting if isinstance(each, ChainItem)}) > 1:
        text = "Several items are pending. They are finalized oldest first, and nobody gets priority between."
        game.note(text, "322.8", "333.1.b", "333.1.a", bookkeeping=True)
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
        is_one_card = all(item.card is first.card and item.keyword == "Deathknell" for item in together)
        for item in together:
            item.rules += (rule, *("724.2.a",) * is_one_card)
    ability = yield from next_to_add(game, ("376.3.b",), together, first.turn_order or game.turn_order)
    assert isinstance(ability, ChainItem)
    yield from abilities.finalize_trigger(game, ability)
