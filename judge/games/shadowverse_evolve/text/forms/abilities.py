"""Activated and passive abilities, and the paragraphs that hold abilities."""

from dataclasses import replace

from judge.cards import tree
from judge.cards.english import add_paragraphs
from judge.cards.grammar import Grammar
from judge.cards.tree import Condition, Static
from judge.games.shadowverse_evolve.text import frames, nodes, passives, phrases
from judge.games.shadowverse_evolve.text.antecedents import with_antecedents
from judge.games.shadowverse_evolve.text.forms.kinds import ENEMY_LEADER, YOUR_LEADER, YOURS, places
from judge.games.shadowverse_evolve.text.passives import changes_play_cost

_HERE = "[while this card is on your field,|while this is on your field,|while this card is on the field,]"
_POINTS = "[play points|play point]"


def add_abilities(grammar: Grammar) -> None:
    for add in (_activated, _passives, _discounts, _restrictions):
        add(grammar)
    form = grammar.form
    form("keyword_line", "{keyword}.")
    short, long = ("keyword_line", "own_discount", "restriction"), ("triggered", "optional_cost", "activated")
    add_paragraphs(grammar, "spell", short, (*long, "instruction"))
    add_paragraphs(grammar, "permanent", (*short, "passive"), (*long, "gated_passive"))
    for category in ("triggered", "activated", "passive"):
        form("quotable", f"{{{category}}}")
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
        "<⟦evolve⟧|Evolve >{costs}: Evolve this <follower|card|>.",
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


def _opens_plainly(kind: tree.Kind) -> bool:
    """At the head of a sentence a capital does not show a trait: "Allied followers" names none."""
    return not any(each.has(tree.Tagged) for each in kind.before[:1])


def _all_of_a_kind(kind: tree.Kind) -> tree.Each | None:
    return tree.Each(kind) if _opens_plainly(kind) else None


def _passives(grammar: Grammar) -> None:
    form = grammar.form
    form("bearer", "{this}")
    form("bearer", "{group}")
    form("bearer", "{kind:kinds}", _all_of_a_kind)
    grammar.constants("bearer", {"enemy leaders": tree.Each(ENEMY_LEADER)})
    form("one_bearer", "{this}")
    grammar.constants("one_bearer", {"your leader": YOUR_LEADER})
    form(
        "one_bearer",
        "{what:subject}",
        lambda what: tree.Each(what.kind) if isinstance(what, tree.Chosen) else None,
    )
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
    form("so_long_as", "unless {condition}", phrases.Negated)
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
    form("destruction", "{what:subject} would leave the field", frames.When, event="leaves")
    dying = "{what:subject} would be put into <the|its owner's> cemetery from the field"
    form("destruction", dying, frames.When, event="dies")
    form(
        "passive",
        "this <card|follower|amulet|> is put onto the field with "
        "{count} {kind:quoted} <counters|counter> [on it].",
        passives.ArrivesWithCounters,
    )
    form("passive", f"{_HERE} <if|when> {{trigger:destruction}}, {{effect:move}} instead.", tree.Instead)


def _prices_cards_in_no_zone(effect: tree.Effect) -> bool:
    match effect:
        case tree.Modify(tree.Each(kind), _, tree.Duration.TURN):
            return changes_play_cost(effect) and kind.after[-1:] == (YOURS,) and not places(kind)
    return False


def _restrictions(grammar: Grammar) -> None:
    form, this = grammar.form, "this <card|follower|amulet|spell|>"
    form("restriction", f"{this} can't be played.", passives.Unplayable)
    form("restriction", f"{this} can't be played from <your|the|> {{origin}}.", passives.Unplayable)
    for words in (
        f"{this} <can only be played if|can be played only if|can't be played unless>",
        f"you can't play {this} unless",
    ):
        form("restriction", f"{words} {{unless:condition}}.", passives.Unplayable)
    form("restriction", f"as an additional cost to play {this}, {{costs}}.", tree.AdditionalCost)


def _discounts(grammar: Grammar) -> None:
    form = grammar.form
    less, more = (f"{_POINTS} {way} {_POINTS} <to play|>" for way in ("less", "more"))
    theirs = "<each opponent's|your opponent's|your opponents'|an opponent's> "
    for whose, who in (("your ", tree.Who.YOU), (theirs, tree.Who.OPPONENT), ("", tree.Who.EACH)):
        cost = f"{_HERE} {whose}{{kind:kinds}} cost"
        form("discount", f"{cost} {{by:number}} {less}.", passives.Discount, who=who)
        form("discount", f"{cost} {{by:number}} {more}.", passives.Discount, who=who, is_increase=True)
        form(
            "discount", f"{cost} {{to:number}} <play points|play point|> to play.", passives.Discount, who=who
        )
    grammar.reject("discount", lambda each: each.who is tree.Who.EACH and not _opens_plainly(each.kind))
    form("passive", "{discount}")
    this_turn, cheaper = (
        "<for the rest of this turn|for the rest of the turn|this turn>",
        f"{{by:number}} {less}",
    )
    form("action", f"{this_turn}, your {{kind:kinds}} cost {cheaper}", nodes.DiscountThisTurn)
    form("action", f"your {{kind:kinds}} cost {cheaper} {this_turn}", nodes.DiscountThisTurn)
    form(
        "action",
        f"the next {{kind}} you play this turn costs {cheaper}",
        nodes.DiscountThisTurn,
        only_next=True,
    )
    grammar.reject("action", _prices_cards_in_no_zone)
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
