"""Damage from spells, abilities and the units that they name (404, 715)."""

from collections.abc import Sequence
from dataclasses import field

from judge.games.riftbound import deeds, passives, readings, values
from judge.games.riftbound.state import Blame, RiftGame, Scene
from judge.games.riftbound.text import nodes, phrases
from judge.games.riftbound.text.nodes import Deed
from judge.kernel import selecting
from judge.kernel.events import Damage, Event, Happening, Note
from judge.kernel.game import Game
from judge.kernel.table import Card
from judge.kernel.values import Sum
from judge.quick_classes import dataclass


@dataclass(eq=False)
class Hit(Damage):
    blame: Blame = field(default_factory=Blame)
    is_from_effect: bool = False
    """A spell or an ability deals it, and not a unit."""

    def __post_init__(self) -> None:
        super().__post_init__()
        self.news = (Happening("damage", self.subject, self.blame.player),)

    def apply(self, game: Game) -> None:
        assert isinstance(game, RiftGame)
        super().apply(game)
        game.blame[self.subject] = self.blame


def bonus_for(scene: Scene, cards: Sequence[Card]) -> Sum:
    """The Bonus Damage of one deal action to these units."""
    parts = [(scene.bonus_damage, "Bonus Damage for this spell")] * bool(scene.bonus_damage)
    is_spell = scene.source.card.is_a("spell")
    for bonus, source in passives.working(scene.game, nodes.BonusDamage):
        is_for_them = bonus.to is None or any(selecting.matches(card.now, bonus.to, source) for card in cards)
        is_theirs = scene.controller in selecting.players(bonus.who, source) and (
            is_spell or not bonus.spells_only
        )
        if is_for_them and is_theirs and not passives.single_use(scene.game, source):
            parts.append((bonus.amount, f"Bonus Damage from {source.source_name}"))
    return Sum(sum(amount for amount, _ in parts), tuple(parts), ("714",) * (len(parts) > 1))


def from_effect(
    scene: Scene, card: Card, amount: int, rules: tuple[str, ...], bonus: Sum | None = None
) -> Event:
    game = scene.game
    if not (card.in_play and card.is_a("unit")):
        return Note(
            text=f"{game.name(card)} is not a unit on the board, so it is dealt no damage.", rules=("404.1",)
        )
    bonus = bonus_for(scene, [card]) if bonus is None else bonus
    if amount <= 0:
        text = f"{scene.source_name} has no damage to deal to {game.name(card)}."
        return Note(text=text, rules=("404.1",), readings=(readings.BONUS_ON_NOTHING,) * bool(bonus.total))
    total = Sum(amount + bonus.total, ((amount, "as written"), *bonus.parts))
    text = f"{scene.source_name} deals {total} to {game.name(card)}."
    rules = ("404.1.b", *rules, *("715.1",) * bool(bonus.total), *bonus.rules)
    return Hit(
        card,
        total.total,
        scene.source,
        blame=deeds.blame_for(scene),
        is_from_effect=True,
        text=text,
        rules=rules,
    )


def from_unit(game: RiftGame, unit: Card, card: Card) -> Event:
    """The unit is the source, and not the spell or ability that names it."""
    might = values.value(game, unit, "might")
    text, rules = f"{game.name(unit)} deals {might} to {game.name(card)}.", ("404.6.b.3", *might.rules)
    if might.total == 0:
        return Note(text=text, rules=rules)
    unclear = (readings.KILL_BY_A_UNIT,) * _spell_kills_matter(game)
    return Hit(
        card, might.total, unit.now, blame=Blame(unit.controller), text=text, rules=rules, readings=unclear
    )


def _spell_kills_matter(game: RiftGame) -> bool:
    abilities = (ability for card in game.with_text for ability in card.definition.abilities)
    return any("with a spell" in part.details for each in abilities for part in each.find(phrases.Performs))


def prevention(game: RiftGame, hit: Hit) -> Note | None:
    name = game.name(hit.card)
    sorts = [Deed.TAKE_COMBAT_DAMAGE] * hit.in_combat + [Deed.TAKE_DAMAGE_FROM_EFFECTS] * hit.is_from_effect
    if effect := values.forbidden(game, hit.card, Deed.TAKE_DAMAGE, *sorts):
        return Note(
            text=f"{name} does not take the {hit.amount} damage, because of {effect.origin}.",
            rules=("054.1",),
        )
    for _, source in passives.working(game, nodes.PreventDamage) if hit.is_from_effect else ():
        text = (
            f"{source.source_name} prevents the {hit.amount} damage that "
            f"{game.name(hit.source.card)} would deal to {name}."
        )
        return Note(text=text, rules=("366", "404.6.a"), readings=(readings.PREVENTION,))
    return None
