"""Taking control of a card, for good or for a time."""

from functools import partial

from judge.cards import tree
from judge.games.argent_saga import moves, readings
from judge.games.argent_saga.effects.deeds import fitting_first
from judge.games.argent_saga.effects.lasting import has_lapsed_already
from judge.games.argent_saga.memory import kept_for_later
from judge.games.argent_saga.picking import pick
from judge.games.argent_saga.state import ArgentGame, Timed
from judge.games.argent_saga.text.nodes import Span
from judge.kernel import events
from judge.kernel.context import Context
from judge.kernel.decisions import Procedure
from judge.kernel.events import Event, Note
from judge.kernel.table import Card, GameObject
from judge.script.errors import Unsupported


def take_control(
    game: ArgentGame, what: tree.What, context: Context, span: Span | None = None
) -> Procedure[bool]:
    if span is Span.NEXT_TURN:
        raise Unsupported(
            f"The engine cannot put off the change of control that {context.source_name} makes."
        )
    if span and has_lapsed_already(game, span, context):
        return False
    player = context.controller
    cards = yield from pick(what, context)
    did = False
    for card in (yield from fitting_first(game, cards, context, lambda _: player)):
        held, before = card.now, card.controller
        did |= bool((yield from game.do(*_change_sides(game, card, player))))
        if card.controller != player:
            continue
        if span is None:
            game.loans.pop(held, None)
        elif before != player or held in game.loans:
            loan = kept_for_later(context)
            game.loans.setdefault(held, (before, []))[1].append(loan)
            game.timed.append(Timed(span, loan, partial(_give_back, game, held, span, loan)))
    return did


def _give_back(game: ArgentGame, held: GameObject, span: Span, context: Context) -> list[Event]:
    """The card goes to whoever borrowed it last and still may keep it, or else to the lender."""
    lender, loans = game.loans.get(held, ("", []))
    if context not in loans:
        return []
    loans.remove(context)
    card, player = held.card, loans[-1].controller if loans else lender
    if not loans:
        del game.loans[held]
    if not held.exists or card.controller == player:
        return []
    if card.is_a("unit") and not game.free_slots(player):
        raise Unsupported(f"No rule says where {card.name} goes back to when {player} has no free unit zone.")
    text = f'{context.source_name} gave control of {game.name(card)} only "{span}", and that is over.'
    return [Note(text=text, rules=("9.3.4.2",)), *_change_sides(game, card, player)]


def _change_sides(game: ArgentGame, card: Card, player: str) -> list[Event]:
    name = game.name(card)
    if card.zone.name not in ("units", "augments", "shards") or card.host:
        raise Unsupported(f"No rule says how a player would take control of {card.name}.")
    if card.controller == player:
        return [Note(text=f"{player} already controls {name}.", rules=("1.1.3",))]
    zone, text = game.zone(player, card.zone.name), f"{player} takes control of {name}"
    if not card.is_a("unit"):
        return [events.Shift(card, zone, text=f"{text}.", rules=("1.2.3", "4.1.3"))]
    if not (free := game.free_slots(player)):
        text = f"{player} has no free unit zone, so {name} stays where it is."
        return [Note(text=text, rules=("1.1.3", "4.8.1"), readings=(readings.FULL_ROW,))]
    text += f", which moves as it is to {player}'s unit zone {moves.leftmost_slot(game, free)}."
    taken = events.Shift(
        card,
        zone,
        free[0],
        text=text,
        rules=("1.2.3", "4.1.3", "4.8.5"),
        readings=(readings.CHANGE_OF_CONTROL,),
    )
    return [
        taken,
        *(
            events.Shift(
                each,
                game.zone(player, each.zone.name),
                host=card,
                text=f"{game.name(each)} moves with it.",
                rules=("4.8.4", "1.2.3") if each.in_play else ("2.6.4",),
            )
            for each in game.attached_to(card)
        ),
    ]
