"""What card lists in JSON have in common, whatever their keys."""

import json
import re
from collections.abc import Mapping
from contextlib import suppress
from typing import Any

from judge.cards.lists import ListError
from judge.script.text import cell_value, without_controls

Entry = Mapping[str, object]

_OPENING_COMMENTS = re.compile(r"\A(?:\s*+(?://|#).*+)++")
# What a word processor or a web page does to JSON, and a comma after the last item. Strings are passed over.
_SLIP = re.compile(
    r'(?P<string>"(?:\\.|[^"\\])*+"?)|[“”](?P<curly>(?:\\.|[^“”"\\])*+)[“”"]?|[^\S\n]|,(?=\s*+[}\]])',
    re.DOTALL,
)


class _Object(dict[str, object]):
    """A JSON object whose keys are found in any letter case."""

    def __init__(self, pairs: list[tuple[str, object]]) -> None:
        super().__init__((key.casefold(), value) for key, value in pairs)

    def __contains__(self, key: object) -> bool:
        return super().__contains__(str(key).casefold())

    def get(self, key: str, default: Any = None) -> Any:
        return super().get(key.casefold(), default)


def entries_with(text: str, text_key: str, *other_keys: str) -> list[object] | None:
    """The cards of a list that is one array. None unless the text is JSON with all these keys."""
    if (content := content_with(text, text_key, *other_keys)) is None:
        return None
    if isinstance(content, dict):
        content = [content] if text_key in content else content.get("cards")
    if not isinstance(content, list) or not content:
        raise ListError('Its cards must be in an array, alone or under the key "cards".')
    return content


def content_with(text: str, *keys: str) -> object:
    """None unless the text is JSON with all these keys; each is a pattern.

    They are looked for in the text, so that a list that is cut short is still recognised.
    """
    text = _OPENING_COMMENTS.sub(lambda comments: "\n" * comments[0].count("\n"), text)
    if not text.lstrip().startswith(("{", "[")):
        return None
    if not all(re.search(rf'["“”](?:{key})["“”]\s*:', text, re.IGNORECASE) for key in keys):
        return None
    with suppress(ListError):
        return _content(text)
    return _content(_SLIP.sub(_mended, text))


def _mended(slip: re.Match[str]) -> str:
    if slip["curly"] is None:
        return slip["string"] or " "
    return '"' + re.sub(r"\\[“”]", r'\\"', slip["curly"]) + '"'


def _content(text: str) -> object:
    try:
        # Not strict: an editor may leave a real line break inside a card's text.
        return json.loads(text, strict=False, object_pairs_hook=_Object)
    except json.JSONDecodeError as error:
        if not text[error.pos :].strip() or error.msg.startswith("Unterminated"):
            raise ListError(f"It is cut short at line {error.lineno}.") from None
        raise ListError(f"Its JSON breaks at line {error.lineno}, column {error.colno}.") from None
    except (ValueError, RecursionError):
        raise ListError("Its JSON nests too deeply, or holds a number that is far too long.") from None


def string(entry: Entry, key: str) -> str:
    value = entry.get(key)
    if value is not None and not isinstance(value, str):
        raise ListError(f'"{key}" should be text, but is {shown(value)}.')
    return without_controls(value or "")


def number_text(entry: Entry, key: str) -> str:
    """A number, whether the list gives it as one or as text."""
    value = entry.get(key)
    return "" if value is None else cell_value(str(value))


def codes_of(entry: Entry, key: str) -> tuple[str, ...]:
    """Its set code, if it has one. Rulings do not need it, so a strange value is no damage."""
    value = entry.get(key)
    return (without_controls(value).strip(),) if isinstance(value, str) and value.strip() else ()


def shown(value: object) -> str:
    text = json.dumps(value)
    return text if len(text) <= 40 else f"{text[:37]}..."
