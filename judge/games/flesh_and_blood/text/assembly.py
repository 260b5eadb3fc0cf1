"""Makes abilities of a paragraph's sentences: which belong together, and which are static (5.4)."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from enum import Enum, auto
from typing import Any

from judge.cards.definition import CardDefinition
from judge.games.flesh_and_blood.text import nodes as n
from judge.games.flesh_and_blood.text import surface as s
from judge.games.flesh_and_blood.text.lexicon import PERMANENT_TYPES
from judge.games.flesh_and_blood.text.nodes import Span, Until
from judge.games.flesh_and_blood.text.riders import sentences_of, with_rider

_DUE = ("end phase", "chain closes", "link resolves")
_ON_THE_ACTIVE_LINK = n.Is(n.This(), n.Kind("source", after=(n.In(("link",)),)))


class Home(Enum):
    """Where a card's text does its work."""

    STACK = auto()
    COMBAT = auto()
    ARENA = auto()


def home_of(card: CardDefinition) -> Home:
    if not PERMANENT_TYPES.isdisjoint(card.types | card.tags):
        return Home.ARENA
    return Home.COMBAT if "attack" in card.tags or "block" in card.types else Home.STACK


def assembled(pieces: Sequence[n.Node], home: Home) -> list[n.Ability]:
    abilities: list[n.Ability] = []
    label = ""
    x: n.Amount | None = None
    for piece in pieces:
        if isinstance(piece, s.Labelled):
            abilities.append(piece.label)
            label, piece = piece.label.name, piece.piece
        if isinstance(piece, s.OldTrigger) and not piece.when.trigger.has(n.This) and piece is not pieces[0]:
            raise s.UnclearError("it is not certain what `it` means")
        stated = next(piece.find(s.WhereX), None)
        piece = _plain(piece, home)
        piece = _with_x(piece, x) if x and not stated and isinstance(piece, n.Effect) else piece
        x = stated.x if stated and not piece.has(n.GrantAbility) else x
        joined = _joined(abilities[-1], piece) if abilities else None
        if joined:
            abilities[-1] = joined
        else:
            abilities += (_with_label(each, label) for each in _opened(piece, home))
    return abilities


def _with_label(ability: n.Ability, label: str) -> n.Ability:
    return replace(ability, label=label) if isinstance(ability, n.When | n.Always | n.Activation) else ability


def _plain(piece: n.Node, home: Home) -> Any:
    """With quotations and modes assembled, X written out, and old triggers told from conditions."""
    if isinstance(piece, s.OldTrigger):
        when = piece.when
        is_surge = home is Home.STACK and isinstance(when.trigger, n.Event) and when.trigger.verb == "deal"
        piece = n.If(n.Happened(when.trigger, Span.WAY), when.effect) if is_surge else when
    return _inside_out(piece, home)


def _inside_out(node: n.Node, home: Home) -> Any:
    match node:
        case n.Gets(what, modifiers, condition):
            granted = tuple(each for modifier in modifiers for each in _granted(modifier))
            return n.Gets(what, granted, condition)
        case s.Choice(modes, count, up_to, repeats):
            texts = tuple(_mode(mode, home) for mode in modes)
            return n.Modes(texts, count, up_to, repeats) if texts[1:] else texts[0]
        case n.May(n.Then(first, second)) if s.That("rest") in second.find(s.That):
            return n.Then(n.May(_inside_out(first, home)), _inside_out(second, home))
        case n.Then(n.Lasts(n.Prevent(payment=n.Effect(), afterwards=None) as rule, until), second):
            # In `discard a card to prevent 1 and draw a card`, the payment buys both.
            return _inside_out(n.Lasts(replace(rule, afterwards=second), until), home)
        case s.WhereX(effect, x):
            if not (inner := _inside_out(effect, home)).has(n.X):
                raise s.UnclearError("it says what X is, but has no X")
            return _with_x(inner, x)
        case n.Always(x=n.Computed() as x):
            return _with_x(_inside_out(replace(node, x=None), home), x)
    return s.with_children(node, lambda child: _inside_out(child, home))


def _with_x(node: n.Node, x: n.Amount) -> Any:
    def written_out(part: n.Node, value: n.Amount) -> Any:
        return s.rewritten(part, lambda each: value if isinstance(each, n.X) else each)

    def in_a_grant(part: n.Node) -> Any:
        if isinstance(part, n.GrantAbility):
            return written_out(part, n.Settled(x))
        return s.with_children(part, in_a_grant)

    return written_out(in_a_grant(node), x)


def _granted(modifier: n.Modifier) -> Iterator[n.Modifier]:
    if not isinstance(modifier, s.Quoted):
        yield modifier
        return
    for ability in assembled(modifier.pieces, Home.COMBAT):
        yield n.Grant(ability) if type(ability) is n.Keyword else n.GrantAbility(ability)


def _mode(mode: s.Quoted, home: Home) -> n.Text:
    """A mode that is a triggered ability or a keyword is given to the card (1.7.5d)."""
    sentences: list[n.Effect] = []
    for ability in assembled(mode.pieces, Home.STACK):
        if isinstance(ability, n.Instruction):
            sentences += sentences_of(ability.effect)
        elif ability == n.Keyword("go again") and home is Home.ARENA:
            sentences.append(n.Simply("go again"))  # It is the activated ability's, not the permanent's.
        elif type(ability) is n.Keyword:
            sentences.append(n.Lasts(n.Gets(n.This(), (n.Grant(ability),))))
        else:
            sentences.append(n.Lasts(n.Gets(n.This(), (n.GrantAbility(ability),))))
    return n.Text(tuple(sentences))


def followed_by(effect: n.Effect | None, sentence: n.Effect) -> n.Text:
    """A text with one more sentence. One that says `instead` replaces one it repeats, or of the last."""
    sentences = sentences_of(effect)
    if sentences and not sentence.has(s.Instead) and (joined := with_rider(sentences[-1], sentence)):
        return n.Text((*sentences[:-1], joined))
    if sentences and _plays_what_may_be_banished(sentences[-1], sentence):
        sentence = n.IfYouDo(sentence)
    if not (isinstance(sentence, n.If) and isinstance(sentence.effect, s.Instead)):
        return n.Text((*sentences, *sentences_of(sentence)))
    if not sentences:
        return n.Text((sentence,))
    instead = sentence.effect.effect
    repeated = (at for at, each in enumerate(sentences) if each in instead.find(n.Effect))
    at = next(repeated, len(sentences) - 1)
    return n.Text(
        (*sentences[:at], _rather(sentences[at], sentence.condition, instead), *sentences[at + 1 :])
    )


def _plays_what_may_be_banished(before: n.Effect, sentence: n.Effect) -> bool:
    """In `If it's red, banish it. You may play it`, a card that stays where it is may not be played."""
    is_leave = isinstance(sentence, n.Lasts) and sentence.has(n.Playable) and sentence.has(n.It)
    return is_leave and isinstance(before, n.If | n.May) and before.effect == n.Do("banish", n.It())


def _rather(usual: n.Effect, condition: n.Condition, instead: n.Effect) -> n.Effect:
    if isinstance(usual, n.IfYouDo):
        return n.IfYouDo(_rather(usual.effect, condition, instead))
    if isinstance(usual, n.If | n.Then | n.May):
        raise s.UnclearError("it is not certain how much of the sentence before `instead` replaces")
    return n.Rather(usual, condition, instead)


def _joined(last: n.Ability, piece: n.Node) -> n.Ability | None:
    """The ability before with this sentence in it, if that is where the sentence belongs."""
    if isinstance(last, n.Activation):
        match piece:
            case s.OnlyIf(condition):
                return replace(last, condition=condition)
            case s.Discounted(change) | n.Lasts(n.Gets(_, (n.Adjust() as change,))) if _is_its_own_price(
                piece
            ):
                return (
                    replace(last, discount=change.by) if change.down else replace(last, surcharge=change.by)
                )
            case n.Keyword("go again"):
                return replace(last, go_again=True)
    if isinstance(last, n.Activation | n.When | n.Instruction):
        if isinstance(piece, n.When) and _is_due(piece, last):
            piece = n.Later(piece.trigger, piece.effect)
        if isinstance(piece, n.Effect):
            return replace(last, effect=followed_by(last.effect, piece))
    match last, piece:
        case n.AdditionalCost(effect=None) as cost, n.IfYouDo(effect):
            return replace(cost, effect=followed_by(None, effect))
        case n.Always(
            n.Gets(_, (*others, n.Playable(bonus=None) as permission)) as rule
        ) as static, n.IfYouDo(effect):
            return replace(static, rule=replace(rule, modifiers=(*others, replace(permission, bonus=effect))))
    return None


def _is_its_own_price(piece: n.Node) -> bool:
    """`This costs {r} less to activate`, within an activated ability, is about that ability."""
    own = n.Linked("made by", n.This()) in piece.find(n.Linked) and piece.has(n.Each)
    is_a_price = (
        isinstance(piece, n.Lasts)
        and piece.until is Until.UNSTATED
        and next(piece.find(n.Adjust)).value == "cost"
    )
    return isinstance(piece, s.Discounted) or (own and is_a_price)


def _is_due(when: n.When, last: n.Ability) -> bool:
    """`At the beginning of the end phase, ...` after an instruction is a delayed trigger (6.6.3)."""
    event = when.trigger
    if not isinstance(event, n.Event) or event.verb not in _DUE or when.provided:
        return False
    destroys_itself = isinstance(last, n.Activation) and n.Paying(n.Do("destroy", n.This())) in last.costs
    return not (destroys_itself and n.Do("destroy", n.This()) in when.find(n.Do))


def _opened(piece: n.Node, home: Home) -> Iterator[n.Ability]:
    if isinstance(piece, n.When):
        if home is Home.STACK and _waits_from_the_stack(piece):
            yield n.Instruction(n.Text((n.Later(piece.trigger, piece.effect),)))
        else:
            yield replace(piece, effect=followed_by(None, piece.effect))
    elif isinstance(piece, n.Activation):
        yield replace(piece, effect=followed_by(None, piece.effect))
    elif isinstance(piece, n.Ability):
        yield piece
    elif isinstance(piece, n.Effect):
        yield from _as_statics(piece, home) or [n.Instruction(followed_by(None, piece))]
    else:
        raise s.UnclearError("it speaks of an activated ability, and there is none before it")


def _waits_from_the_stack(when: n.When) -> bool:
    return isinstance(when.trigger, n.Event) and when.trigger.verb == "end phase" and not when.provided


def _as_statics(effect: n.Effect, home: Home, condition: n.Condition | None = None) -> list[n.Ability]:
    """The static abilities that a sentence states, or none if it is an instruction."""
    match effect:
        case n.If(inner, then) if not _looks_back_on_itself(inner):
            return _as_statics(then, home, n.And((condition, inner)) if condition else inner)
        case n.Then(first, second):
            both = _as_statics(first, home, condition), _as_statics(second, home, condition)
            return [*both[0], *both[1]] if all(both) else []
        case n.Lasts(n.Gets(n.This() | n.It()) as rule, Until.TURN) if home is Home.ARENA and _lasts_the_turn(
            condition
        ):
            return [n.Always(rule, condition)]
        case n.Lasts(rule, Until.LINK) if home is Home.COMBAT and not rule.has(n.Selected):
            return [
                n.Always(rule, n.And((condition, _ON_THE_ACTIVE_LINK)) if condition else _ON_THE_ACTIVE_LINK)
            ]
        case n.Lasts(rule, Until.UNSTATED) if _is_static(rule, home):
            return [n.Always(rule, condition)]
    return []


def _lasts_the_turn(condition: n.Condition | None) -> bool:
    """Old weapons say `until end of turn` of a bonus whose condition cannot end sooner."""
    return isinstance(condition, n.Happened) and condition.span is Span.TURN


def _looks_back_on_itself(node: n.Node) -> bool:
    """It asks what the card's own costs or instructions did."""
    own = s.rewritten(node, lambda each: n.ThatMuch() if isinstance(each, n.Settled) else each)
    return any(getattr(each, "span", None) is Span.WAY for each in own.find(n.Node))


def _is_static(rule: n.Rule, home: Home) -> bool:
    subject = rule.what if isinstance(rule, n.Gets) else None
    if isinstance(subject, n.Next) and subject.first:
        return False
    if isinstance(subject, n.Next | n.Target) or _looks_back_on_itself(rule) or getattr(rule, "once", False):
        return False
    if isinstance(rule, n.Prevent) and (rule.shield or rule.times):
        return False
    if home is not Home.STACK:
        return True
    if isinstance(rule, n.Gets):
        return subject in (n.This(), n.It()) and all(map(is_play_static, rule.modifiers))
    return rule.has(n.This) and isinstance(rule, n.Replace)


def is_play_static(modifier: n.Modifier) -> bool:
    """It works before the card resolves (5.4.4, 5.4.5)."""
    match modifier:
        case n.Playable() | n.SetBase() | n.Adjust("cost"):
            return True
        case n.Cannot("be played" | "be prevented" | "defend"):
            return True
    return False
