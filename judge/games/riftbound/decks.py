"""Drawing, channeling, looking at a deck, and burning out (400, 411, 417, 418)."""

from judge.games.riftbound import deeds, scoring
from judge.games.riftbound.state import RiftGame
from judge.kernel.choices import ask, end_card, top_cards
from judge.kernel.decisions import Choice, Option, Procedure
from judge.kernel.events import Happening, Move, Shuffle
from judge.kernel.table import Card, GameObject
from judge.script.errors import Unsupported
from judge.script.text import counted

_MOST_BURN_OUTS = 200


def draw(
    game: RiftGame, player: str, count: int, *rules: str, is_for_the_turn: bool = False
) -> Procedure[None]:
    deck = game.zone(player, "deck")
    if 0 < len(deck.cards) < count:
        game.note(
            f"{player} is to draw {count}, and first draws the {len(deck.cards)} left.", "400.4.a", "418.2.a"
        )
    for drawn in range(count):
        if not deck.cards:
            yield from _refill(game, player, "400.4.b", "418.1.a", *("315.4.b.1",) * is_for_the_turn)
            text = f"With the burn out done, {player} still has {count - drawn} to draw."
            game.note(text, "315.4.b.2" if is_for_the_turn else "400.4.c", "418.2.d")
        card = yield from end_card(game, deck, "top", ("403.5",))
        yield from game.do(
            Move(
                card,
                game.zone(player, "hand"),
                text=f"{player} draws {card.name}.",
                rules=(*rules, "400.1"),
                news=(Happening("draw a card", card.now, player),),
            )
        )


def take_from_top(game: RiftGame, player: str, count: int) -> Procedure[list[Card]]:
    """The top cards, for an effect that moves them."""
    deck = game.zone(player, "deck")
    if count == 1:
        yield from _refill(game, player, "418.1.b")
    elif len(deck.cards) < count:
        raise Unsupported(
            f"The engine cannot burn {player} out in the middle of moving several cards at once."
        )
    return (yield from top_cards(game, deck, count, ("403.5",)))


def act_on_top(verb: str, count: int, doer: deeds.Doer) -> Procedure[list[GameObject]]:
    """Do a verb to the top cards, with a burn out if too few are there to leave the deck (418.1.b)."""
    game, player = doer.scene.game, doer.player
    if verb not in ("banish", "return"):
        cards = yield from top_cards(game, game.zone(player, "deck"), count, ("403.5",))
        held = [card.now for card in cards]
        yield from deeds.act(game, verb, cards, doer)
        return held
    done: list[GameObject] = []
    while len(done) < count:
        yield from _refill(game, player, "418.1.b")
        cards = yield from top_cards(game, game.zone(player, "deck"), count - len(done), ("403.5",))
        done += [card.now for card in cards]
        yield from deeds.act(game, verb, cards, doer)
    return done


def _refill(game: RiftGame, player: str, *rules: str) -> Procedure[None]:
    for attempt in range(_MOST_BURN_OUTS):
        if game.zone(player, "deck").cards:
            return
        yield from _burn_out(game, player, (rules[0], "418.3.a") if attempt else rules)
    raise Unsupported(f"{player} burns out without end, and no rule says how that stops.")


def _burn_out(game: RiftGame, player: str, rules: tuple[str, ...]) -> Procedure[None]:
    deck, trash = game.zone(player, "deck"), list(game.zone(player, "trash").cards)
    game.note(f"{deck} is empty, so {player} burns out.", *rules)
    if trash:
        recycled = [deeds.recycle(game, card, rules=("418.2.b",)) for card in trash]
        for move in recycled:
            move.bookkeeping = True
        text = (
            f"{player} recycles their trash, {counted(len(trash), 'card')}, "
            "into their Main Deck in a random order."
        )
        yield from game.do(*recycled, Shuffle(deck, text=text, rules=("418.2.b",)))
    options = [Option(each, each, likeness=game.team(each)) for each in game.opponents(player)]
    (opponent,) = yield from ask(
        game, Choice(player, "chooses", "the opponent who gains a point", ("418.2.c",), options)
    )
    gain = (f"{player}'s burn out gives {opponent} a point", ("418.2.c", "444.1.a.1"))
    yield from game.do(*scoring.point_events(game, opponent, [gain]))


def channel(game: RiftGame, player: str, count: int, exhausted: bool, *rules: str) -> Procedure[bool]:
    """Says whether there were enough runes."""
    deck = game.zone(player, "rune deck")
    runes = yield from top_cards(game, deck, count, ("114.2",))
    states = deeds.EXHAUSTED if exhausted else frozenset()
    for rune in runes:
        text = f"{player} channels {game.name(rune)}{', exhausted' * exhausted}."
        yield from game.do(
            Move(
                rune,
                game.zone(player, "runes"),
                states=states,
                text=text,
                rules=(*rules, "417.2" if exhausted else "417.1"),
            )
        )
    if len(runes) < count:
        is_default = f"{player} rune deck" not in game.stated
        text = (
            f"{deck} {'has run out' if runes else 'is empty'}{' (by default)' * is_default}, "
            f"so {player} channels {counted(len(runes), 'rune')} and not {count}."
        )
        is_turn = "315.3.b" in rules
        game.note(text, "315.3.b.1" if is_turn else "055", bookkeeping=is_turn and is_default)
    return len(runes) == count
