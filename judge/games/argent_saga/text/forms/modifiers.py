"""Lasting changes to cards, and how long they last."""

from dataclasses import replace

from judge.cards import tree
from judge.cards.grammar import Grammar
from judge.cards.tree import Duration, Who
from judge.games.argent_saga.text import nodes
from judge.games.argent_saga.text.nodes import Deed, Span
from judge.games.argent_saga.text.shapes import IT, held_by

Modifiers = tuple[tree.Modifier, ...]


def add_modifiers(grammar: Grammar) -> None:
    for add in (_gains, _bans, _lasting):
        add(grammar)


def _gains(grammar: Grammar) -> None:
    form = grammar.form
    form("boost", "{down:sign}{by:amount}[power]", tree.Adjust, value="power")
    form("boost", "{down:sign}{by:amount} defense", tree.Adjust, value="defense")
    form("boost", "{boost} for {each}", _for_each)
    form("granted", "{keyword}", tree.Grant)
    form("modifier", "<gets|get|gains|gain|has|have> {boost}")
    form("modifier", "<gains|gain|has|have|gets|get> {granted}")
    form("modifier", "<loses|lose> all abilities", tree.LoseAbilities)
    form("modifier", "<loses|lose> {keyword:keyword_name}", tree.LoseKeyword)
    form(
        "modifiers",
        "<loses|lose> {first:keyword_name} and {second:keyword_name}",
        lambda first, second: (tree.LoseKeyword(first), tree.LoseKeyword(second)),
    )
    form("modifier", "<is|are> treated as all subtypes", nodes.AllSubtypes)
    form("modifier", "must attack <each turn|> if able", nodes.MustAttack)
    form("modifier", "is expelled when it leaves the field", nodes.ExpelledOnLeaving)
    form("gift", "{boost}")
    form("gift", "{granted}")
    form("modifiers", "{modifier+and}")
    form("modifiers", "{modifiers}, and {modifier}", lambda modifiers, modifier: (*modifiers, modifier))
    form("modifiers", "{modifiers}<,|and|, and> {gift}", _and_gift)


def _for_each(boost: tree.Adjust, each: tree.Computed) -> tree.Adjust | None:
    return replace(boost, by=nodes.Times(boost.by, each)) if isinstance(boost.by, int) else None


def _and_gift(modifiers: Modifiers, gift: tree.Modifier) -> Modifiers | None:
    return (*modifiers, gift) if isinstance(modifiers[-1], tree.Grant | tree.Adjust) else None


def _bans(grammar: Grammar) -> None:
    form = grammar.form
    grammar.constants("deed", {deed.value: deed for deed in Deed})
    grammar.constants(
        "deed",
        {
            "use Guardian": Deed.BLOCK,
            "activate [its|their] abilities": Deed.ACTIVATE,
            "be dealt damage": Deed.TAKE_DAMAGE,
        },
    )
    form("modifier", "cannot {deed}", tree.Cannot)
    form(
        "modifiers",
        "cannot {most:deed+,}[,] or {last:deed}",
        lambda most, last: tuple(map(tree.Cannot, (*most, last))),
    )
    form("modifier", "<take|takes> no damage", tree.Cannot, deed=Deed.TAKE_DAMAGE)
    form("modifier", "[can]only <attack|attacks> units", tree.Cannot, deed=Deed.ATTACK_TOWERS)
    form("modifier", "cannot attack unless you {cost}", nodes.AttackToll)

    sources = ("spells or abilities", "spells", "abilities", "unit abilities")
    grammar.constants("sources", {each: each for each in sources})
    for whose, only_opposing in (("", False), ("your opponent's ", True)):
        opening = f"cannot be <targeted by|the target of> {whose}{{by:sources}}"
        form("modifier", opening, nodes.Untargetable, only_opposing=only_opposing)
        form(
            "modifier",
            opening + " [of cards] {sources:qualifier+}",
            nodes.Untargetable,
            only_opposing=only_opposing,
        )
    form("modifier", "cannot be targeted", nodes.Untargetable, by="spells or abilities")
    grammar.reject(
        "modifier",
        lambda each: (
            isinstance(each, nodes.Untargetable)
            and not all(isinstance(test, tree.Compared | nodes.Beyond) for test in each.sources)
        ),
    )


def _lasting(grammar: Grammar) -> None:
    form = grammar.form
    grammar.constants("duration", {"until <the end|end> of <battle|combat>": Duration.COMBAT})
    grammar.constants(
        "duration",
        {"<during this|for this|this|until the end of the|until the end of this> battle": Duration.COMBAT},
    )
    grammar.constants("span", {span.value: span for span in Span if span is not Span.THIS_TURN})
    grammar.constants("span", {"until the start of your next turn": Span.UNTIL_YOUR_TURN})
    form("time", "{duration}")
    form("time", "{span}")

    form("change", "{what:subject} [also] {modifiers}", tree.Modify)
    form("change", "they {modifiers}", tree.Modify, what=IT)
    form(
        "change",
        "your opponent cannot target {what:subject} with {by:sources}",
        lambda what, by: tree.Modify(what, (nodes.Untargetable(by, only_opposing=True),)),
    )
    form("command", "give {what} {modifiers:gift+and}", tree.Modify)
    form("command", "have {what} {modifiers}", tree.Modify)
    form(
        "change",
        "your opponent cannot {deed:fighting}",
        lambda deed: tree.Modify(tree.Each(held_by(Who.OPPONENT, tree.Kind("unit"))), (tree.Cannot(deed),)),
    )
    grammar.constants("fighting", {"attack": Deed.ATTACK, "block": Deed.BLOCK})
    prevented = {
        "all": Deed.TAKE_DAMAGE,
        "all battle": Deed.TAKE_BATTLE_DAMAGE,
        "the next": Deed.TAKE_NEXT_DAMAGE,
    }
    for words, deed in prevented.items():
        form(
            "prevention",
            f"prevent {words} damage <that would be dealt|dealt|> to {{what:subject}}",
            tree.Modify,
            modifiers=(tree.Cannot(deed),),
        )
    form(
        "action",
        "prevent all damage that would be dealt to {what:subject} {duration}",
        tree.Modify,
        modifiers=(tree.Cannot(Deed.TAKE_DAMAGE),),
    )
    everything = tree.Each(tree.Kind("card", (nodes.AnyOf((tree.Kind("unit"), tree.Kind("tower"))),)))
    for words, deed in list(prevented.items())[:2]:
        form(
            "prevention",
            f"prevent {words} damage [that would be dealt]",
            lambda deed: tree.Modify(everything, (tree.Cannot(deed),)),
            deed=deed,
        )
    form("static", "{prevention}.", lambda prevention: tree.Static(prevention.what, prevention.modifiers))
    form("action", "{what:subject} {modifiers} {duration?}", tree.Modify)
    form("action", "{what:subject} {modifiers} {span}", nodes.ModifyFor)
    for category in ("change", "command"):
        form("action", f"{{{category}}}", lambda **parts: next(iter(parts.values())))
    for category in ("change", "command", "prevention"):
        form("action", f"{{change:{category}}}[,] {{time}}", _for_a_time)
        form("action", f"{{time}}[,] {{change:{category}}}", _for_a_time)
    form(
        "action",
        "{change} {time} for {each}",
        lambda change, time, each: _each_for_a_time(change, time, each),
    )
    fate = (nodes.ExpelledOnLeaving(),)
    form("action", "expel {what:referent} when it leaves the field", tree.Modify, modifiers=fate)
    form(
        "static",
        "expel {name:quoted} when it leaves the field.",
        lambda name: tree.Static(tree.Each(tree.Kind("card", (nodes.Called(name),))), fate),
    )
    form(
        "action",
        "{what:subject} <does|do> not recover during your opponent's next charge phase",
        nodes.ModifyFor,
        modifiers=(tree.Cannot(Deed.RECOVER_IN_CHARGE),),
        span=Span.UNTIL_THEIR_CHARGE,
    )


def _for_a_time(change: tree.Modify, time: Duration | Span) -> tree.Modify:
    if isinstance(time, Span):
        return nodes.ModifyFor(change.what, change.modifiers, span=time)
    return replace(change, duration=time)


def _each_for_a_time(change: tree.Modify, time: Duration | Span, each: tree.Computed) -> tree.Modify | None:
    """`gets +500 this turn for each ...`."""
    first, *more = change.modifiers
    boost = _for_each(first, each) if isinstance(first, tree.Adjust) and not more else None
    return _for_a_time(replace(change, modifiers=(boost,)), time) if boost else None
