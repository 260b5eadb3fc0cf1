"""The game actions that text and costs do to objects (401 to 415)."""

from collections.abc import Callable, Iterator, Sequence

from judge.games.riftbound import board, passives, values
from judge.games.riftbound.citing import by_type
from judge.games.riftbound.state import Blame, ChainItem, RiftGame, Scene
from judge.games.riftbound.text.nodes import Deed, Uncounterable
from judge.games.riftbound.unheard import watches
from judge.kernel import selecting
from judge.kernel.choices import ask, card_choice
from judge.kernel.decisions import Procedure
from judge.kernel.events import Alter, Event, Happening, Heal, Move, Note, SetStates, Shift, Shuffle
from judge.kernel.table import Card
from judge.quick_classes import dataclass
from judge.script.errors import Unsupported
from judge.script.text import listed

EXHAUSTED = frozenset(("exhausted",))


class Kill(Move):
    pass


@dataclass(frozen=True)
class Doer:
    """Who is doing it, and the words that open the sentence."""

    scene: Scene
    opening: str = ""
    rules: tuple[str, ...] = ()
    is_cost: bool = False

    @property
    def player(self) -> str:
        return self.scene.controller

    def news(self, event: str, card: Card) -> tuple[Happening, ...]:
        return (Happening(event, card.now, self.player),)


def blame_for(scene: Scene) -> Blame:
    """A player who kills under another's spell has not killed with a spell."""
    source = scene.source
    is_own_spell = source.card.is_a("spell") and source.seen.controller == scene.controller
    is_reflexive = any(item.keyword == "reflexive" for item in scene.game.under_way)
    return Blame(scene.controller, is_own_spell, scene, is_reflexive=is_reflexive)


def kill(game: RiftGame, card: Card, blame: Blame, opening: str, rules: tuple[str, ...]) -> Kill:
    tags = frozenset(
        ("spell",) * blame.by_spell
        + ("combat",) * blame.in_combat
        + ("reflexive",) * blame.is_reflexive
        + ("instructed",) * ("415.1.a.1" in rules)
    )
    death = Happening(
        "die", card.now, blame.player, board.location(game, card.now), tags=tags, cause=blame.cause
    )
    trash = game.zone(card.owner, "trash")
    rules += ("107.1.d",) * (card.owner != card.controller)
    return Kill(card, trash, tells_where=True, text=f"{opening} and", rules=rules, news=(death,))


def _kill(game: RiftGame, card: Card, doer: Doer) -> Event:
    if not (card.is_a("unit") or card.is_a("gear")) or not card.in_play:
        own = by_type(card, {"rune": "154.1.a", "legend": "167.3", "battlefield": "163.3"})
        text = f"{game.name(card)} is not a permanent, so it cannot be killed."
        return Note(text=text, rules=(*own, "415.1", "055"))
    blame = Blame(doer.player) if doer.is_cost else blame_for(doer.scene)
    return kill(
        game, card, blame, f"{doer.opening}{game.name(card)} is killed", ("415.1.a.1", "415.2", *doer.rules)
    )


def _stun(game: RiftGame, card: Card, doer: Doer) -> Event:
    if "stunned" in card.states:
        return Note(
            text=f"{game.name(card)} is already stunned, so it is not stunned again.", rules=("410.1.a.1",)
        )
    text = f"{game.name(card)} is stunned."
    return SetStates(
        [card], frozenset(("stunned",)), text=text, rules=("410.1",), news=doer.news("stun", card)
    )


def _buff(game: RiftGame, card: Card, doer: Doer) -> Event:
    name, buffs = game.name(card), values.buffs_on(card)
    if buffs and not values.is_bound(game, card, Deed.HAVE_MANY_BUFFS):
        return Note(
            text=f"{name} already has a buff, so it gets no other.", rules=("413.1.b.1", "413.1.c", "702.3.a")
        )
    marks = {values.EXTRA_BUFFS: buffs} if buffs else {}
    text, rules = f"{name} gets {'another' if buffs else 'a'} buff.", ("413.1.b", *("002",) * bool(buffs))
    return SetStates(
        [card], frozenset(("buffed",)), marks=marks, text=text, rules=rules, news=doer.news("buff", card)
    )


def _spend_buff(game: RiftGame, card: Card, doer: Doer) -> Event:
    buffs = values.buffs_on(card)
    if not buffs or card.controller != doer.player:
        return Note(
            text=f"{game.name(card)} has no buff that {doer.player} can spend.",
            rules=("702.2.b.1", "702.2.b.2"),
        )
    return SetStates(
        [card],
        lose=frozenset(("buffed",) * (buffs == 1)),
        marks={values.EXTRA_BUFFS: buffs - 2} if buffs > 1 else {},
        text=f"{doer.opening}{doer.player} spends a buff from {game.name(card)}.",
        rules=("702.2.b", *doer.rules),
        news=doer.news("spend", card),
    )


def _ready(game: RiftGame, card: Card, doer: Doer) -> Event:
    name = game.name(card)
    if "exhausted" not in card.states:
        return Note(text=f"{name} is already ready.", rules=("402.1.c",))
    return SetStates(
        [card], lose=EXHAUSTED, text=f"{name} is readied.", rules=("402.3.b",), news=doer.news("ready", card)
    )


def _exhaust(game: RiftGame, card: Card, doer: Doer) -> Event:
    if "exhausted" in card.states:
        return Note(text=f"{game.name(card)} is already exhausted.", rules=("401.1.c",))
    return SetStates(
        [card], EXHAUSTED, text=f"{doer.opening}{game.name(card)} is exhausted.", rules=("401.1", *doer.rules)
    )


def _heal(game: RiftGame, card: Card, doer: Doer) -> Event:
    return Heal([card], text=f"{game.name(card)} is healed.", rules=("405.1",), bookkeeping=not card.damage)


def recall(game: RiftGame, card: Card, opening: str = "", rules: tuple[str, ...] = ()) -> Shift:
    base = game.zone(card.controller, "base")
    text = f"{opening}{game.name(card)} is recalled to {base}, which is not a move."
    rules += ("429", "430")
    if values.forbidden(game, card, Deed.MOVE, Deed.MOVE_TO_BASE):
        text, rules = f"{text} So what stops it moving does not stop this.", (*rules, "430.3")
    elif card.damage or card.states & {"buffed", "stunned"}:
        text, rules = f"{text} Its state stays as it is.", (*rules, "432.1")
    return Shift(card, base, text=text, rules=rules)


def _take_control(game: RiftGame, card: Card, doer: Doer) -> Event:
    if not card.in_play or not card.zone.player or card.is_a("legend"):
        raise Unsupported(f"No rule says how a player takes control of {card.name}.")
    # The newest change of control outlasts any earlier one for the turn (453.1).
    game.lenders.pop(card.now, None)
    text = f"{doer.player} takes control of {game.name(card)}."
    rules: tuple[str, ...] = ("450.1.a", "182.3")
    if card.zone.name == "base" and card.controller != doer.player:
        text, rules = (
            f"{text} It cannot stay in another's base, so it is in {doer.player}'s.",
            (*rules, "106.2.d"),
        )
    return Shift(card, game.zone(doer.player, card.zone.name), text=text, rules=rules)


def send(game: RiftGame, card: Card, zone: str, doer: Doer, verb: str = "", rule: str = "") -> Event:
    """Put a card in one of its owner's zones off the board."""
    name = game.name(card)
    if card.is_a("legend") or card.is_a("battlefield"):
        return Note(
            text=f"{name} never leaves its zone.", rules=("106.5.d" if card.is_a("legend") else "163.2.b",)
        )
    if zone == "champion zone" and game.zone(card.owner, zone).cards:
        return Note(
            text=f"{card.owner}'s Champion Zone is not empty, so {name} stays where it is.",
            rules=("107.2.b.1",),
        )
    rules = (rule or {"hand": "107.6.e", "champion zone": "107.2.b.1"}[zone], *doer.rules)
    rules += ("109",) * card.in_play
    if card.zone.name == "facedown" and zone in ("hand", "deck"):
        verb, rules = "revealed", (*rules, "408.4")
    if card.owner != card.controller:
        rules += {"hand": ("107.6.f",), "banishment": ("107.5.d",)}.get(zone, ())
    text = f"{doer.opening}{name}{f' is {verb} and' if verb else ''}"
    return Move(card, game.zone(card.owner, zone), tells_where=True, text=text, rules=rules)


def _draw(game: RiftGame, card: Card, doer: Doer) -> Event:
    """A card that the text has picked out, and not the top one."""
    drawn = send(game, card, "hand", doer, "drawn", "400.2.b")
    drawn.news += doer.news("draw a card", card) * isinstance(drawn, Move)
    return drawn


def _discard(game: RiftGame, card: Card, doer: Doer) -> Event:
    if card.zone.name != "hand":
        return Note(
            text=f"{game.name(card)} is not in a hand, so it cannot be discarded.", rules=("409.1", "055")
        )
    text, news = (
        f"{doer.opening}{card.owner} discards {card.name}.",
        (Happening("discard", card.now, card.owner),),
    )
    return Move(card, game.zone(card.owner, "trash"), text=text, rules=("409.1.a", *doer.rules), news=news)


def recycle(
    game: RiftGame, card: Card, opening: str = "", rules: tuple[str, ...] = (), player: str = ""
) -> Move:
    deck, rule = ("rune deck", "403.1.b") if card.is_a("rune") else ("deck", "403.1.a")
    is_facedown = card.zone.name == "facedown"
    return Move(
        card,
        game.zone(card.owner, deck),
        end="bottom",
        tells_where=True,
        text=f"{opening}{game.name(card)} is {'revealed, is ' * is_facedown}recycled and",
        rules=(
            rule,
            *rules,
            *("408.4",) * is_facedown,
            *("403.1.c",) * (card.owner != (player or card.owner)),
        ),
        news=(Happening("recycle", card.now, card.owner),),
    )


def _shields_from_countering(game: RiftGame, spell: Card) -> Iterator[Scene]:
    scene = game.context_for(spell.now, spell.controller)
    yield from (scene for each in passives.own(scene, Uncounterable) if each.kind is None)
    for each, source in passives.working(game, Uncounterable):
        if each.kind and selecting.fits(spell.now, each.kind, source):
            yield source


def counter(game: RiftGame, card: Card, opening: str = "", rules: tuple[str, ...] = ()) -> list[Event]:
    def remove() -> None:
        game.stack = [item for item in game.stack if item.ability is not None or item.card is not card]

    text = (
        f"{opening}{game.name(card)} is countered: it does nothing, "
        "was never played, and nothing is refunded."
    )
    has_paid_more = any(
        isinstance(item, ChainItem) and item.card is card and item.context.paid for item in game.stack
    )
    rules += ("412.1.a", "412.1.b", "412.1.c.1" if has_paid_more else "412.1.c")
    unheard = [
        Note(text=f"So {game.name(each)} does not trigger on its being played.", rules=("406.4.b",))
        for each in game.with_text
        if each.in_play and each.controller == card.controller and watches(each, "play", itself=False)
    ]
    return [
        Alter(remove, text=text, rules=rules),
        *unheard[:1],
        Move(
            card,
            game.zone(card.owner, "trash"),
            tells_where=True,
            text=game.name(card),
            rules=("412.1.a",),
            bookkeeping=True,
        ),
    ]


_ON_THE_BOARD: dict[str, Callable[[RiftGame, Card, Doer], Event]] = {
    "stun": _stun,
    "buff": _buff,
    "spend the buff of": _spend_buff,
    "ready": _ready,
    "exhaust": _exhaust,
    "heal": _heal,
    "recall": lambda game, card, doer: recall(game, card),
    "take control of": _take_control,
}
_ANYWHERE: dict[str, Callable[[RiftGame, Card, Doer], Event]] = {
    "kill": _kill,
    "discard": _discard,
    "draw": _draw,
    "banish": lambda game, card, doer: send(game, card, "banishment", doer, "banished", "414.2"),
    "return": lambda game, card, doer: send(game, card, "hand", doer),
    "recycle": lambda game, card, doer: recycle(game, card, doer.opening, doer.rules, doer.player),
}
_BARRED_BY = {
    "ready": (Deed.BE_READIED, Deed.BE_READIED_BY_EFFECTS),
    "stun": (Deed.BE_STUNNED,),
    "buff": (Deed.BE_BUFFED,),
}
_ONLY_FOR = {"stun": ("unit",), "buff": ("unit",), "heal": ("unit",), "recall": ("unit", "gear")}
FOLLOWING_VERBS = ("banish", "recycle", "return", "discard", "draw")
"""Verbs that can find a card in the zone to which the same ability has sent it."""


def _events(game: RiftGame, verb: str, card: Card, doer: Doer) -> list[Event]:
    if verb in _ANYWHERE:
        return [_ANYWHERE[verb](game, card, doer)]
    if verb == "counter" and card.zone is game.stack_zone:
        shields = _shields_from_countering(game, card)
        texts = [f"{game.name(card)} cannot be countered, because of {each.source_name}." for each in shields]
        return [Note(text=texts[0], rules=("054.1",))] if texts else counter(game, card)
    if card.zone is game.stack_zone:
        raise Unsupported(f"{card.name} is still pending, and no rule says what it means to {verb} it there.")
    types = _ONLY_FOR.get(verb)
    if verb == "counter" or not card.in_play or (types and not any(card.is_a(each) for each in types)):
        return [
            Note(text=f"Nobody can {verb} {game.name(card)} where it is, so that is ignored.", rules=("055",))
        ]
    barring = _BARRED_BY.get(verb, ())
    if barring and (effect := values.forbidden(game, card, *barring)):
        return [
            Note(text=f"{game.name(card)} cannot {barring[0]}, because of {effect.origin}.", rules=("054.1",))
        ]
    return [_ON_THE_BOARD[verb](game, card, doer)]


def act(game: RiftGame, verb: str, cards: Sequence[Card], doer: Doer) -> Procedure[bool]:
    """Do a verb to these cards at once. Says whether it was done to any."""
    cards = list(dict.fromkeys(cards))
    runes = [card for card in cards if card.is_a("rune")]
    if verb == "recycle" and len({(rune.name, rune.owner) for rune in runes}) > len(
        {rune.owner for rune in runes}
    ):
        size = len(runes)
        order = card_choice(
            game,
            runes[0].owner,
            "the order of the runes",
            runes,
            ("403.5.a",),
            least=size,
            most=size,
            ordered=True,
        )
        cards = [card for card in cards if card not in runes] + (yield from ask(game, order))
        names = listed([rune.name for rune in cards[-size:]])
        game.note(f"{runes[0].owner} puts the runes under their deck in the order {names}.", "403.5.a")
    events = [event for card in cards for event in _events(game, verb, card, doer)]
    done = (yield from game.do(*events)) if events else []
    moves = [event for event in done if isinstance(event, Move)]
    doer.scene.followed.update(move.subject for move in moves)
    if verb == "recycle":
        yield from mix_recycled(game, [move.card for move in moves])
    return bool(done)


def mix_recycled(game: RiftGame, cards: Sequence[Card]) -> Procedure[None]:
    """Cards recycled to a Main Deck together lie there in a random order."""
    for player in game.players:
        deck = game.zone(player, "deck")
        if len(together := [card for card in cards if card.zone is deck]) > 1:
            names = listed(sorted({card.name for card in together}))
            text = f"The cards recycled together ({names}) lie under {deck} in a random order."
            yield from game.do(Shuffle(deck, together, text=text, rules=("403.5",), bookkeeping=True))
