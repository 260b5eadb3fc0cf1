"""Continuous effects: bonuses, permissions, bans, replacement and prevention, and how long they last."""

from dataclasses import replace
from typing import Any

from judge.cards.grammar import Grammar
from judge.games.flesh_and_blood.text import nodes as n
from judge.games.flesh_and_blood.text.forms.deeds import times
from judge.games.flesh_and_blood.text.forms.kinds import narrowed
from judge.games.flesh_and_blood.text.forms.objects import CARD
from judge.games.flesh_and_blood.text.nodes import Until
from judge.games.flesh_and_blood.text.surface import Gains, Quoted, They, Timed, rewritten

_ACTIVATION = "cost to activate"
_YOU_CANNOT_PLAY_IT = n.Forbid(n.Event("play", n.You(), n.This()))
_NOT_PLAYABLE = n.Gets(n.This(), (n.Cannot("be played"),))
_AS_INSTANT = "as though <it were an instant|they were instant|it was an instant>"


def add_rules(grammar: Grammar) -> None:
    for add in (_durations, _gains, _predicates, _permissions, _bans, _replacements, _prevention):
        add(grammar)


def _durations(grammar: Grammar) -> None:
    form = grammar.form
    grammar.constants("until", {until.value: until for until in Until if until is not Until.UNSTATED})
    grammar.constants("until", {"<until end of turn|until the end of turn|this turns>": Until.TURN})
    grammar.constants("until", {"until the end of <the|this> turn": Until.TURN})
    form("lasting", "{rule}", n.Lasts)
    form("lasting", "{rule} {until}", n.Lasts)
    form("lasting", "{until}, {rule:open_rule}", n.Lasts)
    form("lasting", "{until:leading_until} {rule}", n.Lasts)
    grammar.constants(
        "leading_until",
        {"until end of turn": Until.TURN, Until.END_OF_THEIR_NEXT_TURN.value: Until.END_OF_THEIR_NEXT_TURN},
    )
    grammar.constants("until", {"until the combat chain closes": Until.CHAIN})
    form("open_rule", "{rule}")
    form("lasting", "{rule} {until} while {condition:while}", _while)
    form("lasting", "{timed_rule}")
    grammar.settle("lasting", timed)


def timed(lasts: n.Lasts) -> n.Lasts | None:
    """With the duration that its subject states."""
    rule = lasts.rule
    if not (isinstance(rule, n.Gets) and isinstance(rule.what, Timed)):
        return lasts
    if lasts.until not in (Until.UNSTATED, rule.what.until):
        return None
    return n.Lasts(replace(rule, what=rule.what.what), rule.what.until)


def _while(rule: n.Rule, until: Until, condition: n.Condition) -> n.Effect | None:
    return n.Lasts(replace(rule, condition=condition), until) if isinstance(rule, n.Gets) else None


def _gains(grammar: Grammar) -> None:
    form = grammar.form
    grammar.constants("symbol", {"ⓟ": "power", "ⓓ": "defense", "ⓘ": "intellect", "ⓗ": "life"})
    form("bonus", "+{by:amount}{value:symbol}", n.Adjust)
    form("bonus", "-{by:amount}{value:symbol}", n.Adjust, down=True)
    form("gain", "{bonus}")
    form("gain", "{bonus} for each {counted}", _for_each)
    form("gain", "that much ⓟ", lambda: n.Adjust("power", n.ThatMuch()))
    form("gain", "{keyword}", n.Grant)
    form("gain", "{quotation}")
    form("gain", "{to:figure} base {value:symbol}", n.SetBase)
    form("quotation", "‹{pieces}›", Quoted)


def _for_each(bonus: n.Adjust, counted: n.Amount) -> n.Modifier:
    return replace(bonus, by=times(bonus.by, counted))


def _predicates(grammar: Grammar) -> None:
    form = grammar.form
    gets = "<gets|get|gains|gain|has|have>"
    form("rule", "{what:subject} [,]{modifiers:predicates} {condition:while_clause?}", n.Gets)
    grammar.settle("rule", _flattened)
    grammar.settle("rule", _of_its_abilities)
    grammar.settle("rule", lambda rule: _NOT_PLAYABLE if rule == _YOU_CANNOT_PLAY_IT else rule)
    form("predicates", "{predicate+<and|, and|,>}")
    form("while_clause", "while {while}")
    form("while_clause", "{during}")
    form("while", "{conditions}")
    form("while", "{kind:description}", lambda kind: n.Is(n.It(), kind))
    grammar.constants(
        "while", {"attacking and defending": n.Or(tuple(map(_in_state, ("attacking", "defending"))))}
    )
    form("predicate", f"{gets} {{gain}}")
    form(
        "predicate", f"{gets} {{gains:gain+<and|,|, and>}}", lambda gains: Gains(gains) if gains[1:] else None
    )
    form("predicate", "<loses|lose> {keyword:keyword_name}", n.LoseKeyword)
    form("predicate", "<loses|lose> all ability<§|>", n.LoseAbilities)
    form(
        "predicate",
        "<loses|lose> all hero card <ability|effects and activated ability>",
        lambda: n.LoseAbilities(),
    )
    form("predicate", "<loses|lose> and can't gain {keyword:keyword_name}", _loses_for_good)
    form("predicate", "<is|are> {word:supertype} [in addition to its other class types]", n.AddType)
    form("predicate", "<is|are> a weapon", n.AddType, word="weapon")
    form("predicate", "are weapon with {power:figure} [base]ⓟ and {ability:quotation}", _armed)
    form("predicate", "becomes a copy of {what:copied}", n.Become)
    form("copied", "{what}")
    form("copied", "{hero}")
    form("predicate", "{price}")
    form("predicate", "{bonus:price} for each {counted}", _for_each)
    for wording, value in (("[to play|to play or activate]", "cost"), ("to activate", _ACTIVATION)):
        less, more = f"{{by:amount}}ⓡ less {wording}", f"<an additional|additional> {{by:amount}}ⓡ {wording}"
        form("price", f"<costs|cost> {less}", n.Adjust, value=value, down=True)
        form("price", f"<costs|cost> {more}", n.Adjust, value=value)
        form("price", f"<costs|cost> {{by:amount}}ⓡ more {wording}", n.Adjust, value=value)
        form("rule", f"{{kind:priced}} cost {{who:hero}} {less}", _tax, value=value, down=True)
        form("rule", f"{{kind:priced}} cost {{who:hero}} {more}", _tax, value=value)
    form("priced", "{kind}")
    grammar.constants("priced", {"card and <ability|activated ability>": n.Kind("source")})
    form("rule", "{what:its} {values:symbol+and} <is|are> <equal to|> {to:quantity}", _set_base)
    form("predicate", "has base {value:symbol} equal to ⟦{to:computed}⟧", n.SetBase)
    form("predicate", "may attack an additional time", n.ExtraAttack)
    form("predicate", "may attack twice", n.ExtraAttack, total=2)
    form("rule", "you may attack an additional time with {what:subject}", _extra_attack)
    form("rule", "you may attack with {what:subject} an additional time", _extra_attack)


def _armed(power: n.Amount, ability: n.Modifier) -> n.Modifier:
    return Gains((n.AddType("weapon"), n.SetBase("power", power), ability))


def _in_state(state: str) -> n.Condition:
    return n.Is(n.It(), n.Kind("source", (n.InState(state),)))


def _flattened(rule: n.Rule) -> n.Rule:
    if not isinstance(rule, n.Gets):
        return rule
    groups = (each.modifiers if isinstance(each, Gains) else (each,) for each in rule.modifiers)
    return replace(rule, modifiers=tuple(each for group in groups for each in group))


def _of_its_abilities(rule: n.Rule) -> n.Rule | None:
    """What `costs less to activate` is not the permanent, but each of its activated abilities."""
    if not isinstance(rule, n.Gets) or all(
        getattr(each, "value", "") != _ACTIVATION for each in rule.modifiers
    ):
        return rule
    modifiers = tuple(
        replace(each, value="cost") if isinstance(each, n.Adjust) and each.value == _ACTIVATION else each
        for each in rule.modifiers
    )
    subject = rule.what.what if isinstance(rule.what, Timed) else rule.what
    if isinstance(subject, n.Each | n.Next) and subject.kind.type in ("attack", "ability", "source"):
        return replace(rule, modifiers=modifiers)
    if modifiers[1:] or isinstance(subject, n.Next):
        return None
    made = n.Some(subject.kind) if isinstance(subject, n.Each) else subject
    layers = n.Each(n.Kind("ability", after=(n.Linked("made by", made),)))
    return n.Gets(
        replace(rule.what, what=layers) if isinstance(rule.what, Timed) else layers, modifiers, rule.condition
    )


def _loses_for_good(keyword: str) -> n.Modifier:
    return Gains((n.LoseKeyword(keyword), n.Cannot(f"gain {keyword}")))


def _tax(kind: n.Kind, who: n.What, by: n.Amount, value: str, down: bool = False) -> n.Rule:
    who = n.Some(who.kind) if isinstance(who, n.Each) else who
    return n.Gets(n.Each(narrowed(kind, n.Controlled(who))), (n.Adjust(value, by, down),))


def _set_base(what: n.What, values: tuple[str, ...], to: n.Amount) -> n.Rule:
    return n.Gets(what, tuple(n.SetBase(value, to) for value in values))


def _extra_attack(what: n.What) -> n.Rule:
    return n.Gets(what, (n.ExtraAttack(),))


def _permissions(grammar: Grammar) -> None:
    form = grammar.form
    form("predicate", "may be played", n.Playable, zone="here")
    form("predicate", f"may be played {_AS_INSTANT}", n.Playable, as_instant=True)
    form("predicate", "may be played from {zone:source_zone}", n.Playable)
    form("predicate", f"may be played from {{zone:source_zone}} {_AS_INSTANT}", n.Playable, as_instant=True)
    form("source_zone", "{bare_zone}")
    grammar.constants("source_zone", {"there": "here"})
    form("rule", "you may play {what:subject}", _playable)
    form("rule", f"you may play {{what:subject}} {_AS_INSTANT}", _playable, as_instant=True)
    form("rule", "you may play {what:subject} from {zone:bare_zone}", _playable)


def _playable(what: n.What, zone: str = "", as_instant: bool = False) -> n.Rule | None:
    subject = what.what if isinstance(what, Timed) else what
    if isinstance(subject, n.Each | n.Next):
        if subject.has(n.In) or subject.has(n.From) or not (zone or as_instant):
            return None
    elif not zone and (subject != n.This() or not as_instant):
        zone = "here"
    return n.Gets(what, (n.Playable(zone, as_instant),))


def _bans(grammar: Grammar) -> None:
    form = grammar.form
    cannot = "<can't|cannot>"
    for ban in (*n.BANS, "gain dominate", "gain phantasm"):
        if ban != "be prevented":
            form("predicate", f"{cannot} {ban.replace('power', 'ⓟ')}", n.Cannot, deed=ban)
    form("predicate", "deals damage that can't be prevented", n.Cannot, deed="be prevented")
    for wording in ("that would be dealt by {what:subject}", "{what:subject} would deal"):
        form(
            "rule",
            f"damage {wording} {cannot} be prevented",
            lambda what: n.Gets(what, (n.Cannot("be prevented"),)),
        )
    form("predicate", f"{cannot} be defended by {{kind:kinds}}", n.LimitDefenders)
    form("predicate", f"{cannot} be defended by more than {{most:whole}} {{kind:kinds}}", n.LimitDefenders)
    form("predicate", "can only be defended by {kind}", _only_defended_by)
    form("rule", f"{{by:any_hero}} {cannot} {{event:to_do}}", _forbid)
    form("rule", "{event:forbidden}", n.Forbid)
    form("rule", f"{{by:any_hero}} {cannot} {{event:to_do}} {{when:during}}", _forbid_during)
    grammar.constants("barred", {"you": n.You(), "they": They()})
    form("barred", "<a|an> {kind:hero_kind}", n.Some)
    form("rule", "effects don't trigger when {event:trigger}", n.Silence)
    form("rule", "effects of {of:kinds} don't trigger when {event:trigger}", n.Silence)
    form(
        "rule",
        "{kind} effects do not trigger when they hit",
        lambda kind: n.Silence(n.Event("hit", what=n.Some(kind)), kind),
    )
    form("rule", "it can't happen that {event:trigger}", n.Forbid)
    form("rule", f"{{what:untimed}} {cannot} be played from {{zone:bare_zone}}", _not_from)
    form(
        "rule",
        "this can only be played from arsenal",
        lambda: n.Gets(n.This(), (n.Cannot("be played"),), _NOT_ARSENAL),
    )
    form("rule", "{what:this} can only attack if {condition}", _only_attack_if)
    form("rule", "this <may|can> only defend an attack if {condition}", _only_defend_if)
    form(
        "rule",
        "this can only defend <a|an> {kind}",
        lambda kind: _only_defend_if(n.Is(n.Role("attack"), kind)),
    )
    form("rule", "the defending hero can't defend {what:this} with {kind:kinds}", _not_defended_by)
    form("rule", "you may only play {kind}", _only_play)
    form("rule", "you may only play card from arsenal", lambda: _only_play(_FROM_ARSENAL))


_FROM_ARSENAL = narrowed(CARD, n.From("arsenal", played=True))
_NOT_ARSENAL = n.Untrue(n.Is(n.This(), n.Kind("source", after=(n.In(("arsenal",)),))))


def _only_defended_by(kind: n.Kind) -> n.Modifier:
    return n.LimitDefenders(narrowed(CARD, n.Not(n.Fits(kind))))


def _forbid(by: n.What, event: n.Trigger) -> n.Forbid:
    who = n.Some(by.kind) if isinstance(by, n.Each) else by
    return n.Forbid(
        rewritten(event, lambda each: replace(each, by=who) if isinstance(each, n.Event) else each)
    )


def _forbid_during(by: n.What, event: n.Trigger, when: n.Condition) -> n.Rule:
    return n.Forbid(n.Provided(_forbid(by, event).event, when))


def _not_from(what: n.What, zone: str) -> n.Rule:
    from_there = n.Kind("source", after=(n.From(zone, played=True),))
    return n.Gets(what, (n.Cannot("be played"),), n.Is(n.It(), from_there))


def _only_defend_if(condition: n.Condition) -> n.Rule:
    return n.Gets(n.This(), (n.Cannot("defend"),), n.Untrue(condition))


def _not_defended_by(what: n.What, kind: n.Kind) -> n.Rule:
    return n.Gets(what, (n.LimitDefenders(kind),))


def _only_play(kind: n.Kind) -> n.Rule:
    return n.Forbid(n.Event("play", n.You(), n.Some(narrowed(CARD, n.Not(n.Fits(kind))))))


def _only_attack_if(what: n.What, condition: n.Condition) -> n.Rule:
    return n.Gets(what, (n.Cannot("attack"),), n.Untrue(condition))


def _replacements(grammar: Grammar) -> None:
    form = grammar.form
    form(
        "altered",
        "<it|they|that effect|> <deals|deal|gains|gain|create|draw> {computed} [damage|arcane damage]",
    )
    form("altered", "<it|they|> <deals|deal> that much {damage} {operation} {right:figure}", _that_much)
    form(
        "altered", "create that many plus {right:figure} of each of those token", _that_much, operation="plus"
    )
    _either_way(grammar, "instead {amount:altered}", n.Alter)
    _either_way(grammar, "instead {instead:chain}", n.Replace)
    form("lasting", "{what:subject} [,]instead deals that much arcane damage plus {right:figure}", _amplified)
    form("rule", "if {event:would}, you may reroll it", n.Reroll, optional=True)
    form("rule", "if {event:would}, you may {payment:deed} to reroll <it|them>", n.Reroll, optional=True)
    for which in ("lowest", "highest"):
        form(
            "rule",
            f"if {{event:would}}, instead roll that many <dice|> plus 1 and ignore the {which} [roll]",
            n.RollExtra,
            ignore=which,
        )


def _either_way(grammar: Grammar, outcome: str, rule: Any, **fixed: Any) -> None:
    """`If EVENT, OUTCOME` and `The next time EVENT, OUTCOME`, with or without a duration."""
    once = {"times": 1} if rule is n.Prevent else {"once": True}

    def lasts(until: Until, **parts: Any) -> n.Effect:
        return n.Lasts(rule(**parts), until)

    for opening, extra in (("<if|whenever>", {}), ("the next time", once)):
        grammar.form("closed_rule", f"{opening} {{event:would_when}}, {outcome}", rule, **extra, **fixed)
        grammar.form(
            "timed_rule", f"{opening} {{event:would}} {{until}}<,|> {outcome}", lasts, **extra, **fixed
        )


def _that_much(operation: str, right: n.Amount, damage: object = None) -> n.Amount:
    return n.Arithmetic(n.ThatMuch(), operation, right)


def _amplified(what: n.What, right: n.Amount) -> n.Effect:
    more = n.Alter(n.Event("deal", what=n.This(), details=("arcane",)), _that_much("plus", right))
    return n.Lasts(n.Gets(what, (Quoted((n.Lasts(more),)),)))


def _prevention(grammar: Grammar) -> None:
    form = grammar.form
    form("lasting", "{rule:closed_rule}", n.Lasts)
    form("open_rule", "{closed_rule}")
    form("prevented", "{amount} of that damage")
    form("prevented", "{amount} damage")
    form("prevented", "{amount} <damage|arcane damage> that source would deal")
    for amount, fixed in (("{amount:prevented}", {}), ("<it|that damage>", {"amount": None})):
        _either_way(grammar, f"prevent {amount}", n.Prevent, **fixed)
        _either_way(
            grammar, f"you may {{payment:deed}} to prevent {amount}", n.Prevent, optional=True, **fixed
        )
        _either_way(grammar, f"[instead]{{payment:deed}} <to|and> prevent {amount}", n.Prevent, **fixed)
    form("closed_rule", "the next {times:number} times {event:would}, prevent {amount:prevented}", n.Prevent)
    form(
        "timed_rule",
        "the next {times:number} times {event:would} {until}, prevent {amount:prevented}",
        _several_times,
    )
    form(
        "shielded", "{details:damage} that would be dealt {to:to_hero?} {what:by_some?}", n.Event, verb="deal"
    )
    form("to_hero", "to {hero}")
    form("closed_rule", "prevent the next {amount} {event:shielded}", n.Prevent, shield=True)
    form("timed_rule", "prevent the next {amount} {event:shielded} {until} {what:by_some?}", _shield)
    form("timed_rule", "prevent all {event:shielded} {until} {what:by_some?}", _shield, amount=None)


def _several_times(times: int, event: n.Event, until: Until, amount: n.Amount) -> n.Effect:
    return n.Lasts(n.Prevent(event, amount, times=times), until)


def _shield(amount: n.Amount | None, event: n.Event, until: Until, what: n.What | None = None) -> n.Effect:
    return n.Lasts(n.Prevent(replace(event, what=what or event.what), amount, amount is not None), until)
