"""Why a card cannot be targeted or chosen, and what prevents damage."""

from collections.abc import Iterable, Iterator

from judge.cards import tree
from judge.games.arkairos import readings, values
from judge.games.arkairos.state import LOCKED, ArkGame, Recipient, play_of
from judge.games.arkairos.text import nodes
from judge.kernel import naming, selecting
from judge.kernel.context import Context
from judge.kernel.continuous import modifiers_on
from judge.kernel.interpreter import quote
from judge.kernel.refusal import Refusal
from judge.kernel.table import Card, GameObject
from judge.script.text import listed

ZONE_RULES = {
    "book": "4.1",
    "hand": "4.2",
    "used": "4.6",
    "lost": "4.7",
    "exile": "4.8",
    "gone": "8.5.4",
    "traps": "4.5",
}


def combined(refusals: Iterable[Refusal]) -> Refusal | None:
    """Every reason at once, so that a judge does not lift one only to meet the next."""
    found = list(refusals)
    if not found:
        return None
    return Refusal(
        " ".join(dict.fromkeys(each.reason for each in found)),
        *(rule for each in found for rule in each.rules),
        readings=tuple(dict.fromkeys(reading for each in found for reading in each.readings)),
    )


def shield_against(game: ArkGame, held: GameObject, source: GameObject) -> tuple[str, tuple[str, ...]] | None:
    """The SHIELD that covers this source, with its rules."""
    have, own = game.keywords_of(held), values.affinities(game, source)
    for name in (f"{affinity.upper()} SHIELD" for affinity in sorted(own)):
        if name in have:
            return name, ("8.2.shield", *("2.3.3",) * (len(own) > 1))
    return None


def _scoped(game: ArkGame, card: Card, context: Context) -> str:
    """The scoped protection that covers this spell or ability; else ""."""
    own, what = (
        values.affinities(game, context.source),
        "spells" if play_of(context).is_spell else "abilities",
    )
    for each, _ in modifiers_on(game, card, nodes.Protection):
        if each.affinity.casefold() in own and what in each.scope:
            return f"protection from {each.affinity.upper()} {each.scope}"
    return ""


def selection_objection(game: ArkGame, what: tree.Selected, card: Card, context: Context) -> Refusal | None:
    if misfit := _misfit(game, what, card, context):
        return misfit
    return combined(_guards(game, card, context, what)) if card.in_play else None


def _misfit(game: ArkGame, what: tree.Selected, card: Card, context: Context) -> Refusal | None:
    kind = what.kind
    if selecting.matches(card.now, kind, context):
        return None
    name, words = game.name(card), quote(context, "recipient", what)
    if card.is_a("token") and kind.type.endswith("card"):
        return Refusal(
            f'{name} is a token, and a token is no card, so it does not fit "{words}".', "8.5.5", "8.5.1"
        )
    if kind.type.endswith("spell") and any(item.ability and item.card is card for item in game.stack):
        reason = f'What {name} has on the Stack is an ability and not a spell, so it does not fit "{words}".'
        return Refusal(reason, "5.7", "5.6.countered-spells", readings=(readings.EVERYTHING_IS_A_SPELL,))
    if selecting.is_of_type(card, kind, context) and not selecting.is_within_reach(card.now, kind, context):
        rule = ZONE_RULES.get(card.zone.name, "3.1")
        return Refusal(f'{name} is {naming.whereabouts(card)}, out of reach of "{words}".', rule)
    failed = selecting.failed_filter(card.now, kind, context)
    rules = values.affinity_rules(failed, game.vocabulary.words) if failed else ()
    if rules and card.zone.name == "traps" and "face-up" not in card.states:
        return Refusal(
            f'{name} is face-down and so has no Affinity: it does not fit "{words}".', "4.5", *rules
        )
    return Refusal(f'{name} does not fit "{words}".', *rules or ("3.1",))


def _guards(game: ArkGame, card: Card, context: Context, what: tree.Selected) -> Iterator[Refusal]:
    name, is_hostile = game.name(card), context.controller != card.controller
    if LOCKED in card.states and not _is_revived(what, context):
        yield Refusal(f"{name} is under a DEATH lock, so only REVIVE can target or choose it.", "8.2.death")
    if not isinstance(what, tree.Target):
        return
    if is_hostile and card.zone.name == "traps" and "face-up" not in card.states:
        yield Refusal("An opponent cannot target a face-down TRAP.", "4.5.setting-a-trap")
    if card.zone.name == "traps" and "face-up" not in card.states:
        return
    if is_hostile and "PHANTOM" in values.keywords(game, card):
        yield Refusal(f"{name} has PHANTOM, so {context.controller} cannot target it.", "8.2.phantom")
    if shield := shield_against(game, card.now, context.source):
        yield Refusal(f"{name} has {shield[0]}, so {context.source_name} cannot target it.", *shield[1])
    if scoped := _scoped(game, card, context):
        yield Refusal(
            f"{name} has {scoped}, so {context.source_name} cannot target it.", "8.2.shield.scoped-protection"
        )


def explain_reach(game: ArkGame, card: Card, context: Context) -> None:
    """Say so when an effect on a whole group reaches a card that it could not have targeted."""
    if card.zone.name != "board":
        return
    guards = {"its DEATH lock": "8.2.death"} if LOCKED in card.states else {}
    if context.controller != card.controller and "PHANTOM" in values.keywords(game, card):
        guards["PHANTOM"] = "8.2.phantom"
    if shield := shield_against(game, card.now, context.source):
        guards[shield[0]] = "8.2.shield"
    if scoped := _scoped(game, card, context):
        guards[scoped] = "8.2.shield.scoped-protection"
    if guards:
        text = (
            f"{context.source_name} does not target, "
            f"so {game.name(card)} is within its reach despite {listed(list(guards))}."
        )
        game.note(text, *guards.values())


def outside_scope(game: ArkGame, card: Card, foe: Card) -> bool:
    """Whether the card has scoped protection from this foe's Affinity, which is no help in a fight."""
    own = values.affinities(game, foe.now)
    return any(each.affinity.casefold() in own for each, _ in modifiers_on(game, card, nodes.Protection))


def _is_revived(what: tree.Selected, context: Context) -> bool:
    deeds = (each for ability in context.source.card.definition.abilities for each in ability.find(tree.Do))
    return any(each.verb == "revive" and each.what is what for each in deeds)


def prevention(game: ArkGame, source: GameObject, to: Recipient, context: Context | None) -> Refusal | None:
    """Why none of this damage is dealt. Combat damage has no `context`."""
    kinds = [nodes.Prevent(), nodes.Prevent("non-combat damage" if context else "combat damage")]
    doubts = (readings.SPELL_DAMAGE,) * (context is not None and game.engine.in_combat(game))
    if isinstance(to, str):
        origin = next(filter(None, (values.on_player(game, to, kind) for kind in kinds)), "")
        return Refusal(f"of {origin}", "3.1", readings=doubts) if origin else None
    if shield := shield_against(game, to.now, source):
        return Refusal(f"of its {shield[0]}", *shield[1])
    if context and (scoped := _scoped(game, to, context)):
        return Refusal(f"of its {scoped}", "8.2.shield.scoped-protection")
    for each, effect in modifiers_on(game, to, nodes.Prevent):
        if each in kinds:
            return Refusal(f"of {effect.origin}", *values.effect_rules(effect), readings=doubts)
    return None
