"""Playing a card, step by step (5.1). A refusal takes all of it back (1.10.3)."""

from collections.abc import Sequence

from judge.cards.definition import CardDefinition
from judge.games.flesh_and_blood import (
    combat,
    costs,
    declaring,
    defending,
    effects,
    looks,
    permissions,
    picking,
    readings,
    sides,
    triggers,
)
from judge.games.flesh_and_blood.declaring import Written
from judge.games.flesh_and_blood.effects import lasting
from judge.games.flesh_and_blood.events import Travel
from judge.games.flesh_and_blood.history import report
from judge.games.flesh_and_blood.looks import Look
from judge.games.flesh_and_blood.state import FabGame, Play, Waiting
from judge.games.flesh_and_blood.text import nodes as n
from judge.games.flesh_and_blood.traits import X_COUNT
from judge.games.flesh_and_blood.vocabulary import ALTERNATIVE_COST, AS_INSTANT
from judge.kernel.decisions import Procedure
from judge.kernel.events import Note, Push
from judge.kernel.game import unreadable
from judge.kernel.naming import identify
from judge.kernel.refusal import Refusal, refuse_if
from judge.kernel.table import Card
from judge.script.errors import ScriptError
from judge.script.model import Action, Term
from judge.script.terms import ADDITIONAL_COST


def instructions(card: CardDefinition) -> tuple[n.Instruction, ...]:
    return tuple(each for each in card.abilities if isinstance(each, n.Instruction))


def proposal(game: FabGame, card: Card, player: str, face: CardDefinition) -> Look:
    subject = Look(game, card.now, played_by=player)
    subject.definition = face
    return subject


def objection(subject: Look, as_instant: bool, by_rune_gate: bool = False) -> Refusal | None:
    """Why a card cannot be played, whatever is declared and paid. It changes nothing."""
    game, card, player = subject.game, subject.held.card, subject.controller
    as_it_lies, timing = looks.look(game, card.now), permissions.timing_of(subject, as_instant)
    if refusal := permissions.zone_objection(game, card, player, by_rune_gate) or permissions.type_objection(
        subject
    ):
        return refusal
    if as_instant and permissions.timing_of(subject, False) != "instant":
        is_allowed = any(each.as_instant for each, _ in permissions.leave_to_play(game, card, player))
        if timing != "instant" or not is_allowed:
            return Refusal(f"Nothing lets {player} play {game.name(card)} as an instant.", "5.1.3d", "8.1.1d")
    details = (f"from {card.zone.name}", *[AS_INSTANT] * as_instant)
    refusal = (
        permissions.timing_objection(subject, timing, subject.is_attack)
        or permissions.ban_objection(subject, as_it_lies, "play", subject.is_attack, *details)
        or permissions.card_objection(subject, as_it_lies)
    )
    if (
        not refusal
        and timing == "defense reaction"
        and (refusal := defending.bar(game, game.links[-1], [card], is_played=True))
    ):
        return refusal.citing("7.4.2c")
    return refusal


def _named_card(game: FabGame, action: Action) -> Card:
    by_rune_gate = "rune gate" in action.clauses.get("with", ())
    zones = [
        str(zone)
        for zone in action.clauses.get("from", ["banished"] if by_rune_gate else ["hand", "arsenal"])
    ]
    in_view = [card for zone in zones for card in game.cards_of(action.player, zone)]
    copies = game.copies.get(getattr(action.subject[0], "name", ""), [])
    if "from" not in action.clauses and not set(copies) & set(in_view):
        in_view = [
            card for card in copies if not permissions.zone_objection(game, card, action.player, False)
        ]
    card = identify(game, action.subject[0], in_view)
    if "from" in action.clauses and card.zone.name not in zones:
        raise ScriptError(game.line, f"{game.name(card)} is not in {action.player}'s {zones[0]}.")
    if card.definition.unread:
        raise unreadable(card.definition, game.line)
    return card


def _face(game: FabGame, card: Card, action: Action, written: Written) -> Procedure[CardDefinition]:
    definition = card.definition
    if "meld" in action.clauses.get("with", ()) or not sides.is_split(definition):
        return definition
    if not written.numbers:
        what = f"the side of {game.name(card)}, 1 for the left and 2 for the right"
        return sides.side(
            definition, (yield from picking.number(game, action.player, what, (1, 2), "5.1.2c")) - 1
        )
    if (number := written.numbers.pop(0)) not in (1, 2):
        raise Refusal(f"{game.name(card)} has two sides: 1 is the left and 2 the right.", "5.1.2c")
    return sides.side(definition, int(number == 2))


def _check_options(subject: Look, named: Sequence[Term]) -> None:
    offered = [
        *costs.options_of(subject),
        *(each for each in ("rune gate", "meld") if each in subject.keywords),
    ]
    offered += [ALTERNATIVE_COST] * any(isinstance(each, n.AlternativeCost) for each in subject.text)
    for word in named:
        if word not in offered:
            raise Refusal(f"{subject.game.name(subject.held.card)} has no {word} to pay.", "5.1.3b")
    if len({"rune gate", ALTERNATIVE_COST, "meld"}.intersection(named)) > 1:
        raise Refusal("Only one alternative cost can be declared.", "5.1.3c")


def play_card(game: FabGame, action: Action) -> Procedure[None]:
    player, written, as_instant = action.player, Written.of(action), AS_INSTANT in action.clauses
    card = _named_card(game, action)
    face = yield from _face(game, card, action, written)
    subject, named = proposal(game, card, player, face), list(action.clauses.get("with", ()))
    if ADDITIONAL_COST in named and ADDITIONAL_COST not in costs.options_of(subject):
        is_alternative = any(isinstance(each, n.AlternativeCost) for each in subject.text)
        is_compulsory = any(isinstance(each, n.AdditionalCost) for each in subject.text)
        named = [each for each in named if each != ADDITIONAL_COST or not (is_alternative or is_compulsory)]
        named += [ALTERNATIVE_COST] * is_alternative
    refuse_if(objection(subject, as_instant, "rune gate" in named))
    _check_options(subject, named)
    timing, origin = permissions.timing_of(subject, as_instant), card.zone
    leave = [
        (each, effect)
        for each, effect in permissions.leave_to_play(game, card, player)
        if each.bonus
        and (permissions.from_here(each, card) if each.zone else as_instant)
        and "rune gate" not in named
    ]
    item = yield from _announce(game, subject, named, as_instant)
    play = item.context
    play.x = yield from declare_x(
        play, written, bool(face.stats.get(X_COUNT)) or has_open_x(face), "rune gate" in named
    )
    yield from lasting.bind_waiting(game, card.now)
    yield from declaring.declare((*(item.first_half or ()), *item.effects), play, written, "5.1.4a")
    if subject.is_attack:
        yield from combat.open_layer_step(play, card.now, written, "8.2.3b")
    check_all_declared(play, written)
    yield from _pay(play, action, named, timing == "action")
    yield from lasting.bind_waiting(game, card.now)
    for each, effect in leave:
        assert each.bonus
        yield from _reward(each.bonus, effect.context.copy(layer=card.now))
    news = [
        report("play", player, card.now, None, f"from {origin.name}", *[AS_INSTANT] * as_instant, play=play)
    ]
    news += [report(word, player, card.now, play=play) for word in ("rune gate", "meld") if word in named]
    news += combat.targeting(game, card.now)
    yield from game.do(
        Note(
            text=f"{play.source_name} has now been played.",
            rules=("5.1.10",),
            news=tuple(news),
            bookkeeping=True,
        )
    )
    if "rune gate" in named:
        yield from lasting.bind_waiting(game, card.now)
    game.under_way.pop()


def _announce(game: FabGame, subject: Look, named: Sequence[Term], as_instant: bool) -> Procedure[Waiting]:
    card, player, face = subject.held.card, subject.controller, subject.definition
    is_melded, is_one_side = "meld" in named and sides.is_split(face), face is not card.definition
    how = f" from {card.zone}" * (card.zone.name != "hand") + " as an instant" * as_instant
    how += (
        ", melded" * is_melded + f", as {face.name}" * is_one_side + ", by rune gate" * ("rune gate" in named)
    )
    rules = [
        "5.1.2",
        "8.1.1d" if as_instant else permissions.PLAY_RULES[permissions.timing_of(subject, False)],
    ]
    if game.is_chain_open and subject.is_attack:
        rules[1] = "7.6.3a"
    rules += (
        ["8.3.38a", "8.3.38c"] * is_melded + ["9.2.3"] * is_one_side + ["8.3.27a"] * ("rune gate" in named)
    )
    rules += ["8.2.6a"] * ("arrow" in subject.words)
    taken = (readings.MELD,) * (is_melded and {"action", "instant"} <= subject.words)
    text = f"{player} plays {game.name(card)}{how}."
    play = game.context_for(card.now, player)
    item = Waiting(play, None, tuple(each.effect for each in instructions(face)), layer=card.now)
    if is_melded:
        item.effects, item.first_half = (
            tuple(each.effect for each in instructions(sides.side(face, at))) for at in (0, 1)
        )
    game.plays[card.now] = play
    going = Travel(
        card,
        game.stack_zone,
        controller=player,
        face=face if is_one_side else None,
        text=text,
        rules=tuple(rules),
        readings=taken,
    )
    yield from game.do(
        going,
        Push(
            item,
            text=f"{game.name(card)} is the top layer of the stack.",
            rules=("3.15.4",),
            bookkeeping=True,
        ),
    )
    game.under_way.append(item)
    return item


def has_open_x(face: CardDefinition) -> bool:
    return any(
        isinstance(each, n.AdditionalCost) and any(cost.has(n.X) for cost in each.costs)
        for each in face.abilities
    )


def declare_x(play: Play, written: Written, has_x: bool, is_free: bool = False) -> Procedure[int]:
    if not has_x or is_free:
        return 0
    if not written.numbers:
        raise ScriptError(
            play.game.line, f"{play.source_name} has an X in its cost. Say what it is: `choosing 2`."
        )
    x = written.numbers.pop(0)
    if not isinstance(x, int) or x < 0:
        raise Refusal("X cannot be less than zero.", "1.12.1b")
    play.game.note(f"{play.controller} declares X as {x}.", "5.1.3a")
    yield from ()
    return x


def check_all_declared(play: Play, written: Written) -> None:
    card = play.source.card
    if written.targets and any(each.has(n.Target) for each in card.definition.triggered):
        advice = f"Put `{play.controller} targets {written.targets[0]}` on a line of its own."
        raise ScriptError(play.game.line, f"A trigger of {play.source_name} picks its target later. {advice}")
    if written.targets:
        raise Refusal(
            f"{play.source_name} has no further target to declare, such as {written.targets[0]}.", "5.1.4a"
        )
    if written.numbers:
        raise Refusal(f"{play.source_name} has no further mode or X to declare.", "5.1.4a")


def _pay(play: Play, action: Action, named: Sequence[Term], is_action: bool) -> Procedure[None]:
    game, subject = play.game, looks.look(play.game, play.source)
    extra = costs.additional(subject, play, named)
    instead = [
        each for each in subject.text if isinstance(each, n.AlternativeCost) and ALTERNATIVE_COST in named
    ][:1]
    due, deeds = costs.split(
        [*(instead[0].costs if instead else ()), *(cost for each in extra for cost in each.costs)], play
    )
    start, origin = subject.number("cost") or 0, "printed"
    if "meld" in named:
        start, origin = start * 2, "melded"
        game.note(f"Melded, {play.source_name} starts at twice its cost: {start}.", "8.3.38b")
    elif instead or "rune gate" in named:
        start, origin = 0, "by rune gate" if "rune gate" in named else "by its alternative cost"
        game.note(f"The cost of {play.source_name} starts at zero, {origin}.", "5.1.6c")
    cost = costs.price(subject, start, origin, (due["resources"], "additional"))
    play.readings = (readings.RUNE_GATE,) * ("rune gate" in named)
    yield from costs.pay_assets(play, due, cost, is_action, action.clauses.get("pitching", ()))
    play.readings, play.paying = (), list(action.clauses.get("paying", ()))
    for word in dict.fromkeys(named):
        if word in (*costs.KEYWORD_COSTS, "fusion"):
            yield from costs.pay_keyword(str(word), play)
    yield from costs.pay_deeds(play, deeds, *["5.4.4a"] * bool(extra))
    costs.check_all_spent(play)
    for each in extra:
        if each.optional:
            text, news = (
                f"{play.controller} has paid the optional cost.",
                (report("pay additional", play.controller, play.source, play=play),),
            )
            yield from game.do(Note(text=text, rules=("5.4.4a",), news=news))
        if each.effect:
            yield from _reward(each.effect, play)


def _reward(effect: n.Effect, play: Play) -> Procedure[None]:
    """The `if you do` of a way to play a card: at once if it lasts (5.4.4d), else a trigger (5.4.4c)."""
    deeds = [each for each in effect.find(n.Effect) if not isinstance(each, n.Text | n.Then | n.If | n.By)]
    if isinstance(deeds[0], n.Lasts) and not effect.has(n.Target):
        yield from effects.run(effect, play)
    else:
        triggers.trigger(play.copy(rules=("5.4.4c",)), n.When(n.Event("play"), effect))
