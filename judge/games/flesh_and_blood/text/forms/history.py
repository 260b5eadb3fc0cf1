"""Questions about the past: whether a thing has happened, how often, and to what amount."""

from dataclasses import replace
from typing import Any

from judge.cards.grammar import Grammar
from judge.games.flesh_and_blood.text import nodes as n
from judge.games.flesh_and_blood.text.forms.events import ON_CARDS, participle
from judge.games.flesh_and_blood.text.nodes import Span
from judge.games.flesh_and_blood.text.surface import Several, They


def add_history(grammar: Grammar) -> None:
    form = grammar.form
    grammar.constants("span", {"this turn": Span.TURN, "<this|on this> combat chain": Span.CHAIN})
    grammar.constants("span", {"this chain link": Span.LINK, "this way": Span.WAY})
    form("done_so", "{past}")
    form("done_so", "{events:several_pasts}", n.AnyEvent)
    form("several_pasts", "{past+or}")
    grammar.reject("several_pasts", lambda events: len(events) < 2)
    form("happened", "{event:done_so} {span}", n.Happened)
    grammar.reject(
        "happened", lambda asked: asked.span is not Span.EVER and _is_how_it_was_played(asked.event)
    )
    form("happened", "{event:done_so} {count:whole} or more times {span}", n.Happened)
    form("happened", "{event:done_so} twice {span}", n.Happened, count=2)
    form("happened", "{event:timeless}", n.Happened, span=Span.EVER)
    form("happened", "{by:has} attacked {count:whole} or more times with {what:some} {span}", _attacked)
    form("timeless", "{past}")
    grammar.reject("timeless", lambda event: not _needs_no_span(event))
    grammar.settle("happened", _counted)
    form("condition", "{happened}")
    form("denied", "{event:not_past} {span}", n.Happened)
    for wording, who in (("you win", n.You()), ("they win", They())):
        grammar.constants("condition", {wording: n.Happened(n.Event("win clash", who), Span.WAY)})
    form("condition", "{first:timeless} and deals damage to {to:hero}", _and_deals)
    form("condition", "{first:some} and {second:some} <were|are> {verb:done_verb} this way", _both_done)
    form("condition", "{by:plural_hero} {event:to_do} this way", _did_this_way)
    form("condition", "you've attacked less than {count:number} times {span}", _attacked_less)
    form("condition", "{event:not_past} {span?}", _not_happened)
    form("condition", "{by:has} played {first:some} and {second:some} {span}", _played_both)
    form("condition", "{first:some} and {second:some} were pitched to play {to:mention}", _pitched_both)
    for wording, verb in (("boosted", "boost"), ("fused", "fuse"), ("rune gated", "rune gate")):
        grammar.constants("candidate_was", {wording: _candidate_was(verb)})
    that_hit = n.Where(_candidate_was("hit"))
    grammar.constants("qualifier", {"that hit": that_hit})
    grammar.constants("of_candidate", {"<has|have> lost ⓗ this turn": _by_candidate("lose life", Span.TURN)})

    form("counted", "times {event:done_so} {span}", n.Times)
    form("counted", "{kind:kinds} {by:has} {verb:done_verb} {span}", _times_done)
    form("counted", "{kind:kinds} {verb:done_verb} this way", _times_done, span=Span.WAY)
    form("counted", "{kind:kinds} {verb:done_verb} to play this", _times_done, span=Span.WAY)
    form("counted", "{kind:kinds} that <has|have> hit {span}", _times_done, verb="hit")
    form("counted", "{kind:kinds} that hit", _times_done, verb="hit", span=Span.TURN)
    grammar.reject("counted", lambda count: isinstance(count, n.CountOf) and that_hit in count.kind.filters)
    grammar.constants("done_verb", {participle(verb): verb for verb in ON_CARDS})
    for wording, details in (("damage", ()), ("arcane damage", ("arcane",))):
        for what, by in ((None, "this way"), (n.This(), "by this")):
            total = n.Total(n.Event("deal", what=what, details=details), Span.WAY)
            grammar.constants("term", {f"the {wording} dealt {by}": total})
    form("term", "the total of each time {event:done_so} {span}", n.Total)
    whole = "the <total|amount of|total amount of|>"
    form("term", f"{whole} {{details:damage}} dealt this way", _damage, span=Span.WAY)
    form("term", f"{whole} {{details:damage}} dealt by {{what:this}}", _damage, span=Span.WAY)
    form("term", f"{whole} {{details:damage}} {{by:has}} dealt {{to:to_struck?}} {{span}}", _damage)
    form(
        "term", f"{whole} ⓗ you've gained {{span}}", lambda span: n.Total(n.Event("gain life", n.You()), span)
    )
    form("counted", "{details:damage} dealt this way", _damage, span=Span.WAY)
    grammar.constants(
        "counted", {"card<§|> this scrapped": n.Times(n.Event("scrap", what=n.This()), Span.EVER)}
    )
    form("counted", "clashes you've won {span}", lambda span: n.Times(n.Event("win clash", n.You()), span))


def _is_how_it_was_played(event: n.Trigger) -> bool:
    """In `while it was fused this turn`, the turn is how long an effect lasts."""
    return isinstance(event, n.Event) and event.verb in ("fuse", "boost") and event.what == n.It()


def _needs_no_span(event: n.Trigger) -> bool:
    """`this was fused`, `an Earth card was pitched to play this`, `this defended`."""
    if not isinstance(event, n.Event):
        return False
    if event.verb in ("pitch", "discard", "banish"):
        return isinstance(event.to, n.This | n.It)
    is_own = event.verb in ("fuse", "boost", "scrap", "rune gate", "defend", "attack", "crank", "hit")
    return is_own and isinstance(event.what, n.This | n.It) and event.by is None


def _counted(happened: n.Happened) -> n.Happened:
    """`you've played 2 or more cards` counts the events."""
    events = happened.event.events if isinstance(happened.event, n.AnyEvent) else (happened.event,)
    first = events[0]
    if not (isinstance(first, n.Event) and isinstance(several := first.what, Several)):
        return happened
    each = tuple(replace(one, what=n.Some(several.kind)) for one in events if isinstance(one, n.Event))
    return n.Happened(each[0] if len(each) == 1 else n.AnyEvent(each), happened.span, several.count)


def _attacked(by: n.What, count: int, what: n.What, span: Span) -> n.Condition:
    return n.Happened(n.Event("attack", by, what), span, count)


def _not_happened(event: n.Trigger, span: Span = Span.EVER) -> n.Condition | None:
    return None if span is Span.EVER and not _needs_no_span(event) else n.Untrue(n.Happened(event, span))


def _played_both(by: n.What, first: n.What, second: n.What, span: Span) -> n.Condition:
    return n.And(tuple(n.Happened(n.Event("play", by, what), span) for what in (first, second)))


def _and_deals(first: n.Trigger, to: n.What) -> n.Condition:
    return n.And((n.Happened(first, Span.EVER), n.Happened(n.Event("deal", what=n.This(), to=to), Span.WAY)))


def _both_done(first: n.What, second: n.What, verb: str) -> n.Condition:
    return n.And(tuple(n.Happened(n.Event(verb, what=what), Span.WAY) for what in (first, second)))


def _did_this_way(by: n.What, event: n.Trigger) -> n.Condition | None:
    return _counted(n.Happened(replace(event, by=by), Span.WAY)) if isinstance(event, n.Event) else None


def _attacked_less(count: int, span: Span) -> n.Condition:
    return n.Untrue(n.Happened(n.Event("attack", n.You()), span, count))


def _pitched_both(first: n.What, second: n.What, to: n.What) -> n.Condition:
    return n.And(tuple(n.Happened(n.Event("pitch", None, what, to), Span.EVER) for what in (first, second)))


def _candidate_was(verb: str) -> n.Condition:
    return n.Happened(n.Event(verb, what=n.It()), Span.EVER)


def _by_candidate(verb: str, span: Span) -> n.Condition:
    return n.Happened(n.Event(verb, They()), span)


def _times_done(kind: n.Kind, verb: str, span: Span, by: n.What | None = None) -> n.Computed:
    return n.Times(n.Event(verb, by, n.Some(kind)), span)


def _damage(span: Span, **parts: Any) -> n.Computed:
    return n.Total(n.Event("deal", **parts), span)
