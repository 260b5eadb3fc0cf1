"""Numbers that are worked out in play, and conditions."""

from functools import partial

from judge.cards import tree
from judge.cards.grammar import Grammar
from judge.cards.tree import Bound, Kind
from judge.games.shadowverse_evolve.text import phrases
from judge.games.shadowverse_evolve.text.forms.kinds import YOUR_LEADER, YOURS, another, narrowed, places
from judge.games.shadowverse_evolve.text.phrases import Measured, Tally


def add_conditions(grammar: Grammar) -> None:
    for add in (_amounts, _counts, _comparisons, _history, _conditions):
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
    form("computed", "the number of {kind:quoted} counters on {what}", phrases.CountersOn)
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
    grammar.constants(
        "computed", {"your opponent's evolution points": Tally("evolution points", tree.Who.OPPONENT)}
    )
    grammar.constants("amount", {"that <much|many>": phrases.ThatMuch()})
    grammar.constants("several", {"that many": phrases.ThatMuch()})
    form("computed", "{amount:computed} plus {more:number}", phrases.Plus)
    form("computed", "{amount:computed} minus {more:fewer}", phrases.Plus)
    grammar.reject("computed", lambda each: isinstance(each, phrases.Plus) and each.amount.has(phrases.Plus))
    form("x_definition", "X equals {computed}.")


def _some(kind: Kind) -> Measured:
    return Measured(tree.CountOf(kind), 1, Bound.AT_LEAST)


def _one_of_each(first: str, second: str, place: tree.Filter) -> phrases.AllOf:
    kinds = (Kind("card", after=(phrases.Called(name), place)) for name in (first, second))
    return phrases.AllOf(tuple(map(_some, kinds)))


def _they_have(quantity: tuple[int, Bound], kind: Kind, zone: str = "field") -> Measured | None:
    theirs = narrowed(kind, tree.InZone(zone, tree.Who.OPPONENT))
    return None if places(kind) else Measured(tree.CountOf(theirs), *quantity)


def _exceeds(first: tree.Amount, second: tree.Amount, is_more: bool = True) -> phrases.Negated:
    return phrases.Negated(Measured(first, second, Bound.AT_MOST if is_more else Bound.AT_LEAST))


def _comparisons(grammar: Grammar) -> None:
    form = grammar.form
    form("fact", "{amount:computed} is {bound:at_bound} {limit:computed}", Measured)
    form("fact", "{first:computed} is {is_more} than {second:computed}", _exceeds)
    form("fact", "there are more {first:counted} than [there are] {second:counted}", _exceeds)
    points = Tally("evolution points"), Tally("evolution points", tree.Who.OPPONENT)
    form("fact", "you have more evolution points than <your|an> opponent", lambda: _exceeds(*points))
    life = tree.ValueOf(YOUR_LEADER, "defense")
    form("fact", "your leader has {limit:number} <defense|⟦defense⟧> {bound}", partial(Measured, life))
    form("fact", "your leader has {quantity} <defense|⟦defense⟧>", lambda quantity: Measured(life, *quantity))


def _history(grammar: Grammar) -> None:
    form = grammar.form
    happened = {
        "your leader <has lost|lost> <defense|⟦defense⟧>": "defense lost",
        "your leader <has gained|gained> <defense|⟦defense⟧>": "defense gained",
        "a follower <on your field|you control> <has evolved|evolved>": "followers evolved",
        "a follower was put from your field into <the|your> cemetery": "followers buried",
    }
    grammar.constants(
        "fact",
        {f"{words} this turn": Measured(Tally(name), 1, Bound.AT_LEAST) for words, name in happened.items()},
    )
    this, arrived = "this <card|follower|amulet|>", "put onto <the|your> field from"
    zone = "<your|the|> {origin}"
    form("fact", f"{this} was {arrived} {zone}", phrases.CameFrom)
    for words in (f"<wasn't|was not> {arrived}", f"was {arrived} <somewhere|anywhere> other than"):
        form("fact", f"{this} {words} {zone}", lambda origin: phrases.Negated(phrases.CameFrom(origin)))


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
    form("strictly", "more than {number}", lambda number: (number + 1, Bound.AT_LEAST))
    form(
        "strictly",
        "<fewer|less> than {number}",
        lambda number: (number - 1, Bound.AT_MOST) if number else None,
    )
    form("quantity", "{strictly}")
    form("fact", "there are {strictly} {counted}", lambda strictly, counted: Measured(counted, *strictly))
    form("fact", "{computed} is {strictly}", lambda computed, strictly: Measured(computed, *strictly))
    for kind in ("kind", "kinds"):
        form(
            "fact",
            f"<your|an> opponent <has|controls> {{quantity}} {{kind:{kind}}} {{zone:their_zone?}}",
            _they_have,
        )
        form(
            "fact",
            f"you don't <have|control> <a|an|any> {{kind:{kind}}}",
            lambda kind: Measured(tree.CountOf(narrowed(kind, YOURS)), 0, Bound.EXACTLY),
        )
        form(
            "fact",
            f"you <have|control> {{quantity}} {{kind:{kind}}}",
            lambda quantity, kind: Measured(tree.CountOf(narrowed(kind, YOURS)), *quantity),
        )
    form("their_zone", "in their {zone}")
    grammar.constants("their_zone", {"on their field": "field"})
    for pattern in (
        "{this:pronoun} has {quantity} {kind:quoted} <counters|counter> [on it]",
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


def _any_active(keywords: tuple[str, ...]) -> phrases.AnyOf | None:
    return phrases.AnyOf(tuple(map(phrases.Active, keywords))) if keywords[1:] else None


def _conditions(grammar: Grammar) -> None:
    form = grammar.form
    form("fact", "{amount:computed} <is|are> {limit:amount} {bound}", Measured)
    form("fact", "{amount:computed} <is|are> {bound:at_bound} {limit:amount}", Measured)
    form("fact", "{amount:computed} <is|are> {limit:amount}", Measured, bound=Bound.EXACTLY)
    grammar.constants("active", {"Overflow": "Overflow", "Sanguine": "Sanguine"})
    form("fact", "{keyword:active} is active <for you|>", phrases.Active)
    form(
        "fact",
        "{keyword:active} <isn't|is not> active [for you]",
        lambda keyword: phrases.Negated(phrases.Active(keyword)),
    )
    form("condition", "{keywords:active+or} is active [for you]", _any_active)
    form("fact", "it isn't true that {condition:fact}", phrases.Negated)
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
    form("condition", "{conditions:fact+or}", phrases.AnyOf)
    grammar.reject(
        "condition", lambda each: isinstance(each, phrases.AllOf | phrases.AnyOf) and len(each.conditions) < 2
    )

    grammar.constants(
        "threshold", {"Combo": "Combo", "<Spellchain|SC>": "Spellchain", "<Necrocharge|NC>": "Necrocharge"}
    )
    form("gate", "{keyword:threshold} ({count:number})", phrases.Threshold)
    form("gate", "Earth Rite", phrases.RitePaid)
    form("lead", "{gate}<:|->")
    form("lead", "if {condition},")
