"""Discrete effects, and how they are joined. The `Actor` carries each out. Any may be a cost.

From the shared tree: `Text`, `Then`, `May`, `If`, `IfYouDo` and `Otherwise` (both look at the sentence
before: a `May`, an `If` or a plain instruction), `Draw`, `PutCounters`, and `Do` with one of `DEEDS`.
"""

from judge.cards.tree import Amount, Condition, Cost, Effect, Kind, Text, Trigger, What, node
from judge.games.flesh_and_blood.text.nodes.lasting import Rule, Until
from judge.games.flesh_and_blood.text.nodes.objects import Actor

DEEDS = (
    "add as defending",
    "attack with",
    "awaken",
    "banish",
    "banish face-down",
    "charge",
    "choose",
    "count as a hit",
    "destroy",
    "discard",
    "equip",
    "gain control of",
    "intimidate",
    "look at",
    "mark",
    "negate",
    "pitch",
    "remove from the game",
    "retrieve",
    "reveal",
    "turn face-down",
    "turn face-up",
    "unfreeze",
)
SIMPLE = (
    "attack",
    "close the combat chain",
    "go again",
    "lose the game",
    "name a card",
    "reload",
    "return to the brood",
    "shuffle",
    "transcend",
    "win the game",
)


@node
class Paying(Cost):
    """An instruction as a cost, to be done in full: `{r}{r}` (a `Pay`), `destroy this`."""

    effect: Effect


@node
class By(Effect):
    """`each hero draws a card`, `they discard a card`: each of `who` in turn is the `Actor`."""

    who: What
    effect: Effect


@node
class Unless(Effect):
    """`destroy it unless you remove a counter`: `who` may do `payment` in full; if not, `effect` happens."""

    effect: Effect
    who: What
    payment: Effect


@node
class Either(Effect):
    """`discard a card or destroy the top card of your deck`: the actor picks one."""

    options: tuple[Effect, ...]


@node
class Rather(Effect):
    """`Draw a card. If CONDITION, instead draw 2 cards.` Targets are those of `usual`."""

    usual: Effect
    condition: Condition
    instead: Effect


@node
class Modes(Effect):
    """`Choose 1;` and its lines. With `up_to`, fewer will do; with `repeats`, a mode may be picked twice."""

    modes: tuple[Text, ...]
    count: Amount = 1
    up_to: bool = False
    repeats: bool = False


@node
class Repeat(Effect):
    """`intimidate twice`, `for each ..., create a token`: `times` in all."""

    effect: Effect
    times: Amount


@node
class RepeatProcess(Effect):
    """`repeat this process`: the enclosing `Text` starts again."""


@node
class Lasts(Effect):
    """`target attack gets +3{p}`, `attacks cost {r} more this turn`: a layer makes a continuous effect."""

    rule: Rule
    until: Until = Until.UNSTATED


@node
class Later(Effect):
    """A delayed trigger: `the next time you hit this turn`, `at the beginning of the end phase`.

    With `every`, `whenever you boost this turn`. It remembers what `Earlier` and `X` meant.
    """

    trigger: Trigger
    effect: Effect
    until: Until = Until.UNSTATED
    every: bool = False


@node
class Simply(Effect):
    """One of `SIMPLE`. After `name a card`, `Called("")` is the chosen name."""

    deed: str


@node
class Gain(Effect):
    """`gain 2{h}`: `life`, `resources`, `chi` or `action points`."""

    asset: str
    amount: Amount


@node
class Lose(Effect):
    """`lose 1{h}`."""

    asset: str
    amount: Amount


@node
class Pay(Effect):
    """`pay {r}{r}`, `pay 1{h}`."""

    asset: str
    amount: Amount


@node
class Damage(Effect):
    """`deal 2 arcane damage to target hero`; with `source`, `the attack deals 1 damage to them`."""

    amount: Amount
    to: What
    type: str = "generic"
    source: What | None = None


@node
class Put(Effect):
    """`put it into your hand`: to its owner's `zone`. A deck's `how` is `top`, `bottom`, `top or bottom`
    or `shuffled`; any other zone's is `face-up`, `face-down` or nothing. The actor orders several."""

    what: What
    zone: str
    how: str = ""


@node
class PutUnder(Effect):
    """`put it under this`."""

    what: What
    host: What


@node
class Create(Effect):
    """`create 2 Runechant tokens`; A `zone` other than the arena makes a card (`create a Crouching Tiger in
    your hand`), and `equipped` is `equip a Graphene Chelicera token`."""

    name: str
    count: Amount = 1
    zone: str = "arena"
    under: What | None = None
    """`under their control`: who controls it. The actor still creates and owns it (1.3.1a)."""


@node
class Search(Effect):
    """`search your deck for an arrow card`: the kind has the `In`. `Earlier(this node)` is what was found."""

    kind: Kind
    count: Amount = 1
    up_to: bool = False


@node
class RemoveCounters(Effect):
    """`remove 3 energy counters from this`; a `count` of None is `all`."""

    count: Amount | None
    on: What
    kind: str


@node
class MoveCounters(Effect):
    """`move a steam counter from this to that item`."""

    count: Amount
    source: What
    to: What
    kind: str


@node
class Distribute(Effect):
    """`distribute up to four +1{p} counters among any number of weapons you control`."""

    count: Amount
    among: What
    kind: str
    up_to: bool = False


@node
class Opt(Effect):
    """`opt 2`."""

    count: Amount


@node
class Amp(Effect):
    """`amp 1`."""

    amount: Amount


@node
class Roll(Effect):
    """`roll a 6 sided die`. The number rolled is `Total(Event("roll"), Span.WAY)`."""

    sides: int = 6


@node
class Freeze(Effect):
    """`freeze target equipment`."""

    what: What
    until: Until = Until.START_OF_YOUR_NEXT_TURN


@node
class Transform(Effect):
    """`transform target ash you control into Ember Wyrm`: a token, this card's back face, or `This`."""

    what: What
    into: str | What


@node
class Exchange(Effect):
    """`exchange an equipment you control with target equipment`."""

    first: What
    second: What


@node
class Clash(Effect):
    """`clash with the attacking hero`. The winner is `Involved(Event("win clash"), field="by")`."""

    against: What


@node
class Wager(Effect):
    """`wager a Gold token with them`, on `attack` or else the active attack. `prizes` are tokens' names."""

    prizes: tuple[str, ...]
    against: What
    attack: What | None = None


@node
class Reequip(Effect):
    """`equip this to another equipment zone`."""

    what: What


@node
class Shuffle(Effect):
    """`shuffle their deck`, where it is not the actor's own."""

    whose: What = Actor()
