"""How deeds join into sentences, and sentences into an effect."""

from dataclasses import replace
from types import UnionType

from judge.cards import tree
from judge.cards.grammar import Grammar
from judge.cards.tree import Duration, Who
from judge.games.argent_saga.text import nodes
from judge.games.argent_saga.text.nodes import FIELD, Moment
from judge.games.argent_saga.text.shapes import (
    IT,
    measures_its_object,
    number_of,
    object_of,
    with_number,
    with_object,
)

_THEN = "<, then|and|, and|then|and then|, and then|,>"


def add_sentences(grammar: Grammar) -> None:
    for add in (_steps, _joins, _instead, _lasting_abilities, _options):
        add(grammar)


def _steps(grammar: Grammar) -> None:
    """A step is one deed, with what says when or how often it is done."""
    form = grammar.form
    form("step", "{action}")
    grammar.constants("moment", {moment.value: moment for moment in Moment})
    grammar.constants("moment", {"at <the end of this|end of|the end of> turn": Moment.END_OF_TURN})
    grammar.constants(
        "moment", {"<after the|at the end of the|at the end of that> battle": Moment.AFTER_BATTLE}
    )
    form("step", "{effect:action} {moment}", nodes.Later)
    form("step", "{moment}, {effect:action}", nodes.Later)
    grammar.constants("moment", {"at the <start|beginning> of your next turn": Moment.YOUR_DRAW_PHASE})
    form("sentence", "you <may|can> {cost:payment}", nodes.MayPay)
    form("payment", "pay {amount:shardlight}", nodes.Pay)
    form("their_payment", "pays {amount:shardlight}", nodes.Pay)
    form("avoidable", "{action}")
    # "Cannot attack unless you pay" is a lasting toll.
    grammar.reject(
        "avoidable", lambda action: isinstance(action, tree.Modify) and action.duration is Duration.FOREVER
    )
    form("step", "{effect:avoidable} unless you {cost}", nodes.UnlessPaid)
    form("step", "{effect:avoidable} unless {player:told} {cost:their_payment}", nodes.UnlessPaid)
    grammar.reject("step", lambda step: isinstance(step, nodes.UnlessPaid) and step.player == "each player")
    form(
        "full_sentence",
        "{effect:avoidable} unless {fact}.",
        lambda effect, fact: nodes.OnlyIf(effect, nodes.Untrue(fact)),
    )
    grammar.constants("until", {"until the start of your next draw phase": Moment.YOUR_DRAW_PHASE})
    grammar.constants("until", {"until the end of the turn": Moment.END_OF_TURN})
    form("step", "{effect:action}, where X is {x:computed}", nodes.Where)
    # A boost "for each" grows, and takes no more targets.
    form(
        "step",
        "{action} for {each}",
        lambda action, each: None if isinstance(action, tree.Modify) else _for_each(action, each),
    )
    form("step", "for {each}, {action}", _for_each_ahead)
    form("step", "draw cards equal to {x:computed}", lambda x: nodes.Where(tree.Draw(tree.X()), x))
    form(
        "sentence",
        "expel {what:object} {until}",
        lambda what, until: tree.Then(tree.Send(what, "expel"), nodes.Later(tree.Send(IT, FIELD), until)),
    )


def _for_each(action: tree.Effect, each: tree.Computed) -> nodes.Where | None:
    found = number_of(action)
    if found is None or action.has(tree.X) or not isinstance(number := getattr(*found), int):
        return None
    scaled = with_number(action, tree.X())
    return nodes.Where(scaled, each if number == 1 else nodes.Times(number, each)) if scaled else None


def _for_each_ahead(action: tree.Effect, each: tree.Computed) -> nodes.Where | None:
    """An "it" ahead of the deed cannot be the deed's object."""
    where = _for_each(action, each)
    return None if where and measures_its_object(where.effect, where.x) else where


def _joins(grammar: Grammar) -> None:
    form = grammar.form
    form("text", "{sentences:full_sentence+}", tree.Text)
    form("text", "{sentences:full_sentence+} (X <is|equals|=> {x:computed}[.])[.]", tree.Text)
    form("full_sentence", "[then|then ,]{sentence}.")
    form("sentence", "{step}")
    form("sentence", f"{{first:step}}{_THEN} {{second:sentence}}", tree.Then)
    form("sentence", "you <may|can>[also] {effect:chain}", tree.May)
    form("sentence", "{first:option}<, then|then> {second:option}", tree.Then)
    form("option", "you <may|can> {effect:step}", tree.May)
    form("sentence", "if {condition}<,|> {effect:sentence}", tree.If)
    form("full_sentence", "{effect:step} if {condition}.", nodes.OnlyIf)
    form("full_sentence", "you <may|can> {step} if {condition}.", _may_if)
    form("full_sentence", "otherwise<,|> {effect:sentence}.", tree.Otherwise)
    form("full_sentence", "if you do not<,|> {effect:sentence}.", nodes.IfYouDont)
    form("sentence", "{if_you_do}")
    form("if_you_do", "[,]if you do<,|> {effect:sentence}", tree.IfYouDo)
    form("sentence", "{who:others} {first:their_deed}<and|, then|then> {second:their_deed}", _they_do_both)
    # One "may" covers every deed that is joined to its first.
    form("chain", "give {what} {modifiers:gift+and} {duration?}", tree.Modify)
    form("chain", "{step}")
    form("chain", f"{{first:step}}{_THEN} {{second:chain}}", tree.Then)
    form("chain", "{first:step}<, and|and|,> {second:if_you_do}", tree.Then)
    for category in ("sentence", "chain"):
        grammar.reject(category, _cuts_a_players_deeds)
    grammar.reject("sentence", _could_mean_a_leader)
    grammar.settle("sentence", _aimed_at_once)


def _aimed_at_once(effect: tree.Effect) -> tree.Effect:
    """`Target one Gear in your discard zone and equip it to this card` is one deed."""
    match effect:
        case tree.Then(
            tree.Do("choose", tree.Target() as target), tree.Send() | nodes.Attach() | tree.Do() as deed
        ) if object_of(deed) == IT:
            return with_object(deed, target)
    return effect


def _could_mean_a_leader(effect: tree.Effect) -> bool:
    """In "if your spirit is Fire, flip it", "it" is not the card that the ability last acted on."""
    if not (isinstance(effect, tree.If) and effect.condition.has(nodes.Leader)):
        return False
    return next(effect.effect.find(tree.What), None) == IT


def _may_if(step: tree.Effect, condition: tree.Condition) -> tree.If | None:
    return None if condition.has(tree.It) else tree.If(condition, tree.May(step))


def _they_do_both(who: Who, first: tree.Draw, second: tree.Draw) -> tree.Then:
    return tree.Then(replace(first, who=who), replace(second, who=who))


def _cuts_a_players_deeds(effect: tree.Effect) -> bool:
    """In "both players draw a card and discard a card", both of them discard."""
    if not isinstance(effect, tree.Then) or getattr(effect.first, "who", Who.YOU) is not Who.EACH:
        return False
    return getattr(effect.second, "who", None) is Who.YOU


def _instead(grammar: Grammar) -> None:
    form = grammar.form
    opening = "{usual:step}. If {condition}<,|> "
    form("full_sentence", opening + "{other:step} instead.", nodes.Rather)
    form("full_sentence", opening + "instead {other:step}.", nodes.Rather)
    form("full_sentence", opening + "make that {number} instead.", nodes.Rather)
    grammar.reject("full_sentence", _only_chooses_instead)
    shortened: dict[str, type | UnionType] = {
        "put into play {count:several} tokens": nodes.CreateToken,
        "put {count:several} into play": tree.Send | nodes.CreateToken,
        "select {count:several} cards": nodes.DiscardPicked,
        "deal {count:number} [damage]": tree.Deal,
        "draw {count:several}": tree.Draw,
    }
    for pattern, deed in shortened.items():
        form("full_sentence", f"{opening}{pattern} instead.", _with_another_number, deed=deed)


def _only_chooses_instead(effect: tree.Effect) -> bool:
    """`Select two cards instead` changes a number."""
    return (
        isinstance(effect, nodes.Rather)
        and isinstance(effect.other, tree.Do)
        and effect.other.verb == "choose"
    )


def _with_another_number(
    usual: tree.Effect, condition: tree.Condition, count: tree.Amount, deed: type | UnionType
) -> nodes.Rather | None:
    is_alike = isinstance(usual, deed) and isinstance(count, int) and number_of(usual)
    return nodes.Rather(usual, condition, number=count) if is_alike and isinstance(count, int) else None


def _lasting_abilities(grammar: Grammar) -> None:
    form = grammar.form
    form("rule", "{ability:standing_rule}", nodes.Quoted)
    form(
        "action",
        "the next {kind} you play this turn costs <(0)|0> [to play]",
        lambda kind: nodes.Lasting(nodes.Quoted(nodes.CostRemoved(kind)), True),
    )
    form("action", "{rule} this turn", nodes.Lasting)
    form("action", "this turn[,] {rule}", nodes.Lasting)
    form("action", "the next time only, {rule} this turn", nodes.Lasting, once=True)
    form(
        "action",
        "the next {kind} you play this turn costs {amount:fixed_shardlight} {down:direction} [to play]",
        lambda kind, amount, down: nodes.Lasting(
            nodes.Quoted(nodes.CostChange(kind, amount, down, Who.YOU)), True
        ),
    )
    form(
        "action",
        "the next {keyword:trigger_keyword}[-] ability does not trigger this turn",
        lambda keyword: nodes.Lasting(nodes.Quoted(nodes.Silenced(keyword)), True),
    )
    form("turn_trigger", "{trigger:worded_trigger} this turn<,|-> {effect:one_sentence}", tree.Triggered)
    form("turn_rule", "{ability:turn_trigger}", nodes.Quoted)
    form("one_sentence", "{sentence}")
    form("full_sentence", "{rule:turn_rule}.", nodes.Lasting)
    grammar.constants("duration", {"for the rest of the turn": Duration.TURN})


def _options(grammar: Grammar) -> None:
    form = grammar.form
    modes = "{modes:mode+}"
    form("effect", "{text}")
    form("mode", "<*|•|·> {text}")
    form("effect", "choose one[of the following]<.|:|-|- .> " + modes, tree.Modal)
    form("effect", "choose two<.|:|-|- .> " + modes, tree.Modal, count=2)
    form("effect", "choose one or <both|two><.|:|-|- .> " + modes, nodes.WiderModal)
    form(
        "effect",
        "choose one. If {condition}<,|> you <may|can> choose <two|both>[instead]. " + modes,
        nodes.WiderModal,
    )
    form(
        "effect",
        "choose one<. If|or if> {condition}<,|> choose <two|both>[instead]. " + modes,
        nodes.WiderModal,
        must=True,
    )
    form("effect", "if {condition}, choose one<.|:> " + modes, _options_if)


def _options_if(condition: tree.Condition, modes: tuple[tree.Text, ...]) -> tree.Modal | None:
    """Options are picked as the ability is queued (9.4.3), and the condition is tested as it resolves."""
    if any(mode.sentences[1:] for mode in modes):
        return None
    return tree.Modal(
        tuple(replace(mode, sentences=(tree.If(condition, mode.sentences[0]),)) for mode in modes)
    )
