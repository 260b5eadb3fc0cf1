"""Instructions that act on objects: the game's verbs, damage, changes and moves."""

from collections.abc import Iterator, Mapping
from dataclasses import replace

from judge.cards import tree
from judge.games.riftbound import board, copying, damage, decks, deeds, moving, readings, targets, values
from judge.games.riftbound.effects import takeover
from judge.games.riftbound.effects.dispatch import carry_out
from judge.games.riftbound.picking import pick
from judge.games.riftbound.selectors import Null
from judge.games.riftbound.state import ChainItem, Location, Scene
from judge.games.riftbound.text import nodes, phrases
from judge.games.riftbound.text.phrases import Place
from judge.kernel import selecting
from judge.kernel.choices import ask, card_choice, divide, number_choice
from judge.kernel.continuous import Continuous
from judge.kernel.decisions import Procedure
from judge.kernel.events import BeginEffect, Event, Move, Note
from judge.kernel.interpreter import quote
from judge.kernel.refusal import Refusal
from judge.kernel.table import Card
from judge.kernel.values import Sum
from judge.script.errors import Unsupported
from judge.script.text import listed

_REDUNDANT = {
    "Accelerate": "721.4",
    "Ganking": "726.2",
    "Hidden": "727.4",
    "Tank": "731.2",
    "Temporary": "732.2",
}


def _together(scene: Scene, events: list[Event]) -> Procedure[bool]:
    done = (yield from scene.game.do(*events)) if events else []
    scene.followed.update(event.subject for event in done if isinstance(event, Move))
    return bool(done)


@carry_out.register
def _do(effect: tree.Do, scene: Scene) -> Procedure[bool]:
    game = scene.game
    if effect.verb != "choose" and isinstance(effect.what, phrases.TopCards):
        count = selecting.amount(effect.what.count, scene)
        held = yield from decks.act_on_top(effect.verb, count, deeds.Doer(scene))
        targets.remember(scene, held)
        return bool(held)
    cards = yield from pick(effect.what, scene, follow=effect.verb in deeds.FOLLOWING_VERBS, verb=effect.verb)
    if effect.verb == "choose":
        if cards and id(effect.what) not in scene.targets and not isinstance(effect.what, phrases.Both):
            game.note(f"{scene.controller} chooses {listed([game.name(card) for card in cards])}.", "352.9")
        return bool(cards)
    if effect.verb == "take control of" and (spells := takeover.spells_among(scene, cards)):
        for spell in spells:
            yield from takeover.take(scene, spell)
            cards.remove(spell.card)
        yield from deeds.act(game, effect.verb, cards, deeds.Doer(scene))
        return True
    for item in game.waiting if effect.verb == "recycle" else ():
        if item.ability is None and item.card in cards and isinstance(item, ChainItem):
            cards.remove(item.card)
            item.is_recycled_after = True
            game.note(
                f"{item} is still being played, so it will be recycled once it has resolved.",
                "351.3",
                "403.1",
            )
    did = yield from deeds.act(game, effect.verb, cards, deeds.Doer(scene))
    if effect.verb == "spend the buff of" and isinstance(effect.what, tree.Selected):
        yield from _spend_further_buffs(cards, selecting.amount(effect.what.count, scene), scene)
        cards = cards[:1] * scene.number
    return did and not _falls_short(effect.what, cards, scene)


def _falls_short(what: tree.What, cards: list[Card], scene: Scene) -> bool:
    """Whether fewer could be picked than the text asks for, which an "if you do" does not accept."""
    if not isinstance(what, tree.Selected) or what.up_to or id(what) in scene.targets:
        return False
    is_short = len(cards) < selecting.amount(what.count, scene)
    effects = (effect for item in scene.game.under_way[-1:] for effect in item.effects)
    if is_short and any(each.has(tree.IfYouDo) or each.has(tree.Otherwise) for each in effects):
        text = "That is less than the text asks for, so it does not count as done."
        scene.game.note(text, "356.3.e.11", readings=(readings.DONE_IN_PART,))
    return is_short


def _spend_further_buffs(units: list[Card], most: int, scene: Scene) -> Procedure[None]:
    """The text counts buffs, and a unit that may have several can give more than one."""
    game = scene.game
    for unit in units:
        if spare := min(values.buffs_on(unit), most - scene.number):
            what = f"how many more buffs to spend from {game.name(unit)}"
            (more,) = yield from ask(
                game, number_choice(scene.controller, what, range(spare + 1), ("702.2.b",))
            )
            for _ in range(more):
                yield from deeds.act(game, "spend the buff of", [unit], deeds.Doer(scene))
            scene.number += more


@carry_out.register
def _send(effect: tree.Send, scene: Scene) -> Procedure[bool]:
    cards = yield from pick(effect.what, scene, follow=True)
    return (
        yield from _together(
            scene, [deeds.send(scene.game, card, effect.zone, deeds.Doer(scene)) for card in cards]
        )
    )


@carry_out.register
def _deal(effect: tree.Deal, scene: Scene) -> Procedure[bool]:
    try:
        amount: int | Null = selecting.amount(effect.amount, scene)
    except Null as missing:
        amount = missing
    looks_back = any(
        not held.exists
        for stat in effect.find(phrases.StatOf)
        for held in selecting.objects(stat.what, scene)
    )
    cards = yield from pick(effect.to, scene)
    if isinstance(amount, Null):
        raise amount
    is_ability = any(item.context is scene and item.ability for item in scene.game.under_way)
    rules = ("404.6.a", *("404.6.b.2.a",) * is_ability, *("356.3.e.13",) * looks_back)
    if cards[1:]:
        scene.game.note(
            "The damage is dealt to all at once, and marked on each.", "404.1.c", "404.1.d", bookkeeping=True
        )
    hits = [damage.from_effect(scene, card, amount, rules) for card in cards]
    for hit in hits if len(hits) > 1 else ():
        hit.rules = tuple("715.2" if rule == "715.1" else rule for rule in hit.rules)
    return (yield from _together(scene, hits))


@carry_out.register
def _split(effect: nodes.Split, scene: Scene) -> Procedure[bool]:
    game, player = scene.game, scene.controller
    units = yield from pick(effect.among, scene)
    has_lost_a_target = len(units) < len(scene.targets.get(id(effect.among), ()))
    bonus = damage.bonus_for(scene, units)
    total = selecting.amount(effect.amount, scene) + bonus.total
    if len(units) > total:
        stay = card_choice(
            game, player, "the targets that stay", units, ("352.14.h",), least=total, most=total
        )
        units = yield from ask(game, replace(stay, comes_before_division=True))
        kept = listed([game.name(unit) for unit in units]) or "none"
        game.note(f"There is less damage than there are targets, so {player} keeps {kept}.", "352.14.h")
        game.note("What was paid or triggered by choosing the others stands.", "352.14.i", bookkeeping=True)
    if not units:
        return False

    def fault(shares: Mapping[Card, int]) -> Refusal | None:
        if spared := [unit for unit in units if not shares.get(unit)]:
            return Refusal(
                f"{game.name(spared[0])} is a target, so it must get at least 1.", "352.14.f", "352.14.g"
            )
        return (
            None
            if sum(shares.values()) == total
            else Refusal(f"There is {total} damage to divide.", "352.14.e")
        )

    ways = (dict(zip(units, amounts, strict=True)) for amounts in _compositions(total, len(units)))
    shares = yield from divide(game, player, "how the damage is split", ("352.14.e",), units, ways, fault)
    rules = ("352.14.e", *("715.3",) * bool(bonus.total))
    if bonus.total:
        game.note(f"With {bonus.working}, there is {total} to split.", "715.3")
    hits = [damage.from_effect(scene, unit, shares[unit], rules, Sum(0)) for unit in units]
    for hit in hits if has_lost_a_target else ():
        hit.readings += (readings.SPLIT_IN_FULL,)
    return (yield from _together(scene, hits))


def _compositions(total: int, parts: int) -> Iterator[tuple[int, ...]]:
    if parts == 1:
        yield (total,)
        return
    for first in range(total - parts + 1, 0, -1):
        yield from ((first, *rest) for rest in _compositions(total - first, parts - 1))


@carry_out.register
def _strike(effect: nodes.Strike, scene: Scene) -> Procedure[bool]:
    strikers = yield from pick(effect.by, scene)
    struck = yield from pick(effect.to, scene)
    if not strikers:
        raise Null
    return (yield from _together(scene, [damage.from_unit(scene.game, strikers[0], unit) for unit in struck]))


@carry_out.register
def _duel(effect: nodes.Duel, scene: Scene) -> Procedure[bool]:
    groups = [[scene.source], *scene.earlier[-1:]] if effect.includes_me else scene.earlier[-2:]
    is_one_choice = not effect.includes_me and len(scene.earlier[-1]) == 2
    pair = [
        held.card
        for group in (scene.earlier[-1:] if is_one_choice else groups)
        for held in group
        if held.exists
    ]
    if len(pair) != 2:
        raise Null
    return (
        yield from _together(
            scene, [damage.from_unit(scene.game, *pair), damage.from_unit(scene.game, *pair[::-1])]
        )
    )


def _begin(
    scene: Scene,
    cards: list[Card],
    modifiers: tuple[tree.Modifier, ...],
    duration: tree.Duration,
    words: str,
    *rules: str,
) -> BeginEffect:
    game = scene.game
    if duration is tree.Duration.COMBAT and not (game.showdown and game.showdown.attacker):
        raise Unsupported(f'No rule says what "this combat" means outside one ({scene.source_name}).')
    for card in cards:
        if not card.in_play:
            raise Unsupported(f"The engine changes only what is on the board, and {card.name} is not.")
    effect = Continuous(
        modifiers, scene, scene.source.card.name, tuple(card.now for card in cards), duration=duration
    )
    until = "" if duration is tree.Duration.FOREVER else f" {quote(scene, 'duration', duration)}"
    names = ("each of " if cards[1:] else "") + listed([game.name(card) for card in cards])
    return BeginEffect(
        effect, text=f"By the effect of {scene.source_name}, {names} {words}{until}.", rules=rules
    )


def _words_and_rules(
    scene: Scene, modifiers: tuple[tree.Modifier, ...], duration: tree.Duration
) -> tuple[str, list[str]]:
    match modifiers[0]:
        case nodes.Becomes(might):
            return f"has its Might set to {might}", ["450.1.a.1"]
        case tree.Cannot(deed):
            return f"cannot {deed}", ["450.2.a"]
        case nodes.Loses():
            lost = listed([each.keyword for each in modifiers if isinstance(each, nodes.Loses)])
            return f"loses {lost}", ["717.3.b.2" if duration is tree.Duration.FOREVER else "717.3.b.1"]
    rules = [
        ("450.3.f.0.a" if each.down else "450.3.d.1") if isinstance(each, tree.Adjust) else "717.3.a"
        for each in modifiers
    ]
    lasts = "717.3.a.3" if duration is tree.Duration.FOREVER else "717.3.a.2"
    rules = [lasts if rule == "717.3.a" else rule for rule in rules]
    gifts = quote(scene, "gifts", modifiers).replace("[M]", "Might").replace("[", "").replace("]", "")
    return f"gets {gifts}", rules


@carry_out.register
def _give(effect: nodes.Give, scene: Scene) -> Procedure[bool]:
    game = scene.game
    modifiers = tuple(
        replace(each, by=selecting.amount(each.by, scene)) if isinstance(each, tree.Adjust) else each
        for each in effect.modifiers
    )
    cards = yield from pick(effect.what, scene)
    words, rules = _words_and_rules(scene, modifiers, effect.duration)
    if effect.minimum is None:
        if not cards:
            return False
        event = _begin(scene, cards, modifiers, effect.duration, words, *rules)
        event.readings = (readings.UNITS_ARE_FIXED,) * isinstance(effect.what, tree.Each)
        return (yield from _together(scene, [event, *_redundant(scene, cards, modifiers)]))
    events: list[Event] = []
    for card in cards:
        room = max(0, values.value(game, card, "might").total - effect.minimum)
        limited = tuple(
            replace(each, by=min(selecting.amount(each.by, scene), room))
            if isinstance(each, tree.Adjust) and each.down
            else each
            for each in modifiers
        )
        held_back = f", all that its minimum of {effect.minimum} allows," * (limited != modifiers)
        event = _begin(
            scene,
            [card],
            limited,
            effect.duration,
            _words_and_rules(scene, limited, effect.duration)[0] + held_back,
            *rules,
            "450.3.b",
            *("450.3.g.1",) * bool(held_back),
        )
        event.readings = (readings.SNAPSHOT,) * (
            bool(held_back) and values.value(game, card, "might").is_modified
        )
        events.append(event)
    return (yield from _together(scene, events))


def _redundant(scene: Scene, cards: list[Card], modifiers: tuple[tree.Modifier, ...]) -> Iterator[Event]:
    game = scene.game
    for name in (each.keyword.name for each in modifiers if isinstance(each, tree.Grant)):
        for card in cards:
            if name in _REDUNDANT and name in values.keywords(game, card):
                text = f"{game.name(card)} already has {name}, and a second adds nothing."
                yield Note(text=text, rules=(_REDUNDANT[name], "717.3.a.1"))


@carry_out.register
def _copy(effect: nodes.BecomeCopy, scene: Scene) -> Procedure[bool]:
    cards = yield from pick(effect.what, scene)
    models = yield from pick(effect.model, scene)
    if not models:
        raise Null
    if not all(card.in_play and card.is_a("unit") for card in (*cards, *models)):
        raise Unsupported(
            "The engine copies only a unit on the board onto another, for the turn or for good."
        )
    copies = [copying.become_copy(scene.game, card, models[0], effect.duration) for card in cards]
    return (yield from _together(scene, copies))


@carry_out.register
def _double(effect: nodes.Double | nodes.RaiseTo, scene: Scene) -> Procedure[bool]:
    game = scene.game
    cards = yield from pick(effect.what, scene)
    models = (yield from pick(effect.to, scene)) if isinstance(effect, nodes.RaiseTo) else None
    if models == []:
        raise Null
    events: list[Event] = []
    for card in cards:
        might = values.value(game, card, "might").total
        rise = might if models is None else max(0, values.value(game, models[0], "might").total - might)
        event = _begin(
            scene,
            [card],
            (tree.Adjust("might", rise),),
            effect.duration,
            f"gets +{rise} Might",
            "450.3.d.1",
            "450.3.e.1",
        )
        event.readings = (readings.DOUBLING,) * (models is None)
        events.append(event)
    return (yield from _together(scene, events))


def fixed_place(scene: Scene, place: Place) -> Location | None:
    """Where the words point. Raises Null if that was with something that has left."""
    if place in (Place.BASE, Place.YOUR_BASE):
        return scene.game.zone(scene.controller, "base")
    if place not in (Place.HERE, Place.THERE, Place.MY_BATTLEFIELD):
        return None
    found = board.there(scene) if place is Place.THERE else board.here(scene)
    if found is None or (place is Place.MY_BATTLEFIELD and not isinstance(found, Card)):
        raise Null
    return found


@carry_out.register
def _move(effect: nodes.MoveTo, scene: Scene) -> Procedure[bool]:
    place = scene.decided.get(id(effect)) or fixed_place(scene, effect.to)
    units = yield from pick(effect.what, scene)
    if units and place is None:
        raise Unsupported(f"No rule says when the destination of this move by {scene.source_name} is chosen.")
    if place is None or not units:
        return False
    scene.place = place if isinstance(place, Card) else scene.game.zone(units[0].controller, "base")
    return (
        yield from _together(
            scene,
            moving.move_events(scene.game, [(unit, place) for unit in units], scene.controller, ("423",)),
        )
    )


@carry_out.register
def _swap(effect: nodes.Swap, scene: Scene) -> Procedure[bool]:
    game = scene.game
    pair = (yield from pick(effect.first, scene)) + (yield from pick(effect.second, scene))
    places = [place for unit in pair if (place := board.location(game, unit.now))]
    if len(places) != 2:
        raise Null
    return (
        yield from _together(
            scene,
            moving.move_events(game, list(zip(pair, places[::-1], strict=True)), scene.controller, ("423",)),
        )
    )
