"""The ways in which people save, type and paste a file, none of which changes what it means."""

import re
from pathlib import Path

import rules_src

ENCODINGS = ("utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "cp1252")


def curly(text):
    return re.sub(r'(?<![^\s(\[{,])"', "“", text).replace('"', "”").replace("'", "’")


PASTED = {
    "CRLF": lambda text: text.replace("\n", "\r\n"),
    "CR": lambda text: text.replace("\n", "\r"),
    "no-break spaces": lambda text: text.replace(" ", "\u00a0"),
    "curly quotes": curly,
    "fence": lambda text: f"```\n{text}\n```",
    "chat": lambda text: f"Sure! Here it is:\n\n```text\n{text.rstrip()}\n```\n\nAnything else, Alice?\n",
    "chat with labels": lambda text: f"Question: is this it?\n~~~ c++\n{text}\n~~~\nBob: thanks\n> me too",
    "long fence": lambda text: f'Look:\n```` yaml title="mine"\n{text}\n````\nBye',
    "fence within lines": lambda text: f"try this ```{text.rstrip()}``` ok?",
    "fence left open": lambda text: f"Here it is:\n```text\n{text}",
}
SAVED = {
    **{name: lambda text, change=change: change(text).encode() for name, change in PASTED.items()},
    **{name: lambda text, name=name: PASTED["chat"](curly(text)).encode(name) for name in ENCODINGS},
}
RETYPED = {
    "upper case": str.upper,
    "lower case": str.lower,
    "tabs": lambda text: "\t" + text.replace("\n", "\n\t"),
    "full stops": lambda text: re.sub(r"(?m)(?<=[^.\n])$", ".", text),
}


def starter(game):
    return (Path(rules_src.__file__).parent / "games" / game / "starter.judge").read_text(encoding="utf-8")
