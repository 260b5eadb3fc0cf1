"""Game mechanics (section 10), and the effects of towers that fall (2.4.4)."""

from collections.abc import Iterator, Sequence

from judge.cards import tree
from judge.games.argent_saga import moves, readings, spans, values
from judge.games.argent_saga.announcing import choose_modes
from judge.games.argent_saga.memory import ArgentContext
from judge.games.argent_saga.replacements import note_turn_order, survives
from judge.games.argent_saga.state import ArgentGame
from judge.games.argent_saga.text import nodes
from judge.kernel import interpreter, naming, selecting
from judge.kernel.choices import ask, card_choice, in_order
from judge.kernel.context import Item
from judge.kernel.continuous import modifiers_on
from judge.kernel.decisions import Option, Procedure
from judge.kernel.events import CardEvent, Event, Move, Resolve
from judge.kernel.table import Card
from judge.kernel.trace import Reading
from judge.script.errors import Unsupported
from judge.script.text import listed


def apply_mechanics(game: ArgentGame, *rules: str, unclear: tuple[Reading, ...] = ()) -> Procedure[bool]:
    """Apply all that are due at once, until none is left (6.2.1.1). `rules` say why they are checked now."""
    any_applied = False
    while True:
        events = [*_destructions(game, rules), *_loose_equipment(game), *_unwelcome(game)]
        doomed = [event.card for event in events if isinstance(event, CardEvent)]
        events += yield from _one_too_many(game, doomed)
        if not events:
            return any_applied
        for event in events:
            event.readings += unclear
            event.rules += ("6.2.1.1",) * (any_applied and not rules)
        note_turn_order(game, events)
        yield from game.do(*events)
        any_applied = True


def _destructions(game: ArgentGame, rules: tuple[str, ...]) -> Iterator[Event]:
    any_lowering = any(
        isinstance(each, tree.Adjust) and each.down for each in values.possible_modifiers(game)
    )
    for card in list(game.in_zones("units", "towers")):
        stat = values.toughness_of(card)
        if "destroyed" in card.states or (stat == "defense" and not card.damage):
            continue
        if not (
            card.damage or card.definition.stats.get(stat) == 0 or (any_lowering and _is_weakened(game, card))
        ):
            continue
        limit, name = values.value(game, card, stat), game.name(card)
        standing = (card.now, card.damage, limit.total, game.turn)
        if (
            stat == "power"
            and limit.total == 0
            and not values.prohibition(game, card, nodes.Deed.BE_DESTROYED)
        ):
            immortal = ("11.7.2.1",) if "Immortal" in values.keywords(game, card) else ()
            yield moves.destroy(
                game,
                card,
                f"{name} has power {limit}, so it",
                "mechanic",
                ("10.3.2", *immortal, *limit.rules),
            )
        elif card.damage >= limit.total:
            why = f"{name} has {card.damage} damage and {stat} {limit}, so it"
            event = moves.destroy(game, card, why, "damage", (*rules, "10.3.1", *limit.rules))
            if (note := survives(game, event)) is None:
                yield event
            elif standing not in game.explained:
                game.explained.add(standing)
                game.note(note.text, *note.rules, readings=note.readings)
        elif card.damage and standing not in game.explained:
            game.explained.add(standing)
            game.note(
                f"{name} survives with {card.damage} damage against {stat} {limit}.", "10.3.1", *limit.rules
            )


def _is_weakened(game: ArgentGame, card: Card) -> bool:
    """An undamaged unit's power need not be known unless something lowers it."""
    return any(by < 0 for by, *_ in values.adjustments(game, card, "power"))


def _unwelcome(game: ArgentGame) -> Iterator[Event]:
    """Cards whose own text sends them away while something is so."""
    due = [
        (each, context)
        for each, context in values.working(game, nodes.LeavesIf)
        if selecting.holds(each.condition, context)
    ]
    if len({context.controller for _, context in due}) < len(due):
        names = listed([context.source_name for _, context in due])
        raise Unsupported(
            f"The text of each of {names} would send it away, and no rule says whether one stays."
        )
    for each, context in due:
        card, words = context.source.card, interpreter.quote(context, "condition", each.condition)
        text = f'As "{words}" is true, {game.name(card)}'
        yield Move(
            card,
            game.zone(card.owner, "discard"),
            tells_where=True,
            text=text,
            rules=("9.2.4.3",),
            readings=(readings.SENT_AWAY,),
        )


def _loose_equipment(game: ArgentGame) -> Iterator[Event]:
    for card in game.in_zones("augments"):
        if card.host is not None and not card.host.exists:
            why = f"{game.name(card.host.card)} has left the field, so "
            yield moves.sacrifice(game, card, why, ("10.4.4",))
        elif card.host is None and any(isinstance(each, nodes.Equip) for each in card.definition.abilities):
            yield moves.sacrifice(game, card, "It equips no unit, so ", ("10.4.5",))


def _one_too_many(game: ArgentGame, doomed: list[Card]) -> Procedure[list[Event]]:
    events: list[Event] = []
    limits = {
        (context.controller, each.name): context for each, context in values.working(game, nodes.OnlyOne)
    }
    for (player, name), context in limits.items():
        kind = tree.Kind("card", (nodes.Called(name),), (tree.ControlledBy(tree.Who.YOU),))
        copies = [card for card in selecting.matching(kind, context) if card not in doomed]
        if context.source.card.name.casefold() == name.casefold():
            # A card that quotes its own whole name does not mean longer names that hold it.
            copies = [card for card in copies if card.name.casefold() == name.casefold()]
        if len(copies) > 1 and any(
            values.prohibition(game, card, nodes.Deed.BE_DESTROYED) for card in copies
        ):
            raise Unsupported(f'No rule says what happens when a second "{name}" cannot be destroyed.')
        if len(copies) > 1:
            (card,) = yield from ask(
                game, card_choice(game, player, f'the "{name}" to destroy', copies, ("10.1.1",))
            )
            why = f'{player} may control only one "{name}" and picks {game.name(card)}, so it'
            events.append(moves.destroy(game, card, why, "mechanic", ("10.1.1",)))
            doomed.append(card)
    return events


def follow_up(game: ArgentGame, events: Sequence[Event]) -> Procedure[None]:
    yield from spans.end_lapsed(game)
    yield from _apply_tower_effects(game, events)


def _apply_tower_effects(game: ArgentGame, events: Sequence[Event]) -> Procedure[None]:
    towers = [event.card for event in events if isinstance(event, moves.DestroyTower) and not event.is_silent]
    due = [
        Item(ArgentContext(game, tower.now, tower.controller, it=[tower.now], cannot_target=True), ability)
        for tower in towers
        for ability in tower.definition.abilities
        if isinstance(ability, nodes.TowerEffect) and not modifiers_on(game, tower, tree.LoseAbilities)
    ]
    fell_together = sum(isinstance(event, moves.Destroy | moves.DestroyTower) for event in events) > 1
    unclear = (readings.TOWER_EFFECTS,) * fell_together
    for player in game.turn_order if due else ():
        own = [
            Option(item, naming.label(game, item.card), item.card)
            for item in due
            if item.controller == player
        ]
        for item in (yield from in_order(player, "the order of the tower effects", ("2.4.4",), own)):
            yield from _apply_tower_effect(game, item, unclear)


def _apply_tower_effect(game: ArgentGame, item: Item, unclear: tuple[Reading, ...]) -> Procedure[None]:
    ability, context = item.ability, item.context
    assert isinstance(ability, nodes.TowerEffect)
    if ability.condition and not selecting.holds(ability.condition, context):
        words = interpreter.quote(context, "condition", ability.condition)
        game.note(f'The effect of {context.source_name} is not used, as "{words}" is not true.', "5.1.5.2")
        return
    text = f"The effect of {context.source_name} applies at once, without the queue and without targeting."
    rules = ("2.4.4", "9.3.2", *(("5.1.5.2",) if ability.condition else ()))
    if not (unclear or ability.has(tree.May)):
        unclear = (readings.TOWER_EFFECTS,)
    yield from game.do(Resolve(item, text=text, rules=rules, readings=unclear))
    for effect in (yield from choose_modes(game, context, ability.effect)):
        yield from interpreter.run(effect, context)
