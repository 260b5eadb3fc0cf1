"""The nodes that ARKAIROS adds to the ability tree."""

from judge.cards import tree
from judge.cards.tree import Ability, Amount, Computed, Condition, Cost, Effect, Filter, Modifier, What, node

# Who and what


@node
class Player(What):
    role: str
    """`you`, `opponent`, `each`, `that`, `bound`, `controller`, `owner` or `defending`."""


YOU = Player("you")


@node
class Bound(What):
    """The permanent that this BOON is bound to."""

    type: str


@node
class That(What):
    """What the effect last named, or else the other card in what set the trigger off."""


@node
class Both(What):
    first: What
    second: What


@node
class OfKind(Filter):
    """An Affinity or a creature type."""

    word: str


@node
class Shares(Filter):
    """It has an Affinity in common with another card."""

    what: What


@node
class OfChosenAffinity(Filter):
    pass


@node
class HasCounters(Filter):
    kind: str


@node
class OfThatPlayer(Filter):
    pass


@node
class CountersOn(Computed):
    kind: str
    on: What
    times: int = 1


@node
class StatOf(Computed):
    what: What
    value: str


@node
class ThatMuch(Computed):
    """The damage that set the trigger off."""


@node
class Fits(Condition):
    what: What
    filter: Filter


@node
class Amounts(Condition):
    amount: Computed
    count: Amount
    bound: tree.Bound


@node
class Timing(Condition):
    window: str
    """`invocation`, `combat` or `opponent's turn`."""


# Lasting changes


@node
class BecomeAffinity(Modifier):
    affinity: str
    is_added: bool = False


@node
class Protection(Modifier):
    """Scoped protection."""

    affinity: str
    scope: str


@node
class Prevent(Modifier):
    kind: str = "damage"
    """`damage`, `combat damage` or `non-combat damage`."""


@node
class Restored(Modifier):
    pass


@node
class Raging(Modifier):
    """The bonus from one activation of RAGE."""

    by: int


@node
class Controlled(Modifier):
    """By the effect's controller."""


@node
class AttacksDespiteWall(Modifier):
    pass


@node
class CannotLose(Modifier):
    pass


@node
class MoreFields(Modifier):
    count: int
    is_added: bool = False


# Effects


@node
class DealBy(Effect):
    source: What
    amount: Amount
    to: What


@node
class PreventAll(Effect):
    kind: str
    to: What | None = None


@node
class PreventNext(Effect):
    amount: Amount
    to: What


@node
class PlayerDo(Effect):
    verb: str
    player: What = YOU


@node
class Draw(Effect):
    count: Amount
    player: What = YOU


@node
class Discard(Effect):
    count: Amount
    player: What = YOU
    at_random: bool = False


@node
class Sacrifice(Effect):
    what: What
    player: What = YOU


@node
class MoveTop(Effect):
    count: Amount
    pile: str
    zone: str
    player: What = YOU


@node
class Search(Effect):
    pile: str
    what: tree.Chosen
    zone: str


@node
class Research(Effect):
    count: Amount


@node
class AddEnergy(Effect):
    amount: Amount


@node
class Pay(Effect):
    amount: Amount


@node
class Cleanse(Effect):
    count: Amount
    on: What


@node
class RemoveCounters(Effect):
    kind: str
    on: What
    count: Amount | None = None
    """None is all of them."""


@node
class CounterSpell(Effect):
    what: What
    zone: str = "lost"


@node
class TakeControl(Effect):
    what: What
    duration: tree.Duration = tree.Duration.FOREVER


@node
class ChangeAffinity(Effect):
    what: What
    affinity: str
    is_added: bool = False
    duration: tree.Duration = tree.Duration.FOREVER


@node
class TokenPower(tree.Node):
    power: int


@node
class TokenAffinity(tree.Node):
    affinity: str


@node
class CreateToken(Effect):
    count: Amount
    name: str
    type: str = ""
    """Empty for a token that is defined elsewhere."""
    traits: tuple[tree.Node, ...] = ()
    is_turned: bool = False
    player: What = YOU


@node
class CreateCopy(Effect):
    of: What


@node
class Rage(Effect):
    by: int


@node
class Cleave(Effect):
    pass


@node
class Unless(Effect):
    effect: Effect
    player: What
    energy: Amount


@node
class AtEndOfTurn(Effect):
    effect: Effect


# Costs


@node
class Energy(Cost):
    amount: Amount


@node
class Turn(Cost):
    pass


@node
class SacrificeCost(Cost):
    what: What


@node
class DiscardCost(Cost):
    what: tree.Chosen


@node
class CounterCost(Cost):
    count: Amount
    kind: str


# Triggers and abilities


@node
class Happens(tree.Trigger):
    what: What
    event: str


@node
class PlayerDoes(tree.Trigger):
    who: str
    """A role, as for Player."""
    event: str
    what: What | None = None


@node
class FirstTime(tree.Trigger):
    """The first time each turn."""

    trigger: tree.Trigger


@node
class At(tree.Trigger):
    point: str
    whose: str


@node
class Bind(Ability):
    kind: tree.Kind


@node
class UpkeepCost(Ability):
    costs: tuple[Cost, ...]
    effect: Effect


@node
class Deactivate(Ability):
    trigger: tree.Trigger


@node
class Redirect(Ability):
    """A zone replacement."""

    trigger: tree.Trigger
    zone: str
    end: str = "top"


@node
class ForYou(Ability):
    """A static ability that changes the rules for its controller."""

    modifier: Modifier


@node
class CostChange(Ability):
    kind: tree.Kind
    whose: str
    by: int
    down: bool


@node
class PlayOnly(Ability):
    condition: Condition


@node
class CannotBeCountered(Ability):
    pass


@node
class EntersTurned(Ability):
    pass


@node
class EntersWith(Ability):
    count: Amount
    kind: str
