"""The one door through which events reach the table: replace, apply, write the step, notice triggers."""

from __future__ import annotations

from collections.abc import Hashable, Iterator, Mapping, Sequence
from typing import TYPE_CHECKING

from judge.kernel import naming
from judge.kernel.choices import in_order
from judge.kernel.decisions import Option, Procedure
from judge.kernel.events import CardEvent, Event, Note, Replacement
from judge.kernel.trace import Change

if TYPE_CHECKING:
    from judge.kernel.game import Game


class GameOver(Exception):
    """Stops every procedure at once."""


def happen(game: Game, events: Sequence[Event]) -> Procedure[list[Event]]:
    """Make events happen together. Gives those that really did."""
    engine = game.engine
    final: list[Event] = []
    for event in (yield from engine.arrange(game, events)):
        for survivor in (yield from _replaced(game, event, frozenset())):
            final += yield from engine.with_consequences(game, survivor)
    # A replacement may have moved a card that another of these events was to act on.
    final = [event for event in final if not isinstance(event, CardEvent) or event.subject.exists]
    listeners = engine.listeners(game)
    for event in final:
        event.prepare(game)
    for event in final:
        _apply(game, event)
    if game.winner:
        raise GameOver
    report_derived(game)
    engine.notice(game, final, listeners)
    yield from engine.follow_up(game, final)
    return [event for event in final if not isinstance(event, Note)]


def _replaced(
    game: Game, event: Event, used: frozenset[Hashable], order: Sequence[Hashable] = ()
) -> Procedure[list[Event]]:
    if (obstacle := game.engine.obstacle(game, event)) is not None:
        return [obstacle]
    open_to = {
        each.identity: each for each in game.engine.replacements(game, event) if each.identity not in used
    }
    if not open_to:
        return [event]
    if not open_to.keys() <= set(order):
        order = yield from _order(game, list(open_to.values()))
    first = next(open_to[identity] for identity in order if identity in open_to)
    results: list[Event] = []
    substitutes = yield from first.instead()
    for substitute in [event] if substitutes is None else substitutes:
        results += yield from _replaced(game, substitute, used | {first.identity}, order)
    return results


def _order(game: Game, replacements: list[Replacement]) -> Procedure[list[Hashable]]:
    player, rule = replacements[0].player, game.engine.replacement_order_rule
    options = [Option(each, each.label, each.source) for each in replacements]
    ordered = yield from in_order(player, "the replacement that applies first", (rule,), options)
    if len(ordered) > 1:
        game.note(
            f"{len(ordered)} replacements could apply, and {player} picks {ordered[0].label} first.", rule
        )
    return [each.identity for each in ordered]


def _apply(game: Game, event: Event) -> None:
    cards = event.touches()
    before, game_before = [card.facts() for card in cards], game.facts()
    players_before = [game.player_facts(player) for player in game.players]
    event.apply(game)
    changes: list[Change] = []
    if (new := game.facts()) != game_before:
        changes += differences("game", game_before, new)
    for player, old in zip(game.players, players_before, strict=True):
        if (new := game.player_facts(player)) != old:
            changes += differences(player, old, new)
    for card, old in zip(cards, before, strict=True):
        if (new := card.facts()) != old:
            changes += differences(naming.label(game, card), old, new)
    game.record(event.sentence(), event.rules, tuple(changes), event.readings, event.bookkeeping)


def differences(subject: str, before: Mapping[str, str], after: Mapping[str, str]) -> Iterator[Change]:
    if before != after:
        for aspect in {**before, **after}:
            if (old := before.get(aspect, "")) != (new := after.get(aspect, "")):
                yield Change(subject, aspect, old, new)


def report_derived(game: Game) -> None:
    """Give a step to each computed value that has changed, whatever changed it."""
    before, game.derived = game.derived, game.engine.derived(game)
    for (held, aspect), fact in game.derived.items():
        old = before.get((held, aspect))
        if fact.as_printed if old is None else fact.value == old.value:
            continue
        change = Change(naming.label(game, held.card), aspect, old.value if old else "", fact.value)
        now = "" if old is None else "now "
        rules = fact.rules or (old.rules if old else ())
        game.record(f"{game.name(held.card)} {now}{fact.statement}.", rules, (change,), fact.readings)
