"""What playing a card and playing an ability share: options, targets, and telling of them (352, 390)."""

from collections.abc import Sequence

from judge.cards import tree
from judge.games.riftbound import board, citing, targets, values
from judge.games.riftbound.state import ChainItem, Scene
from judge.games.riftbound.text import nodes, phrases
from judge.kernel import selecting
from judge.kernel.choices import ask
from judge.kernel.decisions import Choice, Option, Procedure
from judge.kernel.events import Happening, Note
from judge.kernel.refusal import Refusal, refuse_if
from judge.kernel.table import Card, Zone
from judge.script.model import Action
from judge.script.text import listed

Modal = tree.Modal | nodes.FreshModal


def _modal(item: ChainItem) -> Modal | None:
    return next((effect for effect in item.effects if isinstance(effect, Modal)), None)


def _with_mode(item: ChainItem, number: int) -> tuple[tree.Effect, ...]:
    return tuple(effect.modes[number - 1] if isinstance(effect, Modal) else effect for effect in item.effects)


def _mode_objection(item: ChainItem, number: int, afford: targets.Afford | None) -> Refusal | None:
    scene = item.context
    if (
        isinstance(_modal(item), nodes.FreshModal)
        and item.card.marks.get(f"mode {number}") == scene.game.turn
    ):
        return Refusal(f"Option {number} of {item} has already been chosen this turn.", "390.1", "002")
    return targets.obstacle(list(targets.slots_in(_with_mode(item, number))), scene, afford)


def objection(item: ChainItem, afford: targets.Afford | None = None) -> Refusal | None:
    """Why no legal choices can be made for it. It changes nothing."""
    modal = _modal(item)
    refusals = [
        _mode_objection(item, number, afford) for number in range(1, len(modal.modes) + 1 if modal else 2)
    ]
    return refusals[0] if all(refusals) else None


def announce(
    item: ChainItem, action: Action | None, afford: targets.Afford | None = None
) -> Procedure[tuple[str, tuple[str, ...]]]:
    """Make its choices, from the line or by asking. Gives them in words, with their rules."""
    scene, clauses = item.context, action.clauses if action else {}
    words: list[str] = []
    rules: list[str] = []
    if "targeting" not in clauses:
        refuse_if(objection(item, afford))
    if modal := _modal(item):
        options = [Option(number, str(number)) for number in range(1, len(modal.modes) + 1)]
        written = clauses.get("choosing")
        choice = Choice(
            item.controller,
            "chooses",
            f"an option of {item}",
            ("390.1" if item.ability else "182.2.b",),
            options,
            check=lambda picked: _mode_objection(item, picked[0], None if written else afford),
        )
        (number,) = yield from ask(scene.game, choice, written)
        if isinstance(modal, nodes.FreshModal):
            item.card.marks[f"mode {number}"] = scene.game.turn
        item.effects = _with_mode(item, number)
        words.append(f"picking option {number}")
        rules += choice.rules
    elif "choosing" in clauses:
        raise Refusal(f"{item} has no options to choose among as it is played.", "352.1")
    slots = list(targets.slots_in(item.effects))
    is_unit = item.ability is None and not item.card.is_a("spell")
    yield from targets.choose(
        slots, scene, clauses.get("targeting"), () if is_unit else clauses.get("to", ()), afford
    )
    words += _in_words(slots, scene)
    rules += _rules(slots, scene, item)
    return "".join(f", {phrase}" for phrase in words), tuple(rules)


def _in_words(slots: Sequence[targets.Slot], scene: Scene) -> list[str]:
    game = scene.game
    names = [game.name(card) for card in targets.chosen_cards(scene)]
    places = []
    for slot in slots:
        decided = None if isinstance(slot, tree.Target | nodes.Split) else scene.decided.get(id(slot))
        if isinstance(slot, nodes.MoveTo) and isinstance(decided, Card | Zone):
            places.append(board.place_name(decided))
        elif decided is not None:
            names.append(decided.name if isinstance(decided, Card) else str(decided))
    choosing = [f"choosing {listed(names) or 'no target'}"] if slots and (names or not places) else []
    return choosing + [f"for {'moves' if places[1:] else 'a move'} to {listed(places)}"] * bool(places)


def _rules(slots: Sequence[targets.Slot], scene: Scene, item: ChainItem) -> list[str]:
    rules = []
    for slot in slots:
        match slot:
            case nodes.MoveTo():
                rules.append("352.3")
            case nodes.Split():
                rules.append("352.14.b")
            case tree.Each():
                rules += ("352.10.b", "163.7")
            case nodes.CounterItem():
                rules += targets.counter_rules(slot)
            case tree.Target(kind) if kind.has(phrases.TotalMight):
                rules += ("352.13", "352.11.a")
            case tree.Target(up_to=True):
                rules.append("352.13")
            case _:
                rules.append("390.1" if item.ability else "352.4")
        if isinstance(slot, tree.Target):
            rules += citing.for_phrase(slot.kind)
            for held in scene.targets.get(id(slot), ())[:1]:
                rules += _why_within_reach(held.card, slot.kind, scene)
    return rules + ["727.1.d.2"] * (bool(scene.targets) and scene.hidden_at is not None)


def _why_within_reach(card: Card, kind: tree.Kind, scene: Scene) -> tuple[str, ...]:
    """For a target that is not the usual one among several on the board."""
    if card.zone.name == "trash":
        return citing.by_type(card, {"unit": "138.1.b.3", "gear": "143.1.b.3"})
    if (
        card.in_play
        and "Deflect" in values.keywords(scene.game, card)
        and selecting.matching(kind, scene) == [card]
    ):
        return ("352.10.d.2",)
    if kind.has(phrases.Friendly) and card.controller == scene.game.partner(scene.controller):
        return ("462.8.d",)
    return {
        "facedown": ("352.8.a.3",),
        "legend": ("352.8.a.4", "167.5"),
        "champion zone": ("352.8.a.5",),
        "chain": ("352.8.a.2",),
    }.get(card.zone.name, ())


def tell_of_targets(item: ChainItem) -> Procedure[None]:
    """Being chosen can trigger abilities, once the item is finalized."""
    scene = item.context
    tags = frozenset(("spell",) * (item.ability is None))
    news = tuple(
        Happening("choose", card.now, item.controller, tags=tags) for card in targets.chosen_cards(scene)
    )
    if news:
        text, rules = f"The targets of {item} are fixed.", ["352.15"]
        if any(effect.has(nodes.Split) for effect in item.effects):
            text += " Each unit among which it splits damage is a target, and counts as chosen."
            rules += ("352.14.a", "352.14.d")
        yield from scene.game.do(Note(text=text, rules=tuple(rules), bookkeeping=True, news=news))
