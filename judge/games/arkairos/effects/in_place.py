"""Effects that leave a permanent where it is: damage, counters, turning and the like."""

from collections.abc import Callable

from judge.cards import tree
from judge.games.arkairos import damage, moves, readings, selectors, values
from judge.games.arkairos.costs import counter_rule
from judge.games.arkairos.effects import lasting
from judge.games.arkairos.effects.picking import deed, happen, in_play, pick, pick_cards, pick_to_modify
from judge.games.arkairos.events import PlayerCounters, news, turning
from judge.games.arkairos.state import IN_COMBAT, LOCKED, TURNED, ArkGame, Play, Recipient
from judge.games.arkairos.text import nodes
from judge.kernel import selecting
from judge.kernel.decisions import Procedure
from judge.kernel.events import AddCounters, Event, Note, SetStates
from judge.kernel.table import Card, GameObject
from judge.script.text import counted


@deed.register
def _deal(effect: tree.Deal, game: ArkGame, play: Play) -> Procedure[bool]:
    return _damage(game, play, play.source, effect.amount, effect.to)


@deed.register
def _deal_by(effect: nodes.DealBy, game: ArkGame, play: Play) -> Procedure[bool]:
    sources = (
        [card.now for card in (yield from pick_cards(effect.source, play))]
        if isinstance(effect.source, tree.Selected)
        else selectors.objects(effect.source, play)
    )
    earlier, done = play.it, False
    for source in sources:
        play.it = (
            [source] if isinstance(effect.amount, nodes.StatOf) and not effect.to.has(tree.It) else earlier
        )
        done |= yield from _damage(game, play, source, effect.amount, effect.to)
    return done


def _damage(
    game: ArkGame, play: Play, source: GameObject, number: tree.Amount, to: tree.What
) -> Procedure[bool]:
    """In the amount, "its" is a card already named, or else the one that is hit."""
    amount = None if play.it is None else selecting.amount(number, play)
    victims: list[Recipient] = []
    for each in (yield from pick(to, play)):
        if isinstance(each, str) or moves.is_a_creature(each.now):
            victims.append(each)
        else:
            game.note(f"{game.name(each)} is no creature or player, so damage does nothing to it.", "7.4")
    amount = selecting.amount(number, play) if amount is None else amount
    rules, unclear = (
        ("7.7", *values.affinity_rules(to, game.vocabulary.words)),
        damage.doubts_about(game, play),
    )
    return (
        yield from damage.deal(
            game, [damage.Hit(source, each, amount, rules, play, readings=unclear) for each in victims]
        )
    )


def _counters(game: ArkGame, on: Recipient, kind: str, count: int, rules: tuple[str, ...]) -> Event:
    """Takes them off if `count` is negative."""
    kind = kind.casefold()
    noun = f"{kind.capitalize()} token" if counter_rule(kind) == "8.5.8" else f"{kind.upper()} counter"
    if not count:
        return Note(text=f"No {noun} is put on or taken off {game.call(on)}.", rules=rules)
    text = f"{game.call(on)} {'gets' if count > 0 else 'loses'} {counted(abs(count), noun)}."
    if isinstance(on, str):
        return PlayerCounters(on, kind, count, text=text, rules=(*rules, "8.4"))
    return AddCounters(on, {kind: count}, text=text, rules=rules)


def _holders(on: tree.What, play: Play) -> Procedure[list[Recipient]]:
    return [each for each in (yield from pick_to_modify(on, play)) if isinstance(each, str) or each.in_play]


@deed.register
def _put_counters(effect: tree.PutCounters, game: ArkGame, play: Play) -> Procedure[bool]:
    holders = yield from _holders(effect.on, play)
    count, rules = selecting.amount(effect.count, play), (*play.rules, counter_rule(effect.kind))
    return (yield from happen(game, [_counters(game, each, effect.kind, count, rules) for each in holders]))


@deed.register
def _remove_counters(effect: nodes.RemoveCounters, game: ArkGame, play: Play) -> Procedure[bool]:
    return _take_off(game, play, effect.on, effect.kind, effect.count, counter_rule(effect.kind))


@deed.register
def _cleanse(effect: nodes.Cleanse, game: ArkGame, play: Play) -> Procedure[bool]:
    return _take_off(game, play, effect.on, "toxin", effect.count, "8.2.cleanse")


def _take_off(
    game: ArkGame, play: Play, on: tree.What, kind: str, number: tree.Amount | None, rule: str
) -> Procedure[bool]:
    events = []
    for each in (yield from _holders(on, play)):
        has = selectors.counters_on(game, each).get(kind.casefold(), 0)
        if (
            kind.casefold() == "stun"
            and isinstance(each, Card)
            and values.forbidding(game, each, "lose STUN counters")
        ):
            has = 0
        count = has if number is None else min(has, selecting.amount(number, play))
        events.append(_counters(game, each, kind, -count, (rule, *play.rules)))
    return (yield from happen(game, events))


def _fixed_orientation(game: ArkGame, card: Card) -> Note | None:
    name = game.name(card)
    if card.is_a("field") or card.zone.name != "board":
        return Note(
            text=f"{name} has no orientation, so nothing happens to it.",
            rules=("4.4" if card.is_a("field") else "4.3",),
        )
    if "suppressed" in card.states:
        return Note(
            text=f"{name} is suppressed, so it cannot be turned or unturned.",
            rules=("7.6.suppressed-permanents",),
        )
    return None


def _turn(game: ArkGame, card: Card, play: Play) -> Event:
    name, rules = game.name(card), ("8.2.turn-unturn", "4.3")
    if "turned" in card.states:
        return _fixed_orientation(game, card) or Note(text=f"{name} is already turned.", rules=rules)
    return _fixed_orientation(game, card) or SetStates(
        [card], TURNED, text=f"{name} is turned.", rules=rules, news=news("turned", card)
    )


def _unturn(game: ArkGame, card: Card, play: Play) -> Event:
    name, rules = game.name(card), ("8.2.turn-unturn", "4.3")
    if LOCKED in card.states:
        text = f"{name} is turned for good under its DEATH lock."
        return Note(
            text=text,
            rules=("8.2.death", "7.6.permanently-turned-creatures"),
            readings=(readings.LOCKED_STAYS_TURNED,),
        )
    if "turned" not in card.states:
        return _fixed_orientation(game, card) or Note(text=f"{name} is not turned.", rules=rules)
    return _fixed_orientation(game, card) or SetStates(
        [card], lose=TURNED, text=f"{name} is unturned.", rules=rules
    )


def _suppress(game: ArkGame, card: Card, play: Play) -> Event:
    text = f"{game.name(card)} is suppressed, and so is turned for good."
    return _fixed_orientation(game, card) or SetStates(
        [card], TURNED | {"suppressed"}, text=text, rules=("7.6.suppressed-permanents",), news=turning(card)
    )


def _free(game: ArkGame, card: Card, play: Play) -> Event:
    rules = ("7.6.suppressed-permanents",)
    if "suppressed" not in card.states:
        return Note(text=f"{game.name(card)} is not suppressed.", rules=rules)
    return SetStates(
        [card],
        lose=frozenset(("suppressed",)),
        text=f"{game.name(card)} is no longer suppressed. It stays turned for now.",
        rules=rules,
    )


def _revive(game: ArkGame, card: Card, play: Play) -> Event:
    unclear = (readings.REVIVING_A_KILLER,) * ("DEATH" in values.keywords(game, card))
    if LOCKED not in card.states:
        text = f"{game.name(card)} has no DEATH lock for REVIVE to lift."
        return Note(text=text, rules=("8.2.revive",), readings=unclear)
    text = f"REVIVE lifts the DEATH lock from {game.name(card)}. It stays turned for now."
    return SetStates([card], lose=frozenset((LOCKED,)), text=text, rules=("8.2.revive",), readings=unclear)


def _withdraw(game: ArkGame, card: Card, play: Play) -> Event:
    rules = ("7.6.removed-from-combat",)
    if IN_COMBAT.isdisjoint(card.states):
        return Note(text=f"{game.name(card)} is not in combat.", rules=rules)
    return SetStates([card], lose=IN_COMBAT, text=f"{game.name(card)} is removed from combat.", rules=rules)


def _destroy(game: ArkGame, card: Card, play: Play) -> Event:
    if card.now in game.fallen:
        return moves.leave_as_destroyed(game, card.now, f"By {play.source_name}, ", "4.7")
    own = "4.4" if card.is_a("field") else "4.5.persistent-traps" if "face-up" in card.states else "4.7"
    return moves.destroy(
        game, card, f"By {play.source_name}, {game.name(card)} is destroyed", ("4.7", own), [play.source]
    )


_VERBS: dict[str, Callable[[ArkGame, Card, Play], Event]] = {
    "destroy": _destroy,
    "turn": _turn,
    "unturn": _unturn,
    "suppress": _suppress,
    "remove suppression from": _free,
    "revive": _revive,
    "remove from combat": _withdraw,
    "restore": lasting.restore,
}


@deed.register
def _do(effect: tree.Do, game: ArkGame, play: Play) -> Procedure[bool]:
    is_modification = effect.verb not in ("destroy", "revive")
    cards = in_play((yield from (pick_to_modify if is_modification else pick)(effect.what, play)))
    if effect.verb == "destroy":
        play.followed.update(card.now for card in cards)
    events = [_VERBS[effect.verb](game, card, play) for card in cards]
    for event in events:
        event.rules += values.affinity_rules(effect.what, game.vocabulary.words)
    return (yield from happen(game, events))
