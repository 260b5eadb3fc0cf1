"""Replacement and prevention effects, in the order of 6.5, and effects that forbid an event."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from contextlib import contextmanager

from judge.games.flesh_and_blood import (
    continuous,
    effects,
    facts,
    history,
    picking,
    readings,
    wording,
)
from judge.games.flesh_and_blood.effects import possible
from judge.games.flesh_and_blood.events import Harm, Quantity, Travel
from judge.games.flesh_and_blood.history import Deed
from judge.games.flesh_and_blood.state import FabGame, Lasting, Play
from judge.games.flesh_and_blood.text import nodes as n
from judge.kernel import naming
from judge.kernel.decisions import Choice, Option, Procedure
from judge.kernel.events import EndEffects, Event, Note
from judge.kernel.trace import Reading

_STILL_COUNT = {"banish": "8.5.1b", "discard": "8.5.5c", "draw": "8.5.6c", "destroy": "1.9.3c"}
"""Deeds that have happened even if the card ends up somewhere else."""
_AMOUNTS = {
    "create": "number to create",
    "deal": "damage",
    "draw": "number to draw",
    "gain life": "gain in life",
    "gain power": "gain in power",
}


def arrange(game: FabGame, events: Sequence[Event]) -> Procedure[Sequence[Event]]:
    if not any(event.news for event in events):
        return events
    final: list[Event] = []
    for event in events:
        final += yield from _replaced(game, event)
    return final


def settled_amount(game: FabGame, proposed: Quantity) -> Procedure[int]:
    """How many of a compound event are left to happen, once it has met its replacements (1.9.2b)."""
    events = yield from _replaced(game, proposed)
    if notes := [event for event in events if event is not proposed]:
        yield from game.do(*notes)
    return proposed.amount if proposed in events else 0


@contextmanager
def already_settled(game: FabGame, verb: str) -> Iterator[None]:
    """What replaced the compound event does not replace its parts."""
    in_force = continuous.rules_in_force(game, n.Replace, n.Alter)
    settled = [each for each in in_force if any(event.verb == verb for event in _pattern(each).find(n.Event))]
    game.replacing += settled
    yield
    game.replacing = [each for each in game.replacing if each not in settled]


def _pattern(effect: Lasting) -> n.Trigger:
    assert isinstance(effect.rule, n.Replace | n.Alter | n.Prevent | n.Forbid | n.Reroll | n.RollExtra)
    return effect.rule.event


def matching(game: FabGame, event: Event, *wanted: type[n.Rule]) -> dict[Lasting, Deed]:
    """The effects of these kinds that are active for an event, each with the deed that it looks for."""
    found: dict[Lasting, Deed] = {}
    in_force = [each for each in continuous.rules_in_force(game, *wanted) if each not in game.replacing]
    deeds = list(history.deeds_of(game, event)) if in_force else []
    for effect in in_force:
        is_spent = (
            effect.always and _is_limited(effect) and effect.context.source.card.marks.get(_mark(effect))
        )
        for deed in () if is_spent else deeds:
            if history.matches(_pattern(effect), deed, effect.context):
                found.setdefault(effect, deed)
    return found


def _is_limited(effect: Lasting) -> bool:
    return bool(getattr(effect.rule, "once", False) or getattr(effect.rule, "times", None))


def _mark(effect: Lasting) -> str:
    """A static ability's `the first time each turn` is remembered on its card."""
    return f"used replacement {effect.rule}"


def ban(game: FabGame, event: Event) -> Lasting | None:
    return next(iter(matching(game, event, n.Forbid)), None)


def _replaced(game: FabGame, event: Event) -> Procedure[list[Event]]:
    if not event.news:
        return [event]
    if forbidding := ban(game, event):
        text = f"{forbidding.origin} forbids that: {wording.quote(forbidding.rule)}."
        return [Note(text=text, rules=("1.0.2", *forbidding.context.rules))]
    used: list[Lasting] = []
    first_player: list[str] = []
    for kinds in ((n.Replace, n.Alter), (n.Prevent,)):
        order: list[Lasting] = []
        while active := {
            each: deed for each, deed in matching(game, event, *kinds).items() if each not in used
        }:
            if isinstance(event, Quantity) and event.amount <= 0:
                return [_nothing_left(game, event, list(active))]
            if not set(active) <= set(order):
                order = yield from _order(game, list(active), first_player)
            effect = next(each for each in order if each in active)
            used.append(effect)
            play = effect.context.copy(deed=active[effect])
            if isinstance(effect.rule, n.Replace):
                return (yield from _substitute(event, effect, effect.rule, play))
            if isinstance(effect.rule, n.Alter) and isinstance(event, Quantity):
                yield from _alter(event, effect, effect.rule, play)
            elif isinstance(effect.rule, n.Prevent) and isinstance(event, Harm):
                yield from _prevent(event, effect, effect.rule, play)
    return (
        [_nothing_left(game, event, [])]
        if used and isinstance(event, Quantity) and event.amount <= 0
        else [event]
    )


def _nothing_left(game: FabGame, event: Quantity, unused: Sequence[Lasting]) -> Note:
    is_hit = isinstance(event, Harm) and event.link is not None
    text = "No damage is left to deal" if isinstance(event, Harm) else "Nothing is left of that"
    text += ", so the attack has not hit." if is_hit else "."
    if unused:
        text += f" {unused[0].origin} has nothing to apply to."
    return Note(
        text=text, rules=("7.5.5b" if is_hit else "1.9.1b",), readings=(readings.PREVENTIONS,) * bool(unused)
    )


def _order(game: FabGame, active: list[Lasting], first_player: list[str]) -> Procedure[list[Lasting]]:
    """The turn player picks who starts, once for the event; each player orders their own (6.5.2)."""
    players = [
        each for each in game.turn_order if any(effect.context.controller == each for effect in active)
    ]
    if len(players) > 1:
        if not first_player:
            what = "the player whose replacement effects apply first"
            first_player.append((yield from picking.word(game, game.turn_player, what, players, "6.5.2")))
            game.note(f"{game.turn_player} has {first_player[0]} apply replacement effects first.", "6.5.2")
        players = [each for each in game.clockwise(first_player[0]) if each in players]
    order: list[Lasting] = []
    for player in players:
        own = [effect for effect in active if effect.context.controller == player]
        if len(own) > 1:
            own = yield from _own_order(game, player, own)
        order += own
    return order


def _own_order(game: FabGame, player: str, own: list[Lasting]) -> Procedure[list[Lasting]]:
    options = []
    for effect in own:
        card, keyword = effect.context.source.card, effect.always.label if effect.always else ""
        likeness = (naming.likeness_to_the_script(game, card), effect.rule, effect.left)
        options.append(Option(effect, naming.label(game, card), card, likeness, (keyword, effect.origin)))
    rules = [effect.rule for effect in own]
    # Like options that can each be declined give the same outcomes in any order.
    is_idle = all(
        isinstance(each, n.Prevent) and each.optional and each.amount == getattr(rules[0], "amount", 0)
        for each in rules
    )
    rule = "6.5.5" if isinstance(rules[0], n.Prevent) else "6.5.4"
    what, size = "the order of the replacement effects", len(own)
    picked = yield Choice(
        player, "orders", what, (rule,), options, size, size, ordered=True, takes_default=is_idle
    )
    return [option.value for option in picked]


def _use(effect: Lasting, spent: int) -> Procedure[None]:
    if effect.always:
        if _is_limited(effect):
            effect.context.source.card.marks[_mark(effect)] = 1
    elif effect.left is not None:
        effect.left -= spent
        if effect.left <= 0:
            rule = "6.4.10j" if getattr(effect.rule, "shield", False) else "6.2.2a"
            ending = EndEffects(
                [effect], text=f"The effect of {effect.origin} is used up.", rules=(rule,), bookkeeping=True
            )
            yield from effect.context.game.do(ending)


def _title(effect: Lasting) -> str:
    name = effect.context.source_name
    return f"{name}'s {effect.always.label}" if effect.always and effect.always.label else name


def _substitute(event: Event, effect: Lasting, rule: n.Replace, play: Play) -> Procedure[list[Event]]:
    game = play.game
    assert play.deed
    still = [each for each in event.news if each.event in _STILL_COUNT and play.deed.verb == "put"]
    about = f" to {game.name(event.card)}" if isinstance(event, Travel) else ""
    game.note(f"{_title(effect)} replaces what would happen{about}.", *(play.rules or ("6.4.6",)))
    game.replacing.append(effect)
    yield from effects.run(rule.instead, play)
    game.replacing.remove(effect)
    yield from _use(effect, 1)
    return [
        Note(text=f"It still counts as a {each.event}.", rules=(_STILL_COUNT[each.event],), news=(each,))
        for each in still
    ]


def _alter(event: Quantity, effect: Lasting, rule: n.Alter, play: Play) -> Procedure[None]:
    before, event.amount = event.amount, facts.amount(rule.amount, play)
    is_a_token = isinstance(event, Harm) and event.source.card.is_a("token")
    taken = (readings.AMP,) * ("8.5.47" in play.rules and is_a_token)
    noun = _AMOUNTS.get(event.news[0].event, "amount")
    text = f"{_title(effect)} changes the {noun} from {before} to {event.amount}."
    play.game.note(text, *(play.rules or ("6.4.9",)), readings=taken)
    yield from _use(effect, 1)


def _prevent(event: Harm, effect: Lasting, rule: n.Prevent, play: Play) -> Procedure[None]:
    game, title = play.game, _title(effect)
    cited = play.rules or ("6.4.10j" if rule.shield else "6.4.10i",)
    size = event.amount if rule.amount is None else facts.amount(rule.amount, play)
    size = effect.left if rule.shield and effect.left is not None else size
    if rule.payment and (obstacle := possible.obstacle(rule.payment, play)):
        game.note(f"{title} cannot be used. {obstacle}", *cited, "8.3.15a" if "8.3.15" in cited else "1.8.3b")
        return
    if rule.optional and not (yield from picking.may(play, f"whether to use {title}", *cited)):
        game.note(f"{play.controller} does not use {title}.", *cited)
        return
    if rule.payment:
        yield from effects.run(rule.payment, play)
    if event.unpreventable_by:
        text = f"{title} applies, but {event.unpreventable_by} says that this damage cannot be prevented."
        game.note(text, "6.4.10h", *play.rules)
        yield from _use(effect, 0 if rule.shield else 1)
        return
    prevented = min(size, event.amount)
    taken: tuple[Reading, ...] = (readings.ZEN_STATE,) * ("8.6.5" in cited)
    game.note(f"{title} prevents {prevented} of the {event.amount} damage.", *cited, readings=taken)
    event.amount -= prevented
    yield from _use(effect, prevented if rule.shield else 1)
    if rule.afterwards and prevented:
        yield from effects.run(rule.afterwards, play)
