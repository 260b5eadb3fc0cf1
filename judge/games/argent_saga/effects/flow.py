"""Effects that say when, whether or by whose choice another is done, and declarations."""

from dataclasses import replace

from judge.cards import tree
from judge.games.argent_saga import costs, spending
from judge.games.argent_saga.memory import memory_of
from judge.games.argent_saga.picking import pick
from judge.games.argent_saga.state import ArgentGame
from judge.games.argent_saga.text import nodes, shapes
from judge.kernel import interpreter, selecting
from judge.kernel.choices import accepts, ask, number_choice
from judge.kernel.context import Context
from judge.kernel.decisions import Choice, Option, Procedure

_HIGHEST_COST = 20
_ANOTHER_NAME = "another name"


def _run(effect: tree.Effect, context: Context) -> Procedure[bool]:
    yield from interpreter.run(effect, context)
    return context.did


def where(effect: nodes.Where, context: Context) -> Procedure[bool]:
    outer, context.x_definition = context.x_definition, effect.x
    if not (effect.effect.has(tree.Target) or shapes.measures_its_object(effect.effect, effect.x)):
        words = interpreter.quote(context, "computed", effect.x)
        context.game.note(
            f"For {context.source_name}, {words} is {selecting.amount(effect.x, context)}.", "9.4.10.2"
        )
    did = yield from _run(effect.effect, context)
    context.x_definition = outer
    return did


def _name_first(deed: tree.Effect, context: Context) -> Procedure[bool]:
    """Find the deed's cards ahead of it, so that "it" can mean them. Says whether there are any."""
    if (what := shapes.object_of(deed)) is None or isinstance(what, tree.Chosen | tree.Each):
        return True
    cards = yield from pick(what, context, follow=isinstance(deed, tree.Send))
    if cards:
        memory_of(context).settled[id(what)] = [card.now for card in cards]
    return bool(cards)


def only_if(effect: nodes.OnlyIf, context: Context) -> Procedure[bool]:
    if effect.condition.has(tree.It) and not (yield from _name_first(effect.effect, context)):
        return False
    return (yield from _run(tree.If(effect.condition, effect.effect), context))


def if_you_dont(effect: nodes.IfYouDont, context: Context) -> Procedure[bool]:
    return not context.did and (yield from _run(effect.effect, context))


def rather(effect: nodes.Rather, context: Context) -> Procedure[bool]:
    game, condition = context.game, effect.condition
    looks_back = condition.has(tree.It) or (effect.other is not None and effect.other.has(tree.It))
    if looks_back and not (yield from _name_first(effect.usual, context)):
        return False
    is_met = selecting.holds(condition, context)
    result = 'is met, so its "instead" applies' if is_met else 'is not met, so its "instead" does not apply'
    text = (
        f'The condition "{interpreter.quote(context, "condition", condition)}" of {context.source_name} '
        f"{result}."
    )
    game.note(f"{text} {game.engine.condition_detail(condition, context)}".strip(), "9.3.1")
    deed = effect.other or shapes.with_number(effect.usual, effect.number or 0) if is_met else effect.usual
    assert deed is not None
    return (yield from _run(deed, context))


def theirs(game: ArgentGame, effect: nodes.Theirs, context: Context) -> Procedure[bool]:
    player, memory = game.opponent(context.controller), memory_of(context)
    if effect.optional:
        what = f'whether to "{interpreter.quote(context, "action", effect.effect)}"'
        does = yield from accepts(game, player, what, ("9.3.1",), context.source.card)
        game.note(
            f"{player} {'takes' if does else 'declines'} the option that {context.source_name} gives.",
            "9.3.1",
        )
        if not does:
            return False
    memory.chooser = player
    did = yield from _run(effect.effect, context)
    memory.chooser = ""
    return did


def _players(game: ArgentGame, words: str, context: Context) -> list[str]:
    if not words.startswith("its"):
        who = {"you": tree.Who.YOU, "your opponent": tree.Who.OPPONENT, "each player": tree.Who.EACH}[words]
        return selecting.players(who, context)
    cards = selecting.objects(shapes.IT, context)
    found = {held.card.owner if words == "its owner" else held.seen.controller for held in cards}
    return [player for player in game.turn_order if player in found]


def told(game: ArgentGame, effect: nodes.Told, context: Context) -> Procedure[bool]:
    memory, did = memory_of(context), False
    memory.author = context.controller
    for player in _players(game, effect.player, context):
        did |= yield from _run(effect.effect, replace(context, controller=player))
    memory.author = ""
    return did


def may_pay(game: ArgentGame, cost: tree.Cost, context: Context) -> Procedure[bool]:
    player, words = context.controller, spending.words_for(cost, context)
    bill = costs.Bill(context, None, spending.itemised((cost,)))
    if refusal := costs.bill_objection(game, bill):
        if default := refusal.unstated:
            game.remarks[
                f"{player} could not pay because by default {default.assumption}. Add `{default.line}`."
            ] = None
        game.note(f"{player} cannot {words} for {context.source_name}.", "1.1.3")
        return False
    if not (yield from accepts(game, player, f"whether to {words}", ("9.3.1",), context.source.card)):
        game.note(f"{player} declines to {words} for {context.source_name}.", "9.3.1")
        return False
    yield from costs.pay(game, bill, {})
    return True


def unless_paid(game: ArgentGame, effect: nodes.UnlessPaid, context: Context) -> Procedure[bool]:
    if not (yield from _name_first(effect.effect, context)):
        return False
    for player in _players(game, effect.player, context):
        if (yield from may_pay(game, effect.cost, replace(context, controller=player))):
            return False
    return (yield from _run(effect.effect, context))


def declare(game: ArgentGame, aspect: str, context: Context) -> Procedure[bool]:
    player, memory = context.controller, memory_of(context)
    if aspect == "cost":
        choice = number_choice(player, "a cost", range(_HIGHEST_COST + 1), ("9.3.1",))
    else:
        names = [*dict.fromkeys(card.name for card in game.cards), _ANOTHER_NAME]
        words = ["even", "odd"] if aspect == "parity" else names
        what = "even or odd" if aspect == "parity" else "a card name"
        choice = Choice(player, "chooses", what, ("9.3.1",), [Option(word, word) for word in words])
    (answer,) = yield from ask(game, choice)
    if aspect == "name":
        memory.declared_name = answer
    else:
        memory.declared_costs = (
            range(answer, answer + 1) if aspect == "cost" else range(answer == "odd", 10**9, 2)
        )
    game.note(
        f"For {context.source_name}, {player} declares {'cost ' * (aspect == 'cost')}{answer}.", "9.3.1"
    )
    return True
