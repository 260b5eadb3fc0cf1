"""Nodes for what card text tells a player to do."""

from enum import StrEnum

from judge.cards import tree
from judge.cards.tree import Amount, Duration, Who, node
from judge.games.riftbound.text.phrases import Actor, Place, Resources


class Ignoring(StrEnum):
    NOTHING = ""
    ALL = "cost"
    ENERGY = "Energy cost"
    POWER = "Power cost"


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
class ChooseAnew(tree.Effect):
    what: tree.What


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
class TrashTop(tree.Effect):
    """From the Main Deck."""

    count: int = 1


@node
class BecomeCopy(tree.Effect):
    what: tree.What
    model: tree.What
    duration: Duration = Duration.FOREVER


@node
class CounterItem(tree.Effect):
    """Counters an item for what it is on the chain: an ability has no card, and a card has no targets."""

    sorts: tuple[str, ...] = ("ability",)
    enemy: bool = False
    keyword: str = ""
    choosing: tree.Kind | None = None


@node
class Borrow(tree.Effect):
    """Take control for this turn."""

    what: tree.What


@node
class SetOffConquerEffects(tree.Effect):
    kind: tree.Kind


@node
class Nominate(tree.Effect):
    """Each other player, starting with the next, picks a different one. "You" stays the controller."""

    what: tree.Chosen


@node
class Offer(tree.Effect):
    """Each other player picks one of the two, for both themselves and you."""

    first: tree.Effect
    second: tree.Effect
