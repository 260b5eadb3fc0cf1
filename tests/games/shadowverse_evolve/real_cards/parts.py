"""The parts of an ability that must each be shown to matter."""

from dataclasses import replace

from judge.cards import tree
from judge.games.shadowverse_evolve.text import frames, nodes, passives
from tests.games.proving import Part, each_dropped, terms_of


def parts_of(ability):
    """The whole, and then each deed, since an ability could otherwise pass by only taking its cost."""
    deeds = [Part(ability, node) for node in _deeds(ability)]
    terms = terms_of(ability, _without_a_term)
    return [Part(ability, ability, ()), *deeds, *terms]


def _deeds(node):
    """Selecting, looking and revealing move nothing. They find the cards for a later deed."""
    if isinstance(node, frames.Spend | tree.Instead):
        return
    inner = [child for child in node.children() if child.has(tree.Effect)]
    only_finds = isinstance(node, nodes.Select | nodes.Look) or getattr(node, "verb", "") == "reveal"
    if isinstance(node, tree.Effect) and not (inner or only_finds or isinstance(node, nodes.Rather)):
        yield node
    for child in inner:
        yield from _deeds(child)


def _without_a_term(node):
    """Each condition, cost, limit, "instead", modifier and token of a node, and the node without it."""
    match node:
        case tree.If(condition, inner):
            yield condition, inner
        case tree.Text():
            yield from (each for each in each_dropped(node, "sentences") if isinstance(each[0], nodes.Rather))
        case passives.OwnDiscount():
            yield from each_dropped(node, "reductions")
        case nodes.Choose(raised_if=tree.Condition() as condition):
            yield condition, replace(node, raised_if=None)
    if isinstance(node, tree.Static | frames.Act | passives.Reduction) and node.condition:
        yield node.condition, replace(node, condition=None)
    if isinstance(node, frames.Act | nodes.OnPaying | passives.OptionalCost):
        yield from (each for each in each_dropped(node, "costs") if each[0] != frames.PlayPoints(0))
    for field in ("modifiers", "tokens"):
        if isinstance(items := getattr(node, field, ()), tuple) and items[1:]:
            yield from each_dropped(node, field)
    for flag in ("quick", "once_per_turn", "on_your_turn"):
        if getattr(node, flag, False):
            yield flag, replace(node, **{flag: False})
