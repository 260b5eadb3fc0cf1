"""What one ability remembers as it is played and resolves, and what the turn remembers."""

from collections.abc import Iterable
from dataclasses import field, replace

from judge.kernel.context import Context
from judge.kernel.table import GameObject
from judge.quick_classes import dataclass


@dataclass
class Memory:
    done: dict[str, list[GameObject]] = field(default_factory=dict)
    """The cards that it has `sacrificed`, `expelled` and so on."""
    named: list[list[GameObject]] = field(default_factory=list)
    itself: list[GameObject] | None = None
    """The list that "it" is while it means the ability's own card, which "that unit" never does."""
    looked_at: list[GameObject] = field(default_factory=list)
    settled: dict[int, list[GameObject]] = field(default_factory=dict)
    """By the identity of a phrase whose cards were picked ahead of its deed."""
    counters_removed: int | None = None
    declared_name: str = ""
    declared_costs: range = range(0)
    chooser: str = ""
    """Who makes the choices, if not the controller."""
    author: str = ""
    """The effect's controller, while another player is its "you"."""
    picked_player: str = ""
    paid_extra: bool = False
    is_play: bool = False
    """It is the card itself that is played, and not one of its abilities."""
    fell_short: bool = False
    """The latest deed found fewer cards than it asks for."""
    follows_itself: bool = False
    """It was set off by its own card changing zone."""

    def note(self, verb: str, objects: Iterable[GameObject]) -> None:
        self.done[verb] = list(dict.fromkeys((*self.done.get(verb, ()), *objects)))


@dataclass(eq=False)
class ArgentContext(Context):
    memory: Memory = field(default_factory=Memory)

    def is_other(self, held: GameObject) -> bool:
        """On equipment it means other than the wearer, and on a spell other than what it named first."""
        is_spell = self.memory.is_play and self.source.card.is_a("spell")
        if held is self.source.seen.host or (
            is_spell and any(held in each for each in self.memory.named[:1])
        ):
            return False
        return super().is_other(held)

    def holds(self, held: GameObject) -> bool:
        groups = (self.memory.looked_at, *self.memory.settled.values())
        return super().holds(held) or any(held in group for group in groups)


def memory_of(context: Context) -> Memory:
    assert isinstance(context, ArgentContext)
    return context.memory


def kept_for_later(context: Context) -> Context:
    """A copy that the rest of the effect cannot change."""
    assert isinstance(context, ArgentContext)
    memory = replace(context.memory, done=dict(context.memory.done), named=list(context.memory.named))
    return replace(context, memory=memory, followed=set(context.followed), targets={})


@dataclass(frozen=True, eq=False)
class Occurrence:
    """Something that happened to a card, in the words that triggers and conditions use."""

    name: str
    subject: GameObject
    actor: str = ""
    """The player who did it, if one did."""
    by: GameObject | None = None
    """The card that did it, or the other card of an attack, a block or a blow."""
    in_battle: bool = False
