"""Sentences that a later "instead" changes."""

from collections.abc import Callable
from dataclasses import fields, replace
from typing import Any

from judge.cards import tree
from judge.games.shadowverse_evolve.text import nodes


@tree.node
class Varied(tree.Effect):
    sentence: tree.Effect
    changes: tuple[nodes.Rather, ...]


def rewritten(node: Any, change: Callable[[Any], Any]) -> Any:
    """From the leaves up. What does not change stays the same object, since targets go by identity."""
    if isinstance(node, tuple):
        items = tuple(rewritten(each, change) for each in node)
        return node if all(new is old for new, old in zip(items, node, strict=True)) else items
    if not isinstance(node, tree.Node):
        return node
    parts = {each.name: rewritten(getattr(node, each.name), change) for each in fields(node)}
    is_same = all(part is getattr(node, name) for name, part in parts.items())
    return change(node if is_same else replace(node, **parts))


def joined(effect: tree.Effect) -> tree.Effect:
    """The effect with each "instead" tied to its sentence."""

    def join(node: tree.Node) -> tree.Node:
        if not isinstance(node, tree.Text) or not any(
            isinstance(each, nodes.Rather) for each in node.sentences
        ):
            return node
        sentences: list[tree.Effect] = []
        for each in node.sentences:
            if not isinstance(each, nodes.Rather):
                sentences.append(each)
            elif isinstance(last := sentences.pop(), Varied):
                sentences.append(Varied(last.sentence, (*last.changes, each)))
            else:
                sentences.append(Varied(last, (each,)))
        return replace(node, sentences=tuple(sentences))

    result: tree.Effect = rewritten(effect, join)
    return result


def varied(sentence: tree.Effect, rather: nodes.Rather) -> tree.Effect:
    if rather.effect is not None:
        return tree.Text((*sentence.find(nodes.Select), rather.effect))

    def change(node: tree.Node) -> tree.Node:
        match node:
            case tree.Deal() | nodes.DealDivided() if rather.damage is not None:
                return replace(node, amount=rather.damage)
            case nodes.Tokens() | tree.Draw() if rather.count is not None:
                return replace(node, count=rather.count)
            case nodes.Create() if rather.both:
                return replace(node, either=False)
        return node

    result: tree.Effect = rewritten(sentence, change)
    return result
