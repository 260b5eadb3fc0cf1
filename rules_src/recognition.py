"""Whether a text is a rulebook, and of which game, book and edition: all from its content."""

import hashlib
import re
import unicodedata
from collections import Counter
from dataclasses import dataclass

from rules_src.errors import InputError
from rules_src.model import CORE, Book
from rules_src.parsing.reader import Reading
from rules_src.parsing.schemes import COUNTED
from rules_src.parsing.wording import slug
from rules_src.profiles import Profile, profiles

UNDATED = "undated"

_GAME_WORD = re.compile(
    r"\b(player|card|turn|game|deck|opponent|rule|judge|token|phase|effect|unit|play)s?\b"
)
_VERSION = re.compile(
    r"\b(?:version:?|ver\.?|v|edition:?) ?(\d+(?:\.\d+)*(?: (?:alpha|beta))?)\b", re.IGNORECASE
)
_MONTHS = ("jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec")
_MONTH = rf"(?P<month>{'|'.join(_MONTHS)})[a-z]*\.?"
_DATES = (
    re.compile(r"\b(?P<year>(?:19|20)\d\d)-(?P<month>\d\d)(?:-(?P<day>\d\d))?"),
    re.compile(rf"\b(?P<day>\d\d?) {_MONTH},? (?P<year>\d{{4}})"),
    re.compile(rf"\b{_MONTH} (?:(?P<day>\d\d?)(?:st|nd|rd|th)?,? )?(?P<year>\d{{4}})"),
)
_OTHER_BOOKS = {
    "tournament": "tournament|floor rules",
    "penalties": "penalt|infraction",
    "faq": r"\bfaq|frequently asked",
    "errata": "errata",
    "quick-start": "quick.?start|learn to play|how to play",
}
_CARD_COLUMNS = {"cost", "type", "types", "text", "effect", "power", "rarity", "set", "color", "pitch"}


@dataclass(frozen=True)
class Identity:
    game: str
    book: str
    edition: str
    stated: str
    """The version or date that the book prints, if any."""
    wording: str
    """A digest of its letters and digits, which saving it in another way does not change."""


def looks_like_card_list(text: str) -> bool:
    opening = text.lstrip()[:4000]
    columns = {cell.strip(' "').lower() for cell in re.split(r"[\t,;]", opening.partition("\n")[0])}
    as_table = bool(columns & {"name", "card name"} and columns & _CARD_COLUMNS)
    as_json = opening.startswith(("{", "[")) and re.search(r'"(?:card_?)?name" ?:', opening, re.IGNORECASE)
    return bool(as_table or as_json)


def refuse_non_rulebook(reading: Reading, file: str) -> None:
    book = reading.book
    sample = " ".join(
        [book.title, *(f"{rule.title} {rule.text[:300]}" for rule in book.rules[:3000])]
    ).lower()
    vocabulary = _GAME_WORD.findall(sample)
    sentences = sum(len(rule.text.split()) > 3 for rule in book.rules)
    nested = any(rule.parent for rule in book.rules)
    in_order = len(book.rules) - sum(remark.kind == "numbering" for remark in book.remarks)
    if reading.scheme is COUNTED:
        numbered = (
            len(reading.anchors) > 2 or reading.is_chapter or bool(re.search(r"(?i)rule|manual", book.title))
        )
    else:
        numbered = in_order * 2 > len(book.rules) and (nested or len(set(vocabulary)) >= 3)
        # Not a document that merely has a numbered list in it.
        numbered &= len(book.intro) < max(1000, sum(len(rule.text) for rule in book.rules) // 2)
    if len(book.rules) < 3 or not numbered:
        cause = "it has no numbered rules"
    elif not sentences:
        cause = "its numbered lines are only names or titles"
    elif len(vocabulary) * 100 < sample.count(" "):
        cause = "it has numbered lines, but they say little of players, cards or turns"
    else:
        return
    raise InputError(
        f"This does not look like a rulebook: {cause}.",
        file=file,
        advice="A rulebook is text or a PDF whose rules open with numbers such as 1.2.3., 103.1.a. or 1-2-3.",
    )


def identify(book: Book, text: str, *, game: str | None = None) -> Identity:
    """`text` is the source. `game` is the user's word for a game that is not recognised."""
    words = " ".join(f"{rule.title} {rule.text}" for rule in book.rules).lower()
    profile = _recognise_game(book, words) or profiles().get(game or "")
    kind, stated = _kind(book, words), _stated_edition(book)
    wording = digest(text.split("\n", min(rule.line for rule in book.rules) - 1)[-1])
    edition = stated or f"{UNDATED}-{wording[:6]}"
    if profile and kind == CORE:
        known = profile.settings["recognition"]
        edition = known.get("editions", {}).get(stated, edition)
        says_so = bool(stated) and edition == profile.edition
        if wording in known["wording"] or (says_so and has_engine_numbers(book, profile)):
            edition = profile.edition
        elif says_so:
            edition = f"{edition}-{wording[:6]}"
    return Identity(profile.id if profile else game or "", kind, edition, stated, wording)


def has_engine_numbers(book: Book, profile: Profile) -> bool:
    return numbering_digest(book) in profile.settings["recognition"]["numbering"]


def numbering_digest(book: Book) -> str:
    return hashlib.sha256(" ".join(rule.id for rule in book.rules).encode()).hexdigest()[:16]


def digest(text: str) -> str:
    text = unicodedata.normalize("NFC", text)
    return hashlib.sha256(re.sub(r"[^A-Za-z0-9]+", "", text).encode()).hexdigest()[:16]


def _recognise_game(book: Book, words: str) -> Profile | None:
    """By its name in the title, or by most of the terms that only it uses."""
    scores: Counter[str] = Counter()
    for profile in profiles().values():
        known = profile.settings["recognition"]
        terms = sum(term.lower() in words for term in known["terms"]) / len(known["terms"])
        name = slug(profile.name)
        scores[profile.id] = round(
            100 * terms + 60 * (name in slug(book.title)) + 50 * (words.count(profile.name.lower()) >= 5)
        )
    best, score = scores.most_common(1)[0]
    return profiles()[best] if score >= 60 else None


def _kind(book: Book, words: str) -> str:
    for kind, pattern in _OTHER_BOOKS.items():
        if re.search(pattern, book.title, re.IGNORECASE):
            return kind
    return "tournament" if words.count("tournament") * 200 > words.count(" ") > 1000 else CORE


def _stated_edition(book: Book) -> str:
    opening = f"{book.title}\n{book.intro[:300]}".lower()
    if version := _VERSION.search(opening):
        return version[1].replace(" ", "-")
    for pattern in _DATES:
        if date := pattern.search(opening):
            month = date["month"] if date["month"].isdigit() else _MONTHS.index(date["month"]) + 1
            return "-".join(f"{int(part):02}" for part in (date["year"], month, date["day"]) if part)
    return ""
