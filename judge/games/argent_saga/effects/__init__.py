"""What card text does in Argent Saga (9.3). Each deed says whether it was done, for "if you do"."""

from dataclasses import replace

from judge.cards import tree
from judge.cards.english import narrowed
from judge.games.argent_saga import moves, nodes
from judge.games.argent_saga.effects.deeds import one_by_one, together
from judge.games.argent_saga.effects.in_place import VERBS, add_counters, deal
from judge.games.argent_saga.effects.lasting import additional_turn, modify
from judge.games.argent_saga.effects.sending import create_tokens, discard, sacrifice, send, take_control
from judge.games.argent_saga.picking import pick
from judge.games.argent_saga.state import ArgentGame
from judge.kernel import events, selecting
from judge.kernel.context import Context
from judge.kernel.decisions import Procedure
from judge.script.errors import Unsupported


def perform(game: ArgentGame, effect: tree.Effect, context: Context) -> Procedure[bool]:
    match effect:
        case tree.Deal(amount, to):
            return (yield from deal(game, amount, to, context))
        case nodes.DealAround(amount, to, further, others):
            first = yield from deal(game, amount, to, context)
            return (yield from deal(game, further, others, context)) or first
        case tree.Do("take control of", what):
            cards = yield from pick(what, context)
            return (yield from one_by_one(game, cards, take_control, context, lambda _: context.controller))
        case tree.Do(verb, what):
            cards = yield from pick(what, context)
            deeds = [VERBS[verb](game, card, context) for card in cards]
            return (yield from together(game, deeds, what, context))
        case tree.Send():
            return (yield from send(game, effect, context))
        case nodes.Search(what, zone):
            in_deck = replace(what, kind=narrowed(what.kind, tree.InZone("deck")))
            return (yield from send(game, tree.Send(in_deck, zone), context))
        case nodes.Sacrifice():
            return (yield from sacrifice(game, effect, context))
        case tree.Draw(count, who):
            for _ in range(selecting.amount(count, context)):
                yield from moves.draw(game, selecting.players(who, context), ("4.7.3",), mid_effect=True)
            return True
        case tree.Discard():
            return (yield from discard(game, effect, context))
        case tree.Modify():
            return (yield from modify(game, effect, context))
        case tree.PutCounters(count, on, kind):
            number = selecting.amount(count, context)
            added = [add_counters(game, card, kind, number) for card in (yield from pick(on, context))]
            return (yield from together(game, added, on, context))
        case nodes.CreateToken():
            return (yield from create_tokens(game, effect, context))
        case nodes.AdditionalTurn():
            return (yield from additional_turn(game, context.controller))
        case tree.Win():
            text = f"{context.controller} wins the game by the effect of {context.source_name}."
            yield from game.do(events.EndGame(context.controller, text=text, rules=("5.3.4",)))
    raise Unsupported(f"The engine cannot carry out the effect of {context.source_name}.")
