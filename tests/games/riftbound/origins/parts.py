"""The parts of an ability that must each be shown to matter."""

from dataclasses import dataclass, fields, replace

from judge.cards import tree
from judge.games.riftbound.text import nodes, phrases

# These change nothing themselves. They find the cards or the player for a later deed, which is proved.
_FINDING = (nodes.Look, nodes.RevealUntil, nodes.RevealHand, nodes.ChoosePlayer)
# These are read from the tree as the card is paid for, and are never carried out.
_PRICING = (nodes.Reduce, nodes.EnterReady)


@dataclass(frozen=True, eq=False)
class Part:
    ability: tree.Ability
    node: object
    """What is taken away."""
    remainder: tuple[tree.Ability, ...] | None = None
    """The ability without it. None for a deed, which is skipped in place so that "it" keeps its sense."""


def parts_of(ability):
    """Each deed counts by itself, since an ability could otherwise pass by only taking its cost."""
    deeds = [Part(ability, deed) for deed in _deeds(ability)]
    terms = [
        Part(ability, lost, (_swapped(ability, node, weaker),))
        for node in ability.find(tree.Node)
        for lost, weaker in _without_a_term(node)
    ]
    return (deeds or [Part(ability, ability, ())]) + terms


def _deeds(node):
    inner = [child for child in node.children() if child.has(tree.Effect)]
    is_deed = isinstance(node, nodes.Lasting) or (isinstance(node, tree.Effect) and not inner)
    is_choosing = isinstance(node, tree.Do) and node.verb == "choose"
    if is_deed and not is_choosing and not isinstance(node, _FINDING + _PRICING):
        yield node
    for child in inner:
        yield from _deeds(child)


def _without_a_term(node):
    """Each condition, cost, timing word and way of triggering that a node has, and the node without it."""
    match node:
        case nodes.While(condition, inner) | tree.If(condition, inner):
            yield condition, inner
        case nodes.LegionAbility(nodes.InsteadOfThat()):
            pass  # It cannot stand without Legion. The deed that it replaces is shown with Legion unmet.
        case nodes.LegionAbility(inner):
            yield "Legion", inner
        case phrases.Or(first, second):
            yield from ((first, second), (second, first))
        case phrases.Does(events=events) | phrases.Performs(events=events) if events[1:]:
            yield from _each_dropped(node, "events")
        case tree.AdditionalCost(effect=tree.Effect() as effect) if any(map(effect.has, _PRICING)):
            yield effect, replace(node, effect=None)
        case nodes.Timed():
            yield from _each_dropped(node, "keywords")
    if isinstance(node, tree.Static | tree.Activated | nodes.Timed) and node.condition:
        yield node.condition, replace(node, condition=None)
    if isinstance(node, nodes.PayTo) and len(node.costs) == 1:
        yield node.costs[0], node.effect
    elif isinstance(node, tree.Activated | nodes.Timed | nodes.PayTo | tree.AdditionalCost):
        yield from _each_dropped(node, "costs")


def _each_dropped(node, field):
    items = getattr(node, field)
    for index, item in enumerate(items):
        yield item, replace(node, **{field: items[:index] + items[index + 1 :]})


def _swapped(value, old, new):
    if value is old:
        return new
    if isinstance(value, tuple):
        return tuple(_swapped(each, old, new) for each in value)
    if isinstance(value, tree.Node):
        return replace(
            value, **{each.name: _swapped(getattr(value, each.name), old, new) for each in fields(value)}
        )
    return value
