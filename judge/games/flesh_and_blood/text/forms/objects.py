"""Ways to point at heroes and objects, and to say a number."""

from judge.cards.english import add_numbers
from judge.cards.grammar import Grammar
from judge.games.flesh_and_blood.text import nodes as n
from judge.games.flesh_and_blood.text.forms.kinds import HERO, OPPONENT, narrowed, other
from judge.games.flesh_and_blood.text.nodes import Span
from judge.games.flesh_and_blood.text.surface import Several, That, They, Timed

CARD = n.Kind("card")
ROLLED = n.Total(n.Event("roll"), Span.WAY)
WINNER = n.Involved(n.Event("win clash"), field="by")
_NAMED = n.Kind("card", after=(n.Called(""),))
_WAYS_TO_PLAY = ("boost", "fuse", "rune gate")
_THINGS = ("attack", "card", "weapon", "permanent", "object", "item", "dagger", "arrow", "aura", "ally")


def add_objects(grammar: Grammar) -> None:
    _heroes(grammar)
    _mentions(grammar)
    _selections(grammar)
    _subjects(grammar)
    _numbers(grammar)


def cards_in(zone: str, whose: n.What) -> n.Kind:
    return narrowed(CARD, n.In((zone,), whose))


def _heroes(grammar: Grammar) -> None:
    form = grammar.form
    form("plural_hero", "you", n.You)
    form("plural_hero", "they", They)
    form("hero", "<you|your hero>", n.You)
    form("hero", "<them|that hero|that player>", They)
    form("hero", "{named_hero}")
    form("single_hero", "your hero", n.You)
    form("single_hero", "that <hero|player>", They)
    form("single_hero", "{named_hero}")
    for role in ("attacking hero", "defending hero", "turn player"):
        form("named_hero", f"the {role}", n.Role, name=role)
        form("whose", f"the {role}'s", n.Role, name=role)
    grammar.constants("named_hero", {"the winner": WINNER, "its controller": n.Related("controller", n.It())})
    form("named_hero", "the controller of {of:mention}", n.Related, relation="controller")
    grammar.constants("named_hero", {"its owner": n.Related("owner", n.It())})
    form("named_hero", "target {kind:hero_kind}", n.Target)
    form("named_hero", "each {kind:hero_kind}", n.Each)
    form("named_hero", "<a|an|any> {kind:hero_kind}", n.Some)
    form("named_hero", "another {kind:hero_kind}", lambda kind: n.Some(other(kind)))
    grammar.constants("hero", {"<opposing hero|opponent>": n.Each(OPPONENT)})
    grammar.constants("plural_hero", {"opposing hero<§|>": n.Each(OPPONENT), "hero<§|>": n.Each(HERO)})
    grammar.constants("plural_hero", {"opponent": n.Each(OPPONENT)})
    form("whose", "<your|this card's>", n.You)
    form("whose", "<their|that hero's>", They)
    for word, select in (("target", n.Target), ("<a|an|any>", n.Some), ("each", n.Each)):
        grammar.constants("whose", {f"{word} hero's": select(HERO)})
        grammar.constants("whose", {f"{word} <opposing hero's|opponent's>": select(OPPONENT)})
    form("some_hero", "{hero}")
    form("some_hero", "{name:quoted}", lambda name: n.Some(narrowed(HERO, n.Called(name, True))))
    grammar.constants("hero", {"your opponent": n.Some(OPPONENT)})
    grammar.constants("plural_hero", {"your opponent": n.Each(OPPONENT)})
    grammar.constants("named_hero", {"the attack's controller": n.Role("attacking hero")})
    grammar.constants("named_hero", {"a target hero": n.Target(HERO)})
    grammar.constants("whose", {"another hero's": n.Some(other(HERO)), "target hero": n.Target(HERO)})
    form("named_hero", "any number of {kind:hero_kind}<§|>", n.Chosen, count=n.AnyNumber(), up_to=True)
    grammar.constants("whose", {"any number of hero'": n.Chosen(HERO, n.AnyNumber(), True)})


def _mentions(grammar: Grammar) -> None:
    form = grammar.form
    form("this", "<this|this card|this attack|this weapon>", n.This)
    form("mention", "{this}")
    form("mention", "<it|them|him|her|he|she|each of them>", n.It)
    grammar.constants("thing", {thing: thing for thing in _THINGS})
    form("mention", "<that|the|those> {noun:thing}", That)
    form("mention", "the chosen <card|permanent>", lambda: That("card"))
    form("mention", "the rest", That, noun="rest")
    grammar.constants("some", {"the named card": n.Some(_NAMED)})
    grammar.constants("untimed", {"the named card": n.Each(_NAMED)})
    grammar.constants("mention", {"the active attack": n.Role("attack")})
    for verb, done in (("discard", "discarded"), ("banish", "banished"), ("reveal", "revealed")):
        involved = n.Involved(n.Event(verb))
        grammar.constants("mention", {f"the {done} card": involved, f"the card {done} this way": involved})
    form("mention", "the top card of {whose} deck", n.Top)
    grammar.constants("its", {"<its|their>": n.It(), "this card's": n.This(), "the attack's": That("attack")})
    grammar.constants("its", {"that card's": That("card")})

    form("some", "{mention}")
    form("some", "<a|an|any> {kind}", n.Some)
    form("some", "another {kind}", lambda kind: n.Some(other(kind)))
    form("some", "{count:whole} or more {kind:kinds}", Several)
    form("some", "{kind:kinds}", n.Some)
    form("some", "this or <a|an|another> {kind}", _this_or)
    form("some", "{kind:this_too}", n.Some)
    form("this_too", "whichever is {before:either_sort}", n.Kind, type="source")
    form("either_sort", "{sorts+‖}")
    form("sorts", "{filters:sort+or}", n.AnyOf)
    form("sort", "{what:this}", n.Among)
    form("sort", "<a|an> {kind}", n.Fits)
    form("some", "your {kind:kinds}", lambda kind: n.Some(narrowed(kind, n.Controlled(n.You()))))
    form("some", "opponent' {kind:kinds}", lambda kind: n.Some(narrowed(kind, n.Owned(n.Some(OPPONENT)))))


def _this_or(kind: n.Kind) -> n.What:
    return n.Some(n.Kind("source", (n.AnyOf((n.Among(n.This()), n.Fits(kind))),)))


def _selections(grammar: Grammar) -> None:
    form = grammar.form
    form("what", "{mention}")
    form("what", "{selection}")
    form("what", "{parts:both_parts}", n.Both)
    form("both_parts", "{part+and}")
    grammar.reject("both_parts", lambda parts: len(parts) < 2)
    form("part", "{selection}")
    form("part", "{this}")
    form("part", "the top card of {whose} deck", n.Top)
    grammar.settle("what", _sharing_a_zone)
    form("selection", "the top {count:several} card<§|> of {whose} deck", n.Top)
    form("selection", "<each|all> {kind}", n.Each)
    form("selection", "{whose} hand", lambda whose: n.Each(cards_in("hand", whose)))
    form("selection", "<a|an|one> {kind}", n.Chosen)
    form("selection", "<a|an> {kind} revealed this way", _revealed)
    form(
        "selection",
        "{whose} hand and arsenal",
        lambda whose: n.Each(narrowed(CARD, n.In(("hand", "arsenal"), whose))),
    )
    form("selection", "another {kind}", lambda kind: n.Chosen(other(kind)))
    form("selection", "<a|an> random {kind}", n.Random)
    form("selection", "target {kind}", n.Target)
    form("selection", "another target {kind}", lambda kind: n.Target(other(kind)))
    for word, select in (("", n.Chosen), ("random", n.Random), ("target", n.Target)):
        form("selection", f"{{count:several}} {word} {{kind:kinds}}", select)
        form("selection", f"up to {{count:amount}} {word} {{kind:kinds}}", select, up_to=True)
        form("selection", f"any number of {word} {{kind:kinds}}", select, count=n.AnyNumber(), up_to=True)
    form("victim", "{hero}")
    for category in ("hero", "what", "some", "untimed", "victim", "chosen_hero"):
        form("anything", f"{{{category}}}")
    form("any_kind", "{kind}")
    form("any_kind", "{hero_kind}")
    form("victim", "{selection}")
    form("victim", "{this}")
    form("victim", "{count:several} target {kind:hero_kind}<§|>", n.Target)
    grammar.constants("victim", {"any target": n.Target(n.Kind("living")), "it": n.It()})
    grammar.constants("victim", {"up to any 2 targets": n.Target(n.Kind("living"), 2, up_to=True)})
    grammar.constants("victim", {"any opposing target": n.Target(n.Kind("living", (n.Opposing(),)))})


def _revealed(kind: n.Kind) -> n.What:
    return n.Chosen(narrowed(kind, n.Among(n.Involved(n.Event("reveal")))))


def _sharing_a_zone(what: n.What) -> n.What:
    """`2 Earth cards and an action card from your graveyard` names the zone once, for both."""
    if not isinstance(what, n.Both) or not isinstance(last := what.parts[-1], n.Selected | n.Each):
        return what
    shared = [each for each in last.kind.after if isinstance(each, n.In | n.Controlled)]
    return n.Both(
        tuple(
            type(part)(**{**vars(part), "kind": narrowed(part.kind, *shared)})
            if isinstance(part, n.Selected | n.Each) and not part.kind.after
            else part
            for part in what.parts
        )
    )


def _subjects(grammar: Grammar) -> None:
    """What a continuous effect applies to."""
    form = grammar.form
    form("subject", "{untimed}")
    form("subject", "{what:untimed} {until}", Timed)
    form("untimed", "{mention}")
    form("untimed", "<you|your hero>", n.You)
    form("untimed", "they", They)
    form("untimed", "target {kind}", n.Target)
    form("untimed", "up to {count:amount} target {kind}", n.Target, up_to=True)
    form("untimed", "<each|all|> {kind}", n.Each)
    form("untimed", "{whose:possessor} {kind}", _theirs)
    form("untimed", "this card's attacks", lambda: _made_by(n.This()))
    form(
        "untimed",
        "target weapon's attacks",
        lambda: _made_by(n.Target(n.Kind("object", (n.Tagged("weapon"),)))),
    )
    form("untimed", "{by:possessor} next {kind}", n.Next)
    form("untimed", "{by:possessor} next {count:number} {kind:kinds}", n.Next)
    form("untimed", "{by:possessor} first {kind}", n.Next, first=True)
    form("untimed", "this card's next attack", lambda: n.Next(_made_by(n.This()).kind))
    form(
        "subject",
        "the {first:next} {kind} {by:plural_hero} {verb:next_verb} {until?} {more:qualifier*}",
        _next,
    )
    form("subject", "the {first:next} {kind} {by:plural_hero} play from {zone:bare_zone} {until?}", _next)
    grammar.constants(
        "possessor", {"your": n.You(), "their": They(), "the defending hero's": n.Role("defending hero")}
    )
    form("untimed", "{by:possessor} {number:ordinal} {kind} each turn", _each_turn)
    form("untimed", "the {number:ordinal} {kind} {by:plural_hero} play each turn", _each_turn)
    form("untimed", "the {number:ordinal} {kind} each turn", _each_turn)
    form("subject", "{by:possessor} {number:ordinal} {kind} this turn", _later_this_turn)
    form("qualifier", "that is the {number:ordinal} of its turn", n.Ordinal)
    form("subject", "the {first:next} {kind} {by:single_hero} plays {until}", _next, verb="play")
    form("subject", "the next {count:number} {kind} you play {until}", _next_several)
    form("subject", "{by:possessor} next {kind} {until} {more:qualifier+}", _next, first=False)
    grammar.constants("next", {"next": False, "first": True})
    grammar.constants(
        "next_verb", {verb: verb for verb in ("play", "activate", "play or activate", *_WAYS_TO_PLAY)}
    )


def _theirs(whose: n.What, kind: n.Kind) -> n.What:
    return n.Each(narrowed(kind, n.Controlled(whose)))


def _made_by(source: n.What) -> n.Each:
    return n.Each(n.Kind("attack", after=(n.Linked("made by", source),)))


def _next(
    first: bool,
    kind: n.Kind,
    by: n.What,
    verb: str = "",
    until: n.Until | None = None,
    more: tuple[n.Filter, ...] = (),
    zone: str = "",
) -> n.What | None:
    if more and not until:
        return None
    if verb in _WAYS_TO_PLAY:
        more += (n.Where(n.Happened(n.Event(verb, what=n.It()), Span.EVER)),)
    if kind.type not in ("card", "ability") and verb in ("play", "activate"):
        kind = n.Kind("card" if verb == "play" else "ability", _as_adjectives(kind), kind.after)
    elif kind.type == "card" and verb == "play or activate":
        kind = n.Kind("source", kind.before, kind.after)
    what = n.Next(narrowed(kind, *more, *[n.From(zone, played=True)] * bool(zone)), by, first=first)
    return Timed(what, until) if until else what


def _next_several(count: int, kind: n.Kind, until: n.Until) -> n.What:
    return Timed(n.Next(kind, n.You(), count), until)


def _each_turn(number: int, kind: n.Kind, by: n.What | None = None) -> n.What:
    return n.Each(narrowed(kind, *([n.Controlled(by)] if by else []), n.Ordinal(number)))


def _later_this_turn(by: n.What, number: int, kind: n.Kind) -> n.What | None:
    return Timed(_each_turn(number, kind, by), n.Until.TURN) if number > 1 else None


def _as_adjectives(kind: n.Kind) -> tuple[n.Filter, ...]:
    return (*kind.before, n.Tagged("attack")) if kind.type == "attack" else kind.before


def _numbers(grammar: Grammar) -> None:
    form = grammar.form
    shared = Grammar()
    add_numbers(shared)
    grammar.by_category["spelt_number"] = [each for each in shared.by_category["several"] if each.constant]
    form("whole", "{number}")
    form("whole", "{spelt_number}")
    grammar.constants("whole", {"one": 1})
    form("figure", "{whole}")
    form("figure", "X", n.X)
    form("amount", "{figure}")
    form("amount", "that <much|many>", n.ThatMuch)
    form("amount", "⟦{computed}⟧")
    form("amount", "X + {right:number}", lambda right: n.Arithmetic(n.X(), "plus", right))
    form("several", "{amount}")
    grammar.constants("count", {"<a|an>": 1})
    form("count", "{amount}")
    form("quantity", "{figure}")
    form("quantity", "{computed}")
    form("computed", "{term}")
    form("computed", "{left:operand} {operation} {right:operand}", n.Arithmetic)
    grammar.constants("operation", {word: word for word in ("plus", "minus", "times")})
    form("computed", "twice {right:term}", n.Arithmetic, left=2, operation="times")
    form("computed", "double {right:term}", n.Arithmetic, left=2, operation="times")
    form("computed", "half {left:term}, rounded down", n.Arithmetic, operation="over", right=2)
    form("computed", "half {left:term}, rounded up", n.Arithmetic, operation="over, rounded up", right=2)
    form("operand", "{figure}")
    form("operand", "{term}")
    form("operand", "⟦{computed}⟧")
    form("term", "that <much|many>", n.ThatMuch)
    form("term", "any amount", n.AnyNumber)
    grammar.constants("term", {"the number rolled": ROLLED})
    form("term", "<the number|number|the total number> of {counted}")
    form("term", "{what:its} {value}", n.ValueOf)
    form("term", "the {value} of {what:mention}", n.ValueOf)
    form("term", "{what:whose} {value:hero_value}", n.ValueOf)
    form("term", "the number of {what:mention}", n.HowMany)
    grammar.constants("hero_value", {"ⓗ": "life", "ⓘ": "intellect"})
    grammar.constants("term", {"its chain link number": n.Tally("chain link")})
    grammar.constants("term", {"the number of hits in a row": n.Tally("hits in a row")})
    form("term", "the present value of ⟦{amount:computed}⟧", n.Settled)
    form("counted", "{kind:kinds} with different costs", n.Variety, value="cost")
    form("counted", "{kind:kinds}", n.CountOf)
    form("counted", "{kind:hero_kind} [in the game]", n.CountOf)
    form("counted", "{value:counters}<§|> on {what:mention}", n.ValueOf)
