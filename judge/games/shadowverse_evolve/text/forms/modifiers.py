"""Lasting changes: what a card is given, and what it can or cannot do."""

from judge.cards import tree
from judge.cards.grammar import Grammar
from judge.games.shadowverse_evolve.text import passives

NO_REFRESH = "refresh in the start phase"
_CANNOT = {
    "can't attack [enemies]": ("attack",),
    "can't attack <enemy leaders|leaders>": ("attack leaders",),
    "can't attack <enemy followers|followers>": ("attack followers",),
    "<can't|doesn't|don't> deal damage": ("deal damage",),
    "<doesn't|don't|can't> take damage": ("take damage",),
    "<doesn't|don't|can't> take <ability damage|damage from abilities>": ("take ability damage",),
    "<doesn't|don't|can't> take combat damage": ("take combat damage",),
    "can't be attacked": ("be attacked",),
    "can't be selected by <enemy abilities|enemy cards or abilities|an opponent's cards or abilities>": (
        "be selected",
    ),
    "can't evolve": ("evolve",),
    "can't gain <defense|⟦defense⟧>": ("gain defense",),
    "<doesn't|don't> refresh during <its controller's|their controller's|your> start phase": (NO_REFRESH,),
    "can't be destroyed": ("be destroyed",),
    "can't be destroyed by abilities": ("be destroyed by abilities",),
    "can't be banished by abilities": ("be banished by abilities",),
    "can't be destroyed or banished by abilities": ("be destroyed by abilities", "be banished by abilities"),
}


def _bare_stats(
    first: bool, attack: tree.Amount, second: bool, defense: tree.Amount
) -> tuple[tree.Adjust, ...]:
    return tree.Adjust("attack", attack, first), tree.Adjust("defense", defense, second)


def add_modifiers(grammar: Grammar) -> None:
    form = grammar.form
    form("gift", "{value:stat}+{by:amount}", tree.Adjust)
    form("gift", "{value:stat}-{by:amount}", tree.Adjust, down=True)
    form("gift", "{keyword}", tree.Grant)
    form("gift", "the {trait:name} trait", passives.GainTrait)
    form("gift", "«{ability:quotable}»", passives.GainAbility)
    grammar.constants("sign", {"+": False, "-": True})
    form("gift", "{down:sign}{by:amount} {value:stat}", tree.Adjust)
    form("gifts", "{gift+and}")
    form("gifts", "{pair:bare_stats} {rest:more_gifts?}", lambda pair, rest=(): (*pair, *rest))
    form("bare_stats", "{first:sign}{attack:amount} and {second:sign}{defense:amount}", _bare_stats)
    form("more_gifts", "and {gift+and}")
    form(
        "gifts",
        ("{first:gift+and}, {rest:gift+,}[,] and {last:gift}"),
        lambda first, rest, last: (*first, *rest, last),
    )

    form("predicates", "<has|have|gains|gain|gets|get> {gifts}")
    form("predicates", "<has|have|gets|get> {counted_gift+and}")
    form("predicates", "<deals|deal> {dealing+and}")
    form("predicates", "{predicate+and}")
    for pattern, deeds in _CANNOT.items():
        bans = tuple(map(tree.Cannot, deeds))
        grammar.constants(
            "predicate" if len(bans) == 1 else "predicates", {pattern: bans[0] if len(bans) == 1 else bans}
        )
    form("predicate", "<has|have> {gift}")
    form("predicate", "<loses|lose> all [its|their] abilities", tree.LoseAbilities)
    form("predicate", "<loses|lose> {keyword:keyword_name}", tree.LoseKeyword)
    form("predicate", "<ignores|ignore> Ward", passives.IgnoresWard)
    form(
        "predicate",
        "<deals|deal> damage equal to <its|their> <defense|⟦defense⟧>",
        passives.FightsWithDefense,
    )
    costs, points = "<costs|cost>", "[play points|play point]"
    form(
        "predicate",
        (f"{costs} {{by:amount}} {points} less to play"),
        tree.Adjust,
        value="play cost",
        down=True,
    )
    form("predicate", f"{costs} {{by:amount}} {points} more to play", tree.Adjust, value="play cost")
    form(
        "predicate",
        (f"{costs} {{to:amount}} <play points|play point|> to play"),
        passives.SetValue,
        value="play cost",
    )
    _damage(grammar)

    grammar.constants("settable", {"<⟦evolve⟧|evolve> cost": "evolve cost"})
    form("settable", "{stat}")
    form("setting", "{value:settable} to {to:amount}", passives.SetValue)


def _damage(grammar: Grammar) -> None:
    form = grammar.form
    grammar.constants("damage_kind", {kind: kind for kind in ("attack", "combat", "ability")})
    grammar.constants("victims", {"to leaders": "leader", "to followers": "follower"})
    # Spelt out, so that a negative number prints without its sign.
    grammar.constants("fewer", {str(number): -number for number in range(1, 21)})
    damage = "{kind:damage_kind?} damage"
    for category, dealt, tail in (("dealing", True, f"{damage} {{to:victims?}}"), ("taking", False, damage)):
        form(category, f"double {tail}", passives.DamageChange, dealt=dealt, times=2)
        form(category, f"{{add:fewer}} less {tail}", passives.DamageChange, dealt=dealt)
        form(category, f"{{add:number}} more {tail}", passives.DamageChange, dealt=dealt)
    form("predicate", "<deals|deal> {dealing}")
    form("predicate", "<takes|take> {taking}")
    cap = f"can't take more than {{most:number}} {damage} <at a time|at once>"
    form("predicate", cap, passives.DamageChange, dealt=False)
    grammar.constants("gift", {"a shield against the next damage": passives.Shield()})

    grammar.constants("change_of_damage", {"<double|twice> that <damage|much damage|much>": (0, 2)})
    that_much = "that much [damage]"
    form("change_of_damage", f"{that_much} plus {{number}} [damage]", lambda number: (number, 1))
    form("change_of_damage", f"{that_much} minus {{fewer}} [damage]", lambda fewer: (fewer, 1))
    for verb, dealt, tail in (("deal", True, f"{damage} {{to:victims?}}"), ("take", False, damage)):
        form(
            "static",
            f"if {{what:one_bearer}} would {verb} {tail}, it {verb}s {{change:change_of_damage}} instead",
            lambda what, change, **rest: tree.Static(
                what, (passives.DamageChange(add=change[0], times=change[1], **rest),)
            ),
            dealt=dealt,
        )
    form("too_much", "more than {number}", lambda number: number + 1)
    form("too_much", "{number} or more")
    form("too_much", "at least {number}")
    form(
        "static",
        f"if {{what:one_bearer}} would take {{too_much}} {damage}, it takes {{most:number}} [damage] instead",
        _capped,
    )


def _capped(what: tree.What, too_much: int, most: int, kind: str = "") -> tree.Static | None:
    is_a_ceiling = too_much in (most, most + 1)
    return tree.Static(what, (passives.DamageChange(False, kind=kind, most=most),)) if is_a_ceiling else None
