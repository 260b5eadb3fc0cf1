"""Kinds of card: `exhausted Dragon unit you control with cost (2) or less`."""

from dataclasses import replace

from judge.cards import tree
from judge.cards.grammar import Grammar
from judge.cards.tree import Bound, Who
from judge.games.argent_saga.text import nodes
from judge.games.argent_saga.text.nodes import Relation
from judge.games.argent_saga.text.shapes import CARD, IT
from judge.games.argent_saga.vocabulary import ELEMENTS, PLAIN_KEYWORDS

_STATES = (
    "exhausted",
    "active",
    "face-up",
    "face-down",
    "attacking",
    "blocking",
    "stunned",
    "token",
    "damaged",
    "destroyed",
)


def add_kinds(grammar: Grammar) -> None:
    for add in (_nouns, _alternatives, _adjectives, _measures, _places, _relations):
        add(grammar)


def _nouns(grammar: Grammar) -> None:
    form = grammar.form
    for name in ("unit", "spell", "augment", "tower", "shard", "champion", "spirit", "card"):
        is_also_a_card = name in ("unit", "spell", "augment")
        grammar.constants("type", {name + "[card]" * is_also_a_card: name})
        grammar.constants("types", {f"<{name}s|{name} cards>" if is_also_a_card else f"{name}s": name})
    for name in PLAIN_KEYWORDS:
        form("keyword", name, tree.Keyword, name=name)
    form("keyword", "Animate {value:number}", tree.Keyword, name="Animate")
    form("keyword", "Animate ({value:number})", tree.Keyword, name="Animate")
    named = (*PLAIN_KEYWORDS, "Animate", "Arrive", "Ruined", "Shard Drain", "Offering", "Soulburst")
    grammar.constants("keyword_name", {name: name for name in named})
    grammar.constants("element", {name.title(): name for name in ELEMENTS})

    form("typed_kind", "{before:adjective*} {type} {after:qualifier*}", tree.Kind)
    form("typed_kinds", "{before:adjective*} {type:types} {after:qualifier*}", tree.Kind)
    form("kind", "{typed_kind}")
    form("kinds", "{typed_kinds}")
    for category in ("kind", "kinds"):
        form(category, "{before:adjective*} {words:quoted} {after:qualifier*}", _by_name)
    form("kind", "{before:adjective*} {tag} {after:qualifier*}", _by_subtype)
    form("kinds", "{before:adjective*} {tag} {after:qualifier*}", _by_subtype, is_plural=True)
    form("tagged_kinds", "{before:adjective*} {tag} {after:qualifier*}", _by_plural)
    for category in ("kind", "kinds", "typed_kinds", "tagged_kinds"):
        grammar.reject(category, _reaches_past_a_noun)


def _by_name(
    words: str, before: tuple[tree.Filter, ...] = (), after: tuple[tree.Filter, ...] = ()
) -> tree.Kind:
    return tree.Kind("card", (*before, nodes.Called(words)), after)


def _by_subtype(
    tag: str,
    before: tuple[tree.Filter, ...] = (),
    after: tuple[tree.Filter, ...] = (),
    is_plural: bool = False,
) -> tree.Kind:
    if is_plural:
        tag = tag.removesuffix("es") if tag.endswith(("ches", "shes", "sses")) else tag.removesuffix("s")
    return tree.Kind("card", (*before, tree.Tagged(tag)), after)


def _by_plural(
    tag: str, before: tuple[tree.Filter, ...] = (), after: tuple[tree.Filter, ...] = ()
) -> tree.Kind | None:
    return _by_subtype(tag, before, after, is_plural=True) if tag.endswith("s") else None


def _reaches_past_a_noun(kind: tree.Kind) -> bool:
    """In "with cost equal to the number of units you control", you control the units that are counted."""
    return any(each.has(tree.Kind) and not each.has(nodes.Done) for each in kind.after[:-1])


def _alternatives(grammar: Grammar) -> None:
    form = grammar.form
    for kind, noun, joint in (("kind", "type", "<or|, or>[a|an]"), ("kinds", "types", "<and|or|, and|, or>")):
        form(f"{kind}_option", f"{{before:adjective*}} {{type:{noun}}}", tree.Kind)
        form(f"{kind}_options", f"{{kinds:{kind}_option+{'or' if noun == 'type' else 'and'}}}", nodes.AnyOf)
        form(f"{kind}_options", f"{{most:{kind}_option+,}} {joint} {{last:{kind}_option}}", _any_of)
        grammar.reject(f"{kind}_options", _is_doubtful_list)
        form(f"{kind}_lead", f"{{{kind}_options}}")
        form(f"{kind}_lead", "other", tree.Other)
        form(f"{kind}_leads", f"{{{kind}_lead+}}")
        grammar.reject(f"{kind}_leads", _is_no_list)
        form(f"typed_{kind}", f"{{before:{kind}_leads}} {{after:qualifier*}}", tree.Kind, type="card")
    form(
        "typed_kinds",
        "{first:element} and {second:element} {type:types} {after:qualifier*}",
        lambda first, second, type, after=(): tree.Kind(
            type, (nodes.EitherOf(nodes.OfElement(first), nodes.OfElement(second)),), after
        ),
    )


def _any_of(most: tuple[tree.Kind, ...], last: tree.Kind) -> nodes.AnyOf:
    return nodes.AnyOf((*most, last))


def _is_doubtful_list(options: nodes.AnyOf) -> bool:
    """In "exhausted unit or augment", nothing says whether the augment must be exhausted."""
    first, last = options.kinds[0], options.kinds[-1]
    return len(options.kinds) < 2 or bool(first.before and not last.before)


def _is_no_list(leads: tuple[tree.Filter, ...]) -> bool:
    return not isinstance(leads[-1], nodes.AnyOf) or leads[:-1] not in ((), (tree.Other(),))


def _adjectives(grammar: Grammar) -> None:
    form = grammar.form
    form("trait", "Legendary", tree.Tagged, tag="Legendary")
    form("trait", "{tag}", tree.Tagged)
    form("trait", "{element}", nodes.OfElement)
    form("trait", "{words:quoted}", nodes.Called)
    form("adjective", "{trait}")
    form("adjective", "{first:trait} <or|and/or> {second:trait}", nodes.EitherOf)
    form("adjective", "non-{filter:adjective}", tree.Not)
    form("adjective", "other", tree.Other)
    form("adjective", "different", nodes.DifferentNames)
    form("adjective", "Basic", nodes.Basic)
    form("adjective", "<Omega|Ω>", nodes.IsOmega)
    form("adjective", "revealed", nodes.Among)
    form("adjective", "expelled", tree.InZone, zone="expel", who=Who.EACH)
    form("adjective", "equipped", nodes.EquippedWith, kind=CARD)
    for state in _STATES:
        form("posture", state, tree.InState, state=state)
    form("adjective", "{posture}")
    form("adjective", "{first:posture} or {second:posture}", nodes.EitherOf)


def _measures(grammar: Grammar) -> None:
    form = grammar.form
    form("qualifier", "with [a] cost [of] {limit:shardlight} {bound?}", tree.Compared, value="cost")
    form("qualifier", "that <costs|cost> {limit:shardlight} {bound?}", tree.Compared, value="cost")
    form("qualifier", "with [a] power [of] {limit:amount} {bound?}", tree.Compared, value="power")
    form("qualifier", "with {limit:amount} {bound?} power", tree.Compared, value="power")
    form("qualifier", "with {limit:amount} power {bound}", tree.Compared, value="power")
    form("qualifier", "with {limit:count} {bound?} counters [on it|on them]", tree.Compared, value="counters")
    form("qualifier", "with no counters [on it|on them]", tree.Compared, value="counters", limit=0)
    form("qualifier", "with <a|an> {kind:name} counter [on it|on them]", nodes.WithCounter)
    form("qualifier", "with {kind:name} counters [on it|on them]", nodes.WithCounter)
    form(
        "qualifier",
        "with <a counter|counters> [on it|on them]",
        tree.Compared,
        value="counters",
        limit=1,
        bound=Bound.AT_LEAST,
    )
    at_most = "<equal to or less than|equal or less than|less than or equal to>"
    at_least = "<equal to or greater than|equal to or more than|greater than or equal to>"
    grammar.constants("equal", {"equal to": Bound.EXACTLY, at_most: Bound.AT_MOST, at_least: Bound.AT_LEAST})
    grammar.constants(
        "unequal", {"<less|lower> than": Relation.LESS, "<more|greater|higher> than": Relation.MORE}
    )
    for opening in ("with [a] {value:stat} ", "whose {value:stat} is "):
        form("qualifier", opening + "{bound:equal} {limit:computed}", tree.Compared)
        form("qualifier", opening + "{relation:unequal} {limit:computed}", nodes.Beyond)
        form("qualifier", opening + "{relation:unequal} {limit:number}", nodes.Beyond)
        form("qualifier", opening + "{relation:unequal} ({limit:number})", nodes.Beyond)
        form("qualifier", opening + "{bound:equal} {limit:fixed_shardlight}", tree.Compared)
        form("qualifier", opening + "{relation:unequal} {what:referent}", _beyond_a_card)
        form("qualifier", opening + "{by:number} {relation:unequal} {what:referent}", _off_a_card)
    form(
        "qualifier",
        "with the same {value:stat} [as it]",
        lambda value: tree.Compared(value, tree.ValueOf(IT, value)),
    )
    grammar.constants("aspect", {"name": "name", "element": "element"})
    form("qualifier", "with the same {aspect} as {what:referent}", nodes.SameAs)
    form("qualifier", "whose {aspect} is the same as {what:referent}", nodes.SameAs)
    form("qualifier", "with the same {aspect}", nodes.SameAs, what=IT)
    total = "whose <combined|total> {value:stat} <is|equals> "
    form("qualifier", total + "{limit:shardlight} {bound?}", nodes.Combined)
    form("qualifier", total + "at least {limit:shardlight}", nodes.Combined, bound=Bound.AT_LEAST)
    form("qualifier", "with different names", nodes.DifferentNames)
    form("qualifier", "with <that|the declared|the chosen> name", nodes.AsDeclared, aspect="name")
    form("qualifier", "<with|of> <the chosen|the declared|that> cost", nodes.AsDeclared, aspect="cost")


def _beyond_a_card(value: str, relation: Relation, what: tree.What) -> nodes.Beyond:
    return nodes.Beyond(value, relation, tree.ValueOf(what, value))


def _off_a_card(value: str, by: int, relation: Relation, what: tree.What) -> tree.Compared:
    return tree.Compared(value, nodes.Offset(by, relation is Relation.LESS, tree.ValueOf(what, value)))


def _places(grammar: Grammar) -> None:
    form = grammar.form
    grammar.constants("whose", {"your": Who.YOU, "<your opponent's|an opponent's>": Who.OPPONENT})
    grammar.constants("whose_pile", {"<a|any>": Who.EACH})
    form("whose_pile", "{whose}")
    grammar.constants(
        "pile", {"discard <zone|pile>": "discard", "hand": "hand", "<expel|expelled> zone": "expel"}
    )
    form("any_pile", "{pile}")
    grammar.constants("any_pile", {"[main]deck": "deck"})
    names = {"hand": "hand", "deck": "deck", "discard": "discard zone", "expel": "expel zone"}
    for first, second in ((one, two) for one in names for two in names if one != two):
        grammar.constants("piles", {f"{names[first]} or [your] {names[second]}": f"{first} or {second}"})
    form("place", "<from|in> {who:whose_pile} {zone:any_pile}", tree.InZone)
    form("place", "<from|in> your {zone:piles}", nodes.InZones)
    form("place", "<among them|from among them|from them>", nodes.Among)
    form("place", "<under|underneath|from under|that are under> this card", nodes.Under)
    form("qualifier", "{place}")
    form("qualifier", "you control", tree.ControlledBy, who=Who.YOU)
    form(
        "qualifier",
        "<your opponent controls|an opponent controls|you do not control>",
        tree.ControlledBy,
        who=Who.OPPONENT,
    )
    form("qualifier", "<on|from> the field", tree.ControlledBy, who=Who.EACH)
    form("qualifier", "you own", nodes.OwnedBy, who=Who.YOU)
    form("qualifier", "your opponent owns", nodes.OwnedBy, who=Who.OPPONENT)
    form("qualifier", "adjacent to {to:anchor}", nodes.Adjacent)
    form("qualifier", "[in a zone]in front of {of:anchor}", nodes.InFront)


def _relations(grammar: Grammar) -> None:
    form = grammar.form
    form("qualifier", "with {keyword:keyword_name}", tree.WithKeyword)
    form("qualifier", "with {words:quoted} in <its|their> <name|names>", nodes.Called)
    form("qualifier", "[that is|that are]equipped with <a|an> {kind}", nodes.EquippedWith)
    form("qualifier", "equipped to {what:anchor}", nodes.EquippedTo)
    form("wearer", "<a|an> {kind:typed_kind}", tree.Chosen)
    grammar.reject("wearer", lambda chosen: chosen.kind.type != "unit")
    form("qualifier", "<equipped to|from> {what:wearer}", nodes.EquippedTo)
    form("qualifier", "that dealt damage this turn", nodes.Lately, event="deals damage")
    form("qualifier", "that attacked this turn", nodes.Lately, event="attacks")
    form("qualifier", "that was put there from the field this turn", nodes.Lately, event="sent")
    form("name_filter", "{words:quoted}", nodes.Called)
    form("qualifier", "[,]<except|other than> {filter:name_filter}[,]", tree.Not)
    form("qualifier", "(except {filter:name_filter})", tree.Not)
    form("qualifier", "that <is|are> {posture}")
    form("qualifier", "that <is|are> not {filter:posture}", tree.Not)
    form("qualifier", "that <is not a|is not an|is not|are not> {filter:trait}", tree.Not)
    form("keyword_filter", "{keyword:keyword_name}", tree.WithKeyword)
    form("qualifier", "without {filter:keyword_filter}", tree.Not)


def other(kind: tree.Kind) -> tree.Kind:
    return replace(kind, before=(tree.Other(), *kind.before))
