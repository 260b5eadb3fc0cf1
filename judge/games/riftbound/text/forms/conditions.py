"""Forms for numbers that are worked out in play, and for conditions."""

from dataclasses import replace

from judge.cards import tree
from judge.cards.english import narrowed
from judge.cards.grammar import Grammar
from judge.cards.tree import Bound, Who
from judge.games.riftbound.text import phrases
from judge.games.riftbound.text.forms.common import IT, ME, YOURS
from judge.games.riftbound.text.phrases import At, Place


def add_conditions(grammar: Grammar) -> None:
    _amounts(grammar)
    _conditions(grammar)


def _amounts(grammar: Grammar) -> None:
    form = grammar.form
    grammar.constants("possessor", {"my": ME, "<its|that unit's|the killed unit's>": IT})
    grammar.constants("stat", {"Might": "might", "Energy cost": "energy"})
    form("computed", "{what:possessor} {value:stat}", phrases.StatOf)
    form("computed", "your points", phrases.Points)
    form("computed", "the highest Might among {kind:kinds}", phrases.Highest)
    form("computed", "{times:number} times the number of {kind:kinds}", tree.CountOf)
    form("computed", "<that much|that many>", phrases.ThatMany)
    form("computed", "{extra:number} more than {base:compared}", phrases.MoreThan)
    form("compared", "{computed}")
    form("compared", "<it|the killed unit|that unit>", lambda: phrases.StatOf(IT, "might"))
    form("compared", "me", lambda: phrases.StatOf(ME, "might"))
    form("each_of", "{kind}")
    form("each_of", "of your {kinds}", lambda kinds: narrowed(kinds, YOURS))


def _conditions(grammar: Grammar) -> None:
    form = grammar.form
    grammar.constants("is", {"<I'm|I am|this is>": ME, "<it's|it is>": IT})
    form("condition", "{what:is} {filters:predicate+}", phrases.Is)
    form("predicate", "{state}")
    form("predicate", "{place:location}", At)
    form("predicate", "at a battlefield", At, place=Place.A_BATTLEFIELD)
    form("predicate", "<alone|the only unit you control there>", tree.InState, state="alone")
    form("predicate", "<in combat|attacking or defending>", tree.InState, state="in combat")
    form("predicate", "<a|an> {type:one_type}", phrases.OfType)
    form("predicate", "not {filter:predicate}", tree.Not)

    there_are = phrases.ThereAre
    form("condition", "<there is|there's> <a|an> {kind}", there_are)
    form("condition", "there are {count} {bound} {kind:kinds}", there_are)
    form("condition", "there are no {kind:kinds}", there_are, count=0, bound=Bound.EXACTLY)
    form("quantity", "<a|an> {kind}", there_are)
    form("quantity", "another {kind}", lambda kind: there_are(narrowed(kind, tree.Other())))
    form("quantity", "{count} {bound} {kind:kinds}", there_are)
    form("quantity", "{count:number}+ {kind:kinds}", there_are)
    form("quantity", "at least {count} {kind:kinds}", there_are)
    form("quantity", "exactly {count} {kind:kinds}", there_are, bound=Bound.EXACTLY)
    form("quantity", "no {kind:kinds}", there_are, count=0, bound=Bound.EXACTLY)
    grammar.constants("holder", {"you <control|have>": Who.YOU, "an opponent controls": Who.OPPONENT})
    form("condition", "{who:holder} {quantity}", _held)
    form("condition", "<it is|it's> your turn", tree.YourTurn)
    form("condition", "<it is not|it's not> {condition:yours}", phrases.Unless)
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


def _held(who: Who, quantity: phrases.ThereAre) -> phrases.ThereAre:
    kind = quantity.kind
    return (
        quantity
        if kind.has(phrases.Within)
        else replace(quantity, kind=narrowed(kind, tree.ControlledBy(who)))
    )
