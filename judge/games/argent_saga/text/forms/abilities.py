"""Whole abilities, and the paragraphs that they make."""

from dataclasses import replace

from judge.cards import tree
from judge.cards.english import add_paragraphs
from judge.cards.grammar import Grammar
from judge.cards.tree import Who
from judge.games.argent_saga.text import nodes
from judge.games.argent_saga.text.forms.triggers import owned
from judge.games.argent_saga.text.nodes import Compare, Relation
from judge.games.argent_saga.text.shapes import IT, THIS, narrowed, with_it_as, zone_of


def add_abilities(grammar: Grammar) -> None:
    for add in (_activated, _triggered, _statics, _prices, _playing, _paragraphs):
        add(grammar)


def _activated(grammar: Grammar) -> None:
    form = grammar.form
    body = "[you can|you may]{costs}: {effect}"
    for opening, once in (("", False), ("once <per|each> turn, ", True)):
        form("plain_activated", opening + body, tree.Activated, once_per_turn=once)
        form("plain_activated", opening + "{condition:proviso}, " + body, tree.Activated, once_per_turn=once)
    form(
        "plain_activated",
        "{condition:proviso}, once <per|each> turn, " + body,
        tree.Activated,
        once_per_turn=True,
    )
    form("framed", "{plain_activated}")
    use = "{ability:plain_activated} <Use|Activate> [this|this ability|this effect] only "
    form("framed", use + "{condition:proviso}.", _only_if)
    form("framed", use + "once <per|each> turn.", lambda ability: replace(ability, once_per_turn=True))


def _only_if(ability: tree.Activated, condition: tree.Condition) -> tree.Activated:
    return replace(
        ability, condition=nodes.And(ability.condition, condition) if ability.condition else condition
    )


def _triggered(grammar: Grammar) -> None:
    form = grammar.form
    for opening in (
        "{trigger} <-|,|:|- -|- :> ",
        "<if|while> this card is in your {zone:pile}, {trigger} - ",
    ):
        form("framed", opening + "{effect}", tree.Triggered)
        form("framed", opening + "{costs}: {effect}", tree.Triggered)
        form(
            "framed",
            opening + "you <may|can> {costs}: if you do<,|> {effect}",
            tree.Triggered,
            costs_optional=True,
        )
    falls = "when <this tower is|this card is|> destroyed<,|:|-> {effect}"
    form("tower_effect", falls, nodes.TowerEffect)
    form("tower_effect", falls + " Use this effect only if {condition}.", nodes.TowerEffect)
    form("tower_condition", "use only if {condition}.", nodes.DeckCondition)
    form("closing", "at the start of the game[(after mulligans)]<,|-|> {effect:text}", nodes.AtGameStart)
    form(
        "closing",
        "instead of drawing for <your turn|turn><,|> you <may|can> {costs}<.|-|:> If you do, {effect:text}",
        nodes.InsteadOfDrawing,
    )


def _statics(grammar: Grammar) -> None:
    form = grammar.form
    form("static", "{what:subject} {modifiers}.", tree.Static)
    form("static", "{condition:proviso}<,|-|> {what:subject} {modifiers}.", tree.Static)
    form("static", "{what:subject} {modifiers} {condition:proviso}.", tree.Static)
    for pattern in (
        "while {posture}, {what:subject} {modifiers}.",
        "{what:subject} {modifiers} while {posture}.",
    ):
        form("static", pattern, _while_it_is)
    form(
        "static",
        "adjacent {kinds} {modifiers}.",
        lambda kinds, modifiers: tree.Static(tree.Each(narrowed(kinds, nodes.Adjacent(THIS))), modifiers),
    )
    for category in ("cost_change", "cost_removal", "silence", "play_ban"):
        form("standing_rule", f"{{{category}}}")
    form("static", "{standing_rule}.")
    form("static", "{condition:proviso}, {ability:standing_rule}.", nodes.Provided)
    form("static", "{ability:standing_rule} {condition:proviso}.", nodes.Provided)
    grammar.settle("static", _about_this_card)
    form("static", "your maximum hand size is {limit:several}.", nodes.HandSize)
    form("static", "you have no maximum hand size.", nodes.HandSize)
    grammar.reject("static", lambda each: isinstance(each, nodes.HandSize) and each.has(tree.Computed))
    form("static", "{change}.", lambda change: tree.Static(change.what, change.modifiers))
    form("static", "equip [this card] to {target}.", nodes.Equip)
    form("static", "equip [this card] to <a|an> {kind}.", lambda kind: nodes.Equip(tree.Target(kind)))
    form("static", "equip only to {target}.", nodes.Equip, only=True)
    form("static", "equip only to <a|an> {kind}.", lambda kind: nodes.Equip(tree.Target(kind), only=True))
    form("standalone", "you may have any number of copies of this card in your deck.", nodes.AnyCopies)
    form("static", "you <can|may> only control one {name:quoted}.", nodes.OnlyOne)
    form("static", "if {condition}<,|> send this card to the discard zone.", nodes.LeavesIf)
    form("static", "this card's name is always treated as {name:quoted}.", nodes.AlsoNamed)
    enters = "<comes into play|come into play|enters the field|enter the field>"
    for opening in ("", "if {condition}<,|> "):
        form(
            "static",
            opening + f"{{what:subject}} {enters} exhausted.",
            nodes.EntersExhausted,
        )
    form(
        "static",
        "this <card|unit> " + enters + " with {count} {kind:name?} <counters|counter> [on it].",
        nodes.EntersWith,
    )

    keyword = "{keyword:trigger_keyword}[-] <abilities|effects>"
    form("static", keyword + " cannot be added to the queue.", nodes.BarredFromQueue)
    form("silence", keyword + " do not trigger", nodes.Silenced)
    form("silence", keyword + " of {kind:kinds} do not trigger", nodes.Silenced)
    form("static", f"your {keyword} trigger twice.", nodes.TriggersTwice)
    form("static", "if {trigger:would}, {effect:replacing} instead.", tree.Instead)
    form("static", "if {trigger:would}, instead {effect:replacing}.", tree.Instead)
    form(
        "static",
        "if {what:this} would leave <the field|field|play>, expel it instead.",
        tree.Static,
        modifiers=(nodes.ExpelledOnLeaving(),),
    )
    form("replacing", "{chain}")
    form("replacing", "you <may|can> {effect:chain}", tree.May)
    form("would", "{what:watched} would be destroyed", nodes.Happens, event="destroyed")
    form(
        "would",
        "{what:watched} would be <put into|sent to> <the|a> discard zone",
        nodes.Happens,
        event="discarded",
    )
    form(
        "would",
        "{what:watched} would be <put into|sent to> {who:whose} discard zone",
        owned,
        event="discarded",
    )
    form(
        "static",
        "if you would use Shard Drain<,|> you may sacrifice this card "
        "instead of returning a shard to your shard deck.",
        nodes.StandsInForShard,
    )
    form("static", "Exhaust: Produce <(1)|1>.", nodes.ProduceShardlight)

    for count, fixed in (("one", {}), ("{count:several}", {}), ("one or more", {"or_more": True})):
        for limit in ("", " including at least one {including:kind}", " while {condition}"):
            form("static", f"Ω (Place on {count} of your {{kind:kinds}}{limit}<.|>)[.]", nodes.Omega, **fixed)
    form("static", "Ω.", nodes.Omega, kind=tree.Kind("unit"))


def _about_this_card(ability: tree.Ability) -> tree.Ability:
    """In "This card gets +500 while it is exhausted", "it" is this card."""
    is_own = isinstance(ability, tree.Static | nodes.EntersExhausted) and ability.what == THIS
    return (
        with_it_as(THIS, ability)
        if is_own and not any(map(ability.has, (nodes.Leader, tree.Controls, nodes.Equipped)))
        else ability
    )


def _while_it_is(
    what: tree.What, modifiers: tuple[tree.Modifier, ...], posture: tree.Filter
) -> tree.Static | None:
    if isinstance(what, tree.Each):
        return tree.Static(tree.Each(replace(what.kind, before=(posture, *what.kind.before))), modifiers)
    return (
        tree.Static(what, modifiers, nodes.Is(what, posture))
        if what in (THIS, IT, nodes.Equipped())
        else None
    )


def _prices(grammar: Grammar) -> None:
    form = grammar.form
    grammar.constants("direction", {"less": True, "more": False})
    for ending in ("", " for {for_each:each}"):
        change = "{amount:fixed_shardlight} {down:direction} <to play|>" + ending
        form("cost_change", "your {kind:kinds} cost " + change, nodes.CostChange, who=Who.YOU)
        form("cost_change", "{kind:kinds} <cost you|you play cost> " + change, nodes.CostChange, who=Who.YOU)
        form(
            "cost_change",
            "{kind:kinds} <cost your opponent|your opponent plays cost> " + change,
            nodes.CostChange,
            who=Who.OPPONENT,
        )
        form("cost_change", "your opponent's {kind:kinds} cost " + change, nodes.CostChange, who=Who.OPPONENT)
        form("cost_change", "{kind:kinds} cost " + change, nodes.CostChange, who=Who.EACH)
    form("static", "you play {kind:kinds} without paying their shardlight <cost|costs>.", nodes.CostRemoved)
    form("cost_removal", "your {kind:kinds} cost <(0)|0> to play", nodes.CostRemoved)

    form("discount_condition", "{condition}")
    form(
        "discount_condition",
        "this is the {nth} card <you've|you have> played this turn",
        lambda nth: Compare(nodes.OtherPlays(), Relation.EQUAL, nth - 1),
    )
    own = "this <card|unit|spell|augment> <costs|cost> "
    less = "{amount:fixed_shardlight} less <to play|>"
    for price in (less, less + " for {for_each:each}", "<(0)|0> to play"):
        form("standalone", f"{own}{price}.", nodes.OwnDiscount)
        form(
            "standalone", f"<if|while> {{condition:discount_condition}}<,|> {own}{price}.", nodes.OwnDiscount
        )
        form("standalone", f"{own}{price} <if|while> {{condition:discount_condition}}.", nodes.OwnDiscount)


def _playing(grammar: Grammar) -> None:
    form = grammar.form
    extra = "as an additional cost <to play this card|to play this spell|to play this unit|><,|> "
    form("standalone", extra + "{costs}.", tree.AdditionalCost)
    form("standalone", extra + "you <may|can> {costs}.", tree.AdditionalCost, optional=True)
    form("closing", extra + "you <may|can> {costs}. If you do, {effect}", tree.AdditionalCost, optional=True)
    for opening in ("", "<if|while> {condition}, "):
        form(
            "standalone",
            opening + "you <may|can> {costs} instead of paying this card's cost.",
            nodes.AlternativeCost,
            optional=True,
        )
        as_if = "[as if it was in your hand|as if it were in your hand]"
        play = f"{opening}you <may|can> play this card from your {{zone:pile}}{as_if}."
        form("standalone", play, nodes.PlayableFrom)
        form(
            "standalone",
            play + " If you do, expel <this card|it> when it leaves the field.",
            nodes.PlayableFrom,
            then_expelled=True,
        )
    grammar.reject("standalone", lambda each: isinstance(each, nodes.AlternativeCost) and each.has(tree.It))
    form("standalone", "[you can|you may]play [this card] only <if|while> {condition}.", nodes.PlayOnlyIf)
    form("standalone", "[you can|you may]play [this card] only {condition:during}.", nodes.PlayOnlyIf)
    form("standalone", "{keyword}[.|,]")
    form("play_ban", "you cannot play {kind:kinds}", nodes.CannotPlay, who=Who.YOU)
    form("play_ban", "your opponent cannot play {kind:kinds}", nodes.CannotPlay, who=Who.OPPONENT)
    form("play_ban", "<neither player can|players cannot> play {kind:kinds}", nodes.CannotPlay, who=Who.EACH)
    form("play_ban", "you can only play {kind:kinds}", nodes.CannotPlay, who=Who.YOU, others=True)


def _paragraphs(grammar: Grammar) -> None:
    form = grammar.form
    form("instruction", "{effect}", tree.Instruction)
    grammar.reject("instruction", lambda each: _opens_with_if_you_do(each.effect))
    add_paragraphs(grammar, "spell", ("standalone",), ("closing", "instruction", "framed"))
    grammar.reject("spell_long", _is_only_put_off)
    add_paragraphs(grammar, "permanent", ("standalone", "static"), ("closing", "framed"))
    add_paragraphs(grammar, "tower", ("standalone", "static", "tower_condition"), ("tower_effect",))
    form(
        "permanent",
        "{first:permanent_short*} {second:framed} {last:plain_activated}",
        lambda second, last, first=(): (*first, second, last),
    )


def _is_only_put_off(ability: tree.Ability) -> bool:
    """On a spell, "At the end of the turn, ..." is a part of its effect."""
    return (
        isinstance(ability, tree.Triggered) and isinstance(ability.trigger, nodes.At) and not zone_of(ability)
    )


def _opens_with_if_you_do(effect: tree.Effect) -> bool:
    return isinstance(effect, tree.Text) and isinstance(effect.sentences[0], tree.IfYouDo)
