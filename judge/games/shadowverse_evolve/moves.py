"""Moving cards and making tokens, within the limits of the zones (4.4.4, 4.8.3, 9.1)."""

from collections.abc import Iterable, Sequence
from dataclasses import replace

from judge.cards.definition import CardDefinition
from judge.games.shadowverse_evolve import readings, unheard, values
from judge.games.shadowverse_evolve.events import Travel, keeps_effects
from judge.games.shadowverse_evolve.state import ENGAGED, EX_AREA, FIELD, ZONE_LIMIT, ShadowGame
from judge.games.shadowverse_evolve.text import frames, passives
from judge.kernel.choices import ask, card_choice, top_cards
from judge.kernel.decisions import Choice, Option, Procedure
from judge.kernel.events import Alter, Event, Happening, SetStates
from judge.kernel.table import Card, Zone
from judge.script.errors import Unsupported
from judge.script.text import counted, listed

LIMIT_RULES = {FIELD: "4.4.4.2", EX_AREA: "4.8.3.2"}
_SIZE_RULES = {FIELD: "4.4.4.1", EX_AREA: "4.8.3.1"}


def room(zone: Zone) -> int:
    return max(0, ZONE_LIMIT - len(zone.cards))


def travel(game: ShadowGame, card: Card, to: Zone, text: str, *rules: str, reason: str = "") -> Travel:
    return Travel(card, to, reason, text=text, rules=rules)


def to_cemetery(game: ShadowGame, card: Card, text: str, *rules: str, reason: str = "") -> Travel:
    return travel(game, card, game.zone(card.owner, "cemetery"), text, *rules, reason=reason)


def arriving_engaged(move: Travel) -> Travel:
    return replace(
        move, states=ENGAGED, aside=f"{move.aside} It arrives engaged.", rules=(*move.rules, "4.2.2.3")
    )


def attempt(game: ShadowGame, events: Iterable[Event]) -> Procedure[list[Event]]:
    """Gives those that happened as asked. What is replaced has not happened (10.10.1.1)."""
    due = list(events)
    routes = {(each.card, each.to) for each in due if isinstance(each, Travel)}
    happened = yield from game.do(*due)
    return [
        each
        for each in happened
        if ((each.card, each.to) in routes if isinstance(each, Travel) else each in due)
    ]


def that_fit(game: ShadowGame, player: str, cards: Sequence[Card], zone: Zone) -> Procedure[list[Card]]:
    if zone.name not in LIMIT_RULES or len(cards) <= room(zone):
        return list(cards)
    rule, free = LIMIT_RULES[zone.name], room(zone)
    choice = card_choice(game, player, f"what fits in {zone}", cards, (rule,), least=free, most=free)
    fitting: list[Card] = (yield from ask(game, choice)) if free else []
    left = listed([game.name(card) for card in cards if card not in fitting])
    game.note(
        f"There is no room in {zone} for {left}, so that move does not happen.", rule, _SIZE_RULES[zone.name]
    )
    return fitting


def tokens_that_fit(
    game: ShadowGame, player: str, tokens: Sequence[CardDefinition], zone: Zone
) -> Procedure[tuple[list[CardDefinition], list[CardDefinition]]]:
    """Those that fit, and the rest."""
    if len(tokens) <= room(zone):
        return list(tokens), []
    rule, free = LIMIT_RULES[zone.name], room(zone)
    options = [Option(index, token.name, likeness=token.name) for index, token in enumerate(tokens)]
    choice = Choice(player, "chooses", f"the tokens that fit in {zone}", (rule,), options, free, free)
    picked: list[int] = (yield from ask(game, choice)) if free else []
    places = counted(free, "free place") if free else "no free place"
    game.note(
        f"{zone} has {places}, so {free} of {counted(len(tokens), 'token')} can be made there.",
        rule,
        _SIZE_RULES[zone.name],
    )
    rest = [token for index, token in enumerate(tokens) if index not in picked]
    return [tokens[index] for index in sorted(picked)], rest


def create(
    game: ShadowGame, tokens: Sequence[CardDefinition], zone: Zone, *rules: str, engaged: bool = False
) -> Procedure[list[Card]]:
    cards = [game.create(token, zone.player) for token in tokens]
    where = f"{'on' if zone.name == FIELD else 'in'} {zone}"
    made = (
        travel(game, card, zone, f"The token {game.name(card)} is made {where}.", *rules) for card in cards
    )
    for token in dict.fromkeys(tokens):
        stats = "/".join(str(token.stats[name]) for name in values.STATS if name in token.stats)
        if stats and token is game.engine.built_in.get(token.name):
            game.note(
                f"The rulebook's appendix makes {token.name} a {stats} follower.", "9.1.2.3", bookkeeping=True
            )
    if cards:
        yield from game.do(*map(arriving_engaged, made) if engaged else made)
    return cards


def draw(game: ShadowGame, player: str, count: int, *rules: str) -> Procedure[bool]:
    deck, drew = game.zone(player, "deck"), False
    rules = rules or ("5.9.2",) * (count > 1)
    for _ in range(count):
        if not deck.cards:
            text = f"{player} must draw from an empty deck, and will lose at the next rules handling."
            lose_later = Alter(
                lambda: game.drew_from_nothing.add(player), text=text, rules=(*rules, "5.9.1.1")
            )
            yield from game.do(lose_later)
            break
        (card,) = yield from top_cards(game, deck, 1, ("5.9.1",))
        text = f"{player} draws {'a card' if card.name == 'Blank' else game.name(card)}."
        yield from game.do(
            travel(game, card, game.zone(player, "hand"), text, *rules, "5.9.1", reason="drawn")
        )
        drew = True
    return drew


def discard(game: ShadowGame, cards: Sequence[Card], *rules: str) -> Procedure[list[Event]]:
    return game.do(
        *(
            to_cemetery(game, card, f"{card.owner} discards {game.name(card)}.", *rules, reason="discarded")
            for card in cards
        )
    )


def engage(game: ShadowGame, cards: Sequence[Card], text: str, *rules: str) -> SetStates:
    news = tuple(Happening("engaged", card.now, card.controller) for card in cards)
    return SetStates(cards, gain=ENGAGED, text=text, rules=rules, news=news)


def with_consequences(game: ShadowGame, event: Event) -> Procedure[list[Event]]:
    """How a card arrives on the field."""
    yield from ()
    if not isinstance(event, Travel):
        return [event]
    card = event.card
    if keeps_effects(card.zone, event.to, game) and any(card.now in each.objects for each in game.effects):
        rule = "10.6.2.1.2" if event.to is game.stack_zone else "10.6.2.7.1.1"
        rule = "4.8.3.3" if card.zone.name == EX_AREA and event.to.name == FIELD else rule
        event = replace(event, aside=f"{event.aside} It keeps its effects.", rules=(*event.rules, rule))
    elif event.to is game.stack_zone and _has_more_than_a_price(game, card):
        aside = f"{event.aside} It is a new card there, so only a change to its cost still applies."
        event = replace(event, aside=aside, rules=(*event.rules, "10.9.2"))
    if card.in_play and card.controller != card.owner and event.to.player == card.owner:
        event = replace(event, rules=(*event.rules, "4.1.6"))
    if event.to.name == FIELD and any(
        isinstance(each, passives.ArrivesEngaged) for each in card.definition.abilities
    ):
        event = event if event.states else arriving_engaged(event)
    for each in values.abilities(game, card, passives.ArrivesWithCounters) if event.to.name == FIELD else ():
        text = f"{event.aside} It has {counted(each.count, f'{each.kind} counter')}."
        counters = {**(event.counters or {}), each.kind.casefold(): each.count}
        event = replace(event, counters=counters, aside=text, rules=(*event.rules, "14.1.3"))
    if event.to.name == FIELD and "Stack" in values.keywords(game, card):
        text = f"{event.aside} It has one Stack counter."
        event = replace(
            event,
            counters={"stack": 1, **(event.counters or {})},
            aside=text,
            rules=(*event.rules, "13.3.2.2"),
        )
    if (
        card.in_play
        and event.to.name == "cemetery"
        and not event.reason
        and _is_watched_for_destruction(game)
    ):
        event = replace(event, readings=(readings.NOT_DESTROYED,))
    return [event]


def _has_more_than_a_price(game: ShadowGame, card: Card) -> bool:
    changes = (each for effect in game.effects if card.now in effect.objects for each in effect.modifiers)
    return not all(map(passives.changes_play_cost, changes))


def _is_watched_for_destruction(game: ShadowGame) -> bool:
    abilities = (ability for card in game.in_zones(FIELD) for ability in card.definition.abilities)
    return any(when.event == "destroyed" for ability in abilities for when in ability.find(frames.When))


def follow_up(game: ShadowGame, events: Sequence[Event]) -> Procedure[None]:
    unheard.explain(game, events)
    for each in (event for event in events if isinstance(event, Travel) and "10.10.1.1" in event.rules):
        if each.to.name == EX_AREA and len(each.to.cards) > ZONE_LIMIT:
            raise Unsupported(
                f"A replacement sends more cards to {each.to} at once than fit there. Its controller picks "
                "those that go (4.8.3.2), which the engine cannot ask. Ask about one card at a time."
            )
    moved = [event.card for event in events if isinstance(event, Travel)]
    if stray := [card for card in moved if card.is_a("token") and not _may_exist(game, card)]:
        yield from game.do(
            *(
                travel(
                    game,
                    card,
                    game.gone,
                    f"The token {game.name(card)} cannot exist in {card.zone}, so it is eliminated.",
                    "9.1.4.3",
                    "9.1.4.2" if card.is_a("spell") else "9.1.4.1",
                )
                for card in stray
            )
        )
    for card in moved:
        is_open = card.in_play and card.is_a("follower") and "engaged" not in card.states
        if is_open and "Ward" in values.keywords(game, card):
            yield from _offer_ward(game, card)


def _may_exist(game: ShadowGame, card: Card) -> bool:
    return card.zone in (game.stack_zone, game.gone) or card.zone.name in (FIELD, EX_AREA)


def _offer_ward(game: ShadowGame, card: Card) -> Procedure[None]:
    player, name = card.controller, game.name(card)
    # Only the keyword answers this, since the card's name may be meant for its Fanfare's cost.
    what = f"whether {name} arrives engaged"
    if (yield Choice(player, "accepts", what, ("12.8.2",), [Option(True, "Ward")], least=0)):
        yield from game.do(engage(game, [card], f"{player} engages {name} as it arrives, by Ward.", "12.8.2"))
    else:
        game.note(f"{player} leaves {name} reserved, though Ward would let it be engaged.", "12.8.2")
