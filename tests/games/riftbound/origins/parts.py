"""The parts of an ability that must each be shown to matter."""

from dataclasses import replace

from judge.cards import tree
from judge.games.riftbound.text import nodes, phrases
from tests.games.proving import Part, each_dropped, terms_of

# These change nothing themselves. They find the cards or the player for a later deed, which is proved.
_FINDING = (nodes.Look, nodes.RevealUntil, nodes.RevealHand, nodes.ChoosePlayer, nodes.Nominate)
# These are read from the tree as the card is paid for, and are never carried out.
_PRICING = (nodes.Reduce, nodes.EnterReady)


def parts_of(ability):
    """Each deed counts by itself, since an ability could otherwise pass by only taking its cost."""
    deeds = [Part(ability, deed) for deed in _deeds(ability)]
    terms = terms_of(ability, _without_a_term)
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
            yield from each_dropped(node, "events")
        case tree.AdditionalCost(effect=tree.Effect() as effect) if any(map(effect.has, _PRICING)):
            yield effect, replace(node, effect=None)
        case nodes.Timed():
            yield from each_dropped(node, "keywords")
    if isinstance(node, tree.Static | tree.Activated | nodes.Timed) and node.condition:
        yield node.condition, replace(node, condition=None)
    if isinstance(node, nodes.PayTo) and len(node.costs) == 1:
        yield node.costs[0], node.effect
    elif isinstance(node, tree.Activated | nodes.Timed | nodes.PayTo | tree.AdditionalCost):
        yield from each_dropped(node, "costs")
