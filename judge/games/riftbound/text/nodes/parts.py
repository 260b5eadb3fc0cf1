"""Nodes for costs, and for lasting changes to a card."""

from enum import StrEnum

from judge.cards import tree
from judge.cards.tree import Amount, node
from judge.games.riftbound.text.phrases import Resources


class Deed(StrEnum):
    """What a unit can be forbidden, obliged or allowed."""

    TAKE_DAMAGE = "take damage"
    TAKE_COMBAT_DAMAGE = "take combat damage"
    TAKE_DAMAGE_FROM_EFFECTS = "take damage from spells and abilities"
    DEAL_COMBAT_DAMAGE = "deal combat damage"
    MOVE = "move"
    MOVE_TO_BASE = "move to base"
    MOVE_TO_BATTLEFIELDS = "move to battlefields"
    BE_MOVED_BY_ENEMIES = "be moved by enemy spells and abilities"
    BE_STUNNED = "be stunned"
    BE_BUFFED = "be buffed"
    BE_READIED = "be readied"
    BE_READIED_BY_EFFECTS = "be readied by spells and abilities"
    BE_CHOSEN_BY_ENEMIES = "be chosen by enemy spells and abilities"
    BE_ASSIGNED_LAST = "be assigned combat damage last"
    BE_ASSIGNED_FIRST = "be assigned combat damage first"
    HAVE_MANY_BUFFS = "have any number of buffs"


@node
class Becomes(tree.Modifier):
    might: Amount


@node
class Lowered(tree.Modifier):
    """A passive reduction that stops at a minimum."""

    by: int
    minimum: int


@node
class GainsTag(tree.Modifier):
    tag: str


@node
class Loses(tree.Modifier):
    keyword: str


@node
class Bound(tree.Modifier):
    """What a unit must do, or can do though others cannot."""

    deed: Deed


@node
class StrongerBuffs(tree.Modifier):
    extra: int


@node
class Pay(tree.Cost):
    resources: Resources


@node
class PayAnyAmount(tree.Cost):
    resources: Resources


@node
class Spend(tree.Cost):
    """A cost that does one of the game's verbs to a player's own things."""

    verb: str
    what: tree.What
