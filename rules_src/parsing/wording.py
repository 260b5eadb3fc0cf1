"""What a line looks like: a title, a finished sentence, a broken one."""

import re
import unicodedata

_ENDS_SENTENCE = re.compile(r"[.!?:;…][\"'”’)\]]* ?(?:\[\[?[\w:.-]+\]\]?)*$")
_VERB = re.compile(r"\b(?:is|are|may|must|can|cannot|can[’']t|has|have|will|does|do|should|means)\b")
_SMALL_WORD = "a|an|and|as|at|by|for|from|in|into|of|on|or|per|the|to|vs|with"
_LEFT_HANGING = re.compile(rf"(?:\b(?:{_SMALL_WORD}|that|their|its|is|are|if|rule|see)|,)$")
_PLACEHOLDER = re.compile(r"<[^<>]*>|\[[^\[\]]*\]|\{[^{}]*\}|\([A-Z]\)")


def ends_sentence(text: str) -> bool:
    return bool(_ENDS_SENTENCE.search(text[-120:]))


def left_hanging(text: str) -> bool:
    """Whether the text stops where no sentence or title could."""
    return bool(_LEFT_HANGING.search(text[-12:]))


def could_be_title(text: str, *, longest: int = 9) -> bool:
    return (
        0 < len(text) <= 10 * longest
        and len(text.split()) <= longest
        and not (text[0].islower() or ends_sentence(text) or left_hanging(text))
        and not _VERB.search(text)
    )


def is_title_case(text: str) -> bool:
    words = [w for w in re.findall(r"(?<![\w’'(-])[^\W\d_]+", text) if not re.fullmatch(_SMALL_WORD, w)]
    return all(word[0].isupper() for word in words) and any(c.isalpha() for c in text)


def without_placeholders(title: str) -> str:
    """`(TIE <thing>)` and `Guard (X)` name TIE and Guard. A name that is all in brackets keeps its words."""
    name = " ".join(_PLACEHOLDER.sub(" ", title).split()) or title
    if re.fullmatch(r"[(<\[{【][^()]{3,}[)>\]}】]", name):
        return name[1:-1].strip()
    return name


def slug(text: str) -> str:
    letters = unicodedata.normalize("NFKD", text.lower().replace("’", "").replace("'", ""))
    return "-".join(re.findall(r"[a-z0-9]+", re.sub(r"[\u0300-\u036f]", "", letters)))
