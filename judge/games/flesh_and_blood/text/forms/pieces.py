"""A paragraph is a row of pieces, a sentence each. `assembly` makes abilities of them."""

from dataclasses import replace

from judge.cards.grammar import Grammar
from judge.games.flesh_and_blood.text import nodes as n
from judge.games.flesh_and_blood.text.forms.deeds import times
from judge.games.flesh_and_blood.text.lexicon import NUMBERED_KEYWORDS
from judge.games.flesh_and_blood.text.nodes import Op
from judge.games.flesh_and_blood.text.surface import Discounted, Labelled, OldTrigger, OnlyIf
from judge.games.flesh_and_blood.vocabulary import ABILITY_RULES, LABEL_RULES

_WITH_WORDS = ("attack", "specialization", "essence", "fusion", "pairs")
_OLD_TRIGGERS = ("hit", "defend", "deal", "discard", "put", "attack", "destroy", "banish")


def add_pieces(grammar: Grammar) -> None:
    form = grammar.form
    form("paragraph", "{pieces}.")
    form("pieces", "{piece+.}")
    form("piece", "{unlabelled}")
    form("piece", "{label} - {piece:unlabelled}", Labelled)
    form("unlabelled", "[then|then ,]{sentence}")
    grammar.constants("label_name", {name.title(): name for name in LABEL_RULES})
    form("label", "{name:label_name}", n.Label)
    form("label", "Channel {talent:supertype}", n.Label, name="channel")
    for add in (_keywords, _activated, _triggered, _static, _playing):
        add(grammar)


def _keywords(grammar: Grammar) -> None:
    form = grammar.form
    plain = [name for name in ABILITY_RULES if name not in (*_WITH_WORDS, *NUMBERED_KEYWORDS)]
    grammar.constants("plain_keyword", {name: name for name in plain})
    grammar.constants("numbered_keyword", {name: name for name in NUMBERED_KEYWORDS})
    form("keyword_name", "{plain_keyword}")
    form("keyword_name", "{numbered_keyword}")
    grammar.constants("keyword_name", {"fusion": "fusion"})
    form("keyword", "{name:plain_keyword}", n.Keyword)
    form("keyword", "{name:numbered_keyword} {value:number}", n.Keyword)
    form("unlabelled", "{keyword}")
    form("unlabelled", "{name:numbered_keyword} X, where X is {amount:quantity}", n.KeywordX)
    form("unlabelled", "{words:supertype+and} Fusion", n.KeywordWith, name="fusion")
    form("unlabelled", "{words:some_talents} Fusion", n.KeywordWith, name="fusion", either=True)
    form("some_talents", "{supertype+and/or}")
    grammar.reject("some_talents", lambda words: len(words) < 2)
    form("unlabelled", "Essence of {words:supertype+<and|,|, and>}", n.KeywordWith, name="essence")
    form("unlabelled", "{words:quoted+or} Specialization", n.KeywordWith, name="specialization")
    form("unlabelled", "Pairs with <a|an|> {kind}", n.Pairs, name="pairs")
    form("unlabelled", "//", n.OtherSide)
    form("pieces", "Legendary {quoted} Specialization", _legendary_specialization)
    for wording in (
        "you may have any number of {quoted} in your deck",
        "you may only have {kind} in your deck",
        "you may have card with clash of any class or talent in your deck",
        "you may start the game with <a|an> {kind}",
        "you may have specialization card of any hero in your deck",
    ):
        form("unlabelled", wording, lambda **_: n.DeckRule("deck building"))
    form("unlabelled", "this has a rule for deck building", n.DeckRule, rule="deck building")


def _legendary_specialization(quoted: str) -> tuple[n.Node, ...]:
    return n.Keyword("legendary"), n.KeywordWith("specialization", words=(quoted,))


def _activated(grammar: Grammar) -> None:
    form = grammar.form
    timings = ("action", "instant", "attack reaction", "defense reaction")
    grammar.constants("timing", {timing.title(): timing for timing in timings})
    grammar.constants("limit", {"Once per Turn": 1, "Twice per Turn": 2, "Thrice per Turn": 3})
    form(
        "unlabelled", "{limit?} {timing} - {costs:cost+<,|and|, and>}: {effect:ability_effect}", n.Activation
    )
    form("ability_effect", "Attack", n.Simply, deed="attack")
    form("ability_effect", "{sentence}")
    form("cost", "{effect:price_paid}", n.Paying)
    form("price_paid", "0", n.Pay, asset="resources", amount=0)
    form("price_paid", "{amount:figure}ⓡ", n.Pay, asset="resources")
    form("price_paid", "{amount:figure}ⓒ", n.Pay, asset="chi")
    form("price_paid", "ⓗ", lambda: n.Pay("life", 1))
    form("price_paid", "{deed}")
    form(
        "price_paid",
        "banish {first:count} {a:colour} and {second:count?} {b:colour} card {place}",
        _two_colours,
    )
    only = "<if|while>"
    form("unlabelled", f"activate this [ability]only {only} {{condition:conditions}}", OnlyIf)
    form("unlabelled", "activate this [ability]only {condition:during}", OnlyIf)
    form("unlabelled", "this ability {change:price}", Discounted)
    form("unlabelled", "this ability {change:price} for each {counted}", _discount_for_each)


def _two_colours(first: n.Amount, a: str, b: str, place: n.Filter, second: n.Amount = 1) -> n.Effect:
    kinds = [n.Kind("card", (n.Tagged(colour),), (place,)) for colour in (a, b)]
    return n.Do("banish", n.Both((n.Chosen(kinds[0], first), n.Chosen(kinds[1], second))))


def _discount_for_each(change: n.Adjust, counted: n.Amount) -> n.Node:
    return Discounted(replace(change, by=times(change.by, counted)))


def _triggered(grammar: Grammar) -> None:
    form = grammar.form
    form("unlabelled", "{triggered}")
    form("triggered", "{when_piece}")
    form(
        "triggered",
        "while {provided:conditions}<,|> {when:when_piece}",
        lambda provided, when: replace(when, provided=provided),
    )
    form("opening", "{moment}")
    form("opening", "<when|whenever> {trigger}")
    form("opening", "{first:moment} or when {second:trigger}", _any_of)
    form("opening", "when {second:event} and {first:moment}", _any_of)
    grammar.settle("opening", _flat)
    form("opening", "{events:openings}", n.AnyEvent)
    form("openings", "{one_opening+or}")
    grammar.reject("openings", lambda events: len(events) < 2 or not any(_is_moment(each) for each in events))
    form("one_opening", "{moment}")
    form("one_opening", "when {event}")
    grammar.constants("limited", {"once per turn<,|effect -|>": 1})
    form("while_opening", "while {conditions},")
    form("when_piece", "{limit:limited?} {trigger:opening}, {effect:sentence}", n.When)
    form("when_piece", "{limit:limited?} {trigger:opening} {effect:sentence}", _without_a_comma)
    form("when_piece", "the {nth:ordinal} time {trigger} each turn, {effect:sentence}", n.When)
    form("when_piece", "the {nth:ordinal} time each turn {trigger}, {effect:sentence}", n.When)
    form("when_piece", "whenever you play your {nth:ordinal} {kind} each turn, {effect:sentence}", _nth_play)
    form(
        "when_piece",
        "when you attack for the {nth:ordinal} time during a turn, {effect:sentence}",
        _nth_attack,
    )
    form(
        "triggered", "{provided:while_opening} {limit:limited?} {trigger:opening}, {effect:sentence}", n.When
    )
    form(
        "when_piece",
        "the {nth:ordinal} time {event} during each of your action phases, {effect:sentence}",
        _in_action_phases,
    )
    form(
        "when_piece",
        "when {what:some} is the {count:ordinal} or higher chain link in a row to hit, {effect:sentence}",
        _in_a_row,
    )
    form("when_piece", "once per turn effect - {when:when_piece}", lambda when: replace(when, limit=1))
    form(
        "when_piece",
        "when it has none, {effect:sentence}",
        lambda effect: n.When(n.State(n.Is(n.This(), _NO_STEAM)), effect),
    )
    form("unlabelled", "if {trigger}<,|> {effect:sentence}", _old_trigger)
    form("unlabelled", "you are contracted to {event:to_do}", n.Contract)


_NO_STEAM = n.Kind("source", after=(n.Has(" counters", Op.EQUAL, 0),))
"""Its kind of counter is the one that the sentence before names."""


def _is_moment(event: n.Trigger) -> bool:
    return isinstance(event, n.Event) and event.verb.endswith("phase")


def _any_of(first: n.Trigger, second: n.Trigger) -> n.Trigger:
    return n.AnyEvent((first, second))


def _flat(trigger: n.Trigger) -> n.Trigger:
    if not isinstance(trigger, n.AnyEvent):
        return trigger
    groups = (each.events if isinstance(each, n.AnyEvent) else (each,) for each in trigger.events)
    return n.AnyEvent(tuple(each for group in groups for each in group))


def _without_a_comma(trigger: n.Trigger, effect: n.Effect, limit: int | None = None) -> n.When | None:
    """In `whenever you attack this turn, it gets ...`, the duration is the trigger's."""
    first = effect.first if isinstance(effect, n.Then) else effect
    return None if isinstance(first, n.Lasts | n.Later) else n.When(trigger, effect, limit=limit)


def _nth_play(nth: int, kind: n.Kind, effect: n.Effect) -> n.When:
    return n.When(n.Event("play", n.You(), n.Some(kind)), effect, nth=nth)


def _nth_attack(nth: int, effect: n.Effect) -> n.When:
    return n.When(n.Event("attack", n.You()), effect, nth=nth)


def _in_action_phases(nth: int, event: n.Trigger, effect: n.Effect) -> n.When:
    return n.When(n.Provided(event, n.During("action phase", n.You())), effect, nth=nth)


def _in_a_row(what: n.What, count: int, effect: n.Effect) -> n.When:
    enough = n.Compare(n.Tally("hits in a row"), Op.AT_LEAST, count)
    return n.When(n.Provided(n.Event("hit", what=what), enough), effect)


def _old_trigger(trigger: n.Trigger, effect: n.Effect) -> n.Node | None:
    """`If this hits` and the like. `If this is defended by` and `If this is played` are conditions."""
    event = trigger.event if isinstance(trigger, n.Provided) else trigger
    if isinstance(event, n.Event) and event.verb in _OLD_TRIGGERS and event.what in (n.This(), n.It()):
        is_a_question = event.verb in ("discard", "banish") and isinstance(event.to, n.This | n.It)
        return None if is_a_question else OldTrigger(n.When(trigger, effect))
    return None


def _static(grammar: Grammar) -> None:
    form = grammar.form
    form("unlabelled", "while {condition:conditions}<,|> {rule:open_rule}", n.Always)
    form("unlabelled", "while {condition:conditions}, {rule:open_rule}, where X is {x:computed}", n.Always)
    enters = "this enters the arena with"
    form("unlabelled", f"{enters} <a|an> {{kind:counter}} [on it|on him|on her]", n.EntersWith, count=1)
    form("unlabelled", f"{enters} {{count:amount}} {{kind:counter}}<§|> [on it]", n.EntersWith)
    form("unlabelled", f"{enters} {{kind:counter}} [on it] equal to {{count:computed}}", n.EntersWith)
    form(
        "unlabelled",
        "if the next card you defend with {until} is {kind:description}, it {modifiers:predicates}",
        _next_defender,
    )


def _next_defender(until: n.Until, kind: n.Kind, modifiers: tuple[n.Modifier, ...]) -> n.Effect:
    return n.Lasts(
        n.Gets(n.Next(n.Kind("card", (n.InState("defending"),))), modifiers, n.Is(n.It(), kind)), until
    )


def _playing(grammar: Grammar) -> None:
    form = grammar.form
    extra, costs = "as an additional cost to play this[card]<,|>", "{costs:cost+<and|,|, and>}"
    form("extra_cost", f"{extra} {costs}", n.AdditionalCost)
    form("extra_cost", f"{extra} you may {costs}", n.AdditionalCost, optional=True)
    form("unlabelled", "{extra_cost}")
    form("unlabelled", "if {condition}, {cost:extra_cost}", _extra_cost_if)
    form("unlabelled", f"if {{condition}}, {extra} you may {costs}", n.AdditionalCostIf, optional=True)
    form("unlabelled", f"you may {costs} rather than pay this card's 1ⓡ cost", n.AlternativeCost)
    form(
        "unlabelled",
        "<play this only|this may only be played|this can only be played> if {condition:conditions}",
        n.PlayOnlyIf,
    )
    form("unlabelled", "play this only {condition:during}", n.PlayOnlyIf)


def _extra_cost_if(condition: n.Condition, cost: n.AdditionalCost) -> n.Node:
    return n.AdditionalCostIf(cost.costs, cost.optional, condition=condition)
