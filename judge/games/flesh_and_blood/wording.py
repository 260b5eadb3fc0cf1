"""Pieces of a ruling's sentences."""

import re
from collections.abc import Sequence
from functools import lru_cache

from judge.games.flesh_and_blood.text import nodes as n
from judge.games.flesh_and_blood.text.dialect import DIALECT
from judge.script.text import listed

_OWN_TURN = {
    n.Until.START_OF_YOUR_NEXT_TURN: " until the start of {}'s next turn",
    n.Until.END_OF_YOUR_NEXT_TURN: " until the end of {}'s next turn",
}


@lru_cache(maxsize=4096)
def quote(node: n.Node) -> str:
    """Card text, in the game's standard wording."""
    text = DIALECT.quote("any", node).rstrip(".").replace(" 1 cards", " 1 card")
    return re.sub(r"(?<=\. )[a-z]", lambda letter: letter[0].upper(), text)


def duration(until: n.Until, you: str = "") -> str:
    if until is n.Until.UNSTATED:
        return ""
    return _OWN_TURN[until].format(you) if you and until in _OWN_TURN else f" {until}"


def changes(modifiers: Sequence[n.Modifier]) -> str:
    """What follows an object's name."""
    return listed([_change(each) for each in modifiers])


def _change(modifier: n.Modifier) -> str:
    match modifier:
        case n.Adjust("cost", by, down):
            return f"costs {by} {'less' if down else 'more'}"
        case n.Adjust(value, by, down):
            return f"gets {'-' if down else '+'}{by} {value}"
        case n.SetBase(value, to):
            return f"has base {value} {to}"
        case n.Grant(keyword):
            return f"gets {keyword.name}{f' {keyword.value}' if keyword.value else ''}"
        case n.LoseKeyword(keyword):
            return f"loses {keyword}"
        case n.LoseAbilities():
            return "loses its abilities"
        case n.AddType(word):
            return f"is {word.capitalize()}"
        case n.Become():
            return "is that copy"
        case n.Cannot("be prevented"):
            return "deals damage that cannot be prevented"
        case n.Cannot(deed):
            return f"cannot {deed}"
        case n.ExtraAttack(total):
            return "may attack once more" if total is None else f"may attack {total} times"
        case n.Playable(zone, as_instant):
            return (
                "may be played"
                + f" from {'where it is' if zone == 'here' else zone}" * bool(zone)
                + " as an instant" * as_instant
            )
        case n.GrantAbility(ability):
            return f'gets "{quote(ability)}"'
        case n.LimitDefenders(kind, most):
            return f'can be defended by {f"at most {most}" if most else "no"} "{quote(kind)}"'
    raise NotImplementedError(modifier)


def rule_for(modifier: n.Modifier) -> str:
    match modifier:
        case n.Adjust(value) if value != "cost":
            return "8.5.8"
        case n.SetBase():
            return "8.5.8b"
        case n.Grant() | n.GrantAbility() | n.AddType():
            return "8.5.9a"
        case n.LoseKeyword() | n.LoseAbilities():
            return "8.5.13"
        case n.Become():
            return "8.5.25"
        case n.ExtraAttack():
            return "5.2.3c"
    return "6.2.2a"
