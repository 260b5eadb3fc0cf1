"""Turns "do this; if so, do that instead" into a choice of target and two branches."""

from dataclasses import replace

from judge.cards import tree
from judge.games.riftbound.text import nodes
from judge.games.riftbound.text.forms.common import IT

SAME_OBJECT = tree.What()
"""What "deal 5 instead" is dealt to."""

Sentences = tuple[tree.Effect, ...]


def with_alternative(before: Sentences, rather: tree.If, after: Sentences = ()) -> tree.Text | None:
    """The "instead" replaces the sentence before it, which must be one plain instruction."""
    *kept, usual = before
    other = rather.effect
    if other.has(tree.Target) or (after and isinstance(after[0], tree.IfYouDo | tree.Otherwise)):
        return None
    match usual:
        case tree.Deal(to=tree.Target(count=1) as target):
            kept.append(tree.Do("choose", target))
            usual = replace(usual, to=IT)
        case (
            tree.Do(what=tree.Target(count=1) as target)
            | tree.Send(what=tree.Target(count=1) as target)
            | nodes.Give(what=tree.Target(count=1) as target)
        ):
            kept.append(tree.Do("choose", target))
            usual = replace(usual, what=IT)
        case tree.Deal() | tree.Do() | nodes.Give() | tree.Draw() | nodes.Channel() | nodes.PlayToken() if (
            not usual.has(tree.Target)
        ):
            pass
        case _:
            return None
    # The choice would take over an "it" that meant something earlier.
    if len(kept) == len(before) and before[-1].has(tree.It):
        return None
    if isinstance(other, tree.Deal) and other.to == SAME_OBJECT:
        if not isinstance(usual, tree.Deal):
            return None
        other = replace(other, to=usual.to)
    return tree.Text((*kept, tree.If(rather.condition, other), tree.Otherwise(usual), *after))
