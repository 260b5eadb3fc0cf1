"""Forms for instructions about a player's cards and resources, and for costs."""

from judge.cards import tree
from judge.cards.grammar import Grammar
from judge.games.riftbound.text import nodes
from judge.games.riftbound.text.forms.common import IN_HAND, IN_TRASH, IT, ME, MIGHT, YOURS, act, bracketed
from judge.games.riftbound.text.nodes import Ignoring
from judge.games.riftbound.text.phrases import ANY_NUMBER


def add_cards(grammar: Grammar) -> None:
    _cards(grammar)
    _playing(grammar)
    _resources(grammar)
    _costs(grammar)


def _cards(grammar: Grammar) -> None:
    form = grammar.form
    form("cards", "{number}")
    form("cards", "{computed} cards")
    form("cards", "<a|one> card", lambda: 1)
    form("cards", "{several} cards")
    form("cards", "{times:number} for each {kind:each_of}", tree.CountOf)
    act(grammar, "draw~ {count:cards}", tree.Draw)
    act(grammar, "discard~ {count:number}", lambda count: tree.Do("discard", tree.Chosen(IN_HAND, count)))
    act(
        grammar,
        "recycle~ {count:number} from your trash",
        lambda count: tree.Do("recycle", tree.Chosen(IN_TRASH, count)),
    )
    form("action", "spend the buff of your pick of {what:selection}", tree.Do, verb="spend the buff of")
    for verb in ("discard", "recycle"):
        act(grammar, f"{verb}~ your pick of {{what:selection}}", tree.Do, verb=verb)
    for verb, reveal in (("look~ at", False), ("reveal~", True)):
        act(grammar, f"{verb} the top card of your Main Deck", nodes.Look, reveal=reveal)
        act(grammar, f"{verb} the top {{count:several}} cards of your Main Deck", nodes.Look, reveal=reveal)
        act(grammar, f"{verb} the top rune of your Rune Deck", nodes.Look, reveal=reveal, zone="rune deck")
    act(
        grammar,
        "reveal~ cards from the top of your Main Deck until you reveal <a|an> {kind}",
        nodes.RevealUntil,
    )
    act(grammar, "reveal~ <your|their> hand", nodes.RevealHand)
    form("action", "put <the rest|those you don't|them> back [in any order]", nodes.PutBack)


def _playing(grammar: Grammar) -> None:
    for count, token in (("one", "token"), ("several", "tokens")):
        for ready in ("", "ready "):
            head = f"play~ {{count:{count}}} {ready}{{might:number}} {MIGHT} {{name}} unit {token}"
            for keywords in ("", " with {keywords:keyword+and}"):
                act(grammar, head + keywords + " {place:arrival?}", nodes.PlayToken, ready=bool(ready))
    costs = {
        "<cost|costs>": Ignoring.ALL,
        "Energy <cost|costs>": Ignoring.ENERGY,
        "Power <cost|costs>": Ignoring.POWER,
    }
    grammar.constants("ignored", costs)
    play = "play~ {what} {place:arrival?}"
    act(grammar, play, nodes.PlayCard)
    act(
        grammar,
        play + "<, ignoring|ignoring|without paying> <its|their|my|> {ignoring:ignored}",
        nodes.PlayCard,
    )
    act(grammar, play + ", reducing its cost by {discount:resources}", nodes.PlayCard)
    act(grammar, play + " for {price:resources}", nodes.PlayCard)


def _resources(grammar: Grammar) -> None:
    form = grammar.form
    for exhausted in ("", " exhausted"):
        act(grammar, f"channel~ {{count}} <runes|rune>{exhausted}", nodes.Channel, exhausted=bool(exhausted))
    form("action", "<you score|you gain|score|gain> {count:number} <points|point>", nodes.GainPoints)
    form("their_action", "<gains|scores> {count:number} <points|point>", nodes.GainPoints)
    form("action", "you win the game", tree.Win)
    form("action", "take <a|an extra|another> turn after this one", nodes.ExtraTurn)
    add = f"{bracketed('Add')} {{resources}}"
    form("action", add, nodes.Add)
    grammar.constants("spendable_on", {"spells": "spell", "units": "unit", "gear": "gear"})
    form("action", add + ". Use only to play {only_for:spendable_on}", nodes.Add)
    form("action", "reduce <my|this spell's|its> cost by {by:resources}", nodes.Reduce)
    form(
        "action",
        "reduce <my|this spell's> cost by {by:resources} for each <one spent|buff you spend|killed this way>",
        nodes.Reduce,
        for_each_spent=True,
    )
    form("action", "ignore <this spell's|my> cost", nodes.Reduce)
    form("action", "I enter ready", nodes.EnterReady)


def _costs(grammar: Grammar) -> None:
    form = grammar.form
    form("payment", "pay {resources}", nodes.Pay)
    form("payment", "pay any amount of {resources}", nodes.PayAnyAmount)
    for category in ("me", "it", "selection"):
        form("spent", f"{{{category}}}")
    for verb in ("kill", "exhaust", "discard", "recycle", "banish", "spend the buff of"):
        form("payment", f"{verb} {{what:spent}}", nodes.Spend, verb=verb)
    form("payment", "return {what:spent} to <its|my> owner's hand", nodes.Spend, verb="return")
    form(
        "payment",
        "discard {count:number}",
        lambda count: nodes.Spend("discard", tree.Chosen(IN_HAND, count)),
    )
    form(
        "payment",
        "recycle {count:number} from your trash",
        lambda count: nodes.Spend("recycle", tree.Chosen(IN_TRASH, count)),
    )
    form("payment", "spend {what:buffs}", lambda what: nodes.Spend("spend the buff of", what))
    buffed = tree.Kind("unit", (tree.InState("buffed"),), (YOURS,))
    grammar.constants("buffs", {"my buff": ME, "its buff": IT})
    form("buffs", "a buff", lambda: tree.Chosen(buffed))
    form("buffs", "{several} buffs", lambda several: tree.Chosen(buffed, several))
    form("buffs", "any number of buffs", lambda: tree.Chosen(buffed, ANY_NUMBER, True))
    form("costs_in_text", "{payment+and}")
    form(
        "costs_in_text",
        "{first:payment}, {more:payment+,}[,] and {last:payment}",
        lambda first, more, last: (first, *more, last),
    )

    form("cost", "{resources}", nodes.Pay)
    form("cost", "<⟦E⟧|⟦T⟧>", nodes.Spend, verb="exhaust", what=ME)
    form("cost", "{payment}")
