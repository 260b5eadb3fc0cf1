"""Instructions that move cards between zones, or show them."""

from dataclasses import replace
from functools import partial

from judge.games.flesh_and_blood import arriving, assets, facts, keywords, moves, picking, readings, selectors
from judge.games.flesh_and_blood.effects import lasting, possible
from judge.games.flesh_and_blood.effects.dispatch import deed, fails, perform, simple
from judge.games.flesh_and_blood.history import report
from judge.games.flesh_and_blood.moves import FACE_DOWN, FACE_UP, GONE
from judge.games.flesh_and_blood.state import Layer, Play, source_of
from judge.games.flesh_and_blood.text import nodes as n
from judge.kernel.choices import top_cards
from judge.kernel.decisions import Procedure
from judge.kernel.events import Alter, Event, Note, SetStates, Shuffle
from judge.kernel.table import Card, GameObject
from judge.script.model import CHANCE
from judge.script.text import listed


def _cards(found: list[GameObject]) -> list[Card]:
    """What is done to a weapon's attack as a card is done to the weapon."""
    return [source_of(held).card for held in found if source_of(held).exists]


def _send(
    found: list[GameObject],
    play: Play,
    zone: str,
    verb: str,
    phrase: str,
    rule: str,
    states: frozenset[str] = frozenset(),
) -> Procedure[bool]:
    game, details = play.game, ["random"] * play.is_random + ["boost"] * ("8.3.9" in play.rules)
    events = []
    for card in _cards(found):
        if card.zone is game.zone(card.owner, zone) if zone != GONE else False:
            fails(play, f"{game.name(card)} is already in {card.zone}, so it does not move.", "3.0.7b")
            continue
        by = card.owner if verb == "discard" else play.actor
        text = phrase.format(by=by, name=game.name(card), source=play.source_name, zone=card.zone)
        events.append(
            moves.travel(
                game,
                card,
                zone,
                text,
                rule,
                *play.rules,
                verb=verb,
                by=by,
                details=details,
                states=states,
                play=play,
            )
        )
    yield from game.do(*events)
    return any(not event.subject.exists for event in events)


@deed("banish")
def _banish(found: list[GameObject], play: Play) -> Procedure[bool]:
    return _send(found, play, "banished", "banish", "{by} banishes {name} from {zone}.", "8.5.1")


@deed("banish face-down")
def _banish_face_down(found: list[GameObject], play: Play) -> Procedure[bool]:
    return _send(
        found, play, "banished", "banish", "{by} banishes {name} face-down from {zone}.", "8.5.1", FACE_DOWN
    )


@deed("destroy")
def _destroy(found: list[GameObject], play: Play) -> Procedure[bool]:
    for held in [each for each in found if possible.bars("destroy", each, play)]:
        found.remove(held)
        fails(play, f"{play.game.name(held.card)} cannot be destroyed.", "1.0.2")
    is_own = _cards(found) == [play.source.card]
    return _send(
        found,
        play,
        "graveyard",
        "destroy",
        "{name} is destroyed." if is_own else "{source} destroys {name}.",
        "8.5.4",
    )


@deed("discard")
def _discard(found: list[GameObject], play: Play) -> Procedure[bool]:
    return _send(
        found,
        play,
        "graveyard",
        "discard",
        "{by} discards {name}" + " at random" * play.is_random + ".",
        "8.5.5",
    )


@deed("charge")
def _charge(found: list[GameObject], play: Play) -> Procedure[bool]:
    return _send(
        found, play, "soul", "charge", "{by} charges {name}, putting it into their hero's soul.", "8.5.29a"
    )


@deed("remove from the game")
def _remove(found: list[GameObject], play: Play) -> Procedure[bool]:
    rule = "8.3.21b" if "8.3.21" in play.rules else "1.8.1"
    return _send(found, play, GONE, "", "{name} ceases to exist, and is removed from the game.", rule)


@deed("pitch")
def _pitch(found: list[GameObject], play: Play) -> Procedure[bool]:
    for card in _cards(found):
        yield from assets.pitch(play.game, card, play, "8.5.44")
    return True


@deed("negate")
def _negate(found: list[GameObject], play: Play) -> Procedure[bool]:
    game = play.game
    for held in found:
        what = f"{game.name(held.card)}{chr(39) + 's ability' if isinstance(held, Layer) else ''}"
        text = f"{play.source_name} negates {what}, which is cleared from the stack and does not resolve."
        yield from game.do(moves.clear(game, held, text, "8.5.26"))
    return True


@deed("intimidate")
def _intimidate(found: list[GameObject], play: Play) -> Procedure[bool]:
    game = play.game
    for hero in found:
        player = hero.card.controller
        news = (report("intimidate", play.actor, play.source, hero, play=play),)
        if not (hand := [card.now for card in game.cards_of(player, "hand")]):
            yield from game.do(
                Note(text=f"{player} is intimidated, but has no card in hand.", rules=("8.5.10a",), news=news)
            )
            continue
        (held,) = yield from picking.among(
            game, CHANCE, f"the card that {player} loses to intimidate", hand, ("8.5.10",)
        )
        text = f"{player} is intimidated, and banishes {game.name(held.card)} face-down until the end phase."
        going = moves.travel(
            game, held.card, "banished", text, "8.5.10", verb="banish", by=player, states=FACE_DOWN
        )
        yield from game.do(replace(going, news=news + going.news, readings=(readings.INTIMIDATE,)))
        if held.card.zone.name == "banished":
            coming_back = n.Later(n.Event("end phase"), n.Put(n.Earlier(keywords.THIS), "hand"))
            own = play.copy(named={keywords.THIS: [held.card.now]}, rules=("8.5.10c",), word="intimidate")
            yield from lasting.set_up(coming_back, own, is_quiet=True)
    return True


@deed("choose")
def _choose(found: list[GameObject], play: Play) -> Procedure[bool]:
    play.game.note(f"{play.actor} chooses {listed([play.game.name(held.card) for held in found])}.", "1.8.6")
    yield from ()
    return True


def _private(found: list[GameObject], play: Play, rule: str) -> list[GameObject]:
    public = [held for held in found if selectors.is_in_state(selectors.seen(held, play), "face-up")]
    for held in public:
        fails(play, f"{play.game.name(held.card)} is public already.", rule)
    return [held for held in found if held not in public]


@deed("look at")
def _look(found: list[GameObject], play: Play) -> Procedure[bool]:
    if private := _private(found, play, "8.5.11c"):
        names = listed([play.game.name(held.card) for held in private])
        stay = "stay private and where they are" if private[1:] else "stays private and where it is"
        play.game.note(f"{play.actor} looks at {names}, which {stay}.", "8.5.11a", "8.5.11b")
    yield from ()
    return bool(private)


@deed("reveal")
def reveal(found: list[GameObject], play: Play) -> Procedure[bool]:
    game = play.game
    if private := _private(found, play, "8.5.17d"):
        news = tuple(report("reveal", play.actor, held, play.source, play=play) for held in private)
        text = (
            f"{play.actor} reveals {listed([game.name(held.card) for held in private])}, "
            f"which {'stay' if private[1:] else 'stays'} in {private[0].card.zone}."
        )
        yield from game.do(Note(text=text, rules=("8.5.17b", "8.5.17c", *play.rules), news=news))
    return bool(private)


def _turn(found: list[GameObject], play: Play, face: str) -> Procedure[bool]:
    game, did = play.game, False
    for card in _cards(found):
        if possible.bars(f"turn {face}", card.now, play):
            fails(play, f"{game.name(card)} is {face} already.", "8.5.24a")
            continue
        text, did = f"{game.name(card)} is turned {face}.", True
        if face == "face-up":
            is_private_zone = card.zone.name in ("arsenal", "hand", "deck")
            news = (report("turn face-up", play.actor, card.now, play=play),)
            gained = FACE_UP if is_private_zone else frozenset()
            yield from game.do(SetStates([card], gained, FACE_DOWN, text=text, rules=("8.5.24",), news=news))
        else:
            play.followed.add(card.now)
            yield from game.do(
                arriving.Conceal(card, text=f"{text} It is a new object.", rules=("8.5.24", "3.0.9"))
            )
    return did


@deed("turn face-up")
def _turn_up(found: list[GameObject], play: Play) -> Procedure[bool]:
    return _turn(found, play, "face-up")


@deed("turn face-down")
def _turn_down(found: list[GameObject], play: Play) -> Procedure[bool]:
    return _turn(found, play, "face-down")


@perform.register
def _draw(effect: n.Draw, play: Play) -> Procedure[bool]:
    count = facts.amount(effect.count, play)
    play.named[effect] = yield from moves.draw(play.game, play.actor, count, "8.5.6", *play.rules, play=play)
    return bool(play.named[effect])


@perform.register
def _put(effect: n.Put, play: Play) -> Procedure[bool]:
    game = play.game
    cards = _cards([held for held in (yield from picking.pick(effect.what, play)) if held.exists])
    if not cards:
        return fails(play, f"{play.source_name} finds nothing to move.")
    for card in list(cards):
        if failure := moves.cannot_hold(game, card, effect.zone):
            cards.remove(card)
            yield from game.do(failure)
    if cards and effect.zone == "deck":
        return (yield from _into_deck(cards, effect.how, play))
    did = False
    for card in cards:
        if effect.zone == "arena":
            did |= yield from arriving.enter(
                game, card, play.actor, f"{game.name(card)} is put into the arena", "8.5.15", play=play
            )
        elif effect.zone == "arsenal" and game.cards_of(card.owner, "arsenal"):
            fails(
                play,
                f"{card.owner}'s arsenal is not empty, so {game.name(card)} stays where it is.",
                "3.3.2a",
            )
        else:
            face = effect.how or "face-down" * (effect.zone == "arsenal")
            is_plain = not face or (face == "face-up" and effect.zone not in ("arsenal", "hand"))
            text = (
                f"{{name}} is put {f'{face} ' if face else ''}into "
                f"{str(game.zone(card.owner, effect.zone)).replace('{', '{{').replace('}', '}}')}."
            )
            did |= yield from _send(
                [card.now], play, effect.zone, "", text, "8.5.15", frozenset(() if is_plain else (face,))
            )
    return did


def _into_deck(cards: list[Card], how: str, play: Play) -> Procedure[bool]:
    game = play.game
    if how == "top or bottom":
        return (yield from _sort_out(cards, play, "8.5.15"))
    if how != "shuffled":
        what = f"the order of the cards in the deck, {'the last lowest' if how == 'bottom' else 'top first'}"
        cards = yield from picking.in_order(game, play.actor, what, cards, "1.8.6d")
    yield from to_end(cards, "bottom" if how == "bottom" else "top", play, "8.5.15")
    for owner in dict.fromkeys(card.owner for card in cards) if how == "shuffled" else ():
        yield from _shuffle_deck(owner, play, "8.5.20b")
    return True


def to_end(cards: list[Card], end: str, play: Play, rule: str) -> Procedure[None]:
    """The first listed ends up highest."""
    game, events = play.game, list[Event]()
    for card in cards if end == "bottom" else cards[::-1]:
        deck = game.zone(card.owner, "deck")
        text = f"{game.name(card)} goes on the {end} of {deck}."
        if card.zone is deck:
            events.append(Alter(partial(game.place, card, deck, end), text=text, rules=(rule,)))
        else:
            events.append(
                replace(moves.travel(game, card, "deck", text, rule, *play.rules, play=play), end=end)
            )
    yield from game.do(*events)


def _sort_out(cards: list[Card], play: Play, rule: str) -> Procedure[bool]:
    game, pool = play.game, [card.now for card in cards]
    what = "the cards that go on the bottom of the deck, the last lowest"
    picked = yield from picking.among(
        game, play.actor, what, pool, (rule,), least=0, most=len(pool), ordered=True
    )
    under = [held.card for held in picked]
    rest = [card for card in cards if card not in under]
    rest = yield from picking.in_order(game, play.actor, "the order of the rest, top first", rest, rule)
    yield from to_end(under, "bottom", play, rule)
    yield from to_end(rest, "top", play, rule)
    return True


@perform.register
def _opt(effect: n.Opt, play: Play) -> Procedure[bool]:
    game, count = play.game, facts.amount(effect.count, play)
    cards = yield from top_cards(game, game.zone(play.actor, "deck"), count, ("8.5.22",))
    if not cards:
        return fails(play, f"{play.actor} has no card to look at, so the opt fails.", "8.5.22b")
    rule = "8.5.22a" if len(cards) < count else "8.5.22"
    game.note(f"{play.actor} opts {count}, and looks at {listed([game.name(card) for card in cards])}.", rule)
    return (yield from _sort_out(cards, play, "8.5.22"))


def _shuffle_deck(player: str, play: Play, rule: str) -> Procedure[bool]:
    deck = play.game.zone(player, "deck")
    text = (
        f"{player}'s deck is shuffled."
        if deck.cards
        else f"{player}'s deck is empty, but counts as shuffled."
    )
    yield from play.game.do(Shuffle(deck, text=text, rules=(rule if deck.cards else "8.5.20a",)))
    return True


@simple("shuffle")
def _shuffle_own(play: Play) -> Procedure[bool]:
    return _shuffle_deck(play.actor, play, "8.5.20c")


@perform.register
def _shuffle(effect: n.Shuffle, play: Play) -> Procedure[bool]:
    for player in selectors.players(effect.whose, play):
        yield from _shuffle_deck(player, play, "8.5.20")
    return True


@perform.register
def _search(effect: n.Search, play: Play) -> Procedure[bool]:
    game, kind = play.game, effect.kind
    places = n.Kind("card", after=tuple(each for each in kind.filters if isinstance(each, n.In)))
    play.named[effect] = []
    if not (searched := selectors.matching(places, play)):
        return fails(
            play, f"There is no card to search through, so the search of {play.source_name} fails.", "8.5.19d"
        )
    pool = selectors.matching(kind, play)
    is_public = any(selectors.is_in_state(selectors.seen(held, play), "face-up") for held in pool)
    rule = "8.5.19c" if kind.filters == places.filters else "8.5.19b" if is_public else "8.5.19a"
    most = min(facts.amount(effect.count, play), len(pool))
    least = 0 if effect.up_to or rule == "8.5.19a" else most
    what, in_view = f"what the search of {play.source_name} finds", [held.card for held in searched]
    found = yield from picking.among(
        game, play.actor, what, pool, (rule,), least=least, most=most, in_view=in_view
    )
    play.named[effect] = found
    game.note(
        f"{play.actor} searches, and finds {listed([game.name(held.card) for held in found]) or 'nothing'}.",
        rule,
    )
    return bool(found)


@simple("reload")
def _reload(play: Play) -> Procedure[bool]:
    game, player = play.game, play.actor
    hand = [card.now for card in game.cards_of(player, "hand")]
    if game.cards_of(player, "arsenal") or not hand:
        why = "arsenal is not empty" if hand else "hand is empty"
        return fails(play, f"{player}'s {why}, so {player} cannot reload.", "8.5.23")
    if not (yield from picking.may(play, "whether to reload", "8.5.23", word="reload")):
        return fails(play, f"{player} does not reload.", "8.5.23")
    found = yield from picking.among(game, player, "the card to reload", hand, ("8.5.23",))
    return (
        yield from _send(
            found, play, "arsenal", "", "{by} reloads {name} face-down into arsenal.", "8.5.23", FACE_DOWN
        )
    )


@simple("name a card")
def _name(play: Play) -> Procedure[bool]:
    """Only a name on this table could make a difference. With `nothing`, it is some other card's."""
    game = play.game
    one_of_each = {card.name: card.now for card in game.cards if card.name not in game.players}
    what = f"the card to name for {play.source_name}"
    named = yield from picking.among(
        game, play.actor, what, list(one_of_each.values()), ("8.5.21b",), least=0
    )
    play.chosen_name = named[0].card.name if named else ""
    game.note(f"{play.actor} names {play.chosen_name or 'a card that is not on this table'}.", "8.5.21")
    return True
