"""Reads the lines under `given:`."""

from dataclasses import replace

from judge.script.cursor import Cursor
from judge.script.model import Entry, Given, Setting, ValueLine, ZoneLine
from judge.script.outline import Line
from judge.script.terms import Terms, kept_phrases, separated
from judge.script.vocabulary import Slot

PLAYED_THIS_TURN = "played this turn"
TEXT_IGNORED = "text ignored"
USED = "used"


def read_given(line: Line, terms: Terms) -> Given:
    cursor = Cursor(line)
    settings = {
        "turn": terms.players,
        "phase": terms.points,
        "costs": kept_phrases(("ignored", "paid")),
        **{name: kept_phrases(words) for name, words in terms.vocabulary.settings.items()},
    }
    names = kept_phrases(tuple(settings))
    numbered, places = terms.phrases(terms.vocabulary.number_settings), terms.vocabulary.places
    given: Given
    if places and cursor.skip(f"{places.zone}:"):
        given = ZoneLine(line, "", places.zone, separated(cursor, lambda at: _entry(at, terms)))
    elif name := cursor.take(numbered):
        cursor.need_word(":", f"{name}: 2")
        given = Setting(line, name, str(cursor.need_number(least=1)))
    elif cursor.length(names) > cursor.length(terms.possessives):
        name = cursor.need(names, "a setting")
        cursor.need_word(":", f"{name}: {settings[name].proper[0]}")
        given = Setting(line, name, cursor.need(settings[name], f"a value for `{name}:`"))
    elif player := cursor.take(terms.possessives):
        given = _player_line(cursor, player, terms)
    else:
        headings = (*settings, *numbered.proper, *([places.zone] if places else ()), "when", "then")
        options = (*terms.players.proper, *(f"{name}:" for name in headings))
        raise cursor.expected("a player or a setting", options)
    cursor.finish("Separate cards with `;` and put states in brackets.")
    return given


def _player_line(cursor: Cursor, player: str, terms: Terms) -> Given:
    values = terms.vocabulary.given_player_values
    name = cursor.take(terms.phrases((*terms.zones.proper, *values, PLAYED_THIS_TURN)))
    if name is None:
        if cursor.peek() in terms.vocabulary.verbs:
            raise cursor.error("This is an action. Put a `when:` line above it.")
        if (places := terms.vocabulary.places) and (card := _card_as_zone(cursor, terms)):
            listed = "; ".join((card, *[zone.name for zone in terms.vocabulary.zones if zone.is_place][1:]))
            raise cursor.error(
                f"{card} is not a {places.card_type} on this table. "
                f"To make it one, list it under `given:`, as in `{places.zone}: {listed}`."
            )
        raise cursor.expected("a zone or a player's value", (*terms.zones.proper, *values, PLAYED_THIS_TURN))
    cursor.need_word(":", f"{player} {name}: ...")
    if name in values:
        return ValueLine(cursor.line, player, name, cursor.need_number(least=0))
    return ZoneLine(cursor.line, player, name, _entries(cursor, name, terms))


def _card_as_zone(cursor: Cursor, terms: Terms) -> str | None:
    return cursor.take(terms.names) if cursor.peek(cursor.length(terms.names)) == ":" else None


def _entries(cursor: Cursor, zone: str, terms: Terms) -> tuple[Entry, ...]:
    if not terms.card_length(cursor):
        if cursor.skip("empty", "none", "nothing"):
            return ()
        start = cursor.position
        if cursor.take_number() is not None and cursor.done:
            cursor.position = start
            count = cursor.need_number(least=0)
            filler = "" if zone == PLAYED_THIS_TURN else terms.vocabulary.zone(zone).filler
            if count and not filler:
                advice = terms.vocabulary.advice.get(zone, f"Write `{count} x CARD`.")
                raise cursor.error(f"A number does not say which cards are in `{zone}`. {advice}")
            return (Entry(filler, count),) if count else ()
        cursor.position = start
    return separated(cursor, lambda at: _entry(at, terms))


def _entry(cursor: Cursor, terms: Terms) -> Entry:
    count = terms.multiplier(cursor)
    entry = Entry(terms.name(cursor), count)
    while cursor.skip("("):
        entry = _attribute(cursor, entry, terms)
        while cursor.skip(","):
            entry = _attribute(cursor, entry, terms)
        cursor.need_word(")", "CARD (STATE, KEY VALUE)")
    return entry


def _attribute(cursor: Cursor, entry: Entry, terms: Terms) -> Entry:
    vocabulary = terms.vocabulary
    if cursor.peek(1) in (",", ")") and (printing := cursor.take(terms.phrases(vocabulary.printings))):
        return replace(entry, printing=printing)
    names_a_card = vocabulary.given_card_values.get(cursor.peek()) is Slot.CARD
    if not names_a_card and (kind := cursor.take_until("counters", "counter")) is not None:
        terms.need_counters(cursor)
        count, _, noun = kind.partition(" ")
        if count.isdigit():
            raise cursor.error(f"The number comes last: `({noun or 'plain'} counters {count})`.")
        return replace(entry, counters={**entry.counters, kind or "plain": cursor.need_number(least=0)})
    if cursor.skip("has"):
        keyword = (cursor.need(terms.keywords, "a keyword"), cursor.take_number())
        return replace(entry, keywords=(*entry.keywords, keyword))
    values = {"owner": Slot.PLAYER, **vocabulary.given_card_values}
    states = (*(state for state in vocabulary.states if state != "gone"), USED, TEXT_IGNORED)
    word = cursor.need(terms.phrases((*states, *values, *vocabulary.boostable_values)), "a card's state")
    if word in states:
        return replace(entry, states=(*entry.states, word))
    if word in values:
        value = (
            cursor.need_number(least=0)
            if values[word] is Slot.NUMBER
            else terms.fill(cursor, values[word])[0]
        )
        return replace(entry, values={**entry.values, word: value})
    if cursor.peek()[:1] not in ("+", "-"):
        raise cursor.error(
            f"A change needs its sign, as in `({word} +3)`. The printed {word} belongs on the `card:` line."
        )
    return replace(entry, boosts=(*entry.boosts, (word, cursor.need_number())))
