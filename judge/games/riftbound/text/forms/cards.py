"""Forms for instructions about a player's cards and resources, and for costs."""

from dataclasses import replace

from judge.cards import tree
from judge.cards.english import narrowed
from judge.cards.grammar import Grammar
from judge.games.riftbound.text import nodes, phrases
from judge.games.riftbound.text.forms.common import (
    IN_HAND,
    IN_TRASH,
    IT,
    ME,
    MIGHT,
    SPENDING_VERBS,
    YOURS,
    act,
    bracketed,
)
from judge.games.riftbound.text.nodes import Ignoring
from judge.games.riftbound.text.phrases import ANY_NUMBER, Place


def add_cards(grammar: Grammar) -> None:
    _cards(grammar)
    _playing(grammar)
    _resources(grammar)
    _costs(grammar)


def _cards(grammar: Grammar) -> None:
    form = grammar.form
    form("cards", "{number}")
    form("cards", "{times:number} for each {kind:each_of}", tree.CountOf)
    form("cards", "cards equal to {computed}")
    form("cards", "{computed} cards")
    form("cards", "a card for each {each_of}", lambda each_of: tree.CountOf(each_of))
    form("cards", "<a|one|1> card", lambda: 1)
    form("cards", "{several} cards")
    act(grammar, "draw~ {count:cards}", tree.Draw)
    act(grammar, "discard~ {count:number}", lambda count: tree.Do("discard", tree.Chosen(IN_HAND, count)))
    act(
        grammar,
        "recycle~ {count:number} from your trash",
        lambda count: tree.Do("recycle", tree.Chosen(IN_TRASH, count)),
    )
    act(grammar, "put~ the top card of your <Main Deck|deck> <into|in> your trash", nodes.TrashTop)
    act(
        grammar,
        "put~ the top {count:several} cards of your <Main Deck|deck> <into|in> your trash",
        nodes.TrashTop,
    )
    form("action", "reveal {one_pick} and {fate:action}", _reveal_one)
    form("action", "spend the buff of your pick of {what:selection}", tree.Do, verb="spend the buff of")
    for verb in ("discard", "recycle"):
        act(grammar, f"{verb}~ your pick of {{what:selection}}", tree.Do, verb=verb)
    for verb, reveal in (("look~ at", False), ("reveal~", True)):
        act(grammar, f"{verb} the top card of your <Main Deck|deck>", nodes.Look, reveal=reveal)
        act(
            grammar,
            f"{verb} the top {{count:several}} cards of your <Main Deck|deck>",
            nodes.Look,
            reveal=reveal,
        )
        act(
            grammar,
            f"{verb} {{count:several}} cards from the top of your <Main Deck|deck>",
            nodes.Look,
            reveal=reveal,
        )
        act(grammar, f"{verb} the top rune of your Rune Deck", nodes.Look, reveal=reveal, zone="rune deck")
    act(
        grammar,
        "reveal~ cards from the top of your <Main Deck|deck> until you reveal <a|an> {kind}",
        nodes.RevealUntil,
    )
    act(grammar, "reveal~ <your|their> hand", nodes.RevealHand)
    form("action", "put <the rest|those you don't|them> back [in any order]", nodes.PutBack)


def _reveal_one(one_pick: tree.Target, fate: tree.Effect) -> tree.Effect | None:
    """Showing a card on its way to the hand changes nothing that a ruling tracks."""
    if not one_pick.kind.has(phrases.Among):
        return None
    takings = {
        tree.Send(IT, "hand"): tree.Send(one_pick, "hand"),
        tree.Do("draw", IT): tree.Do("draw", one_pick),
    }
    return next((taking for words, taking in takings.items() if words == fate), None)


def _known_tokens(count: tree.Amount, name: str, place: Place = Place.ANYWHERE) -> nodes.PlayToken | None:
    """The rules give these tokens' Might (178.1, 178.2)."""
    if name == "Sprite":
        return nodes.PlayToken(count, 3, name, (tree.Keyword("Temporary"),), place=place)
    return nodes.PlayToken(count, 1, name, place=place) if name == "Recruit" else None


def _is_from_nowhere(action: tree.Effect) -> bool:
    """ "Play a unit" names no zone, and would be looked for on the board."""
    return (
        isinstance(action, nodes.PlayCard)
        and isinstance(action.what, tree.Selected | tree.Each)
        and not (action.what.has(phrases.Within) or action.what.has(phrases.Among))
    )


def _playing(grammar: Grammar) -> None:
    for count, token in (("one", "token"), ("several", "tokens")):
        for ready in ("", "ready "):
            head = f"play~ {{count:{count}}} {ready}{{might:number}} {MIGHT} {{name}} <unit|> {token}"
            for keywords in ("", " with {keywords:keyword+and}"):
                act(grammar, head + keywords + " {place:arrival?}", nodes.PlayToken, ready=bool(ready))
        act(grammar, f"play~ {{count:{count}}} {{name}} [unit]{token} {{place:arrival?}}", _known_tokens)
    for category in ("action", "their_action"):
        grammar.reject(category, _is_from_nowhere)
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
        act(grammar, f"channel~ <1|a|one> rune{exhausted}", nodes.Channel, count=1, exhausted=bool(exhausted))
        act(grammar, f"channel~ {{count:tally}} runes{exhausted}", nodes.Channel, exhausted=bool(exhausted))
    form("action", "<you score|you gain|score|gain> <1|a> point", nodes.GainPoints, count=1)
    form("their_action", "<gains|scores> <1|a> point", nodes.GainPoints, count=1)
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
    form(
        "sentence",
        "if you do, <I cost|this costs> {by:resources} less",
        lambda by: tree.IfYouDo(nodes.Reduce(by)),
    )
    form("action", "ignore <this spell's|my> cost", nodes.Reduce)
    form("action", "I enter ready", nodes.EnterReady)


def _costs(grammar: Grammar) -> None:
    form = grammar.form
    form("payment", "pay {resources}", nodes.Pay)
    form("payment", "pay any amount of {resources}", nodes.PayAnyAmount)
    for category in ("me", "it", "selection"):
        form("spent", f"{{{category}}}")
    form("spent", "your legend", lambda: tree.Chosen(tree.Kind("legend", after=(YOURS,))))
    form("payment", "spend {what:own_buff}", nodes.Spend, verb="spend the buff of")
    for verb in SPENDING_VERBS:
        form("payment", f"{verb} {{what:spent}}", nodes.Spend, verb=verb)
    form("payment", "discard {what:from_hand}", lambda what: nodes.Spend("discard", what))
    act(grammar, "discard~ {what:from_hand}", lambda what: tree.Do("discard", what))
    form("from_hand", "{selection}", _from_hand)
    for category in ("payment", "action", "their_action"):
        grammar.reject(category, _discards_from_nowhere)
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
    grammar.constants("own_buff", {"my buff": ME, "its buff": IT})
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
    form("cost", "<⟦E⟧|⟦T⟧|exhaust>", nodes.Spend, verb="exhaust", what=ME)
    form("cost", "{payment}")


def _from_hand(selection: tree.Chosen) -> tree.Chosen | None:
    """ "Discard a spell" goes without saying where it is."""
    if selection.has(phrases.Within) or selection.has(phrases.Among):
        return None
    return replace(selection, kind=narrowed(selection.kind, phrases.Within("hand")))


def _discards_from_nowhere(deed: tree.Node) -> bool:
    return (
        isinstance(deed, tree.Do | nodes.Spend)
        and deed.verb == "discard"
        and isinstance(deed.what, tree.Selected | tree.Each)
        and not (deed.what.has(phrases.Within) or deed.what.has(phrases.Among))
    )
