"""Effects that move cards, or make them."""

from dataclasses import replace

from judge.cards import tree
from judge.games.argent_saga import moves, readings
from judge.games.argent_saga.effects.deeds import ONE_SHOT, fitting_first, shuffle_after_search, together
from judge.games.argent_saga.memory import memory_of
from judge.games.argent_saga.picking import pick
from judge.games.argent_saga.selectors import search_rules
from judge.games.argent_saga.state import ArgentGame
from judge.games.argent_saga.text import nodes
from judge.games.argent_saga.text.dialect import token_definition
from judge.games.argent_saga.text.nodes import FIELD
from judge.games.argent_saga.text.shapes import narrowed, participle
from judge.kernel import events, selecting
from judge.kernel.choices import ask, card_choice
from judge.kernel.context import Context
from judge.kernel.decisions import Choice, Option, Procedure
from judge.kernel.events import Event, Move, Note
from judge.kernel.table import Card
from judge.script.errors import Unsupported
from judge.script.text import counted, listed


def send(game: ArgentGame, effect: tree.Send, context: Context) -> Procedure[bool]:
    what = _without_omegas(game, effect.what, context) if effect.zone == FIELD else effect.what
    if effect.zone == FIELD and isinstance(what, tree.It | tree.This):
        tokens = [held.card for held in selecting.objects(what, context) if held.card.zone is game.gone]
        for token in tokens:
            game.note(f"{game.name(token)} has stopped existing, so it does not come back.", "12.9.4.1")
        if tokens and len(tokens) == len(selecting.objects(what, context)):
            return False
    cards = [card for card in (yield from pick(what, context, follow=True)) if card.zone is not game.gone]
    origins = [card.zone for card in cards]
    if (
        cards
        and cards[0].zone.name == "deck"
        and isinstance(what, tree.Chosen)
        and search_rules(what.kind)
        and not what.has(nodes.Among)
    ):
        found = listed([game.name(card) for card in cards])
        game.note(f"{context.controller} searches their deck and reveals {found}.", "12.3.2")
    if effect.zone == FIELD:
        is_yours = isinstance(effect, nodes.Enter) and effect.is_yours
        arrivals: list[Event] = []
        fitting = fitting_first(
            game, cards, context, lambda card: context.controller if is_yours else card.owner
        )
        for card in (yield from fitting):
            arrivals += _put_into_play(effect, game, card, context, arrivals)
        done = yield from game.do(*arrivals)
        context.followed.update(event.subject for event in done if isinstance(event, Move))
        did = bool(done)
        game.unplayed.update(card.now for card in cards if card.in_play)
        context.it = [card.now for card in cards if card.in_play]
    elif (
        effect.zone == "deck"
        and effect.end != nodes.SHUFFLED
        and any(zone.name == "deck" for zone in origins)
    ):
        # The shuffle of a search comes before the card is put back (12.3.1).
        yield from shuffle_after_search(game, what, origins, context)
        return (yield from _move_all(game, cards, effect, context))
    else:
        did = yield from _move_all(game, cards, effect, context)
    yield from shuffle_after_search(game, what, origins, context)
    return did


def _without_omegas(game: ArgentGame, what: tree.What, context: Context) -> tree.What:
    if not isinstance(what, tree.Chosen):
        return what
    if not (omegas := [card for card in selecting.matching(what.kind, context) if card.is_a("omega")]):
        return what
    names = listed([game.name(card) for card in omegas])
    game.note(f"No effect can put an Omega unit into play, which rules out {names}.", "2.6.6")
    kind, test = what.kind, tree.Not(nodes.IsOmega())
    # A list of types takes no adjective, so its Omega units are turned away only as they would enter.
    return what if kind.has(nodes.AnyOf) else replace(what, kind=replace(kind, before=(test, *kind.before)))


def _move_all(game: ArgentGame, cards: list[Card], effect: tree.Send, context: Context) -> Procedure[bool]:
    player, end = memory_of(context).chooser or context.controller, effect.end
    if end == nodes.YOURS and (foreign := [card for card in cards if card.owner != context.controller]):
        raise Unsupported(f"No rule lets {foreign[0].name} go to the hand of a player who does not own it.")
    if end == nodes.EITHER_END and cards:
        options = [Option(each, each) for each in ("top", "bottom")]
        (end,) = yield from ask(
            game, Choice(player, "chooses", "the top or the bottom", (ONE_SHOT,), options)
        )
    if effect.zone == "deck" and end != nodes.SHUFFLED:
        cards = yield from _in_order(game, player, cards, end)
    deeds = [_move(game, card, effect.zone, end, context) for card in cards]
    did = yield from together(game, deeds, effect.what, context, participle(effect))
    decks = (game.zone(card.owner, "shard deck" if card.is_a("shard") else "deck") for card in cards)
    for deck in dict.fromkeys(decks) if end == nodes.SHUFFLED else ():
        rules = (ONE_SHOT, *["2.3.4.1"] * (deck.name != "deck"))
        yield from game.do(
            events.Shuffle(deck, text=f"{deck.player} shuffles their {deck.name}.", rules=rules)
        )
    return did


def shuffle_own_deck(game: ArgentGame, context: Context) -> Procedure[bool]:
    player = context.controller
    yield from game.do(
        events.Shuffle(
            game.zone(player, "deck"),
            text=f"As the text says, {player} shuffles their deck.",
            rules=(ONE_SHOT,),
        )
    )
    return True


def _in_order(game: ArgentGame, player: str, cards: list[Card], end: str) -> Procedure[list[Card]]:
    """The order in which the cards are moved, so that they lie as the player lists them, top first."""
    ordered: list[Card] = []
    for owner in game.turn_order:
        own = [card for card in cards if card.owner == owner]
        if (size := len(own)) > 1:
            what = "the order of the cards, top first"
            own = yield from ask(
                game, card_choice(game, player, what, own, (ONE_SHOT,), least=size, most=size, ordered=True)
            )
        ordered += reversed(own) if end == "top" else own
    return ordered


def _move(game: ArgentGame, card: Card, zone: str, end: str, context: Context) -> Event:
    rules = ["4.14.3" if zone == "expel" else ONE_SHOT, *["4.1.3"] * card.in_play]
    name = game.name(card)
    if zone == "underneath":
        if not context.source.exists or card.in_play:
            return Note(text=f"{name} cannot be placed under {context.source_name} now.", rules=("1.1.3",))
        text, host = f"{name} is placed under {context.source_name}.", context.source.card
        return Move(card, game.zone(host.controller, zone), host=host, text=text, rules=("2.6.4.3",))
    unclear = (readings.RUINED_CARD,) * _is_its_own_ruined_card(card, context)
    place = "bottom" if end == "bottom" else "top"
    return Move(
        card,
        game.zone(card.owner, zone),
        end=place,
        tells_where=True,
        text=name,
        rules=tuple(rules),
        readings=unclear,
    )


def _is_its_own_ruined_card(card: Card, context: Context) -> bool:
    return card is context.source.card and memory_of(context).follows_itself


def _put_into_play(
    effect: tree.Send, game: ArgentGame, card: Card, context: Context, alongside: list[Event]
) -> list[Event]:
    name = game.name(card)
    if card.in_play:
        return [Note(text=f"{name} is already on the field.", rules=("1.1.3",))]
    if card.is_a("omega"):
        return [Note(text=f"{name} is an Omega unit, which no effect can put into play.", rules=("2.6.6",))]
    is_yours = isinstance(effect, nodes.Enter) and effect.is_yours
    if (
        card.owner != context.controller
        and not is_yours
        and card.now not in (held.successor for held in context.followed)
    ):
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
    event = moves.arrive(
        game,
        card,
        context.controller if is_yours else card.owner,
        f"{name}{', as a new card,' * came_back}",
        rules,
        alongside=alongside,
    )
    if isinstance(effect, nodes.Enter) and effect.exhausted and isinstance(event, Move):
        event.states, event.text = moves.EXHAUSTED, f"{event.text} It is exhausted."
    if _is_its_own_ruined_card(card, context):
        event.readings += (readings.RUINED_CARD,)
    return [event]


def sacrifice(game: ArgentGame, effect: nodes.Sacrifice, context: Context) -> Procedure[bool]:
    cards: list[Card] = []
    for player in selecting.players(effect.who, context):
        what = effect.what
        if (
            isinstance(what, tree.Chosen)
            and not what.kind.has(tree.ControlledBy)
            and id(what) not in memory_of(context).settled
        ):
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
            game,
            [moves.sacrifice(game, card, rules=rules) for card in cards],
            effect.what,
            context,
            "sacrificed",
        )
    )


def create_tokens(game: ArgentGame, effect: nodes.CreateToken, context: Context) -> Procedure[bool]:
    player = context.controller
    power = selecting.amount(effect.token.traits.power, context)
    definition = token_definition(effect.token, power)
    definition = replace(
        definition,
        name=next(
            (name for name in game.token_names if name.lower() == definition.name.lower()), definition.name
        ),
    )
    definition = game.token_definitions.setdefault((effect.token, power), definition)
    wanted = selecting.amount(effect.count, context)
    tokens = [game.create(definition, player) for _ in range(min(wanted, len(game.free_slots(player))))]
    arrivals: list[Event] = []
    for token in tokens:
        opening = f"{game.name(token)}, a new token with power {power},"
        arrivals.append(moves.arrive(game, token, player, opening, ("12.9.1", "12.9.2"), alongside=arrivals))
    yield from game.do(*arrivals)
    context.it = [token.now for token in tokens]
    game.unplayed.update(context.it)
    if (unmade := wanted - len(context.it)) > 0:
        text = (
            f"{player} has no free unit zone, "
            f"so {counted(unmade, f'{definition.name} token')} cannot be made."
        )
        game.note(text, "1.1.3", "4.8.1", readings=(readings.FULL_ROW,))
    return bool(context.it)
