"""Picking the targets of a card or ability as it is played."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from functools import partial

from judge.cards import tree
from judge.games.argent_saga.selectors import DESTROYED, group_objection
from judge.games.argent_saga.text import nodes
from judge.kernel.choices import ask, card_choice
from judge.kernel.context import Context
from judge.kernel.decisions import Choice, Procedure
from judge.kernel.enumerating import distinct_answers
from judge.kernel.refusal import Refusal, refuse_if
from judge.kernel.table import Card
from judge.kernel.targeting import target_choice
from judge.kernel.written import could_concern, names_option, read
from judge.script.model import Term
from judge.script.text import counted


def target_slots(effects: Iterable[tree.Node], optional: bool = False) -> Iterator[tuple[tree.Target, bool]]:
    """Each phrase that targets, in the order of the text, and whether it stands under a "may"."""
    after_may = False
    for effect in effects:
        if isinstance(effect, tree.Target):
            yield effect, optional
        else:
            is_optional = isinstance(effect, tree.May | nodes.MayPay) or (
                after_may and isinstance(effect, tree.IfYouDo)
            )
            yield from target_slots(effect.children(), optional or is_optional)
            after_may = is_optional


Slots = Sequence[tuple[tree.Target, bool]]


def x_for_targets(parts: Sequence[tree.Node]) -> tree.Computed | None:
    own = (where.x for part in parts for where in part.find(nodes.Where) if where.has(tree.Target))
    return next(own, None) or next(
        (text.x for part in parts for text in part.find(tree.Text) if text.x), None
    )


def _choice(context: Context, slots: Slots, index: int, rules: tuple[str, ...]) -> Choice:
    """The choice for one phrase, given the targets of those before it."""
    target, optional = slots[index]
    choice = target_choice(context, target, optional, rules)
    if target.has(nodes.OrElse) and not (optional or context.targets[id(slots[index - 1][0])]):
        choice = replace(choice, least=1)
    if DESTROYED in target.kind.filters and (objection := choice.objection):
        fallen = [tower for tower in context.game.in_zones("towers") if objection(tower) is None]
        choice = replace(choice, options=card_choice(context.game, "", "", fallen, rules).options)
    if target.has(nodes.GroupLimit) or any(_rests_on_earlier(later) for later, _ in slots[index + 1 :]):
        choice = replace(choice, check=partial(_objection_together, context, slots, index, rules))
    # One answer line may name the targets of all the phrases, as an action's clause does.
    return replace(choice, shares_a_line=len(slots) > 1)


def _rests_on_earlier(target: tree.Target) -> bool:
    return target.has(nodes.Another) or target.has(nodes.OrElse) or target.has(tree.It)


def _objection_together(
    context: Context, slots: Slots, index: int, rules: tuple[str, ...], cards: Sequence[Card]
) -> Refusal | None:
    """Why these targets do not go together, or leave the next phrase with too few."""
    target = slots[index][0]
    if refusal := group_objection(target, context, cards):
        return refusal.citing(*rules)
    if not slots[index + 1 :]:
        return None
    _set(context, target, cards)
    return _shortage(_choice(context, slots, index + 1, rules))


def _set(context: Context, target: tree.Target, cards: Sequence[Card]) -> None:
    context.targets[id(target)] = [card.now for card in cards]


def _shortage(choice: Choice) -> Refusal | None:
    legal = [option.value for option in choice.options]
    if len(legal) >= choice.least:
        is_stuck = choice.check and next(distinct_answers(choice), None) is None
        return choice.check(legal[: choice.least]) if is_stuck and choice.check else None
    others = (choice.objection(card) for card in choice.in_view if choice.objection and card not in legal)
    refusal = next(filter(None, others), Refusal(""))
    reason = f"There {'are too few valid targets' if legal else 'is no valid target'} for {choice.what}."
    return Refusal(
        f"{reason} {refusal.reason}".strip(), *choice.rules, *refusal.rules, unstated=refusal.unstated
    )


def _choices(
    context: Context, parts: Sequence[tree.Node], written: Sequence[Term] | None, rules: tuple[str, ...]
) -> Iterator[tuple[tree.Target, Choice, Sequence[Term] | None]]:
    """Each phrase with its choice and its share of the names that the line gives."""
    context.x_definition = x_for_targets(parts)
    slots = list(target_slots(parts))
    context.targets = {id(target): [] for target, _ in slots}
    sizes = [target_choice(context, *slot, rules) for slot in slots] if written is not None else []
    if written is not None and len(written) > (most := sum(choice.most for choice in sizes)):
        takes = f"at most {counted(most, 'target')}" if most else "no target"
        raise Refusal(f"{context.source_name} takes {takes} here, and the line names {len(written)}.", *rules)
    left = list(written or ())
    for index, (target, _) in enumerate(slots):
        choice, later = _choice(context, slots, index, rules), sizes[index + 1 :]
        size = min(choice.most, max(choice.least, len(left) - sum(each.least for each in later)), len(left))
        while later and size > choice.least and not _is_meant_for(context, choice, left[size - 1], later):
            size -= 1
        yield target, choice, None if written is None else left if not later else left[:size]
        del left[:size]


def _is_meant_for(context: Context, choice: Choice, term: Term, later: Sequence[Choice]) -> bool:
    def is_offered(each: Choice) -> bool:
        return any(names_option(context.game, term, option) for option in each.options)

    return is_offered(choice) or (
        could_concern(context.game, choice, term) and not any(map(is_offered, later))
    )


def check_targets(
    context: Context, parts: Sequence[tree.Node], written: Sequence[Term] | None, rules: tuple[str, ...]
) -> None:
    """Raise the refusal if the targets named are not legal, or, with none named, if there are too few."""
    for target, choice, terms in _choices(context, parts, written, rules):
        if terms is not None:
            _set(context, target, [option.value for option in read(context.game, choice, terms)])
        elif not (_rests_on_earlier(target) and id(target) != next(iter(context.targets))):
            refuse_if(_shortage(choice))
    context.targets = {}


def choose_targets(
    context: Context, parts: Sequence[tree.Node], written: Sequence[Term] | None, rules: tuple[str, ...]
) -> Procedure[None]:
    for target, choice, terms in _choices(context, parts, written, rules):
        _set(context, target, (yield from ask(context.game, choice, terms)))
