"""Forms for passive abilities, and for those that an instruction leaves behind."""

from dataclasses import replace

from judge.cards import tree
from judge.cards.english import narrowed
from judge.cards.grammar import Grammar
from judge.cards.tree import Who
from judge.games.riftbound.text import nodes, phrases
from judge.games.riftbound.text.forms.common import ME, MIGHT, YOURS, bracketed, with_filters
from judge.games.riftbound.text.nodes import Ban, Deed, Lasting
from judge.games.riftbound.text.phrases import At, Place


def add_passives(grammar: Grammar) -> None:
    _statics(grammar)
    _passives(grammar)
    _delayed(grammar)


def _statics(grammar: Grammar) -> None:
    form = grammar.form
    form("subject", "{i}")
    form("subject", "{group}")
    form("quality", "<have|has|get|gets> {gifts}")
    form("quality", "{loss}")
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
    form(
        "passive_sentence",
        "<while|if|as long as> {condition}, {what:subject} {modifiers:quality}.",
        tree.Static,
    )
    form(
        "passive_sentence",
        "<while|if|as long as> {condition}, {static}.",
        lambda condition, static: replace(static, condition=condition),
    )
    form(
        "passive_sentence",
        "{static} <while|if|as long as> {condition}.",
        lambda condition, static: replace(static, condition=condition),
    )
    grammar.constants("role", {"attacks": "attacking", "defends": "defending"})
    form("passive_sentence", "while <a|an> {kind} {role} alone, it {quality}.", _while_alone)
    form("passive_sentence", "while <a|an> {kind} is {filters:predicate+}, it {quality}.", _while_it_is)
    form(
        "passive_sentence",
        "{group} {quality} while [they're|they are] {filters:predicate+}.",
        lambda group, quality, filters: _while_it_is(group.kind, filters, quality),
    )
    form(
        "passive_sentence",
        "{i} {quality} while {filters:predicate+}.",
        lambda i, quality, filters: tree.Static(i, quality, phrases.Is(i, filters)),
    )
    form(
        "passive_sentence",
        "<during|on> your turn, {static}.",
        lambda static: replace(static, condition=tree.YourTurn()),
    )
    form(
        "passive_sentence",
        "{static} <during|on> your turn.",
        lambda static: replace(static, condition=tree.YourTurn()),
    )


def _cannot(kinds: tree.Kind, deed: Deed) -> tree.Static:
    return tree.Static(tree.Each(kinds), (tree.Cannot(deed),))


def _while_it_is(
    kind: tree.Kind, filters: tuple[tree.Filter, ...], quality: tuple[tree.Modifier, ...]
) -> tree.Static:
    return tree.Static(tree.Each(with_filters(kind, filters)), quality)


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
    own = "<I cost|this costs|this spell costs> {by:resources} {less:direction} [to play]"
    least = "<, to|to> a minimum of {minimum:energy}"
    for ending in ("", least):
        form("own_passive", own + ending, nodes.Price)
        form("own_passive", own + " for each {for_each:each_of}" + ending, nodes.Price)
        form("own_passive", "<my|this spell's> Energy cost is reduced by {by:computed}" + ending, nodes.Price)
        form(
            "passive",
            "{kind:played} <cost|costs> {by:resources} {less:direction} [to play]" + ending,
            nodes.Price,
        )
        reduced = "<is|are> reduced by {by:resources}" + ending
        form("passive", "the Energy <costs|cost> <for|of> {kind:played} " + reduced, nodes.Price)
        form("passive", "{kind:your_possessive} Energy costs " + reduced, nodes.Price)
    form(
        "passive",
        "[the] activated abilities of {kind:kinds} cost {by:resources} {less:direction}",
        nodes.AbilityPrice,
    )
    form("standalone", "play <me|this> only {condition:time_limit}.", nodes.PlayOnly)
    form("own_passive", "<this|this spell> <can't|cannot> be countered", nodes.Uncounterable)
    form("passive", "{kind:played} <can't|cannot> be countered", nodes.Uncounterable)
    form("passive", "I have all ⟦E⟧ abilities of [all]{kind:kinds}", nodes.SharesAbilities)
    form(
        "passive", "units <can't|cannot> be played here", lambda: nodes.Forbid(Who.EACH, Ban.PLAY_UNITS_HERE)
    )
    form("played", "{kinds}")
    form("played", "{kinds} you play", lambda kinds: narrowed(kinds, YOURS))
    form("played", "your {kinds}", lambda kinds: narrowed(kinds, YOURS))
    for theirs in (
        "{kinds} <your opponents play|opponents play|an opponent plays>",
        "[your]opponents' {kinds}",
    ):
        form("played", theirs, lambda kinds: narrowed(kinds, tree.ControlledBy(Who.OPPONENT)))
    form("your_possessive", "your {kinds}'", lambda kinds: narrowed(kinds, YOURS))

    form("own_passive", "<I enter|this enters|this unit enters> {ready:entering}", nodes.Enters, what=ME)
    form("passive", "{what:group} enter {ready:entering}", nodes.Enters)
    open_to = {"to <an open battlefield|open battlefields>": Place.OPEN_BATTLEFIELD}
    grammar.constants(
        "unusual_place", {**open_to, "to an occupied enemy battlefield": Place.ENEMY_BATTLEFIELD}
    )
    form(
        "own_passive",
        "<you may play me|I can be played|I may be played> {place:unusual_place}",
        nodes.MayBePlayedTo,
        what=ME,
    )
    form("passive", "{what:group} <may|can> be played {place:unusual_place}", nodes.MayBePlayedTo)

    bonus = "deal {amount:number} Bonus Damage"
    form("passive", "your spells and abilities " + bonus, nodes.BonusDamage)
    form("passive", "your spells " + bonus, nodes.BonusDamage, spells_only=True)
    form("passive", "spells and abilities " + bonus + " to {to:kinds}", nodes.BonusDamage, who=Who.EACH)
    form("passive", "spells and abilities deal no damage", nodes.PreventDamage)
    grammar.constants(
        "players", {"<opponents|your opponents>": Who.OPPONENT, "players": Who.EACH, "you": Who.YOU}
    )
    grammar.constants("ban", {ban.value: ban for ban in Ban})
    form("passive", "{who:players} <can't|cannot> {ban}", nodes.Forbid)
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
        form(
            sentence,
            f"{{ability:{passive}}} unless {{condition}}.",
            lambda ability, condition: nodes.While(phrases.Unless(condition), ability),
        )
        form(sentence, f"<while|if|as long as> {{condition}}, {{ability:{passive}}}.", nodes.While)
        form(sentence, f"{{ability:{passive}}} <while|if|as long as> {{condition}}.", nodes.While)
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
    at_the_end = "at [the]end of <this turn|the turn|turn>"
    for pattern in (f"{{effect:action}} {at_the_end}", f"{at_the_end}, {{effect:sentence}}"):
        form(
            "sentence",
            pattern,
            lambda effect: Lasting(tree.Triggered(phrases.AtPoint("ending", Who.EACH), effect), True),
        )
    form(
        "sentence",
        "if {what:watched} would die this turn, {effect:sentence} instead",
        lambda what, effect: Lasting(nodes.WouldDie(what, effect)),
    )
    form(
        "action",
        "prevent all damage that would be dealt to {what:one_thing} this turn",
        lambda what: nodes.Give(what, (tree.Cannot(Deed.TAKE_DAMAGE),), tree.Duration.TURN),
    )
    form(
        "action",
        "prevent all combat damage this turn",
        lambda: Lasting(_cannot(tree.Kind("unit"), Deed.TAKE_COMBAT_DAMAGE)),
    )
    form(
        "sentence",
        "the next time {what:watched} would die this turn, {effect:sentence} instead",
        lambda what, effect: Lasting(nodes.WouldDie(what, effect), True),
    )


def _lasting_passive(ability: tree.Ability) -> Lasting | None:
    """A gift "this turn" fixes its units as it resolves, so only other kinds of passive are left to last."""
    if isinstance(ability, tree.Static) and any(
        isinstance(each, tree.Adjust | tree.Grant | nodes.Loses) for each in ability.modifiers
    ):
        return None
    is_about_me = isinstance(ability, tree.Static) and ability.what == ME
    return None if is_about_me or isinstance(ability, nodes.SharesAbilities) else Lasting(ability)
