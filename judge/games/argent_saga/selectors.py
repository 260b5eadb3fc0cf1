"""What Argent Saga's own selecting words mean."""

import re
from collections.abc import Iterable, Sequence

from judge.cards import tree
from judge.games.argent_saga import values
from judge.games.argent_saga.cards import lacks_subtypes
from judge.games.argent_saga.memory import memory_of
from judge.games.argent_saga.state import ArgentGame, game_of
from judge.games.argent_saga.text import nodes
from judge.games.argent_saga.text.shapes import zones_of
from judge.games.argent_saga.vocabulary import ROW
from judge.kernel import selecting
from judge.kernel.context import Context
from judge.kernel.continuous import modifiers_on
from judge.kernel.interpreter import quote
from judge.kernel.refusal import Refusal
from judge.kernel.table import Card, GameObject

DESTROYED = tree.InState("destroyed")


class _EverySubtype(frozenset[str]):
    def __contains__(self, tag: object) -> bool:
        return True


def tags(game: ArgentGame, card: Card) -> frozenset[str]:
    if card.in_play and modifiers_on(game, card, nodes.AllSubtypes):
        return _EverySubtype()
    if lacks_subtypes(card.definition):
        raise values.unknown_stat(card, "subtype")
    return card.definition.tags | {_as_read_from_its_plural(tag) for tag in card.definition.tags}


def _as_read_from_its_plural(tag: str) -> str:
    """The grammar only takes the "s" off a plural, which leaves "wolve" and "harpie"."""
    endings = {"f": "ve", "y": "ie", "x": "xe", "o": "oe", "man": "men"}
    return next((tag.removesuffix(one) + many for one, many in endings.items() if tag.endswith(one)), tag)


def is_of_type(card: Card, name: str) -> bool:
    if values.is_unit_as_equipment(card):
        return name in ("card", "augment")
    return name == "card" or card.is_a(name)


def element_of(card: Card) -> str:
    if card.definition.types and "element" not in card.definition.stats:
        raise values.unknown_stat(card, "element")
    return str(card.definition.stats.get("element", ""))


@selecting.passes.register
def _of_element(test: nodes.OfElement, held: GameObject, context: Context) -> bool:
    return element_of(held.card) == test.element


def _names(card: Card) -> list[str]:
    """Cards quote each other's names with and without commas and "the"."""
    further = (each.name for each in card.definition.abilities if isinstance(each, nodes.AlsoNamed))
    return [_plain(name) for name in (card.name, *further)]


def _plain(name: str) -> str:
    return " ".join(word for word in re.split(r"[\s,]+", name.casefold()) if word != "the")


@selecting.passes.register
def _called(test: nodes.Called, held: GameObject, context: Context) -> bool:
    return any(
        re.search(rf"(?<!\w){re.escape(_plain(test.words))}(?!\w)", name) for name in _names(held.card)
    )


@selecting.passes.register
def _same_as(test: nodes.SameAs, held: GameObject, context: Context) -> bool:
    others = [each.card for each in selecting.objects(test.what, context)]
    if test.aspect == "element":
        return any(element_of(held.card) == element_of(other) for other in others)
    return any(set(_names(held.card)).intersection(_names(other)) for other in others)


@selecting.passes.register
def _as_declared(test: nodes.AsDeclared, held: GameObject, context: Context) -> bool:
    memory = memory_of(context)
    if test.aspect == "name":
        return _plain(memory.declared_name) in _names(held.card)
    return context.game.value_of(held, "cost").total in memory.declared_costs


@selecting.passes.register
def _owned_by(test: nodes.OwnedBy, held: GameObject, context: Context) -> bool:
    return held.card.owner in selecting.players(test.who, context)


@selecting.passes.register
def _any_of(test: nodes.AnyOf, held: GameObject, context: Context) -> bool:
    return any(selecting.fits(held, kind, context) for kind in test.kinds)


@selecting.passes.register
def _either_of(test: nodes.EitherOf, held: GameObject, context: Context) -> bool:
    return selecting.passes(test.first, held, context) or selecting.passes(test.second, held, context)


@selecting.passes.register
def _in_zones(test: nodes.InZones, held: GameObject, context: Context) -> bool:
    return any(
        selecting.passes(tree.InZone(zone, test.who), held, context) for zone in test.zone.split(" or ")
    )


@selecting.passes.register
def _among(test: nodes.Among, held: GameObject, context: Context) -> bool:
    return held in memory_of(context).looked_at


@selecting.passes.register
def _under(test: nodes.Under, held: GameObject, context: Context) -> bool:
    return held.seen.zone.name == "underneath" and held.seen.host is context.source


@selecting.passes.register
def _beyond(test: nodes.Beyond, held: GameObject, context: Context) -> bool:
    return test.relation.holds(
        context.game.value_of(held, test.value).total, selecting.amount(test.limit, context)
    )


def equipment(unit: GameObject, context: Context) -> list[GameObject]:
    game = game_of(context)
    if not unit.exists:
        return game.last_equipment.get(unit, [])
    return [card.now for card in game.attached_to(unit.card) if card.in_play]


@selecting.passes.register
def _equipped_with(test: nodes.EquippedWith, held: GameObject, context: Context) -> bool:
    return any(selecting.fits(each, test.kind, context) for each in equipment(held, context))


@selecting.passes.register
def _equipped_to(test: nodes.EquippedTo, held: GameObject, context: Context) -> bool:
    host = held.seen.host
    return host is not None and held.seen.zone.kind.in_play and selecting.covers(test.what, host, context)


@selecting.passes.register
def _lately(test: nodes.Lately, held: GameObject, context: Context) -> bool:
    game = game_of(context)
    game.assume_a_quiet_turn()
    subjects = (each.subject for each in game.history if each.name == test.event)
    return any((subject.successor if test.event == "sent" else subject) is held for subject in subjects)


@selecting.passes.register(nodes.Another)
@selecting.passes.register(nodes.OrElse)
@selecting.passes.register(nodes.GroupLimit)
def _judged_elsewhere(test: tree.Filter, held: GameObject, context: Context) -> bool:
    return True


def group_objection(what: tree.Selected, context: Context, cards: Sequence[Card]) -> Refusal | None:
    """Why cards that each fit a phrase do not fit it together."""
    rule = "12.8.2.1" if isinstance(what, tree.Target) else "9.3.1"
    words = f'"{quote(context, "what", what)}"'
    if isinstance(what.count, nodes.AnyNumber) and 0 < len(cards) < what.count.least:
        return Refusal(f"That is too few cards for {words}.", rule)
    for limit in what.kind.filters:
        if limit == nodes.DifferentNames() and len({card.name for card in cards}) < len(cards):
            return Refusal(f"Two of the cards share a name, so they do not fit {words}.", rule)
        if isinstance(limit, nodes.Combined):
            total = sum(context.game.value_of(card.now, limit.value).total for card in cards)
            if not limit.bound.admits(total, selecting.amount(limit.limit, context)):
                return Refusal(f"Their {limit.value} comes to {total}, which does not fit {words}.", rule)
    return None


@selecting.passes.register
def _basic(test: nodes.Basic, held: GameObject, context: Context) -> bool:
    definition = held.card.definition
    return not definition.abilities and not definition.unread


@selecting.passes.register
def _omega(test: nodes.IsOmega, held: GameObject, context: Context) -> bool:
    return held.card.is_a("omega")


@selecting.passes.register
def _adjacent(test: nodes.Adjacent, held: GameObject, context: Context) -> bool:
    here = held.seen
    anchors = [anchor.seen for anchor in _anchors(test.to, context)]
    return any(
        there.zone is here.zone and abs((there.slot or -9) - (here.slot or 9)) == 1 for there in anchors
    )


@selecting.passes.register
def _in_front(test: nodes.InFront, held: GameObject, context: Context) -> bool:
    here = held.seen
    for there in (anchor.seen for anchor in _anchors(test.of, context)):
        if here.slot is None or there.slot is None or "units" not in (here.zone.name, there.zone.name):
            continue
        if here.controller != there.controller and here.slot + there.slot == ROW + 1:
            return True
        if here.controller == there.controller and here.zone is not there.zone and here.slot == there.slot:
            return True
    return False


def _anchors(what: tree.What, context: Context) -> list[GameObject]:
    """An equipped augment stands where its unit does (4.8.4)."""
    objects = selecting.objects(what, context) or [context.source] * (context.it is None)
    return [held.seen.host or held for held in objects]


@selecting.objects.register
def _equipped(what: nodes.Equipped, context: Context) -> list[GameObject]:
    host = context.source.seen.host
    return [host] if host else []


@selecting.objects.register
def _leader(what: nodes.Leader, context: Context) -> list[GameObject]:
    game, player = context.game, context.controller
    zones = [game.zone(player, name) for name in what.zones.split(" or ")]
    if not any(zone.cards for zone in zones):
        remark = f"By default {player} has no {what.zones}, of which {context.source.card.name} speaks."
        game.remarks[f"{remark} Add `{zones[0].label}: CARD` if it matters."] = None
    return [card.now for zone in zones for card in zone.cards]


@selecting.objects.register
def _that(what: nodes.That, context: Context) -> list[GameObject]:
    memory = memory_of(context)
    latest = [] if context.it is memory.itself else [context.it or []]
    for group in (*latest, *reversed(memory.named)):
        if not group or any(held.card.is_a(what.type) for held in group):
            return [held for held in group if held.card.is_a(what.type)]
    return []


@selecting.objects.register
def _rest(what: nodes.Rest, context: Context) -> list[GameObject]:
    return [held for held in memory_of(context).looked_at if held.exists]


@selecting.objects.register
def _done(what: nodes.Done, context: Context) -> list[GameObject]:
    return [
        held
        for held in memory_of(context).done.get(what.verb, ())
        if selecting.fits(held, what.kind, context)
    ]


def has_state(game: ArgentGame, held: GameObject, state: str) -> bool:
    seen = held.seen
    match state:
        case "gone":
            return seen.zone is game.gone
        case "new":
            return game.is_new(held.card)
        case "destroyed" if not seen.zone.kind.in_play:
            return held.card in game.fallen
        case "damaged":
            return seen.damage > 0
        case "token":
            return held.card.is_a("token")
        case "active":
            return seen.zone.kind.in_play and not {"exhausted", "destroyed"} & seen.states
        case "face-up":
            return "face-down" not in seen.states and seen.zone.name not in (
                "hand",
                "deck",
                "shard deck",
                "gone",
            )
    return state in seen.states


def candidates(game: ArgentGame, kind: tree.Kind) -> Iterable[Card]:
    return game.in_zones(*(zones_of(kind) or [zone.name for zone in game.vocabulary.zones if zone.in_play]))


def is_selectable(held: GameObject, kind: tree.Kind) -> bool:
    if zones := zones_of(kind):
        return held.seen.zone.name in zones
    reaches_the_fallen = DESTROYED in kind.filters or tree.InState("face-up") in kind.filters
    return held.seen.zone.kind.in_play and (reaches_the_fallen or "destroyed" not in held.seen.states)


def search_rules(kind: tree.Kind) -> tuple[str, ...]:
    is_limited = kind.type != "card" or len(kind.filters) > 1
    return ("12.3.3",) if is_limited and {"hand", "deck"}.intersection(zones_of(kind)) else ()


def phrase_rules(phrase: tree.Node) -> tuple[str, ...]:
    """The rules that give some of a phrase's words their meaning."""
    rules = [*values.position_rules(phrase), *["3.1.2"] * phrase.has(nodes.Called)]
    rules += ["3.2.2.1"] * phrase.has(tree.Tagged)
    rules += ["11.13.3"] * (tree.WithKeyword("Shard Drain") in phrase.find(tree.WithKeyword))
    rules += ["4.14.2"] * (tree.InZone("expel", tree.Who.EACH) in phrase.find(tree.InZone))
    return tuple(rules)
