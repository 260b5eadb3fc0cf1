"""Nodes for the effects, costs and abilities of Riftbound's card text."""

from enum import StrEnum

from judge.cards import tree
from judge.cards.tree import Amount, Duration, Who, node
from judge.games.riftbound.text.phrases import Actor, Place, Resources


class Deed(StrEnum):
    """What a unit can be forbidden, obliged or allowed."""

    TAKE_DAMAGE = "take damage"
    DEAL_COMBAT_DAMAGE = "deal combat damage"
    MOVE = "move"
    MOVE_TO_BASE = "move to base"
    BE_READIED = "be readied"
    BE_READIED_BY_EFFECTS = "be readied by spells and abilities"
    BE_CHOSEN_BY_ENEMIES = "be chosen by enemy spells and abilities"
    BE_ASSIGNED_LAST = "be assigned combat damage last"
    BE_ASSIGNED_FIRST = "be assigned combat damage first"
    HAVE_MANY_BUFFS = "have any number of buffs"


class Ban(StrEnum):
    """What a player can be forbidden."""

    PLAY_CARDS = "play cards"
    PLAY_SPELLS = "play spells"
    PLAY_TO_BATTLEFIELDS = "play units to battlefields"
    PLAY_FACEDOWN_HERE = "play cards from facedown here"
    SCORE_POINTS = "score points"


class Ignoring(StrEnum):
    NOTHING = ""
    ALL = "cost"
    ENERGY = "Energy cost"
    POWER = "Power cost"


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


@node
class Give(tree.Effect):
    what: tree.What
    modifiers: tuple[tree.Modifier, ...]
    duration: Duration = Duration.FOREVER
    minimum: int | None = None


@node
class Double(tree.Effect):
    what: tree.What
    duration: Duration


@node
class RaiseTo(tree.Effect):
    what: tree.What
    to: tree.What
    duration: Duration


@node
class Split(tree.Effect):
    amount: Amount
    among: tree.Target


@node
class Strike(tree.Effect):
    """A unit deals damage equal to its Might."""

    by: tree.What
    to: tree.What


@node
class Duel(tree.Effect):
    """The two units last named, or this one and the last, deal their Might to each other."""

    includes_me: bool = False


@node
class MoveTo(tree.Effect):
    what: tree.What
    to: Place = Place.ANYWHERE


@node
class Swap(tree.Effect):
    first: tree.What
    second: tree.What


@node
class Channel(tree.Effect):
    count: Amount
    exhausted: bool = False


@node
class GainPoints(tree.Effect):
    count: Amount


@node
class Add(tree.Effect):
    resources: Resources
    only_for: str = ""


@node
class PlayToken(tree.Effect):
    count: Amount
    might: int
    name: str
    keywords: tuple[tree.Keyword, ...] = ()
    ready: bool = False
    place: Place = Place.ANYWHERE


@node
class PlayCard(tree.Effect):
    what: tree.What
    place: Place = Place.ANYWHERE
    ignoring: Ignoring = Ignoring.NOTHING
    discount: Resources | None = None
    price: Resources | None = None


@node
class Look(tree.Effect):
    count: Amount = 1
    reveal: bool = False
    zone: str = "deck"


@node
class RevealUntil(tree.Effect):
    kind: tree.Kind


@node
class RevealHand(tree.Effect):
    pass


@node
class MayRecycleTop(tree.Effect):
    """The second half of Vision."""


@node
class PutBack(tree.Effect):
    pass


@node
class ChoosePlayer(tree.Effect):
    who: Who


@node
class By(tree.Effect):
    """Other players carry out the effect, and make its choices."""

    actor: Actor
    effect: tree.Effect
    from_next: bool = False


@node
class PayTo(tree.Effect):
    costs: tuple[tree.Cost, ...]
    effect: tree.Effect


@node
class Either(tree.Effect):
    first: tree.Effect
    second: tree.Effect


@node
class UnlessThey(tree.Effect):
    """The actor may avert the effect, by paying or by letting `alternative` happen."""

    effect: tree.Effect
    actor: Actor
    costs: tuple[tree.Cost, ...] = ()
    alternative: tree.Effect | None = None


@node
class ForEach(tree.Effect):
    kind: tree.Kind
    effect: tree.Effect


@node
class Repeat(tree.Effect):
    """Once for each thing just spent."""

    effect: tree.Effect


@node
class Reflexive(tree.Effect):
    effect: tree.Effect
    times: int = 1


@node
class IfItKills(tree.Effect):
    effect: tree.Effect


@node
class DomainCase(tree.Node):
    domain: str
    effect: tree.Effect


@node
class ByDomain(tree.Effect):
    cases: tuple[DomainCase, ...]


@node
class FreshModal(tree.Effect):
    """Choose one that has not been chosen this turn."""

    modes: tuple[tree.Text, ...]


@node
class Lasting(tree.Effect):
    """An ability that works for the rest of the turn, whatever becomes of its source (383)."""

    ability: tree.Ability
    once: bool = False


@node
class ExtraTurn(tree.Effect):
    pass


@node
class Reduce(tree.Effect):
    """What an additional cost earns: a discount, or with none given, the base cost ignored."""

    by: Resources | None = None
    for_each_spent: bool = False


@node
class AfterPaying(tree.Effect):
    """The sentences after an additional cost, whose "if you do" asks whether it was paid."""

    effect: tree.Effect


@node
class EnterReady(tree.Effect):
    pass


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
