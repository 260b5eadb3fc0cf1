"""What this game's selecting words, numbers and conditions mean at the table."""

from collections.abc import Iterable

from judge.cards import tree
from judge.games.shadowverse_evolve import readings, values
from judge.games.shadowverse_evolve.state import (
    EVOLVED,
    FIELD,
    PLAYED_ON,
    Play,
    ShadowGame,
    game_of,
    play_of,
)
from judge.games.shadowverse_evolve.text import phrases
from judge.games.shadowverse_evolve.text.forms.kinds import is_hidden, zones
from judge.kernel import selecting
from judge.kernel.context import Context
from judge.kernel.interpreter import quote
from judge.kernel.naming import whereabouts
from judge.kernel.refusal import Refusal
from judge.kernel.table import Card, GameObject
from judge.script.errors import Unsupported
from judge.script.text import counted

_ANY_NUMBER = 10_000
_OVERFLOW = 7
_COUNTING_RULES = {"Spellchain": ("13.3.1.3", "13.3.1.4"), "Necrocharge": ("13.5.1.3.1", "13.5.1.3.2")}


def zones_of(kind: tree.Kind) -> tuple[str, ...]:
    return ("leader area", FIELD) if "leader" in kind.type else zones(kind)


def candidates(game: ShadowGame, kind: tree.Kind) -> Iterable[Card]:
    return game.in_zones(*zones_of(kind))


def is_selectable(held: GameObject, kind: tree.Kind) -> bool:
    return held.seen.zone.name in zones_of(kind)


def is_of_type(card: Card, name: str) -> bool:
    return not card.is_a("leader") if name == "card" else any(map(card.is_a, name.split(" or ")))


def has_state(game: ShadowGame, held: GameObject, state: str) -> bool:
    seen, card = held.seen, held.card
    match state:
        case "reserved":
            return seen.zone.name == FIELD and "engaged" not in seen.states
        case "new" if not held.exists and held in game.departures:
            return game.departures[held].was_new
        case "new":
            return seen.zone.name == FIELD and card.arrived_turn == game.turn
        case "gone":
            return card.zone is game.gone
        case "damaged":
            return seen.damage > 0
        case "token":
            return card.is_a("token")
    return state in seen.states


def selection_objection(
    game: ShadowGame, what: tree.Selected, card: Card, context: Context
) -> Refusal | None:
    name, words = game.name(card), quote(context, "what", what)
    rule = "10.6.2.3" if isinstance(what, tree.Target) else "10.6.2.7.2"
    if not is_selectable(card.now, what.kind):
        return Refusal(
            f'{name} is {whereabouts(card)}, so it does not fit "{words}".', rule, *_implied_zone(what.kind)
        )
    if not selecting.fits(card.now, what.kind, context):
        return Refusal(
            f'{name} does not fit "{words}".',
            rule,
            *_meaning(selecting.failed_filter(card.now, what.kind, context)),
        )
    is_guarded = card.in_play and card.controller != context.controller and isinstance(what, tree.Target)
    if is_guarded and "Aura" in values.keywords(game, card):
        return Refusal(f"{name} has Aura, so {context.controller} cannot select it.", "12.15.2")
    if is_guarded and (origin := values.prohibition(game, card, "be selected")):
        because = "its text" if origin == card.name else origin
        return Refusal(f"{context.controller} cannot select {name}, because of {because}.", "1.3.3")
    return None


def _implied_zone(kind: tree.Kind) -> tuple[str, ...]:
    return ("4.4.3",) * (zones_of(kind) == (FIELD,) and not kind.has(tree.InZone))


def _meaning(test: tree.Filter | None) -> tuple[str, ...]:
    """The rule on the piece of card information that a filter asks about."""
    match test:
        case phrases.Called() | tree.Named():
            return ("2.1.2",)
        case phrases.OfClass():
            return ("2.2.3",)
        case tree.Tagged():
            return ("2.4.2",)
        case tree.Compared("cost"):
            return ("2.5.1",)
    return ()


def phrase_rules(phrase: tree.Node) -> tuple[str, ...]:
    rules = ((phrases.RitePaid, "13.3.3.2"), (phrases.CameFrom, "5.4.3"))
    return (*values.condition_rules(phrase), *(rule for node, rule in rules if phrase.has(node)))


def note_how_it_counts(condition: phrases.Threshold, play: Play) -> None:
    """Where a class keyword's number is not what a glance at the table would give."""
    game = game_of(play)
    if (keyword := condition.keyword) == "Combo":
        if game.count(play.controller, "plays from elsewhere"):
            game.note(
                "Tokens, and cards played from other zones, count for Combo.", "13.2.1.3", bookkeeping=True
            )
        return
    itself, fixed = _COUNTING_RULES[keyword]
    if play.source.exists and play.source.card.zone is game.stack_zone:
        game.note(
            f"{play.source_name} is not yet in the cemetery, so does not count itself.",
            itself,
            bookkeeping=True,
        )
    if play.counts and (now := counts(game, play.controller)[keyword]) != play.counts[keyword]:
        text = f"The number for {keyword} would now be {now}, but was fixed at {play.counts[keyword]}."
        game.note(text, fixed, readings=(readings.COUNTS,))


def counts(game: ShadowGame, player: str) -> dict[str, int]:
    cemetery = game.zone(player, "cemetery").cards
    return {"Spellchain": sum(card.is_a("spell") for card in cemetery), "Necrocharge": len(cemetery)}


def count_for(keyword: str, context: Context) -> int:
    if keyword == "Combo":
        return _cards_played(play_of(context))
    return (play_of(context).counts or counts(game_of(context), context.controller))[keyword]


def _cards_played(play: Play) -> int:
    return game_of(play).count(play.controller, "cards played") + play.is_contemplated


@selecting.passes.register
def _in_zones(test: phrases.InZones, held: GameObject, context: Context) -> bool:
    return held.seen.zone.name in test.zones and held.seen.zone.player in selecting.players(test.who, context)


@selecting.passes.register
def _of_class(test: phrases.OfClass, held: GameObject, context: Context) -> bool:
    return held.card.is_a(test.name)


@selecting.passes.register
def _called(test: phrases.Called, held: GameObject, context: Context) -> bool:
    name = held.card.name.removeprefix(EVOLVED) if held.card.is_a("evolved") else held.card.name
    return name.casefold() == test.name.casefold()


@selecting.passes.register
def _among_them(test: phrases.AmongThem, held: GameObject, context: Context) -> bool:
    return held in play_of(context).looked_at


@selecting.passes.register
def _trait(test: phrases.Trait, held: GameObject, context: Context) -> bool:
    game = game_of(context)
    departure = None if held.exists else game.departures.get(held)
    return test.tag.casefold() in (departure.traits if departure else values.tags(game, held.card))


@selecting.passes.register
def _either_trait(test: phrases.EitherTrait, held: GameObject, context: Context) -> bool:
    return _trait(test.first, held, context) or _trait(test.second, held, context)


@selecting.passes.register
def _beside_this(test: phrases.BesideThis, held: GameObject, context: Context) -> bool:
    theirs, own = (context.game.value_of(each, test.value).total for each in (held, context.source))
    return theirs > own if test.is_more else theirs < own


@selecting.objects.register
def _one_of_two(what: phrases.OneOfTwo, context: Context) -> list[GameObject]:
    return pair[what.index] if (pair := play_of(context).pair) else []


@selecting.objects.register
def _each_one(what: phrases.EachOne, context: Context) -> list[GameObject]:
    return context.it or []


@selecting.objects.register
def _the_selected(what: phrases.TheSelected, context: Context) -> list[GameObject]:
    selected = play_of(context).selected
    subject = play_of(context).subject
    return ([subject] if subject else context.it or []) if selected is None else selected


@selecting.objects.register
def _the_one(what: phrases.TheOne, context: Context) -> list[GameObject]:
    play = play_of(context)
    for group in (play.selected or [], [play.subject] if play.subject else [], play.it or []):
        if found := [held for held in group if held.card.is_a(what.type)]:
            return found
    return []


@selecting.objects.register
def _top_cards(what: phrases.TopCards, context: Context) -> list[GameObject]:
    decks = [context.game.zone(player, "deck") for player in selecting.players(what.who, context)]
    cards = [card for deck in decks for card in deck.cards[: max(0, selecting.amount(what.count, context))]]
    if any(card in card.zone.shuffled for card in cards):
        raise Unsupported(f"{context.source_name} reads the top of a shuffled deck without looking at it.")
    return [card.now for card in cards]


@selecting.objects.register
def _leader_of(what: phrases.LeaderOf, context: Context) -> list[GameObject]:
    players = dict.fromkeys(held.seen.controller for held in selecting.objects(what.what, context))
    return [game_of(context).leaders[player].now for player in players]


@selecting.objects.register
def _both(what: phrases.Both, context: Context) -> list[GameObject]:
    parts = (*selecting.objects(what.first, context), *selecting.objects(what.second, context))
    return list(dict.fromkeys(parts))


@selecting.amount.register
def _any_number(number: phrases.AnyNumber, context: Context) -> int:
    return _ANY_NUMBER


@selecting.amount.register
def _counters_on(number: phrases.CountersOn, context: Context) -> int:
    holders = selecting.objects(number.what, context)
    return sum(values.counters_on(held, number.kind.casefold()) for held in holders)


@selecting.amount.register
def _tally(number: phrases.Tally, context: Context) -> int:
    game, (player,) = game_of(context), selecting.players(number.who, context)
    if number.name == "other cards played":
        was_played = context.source.card.marks.get(PLAYED_ON) == game.turn
        return game.count(player, "cards played") - was_played
    if number.name == "cards played":
        return _cards_played(play_of(context))
    known = {**game.numbers[player], "cards moved": 0, "die": 0, **play_of(context).tallies}
    return known.get(number.name, game.count(player, number.name))


@selecting.amount.register
def _plus(number: phrases.Plus, context: Context) -> int:
    return selecting.amount(number.amount, context) + number.more


@selecting.amount.register
def _that_much(number: phrases.ThatMuch, context: Context) -> int:
    return context.x


@selecting.holds.register
def _measured(condition: phrases.Measured, context: Context) -> bool:
    amount, limit = (selecting.amount(each, context) for each in (condition.amount, condition.limit))
    return condition.bound.admits(amount, limit)


@selecting.holds.register
def _threshold(condition: phrases.Threshold, context: Context) -> bool:
    if any(item.context is context for item in context.game.resolved[-1:]) and not context.game.weighing:
        note_how_it_counts(condition, play_of(context))
    return count_for(condition.keyword, context) >= condition.count


@selecting.holds.register
def _active(condition: phrases.Active, context: Context) -> bool:
    game, player = game_of(context), context.controller
    if condition.keyword == "Overflow":
        return game.numbers[player]["max play points"] >= _OVERFLOW
    return game.turn_player == player and game.count(player, "defense lost") > 0


@selecting.holds.register
def _rite_paid(condition: phrases.RitePaid, context: Context) -> bool:
    return play_of(context).rite_paid


@selecting.holds.register
def _opponents_turn(condition: phrases.OpponentsTurn, context: Context) -> bool:
    return context.game.turn_player != context.controller


@selecting.holds.register
def _it_is(condition: phrases.ItIs, context: Context) -> bool:
    return any(selecting.fits(held, condition.kind, context) for held in context.it or ())


@selecting.holds.register
def _this_is(condition: phrases.ThisIs, context: Context) -> bool:
    return has_state(game_of(context), context.source, condition.state)


@selecting.holds.register
def _all_of(condition: phrases.AllOf, context: Context) -> bool:
    return all(selecting.holds(each, context) for each in condition.conditions)


@selecting.holds.register
def _any_of(condition: phrases.AnyOf, context: Context) -> bool:
    return any(selecting.holds(each, context) for each in condition.conditions)


@selecting.holds.register
def _negated(condition: phrases.Negated, context: Context) -> bool:
    return not selecting.holds(condition.condition, context)


@selecting.holds.register
def _came_from(condition: phrases.CameFrom, context: Context) -> bool:
    if (origin := game_of(context).arrived_from.get(context.source)) is None:
        raise Unsupported(
            f"{context.source_name} asks where it came from. Play it under `when:` to show that."
        )
    return origin == condition.origin


def condition_detail(condition: tree.Condition, context: Context) -> str:
    player = context.controller
    if condition == phrases.Active("Overflow"):
        return f"{player}'s maximum is {game_of(context).numbers[player]['max play points']}."
    if isinstance(condition, phrases.Measured):
        return f"The number is {selecting.amount(condition.amount, context)}."
    if not isinstance(condition, phrases.Threshold):
        return ""
    count = count_for(condition.keyword, context)
    if condition.keyword == "Combo":
        return f"{player} has played {counted(count, 'card')} this turn."
    cards = counted(count, "spell" if condition.keyword == "Spellchain" else "card")
    return f"{player}'s cemetery held {cards} as this began to resolve."


def search_rules(kind: tree.Kind) -> tuple[str, ...]:
    """A card that only its holder can see need not be found."""
    conditions = [each for each in kind.filters if not isinstance(each, tree.InZone | phrases.AmongThem)]
    return ("4.1.2.2",) if is_hidden(kind) and (conditions or kind.type != "card") else ()
