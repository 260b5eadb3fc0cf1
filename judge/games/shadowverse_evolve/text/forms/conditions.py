"""Numbers that are worked out in play, and conditions."""

from judge.cards import tree
from judge.cards.grammar import Grammar
from judge.cards.tree import Bound, Kind
from judge.games.shadowverse_evolve.text import phrases
from judge.games.shadowverse_evolve.text.forms.kinds import YOURS, another, narrowed
from judge.games.shadowverse_evolve.text.phrases import Measured, Tally


def add_conditions(grammar: Grammar) -> None:
    for add in (_amounts, _counts, _conditions):
        add(grammar)


def _amounts(grammar: Grammar) -> None:
    form = grammar.form
    form("computed", "<twice|double> the number of {kind:kinds}", tree.CountOf, times=2)
    form("computed", "{times:several} times the number of {kind:kinds}", tree.CountOf)
    grammar.reject(
        "computed", lambda number: isinstance(number, tree.CountOf) and not isinstance(number.times, int)
    )
    form("computed", "{what:whose_card} {value:stat}", tree.ValueOf)
    form("computed", "{what:whose_card} cost", tree.ValueOf, value="cost")
    form("computed", "the number of {kind:quoted} counters on {what:this}", phrases.CountersOn)
    played = "the number of cards <you've|you have|you> played this turn"
    grammar.constants(
        "computed",
        {
            played: Tally("cards played"),
            f"{played}, excluding this card": Tally("other cards played"),
            "the number of other cards you've played this turn": Tally("other cards played"),
            "the number of cards <you've|you have|you> discarded this turn": Tally("cards discarded"),
            "your remaining play points": Tally("play points"),
            "your <maximum|max> play points": Tally("max play points"),
            "your evolution points": Tally("evolution points"),
            "the number of cards <moved this way|returned this way|they returned to their deck>": Tally(
                "cards moved"
            ),
            "the number of cards you returned to your deck": Tally("cards moved"),
            "the number <rolled|you rolled>": Tally("die"),
        },
    )
    form("x_definition", "X equals {computed}.")


def _some(kind: Kind) -> Measured:
    return Measured(tree.CountOf(kind), 1, Bound.AT_LEAST)


def _one_of_each(first: str, second: str, place: tree.Filter) -> phrases.AllOf:
    kinds = (Kind("card", after=(phrases.Called(name), place)) for name in (first, second))
    return phrases.AllOf(tuple(map(_some, kinds)))


def _counts(grammar: Grammar) -> None:
    form = grammar.form
    form("counted", "{kind:kinds}", tree.CountOf)
    form("counted_one", "{kind}", tree.CountOf)
    there = "<there are|there is>"
    form("fact", "<there is|there's> <a|an> {amount:counted_one}", Measured, limit=1, bound=Bound.AT_LEAST)
    form("fact", "<there is|there's> another {kind}", lambda kind: _some(another(kind)))
    form("fact", "<there is|there's> <a|an> {first:quoted} and [a|an] {second:quoted} {place}", _one_of_each)
    form("fact", "there are no {amount:counted}", Measured, limit=0, bound=Bound.EXACTLY)
    form("fact", f"{there} {{bound:at_bound}} {{limit:count}} {{amount:counted}}", Measured)
    form("fact", f"{there} {{bound:at_bound}} {{limit:one}} {{amount:counted_one}}", Measured)
    form("fact", "there are {limit:count} {bound} {amount:counted}", Measured)
    form("fact", "there are exactly {limit:count} {amount:counted}", Measured, bound=Bound.EXACTLY)
    form(
        "fact",
        "there are {limit:count} {kind:kinds_type} {bound} {place}",
        lambda limit, kind, bound, place: Measured(tree.CountOf(Kind(kind, after=(place,))), limit, bound),
    )

    grammar.constants("quantity", {"no": (0, Bound.EXACTLY), "<a|an>": (1, Bound.AT_LEAST)})
    form("quantity", "{bound:at_bound} {count}", lambda bound, count: (count, bound))
    form("quantity", "{count} {bound}", lambda bound, count: (count, bound))
    for kind in ("kind", "kinds"):
        form(
            "fact",
            f"you <have|control> {{quantity}} {{kind:{kind}}}",
            lambda quantity, kind: Measured(tree.CountOf(narrowed(kind, YOURS)), *quantity),
        )
    for pattern in (
        "{this} has {quantity} {kind:quoted} <counters|counter> [on it]",
        f"{there} {{quantity}} {{kind:quoted}} <counters|counter> on {{this}}",
    ):
        form(
            "fact", pattern, lambda this, quantity, kind: Measured(phrases.CountersOn(this, kind), *quantity)
        )
    form(
        "fact",
        ("you have 10 <maximum|max> play points"),
        lambda: Measured(Tally("max play points"), 10, Bound.AT_LEAST),
    )
    for pattern, name in (
        ("<you've|you have> discarded {quantity} <card|cards> this turn", "cards discarded"),
        ("<you've|you have> played {quantity} <card|cards> this turn", "cards played"),
        ("you have {quantity} <maximum|max> play points", "max play points"),
        ("you have {quantity} evolution <point|points>", "evolution points"),
    ):
        form("fact", pattern, lambda quantity, name: Measured(Tally(name), *quantity), name=name)


def _it_is(trait: tree.Filter) -> phrases.ItIs:
    if isinstance(trait, tree.Compared | tree.WithKeyword):
        is_of_a_follower = isinstance(trait, tree.Compared) and trait.value != "cost"
        return phrases.ItIs(Kind("follower" if is_of_a_follower else "card", after=(trait,)))
    return phrases.ItIs(Kind("card", (trait,)))


def _conditions(grammar: Grammar) -> None:
    form = grammar.form
    form("fact", "{amount:computed} <is|are> {limit:amount} {bound}", Measured)
    form("fact", "{amount:computed} <is|are> {bound:at_bound} {limit:amount}", Measured)
    form("fact", "{amount:computed} <is|are> {limit:amount}", Measured, bound=Bound.EXACTLY)
    grammar.constants("active", {"Overflow": "Overflow", "Sanguine": "Sanguine"})
    form("fact", "{keyword:active} is active <for you|>", phrases.Active)
    form("fact", "<it's|it is> your turn", tree.YourTurn)
    form("fact", "<it's|it is> <an|your> opponent's turn", phrases.OpponentsTurn)
    form("fact", "<it's|it is> <a|an> {kind}", phrases.ItIs)
    form("trait", "<it's|it is> {plain_adjective}")
    form("trait", "it has {limit:number} {value:stat} {bound}", tree.Compared)
    form("trait", "it has {bound:at_bound} {limit:number} {value:stat}", tree.Compared)
    form("trait", "it has {keyword:keyword_name}", tree.WithKeyword)
    form("trait", "it costs {limit:number} [play points|play point] {bound?}", tree.Compared, value="cost")
    form(
        "trait",
        ("it costs {bound:at_bound} {limit:number} [play points|play point]"),
        tree.Compared,
        value="cost",
    )
    form("fact", "{trait}", _it_is)
    grammar.constants("own_state", {state: state for state in ("engaged", "reserved", "evolved")})
    form("fact", "this <card|follower|amulet> is {state:own_state}", phrases.ThisIs)
    form("condition", "{fact}")
    form("condition", "{conditions:fact+and}", phrases.AllOf)
    grammar.reject("condition", lambda each: isinstance(each, phrases.AllOf) and len(each.conditions) < 2)

    grammar.constants(
        "threshold", {"Combo": "Combo", "<Spellchain|SC>": "Spellchain", "<Necrocharge|NC>": "Necrocharge"}
    )
    form("gate", "{keyword:threshold} ({count:number})", phrases.Threshold)
    form("gate", "Earth Rite", phrases.RitePaid)
    form("lead", "{gate}<:|->")
    form("lead", "if {condition},")
