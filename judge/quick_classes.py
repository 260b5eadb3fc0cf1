"""A `dataclass` that is quick to define, for the hundreds of classes that a ruling imports.

The standard one compiles up to six methods for each class, which took a third of a cold `judge run`. This
one compiles only `__init__`, and only for a class that is used. `fields`, `replace` and `match` work as
usual. One thing differs: it is mypy that enforces `frozen`, so results for callers use the standard one.
"""

import dataclasses
from collections.abc import Callable
from copy import copy
from operator import attrgetter
from reprlib import recursive_repr
from typing import TYPE_CHECKING, Any

__all__ = ["dataclass"]

if TYPE_CHECKING:
    from dataclasses import dataclass
else:

    def dataclass(cls=None, /, **options):
        return _define(cls, **options) if cls else lambda cls: _define(cls, **options)


def _define(cls: Any, *, frozen: bool = False, eq: bool = True, **layout: bool) -> Any:
    cls.__doc__ = cls.__doc__ or cls.__name__  # Or else `dataclasses` works one out, slowly.
    cls = dataclasses.dataclass(init=False, repr=False, eq=False, **layout)(cls)

    def first_init(self: object, /, *values: object, **named: object) -> None:
        cls.__init__ = _compiled_init(cls)
        cls.__init__(self, *values, **named)

    methods = {"__init__": first_init, "__repr__": _repr, **(_by_value(cls, frozen) if eq else {})}
    for name in methods.keys() - vars(cls).keys():
        setattr(cls, name, methods[name])
    return cls


def _compiled_init(cls: Any) -> Any:
    """The standard one, taken from a stand-in with the same fields."""
    body = {name: getattr(cls, name) for name in ("__doc__", "__post_init__") if hasattr(cls, name)}
    fields = [(each.name, object, copy(each)) for each in dataclasses.fields(cls)]
    stand_in: Any = dataclasses.make_dataclass(cls.__name__, fields, namespace=body, repr=False, eq=False)
    return stand_in.__init__


def _by_value(cls: Any, is_hashable: bool) -> dict[str, Any]:
    fields = dataclasses.fields(cls)
    values = _getter([each.name for each in fields if each.compare])
    hashed = _getter([each.name for each in fields if (each.compare if each.hash is None else each.hash)])

    def equals(self: object, other: object) -> Any:
        return values(self) == values(other) if type(self) is type(other) else NotImplemented

    return {"__eq__": equals, "__hash__": (lambda self: hash(hashed(self))) if is_hashable else None}


def _getter(names: list[str]) -> Callable[[object], object]:
    return attrgetter(*names) if names else lambda _: ()


@recursive_repr()
def _repr(self: Any) -> str:
    shown = (f"{each.name}={getattr(self, each.name)!r}" for each in dataclasses.fields(self) if each.repr)
    return f"{type(self).__qualname__}({', '.join(shown)})"
