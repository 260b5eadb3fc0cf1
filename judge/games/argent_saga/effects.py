"""What card text does in Argent Saga (9.3). Each deed says whether it was done, for "if you do"."""

from collections.abc import Callable
from dataclasses import replace

from judge.cards import tree
from judge.cards.english import narrowed
from judge.games.argent_saga import moves, nodes, readings, values
from judge.games.argent_saga.dialect import token_definition
from judge.games.argent_saga.phrases import FIELD
from judge.games.argent_saga.state import STUN_ENDS, ArgentGame, Update
from judge.kernel import events, selecting
from judge.kernel.choices import ask, card_choice
from judge.kernel.context import Context
from judge.kernel.continuous import Continuous
from judge.kernel.decisions import Procedure
from judge.kernel.events import Event, Move, Note, SetStates
from judge.kernel.interpreter import pick, quote
from judge.kernel.table import Card
from judge.script.errors import Unsupported
from judge.script.text import counted, listed

ONE_SHOT = "9.3.3.1"


def perform(game: ArgentGame, effect: tree.Effect, context: Context) -> Procedure[bool]:
    match effect:
        case tree.Deal(amount, to):
            return (yield from _deal(game, amount, to, context))
        case nodes.DealAround(amount, to, further, others):
            first = yield from _deal(game, amount, to, context)
            return (yield from _deal(game, further, others, context)) or first
        case tree.Do("take control of", what):
            return (yield from _one_by_one(game, (yield from pick(what, context)), _take_control, context))
        case tree.Do(verb, what):
            cards = yield from pick(what, context)
            deeds = [_VERBS[verb](game, card, context) for card in cards]
            return (yield from _together(game, deeds, what, context))
        case tree.Send():
            return (yield from _send(game, effect, context))
        case nodes.Search(what, zone):
            in_deck = replace(what, kind=narrowed(what.kind, tree.InZone("deck")))
            return (yield from _send(game, tree.Send(in_deck, zone), context))
        case nodes.Sacrifice():
            return (yield from _sacrifice(game, effect, context))
        case tree.Draw(count, who):
            for _ in range(selecting.amount(count, context)):
                yield from moves.draw(game, selecting.players(who, context), ("4.7.3",))
            return True
        case tree.Discard():
            return (yield from _discard(game, effect, context))
        case tree.Modify():
            return (yield from _modify(game, effect, context))
        case tree.PutCounters(count, on, kind):
            number = selecting.amount(count, context)
            added = [_counters(game, card, kind, number) for card in (yield from pick(on, context))]
            return (yield from _together(game, added, on, context))
        case nodes.CreateToken():
            return (yield from _create_tokens(game, effect, context))
        case nodes.AdditionalTurn():
            return (yield from _additional_turn(game, context.controller))
        case tree.Win():
            text = f"{context.controller} wins the game by the effect of {context.source_name}."
            yield from game.do(events.EndGame(context.controller, text=text, rules=("5.3.4",)))
    raise Unsupported(f"The engine cannot carry out the effect of {context.source_name}.")


def _together(game: ArgentGame, deeds: list[Event], what: tree.What, context: Context) -> Procedure[bool]:
    """Do one thing to several cards at once, citing the positions and old values that picked them."""
    positions = values.position_rules(what)
    remembered = ("9.5.1",) if positions and what.has(tree.This) and not context.source.exists else ()
    for deed in deeds:
        deed.rules += (
            *positions,
            *remembered,
            *(("12.3.2",) if what.has(tree.Chosen) and _is_search(what) else ()),
        )
    done = (yield from game.do(*deeds)) if deeds else []
    context.followed.update(event.subject for event in done if isinstance(event, Move))
    return bool(done)


def _one_by_one(
    game: ArgentGame,
    cards: list[Card],
    deed: Callable[[ArgentGame, Card, Context], list[Event]],
    context: Context,
) -> Procedure[bool]:
    """For deeds that each take a unit zone. If not all fit, the effect's controller picks."""
    did = False
    room = len(game.free_slots(context.controller))
    if 0 < room < len(cards) and all(card.is_a("unit") for card in cards):
        choice = card_choice(
            game, context.controller, "the units that fit", cards, ("1.1.3",), least=room, most=room
        )
        fitting = yield from ask(game, choice)
        cards = fitting + [card for card in cards if card not in fitting]
    for card in cards:
        done = yield from game.do(*deed(game, card, context))
        context.followed.update(event.subject for event in done if isinstance(event, Move))
        did |= bool(done)
    return did


def _deal(game: ArgentGame, number: tree.Amount, to: tree.What, context: Context) -> Procedure[bool]:
    rules, why = [ONE_SHOT, "12.7.1"], ""
    amount = selecting.amount(number, context)
    if isinstance(number, tree.ValueOf):
        for held in selecting.objects(number.what, context):
            rules += game.value_of(held, number.value).rules
            if not held.exists:
                rules.append("9.5.1")
                why = f", the {number.value} that {game.name(held.card)} last had on the field"
    hits: list[Event] = []
    for card in (yield from pick(to, context)):
        if not (card.in_play and (card.is_a("unit") or card.is_a("tower"))):
            raise Unsupported(f"No rule says what damage does to {card.name}.")
        text = f"{context.source_name} deals {amount} damage to {game.name(card)}{why}."
        hit = events.Damage(card, amount, context.source, text=text, rules=tuple(rules))
        hits.append(hit if amount else Note(text=text, rules=hit.rules))
    return (yield from _together(game, hits, to, context))


def _in_play(game: ArgentGame, card: Card, verb: str) -> None:
    if not card.in_play:
        raise Unsupported(f"No rule says what it means to {verb} {game.name(card)} off the field.")


def _destroy(game: ArgentGame, card: Card, context: Context) -> Event:
    _in_play(game, card, "destroy")
    return moves.destroy(
        game, card, f"By the effect of {context.source_name}, {game.name(card)}", "effect", (ONE_SHOT,)
    )


def _stun(game: ArgentGame, card: Card, context: Context) -> Event:
    _in_play(game, card, "stun")
    name = game.name(card)
    if "stunned" in card.states:
        return Note(text=f"{name} is already stunned, so this stun does nothing.", rules=("11.15.3",))
    text, rules = f"{name} is stunned until the end of the next turn.", ["11.15.1", "11.15.2"]
    for role in card.states & {"attacking", "blocking"}:
        text += f" It is still {role}."
        rules.append("11.15.4")
    marks = {STUN_ENDS: game.turn + 1}
    unclear = (readings.STUN_LENGTH,) * (card.controller == game.turn_player)
    return SetStates(
        [card], frozenset(("stunned",)), marks=marks, text=text, rules=tuple(rules), readings=unclear
    )


def _recover(game: ArgentGame, card: Card, context: Context) -> Event:
    name = game.name(card)
    if "exhausted" not in card.states:
        return Note(
            text=f"{name} is not exhausted, so recovering it does nothing.", rules=("12.5.1", "1.1.3")
        )
    text, rules = f"{name} recovers and is active.", ["12.5.1"]
    if card.damage or "stunned" in card.states:
        text += " Its damage and effects remain."
        rules.append("12.5.2")
    for role in card.states & {"attacking", "blocking"}:
        text += f" It is still {role}."
        rules.append("12.5.3")
    return SetStates([card], lose=moves.EXHAUSTED, text=text, rules=tuple(rules))


def _exhaust(game: ArgentGame, card: Card, context: Context) -> Event:
    _in_play(game, card, "exhaust")
    if "exhausted" in card.states or card.is_a("tower"):
        return Note(
            text=f"{game.name(card)} cannot be exhausted now, so nothing happens.", rules=("4.2.1", "1.1.3")
        )
    return SetStates(
        [card], moves.EXHAUSTED, text=f"{game.name(card)} is exhausted.", rules=(ONE_SHOT, "4.2.1")
    )


_VERBS = {"destroy": _destroy, "stun": _stun, "recover": _recover, "exhaust": _exhaust}


def _take_control(game: ArgentGame, card: Card, context: Context) -> list[Event]:
    player, name = context.controller, game.name(card)
    if card.zone.name not in ("units", "augments", "shards") or card.host:
        raise Unsupported(f"No rule says how a player would take control of {card.name}.")
    if card.controller == player:
        return [Note(text=f"{player} already controls {name}.", rules=("1.1.3",))]
    zone, text = game.zone(player, card.zone.name), f"{player} takes control of {name}"
    if not card.is_a("unit"):
        return [events.Shift(card, zone, text=f"{text}.", rules=("1.2.3", "4.1.3"))]
    if not (free := game.free_slots(player)):
        text = f"{player} has no free unit zone, so {name} stays where it is."
        return [Note(text=text, rules=("1.1.3", "4.8.1"), readings=(readings.FULL_ROW,))]
    text += f", which moves as it is to {player}'s unit zone {moves.leftmost_slot(game, player)}."
    taken = events.Shift(
        card,
        zone,
        free[0],
        text=text,
        rules=("1.2.3", "4.1.3", "4.8.5"),
        readings=(readings.CHANGE_OF_CONTROL,),
    )
    return [
        taken,
        *(
            events.Shift(
                each,
                game.zone(player, each.zone.name),
                host=card,
                text=f"{game.name(each)} moves with it.",
                rules=("4.8.4", "1.2.3") if each.in_play else ("2.6.4",),
            )
            for each in game.attached_to(card)
        ),
    ]


def _is_search(what: tree.What) -> bool:
    return isinstance(what, tree.Selected | tree.Each) and selecting.zone_named(what.kind) == "deck"


def _send(game: ArgentGame, effect: tree.Send, context: Context) -> Procedure[bool]:
    what = effect.what
    if effect.zone == FIELD and isinstance(what, tree.Chosen):
        omegas = [card for card in selecting.matching(what.kind, context) if card.is_a("omega")]
        if omegas:
            game.note(
                "No effect can put an Omega unit into play, "
                f"which rules out {listed([game.name(card) for card in omegas])}.",
                "2.6.6",
            )
            what = replace(
                what, kind=replace(what.kind, before=(tree.Not(nodes.IsOmega()), *what.kind.before))
            )
    if effect.zone == FIELD and isinstance(what, tree.It | tree.This):
        tokens = [held.card for held in selecting.objects(what, context) if held.card.zone is game.gone]
        for token in tokens:
            game.note(f"{game.name(token)} has stopped existing, so it does not come back.", "12.9.4.1")
        if tokens and len(tokens) == len(selecting.objects(what, context)):
            return False
    cards = yield from pick(what, context, follow=True)
    if effect.zone == FIELD:
        did = yield from _one_by_one(game, cards, _put_into_play, context)
    else:
        if len(cards) > 1 and effect.zone == "deck":
            size, order = len(cards), "the order of the cards, first to last"
            cards = yield from ask(
                game,
                card_choice(
                    game, context.controller, order, cards, (ONE_SHOT,), least=size, most=size, ordered=True
                ),
            )
        did = yield from _together(
            game, [_move(game, card, effect, context) for card in cards], what, context
        )
    if _is_search(what):
        deck = game.zone(context.controller, "deck")
        yield from game.do(
            events.Shuffle(deck, text=f"{context.controller} shuffles their deck.", rules=("12.3.1",))
        )
    return did


def _move(game: ArgentGame, card: Card, effect: tree.Send, context: Context) -> Event:
    rules = ["4.14.3" if effect.zone == "expel" else ONE_SHOT]
    rules += ["4.1.3"] * card.in_play + ["4.1.4"] * (card.owner != card.controller)
    zone = game.zone(card.owner, effect.zone)
    unclear = (readings.RUINED_CARD,) * (card is context.source.card and not context.source.exists)
    return Move(
        card,
        zone,
        end=effect.end,
        tells_where=True,
        text=game.name(card),
        rules=tuple(rules),
        readings=unclear,
    )


def _put_into_play(game: ArgentGame, card: Card, context: Context) -> list[Event]:
    name = game.name(card)
    if card.in_play:
        return [Note(text=f"{name} is already on the field.", rules=("1.1.3",))]
    if card.is_a("omega"):
        return [Note(text=f"{name} is an Omega unit, which no effect can put into play.", rules=("2.6.6",))]
    if card.owner != context.controller and card.now not in (held.successor for held in context.followed):
        raise Unsupported(
            f"No rule says whose field {name} enters when its owner's opponent puts it into play."
        )
    came_back = any(held.card is card for held in context.followed)
    rules = (ONE_SHOT, *("4.1.3",) * came_back, *("9.4.4.1",) * (card.definition.stats.get("cost") == "X"))
    event = moves.arrive(game, card, card.owner, f"{name}{', as a new card,' * came_back}", rules)
    if card is context.source.card and not context.source.exists:
        event.readings += (readings.RUINED_CARD,)
    return [event]


def _sacrifice(game: ArgentGame, effect: nodes.Sacrifice, context: Context) -> Procedure[bool]:
    cards: list[Card] = []
    for player in selecting.players(effect.who, context):
        what = effect.what
        if isinstance(what, tree.Chosen) and not what.kind.has(tree.ControlledBy):
            who = tree.Who.YOU if player == context.controller else tree.Who.OPPONENT
            what = replace(what, kind=narrowed(what.kind, tree.ControlledBy(who)))
        cards += [
            card
            for card in (yield from pick(what, context, player=player))
            if card.in_play and card.controller == player
        ]
    rules = ("12.6.3", "12.6.4") if isinstance(effect.what, tree.Chosen) else ()
    return (
        yield from _together(
            game, [moves.sacrifice(game, card, rules=rules) for card in cards], effect.what, context
        )
    )


def _discard(game: ArgentGame, effect: tree.Discard, context: Context) -> Procedure[bool]:
    wanted = selecting.amount(effect.count, context)
    cards: list[Card] = []
    players = selecting.players(effect.who, context)
    for player in players:
        hand = game.zone(player, "hand").cards
        if len(hand) < wanted:
            game.note(
                f"{player} has {counted(len(hand), 'card')} in hand, and can discard no more than that.",
                "1.1.3",
            )
        size = min(wanted, len(hand))
        cards += yield from ask(
            game, card_choice(game, player, "what to discard", hand, ("4.11.3",), least=size, most=size)
        )
    if cards:
        yield from game.do(*(moves.discard(game, card) for card in cards))
    return len(cards) == wanted * len(players)


def _modify(game: ArgentGame, effect: tree.Modify, context: Context) -> Procedure[bool]:
    if effect.duration is tree.Duration.COMBAT and game.battle is None:
        raise Unsupported(
            f'No rule says when "until the end of battle" ends if there is no battle ({context.source_name}).'
        )
    modifiers = tuple(
        replace(each, by=selecting.amount(each.by, context)) if isinstance(each, tree.Adjust) else each
        for each in effect.modifiers
    )
    lasting = Continuous(modifiers, context, context.source.card.name, duration=effect.duration)
    if (
        isinstance(effect.what, tree.Each)
        and not effect.what.has(tree.It)
        and not values.position_rules(effect.what)
    ):
        lasting.scope = effect.what
        context.it = selecting.objects(effect.what, context)
        group = quote(context, "what", effect.what)
        subject = f'whatever fits "{group}" for {context.controller}, now or later,'
    else:
        cards = yield from pick(effect.what, context)
        if not cards:
            return False
        for card in cards:
            _in_play(game, card, "change")
        lasting.objects = tuple(card.now for card in cards)
        subject = ("each of " if cards[1:] else "") + listed([game.name(card) for card in cards])
    until = (
        "" if effect.duration is tree.Duration.FOREVER else f" {quote(context, 'duration', effect.duration)}"
    )
    text = (
        f"By the effect of {context.source_name}, {subject} {quote(context, 'modifiers', modifiers)}{until}."
    )
    rules = tuple(dict.fromkeys((*values.effect_rules(lasting), *values.position_rules(effect.what))))
    yield from game.do(events.BeginEffect(lasting, text=text, rules=rules))
    return True


def _counters(game: ArgentGame, card: Card, kind: str, number: int) -> Event:
    name, key = game.name(card), kind.lower()
    if "destroyed" in card.states:
        return Note(
            text=f"{name} is destroyed, so it gets no counter.",
            rules=("10.2.2.3" if key == "ice wall" else "2.4.3.1",),
        )
    if not card.in_play:
        return Note(text=f"{name} is off the field, where no card keeps counters.", rules=("10.2.1.2",))
    special = {"ice wall": ("10.2.2.1",), "protection": ("10.2.3.1",)}.get(key, ())
    noun = "counter" if key == "plain" else f"{kind} counter"
    unclear = (readings.FACE_DOWN_TOWERS,) * (card.is_a("tower") and "face-down" in card.states)
    text = f"{name} gets {counted(number, noun)}."
    return events.AddCounters(card, {key: number}, text=text, rules=("10.2.1.1", *special), readings=unclear)


def _create_tokens(game: ArgentGame, effect: nodes.CreateToken, context: Context) -> Procedure[bool]:
    player = context.controller
    power = selecting.amount(effect.traits.power, context)
    definition = token_definition(effect, power)
    definition = replace(
        definition,
        name=next((name for name in game.token_names if name.lower() == effect.name.lower()), effect.name),
    )
    definition = game.token_definitions.setdefault(
        (effect.name, effect.traits, effect.keywords, power), definition
    )
    wanted = selecting.amount(effect.count, context)
    context.it = []
    for _ in range(min(wanted, len(game.free_slots(player)))):
        token = game.create(definition, player)
        opening = f"{game.name(token)}, a new token with power {power},"
        yield from game.do(moves.arrive(game, token, player, opening, ("12.9.1", "12.9.2")))
        context.it.append(token.now)
    if (unmade := wanted - len(context.it)) > 0:
        text = (
            f"{player} has no free unit zone, "
            f"so {counted(unmade, f'{definition.name} token')} cannot be made."
        )
        game.note(text, "1.1.3", "4.8.1", readings=(readings.FULL_ROW,))
    return bool(context.it)


def _additional_turn(game: ArgentGame, player: str) -> Procedure[bool]:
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
    yield from game.do(Update({"earned_turns": [*game.earned_turns, player]}, text=text, rules=rules))
    return True
