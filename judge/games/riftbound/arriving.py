"""Where a permanent may be played, and its entering the board (352.2, 356.2)."""

from judge.cards import tree
from judge.games.riftbound import board, deeds, passives, readings, unheard
from judge.games.riftbound.selectors import is_at
from judge.games.riftbound.state import ChainItem, Location, RiftGame, Scene
from judge.games.riftbound.text import nodes
from judge.games.riftbound.text.nodes import Ban
from judge.games.riftbound.text.phrases import Place
from judge.kernel import interpreter, selecting
from judge.kernel.decisions import Procedure
from judge.kernel.events import Happening, Move, Note
from judge.kernel.refusal import Refusal
from judge.kernel.table import Card
from judge.kernel.trace import Reading


def _covers(what: tree.What, item: ChainItem, source: Scene) -> bool:
    return isinstance(what, tree.Each) and selecting.fits(item.context.source, what.kind, source)


def _extra_places(item: ChainItem) -> list[Place]:
    scene = item.context
    places = [each.place for each in passives.own(scene, nodes.MayBePlayedTo) if each.what == tree.This()]
    places += [
        each.place
        for each, source in passives.working(scene.game, nodes.MayBePlayedTo)
        if _covers(each.what, item, source)
    ]
    return places


def special_permission(item: ChainItem, place: Location) -> bool:
    return any(is_at(item.context, each, place) for each in _extra_places(item))


def _unclear(item: ChainItem, place: Location) -> tuple[Reading, ...]:
    is_foreign = isinstance(place, Card) and not board.controls(item.context.game, item.controller, place)
    return (readings.OPEN_BATTLEFIELD,) * (is_foreign and Place.OPEN_BATTLEFIELD in _extra_places(item))


def _ban(item: ChainItem, place: Location) -> Refusal | None:
    if not (isinstance(place, Card) and item.card.is_a("unit")):
        return None
    for source in passives.ban_on(item.context.game, item.controller, Ban.PLAY_TO_BATTLEFIELDS):
        return Refusal(
            f"{item.controller} can play units only to their base, because of {source.source_name}.", "054.1"
        )
    for source in passives.ban_on(item.context.game, item.controller, Ban.PLAY_UNITS_HERE):
        if board.here(source) is place:
            return Refusal(
                f"{item} cannot be played to {place.name}, because of {source.source_name}.", "054.1"
            )
    return None


def place_objection(item: ChainItem, place: Location) -> Refusal | None:
    game, player, hidden_at = item.context.game, item.controller, item.context.hidden_at
    if hidden_at is not None and place is not hidden_at:
        return Refusal(f"{item} was hidden at {hidden_at.name}, so it must be played there.", "727.1.d.1")
    if not is_at(item.context, item.terms.only_at, place):
        return Refusal(f"{item.terms.granted_by} plays {item} only to {item.terms.only_at}.", "406.3.b")
    if hidden_at is not None or not isinstance(place, Card):
        return _ban(item, place)
    if not item.card.is_a("unit"):
        return Refusal(f"{item} is a gear, and a gear is played to its player's base.", "144.2", "143.1.a.1")
    if not (board.controls(game, player, place) or special_permission(item, place)):
        reason = (
            f"{player} does not control {place.name}, "
            "and a unit is played to its player's base or battlefield."
        )
        timed = ("729.3.a", "722.3") if game.showdown or game.stack else ()
        return Refusal(reason, "352.2", *timed, readings=_unclear(item, place))
    crowded = board.crowding(game, player, place)
    return _ban(item, place) or (crowded and crowded.citing("436.2"))


def forced_place(item: ChainItem, place: Location) -> Location:
    """Where a permanent goes when an effect names the place."""
    game = item.context.game
    if refusal := _ban(item, place):
        raise refusal
    if item.card.is_a("unit") and (refusal := board.crowding(game, item.controller, place)):
        game.note(f"{refusal.reason} It is played to their base instead.", "436.2.a")
        return game.zone(item.controller, "base")
    return place


def _arrival_state(item: ChainItem, accelerated: bool) -> tuple[bool, str, tuple[str, ...]]:
    """Whether it enters ready, why if that is not the usual way, and the rules."""
    scene, card = item.context, item.card
    said = [
        (each.ready, "its own text") for each in passives.own(scene, nodes.Enters) if each.what == tree.This()
    ]
    said += [(True, "its additional cost")] * (
        scene.paid and any(each.has(nodes.EnterReady) for each in card.definition.abilities)
    )
    for each, source in passives.working(scene.game, nodes.Enters):
        if _covers(each.what, item, source):
            said.append((each.ready, source.source_name))
            passives.use_up(scene.game, source)
    if item.terms.ready:
        return True, item.terms.granted_by, ("175.1",)
    if accelerated:
        return True, "Accelerate", ("721.6", "140.4.a")
    is_unit = card.is_a("unit")
    for ready, why in said:
        if ready == is_unit:
            return ready, why, ("140.4.a" if is_unit else "002",)
    return not is_unit, "", ("356.2.c", "140.4") if is_unit else ("356.2.d", "144.1")


def enter_board(game: RiftGame, item: ChainItem, place: Location, accelerated: bool) -> Procedure[None]:
    scene, card, player = item.context, item.card, item.controller
    ready, why, rules = _arrival_state(item, accelerated)
    zone = board.zone_at(game, place, player)
    text = (
        f"{item} resolves at once, and enters at {board.place_name(place)} "
        f"{'ready' if ready else 'exhausted'}"
    )
    states = frozenset() if ready else deeds.EXHAUSTED
    game.resolved.append(item)
    yield from game.do(
        Move(
            card,
            zone,
            states=states,
            text=text + f", because of {why}" * bool(why) + ".",
            rules=("333.1.c", "356.2", *rules),
            readings=_unclear(item, place),
        )
    )
    scene.source = card.now
    _note_arrival(game, item, accelerated)
    for ability in card.definition.abilities:
        if isinstance(ability, tree.AdditionalCost) and ability.effect:
            yield from interpreter.run(nodes.AfterPaying(ability.effect), scene)
    yield from game.do(
        Note(
            text=f"{item} has now been played.",
            rules=("406.4.a",),
            bookkeeping=True,
            news=(played(item, place),),
        )
    )
    yield from _carry_out_riders(item)


def _carry_out_riders(item: ChainItem) -> Procedure[None]:
    entered = item.context.source
    for effect, scene in item.riders:
        scene.it = scene.group = [entered]
        scene.earlier = [
            [entered if held.card is item.card else held for held in each] for each in scene.earlier
        ]
        yield from interpreter.run(effect, scene)


def _note_arrival(game: RiftGame, item: ChainItem, accelerated: bool) -> None:
    card = item.card
    if card.is_a("token"):
        known = {"Recruit": ("178.1",), "Sprite": ("178.2",)}.get(card.name, ("178",))
        granted = ("175.3",) * (known == ("178",) and bool(card.definition.abilities))
        game.note(
            f"{item} is a token with Might {card.definition.stats['might']}.",
            *known,
            *granted,
            bookkeeping=True,
        )
        text = f"{card.controller} controls it, and {card.owner}, whose effect made it, owns it."
        game.note(text, "173", "174", bookkeeping=card.owner == card.controller)
    if any(isinstance(passives.unwrap(each)[0], tree.Static) for each in card.definition.abilities):
        game.note(f"The passive abilities of {item} now work.", "356.2.a", bookkeeping=True)
    watchers = (each for each in game.with_text if each.in_play)
    if accelerated and any(unheard.watches(each, "ready", itself=each is card) for each in watchers):
        game.note(
            f"{item} was never exhausted, so it has not become ready and nothing triggers on that.", "721.6.a"
        )


def played(item: ChainItem, place: Location | None = None) -> Happening:
    scene = item.context
    tags = frozenset(("hidden",) * (item.terms.granted_by == "Hidden"))
    return Happening("play", scene.source, item.controller, place, tags=tags, cause=scene)
