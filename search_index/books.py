"""A game's books, as shelves to search."""

import hashlib
import re
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from functools import cache
from pathlib import Path

from rules_src.catalog import Game
from rules_src.library.cache import cached_rows
from rules_src.library.originals import original_paths
from rules_src.profiles import profiles
from rules_src.versions import stamp
from rules_src.volume import Volume
from rules_src.words import words_file, words_of
from search_index.addresses import rule_url, safe_name
from search_index.analysis import terms
from search_index.cache import cached_index
from search_index.entries import Entry
from search_index.index import Index
from search_index.shelf import Shelf
from search_index.vocabulary import Wordings, game_aliases

KEYWORD_BOOST = 1.15
# Of two rules that match alike, the more general is the better place to start reading.
DEPTH_BOOST = 0.96
# Someone who imported only part of a book is most likely to be asking about that part.
NOT_IMPORTED_BOOST = 0.8
LEVELS_BENEATH = 2

_EXPLAINED = re.compile(r"((?:^#.*\n)+)question: *(.*)", re.MULTILINE)
_RULE_NUMBER = re.compile(r"[0-9]+(?:\.?[0-9a-z][0-9a-z-]*)*")


def game_wordings(game: Game) -> Wordings:
    wordings: Wordings = game.profile.settings.get("search", {})
    return wordings


def game_shelf(game: Game, book: str, edition: str, index: Index, *, official: bool = False) -> Shelf:
    called = (game.name, game.id, *words_of(game.id).called)
    return Shelf(game.id, book, edition, index, official, game_wordings(game), called)


def open_shelf(game: Game, volume: Volume) -> Shelf:
    entries = _entries(game, volume)
    official = volume.official is not None
    index = cached_index(
        _name(game, volume.book, volume.edition, official), _digest(entries), lambda: entries
    )
    return game_shelf(game, volume.book, volume.edition, index, official=official)


def open_edition(game: Game, book: str, edition: str) -> Shelf:
    """As `open_shelf`, but the book is not read while no file that it comes from has changed."""
    records = [record for record in game.records if (record.book, record.edition) == (book, edition)]
    files = [
        *(path for record in records for path in original_paths(game.library, record)),
        *sorted(game.profile.folder.rglob("*.*")),
        *map(words_file, profiles()),
        *sorted(Path(__file__).parent.glob("*.py")),
    ]
    name = _name(game, book, edition, bool(records))
    entries = cache(lambda: _entries(game, game.volume(book, edition)))
    key, note = stamp(files, repr(records)), f"search/{name.replace('/', '_')}"
    (contents,) = cached_rows(game.library, note, key, lambda: [_digest(entries())])
    return game_shelf(game, book, edition, cached_index(name, contents, entries), official=bool(records))


def _name(game: Game, book: str, edition: str, official: bool) -> str:
    return f"{'official' if official else 'summaries'}/{'_'.join(map(safe_name, (game.id, book, edition)))}"


def _entries(game: Game, volume: Volume) -> list[Entry]:
    return list(rule_entries(volume, _questions(game) if volume.is_engines else {}))


def _digest(entries: Sequence[Entry]) -> str:
    return hashlib.sha256(ascii(entries).encode()).hexdigest()


def rule_entries(volume: Volume, questions: Mapping[str, Sequence[str]] | None = None) -> Iterator[Entry]:
    keywords = {keyword.rule: keyword.name for keyword in reversed(volume.keywords)}
    names, spelled = _other_names(volume), words_of(volume.game).spelled_out
    for id, entry in volume.entries.items():
        ancestors = volume.ancestors(id)
        ours = entry.summary if entry.official else None
        boost = (KEYWORD_BOOST if id in keywords else 1) * DEPTH_BOOST ** len(ancestors)
        yield Entry(
            id=id,
            title=entry.title,
            text=spelled(entry.rule.text),
            url=rule_url(volume, id),
            name=keywords.get(id, ""),
            summary=spelled(ours.text) if ours else "",
            examples=spelled("\n".join(entry.rule.examples + (ours.examples if ours else ()))),
            headings=tuple(above.title for above in ancestors if above.title),
            lead_in=ancestors[-1].rule.text if ancestors and not ancestors[-1].title else "",
            beneath=spelled("\n".join(_beneath(volume, id, LEVELS_BENEATH))),
            boost=boost * (NOT_IMPORTED_BOOST if volume.official and not entry.official else 1),
            parent=entry.parent,
            is_part=id not in keywords and _is_part(id, entry.parent),
            other_names=tuple(names.get(id, ())),
            questions=tuple((questions or {}).get(id, ())),
            is_ours=entry.official is None,
        )


def _is_part(id: str, parent: str | None) -> bool:
    """A lettered clause such as 8.3.4b, or an unnumbered sub-heading such as 4.5.persistent-traps."""
    return bool(parent and re.fullmatch(rf"{re.escape(parent)}(?:[a-z]|\.[a-z][a-z0-9-]{{2,}})", id))


def _beneath(volume: Volume, id: str, levels: int) -> Iterator[str]:
    for child in volume.children(id) if levels else ():
        yield " ".join(filter(None, (child.title, child.rule.text)))
        yield from _beneath(volume, child.id, levels - 1)


def _other_names(volume: Volume) -> Mapping[str, list[str]]:
    """A rule goes by the game's own names for it, and by other games' words that it has no other use for."""
    names: dict[str, list[str]] = defaultdict(list)
    if not volume.is_engines:
        return names
    own = words_of(volume.game)
    for id, listed in own.names.items():
        names[id] += listed.split(",")
    used = " ".join(["", *terms(" ".join(f"{e.title} {e.rule.text}" for e in volume.entries.values())), ""])
    if profile := profiles().get(volume.game):
        used += " ".join([*game_aliases(profile.settings.get("search", {})), ""])
    for idea, usage in own.ideas.items():
        others = (words_of(game).ideas.get(idea) for game in profiles())
        foreign = [word for other in others if other for word in other.word.split(",")]
        if usage.word and usage.rules:
            unused = (word for word in foreign if f" {' '.join(terms(word))} " not in used)
            names[usage.rules[0]] += [*usage.word.split(","), *unused]
    return names


def _questions(game: Game) -> Mapping[str, list[str]]:
    """The shipped rulings put the rules in players' words: each question, under the rules that explain it."""
    questions = defaultdict(list)
    for file in sorted(game.profile.rulings_folder.glob("*.judge")):
        for comment, question in _EXPLAINED.findall(file.read_text(encoding="utf-8")):
            # A bare number is more often an amount than a chapter.
            for id in dict.fromkeys(_RULE_NUMBER.findall(comment)):
                if len(id) > 2:
                    questions[id].append(question)
    return questions
