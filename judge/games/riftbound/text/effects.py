"""Forms for instructions: what a sentence of Riftbound's card text tells a player to do."""

import re
from collections.abc import Callable
from dataclasses import replace
from typing import Any

from judge.cards import tree
from judge.cards.english import narrowed
from judge.cards.grammar import Grammar
from judge.cards.tree import Who
from judge.games.riftbound.text import nodes, phrases
from judge.games.riftbound.text.nodes import Deed, Ignoring
from judge.games.riftbound.text.phrases import ANY_NUMBER, Actor, Place
from judge.games.riftbound.text.selectors import AMONG, IT, ME, MIGHT, YOURS, bracketed

VERBS = (
    "kill",
    "stun",
    "buff",
    "ready",
    "exhaust",
    "heal",
    "recall",
    "banish",
    "recycle",
    "counter",
    "choose",
    "discard",
)
_THEN = "<, then|then|and then|, and then>"
_AND = "<and|, and|,>"
_IN_HAND = tree.Kind(phrases.CARD, after=(phrases.Within("hand"),))
_IN_TRASH = tree.Kind(phrases.CARD, after=(phrases.Within("trash"),))


def add_effects(grammar: Grammar) -> None:
    for add in (_sentences, _other_players, _verbs, _damage, _changes, _cards, _playing, _resources, _costs):
        add(grammar)


def then(first: tree.Effect, second: tree.Effect) -> tree.Effect:
    return (
        tree.Then(first.first, then(first.second, second))
        if isinstance(first, tree.Then)
        else tree.Then(first, second)
    )


def _act(grammar: Grammar, pattern: str, build: Callable[..., Any], /, **fixed: Any) -> None:
    """An action as an order, and again as what another player does. `~` marks where its verb takes an s."""
    grammar.form("action", pattern.replace("~", ""), build, **fixed)
    grammar.form(
        "their_action", re.sub(r"\byour\b(?!\|)", "their", pattern.replace("~", "s")), build, **fixed
    )


def _sentences(grammar: Grammar) -> None:
    form = grammar.form
    form("text", "{sentences:full_sentence+}", tree.Text)
    form("full_sentence", "[then|then ,]{sentence}.")
    form("full_sentence", "[then]{reflexive}")
    grammar.reject(
        "text", lambda text: any(isinstance(each, nodes.Reflexive) for each in text.sentences[:-1])
    )
    for category in ("clause", "chain"):
        rest = "sentence" if category == "clause" else "chain"
        form(category, "{action}")
        form(category, f"{{first:action}}{_THEN} {{second:{rest}}}", tree.Then)
        form(category, f"{{first:action}}{_AND} {{second:{category}}}", tree.Then)
        form(category, "{compound}")
        form(category, f"{{first:compound}}{_THEN} {{second:{rest}}}", then)
        form(category, f"{{first:compound}}{_AND} {{second:{category}}}", then)
        form(category, "{first:action} or {second:action}", nodes.Either)
        form(category, "{costs:costs_in_text} to {effect:chain}", nodes.PayTo)
    form("sentence", "{clause}")
    form("clause", "you may {effect:chain}", tree.May)
    form("clause", "I may be moved with it", lambda: tree.May(nodes.MoveTo(ME, Place.THERE)))
    form("sentence", "if {condition}, {effect:sentence}", tree.If)
    form("sentence", "{effect:action} if {condition}", _trailing_if)
    form("sentence", "if <you do|they do|it was buffed this way>, {effect:sentence}", tree.IfYouDo)
    form("sentence", "<otherwise|if you can't|if you don't|if they don't>, {effect:sentence}", tree.Otherwise)
    form(
        "sentence",
        "if you couldn't {missed:action} this way, {effect:sentence}",
        lambda missed, effect: tree.Otherwise(effect),
    )
    form("sentence", "if this kills it, [do this:]{effect:sentence}", nodes.IfItKills)
    form("sentence", "for each {kind}, {effect:sentence}", nodes.ForEach)
    form("sentence", "for each <one spent|buff spent>, {effect:sentence}", nodes.Repeat)
    form("sentence", "{effect:action} unless {actor} has you {alternative:action}", nodes.UnlessThey)
    form("sentence", "{effect:action} unless {actor} {costs:their_payment+and}", nodes.UnlessThey)
    form("their_payment", "pays {resources}", nodes.Pay)

    grammar.constants("times", {"twice": 2})
    form("times", "{several} times")
    form("reflexive", "do this {times?}: {effect:plain_text}", nodes.Reflexive)
    form("plain_text", "{sentences:plain_sentence+}", tree.Text)
    form("plain_sentence", "[then|then ,]{sentence}.")
    form("reflexive", "do one of the following based on its domain: {cases:domain_case+}", nodes.ByDomain)
    form("domain_case", "[*]{domain:domain_symbol} - {effect:sentence}.", nodes.DomainCase)

    form("effect", "{text}")
    form("mode", "* {plain_text}")
    form("effect", "choose one<:|-|.> {modes:mode+}", tree.Modal)
    form("effect", "choose one you've not chosen this turn<:|-|.> {modes:mode+}", nodes.FreshModal)


def _trailing_if(effect: tree.Effect, condition: tree.Condition) -> tree.If | None:
    """ "Kill a unit if it is stunned" would test "it" before it is chosen."""
    return None if effect.has(tree.Target) and condition.has(tree.It) else tree.If(condition, effect)


def _other_players(grammar: Grammar) -> None:
    form = grammar.form
    grammar.constants("actor", {actor.value: actor for actor in Actor if actor is not Actor.YOU})
    form("their_chain", "{their_action}")
    form("their_chain", "{first:their_action}<, then|then|and|, and|,> {second:their_chain}", tree.Then)
    form("their_chain", "may {effect:chain}", tree.May)
    form("clause", "{actor} {effect:their_chain}", nodes.By)
    form("clause", "starting with the next player, {actor} {effect:their_chain}", nodes.By, from_next=True)
    form("clause", "they {effect:action}", nodes.By, actor=Actor.THAT_PLAYER)
    form("clause", "you must {effect:action}", nodes.By, actor=Actor.YOU)
    form("action", "choose an opponent", nodes.ChoosePlayer, who=Who.OPPONENT)
    form("action", "choose a player", nodes.ChoosePlayer, who=Who.EACH)


def _verbs(grammar: Grammar) -> None:
    form = grammar.form
    for verb in VERBS:
        form("action", f"{verb} {{what}}", tree.Do, verb=verb)
        third = {"ready": "readies", "banish": "banishes"}.get(verb, f"{verb}s")
        form("their_action", f"{third} {{what}}", tree.Do, verb=verb)
    form("action", "<take|gain> control of {what}", tree.Do, verb="take control of")
    form("action", "spend the buff of {what}", tree.Do, verb="spend the buff of")
    form("action", "spend {what:buffs}", lambda what: tree.Do("spend the buff of", what))
    form("action", "choose one", lambda: tree.Do("choose", tree.Target(AMONG)))
    form(
        "compound",
        "recall {what} exhausted",
        lambda what: tree.Then(tree.Do("recall", what), tree.Do("exhaust", IT)) if what == IT else None,
    )
    _act(grammar, "move~ {what} {to:destination?}", nodes.MoveTo)
    form("action", "swap the locations of {first:one_thing} and {second:one_thing}", nodes.Swap)
    hands = "<its owner's hand|my owner's hand|their owners' hands|their owner's hands|their owner's hand>"
    _act(grammar, f"return~ {{what}} to {hands}", tree.Send, zone="hand")
    form("action", "<return|put> {what} <to|into> your hand", lambda what: tree.Send(what, "hand"))
    form("action", "put {count} into your hand", lambda count: tree.Send(tree.Target(AMONG, count), "hand"))
    form("action", "draw {what:drawn}", lambda what: tree.Send(what, "hand"))
    form("drawn", "it", tree.It)
    form("drawn", "{count} of them", lambda count: tree.Target(AMONG, count))
    form("action", "put {one_pick} into your hand {source:qualifier}", _fetch)
    form("action", "return {what} to your Champion Zone [if it is empty]", tree.Send, zone="champion zone")


def _fetch(one_pick: tree.Target, source: tree.Filter) -> tree.Send | None:
    is_zone = isinstance(source, phrases.Within)
    return tree.Send(replace(one_pick, kind=narrowed(one_pick.kind, source)), "hand") if is_zone else None


def _damage(grammar: Grammar) -> None:
    form = grammar.form
    form("action", "deal {amount:number}[damage] to {to:what}", tree.Deal)
    form("action", "deal damage equal to {amount:computed} to {to:what}", tree.Deal)
    form("action", "deal {amount:computed} <as damage|damage> to {to:what}", tree.Deal)
    form(
        "action",
        "deal {times:number} to {to:what} for each {kind:each_of}",
        lambda times, to, kind: tree.Deal(tree.CountOf(kind, times), to),
    )
    form(
        "compound",
        "deal {amount:number} to {to:what} and {more:number} to {others:what}",
        lambda amount, to, more, others: tree.Then(tree.Deal(amount, to), tree.Deal(more, others)),
    )
    form("action", "deal {amount:number}[damage] split among {among:pick}", nodes.Split)
    form("striker", "it", tree.It)
    form("striker", "{one_pick}")
    form("action", "{by:striker} deals damage equal to its Might to {to:what}", nodes.Strike)
    form("action", "I deal damage equal to my Might to {to:what}", nodes.Strike, by=ME)
    form("action", "they deal damage equal to their Mights to each other", nodes.Duel)
    form("action", "we deal damage equal to our Mights to each other", nodes.Duel, includes_me=True)


def _changes(grammar: Grammar) -> None:
    form = grammar.form
    grammar.constants("sign", {"+": False, "-": True})
    grammar.constants(
        "forbidden", {deed.value: deed for deed in Deed if "assigned" not in deed and "buffs" not in deed}
    )
    form("gift", f"[an additional]{{down:sign}}{{by:number}} {MIGHT}", tree.Adjust, value="might")
    form("gift", f"{{down:sign}}{MIGHT} equal to {{by:computed}}", tree.Adjust, value="might")
    form(
        "gift",
        f"{{down:sign}}{{times:number}} {MIGHT} for each {{kind:each_of}}",
        lambda down, times, kind: tree.Adjust("might", tree.CountOf(kind, times), down),
    )
    form("gift", "{keyword}", tree.Grant)
    form("gift", "{keyword} if <they didn't|it didn't> already", tree.Grant, unless_present=True)
    form("gifts", "{gift+and}")
    form(
        "gifts",
        "{first:gift}, {more:gift+,}[,] and {last:gift}",
        lambda first, more, last: (first, *more, last),
    )

    minimum = f", to a minimum of {{minimum:number}} {MIGHT}"
    for ending in ("", minimum):
        form("action", "give {what}[each] {modifiers:gifts} {duration?}" + ending, nodes.Give)
        form(
            "action", "{what:getter} <gets|get|gains|gain> {modifiers:gifts} {duration?}" + ending, nodes.Give
        )
        form("second_gift", "{what} {modifiers:gifts} {duration}" + ending, nodes.Give)
    form("getter", "it", tree.It)
    form("getter", "I", tree.This)
    form("getter", "{one_pick}")
    form(
        "action", "an additional {gift} {duration}", lambda gift, duration: nodes.Give(IT, (gift,), duration)
    )
    form(
        "compound",
        "give {what} {modifiers:gifts} {duration} and {second:second_gift}",
        lambda what, modifiers, duration, second: tree.Then(nodes.Give(what, modifiers, duration), second),
    )
    form("action", "{what:getter} {modifiers:restriction+and} {duration}", nodes.Give)
    form("restriction", "<can't|cannot|don't|doesn't> {deed:forbidden}", tree.Cannot)

    form("might_of", "the Might of {what}")
    form("might_of", "its Might", tree.It)
    form("might_of", "my Might", tree.This)
    form(
        "might_of",
        "<a|an> {before:adjective*} unit's Might",
        lambda before=(): tree.Target(tree.Kind("unit", before)),
    )
    form("action", "{what:might_of} {modifiers:becomes+and} {duration?}", nodes.Give)
    form("becomes", "becomes {might:number}", nodes.Becomes)
    form("action", "double {what:might_of} {duration}", nodes.Double)
    form("action", "increase {what:might_of} to {to:might_of} {duration}", nodes.RaiseTo)
    form("action", "{duration}, increase {what:might_of} to {to:might_of}", nodes.RaiseTo)


def _cards(grammar: Grammar) -> None:
    form = grammar.form
    form("cards", "{number}")
    form("cards", "{computed} cards")
    form("cards", "<a|one> card", lambda: 1)
    form("cards", "{several} cards")
    form("cards", "{times:number} for each {kind:each_of}", tree.CountOf)
    _act(grammar, "draw~ {count:cards}", tree.Draw)
    _act(grammar, "discard~ {count:number}", lambda count: tree.Do("discard", tree.Chosen(_IN_HAND, count)))
    _act(
        grammar,
        "recycle~ {count:number} from your trash",
        lambda count: tree.Do("recycle", tree.Chosen(_IN_TRASH, count)),
    )
    form("action", "spend the buff of your pick of {what:selection}", tree.Do, verb="spend the buff of")
    for verb in ("discard", "recycle"):
        _act(grammar, f"{verb}~ your pick of {{what:selection}}", tree.Do, verb=verb)
    for verb, reveal in (("look~ at", False), ("reveal~", True)):
        _act(grammar, f"{verb} the top card of your Main Deck", nodes.Look, reveal=reveal)
        _act(grammar, f"{verb} the top {{count:several}} cards of your Main Deck", nodes.Look, reveal=reveal)
        _act(grammar, f"{verb} the top rune of your Rune Deck", nodes.Look, reveal=reveal, zone="rune deck")
    _act(
        grammar,
        "reveal~ cards from the top of your Main Deck until you reveal <a|an> {kind}",
        nodes.RevealUntil,
    )
    _act(grammar, "reveal~ <your|their> hand", nodes.RevealHand)
    form("action", "put <the rest|those you don't|them> back [in any order]", nodes.PutBack)


def _playing(grammar: Grammar) -> None:
    for count, token in (("one", "token"), ("several", "tokens")):
        for ready in ("", "ready "):
            head = f"play~ {{count:{count}}} {ready}{{might:number}} {MIGHT} {{name}} unit {token}"
            for keywords in ("", " with {keywords:keyword+and}"):
                _act(grammar, head + keywords + " {place:arrival?}", nodes.PlayToken, ready=bool(ready))
    costs = {
        "<cost|costs>": Ignoring.ALL,
        "Energy <cost|costs>": Ignoring.ENERGY,
        "Power <cost|costs>": Ignoring.POWER,
    }
    grammar.constants("ignored", costs)
    play = "play~ {what} {place:arrival?}"
    _act(grammar, play, nodes.PlayCard)
    _act(
        grammar,
        play + "<, ignoring|ignoring|without paying> <its|their|my|> {ignoring:ignored}",
        nodes.PlayCard,
    )
    _act(grammar, play + ", reducing its cost by {discount:resources}", nodes.PlayCard)
    _act(grammar, play + " for {price:resources}", nodes.PlayCard)


def _resources(grammar: Grammar) -> None:
    form = grammar.form
    for exhausted in ("", " exhausted"):
        _act(grammar, f"channel~ {{count}} <runes|rune>{exhausted}", nodes.Channel, exhausted=bool(exhausted))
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
        lambda count: nodes.Spend("discard", tree.Chosen(_IN_HAND, count)),
    )
    form(
        "payment",
        "recycle {count:number} from your trash",
        lambda count: nodes.Spend("recycle", tree.Chosen(_IN_TRASH, count)),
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
