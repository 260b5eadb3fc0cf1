"""Frozen dataclasses to JSON and back, by their type hints."""

import json
from collections.abc import Callable
from dataclasses import fields, is_dataclass
from enum import Enum
from functools import cache
from types import NoneType, UnionType
from typing import Any, TypeVar, get_args, get_origin, get_type_hints

T = TypeVar("T")


def to_json(value: object) -> str:
    """A dataclass becomes the list of its fields."""
    return json.dumps(value, separators=(",", ":"), default=_field_values)


def _field_values(record: Any) -> list[object]:
    return [getattr(record, name) for name in record.__dataclass_fields__]


def revive(kind: type[T], data: object) -> T:
    value: T = _reviver(kind)(data)  # type: ignore[arg-type]  # A class is hashable.
    return value


@cache
def _reviver(kind: Any) -> Callable[[Any], Any]:
    origin, arguments = get_origin(kind), get_args(kind)
    if is_dataclass(kind) and isinstance(kind, type):
        hints = get_type_hints(kind)
        parts = [_reviver(hints[field.name]) for field in fields(kind)]
        return lambda data: kind(*[part(each) for part, each in zip(parts, data, strict=True)])
    if origin is UnionType and arguments[1:] == (NoneType,):
        present = _reviver(arguments[0])
        return lambda data: None if data is None else present(data)
    if origin is tuple and arguments[1:] == (...,):
        item = _reviver(arguments[0])
        return lambda data: tuple(map(item, data))
    if origin is tuple:
        items = [_reviver(each) for each in arguments]
        return lambda data: tuple(item(each) for item, each in zip(items, data, strict=True))
    if origin is dict:
        key, item = arguments[0], _reviver(arguments[1])
        return lambda data: {key(name): item(each) for name, each in data.items()}
    if kind in (str, int, bool) or (isinstance(kind, type) and issubclass(kind, Enum)):
        return kind  # type: ignore[no-any-return]
    raise TypeError(f"{kind} cannot be read from JSON")
