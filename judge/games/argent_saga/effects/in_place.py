"""Effects that act on a card where it stands."""

from judge.cards import tree
from judge.games.argent_saga import moves, readings
from judge.games.argent_saga.effects.deeds import ONE_SHOT, require_in_play, together
from judge.games.argent_saga.picking import pick
from judge.games.argent_saga.state import STUN_ENDS, ArgentGame
from judge.kernel import events, selecting
from judge.kernel.context import Context
from judge.kernel.decisions import Procedure
from judge.kernel.events import Event, Note, SetStates
from judge.kernel.table import Card
from judge.script.errors import Unsupported
from judge.script.text import counted


def deal(game: ArgentGame, number: tree.Amount, to: tree.What, context: Context) -> Procedure[bool]:
    rules, why = [ONE_SHOT, "12.7.1"], ""
    amount = selecting.amount(number, context)
    if isinstance(number, tree.X) and context.x_definition:
        rules.append("9.4.10.2")
    if isinstance(number, tree.ValueOf):
        for held in selecting.objects(number.what, context):
            rules += game.value_of(held, number.value).rules
            if not held.exists:
                rules.append("9.5.1")
                why = f", the {number.value} that {game.name(held.card)} last had on the field"
    hits: list[Event] = []
    for card in (yield from pick(to, context)):
        if not (card.in_play and (card.is_a("unit") or card.is_a("tower"))):
            raise Unsupported(f"No rule says what damage does to {card.name}.")
        text = f"{context.source_name} deals {amount} damage to {game.name(card)}{why}."
        hit = events.Damage(card, amount, context.source, text=text, rules=tuple(rules))
        hits.append(hit if amount else Note(text=text, rules=hit.rules))
    return (yield from together(game, hits, to, context))


def _destroy(game: ArgentGame, card: Card, context: Context) -> Event:
    require_in_play(game, card, "destroy")
    return moves.destroy(
        game, card, f"By the effect of {context.source_name}, {game.name(card)}", "effect", (ONE_SHOT,)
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


VERBS = {"destroy": _destroy, "stun": _stun, "recover": _recover, "exhaust": _exhaust}


def add_counters(game: ArgentGame, card: Card, kind: str, number: int) -> Event:
    name, key = game.name(card), kind.lower()
    if "destroyed" in card.states:
        return Note(
            text=f"{name} is destroyed, so it gets no counter.",
            rules=("10.2.2.3" if key == "ice wall" else "2.4.3.1",),
        )
    if not card.in_play:
        return Note(text=f"{name} is off the field, where no card keeps counters.", rules=("10.2.1.2",))
    special = {"ice wall": ("10.2.2.1",), "protection": ("10.2.3.1",)}.get(key, ())
    noun = "counter" if key == "plain" else f"{kind} counter"
    unclear = (readings.FACE_DOWN_TOWERS,) * (card.is_a("tower") and "face-down" in card.states)
    text = f"{name} gets {counted(number, noun)}."
    return events.AddCounters(card, {key: number}, text=text, rules=("10.2.1.1", *special), readings=unclear)
