"""The JSON files that the site's scripts fetch."""

import hashlib
import json


def compact_json(value: object) -> str:
    return json.dumps(value, separators=(",", ":"))


def content_name(stem: str, text: str) -> str:
    """Named by content, so that a browser can never pair a new catalogue with an old file."""
    return f"{stem}.{hashlib.sha256(text.encode()).hexdigest()[:10]}.json"
