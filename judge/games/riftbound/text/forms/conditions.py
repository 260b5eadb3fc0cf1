"""Forms for numbers that are worked out in play, and for conditions."""

from dataclasses import replace
from functools import partial

from judge.cards import tree
from judge.cards.english import narrowed
from judge.cards.grammar import Grammar
from judge.cards.tree import Bound, Who
from judge.games.riftbound.text import phrases
from judge.games.riftbound.text.forms.common import IT, ME, YOURS, bracketed, with_filters
from judge.games.riftbound.text.phrases import At, Place
from judge.games.riftbound.vocabulary import VALUED_KEYWORDS


def add_conditions(grammar: Grammar) -> None:
    _amounts(grammar)
    _conditions(grammar)


def _amounts(grammar: Grammar) -> None:
    form = grammar.form
    grammar.constants(
        "possessor",
        {"my": ME, "<its|that unit's|that card's|that spell's>": IT, "the killed unit's": phrases.Killed()},
    )
    grammar.constants("stat", {"Might": "might", "Energy cost": "energy"})
    form("computed", "{what:possessor} {value:stat}", phrases.StatOf)
    grammar.constants("valued", {bracketed(name): name for name in sorted(VALUED_KEYWORDS)})
    form("computed", "{what:possessor} {keyword:valued}", phrases.KeywordValue)
    form("computed", "<your points|your score>", phrases.Points)
    form("computed", "the highest Might among {kind:kinds}", phrases.Highest)
    form("computed", "{times:number} times the number of {kind:kinds}", tree.CountOf)
    form("computed", "<that much|that many>", phrases.ThatMany)
    form("computed", "{extra:number} more than {base:compared}", phrases.MoreThan)
    form("compared", "{computed}")
    form("compared", "the killed unit", lambda: phrases.StatOf(phrases.Killed(), "might"))
    form("compared", "<it|that unit>", lambda: phrases.StatOf(IT, "might"))
    form("compared", "me", lambda: phrases.StatOf(ME, "might"))
    form("each_of", "{kind}")
    form("each_of", "of your {kinds}", lambda kinds: narrowed(kinds, YOURS))


def _conditions(grammar: Grammar) -> None:
    form = grammar.form
    grammar.constants("is", {"<I'm|I am|this is>": ME, "<it's|it is|that unit is|that card is>": IT})
    grammar.constants("was", {"I was": ME, "<it was|that unit was>": IT})
    grammar.constants("has", {"I have": ME, "<it has|that unit has>": IT})
    form("condition", "{what:was} {filters:predicate+}", phrases.Was)
    form("condition", "{has} {might_limit}", lambda has, might_limit: phrases.Is(has, (might_limit,)))
    form(
        "condition", "{has} {name:keyword_name}", lambda has, name: phrases.Is(has, (tree.WithKeyword(name),))
    )
    form("condition", "{has} a buff", lambda has: phrases.Is(has, (tree.InState("buffed"),)))
    form("condition", "<a|an> {kind} is {filters:predicate+}", _some_is)
    form("condition", "I'm {role:state} with another unit", _in_company)
    form("condition", "{first:condition} and {second:condition}", phrases.Joint)
    form("condition", "{first:condition} or {second:condition}", phrases.Joint, either=True)
    form("condition", "{what:is} {filters:predicate+}", phrases.Is)
    form("predicate", "[already]{state}")
    form("predicate", "{place:location}", At)
    form("predicate", "at a battlefield", At, place=Place.A_BATTLEFIELD)
    form("predicate", "<alone|the only unit you control there>", tree.InState, state="alone")
    form("predicate", "<in combat|attacking or defending>", tree.InState, state="in combat")
    form("predicate", "<a|an> {type:one_type}", phrases.OfType)
    form("predicate", "<a|an> {role:fighter}", lambda role: role)
    form("predicate", "friendly", phrases.Friendly)
    form("predicate", "an enemy", tree.ControlledBy, who=Who.OPPONENT)
    form("predicate", "<a|an> {tag}", tree.Tagged)
    form("predicate", "with {might_limit}")
    form("predicate", "with {keyword:keyword_name}", tree.WithKeyword)
    form("condition", "{what:is} <a|an> {before:adjective+} {type:one_type}", partial(_is_a, phrases.Is))
    form("condition", "{what:was} <a|an> {before:adjective+} {type:one_type}", partial(_is_a, phrases.Was))
    form("predicate", "not {filter:predicate}", tree.Not)

    there_are = phrases.ThereAre
    form("condition", "<there is|there's> <a|an> {kind}", there_are)
    form("condition", "there are no {kind:kinds}", there_are, count=0, bound=Bound.EXACTLY)
    form("condition", "there are {count:tally} {bound} {kind:kinds}", there_are)
    form("condition", "there are exactly {count:tally} {kind:kinds}", there_are, bound=Bound.EXACTLY)
    form(
        "condition", "<there is|there's> another {kind}", lambda kind: there_are(narrowed(kind, tree.Other()))
    )
    form("tally", "{number}")
    form("tally", "{count}")
    form("quantity", "<a|an> {kind}", there_are)
    form("quantity", "another {kind}", lambda kind: there_are(narrowed(kind, tree.Other())))
    form("quantity", "{count} {bound} {kind:kinds}", there_are)
    form("quantity", "{count:number}+ {kind:kinds}", there_are)
    form("quantity", "at least {count} {kind:kinds}", there_are)
    form("quantity", "exactly {count} {kind:kinds}", there_are, bound=Bound.EXACTLY)
    form("quantity", "no {kind:kinds}", there_are, count=0, bound=Bound.EXACTLY)
    form("quantity", "exactly one {kind}", there_are, bound=Bound.EXACTLY)
    form("quantity", "at least one {kind}", there_are)
    form(
        "quantity",
        "<fewer|less> than {number} {kinds}",
        lambda number, kinds: there_are(kinds, number - 1, Bound.AT_MOST) if number else None,
    )
    form("quantity", "more than {number} {kinds}", lambda number, kinds: there_are(kinds, number + 1))
    form("condition", "you <control|have> {quantity}", _yours)
    form(
        "condition",
        "you don't <control|have> <a|an> {kind}",
        lambda kind: _yours(there_are(kind, 0, Bound.EXACTLY)),
    )
    form("condition", "<an|your> opponent <controls|has> {quantity}", phrases.OfAnOpponent)
    form(
        "condition", "<an|your> opponent <controls|has> more {kind:kinds} than you [do]", phrases.Outnumbered
    )
    form("condition", "you <control|have> fewer {kind:kinds} than an opponent", phrases.Outnumbered)
    grammar.constants("scorer", {"you have": Who.YOU, "<an|your> opponent has": Who.OPPONENT})
    form("condition", "{who:scorer} {count:number} {bound} points", phrases.HasPoints)
    form("condition", "{who:scorer} at least {count:number} points", phrases.HasPoints)
    form("condition", "that player is you or an ally", phrases.ByYourSide)
    form("condition", "<it is|it's> your turn", tree.YourTurn)
    form("condition", "<it is not|it's not> {condition:yours}", phrases.Unless)
    form("condition", "it is not so that ‹{condition}›", phrases.Unless)
    form("condition", "<it is|it's> your Beginning Phase", phrases.InBeginningPhase)
    form("condition", "<it is|it's> an opponent's turn", phrases.OpponentsTurn)
    form("condition", "a showdown is in progress", phrases.InShowdown)
    form("time_limit", "<while|if> {condition}")
    form("time_limit", "<during|on> your turn", tree.YourTurn)
    form("time_limit", "<during|on> an opponent's turn", phrases.OpponentsTurn)
    form("time_limit", "<during|in> <a showdown|showdowns>", phrases.InShowdown)
    form(
        "condition",
        "you control this battlefield",
        lambda: there_are(tree.Kind("battlefield", after=(YOURS, At(Place.HERE)))),
    )
    form("yours", "your turn", tree.YourTurn)
    form("condition", "you paid <the|my|its> additional cost", phrases.Paid)
    form("condition", "you've played another Main Deck card earlier this turn", phrases.Legion)
    grammar.constants("score_of", {"your": Who.YOU, "an opponent's": Who.OPPONENT})
    form(
        "condition",
        "{who:score_of} score is within {within:number} <points|point> of the Victory Score",
        phrases.NearVictory,
    )
    form("condition", "you assigned {least:number} or more excess damage [to enemy units]", phrases.Excess)


def _yours(quantity: phrases.ThereAre) -> phrases.ThereAre:
    kind = quantity.kind
    return quantity if kind.has(phrases.Within) else replace(quantity, kind=narrowed(kind, YOURS))


def _some_is(kind: tree.Kind, filters: tuple[tree.Filter, ...]) -> phrases.ThereAre:
    return phrases.ThereAre(with_filters(kind, filters))


def _in_company(role: tree.InState) -> phrases.Joint:
    others = tree.Kind("unit", (tree.Other(), role, phrases.Friendly()), (At(Place.HERE),))
    return phrases.Joint(phrases.Is(ME, (role,)), phrases.ThereAre(others))


def _is_a(
    tense: type[phrases.Is], what: tree.What, before: tuple[tree.Filter, ...], type: str
) -> phrases.Is | None:
    is_printable = not any(isinstance(each, tree.Other | tree.Not | phrases.OfDomain) for each in before)
    return tense(what, (*before, phrases.OfType(type))) if is_printable else None
