"""An object's properties: as printed, as continuous effects change them (6.3), and as last known (1.2.3)."""

from __future__ import annotations

from collections.abc import Callable
from typing import Generic, TypeVar

from judge.games.flesh_and_blood import continuous, facts, keywords
from judge.games.flesh_and_blood.state import FabGame, Layer
from judge.games.flesh_and_blood.text import nodes as n
from judge.games.flesh_and_blood.traits import CLASSES, X_COUNT
from judge.kernel.table import GameObject
from judge.kernel.values import Sum

T = TypeVar("T")

SYMBOLS = {"power": "{p}", "defense": "{d}", "life": "{h}"}
_OF_ABILITIES = (n.Grant, n.GrantAbility, n.LoseKeyword, n.LoseAbilities)
_PUBLIC_ZONES = ("arena", "banished", "chain", "graveyard", "hero", "pitch", "soul")


def look(game: FabGame, held: GameObject) -> Look:
    if held in game.last_looks and not held.exists:
        return game.last_looks[held]
    found: Look | None = game.memo.get(held)
    if found is None:
        found = game.memo[held] = Look(game, held)
    return found


def remember(game: FabGame, held: GameObject) -> None:
    """Keep the last known information of an object that is about to cease to exist."""
    game.last_looks[held] = look(game, held).frozen()


class _OnceKnown(Generic[T]):
    """As `cached_property`, but it keeps only a settled result."""

    def __init__(self, work_out: Callable[[Look], T]) -> None:
        self._work_out = work_out

    def __get__(self, subject: Look, _: object) -> T:
        cycles = subject.game.cycles
        found = self._work_out(subject)
        if subject.is_settled(cycles):
            setattr(subject, self._work_out.__name__, found)
        return found


class Look:
    """Each property is worked out when it is first asked for."""

    def __init__(self, game: FabGame, held: GameObject, played_by: str = "") -> None:
        """With `played_by`, the card as it would be on the stack."""
        card = held.card
        self.game, self.held, self.definition, self.owner = game, held, card.definition, card.owner
        self.zone, self.zone_player = card.zone.name, card.zone.player
        self.controller, self.states = card.controller, frozenset(card.states)
        self.counters, self.damage, self.host = dict(card.counters), card.damage, card.host
        self.slot, self.came_from = card.slot, game.came_from.get(held, "")
        self.is_layer = False
        self.source: Look | None = None
        """Of an attack-proxy, whose properties it inherits (1.4.3a)."""
        if isinstance(held, Layer):
            self.is_layer, origin = True, look(game, held.origin)
            self.source = origin if held.is_proxy else None
            is_linked = any(link.attack is held for link in game.links)
            self.zone, self.states = (
                ("chain", frozenset({"attacking"})) if is_linked else ("stack", frozenset())
            )
            self.definition, self.controller = origin.definition, held.controller
        elif played_by:
            self.came_from, self.zone = self.zone, "stack"
            self.controller, self.states = played_by, frozenset()
        self._values: dict[str, Sum | None] = {}

    def is_settled(self, cycles_before: int) -> bool:
        """A result that cut a circle of effects short holds only within that circle, so it is not kept."""
        return not self.game.testing or self.game.cycles == cycles_before

    def frozen(self) -> Look:
        """The same, with nothing left to be worked out from a table that may since have changed."""
        _ = self.words, self.text, self.keywords, self.abilities, [self.value(name) for name in SYMBOLS]
        return self

    @property
    def names(self) -> list[str]:
        return [part.strip() for part in self.definition.name.split("//")]

    @property
    def is_attack(self) -> bool:
        if self.is_layer:
            return self.source is not None
        return "attack" in self.words if self.zone == "stack" else self.zone == "chain" and self.is_attacking

    @property
    def is_attacking(self) -> bool:
        return "attacking" in self.states

    @property
    def is_permanent(self) -> bool:
        return not self.is_layer and self.zone in ("arena", "hero")

    @property
    def is_hidden(self) -> bool:
        """Face-down where cards are public, so that effects find no properties (3.0.4e)."""
        return "face-down" in self.states and self.zone in _PUBLIC_ZONES

    @_OnceKnown
    def words(self) -> frozenset[str]:
        """Its type box and its colour."""
        printed = self.definition
        words = {*printed.types, *printed.tags, printed.printing}
        if isinstance(self.held, Layer):
            words = {*look(self.game, self.held.origin).words} - {"action", "instant", "attack"}
            words |= {self.held.timing, "attack" * self.held.is_proxy}
        if self.slot is not None:
            words.add(str(self.slot))
        if self.zone == "hero":
            words.add("hero")
        elif any(each.name == "universal" for each in printed.keywords):
            words |= look(self.game, self.game.heroes[self.owner].now).words.intersection(CLASSES)
        words.update(each.word for each, _ in continuous.modifiers_on(self, n.AddType))
        if not words.isdisjoint(("attack reaction", "defense reaction")):
            words.add("reaction")
        return frozenset(words - {""})

    @_OnceKnown
    def has_lost_abilities(self) -> bool:
        return bool(continuous.modifiers_on(self, n.LoseAbilities))

    @_OnceKnown
    def text(self) -> tuple[n.Ability, ...]:
        """Printed and granted abilities. A layer has only those granted to it, not its source's."""
        printed = () if self.is_layer or self.has_lost_abilities else self.definition.abilities
        granted = continuous.modifiers_on(self, n.GrantAbility, inherited=False)
        return (*printed, *(each.ability for each, _ in granted))

    @_OnceKnown
    def own_keywords(self) -> tuple[n.Keyword, ...]:
        """Each instance, since two of Ward 1 are not one of Ward 2."""
        if not self.is_layer and not continuous.could_modify(self, *_OF_ABILITIES):
            return self.definition.keywords
        lost = {each.keyword for each, _ in continuous.modifiers_on(self, n.LoseKeyword)}
        printed = [] if self.is_layer or self.has_lost_abilities else list(self.definition.keywords)
        if isinstance(self.held, Layer) and self.held.go_again:
            printed.append(n.Keyword("go again"))
        granted = [each.keyword for each, _ in continuous.modifiers_on(self, n.Grant, inherited=False)]
        granted = [each for each in granted if not continuous.ban_on(self, f"gain {each.name}")]
        return (*(each for each in printed if each.name not in lost), *granted)

    @_OnceKnown
    def keywords(self) -> dict[str, int]:
        """With their total values. A proxy does not inherit a printed go again (1.4.3a)."""
        instances = list(self.own_keywords)
        if source := self.source:
            is_barred = continuous.ban_on(self, "gain go again") is not None
            lost = {each.keyword for each, _ in continuous.modifiers_on(self, n.LoseKeyword)}
            for each in source.own_keywords:
                is_printed = any(each is other for other in source.definition.keywords)
                is_dropped = (each.name == "go again" and (is_printed or is_barred)) or (
                    is_printed and each.name in lost
                )
                instances += [each] * (not is_dropped)
        totals: dict[str, int] = {}
        for each in instances:
            totals[each.name] = totals.get(each.name, 0) + self._worth(each)
        return totals

    def _worth(self, keyword: n.Keyword) -> int:
        if isinstance(keyword, n.KeywordX):
            return facts.amount(keyword.amount, self.game.context_for(self.held, self.controller))
        return keyword.value or 0

    @_OnceKnown
    def abilities(self) -> tuple[n.Ability, ...]:
        """Its text, and what its keywords stand for."""
        if not self.is_layer and not continuous.could_modify(self, *_OF_ABILITIES):
            return keywords.spelt_out(self.definition)
        return (*self.text, *(each for keyword in self.own_keywords for each in keywords.meaning(keyword)))

    def number(self, name: str) -> int | None:
        """Any of the numbers that card text can ask for; None if the object lacks it (1.8.7)."""
        if name.endswith(" counters"):
            return self.counters.get(name.removesuffix(" counters"), 0)
        if name == "counters":
            return sum(self.counters.values())
        found = self.value(name.removeprefix("base "))
        return None if found is None else found.parts[0][0] if name.startswith("base ") else found.total

    def value(self, name: str) -> Sum | None:
        if name in self._values:
            return self._values[name]
        cycles = self.game.cycles
        found = self._value(name)
        if self.is_settled(cycles):
            self._values[name] = found
        return found

    def _value(self, name: str) -> Sum | None:
        game, printed = self.game, self.definition.stats.get(name)
        if name == "life" and self.zone == "hero":
            life = game.assets[self.controller]["life"]
            return Sum(life, ((life, "left"),))
        base = None if printed is None else (printed if isinstance(printed, int) else 0, "printed")
        if base is None and not continuous.could_modify(self, n.SetBase):
            return None
        if name == "cost":
            declared = game.plays[self.held].x if self.held in game.plays else 0
            cost = base and base[0] + int(self.definition.stats.get(X_COUNT, 0)) * declared
            return None if cost is None or self.is_layer else Sum(cost, ((cost, "printed"),))
        changes: list[tuple[int, str]] = []
        rules: list[str] = []
        for each, effect in continuous.modifiers_on(self, n.SetBase, n.Adjust, about=name):
            play = effect.context.copy(candidate=self)
            if isinstance(each, n.SetBase):
                base = (continuous.amount_for(effect, self, each.to, play), f"set by {effect.origin}")
                rules += effect.context.rules or ("8.5.8b",)
            elif isinstance(each, n.Adjust) and (by := continuous.amount_for(effect, self, each.by, play)):
                is_a_gain = name == "power" and not each.down
                by += game.gains.get((effect.identity, self.held), (0, 0))[1] * is_a_gain
                if not (is_a_gain and continuous.ban_on(self, "gain power")):
                    changes.append((-by if each.down else by, effect.origin))
                    rules += effect.context.rules or ("8.5.8",)
        if base is None:
            return None
        for sign in (1, -1) if name in SYMBOLS else ():
            if count := self.counters.get(f"{sign:+}{SYMBOLS[name]}"):
                changes.append((sign * count, "from counters"))
                rules.append("1.15.2a")
        if name == "life" and self.damage:
            changes.append((-self.damage, "lost" if self.damage > 0 else "gained"))
        total = base[0] + sum(by for by, _ in changes)
        return Sum(max(total, 0), (base, *changes), tuple(dict.fromkeys(rules + ["2.0.3c"] * (total < 0))))
