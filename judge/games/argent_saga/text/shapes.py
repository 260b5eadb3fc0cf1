"""Questions about a tree, and small changes to one, for the grammar and the engine alike."""

from collections.abc import Iterator
from dataclasses import fields, replace
from typing import Any, TypeVar

from judge.cards import tree
from judge.cards.tree import Who
from judge.games.argent_saga.text import nodes

N = TypeVar("N", bound=tree.Node)

THIS, IT, CARD = tree.This(), tree.It(), tree.Kind("card")
LEAVING = (
    "destroyed",
    "destroyed in battle",
    "destroyed by an effect",
    "sacrificed",
    "ruined",
    "leaves",
    "returned",
    "returned to you",
    "sent",
    "expelled",
    "discarded",
    "milled",
    "buried",
)
"""The events in which a card changes zone. The last four can begin off the field."""
_PARTICIPLES = {
    "destroy": "destroyed",
    "destroy silently": "destroyed",
    "discard": "discarded",
    "exhaust": "exhausted",
    "recover": "recovered",
    "reveal": "revealed",
    "stun": "stunned",
}
_TWO_SIDED = (
    "attacks a unit",
    "attacked",
    "blocks",
    "blocked",
    "damaged",
    "deals damage",
    "deals battle damage",
)
_LACKS = {"power": "tower", "defense": "unit"}
_SENT = {"expel": "expelled", "hand": "returned", "discard": "sent"}


def narrowed(kind: tree.Kind, extra: tree.Filter) -> tree.Kind:
    """A place or a player goes first, where no later phrase can seem to own it."""
    return replace(kind, after=(extra, *kind.after))


def held_by(who: Who, kind: tree.Kind) -> tree.Kind:
    """What a player "has": on the field, unless the phrase names another zone."""
    zones = [each for each in kind.filters if isinstance(each, tree.InZone)]
    if not zones:
        return narrowed(kind, tree.ControlledBy(who))
    return kind if zones[0].who is who else narrowed(kind, nodes.OwnedBy(who))


def zones_of(kind: tree.Kind) -> list[str]:
    """The zones off the field that a phrase looks in."""
    return [
        name
        for each in dict.fromkeys(kind.filters)
        if isinstance(each, tree.InZone)
        for name in each.zone.split(" or ")
    ]


def types_of(kind: tree.Kind) -> set[str]:
    options = (option for each in kind.before if isinstance(each, nodes.AnyOf) for option in each.kinds)
    return {option.type for option in options} or {kind.type}


def located(what: tree.What, place: tree.InZone) -> tree.What | None:
    """The phrase, looking in a zone that it did not name."""
    match what:
        case tree.This("") if type(place) is tree.InZone and place.who is Who.YOU:
            return tree.This(place.zone)
        case tree.Selected(kind) | tree.Each(kind) if not zones_of(kind):
            return replace(what, kind=narrowed(kind, place))
        case nodes.Both(first, second) if (one := located(first, place)) and (two := located(second, place)):
            return nodes.Both(one, two)
    return None


def object_of(effect: tree.Node) -> tree.What | None:
    """The cards that a single deed is done to."""
    if isinstance(effect, tree.Deal):
        return effect.to
    return next((child for child in effect.children() if isinstance(child, tree.What)), None)


def named_phrases(node: tree.Node) -> Iterator[tree.What]:
    """What a later "it" could mean, in order: not the card that another is merely adjacent to."""
    if isinstance(node, tree.What) and not isinstance(node, nodes.Both):
        yield node
    elif not isinstance(node, tree.Filter):
        for child in node.children():
            yield from named_phrases(child)


def with_object(effect: tree.Effect, what: tree.What) -> tree.Effect:
    field = (
        "to" if isinstance(effect, tree.Deal) else "on" if isinstance(effect, tree.PutCounters) else "what"
    )
    return replace(effect, **{field: what})


def number_of(effect: tree.Effect) -> tuple[tree.Node, str] | None:
    """The node and field that say how much of a deed is done."""
    for field in ("amount", "count"):
        if hasattr(effect, field) and not isinstance(effect, tree.Modal):
            return effect, field
    what = object_of(effect)
    return (what, "count") if isinstance(what, tree.Selected | nodes.TopCards) else None


def with_number(effect: tree.Effect, number: tree.Amount) -> tree.Effect | None:
    if (found := number_of(effect)) is None:
        return None
    changed = replace(found[0], **{found[1]: number})
    if isinstance(changed, tree.What):
        return with_object(effect, changed)
    assert isinstance(changed, tree.Effect)
    return changed


def participle(effect: tree.Node) -> str:
    """How later text speaks of the cards that a deed was done to."""
    match effect:
        case tree.Do(verb):
            return _PARTICIPLES.get(verb, "")
        case tree.Send(_, zone):
            return _SENT.get(zone, "")
        case tree.Discard() | nodes.DiscardRandom() | nodes.DiscardPicked():
            return "discarded"
        case nodes.Sacrifice():
            return "sacrificed"
        case nodes.Offering():
            return "expelled"
    return ""


def quoted_abilities(node: tree.Node) -> Iterator[tree.Ability]:
    for token in node.find(nodes.Token):
        yield from (each.ability for each in token.text)
    yield from (lasting.rule.ability for lasting in node.find(nodes.Lasting))


def everywhere(ability: tree.Ability) -> Iterator[tree.Ability]:
    """The ability, and those that it sets up or hands out."""
    yield ability
    for inner in quoted_abilities(ability):
        yield from everywhere(inner)


def is_plain_move(ability: tree.Instead) -> bool:
    """Whether a replacement only sends the same card elsewhere."""
    move = ability.effect
    if not (isinstance(move, tree.Send) and isinstance(ability.trigger, nodes.Happens)):
        return False
    is_elsewhere = move.zone in ("hand", "deck", "expel") and move.end in ("top", "bottom", nodes.YOURS)
    return move.what in (IT, ability.trigger.what) and is_elsewhere


def zone_of(ability: tree.Ability) -> str:
    """The zone off the field in which the ability says that it works, if any (9.1.1.1)."""
    if isinstance(ability, tree.Triggered) and ability.zone:
        return ability.zone
    condition = ability.condition if isinstance(ability, tree.Activated) else None
    stated = [each.zone for each in condition.find(nodes.Located)] if condition else []
    paid = [this.zone for cost in ability.find(tree.Cost) for this in cost.find(tree.This)]
    # A cost that takes the card from the field settles it, wherever the effect then looks for the card.
    places = stated or paid[:1] or [this.zone for this in ability.find(tree.This)]
    return next(filter(None, stated or (paid if any(paid) else places)), "")


def names_two_cards(trigger: tree.Trigger) -> bool:
    return any(each.event == "attacks a unit" or each.other for each in trigger.find(nodes.Happens))


def turns_to_the_other_card(trigger: tree.Trigger) -> bool:
    """Whether "that unit" is the one that the watched card fights or damages."""
    events = list(trigger.find(nodes.Happens))
    has_two_sides = all(each.what == THIS and each.event in _TWO_SIDED for each in events)
    return bool(events) and (has_two_sides or names_two_cards(trigger))


def size_of(deed: tree.Node, x: tree.Computed | None) -> list[tree.Computed]:
    """The numbers of a deed that its wording puts after its object. `x` is what X is."""
    if isinstance(deed, tree.Modify):
        sizes = [each.by for each in deed.find(tree.Adjust) if not isinstance(each.by, int)]
        return [x if x and size.has(tree.X) else size for size in sizes]
    size = (
        deed.amount
        if isinstance(deed, tree.Deal)
        else deed.count
        if isinstance(deed, tree.PutCounters)
        else 0
    )
    return [x] if x and not isinstance(size, int) and size.has(tree.X) else []


def measures_its_object(deed: tree.Node, x: tree.Computed | None) -> bool:
    """As in "Deal 500 to each unit for each counter on it"."""
    if not isinstance(what := object_of(deed), tree.Selected | tree.Each):
        return False
    types = types_of(what.kind)
    for size in size_of(deed, x):
        lacks_it = any(types == {_LACKS.get(each.value)} for each in size.find(tree.ValueOf))
        if any(types & {each.type, "card"} for each in size.find(nodes.That)) or (
            size.has(tree.It) and not lacks_it
        ):
            return True
    return False


def speaks_of_its_player(node: tree.Node) -> bool:
    """Whether it is done by "its owner" or "its controller"."""
    return isinstance(node, nodes.Told) and node.player.startswith("its")


def with_it_as(what: tree.What, node: N) -> N:
    def changed(value: Any) -> Any:
        if isinstance(value, tuple):
            return tuple(map(changed, value))
        return what if value == IT else with_it_as(what, value) if isinstance(value, tree.Node) else value

    return replace(node, **{each.name: changed(getattr(node, each.name)) for each in fields(node)})
