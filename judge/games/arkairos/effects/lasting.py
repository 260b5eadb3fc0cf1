"""Effects that last: bonuses, prevention, control, Affinity, and what waits for the end of the turn."""

from dataclasses import replace

from judge.cards import tree
from judge.cards.tree import Duration
from judge.games.arkairos import values
from judge.games.arkairos.effects.picking import deed, happen, in_play, pick_to_modify
from judge.games.arkairos.state import ArkGame, Play, PlayerEffect, Ward
from judge.games.arkairos.text import nodes
from judge.kernel import selecting
from judge.kernel.context import Item
from judge.kernel.continuous import Continuous
from judge.kernel.decisions import Procedure
from judge.kernel.events import Alter, BeginEffect, Event
from judge.kernel.interpreter import quote
from judge.kernel.table import Card
from judge.script.text import listed

_UNTIL = {
    Duration.FOREVER: "",
    Duration.TURN: " until end of turn",
    Duration.COMBAT: " until end of combat",
    Duration.PHASE: " until the end of the phase",
}


def _begin(
    play: Play,
    cards: list[Card],
    modifiers: tuple[tree.Modifier, ...],
    duration: Duration,
    text: str,
    *rules: str,
) -> Event:
    origin = "RAGE" if "8.2.rage" in play.rules else play.source.card.name
    effect = Continuous(modifiers, play, origin, tuple(card.now for card in cards), duration=duration)
    return BeginEffect(effect, text=text, rules=rules)


@deed.register
def _modify(effect: tree.Modify, game: ArkGame, play: Play) -> Procedure[bool]:
    if not (cards := in_play((yield from pick_to_modify(effect.what, play)))):
        return False
    fixed = tuple(
        replace(each, by=selecting.amount(each.by, play)) if isinstance(each, tree.Adjust) else each
        for each in effect.modifiers
    )
    words = quote(play, "gain" if cards[1:] else "gains", fixed)
    text = f"{listed([game.name(card) for card in cards])} {words}{_UNTIL[effect.duration]}."
    rules = (*(play.rules or ("3.1",)), *values.affinity_rules(effect.what, game.vocabulary.words))
    return (yield from happen(game, [_begin(play, cards, fixed, effect.duration, text, *rules)]))


def restore(game: ArkGame, card: Card, play: Play) -> Event:
    text = f"RESTORE will save {game.name(card)} the next time it would be destroyed this turn."
    return _begin(play, [card], (nodes.Restored(),), Duration.TURN, text, "8.2.restore")


@deed.register
def _rage(effect: nodes.Rage, game: ArkGame, play: Play) -> Procedure[bool]:
    has_x = any(
        cost.has(tree.X)
        for each in play.source.card.definition.activated
        if each.effect is effect
        for cost in each.costs
    )
    bonus = effect.by * (play.x if has_x else 1)
    text = (
        f"Until end of turn, {play.source_name} has +{bonus} POWER while it attacks, "
        "up to three times its printed POWER."
    )
    cards = in_play((yield from pick_to_modify(tree.This(), play)))
    return (
        yield from happen(
            game,
            [
                _begin(play, [card], (nodes.Raging(bonus),), Duration.TURN, text, "8.2.rage.activated-rage")
                for card in cards
            ],
        )
    )


@deed.register
def _change_affinity(effect: nodes.ChangeAffinity, game: ArkGame, play: Play) -> Procedure[bool]:
    cards = [each for each in (yield from pick_to_modify(effect.what, play)) if isinstance(each, Card)]
    change, word = (nodes.BecomeAffinity(effect.affinity, effect.is_added),), effect.affinity.upper()
    what = f"also has the Affinity {word}" if effect.is_added else f"has {word} as its only Affinity"
    until = _UNTIL[effect.duration] or " from now on"
    events = [
        _begin(
            play, [card], change, effect.duration, f"{game.name(card)} {what}{until}.", "8.1.affinity-changes"
        )
        for card in cards
    ]
    return (yield from happen(game, events))


@deed.register
def _take_control(effect: nodes.TakeControl, game: ArkGame, play: Play) -> Procedure[bool]:
    events = []
    for card in in_play((yield from pick_to_modify(effect.what, play))):
        game.first_controllers.setdefault(card.now, card.controller)
        text = (
            f"{play.source_name} gives {play.controller} control of "
            f"{game.name(card)}{_UNTIL[effect.duration]}."
        )
        events.append(_begin(play, [card], (nodes.Controlled(),), effect.duration, text, "2.5"))
    return (yield from happen(game, events))


def for_player(play: Play, player: str, modifier: tree.Modifier, text: str, rule: str) -> Event:
    effect = PlayerEffect((modifier,), play, play.source.card.name, duration=Duration.TURN, player=player)
    return BeginEffect(effect, text=text, rules=(rule,))


@deed.register
def _prevent_all(effect: nodes.PreventAll, game: ArkGame, play: Play) -> Procedure[bool]:
    """A group is read afresh, so that a creature that arrives later in the turn is covered too."""
    modifier = nodes.Prevent(effect.kind)
    events: list[Event] = []
    to = effect.to or nodes.Both(tree.Each(tree.Kind("creature")), nodes.Player("each"))
    for what in (to.first, to.second) if isinstance(to, nodes.Both) else (to,):
        if isinstance(what, tree.Each):
            cloud = Continuous((modifier,), play, play.source.card.name, scope=what, duration=Duration.TURN)
            events.append(
                BeginEffect(
                    cloud,
                    text=f"This turn, all {effect.kind} to {quote(play, 'what', what)} is prevented.",
                    rules=("3.1",),
                )
            )
            continue
        for each in (yield from pick_to_modify(what, play)):
            text = f"This turn, all {effect.kind} to {game.call(each)} is prevented."
            events.append(
                for_player(play, each, modifier, text, "3.1")
                if isinstance(each, str)
                else _begin(play, [each], (modifier,), Duration.TURN, text, "3.1")
            )
    return (yield from happen(game, events))


@deed.register
def _prevent_next(effect: nodes.PreventNext, game: ArkGame, play: Play) -> Procedure[bool]:
    amount, events = selecting.amount(effect.amount, play), []
    for each in (yield from pick_to_modify(effect.to, play)):
        objects, player = ((), each) if isinstance(each, str) else ((each.now,), "")
        ward = Ward(
            (), play, play.source.card.name, objects, duration=Duration.TURN, player=player, left=amount
        )
        events.append(
            BeginEffect(
                ward,
                text=f"This turn, the next {amount} damage to {game.call(each)} is prevented.",
                rules=("3.1",),
            )
        )
    return (yield from happen(game, events))


@deed.register
def _at_end_of_turn(effect: nodes.AtEndOfTurn, game: ArkGame, play: Play) -> Procedure[bool]:
    later = play.copy()
    later.slots = [each for each in play.slots if any(each is own for own in effect.find(tree.Target))]
    later.is_spell = False
    item = Item(later, tree.Instruction(effect.effect), (effect.effect,), "end-of-turn", ("6.7",))
    text = f'At the end of the turn, {play.source_name} will "{quote(play, "action", effect.effect)}".'
    return happen(game, [Alter(lambda: game.delayed.append(item), text=text, rules=("6.7",))])
