"""Follows what "it" and its like mean through an ability, so that the engine takes the right card."""

from dataclasses import fields, replace
from enum import Enum, auto
from typing import Any, TypeVar

from judge.cards import tree
from judge.games.shadowverse_evolve.text import frames, nodes, passives, phrases
from judge.quick_classes import dataclass

N = TypeVar("N", bound=tree.Node)


@tree.node
class Unsettled(tree.What):
    """Words whose card depends on what came before. None of these reaches the engine."""

    words: str


ITS, THAT_ONE, THE_ENEMY = Unsettled("its"), Unsettled("that follower"), Unsettled("the enemy follower")
# As in `give [attack]+2 instead`.
UNSAID = Unsettled("")
_ENEMY = tree.ControlledBy(tree.Who.OPPONENT)
_WITH_A_SECOND_PARTY = ("fought", "hits a leader", "damages a leader")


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
    has_drawn: bool = False
    """Since "it" last got its meaning, so that it could be the card drawn."""
    is_fighting: bool = False
    is_unnamed: bool = True
    """No card has been spoken of, though a keyword such as Fanfare implies this one."""
    its_own: bool = False
    """Within damage to cards that are the only thing for "its" to mean."""
    pair: tuple[tree.Selected, ...] = ()
    """The two targets of the last selection, if it had two."""
    given: tree.What | None = None
    x: tree.Computed | None = None
    is_clear: bool = True

    def read(self, node: N) -> N:
        result: Any = node
        match node:
            case tree.It():
                result = self._it()
            case phrases.EachOne():
                self.is_clear &= self.its_own
            case Unsettled() if node == ITS and self.its_own:
                result = phrases.EachOne()
            case Unsettled():
                result = self._settled(node) or node
                self.is_clear &= result != node
            case tree.X() if self.x:
                # X is worked out where it is used, not where it is defined.
                self.x = self.x if self.x.has(tree.X) else self.read(self.x)
            case tree.Text(sentences, x):
                self.x = x or self.x
                result = tree.Text(self._part(sentences), x and self.x)
            case tree.Triggered(trigger, effect):
                self._start(trigger)
                self.is_unnamed = bool(node.keyword) or self.meant is _Meant.NOTHING
                result = replace(node, effect=self.read(effect))
            case nodes.ForThisTurn(trigger, effect):
                later = _Reader()
                later._start(trigger)
                result = replace(node, effect=later.read(effect))
                self.is_clear &= later.is_clear and not (node.has(tree.X) or node.has(tree.This))
            case passives.GainAbility(ability):
                self.is_clear &= has_antecedents(ability)
                result = passives.GainAbility(with_antecedents(ability))
            case tree.Instead():
                pass
            case nodes.Choose(options):
                readers = [replace(self) for _ in options]
                result = replace(node, options=tuple(map(_Reader.read, readers, options)))
                self.is_clear &= all(reader.is_clear for reader in readers)
            case _:
                self.has_drawn &= not _needs_it_on_the_field(node)
                self.is_clear &= self._has_what_it_needs(node)
                was_own = self.its_own
                self._start_on_several(node)
                parts = {each.name: self._part(getattr(node, each.name)) for each in fields(node)}
                self.its_own = was_own
                result = replace(node, **parts)
                self._note(result)
        return result  # type: ignore[no-any-return]

    def _start_on_several(self, node: tree.Node) -> None:
        what = (
            node.to if isinstance(node, tree.Deal) else node.what if isinstance(node, tree.Modify) else None
        )
        if not isinstance(what, tree.Each | tree.Selected) or what.kind.type == "leader":
            return
        sources = [node, *([self.x] if self.x and node.has(tree.X) else [])]
        if any(each.has(phrases.EachOne) for each in sources) or (
            self.is_unnamed and any(ITS in each.find(Unsettled) for each in sources)
        ):
            self.its_own = True
            self.is_clear &= isinstance(node, tree.Deal) and "leader" not in what.kind.type

    def _part(self, value: object) -> Any:
        if isinstance(value, tuple):
            return tuple(map(self._part, value))
        return self.read(value) if isinstance(value, tree.Node) else value

    @property
    def _has_it(self) -> bool:
        return self.meant in (_Meant.SELECTED, _Meant.MOVED, _Meant.LATEST) and not self.has_drawn

    @property
    def _is_recalled(self) -> bool:
        return self.recalls and self.meant in (_Meant.SELECTED, _Meant.MOVED)

    def _it(self) -> tree.What:
        if self.meant is _Meant.THIS and not self.has_drawn:
            return tree.This()
        self.is_clear &= self._has_it
        return tree.It()

    def _settled(self, what: Unsettled) -> tree.What | None:
        if what == UNSAID:
            return self.given if isinstance(self.given, tree.It | tree.This | tree.Each) else None
        if what == THAT_ONE and self.pair:
            return None
        if what == THAT_ONE:
            has_a_rival = self.meant is _Meant.LATEST and (self.selection or self.subject)
            return None if has_a_rival or self.meant is _Meant.THIS else self._it()
        if what == THE_ENEMY:
            enemies = [at for at, each in enumerate(self.pair) if _ENEMY in each.kind.filters]
            if self.pair:
                return phrases.OneOfTwo(enemies[0]) if len(enemies) == 1 else None
            kind = self.selection.kind if self.selection else self.subject
            is_enemy = _ENEMY in kind.filters if kind else self.is_fighting
            return phrases.TheSelected() if is_enemy and self.recalls else None
        if self.has_drawn:
            return None
        return (
            tree.This() if self.meant is _Meant.THIS else phrases.TheSelected() if self._is_recalled else None
        )

    def _start(self, trigger: tree.Trigger) -> None:
        self.is_clear &= not any(
            map(trigger.has, (Unsettled, phrases.ItIs, phrases.TheSelected, phrases.TheOne))
        )
        for when in trigger.find(frames.When):
            if when.event == "attacks follower":
                # Either of the two followers could be meant.
                self.meant = _Meant.UNCLEAR
                self.is_fighting = self.recalls = when.what == tree.This()
            elif when.what == tree.This():
                self.meant = _Meant.UNCLEAR if when.event in _WITH_A_SECOND_PARTY else _Meant.THIS
            elif isinstance(when.what, tree.Chosen):
                self.meant, self.subject, self.recalls = _Meant.SELECTED, when.what.kind, True

    def _has_what_it_needs(self, node: tree.Node) -> bool:
        match node:
            case phrases.OneOfTwo():
                return bool(self.pair)
            case phrases.ItIs() | phrases.CountersOn(tree.It()) | phrases.TheOne() | tree.Other() if (
                self.pair
            ):
                return False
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
        self.is_unnamed &= not isinstance(
            node, tree.This | tree.Selected | nodes.Create | nodes.Search | nodes.Look
        )
        match node:
            case nodes.Select(what, also):
                self.meant, self.selection, self.recalls = _Meant.SELECTED, what, also is None
                self.pair = (what, also) if also else ()
                self.has_drawn = False
            case tree.Chosen() | phrases.AtRandom():
                self.meant, self.recalls, self.has_drawn = _Meant.LATEST, False, False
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
            case tree.Draw():
                self.has_drawn = True
            case tree.Discard() | frames.Spend() | nodes.As(nodes.Players.EACH):
                self.meant = _Meant.UNCLEAR
            case (
                nodes.Transform()
                | nodes.CreateAnywhere()
                | nodes.CreateRemaining()
                | nodes.FillEx()
                | nodes.Swap()
                | nodes.ShuffleIn()
                | nodes.BanishFacedown()
            ):
                self._move_on(_Meant.UNCLEAR)
            case nodes.TakeCounters(what) | nodes.ModifyFor(what):
                self._mention(what)
            case tree.Modify(what):
                self.given = what
                self._mention(what)
            case (
                tree.Do(what=what) | tree.Deal(to=what) | tree.PutCounters(on=what) | phrases.CountersOn(what)
            ):
                self._mention(what)

    def _move_on(self, meant: _Meant) -> None:
        self.meant, self.has_drawn = meant, False
        self.recalls &= self.selection is not None or self.is_fighting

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


def _needs_it_on_the_field(node: tree.Node) -> bool:
    match node:
        case tree.Deal(_, tree.It()) | tree.Do("destroy" | "engage" | "refresh" | "evolve", tree.It()):
            return True
    return False


def with_antecedents(ability: tree.Ability) -> tree.Ability:
    """With nothing `Unsettled`, and `This` for each "it" that means the ability's own card."""
    return _Reader().read(ability)


def has_antecedents(ability: tree.Ability) -> bool:
    reader = _Reader()
    reader.read(ability)
    return reader.is_clear
