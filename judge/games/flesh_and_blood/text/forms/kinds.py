"""Kinds of object: `attack action card with cost 1 or less from your graveyard`."""

from dataclasses import replace
from itertools import pairwise

from judge.cards.grammar import Grammar
from judge.games.flesh_and_blood.text import nodes as n
from judge.games.flesh_and_blood.text.lexicon import CARD_WORDS, SUPERTYPES, TYPE_WORDS
from judge.games.flesh_and_blood.text.nodes import Op
from judge.games.flesh_and_blood.text.surface import They
from judge.games.flesh_and_blood.vocabulary import COLOURS

OR = "<or|and/or|,|, or|, and/or>"
ATTACK = n.Tagged("attack")
HERO = n.Kind("hero")
OPPONENT = n.Kind("hero", (n.Opposing(),))
_REACTION = n.AnyOf((n.Tagged("attack reaction"), n.Tagged("defense reaction")))


def narrowed(kind: n.Kind, *extra: n.Filter) -> n.Kind:
    return replace(kind, after=(*kind.after, *extra))


def other(kind: n.Kind) -> n.Kind:
    return replace(kind, before=(n.Other(), *kind.before))


def add_kinds(grammar: Grammar) -> None:
    _nouns(grammar)
    _adjectives(grammar)
    _qualifiers(grammar)
    _places(grammar)
    _comparisons(grammar)


def _nouns(grammar: Grammar) -> None:
    form = grammar.form
    grammar.constants("noun", {word: word for word in ("card", "permanent", "chain link", "source")})
    grammar.constants("noun", {"object": "permanent"})
    grammar.constants("noun", {"<attack|attacks>": "attack", "<ability|activated ability>": "ability"})
    for category, mark in (("kind", ""), ("kinds", "<§|>")):
        form(category, f"{{before:adjective*}} {{type:noun}}{mark} {{after:qualifier*}}", n.Kind)
        form(category, f"{{before:adjective+}}{mark} {{after:qualifier*}}", n.Kind, type="object")
        form(category, f"{{before:kind_choice}}{mark} {{after:qualifier*}}", n.Kind, type="source")
        grammar.settle(category, _settled)
    form("simple_kind", "{before:adjective*} {type:noun}", n.Kind)
    form("simple_kind", "{before:adjective+}", n.Kind, type="object")
    grammar.settle("simple_kind", _settled)
    form("fits", "{kind:simple_kind}", n.Fits)
    form("alternatives", "{filters:fits+<or|and/or|or a|or an>}", n.AnyOf)
    grammar.reject("alternatives", lambda choice: not _are_whole_kinds(choice))
    layers = (n.Kind("card", (n.Tagged("action"),)), n.Kind("ability"), n.Kind("attack"))
    grammar.constants(
        "kind_choice",
        {"action card, activated ability, <or|and> <attack|attacks>": (n.AnyOf(tuple(map(n.Fits, layers))),)},
    )
    form("kind_choice", "{alternatives+‖}")

    form("hero_kind", "{before:hero_adjective*} <hero|player> {after:hero_qualifier*}", n.Kind, type="hero")
    grammar.constants("hero_kind", {"opponent": OPPONENT})
    form("hero_adjective", "opposing", n.Opposing)
    form("hero_adjective", "other", n.Other)
    form("hero_adjective", "marked", n.InState, state="marked")
    form("hero_adjective", "{tag:supertype}", n.Tagged)
    form("hero_qualifier", "<who|that> {condition:of_candidate}", n.Where)
    form("hero_qualifier", "with {condition:candidate_with}", n.Where)
    form("hero_qualifier", "named {name:quoted}", n.Called, partly=True)
    form("hero_qualifier", "with {op:more_or_less} {value:life} than {limit:life_of}", n.Has)
    form("life_of", "{what:hero}", n.ValueOf, value="life")
    form("hero_qualifier", "with {value:life} {op:than} {limit:amount}", n.Has)
    grammar.constants("life", {"ⓗ": "life"})


def _are_whole_kinds(choice: n.AnyOf) -> bool:
    """`dagger or sword attack` shares its noun, and is no choice between whole kinds."""
    kinds = [each.kind for each in choice.filters if isinstance(each, n.Fits)]
    if len(kinds) != 2 or any(kind.has(n.AnyOf) for kind in kinds):
        return False
    first, second = kinds
    starts_afresh = second.before[:2] == (ATTACK, n.Tagged("action")) and first.type == "object"
    return first.type != "object" or (starts_afresh and _family(first.before[-1]) == "type")


def _settled(kind: n.Kind) -> n.Kind | None:
    if kind.type == "object" and _family(kind.before[-1]) not in ("type", "name"):
        return None
    if kind.type == "source" and len(kind.before) > 1 and kind.has(n.Fits):
        return None
    if any(pair == (ATTACK, _REACTION) for pair in pairwise(kind.before)):
        return None
    # What follows a kind inside a qualifier belongs to that inner kind.
    if any(
        ends_open(each) or (each.has(n.Kind) and isinstance(after, n.Called))
        for each, after in pairwise(kind.after)
    ):
        return None
    return kind


def ends_open(qualifier: n.Filter) -> bool:
    kinds = () if isinstance(qualifier, n.In | n.Controlled | n.Owned) else qualifier.find(n.Kind)
    return any(kind.type != "hero" for kind in kinds)


def _family(adjective: n.Filter) -> str:
    match adjective:
        case n.Tagged("attack") | n.Not(n.Tagged("attack")):
            return "attack"
        case n.Tagged(word):
            return "supertype" if word in SUPERTYPES else "colour" if word in COLOURS else "type"
        case n.AnyOf(filters):
            return _family(filters[-1])
        case n.Called():
            return "name"
    return ""


def _adjectives(grammar: Grammar) -> None:
    form = grammar.form
    titled = {word: word.title() if word in (*SUPERTYPES, "evo") else word for word in TYPE_WORDS}
    grammar.constants("supertype", {titled[word]: word for word in SUPERTYPES})
    grammar.constants("colour", {word: word for word in COLOURS})
    grammar.constants("type_word", {titled[word]: word for word in CARD_WORDS})
    form("type_word", "{supertype}")
    form("type_word", "{colour}")
    form("type_word", "{tag}")
    grammar.settle("type_word", str.casefold)
    grammar.constants("word", {"attack": ATTACK, "reaction": _REACTION})
    form("word", "{tag:type_word}", n.Tagged)
    form("word", "{name:quoted}", n.Called)
    form("adjective", "{word}")
    form("adjective", "non-{filter:word}", n.Not)
    form("adjective", "{any_word}")
    form("adjective", "{words:word+<and|,|, and>}", _both_sorts)
    form("any_word", f"{{filters:word+{OR}}}", n.AnyOf)
    grammar.reject("any_word", lambda choice: not _are_alike(choice.filters))
    grammar.constants("adjective", {"attack or defense reaction": _REACTION})
    form("adjective", "other", n.Other)
    form("adjective", "opposing", n.Opposing)
    form("adjective", "{state}", n.InState)
    grammar.constants("facing", {"<face-up|face up>": "face-up", "<face-down|face down>": "face-down"})
    form("state", "{facing}")
    grammar.constants("state", {state: state for state in ("defending", "attacking", "frozen")})


def _both_sorts(words: tuple[n.Filter, ...]) -> n.Filter | None:
    """`Brute and Shadow attacks` are those of either class."""
    is_plain = all(isinstance(word, n.Tagged) and word.tag not in COLOURS for word in words)
    return n.AnyOf(words) if is_plain and _are_alike(words) else None


def _are_alike(words: tuple[n.Filter, ...]) -> bool:
    families = {_family(word) for word in words}
    is_token = n.Tagged("token") in words
    return len(words) > 1 and len(families) == 1 and "attack" not in families and not is_token


def _qualifiers(grammar: Grammar) -> None:
    form = grammar.form
    form("qualifier", "{by:plural_hero} control", n.Controlled)
    form("qualifier", "{by:single_hero} controls", n.Controlled)
    form("qualifier", "controlled by {by:hero}", n.Controlled)
    form("qualifier", "{by:plural_hero} own", n.Owned)
    form("qualifier", "{by:single_hero} owns", n.Owned)
    form("qualifier", "{place}")
    form("qualifier", "with {feature}")
    form("qualifier", "without {filter:feature}", n.Not)
    form("qualifier", "named {name:quoted}", n.Called)
    form("qualifier", "named {filters:names}", n.AnyOf)
    form("names", f"{{called+{OR}}}")
    grammar.reject("names", lambda names: len(names) < 2)
    form("called", "{name:quoted}", n.Called)
    form("qualifier", "other than {filter:called}", n.Not)
    form("qualifier", "[that is|that are]{link}")
    form("qualifier", "that isn't {filter:active}", n.Not)
    form("qualifier", "{active}")
    form("qualifier", "from it", lambda: n.Among(n.It()))
    form("qualifier", "that isn't {filter:whole_kind}", n.Not)
    form("whole_kind", "<a|an> {kind}", n.Fits)
    grammar.constants("active", {"on the active chain link": n.In(("link",))})
    form("qualifier", "played from {zone:bare_zone}", n.From, played=True)
    form("qualifier", "that was {condition:candidate_was}", n.Where)
    form("qualifier", "<from among|among> {what:mention}", n.Among)
    form("qualifier", "that <is|are> {tag:supertype}", n.Tagged)
    form("link", "defending {to:some}", n.Linked, relation="defending")
    form("link", "defended by {to:some}", n.Linked, relation="defended by")
    form("link", "attacking {to:some_hero}", n.Linked, relation="attacking")
    form("link", "<under|from under> {to:some}", n.Linked, relation="under")
    form("link", "made by {to:maker}", n.Linked, relation="made by")
    form("maker", "{some}")
    form("maker", "target {kind}", n.Target)

    form("feature", "{keyword:keyword_name}", n.WithKeyword)
    form("feature", "{keyword:label_name}", n.WithKeyword)
    form("feature", "{name:quoted} in <its|their> name", n.Called, partly=True)
    form("feature", "the chosen name", n.Called, name="")
    grammar.constants("feature", {"that name": n.Called("")})
    form("feature", "{measured}")
    form("feature", "[a]{colour} color <strip|strips>", lambda colour: n.Tagged(colour))
    form("feature", "the same {property} as {what:mention}", n.SameAs)
    form("feature", "an arcane damage effect", n.DealsArcane)
    grammar.constants("feature", {"an effect that deals arcane damage": n.DealsArcane()})
    grammar.constants("property", {"name": "name", "color": "color"})


def _places(grammar: Grammar) -> None:
    form = grammar.form
    plain = ("hand", "deck", "graveyard", "arsenal", "inventory")
    grammar.constants("zone", {zone: zone for zone in plain})
    grammar.constants("zone", {"pitch zone": "pitch", "banished zone": "banished"})
    grammar.constants("zone", {"<soul|hero's soul>": "soul"})
    grammar.constants(
        "bare_zone", {"<arsenal|your arsenal>": "arsenal", "<hand|your hand|their hand>": "hand"}
    )
    grammar.constants("bare_zone", {"<your banished zone|their banished zone>": "banished"})
    grammar.constants("bare_zone", {"your graveyard": "graveyard"})
    form("zones", "{zone+<or|and/or|and|,|, and|, or>}")
    form("place", "<in|from> {whose} {zones}", n.In)
    form("place", "<in|from> <a|an|any|all> {zones}", n.In)
    form("place", "from {zone:hand_alone}", n.From)
    grammar.constants("hand_alone", {"hand": "hand"})
    grammar.constants(
        "place", {"in hand": n.In(("hand",), n.Actor()), "in arsenal": n.In(("arsenal",), n.You())}
    )
    for wording, zone in (
        ("in the arena", "arena"),
        ("on <the|this> combat chain", "chain"),
        ("on the stack", "stack"),
    ):
        grammar.constants("place", {wording: n.In((zone,))})
    for wording, zone in (
        ("you have equipped", "equipped"),
        ("equipped to your weapon zone<§|>", "weapon zones"),
    ):
        grammar.constants("place", {wording: n.In((zone,), n.You())})
    grammar.constants("place", {"they have equipped": n.In(("equipped",), They())})


def _comparisons(grammar: Grammar) -> None:
    form = grammar.form
    values = {
        "<ⓟ|power>": "power",
        "ⓓ": "defense",
        "<base ⓟ|base power>": "base power",
        "base ⓓ": "base defense",
    }
    grammar.constants("printed_value", values)
    form("value", "{printed_value}")
    grammar.constants("value", {"<cost|1ⓡ cost>": "cost", "<pitch value|pitch>": "pitch"})
    grammar.constants(
        "or_more", {"or <more|greater|higher>": Op.AT_LEAST, "or <less|fewer|lower>": Op.AT_MOST}
    )
    grammar.constants("more_or_less", {"<more|greater>": Op.MORE, "<less|fewer>": Op.LESS})
    grammar.constants(
        "than",
        {
            "<greater|more> than": Op.MORE,
            "<less|fewer> than": Op.LESS,
            "equal to": Op.EQUAL,
            "<less than or equal to|equal to or less than>": Op.AT_MOST,
            "<greater than or equal to|equal to or greater than>": Op.AT_LEAST,
        },
    )
    form("measured", "{limit:figure} {op:or_more} {value:printed_value}", n.Has)
    form("measured", "{limit:figure} {value:printed_value}", n.Has, op=Op.EQUAL)
    form("measured", "{value} {limit:figure}[ⓡ] {op:or_more}[ⓟ]", n.Has)
    form("measured", "{value} {limit:figure}", n.Has, op=Op.EQUAL)
    form("measured", "cost 0 or 1", lambda: n.Has("cost", Op.AT_MOST, 1))
    form("measured", "{value} {op:than} {limit:quantity}", n.Has)
    form("measured", "{value} {op:than} its base", _than_its_base)
    form("measured", "{value} {op:than} twice its base", _than_its_base, times=2)
    form("measured", "equal or greater ⓟ", lambda: n.Has("power", Op.AT_LEAST, n.ValueOf(n.This(), "power")))
    form("measured", "base cost {limit:figure}", lambda limit: n.Has("cost", Op.EQUAL, limit))
    form("measured", "<a|an|> {value:counters} [on it|on them]", n.Has, op=Op.AT_LEAST, limit=1)
    form("measured", "no {value:counters}<§|> [on it]", n.Has, op=Op.EQUAL, limit=0)
    form("measured", "{limit:figure} {op:or_more} {value:counters}<§|> [on it]", n.Has)
    form("measured", "{op:than} {limit:figure} {value:counters}<§|> [on it]", n.Has)
    kinds = (
        "+1ⓟ",
        "-1ⓟ",
        "-1ⓓ",
        "+1ⓓ",
        "steam",
        "aim",
        "flow",
        "verse",
        "energy",
        "lesson",
        "haunt",
        "frost",
    )
    for word in (*kinds, "stain", "raze", "doom", "endurance", "balance", "rust", "bind", "suspense"):
        kind = word.replace("ⓟ", "{p}").replace("ⓓ", "{d}")
        grammar.constants("counter", {f"{word} counter": kind})
        grammar.constants("counters", {f"{word} counter": f"{kind} counters"})


def _than_its_base(value: str, op: Op, times: int = 1) -> n.Filter:
    base = n.ValueOf(n.It(), f"base {value}")
    return n.Has(value, op, base if times == 1 else n.Arithmetic(times, "times", base))
