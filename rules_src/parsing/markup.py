"""Markdown and HTML within a line, to plain text."""

import html
import re
from functools import cache
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from markdown import Markdown

# Only real tags: rules also write placeholders and keywords in angle brackets.
_TAGS = "a|b|blockquote|br|center|code|div|em|font|h[1-6]|i|img|li|mark|ol|p|s|small|span|strong|sub|sup"
_TAGS += "|body|html|table|tbody|td|th|thead|tr|u|ul"
_TAG = re.compile(rf"</?(?:{_TAGS})(?: [^<>]{{0,500}})?/?>")
_ADDRESS = r"\((?:https?:|mailto:|[#./]|[\w%/-]+\.(?:md|html?|png|jpe?g|svg|gif))"
_NEEDS_MARKDOWN = re.compile(rf"\\[!-/:-@\[-`{{-~]|\]{_ADDRESS}|&#?\w+;|{_TAG.pattern}")
_NOT_A_LINK = re.compile(rf"(?<!\\)\](?!{_ADDRESS})(?=\()")
_STRONG = re.compile(r"(?<!\\)\*{2,3}")
_SPLIT_COMPOUND = re.compile(r"(?<=\w-) (?=\*\*\w)|(?<=\w\*\*) (?=[-—][a-z])")
_STARS = re.compile(r"(?<![\w*\\/+])\*(?=[^\s*/,.)])([^*]{1,400})(?<=[^\s/\\+])\*(?!\w)")
_UNDERSCORES = re.compile(r"(?<![\w\\])_{1,2}(?=[^\s_])|(?<=[^\s_\\])_{1,2}(?!\w)")
_CODE = re.compile(r"(?<!\\)`([^`]{1,400})`")
_LONGEST_FOR_MARKDOWN = 5_000  # Its patterns take quadratic time.


def plain(source: str) -> str:
    # Emphasis is taken off by hand: in converted books its marks are unpaired or span lines,
    # and a Markdown parser would leave those as text.
    if "*" in source:
        source = _STARS.sub(r"\1", _STRONG.sub("", _SPLIT_COMPOUND.sub("", source)))
        if source.count("*") == 1:
            source = re.sub(r"(?<=\w:)\*(?= )", "", source)  # Half of a label's emphasis.
    if "_" in source:
        source = _UNDERSCORES.sub("", _UNDERSCORES.sub("", source))
    if "`" in source:
        source = _CODE.sub(r"\1", source)
    if _NEEDS_MARKDOWN.search(source):
        source = _render(source)
    return " ".join(source.split())


def _render(source: str) -> str:
    source = _NOT_A_LINK.sub(r"\\]", _TAG.sub("", re.sub(r"<br ?/?>", " ", source)))
    if len(source) > _LONGEST_FOR_MARKDOWN:
        return source
    page = _markdown().reset().convert(source.strip())
    text = html.unescape(re.sub(r"<[^<>]*>", "", page))
    return "".join(c if c.isprintable() else " " for c in text)  # An entity can spell a control character.


@cache
def _markdown() -> "Markdown":
    """A converter for one line: escapes, entities, links and pictures, but no blocks and no emphasis."""
    from markdown import Markdown  # Late, since most books and every summary can do without it.

    converter = Markdown()
    converter.ESCAPED_CHARS = [*converter.ESCAPED_CHARS, *"<|~$&\"'=:"]
    converter.preprocessors.deregister("html_block")
    for name in (
        "indent",
        "code",
        "hashheader",
        "setextheader",
        "hr",
        "olist",
        "ulist",
        "quote",
        "reference",
    ):
        converter.parser.blockprocessors.deregister(name)
    for name in ("html", "em_strong", "em_strong2", "autolink", "automail"):
        converter.inlinePatterns.deregister(name, strict=False)
    return converter
