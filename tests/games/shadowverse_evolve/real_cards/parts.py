"""The parts of an ability that must each be shown to matter."""

from dataclasses import dataclass, replace

from judge.cards import tree
from judge.games.shadowverse_evolve.text import nodes
from judge.games.shadowverse_evolve.variations import rewritten


@dataclass(frozen=True, eq=False)
class Part:
    ability: tree.Ability
    node: object
    """What is taken away."""
    remainder: tuple[tree.Ability, ...] | None = None
    """The ability without it. None for a deed, which is skipped in place so that "it" keeps its sense."""


def parts_of(ability):
    """The whole, and then each deed, since an ability could otherwise pass by only taking its cost."""
    deeds = [Part(ability, node) for node in _deeds(ability)]
    terms = [
        Part(ability, lost, (_swapped(ability, node, weaker),))
        for node in ability.find(tree.Node)
        for lost, weaker in _without_a_term(node)
    ]
    return [Part(ability, ability, ()), *deeds, *terms]


def _deeds(node):
    """Selecting, looking and revealing move nothing. They find the cards for a later deed."""
    if isinstance(node, nodes.Spend | tree.Instead):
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
            yield from (
                each for each in _each_dropped(node, "sentences") if isinstance(each[0], nodes.Rather)
            )
        case nodes.OwnDiscount():
            yield from _each_dropped(node, "reductions")
        case nodes.Choose(raised_if=tree.Condition() as condition):
            yield condition, replace(node, raised_if=None)
    if isinstance(node, tree.Static | nodes.Act | nodes.Reduction) and node.condition:
        yield node.condition, replace(node, condition=None)
    if isinstance(node, nodes.Act | nodes.OnPaying | nodes.OptionalCost):
        yield from (each for each in _each_dropped(node, "costs") if each[0] != nodes.PlayPoints(0))
    for field in ("modifiers", "tokens"):
        if isinstance(items := getattr(node, field, ()), tuple) and items[1:]:
            yield from _each_dropped(node, field)
    for flag in ("quick", "once_per_turn", "on_your_turn"):
        if getattr(node, flag, False):
            yield flag, replace(node, **{flag: False})


def _each_dropped(node, field):
    items = getattr(node, field)
    for index, item in enumerate(items):
        yield item, replace(node, **{field: items[:index] + items[index + 1 :]})


def _swapped(ability, old, new):
    return rewritten(ability, lambda node: new if node is old else node)
