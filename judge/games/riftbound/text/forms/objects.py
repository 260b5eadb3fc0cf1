"""Forms for what an instruction acts on: pronouns, groups and choices."""

from judge.cards import tree
from judge.cards.english import narrowed
from judge.cards.grammar import Grammar
from judge.games.riftbound.text import phrases
from judge.games.riftbound.text.forms.common import AMONG, IN_HAND, IN_TRASH, YOURS
from judge.games.riftbound.text.phrases import ANY_NUMBER, At, Place


def add_objects(grammar: Grammar) -> None:
    _pronouns(grammar)
    _picks(grammar)


def _pronouns(grammar: Grammar) -> None:
    form = grammar.form
    form("me", "<me|this|this unit|this gear|this spell|this card|this legend>", tree.This)
    form("me", "<me|this> from your trash", tree.This, zone="trash")
    form(
        "it",
        "<it|that unit|that card|that gear|that spell|that enemy unit|that friendly unit|your unit>",
        tree.It,
    )
    form("i", "<I|this|this unit|this gear>", tree.This)
    form("what", "{me}")
    form("what", "{it}")
    form("what", "<them|those units|those cards>", phrases.Them)
    form("what", "the <rest|remaining cards|revealed cards|other|others>", phrases.Rest)
    form("what", "the top card of <your|their> <Main Deck|deck>", phrases.TopCards)
    form("what", "the top {count:several} cards of <your|their> <Main Deck|deck>", phrases.TopCards)
    form("what", "{pick}")
    form("what", "{group}")
    form("what", "{first:one_thing} and {second:one_thing}", phrases.Both)
    for category in ("me", "it", "one_pick"):
        form("one_thing", f"{{{category}}}")

    form("group", "<all|> {kind:kinds}", tree.Each)
    form(
        "group",
        "<each|every> {kind}",
        lambda kind: None if At(Place.A_BATTLEFIELD) in kind.after else tree.Each(kind),
    )
    form(
        "group", "[all|all of|each of] <your|their> {kinds}", lambda kinds: tree.Each(narrowed(kinds, YOURS))
    )
    form("group", "your legend", lambda: tree.Each(tree.Kind("legend", after=(YOURS,))))
    form("group", "<your|their> hand", lambda: tree.Each(IN_HAND))
    form("group", "<your|their> trash", lambda: tree.Each(IN_TRASH))


def _picks(grammar: Grammar) -> None:
    """`pick` targets where it can (352.10); `selection` is for costs and triggers, which never do."""
    form = grammar.form
    for category, one, node in (
        ("pick", "one_pick", tree.Target),
        ("selection", "one_selection", tree.Chosen),
    ):
        form(category, f"{{{one}}}")
        form(one, "<a|an|one|any> {kind}", node)
        form(one, "1 {kind}", node)
        form(one, "another {kind}", lambda kind, node=node: node(narrowed(kind, tree.Other())))
        form(one, "one of <your|their> {kinds}", lambda kinds, node=node: node(narrowed(kinds, YOURS)))
        form(
            one,
            "<a|an> {first:kind} or <a|an> {second:kind}",
            lambda first, second, node=node: node(_either(first, second)),
        )
        form(category, "any number of {kind:kinds}", node, count=ANY_NUMBER, up_to=True)
        form(category, "up to <one|1> {kind}", node, up_to=True)
        form(category, "up to {count:several} {kind:kinds}", node, up_to=True)
        form(category, "{count:several} {kind:kinds}", node)
        form(
            category,
            "{count:several} of <your|their> {kinds}",
            lambda count, kinds, node=node: node(narrowed(kinds, YOURS), count),
        )
    form(
        "one_pick",
        "something else {after:qualifier*}",
        lambda after=(): tree.Target(tree.Kind(phrases.OBJECT, (tree.Other(),), after)),
    )
    form(
        "one_pick",
        "your {kind}",
        lambda kind: (
            tree.Target(kind) if kind.has(phrases.Within) and tree.InState("chosen") in kind.before else None
        ),
    )
    form("one_pick", "target {kind}", lambda kind: tree.Target(kind))
    form("one_pick", "{one} of them", lambda one: tree.Target(AMONG))
    form("pick", "{several} of them", lambda several: tree.Target(AMONG, several) if several != 1 else None)
    form("pick", "one or both of them", lambda: tree.Target(AMONG, 2, True))
    form("pick", "any number of them", lambda: tree.Target(AMONG, ANY_NUMBER, True))
    form("pick", "each of {pick}", lambda pick: pick if pick.count != 1 else None)


def _either(first: tree.Kind, second: tree.Kind) -> tree.Kind:
    return tree.Kind(f"{first.type} or {second.type}", after=(phrases.AnyOf(first, second),))
