"""Effects that outlast their resolution (9.3.4, 12.1)."""

from dataclasses import replace

from judge.cards import tree
from judge.games.argent_saga import nodes, readings, values
from judge.games.argent_saga.effects.deeds import require_in_play
from judge.games.argent_saga.picking import pick
from judge.games.argent_saga.state import ArgentGame, EarnTurn
from judge.games.argent_saga.vocabulary import KEYWORD_RULES
from judge.kernel import events, selecting
from judge.kernel.context import Context
from judge.kernel.continuous import Continuous
from judge.kernel.decisions import Procedure
from judge.kernel.interpreter import quote
from judge.script.errors import Unsupported
from judge.script.text import listed


def _is_cloud(what: tree.What) -> bool:
    """Whether the phrase sets conditions, and does not point at particular cards (9.3.4.5.1)."""
    return isinstance(what, tree.Each) and not what.has(tree.It) and not what.has(nodes.InFront)


def modify(game: ArgentGame, effect: tree.Modify, context: Context) -> Procedure[bool]:
    if effect.duration is tree.Duration.COMBAT and game.battle is None:
        raise Unsupported(
            f'No rule says when "until the end of battle" ends if there is no battle ({context.source_name}).'
        )
    modifiers = tuple(
        replace(each, by=selecting.amount(each.by, context)) if isinstance(each, tree.Adjust) else each
        for each in effect.modifiers
    )
    lasting = Continuous(modifiers, context, context.source.card.name, duration=effect.duration)
    if _is_cloud(effect.what):
        lasting.scope = effect.what
        context.it = selecting.objects(effect.what, context)
        group = quote(context, "what", effect.what)
        subject = f'whatever fits "{group}" for {context.controller}, now or later,'
    else:
        cards = yield from pick(effect.what, context)
        if not cards:
            return False
        for card in cards:
            require_in_play(game, card, "change")
        lasting.objects = tuple(card.now for card in cards)
        subject = ("each of " if cards[1:] else "") + listed([game.name(card) for card in cards])
    until = (
        "" if effect.duration is tree.Duration.FOREVER else f" {quote(context, 'duration', effect.duration)}"
    )
    text = (
        f"By the effect of {context.source_name}, {subject} {quote(context, 'modifiers', modifiers)}{until}."
    )
    rules = [*values.effect_rules(lasting), *values.position_rules(effect.what)]
    rules += [KEYWORD_RULES[grant.keyword.name] for grant in effect.find(tree.Grant)]
    unclear = (readings.ADJACENT_CLOUD,) * (lasting.scope is not None and effect.what.has(nodes.Adjacent))
    yield from game.do(events.BeginEffect(lasting, text=text, rules=tuple(rules), readings=unclear))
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
