"""Effects that act on a card where it stands."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from judge.cards import tree
from judge.games.argent_saga import moves, readings, values
from judge.games.argent_saga.effects.deeds import ONE_SHOT, require_in_play, sized, together
from judge.games.argent_saga.picking import pick
from judge.games.argent_saga.state import STUN_ENDS, ArgentGame
from judge.games.argent_saga.text import nodes
from judge.kernel import events, selecting
from judge.kernel.context import Context
from judge.kernel.decisions import Procedure
from judge.kernel.events import Event, Note, SetStates
from judge.kernel.table import Card, GameObject
from judge.script.errors import Unsupported


def deal_from(game: ArgentGame, effect: nodes.DealFrom, context: Context) -> Procedure[bool]:
    """A card that has left still deals the damage (9.5.1), unless it was a target (9.4.10.3)."""
    if isinstance(effect.source, tree.Selected):
        sources = [card.now for card in (yield from pick(effect.source, context))]
    else:
        sources = selecting.objects(effect.source, context)
    did = False
    for source in sources:
        context.it = [source]
        did |= yield from deal(game, effect, context, source)
    return did


def deal(
    game: ArgentGame, effect: tree.Deal, context: Context, source: GameObject | None = None
) -> Procedure[bool]:
    source = source or context.source
    hits: list[Event] = []
    size = partial(_damage_and_why, game, effect.amount, context)
    for card, (amount, why, rules) in (yield from sized(effect, effect.to, size, context)):
        if not (card.in_play and (card.is_a("unit") or card.is_a("tower"))):
            raise Unsupported(f"No rule says what damage does to {card.name}.")
        text = f"{game.name(source.card)} deals {amount} damage to {game.name(card)}{why}."
        hit = events.Damage(card, amount, source, text=text, rules=rules)
        hits.append(hit if amount else Note(text=text, rules=rules))
    return (yield from together(game, hits, effect.to, context))


def _damage_and_why(
    game: ArgentGame, number: tree.Amount, context: Context
) -> tuple[int, str, tuple[str, ...]]:
    rules, why = [ONE_SHOT, "12.7.1"], ""
    if isinstance(number, tree.X) and context.x_definition:
        rules.append("9.4.10.2")
    source = context.x_definition if isinstance(number, tree.X) else number
    if isinstance(source, tree.ValueOf):
        for held in selecting.objects(source.what, context):
            rules += game.value_of(held, source.value).rules
            if not held.exists and held.seen.zone.kind.in_play:
                rules.append("9.5.1")
                why = f", from the {source.value} that {game.name(held.card)} last had on the field"
    return selecting.amount(number, context), why, tuple(rules)


def deal_around(game: ArgentGame, effect: nodes.DealAround, context: Context) -> Procedure[bool]:
    first = yield from deal(game, tree.Deal(effect.amount, effect.to), context)
    return (yield from deal(game, tree.Deal(effect.further, effect.others), context)) or first


def _destroy(game: ArgentGame, card: Card, context: Context) -> Event:
    require_in_play(game, card, "destroy")
    return moves.destroy(
        game,
        card,
        f"By the effect of {context.source_name}, {game.name(card)}",
        "effect",
        (ONE_SHOT,),
        context,
    )


def _destroy_silently(game: ArgentGame, card: Card, context: Context) -> Event:
    event = _destroy(game, card, context)
    if not isinstance(event, moves.DestroyTower):
        raise Unsupported(f"No rule says what it means to ignore the effects of {card.name}.")
    return replace(
        event, is_silent=True, text=f"{event.text} Its effect is ignored.", rules=(*event.rules, "1.1.1")
    )


def _stun(game: ArgentGame, card: Card, context: Context) -> Event:
    require_in_play(game, card, "stun")
    name = game.name(card)
    if "stunned" in card.states:
        return Note(
            text=f"{name} is already stunned, so this stun does nothing.",
            rules=("11.15.3",),
            readings=(readings.STUN_LENGTH,),
        )
    if ban := values.prohibition(game, card, nodes.Deed.BE_STUNNED):
        return Note(text=f"{name} cannot be stunned, because of {ban.origin}.", rules=("1.1.2", "11.15.1"))
    text, rules = f"{name} is stunned until the end of the next turn.", ["11.15.1", "11.15.2"]
    for role in card.states & {"attacking", "blocking"}:
        text += f" It is still {role}."
        rules.append("11.15.4")
    marks = {STUN_ENDS: game.turn + 1}
    unclear = (readings.STUN_LENGTH,) * (card.controller == game.turn_player)
    return SetStates(
        [card], frozenset(("stunned",)), marks=marks, text=text, rules=tuple(rules), readings=unclear
    )


def _recover(game: ArgentGame, card: Card, context: Context) -> Event:
    name = game.name(card)
    if "exhausted" not in card.states:
        return Note(
            text=f"{name} is not exhausted, so recovering it does nothing.", rules=("12.5.1", "1.1.3")
        )
    text, rules = f"{name} recovers and is active.", ["12.5.1"]
    if card.damage or "stunned" in card.states:
        text += " Its damage and effects remain."
        rules.append("12.5.2")
    for role in card.states & {"attacking", "blocking"}:
        text += f" It is still {role}."
        rules.append("12.5.3")
    return SetStates([card], lose=moves.EXHAUSTED, text=text, rules=tuple(rules))


def _exhaust(game: ArgentGame, card: Card, context: Context) -> Event:
    require_in_play(game, card, "exhaust")
    if "exhausted" in card.states or card.is_a("tower"):
        return Note(
            text=f"{game.name(card)} cannot be exhausted now, so nothing happens.", rules=("4.2.1", "1.1.3")
        )
    return SetStates(
        [card], moves.EXHAUSTED, text=f"{game.name(card)} is exhausted.", rules=(ONE_SHOT, "4.2.1")
    )


def _heal(game: ArgentGame, card: Card, context: Context) -> Event:
    return events.Heal([card], text=f"All damage is removed from {game.name(card)}.", rules=(ONE_SHOT,))


def _restore(game: ArgentGame, card: Card, context: Context) -> Event:
    name = game.name(card)
    if "destroyed" not in card.states:
        return Note(text=f"{name} is not a destroyed tower, so it is not restored.", rules=("1.1.3",))

    def stand_again() -> None:
        card.states.discard("destroyed")
        card.damage = 0

    text = f"{name} is restored: it stands again, face-up and undamaged."
    return events.Alter(
        stand_again, [card], text=text, rules=("1.1.1", "4.2.3"), readings=(readings.RESTORING,)
    )


def _flip_face_up(game: ArgentGame, card: Card, context: Context) -> Event:
    name = game.name(card)
    if "face-down" not in card.states:
        return Note(text=f"{name} is already face-up.", rules=("1.1.3",))
    unclear = (readings.FACE_DOWN_TOWERS,) * card.is_a("tower")
    rules = ("4.5.4",) if card.is_a("tower") else ("1.1.1", "11.14.4")
    return SetStates(
        [card], lose=moves.FACE_DOWN, text=f"{name} is flipped face-up.", rules=rules, readings=unclear
    )


def _flip_face_down(game: ArgentGame, card: Card, context: Context) -> list[Event]:
    name = game.name(card)
    if card.zone.name not in ("towers", "champion", "spirit"):
        raise Unsupported(f"No rule says what a face-down {card.name} would be.")
    if card.states & {"face-down", "destroyed"}:
        return [Note(text=f"{name} cannot be flipped face-down now.", rules=("1.1.3",))]
    text = f"{name} is flipped face-down; both players may still look at it."
    return moves.flip_face_down(game, card, SetStates([card], moves.FACE_DOWN, text=text, rules=("4.2.2.1",)))


Verb = Callable[[ArgentGame, Card, Context], list[Event]]


def _alone(verb: Callable[[ArgentGame, Card, Context], Event]) -> Verb:
    return lambda game, card, context: [verb(game, card, context)]


VERBS: dict[str, Verb] = {
    "destroy": _alone(_destroy),
    "destroy silently": _alone(_destroy_silently),
    "stun": _alone(_stun),
    "recover": _alone(_recover),
    "exhaust": _alone(_exhaust),
    "remove all damage from": _alone(_heal),
    "restore": _alone(_restore),
    "flip face-up": _alone(_flip_face_up),
    "flip face-down": _flip_face_down,
}
