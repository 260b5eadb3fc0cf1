"""The phrases inside a sentence: keywords, cards, players, amounts, conditions and lasting changes."""

from judge.cards import tree
from judge.cards.english import narrowed
from judge.cards.grammar import Grammar
from judge.cards.tree import Bound, Duration, Who
from judge.games.arkairos.text import nodes
from judge.games.arkairos.vocabulary import KEYWORD_RULES, NUMBERED, RESERVED

CANNOT = "<cannot|can't|can not>"
COUNTERS = "<counters|counter|tokens|token>"
COUNTER = "<counter|counters|token|tokens>"
PLAYER, OPPONENT, ANYTHING = tree.Kind("player"), tree.Kind("opponent"), tree.Kind("creature or player")
PERMANENT_TYPES = ("creature", "tool", "field", "boon")
_PILES = {
    "HAND": "hand",
    "BOOK": "book",
    "USED [pile]": "used",
    "LOST [pile]": "lost",
    "EXILE [pile]": "exile",
}


def add_phrases(grammar: Grammar) -> None:
    for add in (_keywords, _types, _filters, _cards, _players, _amounts, _conditions, _changes):
        add(grammar)


def _keywords(grammar: Grammar) -> None:
    form = grammar.form
    names = (*KEYWORD_RULES, *RESERVED)
    grammar.constants("keyword_name", {name: name for name in names})
    form("keyword_name", "{word:name_word} SHIELD", lambda word: f"{word.upper()} SHIELD")
    form("keyword_name", "{word:named_affinity} SHIELD", lambda word: f"{word.upper()} SHIELD")
    # A SHIELD is printed through this form, and the dialect takes the quotation marks off.
    form("keyword_name", "{quoted}")
    grammar.reject("keyword_name", lambda name: name not in names and not name.endswith(" SHIELD"))
    grammar.constants("numbered", {name: name for name in (*NUMBERED, "LIFE DRAIN")})
    form("keyword", "{name:keyword_name}", tree.Keyword)
    form("keyword", "{name:numbered} ({value:number})", tree.Keyword)
    form("keyword", "{name:numbered} {value:number}", tree.Keyword)
    grammar.constants("named_affinity", {"ABYSS": "Abyss", "AETHER": "Aether"})
    form("affinity", "{named_affinity}")
    form("affinity", "{name_word}")
    grammar.constants("counter_kind", {"<+POWER|+1 POWER>": "+power", "<-POWER|-1 POWER>": "-power"})
    grammar.constants("counter_kind", {"TOXIN": "Toxin", "STUN": "Stun", "TIME": "Time", "ENERGY": "Energy"})
    form("counter_kind", "{name_word}")


def _types(grammar: Grammar) -> None:
    """A type is words that must all hold, or several such with "or" between."""
    nouns = {name: name.upper() for name in ("tool", "field", "boon", "trap", "instant", "invocation")}
    nouns["creature"] = "creature"
    spelt = {**nouns, **{name: name for name in ("card", "token", "spell", "permanent")}}
    for name, noun in nouns.items():
        spelt |= {f"{name} {suffix}": f"{noun} {suffix}" for suffix in ("card", "token", "spell")}
    for meaning, words in spelt.items():
        grammar.constants("type", {words: meaning})
        grammar.constants("types", {f"{words}s": meaning})
    grammar.constants("type", {"STATIC card": "static card", "Persistent TRAP": "persistent"})
    grammar.constants("types", {"STATIC cards": "static card", "Persistent TRAPs": "persistent"})
    for first, second in ((a, b) for a in nouns for b in nouns if a != b):
        one, other = nouns[first], nouns[second]
        grammar.constants("type", {f"{one} or {other}": f"{first} or {second}"})
        grammar.constants("types", {f"{one}s <and|or> {other}s": f"{first} or {second}"})
        for suffix in ("card", "spell"):
            meaning = f"{first} {suffix} or {second} {suffix}"
            grammar.constants("type", {f"{one} or {other} {suffix}": meaning})
            grammar.constants("types", {f"{one} <or|and> {other} {suffix}s": meaning})


def _filters(grammar: Grammar) -> None:
    form = grammar.form
    # The shared subtype filter looks at a card as it is now; an Affinity must be read as it last was.
    del grammar.by_category["adjective"]
    form("adjective", "other", tree.Other)
    form("adjective", "non-{filter:adjective}", tree.Not)
    form("adjective", "{word:named_affinity}", nodes.OfKind)
    form("adjective", "{word:tag}", nodes.OfKind)
    form("adjective", "{keyword:keyword_name}", tree.WithKeyword)
    form("adjective", "{state}", tree.InState)
    form("adjective", "<enemy|opposing>", tree.ControlledBy, who=Who.OPPONENT)
    form("adjective", "<friendly|allied>", tree.ControlledBy, who=Who.YOU)
    form("adjective", "<non-token|nontoken>", lambda: tree.Not(tree.InState("token")))
    states = ("turned", "unturned", "suppressed", "stunned", "damaged", "attacking", "face-up", "face-down")
    grammar.constants("state", {state: state for state in states})
    grammar.constants(
        "state", {"<blocking|defending>": "blocking", "attacking or <blocking|defending>": "in combat"}
    )
    grammar.constants("state", {"DEATH-locked": "death-locked"})
    form("adjective", "token", tree.InState, state="token")
    form("qualifier", "your opponents control", tree.ControlledBy, who=Who.OPPONENT)
    form("qualifier", "you <don't|do not> control", tree.ControlledBy, who=Who.OPPONENT)
    form("qualifier", "that player controls", nodes.OfThatPlayer)
    form("qualifier", "without {filter:bare_keyword}", tree.Not)
    form("bare_keyword", "{keyword:keyword_name}", tree.WithKeyword)
    form("qualifier", "<under|with> a DEATH lock", tree.InState, state="death-locked")
    grammar.constants("stat", {"POWER": "power", "<ENERGY cost|cost|an ENERGY cost of>": "energy"})
    form("qualifier", "with {value:stat} {limit:amount} {bound:bound?}", tree.Compared)
    form("qualifier", "with {limit:amount} {bound} {value:stat}", tree.Compared)
    form(
        "qualifier",
        "with <a|one or more> {kind:counter_kind} <counter|counters> [on it|on them]",
        nodes.HasCounters,
    )
    form("qualifier", "with {kind:counter_kind} counters [on it|on them]", nodes.HasCounters)
    form("qualifier", "{sharing}")
    form("sharing", "that <shares|share> an Affinity with {what:known}", nodes.Shares)
    form("not_sharing", "{what:known}", nodes.Shares)
    form("qualifier", "<with|of> a different Affinity <from|than> {filter:not_sharing}", tree.Not)
    form("qualifier", "that <does|do> not share an Affinity with {filter:not_sharing}", tree.Not)
    form("qualifier", "<of|with> <the chosen|that> Affinity", nodes.OfChosenAffinity)
    form("qualifier", "named {words:quoted}", tree.Named)
    grammar.constants("pile", _PILES)
    grammar.constants(
        "pile_owner", {"your": Who.YOU, "<your|an> opponent's": Who.OPPONENT, "<any|a>": Who.EACH}
    )
    form("qualifier", "<in|from> {who:pile_owner} {zone:pile}", tree.InZone)
    form("qualifier", "<in|from> {zone:pile}", tree.InZone, who=Who.EACH)


def _cards(grammar: Grammar) -> None:
    form = grammar.form
    form("this", "this <card|creature|TOOL|FIELD|BOON|TRAP|permanent|token|spell>", tree.This)
    grammar.constants(
        "host_type", {"creature": "creature", "TOOL": "tool", "FIELD": "field", "permanent": "permanent"}
    )
    form("host", "[the]bound {type:host_type}", nodes.Bound)
    form("known", "{this}")
    form("known", "{host}")
    form("known", "it", tree.It)
    form(
        "known",
        "<that card|that creature|that TOOL|that permanent|that spell|that token|the token|the copy>",
        nodes.That,
    )
    form("what", "{known}")
    form("what", "those <creatures|cards|tokens>", tree.It)
    form("what", "{target}")
    form("group", "all {kind:kinds} <in play|on the BOARD>", tree.Each)
    form("group", "each {kind} <in play|on the BOARD>", tree.Each)
    form("target", "target {kind}", tree.Target)
    form("target", "another target {kind}", lambda kind: tree.Target(narrowed(kind, tree.Other())))
    form("target", "{count:several} target {kind:kinds}", tree.Target)
    form("target", "up to <one|1> target {kind}", tree.Target, up_to=True)
    form("target", "up to {count:several} target {kind:kinds}", tree.Target, up_to=True)

    for category in ("known", "target", "selection"):
        form("one_subject", f"{{{category}}}")
    form("many_subject", "{group}")
    form("many_subject", "{kind:kinds}", tree.Each)
    form(
        "many_subject",
        "your {kind:kinds}",
        lambda kind: tree.Each(narrowed(kind, tree.ControlledBy(Who.YOU))),
    )
    form("many_subject", "<they|those creatures>", tree.It)
    form("possessor", "its", tree.It)
    form("possessor", "{what:one_subject}'s")


def _players(grammar: Grammar) -> None:
    form = grammar.form
    for pattern, role in {
        "<your opponent|each opponent|an opponent>": "opponent",
        "<each player|all players|both players>": "each",
        "that player": "that",
        "[the]bound player": "bound",
        "<its|that creature's|that spell's> controller": "controller",
        "<its|that creature's> owner": "owner",
        "[the]defending player": "defending",
    }.items():
        form("third_party", pattern, nodes.Player, role=role)
    form("third_party", "target player", tree.Target, kind=PLAYER)
    form("third_party", "target opponent", tree.Target, kind=OPPONENT)
    form("player", "you", nodes.Player, role="you")
    form("player", "{third_party}")
    form("one_recipient", "{player}")
    form(
        "one_recipient",
        "<target creature or player|target player or creature|any target>",
        tree.Target,
        kind=ANYTHING,
    )
    form("one_recipient", "{what}")
    form("one_recipient", "itself", tree.This)
    form("one_recipient", "{kind:kinds}", tree.Each)
    form("recipient", "{one_recipient}")
    form("recipient", "{first:one_recipient} and [to]{second:one_recipient}", nodes.Both)
    form(
        "recipient", "each {kind} and player", lambda kind: nodes.Both(tree.Each(kind), nodes.Player("each"))
    )


def _amounts(grammar: Grammar) -> None:
    form = grammar.form
    form("computed", "{times:number} times the number of {kind:kinds}", tree.CountOf)
    form("computed", "{what:possessor} {value:stat}", nodes.StatOf)
    form("computed", "the number of {kind:counter_kind} " + COUNTERS + " on {on:holder}", nodes.CountersOn)
    form(
        "computed",
        "{times:number} times the number of {kind:counter_kind} counters on {on:holder}",
        nodes.CountersOn,
    )
    form("holder", "{known}")
    form("holder", "{player}")
    form("amount", "<that much|that many>", nodes.ThatMuch)
    form("several", "<that many|that much>", nodes.ThatMuch)
    form("each", "for each {kind}", tree.CountOf)
    form("each", "for each {kind:counter_kind} " + COUNTER + " on {on:holder}", nodes.CountersOn)
    form("energy", "⟦{amount}⟧")
    form("energy", "{amount} ENERGY")
    grammar.constants(
        "duration", {"<until end of combat|until the end of combat|this combat>": Duration.COMBAT}
    )
    grammar.constants(
        "duration", {"<until end of phase|until the end of the phase|this phase>": Duration.PHASE}
    )


def multiplied(each: tree.Computed, times: int) -> tree.Computed:
    if isinstance(each, tree.CountOf):
        return tree.CountOf(each.kind, times)
    assert isinstance(each, nodes.CountersOn)
    return nodes.CountersOn(each.kind, each.on, times)


def _conditions(grammar: Grammar) -> None:
    form = grammar.form
    form("condition", "{what:known} <is|was> {filter:adjective}", nodes.Fits)
    form(
        "condition",
        "{what:known} is not {test:adjective}",
        lambda what, test: nodes.Fits(what, tree.Not(test)),
    )
    form("condition", "{what:known} <has|had> {filter:bare_keyword}", nodes.Fits)
    form(
        "condition",
        "{what:known} is [a|an]{word:affinity} <creature|card>",
        lambda what, word: nodes.Fits(what, nodes.OfKind(word)),
    )
    form("condition", "{amount:computed} is {count:amount} {bound}", nodes.Amounts)
    form("condition", "{amount:computed} is {count:amount}", nodes.Amounts, bound=Bound.EXACTLY)
    grammar.constants("at_least", {"<a|an>": (1, Bound.AT_LEAST), "no": (0, Bound.EXACTLY)})
    form("at_least", "{count} {bound}", lambda count, bound: (count, bound))
    form("at_least", "at least {count}", lambda count: (count, Bound.AT_LEAST))
    form(
        "condition",
        "{on:holder} <has|have> {test:at_least} {kind:counter_kind} " + COUNTERS + " [on it]",
        lambda on, test, kind: nodes.Amounts(nodes.CountersOn(kind, on), *test),
    )
    form(
        "condition",
        "there <are|is> {test:at_least} {kind:counter_kind} " + COUNTERS + " on {on:holder}",
        lambda on, test, kind: nodes.Amounts(nodes.CountersOn(kind, on), *test),
    )
    for kinds in ("kind", "kinds"):
        form(
            "condition",
            f"<there are|there is|you have> {{test:at_least}} {{kind:{kinds}}}",
            lambda test, kind: nodes.Amounts(tree.CountOf(kind), *test) if kind.has(tree.InZone) else None,
        )
    form("condition", "<it is|it's> <your opponent's|not your> turn", nodes.Timing, window="opponent's turn")


def _changes(grammar: Grammar) -> None:
    form = grammar.form
    form("bonus", "<+|>{by:amount} POWER", tree.Adjust, value="power")
    form("bonus", "-{by:amount} POWER", tree.Adjust, value="power", down=True)
    form("bonus", "additional POWER equal to {by:computed}", tree.Adjust, value="power")
    form("bonus", "-POWER equal to {by:computed}", tree.Adjust, value="power", down=True)
    form(
        "bonus",
        "[+]{times:number} POWER {each}",
        lambda times, each: tree.Adjust("power", multiplied(each, times)),
    )
    form(
        "bonus",
        "-{times:number} POWER {each}",
        lambda times, each: tree.Adjust("power", multiplied(each, times), True),
    )
    form("bonus", "{keyword}", tree.Grant)
    form("bonus", "{protection}")
    form("protection", "protection from {affinity} {scope}", nodes.Protection)
    grammar.constants(
        "scope",
        {"spells <and|or> abilities": "spells and abilities", "spells": "spells", "abilities": "abilities"},
    )
    grammar.constants(
        "deed",
        {
            **{deed: deed for deed in ("attack", "block", "attack or block", "be blocked", "be destroyed")},
            "activate [its]abilities": "activate abilities",
            "be blocked by more than one creature": "be blocked by several",
            "have STUN counters removed [from it|from them]": "lose STUN counters",
            "unturn [during its controller's Unturn Step|during the Unturn Step|during your "
            "Unturn Step]": "unturn",
        },
    )
    spellings = ("has", "gains", "gets", "have", "gain", "get")
    for category, verb, s in (
        ("has", "has", "s"),
        ("have", "have", ""),
        ("gains", "gains", "s"),
        ("gain", "gain", ""),
    ):
        gain = f"<{verb}|{'|'.join(other for other in spellings if other != verb)}>"
        lose = f"<lose{s}|lose{'' if s else 's'}>"
        one = f"one_{category}"
        form(one, gain + " {bonus}")
        form(one, "<gains|gain|gets|get> POWER equal to {by:computed}", lambda by: tree.Adjust("power", by))
        form(one, lose + " {keyword:keyword_name}", tree.LoseKeyword)
        form(one, lose + " {by:amount} POWER", lambda by: tree.Adjust("power", by, down=True))
        form(one, CANNOT + " {deed}", tree.Cannot)
        form(one, "<does|do> not {deed}", lambda deed: tree.Cannot(deed) if deed == "unturn" else None)
        form(
            one,
            "<can|may> attack <despite WALL|as though it did not have WALL|as though they did not have "
            "WALL|as though it had no WALL>",
            nodes.AttacksDespiteWall,
        )
        form(category, f"{{{one}+and}}")
        form(category, gain + " {first:bonus} {rest:further+}", lambda first, rest: (first, *rest))
        form(
            category,
            lose + " {first:keyword_name+,}[,] and {last:keyword_name}",
            lambda first, last: tuple(map(tree.LoseKeyword, (*first, last))),
        )
    form("further", "<and|,|, and> {bonus}")
    form("further", "<and|,|, and> {one_has}")
