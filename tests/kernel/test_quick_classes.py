"""Each test runs on the standard `dataclass` too, to show that the two agree."""

import dataclasses
from dataclasses import KW_ONLY, astuple, field, replace

import pytest

from judge import quick_classes

pytestmark = pytest.mark.parametrize("dataclass", [dataclasses.dataclass, quick_classes.dataclass])


def test_a_frozen_class_is_a_value(dataclass):
    @dataclass(frozen=True)
    class Draw:
        count: int
        who: str = "you"
        note: str = field(default="", compare=False, repr=False)
        seen: list = field(default_factory=list, hash=False)

    @dataclass(frozen=True)
    class Mill(Draw):
        pass

    assert Mill(1) != Draw(1) == Draw(1, "you", "aside") != Draw(2)
    assert len({Draw(1), Draw(1), Mill(1), Draw(1, seen=[0])}) == 3
    assert replace(Mill(1), who="each") == Mill(1, "each")
    assert repr(Mill(1)).endswith("Mill(count=1, who='you', seen=[])")
    assert Mill.__match_args__ == ("count", "who", "note", "seen")


def test_fields_are_inherited_and_finished(dataclass):
    @dataclass(eq=False, kw_only=True)
    class Event:
        rules: list = field(default_factory=list)
        first: str = field(init=False)

        def __post_init__(self):
            self.first = "".join(self.rules[:1])

    @dataclass(eq=False)
    class Move(Event):
        card: str
        _: KW_ONLY
        end: str = "top"

    assert astuple(Move("Jab", rules=["1.1"])) == (["1.1"], "1.1", "Jab", "top")
    assert Move("Jab").rules is not Move("Jab").rules
    assert len({Event(), Event()}) == 2
    with pytest.raises(TypeError, match="positional"):
        Move("Jab", "bottom")


def test_a_class_that_can_change_has_no_hash_and_keeps_its_own_methods(dataclass):
    @dataclass(slots=True)
    class Pile:
        size: int = 0

        def __repr__(self):
            return "a pile"

    assert (Pile(), repr(Pile()), Pile.__slots__) == (Pile(0), "a pile", ("size",))
    with pytest.raises(TypeError, match="unhashable"):
        hash(Pile())
