"""Instructions that create cards and tokens, or turn one thing into another."""

from dataclasses import replace

from judge.games.flesh_and_blood import arriving, equipping, facts, moves, picking, replacing, selectors
from judge.games.flesh_and_blood.effects.dispatch import deed, fails, perform, simple
from judge.games.flesh_and_blood.events import FLIPPED, Travel, show_face
from judge.games.flesh_and_blood.history import report
from judge.games.flesh_and_blood.state import Play
from judge.games.flesh_and_blood.text import nodes as n
from judge.games.flesh_and_blood.traits import BACK
from judge.kernel.decisions import Procedure
from judge.kernel.events import Alter
from judge.kernel.table import Card, GameObject
from judge.script.errors import Unsupported


@perform.register
def _create(effect: n.Create, play: Play) -> Procedure[bool]:
    game, player, count = play.game, play.actor, facts.amount(effect.count, play)
    definition = game.definition(effect.name)
    made = play.named[effect] = []
    # A weapon or a piece of equipment is in the arena only by being equipped (8.2.1b).
    is_worn = effect.zone == "arena" and (equipping.grip(definition) or equipping.slots_for(definition))
    is_equipped = effect.zone == "equipped" or is_worn
    if effect.zone == "arena" and not is_worn:
        yield from picking.pick(effect.under or n.Actor(), play)
        for controller in selectors.players(effect.under or n.Actor(), play):
            made += yield from arriving.create_tokens(effect.name, count, play, controller=controller)
        return bool(made)
    if effect.under and selectors.players(effect.under, play) != [player]:
        raise Unsupported(f"{play.source_name} equips {definition.name} to another hero.")
    for _ in range((yield from arriving.how_many(definition, count, play))):
        if effect.zone == "arsenal" and game.cards_of(player, "arsenal"):
            return fails(
                play, f"{player}'s arsenal is not empty, so {definition.name} is not created.", "3.3.2a"
            )
        card = game.create(arriving.as_token(definition) if is_equipped else definition, player)
        with replacing.already_settled(game, "create"):
            if is_equipped:
                yield from equipping.equip(card, play, made=True)
            else:
                zone, news = game.zone(player, effect.zone), (report("create", player, card.now, play=play),)
                text = f"{player} creates the card {definition.name} in {zone}."
                states = moves.FACE_DOWN if effect.zone == "arsenal" else frozenset()
                yield from game.do(
                    Travel(card, zone, states=states, text=text, rules=("8.5.40a", "8.5.40b"), news=news)
                )
        made += [card.now] * (card.zone is not game.gone)
    return bool(made)


def _put_under(cards: list[Card], host: Card, play: Play, phrase: str, rule: str) -> Procedure[None]:
    game, events = play.game, []
    for card in cards:
        going = moves.travel(
            game,
            card,
            "under",
            f"{game.name(card)} {phrase} {host.definition.name}.",
            rule,
            "3.0.14b",
            play=play,
        )
        news = (report("transform", play.actor, card.now, host.now, play=play),) * (rule != "3.0.14a")
        events.append(replace(going, host=host, news=news + going.news))
    yield from game.do(*events)


@perform.register
def _put_card_under(effect: n.PutUnder, play: Play) -> Procedure[bool]:
    cards = [held.card for held in (yield from picking.pick(effect.what, play)) if held.exists]
    hosts = [held.card for held in (yield from picking.pick(effect.host, play)) if held.exists]
    if not cards or not hosts:
        return fails(play, f"{play.source_name} finds nothing to put under anything.")
    yield from _put_under(cards, hosts[0], play, "is put under", "3.0.14a")
    return True


def _wanted(what: n.What, play: Play) -> int:
    if isinstance(what, n.Both):
        return sum(_wanted(part, play) for part in what.parts)
    return facts.amount(what.count, play) if isinstance(what, n.Selected) and not what.up_to else 1


@perform.register
def _transform(effect: n.Transform, play: Play) -> Procedure[bool]:
    game, own = play.game, play.source.card
    cards = [held.card for held in (yield from picking.pick(effect.what, play)) if held.exists]
    if len(cards) < _wanted(effect.what, play):
        return fails(
            play, f"Not all that {play.source_name} would transform is there, so nothing is.", "8.5.36d"
        )
    is_own_back = (
        isinstance(effect.into, str)
        and effect.into.casefold() == str(own.definition.stats.get(BACK, "")).casefold()
    )
    if isinstance(effect.into, str) and not is_own_back:
        groups = (
            [[card] for card in cards]
            if isinstance(effect.what, n.Selected) and effect.what.up_to
            else [cards]
        )
        play.named[effect] = []
        for group in groups:
            made = yield from arriving.create_tokens(effect.into, 1, play, "8.5.36c")
            play.named[effect] += made
            if made and made[0].exists:
                yield from _put_under(group, made[0].card, play, "transforms, and goes under", "8.5.36a")
        return bool(play.named[effect])
    hosts = [play.source] if isinstance(effect.into, str) else (yield from picking.pick(effect.into, play))
    if not hosts or not hosts[0].exists:
        return fails(play, f"There is nothing for {play.source_name} to transform that into.")
    host = hosts[0].card
    play.named[effect] = [host.now]
    if host.in_play:
        yield from _put_under(cards, host, play, "transforms, and goes under", "8.5.36a")
    elif equipping.slots_for(arriving.back_face(game, host) if is_own_back else host.definition) or any(
        map(game.is_hero, cards)
    ):
        # What it replaces has to leave its zone first.
        yield from _put_under(cards, host, play, "transforms, and goes under", "8.5.36a")
        yield from _become_permanent(host, is_own_back, play)
    else:
        yield from _become_permanent(host, is_own_back, play)
        yield from _put_under(cards, host, play, "transforms, and goes under", "8.5.36a")
    return True


def _become_permanent(card: Card, flips: bool, play: Play) -> Procedure[None]:
    game = play.game
    if not flips and equipping.slots_for(card.definition):
        yield from equipping.equip(card, play)
        return
    face = arriving.back_face(game, card) if flips else card.definition
    lead = f"{game.name(card)} enters the arena{f' as {face.name}' * flips}"
    rules = [
        arriving.ENTRY_RULES[word] for word in ("invocation", "construct") if word in card.definition.tags
    ]
    slots = equipping.slots_for(face)
    yield from arriving.enter(
        game,
        card,
        play.actor,
        lead,
        "8.5.36b",
        *rules,
        play=play,
        flips=flips,
        equipped=(slots[0],) if slots else None,
    )


@deed("awaken")
def _awaken(found: list[GameObject], play: Play) -> Procedure[bool]:
    game, did = play.game, False
    for card in (held.card for held in found):
        if FLIPPED in card.states or (
            BACK not in card.definition.stats and "figment" not in card.definition.tags
        ):
            fails(play, f"{game.name(card)} has no back face to turn to, so it does not awaken.", "8.5.43a")
            continue
        face, did = arriving.back_face(game, card), True

        def flip(card: Card = card) -> None:
            show_face(game, card, arriving.back_face(game, card))
            card.states.add(FLIPPED)

        yield from game.do(
            Alter(flip, [card], text=f"{game.name(card)} awakens, and is now {face.name}.", rules=("8.5.43",))
        )
    return did


@simple("transcend")
def _transcend(play: Play) -> Procedure[bool]:
    game, card = play.game, play.source.card
    if not play.source.exists:
        return fails(play, f"{play.source_name} has left, so it does not transcend.")
    face = arriving.back_face(game, card)
    text = f"{game.name(card)} transcends: it goes to {card.owner}'s hand as {face.name}, and stays that."
    going = moves.travel(game, card, "hand", text, "8.5.48a", "9.1.5b", verb="transcend", play=play)
    yield from game.do(replace(going, face=face, keeps_face=True, states=frozenset({FLIPPED})))
    return True
