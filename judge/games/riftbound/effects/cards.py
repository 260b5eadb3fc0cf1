"""Instructions about players and their cards: drawing, resources, points, looking and playing."""

from dataclasses import replace
from functools import partial

from judge.cards import tree
from judge.games.riftbound import board, decks, deeds, playing, readings, resources, scoring
from judge.games.riftbound.cards import token_definition
from judge.games.riftbound.effects.dispatch import carry_out
from judge.games.riftbound.effects.units import fixed_place
from judge.games.riftbound.picking import pick
from judge.games.riftbound.state import ChainItem, Location, Scene, Terms
from judge.games.riftbound.text import nodes
from judge.games.riftbound.text.phrases import Place
from judge.games.riftbound.vocabulary import MAIN_DECK_TYPES
from judge.kernel import interpreter, selecting
from judge.kernel.choices import accepts, ask, card_choice, top_cards
from judge.kernel.decisions import Procedure, at_no_ones_choice
from judge.kernel.events import Alter
from judge.kernel.table import Card
from judge.script.text import listed


@carry_out.register
def _draw(effect: tree.Draw, scene: Scene) -> Procedure[bool]:
    yield from decks.draw(scene.game, scene.controller, selecting.amount(effect.count, scene))
    return True


@carry_out.register
def _channel(effect: nodes.Channel, scene: Scene) -> Procedure[bool]:
    return decks.channel(
        scene.game, scene.controller, selecting.amount(effect.count, scene), effect.exhausted
    )


@carry_out.register
def _add(effect: nodes.Add, scene: Scene) -> Procedure[bool]:
    gained = resources.amounts(effect.resources, scene.source.card)
    yield from resources.add(scene.game, scene.controller, gained, effect.only_for)
    return True


@carry_out.register
def _gain_points(effect: nodes.GainPoints, scene: Scene) -> Procedure[bool]:
    gain = (f"{scene.source_name} gives {scene.controller} a point", ("444.1.a.1",))
    gains = [gain] * min(selecting.amount(effect.count, scene), 1000)
    return bool(
        (
            yield from scene.game.do(
                *scoring.point_events(scene.game, scene.controller, gains, (readings.POINT_FROM_TEXT,))
            )
        )
    )


@carry_out.register
def _win(effect: tree.Win, scene: Scene) -> Procedure[bool]:
    ending = scoring.win(scene.game, scene.controller, f"{scene.source_name} says so", ("002",))
    yield from scene.game.do(*scoring.ending_with(scene.game, ending))
    return True


@carry_out.register
def _extra_turn(effect: nodes.ExtraTurn, scene: Scene) -> Procedure[bool]:
    game, player = scene.game, scene.controller
    text = f"{player} will take a turn after this one."
    yield from game.do(Alter(partial(game.extra_turns.append, player), text=text, rules=("002",)))
    return True


def _see(scene: Scene, cards: list[Card], verb: str, rules: tuple[str, ...]) -> Procedure[None]:
    """Look at or reveal cards from the top of a deck, which lets some of them act."""
    game = scene.game
    scene.pile = [*scene.pile, *(card.now for card in cards)]
    game.note(
        f"{scene.controller} {verb} "
        f"{listed([card.name for card in cards]) or 'nothing, as the deck is empty'}.",
        *rules,
    )
    for card in cards:
        for ability in card.definition.abilities:
            if isinstance(ability, nodes.WhenSeen):
                rule = "411.1.a.1" if verb == "reveals" else "002"
                game.note(f"{card.name} has text that applies as it is seen there.", rule)
                yield from interpreter.run(
                    ability.effect, replace(game.context_for(card.now, card.owner), cannot_target=True)
                )


@carry_out.register
def _look(effect: nodes.Look, scene: Scene) -> Procedure[bool]:
    game, count = scene.game, selecting.amount(effect.count, scene)
    cards = yield from top_cards(game, game.zone(scene.controller, effect.zone), count, ("403.5",))
    scene.it = [card.now for card in cards] if count == 1 else scene.it
    scene.group = [card.now for card in cards]
    rules: tuple[str, ...] = (
        "411.1.a.2" if effect.reveal else "107.3.c",
        *("418.1.c.1",) * (len(cards) < count),
    )
    if any(item.keyword == "Vision" for item in game.under_way):
        rules += ("733.1.b", *("733.2.b",) * any(card.now in game.explained for card in cards))
    yield from _see(scene, cards, "reveals" if effect.reveal else "looks at", rules)
    return bool(cards)


@carry_out.register
def _reveal_until(effect: nodes.RevealUntil, scene: Scene) -> Procedure[bool]:
    game, deck = scene.game, scene.game.zone(scene.controller, "deck")
    cards: list[Card] = []
    scene.it = []
    while len(cards) < len(deck.cards) and not scene.it:
        cards = yield from top_cards(game, deck, len(cards) + 1, ("403.5",))
        scene.it = [cards[-1].now] * selecting.fits(cards[-1].now, effect.kind, scene)
    yield from _see(scene, cards, "reveals", ("411.1", *("418.1.c",) * (not scene.it)))
    return bool(scene.it)


@carry_out.register
def _reveal_hand(effect: nodes.RevealHand, scene: Scene) -> Procedure[bool]:
    hand = scene.game.zone(scene.controller, "hand").cards
    scene.pile = [card.now for card in hand]
    scene.game.note(
        f"{scene.controller} reveals their hand: {listed([card.name for card in hand]) or 'nothing'}.",
        "411.1.b",
    )
    return at_no_ones_choice(True)


@carry_out.register
def _may_recycle_top(effect: nodes.MayRecycleTop, scene: Scene) -> Procedure[bool]:
    game, player = scene.game, scene.controller
    cards = [held.card for held in scene.pile if held.exists]
    if cards and (
        yield from accepts(
            game, player, f"whether to recycle {cards[0].name}", ("733.1.b",), scene.source.card, "Vision"
        )
    ):
        return (yield from deeds.act(game, "recycle", cards, deeds.Doer(scene, rules=("733.1.b",))))
    if cards:
        game.explained.add(cards[0].now)
        game.note(f"{player} leaves {cards[0].name} on top.", "733.2.a")
    return False


@carry_out.register
def _put_back(effect: nodes.PutBack, scene: Scene) -> Procedure[bool]:
    game, cards = scene.game, [held.card for held in scene.pile if held.exists]
    if len(cards) > 1:
        size, deck = len(cards), cards[0].zone
        order = yield from ask(
            game,
            card_choice(
                game,
                scene.controller,
                "the order, top first",
                cards,
                ("411.4",),
                least=size,
                most=size,
                ordered=True,
            ),
        )
        text = f"{scene.controller} puts them back, top first: {listed([card.name for card in order])}."
        yield from game.do(
            Alter(partial(deck.cards.__setitem__, slice(size), order), text=text, rules=("411.4.a",))
        )
    return True


def _terms(scene: Scene, words: Place) -> Terms:
    place = fixed_place(scene, words)
    return Terms(place, granted_by=scene.source_name, only_at=Place.ANYWHERE if place else words)


def _begin_playing(scene: Scene, card: Card, terms: Terms) -> Procedure[bool]:
    """The card goes on the chain now, and is finalized once this effect is over (351.3)."""
    game = scene.game
    if refusal := playing.ban_objection(game, scene.controller, card):
        game.note(refusal.reason, *refusal.rules)
        return False
    if scene.hidden_at is not None and card.is_a("unit"):
        terms = replace(terms, place=scene.hidden_at)
        game.note(
            f"{scene.source_name} was hidden at {scene.hidden_at.name}, so the unit must be played there.",
            "727.1.d.3",
        )
    item = playing.new_play(game, scene.controller, card, terms)
    scene.followed.add(card.now)
    yield from playing.put_on_chain(game, item)
    game.waiting.append(item)
    if card.is_a("unit") and terms.place is not None:
        _follow_to_base(scene, terms.place)
    return True


def _follow_to_base(scene: Scene, place: Location) -> None:
    """Later words for a place follow a unit that other players' combat keeps out of it."""
    game = scene.game
    refusal = board.crowding(game, scene.controller, place)
    if refusal is None or "436.1" not in refusal.rules or place not in (board.here(scene), scene.place):
        return
    base = game.zone(scene.controller, "base")
    scene.here_instead = base if board.here(scene) is place else scene.here_instead
    scene.place = base if scene.place is place else scene.place
    game.note(
        f"{refusal.reason} So where {scene.source_name} speaks of that place again, it means {base}.",
        "436.2.b",
    )


@carry_out.register
def _play_token(effect: nodes.PlayToken, scene: Scene) -> Procedure[bool]:
    game = scene.game
    terms = replace(_terms(scene, effect.place), ready=effect.ready)
    # Whoever controls the effect owns the token, even if it tells another player to play it (174).
    owner = scene.source.seen.controller or scene.controller
    tokens = [
        game.create(token_definition(effect), owner) for _ in range(selecting.amount(effect.count, scene))
    ]
    for token in tokens:
        yield from _begin_playing(scene, token, terms)
    scene.it = scene.group = [token.now for token in tokens]
    return bool(tokens)


@carry_out.register
def _play_card(effect: nodes.PlayCard, scene: Scene) -> Procedure[bool]:
    terms = replace(
        _terms(scene, effect.place), ignoring=effect.ignoring, discount=effect.discount, price=effect.price
    )
    place, did = terms.place, False
    for card in (yield from pick(effect.what, scene, follow=True)):
        pending = [item for item in scene.game.waiting if item.ability is None and item.card is card]
        if pending and place is not None and isinstance(item := pending[0], ChainItem):
            # "Play it here" only says where a unit that this effect is already playing will go.
            item.terms = replace(item.terms, place=place)
        elif card.in_play or card.zone is scene.game.stack_zone or not any(map(card.is_a, MAIN_DECK_TYPES)):
            scene.game.note(f"{scene.game.name(card)} cannot be played from where it is.", "406.3.c")
        else:
            did |= yield from _begin_playing(scene, card, terms)
    return did
