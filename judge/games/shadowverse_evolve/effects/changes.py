"""Instructions that change cards where they are: damage, values, states and counters."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial

from judge.cards import tree
from judge.games.shadowverse_evolve import announcing, moves, readings, values
from judge.games.shadowverse_evolve.effects.dispatch import carry_out
from judge.games.shadowverse_evolve.effects.picking import number, pick
from judge.games.shadowverse_evolve.events import ChangeNumber, Hit
from judge.games.shadowverse_evolve.state import STARTING_DEFENSE, Expiry, Play, game_of
from judge.games.shadowverse_evolve.text import nodes, passives, phrases
from judge.kernel import selecting
from judge.kernel.choices import ask, card_choice
from judge.kernel.continuous import Continuous
from judge.kernel.decisions import Procedure
from judge.kernel.events import AddCounters, Alter, BeginEffect, Event, Note
from judge.kernel.interpreter import quote
from judge.kernel.table import Card
from judge.script.text import counted, listed

_COUNTED_ONCE = {"Drain": "12.13.3", "Bane": "12.14.3"}


def _hit(card: Card, amount: int, play: Play) -> Hit:
    text = f"{play.source_name} deals {{amount}} damage to {play.game.name(card)}."
    return Hit(card, amount, play.source, text=text, rules=("5.13.1",))


def _can_take_damage(card: Card) -> bool:
    return card.is_a("leader") or (card.is_a("follower") and card.in_play)


@carry_out.register
def _deal(effect: tree.Deal, play: Play) -> Procedure[bool]:
    cards = list(filter(_can_take_damage, (yield from pick(effect.to, play))))
    meant = play.x_definition if isinstance(effect.amount, tree.X) else effect.amount
    if isinstance(meant, tree.Node) and meant.has(phrases.EachOne):
        amounts = [number(effect.amount, replace(play, it=[card.now])) for card in cards]
    else:
        amounts = [number(effect.amount, play)] * len(cards) if cards else []
    hits = (_hit(card, amount, play) for card, amount in zip(cards, amounts, strict=True))
    return any(isinstance(each, Hit) for each in (yield from play.game.do(*hits)))


@carry_out.register
def _deal_divided(effect: nodes.DealDivided, play: Play) -> Procedure[bool]:
    cards = yield from pick(tree.It(), play)
    shares = play.shares.get(id(effect), {})
    if cards and not shares and (amount := number(effect.amount, play)) >= len(cards):
        shares = yield from announcing.divide_damage(amount, cards, play)
    return bool((yield from play.game.do(*(_hit(card, shares.get(card, 0), play) for card in cards))))


def _fixed(modifier: tree.Modifier, play: Play) -> tree.Modifier:
    if isinstance(modifier, tree.Adjust):
        return replace(modifier, by=number(modifier.by, play))
    return (
        replace(modifier, to=number(modifier.to, play))
        if isinstance(modifier, passives.SetValue)
        else modifier
    )


def _words(modifier: tree.Modifier, play: Play) -> str:
    match modifier:
        case tree.Adjust(value, int(by), down):
            return f"{-by if down else by:+} {value}"
        case passives.SetValue(value, to):
            return f"{'an' if value[0] in 'ae' else 'a'} {value} of {to}"
        case tree.Grant(keyword):
            return keyword.name
        case tree.LoseKeyword(keyword_name):
            return f"no {keyword_name}"
        case tree.LoseAbilities():
            return "no abilities"
        case tree.Cannot(deed):
            return f'"cannot {deed}"'
        case passives.GainAbility() | passives.Shield():
            return quote(play, "modifier", modifier).replace('."', '"')
        case passives.GainTrait(trait):
            return f"the trait {trait}"
    return f'"{quote(play, "modifier", modifier)}"'


def _modify(
    what: tree.What,
    modifiers: tuple[tree.Modifier, ...],
    duration: tree.Duration,
    play: Play,
    and_later: str = "",
) -> Procedure[Continuous | None]:
    game = game_of(play)
    if not (cards := (yield from pick(what, play))):
        return None
    fixed = tuple(_fixed(each, play) for each in modifiers)
    did = False
    for leader in [card for card in cards if card.is_a("leader")]:
        numbers = [each for each in fixed if isinstance(each, tree.Adjust | passives.SetValue)]
        did |= bool((yield from game.do(*(_defense(leader, each, play) for each in numbers))))
        if len(numbers) == len(fixed):
            cards.remove(leader)
    effect = Continuous(
        fixed, play, play.source.card.name, tuple(card.now for card in cards), duration=duration
    )
    if cards:
        names, changes = (
            listed([game.name(card) for card in cards]),
            listed([_words(each, play) for each in fixed]),
        )
        until = " until the end of the turn" * (duration is tree.Duration.TURN)
        is_silencing = fixed == (tree.LoseAbilities(),)
        deed = f"takes all abilities from {names}" if is_silencing else f"gives {names} {changes}"
        text = f"{play.source_name} {deed}{until}{and_later}."
        is_unruled = any(
            each.has(passives.GainTrait) or getattr(each, "value", "") == "evolve cost" for each in fixed
        )
        yield from game.do(
            BeginEffect(effect, text=text, rules=("10.2.1.2",), readings=(readings.NO_RULE,) * is_unruled),
            *_redundant(cards, fixed, play),
        )
    return effect if cards or did else None


def _redundant(cards: list[Card], modifiers: tuple[tree.Modifier, ...], play: Play) -> Iterator[Event]:
    game = game_of(play)
    for name in (each.keyword.name for each in modifiers if isinstance(each, tree.Grant)):
        for card in cards:
            if name in _COUNTED_ONCE and name in values.keywords(game, card):
                text = f"{game.name(card)} already has {name}, and it counts only once."
                yield Note(text=text, rules=(_COUNTED_ONCE[name],))


def _defense(leader: Card, change: tree.Adjust | passives.SetValue, play: Play) -> Event:
    game = game_of(play)
    if isinstance(change, tree.Adjust):
        by = selecting.amount(change.by, play) * (-1 if change.down else 1)
    else:
        by = selecting.amount(change.to, play) - game.numbers[leader.owner]["defense"]
    total = game.numbers[leader.owner]["defense"] + by
    text = f"{game.name(leader)} {'loses' if by < 0 else 'gains'} {abs(by)} defense, and has {total}."
    is_over = by > 0 and total > STARTING_DEFENSE
    event = ChangeNumber(
        leader.owner, "defense", by, text=text, rules=("10.8.1",), readings=(readings.NO_CEILING,) * is_over
    )
    if total - by <= 0 < total:
        event.text += " A loss comes only in rules handling, so that is in time."
        event.rules += ("11.1.2",)
        event.readings += (readings.LOSING_WAITS,)
    return event


@carry_out.register
def _modify_for_a_time(effect: tree.Modify, play: Play) -> Procedure[bool]:
    return (yield from _modify(effect.what, effect.modifiers, effect.duration, play)) is not None


@carry_out.register
def _modify_for(effect: nodes.ModifyFor, play: Play) -> Procedure[bool]:
    game, span, you = game_of(play), effect.span, play.controller
    what, modifiers, them = effect.what, effect.modifiers, game.opponent(you)
    if span is nodes.Span.CONTROLLERS_NEXT:
        return (yield from _modify_next_turn(what, modifiers, play))
    if span is nodes.Span.THIS_AND_THEIR_NEXT:
        later = f", and during {them}'s next turn"
        if made := (yield from _modify(what, modifiers, tree.Duration.TURN, play, later)):
            game.next_turn_effects.append((replace(made), them))
        return made is not None
    words = span.replace("your opponent's", f"{them}'s").replace("your", f"{you}'s")
    if made := (yield from _modify(what, modifiers, tree.Duration.FOREVER, play, f" {words}")):
        player = them if span is nodes.Span.TO_END_OF_THEIR_NEXT else you
        game.expiring.append(Expiry(made, player, span is nodes.Span.TO_YOUR_NEXT, game.turn))
    return made is not None


def _modify_next_turn(what: tree.What, modifiers: tuple[tree.Modifier, ...], play: Play) -> Procedure[bool]:
    game, cards = game_of(play), (yield from pick(what, play))
    fixed = tuple(_fixed(each, play) for each in modifiers)
    for card in cards:
        effect = Continuous(fixed, play, play.source.card.name, (card.now,), duration=tree.Duration.TURN)
        changes = listed([_words(each, play) for each in fixed])
        text = f"{play.source_name} gives {game.name(card)} {changes} for {card.controller}'s next turn."
        waiting = partial(game.next_turn_effects.append, (effect, card.controller))
        yield from game.do(Alter(waiting, text=text, rules=("10.2.1.2",)))
    return bool(cards)


@carry_out.register
def _take_counters(effect: nodes.TakeCounters, play: Play) -> Procedure[bool]:
    game, kind, events = play.game, effect.kind.casefold(), list[Event]()
    for card in (yield from pick(effect.what, play)):
        held = card.counters.get(kind, 0)
        if count := held if effect.count is None else min(held, effect.count):
            text = f"{game.name(card)} loses {counted(count, f'{kind} counter')}."
            events.append(AddCounters(card, {kind: -count}, text=text, rules=("14.1.4",)))
        else:
            events.append(Note(text=f"{game.name(card)} has no {kind} counter to remove.", rules=("1.3.2",)))
    return bool((yield from game.do(*events)))


@carry_out.register
def _put_counters(effect: tree.PutCounters, play: Play) -> Procedure[bool]:
    cards, kind = (yield from pick(effect.on, play)), effect.kind.casefold()
    return (yield from _add_counters(cards, kind, number(effect.count, play), play, "14.1.3"))


def _add_counters(cards: list[Card], kind: str, count: int, play: Play, rule: str) -> Procedure[bool]:
    game, counters = play.game, counted(count, f"{kind} counter")
    adding = (
        AddCounters(
            card,
            {kind: count},
            text=f"{game.name(card)} gets {counters}.",
            rules=(rule, *("14.1.2.2",) * (rule == "14.1.3" and card.counters.get(kind, 0) > 0)),
        )
        for card in cards
    )
    return count > 0 and bool((yield from game.do(*adding)))


@carry_out.register
def _add_to_stack(effect: nodes.AddToStack, play: Play) -> Procedure[bool]:
    game, player = game_of(play), play.controller
    if not (stacks := [card for card in game.field(player) if "Stack" in values.keywords(game, card)]):
        game.note(f"{player} has no card with Stack to add to.", "13.3.2.4", "1.3.2")
        return False
    cards = yield from ask(game, card_choice(game, player, "the Stack to add to", stacks, ("13.3.2.4",)))
    return (yield from _add_counters(cards, "stack", number(effect.amount, play), play, "13.3.2.4"))


@carry_out.register
def _transfer_stack(effect: nodes.TransferStack, play: Play) -> Procedure[bool]:
    source, cards = play.source.card, (yield from pick(tree.It(), play))
    if not cards or not (count := source.counters.get("stack", 0)):
        return False
    text = f"{play.source_name} gives up all its Stack counters."
    yield from play.game.do(AddCounters(source, {"stack": -count}, text=text, rules=("13.3.2.2",)))
    return (yield from _add_counters(cards, "stack", count, play, "13.3.2.2"))


@carry_out.register
def _engage_any(effect: nodes.EngageAny, play: Play) -> Procedure[bool]:
    game, player = game_of(play), play.controller
    pool = [held.card for held in play.it or () if held.exists and "engaged" not in held.card.states]
    cards = yield from ask(
        game, card_choice(game, player, "the cards to engage", pool, ("5.3.1",), least=0, most=len(pool))
    )
    if cards:
        text = f"{player} engages {listed([game.name(card) for card in cards])}."
        yield from game.do(moves.engage(game, cards, text, "5.3.1"))
    return bool(cards)
