"""The numbers that card text works out, and the conditions that it tests."""

from judge.cards import tree
from judge.games.argent_saga import readings, selectors
from judge.games.argent_saga.memory import Occurrence, memory_of
from judge.games.argent_saga.state import game_of
from judge.games.argent_saga.text import nodes
from judge.kernel import selecting
from judge.kernel.context import Context
from judge.kernel.interpreter import quote
from judge.kernel.table import GameObject, Snapshot
from judge.script.errors import Unsupported

_MORE_THAN_ANY_ZONE_HOLDS = 10_000


@selecting.amount.register
def _any_number(number: nodes.AnyNumber, context: Context) -> int:
    return _MORE_THAN_ANY_ZONE_HOLDS


@selecting.amount.register
def _tally(number: nodes.Tally, context: Context) -> int:
    cards = selecting.matching(number.kind, context)
    if tree.InState("face-up") in number.kind.filters and any("destroyed" in card.states for card in cards):
        game = game_of(context)
        if (fact := (context.source, number, game.turn)) not in game.explained:
            game.explained.add(fact)
            text = f"A destroyed tower is still face-up, so it counts for {context.source_name}."
            game.note(text, "2.4.3.1", readings=(readings.COUNTING_FACE_UP,))
    return len({card.name for card in cards} if nodes.DifferentNames() in number.kind.filters else cards)


@selecting.amount.register
def _how_many(number: nodes.HowMany, context: Context) -> int:
    return len(selecting.objects(number.done, context))


@selecting.amount.register
def _times(number: nodes.Times, context: Context) -> int:
    return number.times * selecting.amount(number.of, context)


@selecting.amount.register
def _offset(number: nodes.Offset, context: Context) -> int:
    return selecting.amount(number.of, context) + (-number.by if number.down else number.by)


@selecting.amount.register
def _shortfall(number: nodes.Shortfall, context: Context) -> int:
    return max(0, number.count - selecting.amount(number.of, context))


@selecting.amount.register
def _highest(number: nodes.Highest, context: Context) -> int:
    cards = selecting.matching(number.kind, context)
    values = [context.game.value_of(card.now, number.value).total for card in cards] or [0]
    return min(values) if isinstance(number, nodes.Lowest) else max(values)


@selecting.amount.register
def _counters_on(number: nodes.CountersOn, context: Context) -> int:
    return sum(_counters(held, number.kind.lower()) for held in selecting.objects(number.what, context))


def _counters(held: GameObject, kind: str) -> int:
    if isinstance(seen := held.seen, Snapshot):
        last = seen.values.get(f"{kind} counters".strip())
        return last.total if last else 0
    return seen.counters.get(kind, 0) if kind else sum(seen.counters.values())


@selecting.amount.register
def _counters_removed(number: nodes.CountersRemoved, context: Context) -> int:
    if (removed := memory_of(context).counters_removed) is None:
        raise Unsupported(f"{context.source_name} needs the number of counters removed before any are.")
    return removed


@selecting.amount.register
def _had_equipped(number: nodes.HadEquipped, context: Context) -> int:
    return sum(
        selecting.fits(held, number.kind, context) for held in selectors.equipment(context.source, context)
    )


@selecting.amount.register
def _occurrences(number: nodes.Occurrences, context: Context) -> int:
    game = game_of(context)
    game.assume_a_quiet_turn()
    news = (each for each in game.history if _is_such(each, number.event, context.controller))
    return sum(selecting.fits(each.subject, number.kind, context) for each in news)


def _is_such(news: Occurrence, event: str, you: str) -> bool:
    owner = news.subject.card.owner
    match event:
        case "destroyed by you":
            return news.name == "destroyed" and news.actor == you
        case "destroyed by you in battle":
            return news.name == "destroyed in battle" and news.actor == you
        case "uses Shard Drain":
            return news.name == event and news.actor == you
        case "returned to you":
            return news.name == "returned" and owner == you
        case "sent from your field":
            return news.name == "sent" and news.subject.seen.controller == you
        case "discarded by your effects":
            return news.name == "discarded" and news.actor == you != owner
    return news.name == event


@selecting.amount.register
def _other_plays(number: nodes.OtherPlays, context: Context) -> int:
    game, source = game_of(context), context.source
    plays = (
        each.subject for each in game.history if each.name == "played" and each.actor == context.controller
    )
    is_among_them = any(source in (played, played.successor) for played in plays)
    return len(game.played_this_turn[context.controller]) - is_among_them


def _measures_no_card(condition: nodes.Compare, context: Context) -> bool:
    """A lost target has no cost or power, not one of 0 (9.4.10.3)."""
    sides = (
        side
        for side in (condition.left, condition.right)
        if isinstance(side, tree.ValueOf | nodes.CountersOn)
    )
    return any(
        isinstance(side.what, tree.It | nodes.That) and not selecting.objects(side.what, context)
        for side in sides
    )


@selecting.holds.register
def _compare(condition: nodes.Compare, context: Context) -> bool:
    if _measures_no_card(condition, context):
        return False
    left, right = (selecting.amount(side, context) for side in (condition.left, condition.right))
    return condition.relation.holds(left, right)


@selecting.holds.register
def _is(condition: nodes.Is, context: Context) -> bool:
    objects = selecting.objects(condition.what, context)
    unknown = None
    for held in objects:
        try:
            if selecting.passes(condition.test, held, context):
                return not condition.negated
        except Unsupported as error:
            unknown = error
    if unknown:
        raise unknown
    return condition.negated and (bool(objects) or isinstance(condition.what, nodes.Leader))


@selecting.holds.register
def _fits(condition: nodes.Fits, context: Context) -> bool:
    return any(
        selecting.fits(held, condition.kind, context) for held in selecting.objects(condition.what, context)
    )


@selecting.holds.register
def _and(condition: nodes.And, context: Context) -> bool:
    return selecting.holds(condition.first, context) and selecting.holds(condition.second, context)


@selecting.holds.register
def _or(condition: nodes.Or, context: Context) -> bool:
    return selecting.holds(condition.first, context) or selecting.holds(condition.second, context)


@selecting.holds.register
def _untrue(condition: nodes.Untrue, context: Context) -> bool:
    return not selecting.holds(condition.condition, context)


@selecting.holds.register
def _in_battle(condition: nodes.InBattle, context: Context) -> bool:
    return game_of(context).battle is not None


@selecting.passes.register
def _with_counter(test: nodes.WithCounter, held: GameObject, context: Context) -> bool:
    return _counters(held, test.kind.lower()) > 0


@selecting.holds.register
def _located(condition: nodes.Located, context: Context) -> bool:
    card = context.locate(context.source)
    return card is not None and card.zone is context.game.zone(context.controller, condition.zone)


@selecting.holds.register
def _leaders_match(condition: nodes.LeadersMatch, context: Context) -> bool:
    leaders = selecting.objects(nodes.Leader("champion or spirit"), context)
    if len(leaders) < 2:
        advice = f"Give `{context.controller} champion:` and `{context.controller} spirit:`."
        raise Unsupported(f"{context.source_name} compares a champion with a spirit. {advice}")
    champion, spirit = (selectors.element_of(held.card) for held in leaders)
    return (champion == spirit) is condition.same


@selecting.holds.register
def _paid_extra(condition: nodes.PaidExtra, context: Context) -> bool:
    return memory_of(context).paid_extra


def condition_detail(condition: tree.Condition, context: Context) -> str:
    if not isinstance(condition, nodes.Compare):
        return ""
    if _measures_no_card(condition, context):
        return "There is no such card."
    left = selecting.amount(condition.left, context)
    if isinstance(right := condition.right, int) or right.has(tree.X):
        return f"It is {left}."
    return f"It is {left}, and {quote(context, 'computed', right)} is {selecting.amount(right, context)}."
