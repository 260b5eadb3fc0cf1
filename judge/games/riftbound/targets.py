"""What is chosen as a spell or ability is finalized: targets, destinations and players (352)."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import replace
from typing import Any

from judge.cards import tree
from judge.games.riftbound import board, damage, values
from judge.games.riftbound.passives import unwrap
from judge.games.riftbound.restrictions import (
    ONE_BATTLEFIELD,
    group_objection,
    is_targeted,
    selection_objection,
)
from judge.games.riftbound.selectors import is_at
from judge.games.riftbound.state import Location, Scene
from judge.games.riftbound.text import nodes, phrases
from judge.games.riftbound.text.phrases import At, Place
from judge.kernel import selecting
from judge.kernel.choices import ask, card_choice
from judge.kernel.context import Item
from judge.kernel.decisions import Choice, Option, Procedure
from judge.kernel.enumerating import distinct_answers
from judge.kernel.interpreter import quote
from judge.kernel.naming import label
from judge.kernel.refusal import Refusal, refuse_if
from judge.kernel.table import Card
from judge.script.errors import MAX_CARDS, Unsupported, check_limit
from judge.script.model import CardRef, Term
from judge.script.text import counted

Slot = tree.Target | tree.Each | nodes.Split | nodes.MoveTo | nodes.ChoosePlayer | nodes.CounterItem
Afford = Callable[[Scene], Refusal | None]

_LATER = (
    nodes.Reflexive,
    nodes.ByDomain,
    nodes.IfItKills,
    nodes.By,
    nodes.Offer,
    nodes.ForEach,
    nodes.Repeat,
    tree.Cost,
    tree.Condition,
)
_OPEN_DESTINATIONS = (
    Place.ANYWHERE,
    Place.A_BATTLEFIELD,
    Place.YOUR_BATTLEFIELD,
    Place.OPEN_BATTLEFIELD,
    Place.TO_OR_FROM_BASE,
)
_MOST_TRIED = 200


def slots_in(parts: Iterable[tree.Node]) -> Iterator[Slot]:
    """In the order of the text."""
    for part in parts:
        match part:
            case nodes.Split() | nodes.ChoosePlayer() | nodes.CounterItem():
                yield part
            case tree.Target() if is_targeted(part):
                yield part
            case tree.Each(kind) if At(Place.ONE_BATTLEFIELD) in kind.after:
                yield part
            case nodes.MoveTo(what, to):
                yield from slots_in([what])
                yield from [part] if to in _OPEN_DESTINATIONS else []
            case _ if not isinstance(part, (*_LATER, nodes.Lasting, tree.What)) or isinstance(
                part, phrases.Both
            ):
                yield from slots_in(part.children())


def _target_choice(scene: Scene, target: tree.Target, most: int, rules: tuple[str, ...]) -> Choice:
    game, kind = scene.game, target.kind
    place = tuple(
        each
        for each in kind.filters
        if isinstance(each, phrases.Within | phrases.Friendly | tree.ControlledBy)
    )
    in_view = selecting.matching(tree.Kind(kind.type, after=place), scene)

    def objection(card: Card) -> Refusal | None:
        refusal = selection_objection(game, target, card, scene)
        return refusal and refusal.citing("352.7")

    return card_choice(
        game,
        scene.controller,
        f'"{quote(scene, "pick", target)}" for {scene.source_name}',
        [card for card in in_view if objection(card) is None],
        rules,
        verb="targets",
        least=0 if target.up_to else most,
        most=most,
        in_view=in_view,
        concerns=lambda card: selecting.is_of_type(card, kind, scene),
        objection=objection,
        check=lambda cards: group_objection(game, target, cards),
    )


def place_choice(
    scene: Scene,
    verb: str,
    what: str,
    rules: tuple[str, ...],
    objection: Callable[[Location], Refusal | None],
    base_of: str,
) -> Choice:
    """A choice among a player's base and the battlefields. `objection` says why one will not do."""
    game = scene.game
    base = game.zone(base_of, "base")
    options = [Option(base, "base"), *(Option(each, each.name, each) for each in game.battlefields)]
    return Choice(scene.controller, verb, what, rules, options, check=lambda places: objection(places[0]))


def _destination_choice(scene: Scene, move: nodes.MoveTo) -> Choice | None:
    game = scene.game
    held = scene.targets.get(id(move.what))
    units = [
        each.card
        for each in (
            selecting.objects(move.what, scene)
            if held is None and not isinstance(move.what, tree.Selected)
            else held or ()
        )
        if each.exists
    ]
    if not units:
        return None

    def objection(place: Location) -> Refusal | None:
        name = board.place_name(place)
        if all(unit.zone is board.zone_at(game, place, unit.controller) for unit in units):
            return Refusal(
                f"{game.name(units[0])} is already at {name}, so that is no move.", "352.3", "420.1"
            )
        is_gank = (
            move.to is Place.TO_OR_FROM_BASE
            and isinstance(place, Card)
            and any(unit.zone.name != "base" for unit in units)
        )
        if is_gank or not is_at(scene, move.to, place):
            return Refusal(
                f'{scene.source_name} moves "{quote(scene, "destination", move.to)}", not to {name}.',
                "352.3",
                "423.1",
            )
        refusal = next(filter(None, (board.crowding(game, unit.controller, place) for unit in units)), None)
        return refusal and refusal.citing("352.3")

    return place_choice(
        scene, "chooses", f"where {scene.source_name} moves it", ("352.3",), objection, units[0].controller
    )


def _item_choice(scene: Scene, counter: nodes.CounterItem) -> Choice:
    """A script names an ability by its source; of several from one source, that is the newest."""
    game = scene.game
    options = [
        Option(item, label(game, item.card), item.card)
        for item in reversed(game.stack)
        if can_counter(scene, counter, item)
    ]
    what = f"{quote(scene, 'action', counter).partition(' ')[2]} for {scene.source_name}"
    return Choice(scene.controller, "targets", what, ("352.7", *counter_rules(counter)), options)


def can_counter(scene: Scene, counter: nodes.CounterItem, item: Item) -> bool:
    """Whether an item on the chain fits the words."""
    chosen = (held for group in item.context.targets.values() for held in group if held.exists)
    return (
        ("ability" if item.ability else "spell") in counter.sorts
        and (not counter.enemy or item.controller in scene.game.opponents(scene.controller))
        and (not counter.keyword or counter.keyword in _keywords_of(item.ability))
        and (not counter.choosing or any(selecting.matches(held, counter.choosing, scene) for held in chosen))
    )


def _keywords_of(ability: tree.Ability | None) -> tuple[str, ...]:
    core = ability and unwrap(ability)[0]
    return core.keywords if isinstance(core, nodes.Timed) else ()


def counter_rules(counter: nodes.CounterItem) -> tuple[str, ...]:
    return ("352.8.a.2", *{"Action": ("722.4.c",), "Reaction": ("729.4.c",)}.get(counter.keyword, ()))


def _choice(slot: Slot, scene: Scene) -> Choice | None:
    match slot:
        case tree.Target(count=count, up_to=up_to):
            is_trigger = scene.is_triggered and not up_to
            rules = ("352.13" if up_to else "352.7", *("390.3.b",) * is_trigger)
            return _target_choice(scene, slot, selecting.amount(count, scene), rules)
        case nodes.Split(amount, among):
            bonus = damage.bonus_for(scene, selecting.matching(among.kind, scene))
            most = min(selecting.amount(among.count, scene), selecting.amount(amount, scene) + bonus.total)
            return _target_choice(scene, among, most, ("352.14.c", *("715.3",) * bool(bonus.total)))
        case tree.Each():
            return _target_choice(scene, tree.Target(tree.Kind("battlefield")), 1, ("352.10.b",))
        case nodes.MoveTo():
            return _destination_choice(scene, slot)
        case nodes.CounterItem():
            return _item_choice(scene, slot)
        case nodes.ChoosePlayer(who):
            options = [Option(player, player) for player in selecting.players(who, scene)]
            return Choice(
                scene.controller, "targets", f"a player for {scene.source_name}", ("352.8.a",), options
            )


def _bind(slot: Slot, scene: Scene, picked: Sequence[Any]) -> None:
    """Record a choice, and let later words refer back to it as they will on resolution."""
    target = slot.among if isinstance(slot, nodes.Split) else slot
    if not isinstance(target, tree.Target):
        scene.decided[id(slot)] = picked[0]
        scene.place = scene.place if isinstance(slot, nodes.ChoosePlayer | nodes.CounterItem) else picked[0]
        return
    scene.targets[id(target)] = [card.now for card in picked]
    if picked and any(each in ONE_BATTLEFIELD for each in target.kind.after):
        scene.decided[id(target)] = board.location(scene.game, picked[0].now)
    remember(scene, scene.targets[id(target)], target.kind)


def remember(scene: Scene, held: list[Any], kind: tree.Kind | None = None) -> None:
    """`kind` is what they were picked from."""
    if kind and scene.source.exists and scene.source.card.in_play:
        scene.could_pick_itself |= selecting.matches(scene.source, kind, scene)
    if len(held) == 1 and held[0].card.is_a("battlefield"):
        scene.place = held[0].card
    else:
        scene.it = scene.group = held
        scene.earlier.append(held)


def obstacle(slots: Sequence[Slot], scene: Scene, afford: Afford | None = None) -> Refusal | None:
    """Why no valid choices can be made for these slots, if none can. It changes nothing."""
    # A further target never makes it easier to pay, so a shortfall ends the search here.
    if (shortfall := afford(scene) if afford else None) or not slots:
        return shortfall
    choice = _choice(slots[0], scene)
    if choice is None:
        return obstacle(slots[1:], scene, afford)
    refusal = None
    answers = distinct_answers(choice, fewest_first=True) if len(choice.options) >= choice.least else ()
    for tried, answer in enumerate(answers):
        if tried == _MOST_TRIED:
            raise Unsupported(f"There are too many ways to pick {choice.what}. Name the targets.")
        if (refusal := _after(slots, scene, afford, [option.value for option in answer])) is None:
            return None
    return refusal or _no_choice(choice)


def _after(
    slots: Sequence[Slot], scene: Scene, afford: Afford | None, picked: Sequence[Any]
) -> Refusal | None:
    trial = scene.copy()
    _bind(slots[0], trial, picked)
    return obstacle(slots[1:], trial, afford)


def _no_choice(choice: Choice) -> Refusal:
    legal = [option.value for option in choice.options]
    others = (choice.objection(card) for card in choice.in_view if choice.objection and card not in legal)
    example = next(filter(None, others), Refusal(""))
    return Refusal(
        f"There is no valid choice of {choice.what}. {example.reason}".strip(), *choice.rules, *example.rules
    )


def choose(
    slots: Sequence[Slot],
    scene: Scene,
    targets: Sequence[Term] | None,
    places: Sequence[Term],
    afford: Afford | None = None,
) -> Procedure[None]:
    """Make every choice, from the line's `targeting` and `to` clauses or else by asking."""
    trial, left, places = scene.copy(), list(targets or ()), list(places)
    for index, slot in enumerate(slots):
        if (choice := _choice(slot, trial)) is None:
            continue
        rest = slots[index:]
        if isinstance(slot, nodes.MoveTo):
            is_last_named = bool(left) and not any(not isinstance(each, nodes.MoveTo) for each in rest)
            written = [(places or left).pop(0)] if places or is_last_named else None
        elif targets is None or (targets and not left and choice.least):
            written = (
                [places.pop(0)] if places and isinstance(slot, tree.Each) and not _has_move(rest) else None
            )
        else:
            written = _share(choice, rest, left, scene)
        if written is None:
            refuse_if(obstacle(rest, trial, afford))
            choice = _completable(choice, rest, trial, afford)
        _bind(slot, trial, (yield from ask(scene.game, choice, written)))
    if left or places:
        count = sum(map(len, trial.targets.values()))
        taken = counted(count, "target") if count else "no target"
        raise Refusal(
            f"{scene.source_name} takes {taken} here, so {left[0]} cannot be one."
            if left
            else f"{scene.source_name} has no destination left to choose, so it cannot name {places[0]}.",
            "352.7" if left else "352.3",
        )
    scene.targets, scene.decided = trial.targets, trial.decided


def _has_move(slots: Sequence[Slot]) -> bool:
    return any(isinstance(slot, nodes.MoveTo) for slot in slots)


def _share(choice: Choice, slots: Sequence[Slot], left: list[Term], scene: Scene) -> list[Term]:
    """Take this slot's names off the front of the line, leaving enough for the later ones."""
    later = sum(isinstance(slot, tree.Target) and not slot.up_to for slot in slots[1:])
    size = min(len(left), choice.most if slots[1:] else len(left), max(choice.least, len(left) - later))
    battlefields = {card.name for card in scene.game.battlefields}
    while (
        size > max(choice.least, 1)
        and isinstance(last := left[size - 1], CardRef)
        and last.name in battlefields
    ):
        size -= 1
    share = left[:size]
    del left[:size]
    return share


def _completable(choice: Choice, slots: Sequence[Slot], scene: Scene, afford: Afford | None) -> Choice:
    """Leave out answers after which the rest cannot be chosen or paid for (352.16)."""
    own_check, before = choice.check, scene.copy()

    def check(picked: Sequence[Any]) -> Refusal | None:
        return (own_check(picked) if own_check else None) or _after(slots, before, afford, picked)

    others = sum(not isinstance(slot, nodes.MoveTo) for slot in slots) > 1
    return replace(choice, check=check, shares_a_line=others)


def chosen_cards(scene: Scene) -> list[Card]:
    return list(dict.fromkeys(held.card for group in scene.targets.values() for held in group))


def deflect_owed(scene: Scene) -> int:
    """Once for each opposing permanent chosen (725.1.c)."""
    game = scene.game
    enemies = (
        card
        for card in chosen_cards(scene)
        if card.in_play and card.controller in game.opponents(scene.controller)
    )
    owed = sum(values.keywords(game, card).get("Deflect", 0) for card in enemies)
    check_limit(owed, MAX_CARDS, "Power for Deflect", game.line)
    return owed
