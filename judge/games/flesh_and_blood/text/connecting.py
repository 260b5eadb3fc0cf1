"""Reads a card's paragraphs as one text: `instead` across them, pronouns, and where each ability works."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace

from judge.cards.definition import CardDefinition
from judge.cards.dialect import Reading
from judge.games.flesh_and_blood.text import nodes as n
from judge.games.flesh_and_blood.text import surface as s
from judge.games.flesh_and_blood.text.antecedents import resolved
from judge.games.flesh_and_blood.text.assembly import assembled, followed_by, home_of
from judge.games.flesh_and_blood.text.mentions import Mentions

_MOVES = ("discard", "pitch", "charge", "banish", "put", "turn face-up", "reveal", "win clash")


def connected(paragraphs: Sequence[Reading], card: CardDefinition) -> list[Reading]:
    read: list[list[n.Ability]] = []
    for pieces in paragraphs:
        try:
            if (
                read
                and len(pieces) == 1
                and isinstance(pieces[0], s.OnlyIf)
                and _add_condition(read, pieces[0])
            ):
                read.append([])
                continue
            read.append(assembled(pieces, home_of(card)))
            _take_back_instead(read)
        except s.UnclearError as error:
            read.append([s.Unclear(str(error))])
    said = Mentions(card.types | card.tags)
    return [_resolved(abilities, said) for abilities in read]


def _add_condition(read: list[list[n.Ability]], only_if: s.OnlyIf) -> bool:
    """`Activate this only if` may have a paragraph of its own, after the card's one activated ability."""
    found = [
        (each, index) for each in read for index, one in enumerate(each) if isinstance(one, n.Activation)
    ]
    if len(found) == 1:
        abilities, index = found[0]
        abilities[index] = replace(abilities[index], **vars(only_if))
    return len(found) == 1


def _take_back_instead(read: list[list[n.Ability]]) -> None:
    """A paragraph that opens with `If ..., instead` takes in the instruction that it replaces."""
    this = read[-1][-1] if read[-1] else None
    if not (isinstance(this, n.Instruction) and isinstance(this.effect, n.Text)):
        return
    first, *rest = this.effect.sentences
    before = read[-2] if read[1:] else []
    is_instead = isinstance(first, n.If) and isinstance(first.effect, s.Instead)
    if is_instead and before and isinstance(last := before[-1], n.Instruction):
        with suppress(s.UnclearError):  # The `instead` then stays, and is objected to.
            text = followed_by(last.effect, first)
            before.pop()
            read[-1][-1] = n.Instruction(n.Text((*text.sentences, *rest)))


def _resolved(abilities: list[n.Ability], said: Mentions) -> Reading:
    try:
        return tuple(s.rewritten(resolved(ability, said), _placed) for ability in abilities)
    except s.UnclearError as error:
        return (s.Unclear(str(error)),)


def _placed(node: n.Node) -> n.Node:
    """An ability with the zone where it works, if its words name one (1.7.4)."""
    match node:
        case n.Activation():
            from_hand = n.Paying(n.Do("discard", n.This())) in node.costs
            return replace(node, zone="hand" if from_hand else _zone_in(node.condition))
        case n.When():
            moves = any(each.verb in _MOVES and each.what == n.This() for each in node.trigger.find(n.Event))
            return replace(node, zone=_zone_in(node.provided) or ("any" if moves else ""))
        case n.Always():
            moves = isinstance(node.rule, n.Replace) and any(
                each.verb == "put" and each.what == n.This() for each in node.rule.find(n.Event)
            )
            return replace(node, zone=_zone_in(node.condition) or ("any" if moves else ""))
    return node


def _zone_in(condition: n.Condition | None) -> str:
    tests = condition.conditions if isinstance(condition, n.And) else (condition,)
    for test in tests:
        for each in test.kind.after if isinstance(test, n.Is) and test.what == n.This() else ():
            if isinstance(each, n.In) and each.zones[0] not in (
                "arena",
                "equipped",
                "weapon zones",
                "chain",
                "link",
            ):
                return each.zones[0]
            if isinstance(each, n.Linked) and each.relation == "under":
                return "under"
    return ""
