"""Instructions that steer others: selecting, options, costs, other players, and things left for later."""

from dataclasses import replace

from judge.cards import tree
from judge.games.shadowverse_evolve import announcing, costs, playing, readings, selectors
from judge.games.shadowverse_evolve.effects.both_players import jointly
from judge.games.shadowverse_evolve.effects.dispatch import carry_out
from judge.games.shadowverse_evolve.effects.picking import pick
from judge.games.shadowverse_evolve.state import Play, game_of
from judge.games.shadowverse_evolve.text import nodes, phrases
from judge.games.shadowverse_evolve.variations import Varied, varied
from judge.kernel import selecting
from judge.kernel.choices import ask, number_choice
from judge.kernel.decisions import Procedure
from judge.kernel.events import Alter
from judge.kernel.interpreter import quote, run
from judge.script.model import CHANCE


@carry_out.register
def _select(effect: nodes.Select, play: Play) -> Procedure[bool]:
    cards = yield from pick(effect.what, play)
    if effect.also:
        first = play.it or []
        cards += yield from pick(effect.also, play)
        play.pair = [first, play.it or []]
        play.it = play.selected = list(dict.fromkeys((*first, *play.pair[1])))
    return bool(cards)


@carry_out.register
def _engaged(effect: nodes.Engaged, play: Play) -> Procedure[bool]:
    play.arrives_engaged = True
    yield from run(effect.effect, play)
    play.arrives_engaged = False
    return play.did


@carry_out.register
def _discount(effect: nodes.DiscountThisTurn, play: Play) -> Procedure[bool]:
    game, text = game_of(play), f'By {play.source_name}, "{quote(play, "sentence", effect)}".'
    yield from game.do(Alter(lambda: game.discounts.append((effect, play)), text=text, rules=("10.2.1.3.3",)))
    return True


@carry_out.register
def _varied(effect: Varied, play: Play) -> Procedure[bool]:
    sentence = effect.sentence
    for change in effect.changes:
        is_met, condition = selecting.holds(change.condition, play), change.condition
        result = 'is met, so its "instead" applies' if is_met else "is not met"
        text = f'The condition "{quote(play, "condition", condition)}" of {play.source_name} {result}.'
        rules = selectors.phrase_rules(condition) or ("10.3.3",)
        play.game.note(f"{text} {selectors.condition_detail(condition, play)}".strip(), *rules)
        sentence = varied(effect.sentence, change) if is_met else sentence
    yield from run(sentence, play)
    return play.did


@carry_out.register
def _choose(effect: nodes.Choose, play: Play) -> Procedure[bool]:
    numbers = play.options.get(id(effect)) or (yield from announcing.choose_options(effect, play, None))
    for number in numbers:
        yield from run(effect.options[number - 1], play)
    return True


@carry_out.register
def _on_paying(effect: nodes.OnPaying, play: Play) -> Procedure[bool]:
    agreed = (
        play.agreed[id(effect)] if id(effect) in play.agreed else (yield from announcing.agrees(effect, play))
    )
    if not agreed:
        return False
    if refusal := costs.objection(effect.costs, play):
        play.game.note(f"The cost can no longer be paid. {refusal.reason}", *refusal.rules)
        return False
    yield from costs.pay(effect.costs, play)
    yield from run(effect.effect, play)
    return True


@carry_out.register
def _as(effect: nodes.As, play: Play) -> Procedure[bool]:
    game = play.game
    selected = selecting.objects(phrases.TheSelected(), play)
    players = {
        nodes.Players.OPPONENT: game.opponents(play.controller),
        nodes.Players.EACH: list(game.turn_order),
        nodes.Players.ACTIVE: [game.turn_player],
        nodes.Players.ITS_CONTROLLER: list(dict.fromkeys(held.seen.controller for held in selected)),
    }[effect.players]
    sides = [play.for_player(player) for player in players]
    if sides[1:]:
        yield from jointly(effect.effect, replace(play, sides=tuple(sides)))
    for theirs in sides if len(sides) == 1 else ():
        yield from run(effect.effect, theirs)
        play.it, play.looked_at = theirs.it, theirs.looked_at
    return any(theirs.did for theirs in sides)


@carry_out.register
def _later(effect: nodes.Later, play: Play) -> Procedure[bool]:
    game, kept = game_of(play), replace(play, counts=None, followed=set())
    whose = "the" if effect.who is tree.Who.EACH else f"{selecting.players(effect.who, play)[0]}'s"
    text = f"{play.source_name} leaves a delayed trigger for {whose} next {effect.phase}."
    taken = (readings.DELAYED_IF,) * isinstance(effect.effect, tree.Text)
    yield from game.do(
        Alter(lambda: game.delayed.append((effect, kept)), text=text, rules=("10.7.5",), readings=taken)
    )
    return True


@carry_out.register
def _for_this_turn(effect: nodes.ForThisTurn, play: Play) -> Procedure[bool]:
    game, ability = game_of(play), tree.Triggered(effect.trigger, effect.effect)
    kept = game.context_for(play.source, play.controller)
    text = f"{play.source_name} leaves a delayed trigger for the rest of the turn."
    yield from game.do(Alter(lambda: game.watching.append((ability, kept)), text=text, rules=("10.7.5",)))
    return True


@carry_out.register
def _play_it(effect: nodes.PlayIt, play: Play) -> Procedure[bool]:
    game, did = game_of(play), False
    for card in [held.card for held in play.it or () if held.exists]:
        if refusal := playing.obstacle(game, card, play.controller):
            game.note(f"{game.name(card)} cannot be played. {refusal.reason}", *refusal.rules, "10.6.2.1.1")
            continue
        text = f"{play.source_name} has {play.controller} play {game.name(card)} at once."
        game.note(text, "1.3.1", readings=(readings.NO_RULE,))
        yield from playing.play_card(game, card, play.controller, None, ("10.6.2.1",), effect.cost)
        did = True
    return did


@carry_out.register
def _roll(effect: nodes.RollDie, play: Play) -> Procedure[bool]:
    (roll,) = yield from ask(play.game, number_choice(CHANCE, "the die's result", range(1, 7), ("5.19.1",)))
    play.tallies["die"] = roll
    play.game.note(f"{play.controller} rolls a {roll}.", "5.19.1")
    return True
