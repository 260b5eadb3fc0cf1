"""Forms for whole abilities: triggers, passives, replacements and the frames that hold them."""

from dataclasses import replace

from judge.cards import tree
from judge.cards.english import add_numbers, add_paragraphs, narrowed
from judge.cards.grammar import Grammar
from judge.cards.tree import Who
from judge.games.riftbound.text import nodes, phrases
from judge.games.riftbound.text.effects import add_effects
from judge.games.riftbound.text.nodes import Ban, Deed, Lasting
from judge.games.riftbound.text.phrases import At, Does, Performs, Place
from judge.games.riftbound.text.selectors import ME, MIGHT, YOURS, add_selectors, bracketed

DEATHKNELL = Does(ME, ("die",))

# Each event: after "I", after any other subject, and after "has" or "have".
_OBJECT_EVENTS = {
    "die": ("<die|am killed>", "<dies|is killed>", "died"),
    "attack": ("attack", "attacks", "attacked"),
    "defend": ("defend", "defends", "defended"),
    "move": ("move", "moves", "moved"),
    "conquer": ("conquer", "conquers", "conquered"),
    "hold": ("hold", "holds", "held"),
    "mighty": (f"become {bracketed('Mighty')}", f"becomes {bracketed('Mighty')}", "become ⟦Mighty⟧"),
    "ready": ("become ready", "becomes ready", "become ready"),
    "damage": ("take damage", "takes damage", "taken damage"),
    "leave": ("leave the board", "leaves the board", "left the board"),
    "play": ("am played", "is played", "been played"),
    "discard": ("am discarded", "is discarded", "been discarded"),
}
_PLAYER_EVENTS = {
    "play": ("play", "plays", "played"),
    "stun": ("stun", "stuns", "stunned"),
    "ready": ("ready", "readies", "readied"),
    "buff": ("buff", "buffs", "buffed"),
    "die": ("kill", "kills", "killed"),
    "discard": ("discard", "discards", "discarded"),
    "recycle": ("recycle", "recycles", "recycled"),
    "choose": ("choose", "chooses", "chosen"),
    "hide": ("hide", "hides", "hidden"),
    "move": ("move", "moves", "moved"),
    "conquer": ("conquer", "conquers", "conquered"),
    "hold": ("hold", "holds", "held"),
    "attack": ("attack", "attacks", "attacked"),
    "defend": ("defend", "defends", "defended"),
    "spend": ("spend the buff of", "spends the buff of", "spent the buff of"),
}
_DETAILS = (
    "alone",
    "here",
    "after an attack",
    "with a spell",
    "from here",
    "from my location",
    "from a battlefield",
    "to a battlefield",
    "to a battlefield other than mine",
    "to base",
    "a battlefield you control",
    "on an opponent's turn",
    "from ⟦Hidden⟧",
    "to your Main Deck",
)


def build_grammar() -> Grammar:
    grammar = Grammar()
    for add in (add_numbers, add_selectors, add_effects, _triggers, _statics, _passives, _delayed, _frames):
        add(grammar)
    add_paragraphs(
        grammar, "spell", ("standalone",), ("extra_cost", "instruction", "from_the_trash", "legion_spell")
    )
    add_paragraphs(
        grammar, "permanent", ("standalone", "passive_sentence"), ("extra_cost", "framed", "legion")
    )
    return grammar


def _triggers(grammar: Grammar) -> None:
    form = grammar.form
    for prefix, events in (("object", _OBJECT_EVENTS), ("player", _PLAYER_EVENTS)):
        for event, wordings in events.items():
            for person, wording in zip(("first", "third", "perfect"), wordings, strict=True):
                grammar.constants(f"{prefix}_{person}", {wording: event})
    grammar.constants("detail", {words: words for words in _DETAILS})
    grammar.constants("detail", {"from <facedown|face down>": "from ⟦Hidden⟧"})
    grammar.constants("suffered", {"played": "play", "discarded": "discard", "killed": "die"})
    form("watched", "{one_selection}")
    form("watched", "it", tree.It)

    form("happening", "I {events:object_first+or} {details:detail*}", Does, what=ME)
    form("happening", "this {events:object_third+or} {details:detail*}", Does, what=ME)
    form("happening", "{what:watched} {events:object_third+or} {details:detail*}", Does)
    form("happening", "I'm {suffered}", lambda suffered: Does(ME, (suffered,)))
    form(
        "happening",
        "this is {a:suffered}, {b:suffered}, or {c:suffered}",
        lambda a, b, c: Does(ME, (a, b, c)),
    )
    form("happening", "this is {a:suffered} or {b:suffered}", lambda a, b: Does(ME, (a, b)))
    form("acted_on", "{one_selection}")
    form("acted_on", "<me|this>", tree.This)
    grammar.constants("somebody", {"an opponent": Who.OPPONENT, "a player": Who.EACH})
    for subject, verbs, who in (
        ("you", "player_first", {"who": Who.YOU}),
        ("{who:somebody}", "player_third", {}),
    ):
        opening = f"{subject} {{events:{verbs}+or}}"
        form("happening", opening + " {what:acted_on?} {details:detail*}", Performs, **who)
        form("happening", opening + " {what:batch} {details:detail*}", Performs, in_batches=True, **who)
    # "When you play a unit here" says where the unit is.
    grammar.reject(
        "happening",
        lambda each: isinstance(each, Performs) and each.has(tree.Chosen) and each.details[:1] == ("here",),
    )
    form("batch", "one or more {kind:kinds}", tree.Chosen)
    form(
        "happening", "you spend a buff", lambda: Performs(Who.YOU, ("spend",), tree.Chosen(tree.Kind("unit")))
    )

    grammar.constants("ordinal", {"first": 1, "second": 2, "third": 3, "fourth": 4})
    each_turn = "<each turn|in a turn>"
    form("trigger", "<when|whenever> {happening}")
    form("trigger", f"the {{number:ordinal}} time {{trigger:happening}} {each_turn}", phrases.Nth)
    form("trigger", f"when {{trigger:happening}} for the {{number:ordinal}} time {each_turn}", phrases.Nth)
    form(
        "trigger",
        f"when you play your {{number:ordinal}} {{kind}} {each_turn}",
        lambda number, kind: phrases.Nth(number, Performs(Who.YOU, ("play",), tree.Chosen(kind))),
    )
    form("trigger", "when {first:happening} <and|or> when {second:happening}", phrases.Or)
    grammar.constants("turn_of", {"your": Who.YOU, "each player's": Who.EACH, "an opponent's": Who.OPPONENT})
    start = "at <the|> <start|beginning> of {who:turn_of}"
    form("trigger", start + " Beginning Phase", phrases.AtPoint, point="beginning")
    form("trigger", start + " first Beginning Phase", phrases.AtPoint, point="beginning", first_turn=True)
    form("trigger", start + " <Action|Main> Phase", phrases.AtPoint, point="action")
    form("trigger", "at <the|> end of {who:turn_of} turn", phrases.AtPoint, point="ending")

    form("past", "<I have|I've> {events:object_perfect+or}", Does, what=ME)
    form("past", "{what:watched} <has|> {events:object_perfect+or}", Does)
    form("past", "<you've|you have|you> {events:player_perfect+or} {what:acted_on?}", Performs, who=Who.YOU)
    form("condition", "{trigger:past} {times?} this turn", phrases.Happened)


def _statics(grammar: Grammar) -> None:
    form = grammar.form
    form("subject", "{i}")
    form("subject", "{group}")
    form("quality", "<have|has|get|gets> {gifts}")
    form("quality", "{traits:trait+and}")
    form("trait", "{restriction}")
    form("trait", "are of the {tag} kind", nodes.GainsTag)
    form("trait", "<are|is> {tag:plural_tag}", lambda tag: nodes.GainsTag(tag))
    form(
        "trait",
        f"<have|get> -{{by:number}} {MIGHT}, to a minimum of {{minimum:number}} {MIGHT}",
        nodes.Lowered,
    )
    form("trait", f"get an additional +{{extra:number}} {MIGHT} from each buff", nodes.StrongerBuffs)
    for verb, deed in (
        ("must", Deed.BE_ASSIGNED_LAST),
        ("must", Deed.BE_ASSIGNED_FIRST),
        ("can", Deed.HAVE_MANY_BUFFS),
    ):
        form("trait", f"{verb} {deed}", nodes.Bound, deed=deed)

    form("static", "{what:subject} {modifiers:quality}", tree.Static)
    form(
        "static",
        "{kinds} {quality} here",
        lambda kinds, quality: tree.Static(tree.Each(narrowed(kinds, At(Place.HERE))), quality),
    )
    form(
        "static",
        "my Might is increased by {computed}",
        lambda computed: tree.Static(ME, (tree.Adjust("might", computed),)),
    )
    form(
        "static",
        "{kinds} can't move from here to base",
        lambda kinds: _cannot(narrowed(kinds, At(Place.HERE)), Deed.MOVE_TO_BASE),
    )
    form(
        "static",
        "spells and abilities can't ready {kinds}",
        lambda kinds: _cannot(kinds, Deed.BE_READIED_BY_EFFECTS),
    )
    form(
        "static",
        f"buffs give an additional +{{extra:number}} {MIGHT} to {{group}}",
        lambda extra, group: tree.Static(group, (nodes.StrongerBuffs(extra),)),
    )
    form("passive_sentence", "{static}.")
    form("passive_sentence", "<while|if> {condition}, {what:subject} {modifiers:quality}.", tree.Static)
    form(
        "passive_sentence",
        "<while|if> {condition}, {static}.",
        lambda condition, static: replace(static, condition=condition),
    )
    form(
        "passive_sentence",
        "{static} <while|if> {condition}.",
        lambda condition, static: replace(static, condition=condition),
    )
    grammar.constants("role", {"attacks": "attacking", "defends": "defending"})
    form("passive_sentence", "while <a|an> {kind} {role} alone, it {quality}.", _while_alone)


def _cannot(kinds: tree.Kind, deed: Deed) -> tree.Static:
    return tree.Static(tree.Each(kinds), (tree.Cannot(deed),))


def _while_alone(kind: tree.Kind, role: str, quality: tuple[tree.Modifier, ...]) -> tree.Static:
    return tree.Static(
        tree.Each(
            tree.Kind(kind.type, (tree.InState(role), *kind.before), (*kind.after, tree.InState("alone")))
        ),
        quality,
    )


def _passives(grammar: Grammar) -> None:
    form = grammar.form
    grammar.constants("direction", {"less": True, "more": False})
    grammar.constants("entering", {"ready": True, "exhausted": False})
    own = "<I cost|this costs|this spell costs> {by:resources} {less:direction}"
    least = ", to a minimum of {minimum:energy}"
    for ending in ("", least):
        form("own_passive", own + ending, nodes.Price)
        form("own_passive", own + " for each {for_each:each_of}" + ending, nodes.Price)
        form("own_passive", "<my|this spell's> Energy cost is reduced by {by:computed}" + ending, nodes.Price)
        form("passive", "{kind:played} <cost|costs> {by:resources} {less:direction}" + ending, nodes.Price)
        reduced = "<is|are> reduced by {by:resources}" + ending
        form("passive", "the Energy <costs|cost> <for|of> {kind:played} " + reduced, nodes.Price)
        form("passive", "{kind:your_possessive} Energy costs " + reduced, nodes.Price)
    form("played", "{kinds}")
    form("played", "{kinds} you play", lambda kinds: narrowed(kinds, YOURS))
    form("played", "your {kinds}", lambda kinds: narrowed(kinds, YOURS))
    form("your_possessive", "your {kinds}'", lambda kinds: narrowed(kinds, YOURS))

    form("own_passive", "<I enter|this enters> {ready:entering}", nodes.Enters, what=ME)
    form("passive", "{what:group} enter {ready:entering}", nodes.Enters)
    open_to = {"to <an open battlefield|open battlefields>": Place.OPEN_BATTLEFIELD}
    grammar.constants(
        "unusual_place", {**open_to, "to an occupied enemy battlefield": Place.ENEMY_BATTLEFIELD}
    )
    form("own_passive", "you may play me {place:unusual_place}", nodes.MayBePlayedTo, what=ME)
    form("passive", "{what:group} may be played {place:unusual_place}", nodes.MayBePlayedTo)

    bonus = "deal {amount:number} Bonus Damage"
    form("passive", "your spells and abilities " + bonus, nodes.BonusDamage)
    form("passive", "your spells " + bonus, nodes.BonusDamage, spells_only=True)
    form("passive", "spells and abilities " + bonus + " to {to:kinds}", nodes.BonusDamage, who=Who.EACH)
    form("passive", "spells and abilities deal no damage", nodes.PreventDamage)
    grammar.constants(
        "players", {"<opponents|your opponents>": Who.OPPONENT, "players": Who.EACH, "you": Who.YOU}
    )
    grammar.constants("ban", {ban.value: ban for ban in Ban})
    form("passive", "{who:players} can't {ban}", nodes.Forbid)
    form(
        "passive",
        "{who:players} can only play units to <their|your> base",
        nodes.Forbid,
        ban=Ban.PLAY_TO_BATTLEFIELDS,
    )
    form(
        "passive",
        "you may pay {price:resources} to hide a card [with ⟦Hidden⟧] instead of ⟦A⟧",
        nodes.HidingCosts,
    )
    form("passive", "you can hide cards ignoring costs", nodes.HidingCosts)
    form("passive", "{count:number} more cards can be hidden here", nodes.RoomToHide)
    form("passive", "the Victory Score is {by:number} higher", nodes.HigherVictoryScore)
    form("passive", "your {keyword:repeatable} effects trigger an additional time", nodes.TriggersAgain)
    grammar.constants("repeatable", {bracketed("Deathknell"): "Deathknell"})
    form("passive", "a tie in which you attack recalls the defenders as well", nodes.TieRecallsAll)

    for sentence, passive in (("standalone", "own_passive"), ("passive_sentence", "passive")):
        form(sentence, f"{{{passive}}}.")
        form(sentence, f"<while|if> {{condition}}, {{ability:{passive}}}.", nodes.While)
        form(sentence, f"{{ability:{passive}}} <while|if> {{condition}}.", nodes.While)
    form("standalone", "{keyword}[.|,]")


def _delayed(grammar: Grammar) -> None:
    """Instructions that leave an ability behind for the rest of the turn."""
    form = grammar.form
    for category in ("passive", "static"):
        form("action", f"{{ability:{category}}} this turn", _lasting_passive)
    form("action", "for the rest of the turn, ‹{ability:inner}›", Lasting)
    form("action", "once this turn, ‹{ability:inner}›", Lasting, once=True)
    for category in ("passive", "static"):
        form("inner", f"{{{category}}}")
    form("inner", "{trigger}, {effect:sentence}", tree.Triggered)
    form("inner", "if {what:watched} would die, {effect:sentence} instead", nodes.WouldDie)

    form("action", "prevent all spell and ability damage this turn", lambda: Lasting(nodes.PreventDamage()))
    form(
        "action",
        "prevent all damage that would be dealt this turn by spells and abilities",
        lambda: Lasting(nodes.PreventDamage()),
    )
    form(
        "action",
        "{kinds} you play this turn enter ready",
        lambda kinds: Lasting(nodes.Enters(tree.Each(narrowed(kinds, YOURS)), True)),
    )
    the_next = "the next {kind} you play this turn "
    form(
        "action",
        the_next + "enters ready",
        lambda kind: Lasting(nodes.Enters(tree.Each(narrowed(kind, YOURS)), True), True),
    )
    form(
        "action",
        the_next + "costs {by:resources} less",
        lambda kind, by: Lasting(nodes.Price(by, narrowed(kind, YOURS)), True),
    )
    form(
        "action",
        "the next spell you play this turn deals {amount:number} Bonus Damage",
        lambda amount: Lasting(nodes.BonusDamage(amount, spells_only=True), True),
    )
    form(
        "sentence",
        "when {happening} this turn, {sentence}",
        lambda happening, sentence: Lasting(tree.Triggered(happening, sentence)),
    )
    for pattern in (
        "the next time {happening} this turn, {effect:sentence}",
        "{effect:action} the next time {happening} this turn",
    ):
        form("sentence", pattern, lambda happening, effect: Lasting(tree.Triggered(happening, effect), True))
    form(
        "sentence",
        "{action} at the end of this turn",
        lambda action: Lasting(tree.Triggered(phrases.AtPoint("ending", Who.EACH), action), True),
    )
    form(
        "sentence",
        "the next time {what:watched} would die this turn, {effect:sentence} instead",
        lambda what, effect: Lasting(nodes.WouldDie(what, effect), True),
    )


def _lasting_passive(ability: tree.Ability) -> Lasting | None:
    """A gift "this turn" fixes its units as it resolves, so only other kinds of passive are left to last."""
    if isinstance(ability, tree.Static) and any(
        isinstance(each, tree.Adjust | tree.Grant) for each in ability.modifiers
    ):
        return None
    return None if isinstance(ability, tree.Static) and ability.what == ME else Lasting(ability)


def _frames(grammar: Grammar) -> None:
    form = grammar.form
    form("instruction", "{effect}", tree.Instruction)
    form("triggered", "{trigger}, {effect}", tree.Triggered)
    form(
        "framed",
        bracketed("Deathknell") + " - {effect}",
        tree.Triggered,
        trigger=DEATHKNELL,
        keyword="Deathknell",
    )
    form("framed", "{triggered}")
    form("from_the_trash", "{triggered}")
    form("framed", "while {condition}, ‹{ability:triggered}›", nodes.While)
    form("framed", "while {condition}, {action} {trigger}.", _trailing_trigger)

    grammar.constants("timing", {bracketed(name): name for name in ("Action", "Reaction", "Legion")})
    only = " Use this ability only <while|if> {condition}."
    for ending in ("", only):
        form("framed", "{costs:cost+,}: {effect}" + ending, tree.Activated)
        form("framed", "{costs:cost+,}: {keywords:timing+,} - {effect}" + ending, nodes.Timed)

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

    legion = bracketed("Legion") + " - "
    for category in ("framed", "standalone", "passive_sentence"):
        form("under_legion", f"{{{category}}}")
    form("legion", legion + "{ability:under_legion}", nodes.LegionAbility)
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


def _trailing_trigger(condition: tree.Condition, action: tree.Effect, trigger: tree.Trigger) -> nodes.While:
    return nodes.While(condition, tree.Triggered(trigger, tree.Text((action,))))
