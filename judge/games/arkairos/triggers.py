"""Which abilities an event sets off, and how they reach the Stack (5.7, 8.1)."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from judge.cards import tree
from judge.games.arkairos import readings, selectors, values
from judge.games.arkairos.events import Destroy, Go, News
from judge.games.arkairos.state import ArkGame, Play, play_of
from judge.games.arkairos.text import nodes
from judge.kernel import selecting
from judge.kernel.context import Context, Item
from judge.kernel.events import Event, Reach
from judge.kernel.setup import used_mark
from judge.kernel.trace import Reading

_THIS = tree.This()
_OF_CARDS_ANYWHERE = ("plays", "sets", "flips", "discards", "countered")
"""Events whose card is not a permanent."""
_DAMAGE_DEALT = ("damage", "combat damage", "damaged")
"""Simultaneous damage sets these off once, however it was divided."""


def listeners(game: ArkGame) -> list[Item]:
    return [
        Item(Play(game, card.now, card.controller), ability)
        for card in values.working(game)
        for ability in card.definition.abilities
        if isinstance(ability, tree.Triggered | nodes.Deactivate)
    ]


def watches_itself(trigger: tree.Trigger) -> bool:
    return any(
        isinstance(each, nodes.Happens | nodes.PlayerDoes) and each.what == _THIS
        for each in trigger.find(tree.Trigger)
    )


def _own_listeners(game: ArkGame, news: News) -> list[Item]:
    """Text such as "when you discard this card" works from wherever the card is."""
    if news.subject is None or news.event not in _OF_CARDS_ANYWHERE:
        return []
    return [
        Item(Play(game, news.subject, news.actor), ability)
        for ability in news.subject.card.definition.abilities
        if isinstance(ability, tree.Triggered) and watches_itself(ability.trigger)
    ]


def trigger_of(item: Item) -> tree.Trigger:
    assert isinstance(item.ability, tree.Triggered | nodes.Deactivate)
    return item.ability.trigger


def _news_of(game: ArkGame, event: Event) -> Iterator[News]:
    # Nothing that enters USED sets an ability off (4.6).
    if not (isinstance(event, Go) and event.to.name == "used"):
        yield from (each for each in event.news if isinstance(each, News))
    if isinstance(event, Reach) and event.point != "upkeep phase":
        yield News(event.point, None, game.turn_player)
    if not isinstance(event, Go):
        return
    held, actor = event.subject, event.subject.seen.controller
    if isinstance(event, Destroy):
        if event.to.name == "lost":
            yield News("dies", held, actor)
        for killer in dict.fromkeys(event.killers):
            yield News("destroys", killer, killer.seen.controller, other=held, player=actor)
    if not held.exists and held.seen.zone.kind.in_play and event.to is not game.stack_zone:
        yield News("leaves", held, actor)
    elif not held.exists and event.to.name == "board":
        yield News("enters", event.card.now, event.card.controller)


def _merged(told: list[News]) -> list[News]:
    kept: dict[object, News] = {}
    for each in told:
        key = (
            (each.event, each.subject)
            if each.event in _DAMAGE_DEALT
            else (each.event, each.actor)
            if each.event == "hurt"
            else each
        )
        kept[key] = replace(each, amount=each.amount + kept[key].amount) if key in kept else each
    return list(kept.values())


def notice(game: ArkGame, events: Sequence[Event], earlier: list[Item]) -> None:
    for news in _merged([each for event in events for each in _news_of(game, event)]):
        watching = listeners(game) if news.event == "enters" else earlier
        for listener in (*watching, *_own_listeners(game, news)):
            if is_set_off(trigger_of(listener), news, listener.context):
                _set_off(game, listener, news)
        if news.subject and news.subject.exists:
            game.waiting += _keyword_triggers(game, news)
        if news.event == "end phase":
            game.waiting, game.delayed = [*game.waiting, *game.delayed], []


def is_set_off(trigger: tree.Trigger, news: News, context: Context) -> bool:
    match trigger:
        case nodes.FirstTime(inner):
            return is_set_off(inner, news, context)
        case nodes.At(point, whose):
            return point == news.event and news.actor in selectors.players(whose, context)
        case nodes.Happens(what, event):
            return news.event in event.split(" or ") and _is_meant(what, news, context)
        case nodes.PlayerDoes(who, event, watched):
            is_theirs = event == news.event and news.actor in selectors.players(who, context)
            return is_theirs and (watched is None or _is_meant(watched, news, context))
    return False


def _is_meant(what: tree.What, news: News, context: Context) -> bool:
    held = news.subject
    if held is None:
        return False
    if not isinstance(what, tree.Selected):
        return held in selecting.objects(what, context)
    if news.event in _OF_CARDS_ANYWHERE:
        return selecting.fits(held, what.kind, context)
    return selecting.matches(held, what.kind, context)


def _set_off(game: ArkGame, listener: Item, news: News) -> None:
    trigger, card = trigger_of(listener), listener.card
    speaks_of_tokens = any(
        "token" in kind.type or tree.InState("token") in kind.filters for kind in trigger.find(tree.Kind)
    )
    if news.event == "dies" and news.subject and news.subject.card.is_a("token") and not speaks_of_tokens:
        text = (
            f"{game.name(news.subject.card)} is a token and does not die, "
            f"so {game.name(card)} does not trigger."
        )
        game.note(text, "8.5.4", readings=(readings.NOT_DYING,))
    elif isinstance(listener.ability, nodes.Deactivate):
        game.deactivating.append(listener.context.source)
    elif game.point == "reset phase":
        game.note(f"Nothing triggers in the Reset Phase, so {game.name(card)} does not.", "6.1", "5.5")
    elif isinstance(trigger, nodes.FirstTime):
        assert listener.ability
        mark = used_mark(card, listener.ability)
        if card.marks.get(mark) != game.turn:
            card.marks[mark] = game.turn
            game.waiting.append(triggered(listener, news))
    else:
        game.waiting.append(triggered(listener, news))


def triggered(listener: Item, news: News) -> Item:
    assert isinstance(listener.ability, tree.Triggered)
    play = play_of(listener.context).copy()
    play.player, play.that, play.amount = news.player or news.actor, news.other, news.amount
    if news.subject:
        play.it = [news.subject]
        play.followed.update(
            filter(None, (news.subject, news.other))
            if news.event in ("dies", "leaves", "sacrificed", "discards", "destroys")
            else ()
        )
    item = Item(play, listener.ability, (listener.ability.effect,))
    if news.event == "leaves" and news.subject and news.subject.card.zone.name == "used":
        item.readings = (readings.LEAVING_FOR_USED,)
    return item


def _keyword_triggers(game: ArkGame, news: News) -> Iterator[Item]:
    assert news.subject
    name = {
        "attacks": "RAGE",
        "blocked": "CLEAVE",
        "destroys": "LIFE DRAIN",
        "combat damage to player": "LIFE DRAIN",
    }.get(news.event, "")
    card = news.subject.card
    total = values.keywords(game, card).get(name) if name else None
    if total is None or (name == "RAGE" and not total):
        return
    effect, rule = {
        "RAGE": (tree.Modify(_THIS, (tree.Adjust("power", total),), tree.Duration.TURN), "8.2.rage"),
        "CLEAVE": (nodes.Cleave(), "8.2.cleave"),
        "LIFE DRAIN": (tree.PutCounters(total, _THIS, "+power"), "8.2.life-drain"),
    }[name]
    rules = (rule, *values.additivity(game, card, name))
    unclear = (readings.KEYWORD_TRIGGERS, *_credit(game, news))
    ability = tree.Triggered(tree.Trigger(), effect, keyword=name)
    yield Item(Play(game, card.now, card.controller, rules=rules), ability, (effect,), name, rules, unclear)


def _credit(game: ArkGame, news: News) -> Iterator[Reading]:
    if news.event == "destroys" and (victim := news.other):
        fate = game.fallen.get(victim)
        if (
            victim.card.is_a("token")
            or (fate.to if fate else victim.card.zone).name != "lost"
            or (fate and fate.killers[1:])
        ):
            yield readings.CREDIT
