"""Events that cannot happen (1.1.2), and events that happen differently (9.3.5)."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial

from judge.cards import tree
from judge.games.argent_saga import readings, values
from judge.games.argent_saga.keywords import Power, granted
from judge.games.argent_saga.moves import COVER, Destroy, DestroyTower
from judge.games.argent_saga.state import ArgentGame
from judge.games.argent_saga.text import nodes
from judge.games.argent_saga.text.shapes import is_plain_move
from judge.kernel import interpreter, naming, selecting
from judge.kernel.choices import accepts
from judge.kernel.context import Context
from judge.kernel.continuous import Continuous, modifiers_on
from judge.kernel.decisions import Procedure
from judge.kernel.events import CardEvent, Damage, EndEffects, Event, Move, Note, Replacement, plainly
from judge.kernel.game import Game
from judge.kernel.table import Card
from judge.quick_classes import dataclass
from judge.script.errors import Unsupported


@dataclass(eq=False)
class SpendProtection(CardEvent):
    def apply(self, game: Game) -> None:
        self.card.counters["protection"] -= 1
        self.card.damage = 0


def obstacle(game: ArgentGame, event: Event) -> Note | None:
    match event:
        case Damage(card, amount) if effect := values.prohibition(
            game, card, nodes.Deed.TAKE_DAMAGE, *[nodes.Deed.TAKE_BATTLE_DAMAGE] * event.in_combat
        ):
            source = game.name(event.source.card)
            text = (
                f"{effect.origin} prevents the {amount} damage that {source} would deal to {game.name(card)}."
            )
            return Note(
                text=text,
                rules=("1.1.2", *values.effect_rules(effect), "12.7.2" if event.in_combat else "12.7.1"),
            )
        case Damage(card, _, dealer) if dealer.exists and (
            effect := values.prohibition(game, dealer.card, nodes.Deed.DEAL_DAMAGE)
        ):
            text = (
                f"{game.name(dealer.card)} cannot deal damage, because of {effect.origin}, so "
                f"{game.name(card)} takes none."
            )
            return Note(text=text, rules=("1.1.2", "12.7.2" if event.in_combat else "12.7.1"))
        case Destroy() | DestroyTower() if event.by != "mechanic":
            return survives(game, event)
        case Move(card, zone) if card.is_a("shard") and zone.name == "hand":
            return Note(
                text=f"{game.name(card)} is a shard and cannot go to a hand, so it stays.", rules=("2.3.3",)
            )
    return None


def survives(game: ArgentGame, event: Destroy | DestroyTower) -> Note | None:
    by_effects = [nodes.Deed.BE_DESTROYED_BY_EFFECTS] * (event.by == "effect")
    if effect := values.prohibition(game, event.card, nodes.Deed.BE_DESTROYED, *by_effects):
        return Note(
            text=f"{game.name(event.card)} cannot be destroyed, because of {effect.origin}.", rules=("1.1.2",)
        )
    keyword = granted(game, event.card, Power.SURVIVE_DAMAGE_AND_EFFECTS)
    if keyword is None:
        return None
    threat = "an effect" if event.by == "effect" else f"its {event.card.damage} damage"
    text = f"{game.name(event.card)} has {keyword.by}, so {threat} cannot destroy it."
    unclear = (readings.PROTECTION,) if event.card.counters.get("protection") else ()
    return Note(text=text, rules=(keyword.rule, "1.1.2"), readings=unclear)


def replacements(game: ArgentGame, event: Event) -> Iterator[Replacement]:
    if (
        isinstance(event, Damage)
        and event.amount
        and (effect := values.prohibition(game, event.card, nodes.Deed.TAKE_NEXT_DAMAGE))
    ):
        yield Replacement(
            event.card.controller,
            effect.origin,
            effect.context.source.card,
            effect,
            plainly(partial(_prevent, game, event, effect)),
        )
    if not isinstance(event, Move | DestroyTower):
        return
    card = event.card
    if isinstance(event, Move) and card.is_a("shard") and event.to.name == "deck":
        yield Replacement(
            card.controller, "the shard deck", None, "2.3.4", plainly(partial(_to_shard_deck, game, event))
        )
    if not card.in_play and not (isinstance(event, Move) and event.to.name == "discard"):
        return
    is_destroyed = isinstance(event, Destroy | DestroyTower)
    if (
        isinstance(event, Destroy | DestroyTower)
        and card.counters.get("protection")
        and (card.is_a("unit") or card.is_a("tower"))
    ):
        yield Replacement(card.controller, "Protection", None, "10.2.3.1", plainly(partial(_protect, event)))
    if (
        isinstance(event, Move)
        and card.in_play
        and event.reason != COVER
        and not event.to.kind.in_play
        and event.to.name != "expel"
    ):
        for _, fate in modifiers_on(game, card, nodes.ExpelledOnLeaving)[:1]:
            yield Replacement(
                card.controller,
                fate.origin,
                fate.context.source.card,
                fate,
                plainly(partial(_expel, game, event, fate)),
            )
    for ability, context in values.working(game, tree.Instead):
        assert isinstance(ability.trigger, nodes.Happens)
        if ability.trigger.event == "destroyed":
            applies = is_destroyed
        else:
            applies = isinstance(event, Move) and event.to.name == "discard"
        source = context.source.card
        if (
            applies
            and (source, ability) not in game.replacing
            and _takes_in(ability.trigger.what, card, context)
        ):
            instead = (
                plainly(partial(_redirect, game, event, ability, context))
                if is_plain_move(ability)
                else partial(_do_instead, game, card, ability, context)
            )
            yield Replacement(card.controller, naming.label(game, source), source, (source, ability), instead)


def _takes_in(what: tree.What, card: Card, context: Context) -> bool:
    """Only a phrase that names no controller reaches a card in a hand, a deck or the queue."""
    if card.in_play:
        return selecting.covers(what, card.now, context)
    if (
        not isinstance(what, tree.Chosen)
        or what.has(tree.ControlledBy)
        or not selecting.fits(card.now, what.kind, context)
    ):
        return False
    if what.kind.type != "card":
        raise Unsupported(
            f'No rule says whether "{what.kind.type}" in the text of {context.source_name} '
            f"takes in {card.name}, which is not on the field."
        )
    return True


def _prevent(game: ArgentGame, damage: Damage, effect: Continuous) -> list[Event]:
    text = (
        f"{effect.origin} prevents the {damage.amount} damage that {game.name(damage.source.card)} would "
        f"deal to {game.name(damage.card)}, and is used up."
    )
    return [EndEffects([effect], text=text, rules=("1.1.2", "9.3.5.1"))]


def _expel(game: ArgentGame, move: Move, fate: Continuous) -> list[Event]:
    rules = (*(rule for rule in move.rules if rule != "4.11.2"), "9.3.5.1", "4.14.3")
    text = f"{move.text}, because of {fate.origin},"
    zone = game.zone(move.card.owner, "expel")
    return [
        replace(
            move, to=zone, tells_where=True, text=text, rules=rules, readings=(readings.EXPELLED_ON_LEAVING,)
        )
    ]


def _do_instead(
    game: ArgentGame, card: Card, ability: tree.Instead, context: Context
) -> Procedure[Sequence[Event] | None]:
    """A destruction gives way to some other deed."""
    effect, source, name = ability.effect, context.source.card, game.name(card)
    if isinstance(effect, tree.May):
        effect = effect.effect
        if not (
            yield from accepts(game, context.controller, f"whether to save {name}", ("9.3.5.1",), source)
        ):
            game.note(f"{context.controller} declines to use {context.source_name} for {name}.", "9.3.5.1")
            return None
    game.note(
        f"{name} would be destroyed, and the effect of {context.source_name} happens instead.", "9.3.5.1"
    )
    context.it = [card.now]
    game.replacing.add((source, ability))
    yield from interpreter.run(effect, context)
    game.replacing.discard((source, ability))
    return list(_unanswered(card))


def note_turn_order(game: ArgentGame, events: Sequence[Event]) -> None:
    """Say who goes first, if both players have replacements for events that happen together."""
    possible = (event for event in events if obstacle(game, event) is None)
    if len({each.player for event in possible for each in replacements(game, event)}) > 1:
        game.note(f"Both players have replacements to apply, and {game.turn_player} goes first.", "9.3.5.2.1")


def _unanswered(card: Card) -> Iterator[Note]:
    """A step for each of the card's own abilities that its destruction would have set off."""
    unclear = (readings.REPLACED_DESTRUCTION,)
    if any(isinstance(ability, nodes.TowerEffect) for ability in card.definition.abilities):
        text = f"{card.name} was not destroyed, so its effect does not apply."
        yield Note(text=text, rules=("9.3.5.1", "2.4.4"), readings=unclear)
    if "Ruined" in map(values.keyword_of, card.definition.abilities):
        text = f"{card.name} was not destroyed, so its Ruined ability does not trigger."
        yield Note(text=text, rules=("9.3.5.1", "11.12.2"), readings=unclear)


def _to_shard_deck(game: ArgentGame, move: Move) -> list[Event]:
    text = f"{game.name(move.card)} is a shard and cannot go into the main deck, so it"
    zone = game.zone(move.card.owner, "shard deck")
    return [replace(move, to=zone, tells_where=True, text=text, rules=("2.3.4", "2.3.4.1"))]


def _threat_rules(event: Event) -> tuple[str, ...]:
    return tuple(rule for rule in event.rules if rule.startswith(("8.4.3", "10.1", "10.3")))


def _protect(event: Destroy | DestroyTower) -> list[Event]:
    text = f"{event.why} would be destroyed; instead it loses a Protection counter and all its damage."
    unclear = (readings.PROTECTION,) * (event.by == "mechanic")
    rules = (
        "10.2.3.1",
        *(("10.2.3.2",) if event.card.counters["protection"] > 1 else ()),
        "9.3.5.1",
        *_threat_rules(event),
    )
    return [SpendProtection(event.card, text=text, rules=rules, readings=unclear), *_unanswered(event.card)]


def _redirect(
    game: ArgentGame, event: Move | DestroyTower, ability: tree.Instead, context: Context
) -> list[Event]:
    assert isinstance(ability.effect, tree.Send) and isinstance(ability.trigger, nodes.Happens)
    card, end = event.card, ability.effect.end
    zone = game.zone(card.owner, ability.effect.zone)
    because = "its own text" if context.source.card is card else context.source_name
    if isinstance(event, Move) and ability.trigger.event == "discarded":
        opening = event.text if event.tells_where else f"{event.text} It"
        text = f"{opening}, because of {because},"
        rules = (*(rule for rule in event.rules if rule != "4.11.2"), "9.3.5.1")
        return [replace(event, to=zone, end=end, tells_where=True, text=text, rules=rules)]
    assert isinstance(event, Destroy | DestroyTower)
    text = f"{event.why} would be destroyed; because of {because} it instead"
    rules = ("9.3.5.1", *_threat_rules(event))
    return [Move(card, zone, end=end, tells_where=True, text=text, rules=rules), *_unanswered(card)]
