"""An invented rulebook, and a typesetter that lays any list of rules out as a PDF in many ways."""

import random
import re
from dataclasses import dataclass

from fpdf import FPDF

SUBJECTS = ["The active player", "Each opponent", "A tangled kite card", "The controller of a gust effect"]
DEEDS = [
    "reveals the uppermost card of their deck",
    "may exchange a face-down string token",
    "must immediately untangle every exhausted kite",
    "chooses a non-flying card in the meadow",
    "discards 2 cards before the following turn",
    "gains altitude according to rule 1.1.2",
]
TIMES = ["", " unless a replacement effect intervenes", " whenever the weather changes, as described in 2.1"]
TOPICS = ["Basics", "Weather", "Launching", "Tangles", "Landing", "Scoring", "Strings", "Meadows"]


def invented_rules(chapters=4, seed=1):
    """Each rule's number and words."""
    pick = random.Random(seed).choice
    rules = {}
    for chapter in range(1, chapters + 1):
        rules[f"{chapter}"] = TOPICS[(chapter - 1) % len(TOPICS)]
        for section in range(1, 4):
            rules[f"{chapter}.{section}"] = f"{pick(TOPICS)} and {pick(TOPICS)}"
            for rule in range(1, 7):
                sentences = (f"{pick(SUBJECTS)} {pick(DEEDS)}{pick(TIMES)}." for _ in range(pick([1, 2, 4])))
                rules[f"{chapter}.{section}.{rule}"] = " ".join(sentences)
    return rules


@dataclass
class Design:
    columns: int = 1
    head: str = ""
    """With {page} and {chapter}."""
    foot: str = ""
    hanging: bool = False
    hyphenate: bool = False
    justify: bool = False
    contents: bool = False
    drawn_across: bool = False
    """Whether the page is drawn row by row, through its columns."""
    watermark: bool = False
    footnotes: bool = False
    spacing: float = 4
    closer: str = "."
    password: str | None = None
    font_file: str | None = None


FOOTNOTE = "Judges may overrule this in a friendly game, provided that every player at the table agrees."
TOP, BOTTOM, LEFT, WIDTH, GUTTER, SIZE, LEADING = 80, 760, 55, 485, 18, 10, 12.5


class Typesetter:
    def __init__(self, design):
        self.design, self.pdf = design, FPDF(unit="pt")
        self.font = "Helvetica"
        if design.font_file:
            self.font = "Own"
            self.pdf.add_font("Own", "", design.font_file)
            self.pdf.add_font("Own", "B", design.font_file.replace(".ttf", "-Bold.ttf"))
        if design.password is not None:
            self.pdf.set_encryption(owner_password="owner", user_password=design.password)
        self.width = (WIDTH - GUTTER * (design.columns - 1)) / design.columns
        self.pages, self.chapter, self.noted = [], "", []
        self.new_page()

    def new_page(self):
        self.pages.append([])
        self.column, self.y, self.has_note = 0, TOP, False
        names = {"page": len(self.pages), "chapter": self.chapter}
        self.put(LEFT, 40, self.design.head.format(**names), 8)
        self.put(280, 815, self.design.foot.format(**names), SIZE)

    def put(self, x, y, text, size=SIZE, style=""):
        if text:
            self.pages[-1].append((y, x, text, size, style))

    def measure(self, text, size=SIZE, style=""):
        self.pdf.set_font(self.font, style, size)
        return self.pdf.get_string_width(text)

    def next_line(self):
        self.y += LEADING
        if self.y > BOTTOM:
            self.column, self.y = self.column + 1, TOP
            if self.column == self.design.columns:
                self.new_page()
        return LEFT + self.column * (self.width + GUTTER)

    def wrap(self, text, width, size, style):
        lines = [""]
        for word in text.split():
            start = f"{lines[-1]} " if lines[-1] else ""
            if not start or self.measure(start + word, size, style) <= width:
                lines[-1] = start + word
                continue
            cuts = [found.end() for found in re.finditer(r"(?<=[a-z])-(?=[a-z])", word)]
            if word.isalpha() and word.islower():
                cuts = [f.end() for f in re.finditer(r"(?<=..)[aeiou](?=[^aeiou][aeiou].)", word)]
            cuts = [cut for cut in cuts if self.measure(f"{start}{word[:cut]}-", size, style) <= width]
            cut = cuts[-1] if cuts and self.design.hyphenate else 0
            if cut:
                lines[-1] = start + word[:cut].removesuffix("-") + "-"
            lines.append(word[cut:])
        return lines

    def paragraph(self, number, text, size=SIZE, style=""):
        indent = max(36, self.measure(number, size, style) + 12) if self.design.hanging and number else 0
        lines = self.wrap(text if indent else f"{number} {text}", self.width - indent, size, style)
        for index, line in enumerate(lines):
            x = self.next_line()
            self.put(x, self.y, number if indent and not index else "", size, style)
            words, x = line.split(), x + indent
            if self.design.justify and index + 1 < len(lines) and len(words) > 1:
                space = (self.width - indent - self.measure("".join(words), size, style)) / (len(words) - 1)
                for word in words:
                    self.put(x, self.y, word, size, style)
                    x += self.measure(word, size, style) + space
            else:
                self.put(x, self.y, line, size, style)
        end = x + self.measure(lines[-1], size, style) if lines else x
        self.y += self.design.spacing
        return end

    def footnote(self, id, x):
        self.has_note = True
        self.noted.append(id)
        mark = str(len(self.noted))
        self.put(x, self.y - self.design.spacing - 3.5, mark, 6.5)
        self.put(LEFT, BOTTOM + 17, mark, 5.5)
        for index, line in enumerate(self.wrap(FOOTNOTE, 250, 8, "")):
            self.put(LEFT + 8, BOTTOM + 20 + 9.5 * index, line, 8)

    def book(self, rules, after=()):
        self.paragraph("", "Kite Duel Rules", 16, "B")
        self.paragraph("", "Version 3.1")
        if self.design.contents:
            self.paragraph("", "Contents", 14, "B")
            for id in [id for id in rules if len(re.split(r"[.-]", id)) < 3 and len(rules[id]) < 30]:
                x = self.next_line()
                self.put(x, self.y, f"{id}{self.design.closer} {rules[id]}")
                self.put(x + self.width - 8, self.y, "7")
            self.new_page()
        for id, text in rules.items():
            if id.isdigit() and len(text) < 30:
                self.chapter = f"{id}. {text}"
                self.y += 6
                self.paragraph(id + self.design.closer, text, 13, "B")
                continue
            end = self.paragraph(id + self.design.closer, text)
            if self.design.footnotes and not self.has_note and text.endswith("."):
                self.footnote(id, end)
        for paragraph in after:
            self.paragraph("", *paragraph)
        return self.output()

    def output(self):
        for page in self.pages:
            self.pdf.add_page()
            if self.design.watermark:
                self.pdf.set_font(self.font, "B", 70)
                with self.pdf.rotation(45, 200, 500):
                    self.pdf.text(200, 500, "DRAFT COPY")
            for y, x, text, size, style in sorted(page) if self.design.drawn_across else page:
                self.pdf.set_font(self.font, style, size)
                self.pdf.text(x, y, text)
        return bytes(self.pdf.output())


DESIGNS = {
    "plain": Design(),
    "no space between rules": Design(spacing=0, foot="{page}"),
    "hanging numbers": Design(hanging=True, head="Kite Duel Rules", foot="Page {page} of 9"),
    "heads that name the chapter": Design(head="{chapter}", foot="- {page} -", contents=True),
    "two columns": Design(columns=2, head="Kite Duel | {page}", hyphenate=True),
    "two columns drawn across": Design(columns=2, drawn_across=True, hanging=True, contents=True),
    "three justified columns": Design(columns=3, justify=True, hyphenate=True, foot="{page}"),
    "watermark": Design(watermark=True, closer=")", justify=True),
    "footnotes": Design(footnotes=True, foot="{page}"),
    "footnotes under columns": Design(footnotes=True, columns=2, hanging=True, hyphenate=True),
}
