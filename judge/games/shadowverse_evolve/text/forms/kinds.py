"""Noun phrases: kinds of card, and the cards that an effect acts on."""

from dataclasses import replace
from itertools import permutations

from judge.cards import tree
from judge.cards.grammar import Grammar
from judge.cards.tree import Bound, Kind, Who
from judge.games.shadowverse_evolve.text import phrases
from judge.games.shadowverse_evolve.text.antecedents import ITS, THAT_ONE, THE_ENEMY
from judge.games.shadowverse_evolve.vocabulary import CLASSES, HELD_KEYWORDS

YOURS, ENEMY = tree.ControlledBy(Who.YOU), tree.ControlledBy(Who.OPPONENT)
YOUR_LEADER = tree.Each(Kind("leader", after=(YOURS,)))
ENEMY_LEADER = Kind("leader", (ENEMY,))
ENEMY_LEADER_OR_FOLLOWER = Kind("leader or follower", (ENEMY,))
IN_HAND = tree.InZone("hand")
YOUR_HAND = tree.Each(Kind("card", after=(IN_HAND,)))
_PLACES = (tree.InZone, phrases.InZones, phrases.AmongThem)
_TYPES = ("follower", "amulet", "spell", "card")


def places(kind: Kind) -> list[tree.Filter]:
    return [each for each in kind.filters if isinstance(each, _PLACES)]


def zones(kind: Kind) -> tuple[str, ...]:
    match places(kind):
        case [tree.InZone(zone)]:
            return (zone,)
        case [phrases.InZones(several)]:
            return several
        case [phrases.AmongThem()]:
            return ("deck",)
    return ("field",)


def is_placed(kind: Kind) -> bool:
    return bool(places(kind)) or kind.has(tree.ControlledBy)


def narrowed(kind: Kind, extra: tree.Filter) -> Kind:
    return replace(kind, after=(*kind.after, extra))


def another(kind: Kind) -> Kind:
    return replace(kind, before=(tree.Other(), *kind.before))


def add_kinds(grammar: Grammar) -> None:
    for add in (_adjectives, _qualifiers, _kinds, _objects, _selections):
        add(grammar)


def _adjectives(grammar: Grammar) -> None:
    form = grammar.form
    form("name", "{quoted}")
    form("name", "{tag}")
    form("full_name", "{name}")
    form("full_name", "{name}, {title:name}", lambda name, title: f"{name}, {title}")
    grammar.constants("class", {name: name for name in CLASSES})
    grammar.constants("keyword_name", {name: name for name in HELD_KEYWORDS if name != "Quick"})
    grammar.constants("keyword_name", {"<⟦quick⟧|Quick>": "Quick"})
    form("keyword", "{name:keyword_name}", tree.Keyword)
    grammar.constants(
        "plain_adjective",
        {
            "enemy": ENEMY,
            "other": tree.Other(),
            "unevolved": tree.Not(tree.InState("evolved")),
            "Neutral": phrases.OfClass("neutral"),
            **{
                state: tree.InState(state) for state in ("engaged", "reserved", "evolved", "token", "damaged")
            },
        },
    )
    form("plain_adjective", "⟦{name:class}⟧", phrases.OfClass)
    form("plain_adjective", "{name:class}", phrases.OfClass)
    form("plain_adjective", "{limit:number}-cost", tree.Compared, value="cost")
    form("plain_adjective", "{limit:number}-cost {bound}", tree.Compared, value="cost")
    form("adjective", "{plain_adjective}")
    form("adjective", "{tag:name}", phrases.Trait)
    form("trait_word", "{tag:name}", phrases.Trait)
    form("adjective", "{first:trait_word} or {second:trait_word}", phrases.EitherTrait)
    form("adjective", "non-{filter:adjective}", tree.Not)
    form("token_adjective", "{plain_adjective}")
    form("token_adjective", "{tag}", phrases.Trait)
    form("token_adjective", "{name:quoted}", phrases.Called)


def _qualifiers(grammar: Grammar) -> None:
    form = grammar.form
    grammar.constants("bound", {"or lower": Bound.AT_MOST, "or higher": Bound.AT_LEAST})
    grammar.constants("at_bound", {"at least": Bound.AT_LEAST, "at most": Bound.AT_MOST})
    grammar.constants("stat", {f"<⟦{stat}⟧|{stat}>": stat for stat in ("attack", "defense")})
    grammar.constants(
        "whose", {"your": Who.YOU, "<an|your|each> opponent's": Who.OPPONENT, "<an|a|any>": Who.EACH}
    )
    grammar.constants(
        "zone", {zone: zone for zone in ("hand", "cemetery", "EX area", ("banished zone"), "deck")}
    )
    form("place", "<on|from> {who:whose} field", tree.InZone, zone="field")
    form("place", "<in|from> {who:whose} {zone}", tree.InZone)
    grammar.constants(
        "qualifier",
        {
            "on your field <or|and> [in] [your] EX area": phrases.InZones(("field", "EX area")),
            "<in|from> your hand <or|and> [in] [your] EX area": phrases.InZones(("hand", "EX area")),
            "<in|from> your hand <or|and> [in] [your] cemetery": phrases.InZones(("hand", "cemetery")),
            "from among them": phrases.AmongThem(),
            "you control": YOURS,
            "<an|your> opponent controls": ENEMY,
            "that <was|were> put onto the field this turn": tree.InState("new"),
            "with <⟦evolve⟧|an evolve ability>": tree.WithKeyword("Evolve"),
            "with <⟦fanfare⟧|Fanfare>": tree.WithKeyword("Fanfare"),
            "with <⟦lastwords⟧|Last Words>": tree.WithKeyword("Last Words"),
            "with On Evolve": tree.WithKeyword("On Evolve"),
            "with Strike": tree.WithKeyword("Strike"),
        },
    )
    form("qualifier", "{place}")
    form("qualifier", "with the {tag:name} trait", phrases.Trait)
    form("qualifier", "with {keyword:keyword_name}", tree.WithKeyword)
    form("qualifier", "without {filter:held}", tree.Not)
    form("held", "{keyword:keyword_name}", tree.WithKeyword)
    form("qualifier", "named {name:full_name}", phrases.Called)
    form("qualifier", "with {words:name} in <its name|their name|their names>", tree.Named)
    grammar.constants("is_more", {"<more|greater|higher>": True, "<less|lower>": False})
    form("qualifier", "with {is_more} {value:stat} than this <follower|card|>", phrases.BesideThis)
    form("qualifier", "not named {filter:called}", tree.Not)
    form("called", "{name:full_name}", phrases.Called)
    costs, points = "that <costs|cost>", "<play points|play point|>"
    form("qualifier", f"{costs} {{limit:amount}} {points} {{bound?}}", tree.Compared, value="cost")
    form("qualifier", f"{costs} {{bound:at_bound}} {{limit:amount}} {points}", tree.Compared, value="cost")
    form("qualifier", "with {limit:amount} {value:stat} {bound?}", tree.Compared)
    form("qualifier", "with {limit:amount} {bound} {value:stat}", tree.Compared)
    form("qualifier", "with {bound:at_bound} {limit:amount} {value:stat}", tree.Compared)


def _on_the_field(kind: Kind, more: tuple[tree.Filter, ...] = ()) -> Kind | None:
    whole = replace(kind, after=kind.after + more)
    return None if places(whole) else whole


def _named(name: str, before: tuple[tree.Filter, ...] = (), after: tuple[tree.Filter, ...] = ()) -> Kind:
    return Kind("card", before, (phrases.Called(name), *after))


def _kinds(grammar: Grammar) -> None:
    form = grammar.form
    for kind, ending in (("kind", ""), ("kinds", "s")):
        bare = f"bare_{kind}"
        grammar.constants(f"{kind}_type", {name + ending: name for name in _TYPES})
        grammar.constants(
            f"{kind}_type",
            {
                (f"{one}{ending} or {other}{ending}"): f"{one} or {other}"
                for one, other in permutations(_TYPES[:3], 2)
            },
        )
        form(bare, f"{{before:adjective*}} {{type:{kind}_type}} {{after:qualifier*}}", Kind)
        form(bare, f"{{before:token_adjective*}} token{ending} {{after:qualifier*}}", Kind, type="token")
        form(kind, f"{{{bare}}}")
        form(kind, f"{{kind:{bare}}} <on|from> the field {{more:qualifier*}}", _on_the_field)
        grammar.reject(kind, lambda kind: len(places(kind)) > 1)
    form("bare_kind", "{before:plain_adjective*} {name:quoted} {after:qualifier*}", _named)
    form(
        "bare_kind",
        "{name:quoted}, {title:name} {after:qualifier*}",
        lambda name, title, after=(): _named(f"{name}, {title}", (), after),
    )
    grammar.constants(
        "kind",
        {
            "enemy follower or enemy amulet [on the field]": Kind("follower or amulet", (ENEMY,)),
            "leader": Kind("leader"),
            "leader you control": YOUR_LEADER.kind,
            "enemy leader": ENEMY_LEADER,
            "enemy leader or <enemy follower on the field|enemy follower|follower>": ENEMY_LEADER_OR_FOLLOWER,
            "enemy follower on the field or enemy leader": ENEMY_LEADER_OR_FOLLOWER,
            "leader or follower [on the field]": Kind("leader or follower"),
        },
    )


def _objects(grammar: Grammar) -> None:
    form = grammar.form
    form("this", "this <card|follower|amulet|spell|token|>", tree.This)
    form("what", "{this}")
    form("what", "<it|them|those cards|both of them>", tree.It)
    grammar.constants(
        "what",
        {
            ("<that card|that follower|that amulet|those followers>"): THAT_ONE,
            "the enemy follower": THE_ENEMY,
        },
    )
    form("what", "the selected <card|cards|follower|followers|amulet|enemy>", phrases.TheSelected)
    grammar.constants("what", {f"the {name}": phrases.TheOne(name) for name in _TYPES[:3]})
    for index, place in enumerate(("first", "second")):
        grammar.constants("what", {f"the {place} [card|follower|amulet]": phrases.OneOfTwo(index)})
        grammar.constants("whose_card", {f"the {place} <card's|follower's>": phrases.OneOfTwo(index)})
    form("what", "{group}")
    form("what", "{picked}")
    form("what", "the top card of {who:whose} deck", phrases.TopCards)
    form("what", "the top {count:several} cards of {who:whose} deck", phrases.TopCards)
    grammar.reject("what", lambda what: isinstance(what, phrases.TopCards) and what.who is Who.EACH)
    grammar.constants(
        "owning_card",
        {
            "the selected <card's|follower's|amulet's|spell's>": phrases.TheSelected(),
            "<its|that card's>": ITS,
            **{f"<that|the> {name}'s": phrases.TheOne(name) for name in ("follower", "amulet", "spell")},
        },
    )
    form("whose_card", "{owning_card}")
    grammar.constants(
        "whose_card",
        {
            "<this card's|this follower's|this amulet's>": tree.This(),
            "the revealed card's": phrases.TopCards(),
            "your leader's": YOUR_LEADER,
            "its own": phrases.EachOne(),
            "<the|an|each> enemy leader's": tree.Each(ENEMY_LEADER),
        },
    )
    form("group", "{what:owning_card} leader", phrases.LeaderOf)
    grammar.constants(
        "group",
        {
            "your leader": YOUR_LEADER,
            "your hand": YOUR_HAND,
            "<the remaining cards|the rest>": tree.Each(Kind("card", after=(phrases.AmongThem(),))),
            ("each enemy leader and [each] enemy follower <on the field|>"): tree.Each(
                ENEMY_LEADER_OR_FOLLOWER
            ),
            "each leader and [each] follower <on the field|>": tree.Each(Kind("leader or follower")),
        },
    )
    form("group", "each {kind}", tree.Each)
    grammar.constants(
        "group", {"<the enemy leader|each opponent's leader|your opponent's leader>": tree.Each(ENEMY_LEADER)}
    )
    form("group", "all {kind:kinds}", tree.Each)
    form("group", "[each of] your {kind:kinds}", lambda kind: tree.Each(narrowed(kind, YOURS)))
    form("groups", "{first:group} and {second:group}", phrases.Both)
    form("groups", "{first:pronoun} and {second:group}", phrases.Both)
    form("groups", "{first:pronoun} and {second:this}", phrases.Both)


def _selections(grammar: Grammar) -> None:
    form = grammar.form
    for category, node in (("chosen", tree.Chosen), ("target", tree.Target)):
        form(category, "<a|an|one|1> {kind}", node)
        form(category, "another {kind}", lambda kind, node: node(another(kind)), node=node)
        form(category, "{count:several} {kind:kinds}", node)
        form(category, "up to <1|one> {kind}", node, up_to=True)
        form(category, "up to {count:several} {kind:kinds}", node, up_to=True)
        form(category, "any number of {kind:kinds}", node, count=phrases.AnyNumber(), up_to=True)
        form(category, "one of your {kind:kinds}", lambda kind, node: node(narrowed(kind, YOURS)), node=node)
    grammar.constants("target", {"an opponent": tree.Target(ENEMY_LEADER)})
    grammar.constants("chosen", {"one of them": tree.Chosen(Kind("card", after=(phrases.AmongThem(),)))})
    form("chosen", "a random {kind}", phrases.AtRandom)
    form("chosen", "{count:several} random {kind:kinds}", phrases.AtRandom)
    form("chosen", "<a|an> {kind} at random", phrases.AtRandom)
    # With no word of where it is, "a Fairy token" is a new one and "a spell" could be anywhere.
    form("picked", "{chosen}")
    grammar.reject("picked", lambda chosen: not is_placed(chosen.kind))
    # Only a card in a public zone is a target (10.6.2.3).
    form("selected", "{target}")
    form("selected", "{chosen}")
    grammar.reject("selected", lambda what: isinstance(what, tree.Target) == is_hidden(what.kind))
    grammar.reject("selected", lambda what: isinstance(what, phrases.AtRandom))


def is_hidden(kind: Kind) -> bool:
    return not {"hand", "deck"}.isdisjoint(zones(kind))
