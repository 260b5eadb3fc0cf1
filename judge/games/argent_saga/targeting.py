"""Picking the targets of a card or ability as it is played."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace

from judge.cards import tree
from judge.kernel.choices import ask
from judge.kernel.context import Context
from judge.kernel.decisions import Choice, Procedure
from judge.kernel.refusal import Refusal
from judge.kernel.targeting import target_choice
from judge.kernel.written import could_concern, read
from judge.script.model import Term
from judge.script.text import counted


def target_slots(effects: Iterable[tree.Node], optional: bool = False) -> Iterator[tuple[tree.Target, bool]]:
    """Each phrase that targets, in the order of the text, and whether it stands under a "may"."""
    after_may = False
    for effect in effects:
        if isinstance(effect, tree.Target):
            yield effect, optional
        else:
            is_optional = isinstance(effect, tree.May) or (after_may and isinstance(effect, tree.IfYouDo))
            yield from target_slots(effect.children(), optional or is_optional)
            after_may = is_optional


def _choices(
    context: Context, parts: Sequence[tree.Node], written: Sequence[Term] | None, rules: tuple[str, ...]
) -> list[tuple[tree.Target, Choice, Sequence[Term] | None]]:
    """Each phrase with its choice and its share of the names that the line gives."""
    context.x_definition = next((text.x for part in parts for text in part.find(tree.Text) if text.x), None)
    slots = [
        (target, target_choice(context, target, optional, rules)) for target, optional in target_slots(parts)
    ]
    if written is None:
        return [(target, choice, None) for target, choice in slots]
    shared: list[tuple[tree.Target, Choice, Sequence[Term] | None]] = []
    left = list(written)
    for index, (target, choice) in enumerate(slots):
        later = [choice for _, choice in slots[index + 1 :]]
        size = min(choice.most, max(choice.least, len(left) - sum(each.least for each in later)), len(left))
        while later and size > choice.least and not could_concern(context.game, choice, left[size - 1]):
            size -= 1
        shared.append((target, choice, left[:size]))
        del left[:size]
    if left:
        most = sum(choice.most for _, choice in slots)
        takes = f"at most {counted(most, 'target')}" if most else "no target"
        raise Refusal(f"{context.source_name} takes {takes} here, and the line names {len(written)}.", *rules)
    return shared


def check_targets(
    context: Context, parts: Sequence[tree.Node], written: Sequence[Term] | None, rules: tuple[str, ...]
) -> None:
    """Raise the refusal if the targets named are not legal, or, with none named, if there are too few."""
    for _, choice, terms in _choices(context, parts, written, rules):
        if terms is not None:
            read(context.game, choice, terms)
        elif len(choice.options) < choice.least:
            legal = [option.value for option in choice.options]
            others = [
                choice.objection(card) for card in choice.in_view if choice.objection and card not in legal
            ]
            refusal = next(filter(None, others), Refusal(""))
            reason = (
                f"There {'are too few valid targets' if legal else 'is no valid target'} for {choice.what}."
            )
            raise Refusal(
                f"{reason} {refusal.reason}".strip(), *rules, *refusal.rules, unstated=refusal.unstated
            )


def choose_targets(
    context: Context, parts: Sequence[tree.Node], written: Sequence[Term] | None, rules: tuple[str, ...]
) -> Procedure[None]:
    for target, choice, terms in _choices(context, parts, written, rules):
        # One answer line may name the targets of all the phrases, as an action's clause does.
        choice = replace(choice, shares_a_line=sum(1 for _ in target_slots(parts)) > 1)
        context.targets[id(target)] = [card.now for card in (yield from ask(context.game, choice, terms))]
