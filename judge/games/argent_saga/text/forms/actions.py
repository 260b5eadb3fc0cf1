"""Single deeds."""

from dataclasses import replace

from judge.cards import tree
from judge.cards.grammar import Grammar
from judge.cards.tree import Who
from judge.games.argent_saga.text import nodes
from judge.games.argent_saga.text.nodes import EITHER_END, FIELD, SHUFFLED, YOURS, Span
from judge.games.argent_saga.text.shapes import (
    CARD,
    IT,
    held_by,
    located,
    measures_its_object,
    named_phrases,
    narrowed,
    object_of,
    with_object,
)
from judge.games.argent_saga.text.spelling import TOLD

_OWNERS = "<its owner's|their owner's|their owners'|the owner's>"
_ANY_ORDER = "[in any order]"


def add_actions(grammar: Grammar) -> None:
    for add in (_in_place, _counters, _moves, _searches, _players, _tokens):
        add(grammar)


def _in_place(grammar: Grammar) -> None:
    form = grammar.form
    verbs = (
        "destroy",
        "stun",
        "recover",
        "exhaust",
        "restore",
        "look at",
        "reveal",
        "remove all damage from",
    )
    grammar.constants("verb", {verb: verb for verb in verbs})
    grammar.constants("verb", {"<take|gain> control of": "take control of"})
    form("action", "{verb} {what:object}", tree.Do)
    form("action", "destroy {what} ignoring <its|their> effects", tree.Do, verb="destroy silently")
    form("action", "switch {what:object} to active", tree.Do, verb="recover")
    for side in ("face-up", "face-down"):
        form("action", f"<flip|turn> {{what:object}} {side}", tree.Do, verb=f"flip {side}")
    form("action", "<take|gain> control of {what}[,] {span}", nodes.Borrow)
    form(
        "action",
        "<take|gain> control of {what} <this turn|until end of turn|until the end of the turn>",
        nodes.Borrow,
        span=Span.THIS_TURN,
    )
    for blow in ("{amount}[damage] to {to:object}", "damage equal to {amount:computed} to {to:object}"):
        form("action", f"deal {blow}", tree.Deal)
        form("action", f"{{source:dealer}} deals {blow}", nodes.DealFrom)
    for category in ("referent", "target"):
        form("dealer", f"{{{category}}}")
    form("action", "<choose|select> {what:pointed_at}", tree.Do, verb="choose")
    for category in ("selection", "target"):
        form("pointed_at", f"{{{category}}}")
    form(
        "action",
        "target {what:selection}",
        lambda what: tree.Do("choose", tree.Target(what.kind, what.count, what.up_to)),
    )
    form(
        "sentence",
        "{first:verb} and {second:verb} {what}",
        lambda first, second, what: tree.Then(tree.Do(first, what), tree.Do(second, IT)),
    )
    form("action", "deal damage to {to:object} equal to {amount:computed}", _deal_equal_to)
    form(
        "action",
        "deal {amount}[damage] to {to:what} and {further:amount}[damage] to {others:what}",
        nodes.DealAround,
    )
    form("action", "equip {what} to {to:what}", nodes.Attach)
    form("action", "take an <additional|extra> turn after this one", nodes.AdditionalTurn)
    form("action", "you win the game", tree.Win)
    grammar.constants("declared", {"a card name": "name", "a cost": "cost", "even or odd cost": "parity"})
    form("action", "<declare|choose> {aspect:declared}", nodes.DeclareOne)
    form(
        "action",
        "neither player can add to the queue in response to this <card|ability|spell>",
        nodes.NoResponse,
    )


def _deal_equal_to(to: tree.What, amount: tree.Computed) -> tree.Effect:
    late = tree.Deal(tree.X(), to)
    return nodes.Where(late, amount) if measures_its_object(late, amount) else tree.Deal(amount, to)


def _counters(grammar: Grammar) -> None:
    form = grammar.form
    grammar.constants("quantity", {"all": nodes.AllOfThem(), "any number of": nodes.AnyNumber()})
    form("quantity", "{several}")
    for count, taken, counters in (("one", "one", "counter"), ("several", "quantity", "counters")):
        form(
            "action",
            f"<put|place> {{count:{count}}} {{kind:name?}} {counters} on {{on:object}}",
            tree.PutCounters,
        )
        form(
            "action", f"remove {{count:{taken}}} {{kind:name?}} {counters} from {{what}}", nodes.TakeCounters
        )
    form(
        "action",
        "<put|place> {kind:name?} counters on {on:what} equal to {x:computed}",
        lambda on, x, kind="plain": nodes.Where(tree.PutCounters(tree.X(), on, kind), x),
    )


def _moves(grammar: Grammar) -> None:
    form = grammar.form
    grammar.constants("end", {"top": "top", "bottom": "bottom", "top or bottom": EITHER_END})
    form(
        "action",
        f"<return|put> {{what:object}} <to|into> <{_OWNERS[1:-1]}|the|> <hand|hands>",
        tree.Send,
        zone="hand",
    )
    form("action", "<add|return|put> {what:object} <to|into|in> your hand", tree.Send, zone="hand", end=YOURS)
    form("action", "<add|return> {what} to your hand from <the|your> {pile}", _to_hand_from)
    deck = f"<{_OWNERS[1:-1]}|their> <deck|decks>"
    form(
        "action",
        f"<put|return|place> {{what:object}} [back] <on|to|at> <the|> {{end}} of {deck}{_ANY_ORDER}",
        tree.Send,
        zone="deck",
    )
    form(
        "action",
        f"<put|return|place> {{what:object}} [back] <on|to|at> <the|> {{end}} of your deck{_ANY_ORDER}",
        _to_your_deck,
    )
    form("action", "shuffle {what:object} [back] into your deck", _to_your_deck, end=SHUFFLED)
    form("action", "put {what} back in any order", tree.Send, zone="deck")
    form("action", f"shuffle {{what:object}} [back] into {deck}", tree.Send, zone="deck", end=SHUFFLED)
    form(
        "action",
        f"<send|put|place> {{what:object}} <to|into|in> <the|your|their|{_OWNERS[1:-1]}> discard zone",
        tree.Send,
        zone="discard",
    )
    form("action", "expel {what:object}", tree.Send, zone="expel")
    form("action", "<put|place> {what} under this card", tree.Send, zone="underneath")
    into_play = "put {what:object} <into play|onto the field>"
    form("action", into_play, tree.Send, zone=FIELD)
    form("action", "put into play {what:object}", tree.Send, zone=FIELD)
    form("action", "return {what:object} to <the field|play>", tree.Send, zone=FIELD)
    form("action", into_play + " exhausted", nodes.Enter, zone=FIELD, exhausted=True)
    form("action", into_play + " under your control", nodes.Enter, zone=FIELD, is_yours=True)
    form(
        "action",
        "put into play as many {kinds} as possible {after:qualifier*}",
        lambda kinds, after=(): tree.Send(tree.Each(replace(kinds, after=(*kinds.after, *after))), FIELD),
    )
    form("action", "{action} {test:qualifier}", _limited_late)
    form("action", "sacrifice {what:object}", nodes.Sacrifice)
    form("action", "discard {what:object}", tree.Do, verb="discard")
    form("action", "discard {what:object}", _discard_from_hand)
    grammar.reject("action", _is_misread_discard)


def _to_your_deck(what: tree.What, end: str) -> tree.Send | None:
    """The engine moves a card only to its owner's deck, so the phrase must keep to your own cards."""
    for phrase in named_phrases(what):
        if isinstance(phrase, tree.Selected | tree.Each):
            sides = (
                each
                for each in phrase.kind.filters
                if isinstance(each, tree.InZone | tree.ControlledBy | nodes.OwnedBy)
            )
            if not any(each.who is Who.YOU for each in sides):
                return None
    return tree.Send(what, "deck", end)


def _to_hand_from(what: tree.What, pile: str) -> tree.Send | None:
    found = located(what, tree.InZone(pile))
    return tree.Send(found, "hand", YOURS) if found else None


def _limited_late(action: tree.Effect, test: tree.Filter) -> tree.Effect | None:
    """`Put a unit from your hand into play with cost (2) or less`."""
    if not (isinstance(action, tree.Send) and isinstance(test, tree.Compared)):
        return None
    what = action.what
    if not isinstance(what, tree.Selected) or what.kind.has(tree.Compared) or what.kind.has(nodes.Beyond):
        return None
    return replace(action, what=replace(what, kind=replace(what.kind, after=(*what.kind.after, test))))


def _discard_from_hand(what: tree.What) -> tree.Do | None:
    found = located(what, tree.InZone("hand"))
    return tree.Do("discard", found) if found else None


def _is_misread_discard(action: tree.Effect) -> bool:
    """A discard is from the hand, whether or not it says so; one of any card at all is a plain Discard."""
    if not (isinstance(action, tree.Do) and action.verb == "discard"):
        return False
    what = action.what
    is_plain = isinstance(what, tree.Chosen) and what.kind == narrowed(CARD, tree.InZone("hand"))
    return located(what, tree.InZone("hand")) is not None or (
        is_plain and isinstance(what, tree.Chosen) and not what.up_to
    )


def _searches(grammar: Grammar) -> None:
    form = grammar.form
    grammar.constants("searched", {"your deck": tree.InZone("deck")})
    form("searched", "your {zone:piles}", nodes.InZones)
    form(
        "action",
        "search {place:searched} for {what:object}[, reveal it|, reveal them]"
        "<and|, and|,|, then> {deed:action}",
        _search,
    )
    form("action", "shuffle <your deck|>", nodes.ShuffleDeck)


def _search(place: tree.InZone, what: tree.What, deed: tree.Effect) -> tree.Effect | None:
    """A search is the deed, done to a card from the deck; the engine shuffles after any such deed."""
    found = located(what, place)
    is_move = isinstance(deed, tree.Send | nodes.Attach) and object_of(deed) == IT
    return with_object(deed, found) if found and is_move and not what.has(tree.Target) else None


def _players(grammar: Grammar) -> None:
    form = grammar.form
    grammar.constants(
        "others", {"<your opponent|they>": Who.OPPONENT, "<each player|both players>": Who.EACH}
    )
    form("cards", "{one} card")
    form("cards", "{several} cards")
    grammar.constants("cards", {"<another|an additional> card": 1})
    form("random_cards", "{one} <random card|card at random>")
    form("random_cards", "{several} <random cards|cards at random>")
    form("action", "[you]draw {count:cards}", tree.Draw)
    form("action", "discard {count:cards} [from your hand]", tree.Discard)
    form("action", "discard {count:random_cards} [from your hand]", nodes.DiscardRandom)
    their_hand = "[from their hand|from their hands]"
    for opening, category in (("{who:others} ", "action"), ("", "their_deed")):
        form(category, opening + "<draws|draw> {count:cards}", tree.Draw)
        form(category, opening + f"<discards|discard> {{count:cards}} {their_hand}", tree.Discard)
        form(
            category, opening + f"<discards|discard> {{count:random_cards}} {their_hand}", nodes.DiscardRandom
        )
        form(category, opening + "<sacrifices|sacrifice> {what:selection} [they control]", nodes.Sacrifice)
    form(
        "action",
        "discard {count:random_cards} from your opponent's hand",
        nodes.DiscardRandom,
        who=Who.OPPONENT,
    )
    grammar.constants("told", {each: each for each in ("your opponent", "each player", "its controller")})
    grammar.constants("told", {"<its|it's> owner": "its owner"})
    form("action", f"{{player:told}} {TOLD} {{effect:action}}", nodes.Told)
    grammar.settle("action", _in_its_own_form)
    form(
        "action",
        "look at your opponent's hand and <select|choose> {count:cards}, "
        "then your opponent discards <it|that card|them|those cards>",
        nodes.DiscardPicked,
    )
    hand = tree.InZone("hand", Who.OPPONENT)
    grammar.constants(
        "action",
        {
            "your opponent reveals their hand": tree.Do("reveal", tree.Each(narrowed(CARD, hand))),
            "look at your opponent's hand": tree.Do("look at", tree.Each(narrowed(CARD, hand))),
        },
    )
    form(
        "action",
        "your opponent [reveals their hand and] discards all {kinds}",
        lambda kinds: tree.Do("discard", tree.Each(narrowed(kinds, hand))),
    )
    form("action", "your opponent may {effect:action}", nodes.Theirs, optional=True)
    form("action", "your opponent chooses how to {effect:action}", nodes.Theirs)
    form(
        "action",
        f"your opponent <places|puts> all of their {{kinds}} on the {{end}} of {_OWNERS} "
        f"<decks|deck>{_ANY_ORDER}",
        lambda kinds, end: nodes.Theirs(tree.Send(tree.Each(held_by(Who.OPPONENT, kinds)), "deck", end)),
    )


def _in_its_own_form(action: tree.Effect) -> tree.Effect:
    """Players who each draw, discard or sacrifice do so at the same time."""
    if isinstance(action, nodes.Told) and isinstance(
        action.effect, tree.Draw | tree.Discard | nodes.DiscardRandom | nodes.Sacrifice
    ):
        who = {"your opponent": Who.OPPONENT, "each player": Who.EACH}.get(action.player)
        if who and not (action.effect.has(tree.ControlledBy) or action.effect.has(tree.Each)):
            return replace(action.effect, who=who)
    return action


def _tokens(grammar: Grammar) -> None:
    form = grammar.form
    form("traits", "(Unit <*|/|·|•> {element}/{power:amount})", nodes.TokenTraits)
    form("traits", "(Unit <*|/|·|•> {subtypes:name}/{element}/{power:amount})", nodes.TokenTraits)
    form("token_name", "{name}")
    grammar.reject("token_name", lambda name: name.casefold().split()[-1] in ("unit", "token"))
    form("token_text", "«{ability:permanent_ability}»", nodes.Quoted)
    form(
        "token_text",
        "«{modifiers}.»",
        lambda modifiers: nodes.Quoted(tree.Static(tree.This(), modifiers)),
    )
    has = "<with|that has|that have>"
    for count, noun in (
        ("one", "<unit token|token unit|token>"),
        ("several", "<unit tokens|token units|tokens>"),
    ):
        category, name = f"{count}_token", f"{{name:token_name}} {noun}"
        for keywords in ("", " with {keywords:keyword+and}"):
            form(category, f"{name}{keywords} {{traits}}", nodes.Token)
            form(category, f"{name}{keywords} {{traits}} {has} {{text:token_text+and}}", nodes.Token)
            form(f"{category}_inside", f"{name} into play{keywords} {{traits}}", nodes.Token)
        form(category, f"{name} {{traits}} {has} {{keywords:keyword+and}}", nodes.Token)
        form(
            category,
            f"{name} {{traits}} {has} {{keywords:keyword+and}} and {{text:token_text+and}}",
            nodes.Token,
        )
        form("action", f"<put into play|create> {{count:{count}}} {{token:{category}}}", nodes.CreateToken)
        form("action", f"put {{count:{count}}} {{token:{category}}} into play", nodes.CreateToken)
        form("action", f"put {{count:{count}}} {{token:{category}_inside}}", nodes.CreateToken)
    form(
        "action",
        "put into play {token:several_token} equal to {x:computed}",
        lambda token, x: nodes.Where(nodes.CreateToken(tree.X(), token), x),
    )
