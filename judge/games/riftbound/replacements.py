"""Events that cannot happen, that happen differently (365 to 368), or that bring others with them."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial

from judge.cards import tree
from judge.games.riftbound import board, copying, costs, damage, passives, readings, scoring, unheard, values
from judge.games.riftbound.deeds import Kill
from judge.games.riftbound.state import RiftGame, Scene
from judge.games.riftbound.text import nodes
from judge.kernel import interpreter, naming, selecting
from judge.kernel.choices import accepts, ask, card_choice
from judge.kernel.decisions import Procedure, at_no_ones_choice
from judge.kernel.events import Alter, BeginTurn, Event, Happening, Move, Note, Replacement
from judge.kernel.table import Card


def obstacle(game: RiftGame, event: Event) -> Note | None:
    return damage.prevention(game, event) if isinstance(event, damage.Hit) else None


def _saviours(game: RiftGame, card: Card) -> Iterator[tuple[nodes.WouldDie, Scene]]:
    for ability, scene in passives.working(game, nodes.WouldDie):
        if (scene.source, ability) not in game.spent_replacements and selecting.covers(
            ability.what, card.now, scene
        ):
            yield ability, scene


def replacements(game: RiftGame, event: Event) -> Iterator[Replacement]:
    if isinstance(event, Kill) and event.subject.exists:
        for ability, scene in _saviours(game, event.card):
            source = scene.source.card
            identity = scene if passives.single_use(game, scene) else (scene.source, id(ability))
            yield Replacement(
                event.card.owner,
                naming.label(game, source),
                source,
                identity,
                partial(_save, game, event, ability, scene),
            )


def _save(
    game: RiftGame, death: Kill, ability: nodes.WouldDie, source: Scene
) -> Procedure[Sequence[Event] | None]:
    """Carries out the replacement, unless it is optional and is not taken."""
    scene = replace(source.copy(), it=[death.subject], cannot_target=True)
    first, *rest = ability.effect.sentences if isinstance(ability.effect, tree.Text) else (ability.effect,)
    name = game.name(death.card)
    passives.use_up(game, source)
    if isinstance(first, tree.May):
        first = first.effect
        if isinstance(first, nodes.PayTo) and (refusal := costs.objection(first.costs, scene)):
            game.note(f"{scene.source_name} cannot save {name}. {refusal.reason}", "366", *refusal.rules)
            return None
        if not (
            yield from accepts(game, scene.controller, f"whether to save {name}", ("366",), scene.source.card)
        ):
            game.note(f"{scene.controller} declines to save {name} with {scene.source_name}.", "366")
            return None
    if ability.once:
        game.spent_replacements.add((source.source, ability))
    has_deathknell = "Deathknell" in values.keywords(game, death.card)
    text = (
        f"{name} would die, but {scene.source_name} replaces that"
        + ", so its Deathknell does not trigger" * has_deathknell
    )
    cause = tuple(rule for rule in death.rules if rule.startswith(("322", "140")))
    kind = "365.1" if source.source.exists and source.source.card.in_play else "383.3"
    others = [each for _, each in _saviours(game, death.card) if each.source is not source.source]
    unclear = (readings.REPLACEMENT_NOT_USED_UP,) * bool(others)
    game.note(f"{text}.", "366", kind, *("724.1.d.1",) * has_deathknell, *cause, readings=unclear)
    for effect in (first, *rest):
        yield from interpreter.run(effect, scene)
    return ()


def arrange(game: RiftGame, events: Sequence[Event]) -> Procedure[Sequence[Event]]:
    for unit in board.units(game) if game.under_way else ():
        if values.is_lethal(game, unit) and (key := (unit.now, game.under_way[-1])) not in game.explained:
            game.explained.add(key)
            text = (
                f"{game.name(unit)} has lethal damage, "
                f"but no Cleanup comes until {game.under_way[-1]} is done."
            )
            game.note(text, "151.3.a", "322.2", readings=(readings.NO_CLEANUP_MID_EFFECT,))
    return _in_order_of_rescue(game, events)


def _in_order_of_rescue(game: RiftGame, events: Sequence[Event]) -> Procedure[Sequence[Event]]:
    """If one replacement could save any one of several dying units, its controller says which comes first."""
    dying = [event.card for event in events if isinstance(event, Kill)]
    claims: dict[object, tuple[Scene, list[Card]]] = {}
    for card in dying if len(dying) > 1 else ():
        for ability, scene in _saviours(game, card):
            if (
                ability.once
                or passives.single_use(game, scene)
                or ability.effect.has(tree.This)
                or ability.effect.has(tree.Cost)
            ):
                claims.setdefault((scene.source, id(ability)), (scene, []))[1].append(card)
    first: list[Card] = []
    for scene, cards in claims.values():
        if len(cards := [card for card in cards if card not in first]) > 1:
            first += yield from ask(
                game,
                card_choice(
                    game, scene.controller, f"the unit that {scene.source_name} saves", cards, ("368",)
                ),
            )
            text = (
                f"{scene.source_name} can replace only one of these deaths, "
                f"and {scene.controller} picks {game.name(first[-1])}."
            )
            game.note(text, "368", readings=(readings.ONE_REPLACEMENT,))
    return sorted(events, key=lambda event: not (isinstance(event, Kill) and event.card in first))


def with_consequences(game: RiftGame, event: Event) -> Procedure[list[Event]]:
    events = [event]
    if isinstance(event, Move) and event.card.in_play and not event.to.kind.in_play:
        card = event.card
        event.news += (Happening("leave", card.now, card.controller),)
        event.rules += ("705.1" if event.to.name == "champion zone" else "705",) * ("buffed" in card.states)
        if card.is_a("token") and event.to is not game.gone:
            events.append(
                Move(
                    card,
                    game.gone,
                    text=f"{game.name(card)} is a token, so it ceases to exist.",
                    rules=("177.1",),
                )
            )
    return at_no_ones_choice(events)


def follow_up(game: RiftGame, events: Sequence[Event]) -> Procedure[None]:
    game.deeds_done += sum(not isinstance(event, Note) for event in events)
    unheard.explain(game, events)
    copying.forget_departed(game)
    if any(isinstance(event, BeginTurn) for event in events):
        game.controlled_at_beginning.clear()
    elif game.point in ("beginning", "scoring"):
        scoring.remember_controllers(game)
    yield from scoring.win_on_points_in_hand(game)
    yield from _mark_contested(game)


def _mark_contested(game: RiftGame) -> Procedure[None]:
    """A unit that comes to be at a battlefield that its player does not control contests it (181.3.a)."""
    for battlefield in game.battlefields:
        present = board.players_at(game, battlefield)
        stayed = [each for each in game.arrivals.get(battlefield, ()) if each in present]
        game.arrivals[battlefield] = order = list(dict.fromkeys((*stayed, *present)))
        outsiders = [each for each in order if each != battlefield.controller]
        if battlefield in game.contested or battlefield in game.being_settled or not outsiders:
            continue
        text = f"{outsiders[0]} has a unit at {battlefield.name} without controlling it, so it is contested."
        by_a_move = any(each.event == "move" and each.place is battlefield for each in game.history[-2:])
        rules = ("181.3.a.1", *("424",) * by_a_move)
        contest = partial(game.contest, battlefield, outsiders[0])
        unclear = (readings.NEXT_TO_CONTEST,) * (len(outsiders) > 1)
        yield from game.do(Alter(contest, [battlefield], text=text, rules=rules, readings=unclear))
