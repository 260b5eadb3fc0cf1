"""Forms for what an ability waits for, and for what has happened this turn."""

from dataclasses import replace

from judge.cards import tree
from judge.cards.english import narrowed
from judge.cards.grammar import Grammar
from judge.cards.tree import Bound, Who
from judge.games.riftbound.text import nodes, phrases
from judge.games.riftbound.text.forms.common import IT, ME, MIGHT, YOURS, bracketed
from judge.games.riftbound.text.phrases import At, Does, Performs, Place

# Each event: after "I", after any other subject, and after "has" or "have".
_OBJECT_EVENTS = {
    "die": ("<die|am killed>", "<dies|is killed>", "died"),
    "attack": ("attack", "attacks", "attacked"),
    "defend": ("defend", "defends", "defended"),
    "move": ("move", "moves", "moved"),
    "conquer": ("conquer", "conquers", "conquered"),
    "hold": ("hold", "holds", "held"),
    "mighty": (f"become {bracketed('Mighty')}", f"becomes {bracketed('Mighty')}", "become ⟦Mighty⟧"),
    "ready": ("become ready", "becomes ready", "become ready"),
    "damage": (
        "<take damage|am dealt damage>",
        "<takes damage|is dealt damage>",
        "<taken damage|been dealt damage>",
    ),
    "leave": ("leave the board", "leaves the board", "left the board"),
    "play": ("<am played|enter the board>", "<is played|enters the board>", "been played"),
    "stun": ("<am stunned|become stunned>", "<is stunned|becomes stunned>", "been stunned"),
    "buff": ("<am buffed|become buffed>", "<is buffed|becomes buffed>", "been buffed"),
    "choose": ("am chosen", "is chosen", "been chosen"),
    "discard": ("am discarded", "is discarded", "been discarded"),
}
_PLAYER_EVENTS = {
    "play": ("play", "plays", "played"),
    "stun": ("stun", "stuns", "stunned"),
    "ready": ("ready", "readies", "readied"),
    "buff": ("buff", "buffs", "buffed"),
    "die": ("kill", "kills", "killed"),
    "discard": ("discard", "discards", "discarded"),
    "recycle": ("recycle", "recycles", "recycled"),
    "choose": ("choose", "chooses", "chosen"),
    "draw a card": ("draw", "draws", "drawn"),
    "hide": ("hide", "hides", "hidden"),
    "move": ("move", "moves", "moved"),
    "conquer": ("conquer", "conquers", "conquered"),
    "hold": ("hold", "holds", "held"),
    "attack": ("attack", "attacks", "attacked"),
    "defend": ("defend", "defends", "defended"),
    "spend": ("spend the buff of", "spends the buff of", "spent the buff of"),
}
_SCORING = ("conquer", "hold")
_DETAILS = (
    "alone",
    "here",
    "in combat",
    "after an attack",
    "with a spell",
    "from here",
    "from my location",
    "from a battlefield",
    "to a battlefield",
    "to a battlefield other than mine",
    "to base",
    "a battlefield you control",
    "on an opponent's turn",
    "from ⟦Hidden⟧",
    "to your Main Deck",
)


def add_triggers(grammar: Grammar) -> None:
    form = grammar.form
    for prefix, events in (("object", _OBJECT_EVENTS), ("player", _PLAYER_EVENTS)):
        for event, wordings in events.items():
            for person, wording in zip(("first", "third", "perfect"), wordings, strict=True):
                grammar.constants(f"{prefix}_{person}", {wording: event})
    grammar.constants("detail", {words: words for words in _DETAILS})
    grammar.constants(
        "detail",
        {
            "from <facedown|face down>": "from ⟦Hidden⟧",
            "to <your|its|my> base": "to base",
            "during an opponent's turn": "on an opponent's turn",
            "by a spell": "with a spell",
        },
    )
    grammar.constants(
        "suffered",
        {
            "played": "play",
            "discarded": "discard",
            "killed": "die",
            "dealt damage": "damage",
            "stunned": "stun",
            "buffed": "buff",
            "chosen": "choose",
            "readied": "ready",
        },
    )
    form("watched", "{one_selection}")
    form("watched", "{it}")

    form("happening", "I {events:object_first+or} {details:detail*}", Does, what=ME)
    form("happening", "<this|this unit|this gear> {events:object_third+or} {details:detail*}", Does, what=ME)
    form("happening", "{what:watched} {events:object_third+or} {details:detail*}", Does)
    form(
        "happening",
        "I'm {events:suffered+or} {details:detail*}",
        lambda events, details=(): Does(ME, events, details),
    )
    form(
        "happening",
        "this is {a:suffered}, {b:suffered}, or {c:suffered}",
        lambda a, b, c: Does(ME, (a, b, c)),
    )
    form("happening", "this is {a:suffered} or {b:suffered}", lambda a, b: Does(ME, (a, b)))
    form("acted_on", "{one_selection}")
    form("acted_on", "<me|this|this unit|this gear>", tree.This)
    grammar.constants("somebody", {"<an|your> opponent": Who.OPPONENT, "<a|any> player": Who.EACH})
    for subject, verbs, who in (
        ("you", "player_first", {"who": Who.YOU}),
        ("{who:somebody}", "player_third", {}),
    ):
        opening = f"{subject} {{events:{verbs}+or}}"
        form("happening", opening + " {what:acted_on?} {details:detail*}", Performs, **who)
        form("happening", opening + " {what:batch} {details:detail*}", Performs, in_batches=True, **who)
    form(
        "happening",
        "you score {details:detail*}",
        lambda details=(): Performs(Who.YOU, _SCORING, None, details),
    )
    form(
        "happening",
        "{who:somebody} scores {details:detail*}",
        lambda who, details=(): Performs(who, _SCORING, None, details),
    )
    grammar.reject("happening", lambda each: isinstance(each, Performs) and _is_about_a_battlefield(each))
    for event in _SCORING:
        form("happening", f"you {event} a battlefield", lambda event=event: Performs(Who.YOU, (event,)))
        form("happening", f"I {event} a battlefield", lambda event=event: Does(ME, (event,)))
    # "When you play a unit here" says where the unit is.
    grammar.reject(
        "happening",
        lambda each: (
            isinstance(each, Performs)
            and each.has(tree.Chosen)
            and each.details[:1] in (("here",), ("in combat",))
        ),
    )
    grammar.constants("object_plural", {event: event for event in ("die", "attack", "defend", "move")})
    form("happening", "{what:batch} {events:object_plural+or} {details:detail*}", Does, in_batches=True)
    form("batch", "one or more {kind:kinds}", tree.Chosen)
    form(
        "happening", "you spend a buff", lambda: Performs(Who.YOU, ("spend",), tree.Chosen(tree.Kind("unit")))
    )

    grammar.constants("ordinal", {"first": 1, "second": 2, "third": 3, "fourth": 4})
    each_turn = "<each turn|in a turn>"
    form("trigger", "<when|whenever> {happening}")
    form("trigger", f"the {{number:ordinal}} time {{trigger:happening}} {each_turn}", phrases.Nth)
    form("trigger", f"when {{trigger:happening}} for the {{number:ordinal}} time {each_turn}", phrases.Nth)
    form(
        "trigger",
        f"when you {{event:player_first}} your {{number:ordinal}} {{kind}} {each_turn}",
        _your_nth,
    )
    form("trigger", "when {first:happening} <and|or> when {second:happening}", phrases.Or)
    form(
        "trigger",
        "when {first:happening} or {second:happening}",
        lambda first, second: phrases.Or(first, second),
    )
    grammar.constants(
        "turn_of", {"your": Who.YOU, "<each player's|each>": Who.EACH, "an opponent's": Who.OPPONENT}
    )
    start = "at <the|> <start|beginning> of {who:turn_of}"
    form("trigger", start + " Beginning Phase", phrases.AtPoint, point="beginning")
    form("trigger", start + " first Beginning Phase", phrases.AtPoint, point="beginning", first_turn=True)
    for point in ("channel", "draw"):
        form("trigger", f"{start} {point.title()} Phase", phrases.AtPoint, point=point)
    form("trigger", start + " <Action|Main> Phase", phrases.AtPoint, point="action")
    form("trigger", "at <the|> end of {who:turn_of} turn", phrases.AtPoint, point="ending")

    form("past", "<I have|I've> {events:object_perfect+or}", Does, what=ME)
    form("past", "{what:watched} <has|> {events:object_perfect+or}", Does)
    form("past", "<you've|you have|you> {events:player_perfect+or} {what:acted_on?}", Performs, who=Who.YOU)
    form("condition", "{trigger:past} {times?} this turn", phrases.Happened)
    form(
        "past_denied",
        "<you haven't|you have not> {events:player_perfect+or} {what:acted_on?}",
        Performs,
        who=Who.YOU,
    )
    form("past_denied", "you didn't {events:player_first+or} {what:acted_on?}", Performs, who=Who.YOU)
    form("past_denied", "<I haven't|I have not> {events:object_perfect+or}", Does, what=ME)
    form("past_denied", "I didn't {events:object_first+or}", Does, what=ME)
    form(
        "condition",
        "{past_denied} this turn",
        lambda past_denied: phrases.Unless(phrases.Happened(past_denied)),
    )
    form("past", "I {events:object_perfect+or}", Does, what=ME)
    form("past", "{who:somebody} has {events:player_perfect+or} {what:acted_on?}", Performs)
    form(
        "condition",
        "<you've|you have> {events:player_perfect+or} {count:several} or more {kinds} this turn",
        lambda events, count, kinds: (
            phrases.Happened(Performs(Who.YOU, events, tree.Chosen(kinds)), count)
            if isinstance(count, int)
            else None
        ),
    )
    _occurrences(grammar)
    _circumstances(grammar)


def _occurrences(grammar: Grammar) -> None:
    form = grammar.form
    form("occurrence", "time {past} this turn")
    form(
        "occurrence",
        ("{kind} <you've|you have|you> {events:player_perfect+or} this turn"),
        lambda kind, events: Performs(Who.YOU, events, tree.Chosen(kind)),
    )
    form(
        "occurrence",
        ("{kind} that <died|has died> this turn"),
        lambda kind: Does(tree.Chosen(kind), ("die",)),
    )
    form("computed", "{times:number} for each {trigger:occurrence}", phrases.Occurrences)
    form(
        "action",
        ("draw {times:number} for each {trigger:occurrence}"),
        lambda times, trigger: tree.Draw(phrases.Occurrences(trigger, times)),
    )
    form(
        "gift",
        (f"+{{times:number}} {MIGHT} for each {{trigger:occurrence}}"),
        lambda times, trigger: tree.Adjust("might", phrases.Occurrences(trigger, times)),
    )


def _your_nth(event: str, number: int, kind: tree.Kind) -> phrases.Nth | None:
    deed = Performs(Who.YOU, (event,), tree.Chosen(kind))
    return None if _is_about_a_battlefield(deed) else phrases.Nth(number, deed)


def _is_about_a_battlefield(performs: Performs) -> bool:
    """The engine tells of a conquer, hold, attack or defence with the player's unit as its object."""
    return performs.what is not None and not {*_SCORING, "attack", "defend"}.isdisjoint(performs.events)


def _circumstances(grammar: Grammar) -> None:
    """Words after a trigger that must be so at the moment when it happens."""
    form = grammar.form
    form("framed", "<when|whenever> {happening} {circumstance}, {effect}", _in_circumstance)
    facing_one = phrases.ThereAre(
        tree.Kind("unit", (tree.ControlledBy(Who.OPPONENT),), (At(Place.THERE),)), 1, Bound.EXACTLY
    )
    grammar.constants(
        "circumstance",
        {
            "<during|on> your turn": tree.YourTurn(),
            "during your Beginning Phase": phrases.InBeginningPhase(),
            "<during|in> a showdown": phrases.InShowdown(),
            "one on one": phrases.Joint(phrases.Is(IT, (tree.InState("alone"),)), facing_one),
            "<to here|to my location|to this battlefield>": phrases.Is(IT, (At(Place.HERE),)),
            "to my battlefield": phrases.Is(IT, (At(Place.MY_BATTLEFIELD),)),
        },
    )
    form(
        "framed",
        "<when|whenever> you {event:player_first} {details:detail*} with {quantity}, {effect}",
        _with_units,
    )
    form(
        "framed",
        "<when|whenever> you or an ally {events:player_first+or} {details:detail*}, {effect}",
        _by_your_side,
    )


def _in_circumstance(
    happening: Does | Performs, circumstance: tree.Condition, effect: tree.Effect
) -> nodes.While | None:
    if not isinstance(circumstance, tree.YourTurn | phrases.InBeginningPhase | phrases.InShowdown):
        fitting = {"attack", "defend"} if isinstance(circumstance, phrases.Joint) else {"move", "play"}
        if happening.what is None or not fitting.issuperset(happening.events) or happening.in_batches:
            return None
    return nodes.While(circumstance, tree.Triggered(happening, effect))


def _with_units(
    event: str, quantity: phrases.ThereAre, effect: tree.Effect, details: tuple[str, ...] = ()
) -> nodes.While | None:
    if event not in (*_SCORING, "attack", "defend") or quantity.kind.type != "unit":
        return None
    present = replace(quantity, kind=narrowed(narrowed(quantity.kind, YOURS), At(Place.THERE)))
    return nodes.While(present, tree.Triggered(Performs(Who.YOU, (event,), None, details), effect))


def _by_your_side(events: tuple[str, ...], effect: tree.Effect, details: tuple[str, ...] = ()) -> nodes.While:
    return nodes.While(
        phrases.ByYourSide(), tree.Triggered(Performs(Who.EACH, events, None, details), effect)
    )
