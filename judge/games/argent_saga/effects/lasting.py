"""Effects that outlast their resolution (9.3.4, 12.1)."""

from dataclasses import replace

from judge.cards import tree
from judge.games.argent_saga import readings, spans, values
from judge.games.argent_saga.effects.deeds import require_in_play, sized
from judge.games.argent_saga.memory import kept_for_later
from judge.games.argent_saga.picking import pick
from judge.games.argent_saga.state import ArgentGame, EarnTurn, Timed, TurnRule
from judge.games.argent_saga.text import nodes, shapes
from judge.games.argent_saga.text.nodes import Moment, Span
from judge.games.argent_saga.vocabulary import KEYWORD_RULES
from judge.kernel import events, selecting
from judge.kernel.context import Context, Item
from judge.kernel.continuous import Continuous
from judge.kernel.decisions import Procedure
from judge.kernel.interpreter import quote
from judge.script.errors import Unsupported
from judge.script.text import listed


def _is_cloud(what: tree.What) -> bool:
    """Whether the phrase sets conditions, and does not point at particular cards (9.3.4.5.1)."""
    return type(what) is tree.Each and not what.has(tree.It) and not what.has(nodes.InFront)


def _as_it_stands(what: tree.What, context: Context) -> Context:
    """A cloud's conditions are tested afresh, but its X and its "it" are settled now."""
    kept = kept_for_later(context)
    if what.has(tree.X):
        kept.x, kept.x_definition = selecting.amount(tree.X(), context), None
    return kept


def modify(game: ArgentGame, effect: tree.Modify, context: Context) -> Procedure[bool]:
    if effect.duration is tree.Duration.COMBAT and game.battle is None:
        raise Unsupported(
            f'No rule says when "until the end of battle" ends if there is no battle ({context.source_name}).'
        )
    span = effect.span if isinstance(effect, nodes.ModifyFor) else None
    if span and has_lapsed_already(game, span, context):
        return False

    def worked_out() -> tuple[tree.Modifier, ...]:
        return tuple(
            replace(each, by=selecting.amount(each.by, context)) if isinstance(each, tree.Adjust) else each
            for each in effect.modifiers
        )

    lasting = Continuous((), context, context.source.card.name, duration=effect.duration)
    if _is_cloud(effect.what):
        modifiers = lasting.modifiers = worked_out()
        lasting.scope, lasting.context = effect.what, _as_it_stands(effect.what, context)
        context.it = selecting.objects(effect.what, context)
        group = quote(context, "what", effect.what)
        subject = f'whatever fits "{group}" for {context.controller}, now or later,'
    else:
        if not (sizes := (yield from sized(effect, effect.what, worked_out, context))):
            return False
        cards = [card for card, _ in sizes]
        modifiers = lasting.modifiers = sizes[0][1]
        for card in cards:
            require_in_play(game, card, "change")
        lasting.objects = tuple(card.now for card in cards)
        subject = ("each of " if cards[1:] else "") + listed([game.name(card) for card in cards])
    until = f" {span}" if span else ""
    if effect.duration is not tree.Duration.FOREVER:
        until = f" {quote(context, 'duration', effect.duration)}"
    text = (
        f"By the effect of {context.source_name}, {subject} {quote(context, 'modifiers', modifiers)}{until}."
    )
    rules = [*values.effect_rules(lasting), *values.position_rules(effect.what), *["9.3.4.2"] * bool(span)]
    rules += [KEYWORD_RULES[grant.keyword.name] for grant in effect.find(tree.Grant)]
    unclear = (readings.ADJACENT_CLOUD,) * (lasting.scope is not None and effect.what.has(nodes.Adjacent))
    begin = events.BeginEffect(lasting, text=text, rules=tuple(rules), readings=unclear)
    if span is Span.NEXT_TURN:
        game.note(text, *rules, readings=(*unclear, readings.NEXT_TURN))
        lasting.duration = tree.Duration.TURN
        begin = replace(
            begin, text=f"It is the next turn, so the effect of {lasting.origin} begins.", rules=("9.3.4.1",)
        )
        game.timed.append(Timed(span, context, lambda: [begin]))
        return True
    # Each card has its own "next damage".
    if tree.Cannot(nodes.Deed.TAKE_NEXT_DAMAGE) in modifiers and lasting.objects[1:]:
        parts = [replace(lasting, objects=(held,)) for held in lasting.objects]
    else:
        parts = [lasting]
    yield from game.do(*(replace(begin, effect=part, bookkeeping=part is not parts[0]) for part in parts))
    if span:
        end = events.EndEffects(parts, text=f'What {lasting.origin} did "{span}" ends.', rules=("9.3.4.2",))
        game.timed.append(Timed(span, context, lambda: [end]))
    return True


def has_lapsed_already(game: ArgentGame, span: Span, context: Context) -> bool:
    if is_over := spans.has_lapsed(span, context):
        text = f'For {context.source_name}, "{span}" no longer holds, so the effect does not happen at all.'
        game.note(text, "9.3.4.2.1")
    return is_over


def set_up(game: ArgentGame, effect: nodes.Lasting, context: Context) -> Procedure[bool]:
    # A copy of the ability, so that two effects from one card are two abilities.
    rule = TurnRule(replace(effect.rule.ability), kept_for_later(context), effect.once)
    words = quote(context, "full_sentence", effect)
    text = f'{context.source_name} sets up for {context.controller}: "{words}"'
    yield from game.do(events.Alter(lambda: game.turn_rules.append(rule), text=text, rules=("9.3.4.1",)))
    return True


def put_off(game: ArgentGame, effect: nodes.Later, context: Context) -> Procedure[bool]:
    if effect.moment is Moment.AFTER_BATTLE and game.battle is None:
        raise Unsupported(
            f'No rule says when "{effect.moment}" comes if there is no battle ({context.source_name}).'
        )
    deed = effect.effect
    if (what := shapes.object_of(deed)) is not None and what.has(tree.Target):
        yield from pick(what, context)
        deed = shapes.with_object(deed, shapes.IT)
    item = Item(kept_for_later(context), tree.Triggered(nodes.At(effect.moment), deed))
    text = f'{context.source_name} will "{quote(context, "action", deed)}" {effect.moment}.'
    wait = events.Alter(
        lambda: game.delayed.append((effect.moment, item)),
        text=text,
        rules=("9.3.1",),
        readings=(readings.DELAYED,),
    )
    yield from game.do(wait)
    return True


def additional_turn(game: ArgentGame, player: str) -> Procedure[bool]:
    if player in game.earned_turns:
        game.note(
            f"{player} already has an additional turn coming from this turn, and gets no second one.",
            "12.1.1.3",
        )
        return False
    text = f"{player} will take an additional turn after this one" + (
        ", once the other is over." if game.earned_turns else "."
    )
    rules = ("12.1.1", *("12.1.1.3.1",) * bool(game.earned_turns))
    unclear = (readings.NESTED_TURNS,) * bool(game.additional_turns)
    yield from game.do(EarnTurn(player, text=text, rules=rules, readings=unclear))
    return True
