"""Numbers that are worked out in play, and facts about the table."""

from dataclasses import replace

from judge.cards import tree
from judge.cards.grammar import Grammar
from judge.cards.tree import Bound, Who
from judge.games.argent_saga.text import nodes
from judge.games.argent_saga.text.forms.kinds import other
from judge.games.argent_saga.text.nodes import Compare, Relation, Tally
from judge.games.argent_saga.text.shapes import CARD, IT, THIS, held_by, narrowed, zones_of

Test = tuple[Relation, tree.Amount]
_RELATIONS = {
    Bound.EXACTLY: Relation.EQUAL,
    Bound.AT_MOST: Relation.AT_MOST,
    Bound.AT_LEAST: Relation.AT_LEAST,
}
_THEIR_TURN = nodes.Untrue(tree.YourTurn())
_SOME: Test = (Relation.AT_LEAST, 1)


def add_conditions(grammar: Grammar) -> None:
    for add in (_amounts, _computed, _counts, _history, _facts):
        add(grammar)


def _amounts(grammar: Grammar) -> None:
    form = grammar.form
    form("shardlight", "({amount})")
    form("shardlight", "{amount}")
    form("fixed_shardlight", "({number})")
    form("fixed_shardlight", "{number}")
    form("amount", "X000", tree.X, times=1000)
    form("amount", "X00", tree.X, times=100)
    grammar.constants("sign", {"+": False, "-": True})
    for category in ("amount", "several"):
        form(category, "X{down:sign}{by:number}", nodes.Offset)
    form("amount", "{times:number} times {of:computed}", nodes.Times)
    grammar.constants("stat", {"power": "power", "cost": "cost", "defense": "defense"})


def _computed(grammar: Grammar) -> None:
    form = grammar.form
    form("computed", "{measure}")
    form("computed", "{times:number} times {of:measure}", nodes.Times)
    form("computed", "<double|twice> {of:measure}", nodes.Times, times=2)
    form("computed", "{of:measure} <x|times> {times:number}", nodes.Times)
    grammar.constants("plus", {"plus": False, "minus": True})
    form("computed", "{of:measure} {down:plus} {by:number}", nodes.Offset)
    form("computed", "{count} minus {of:measure}", nodes.Shortfall)
    grammar.reject(
        "computed", lambda number: isinstance(number, nodes.Shortfall) and not isinstance(number.count, int)
    )
    drains = nodes.Occurrences(CARD, "uses Shard Drain")
    grammar.constants("each", {"each time you used Shard Drain this turn": drains})
    grammar.constants("measure", {"the number of times you used Shard Drain this turn": drains})
    form("measure", "<this card's|this unit's> {value:stat}", tree.ValueOf, what=THIS)
    form("measure", "<its|that card's> {value:stat}", tree.ValueOf, what=IT)
    form("measure", "that unit's {value:stat}", tree.ValueOf, what=nodes.That("unit"))
    form("measure", "<the equipped|equipped> unit's {value:stat}", tree.ValueOf, what=nodes.Equipped())
    form("measure", "the {value:stat} of {what:referent}", tree.ValueOf)
    form("measure", "the <total|combined> {value:stat} of [the] {what:all_done}", tree.ValueOf)
    form(
        "measure",
        "the {verb:done_verb} <unit's|card's|spell's|augment's> {value:stat}",
        lambda verb, value: tree.ValueOf(nodes.Done(verb, CARD), value),
    )
    form("measure", "the highest {value:stat} of <a|an> {kind}", nodes.Highest)
    form("measure", "the lowest {value:stat} of <a|an> {kind}", nodes.Lowest)

    for category, opening, kind, counter in (
        ("measure", "the number of ", "kinds", "counters"),
        ("each", "each ", "kind", "counter"),
    ):
        form(category, f"{opening}{{kind:{kind}}}", Tally)
        form(category, f"{opening}{{done:{'done' if kind == 'kind' else 'all_done'}}}", nodes.HowMany)
        form(category, f"{opening}{{kind:name?}} {counter} on {{what:referent}}", nodes.CountersOn)
        form(category, f"{opening}{{kind:name?}} {counter} this card had", nodes.CountersOn, what=THIS)
        form(category, f"{opening}{counter} [you] removed [this way]", nodes.CountersRemoved)
        form(category, f"{opening}{{kind:{kind}}} that <were|was> equipped to this card", nodes.HadEquipped)
        form(category, f"{opening}{{kind:{kind}}} {{event:past}} this turn", nodes.Occurrences)
    form("measure", "the number of other cards you have played this turn", nodes.OtherPlays)
    form("measure", "the number of {whose} {kinds}", _tally_of)
    form("each", "each of {whose} {kinds}", _tally_of)


def _tally_of(whose: Who, kinds: tree.Kind) -> Tally:
    return Tally(held_by(whose, kinds))


def _counts(grammar: Grammar) -> None:
    form = grammar.form
    grammar.constants(
        "controls", {"you control": Who.YOU, "<your opponent controls|they control>": Who.OPPONENT}
    )
    form("fact", "{who:controls} no {kind:kinds}", tree.Controls, count=0, bound=Bound.EXACTLY)
    form("fact", "{who:controls} <a|an> {kind}", tree.Controls, count=1, bound=Bound.AT_LEAST)
    form("fact", "{who:controls} {count} {bound} {kind:kinds}", tree.Controls)
    form("fact", "{who:controls} at least {count} {kind:kinds}", tree.Controls, bound=Bound.AT_LEAST)
    form("fact", "{who:controls} exactly {count:several} {kind:kinds}", tree.Controls, bound=Bound.EXACTLY)
    form("fact", "{who:controls} exactly one {kind}", tree.Controls, count=1, bound=Bound.EXACTLY)
    form("counted", "{kinds}")
    form("counted", "{typed_kind}")
    form(
        "fact",
        "{who:controls} {test:beyond} {kinds:counted}",
        lambda who, test, kinds: None if zones_of(kinds) else Compare(_tally_of(who, kinds), *test),
    )
    form(
        "fact",
        "{who:controls} <a|an> {first:kind} {joint} <a|an> {second:kind}",
        lambda who, first, joint, second: joint(_controls(who, first), _controls(who, second)),
    )
    grammar.constants("joint", {"and": nodes.And, "or": nodes.Or})
    grammar.constants("lacks", {"you do not": Who.YOU, "your opponent does not": Who.OPPONENT})
    form(
        "fact",
        "{who:lacks} control <a|an|any> {kind:counted}",
        lambda who, kind: tree.Controls(who, kind, 0, Bound.EXACTLY),
    )
    form("fact", "{who:controls} another {kind}", lambda who, kind: _controls(who, other(kind)))
    form("fact", "{who:controls} {names:quoted+and}", _controls_named)
    form("fact", "{who:controls} both <a|an> {first:trait} and [a|an] {second:trait} {type}", _controls_both)

    grammar.constants("relation", {relation.value: relation for relation in Relation})
    grammar.constants("relation", {"lower than": Relation.LESS, "<greater|higher> than": Relation.MORE})
    form("fact", "{left:measure} is {relation} {right:amount}", Compare)
    form("fact", "{left:measure} is {relation} {right:measure}", Compare)
    form(
        "fact",
        "{left:measure} is {right:shardlight} {bound?}",
        lambda left, right, bound=Bound.EXACTLY: Compare(left, _RELATIONS[bound], right),
    )

    form("how_many", "{count} {bound}", lambda count, bound: (_RELATIONS[bound], count))
    form("how_many", "at least {count}", lambda count: (Relation.AT_LEAST, count))
    form("how_many", "exactly {count}", lambda count: (Relation.EQUAL, count))
    form("beyond", "{more} than {count}", lambda more, count: (more, count))
    form("how_many", "{beyond}")
    grammar.constants("how_many", {"no": (Relation.EQUAL, 0)})
    form("some", "{test:how_many} {kinds}", lambda test, kinds: (test, kinds))
    form("some", "<a|an> {kind}", lambda kind: (_SOME, kind))
    form("some", "another {kind}", lambda kind: (_SOME, other(kind)))
    form(
        "some", "{test:how_many} of {whose} {kinds}", lambda test, whose, kinds: (test, held_by(whose, kinds))
    )
    form("some", "an opponent's {kind}", lambda kind: (_SOME, held_by(Who.OPPONENT, kind)))
    grammar.constants("has", {"you have": Who.YOU, "<your opponent has|they have>": Who.OPPONENT})
    form("fact", "there <is|are> {some}", lambda some: Compare(Tally(some[1]), *some[0]))
    form("fact", "{has} {some} [remaining]", lambda has, some: Compare(_tally_of(has, some[1]), *some[0]))
    form("fact", "{has} {some} in [their] hand", lambda has, some: _in_hand(has, some[1], some[0]))
    form("fact", "{whose} hand is empty", lambda whose: _in_hand(whose, CARD, (Relation.EQUAL, 0)))
    form("fact", "{some} <is|are> {posture}", _so_many_are)
    grammar.constants("more", {"more": Relation.MORE, "<less|fewer>": Relation.LESS})
    grammar.constants("than", {"than you [do]": Who.YOU, "than your opponent [does]": Who.OPPONENT})
    for verb in ("has", "controls"):
        form("fact", f"{{who:{verb}}} {{more}} {{kinds}} {{than}}", _ahead)
    form("fact", "{who:has} {more} cards in [your|their] hand {than}", _ahead_in_hand)
    form(
        "fact",
        "{what:referent} has {test:how_many} {kind:name?} counters [on it]",
        lambda what, test, kind="": Compare(nodes.CountersOn(what, kind), *test),
    )


def _so_many_are(some: tuple[Test, tree.Kind], posture: tree.InState) -> Compare | None:
    """Only a tower stays destroyed, and "if a tower is destroyed" speaks of an event."""
    test, kind = some
    if posture.state == "destroyed" and (kind.type != "tower" or test is _SOME):
        return None
    return Compare(Tally(replace(kind, before=(posture, *kind.before))), *test)


def _in_hand(who: Who, kind: tree.Kind, test: Test) -> Compare:
    return Compare(Tally(narrowed(kind, tree.InZone("hand", who))), *test)


def _controls(who: Who, kind: tree.Kind) -> tree.Controls:
    return tree.Controls(who, kind, 1, Bound.AT_LEAST)


def _controls_named(who: Who, names: tuple[str, ...]) -> tree.Condition | None:
    first, *more = (_controls(who, tree.Kind("card", (nodes.Called(name),))) for name in names)
    return first if not more else nodes.And(first, more[0]) if len(more) == 1 else None


def _controls_both(who: Who, first: tree.Filter, second: tree.Filter, type: str) -> nodes.And:
    return nodes.And(_controls(who, tree.Kind(type, (first,))), _controls(who, tree.Kind(type, (second,))))


def _ahead(who: Who, more: Relation, kinds: tree.Kind, than: Who) -> Compare | None:
    if who is than or kinds.has(tree.InZone):
        return None
    return Compare(_tally_of(who, kinds), more, _tally_of(than, kinds))


def _ahead_in_hand(who: Who, more: Relation, than: Who) -> Compare | None:
    mine, theirs = (Tally(narrowed(CARD, tree.InZone("hand", each))) for each in (who, than))
    return None if who is than else Compare(mine, more, theirs)


def _history(grammar: Grammar) -> None:
    form = grammar.form
    grammar.constants(
        "past",
        {
            "destroyed": "destroyed",
            "sacrificed": "sacrificed",
            "destroyed by you": "destroyed by you",
            "destroyed by you in battle": "destroyed by you in battle",
            "returned to <a|the> hand from the field": "returned",
            "returned to your hand <from the field|from field|>": "returned to you",
            "returned from the field to your hand": "returned to you",
            "sent from the field to <a|the> discard zone": "sent",
            "sent from your field to <the|your> discard zone": "sent from your field",
            "discarded from your opponent's hand by your effects": "discarded by your effects",
        },
    )
    form("fact", "{some} [was|were|has|have|has been|have been] {event:past} this turn", _happened)
    form(
        "fact",
        "{some} [has|have] returned to your hand this turn from the field",
        _happened,
        event="returned to you",
    )
    for ending, event in (("", "destroyed by you"), ("in battle ", "destroyed by you in battle")):
        form("fact", f"<you|you've|you have> destroyed {{some}} {ending}this turn", _happened, event=event)
    form(
        "fact",
        "<you've|you have|you> played {test:how_many} other <cards|card> this turn",
        lambda test: Compare(nodes.OtherPlays(), *test),
    )
    form(
        "fact",
        "{some} <are|is|were|was> {verb:done_verb} <this way|with this effect>",
        lambda some, verb: Compare(nodes.HowMany(nodes.Done(verb, some[1])), *some[0]),
    )
    form("tally_test", "{how_many}")
    form("tally_test", "{several}", lambda several: (Relation.AT_LEAST, several))
    form(
        "fact",
        "you {verb:done_verb} {test:tally_test}",
        lambda verb, test: Compare(nodes.HowMany(nodes.Done(verb, CARD)), *test),
    )
    form("fact", "you paid this card's additional cost", nodes.PaidExtra)


def _happened(some: tuple[Test, tree.Kind], event: str) -> Compare:
    return Compare(nodes.Occurrences(some[1], event), *some[0])


def _facts(grammar: Grammar) -> None:
    form = grammar.form
    form("condition", "{fact}")
    form("condition", "{first:fact}[,] and {second:fact}", nodes.And)
    form("condition", "{first:fact}[,] or {second:fact}", nodes.Or)
    form("fact", "<it is|it's> your turn", tree.YourTurn)
    grammar.constants("fact", {"<it is|it's> <your opponent's|not your> turn": _THEIR_TURN})
    form("fact", "a battle is under way", nodes.InBattle)
    form("fact", "it is not so that {condition:fact}", nodes.Untrue)
    # A proviso limits when an ability works, whatever kind of ability it is.
    grammar.constants(
        "during",
        {
            "during your turn": tree.YourTurn(),
            "during your opponent's turn": _THEIR_TURN,
            "during <a battle|battle|combat|the combat phase>": nodes.InBattle(),
        },
    )
    form("proviso", "{during}")
    form("proviso", "<while|as long as|if> {condition}")
    form("proviso", "unless {fact}", lambda fact: nodes.Untrue(fact))
    form("fact", "this card is in your {zone:pile}", nodes.Located)
    form("state", "{adjective}")
    form("state", "equipped with <a|an> {kind}", nodes.EquippedWith)
    form("state", "the declared card", nodes.AsDeclared, aspect="name")
    grammar.reject("state", lambda test: test.has(tree.InZone) or test.has(nodes.GroupLimit))
    form("fact", "{what:referent} has {test:name_filter} in its name", nodes.Is)
    form("fact", "{what:referent} is {test:state}", nodes.Is)
    form("fact", "it's {test:state}", nodes.Is, what=IT)
    form("fact", "{what:referent} is not {test:state}", nodes.Is, negated=True)
    form("fact", "{what:referent} has {test:keyword_filter}", nodes.Is)
    form("fact", "{what:referent} is <a|an> {kind}", nodes.Fits)
    form("fact", "it's <a|an> {kind}", nodes.Fits, what=IT)
    form("fact", "your champion and spirit are the same element", nodes.LeadersMatch, same=True)
    form("fact", "your champion and spirit are different elements", nodes.LeadersMatch, same=False)
