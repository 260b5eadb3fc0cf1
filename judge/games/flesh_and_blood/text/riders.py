"""Sentences that belong to the delayed trigger, prevention or permission before them, and wait with it.

In `The next time you attack, you may charge. If you do, draw a card.` nothing is drawn until then.
"""

from dataclasses import replace

from judge.games.flesh_and_blood.text import nodes as n
from judge.games.flesh_and_blood.text.surface import UnclearError

_LAST_PART: dict[type, str] = {n.If: "effect", n.IfYouDo: "effect", n.By: "effect", n.Then: "second"}


def sentences_of(effect: n.Effect | None) -> tuple[n.Effect, ...]:
    return () if effect is None else effect.sentences if isinstance(effect, n.Text) else (effect,)


def with_rider(before: n.Effect, sentence: n.Effect) -> n.Effect | None:
    """The sentence before with this one in it, if it belongs there."""
    if part := _LAST_PART.get(type(before)):
        inner = with_rider(getattr(before, part), sentence)
        return inner and replace(before, **{part: inner})
    match before, sentence:
        case n.Later() as later, _ if _goes_on_from(later, sentence):
            return replace(later, effect=n.Text((*sentences_of(later.effect), sentence)))
        case n.Lasts(n.Prevent(afterwards=None) as rule, until), n.IfYouDo(effect):
            return n.Lasts(replace(rule, afterwards=effect), until)
        case n.Lasts(n.Gets(_, (*others, n.Playable(bonus=None) as leave)) as gets, until), n.IfYouDo(effect):
            return n.Lasts(replace(gets, modifiers=(*others, replace(leave, bonus=effect))), until)
        case n.Lasts(n.Prevent() | n.Replace() | n.Alter()), n.IfYouDo() | n.Otherwise():
            raise UnclearError("the engine cannot wait to see whether that replacement applies")
    return None


def _goes_on_from(later: n.Later, sentence: n.Effect) -> bool:
    asks_how_it_went = any(getattr(each, "span", None) is n.Span.WAY for each in sentence.find(n.Node))
    speaks_of_its_card = sentence.has(n.It) and any(map(later.has, (n.Selected, n.Top, n.Some)))
    return isinstance(sentence, n.IfYouDo | n.Otherwise) or asks_how_it_went or speaks_of_its_card


def without_riders(sentence: n.Effect) -> tuple[n.Effect, tuple[n.Effect, ...]]:
    """The reverse: the sentence alone, and those that follow it."""
    if part := _LAST_PART.get(type(sentence)):
        inner, riders = without_riders(getattr(sentence, part))
        return replace(sentence, **{part: inner}), riders
    match sentence:
        case n.Later(effect=n.Text((first, *rest))):
            return replace(sentence, effect=first), tuple(rest)
        case n.Lasts(n.Prevent(afterwards=n.Effect() as effect) as rule, until):
            return n.Lasts(replace(rule, afterwards=None), until), (n.IfYouDo(effect),)
        case n.Lasts(n.Gets(_, (*others, n.Playable(bonus=n.Effect() as effect) as leave)) as gets, until):
            plain = replace(gets, modifiers=(*others, replace(leave, bonus=None)))
            return n.Lasts(plain, until), (n.IfYouDo(effect),)
    return sentence, ()
