"""A `dataclass` that is quick to define, for the hundreds of classes that a ruling imports.

The standard one compiles up to six methods for each class, which took a third of a cold `judge run`. This
one compiles only `__init__`, and only for a class that is used. `fields`, `replace` and `match` work as
usual. One thing differs: it is mypy that enforces `frozen`, so results for callers use the standard one.
"""

import dataclasses
from collections.abc import Callable
from dataclasses import MISSING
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
    positional: list[str] = []
    named: list[str] = []
    body: list[str] = []
    scope: dict[str, Any] = {"_UNSET": MISSING}
    for field in dataclasses.fields(cls):
        name = parameter = value = field.name
        if field.default is not MISSING:
            scope[default := f"_{name}"] = field.default
            parameter, value = f"{name}={default}", name if field.init else default
        elif field.default_factory is not MISSING:
            scope[make := f"_{name}"] = field.default_factory
            parameter = f"{name}=_UNSET"
            value = f"{make}() if {name} is _UNSET else {name}" if field.init else f"{make}()"
        elif not field.init:
            continue
        (named if field.kw_only else positional).extend([parameter] * field.init)
        body.append(f"self.{name} = {value}")
    body.append("self.__post_init__()" if hasattr(cls, "__post_init__") else "pass")
    parameters = ["self", *positional, *["*"] * bool(named), *named]
    exec(f"def __init__({', '.join(parameters)}): {'; '.join(body)}", scope)
    scope["__init__"].__qualname__ = f"{cls.__qualname__}.__init__"
    return scope["__init__"]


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
