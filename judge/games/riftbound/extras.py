"""The additional costs of a card that is being played (353.2, 721)."""

from collections.abc import Iterator, Sequence

from judge.cards import tree
from judge.games.riftbound import (
    costs,
    legality,
    pricing,
    targets,
    values,
)
from judge.games.riftbound.resources import Amounts, domain_of
from judge.games.riftbound.state import ChainItem, RiftGame, Scene
from judge.games.riftbound.text import nodes, phrases
from judge.kernel.refusal import Refusal
from judge.kernel.table import Card
from judge.quick_classes import dataclass
from judge.script.terms import ADDITIONAL_COST

ACCELERATE = "Accelerate"


@dataclass(frozen=True)
class Extras:
    """The additional costs that are to be paid (353.2)."""

    abilities: tuple[tree.AdditionalCost, ...] = ()
    accelerate: bool = False

    @property
    def costs(self) -> tuple[tree.Cost, ...]:
        return tuple(cost for ability in self.abilities for cost in ability.costs)

    def bill(self, item: ChainItem, scene: Scene, spent: int = 0) -> pricing.Bill:
        """`scene` holds the targets, on which Deflect depends."""
        domain = domain_of(item.card)
        rules = ("721.1.a.2" if domain == phrases.ANY_DOMAIN else "721.1.a.1", "353.2.b")
        additions: list[pricing.Addition] = [(ACCELERATE, Amounts(1, (domain,)), rules)] * self.accelerate
        for ability in self.abilities:
            if due := costs.resources_in(ability.costs, scene):
                additions.append(
                    ("its additional cost", due, ("353.2.b" if ability.optional else "353.2.a.1",))
                )
        if owed := targets.deflect_owed(scene):
            additions.append(
                (
                    "Deflect",
                    Amounts(0, (phrases.ANY_DOMAIN,) * owed),
                    ("725.1.c.1", "353.2.a.2", *("725.1.b.3",) * (owed == 1)),
                )
            )
        earned = [each for ability in self.abilities for each in ability.find(nodes.Reduce)]
        return pricing.bill_for(item, additions, earned, spent)

    def objection(self, item: ChainItem, scene: Scene) -> Refusal | None:
        """Why they and the card cannot be paid for, even by spending all that would bring the cost down."""
        spent = costs.most_spent(self.costs, scene)
        return (
            legality.illegal_state(item, scene)
            or legality.payment_objection(item, self.costs, scene)
            or self.bill(item, scene, spent).objection()
        )


def extras_for(card: Card, optional: Sequence[object]) -> Extras:
    abilities = (each for each in card.definition.abilities if isinstance(each, tree.AdditionalCost))
    return Extras(
        tuple(each for each in abilities if not each.optional or ADDITIONAL_COST in optional),
        ACCELERATE in optional,
    )


def optional_costs(game: RiftGame, card: Card) -> Iterator[str]:
    if card.is_a("unit") and ACCELERATE in values.keywords(game, card):
        yield ACCELERATE
    if any(isinstance(each, tree.AdditionalCost) and each.optional for each in card.definition.abilities):
        yield ADDITIONAL_COST
