"""Noticing what triggers (376 to 385), the keywords Temporary and Vision among them."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from judge.cards import tree
from judge.games.riftbound import board, passives, readings, trigger_rules, values
from judge.games.riftbound.selectors import cards_played, has_state, is_at
from judge.games.riftbound.state import ChainItem, Floating, RiftGame, Scene, scene_of
from judge.games.riftbound.text import nodes, phrases
from judge.games.riftbound.text.phrases import Does, Performs
from judge.kernel import selecting
from judge.kernel.context import Context, Item
from judge.kernel.events import Event, Happening
from judge.kernel.setup import used_mark
from judge.kernel.table import Card, GameObject

ME = tree.This()
KILLED_BY_THIS = "killed by this"
TEMPORARY = tree.Triggered(phrases.AtPoint("beginning"), tree.Do("kill", ME), keyword="Temporary")
VISION = tree.Triggered(
    Performs(tree.Who.YOU, ("play",), ME), tree.Then(nodes.Look(), nodes.MayRecycleTop()), keyword="Vision"
)
_LEAVING = ("die", "leave", "discard")


def fits(trigger: tree.Trigger, happening: Happening, scene: Scene) -> bool:
    game, subject = scene.game, happening.subject
    match trigger:
        case phrases.Or(first, second):
            return fits(first, happening, scene) or fits(second, happening, scene)
        case phrases.Nth(_, inner):
            return fits(inner, happening, scene)
        case phrases.AtPoint(point, who, first_turn):
            is_first = game.turn_number is not None and game.turn_number <= len(game.players)
            return (
                happening.event == point
                and happening.actor in selecting.players(who, scene)
                and (is_first or not first_turn)
            )
        case Does(what, events, details):
            is_subject = happening.event in events and _is(what, happening, scene)
            return is_subject and all(_has_detail(each, happening, scene) for each in details)
        case Performs(who, events, what, details):
            if happening.event not in events or happening.actor not in selecting.players(who, scene):
                return False
            viewpoint = replace(scene, controller=happening.actor) if who is tree.Who.EACH else scene
            is_object = subject is None if what is None else _is(what, happening, viewpoint)
            return is_object and all(_has_detail(each, happening, scene) for each in details)
    return False


def _is(what: tree.What, happening: Happening, scene: Scene) -> bool:
    if (subject := happening.subject) is None:
        return False
    if not isinstance(what, tree.Selected):
        return subject in selecting.objects(what, scene)
    return selecting.is_of_type(subject.card, what.kind, scene) and all(
        is_at(scene, each.place, happening.place)
        if isinstance(each, phrases.At) and happening.place
        else selecting.passes(each, subject, scene)
        for each in what.kind.filters
    )


def _with_place(game: RiftGame, happening: Happening) -> Happening:
    """Its subject may have moved by the time that "the first time each turn" looks back at it."""
    if happening.place or happening.subject is None:
        return happening
    return replace(happening, place=board.location(game, happening.subject))


def _has_detail(detail: str, happening: Happening, scene: Scene) -> bool:
    game, place, subject = scene.game, happening.place, happening.subject
    match detail:
        case "alone":
            return subject is not None and board.is_alone(game, subject)
        case "in combat":
            return subject is not None and has_state(game, subject, detail)
        case "here":
            return (place or (subject and board.location(game, subject))) is board.here(scene)
        case "from here" | "from my location":
            return happening.origin is board.here(scene)
        case "from a battlefield":
            return isinstance(happening.origin, Card)
        case "to a battlefield" | "to a battlefield other than mine":
            return isinstance(place, Card) and (
                detail == "to a battlefield" or place is not board.here(scene)
            )
        case "to base":
            return place is not None and not isinstance(place, Card)
        case "a battlefield you control":
            return isinstance(place, Card) and place.controller == scene.controller
        case "on an opponent's turn":
            return game.turn_player in game.opponents(scene.controller)
        case "to your Main Deck":
            return subject is not None and not subject.card.is_a("rune")
        case str() if detail == KILLED_BY_THIS:
            return happening.cause is not None and happening.cause.source is scene.source
    return {"after an attack": "attack", "with a spell": "spell", "from ⟦Hidden⟧": "hidden"}[
        detail
    ] in happening.tags


@selecting.holds.register
def _happened(condition: phrases.Happened, context: Context) -> bool:
    scene = scene_of(context)
    return sum(fits(condition.trigger, each, scene) for each in scene.game.history) >= condition.times


def _mighty_news(game: RiftGame) -> Iterator[Happening]:
    now = values.mightiness(game.derived)
    before, game.was_mighty = game.was_mighty, now
    yield from (
        Happening("mighty", held, held.card.controller)
        for held, is_so in now.items()
        if is_so and before.get(held) is False
    )


def _watches_itself_leave(ability: tree.Triggered) -> bool:
    parts = phrases.happenings_in(ability.trigger)
    return any(part.what == ME and set(part.events) & set(_LEAVING) for part in parts)


def _controller(game: RiftGame, held: GameObject) -> str:
    """A battlefield that its last unit has just left is already nobody's (181.4.c)."""
    player = held.seen.controller
    return (
        ""
        if player and held.card.is_a("battlefield") and not board.controls(game, player, held.card)
        else player
    )


def _listeners(
    game: RiftGame, news: Sequence[Happening]
) -> Iterator[tuple[tree.Ability, Scene, Floating | None]]:
    """Abilities that work just after the event (376.2.c), and those of a card that watches itself leave."""
    leavers = dict.fromkeys(
        each.subject for each in news if each.event in _LEAVING and each.subject and not each.subject.exists
    )
    for held in (*(card.now for card in game.with_text), *leavers):
        for printed in held.card.definition.abilities:
            ability, _ = passives.unwrap(printed)
            if not isinstance(ability, tree.Triggered):
                continue
            zone = next((this.zone for this in ability.find(tree.This) if this.zone), "")
            if not held.exists:
                works = _watches_itself_leave(ability)
                if works and ability.keyword == "Deathknell":
                    works = "Deathknell" in game.keywords_of(held)
                elif not (works or zone):
                    _note_too_late(game, ability, held, news)
            else:
                works = (
                    held.card.zone.name == zone
                    if zone and not _watches_itself_leave(ability)
                    else held.card.in_play
                )
            if works:
                scene = game.context_for(held, _controller(game, held))
                scene.followed |= set() if held.exists else {held}
                yield printed, scene, None
    for happening in news:
        if happening.event == "beginning":
            temporary = (
                card for card in board.permanents(game) if "Temporary" in values.keywords(game, card)
            )
            yield from ((TEMPORARY, game.context_for(card.now, card.controller), None) for card in temporary)
        elif (
            happening.event == "play"
            and happening.subject
            and happening.subject.exists
            and happening.subject.card.in_play
        ):
            card = happening.subject.card
            yield from (
                (VISION, game.context_for(card.now, card.controller), None)
                for _ in values.instances(game, card, "Vision")
            )
    yield from (
        (each.ability, each.scene, each)
        for each in list(game.floating)
        if isinstance(each.ability, tree.Triggered)
    )


def _note_too_late(
    game: RiftGame, ability: tree.Triggered, held: GameObject, news: Sequence[Happening]
) -> None:
    scene = game.context_for(held, held.seen.controller)
    if held.seen.zone.kind.in_play and any(fits(ability.trigger, each, scene) for each in news):
        text = f"{game.name(held.card)} left the board in that same event, so its ability does not trigger."
        game.note(text, "376.2.c.2", "377.2")


def notice(game: RiftGame, events: Sequence[Event], earlier: list[Item]) -> None:
    news = [*(happening for event in events for happening in event.news), *_mighty_news(game)]
    if not news:
        return
    news = [_with_place(game, happening) for happening in news]
    history = list(game.history)
    game.history += news
    batch = game.tick()
    for printed, scene, floating in _listeners(game, news):
        ability, conditions = passives.unwrap(printed)
        assert isinstance(ability, tree.Triggered)
        hits = _hits(ability, printed, scene, news, history)
        if floating and floating.once and hits:
            game.floating.remove(floating)
            del hits[1:]
        for hit in hits:
            item = _triggered(ability, scene, hit, floating is not None)
            item.batch, item.turn_order = batch, _order_of_players(game, news)
            _tell_of_other_subjects(item, ability, scene, news)
            if _is_met(game, item, conditions, hit):
                _note_keyword_order(game, item)
                game.waiting += [item, *_repeats(game, item)]
                if game.under_way and game.resolved[-1:] == game.under_way[-1:]:
                    text = f"{item} triggers, and is pending until {game.under_way[-1]} is done."
                    game.note(text, "389.2", bookkeeping=True)


def _tell_of_other_subjects(
    item: ChainItem, ability: tree.Triggered, listening: Scene, news: Sequence[Happening]
) -> None:
    """Where several objects set it off once, "them" is all of them, and "it" is one to be picked."""
    is_batch = _is_for_a_batch(ability.trigger)
    if not (is_batch or isinstance(ability.trigger, phrases.Nth)) or _picks_its_own_it(ability.effect):
        return
    fitting = (each.subject for each in news if fits(ability.trigger, each, listening))
    subjects = list(dict.fromkeys(filter(None, fitting)))
    if is_batch:
        item.context.group = subjects
        item.context.followed |= {held for held in subjects if not held.exists}
    else:
        item.instances = tuple(subjects)


def conquer_effects(game: RiftGame, units: Sequence[Card]) -> list[ChainItem]:
    """What these units would put on the chain if they conquered where they stand."""
    items, batch = [], game.tick()
    for unit in units:
        scene, place = game.context_for(unit.now, unit.controller), board.location(game, unit.now)
        news = [Happening("conquer", subject, unit.controller, place) for subject in (unit.now, None)]
        for ability, conditions in map(passives.unwrap, unit.definition.abilities):
            if not isinstance(ability, tree.Triggered) or tree.This("trash") in ability.find(tree.This):
                continue
            for hit in [each for each in news if fits(ability.trigger, each, scene)][:1]:
                item = _triggered(ability, scene, hit, is_delayed=False)
                item.batch, item.turn_order, item.rules = batch, game.turn_order, ("376.3",)
                items += [item] * _is_met(game, item, conditions, hit)
    return items


def _note_keyword_order(game: RiftGame, item: ChainItem) -> None:
    """719 could be taken to fix the order of a card's keyword and its other text."""
    twins = (each for each in game.waiting if isinstance(each, ChainItem) and each.batch == item.batch)
    if any(each.card is item.card and each.keyword != item.keyword for each in twins):
        item.rules += ("719",)
        item.readings += (readings.KEYWORD_ORDER,)


def _hits(
    ability: tree.Triggered,
    printed: tree.Ability,
    scene: Scene,
    news: list[Happening],
    history: list[Happening],
) -> list[Happening]:
    trigger, card = ability.trigger, scene.source.card
    hits = [
        each
        for each in news
        if fits(trigger, each, scene) and not (ability.keyword == "Deathknell" and each.event != "die")
    ]
    # Dying is also leaving, and one departure triggers an ability once.
    hits = list({(each.subject or id(each)): each for each in reversed(hits)}.values())[::-1]
    if _is_for_a_batch(trigger):
        del hits[1:]
    if not (isinstance(trigger, phrases.Nth) and hits):
        return hits
    if printed in card.definition.abilities and card.marks.get(used_mark(card, printed)) == scene.game.turn:
        return []
    is_per_player = any(part.who is tree.Who.EACH for part in trigger.find(Performs))
    before = sum(
        fits(trigger, each, scene) and (not is_per_player or each.actor == hits[0].actor) for each in history
    )
    return hits[trigger.number - before - 1 :][:1] if before < trigger.number else []


def _is_for_a_batch(trigger: tree.Trigger) -> bool:
    return any(part.in_batches for part in phrases.happenings_in(trigger))


def _picks_its_own_it(effect: tree.Effect) -> bool:
    """Whether "it" is something that the effect picks, and so is nothing if that pick is never made."""
    named = [each for each in effect.find(tree.What) if isinstance(each, tree.Target | tree.It)]
    looks_back = (tree.It(), tree.Other(), phrases.At(phrases.Place.THERE))
    return (
        tree.It() in named
        and isinstance(named[0], tree.Target)
        and not any(each in looks_back for each in named[0].find(tree.Node))
    )


def _triggered(ability: tree.Triggered, listening: Scene, hit: Happening, is_delayed: bool) -> ChainItem:
    game, scene = listening.game, listening.copy()
    scene.it_is_me = all(part.what == ME for part in phrases.happenings_in(ability.trigger))
    if hit.subject is not None:
        if not (is_delayed and scene.it_is_me and scene.it):
            scene.it = scene.group = [] if _picks_its_own_it(ability.effect) else [hit.subject]
        scene.followed |= set() if hit.subject.exists else {hit.subject}
    elif hit.place is not None:
        scene.place = hit.place
    scene.player, scene.is_triggered = hit.actor, True
    if not scene.controller:
        scene.controller, scene.has_no_you = game.turn_player, True
    is_play_effect = hit.event == "play" and hit.subject is scene.source
    if is_play_effect and isinstance(hit.cause, Scene):
        scene.paid, scene.hidden_at = hit.cause.paid, hit.cause.hidden_at if "hidden" in hit.tags else None
    rules, unclear = trigger_rules.behind(ability, scene, hit, is_delayed)
    return ChainItem(scene, ability, (ability.effect,), ability.keyword, rules, unclear)


def _is_met(game: RiftGame, item: ChainItem, conditions: Sequence[tree.Condition], hit: Happening) -> bool:
    scene, effect = item.context, item.effects[0]
    is_play_effect = hit.event == "play" and hit.subject is scene.source
    first = effect.sentences[0] if isinstance(effect, tree.Text) and len(effect.sentences) == 1 else None
    if isinstance(first, tree.If) and first.condition == phrases.Paid() and not scene.paid:
        game.note(
            f"The additional cost of {scene.source_name} was not paid, so its ability does not trigger.",
            "376.2.a",
            "353.2.b.1",
        )
        return False
    for condition in conditions:
        if isinstance(condition, phrases.Legion):
            rule = "728.1.c.1" if is_play_effect else "728.1.c.2"
            if not any(each is not hit or not is_play_effect for each in cards_played(game, item.controller)):
                text = (
                    f"{item.controller} has played no other card this turn, "
                    f"so the Legion ability of {scene.source_name} does not trigger."
                )
                game.note(text, rule, readings=(readings.PLAYED_ON_RESOLVING,))
                return False
            item.keyword, item.rules = "Legion", (rule, *item.rules)
            if (key := ("Legion", item.controller, game.turn)) in game.explained:
                item.rules += ("728.2",)
            game.explained.add(key)
        elif not selecting.holds(condition, scene):
            return False
    return True


def _repeats(game: RiftGame, item: ChainItem) -> Iterator[ChainItem]:
    for again, source in passives.working(game, nodes.TriggersAgain) if item.keyword else ():
        if again.keyword == item.keyword and source.controller == item.controller:
            yield replace(item, context=item.context.copy(), rules=(*item.rules, "002"))


def _order_of_players(game: RiftGame, news: Sequence[Happening]) -> tuple[str, ...]:
    """As combat opens the attacker goes first and the defender last (438.1.b.1); otherwise turn order."""
    showdown = game.showdown
    if not (
        showdown
        and showdown.chain == "initial"
        and any(each.subject is None and each.event == "attack" for each in news)
    ):
        return game.turn_order
    return tuple(
        sorted(
            game.turn_order, key=lambda player: (player != showdown.attacker) + (player == showdown.defender)
        )
    )
