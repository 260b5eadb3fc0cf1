"""What may be true of the table."""

from typing import Any

from judge.cards.grammar import Grammar
from judge.games.flesh_and_blood.text import nodes as n
from judge.games.flesh_and_blood.text.forms.kinds import ends_open, narrowed, other
from judge.games.flesh_and_blood.text.forms.objects import ROLLED, cards_in
from judge.games.flesh_and_blood.text.nodes import Op, Span
from judge.games.flesh_and_blood.text.surface import Several, They, rewritten

Quota = tuple[Op, n.Amount, n.Kind]
_ANY = "source"


def add_conditions(grammar: Grammar) -> None:
    form = grammar.form
    _of_objects(grammar)
    _of_counts(grammar)
    _of_numbers(grammar)
    _of_time(grammar)
    form("condition", "{state_condition}")
    form("condition", "{condition:denied}", n.Untrue)
    form("denied", "{what:mention} isn't {kind:description}", n.Is)
    form("condition", "it is not true that ⟦{condition:conditions}⟧", n.Untrue)
    form("conditions", "{condition}")
    for word, joined in (("and", n.And), ("or", n.Or)):
        form("conditions", f"{{conditions:{word}_list}}", joined)
        form(f"{word}_list", f"{{condition+{word}}}")
        grammar.reject(f"{word}_list", lambda conditions: len(conditions) < 2)


def _with(*filters: n.Filter) -> n.Kind:
    return n.Kind(_ANY, after=filters)


def _of_objects(grammar: Grammar) -> None:
    form = grammar.form
    form("is", "{mention} <is|are|was>")
    grammar.constants("is", {"it's": n.It(), "you are": n.You(), "<they are|they're>": They()})
    form("is", "{single_hero} is")
    form("is_not", "{mention} <isn't|is not>")
    form("state_condition", "{what:mention} has {kind:featured}", n.Is)
    form("state_condition", "{what:is} {kind:description}", n.Is)
    form("state_condition", "{what:is_not} {kind:description}", lambda what, kind: n.Untrue(n.Is(what, kind)))
    form("state_condition", "{what:mention} doesn't have {kind:featured}", lambda **p: n.Untrue(n.Is(**p)))
    form("featured", "{after:feature+and}", n.Kind, type=_ANY)
    form("description", "{before:bare_adjective+}", n.Kind, type=_ANY)
    form("description", "{before:bare_adjective*} {after:bare_qualifiers}", n.Kind, type=_ANY)
    form("bare_qualifiers", "{bare_qualifier+}")
    grammar.reject("bare_qualifiers", lambda qualifiers: any(map(ends_open, qualifiers[:-1])))
    form("description", "<a|an> {kind}")
    form("bare_adjective", "{tag:supertype}", n.Tagged)
    form("bare_adjective", "{tag:colour}", n.Tagged)
    form("bare_adjective", "{state}", n.InState)
    form("bare_adjective", "marked", n.InState, state="marked")
    form("bare_adjective", "{filters:supertypes}", lambda filters: n.AnyOf(tuple(map(n.Tagged, filters))))
    form("supertypes", "{supertype+or}")
    grammar.reject("supertypes", lambda words: len(words) < 2)
    form("bare_qualifier", "{link}")
    form("bare_qualifier", "{place}")
    form("bare_qualifier", "{active}")
    form("bare_qualifier", "played from {zone:bare_zone}", n.From, played=True)
    form("description", "equipped {facing}", lambda facing: n.Kind(_ANY, (n.InState(facing),), (_EQUIPPED,)))
    grammar.constants("bare_qualifier", {"equipped": _EQUIPPED})
    form("condition", "it's {verb:own_state}", lambda verb: n.Happened(n.Event(verb, what=n.It()), Span.EVER))
    grammar.constants("own_state", {"fused": "fuse", "boosted": "boost"})
    form("condition", "{what:is} defended by {op:than} {limit:number} {kind:kinds}", _defended_by)
    form("condition", "{what:is} defended by {limit:number} {op:or_more} {kind:kinds}", _defended_by)
    grammar.reject("state_condition", _counts_its_defenders)
    form("condition", "{what:this} is the only card equipped to your weapon zone", _only_weapon)
    form("condition", "{kind:last} was the last attack {span}", n.LastAttack)
    form("condition", "the last attack {span} hit", lambda span: n.LastAttack(_HAS_HIT, span))
    form("last", "{before:named_last}", n.Kind, type="object")
    form("named_last", "{called+‖}")
    form("last", "<a|an|> {kind}")
    form("condition", "<a|an> {kind} is defending [this chain link]", _is_defending)


_EQUIPPED = n.In(("equipped",))
_HAS_HIT = n.Kind("attack", after=(n.Where(n.Happened(n.Event("hit", what=n.It()), Span.EVER)),))


def _counts_its_defenders(condition: n.Condition) -> bool:
    """`defended by 2 or more cards` is a count, and has a form of its own."""
    links = condition.find(n.Linked)
    return any(isinstance(link.to, Several) for link in links)


def _defended_by(what: n.What, op: Op, limit: int, kind: n.Kind) -> n.Condition:
    return n.Compare(n.CountOf(narrowed(kind, n.Linked("defending", what))), op, limit)


def _is_defending(kind: n.Kind) -> n.Condition:
    return _there_are((Op.AT_LEAST, 1, narrowed(kind, n.Linked("defending", n.Role("attack")))))


def _only_weapon(what: n.What) -> n.Condition:
    there = n.In(("weapon zones",), n.You())
    return n.And((n.Is(what, _with(there)), _there_are((Op.EQUAL, 1, n.Kind("card", after=(there,))))))


def _of_counts(grammar: Grammar) -> None:
    form = grammar.form
    form("quota", "<a|an> {kind}", lambda kind: (Op.AT_LEAST, 1, kind))
    form("quota", "another {kind}", lambda kind: (Op.AT_LEAST, 1, other(kind)))
    form("quota", "no {kind}", lambda kind: (Op.EQUAL, 0, kind))
    form("quota", "<exactly|> {limit:figure} {kind}", lambda limit, kind: (Op.EQUAL, limit, kind))
    form("quota", "{limit:figure} {op:or_more} {kind}", lambda limit, op, kind: (op, limit, kind))
    form("quota", "{op:than} {limit:figure} {kind}", lambda limit, op, kind: (op, limit, kind))
    form("state_condition", "there is <a|an> {left:one_of}", n.Compare, op=Op.AT_LEAST, right=1)
    form("state_condition", "there is no {left:one_of}", n.Compare, op=Op.EQUAL, right=0)
    form("state_condition", "there are {right:figure} {op:or_more} {left:many_of}", n.Compare)
    form("state_condition", "there are exactly {right:figure} {left:many_of}", n.Compare, op=Op.EQUAL)
    form("state_condition", "there are {op:than} {right:figure} {left:many_of}", n.Compare)
    form("one_of", "{kind}", n.CountOf)
    form("one_of", "{kind:hero_kind}", n.CountOf)
    form("many_of", "{kind:kinds}", n.CountOf)
    form("state_condition", "there <is|are|'s> {quota}", _there_are)
    form("state_condition", "{who:plural_hero} control {quota}", _controls)
    form("state_condition", "{who:single_hero} controls {quota}", _controls)
    form("state_condition", "{who:plural_hero} don't control {quota}", lambda **p: n.Untrue(_controls(**p)))
    form("have", "{plural_hero} have")
    form("have", "{single_hero} has")
    form("state_condition", "{who:have} {quota}", _holds)
    form("state_condition", "{who:have} {quota} equipped", _has_equipped)
    form(
        "state_condition",
        "{who:have} {kind} equipped",
        lambda who, kind: _has_equipped(who, (Op.AT_LEAST, 1, kind)),
    )
    form("state_condition", "there are no {value:counters} on {what:mention}", _has_counters)
    form(
        "state_condition",
        "there are {limit:figure} {op:or_more} {value:counters} on {what:mention}",
        _has_counters,
    )
    form(
        "state_condition",
        "{who:plural_hero} control {op:more_or_less} {kind} than {rival:hero}",
        _controls_more,
    )
    form("of_candidate", "<controls|control> {quota}", lambda quota: _controls(They(), quota))
    form("of_candidate", "<has|have> {quota}", lambda quota: _holds(They(), quota))
    form("of_candidate", "doesn't have {quota}", lambda quota: (c := _holds(They(), quota)) and n.Untrue(c))
    form("candidate_with", "{quota}", lambda quota: _holds(They(), quota))
    form("hero_qualifier", "for whom ⟦{condition:conditions}⟧", n.Where)
    form(
        "state_condition",
        "{who:plural_hero} have an empty arsenal",
        lambda who: _there_are((Op.EQUAL, 0, cards_in("arsenal", who))),
    )


def _there_are(quota: Quota) -> n.Condition:
    op, limit, kind = quota
    return n.Compare(n.CountOf(kind), op, limit)


def _controls(who: n.What, quota: Quota) -> n.Condition:
    """`an opponent controls 2 auras` is true of some one opponent."""
    owner = They() if isinstance(who, n.Some) else who
    condition = _there_are((*quota[:2], narrowed(quota[2], n.Controlled(owner))))
    if isinstance(who, n.Some):
        return _there_are((Op.AT_LEAST, 1, narrowed(who.kind, n.Where(condition))))
    return condition


def _holds(who: n.What, quota: Quota) -> Any:
    kind = quota[2]
    if not any(isinstance(each, n.In) for each in kind.after):
        return None
    after = (
        n.In(each.zones, who) if isinstance(each, n.In) and each.whose == n.Actor() else each
        for each in kind.after
    )
    condition = _there_are((*quota[:2], n.Kind(kind.type, kind.before, tuple(after))))
    if isinstance(who, n.Some):
        return _there_are((Op.AT_LEAST, 1, narrowed(who.kind, n.Where(condition))))
    return rewritten(condition, lambda each: who if each == They() else each)


def _has_equipped(who: n.What, quota: Quota) -> n.Condition:
    return _there_are((*quota[:2], narrowed(quota[2], n.In(("equipped",), who))))


def _has_counters(value: str, what: n.What, op: Op = Op.EQUAL, limit: n.Amount = 0) -> n.Condition:
    return n.Is(what, _with(n.Has(value, op, limit)))


def _controls_more(who: n.What, op: Op, kind: n.Kind, rival: n.What) -> n.Condition | None:
    if not isinstance(rival, n.Some):
        return None
    counts = [n.CountOf(narrowed(kind, n.Controlled(each))) for each in (who, They())]
    return _there_are((Op.AT_LEAST, 1, narrowed(rival.kind, n.Where(n.Compare(counts[0], op, counts[1])))))


def _of_numbers(grammar: Grammar) -> None:
    form = grammar.form
    form("state_condition", "{left:compared} <is|are> {right:figure} {op:or_more}", n.Compare)
    form("state_condition", "{left:compared} <is|are> {right:figure}", n.Compare, op=Op.EQUAL)
    form("state_condition", "{left:compared} <is|are> {op:than} {right:quantity}", n.Compare)
    form("compared", "{computed}")
    form("compared", "X", n.X)
    for wording, least in (("a 4, 5, or 6", 4), ("a 5 or 6", 5), ("a 6", 6)):
        form(
            "condition",
            f"the number rolled is {wording}",
            lambda right: n.Compare(ROLLED, Op.AT_LEAST, right),
            right=least,
        )
    form("state_condition", "{what:its} {value} is {op:than} its base", _than_base)
    form("state_condition", "{what:its} {value} is {op:than} twice its base", _than_base, times=2)
    form("state_condition", "{who:have} {limit:figure} {op:or_more} ⓗ", _life)
    form("state_condition", "{who:have} <exactly|> {limit:figure}ⓗ", _life, op=Op.EQUAL)
    form("state_condition", "{who:have} {op:more_or_less} ⓗ than {rival:hero}", _life_against)
    link, in_a_row = n.Tally("chain link"), n.Tally("hits in a row")
    form(
        "condition",
        "this <is|was> played <as|at> chain link {right:number} {op:or_more}",
        n.Compare,
        left=link,
    )
    form(
        "condition", "{is} the {right:ordinal} or higher chain link in a row to hit", _in_a_row, left=in_a_row
    )
    form("condition", "it's the {count:ordinal} time it has hit this turn", _nth_hit)
    words = ("first", "second", "third", "fourth", "fifth")
    grammar.constants("ordinal", {word: number for number, word in enumerate(words, 1)})


def _than_base(what: n.What, value: str, op: Op, times: int = 1) -> n.Condition:
    base = n.ValueOf(what, f"base {value}")
    return n.Compare(n.ValueOf(what, value), op, base if times == 1 else n.Arithmetic(times, "times", base))


def _life(who: n.What, limit: n.Amount, op: Op) -> n.Condition | None:
    return None if isinstance(who, n.Some) else n.Compare(n.ValueOf(who, "life"), op, limit)


def _life_against(who: n.What, op: Op, rival: n.What) -> n.Condition | None:
    mine = n.ValueOf(who, "life")
    turned = Op.MORE if op is Op.LESS else Op.LESS
    if isinstance(who, n.Some):
        return None
    if isinstance(rival, n.Some):
        return _there_are((Op.AT_LEAST, 1, narrowed(rival.kind, n.Has("life", turned, mine))))
    return None if isinstance(rival, n.Each) else n.Compare(mine, op, n.ValueOf(rival, "life"))


def _in_a_row(left: n.Amount, right: int, **_: n.What) -> n.Condition:
    return n.Compare(left, Op.AT_LEAST, right)


def _nth_hit(count: int) -> n.Condition:
    return n.Compare(n.Times(n.Event("hit", what=n.It()), Span.TURN), Op.EQUAL, count)


def _of_time(grammar: Grammar) -> None:
    form = grammar.form
    periods = ("turn", "action phase", "end phase", "reaction step")
    grammar.constants("period", {period: period for period in periods})
    form("when", "{whose} {period}", n.During)
    form("when", "<the|an|a> {period}", n.During)
    form("during", "during {when}")
    form("condition", "<it's|it is> {when}")
    form("condition", "<it's not|it is not|it isn't> {condition:when}", n.Untrue)
    form("condition", "this <is|was> played during {when}")
