"""Nodes for whole abilities."""

from enum import StrEnum

from judge.cards import tree
from judge.cards.tree import Who, node
from judge.games.riftbound.text.phrases import Place, Resources


class Ban(StrEnum):
    """What a player can be forbidden."""

    PLAY_CARDS = "play cards"
    PLAY_SPELLS = "play spells"
    PLAY_TO_BATTLEFIELDS = "play units to battlefields"
    PLAY_UNITS_HERE = "play units here"
    PLAY_FACEDOWN_HERE = "play cards from facedown here"
    SCORE_POINTS = "score points"
    GAIN_POINTS = "gain points"


@node
class Timed(tree.Ability):
    """An activated ability with keywords after its colon."""

    costs: tuple[tree.Cost, ...]
    keywords: tuple[str, ...]
    effect: tree.Effect
    condition: tree.Condition | None = None


@node
class LegionAbility(tree.Ability):
    ability: tree.Ability


@node
class InsteadOfThat(tree.Ability):
    """Takes the place of the spell's last instruction (151.2)."""

    effect: tree.Effect


@node
class While(tree.Ability):
    condition: tree.Condition
    ability: tree.Ability


@node
class WouldDie(tree.Ability):
    what: tree.What
    effect: tree.Effect
    once: bool = False


@node
class Price(tree.Ability):
    """Changes the cost of this card, or of a kind of card. `by` is resources, or an amount of Energy."""

    by: Resources | tree.Computed
    kind: tree.Kind | None = None
    less: bool = True
    minimum: int | None = None
    for_each: tree.Kind | None = None


@node
class Enters(tree.Ability):
    what: tree.What
    ready: bool


@node
class BonusDamage(tree.Ability):
    amount: int
    who: Who = Who.YOU
    to: tree.Kind | None = None
    spells_only: bool = False


@node
class PreventDamage(tree.Ability):
    """All that spells and abilities would deal."""


@node
class MayBePlayedTo(tree.Ability):
    what: tree.What
    place: Place


@node
class Forbid(tree.Ability):
    who: Who
    ban: Ban


@node
class HidingCosts(tree.Ability):
    """Another price for hiding a card; none makes it free."""

    price: Resources | None = None


@node
class RoomToHide(tree.Ability):
    count: int


@node
class HigherVictoryScore(tree.Ability):
    by: int


@node
class TriggersAgain(tree.Ability):
    keyword: str


@node
class TieRecallsAll(tree.Ability):
    pass


@node
class WhenSeen(tree.Ability):
    """Applies at once, as the card is looked at or revealed on top of its deck."""

    effect: tree.Effect


@node
class PlayOnly(tree.Ability):
    condition: tree.Condition


@node
class AbilityPrice(tree.Ability):
    """Changes the cost of the activated abilities of a kind of card."""

    kind: tree.Kind
    by: Resources
    less: bool = True


@node
class SharesAbilities(tree.Ability):
    """This card has the [E] abilities that are printed on cards of a kind."""

    kind: tree.Kind


@node
class Uncounterable(tree.Ability):
    """Of this spell, or of a kind of spell."""

    kind: tree.Kind | None = None
