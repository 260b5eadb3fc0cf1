"""Forms for symbols, keywords, kinds of card and places."""

from itertools import pairwise

from judge.cards import tree
from judge.cards.grammar import Grammar, Joined
from judge.cards.tree import Bound, Duration, Who
from judge.games.riftbound.text import phrases
from judge.games.riftbound.text.forms.common import MIGHT, YOURS, bracketed
from judge.games.riftbound.text.phrases import At, Place
from judge.games.riftbound.vocabulary import DOMAINS, KEYWORD_RULES, VALUED_KEYWORDS

_GEAR_TAGS = ("Equipment", "Gold")
_STATES = (
    "ready",
    "exhausted",
    "buffed",
    "stunned",
    "damaged",
    "attacking",
    "defending",
    "token",
    "champion",
)


def add_kinds(grammar: Grammar) -> None:
    _symbols(grammar)
    _types(grammar)
    _adjectives(grammar)
    _places(grammar)
    _qualifiers(grammar)


def _symbols(grammar: Grammar) -> None:
    form = grammar.form
    form("energy", "⟦{number}⟧")
    grammar.constants(
        "domain_symbol", {f"⟦{letter}⟧": domain for letter, domain in zip("RGBOPY", DOMAINS, strict=True)}
    )
    grammar.constants("power", {"⟦A⟧": phrases.ANY_DOMAIN, "⟦C⟧": phrases.OWN_DOMAIN})
    form("power", "{domain_symbol}")
    form("symbol", "{energy}")
    form("symbol", "{power}")
    form("resources", "{symbols:symbol+}", phrases.Resources)
    form("powers", "{symbols:power+}", phrases.Resources)
    for name in KEYWORD_RULES:
        grammar.constants("keyword_name", {bracketed(name): name})
        if name in VALUED_KEYWORDS:
            form("keyword", bracketed(name), tree.Keyword, name=name, value=1)
            form("keyword", f"⟦{name} {{value:number}}⟧", tree.Keyword, name=name)
            form("keyword", f"{name} {{value:number}}", tree.Keyword, name=name)
        elif name not in ("Deathknell", "Legion"):
            form("keyword", bracketed(name), tree.Keyword, name=name)
    grammar.constants(
        "duration",
        {
            "<this combat|until end of combat>": Duration.COMBAT,
            "for the rest of <the|this> turn": Duration.TURN,
        },
    )


def _types(grammar: Grammar) -> None:
    form = grammar.form
    names = (
        "unit",
        "spell",
        "rune",
        "legend",
        "battlefield",
        phrases.CARD,
        phrases.PERMANENT,
        phrases.FACEDOWN,
        phrases.OBJECT,
    )
    for name in names:
        grammar.constants("one_type", {name: name})
        grammar.constants("many_type", {f"{name}s": name})
    grammar.constants("one_type", {"gear": "gear"})
    grammar.constants("many_type", {"<gear|gears>": "gear"})
    either = Joined(" or ")
    form("type", "{words:one_type+or}", either)
    form("types", "{words:many_type+and}", either)
    form("types", "{first:many_type} or {last:many_type}", lambda first, last: f"{first} or {last}")
    for category, one, joiner in (("type", "one_type", "or"), ("types", "many_type", "<and|or>")):
        form(
            category,
            f"{{a:{one}}}, {{b:{one}}}[,] {joiner} {{c:{one}}}",
            lambda a, b, c: f"{a} or {b} or {c}",
        )

    form("kind", "{before:adjective*} {type} {after:qualifier*}", tree.Kind)
    form("kinds", "{before:adjective*} {type:types} {after:qualifier_of_many*}", tree.Kind)
    form("kind", "{before:adjective*} {tag} {after:qualifier*}", _of_tag)
    form("kinds", "{before:adjective*} {tag:plural_tag} {after:qualifier_of_many*}", _of_tag)
    for category, word, qualifier in (
        ("kind", "token", "qualifier"),
        ("kinds", "tokens", "qualifier_of_many"),
    ):
        form(category, f"{{before:adjective*}} {{type:one_type?}} {word} {{after:{qualifier}*}}", _token)
    form("kind", "{before:adjective*} {first:tag} {second:tag} {after:qualifier*}", _of_long_tag)
    form(
        "kinds",
        "{before:adjective*} {first:tag} {second:plural_tag} {after:qualifier_of_many*}",
        _of_long_tag,
    )
    for category in ("kind", "kinds"):
        grammar.reject(category, _has_tags_in_a_row)
    for noun, state in (("attacker", "attacking"), ("defender", "defending")):
        grammar.constants("fighter", {noun: tree.InState(state)})
        grammar.constants("fighters", {f"{noun}s": tree.InState(state)})
    form("kind", "{before:adjective*} {role:fighter} {after:qualifier*}", _fighter)
    form("kinds", "{before:adjective*} {role:fighters} {after:qualifier_of_many*}", _fighter)
    form("plural_tag", "{tag}", _singular)
    form(
        "kind",
        "Chosen Champion {after:qualifier*}",
        lambda after=(): tree.Kind("unit", (tree.InState("chosen"),), after),
    )


def _token(
    type: str = phrases.PERMANENT, before: tuple[tree.Filter, ...] = (), after: tuple[tree.Filter, ...] = ()
) -> tree.Kind:
    return tree.Kind(type, (*before, tree.InState("token")), after)


def _fighter(
    role: tree.InState, before: tuple[tree.Filter, ...] = (), after: tuple[tree.Filter, ...] = ()
) -> tree.Kind:
    return tree.Kind("unit", (*before, role), after)


def _singular(tag: str) -> str | None:
    return tag if tag in _GEAR_TAGS else tag.removesuffix("s") if tag.endswith("s") else None


def _of_tag(tag: str, before: tuple[tree.Filter, ...] = (), after: tuple[tree.Filter, ...] = ()) -> tree.Kind:
    return tree.Kind("gear" if tag in _GEAR_TAGS else "unit", (*before, tree.Tagged(tag)), after)


def _of_long_tag(
    first: str, second: str, before: tuple[tree.Filter, ...] = (), after: tuple[tree.Filter, ...] = ()
) -> tree.Kind:
    return tree.Kind("unit", (*before, phrases.LongTag(first, second)), after)


def _has_tags_in_a_row(kind: tree.Kind) -> bool:
    are_tags = [each.has(tree.Tagged) or each.has(phrases.LongTag) for each in kind.before]
    return any(map(all, pairwise(are_tags)))


def _adjectives(grammar: Grammar) -> None:
    form = grammar.form
    form("adjective", "friendly", phrases.Friendly)
    form("adjective", "enemy", tree.ControlledBy, who=Who.OPPONENT)
    form("adjective", "other", tree.Other)
    form("adjective", "{tag}", tree.Tagged)
    form("adjective", "{first:tag} {second:tag}", phrases.LongTag)
    form("adjective", "{state}")
    form("adjective", "chosen", tree.InState, state="chosen")
    form("adjective", "non-{filter:excluded}", tree.Not)
    for state in ("damaged", "buffed"):
        form("adjective", f"un{state}", lambda state=state: tree.Not(tree.InState(state)))
    form("excluded", "{type:one_type}", phrases.OfType)
    form("excluded", "{adjective}")
    for domain in DOMAINS:
        form("adjective", domain.title(), phrases.OfDomain, domain=domain)
    for state in _STATES:
        form("state", state, tree.InState, state=state)
    form("state", bracketed("Mighty"), tree.InState, state="mighty")


def _places(grammar: Grammar) -> None:
    """Where something is; `destination` is where it goes."""
    grammar.constants(
        "location",
        {
            "<here|at my location|at this battlefield>": Place.HERE,
            "<there|at that battlefield|at that location|at its destination|at its location>": Place.THERE,
            "at my battlefield": Place.MY_BATTLEFIELD,
            "at the same battlefield": Place.SAME_BATTLEFIELD,
            "at another battlefield": Place.OTHER_BATTLEFIELD,
            "at a battlefield you control": Place.YOUR_BATTLEFIELD,
            "<in|at> <a|its|their|> <base|bases>": Place.BASE,
            "<in|at> your base": Place.YOUR_BASE,
            "at another location": Place.ELSEWHERE,
        },
    )
    grammar.constants(
        "destination",
        {
            "<to here|here|to my location|to this battlefield>": Place.HERE,
            "<to that location|there|to that battlefield|to its location|with it>": Place.THERE,
            "to that [enemy|friendly] unit's <battlefield|location>": Place.THERE,
            "to my battlefield": Place.MY_BATTLEFIELD,
            "to <a|any> battlefield": Place.A_BATTLEFIELD,
            "to an open battlefield": Place.OPEN_BATTLEFIELD,
            "to a battlefield you control": Place.YOUR_BATTLEFIELD,
            "<to|in|into|at|back to> <its|their|your|my|> base": Place.BASE,
            "to their bases": Place.BASE,
            "to or from <its|your|> base": Place.TO_OR_FROM_BASE,
        },
    )
    grammar.constants(
        "arrival",
        {"<here|to here|at this battlefield>": Place.HERE, "<there|to that battlefield>": Place.THERE},
    )
    grammar.constants(
        "arrival",
        {
            "<to|in|into|at> <your|their|its|> base": Place.BASE,
            "<at|to> my battlefield": Place.MY_BATTLEFIELD,
            "<to|at> a battlefield you control": Place.YOUR_BATTLEFIELD,
        },
    )
    # "At a battlefield you control" speaks of the battlefield.
    of_the_unit = {(At(place), YOURS) for place in (Place.A_BATTLEFIELD, Place.ONE_BATTLEFIELD)}
    for category in ("kind", "kinds"):
        grammar.reject(category, lambda kind: not of_the_unit.isdisjoint(pairwise(kind.after)))


def _qualifiers(grammar: Grammar) -> None:
    form = grammar.form
    form("qualifier", "{shared_qualifier}")
    form("qualifier_of_many", "{shared_qualifier}")
    form("qualifier", "<at|from> a battlefield", At, place=Place.A_BATTLEFIELD)
    form("qualifier_of_many", "<at|from> battlefields", At, place=Place.A_BATTLEFIELD)
    form("qualifier_of_many", "<at|from> a battlefield", At, place=Place.ONE_BATTLEFIELD)
    form("qualifier_of_many", "with total Might {limit:number} or less", phrases.TotalMight)

    def qualifier(pattern: str, build: object, **fixed: object) -> None:
        assert callable(build)
        form("shared_qualifier", pattern, build, **fixed)

    qualifier("{place:location}", At)
    qualifier("<you control|they control>", tree.ControlledBy, who=Who.YOU)
    qualifier("<you or allies control|you or an ally controls>", phrases.Friendly)
    qualifier("you don't control", tree.Not, filter=YOURS)
    qualifier(
        "<an opponent controls|your opponent controls|your opponents control>",
        tree.ControlledBy,
        who=Who.OPPONENT,
    )
    qualifier("you own", phrases.Owned)
    qualifier("in <combat|a combat>", tree.InState, state="in combat")
    qualifier("<that is alone|that's alone|that are alone>", tree.InState, state="alone")
    qualifier("with a buff", tree.InState, state="buffed")
    qualifier("without a buff", tree.Not, filter=tree.InState("buffed"))
    qualifier("without {keyword:keyword_name}", lambda keyword: tree.Not(tree.WithKeyword(keyword)))
    qualifier("<that isn't|that aren't|that is not|that are not> {filter:negatable}", tree.Not)
    form("negatable", "{state}")
    form("negatable", "with {keyword:keyword_name}", tree.WithKeyword)
    qualifier("<anywhere|on the board>", At, place=Place.ANYWHERE)
    qualifier("other than me", tree.Other)
    form("shared_qualifier", "<that's|that is|that are> {state}")
    qualifier("<with|that has|that have> {keyword:keyword_name}", tree.WithKeyword)
    qualifier("<from among them|among them|from it|revealed this way>", phrases.Among)
    qualifier("that is a {first:kind} or else a {second:kind}", phrases.AnyOf)
    zones = {"trash": "trash", "hand": "hand", "Champion Zone": "champion zone"}
    grammar.constants("zone", {**zones, "Champion Zone or the board": "champion zone or the board"})
    qualifier("<from|in> <your|their> {zones:zone}", phrases.Within)
    qualifier("in hand", phrases.Within, zones="hand")
    qualifier("<from|in> <trashes|a trash|any trash>", phrases.Within, zones="trash", who=Who.EACH)
    qualifier(
        "<from|in> <an opponent's trash|opponents' trashes|your opponents' trashes>",
        phrases.Within,
        zones="trash",
        who=Who.OPPONENT,
    )

    limit = phrases.Limit
    form("shared_qualifier", "<with|that has|that have> {might_limit}")
    form("might_limit", f"{{limit:number}} {MIGHT} {{bound?}}", limit, value="might")
    form("might_limit", f"{{limit:number}} {{bound}} {MIGHT}", limit, value="might")
    form("might_limit", "Might {limit:number} {bound?}", limit, value="might")
    form("might_limit", f"at least {{limit:number}} {MIGHT}", limit, value="might", bound=Bound.AT_LEAST)
    form(
        "might_limit",
        f"<at most|no more than> {{limit:number}} {MIGHT}",
        limit,
        value="might",
        bound=Bound.AT_MOST,
    )
    form(
        "might_limit",
        "less Might than {limit:compared}",
        limit,
        value="might",
        bound=Bound.AT_MOST,
        strictly=True,
    )
    form("might_limit", "Might at least {limit:computed}", limit, value="might", bound=Bound.AT_LEAST)
    form(
        "might_limit",
        "<more|greater> Might than {compared}",
        lambda compared: limit("might", phrases.MoreThan(1, compared), Bound.AT_LEAST),
    )
    qualifier("with a Power cost of {limit:number} {bound?}", limit, value="power")
    qualifier("with Power cost {powers} {bound}", _power_limit)
    qualifier("<that has|with> Might up to {limit:computed}", limit, value="might", bound=Bound.AT_MOST)
    for value, words in (("might", "Might"), ("energy", "Energy cost")):
        qualifier(
            f"with {words} less than {{limit:computed}}",
            limit,
            value=value,
            bound=Bound.AT_MOST,
            strictly=True,
        )
    qualifier(
        "<that costs|that cost|costing|with Energy cost> {limit:number} {bound}",
        lambda limit, bound: phrases.Limit("energy", limit, bound),
    )
    qualifier(
        "<that costs|that cost|costing|with Energy cost> {limit:energy} {bound?}", limit, value="energy"
    )
    at_most = "<that costs|that cost|costing|with Energy cost> no more than "
    qualifier(at_most + "{limit:energy}", limit, value="energy", bound=Bound.AT_MOST)
    qualifier(at_most + "{energy} and [Power cost] no more than {power:powers}", phrases.CostsAtMost)


def _power_limit(powers: phrases.Resources, bound: Bound) -> phrases.Limit | None:
    is_plain = set(powers.power) == {phrases.ANY_DOMAIN}
    return phrases.Limit("power", len(powers.power), bound) if is_plain else None
