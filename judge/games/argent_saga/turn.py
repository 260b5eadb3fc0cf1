"""The turn (section 7), and additional turns (12.1)."""

from judge.cards.tree import Duration
from judge.games.argent_saga import costs, moves, opening, readings, spans, spending, values
from judge.games.argent_saga.combat import combat_phase
from judge.games.argent_saga.declarations import duty_objection
from judge.games.argent_saga.mechanics import apply_mechanics
from judge.games.argent_saga.noticing import Resume, fall_due
from judge.games.argent_saga.priority import give_priority
from judge.games.argent_saga.state import STUN_ENDS, ArgentGame
from judge.games.argent_saga.text import nodes
from judge.games.argent_saga.text.shapes import zone_of
from judge.games.argent_saga.vocabulary import COMBAT_STEPS
from judge.kernel import interpreter
from judge.kernel.choices import accepts, ask, card_choice, end_card
from judge.kernel.continuous import expire
from judge.kernel.decisions import Procedure
from judge.kernel.events import Alter, BeginTurn, Heal, Reach, SetStates
from judge.kernel.refusal import refuse_if
from judge.script.errors import Unsupported
from judge.script.text import counted, listed

HAND_LIMIT = 7


def play(game: ArgentGame) -> Procedure[None]:
    phases = {
        "draw phase": _draw_phase,
        "charge phase": _charge_phase,
        "main phase": _main_phase,
        "end phase": _end_phase,
        "transition step": _transition_step,
    }
    order = list(phases)
    if is_opening := game.point == "setup":
        yield from opening.deal_and_mulligan(game)
    start = 0 if is_opening else order.index("main phase" if game.point in COMBAT_STEPS else game.point)
    while True:
        for name in order[start:]:
            yield from phases[name](game)
        yield from _next_turn(game)
        start = 0


def _reach(game: ArgentGame, point: str, rule: str, skipped: tuple[str, ...] = ()) -> Procedure[object]:
    text = f"{game.turn_player}'s {point} begins."
    return game.do(Reach(point, skipped, text=text, rules=(rule,), bookkeeping=True))


def _draw_phase(game: ArgentGame) -> Procedure[None]:
    if game.is_first_turn:
        yield from opening.apply_starting_abilities(game)
        text = f"It is the first turn of the game, so {game.turn_player} skips the whole draw phase."
        yield from game.do(Resume("draw phase", text=text, rules=("7.2.6",)))
        return
    yield from _reach(game, "draw phase", "7.2")
    yield from give_priority(game, "7.2.3")
    if not (yield from _replace_the_draw(game)):
        yield from moves.draw(game, [game.turn_player], ("7.2.4",), " for the turn")
    yield from give_priority(game, "7.2.5")


def _replace_the_draw(game: ArgentGame) -> Procedure[bool]:
    player = game.turn_player
    for card in [card for card in game.with_text if card.controller == player]:
        for ability in (
            each for each in card.definition.abilities if isinstance(each, nodes.InsteadOfDrawing)
        ):
            zone, context = zone_of(ability), game.context_for(card.now, player)
            bill = costs.Bill(context, None, spending.itemised(ability.costs))
            works = card.zone.name == zone if zone else values.abilities_work(game, card)
            if not works or costs.bill_objection(game, bill):
                continue
            if (yield from accepts(game, player, "whether to replace the turn's draw", ("9.3.5.1",), card)):
                game.note(
                    f"Instead of drawing for the turn, {player} uses {game.name(card)}.", "9.3.5.1", "7.2.4"
                )
                yield from costs.pay(game, bill, {})
                yield from interpreter.run(ability.effect, context)
                return True
    return False


def _charge_phase(game: ArgentGame) -> Procedure[None]:
    player = game.turn_player
    yield from _reach(game, "charge phase", "7.3")
    cards = [card for card in game.cards if card.controller == player and "exhausted" in card.states]
    for card in list(cards):
        effect = values.prohibition(game, card, nodes.Deed.RECOVER_IN_CHARGE)
        if effect and effect.context.controller != player:
            game.note(f"{game.name(card)} stays exhausted, because of {effect.origin}.", "1.1.2", "7.3.1")
            cards.remove(card)
    if cards:
        shards = sum(card.is_a("shard") for card in cards)
        names = [game.name(card) for card in cards if not card.is_a("shard")] + [
            counted(shards, "shard")
        ] * bool(shards)
        text = f"{player} makes {listed(names)} active."
        yield from game.do(SetStates(cards, lose=moves.EXHAUSTED, text=text, rules=("7.3.1",)))
    yield from spans.end_with_the_charge(game)
    if (deck := game.zone(player, "shard deck")).cards:
        shard = yield from end_card(game, deck, "top", ("4.6.1",))
        yield from game.do(
            moves.arrive(game, shard, player, f"From the top of {deck}, {shard.name}", ("7.3.2",))
        )
    else:
        game.note(f"{deck} is empty, so {player} gets no shard.", "7.3.2", readings=(readings.FULL_ROW,))


def _main_phase(game: ArgentGame) -> Procedure[None]:
    is_under_way = not game.points_reached and "phase" not in game.stated
    if game.point in COMBAT_STEPS:
        yield from _battle(game, combat_phase(game, None, game.point))
    elif not is_under_way:
        yield from _reach(game, "main phase", "7.4.1")
    while True:
        attack = yield from give_priority(game, "7.4.2")
        if not game.is_attempting_combat:
            refuse_if(duty_objection(game))
            return
        yield from _battle(game, combat_phase(game, attack))


def _battle(game: ArgentGame, combat: Procedure[None]) -> Procedure[None]:
    yield from combat
    text = f"{game.turn_player} returns to the main phase."
    yield from game.do(Resume("main phase", text=text, rules=("8.5.5",), bookkeeping=True))
    fall_due(game, nodes.Moment.AFTER_BATTLE, "8.5.5")
    yield from apply_mechanics(game, unclear=(readings.CHECKS_WITHOUT_PRIORITY,))


def _end_phase(game: ArgentGame) -> Procedure[None]:
    yield from _reach(game, "end phase", "7.4.2.4", COMBAT_STEPS if game.point == "main phase" else ())
    yield from give_priority(game, "7.5.2")


def _transition_step(game: ArgentGame) -> Procedure[None]:
    while True:
        yield from _reach(game, "transition step", "7.5.3.1")
        if damaged := [card for card in game.in_zones("units", "towers") if card.damage]:
            standing = [game.name(card) for card in damaged if "destroyed" not in card.states]
            text = (
                "The turn is ending, so all damage is removed from "
                f"{listed(standing) or 'the destroyed towers'}."
            )
            yield from game.do(Heal(damaged, text=text, rules=("7.5.3.2",), bookkeeping=not standing))
        yield from expire(game, Duration.TURN, "The turn is ending", "7.5.3.3")
        if game.turn_rules:
            sources = listed(list(dict.fromkeys(rule.context.source.card.name for rule in game.turn_rules)))
            text = f"The turn is ending, so what {sources} set up for it ends."
            yield from game.do(Alter(game.turn_rules.clear, text=text, rules=("7.5.3.3",)))
        yield from spans.end_with_the_turn(game)
        yield from _end_stuns(game)
        yield from _discard_to_limit(game)
        applied = yield from apply_mechanics(game, unclear=(readings.CHECKS_WITHOUT_PRIORITY,))
        if not (applied or game.waiting):
            return
        game.note("Something happened in the transition step, so it has a priority sequence.", "7.5.3.5")
        yield from give_priority(game, "7.5.3.5")


def _end_stuns(game: ArgentGame) -> Procedure[None]:
    for card in game.cards:
        if "stunned" not in card.states:
            continue
        if card.now in game.stunned_at_start:
            remark = (
                f"The script does not say when {card.name} was stunned: "
                "by default, on its opponent's latest turn."
            )
            game.remarks[remark] = None
        if card.marks[STUN_ENDS] <= game.turn:
            text = f"{game.name(card)} is no longer stunned."
            game.stunned_at_start.discard(card.now)
            rules = ("11.15.2", *("12.1.1.2",) * game.is_additional_turn)
            unclear = (readings.STUN_LENGTH,) * (card.controller != game.turn_player)
            yield from game.do(
                SetStates([card], lose=frozenset(("stunned",)), text=text, rules=rules, readings=unclear)
            )


def _discard_to_limit(game: ArgentGame) -> Procedure[None]:
    player = game.turn_player
    hand = game.zone(player, "hand").cards
    limits = {
        each.limit for each, context in values.working(game, nodes.HandSize) if context.controller == player
    }
    if len(limits) > 1:
        raise Unsupported(f"No rule says which of {player}'s maximum hand sizes applies.")
    (limit,) = limits or {HAND_LIMIT}
    if limits and len(hand) > HAND_LIMIT:
        game.note(
            f"By a card's text, {player}'s maximum hand size is {limit or 'unlimited'}.", "1.1.1", "7.5.3.4"
        )
    if limit is not None and (excess := len(hand) - limit) > 0:
        choice = card_choice(game, player, "what to discard", hand, ("7.5.3.4",), least=excess, most=excess)
        why = f"With {len(hand)} cards in hand and a limit of {limit}, "
        yield from game.do(
            *[
                moves.discard(game, card, why, ("7.5.3.4", "4.12.2"))
                for card in (yield from ask(game, choice))
            ]
        )


def _next_turn(game: ArgentGame) -> Procedure[None]:
    was_additional = game.is_additional_turn
    game.additional_turns[:0] = game.earned_turns
    game.earned_turns, game.is_first_turn = [], False
    game.is_additional_turn = bool(game.additional_turns)
    if game.additional_turns:
        player = game.additional_turns.pop(0)
        text, rules = f"{player}'s additional turn begins.", ["12.1.1.1", "12.1.1.2"]
        rules += ["12.1.1.3.1"] * (
            (was_additional and player != game.turn_player) or bool(game.additional_turns)
        )
    else:
        player = game.last_regular_player = game.opponent(game.last_regular_player)
        text, rules = f"{player}'s turn begins.", ["7.5.4", "7.1.1", *["12.1.1.4"] * was_additional]
    yield from game.do(BeginTurn(player, text=text, rules=tuple(rules)))
    game.history.clear()
    yield from spans.begin_turn(game)
