"""Effects that move cards, or make them."""

from dataclasses import replace

from judge.cards import tree
from judge.cards.english import narrowed
from judge.games.argent_saga import moves, nodes, readings
from judge.games.argent_saga.dialect import token_definition
from judge.games.argent_saga.effects.deeds import ONE_SHOT, one_by_one, together
from judge.games.argent_saga.phrases import FIELD
from judge.games.argent_saga.picking import pick
from judge.games.argent_saga.selectors import search_rules
from judge.games.argent_saga.state import ArgentGame
from judge.kernel import events, selecting
from judge.kernel.choices import ask, card_choice
from judge.kernel.context import Context
from judge.kernel.decisions import Procedure
from judge.kernel.events import Event, Move, Note
from judge.kernel.table import Card
from judge.script.errors import Unsupported
from judge.script.text import counted, listed


def take_control(game: ArgentGame, card: Card, context: Context) -> list[Event]:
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


def send(game: ArgentGame, effect: tree.Send, context: Context) -> Procedure[bool]:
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
    if cards and _is_search(what) and isinstance(what, tree.Chosen) and search_rules(what.kind):
        found = listed([game.name(card) for card in cards])
        game.note(f"{context.controller} searches their deck and reveals {found}.", "12.3.2")
    if effect.zone == FIELD:
        did = yield from one_by_one(game, cards, _put_into_play, context, lambda card: card.owner)
        game.unplayed.update(card.now for card in cards if card.in_play)
    else:
        if len(cards) > 1 and effect.zone == "deck":
            size, order = len(cards), "the order of the cards, first to last"
            cards = yield from ask(
                game,
                card_choice(
                    game, context.controller, order, cards, (ONE_SHOT,), least=size, most=size, ordered=True
                ),
            )
        did = yield from together(game, [_move(game, card, effect, context) for card in cards], what, context)
    if _is_search(what):
        deck = game.zone(context.controller, "deck")
        yield from game.do(
            events.Shuffle(deck, text=f"{context.controller} shuffles their deck.", rules=("12.3.1",))
        )
    return did


def _move(game: ArgentGame, card: Card, effect: tree.Send, context: Context) -> Event:
    rules = ["4.14.3" if effect.zone == "expel" else ONE_SHOT]
    rules += ["4.1.3"] * card.in_play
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
    rules = (
        ONE_SHOT,
        *("4.1.3", "4.2.4") * came_back,
        *("4.1.4",) * (card.owner != context.controller),
        *("9.4.4.1",) * (card.definition.stats.get("cost") == "X"),
    )
    event = moves.arrive(game, card, card.owner, f"{name}{', as a new card,' * came_back}", rules)
    if card is context.source.card and not context.source.exists:
        event.readings += (readings.RUINED_CARD,)
    return [event]


def sacrifice(game: ArgentGame, effect: nodes.Sacrifice, context: Context) -> Procedure[bool]:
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
        yield from together(
            game, [moves.sacrifice(game, card, rules=rules) for card in cards], effect.what, context
        )
    )


def discard(game: ArgentGame, effect: tree.Discard, context: Context) -> Procedure[bool]:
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


def create_tokens(game: ArgentGame, effect: nodes.CreateToken, context: Context) -> Procedure[bool]:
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
        game.unplayed.add(token.now)
    if (unmade := wanted - len(context.it)) > 0:
        text = (
            f"{player} has no free unit zone, "
            f"so {counted(unmade, f'{definition.name} token')} cannot be made."
        )
        game.note(text, "1.1.3", "4.8.1", readings=(readings.FULL_ROW,))
    return bool(context.it)
