"""What the triggered and static keywords of 8.3 stand for, as ability trees.

Those that are costs or permissions are in `costs.py`, `permissions.py`, `defending.py` and `arriving.py`.
"""

from collections.abc import Callable
from functools import lru_cache

from judge.cards.definition import CardDefinition
from judge.cards.tree import node
from judge.games.flesh_and_blood.text import nodes as n

THIS, YOU = n.This(), n.You()
WEAR = "-1{d}"


@node
class Count(n.Effect):
    """What was just done counts as this deed, for whatever watches."""

    verb: str


def _this_is(*filters: n.Filter) -> n.Is:
    return n.Is(THIS, n.Kind("source", after=filters))


def _when(
    name: str, trigger: n.Trigger, *effects: n.Effect, zone: str = "", given: n.Condition | None = None
) -> n.When:
    return n.When(trigger, n.Text(effects), zone=zone, keyword=name, label=name, condition=given)


def _after_defending(name: str, *effects: n.Effect) -> n.When:
    return _when(name, n.Event("chain closes"), *effects, given=_this_is(n.InState("defending")))


def _prevention(name: str, size: n.Amount, payment: n.Effect, *details: str, optional: bool) -> n.Always:
    damage = n.Event("deal", to=YOU, details=details)
    return n.Always(n.Prevent(damage, size, payment=payment, optional=optional), label=name)


def _limit(name: str, *filters: n.Filter) -> n.Always:
    return n.Always(n.Gets(THIS, (n.LimitDefenders(n.Kind("card", after=filters), 1),)), label=name)


_DESTROY = n.Do("destroy", THIS)
_WEAR_ONE = n.PutCounters(1, THIS, WEAR)
_DEFENSE = n.ValueOf(THIS, "defense")
_BREAKER = (n.Not(n.Tagged("illusionist")), n.Has("power", n.Op.AT_LEAST, 6))
_BIG_BLOCKER = n.Some(n.Kind("card", after=(n.Tagged("attack"), n.Tagged("action"), *_BREAKER)))
_BY_EQUIPMENT = _this_is(n.Linked("defended by", n.Some(n.Kind("object", (n.Tagged("equipment"),)))))
_OWN_END_PHASE = n.Event("end phase", by=YOU)
_NO_ARSENAL = n.Compare(n.CountOf(n.Kind("card", after=(n.In(("arsenal",), YOU),))), n.Op.EQUAL, 0)


def _heave(name: str, size: n.Amount) -> n.Ability:
    heaving = n.Then(n.Pay("resources", size), n.Put(THIS, "arsenal", "face-up"))
    reward = n.IfYouDo(n.Then(Count("heave"), n.Create("Seismic Surge", size)))
    return _when(name, _OWN_END_PHASE, n.May(heaving), reward, zone="hand", given=_NO_ARSENAL)


def _quell(name: str, size: n.Amount) -> n.Ability:
    payment = n.Then(n.Pay("resources", size), n.Later(n.Event("end phase"), _DESTROY))
    return _prevention(name, size, payment, optional=True)


def _state(name: str, relation: str, other: n.What) -> n.When:
    return _when(name, n.State(_this_is(n.Linked(relation, other))), _DESTROY)


_MEANINGS: dict[str, Callable[[str, n.Amount], n.Ability]] = {
    "battleworn": lambda name, _: _after_defending(name, _WEAR_ONE),
    "blade break": lambda name, _: _after_defending(name, _DESTROY),
    "temper": lambda name, _: _after_defending(
        name, _WEAR_ONE, n.If(_this_is(n.Has("defense", n.Op.EQUAL, 0)), _DESTROY)
    ),
    "guardwell": lambda name, _: _after_defending(name, n.PutCounters(_DEFENSE, THIS, WEAR)),
    "dominate": lambda name, _: _limit(name, n.From("hand")),
    "overpower": lambda name, _: _limit(name, n.Tagged("action")),
    "piercing": lambda name, size: n.Always(
        n.Gets(THIS, (n.Adjust("power", size),)), _BY_EQUIPMENT, label=name
    ),
    "phantasm": lambda name, _: _state(name, "defended by", _BIG_BLOCKER),
    "mirage": lambda name, _: _state(name, "defending", n.Some(n.Kind("attack", after=_BREAKER))),
    "spectra": lambda name, _: _when(
        name, n.Event("target", to=THIS), _DESTROY, n.Simply("close the combat chain")
    ),
    "arcane barrier": lambda name, size: _prevention(
        name, size, n.Pay("resources", size), "arcane", optional=True
    ),
    "spellvoid": lambda name, size: _prevention(name, size, _DESTROY, "arcane", optional=True),
    "arcane shelter": lambda name, size: _prevention(name, size, _DESTROY, "arcane", optional=False),
    "ward": lambda name, size: _prevention(name, size, _DESTROY, optional=False),
    "quell": _quell,
    "heave": _heave,
    "blood debt": lambda name, _: _when(name, _OWN_END_PHASE, n.Lose("life", 1), zone="banished"),
    "ephemeral": lambda name, _: n.Always(
        n.Replace(n.Event("put", what=THIS, details=("into graveyard",)), n.Do("remove from the game", THIS)),
        zone="any",
        label=name,
    ),
}


@lru_cache(maxsize=8192)
def spelt_out(card: CardDefinition) -> tuple[n.Ability, ...]:
    """Its printed abilities, and what its printed keywords stand for."""
    return (*card.abilities, *(each for keyword in card.keywords for each in meaning(keyword)))


def meaning(keyword: n.Keyword) -> tuple[n.Ability, ...]:
    return _meaning(keyword, id(keyword)) if keyword.name in _MEANINGS else ()


@lru_cache(maxsize=8192)
def _meaning(keyword: n.Keyword, identity: int) -> tuple[n.Ability, ...]:
    """Each instance of a keyword is an ability of its own, and the same one every time."""
    size = keyword.amount if isinstance(keyword, n.KeywordX) else keyword.value or 0
    return (_MEANINGS[keyword.name](keyword.name, size),)
