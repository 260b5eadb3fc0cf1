"""Things that happen, in each tense: `event` (hits), `past` (has hit), `not_past` and `would`."""

from dataclasses import replace
from typing import Any

from judge.cards.grammar import Grammar
from judge.games.flesh_and_blood.text import nodes as n
from judge.games.flesh_and_blood.text.surface import Several, They

_PAST = {"draw": "drawn", "deal": "dealt", "hit": "hit", "beat": "beaten", "put": "put", "win": "won"}
_PAST |= {"lose": "lost", "scrap": "scrapped", "play": "played", "pay": "paid", "become": "become"}
ON_CARDS = (
    "play",
    "activate",
    "discard",
    "banish",
    "destroy",
    "reveal",
    "pitch",
    "charge",
    "draw",
    "create",
    "boost",
    "fuse",
    "equip",
    "heave",
    "crank",
)
_ALONE = (
    "attack",
    "boost",
    "charge",
    "fuse",
    "crank",
    "transcend",
    "intimidate",
    "wager",
    "hit",
    "scrap",
    "heave",
    "defend",
)


def third_person(phrase: str) -> str:
    """`draw a card` as `draws a card`."""
    verb, space, rest = phrase.partition(" ")
    ending = "es" if verb.endswith(("sh", "ch")) else "s"
    return f"{verb}{ending}{space}{rest}"


def participle(phrase: str) -> str:
    verb, space, rest = phrase.partition(" ")
    past = "equipped" if verb == "equip" else _PAST.get(verb, f"{verb.removesuffix('e')}ed")
    return f"{past}{space}{rest}"


class _Tenses:
    def __init__(self, grammar: Grammar) -> None:
        self.grammar = grammar

    def _add(self, patterns: dict[str, list[str]], build: Any, fixed: dict[str, Any]) -> None:
        for category, spellings in patterns.items():
            for pattern in spellings:
                self.grammar.form(category, pattern, build, **fixed)

    def by_hero(self, phrase: str, build: Any = n.Event, **fixed: Any) -> None:
        """`you play a card`."""
        done = participle(phrase)
        patterns = {
            "event": [f"{{by:plural_hero}} {phrase}", f"{{by:single_hero}} {third_person(phrase)}"],
            "past": [f"{{by:has}} {done}"],
            "not_past": [f"{{by:has_not}} {done}"],
            "would": [f"{{by:any_hero}} would {phrase}"],
            "to_do": [phrase],
            "forbidden": [f"{{by:barred}} can't {phrase}"],
        }
        self._add(patterns, build, fixed)

    def by_object(self, phrase: str, build: Any = n.Event, **fixed: Any) -> None:
        """`this hits a hero`."""
        patterns = {
            "event": [f"{{what:some}} {third_person(phrase)}"],
            "past": [f"{{what:some}} <has|have|> {participle(phrase)}"],
            "not_past": [
                f"{{what:some}} <has not|hasn't> {participle(phrase)}",
                f"{{what:some}} didn't {phrase}",
            ],
            "would": [f"{{what:some}} would {phrase}"],
        }
        self._add(patterns, build, fixed)

    def passive(self, done: str, build: Any = n.Event, subject: str = "{what:some}", **fixed: Any) -> None:
        """`a card is discarded`."""
        patterns = {
            "event": [f"{subject} <is|are> {done}"],
            "past": [f"{subject} <was|were|has been|have been|is|are|'ve been> {done}"],
            "not_past": [f"{subject} <wasn't|hasn't been|haven't been> {done}"],
            "would": [f"{subject} would be {done}"],
        }
        self._add(patterns, build, fixed)


def add_events(grammar: Grammar) -> None:
    tenses = _Tenses(grammar)
    _helpers(grammar)
    _of_players(tenses)
    _of_combat(tenses)
    _of_damage(tenses)
    _of_zones(tenses)
    _triggers(grammar)
    for category in ("event", "past", "not_past", "would", "to_do", "forbidden"):
        grammar.settle(category, _split_by_verb)


def _helpers(grammar: Grammar) -> None:
    form = grammar.form
    grammar.constants("has", {"<you've|you have|you>": n.You(), "<they've|they have>": They()})
    form("has", "{single_hero} has")
    grammar.constants("has_not", {"<you haven't|you have not>": n.You(), "they haven't": They()})
    form("has_not", "{single_hero} <hasn't|has not>")
    form("any_hero", "{plural_hero}")
    form("any_hero", "{single_hero}")
    grammar.constants("damage", {"damage": (), "arcane damage": ("arcane",), "ⓟ damage": ("physical",)})
    form("struck", "{some_hero}")
    form("struck", "<a|an> {kind}", n.Some)


def _split_by_verb(event: n.Trigger) -> n.Trigger:
    if isinstance(event, n.Event) and "|" in event.verb:
        return n.AnyEvent(tuple(replace(event, verb=verb) for verb in event.verb.split("|")))
    return event


def _of_players(tenses: _Tenses) -> None:
    for verb in ON_CARDS:
        tenses.by_hero(f"{verb} {{what:some}}", verb=verb)
        tenses.passive(participle(verb), verb=verb)
    for verb in _ALONE:
        tenses.by_hero(verb, verb=verb)
    tenses.by_hero("beat chest", verb="beat chest")
    tenses.by_hero("win a clash", verb="win clash")
    tenses.by_hero("win a clash revealing {what:some}", verb="win clash")
    tenses.by_hero("complete a contract", verb="complete contract")
    tenses.by_hero("win a wager", verb="win wager")
    tenses.by_hero("protect another hero", verb="protect")
    tenses.by_hero("complete this contract", verb="complete contract", what=n.This())
    tenses.by_hero("gain ⓗ", verb="gain life")
    tenses.by_hero("lose ⓗ", verb="lose life")
    tenses.by_hero("roll <a die|1 or more dice>", verb="roll")
    tenses.by_hero("roll a {at_least:number} or higher [on a die]", verb="roll")
    tenses.by_hero("roll a 4, 5, or 6 on a die", verb="roll", at_least=4)
    tenses.by_hero("roll a 5 or 6 on a die", verb="roll", at_least=5)
    tenses.by_hero("roll a 6 on a die", verb="roll", at_least=6)
    tenses.by_hero("roll a 1 on a die", verb="roll", at_most=1)
    tenses.by_hero("intimidate {to:hero}", verb="intimidate")
    tenses.by_hero("discard {what:some} at random", verb="discard", details=("random",))
    tenses.by_hero("discard a random {kind}", _at_random)
    tenses.passive("discarded at random", verb="discard", details=("random",))
    tenses.passive("rune gated", verb="rune gate")
    tenses.passive("charged to your <soul|hero's soul>", verb="charge")
    tenses.passive("fused with {to:some}", verb="fuse")
    tenses.passive("pitched to <play|activate|attack with|play or activate> {to:some}", verb="pitch")
    for verb in ("discard", "banish"):
        tenses.passive(f"{participle(verb)} <to play|as an additional cost to play> {{to:some}}", verb=verb)
    tenses.passive("discarded to pay the cost of {to:some}", lambda **parts: n.Event("discard", **parts))
    tenses.passive("banished <from boosting|to pay a boost cost>", verb="banish", details=("boost",))
    tenses.passive("banished from boosting {to:this}", verb="banish", details=("boost",))
    tenses.by_hero("banish {what:some} from boosting", verb="banish", details=("boost",))
    tenses.by_object("scrap {to:some?}", verb="scrap")
    tenses.by_object("wager", verb="wager")
    form = tenses.grammar.form
    form("event", "{to:this} banishes {what:some}", n.Event, verb="banish")
    for first, second in (("play", "activate"), ("play", "create"), ("create", "play")):
        verb = f"{first}|{second}"
        form("event", f"{{by:plural_hero}} {first} or {second} {{what:some}}", n.Event, verb=verb)
        form("to_do", f"{first} or {second} {{what:some}}", n.Event, verb=verb)
        form("event", f"{{by:single_hero}} {first}s or {second}s {{what:some}}", n.Event, verb=verb)
        form(
            "past",
            f"{{by:has}} {participle(first)} or {participle(second)} {{what:some}}",
            n.Event,
            verb=verb,
        )
        form(
            "past", f"{{what:some}} has been {participle(first)} or {participle(second)}", n.Event, verb=verb
        )
    for talent in ("earth", "ice", "lightning"):
        tenses.by_hero(f"fuse {talent.title()}", verb="fuse", details=(talent,))
        form("past", f"{{by:has}} {talent.title()} fused", n.Event, verb="fuse", details=(talent,))
        form("event", f"{{by:plural_hero}} {talent.title()} fuse", n.Event, verb="fuse", details=(talent,))
    form(
        "to_do", "{first:one_to_do} or {second:one_to_do}", lambda first, second: n.AnyEvent((first, second))
    )
    for verb in ("play", "activate"):
        form("one_to_do", f"{verb} {{what:some}}", n.Event, verb=verb)
    form("to_do", "pitch or play {what:some}", n.Event, verb="pitch|play")
    form("event", "{by:plural_hero} {first:to_do} or {second:to_do}", _either_by)
    for category, subject in (("past", "has"), ("not_past", "has_not")):
        form(category, f"{{by:{subject}}} {{first:done}} or {{second:done}}", _either_by)
    for verb in ("play", "activate", "create"):
        form("done", f"{participle(verb)} {{what:some}}", n.Event, verb=verb)


def _at_random(kind: n.Kind, by: n.What | None = None) -> n.Trigger:
    return n.Event("discard", by, n.Some(kind), details=("random",))


def _either_by(by: n.What, first: n.Trigger, second: n.Trigger) -> n.Trigger | None:
    if isinstance(first, n.Event) and isinstance(second, n.Event) and first.what:
        return n.AnyEvent((replace(first, by=by), replace(second, by=by)))
    return None


def _of_combat(tenses: _Tenses) -> None:
    for verb in ("attack", "hit"):
        tenses.by_object(f"{verb} {{to:struck?}}", verb=verb)
        tenses.by_hero(f"{verb} with {{what:some}}", verb=verb)
        tenses.by_hero(f"{verb} {{to:struck}} {{what:with_some?}}", verb=verb)
    tenses.grammar.form("with_some", "with {some}")
    tenses.by_object("defend {to:some?}", verb="defend")
    tenses.by_hero("defend with {what:some}", verb="defend")
    tenses.by_object("defend alone", verb="defend", details=("alone",))
    tenses.by_object("defend together with {beside:some}", verb="defend")
    tenses.by_object("become the target of an attack", lambda what: n.Event("target", to=what))
    tenses.by_object("gain ⓟ", verb="gain power")
    form = tenses.grammar.form
    form("event", "{to:some} is defended by {what:some}", n.Event, verb="defend")
    form("event", "{what:some} attacks or hits", n.Event, verb="attack|hit")
    form("event", "{what:some} attacks or defends", n.Event, verb="attack|defend")
    form("event", "{what:some} attacks or leaves the arena", n.Event, verb="attack|leave")
    form("event", "{by:plural_hero} attack or defend with {what:some}", n.Event, verb="attack|defend")
    form("event", "the combat chain closes", n.Event, verb="chain closes")
    form("event", "<the|this> chain link resolves", n.Event, verb="link resolves")


def _of_damage(tenses: _Tenses) -> None:
    tenses.grammar.form("to_struck", "to {struck}")
    for add in (tenses.by_object, tenses.by_hero):
        add("deal {details:damage} {to:to_struck?}", verb="deal")
        add("deal {at_least:number} or more {details:damage} {to:to_struck?}", verb="deal")
        add("deal more than {limit:number} {details:damage} {to:to_struck?}", _more_than)
        add("deal exactly {limit:number} {details:damage} {to:to_struck?}", _exactly)
        add("deal from {at_least:number} to {at_most:number} {details:damage} {to:to_struck?}", verb="deal")
    tenses.passive("dealt {at_most:number} or less {details:damage}", subject="{to:any_hero}", verb="deal")
    tenses.passive("dealt {details:damage}", subject="{to:this}", verb="deal")
    tenses.passive("dealt {details:damage} {what:by_some?}", subject="{to:any_hero}", verb="deal")
    tenses.grammar.form("by_some", "by {some}")
    tenses.grammar.constants("by_some", {"by a source of your choice": n.Chosen(n.Kind("source"))})
    tenses.grammar.form("past", "{details:damage} <is|was> dealt {to:to_struck?}", n.Event, verb="deal")
    tenses.grammar.form("past", "you've been dealt {details:damage}", n.Event, verb="deal", to=n.You())


def _exactly(limit: int, **parts: Any) -> n.Trigger:
    return n.Event("deal", at_least=limit, at_most=limit, **parts)


def _more_than(limit: int, **parts: Any) -> n.Trigger:
    return n.Event("deal", at_least=limit + 1, **parts)


def _of_zones(tenses: _Tenses) -> None:
    form = tenses.grammar.form
    tenses.by_object("enter the arena", verb="enter")
    tenses.by_object("enter the arena under your control", verb="enter", by=n.You())
    tenses.by_object("leave the arena", verb="leave")
    form("event", "{what:some} enters or leaves the arena", n.Event, verb="enter|leave")
    tenses.passive("turned <face-up|face up>", verb="turn face-up")
    tenses.by_object("enter a graveyard", verb="put", details=("into graveyard",))
    zones = {"graveyard": "graveyard", "banished": "banished zone", "soul": "<soul|hero's soul>"}
    for zone, wording in {**zones, "arsenal": "arsenal", "hand": "hand"}.items():
        details = (f"into {zone}",)
        tenses.passive(f"put into your {wording} [from anywhere]", verb="put", by=n.You(), details=details)
        tenses.passive(f"put into <a|the> {wording} [from anywhere]", verb="put", details=details)
        tenses.passive(f"put into {{by:whose}} {wording}", verb="put", details=details)
        from_deck = (*details, "from deck")
        tenses.passive(f"put into your {wording} from your deck", verb="put", by=n.You(), details=from_deck)
    up = "<face-up|face up>"
    for wording in (f"put {up} into <your|> arsenal", f"put into <your|> arsenal {up}"):
        tenses.passive(wording, verb="put", by=n.You(), details=("into arsenal", "face-up"))
    shown = ("into arsenal", "face-up", "from deck")
    tenses.passive(f"put {up} into your arsenal from your deck", verb="put", by=n.You(), details=shown)
    form("event", f"{{what:this}} is put or turned {up} in <your|> arsenal", _shown_in_arsenal)


def _shown_in_arsenal(what: n.What) -> n.Trigger:
    put = n.Event("put", n.You(), what, details=("into arsenal", "face-up"))
    there = n.Is(what, n.Kind("card", after=(n.In(("arsenal",), n.You()),)))
    return n.AnyEvent((put, n.Provided(n.Event("turn face-up", what=what), there)))


def _triggers(grammar: Grammar) -> None:
    form = grammar.form
    form("trigger", "{event}")
    form("trigger", "{events:several_events}", n.AnyEvent)
    form("several_events", "{trigger_part+or when}")
    grammar.reject("several_events", lambda events: len(events) < 2)
    form("trigger_part", "{event}")
    form("trigger_part", "{event} <and|, and|while> {condition}", n.Provided)
    form("trigger", "{event} {condition:during}", n.Provided)
    form("trigger", "{event:either_event} {condition:during}", n.Provided)
    form("either_event", "{events:several_events}", n.AnyEvent)
    form("trigger", "{event} <and|, and|while> {condition}", n.Provided)
    form("trigger", "{condition:state_condition}", n.State)
    grammar.reject("trigger", _is_better_an_event)
    form("would_when", "{would}")
    form("would_when", "{event:would} {condition:during}", n.Provided)
    grammar.settle("event", _once_for_all)
    grammar.settle("would", _once_for_all)
    phases = {"start phase": "turn", "action phase": "action phase", "end phase": "end phase"}
    for verb, period in phases.items():
        at = "at the <start|beginning> of" if period == "turn" else "at the <beginning|start> of"
        form("moment", f"{at} {{by:whose}} {period}", n.Event, verb=verb)
        form("moment", f"{at} <each|the> {period}", n.Event, verb=verb)
        form("next_moment", f"{at} {{by:whose}} next {period}", n.Event, verb=verb)


def _is_better_an_event(trigger: n.Trigger) -> bool:
    """`When this is equipped` and `When this is defended by` wait for the event, not for the state."""
    if not isinstance(trigger, n.State) or not isinstance(trigger.condition, n.Is):
        return False
    return any(
        each == n.In(("equipped",)) or getattr(each, "relation", "") == "defended by"
        for each in trigger.condition.kind.after
    )


def _once_for_all(event: n.Trigger) -> n.Trigger | None:
    if not isinstance(event, n.Event) or not isinstance(event.what, Several):
        return event
    return replace(event, what=n.Some(event.what.kind), once_for_all=True) if event.what.count == 1 else None
