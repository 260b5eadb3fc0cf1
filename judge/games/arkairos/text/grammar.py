"""Card text above the sentence: costs, triggers and the frames of abilities."""

from judge.cards import tree
from judge.cards.english import add_paragraphs, narrowed, shared_grammar
from judge.cards.grammar import Grammar
from judge.games.arkairos.text import nodes
from judge.games.arkairos.text.phrases import CANNOT, COUNTER, COUNTERS, PLAYER, add_phrases
from judge.games.arkairos.text.sentences import add_moves, add_sentences


def build_grammar() -> Grammar:
    grammar = shared_grammar()
    for add in (add_phrases, add_sentences, _costs, _triggers, _frames, _statics, _paragraphs):
        add(grammar)
    return grammar


def _costs(grammar: Grammar) -> None:
    form = grammar.form
    form("cost", "[pay]{amount:energy}", nodes.Energy)
    form("cost", "<⟦T⟧|turn this creature|turn this TOOL|turn this card>", nodes.Turn)
    form("cost", "sacrifice {what:this}", nodes.SacrificeCost)
    form("cost", "sacrifice {what:selection}", nodes.SacrificeCost)
    form("cost", "discard {what:selection}", nodes.DiscardCost)
    for count, noun in (("{count:one}", COUNTER), ("{count:several}", COUNTERS)):
        form(
            "cost",
            f"remove {count} {{kind:counter_kind}} {noun} from <this card|this creature|this TOOL|this "
            "FIELD|this BOON|it>",
            nodes.CounterCost,
        )
    form("costs", "{cost+,}")
    form("costs", "{first:cost+,} and {last:cost}", lambda first, last: (*first, last))


def _triggers(grammar: Grammar) -> None:
    form = grammar.form
    form("trigger", "<whenever|when> {occasion}")
    form("trigger", "the first time each turn {trigger:occasion}", nodes.FirstTime)
    form("trigger", "the first time {trigger:occasion} each turn", nodes.FirstTime)
    form("occasion", "{what:watched} {event}", nodes.Happens)
    form("occasion", "{what:watched} enters <play|the BOARD> under your control", _enters_yours)
    for category in ("this", "host", "selection"):
        form("watched", f"{{{category}}}")
    form("watched", "any {kind}", tree.Chosen)
    form(
        "watched",
        "one of your {kind:kinds}",
        lambda kind: tree.Chosen(narrowed(kind, tree.ControlledBy(tree.Who.YOU))),
    )
    form(
        "watched",
        "this creature or another {kind}",
        lambda kind: tree.Chosen(kind) if kind.type == "creature" and not kind.before else None,
    )
    to_player = "to <a player|an opponent|your opponent|an opposing player>"
    events = {
        "enters <play|the BOARD>": "enters",
        "<dies|is destroyed>": "dies",
        "leaves <play|the BOARD>": "leaves",
        "is sacrificed": "sacrificed",
        "attacks": "attacks",
        "<blocks|defends> [a creature]": "blocks",
        "attacks or blocks": "attacks or blocks",
        "<becomes|is> blocked [by a creature]": "blocked",
        "becomes turned": "turned",
        "is dealt damage": "damaged",
        "<becomes the target of|is targeted by> a spell or ability": "targeted",
        "destroys <a|another> creature": "destroys",
        f"deals combat damage {to_player}": "combat damage to player",
        "deals combat damage to a creature": "combat damage to creature",
        "deals combat damage": "combat damage",
        "deals damage to a player": "damage to player",
        "deals damage to <an|your> opponent": "damage to opponent",
        "deals damage to a creature": "damage to creature",
        "deals damage": "damage",
    }
    grammar.constants("event", events)
    form("occasion", "you {event:deed_of_yours} {what:watched}", nodes.PlayerDoes, who="you")
    form("occasion", "you {event:own_deed}", nodes.PlayerDoes, who="you")
    form(
        "occasion",
        "{who:actor} {event:deed_of_theirs} {what:watched} [with a spell or ability]",
        nodes.PlayerDoes,
    )
    form("occasion", "{who:actor} {event:their_deed}", nodes.PlayerDoes)
    grammar.constants(
        "actor", {"<an|your> opponent": "opponent", "<a|any> player": "each", "[the]bound player": "bound"}
    )
    for verb, event in (
        ("play", "plays"),
        ("set", "sets"),
        ("activate", "flips"),
        ("sacrifice", "sacrificed"),
        ("discard", "discards"),
        ("target", "targeted"),
    ):
        grammar.constants("deed_of_yours", {verb: event})
        grammar.constants("deed_of_theirs", {f"{verb}s": event})
    grammar.constants(
        "own_deed", {"draw a card": "draws", "<are dealt|take> damage": "hurt", "RESEARCH": "researches"}
    )
    grammar.constants("their_deed", {"draws a card": "draws", "<is dealt|takes> damage": "hurt"})

    grammar.constants(
        "whose",
        {
            "your": "you",
            "<your|each|an> opponent's": "opponent",
            "<each|each player's>": "each",
            "[the]bound player's": "bound",
        },
    )
    upkeep = "<turn|Upkeep|Upkeep Phase>"
    form("trigger", "at the <start|beginning> of {whose} " + upkeep, nodes.At, point="upkeep phase")
    form("trigger", "during {whose} Upkeep [Phase]", nodes.At, point="upkeep phase")
    form("trigger", "at the <start|beginning> of {whose} Draw Phase", nodes.At, point="draw phase")
    form("trigger", "at the end of {whose} turn", nodes.At, point="end phase")
    form("trigger", "at the <start|beginning> of {whose} End Phase", nodes.At, point="end phase")
    form("trigger", "at [the]end of [the]turn", nodes.At, point="end phase", whose="each")


def _enters_yours(what: tree.What) -> nodes.Happens | None:
    if not isinstance(what, tree.Chosen):
        return None
    return nodes.Happens(tree.Chosen(narrowed(what.kind, tree.ControlledBy(tree.Who.YOU))), "enters")


def _frames(grammar: Grammar) -> None:
    form = grammar.form
    form("restriction", "as <an|a> INVOCATION", nodes.Timing, window="invocation")
    form("restriction", "at Invocation-speed", nodes.Timing, window="invocation")
    form("restriction", "during <combat|the Battle Phase>", nodes.Timing, window="combat")
    form("restriction", "during <your|an> opponent's turn", nodes.Timing, window="opponent's turn")
    form("restriction", "during your turn", tree.YourTurn)
    form("restriction", "if {condition}")
    form("activation", "{effect}")
    form("activation", "RAGE ({by:number}).", nodes.Rage)
    body, only = "{costs}: {effect:activation}", " <activate|use> [this ability]only "
    once = "once <per|each|a> turn"
    form("framed", body, tree.Activated)
    form("framed", body + only + "{condition:restriction}.", tree.Activated)
    form("framed", f"{body}{only}{once}.", tree.Activated, once_per_turn=True)
    form(
        "framed",
        f"{body}{only}{{condition:restriction}} and only {once}.",
        tree.Activated,
        once_per_turn=True,
    )
    form("framed", f"{once}, {body}", tree.Activated, once_per_turn=True)
    form("framed", "{trigger}, {effect}", tree.Triggered)
    form("framed", "Upkeep Cost: {costs}[,] or {effect:text}", nodes.UpkeepCost)

    form("standalone", "{keyword}[.|,]")
    form("standalone", "{binding}[.|,]")
    form("binding", "(BIND {kind:bindable})", nodes.Bind)
    form("binding", "BIND {kind:bindable}.", nodes.Bind)
    form("bindable", "{kind}")
    grammar.constants("bindable", {"PLAYER": PLAYER})
    form(
        "play_only",
        "<play|activate> [this card|this spell|this TRAP]only {condition:restriction}.",
        nodes.PlayOnly,
    )
    form("uncounterable", f"this <spell|card> {CANNOT} be countered.", nodes.CannotBeCountered)
    form("standalone", "{play_only}")
    form("standalone", "{uncounterable}")
    form(
        "standalone",
        "as an additional cost to play this <card|spell|creature>, {costs}.",
        tree.AdditionalCost,
    )
    form("deactivation", "deactivate this <TRAP|card> {trigger}.", nodes.Deactivate)
    form("deactivation", "{trigger}, deactivate this <TRAP|card>.", nodes.Deactivate)
    form(
        "deactivation",
        "deactivate this <TRAP|card> at the <start|beginning> of your next turn.",
        lambda: nodes.Deactivate(nodes.At("upkeep phase", "you")),
    )


def _statics(grammar: Grammar) -> None:
    form = grammar.form
    while_so = "<while|as long as|if> {condition}"
    for body in ("{what:one_subject} {modifiers:has}", "{what:many_subject} {modifiers:have}"):
        form("static", f"{body}.", tree.Static)
        form("static", f"{while_so}, {body}.", tree.Static)
        form("static", f"{body} {while_so}.", tree.Static)
        form("static", f"during your turn, {body}.", tree.Static, condition=tree.YourTurn())
        form("static", f"{body} during your turn.", tree.Static, condition=tree.YourTurn())
    form("static", "{protection}.", lambda protection: tree.Static(tree.This(), (protection,)))
    form("static", CANNOT + " {deed}.", lambda deed: tree.Static(tree.This(), (tree.Cannot(deed),)))
    form("prevented", "prevent all {kind:damage_kind} <that would be dealt|dealt>", nodes.Prevent)
    form("prevention", "{prevented+}")
    form("static", "{modifiers:prevention} to {what:one_subject}.", tree.Static)
    form("static", "{modifiers:prevention} to {what:many_subject}.", tree.Static)
    form("static", "{modifier:prevented} to you.", nodes.ForYou)
    form("safe", f"you {CANNOT} lose the game", nodes.CannotLose)
    form("static", "{modifier:safe}.", nodes.ForYou)
    may_have, there = "you <may|can> <control|have> ", " [in play|on the BOARD|at a time]"
    form("roomy", may_have + "<an|one> additional FIELD" + there, nodes.MoreFields, count=1, is_added=True)
    form("roomy", may_have + "[up to]{count:several} <FIELDs|FIELD cards>" + there, nodes.MoreFields)
    form("static", "{modifier:roomy}.", nodes.ForYou)
    form("static", "{deactivation}")
    enters = "this <card|creature|TOOL|FIELD|BOON|permanent> enters <play|the BOARD> "
    form("static", enters + "turned.", nodes.EntersTurned)
    form("static", enters + "with {count} {kind:counter_kind} " + COUNTERS + " [on it].", nodes.EntersWith)
    grammar.constants("direction", {"less": True, "more": False})
    grammar.constants("playing", {"you play": "you", "<your opponent plays|your opponents play>": "opponent"})
    form("price", "⟦{number}⟧")
    form("price", "{number} [ENERGY]")
    change = " cost {by:price} {down:direction} [ENERGY][to play]."
    form("static", "{kind:kinds} {whose:playing}" + change, nodes.CostChange)
    form("static", "{kind:kinds}" + change, nodes.CostChange, whose="each")
    form("static", "your {kind:kinds}" + change, nodes.CostChange, whose="you")

    form("would", "{what:watched} would <be destroyed|die>", nodes.Happens, event="dies")
    form("would", "{what:watched} would be countered", nodes.Happens, event="countered")
    form("would", "you would discard {what:selection}", nodes.PlayerDoes, who="you", event="discards")
    form("would", "{who:actor} would discard {what:selection}", nodes.PlayerDoes, event="discards")
    add_moves(
        grammar, "redirection", "<it|that card|that creature|that spell>", lambda zone, end="top": (zone, end)
    )
    form(
        "static",
        "if {trigger:would}, {to:redirection} instead [of LOST].",
        lambda trigger, to: nodes.Redirect(trigger, *to),
    )
    form(
        "static",
        "if {trigger:would}, instead {to:redirection}.",
        lambda trigger, to: nodes.Redirect(trigger, *to),
    )
    redirect = "if {trigger:would}, "
    form("static", redirect + "return it to its owner's HAND instead.", nodes.Redirect, zone="hand")
    form("static", redirect + "put it into {zone:open_pile} instead.", nodes.Redirect)
    form("static", redirect + "put it on top of its owner's BOOK instead.", nodes.Redirect, zone="book")
    form(
        "static",
        redirect + "put it on the bottom of its owner's BOOK instead.",
        nodes.Redirect,
        zone="book",
        end="bottom",
    )


def _paragraphs(grammar: Grammar) -> None:
    form = grammar.form
    form("instruction", "{effect}", tree.Instruction)
    grammar.reject("instruction", _is_standing_text)
    add_paragraphs(grammar, "spell", ("standalone",), ("instruction",))
    add_paragraphs(grammar, "permanent", ("standalone", "static"), ("framed",))
    add_paragraphs(grammar, "persistent", ("standalone", "static"), ("framed", "instruction"))
    # An activated ability reads its own "activate only".
    for card, ending in (
        ("spell", "play_only"),
        ("spell", "uncounterable"),
        ("persistent", "deactivation"),
        ("persistent", "play_only"),
    ):
        form(
            card,
            f"{{first:{card}_long}} {{last:{ending}}}",
            lambda first, last: (
                None
                if isinstance(first, tree.Activated) and isinstance(last, nodes.PlayOnly)
                else (first, last)
            ),
        )
    grammar.reject(
        "static", lambda ability: isinstance(ability, tree.Static) and _needs_a_moment(ability.what)
    )


def _needs_a_moment(what: tree.What) -> bool:
    return isinstance(what, tree.Selected | nodes.That)


def _is_standing_text(instruction: tree.Instruction) -> bool:
    """On a Persistent TRAP, these would be its static and triggered abilities."""
    effect = instruction.effect
    return (isinstance(effect, tree.Text) and isinstance(effect.sentences[0], nodes.AtEndOfTurn)) or any(
        change.duration is tree.Duration.FOREVER
        and isinstance(change.what, tree.Each | tree.This | nodes.Bound)
        for change in effect.find(tree.Modify)
    )
