"""The cards that a deed is done to."""

from dataclasses import replace

from judge.cards import tree
from judge.cards.grammar import Grammar
from judge.cards.tree import Who
from judge.games.argent_saga.text import nodes
from judge.games.argent_saga.text.forms.kinds import other
from judge.games.argent_saga.text.shapes import CARD, held_by, located, narrowed, zones_of

ANY_NUMBER = nodes.AnyNumber()
_FIGHTERS = [tree.Kind("unit", (tree.InState(role),)) for role in ("attacking", "blocking")]


def add_objects(grammar: Grammar) -> None:
    for add in (_referents, _selections, _targets, _groups):
        add(grammar)


def _referents(grammar: Grammar) -> None:
    form = grammar.form
    form("this", "this <card|unit|augment|tower|shard|champion|spirit>", tree.This)
    form("equipped", "<the equipped|equipped> <unit|card>", nodes.Equipped)
    form("it", "<it|them|that card|those cards|those units|these tokens|this token>", tree.It)
    grammar.constants("leaders", {"champion": "champion", "spirit": "spirit"})
    grammar.constants("leaders", {"<champion or spirit|spirit or champion>": "champion or spirit"})
    form("leader", "your {zones:leaders}", nodes.Leader)
    for category in ("this", "equipped", "it"):
        form("anchor", f"{{{category}}}")
    for category in ("anchor", "leader"):
        form("referent", f"{{{category}}}")
    for name in ("unit", "tower", "augment", "shard", "spell"):
        form("referent", f"that {name}", nodes.That, type=name)

    verbs = (
        "sacrificed",
        "discarded",
        "expelled",
        "exhausted",
        "revealed",
        "destroyed",
        "recovered",
        "returned",
    )
    grammar.constants("done_verb", {verb: verb for verb in verbs})
    grammar.constants("done_verb", {"<sent|put> <to|into> <the|your> discard zone": "sent"})
    grammar.constants("done_verb", {"returned to <the|your|a> hand": "returned"})
    form("plain_kind", "{type}", tree.Kind)
    form("referent", "the {verb:done_verb} {kind:plain_kind}", nodes.Done)
    for category, kind in (("done", "kind"), ("all_done", "kinds")):
        form(category, f"{{kind:{kind}}} you {{verb:done_verb}} [this way]", nodes.Done)
        form(category, f"{{kind:{kind}}} {{verb:done_verb}} <this way|with this effect>", nodes.Done)
    form(
        "all_done",
        "{kinds} {verb:done_verb} {place}",
        lambda kinds, verb, place: nodes.Done(verb, narrowed(kinds, place)),
    )
    form("what", "{referent}")
    form("what", "the {all_done}")
    form("what", "this <card|unit> from <your|the> {zone:pile}", tree.This)
    form("what", "<the rest|the rest of the cards|the other|the others>", nodes.Rest)
    grammar.constants("deck", {"[main]deck": "deck", "shard deck": "shard deck"})
    grammar.constants("whose_deck", {"each player's": Who.EACH})
    form("whose_deck", "{whose}")
    form("what", "the bottom card of {who:whose_deck} {deck}", nodes.TopCards, end="bottom")
    for cards in ("card", "{count:several} cards"):
        form("what", f"the top {cards} of <either|a> player's deck", nodes.PickedDeck)
        form("what", f"the top {cards} of the other player's deck", nodes.PickedDeck, is_the_other=True)
    form("what", "the top card of {who:whose_deck} {deck}", nodes.TopCards)
    form("what", "the top {count:several} cards of {who:whose_deck} {deck}", nodes.TopCards)


def _selections(grammar: Grammar) -> None:
    form = grammar.form
    form("what", "{selection}")
    form("selection", "<a|an|one|1|any> {kind}", tree.Chosen)
    form("selection", "another {kind}", lambda kind: tree.Chosen(other(kind)))
    form("selection", "{count:several} {kind:kinds}", tree.Chosen)
    form("selection", "up to one {kind}", tree.Chosen, up_to=True)
    form("selection", "up to {count:several} {kind:kinds}", tree.Chosen, up_to=True)
    form("selection", "any number of {kind:kinds}", tree.Chosen, count=ANY_NUMBER, up_to=True)
    form("at_least", "{least:count} or more", nodes.AnyNumber)
    form("selection", "{count:at_least} {kind:kinds}", tree.Chosen, up_to=True)
    form("selection", "{kinds}", _by_their_total)
    form(
        "selection",
        "{words:quoted} {after:qualifier*}",
        lambda words, after=(): tree.Chosen(tree.Kind("card", (nodes.Called(words),), after)),
    )
    for opening, up_to in (("", False), ("up to ", True)):
        form("selection", opening + "{count} of {whose} {kinds}", _of_a_player, up_to=up_to)
    form(
        "selection",
        "{count} of those cards",
        lambda count: tree.Chosen(tree.Kind("card", after=(nodes.Among(),)), count),
    )
    form("selection", "<an opponent's|one opponent's> {kind}", _opposing)


def _by_their_total(kinds: tree.Kind) -> tree.Chosen | None:
    return tree.Chosen(kinds, ANY_NUMBER, True) if kinds.has(nodes.Combined) else None


def _of_a_player(count: tree.Amount, whose: Who, kinds: tree.Kind, up_to: bool) -> tree.Chosen:
    return tree.Chosen(held_by(whose, kinds), count, up_to)


def _opposing(kind: tree.Kind) -> tree.Chosen:
    return tree.Chosen(held_by(Who.OPPONENT, kind))


def _targets(grammar: Grammar) -> None:
    form = grammar.form
    form("what", "{target}")
    form("object", "each of {target}", lambda target: target)
    form("subject", "{target} each", lambda target: target)
    form("target", "[a|one]target {kind}", tree.Target)
    form("target", "{count:several} target {kind:kinds}", tree.Target)
    form("target", "up to one target {kind}", tree.Target, up_to=True)
    form("target", "up to {count:several} target {kind:kinds}", tree.Target, up_to=True)
    form("target", "any number of target {kind:kinds}", tree.Target, count=ANY_NUMBER, up_to=True)
    form("target", "another target {kind}", lambda kind: tree.Target(narrowed(kind, nodes.Another())))
    form("qualifier", "for at least one target in all", nodes.OrElse)
    form("qualifier", "not yet named", nodes.Another)


def _groups(grammar: Grammar) -> None:
    form = grammar.form
    form("what", "{group}")
    form("group", "all {kind:kinds}", tree.Each)
    form("group", "each {kind}", tree.Each)
    form("group", "<all|each> of {whose} {kinds}", lambda whose, kinds: tree.Each(held_by(whose, kinds)))
    form("what", "the {kind}", lambda kind: tree.Each(kind) if kind.has(nodes.InFront) else None)
    form("fighter", "the {kind}", nodes.Fighter)
    grammar.reject("fighter", lambda what: what.kind not in _FIGHTERS)
    form("what", "{fighter}")
    grammar.constants("extreme", {"<highest|greatest|most>": nodes.Highest, "<lowest|least>": nodes.Lowest})
    form("what", "<the|a|an> {kind} with the {extreme} {value:stat}", _foremost)
    form("what", "{whose} {pile}", lambda whose, pile: tree.Each(narrowed(CARD, tree.InZone(pile, whose))))

    form("object", "{what}")
    form("object", "{first:what} and {second:object}", nodes.Both)
    grammar.reject("object", lambda what: isinstance(what, nodes.Both) and _sharing_a_zone(what) != what)
    form("object", "{first:what}[,] and {second:what}", lambda first, second: _both(first, second))
    form(
        "object",
        "{first:selection} and {kind:typed_kind}",
        lambda first, kind: _both(first, tree.Chosen(kind)),
    )
    form("object", "{first:what} and/or [a|an|one] {kind}", _and_or)
    grammar.constants(
        "object", {"your champion and spirit": nodes.Both(nodes.Leader("champion"), nodes.Leader("spirit"))}
    )

    form("subject", "{what}")
    form("subject", "{kind:typed_kinds}", tree.Each)
    form("subject", "{whose} {kinds:typed_kinds}", lambda whose, kinds: tree.Each(held_by(whose, kinds)))
    # Alone, a capitalised word that opens a sentence may be no subtype.
    form("subject", "{kind:tagged_kinds}", lambda kind: tree.Each(kind) if kind.filters[1:] else None)
    form("subject", "{whose} {kinds:tagged_kinds}", lambda whose, kinds: tree.Each(held_by(whose, kinds)))
    form(
        "subject",
        "your {element} tower",
        lambda element: tree.Each(held_by(Who.YOU, tree.Kind("tower", (nodes.OfElement(element),)))),
    )
    grammar.reject("subject", lambda what: isinstance(what, tree.Chosen) and what.count == ANY_NUMBER)


def _foremost(kind: tree.Kind, extreme: type[nodes.Highest], value: str) -> tree.Chosen:
    """Among equals, the player picks."""
    return tree.Chosen(replace(kind, after=(*kind.after, tree.Compared(value, extreme(value, kind)))))


def _sharing_a_zone(both: nodes.Both) -> nodes.Both:
    """In "a Fire card and a Water card from your discard zone", both come from there."""
    first, second = both.first, both.second
    if not isinstance(second, tree.Selected) or (isinstance(first, tree.Target) and not second.up_to):
        return both
    place = next((each for each in second.kind.after if isinstance(each, tree.InZone)), None)
    has_own_place = isinstance(first, tree.Selected | tree.Each) and (
        first.kind.after or zones_of(first.kind)
    )
    return nodes.Both(located(first, place) or first, second) if place and not has_own_place else both


def _both(first: tree.What, second: tree.What) -> nodes.Both:
    return _sharing_a_zone(nodes.Both(first, second))


def _and_or(first: tree.What, kind: tree.Kind) -> nodes.Both | None:
    if not isinstance(first, tree.Selected) or first.count != 1:
        return None
    kind = narrowed(kind, nodes.OrElse()) if isinstance(first, tree.Target) else kind
    return _both(replace(first, up_to=True), replace(first, kind=kind, up_to=True))
