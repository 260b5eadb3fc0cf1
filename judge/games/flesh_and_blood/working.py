"""Where an ability is functional (1.7.4), and the context in which it works."""

from __future__ import annotations

from collections.abc import Iterator
from functools import lru_cache
from typing import TYPE_CHECKING

from judge.cards.definition import CardDefinition
from judge.games.flesh_and_blood import continuous, keywords, looks
from judge.games.flesh_and_blood.state import FabGame, Layer, Play
from judge.games.flesh_and_blood.text import nodes as n
from judge.games.flesh_and_blood.vocabulary import ABILITY_RULES, LABEL_RULES, TOKEN_RULES

if TYPE_CHECKING:
    from judge.games.flesh_and_blood.looks import Look
    from judge.kernel.table import GameObject

_PLAYERS_ZONES = ("hero", "arena", "chain")
ACTIVE_ZONES = (*_PLAYERS_ZONES, "stack")
_ABOUT_PLAYING = (n.Playable, n.SetBase)


def candidates(game: FabGame) -> list[GameObject]:
    """Every object that is where an ability could be functional, the turn player's first."""
    if "candidates" not in game.memo:
        zones = [game.zones[player, name] for player in game.turn_order for name in _PLAYERS_ZONES]
        held = [card.now for zone in (*zones, game.stack_zone) for card in zone.cards]
        attacks = (link.attack for link in (*game.links, game.coming) if link)
        held += [attack for attack in attacks if attack not in held and attack.exists]
        held += [
            card.now
            for card in game.with_text
            if card.zone.name not in ACTIVE_ZONES
            and card.zone is not game.gone
            and _works_elsewhere(card.definition)
        ]
        game.memo["candidates"] = held
    found: list[GameObject] = game.memo["candidates"]
    return found


def sources(game: FabGame) -> list[Look]:
    """Those of them that have text, or that an effect could give some."""
    if "sources" not in game.memo:
        may_gain = continuous.is_anything_modified(game)
        game.memo["sources"] = [
            looks.look(game, held)
            for held in candidates(game)
            if may_gain or held.card.definition.abilities or isinstance(held, Layer)
        ]
    found: list[Look] = game.memo["sources"]
    return found


@lru_cache(maxsize=8192)
def _works_elsewhere(definition: CardDefinition) -> bool:
    return any(
        isinstance(each, n.When | n.Always) and (each.zone or _is_about_playing(each) or _is_material(each))
        for each in keywords.spelt_out(definition)
    )


def _is_about_playing(ability: n.Ability) -> bool:
    """A play-static or property-static ability, which works in any zone (1.7.4e, 1.7.4f)."""
    rule = ability.rule if isinstance(ability, n.Always) else None
    if not isinstance(rule, n.Gets) or not isinstance(rule.what, n.This):
        return False
    return all(
        isinstance(each, _ABOUT_PLAYING)
        or (isinstance(each, n.Adjust) and each.value == "cost")
        or each in (n.Cannot("be played"), n.Cannot("defend"))
        for each in rule.modifiers
    )


def _is_material(ability: n.When | n.Always) -> bool:
    return ability.label == "material" or any(each.relation == "host" for each in ability.find(n.Related))


def works(source: Look, ability: n.When | n.Always | n.Activation) -> bool:
    if source.is_hidden and not _is_for_a_face_down_card(ability):
        return False
    if isinstance(ability, n.Always) and _is_about_playing(ability):
        return True
    if ability.zone:
        return ability.zone in ("any", source.zone)
    if source.zone == "under":
        return not isinstance(ability, n.Activation) and _is_material(ability)
    if source.zone == "stack":
        subject = ability.rule if isinstance(ability, n.Always) else getattr(ability, "trigger", None)
        return subject is not None and not isinstance(subject, n.State) and _is_about_this(subject)
    if source.zone == "chain" and "defending" in source.states:
        return _is_about_defending(ability)
    return source.zone in ACTIVE_ZONES


def _is_about_this(part: n.Node) -> bool:
    return isinstance(part.what, n.This) if isinstance(part, n.Gets) else part.has(n.This)


def _is_for_a_face_down_card(ability: n.Ability) -> bool:
    return any(each.state == "face-down" for each in ability.find(n.InState)) or any(
        each == n.Do("turn face-up", n.This()) for each in ability.find(n.Do)
    )


def _is_about_defending(ability: n.Ability) -> bool:
    """What still works on a card that is on the chain only to defend (1.7.4a)."""
    for part in ability.find(n.Node):
        match part:
            case n.Event("defend", what=n.This()) | n.Linked("defending") | n.InState("defending"):
                return True
            case n.Gets(n.This(), modifiers) if isinstance(ability, n.Always):
                if any(getattr(each, "value", "") == "defense" for each in modifiers):
                    return True
    return False


def rules_of(source: Look, ability: n.Ability | None) -> tuple[str, ...]:
    """The rules of the keyword, label and token that an ability comes from."""
    definition = source.definition
    label = getattr(ability, "label", "") or next(_labels_before(definition, ability), "")
    token = TOKEN_RULES.get(definition.name) if "token" in definition.types else None
    return tuple(filter(None, (ABILITY_RULES.get(label) or LABEL_RULES.get(label), token)))


def _labels_before(definition: CardDefinition, ability: n.Ability | None) -> Iterator[str]:
    for before, each in zip(definition.abilities, definition.abilities[1:], strict=False):
        if each is ability and isinstance(before, n.Label):
            yield before.name


def play_for(source: Look, ability: n.Ability | None) -> Play:
    is_controlled = source.zone in ACTIVE_ZONES
    play = source.game.context_for(source.held, source.controller if is_controlled else source.owner)
    play.ability, play.rules = ability, rules_of(source, ability)
    return play
