"""What takes the place of a destruction, a discard or a countering: RESTORE, and zone replacement (4.9)."""

from collections.abc import Iterator
from dataclasses import replace

from judge.games.arkairos import readings, values
from judge.games.arkairos.events import Destroy, Go, News, turning
from judge.games.arkairos.state import IN_COMBAT, LOCKED, TURNED, ArkGame
from judge.games.arkairos.text import nodes
from judge.games.arkairos.triggers import is_set_off, watches_itself
from judge.kernel.continuous import Continuous, modifiers_on
from judge.kernel.events import EndEffects, Event, Heal, Note, Replacement, SetStates, plainly
from judge.quick_classes import dataclass
from judge.script.text import listed

_PRECEDENCE = ("exile", "lost", "used", "book", "hand")
_WATCHED_AS = {"destroy": "dies", "discards": "discards", "countered": "countered"}


@dataclass(frozen=True)
class _Detour:
    origin: str
    zone: str
    end: str = "top"
    rules: tuple[str, ...] = ()


def obstacle(game: ArkGame, event: Event) -> Note | None:
    if isinstance(event, Destroy) and (ban := values.forbidding(game, event.card, "be destroyed")):
        return Note(
            text=f"Because of {ban.origin}, {game.name(event.card)} cannot be destroyed.", rules=("3.1",)
        )
    return None


def replacements(game: ArkGame, event: Event) -> Iterator[Replacement]:
    """At most one, as the rules leave no choice among them."""
    if not isinstance(event, Go) or event.reason not in _WATCHED_AS:
        return
    card = event.card
    restores = (
        modifiers_on(game, card, nodes.Restored) if isinstance(event, Destroy) and not event.by_toxin else []
    )
    if restores:
        yield Replacement(
            card.controller,
            "RESTORE",
            card,
            "restore",
            plainly(lambda: _restore(game, event, restores[0][1])),
        )
    elif detours := list(_detours(game, event)):
        yield Replacement(
            card.controller,
            "a zone replacement",
            card,
            "zone",
            plainly(lambda: _redirect(game, event, detours)),
        )


def _restore(game: ArkGame, event: Go, effect: Continuous) -> list[Event]:
    card, name = event.card, game.name(event.card)
    cause = event.text.removesuffix("is destroyed") + "would be destroyed"
    leaves = not IN_COMBAT.isdisjoint(card.states)
    turns = frozenset() if card.is_a("field") or card.zone.name != "board" else TURNED
    outcome = listed(["is turned"] * bool(turns) + ["is removed from combat"] * leaves) or "stays"
    return [
        Heal(
            [card],
            text=f"{cause}, but RESTORE stops that and negates its damage.",
            rules=("8.2.restore", *event.rules),
        ),
        SetStates(
            [card],
            turns,
            IN_COMBAT,
            text=f"{name} {outcome}.",
            rules=("8.2.restore", *("7.6.removed-from-combat",) * leaves),
            news=turning(card) if turns else (),
        ),
        EndEffects([effect], text="That RESTORE is used up.", rules=("8.2.restore",), bookkeeping=True),
    ]


def _detours(game: ArkGame, event: Go) -> Iterator[_Detour]:
    card = event.card
    if isinstance(event, Destroy):
        if LOCKED in card.states:
            yield _Detour("its DEATH lock", "exile", rules=("8.2.death.destruction-replacement",))
        for killer in event.killers:
            if "DEATH" in game.keywords_of(killer):
                yield _Detour(f"{game.name(killer.card)}'s DEATH", "exile", rules=("8.2.death",))
    would = News(_WATCHED_AS[event.reason], card.now, card.controller)
    sources = sorted(values.working(game), key=lambda each: -each.now.since)
    for source in (*sources, *(card,) * (not card.in_play)):
        for ability in source.definition.abilities:
            if (
                isinstance(ability, nodes.Redirect)
                and (source.in_play or watches_itself(ability.trigger))
                and is_set_off(ability.trigger, would, game.context_for(source.now, source.controller))
            ):
                origin = "its own text" if source is card else game.name(source)
                yield _Detour(origin, ability.zone, ability.end)


def _redirect(game: ArkGame, event: Go, detours: list[_Detour]) -> list[Event]:
    first = min(detours, key=lambda each: _PRECEDENCE.index(each.zone))
    name = game.name(event.card)
    text = (
        f"Because of {first.origin}, "
        f"{name} is bound for {first.zone.upper()} instead of {event.to.name.upper()}."
    )
    rivals = [f"{each.origin} ({each.zone.upper()})" for each in detours if each.zone != first.zone]
    rules = [*first.rules, "4.9"]
    if rivals:
        text += (
            f" That zone takes precedence, so {listed(rivals)} {'do' if rivals[1:] else 'does'} not apply."
        )
    if isinstance(event, Destroy) and first.zone != "lost":
        text += ' It does not "die".'
        rules.append("4.7")
    note = Note(text=text, rules=tuple(rules), readings=(readings.PRECEDENCE,) * bool(rivals))
    return [note, replace(event, to=game.zone(event.card.owner, first.zone), end=first.end, reason="")]
