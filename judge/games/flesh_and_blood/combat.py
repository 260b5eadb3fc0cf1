"""The steps of a chain link (7.1 to 7.6), each up to the moment when the turn player gains priority."""

from judge.games.flesh_and_blood import assets, damage, declaring, defending, looks, resolving, selectors
from judge.games.flesh_and_blood.effects import lasting
from judge.games.flesh_and_blood.events import EndLayer, Travel
from judge.games.flesh_and_blood.history import Report, report
from judge.games.flesh_and_blood.state import FabGame, Layer, Link, Play, Waiting, source_of
from judge.games.flesh_and_blood.text import nodes as n
from judge.games.flesh_and_blood.vocabulary import (
    ATTACK_STEP,
    DAMAGE_STEP,
    DEFEND_STEP,
    LAYER_STEP,
    REACTION_STEP,
    RESOLUTION_STEP,
)
from judge.kernel.decisions import Procedure
from judge.kernel.events import Alter, Event, Reach, Resolve, SetStates
from judge.kernel.table import GameObject
from judge.script.errors import Unsupported

ATTACKING = frozenset({"attacking"})
_TARGET_RULES = {"8.2.3b": "5.1.4b", "8.3.1b": "8.3.1c", "8.5.38c": "8.5.38d"}


def open_layer_step(play: Play, attack: GameObject, written: declaring.Written, rule: str) -> Procedure[None]:
    """`rule` is the one by which this kind of attack opens the chain."""
    game, aiming = play.game, _TARGET_RULES[rule]
    target = yield from declaring.attack_target(play, written, aiming)
    was_open = game.is_chain_open
    game.chain_number += not was_open
    game.coming = Link(len(game.links) + 1, attack, target, play.controller)
    is_lifeless = not selectors.is_a(looks.look(game, target), "living")
    text = (
        f"The attack is aimed at {game.name(target.card)}, "
        f"and {'waits on the stack' if was_open else 'opens the combat chain'}."
    )
    yield from game.do(
        Reach(
            LAYER_STEP, text=text, rules=(aiming, "7.6.3" if was_open else rule, *["8.3.14a"] * is_lifeless)
        )
    )


def targeting(game: FabGame, attack: GameObject) -> list[Report]:
    link = game.coming
    return [report("target", link.player, attack, link.target)] if link and link.attack is attack else []


def _reach(game: FabGame, step: str, rule: str, *news: Report) -> Procedure[list[Event]]:
    return game.do(Reach(step, text=f"The {step} begins.", rules=(rule,), bookkeeping=True, news=news))


def attack_step(game: FabGame) -> Procedure[None]:
    link, item = game.coming, game.layers[-1]
    assert link
    yield from _reach(game, ATTACK_STEP, "7.1.3")
    if link.target not in declaring.attackable(game, link.player):
        game.closing = f"{game.name(link.target.card)} can no longer be attacked", ("7.2.2", "7.7.2b")
        return
    game.under_way.append(item)
    yield from game.do(Resolve(item, text=f"{item} resolves.", rules=("7.2.3",), bookkeeping=True))
    yield from resolving.generate_effects(item, item.effects)
    game.under_way.pop()
    is_layer = isinstance(link.attack, Layer) and not link.attack.is_proxy
    if is_layer:
        yield from _hand_over(game, link, item)
    if not link.attack.exists:
        game.closing = "There is no attack to put on the combat chain", ("7.2.3d", *["8.5.38b"] * is_layer)
        return
    yield from _put_on_the_chain(game, link, ("7.2.3c", "8.5.38b") if is_layer else ())


def _hand_over(game: FabGame, link: Link, item: Waiting) -> Procedure[None]:
    """An attack-layer gives its place, and the effects on it, to the card that it attacks with."""
    layer, attacker = link.attack, item.context.attacker
    assert isinstance(layer, Layer)
    if attacker and attacker.card.in_play:
        raise Unsupported(f"{item} attacks with a permanent, which the engine does not model.")
    if attacker:
        link.attack = attacker
        for effect in game.lasting_effects:
            effect.objects = tuple(attacker if held is layer else held for held in effect.objects)
    yield from game.do(EndLayer(layer, text=f"{item}, an attack-layer, ceases to exist.", rules=("8.5.38a",)))


def _put_on_the_chain(game: FabGame, link: Link, rules: tuple[str, ...]) -> Procedure[None]:
    attack, card = link.attack, link.attack.card
    name = game.name(card)

    def link_up() -> None:
        game.coming = None
        game.links.append(link)

    yield from lasting.end(
        game,
        [each for each in game.lasting_effects if each.until is n.Until.LINK],
        "A new chain link begins",
        "7.0.3d",
    )
    events: list[Event] = [
        Alter(link_up, text=f"Chain link {link.number} is created.", rules=("7.0.3a",), bookkeeping=True)
    ]
    text = f"{name} attacks {game.name(link.target.card)}, as chain link {link.number}."
    news = (report("attack", link.player, attack, link.target),)
    if isinstance(attack, Layer):
        earlier = [
            each.attack
            for each in game.links
            if source_of(each.attack) is attack.origin and each.attack.exists
        ]
        ending = f"The earlier attack of {name} ceases to exist."
        events += [
            EndLayer(each, text=ending, rules=("1.4.3c",), bookkeeping=True)
            for each in earlier
            if isinstance(each, Layer)
        ]
        events.append(SetStates([card], ATTACKING, text=text, rules=("7.2.3b", "8.3.1a"), news=news))
    else:
        chain = game.zone(link.player, "chain")
        events.append(
            Travel(card, chain, states=ATTACKING, text=text, rules=rules or ("7.2.3a", "8.2.3a"), news=news)
        )
    yield from game.do(*events)


def defend_step(game: FabGame) -> Procedure[None]:
    yield from _reach(game, DEFEND_STEP, "7.2.6")
    yield from defending.declare(game, game.links[-1])


def reaction_step(game: FabGame) -> Procedure[None]:
    yield from _reach(game, REACTION_STEP, "7.3.4")


def damage_step(game: FabGame) -> Procedure[None]:
    link = game.links[-1]
    yield from _reach(game, DAMAGE_STEP, "7.4.3")
    link.is_damage_done, name = True, game.name(link.attack.card)
    if not link.target.exists:
        game.note(f"The target of {name} is gone, so no damage is dealt.", "7.5.2b")
        return
    power = looks.look(game, link.attack).value("power")
    if power is None and not link.attack.card.definition.stats.keys() - {"pitch", "cost", "defense"}:
        game.remarks[f"{name} has no power among its traits, so its attack counts as 0."] = None
    defenders = [looks.look(game, held) for held in link.defenders if held.exists]
    parts = [(each.number("defense") or 0, game.name(each.held.card)) for each in defenders]
    defense, total = sum(number for number, _ in parts), power.total if power else 0
    against = (
        f"{defense} defense ({' + '.join(f'{number} {card}' for number, card in parts)})"
        if parts
        else "no defense"
    )
    result = "" if total > defense else ", so it deals no damage and has not hit"
    game.note(f"{name} has power {power or 0} against {against}{result}.", "7.5.2")
    if total > defense:
        yield from damage.deal(game, link.attack, link.target, total - defense, "physical", link=link)


def resolution_step(game: FabGame) -> Procedure[None]:
    link = game.links[-1]
    has_go_again = "go again" in looks.look(game, link.attack).keywords
    yield from _reach(game, RESOLUTION_STEP, "7.6.2", report("link resolves", link.player, link.attack))
    if has_go_again:
        name = game.name(link.attack.card)
        why = (
            f"{name} has go again, so "
            if link.attack.exists
            else f"{name} had go again when it left the chain, so "
        )
        yield from assets.gain(
            game, link.player, "action points", 1, why, "8.3.5b", "7.6.2" if link.attack.exists else "7.6.2a"
        )


NEXT_STEP = {
    LAYER_STEP: attack_step,
    ATTACK_STEP: defend_step,
    DEFEND_STEP: reaction_step,
    REACTION_STEP: damage_step,
    DAMAGE_STEP: resolution_step,
}
