"""Reads expectations and `show` lines."""

from judge.script.cursor import Cursor, Phrases
from judge.script.model import (
    CardRef,
    CardValue,
    Cites,
    Claim,
    CounterCount,
    Equals,
    Expectation,
    GameValue,
    HasKeyword,
    Holds,
    InState,
    InZone,
    PlayerValue,
    Quantifier,
    Query,
    ResolvesBefore,
    Show,
    Term,
    ZoneEnd,
    ZoneRef,
)
from judge.script.terms import Terms, rule_ids, separated

ACTIONS = "actions"
_CARD_FORMS = ("in", "not in", "is", "has", "lacks", "resolves before")
_NAMING_VALUES = ("controller", "owner")


def read_claim(cursor: Cursor, terms: Terms) -> Claim:
    for quantifier in (Quantifier.POSSIBLY, Quantifier.NEVER):
        if cursor.skip(f"{quantifier}:"):
            claim = Claim(cursor.line, separated(cursor, lambda at: _expectation(at, terms)), quantifier)
            break
    else:
        claim = Claim(cursor.line, (_expectation(cursor, terms),))
    cursor.finish("Write one expectation to a line.")
    return claim


def read_show(cursor: Cursor, terms: Terms) -> Show:
    if not terms.card_length(cursor) and cursor.skip("legal actions", ACTIONS):
        cursor.finish()
        return Show(cursor.line, GameValue(ACTIONS))
    subject = _subject(cursor, terms)
    shown = subject if cursor.done and isinstance(subject, CardRef) else _query(cursor, subject, terms)
    cursor.finish("`show` takes a card, a zone or a value, and claims nothing.")
    return Show(cursor.line, shown)


def _game_values(terms: Terms) -> dict[str, tuple[str, ...]]:
    shared = {"winner": ("draw", "none"), "turn": (), "phase": (), "priority": ("none",), "stack": ()}
    return {**shared, **dict.fromkeys(terms.vocabulary.game_numbers, ()), **terms.vocabulary.game_values}


def _subject(cursor: Cursor, terms: Terms) -> CardRef | GameValue | str:
    game_values = terms.phrases(_game_values(terms))
    length = cursor.length(game_values)
    if length and (cursor.peek(length) == "=" or not terms.card_length(cursor)):
        return GameValue(cursor.need(game_values, "a value"))
    if terms.card_length(cursor) > cursor.length(terms.possessives):
        return terms.card(cursor)
    if player := cursor.take(terms.possessives):
        return player
    others = (*terms.players.proper, *game_values.proper, "cites", "possibly:", "never:", "show")
    raise terms.unknown_name(cursor, others)


def _expectation(cursor: Cursor, terms: Terms) -> Expectation:
    if not terms.card_length(cursor) and cursor.skip("cites"):
        return Cites(rule_ids(cursor))
    if cursor.length(terms.keywords) > terms.card_length(cursor):
        start, keyword = cursor.position, terms.term(cursor)
        if cursor.skip("resolves before"):
            return ResolvesBefore(keyword, terms.term(cursor))
        cursor.position = start
    subject = _subject(cursor, terms)
    if isinstance(subject, CardRef) and (form := _about_card(cursor, subject, terms)):
        return form
    if isinstance(subject, str) and terms.vocabulary.player_states and cursor.skip("is"):
        wanted = not cursor.skip("not")
        state = cursor.need(terms.phrases(terms.vocabulary.player_states), "a player's state")
        return Equals(PlayerValue(subject, state), int(wanted))
    query = _query(cursor, subject, terms)
    if isinstance(query, ZoneRef) and cursor.skip("holds"):
        count = 0 if not terms.card_length(cursor) and cursor.skip("no") else terms.multiplier(cursor)
        return Holds(query, terms.name(cursor), count, terms.printing(cursor))
    if not cursor.skip("= =", "=", "is"):
        raise cursor.expected("`=`", advice="Write the value that you expect after `=`, or ask with `show`.")
    return Equals(query, _expected(cursor, query, terms))


def _about_card(cursor: Cursor, card: CardRef, terms: Terms) -> Expectation | None:
    if cursor.skip("in", "is in"):
        return InZone(card, terms.zone(cursor), True)
    if cursor.skip("not in", "is not in"):
        return InZone(card, terms.zone(cursor), False)
    if cursor.skip("is"):
        wanted = not cursor.skip("not")
        if name := cursor.take(terms.phrases(terms.vocabulary.naming_values)):
            return Equals(CardValue(card, name), terms.term(cursor), wanted)
        return InState(card, cursor.need(terms.phrases(terms.vocabulary.states), "a state"), wanted)
    if cursor.peek() in ("has", "lacks"):
        wanted = cursor.skip("has") or not cursor.skip("lacks")
        return HasKeyword(card, cursor.need(terms.keywords, "a keyword"), cursor.take_number(), wanted)
    if cursor.skip("resolves before"):
        return ResolvesBefore(card, terms.term(cursor))
    return None


def _query(cursor: Cursor, subject: CardRef | GameValue | str, terms: Terms) -> Query:
    vocabulary = terms.vocabulary
    if isinstance(subject, GameValue):
        return subject
    names_a_card = cursor.peek(cursor.length(terms.zones)) == "holds"
    if not names_a_card and (kind := cursor.take_until("counters", "counter")) is not None:
        terms.need_counters(cursor)
        if not kind:
            raise cursor.error(f"Say which kind of counters, as in `{subject} plain counters`.")
        return CounterCount(subject, kind)
    if isinstance(subject, CardRef):
        if name := cursor.take(terms.phrases(vocabulary.card_values)):
            return CardValue(subject, name)
        raise cursor.expected(f"something about {subject}", (*_CARD_FORMS, *vocabulary.card_values))
    names = terms.phrases((*terms.zones.proper, *vocabulary.player_values))
    if (name := cursor.take(names)) is None:
        if cursor.peek() in vocabulary.verbs:
            raise cursor.error("This is an action. Put it under `when:`.")
        raise cursor.expected(f"one of {subject}'s zones or values", (*names.proper, *terms.names.proper))
    if name in vocabulary.player_values:
        return PlayerValue(subject, name)
    if end := cursor.take(Phrases(("top", "bottom"))):
        if not vocabulary.zone(name).ordered:
            raise cursor.error(f"`{name}` has no {end}. Write `CARD in {subject} {name}`.")
        return ZoneEnd(ZoneRef(subject, name), end)
    return ZoneRef(subject, name)


def _expected(cursor: Cursor, query: Query, terms: Terms) -> Term:
    match query:
        case GameValue("phase"):
            return cursor.need(terms.points, "a point of the turn")
        case GameValue(name) if name not in ("stack", *terms.vocabulary.game_numbers):
            words = Phrases((*terms.players.proper, *_game_values(terms)[name]))
            return cursor.need(words, f"a value for `{name}`")
        case CardValue(name=name) if name in _NAMING_VALUES:
            return cursor.need(Phrases((*terms.players.proper, "none")), "a player")
        case ZoneEnd():
            return "none" if not terms.card_length(cursor) and cursor.skip("none") else terms.card(cursor)
        case CardValue(name=name):
            if not terms.card_length(cursor) and cursor.skip("none"):
                return "none"
            if name in terms.vocabulary.naming_values:
                return terms.term(cursor)
            if slot := terms.vocabulary.given_card_values.get(name):
                return terms.fill(cursor, slot)[0]
    return cursor.need_number()
