"""Forms for whole abilities: the frames that hold triggers, costs and instructions."""

from dataclasses import replace

from judge.cards import tree
from judge.cards.grammar import Grammar
from judge.games.riftbound.text import nodes
from judge.games.riftbound.text.forms.common import ME, bracketed
from judge.games.riftbound.text.phrases import Does, Joint, Legion, OnceATurn

DEATHKNELL = Does(ME, ("die",))


def add_frames(grammar: Grammar) -> None:
    form = grammar.form
    form("instruction", "{effect}", tree.Instruction)
    form("triggered", "{trigger}, {effect}", tree.Triggered)
    form(
        "framed",
        bracketed("Deathknell") + " <-|:> {effect}",
        tree.Triggered,
        trigger=DEATHKNELL,
        keyword="Deathknell",
    )
    form("framed", "{triggered}")
    form("from_the_trash", "{triggered}")
    form("framed", "while {condition}, ‹{ability:triggered}›[.]", nodes.While)
    form("framed", "while {condition}, {action} {trigger}.", _trailing_trigger)

    grammar.constants("timing", {bracketed(name): name for name in ("Action", "Reaction", "Legion")})
    grammar.constants("permission", {bracketed(name): name for name in ("Action", "Reaction")})
    only = " Use <this ability|this|> only {condition:use_limit}."
    form("use_limit", "once <each|per|a> turn", OnceATurn)
    form("use_limit", "{time_limit}")
    for ending in ("", only):
        form("framed", "{costs:cost+,}: {effect}" + ending, tree.Activated)
        form("framed", "{costs:cost+,}: {keywords:timing+,} - {effect}" + ending, nodes.Timed)
        form("framed", "{keywords:permission+,} - {costs:cost+,}: {effect}" + ending, nodes.Timed)

    form("framed", "<if|when> {what:dying} would die, {effect:instead}", nodes.WouldDie)
    form("framed", "the next time {what:dying} would die, {effect:instead}", nodes.WouldDie, once=True)
    form("dying", "{one_selection}")
    form("dying", "{i}")
    form("instead", "instead {text}")
    form(
        "instead",
        "{sentence} instead. {more:full_sentence*}",
        lambda sentence, more=(): tree.Text((sentence, *more)),
    )
    form("framed", "as you look at or reveal me from the top of your deck, {effect}", nodes.WhenSeen)

    legion = bracketed("Legion") + " <-|:> "
    for category in ("framed", "standalone", "passive_sentence"):
        form("under_legion", f"{{{category}}}")
    form("legion", legion + "{ability:under_legion}", nodes.LegionAbility)
    grammar.settle("legion", _as_condition_of_a_static)
    form("legion_spell", legion + "{ability:legion_part}", nodes.LegionAbility)
    for category in ("instruction", "standalone"):
        form("legion_part", f"{{{category}}}")
    form("legion_part", "{effect:sentence}[now] instead.", nodes.InsteadOfThat)

    me = "<me|this|this spell>"
    for category, optional in (("", False), ("you may ", True)):
        for pattern in (
            f"as an additional cost to play {me}, {category}{{costs:costs_in_text}}.",
            f"as you play {me}, {category}{{costs:costs_in_text}} as an additional cost.",
            f"{category}{{costs:costs_in_text}} as an additional cost to play {me}.",
        ):
            form("extra_cost", pattern + " {effect:text?}", tree.AdditionalCost, optional=optional)


def _as_condition_of_a_static(legion: nodes.LegionAbility) -> tree.Ability:
    """The layers look only at passives that stand by themselves."""
    if not isinstance(static := legion.ability, tree.Static):
        return legion
    return replace(static, condition=Joint(Legion(), static.condition) if static.condition else Legion())


def _trailing_trigger(condition: tree.Condition, action: tree.Effect, trigger: tree.Trigger) -> nodes.While:
    return nodes.While(condition, tree.Triggered(trigger, tree.Text((action,))))
