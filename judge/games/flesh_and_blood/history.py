"""What has happened, in the words of card text, and which patterns it matches."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import field
from typing import TYPE_CHECKING

from judge.games.flesh_and_blood import facts, looks, selectors
from judge.games.flesh_and_blood.state import FabGame, Play
from judge.games.flesh_and_blood.text import nodes as n
from judge.kernel.events import Event, Happening
from judge.kernel.table import GameObject
from judge.quick_classes import dataclass

if TYPE_CHECKING:
    from judge.games.flesh_and_blood.looks import Look


@dataclass(frozen=True, eq=False)
class Report(Happening):
    """What an event tells of itself. Its verb is one of `nodes.VERBS`."""

    to: GameObject | None = None
    amount: int = 0
    before: dict[GameObject, Look] = field(default_factory=dict)
    """Objects that are to be judged as they were before the event."""


def report(
    verb: str,
    by: str,
    what: GameObject | None = None,
    to: GameObject | None = None,
    *details: str,
    amount: int = 0,
    play: Play | None = None,
) -> Report:
    return Report(verb, what, by, tags=frozenset(details), cause=play, to=to, amount=amount)


@dataclass(eq=False)
class Deed:
    verb: str
    by: str
    what: Look | None
    to: Look | None
    amount: int
    details: frozenset[str]
    layer: GameObject | None
    """Whose cost or effect it was."""
    turn: int
    chain: int
    """0 while the combat chain is closed."""
    link: int
    fellows: list[Deed] = field(default_factory=list)
    """The others of `1 or more` events that set a trigger off together."""
    beside: list[Look] = field(default_factory=list)
    """What the same was done to in the same event."""


def deeds_of(game: FabGame, event: Event) -> Iterator[Deed]:
    for each in event.news:
        assert isinstance(each, Report)
        what, to = (
            (each.before.get(held) or looks.look(game, held)) if held else None
            for held in (each.subject, each.to)
        )
        layer = each.cause.layer if isinstance(each.cause, Play) else None
        amount, chain = getattr(event, "amount", each.amount), game.chain_number * game.is_chain_open
        yield Deed(
            each.event, each.actor, what, to, amount, each.tags, layer, game.turn, chain, len(game.links)
        )


def matches(pattern: n.Trigger, deed: Deed, play: Play, is_now: bool = True) -> bool:
    match pattern:
        case n.AnyEvent(events):
            return any(matches(each, deed, play, is_now) for each in events)
        case n.Provided(event, condition):
            is_match = matches(event, deed, play, is_now)
            return is_match and (not is_now or facts.holds(condition, play.copy(deed=deed)))
        case n.Event():
            return pattern.verb == deed.verb and _fits(pattern, deed, play)
    return False


def _fits(pattern: n.Event, deed: Deed, play: Play) -> bool:
    if not deed.details.issuperset(pattern.details):
        return False
    if pattern.by is not None:
        is_an_allys = deed.verb == "deal" and not pattern.what and deed.what and "ally" in deed.what.words
        if is_an_allys or deed.by not in selectors.players(pattern.by, play):  # 8.2.8e
            return False
    for phrase, part in ((pattern.what, deed.what), (pattern.to, deed.to)):
        if phrase is not None and (part is None or not selectors.covers(phrase, part, play)):
            return False
    if pattern.beside and not any(selectors.covers(pattern.beside, each, play) for each in deed.beside):
        return False
    if "face-down" in deed.details and isinstance(pattern.what, n.Some):
        asked = pattern.what.find(n.Filter)
        if any(isinstance(each, n.Tagged | n.Has | n.Called) for each in asked):
            return False  # A private card has no properties as it moves (3.0.7a).
    is_enough = pattern.at_least is None or deed.amount >= facts.amount(pattern.at_least, play)
    return is_enough and (pattern.at_most is None or deed.amount <= facts.amount(pattern.at_most, play))


def past(pattern: n.Trigger, span: n.Span, play: Play) -> list[Deed]:
    game = play.game
    match span:
        case n.Span.TURN:
            deeds = [deed for deed in game.history if deed.turn == game.turn]
        case n.Span.CHAIN | n.Span.LINK:
            link = selectors.link_for(play)
            deeds = [deed for deed in game.history if game.is_chain_open and deed.chain == game.chain_number]
            if span is n.Span.LINK:
                deeds = [deed for deed in deeds if link and deed.link == link.number]
        case n.Span.WAY if not _is_damage_by_this(pattern):
            layer = play.source if _looks_to_the_costs(pattern, play) else play.layer
            # The `if you do` of an additional cost is a layer of its own, and belongs to no ability.
            layers = [layer, play.source] if play.ability is None else [layer]
            layers += [play.set_up_by] * (play.set_up_by is not None)
            deeds = [deed for deed in game.history if deed.layer in layers]
        case _:
            deeds = game.history
    return [deed for deed in deeds if matches(pattern, deed, play, is_now=False)]


def _is_damage_by_this(pattern: n.Trigger) -> bool:
    """`the damage dealt by this` is all that the object has dealt, in combat too."""
    return isinstance(pattern, n.Event) and pattern.verb == "deal" and pattern.what == n.This()


def _looks_to_the_costs(pattern: n.Trigger, play: Play) -> bool:
    """A trigger's `the discarded card` is the one that paid for its card, unless it discards one itself."""
    if not isinstance(play.ability, n.When) or not isinstance(pattern, n.Event):
        return False
    is_a_cost = pattern.verb in ("discard", "banish", "reveal", "destroy", "charge", "pitch")
    own = (each.verb for each in play.ability.find(n.Do))
    return (
        is_a_cost and not play.ability.has(n.Clash) and not any(verb.startswith(pattern.verb) for verb in own)
    )


def involved(what: n.Involved, play: Play) -> list[GameObject]:
    deeds = past(what.event, what.span, play)
    if what.field == "by":
        return selectors.heroes(play.game, dict.fromkeys(deed.by for deed in deeds))
    parts = [part.held for deed in deeds if (part := deed.what if what.field == "what" else deed.to)]
    play.followed.update(parts)
    return [play.current(held) for held in dict.fromkeys(parts)]
