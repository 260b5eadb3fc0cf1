"""Runs an effect: the way its sentences join, and what its phrases pick. The game does the deeds."""

from collections.abc import Hashable
from functools import lru_cache

from judge.cards import tree
from judge.cards.dialect import Dialect
from judge.kernel import selecting
from judge.kernel.choices import accepts, ask, card_choice
from judge.kernel.context import Context
from judge.kernel.decisions import Procedure
from judge.kernel.payments import Check
from judge.kernel.table import Card


def quote(context: Context, category: str, node: Hashable) -> str:
    """A piece of the ability, in the game's standard wording."""
    return _quoted(context.game.engine.dialect, category, node)


@lru_cache(maxsize=4096, typed=True)
def _quoted(dialect: Dialect, category: str, node: Hashable) -> str:
    return dialect.quote(category, node)


def run(effect: tree.Effect, context: Context) -> Procedure[None]:
    game, engine = context.game, context.game.engine
    match effect:
        case tree.Text(sentences, x):
            context.x_definition = x or context.x_definition
            for sentence in sentences:
                context.took_branch &= isinstance(sentence, tree.Otherwise)
                yield from run(sentence, context)
        case tree.Then(first, second):
            yield from run(first, context)
            yield from run(second, context)
        case tree.May(optional) if impossible := engine.impossibility(game, optional, context):
            context.did = False
            game.note(
                f"{impossible[0]} So the option of {context.source_name} is not offered.", *impossible[1]
            )
        case tree.May(optional):
            what = f'whether to use "{quote(context, "sentence", effect)}"'
            rules = engine.optional_effect_rules(game, context)
            context.did = yield from accepts(game, context.controller, what, rules, context.source.card)
            verb = "uses" if context.did else "declines"
            game.note(f"{context.controller} {verb} the optional effect of {context.source_name}.", *rules)
            if context.did:
                yield from run(optional, context)
        case tree.If(condition, consequence):
            context.did = selecting.holds(condition, context)
            result = "is met" if context.did else "is not met, so that part does nothing"
            words = quote(context, "condition", condition)
            rules = engine.phrase_rules(condition) or (engine.effect_rule,)
            text = f'The condition "{words}" of {context.source_name} {result}.'
            game.note(f"{text} {engine.condition_detail(condition, context)}".strip(), *rules)
            if context.did:
                yield from _run_as_taken(consequence, context)
        case tree.IfYouDo(consequence) if context.did:
            yield from _run_as_taken(consequence, context)
        case tree.Otherwise(alternative):
            if not (context.did or context.took_branch):
                yield from run(alternative, context)
        case tree.IfYouDo():
            game.note(
                f'That was not done, so the "if you do" of {context.source_name} does nothing.',
                engine.effect_rule,
            )
        case _:
            context.did = yield from engine.perform(game, effect, context)


def _run_as_taken(consequence: tree.Effect, context: Context) -> Procedure[None]:
    """An "otherwise" asks whether this branch was taken; an "if you do", whether its deed was done."""
    yield from run(consequence, context)
    context.took_branch = True


def choose(
    what: tree.Selected, context: Context, player: str, check: Check | None = None
) -> Procedure[list[Card]]:
    """Pick cards without targeting them: as many as asked, or all that there are."""
    game, kind = context.game, what.kind
    cards = selecting.matching(kind, context)
    most = min(selecting.amount(what.count, context), len(cards))
    may_fail = game.engine.search_rules(kind)
    words = quote(context, "what", what)
    choice = card_choice(
        game,
        player,
        f'"{words}" for {context.source_name}',
        cards,
        may_fail or (game.engine.effect_rule,),
        least=0 if what.up_to or may_fail else most,
        most=most,
        in_view=selecting.in_view(kind, context),
        concerns=lambda card: (
            selecting.is_within_reach(card.now, kind, context)
            and (selecting.is_of_type(card, kind, context) or not card.in_play)
        ),
        objection=lambda card: game.engine.selection_objection(game, what, card, context),
        check=check,
    )
    picked: list[Card] = yield from ask(game, choice)
    if not cards:
        note_nothing_fits(what, context)
    elif not picked:
        game.note(f'{player} picks nothing for "{words}".', *choice.rules)
    return picked


def note_nothing_fits(what: tree.What, context: Context) -> None:
    engine = context.game.engine
    text = f'Nothing fits "{quote(context, "what", what)}", so that part does nothing.'
    context.game.note(text, engine.impossible_effect_rule, *engine.phrase_rules(what))
