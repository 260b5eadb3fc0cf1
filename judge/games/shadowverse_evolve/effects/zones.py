"""Instructions that move or turn cards, or go through a deck."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from judge.cards import tree
from judge.games.shadowverse_evolve import evolving, moves, readings, values
from judge.games.shadowverse_evolve.effects.dispatch import carry_out
from judge.games.shadowverse_evolve.effects.picking import how_many, pick
from judge.games.shadowverse_evolve.events import Travel
from judge.games.shadowverse_evolve.state import ENGAGED, EX_AREA, FIELD, Play, ShadowGame, game_of
from judge.games.shadowverse_evolve.text import nodes
from judge.kernel import naming, selecting
from judge.kernel.choices import ask, card_choice, number_choice, top_cards
from judge.kernel.decisions import Choice, Option, Procedure
from judge.kernel.events import Alter, Event, Note, SetStates, Shuffle
from judge.kernel.refusal import Refusal
from judge.kernel.table import Card, Zone
from judge.script.text import counted, listed


@carry_out.register
def _do(effect: tree.Do, play: Play) -> Procedure[bool]:
    cards = yield from pick(effect.what, play, follow=effect.verb == "banish")
    return (yield from do(effect.verb, cards, play))


@carry_out.register
def _banish_facedown(effect: nodes.BanishFacedown, play: Play) -> Procedure[bool]:
    game = game_of(play)
    cards = [card for card in (yield from pick(effect.what, play, follow=True)) if not card.is_a("leader")]
    banishing = (
        Travel(
            card,
            game.zone(card.owner, "banished zone"),
            "banished by ability",
            states=frozenset({"facedown"}),
            text=f"{play.source_name} banishes {game.name(card)} facedown.",
            rules=("5.6.1", "4.10.2"),
        )
        for card in cards
    )
    return bool((yield from moves.attempt(game, banishing)))


def do(verb: str, cards: Sequence[Card], play: Play) -> Procedure[bool]:
    game = game_of(play)
    cards = [card for card in cards if not card.is_a("leader")]
    if verb == "evolve":
        return (yield from evolving.evolve(game, cards))
    if verb == "reveal":
        names = listed([game.name(card) for card in cards]) if cards else "nothing"
        game.note(f"{play.source_name} reveals {names}.", "5.20.1")
        if any(card.zone.name in ("hand", "deck") for card in cards):
            game.note(
                "That lasts only until the effect is over, or the card is moved.",
                "5.20.1.1",
                bookkeeping=True,
            )
        return bool(cards)
    if verb == "discard":
        return bool((yield from moves.discard(game, cards, "5.11.1")))
    return bool(
        (yield from moves.attempt(game, [_deed(game, verb, card, play.source_name) for card in cards]))
    )


def _deed(game: ShadowGame, verb: str, card: Card, source: str) -> Event:
    name = game.name(card)
    if verb == "banish":
        zone = game.zone(card.owner, "banished zone")
        return moves.travel(
            game, card, zone, f"{source} banishes {name}.", "5.6.1", reason="banished by ability"
        )
    if not card.in_play:
        return Note(text=f"{name} is not on the field, so {source} cannot {verb} it.", rules=("1.3.2",))
    if verb == "destroy":
        return moves.to_cemetery(
            game, card, f"{source} destroys {name}.", "5.5.1", reason="destroyed by ability"
        )
    if ("engaged" in card.states) == (verb == "engage"):
        return Note(
            text=f"{name} is already {'engaged' if verb == 'engage' else 'reserved'}.", rules=("1.3.2.1",)
        )
    if verb == "engage":
        return moves.engage(game, [card], f"{source} engages {name}.", "5.3.1")
    return SetStates([card], lose=ENGAGED, text=f"{source} refreshes {name}.", rules=("5.3.1",))


@carry_out.register
def _send(effect: tree.Send, play: Play) -> Procedure[bool]:
    cards = yield from pick(effect.what, play, follow=True)
    return (yield from send(cards, effect.zone, play, effect.end))


def send(
    cards: Sequence[Card], zone: str, play: Play, end: str = "top", senders: Mapping[Card, str] | None = None
) -> Procedure[bool]:
    """`senders` says who moves each card, if that is not the effect's controller."""
    game, sender = game_of(play), senders or dict.fromkeys(cards, play.controller)
    going: dict[Zone, list[Card]] = {}
    for card in (each for each in cards if not each.is_a("leader")):
        to = game.zone(sender[card] if zone.startswith("your ") else card.owner, zone.removeprefix("your "))
        if to is card.zone and not to.kind.ordered:
            game.note(f"{game.name(card)} is already in {to}.", "1.3.2.1")
        elif to.name == FIELD and not (card.is_a("follower") or card.is_a("amulet")):
            game.note(
                f"{game.name(card)} is no follower or amulet, so it stays where it is.", "4.4.1", "1.3.2"
            )
        else:
            going.setdefault(to, []).append(card)
    events: list[Event] = []
    moving: list[Card] = []
    for to, group in going.items():
        group = yield from moves.that_fit(game, play.author, group, to)
        moving += group
        by_end: dict[str, list[Card]] = {}
        for card in group:
            by_end.setdefault((yield from _end(game, card, end)), []).append(card)
        for side, pile in by_end.items():
            ordered = yield from _in_order(game, pile, to, side)
            events += [_move(game, card, to, side) for card in ordered]
    if play.arrives_engaged:
        events = [moves.arriving_engaged(each) if isinstance(each, Travel) else each for each in events]
        if taken := [card for card in moving if card.in_play and "engaged" not in card.states]:
            events.append(
                moves.engage(game, taken, f"{play.source_name} engages what changes fields.", "5.3.1")
            )
    happened = yield from moves.attempt(game, events)
    play.tallies["cards moved"] = len(happened)
    if cards:
        play.it = [card.now for card in moving]
    return bool(happened)


def _in_order(game: ShadowGame, cards: list[Card], to: Zone, end: str) -> Procedure[list[Card]]:
    """In the order that they are moved. A script lists them as they end up, top first."""
    if not to.kind.ordered or len({card.name for card in cards}) < 2:
        return cards
    options = [Option(card, naming.label(game, card), card) for card in cards]
    what, count = f"the order of the cards put into {to}", len(cards)
    choice = Choice(
        to.player, "chooses", what, ("4.1.5",), options, count, count, ordered=True, takes_default=True
    )
    game.remarks[
        "Cards put into a deck together keep their order, unless a `chooses` line lists them all."
    ] = None
    ordered: list[Card] = yield from ask(game, choice)
    is_from_view = any(card.zone.name not in ("hand", "deck") for card in cards)
    text = f"{to.player} decides their order" + ", and need not show it" * is_from_view
    game.note(f"{text}.", "4.1.5.1" if is_from_view else "4.1.5")
    return ordered[::-1] if end == "top" else ordered


def _end(game: ShadowGame, card: Card, end: str) -> Procedure[str]:
    if end != "top or bottom":
        return end
    options = [Option(each, each) for each in ("top", "bottom")]
    what = f"the end of the deck for {game.name(card)}"
    picked: list[str] = yield from ask(game, Choice(card.controller, "chooses", what, ("5.4.1",), options))
    return picked[0]


def _move(game: ShadowGame, card: Card, to: Zone, end: str) -> Event:
    if card.in_play and to.name == FIELD:

        def change_fields() -> None:
            game.place(card, to)
            card.arrived_turn, card.now.since = game.turn, game.tick()
            game.statics.pop(card.now, None)

        text = f"{game.name(card)} moves to {to}. That does not count as being put onto the field."
        return Alter(
            change_fields,
            [card],
            text=text,
            rules=("5.4.1", "10.7.4.3", "10.9.2"),
            readings=(readings.CHANGING_FIELDS,),
        )
    reason = "banished by ability" * (to.name == "banished zone")
    return Travel(card, to, reason, end=end, tells_where=True, text=game.name(card), rules=("5.4.1",))


def _can_move(game: ShadowGame, card: Card, to: Zone) -> bool:
    if to.name == FIELD:
        return card.is_a("follower") or card.is_a("amulet")
    return not (card.in_play and card.counters.get("stack") and "Stack" in values.keywords(game, card))


@carry_out.register
def _swap(effect: nodes.Swap, play: Play) -> Procedure[bool]:
    game = game_of(play)
    cards = [*(yield from pick(effect.first, play)), *(yield from pick(effect.second, play))]
    pairs = list(zip(cards, [card.zone for card in reversed(cards)], strict=True))
    if (
        len(cards) != 2
        or cards[0].zone is cards[1].zone
        or not all(_can_move(game, card, zone) for card, zone in pairs)
    ):
        game.note("One of the cards cannot make its move, so nothing is swapped.", "5.12.2")
        return False
    swapping = (_move(game, card, zone, "top") for card, zone in pairs)
    return bool(
        (yield from game.do(*(replace(each, rules=("5.12.1", *each.rules[1:])) for each in swapping)))
    )


@carry_out.register
def _search(effect: nodes.Search, play: Play) -> Procedure[bool]:
    game, player, kind = game_of(play), play.controller, effect.kind
    deck = game.zone(player, "deck")
    pool = [card for card in deck.cards if selecting.fits(card.now, kind, play)]
    has_condition = kind.type != "card" or bool(kind.filters)
    rules = ("5.7.1", "4.1.2.2") if has_condition else ("5.7.1", "5.7.1.1")
    most = min(effect.count, len(pool))
    choice = card_choice(
        game,
        player,
        f"what to find for {play.source_name}",
        pool,
        rules,
        least=0 if has_condition or effect.up_to else most,
        most=most,
        in_view=deck.cards,
        objection=lambda card: Refusal(f"{game.name(card)} is not what {play.source_name} finds.", "5.7.1.2"),
    )
    cards = yield from ask(game, choice)
    found = listed([game.name(card) for card in cards]) if cards else "nothing"
    if has_condition and cards:
        game.note(f"{player} searches the deck, and finds and reveals {found}.", "5.7.1.2")
    else:
        game.note(f"{player} searches the deck and finds {found}.", *rules[: 1 + bool(pool)])
    play.it = []
    yield from send(cards, effect.zone, play)
    yield from game.do(Shuffle(deck, text=f"{player} shuffles the deck.", rules=("5.7.2",)))
    return bool(cards)


@carry_out.register
def _look(effect: nodes.Look, play: Play) -> Procedure[bool]:
    game, player = play.game, play.controller
    cards = yield from top_cards(game, game.zone(player, "deck"), how_many(effect.count, play), ("5.10.1",))
    play.it = play.looked_at = [card.now for card in cards]
    names = "; ".join(card.name for card in cards) or "the deck is empty"
    extent = counted(len(cards), "card") if cards[1:] else "card"
    game.note(f"{player} looks at the top {extent}: {names}.", "5.10.1")
    return bool(cards)


@carry_out.register
def _look_up_to(effect: nodes.LookUpTo, play: Play) -> Procedure[bool]:
    game, player, most = play.game, play.controller, how_many(effect.count, play)
    deck = game.zone(player, "deck")
    counts = range(min(most, len(deck.cards)) + 1)
    (count,) = yield from ask(game, number_choice(player, "how many cards to look at", counts, ("5.10.2",)))
    cards = yield from top_cards(game, deck, count, ("5.10.2.3",))
    play.it = play.looked_at = [card.now for card in cards]
    for place, card in enumerate(cards, 1):
        game.note(
            f"{player} looks at card {place} from the top: {card.name}.",
            *("5.10.2.1",) * (place == 1),
            "5.10.2.3",
        )
    if count < most:
        game.note(f"{player} stops after {counted(count, 'card')}.", "5.10.2.2")
    else:
        game.note(f"That is {counted(most, 'card')}, so the looking ends.", "5.10.2.4")
    return bool(cards)


@carry_out.register
def _shuffle(effect: nodes.ShuffleDeck, play: Play) -> Procedure[bool]:
    deck = play.game.zone(play.controller, "deck")
    text = f"{play.controller} shuffles the deck." + " That counts, though no order can change." * (
        len(deck.cards) < 2
    )
    yield from play.game.do(Shuffle(deck, text=text, rules=("5.8.1" if deck.cards[1:] else "5.8.1.1",)))
    return True


@carry_out.register
def _shuffle_in(effect: nodes.ShuffleIn, play: Play) -> Procedure[bool]:
    game, cards = game_of(play), (yield from pick(effect.what, play, follow=True))
    decks = {card: game.zone(card.owner, "deck") for card in cards if not card.is_a("leader")}
    happened = yield from moves.attempt(
        game, [_move(game, card, deck, "top") for card, deck in decks.items()]
    )
    for deck in dict.fromkeys(decks.values()):
        yield from game.do(Shuffle(deck, text=f"{deck.player} shuffles the deck.", rules=("5.8.1",)))
    return bool(happened)


@carry_out.register
def _fill_ex(effect: nodes.FillEx, play: Play) -> Procedure[bool]:
    game, did = game_of(play), False
    deck, area = game.zone(play.controller, "deck"), game.zone(play.controller, EX_AREA)
    while deck.cards and moves.room(area):
        did |= yield from send((yield from top_cards(game, deck, 1, ("4.5.2",))), EX_AREA, play)
    return did
