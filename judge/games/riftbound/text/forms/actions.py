"""Forms for instructions that act on objects: the game's verbs, damage and changes."""

from dataclasses import replace

from judge.cards import tree
from judge.cards.english import narrowed
from judge.cards.grammar import Grammar
from judge.cards.tree import Duration
from judge.games.riftbound.text import nodes, phrases
from judge.games.riftbound.text.forms.common import AMONG, IT, ME, MIGHT, act, bracketed
from judge.games.riftbound.text.nodes import Deed
from judge.games.riftbound.vocabulary import KEYWORD_RULES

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


def add_actions(grammar: Grammar) -> None:
    _verbs(grammar)
    _damage(grammar)
    _changes(grammar)


def _verbs(grammar: Grammar) -> None:
    form = grammar.form
    for verb in VERBS:
        form("action", f"{verb} {{what}}", tree.Do, verb=verb)
        third = {"ready": "readies", "banish": "banishes"}.get(verb, f"{verb}s")
        form("their_action", f"{third} {{what}}", tree.Do, verb=verb)
    form("action", "<take|gain> control of {what}", tree.Do, verb="take control of")
    form(
        "action",
        "<take|gain> control of {what} <this turn|until end of turn|until the end of the turn>",
        nodes.Borrow,
    )
    form(
        "action",
        "<activate|trigger> the conquer <effects|abilities> of {kind:kinds}",
        nodes.SetOffConquerEffects,
    )
    for enemy, an in ((False, "<an|a>"), (True, "an enemy")):
        form("action", f"counter {an} ability", nodes.CounterItem, enemy=enemy)
        form("action", f"counter {an} ability with {{keyword:permission}}", nodes.CounterItem, enemy=enemy)
        either = "an enemy" if enemy else "a"
        both = ("spell", "ability")
        form("action", f"counter {either} spell or ability", nodes.CounterItem, sorts=both, enemy=enemy)
        for sorts in (both, ("spell",)):
            pattern = f"counter {either} {' or '.join(sorts)} that <chooses|targets> <a|an> {{choosing:kind}}"
            form("action", pattern, nodes.CounterItem, sorts=sorts, enemy=enemy)
    form("action", "destroy {what}", lambda what: tree.Do("kill", what))
    form("action", "make new choices for {what}", nodes.ChooseAnew)
    form("action", "spend {what:own_buff}", tree.Do, verb="spend the buff of")
    form("action", "spend the buff of {what}", tree.Do, verb="spend the buff of")
    form("action", "give {what} a buff", lambda what: tree.Do("buff", what))
    form("action", "spend {what:buffs}", lambda what: tree.Do("spend the buff of", what))
    form("action", "choose one", lambda: tree.Do("choose", tree.Target(AMONG)))
    form(
        "compound",
        "recall {what} exhausted",
        lambda what: tree.Then(tree.Do("recall", what), tree.Do("exhaust", IT)) if what == IT else None,
    )
    act(grammar, "move~ {what} {to:destination?}", nodes.MoveTo)
    form("action", "swap the locations of {first:one_thing} and {second:one_thing}", nodes.Swap)
    hands = (
        "<its owner's hand|my owner's hand|their owners' hands|their owner's hands|their owner's hand|hand>"
    )
    act(grammar, f"return~ {{what}} to {hands}", tree.Send, zone="hand")
    form("action", "<return|put> {what} <to|into|in> your hand", lambda what: tree.Send(what, "hand"))
    form(
        "their_action", "<returns|puts> {what} <to|into|in> their hand", lambda what: tree.Send(what, "hand")
    )
    form(
        "action",
        "put {count} <into|in> your hand",
        lambda count: tree.Send(tree.Target(AMONG, count), "hand"),
    )
    form("action", "draw {what:drawn}", tree.Do, verb="draw")
    form("drawn", "it", tree.It)
    form("drawn", "{pick}")
    grammar.reject("drawn", lambda what: what != IT and not what.has(phrases.Among))
    form("action", "put {one_pick} into your hand {source:qualifier}", _fetch)
    form("action", "return {what} to your Champion Zone [if it is empty]", tree.Send, zone="champion zone")


def _fetch(one_pick: tree.Target, source: tree.Filter) -> tree.Send | None:
    is_zone = isinstance(source, phrases.Within)
    return tree.Send(replace(one_pick, kind=narrowed(one_pick.kind, source)), "hand") if is_zone else None


def _damage(grammar: Grammar) -> None:
    form = grammar.form
    form("action", "deal {amount:number}[damage] to {to:what}", tree.Deal)
    form("action", "deal damage equal to {amount:computed} to {to:what}", tree.Deal)
    form(
        "action",
        "deal damage to {to:what} equal to {amount:computed}",
        lambda to, amount: None if to.has(tree.Target) and amount.has(tree.It) else tree.Deal(amount, to),
    )
    form("action", "deal {amount:computed} <as damage|damage> to {to:what}", tree.Deal)
    form(
        "action",
        "deal {times:number}[damage] to {to:what} for each {kind:each_of}",
        lambda times, to, kind: tree.Deal(tree.CountOf(kind, times), to),
    )
    form(
        "compound",
        "deal {amount:number}[damage] to {to:what} and {more:number}[damage] to {others:what}",
        lambda amount, to, more, others: tree.Then(tree.Deal(amount, to), tree.Deal(more, others)),
    )
    form("action", "deal {amount:number}[damage] split among {among:pick}", nodes.Split)
    form("action", "deal damage equal to {amount:computed} split among {among:pick}", nodes.Split)
    form("striker", "it", tree.It)
    form("striker", "{one_pick}")
    form("action", "{by:striker} deals damage equal to its Might to {to:what}", nodes.Strike)
    form("action", "I deal damage equal to my Might to {to:what}", nodes.Strike, by=ME)
    form("action", "they deal damage equal to their <Mights|Might> to each other", nodes.Duel)
    form("action", "we deal damage equal to our Mights to each other", nodes.Duel, includes_me=True)


def _changes(grammar: Grammar) -> None:
    form = grammar.form
    grammar.constants("sign", {"+": False, "-": True})
    grammar.constants(
        "forbidden", {deed.value: deed for deed in Deed if "assigned" not in deed and "buffs" not in deed}
    )
    grammar.constants(
        "forbidden",
        {
            "be dealt damage": Deed.TAKE_DAMAGE,
            "be dealt combat damage": Deed.TAKE_COMBAT_DAMAGE,
            "be dealt damage by spells <and|or> abilities": Deed.TAKE_DAMAGE_FROM_EFFECTS,
            "be chosen by enemy spells or abilities": Deed.BE_CHOSEN_BY_ENEMIES,
            "move to a battlefield": Deed.MOVE_TO_BATTLEFIELDS,
        },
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
    form(
        "action",
        "give {modifiers:gifts} to {what} {duration?}",
        lambda modifiers, what, duration=Duration.FOREVER: nodes.Give(what, modifiers, duration),
    )
    form(
        "action",
        f"give {{what}} {{down:sign}}{{times:number}} {MIGHT} {{duration}} for each {{kind:each_of}}",
        _give_for_each,
    )
    form("action", "{what:group} <get|gain> {modifiers:gifts} {duration}", nodes.Give)
    form("getter", "{it}")
    form("getter", "{i}")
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
    form("action", "{what:getter} {modifiers:loss} {duration?}", nodes.Give)
    form("loss", "<loses|lose> {lost+and}")
    form("lost", "{keyword:losable}", nodes.Loses)
    grammar.constants("losable", {bracketed(name): name for name in KEYWORD_RULES if name != "Legion"})
    form("action", "{what:getter} <becomes|become> a copy of {model:one_thing} {duration?}", nodes.BecomeCopy)
    form("restriction", "<can't|cannot|don't|doesn't> {deed:forbidden}", tree.Cannot)

    form("might_of", "its Might", tree.It)
    form("might_of", "my Might", tree.This)
    form("might_of", "the Might of {what}")
    form(
        "might_of",
        "<a|an> {before:adjective*} unit's Might",
        lambda before=(): tree.Target(tree.Kind("unit", before)),
    )
    form("action", "{what:might_of} {modifiers:becomes+and} {duration?}", nodes.Give)
    form(
        "action",
        "set {what:might_of} to {number} {duration}",
        lambda what, number, duration: nodes.Give(what, (nodes.Becomes(number),), duration),
    )
    form("becomes", "becomes {might:number}", nodes.Becomes)
    form("action", "double {what:might_of} {duration}", nodes.Double)
    form("action", "increase {what:might_of} to {to:might_of} {duration}", nodes.RaiseTo)
    form("action", "{duration}, increase {what:might_of} to {to:might_of}", nodes.RaiseTo)


def _give_for_each(
    what: tree.What, down: bool, times: int, duration: Duration, kind: tree.Kind
) -> nodes.Give:
    return nodes.Give(what, (tree.Adjust("might", tree.CountOf(kind, times), down),), duration)
