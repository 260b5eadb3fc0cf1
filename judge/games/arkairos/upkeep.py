"""The Upkeep Phase (6.2). Its first four steps do not use the Stack."""

from judge.cards import tree
from judge.games.arkairos import costs, moves, readings, rules_based, triggers, values
from judge.games.arkairos.events import News
from judge.games.arkairos.protection import combined
from judge.games.arkairos.stack import announce_trigger, give_priority, resolve
from judge.games.arkairos.state import ArkGame
from judge.games.arkairos.text import nodes
from judge.kernel import interpreter
from judge.kernel.choices import accepts
from judge.kernel.context import Item
from judge.kernel.decisions import Procedure
from judge.kernel.events import AddCounters
from judge.kernel.table import GameObject
from judge.script.text import counted, listed


def upkeep_phase(game: ArkGame) -> Procedure[None]:
    for held in sorted((card.now for card in values.working(game)), key=lambda each: each.since):
        for ability in held.card.definition.abilities:
            if (
                isinstance(ability, nodes.UpkeepCost)
                and held.exists
                and held.card.controller == game.turn_player
            ):
                yield from _upkeep_cost(game, held, ability)
    yield from _toxin(game)
    yield from _countdown(game)
    yield from _start_of_turn(game)
    yield from give_priority(game, "6.2")


def _upkeep_cost(game: ArkGame, held: GameObject, ability: nodes.UpkeepCost) -> Procedure[None]:
    player, name, rules = game.turn_player, game.name(held.card), ("8.2.upkeep-cost", "6.2")
    play = game.context_for(held, player)
    price = listed([interpreter.quote(play, "cost", cost) for cost in ability.costs])
    short = combined(costs.objections(game, play, ability.costs))
    what, objection = f"whether to pay the UPKEEP COST of {name}", short and short.citing(*rules)
    if (yield from accepts(game, player, what, rules, held.card, objection=objection)):
        game.note(f"{player} pays the UPKEEP COST of {name}: {price}.", *rules)
        yield from costs.pay(game, play, ability.costs, (), name)
        return
    why = f"{short.reason} So {player} pays none of" if short else f"{player} does not pay"
    game.note(f"{why} the UPKEEP COST of {name}, and takes the consequence.", *rules)
    item = Item(play, tree.Triggered(tree.Trigger(), ability.effect), (ability.effect,), "UPKEEP COST")
    yield from announce_trigger(game, item)
    yield from resolve(game, item, *rules)


def _toxin(game: ArkGame) -> Procedure[None]:
    for player in game.turn_order:
        if count := game.counters_on(player).get("toxin"):
            why = f"For {player}'s {counted(count, 'TOXIN counter')}"
            unclear = (readings.EVERY_UPKEEP,) * (player != game.turn_player)
            book, used = game.zone(player, "book"), game.zone(player, "used")
            if (
                yield from moves.move_top(game, book, count, used, why, "6.2", "8.2.toxin", unclear=unclear)
            ) < count:
                game.note(
                    f"{book} has too few cards for all the TOXIN counters. Nothing more happens.",
                    "8.2.toxin",
                    "6.2",
                    readings=unclear,
                )


def _countdown(game: ArkGame) -> Procedure[None]:
    for card in list(game.in_zones("board", "traps")):
        if card.counters.get("time") and "COUNTDOWN" in values.keywords(game, card):
            text = f"COUNTDOWN takes a TIME counter off {game.name(card)}."
            yield from game.do(
                AddCounters(
                    card, {"time": -1}, text=text, rules=("6.2", "8.3"), readings=(readings.COUNTDOWN,)
                )
            )


def _start_of_turn(game: ArkGame) -> Procedure[None]:
    now = News("upkeep phase", None, game.turn_player)
    due = [
        each
        for each in triggers.listeners(game)
        if triggers.is_set_off(triggers.trigger_of(each), now, each.context)
    ]
    for listener in sorted(due, key=lambda each: each.context.source.since):
        if isinstance(listener.ability, nodes.Deactivate):
            game.deactivating.append(listener.context.source)
            yield from game.do(*rules_based.deactivations(game))
        else:
            # They all triggered together, so one whose source has since left play still resolves.
            item, is_gone = triggers.triggered(listener, now), not listener.context.source.exists
            item.readings = (readings.UPKEEP_OFF_THE_STACK, *(readings.LAST_KNOWN,) * is_gone)
            yield from announce_trigger(game, item)
            yield from resolve(game, item, "6.2", *("8.2.bind",) * item.card.is_a("boon"))
