"""Prints an ability tree back as English, by the same forms that read it."""

import re
from dataclasses import MISSING, fields
from typing import Any

from judge.cards.grammar import NUMBER, OPEN_CLASSES, QUOTED, Form, Grammar, Joined, Part


def english(grammar: Grammar, category: str, value: object) -> str:
    """`value` as the words of a category; it is a fault of the grammar if it has none."""
    text = _print(grammar, category, value)
    if text is None:
        raise ValueError(f"no form of {category} prints {value!r}")
    text = re.sub(r" (?=[.,:)])|(?<=\() ", "", " ".join(text.split()))
    text = re.sub(r"\ba other\b", "another", text)
    return re.sub(r'\ba (?="?[aeioAEIO])', "an ", text)


def sentence_case(text: str) -> str:
    return re.sub(r"(^|\. (?:\* )?|: | - )([a-z])", lambda match: match[1] + match[2].upper(), text)


def _print(grammar: Grammar, category: str, value: Any) -> str | None:
    if category == NUMBER:
        return str(value) if isinstance(value, int) else None
    if category in OPEN_CLASSES:
        return None if not isinstance(value, str) else f'"{value}"' if category == QUOTED else value
    for form in grammar.by_category.get(category, ()):
        parts = _parts(form, value)
        if parts is not None and (text := _spell(grammar, form, parts)) is not None:
            return text
    return None


def _parts(form: Form, value: Any) -> dict[str, Any] | None:
    """What each part of the form must say to give `value`; None if the form cannot give it."""
    named = {item.field: item for item in form.items if isinstance(item, Part)}
    if form.build is None:
        if named:
            return dict.fromkeys(named, value)
        return {} if type(value) is type(form.constant) and value == form.constant else None
    if isinstance(form.build, Joined):
        return {"words": tuple(value.split(form.build.between))} if isinstance(value, str) else None
    if type(value) is not form.build:
        return None
    parts = {}
    for field in fields(value):
        actual = getattr(value, field.name)
        is_default = field.default is not MISSING and actual == field.default
        if field.name in named:
            if not (is_default and named[field.name].repeat in ("?", "*")):
                parts[field.name] = actual
        elif not (actual == form.fixed[field.name] if field.name in form.fixed else is_default):
            return None
    return parts


def _spell(grammar: Grammar, form: Form, parts: dict[str, Any]) -> str | None:
    pieces = []
    for item in form.items:
        if not isinstance(item, Part):
            pieces.append(item.printed)
        elif item.field in parts:
            values = parts[item.field] if item.repeat[:1] in ("*", "+") else (parts[item.field],)
            texts = [_print(grammar, item.category, value) for value in values]
            if not texts or None in texts:
                return None
            pieces.append(f" {item.separator} ".join(filter(None, texts)))
    return "".join(pieces)
