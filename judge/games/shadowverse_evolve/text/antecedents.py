"""Follows what "it" and its like mean through an ability, so that the engine takes the right card."""

from dataclasses import dataclass, fields, replace
from enum import Enum, auto
from typing import Any, TypeVar

from judge.cards import tree
from judge.games.shadowverse_evolve.text import nodes, phrases

N = TypeVar("N", bound=tree.Node)


@tree.node
class SameAgain(tree.What):
    """Left unsaid in `give [attack]+2 instead`. It never reaches the engine."""


@tree.node
class Its(tree.What):
    """The owner in `its attack`, until it is known which card that is."""


class _Meant(Enum):
    NOTHING = auto()
    UNCLEAR = auto()
    THIS = auto()
    SELECTED = auto()
    """Or what set off the trigger."""
    MOVED = auto()
    """The same card, in its new zone."""
    LATEST = auto()
    """What was last made, picked or looked at."""


@dataclass
class _Reader:
    meant: _Meant = _Meant.NOTHING
    subject: tree.Kind | None = None
    selection: tree.Selected | None = None
    recalls: bool = False
    """The engine's `TheSelected` is still the selection, or else the subject."""
    given: tree.What | None = None
    x: tree.Computed | None = None
    is_clear: bool = True

    def read(self, node: N) -> N:
        result: Any = node
        match node:
            case tree.It():
                result = self._it()
            case Its():
                result = (
                    tree.This()
                    if self.meant is _Meant.THIS
                    else phrases.TheSelected()
                    if self._is_recalled
                    else node
                )
                self.is_clear &= result != node
            case SameAgain():
                result = self.given or node
                self.is_clear &= isinstance(self.given, tree.It | tree.This | tree.Each)
            case tree.X() if self.x:
                # X is worked out where it is used, not where it is defined.
                self.x = self.x if self.x.has(tree.X) else self.read(self.x)
            case tree.Text(sentences, x):
                self.x = x or self.x
                result = tree.Text(self._part(sentences), x and self.x)
            case tree.Triggered(trigger, effect):
                self._start(trigger)
                result = replace(node, effect=self.read(effect))
            case tree.Instead():
                pass
            case nodes.Choose(options):
                readers = [replace(self) for _ in options]
                result = replace(node, options=tuple(map(_Reader.read, readers, options)))
                self.is_clear &= all(reader.is_clear for reader in readers)
            case _:
                self.is_clear &= self._has_what_it_needs(node)
                parts = {each.name: self._part(getattr(node, each.name)) for each in fields(node)}
                result = replace(node, **parts)
                self._note(result)
        return result  # type: ignore[no-any-return]

    def _part(self, value: object) -> Any:
        if isinstance(value, tuple):
            return tuple(map(self._part, value))
        return self.read(value) if isinstance(value, tree.Node) else value

    @property
    def _has_it(self) -> bool:
        return self.meant in (_Meant.SELECTED, _Meant.MOVED, _Meant.LATEST)

    @property
    def _is_recalled(self) -> bool:
        return self.recalls and self.meant in (_Meant.SELECTED, _Meant.MOVED)

    def _it(self) -> tree.What:
        if self.meant is _Meant.THIS:
            return tree.This()
        self.is_clear &= self._has_it
        return tree.It()

    def _start(self, trigger: tree.Trigger) -> None:
        self.is_clear &= not any(map(trigger.has, (Its, phrases.ItIs, phrases.TheSelected, phrases.TheOne)))
        for when in trigger.find(nodes.When):
            if when.event == "attacks follower":
                # Either of the two followers could be meant.
                self.meant = _Meant.UNCLEAR
            elif when.what == tree.This():
                self.meant = _Meant.THIS
            elif isinstance(when.what, tree.Chosen):
                self.meant, self.subject, self.recalls = _Meant.SELECTED, when.what.kind, True

    def _has_what_it_needs(self, node: tree.Node) -> bool:
        match node:
            case nodes.PlayIt() | nodes.EngageAny() | nodes.TransferStack() | phrases.ItIs():
                return self._has_it
            case nodes.DealDivided():
                return self.meant is _Meant.SELECTED and isinstance(self.selection, tree.Target)
            case tree.ValueOf(phrases.TheSelected() | phrases.TheOne()) if self.selection:
                return self.selection.count == 1
            case nodes.As(nodes.Players.ITS_CONTROLLER):
                return self._is_recalled
            case phrases.TheSelected():
                return self.recalls
            case phrases.TheOne(name):
                kinds = (self.subject, self.selection and self.selection.kind)
                fitting = [
                    kind for kind in kinds if kind and (name in kind.type or kind.type in ("card", "token"))
                ]
                return len(fitting) == 1 and (self.recalls or self.selection is None)
            case tree.Other():
                # The engine takes "other" to leave out this card, but here it may leave out that one.
                return self.selection is None and self.subject is None
        return True

    def _note(self, node: tree.Node) -> None:
        match node:
            case nodes.Select(what):
                self.meant, self.selection, self.recalls = _Meant.SELECTED, what, True
            case tree.Chosen() | phrases.AtRandom():
                self.meant, self.recalls = _Meant.LATEST, False
            case tree.Send(tree.It() | phrases.TheSelected()) if self.meant in (
                _Meant.SELECTED,
                _Meant.MOVED,
            ):
                self.meant = _Meant.MOVED
            case (
                nodes.Create()
                | nodes.Search()
                | nodes.Look()
                | tree.Send()
                | tree.Do("reveal", phrases.TopCards())
            ):
                self._move_on(_Meant.LATEST)
            case tree.Draw() | tree.Discard() | nodes.Spend() | nodes.As(nodes.Players.EACH):
                self.meant = _Meant.UNCLEAR
            case (
                nodes.Transform()
                | nodes.CreateAnywhere()
                | nodes.CreateRemaining()
                | nodes.FillEx()
                | nodes.Swap()
            ):
                self._move_on(_Meant.UNCLEAR)
            case tree.Modify(what):
                self.given = what
                self._mention(what)
            case (
                tree.Do(what=what) | tree.Deal(to=what) | tree.PutCounters(on=what) | phrases.CountersOn(what)
            ):
                self._mention(what)

    def _move_on(self, meant: _Meant) -> None:
        self.meant = meant
        self.recalls &= self.selection is not None

    def _mention(self, what: tree.What) -> None:
        is_leader = isinstance(what, phrases.LeaderOf) or (
            isinstance(what, tree.Each) and what.kind.type == "leader"
        )
        if what == tree.This():
            self.meant = _Meant.THIS if self.meant in (_Meant.NOTHING, _Meant.THIS) else _Meant.UNCLEAR
        elif not is_leader and not isinstance(
            what, tree.It | phrases.TheSelected | phrases.TheOne | tree.Selected
        ):
            self.meant = _Meant.UNCLEAR


def with_antecedents(ability: tree.Ability) -> tree.Ability:
    """With `This` for each "it" that means the ability's own card."""
    return _Reader().read(ability)


def has_antecedents(ability: tree.Ability) -> bool:
    reader = _Reader()
    reader.read(ability)
    return reader.is_clear
