"""Which objects and players a phrase means."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import replace
from functools import lru_cache
from itertools import takewhile
from typing import TYPE_CHECKING

from judge.games.flesh_and_blood import facts, history, looks
from judge.games.flesh_and_blood.state import ON_THE_CHAIN, FabGame, Layer, Link, Play, source_of
from judge.games.flesh_and_blood.text import nodes as n
from judge.games.flesh_and_blood.vocabulary import LABEL_RULES
from judge.kernel.table import GameObject
from judge.script.errors import Unsupported

if TYPE_CHECKING:
    from judge.games.flesh_and_blood.looks import Look

IN_WEAPON_ZONES = frozenset({"weapon", "off-hand", "quiver"})
_OUTSIDE_THE_ARENA = {"hand", "arsenal", "banished", "graveyard", "deck"}
_PROPERTIES = (n.Tagged, n.Has, n.Called, n.WithKeyword, n.SameAs)


def seen(held: GameObject, play: Play) -> Look:
    return looks.look(play.game, held)


def heroes(game: FabGame, names: Iterable[str]) -> list[GameObject]:
    return [game.heroes[name].now for name in names if name not in game.out]


def player_of(subject: Look) -> str:
    return subject.controller if subject.zone in ("hero", "arena", "chain", "stack") else subject.owner


def players(what: n.What, play: Play) -> list[str]:
    if isinstance(what, n.You | n.Actor):
        return [play.controller if isinstance(what, n.You) else play.actor]
    found = {player_of(seen(held, play)) for held in objects(what, play)}
    return [player for player in play.game.clockwise(play.controller) if player in found]


def link_for(play: Play) -> Link | None:
    """The link that a source stands on, or else the active one."""
    game = play.game
    return game.link_of(play.source) or (game.links[-1] if game.links else game.coming)


def attacking_hero(game: FabGame, link: Link) -> str:
    """Nobody's, while a living source attacks (7.2.4a)."""
    source = looks.look(game, source_of(link.attack))
    return "" if "life" in source.definition.stats and source.zone != "hero" else link.player


def defending_hero(game: FabGame, link: Link) -> str:
    target = looks.look(game, link.target)
    return target.controller if target.zone == "hero" else ""


def objects(what: n.What, play: Play) -> list[GameObject]:
    """What a phrase means when nobody has to pick. An object may have ceased to exist."""
    game = play.game
    match what:
        case n.This():
            return [play.current(play.source)]
        case n.You() | n.Actor():
            return heroes(game, players(what, play))
        case n.Role(name):
            return _role(name, play)
        case n.FromEvent("by"):
            return heroes(game, [play.deed.by]) if play.deed else []
        case n.FromEvent(field):
            deeds = (play.deed, *play.deed.fellows) if play.deed else ()
            ends = (each.what if field == "what" else each.to for each in deeds)
            return list(dict.fromkeys(play.current(end.held) for end in ends if end))
        case n.Candidate():
            return [play.candidate.held] if play.candidate else []
        case n.Each(kind) | n.Some(kind):
            return matching(kind, play)
        case n.Target() if id(what) in play.targets:
            return [play.current(held) for held in play.targets[id(what)]]
        case n.Earlier(node) if isinstance(node, n.Top | n.Each) and node not in play.named:
            return objects(node, play)
        case n.Earlier(node):
            return [play.current(held) for held in play.named.get(node, ())]
        case n.Selected() | n.Next():
            return objects(n.Earlier(what), play)
        case n.Top(whose, count):
            decks = [game.zone(player, "deck") for player in players(whose, play)]
            cards = [(deck, card) for deck in decks for card in deck.cards[: facts.amount(count, play)]]
            if any(card in deck.shuffled for deck, card in cards):
                raise Unsupported(
                    f"{play.source_name} asks about the top of a shuffled deck, which is unknown."
                )
            return [card.now for _, card in cards]
        case n.Both(parts):
            return list(dict.fromkeys(held for part in parts for held in objects(part, play)))
        case n.Related(relation, of):
            return [each for held in objects(of, play) for each in _related(relation, seen(held, play))]
        case n.Involved():
            return history.involved(what, play)
    raise NotImplementedError(what)


def _role(name: str, play: Play) -> list[GameObject]:
    game, link = play.game, link_for(play)
    if "turn player" in name:
        return heroes(game, [game.turn_player])
    if link is None:
        return []
    if "hero" not in name:
        return [link.attack]
    player = attacking_hero(game, link) if "attacking" in name else defending_hero(game, link)
    return heroes(game, [player] if player else [])


def _related(relation: str, subject: Look) -> list[GameObject]:
    if relation == "host":
        return [subject.host] if subject.host else []
    if relation == "source":
        return [source_of(subject.held)]
    return heroes(subject.game, [subject.owner if relation == "owner" else player_of(subject)])


def covers(what: n.What, subject: Look, play: Play) -> bool:
    """Whether a phrase in an event's pattern takes in this object, wherever it was."""
    if isinstance(what, n.Some | n.Each):
        # To attack with "a weapon" is to attack with its proxy.
        by_source = subject.source is not None and what.kind.type in ("object", "permanent")
        kind = _by_origin(what.kind) if subject.zone in ("stack", "chain") else what.kind
        if is_a(subject, "ability") and kind.type == "object" and _says_only_a_timing(kind):
            return fits(subject, replace(kind, type="ability"), play)
        return fits(subject.source if subject.source and by_source else subject, kind, play)
    if isinstance(what, n.Both):
        return any(covers(part, subject, play) for part in what.parts)
    meant = [play.source] if isinstance(what, n.This) else objects(what, play)
    is_activated = isinstance(subject.held, Layer) and bool(subject.held.timing)
    return subject.held in meant or (is_activated and source_of(subject.held) in meant)


def _says_only_a_timing(kind: n.Kind) -> bool:
    """To activate `an instant` is to activate an ability of that type."""
    tags = {each.tag for each in kind.find(n.Tagged)}
    return bool(tags) and tags <= {"instant", "attack reaction", "defense reaction", "reaction"}


@lru_cache(maxsize=4096)
def _by_origin(kind: n.Kind) -> n.Kind:
    """A card that is played or defends `from their hand` has left it by then."""

    def origin(test: n.Filter) -> n.Filter:
        is_outside = isinstance(test, n.In) and set(test.zones) <= _OUTSIDE_THE_ARENA
        return n.AnyOf(tuple(map(n.From, test.zones))) if isinstance(test, n.In) and is_outside else test

    return replace(kind, after=tuple(map(origin, kind.after)))


def takes_in(what: n.What, subject: Look, play: Play) -> bool:
    """Whether the subject of a continuous effect takes in this object."""
    if isinstance(what, n.Some | n.Each):
        is_placed = (
            what.kind.has(n.In)
            or what.kind.has(n.Owned)
            or subject.zone in ("hero", "arena", "chain", "stack")
        )
        return is_placed and fits(subject, what.kind, play)
    if isinstance(what, n.Both):
        return any(takes_in(part, subject, play) for part in what.parts)
    return subject.held in objects(what, play)


def within_reach(kind: n.Kind, play: Play, on_the_stack: bool = False) -> list[GameObject]:
    """The objects worth testing against a kind."""
    game = play.game
    if among := next((each for each in kind.filters if isinstance(each, n.Among)), None):
        return [held for held in objects(among.what, play) if held.exists]
    if kind.type == "chain link":
        return [link.attack for link in game.links]
    zones = [zone for each in kind.filters if isinstance(each, n.In) for zone in each.zones]
    zones += [
        zone
        for each in kind.filters
        if isinstance(each, n.AnyOf)
        for part in each.find(n.In)
        for zone in part.zones
    ]
    if any(isinstance(each, n.Linked) and each.relation == "under" for each in kind.filters):
        zones += ["under", "soul"]
    # A source is any public card, one on the stack too, but never a layer that is no card (1.2.4).
    stacked = game.stack_zone.cards if kind.type == "source" and not (zones or on_the_stack) else []
    if not zones:
        zones = ["hero", "arena", "chain", *["stack"] * (on_the_stack or kind.type in ("attack", "ability"))]
    stored = {"equipped": ["arena"], "weapon zones": ["arena"], "chain": ["chain", "arena"], "stack": []}
    stored["link"] = stored["chain"]
    names = dict.fromkeys(name for zone in zones for name in stored.get(zone, [zone]))
    found = [card.now for card in (*game.in_zones(*names), *stacked)]
    if "chain" in zones or "link" in zones:
        found += [link.attack for link in game.links if isinstance(link.attack, Layer) and link.attack.exists]
    if "stack" in zones:
        found += [card.now for card in game.stack_zone.cards]
        found += [item.layer for item in game.layers if isinstance(item.layer, Layer)]
    return found


def matching(kind: n.Kind, play: Play, on_the_stack: bool = False) -> list[GameObject]:
    return [held for held in within_reach(kind, play, on_the_stack) if fits(seen(held, play), kind, play)]


def is_a(subject: Look, noun: str) -> bool:
    match noun:
        case "attack" | "chain link":
            return subject.is_attack
        case "hero":
            return subject.zone == "hero" and not subject.is_layer
        case "living":
            return subject.is_permanent and subject.value("life") is not None
        case "permanent":
            return subject.is_permanent
        case "ability":
            return isinstance(subject.held, Layer) and bool(subject.held.timing)
        case "source":
            return True
        case "card":
            return not subject.is_layer and subject.zone != "hero"
    return not subject.is_layer


def fits(subject: Look, kind: n.Kind, play: Play) -> bool:
    # An activated action ability is an action too, and is played or activated as a card is (8.1.1).
    is_an_action = (
        kind.type == "object" and kind.before[-1:] == (n.Tagged("action"),) and subject.zone == "stack"
    )
    if not is_a(subject, kind.type) and not (is_an_action and n.Tagged("attack") not in kind.before):
        return False
    if subject.is_hidden and any(map(kind.has, _PROPERTIES)) and subject.held is not play.source:
        is_asked_for = any(each.state == "face-down" for each in kind.find(n.InState))
        if not is_asked_for and not _is_plain_equipment(subject, kind):
            return False
    return all(
        _is_nth(each.number, kind, subject, play)
        if isinstance(each, n.Ordinal)
        else passes(each, subject, play)
        for each in kind.filters
    )


def _is_nth(number: int, kind: n.Kind, subject: Look, play: Play) -> bool:
    """Of those like it that were played or activated this turn; one that is being played comes last."""
    game, alike = (
        play.game,
        replace(kind, after=tuple(each for each in kind.after if not isinstance(each, n.Ordinal))),
    )
    this_turn = (
        deed for deed in game.history if deed.turn == game.turn and deed.verb in ("play", "activate")
    )
    so_far = [deed.what for deed in this_turn if deed.what]
    if subject.zone != "stack" and all(each.held is not subject.held for each in so_far):
        return False
    earlier = takewhile(lambda each: each.held is not subject.held, so_far)
    return sum(fits(each, alike, play) for each in earlier) == number - 1


def _is_plain_equipment(subject: Look, kind: n.Kind) -> bool:
    """Its zone shows that much of a cloaked card."""
    asked = [each for each in kind.find(n.Filter) if isinstance(each, _PROPERTIES)]
    return subject.zone == "arena" and asked == [n.Tagged("equipment")]


def passes(test: n.Filter, subject: Look, play: Play) -> bool:
    match test:
        case n.Tagged(tag):
            return tag.casefold() in subject.words
        case n.InState(state):
            return is_in_state(subject, state)
        case n.Not(inner):
            return not passes(inner, subject, play)
        case n.Other():
            if subject.zone == "hero":
                return subject.controller != play.controller
            is_replayed = subject.held is not play.source and all(
                each in play.game.plays for each in (subject.held, play.source)
            )
            return is_replayed or subject.held.card is not play.source.card
        case n.Controlled(by):
            return player_of(subject) in players(by, play)
        case n.Owned(by):
            return subject.owner in players(by, play)
        case n.Opposing():
            return player_of(subject) != play.controller
        case n.In(zones, whose):
            is_theirs = whose is None or (subject.zone_player or subject.controller) in players(whose, play)
            return is_theirs and any(_is_in(subject, zone) for zone in zones)
        case n.Has(value, op, limit):
            number = subject.number(value)
            return number is not None and op.holds(number, facts.amount(limit, play.copy(candidate=subject)))
        case n.Called(name, partly):
            return _is_called(subject, name or play.chosen_name, partly)
        case n.WithKeyword(keyword) if keyword in LABEL_RULES:
            return any(
                isinstance(each, n.Label) and each.name == keyword for each in subject.definition.abilities
            )
        case n.WithKeyword(keyword):
            return keyword in subject.keywords
        case n.AnyOf(filters):
            return any(passes(each, subject, play) for each in filters)
        case n.Fits(kind):
            return fits(subject, kind, play)
        case n.Among(what):
            return subject.held in objects(what, play)
        case n.Linked(relation, to):
            return any(covers(to, seen(other, play), play) for other in _linked(relation, subject))
        case n.From(zone, played):
            is_declared = subject.zone == "chain" and subject.held not in play.game.plays
            return subject.came_from == zone and not (played and is_declared)
        case n.SameAs(property, what):
            others = [seen(held, play) for held in objects(what, play)]
            if property == "name":
                return any(set(subject.names) & set(other.names) for other in others)
            return any(other.definition.printing in subject.words for other in others)
        case n.DealsArcane():
            return any(
                each.type == "arcane"
                for ability in subject.definition.abilities
                for each in ability.find(n.Damage)
            )
        case n.Where(condition):
            return facts.holds(condition, play.copy(candidate=subject))
    raise NotImplementedError(test)


def is_in_state(subject: Look, state: str) -> bool:
    if state in ("face-up", "face-down"):
        is_private = subject.zone in ("hand", "deck", "inventory") and "face-up" not in subject.states
        return (is_private or "face-down" in subject.states) == (state == "face-down")
    if subject.zone == "hero" and state in ("attacking", "defending") and subject.game.links:
        role = attacking_hero if state == "attacking" else defending_hero
        return role(subject.game, subject.game.links[-1]) == subject.controller
    return state in subject.states


def _is_in(subject: Look, zone: str) -> bool:
    match zone:
        case "weapon zones":
            return subject.zone == "arena" and not IN_WEAPON_ZONES.isdisjoint(_type_box(subject))
        case "equipped":
            return subject.zone == "arena" and not {*IN_WEAPON_ZONES, "equipment"}.isdisjoint(
                _type_box(subject)
            )
        case "chain":
            return subject.zone == "chain" or not subject.states.isdisjoint(("attacking", "defending"))
        case "link":
            game = subject.game
            return bool(game.links) and game.link_of(subject.held) is game.links[-1]
        case "arena":
            return subject.zone in ("arena", "hero", "chain")
    return subject.zone == zone


def _type_box(subject: Look) -> frozenset[str]:
    """As printed: an aura that an effect makes a weapon is equipped to nothing."""
    return subject.definition.types | subject.definition.tags


def _is_called(subject: Look, name: str, partly: bool) -> bool:
    wanted = name.casefold()
    for own in map(str.casefold, subject.names):
        words = f" {own.replace(',', ' ')} "
        # A hero or weapon goes by its moniker as well (2.7.3).
        has_moniker = own.partition(",")[0] == wanted or (subject.zone == "hero" and f" {wanted} " in words)
        if wanted and (own == wanted or has_moniker or (partly and f" {wanted} " in words)):
            return True
    return False


def _linked(relation: str, subject: Look) -> list[GameObject]:
    game = subject.game
    if relation == "under":
        return [subject.host] if subject.host else heroes(game, [subject.owner] * (subject.zone == "soul"))
    if relation == "made by":
        return [source_of(subject.held)]
    has_returned = subject.is_permanent and subject.states.isdisjoint(ON_THE_CHAIN)
    if has_returned or (link := game.link_of(subject.held)) is None:
        return []
    if subject.held in link.defenders:
        return [link.attack] if relation == "defending" else []
    if relation == "defended by":
        return [held for held in link.defenders if held.exists]
    return [link.target] if relation == "attacking" and link is not game.coming else []
