"""Confirmation Timing (10.5.2) and rules handling (11)."""

from collections.abc import Iterator

from judge.games.shadowverse_evolve import moves, playing, readings, values
from judge.games.shadowverse_evolve.events import Travel
from judge.games.shadowverse_evolve.state import EX_AREA, FIELD, ZONE_LIMIT, ShadowGame
from judge.kernel.choices import ask, card_choice
from judge.kernel.decisions import Procedure
from judge.kernel.events import DRAW, EndGame, Event
from judge.kernel.triggers import next_to_resolve
from judge.script.errors import Unsupported
from judge.script.text import listed

_MOST_ABILITIES = 1_000


def confirm(game: ShadowGame, rule: str) -> Procedure[None]:
    """`rule` is the one that calls for it. A Confirmation Timing with nothing to do leaves no step."""
    _note_survivors(game)
    if not (game.waiting or _losses(game) or any(_stray_cards(game)) or _is_any_zone_overfull(game)):
        return
    game.note(
        "Confirmation Timing: first rules handling, then pending abilities.",
        rule,
        "10.5.1.1",
        bookkeeping=True,
    )
    for _ in range(_MOST_ABILITIES):
        yield from _handle_rules(game)
        if not game.waiting:
            _note_survivors(game)
            game.note("Nothing more is pending, so Confirmation Timing ends.", "10.5.2.4", bookkeeping=True)
            return
        item = yield from next_to_resolve(game, ("10.7.3.1",))
        if any(each.controller == item.controller for each in game.waiting):
            text = f"{item.controller} must play every pending ability, and picks which comes first."
            game.note(text, "10.7.3.1", bookkeeping=True)
        if game.loops.has_come_round_to(game, item, len(game.waiting)):
            text = (
                "The same position has come round again and neither "
                "player can stop it, so the game is a draw."
            )
            yield from game.do(EndGame(DRAW, text=text, rules=("14.2.1.3",), readings=(readings.CYCLES,)))
        yield from playing.play_automatic(game, item)
        # A state that still holds makes its ability pending again (10.7.6.1).
        game.engine.notice(game, (), [])
    raise Unsupported(
        f"{_MOST_ABILITIES:,} abilities have been played in one Confirmation Timing, and no position has "
        "come round again. If neither player can stop this, the game is a draw (14.2.1.3)."
    )


def _note_survivors(game: ShadowGame) -> None:
    for card in game.in_zones(FIELD):
        is_spent = card.is_a("follower") and values.value(game, card, "defense").total <= 0
        if (
            is_spent
            and card.now not in game.survivors
            and (origin := values.prohibition(game, card, "be destroyed"))
        ):
            game.survivors.add(card.now)
            text = f"{game.name(card)} has no defense left, but cannot be destroyed, because of {origin}."
            game.note(text, "1.3.1", "11.3.1")


def _handle_rules(game: ShadowGame) -> Procedure[None]:
    is_repeat = False
    while events := (yield from _rules_handling(game)):
        if is_repeat:
            game.note("That calls for more rules handling, before any ability.", "10.5.2.1", bookkeeping=True)
        if events[1:]:
            game.note("Rules handling does all of the following at once.", "11.1.3", bookkeeping=True)
        if not (yield from game.do(*events)):
            raise Unsupported(
                f"{game.steps[-1].text} So rules handling cannot remove the follower, and would repeat "
                "for ever (10.5.2.1). The book does not say whether it stays or the game is a draw."
            )
        is_repeat = True


def _is_any_zone_overfull(game: ShadowGame) -> bool:
    return any(
        len(game.zone(player, name).cards) > ZONE_LIMIT
        for player in game.players
        for name in (FIELD, EX_AREA)
    )


def _rules_handling(game: ShadowGame) -> Procedure[list[Event]]:
    if ending := _losses(game):
        return [ending]
    events: dict[object, Event] = {event.card: event for event in _stray_cards(game)}
    for player in game.turn_order:
        for name, rule in ((FIELD, "11.4.1"), (EX_AREA, "11.5.1")):
            if len((zone := game.zone(player, name)).cards) > ZONE_LIMIT:
                what = f"the cards that stay in {zone}"
                choice = card_choice(
                    game, player, what, zone.cards, (rule,), least=ZONE_LIMIT, most=ZONE_LIMIT
                )
                kept = yield from ask(game, choice)
                for card in (each for each in zone.cards if each not in kept):
                    text = (
                        f"{zone} may hold only five cards, so {game.name(card)}, "
                        f"which {player} does not keep, goes to the cemetery."
                    )
                    events.setdefault(card, moves.to_cemetery(game, card, text, rule))
    return list(events.values())


def _losses(game: ShadowGame) -> EndGame | None:
    reasons = {
        player: (f"{player} had to draw from an empty deck", ("11.2.2", "1.2.1.2"))
        for player in game.drew_from_nothing
    }
    for player, numbers in game.numbers.items():
        if numbers["defense"] <= 0:
            reasons[player] = (f"{player}'s leader has {numbers['defense']} defense", ("11.2.1", "1.2.1.1"))
    losers = [player for player in game.turn_order if player in reasons]
    if not losers:
        return None
    why, rules = (
        listed([reasons[each][0] for each in losers]),
        tuple(rule for each in losers for rule in reasons[each][1]),
    )
    if len(losers) > 1:
        return EndGame(
            DRAW, text=f"{why}. Both lose at once, so the game is a draw.", rules=(*rules, "1.2.2")
        )
    text = f"{why}, so {losers[0]} loses." + " No pending ability is played." * bool(game.waiting)
    return EndGame(game.opponent(losers[0]), text=text, rules=(*rules, *["10.5.2.1"] * bool(game.waiting)))


def _stray_cards(game: ShadowGame) -> Iterator[Travel]:
    for card in game.in_zones(FIELD):
        if card.is_a("follower") and (defense := values.value(game, card, "defense").total) <= 0:
            text = f"{game.name(card)} has {defense} defense, so it is destroyed."
            if not values.prohibition(game, card, "be destroyed"):
                yield moves.to_cemetery(game, card, text, "11.3.1", reason="destroyed")
        elif not card.counters.get("stack") and "Stack" in values.keywords(game, card):
            text = f"{game.name(card)} has no Stack counter left, so it goes to the cemetery."
            yield moves.to_cemetery(game, card, text, "11.7.1", "13.3.2.3")
    for card in game.in_zones("evolve zone"):
        if not (card.host and card.host.exists):
            text = f"{game.name(card)} has lost its follower, so it goes faceup to the evolve deck."
            deck = game.zone(card.owner, "evolve deck")
            yield Travel(card, deck, states=frozenset({"faceup"}), text=text, rules=("11.6.1", "5.15.4"))
