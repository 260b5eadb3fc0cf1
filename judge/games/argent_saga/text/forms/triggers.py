"""Costs, and what a triggered ability waits for."""

from dataclasses import replace

from judge.cards import tree
from judge.cards.grammar import Grammar
from judge.cards.tree import Who
from judge.games.argent_saga.text import nodes
from judge.games.argent_saga.text.forms.kinds import other
from judge.games.argent_saga.text.nodes import ARRIVE, FIELD, RUINED, Either, Happens
from judge.games.argent_saga.text.shapes import CARD, THIS, held_by, narrowed, object_of, types_of

_PAYABLE_VERBS = ("exhaust", "reveal", "discard", "flip face-down", "flip face-up")
_EVENTS = {
    "attacks": "attacks",
    "<attacks|declares an attack on> a unit": "attacks a unit",
    "attacks <a tower|towers|the towers|your opponent's towers>": "attacks towers",
    "is attacked": "attacked",
    "<uses Guardian|blocks>": "blocks",
    "is blocked": "blocked",
    "<is destroyed|dies>": "destroyed",
    "is destroyed by an effect": "destroyed by an effect",
    "is destroyed in battle": "destroyed in battle",
    "is sacrificed": "sacrificed",
    "is destroyed or sacrificed": "ruined",
    "<enters the field|enters the field zone|comes into play|arrives>": "arrives",
    "leaves <the field|play>": "leaves",
    "is expelled": "expelled",
    "is discarded": "discarded",
    "is returned to <its owner's|a|the> hand[from the field]": "returned",
    "is returned to its controller's own hand": "returned to you",
    "<is targeted by|becomes the target of> a spell": "targeted by a spell",
    "<is targeted by|becomes the target of> a spell or [an] ability": "targeted",
    "<is dealt|takes> damage": "damaged",
    "deals damage": "deals damage",
    "deals battle damage": "deals battle damage",
    "<becomes|is> exhausted": "exhausted",
    "<is recovered|recovers>": "recovered",
    "<becomes|is> stunned": "stunned",
    "is drawn": "drawn",
}
_WITH_ANOTHER_CARD = {
    "attacks": "attacks a unit",
    "is attacked by": "attacked",
    "blocks": "blocks",
    "is blocked by": "blocked",
    "deals damage to": "deals damage",
    "deals battle damage to": "deals battle damage",
    "is dealt damage by": "damaged",
}
_INTO_A_DISCARD_ZONE = {
    "is <sent|put> from <the|a> deck <to|into> {} discard zone": "milled",
    "is <sent|put> from the field <to|into> {} discard zone": "sent",
    "is <put into|sent to> {} discard zone from the field": "sent",
    "is <put into|sent to> {} discard zone from anywhere": "buried",
}


def add_triggers(grammar: Grammar) -> None:
    for add in (_costs, _card_events, _player_events, _points):
        add(grammar)


def _costs(grammar: Grammar) -> None:
    form = grammar.form
    form("cost", "pay {amount:shardlight}", nodes.Pay)
    form("cost", "({amount})", nodes.Pay)
    form("cost", "Exhaust[this card|this unit]", nodes.Exhaust)
    form("cost", "Soulburst", nodes.Soulburst)
    form("cost", "Offering {count:amount}", nodes.Offering)
    form("cost", "Shard Drain {count:amount}", nodes.ShardDrain)
    form("cost", "{deed:action}", nodes.Paying)
    form("own_sacrifice", "sacrifice {what:this}", nodes.Sacrifice)
    form("cost", "{deed:own_sacrifice} {needs:qualifier}", nodes.Paying)
    grammar.reject("cost", lambda cost: isinstance(cost, nodes.Paying) and not _is_payable(cost.deed))
    form("one_card_cost", "{deed:action}", nodes.Paying)
    grammar.reject("one_card_cost", lambda cost: not (_is_payable(cost.deed) and _takes_one_card(cost.deed)))
    form("cost", "{first:one_card_cost} or {second:one_card_cost}", nodes.EitherCost)
    form("costs", "{cost+,}")
    form("costs", "{first:cost+,}[,] and {last:cost}", lambda first, last: (*first, last))


def _takes_one_card(deed: tree.Effect) -> bool:
    what = object_of(deed)
    return isinstance(what, tree.Chosen) and what.count == 1 and not what.up_to


def _is_payable(deed: tree.Effect) -> bool:
    if deed.has(tree.Target):
        return False
    match deed:
        case tree.Do(verb, what):
            return verb in _PAYABLE_VERBS and (verb, what) != ("exhaust", THIS)
        case tree.Discard(_, who) | nodes.Sacrifice(_, who):
            return who is Who.YOU
        case tree.Send(_, zone):
            return zone not in (FIELD, "underneath")
    return isinstance(deed, nodes.TakeCounters | nodes.DeclareOne)


def _card_events(grammar: Grammar) -> None:
    form = grammar.form
    grammar.constants("trigger", {"Arrive": ARRIVE, "Ruined": RUINED})
    grammar.constants("trigger_keyword", {"Arrive": "Arrive", "Ruined": "Ruined"})
    form("trigger", "{watching}")
    form("worded_trigger", "<when|whenever|each time|after> {occasion}")
    form("worded_trigger", "if {occasion}", _unless_a_state)
    form("occasion", "{happening}")
    form("occasion", "{first:happening} or {second:happening}", Either)
    for category in ("this", "equipped", "selection", "leader"):
        form("watched", f"{{{category}}}")
    form("watched", "this", tree.This)
    grammar.constants("event", _EVENTS)
    form("happening", "{what:watched} {event}", Happens)
    for words, event in _WITH_ANOTHER_CARD.items():
        form("happening", f"{{what:watched}} {words} <a|an> {{other:kind}}", Happens, event=event)
    grammar.reject("happening", _is_a_plain_attack)
    form(
        "happening",
        "{what:watched} <enters the field|comes into play> under {who:whose} control",
        _arriving_for,
    )
    for words in ("to your hand [from the field|from field]", "from the field to your hand"):
        form(
            "happening",
            f"{{what:watched}} <is returned|returns> {words}",
            owned,
            event="returned",
            who=Who.YOU,
        )
    form("happening", "{what:watched} is discarded from {who:whose} hand", owned, event="discarded")
    for words, event in _INTO_A_DISCARD_ZONE.items():
        grammar.constants("event", {words.format("<a|the>"): event})
        form("happening", "{what:watched} " + words.format("{who:whose}"), owned, event=event)
    milled = "{what:watched} is <sent|put> from {who:whose} deck <to|into> <your|their|the> discard zone"
    form("happening", milled, owned, event="milled")
    grammar.constants("nth", {"first": 1, "second": 2, "third": 3})
    ending = " for the {nth} time <in a|each|this> turn"
    form("occasion", "{what:watched} {event}" + ending, Happens)
    form(
        "occasion",
        "{happening}" + ending,
        lambda happening, nth: replace(happening, nth=nth) if isinstance(happening, Happens) else None,
    )
    form(
        "occasion",
        "{what:watched} {first:event} or {second:event}",
        lambda what, first, second: Either(Happens(first, what), Happens(second, what)),
    )
    form(
        "occasion",
        "{first:this} or {second:selection} {event}",
        lambda first, second, event: Either(Happens(event, first), Happens(event, second)),
    )
    for ending, in_battle in (("", False), (" in battle", True)):
        form(
            "happening",
            "{what:watched} destroys <a|an> {victim:kind}" + ending,
            nodes.Destroys,
            in_battle=in_battle,
        )
        form(
            "happening",
            "you destroy <a|an> {victim:kind}" + ending,
            nodes.Destroys,
            what=tree.Chosen(held_by(Who.YOU, CARD)),
            in_battle=in_battle,
        )


def _unless_a_state(occasion: tree.Trigger) -> tree.Trigger | None:
    """`If this card is exhausted` is a condition."""
    return (
        None if any(each.event in ("exhausted", "stunned") for each in occasion.find(Happens)) else occasion
    )


def _is_a_plain_attack(trigger: tree.Trigger) -> bool:
    """An attack on any unit, or on the towers, is an event of its own. No single tower is attacked."""
    aim = trigger.other if isinstance(trigger, Happens) and trigger.event == "attacks a unit" else None
    return aim is not None and (aim == tree.Kind("unit") or "tower" in types_of(aim))


def _arriving_for(what: tree.What, who: Who) -> Happens | None:
    return (
        Happens("arrives", replace(what, kind=held_by(who, what.kind)))
        if isinstance(what, tree.Chosen)
        else None
    )


def owned(what: tree.What, event: str, who: Who) -> Happens | None:
    if isinstance(what, tree.Chosen):
        return Happens(event, replace(what, kind=narrowed(what.kind, nodes.OwnedBy(who))))
    if what != THIS or who is not Who.YOU:
        return None
    # A card that you have taken returns to its owner's hand, which is not yours.
    return Happens("returned to you" if event == "returned" else event, what)


def _player_events(grammar: Grammar) -> None:
    form = grammar.form
    grammar.constants("player", {"you": Who.YOU, "<your|an> opponent": Who.OPPONENT, "a player": Who.EACH})
    grammar.constants("used", {each: each for each in ("an activated ability", "Shard Drain")})
    form("happening", "{who:player} <play|plays> <a|an> {kind}", nodes.Plays)
    form(
        "happening",
        "{who:player} <play|plays> another {kind}",
        lambda who, kind: nodes.Plays(who, other(kind)),
    )
    form(
        "happening",
        "{who:player} <draw|draws> a card",
        lambda who: (
            Happens("drawn", tree.Chosen(CARD)) if who is Who.EACH else owned(tree.Chosen(CARD), "drawn", who)
        ),
    )
    form("happening", "{who:player} <attack|attacks>", _attack_by, kind=tree.Kind("unit"))
    form("happening", "{who:player} <use|uses> {thing:used}", nodes.Uses)
    form(
        "occasion",
        "{who:player} <play|plays> <a|an> {kind} or <use|uses> {thing:used}",
        lambda who, kind, thing: Either(nodes.Plays(who, kind), nodes.Uses(who, thing)),
    )
    form("happening", "{who:player} <attack|attacks> with <a|an> {kind}", _attack_by)
    form(
        "happening",
        "{who:player} <discard|discards> {what:selection}",
        lambda who, what: None if who is Who.EACH else owned(what, "discarded", who),
    )
    form(
        "happening",
        "you sacrifice <a|an> {kind}",
        lambda kind: Happens("sacrificed", tree.Chosen(held_by(Who.YOU, kind))),
    )


def _attack_by(who: Who, kind: tree.Kind) -> Happens:
    return Happens("attacks", tree.Chosen(held_by(who, kind)))


def _points(grammar: Grammar) -> None:
    form = grammar.form
    grammar.constants(
        "turn_of", {"your": Who.YOU, "your opponent's": Who.OPPONENT, "<each|the|a|each player's>": Who.EACH}
    )
    start = "at the <start|beginning> of "
    form("trigger", start + "{who:turn_of} turn", nodes.At, point="draw phase", of_turn=True)
    form("trigger", start + "your next turn", nodes.At, point="draw phase", of_turn=True, once=True)
    form("trigger", start + "{who:turn_of} draw phase", nodes.At, point="draw phase")
    form("trigger", start + "{who:turn_of} main phase", nodes.At, point="main phase")
    form("trigger", "at the end of {who:turn_of} combat phase", nodes.At, point="end of combat")
    form("trigger", "at the end of {who:turn_of} turn", nodes.At, point="end phase")
    form("trigger", start + "{who:turn_of} end <phase|step>", nodes.At, point="end phase")
    form("trigger", "at <the end|end> of turn", nodes.At, point="end phase", who=Who.EACH)
    form("trigger", "at <the end|end> of <combat|battle>", nodes.At, point="end of combat", who=Who.EACH)
    form("watching", "{worded_trigger}")
    form("watching", "{condition:proviso}, {trigger:worded_trigger}", nodes.While)
    form("watching", "{trigger:worded_trigger} {condition:during}", nodes.While)
    form("trigger", "once <per|each> turn, {trigger:watching}", nodes.OncePerTurn)
    grammar.reject("trigger", lambda trigger: trigger.has(nodes.Located))
