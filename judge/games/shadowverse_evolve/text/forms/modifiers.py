"""Lasting changes: what a card is given, and what it can or cannot do."""

from judge.cards import tree
from judge.cards.grammar import Grammar
from judge.games.shadowverse_evolve.text import passives

_CANNOT = {
    "can't attack [enemies]": ("attack",),
    "can't attack <enemy leaders|leaders>": ("attack leaders",),
    "can't attack <enemy followers|followers>": ("attack followers",),
    "<can't|doesn't|don't> deal damage": ("deal damage",),
    "<doesn't|don't|can't> take damage": ("take damage",),
    "<doesn't|don't|can't> take <ability damage|damage from abilities>": ("take ability damage",),
    "<doesn't|don't|can't> take combat damage": ("take combat damage",),
    "can't be attacked": ("be attacked",),
    "can't be destroyed by abilities": ("be destroyed by abilities",),
    "can't be banished by abilities": ("be banished by abilities",),
    "can't be destroyed or banished by abilities": ("be destroyed by abilities", "be banished by abilities"),
}


def add_modifiers(grammar: Grammar) -> None:
    form = grammar.form
    form("gift", "{value:stat}+{by:amount}", tree.Adjust)
    form("gift", "{value:stat}-{by:amount}", tree.Adjust, down=True)
    form("gift", "{keyword}", tree.Grant)
    form("gift", "the {trait:name} trait", passives.GainTrait)
    form("gifts", "{gift+and}")
    form(
        "gifts",
        ("{first:gift+and}, {rest:gift+,}[,] and {last:gift}"),
        lambda first, rest, last: (*first, *rest, last),
    )

    form("predicates", "<has|have|gains|gain> {gifts}")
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
