"""What card lists in JSON have in common, whatever their keys."""

import json
import re
from collections.abc import Mapping

from judge.cards.lists import ListError

Entry = Mapping[str, object]

_OPENING_COMMENTS = re.compile(r"\A(?:\s*+(?://|#).*+)++")
_CONTROL = re.compile(r"\x1b\[[0-9;]*m|[\x00-\x08\x0e-\x1f\x7f]")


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
    has_keys = all(re.search(rf'"(?:{key})"\s*:', text) for key in keys)
    return _content(text) if has_keys and text.lstrip().startswith(("{", "[")) else None


def _content(text: str) -> object:
    try:
        # Not strict: an editor may leave a real line break inside a card's text.
        return json.loads(text, strict=False)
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


def codes_of(entry: Entry, key: str) -> tuple[str, ...]:
    """Its set code, if it has one. Rulings do not need it, so a strange value is no damage."""
    value = entry.get(key)
    return (without_controls(value).strip(),) if isinstance(value, str) and value.strip() else ()


def shown(value: object) -> str:
    written = json.dumps(value)
    return written if len(written) <= 40 else f"{written[:37]}..."


def without_controls(text: str) -> str:
    return _CONTROL.sub("", text)
