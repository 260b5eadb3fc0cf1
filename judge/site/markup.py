"""Pages, and the only ways by which text gets into one.

Books and scripts may hold anything, so their words never meet the Markdown parser: they go into HTML
blocks of one line each, or into headings with every mark written as a character reference.
"""

import html
import json
import posixpath
import re
from collections.abc import Iterable
from dataclasses import dataclass, field
from functools import lru_cache

# These would end a line or a page's YAML header, or pass for one of Python-Markdown's placeholders.
UNPRINTABLE = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f\u2028\u2029\ud800-\udfff\ufffe\uffff]")


class Html(str):
    """Finished markup. Any other string is text, and is escaped where it is used."""


def escape(text: str) -> Html:
    if isinstance(text, Html):
        return text
    printable = UNPRINTABLE.sub("", text)
    return Html(html.escape(printable).replace("\n", "&#10;"))


def join(parts: Iterable[str], between: str = "") -> Html:
    return Html(escape(between).join(escape(part) for part in parts if part))


def tag(name: str, *children: str, **attributes: str) -> Html:
    """`tag("p.note.wide", ...)` gives a paragraph with two classes."""
    name, *classes = name.split(".")
    if classes:
        attributes = {"class": " ".join(classes), **attributes}
    written = "".join(f' {key.replace("_", "-")}="{escape(value)}"' for key, value in attributes.items())
    return Html(f"<{name}{written}>{join(children)}</{name}>")


def bullets(name: str, items: Iterable[str]) -> Html:
    listed = [tag("li", item) for item in items]
    return tag(name, *listed) if listed else Html()


def folded(name: str, label: str, *children: str) -> Html:
    return tag(f"details.fold.{name}", tag("summary", label), *children)


def counted(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'' if number == 1 else 's'}"


@dataclass
class Page:
    url: str
    """From the site's root, ending in a slash."""
    title: str
    scope: str = ""
    """The search scope that the page belongs to."""
    strip: tuple[str, ...] = ()
    """What the header keeps in view: the game, the edition, and whose words these are."""
    is_index: bool = False
    _blocks: list[str] = field(default_factory=list)

    @property
    def path(self) -> str:
        return f"{self.url}index.md" if self.is_index else f"{self.url.rstrip('/')}.md"

    @property
    def markdown(self) -> str:
        # Material writes titles and other metadata into the page as they are.
        meta = {"title": escape(self.title), "scope": self.scope, "strip": [escape(s) for s in self.strip]}
        front = "".join(f"{key}: {json.dumps(value, ensure_ascii=False)}\n" for key, value in meta.items())
        return f"---\n{front}---\n\n{self.body}"

    @property
    def body(self) -> str:
        return "\n\n".join(self._blocks) + "\n"

    def add(self, *blocks: Html) -> None:
        self._blocks += filter(None, blocks)

    def heading(self, level: int, title: str, *, number: str = "", anchor: str = "", depth: int = -1) -> None:
        """`depth` marks the heading as a rule's, with so many rules above it."""
        label = f'<span class="number">{_inert(number)}</span> ' if number else ""
        as_rule = f' data-depth="{depth}"' if depth >= 0 else ""
        attributes = f' {{: id="{anchor}"{as_rule} }}' if anchor else ""
        self._blocks.append(f"{'#' * level} {label}{_inert(title)}{attributes}")

    def href(self, url: str) -> str:
        """An address of the site, made relative so that the site works under any path."""
        path, mark, anchor = url.partition("#")
        return f"{'' if path == self.url and anchor else _relative(path, self.url)}{mark}{anchor}"

    def link(self, url: str, *children: str, kind: str = "", title: str = "") -> Html:
        attributes = {"href": self.href(url)} | ({"title": title} if title else {})
        return tag(f"a.{kind}" if kind else "a", *children, **attributes)


@lru_cache(maxsize=4096)
def _relative(path: str, start: str) -> str:
    return posixpath.relpath(f"/{path}", f"/{start}") + "/"


def _inert(text: str) -> str:
    words = " ".join(UNPRINTABLE.sub("", text).split())
    return re.sub(r"[^\w .,]|_", lambda mark: f"&#{ord(mark[0])};", words)
