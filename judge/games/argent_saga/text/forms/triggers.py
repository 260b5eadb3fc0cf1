"""Costs, and what a triggered ability waits for."""

from dataclasses import replace

from judge.cards import tree
from judge.cards.grammar import Grammar
from judge.cards.tree import Who
from judge.games.argent_saga.text import nodes
from judge.games.argent_saga.text.nodes import ARRIVE, FIELD, RUINED, Either, Happens
from judge.games.argent_saga.text.shapes import CARD, THIS, held_by, narrowed, object_of

_PAYABLE_VERBS = ("exhaust", "reveal", "discard", "flip face-down", "flip face-up")
_EVENTS = {
    "attacks": "attacks",
    "<attacks|declares an attack on> a unit": "attacks a unit",
    "attacks <a tower|towers>": "attacks towers",
    "is attacked": "attacked",
    "<uses Guardian|blocks>": "blocks",
    "is blocked": "blocked",
    "is destroyed": "destroyed",
    "is destroyed in battle": "destroyed in battle",
    "is sacrificed": "sacrificed",
    "is destroyed or sacrificed": "ruined",
    "<enters the field|enters the field zone|comes into play>": "arrives",
    "leaves <the field|play>": "leaves",
    "is expelled": "expelled",
    "is discarded": "discarded",
    "is returned to <its owner's|a|the> hand[from the field]": "returned",
    "is returned to its controller's own hand": "returned to you",
    "is sent from <your|the> deck to <your|the> discard zone": "milled",
    "is <sent|put> from the field <to|into> <a|the|your> discard zone": "sent",
    "is <put into|sent to> <a|the|your> discard zone from anywhere": "buried",
    "is targeted by a spell": "targeted by a spell",
    "is targeted by a spell or [an] ability": "targeted",
    "is dealt damage": "damaged",
    "deals damage": "deals damage",
}


def add_triggers(grammar: Grammar) -> None:
    for add in (_costs, _card_events, _player_events, _points):
        add(grammar)


def _costs(grammar: Grammar) -> None:
    form = grammar.form
    form("cost", "pay {amount:shardlight}", nodes.Pay)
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
    form("trigger", "{worded_trigger}")
    form("worded_trigger", "<when|whenever|each time|after|if> {occasion}")
    form("occasion", "{happening}")
    form("occasion", "{first:happening} or {second:happening}", Either)
    for category in ("this", "equipped", "selection", "leader"):
        form("watched", f"{{{category}}}")
    form("watched", "this", tree.This)
    grammar.constants("event", _EVENTS)
    form("happening", "{what:watched} {event}", Happens)
    for words in ("to your hand [from the field|from field]", "from the field to your hand"):
        form(
            "happening",
            f"{{what:watched}} <is returned|returns> {words}",
            _owned,
            event="returned",
            who=Who.YOU,
        )
    form("happening", "{what:watched} is discarded from {who:whose} hand", _owned, event="discarded")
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


def _owned(what: tree.What, event: str, who: Who) -> Happens | None:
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
    form("happening", "{who:player} <use|uses> {thing:used}", nodes.Uses)
    form(
        "occasion",
        "{who:player} <play|plays> <a|an> {kind} or <use|uses> {thing:used}",
        lambda who, kind, thing: Either(nodes.Plays(who, kind), nodes.Uses(who, thing)),
    )
    form(
        "happening",
        "you attack with <a|an> {kind}",
        lambda kind: Happens("attacks", tree.Chosen(held_by(Who.YOU, kind))),
    )
    form(
        "happening",
        "{who:player} <discard|discards> {what:selection}",
        lambda who, what: None if who is Who.EACH else _owned(what, "discarded", who),
    )
    form(
        "happening",
        "you sacrifice <a|an> {kind}",
        lambda kind: Happens("sacrificed", tree.Chosen(held_by(Who.YOU, kind))),
    )


def _points(grammar: Grammar) -> None:
    form = grammar.form
    grammar.constants("turn_of", {"your": Who.YOU, "your opponent's": Who.OPPONENT, "<each|the|a>": Who.EACH})
    start = "at the <start|beginning> of "
    form("trigger", start + "{who:turn_of} turn", nodes.At, point="draw phase", of_turn=True)
    form("trigger", start + "your next turn", nodes.At, point="draw phase", of_turn=True, once=True)
    form("trigger", start + "{who:turn_of} draw phase", nodes.At, point="draw phase")
    form("trigger", start + "{who:turn_of} main phase", nodes.At, point="main phase")
    form("trigger", "at the end of {who:turn_of} combat phase", nodes.At, point="end of combat")
    form("trigger", "at the end of {who:turn_of} turn", nodes.At, point="end phase")
    form("trigger", "<while|if> {condition}, {trigger:worded_trigger}", nodes.While)
    grammar.reject("trigger", lambda trigger: trigger.has(nodes.Located))
