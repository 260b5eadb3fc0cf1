"""What card text does in Argent Saga (9.3). Each deed says whether it was done, for "if you do"."""

from judge.cards import tree
from judge.games.argent_saga.effects import control, counters, flow, hands, in_place, lasting, sending
from judge.games.argent_saga.effects.deeds import together
from judge.games.argent_saga.effects.equipping import attach
from judge.games.argent_saga.memory import memory_of
from judge.games.argent_saga.picking import pick
from judge.games.argent_saga.state import ArgentGame
from judge.games.argent_saga.text import nodes, shapes
from judge.kernel import events, selecting
from judge.kernel.context import Context
from judge.kernel.decisions import Procedure, at_no_ones_choice
from judge.script.errors import Unsupported
from judge.script.text import listed


def perform(game: ArgentGame, effect: tree.Effect, context: Context) -> Procedure[bool]:
    """A deed that found too few cards does what it can (1.1.3), but is not done."""
    memory = memory_of(context)
    memory.fell_short = False
    return (yield from _perform(game, effect, context)) and not memory.fell_short


def _perform(game: ArgentGame, effect: tree.Effect, context: Context) -> Procedure[bool]:
    match effect:
        case nodes.DealFrom():
            return in_place.deal_from(game, effect, context)
        case tree.Deal():
            return in_place.deal(game, effect, context)
        case nodes.DealAround():
            return in_place.deal_around(game, effect, context)
        case tree.Do("take control of", what):
            return control.take_control(game, what, context)
        case nodes.Borrow(what, span):
            return control.take_control(game, what, context, span)
        case tree.Do("look at" | "reveal"):
            return hands.show(game, effect, context)
        case tree.Do():
            return _do(game, effect, context)
        case tree.Send():
            return sending.send(game, effect, context)
        case nodes.Attach():
            return attach(game, effect, context)
        case nodes.Sacrifice():
            return sending.sacrifice(game, effect, context)
        case tree.Draw(count, who):
            return hands.draw(game, count, selecting.players(who, context), context)
        case nodes.Told():
            return flow.told(game, effect, context)
        case nodes.MayPay(cost):
            return flow.may_pay(game, cost, context)
        case nodes.UnlessPaid():
            return flow.unless_paid(game, effect, context)
        case nodes.ShuffleDeck():
            return sending.shuffle_own_deck(game, context)
        case tree.Discard() | nodes.DiscardRandom() | nodes.DiscardPicked():
            return hands.discard_some(game, effect, context)
        case tree.Modify():
            return lasting.modify(game, effect, context)
        case tree.PutCounters():
            return counters.put_counters(game, effect, context)
        case nodes.TakeCounters():
            return counters.take_counters(game, effect, context)
        case nodes.CreateToken():
            return sending.create_tokens(game, effect, context)
        case nodes.AdditionalTurn():
            return lasting.additional_turn(game, context.controller)
        case nodes.Lasting():
            return lasting.set_up(game, effect, context)
        case nodes.Later():
            return lasting.put_off(game, effect, context)
        case nodes.Where():
            return flow.where(effect, context)
        case nodes.OnlyIf():
            return flow.only_if(effect, context)
        case nodes.IfYouDont():
            return flow.if_you_dont(effect, context)
        case nodes.Rather():
            return flow.rather(effect, context)
        case nodes.Theirs():
            return flow.theirs(game, effect, context)
        case nodes.DeclareOne(aspect):
            return flow.declare(game, aspect, context)
        case nodes.NoResponse():
            # It did its work while it waited on the queue.
            return at_no_ones_choice(context.did)
        case tree.Win():
            return _win(game, context)
    raise Unsupported(f"The engine cannot carry out the effect of {context.source_name}.")


def _do(game: ArgentGame, effect: tree.Do, context: Context) -> Procedure[bool]:
    cards = yield from pick(effect.what, context, follow=effect.verb == "discard")
    if effect.verb == "choose":
        if cards and not isinstance(effect.what, tree.Target):
            game.note(f"{context.controller} chooses {listed([game.name(card) for card in cards])}.", "9.3.1")
        return bool(cards)
    if effect.verb == "discard":
        return (yield from hands.discard(game, cards, context))
    deeds = [deed for card in cards for deed in in_place.VERBS[effect.verb](game, card, context)]
    return (yield from together(game, deeds, effect.what, context, shapes.participle(effect)))


def _win(game: ArgentGame, context: Context) -> Procedure[bool]:
    text = f"{context.controller} wins the game by the effect of {context.source_name}."
    yield from game.do(events.EndGame(context.controller, text=text, rules=("5.3.4",)))
    return True
