"""Instructions that equip, or that change who controls an object."""

from dataclasses import replace

from judge.games.flesh_and_blood import assets, equipping, moves, picking, selectors, wording
from judge.games.flesh_and_blood.effects.dispatch import deed, fails, perform
from judge.games.flesh_and_blood.events import Travel
from judge.games.flesh_and_blood.history import report
from judge.games.flesh_and_blood.state import FabGame, Play
from judge.games.flesh_and_blood.text import nodes as n
from judge.kernel.decisions import Procedure
from judge.kernel.events import Event, Shift
from judge.kernel.refusal import Refusal
from judge.kernel.table import Card, GameObject


@deed("equip")
def _equip(found: list[GameObject], play: Play) -> Procedure[bool]:
    did = False
    for held in found:
        did |= yield from equipping.equip(held.card, play)
    return did


def retrieve(what: n.What, play: Play) -> Procedure[bool]:
    game, player = play.game, play.actor
    pool = picking.pool_for(what, play) if isinstance(what, n.Chosen) else selectors.objects(what, play)
    refusals = {held: equipping.objection(game, held.card, player) for held in pool if held.exists}
    for refusal in filter(None, refusals.values()):
        game.note(refusal.reason, "8.5.51a", *refusal.rules, readings=refusal.readings)
    if all(refusals.values()):
        return fails(play, f'{player} has no "{wording.quote(what)}" that could be equipped.', "8.5.51a")
    if obstacle := assets.shortfall(play, "resources", 1):
        return fails(play, f"{obstacle} So nothing is retrieved.", "8.5.51")
    if not (yield from picking.may(play, "whether to retrieve", "8.5.51", word="retrieve")):
        return fails(play, f"{player} retrieves nothing.", "8.5.51")
    found = yield from picking.pick(what, play, lambda held: refusals[held] is None)
    yield from assets.pay(play, "resources", 1, None, "8.5.51")
    return (yield from equipping.equip(found[0].card, play))


@perform.register
def _reequip(effect: n.Reequip, play: Play) -> Procedure[bool]:
    game, did = play.game, False
    for held in (yield from picking.pick(effect.what, play)):
        card = held.card
        if (
            not held.exists
            or (slot := (yield from equipping.choose_slot(card, card.controller, play))) is None
        ):
            fails(play, f"There is no other empty zone for {game.name(card)}.", "8.5.41c")
            continue
        text, news = (
            f"{game.name(card)} is equipped to the {slot} zone.",
            (report("equip", play.actor, held, play=play),),
        )
        yield from game.do(
            Shift(card, card.zone, slot, text=text, rules=equipping.rules_for(card), news=news)
        )
        did = True
    return did


def _is_equipped(card: Card) -> bool:
    return card.zone.name == "arena" and bool(card.slot or equipping.grip(card.definition))


@deed("gain control of")
def _gain_control(found: list[GameObject], play: Play) -> Procedure[bool]:
    game, player, did = play.game, play.actor, False
    for card in (held.card for held in found):
        name = game.name(card)
        if card.zone.name != "arena" or card.controller == player:
            fails(play, f"{player} cannot gain control of {name}.", "8.5.35")
        elif _is_equipped(card) and (refusal := equipping.objection(game, card, player)):
            fails(play, f"{player} cannot gain control of {name}. {refusal.reason}", "8.5.35", *refusal.rules)
        else:
            text, did = f"{player} gains control of {name}.", True
            yield from game.do(
                Shift(card, game.zone(player, "arena"), card.slot, text=text, rules=("8.5.35",))
            )
            card.now.since = game.tick()
    return did


def _swap_objection(game: FabGame, card: Card, other: Card) -> Refusal | None:
    if _is_equipped(other):
        return equipping.objection(game, card, other.controller, [other])
    if not other.in_play and other.zone.player != card.owner:
        return Refusal(f"{other.zone} holds only its owner's cards.", "3.0.11")
    return None


def _swapped(card: Card, other: Card, play: Play, rule: str) -> Event:
    game, states = play.game, frozenset(other.states & {"face-up", "face-down"})
    text = f"{game.name(card)} takes the place of {game.name(other)} in {other.zone}."
    if not other.in_play:
        return moves.travel(game, card, other.zone.name, text, rule, states=states, play=play)
    slots = equipping.free_slots(game, card, other.controller, [other]) if _is_equipped(other) else []
    slot = other.slot if other.slot in slots else next(iter(slots), None)
    news = () if card.in_play else (report("enter", other.controller, card.now, play=play),)
    return replace(Travel(card, other.zone, text=text, rules=(rule,), news=news), states=states, slot=slot)


@perform.register
def _exchange(effect: n.Exchange, play: Play) -> Procedure[bool]:
    game = play.game
    found = [*(yield from picking.pick(effect.first, play)), *(yield from picking.pick(effect.second, play))]
    if len(found) != 2 or not all(held.exists for held in found):
        return fails(play, f"{play.source_name} lacks one of the two things to exchange.", "8.5.49a")
    first, second = (held.card for held in found)
    rule = "8.5.49b" if _is_equipped(first) or _is_equipped(second) else "8.5.49a"
    if refusal := _swap_objection(game, first, second) or _swap_objection(game, second, first):
        return fails(play, f"The exchange fails. {refusal.reason}", rule, *refusal.rules)
    yield from game.do(_swapped(first, second, play, rule), _swapped(second, first, play, rule))
    return True
