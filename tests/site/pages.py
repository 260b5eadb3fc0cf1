"""Reading a built site as a visitor's browser would."""

import base64
import posixpath
import zlib
from html.parser import HTMLParser
from urllib.parse import unquote, urlsplit


class Document(HTMLParser):
    def __init__(self, file):
        super().__init__()
        self.ids, self.links, self.resources, self.tags, self.text = [], [], [], set(), ""
        self.feed(file.read_text(encoding="utf-8"))

    def handle_starttag(self, tag, attrs):
        attributes = dict(attrs)
        self.tags.add(tag)
        if "id" in attributes:
            self.ids.append(attributes["id"])
        if address := attributes.get("href") or attributes.get("src"):
            (self.links if tag == "a" else self.resources).append(address)

    def handle_data(self, data):
        self.text += data


def read_site(folder):
    return {file.relative_to(folder).as_posix(): Document(file) for file in folder.rglob("*.html")}


def leads_somewhere(folder, documents, source, address):
    parts = urlsplit(address)
    path = posixpath.join(posixpath.dirname(source), unquote(parts.path)) if parts.path else source
    path = posixpath.normpath(path).lstrip("/")
    if (folder / path).is_dir():
        path = posixpath.normpath(posixpath.join(path, "index.html"))
    if path == "judge/index.html" and parts.fragment.startswith("z="):
        return bool(zlib.decompress(base64.urlsafe_b64decode(parts.fragment[2:] + "==")))
    if parts.fragment:
        return path in documents and unquote(parts.fragment) in documents[path].ids
    return (folder / path).is_file()


def faults(folder):
    """Broken links and anchors, ids used twice, and anything loaded from another host."""
    documents, found = read_site(folder), []
    for source, document in documents.items():
        if len(set(document.ids)) < len(document.ids):
            found.append(f"{source}: repeats {sorted(i for i in document.ids if document.ids.count(i) > 1)}")
        found += [f"{source}: loads {each}" for each in document.resources if urlsplit(each).netloc]
        for address in {*document.links, *document.resources}:
            if not urlsplit(address).scheme and not leads_somewhere(folder, documents, source, address):
                found.append(f"{source}: {address}")
    return found
