"""Activated and passive abilities, and the paragraphs that hold abilities."""

from dataclasses import replace

from judge.cards import tree
from judge.cards.english import add_paragraphs
from judge.cards.grammar import Grammar
from judge.cards.tree import Condition, Static
from judge.games.shadowverse_evolve.text import frames, passives, phrases
from judge.games.shadowverse_evolve.text.antecedents import with_antecedents
from judge.games.shadowverse_evolve.text.forms.kinds import ENEMY
from judge.games.shadowverse_evolve.text.passives import changes_play_cost

_HERE = "[while this card is on your field,|while this is on your field,|while this card is on the field,]"
_POINTS = "[play points|play point]"


def add_abilities(grammar: Grammar) -> None:
    for add in (_activated, _passives, _discounts):
        add(grammar)
    form = grammar.form
    form("keyword_line", "{keyword}.")
    short, long = ("keyword_line", "own_discount"), ("triggered", "optional_cost")
    add_paragraphs(grammar, "spell", short, (*long, "instruction"))
    add_paragraphs(grammar, "permanent", (*short, "passive"), (*long, "activated", "gated_passive"))
    form("permanent", "{two_abilities}")
    form("permanent", "{first:keyword}, {rest:keyword+,}.", lambda first, rest: (first, *rest))
    form("instruction", "{effect:text}", tree.Instruction)
    # What a spell costs is settled before it does anything.
    grammar.reject("instruction", lambda spell: any(map(_changes_own_cost, spell.find(tree.Modify))))
    for card in ("spell", "permanent"):
        form(
            f"{card}_paragraph",
            f"{{abilities:{card}}}",
            lambda abilities: tuple(map(with_antecedents, abilities)),
        )


def _changes_own_cost(change: tree.Modify | Static) -> bool:
    return change.what == tree.This() and changes_play_cost(change)


def _activated(grammar: Grammar) -> None:
    form = grammar.form
    evolving = tree.Do("evolve", tree.This())
    form(
        "activated",
        ("⟦evolve⟧{costs}: Evolve this <follower|card|>."),
        frames.Act,
        effect=evolving,
        evolves=True,
    )
    grammar.constants(
        "once",
        {
            "This ability can [only] be activated [only] once per turn.": True,
            "<Perform this ability|Activate|Activate this ability> only once per turn.": True,
        },
    )
    form(
        "only_if",
        (
            "<Activate only if|Activate this ability only if|This "
            "ability can only be activated if> {condition}."
        ),
    )
    body = "{costs}: {effect:text} {condition:only_if?} {once_per_turn:once?}"
    form("activated", f"<⟦act⟧|Activate> {body}", frames.Act)
    form("activated", f"<⟦q⟧⟦act⟧|⟦act⟧⟦q⟧|⟦quick⟧⟦act⟧|⟦q⟧ Activate> {body}", frames.Act, quick=True)


def _under(condition: Condition, static: Static) -> Static:
    return replace(static, condition=condition)


def _passives(grammar: Grammar) -> None:
    form = grammar.form
    form("bearer", "{this}")
    form("bearer", "{group}")
    form("bearer", "enemy {kind:kinds}", lambda kind: tree.Each(replace(kind, before=(ENEMY, *kind.before))))
    form("static", "{what:bearer} {modifiers:predicates}", Static)
    form(
        "static",
        "reduce [all] {kind:damage_kind?} damage dealt to {what:bearer} by {add:fewer}",
        lambda what, add, kind="": Static(what, (passives.DamageChange(False, add, kind=kind),)),
    )
    grammar.reject("static", changes_play_cost)
    grammar.constants(
        "during",
        {
            "during your turn": tree.YourTurn(),
            ("during <each|your|an> opponent's turn"): phrases.OpponentsTurn(),
        },
    )
    form("so_long_as", "{during}")
    form("so_long_as", "<while|if|as long as> {condition}")
    form("passive", f"{_HERE} {{static}}.")
    form("passive", f"{_HERE} {{condition:so_long_as}}, {{what:bearer}} {{modifiers:predicates}}.", Static)
    form("passive", f"{_HERE} {{condition:so_long_as}}, {{static}}.", _under)
    form("passive", f"{_HERE} {{static}} {{condition:so_long_as}}.", _under)
    form("gated_passive", "{condition:gate}<:|-> {what:bearer} {modifiers:predicates}.", Static)
    form("gated_passive", f"{{condition:gate}}<:|-> {_HERE} {{static}}.", _under)
    for category in ("passive", "gated_passive"):
        grammar.reject(category, lambda each: isinstance(each, Static) and changes_play_cost(each))
    form("passive", "this <card|follower|amulet|> is put onto the field engaged.", passives.ArrivesEngaged)
    form("destruction", "{what:subject} would be destroyed", frames.When, event="destroyed")
    form("passive", f"{_HERE} <if|when> {{trigger:destruction}}, {{effect:move}} instead.", tree.Instead)


def _discounts(grammar: Grammar) -> None:
    form = grammar.form
    less = f"{_POINTS} less to play"
    form("passive", f"{_HERE} your {{kind:kinds}} cost {{by:number}} {less}.", passives.Discount)
    costs = "this <card|follower|amulet|spell|> costs"
    for lead, fixed in (("{condition:lead} ", {}), ("", {"condition": None})):
        form("reduction", f"{lead}{costs} {{by:number}} {less}", passives.Reduction, **fixed)
        form("reduction", f"{lead}{costs} X {less}. X equals {{by:computed}}", passives.Reduction, **fixed)
    form(
        "reduction",
        f"{costs} {{times:number}} {less} for <each|every> {{kind}}",
        lambda times, kind: passives.Reduction(None, tree.CountOf(kind, times)),
    )
    form("reduction", f"{costs} {{by:number}} {less} <if|while> {{condition}}", passives.Reduction)
    form("own_discount", "{reductions:reduction+, or instead}.", passives.OwnDiscount)
    form(
        "better_reduction",
        f"{{condition:lead}} <it|this card> costs {{by:number}} {_POINTS} less [to play] instead.",
        passives.Reduction,
    )
    form(
        "own_discount",
        "{first:reduction}. {rest:better_reduction+}",
        lambda first, rest: passives.OwnDiscount((first, *rest)),
    )
    when = f"when playing this <card|>, {{costs}}: {costs}"
    form("optional_cost", f"{when} {{to:number}} <play points|play point|> to play.", passives.OptionalCost)
    form("optional_cost", f"{when} {{less:number}} {less}.", passives.OptionalCost)
