"""Argent Saga's card text, above the sentence: costs, triggers and the frames of abilities."""

from judge.cards import tree
from judge.cards.english import add_paragraphs, shared_grammar
from judge.cards.grammar import Grammar
from judge.cards.tree import Who
from judge.games.argent_saga import nodes
from judge.games.argent_saga.phrases import add_phrases

THIS = tree.This()
ARRIVE, RUINED = nodes.Happens("arrives", THIS), nodes.Happens("ruined", THIS)


def build_grammar() -> Grammar:
    grammar = shared_grammar()
    for add in (add_phrases, _costs, _triggers, _frames, _statics, _paragraphs):
        add(grammar)
    return grammar


def _costs(grammar: Grammar) -> None:
    form = grammar.form
    form("cost", "pay {amount:shardlight}", nodes.Pay)
    form("cost", "Exhaust[this card|this unit]", nodes.Exhaust)
    form("cost", "Soulburst", nodes.Soulburst)
    form("cost", "Offering {count:amount}", nodes.Offering)
    form("cost", "Shard Drain {count:amount}", nodes.ShardDrain)
    form("cost", "sacrifice {what:offered}", nodes.SacrificeCost)
    form("cost", "discard {what:selection}", nodes.DiscardCost)
    form("cost", "discard this card from your hand", nodes.DiscardCost, what=tree.This("hand"))
    form("cost", "remove {count} {kind:name?} <counters|counter> from this <card|unit>", nodes.RemoveCounters)
    form("costs", "{cost+,}")
    form("costs", "{first:cost+,} and {last:cost}", lambda first, last: (*first, last))


def _triggers(grammar: Grammar) -> None:
    form = grammar.form
    grammar.constants("trigger", {"Arrive": ARRIVE, "Ruined": RUINED})
    form("trigger", "<when|whenever> {what:watched} {event}", nodes.Happens)
    form("watched", "{this}")
    form("watched", "{equipped}")
    form("watched", "{selection}")
    grammar.constants(
        "event",
        {
            "attacks": "attacks",
            "is attacked": "attacked",
            "<uses Guardian|blocks>": "blocks",
            "is destroyed": "destroyed",
            "is sacrificed": "sacrificed",
            "is destroyed or sacrificed": "ruined",
            "<enters the field|enters the field zone|comes into play>": "arrives",
        },
    )
    grammar.constants("turn_of", {"your": Who.YOU, "your opponent's": Who.OPPONENT, "<each|the>": Who.EACH})
    form(
        "trigger",
        ("at the <start|beginning> of {who:turn_of} turn"),
        nodes.At,
        point="draw phase",
        of_turn=True,
    )
    form("trigger", "at the <start|beginning> of {who:turn_of} draw phase", nodes.At, point="draw phase")
    form("trigger", "at the <start|beginning> of {who:turn_of} main phase", nodes.At, point="main phase")
    form("trigger", "at the end of {who:turn_of} combat phase", nodes.At, point="end of combat")
    form("trigger", "at the end of {who:turn_of} turn", nodes.At, point="end phase")


def _frames(grammar: Grammar) -> None:
    form = grammar.form
    form("effect", "{text}")
    form("effect", "choose one<.|:> {modes:mode+}", tree.Modal)
    form("effect", "choose two<.|:> {modes:mode+}", tree.Modal, count=2)
    form("mode", "<*|•|·> {text}")

    body = "{costs}: {effect}"
    on_your_turn = tree.YourTurn()
    form("framed", body, tree.Activated)
    form("framed", "once per turn, " + body, tree.Activated, once_per_turn=True)
    form("framed", "during your turn, " + body, tree.Activated, condition=on_your_turn)
    for both in ("once per turn, during your turn, ", "during your turn, once per turn, "):
        form("framed", both + body, tree.Activated, once_per_turn=True, condition=on_your_turn)

    for opening in ("{trigger} <-|,> ", "<if|while> this card is in your {zone:pile}, {trigger} - "):
        form("framed", opening + "{effect}", tree.Triggered)
        form("framed", opening + body, tree.Triggered)
        form(
            "framed",
            opening + "you <may|can> {costs}: if you do, {effect}",
            tree.Triggered,
            costs_optional=True,
        )

    extra = "as an additional cost to play this <card|spell|unit><,|> "
    form("standalone", extra + "{costs}.", tree.AdditionalCost)
    form("closing", extra + "you may {costs}. If you do, {effect}", tree.AdditionalCost, optional=True)

    falls = "when this <tower|card> is destroyed<,|:|-> {effect}"
    form("tower_effect", falls, nodes.TowerEffect)
    form("tower_effect", falls + " Use this effect only if {condition}.", nodes.TowerEffect)


def _statics(grammar: Grammar) -> None:
    form = grammar.form
    form("static", "{what:subject} {modifiers}.", tree.Static)
    form("static", "<while|as long as|if> {condition}, {what:subject} {modifiers}.", tree.Static)
    form("static", "{what:subject} {modifiers} <while|as long as> {condition}.", tree.Static)
    form("static", "equip [this card] to {target}.", nodes.Equip)
    form("static", "you <can|may> only control one {name:quoted}.", nodes.OnlyOne)
    grammar.constants("direction", {"less": True, "more": False})
    change = "{amount:fixed_shardlight} {down:direction} to play."
    form("static", "your {kind:kinds} cost " + change, nodes.CostChange, who=Who.YOU)
    form("static", "{kind:kinds} cost your opponent " + change, nodes.CostChange, who=Who.OPPONENT)
    form("static", "{kind:kinds} cost " + change, nodes.CostChange, who=Who.EACH)
    form("static", "you play {kind:kinds} without paying their shardlight <cost|costs>.", nodes.CostRemoved)
    form("static", "your {kind:kinds} cost <(0)|0> to play.", nodes.CostRemoved)
    form("static", "{keyword:barred} abilities cannot be added to the queue.", nodes.BarredFromQueue)
    grammar.constants("barred", {"Arrive": "Arrive", "Ruined": "Ruined"})
    form("static", "if {trigger:would}, {effect:action} instead.", tree.Instead)
    form("would", "{what:watched} would be destroyed", nodes.Happens, event="destroyed")
    form("would", "{what:watched} would be put into <the|a> discard zone", nodes.Happens, event="discarded")
    form("static", "Exhaust: Produce <(1)|1>.", nodes.ProduceShardlight)
    form("static", "Ω (Place on one of your {kind:kinds}<.|>)[.]", nodes.Omega)
    form("static", "Ω (Place on {count:several} of your {kind:kinds}<.|>)[.]", nodes.Omega)
    form("static", "Ω.", nodes.Omega, kind=tree.Kind("unit"))

    for opening in ("", "if {condition}, "):
        own = opening + "this <card|unit|spell> costs "
        form("standalone", own + "{amount:fixed_shardlight} less to play.", nodes.OwnDiscount)
        form(
            "standalone",
            own + "{amount:fixed_shardlight} less to play for each {for_each:kind}.",
            nodes.OwnDiscount,
        )
        form("standalone", own + "<(0)|0> to play.", nodes.OwnDiscount)
    for price in ("{amount:fixed_shardlight} less", "<(0)|0>"):
        form(
            "standalone", f"this <card|unit|spell> costs {price} to play if {{condition}}.", nodes.OwnDiscount
        )
    form("standalone", "play [this card] only if {condition}.", nodes.PlayOnlyIf)
    form("standalone", "{keyword}[.|,]")


def _paragraphs(grammar: Grammar) -> None:
    grammar.form("instruction", "{effect}", tree.Instruction)
    add_paragraphs(grammar, "spell", ("standalone",), ("closing", "instruction"))
    add_paragraphs(grammar, "permanent", ("standalone", "static"), ("closing", "framed"))
    add_paragraphs(grammar, "tower", ("standalone", "static"), ("tower_effect",))
