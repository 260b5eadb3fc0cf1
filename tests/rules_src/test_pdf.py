"""PDFs of an invented book, laid out in many ways."""

import io
import re
import textwrap

import pypdfium2
import pytest
from fpdf import FPDF

from rules_src.books import parse_path
from rules_src.catalog import open_game
from tests.rules_src.typesetting import DESIGNS, FOOTNOTE, Design, Typesetter, invented_rules

RULES = invented_rules()


def wording(book):
    return {rule.id: " ".join(f"{rule.title} {rule.text}".split()) for rule in book.rules}


def pdf(design=None, after=()):
    return Typesetter(design or Design()).book(RULES, after)


def with_picture(document):
    """Add a page that is a picture of text."""
    page = document.new_page(595, 842)
    picture = pypdfium2.PdfImage.new(document)
    picture.set_bitmap(pypdfium2.PdfDocument(pdf())[0].render(scale=0.3))
    page.insert_obj(picture)
    page.gen_content()
    document.save(saved := io.BytesIO())
    return saved.getvalue()


@pytest.mark.parametrize("design", DESIGNS)
def test_every_rule_comes_out_word_for_word(parse, design):
    typesetter = Typesetter(DESIGNS[design])
    book = parse(typesetter.book(RULES))
    assert wording(book) == RULES | {id: f"{RULES[id]} Note: {FOOTNOTE}" for id in typesetter.noted}
    assert (book.title, book.edition, book.intro, book.remarks) == (
        "Kite Duel Rules",
        "3.1",
        "Version 3.1",
        (),
    )


def test_a_page_turned_on_its_side_is_read(parse):
    document = pypdfium2.PdfDocument(pdf(DESIGNS["two columns"]))
    for page in document:
        page.set_rotation(90)
    document.save(saved := io.BytesIO())
    assert wording(parse(saved.getvalue())) == RULES


def test_a_glossary_and_a_change_log_are_kept_apart_from_the_rules(parse):
    after = [("Glossary", 16, "B"), ("slack line", 10, "B"), ("A string with no kite. See rule 2.1.",)]
    after += [
        ("Update Summary", 16, "B"),
        *((f"{id}. A player did otherwise.",) for id in ("1.1.1", "4.3.6")),
    ]
    book = parse(pdf(after=after))
    assert wording(book) == RULES
    assert [part.id for part in book.appendices] == ["glossary", "glossary.slack-line", "update-summary"]
    assert book.by_id["glossary.slack-line"].refs == ("2.1",)
    assert [(r.kind, r.message[:16]) for r in book.remarks] == [("unplaced", "2 numbered lines")]


def test_stars_and_brackets_are_not_markup(parse):
    words = "A card with *2* or _X_ in <b> counts as [a](#b)."
    assert parse(Typesetter(Design()).book(RULES | {"1.1.1": words})).by_id["1.1.1"].text == words


def test_a_scanned_page_among_others_is_reported(parse):
    document = pypdfium2.PdfDocument(pdf())
    last = len(document) + 1
    (remark,) = parse(with_picture(document)).remarks
    assert remark.message.startswith(f"Page {last} has a picture and no text")


def test_a_pdf_that_opens_with_no_password_is_read(parse):
    assert wording(parse(pdf(Design(password="")))) == RULES


def letter():
    document = FPDF()
    document.add_page()
    document.set_font("Helvetica")
    document.multi_cell(0, text="Dear tenant,\n" + "The stairs will be painted on Monday. " * 30)
    return bytes(document.output())


@pytest.mark.parametrize(
    ("make", "cause"),
    [
        (lambda: with_picture(pypdfium2.PdfDocument.new()), "it is a scan"),
        (lambda: pdf(Design(password="secret")), "encrypted"),
        (lambda: pdf()[:700], "damaged"),
        (lambda: b"%PDF-1.4\nnothing", "damaged"),
        (letter, "does not look like a rulebook"),
        (lambda: Typesetter(Design()).book(dict.fromkeys(RULES, "Whisk the eggs well.")), "say little"),
    ],
)
def test_what_cannot_be_read_is_refused(judge, write, library_folder, make, cause):
    path = write(make(), "book.pdf")
    assert cause in judge("parse", path, code=2)
    assert cause in judge("import", path, "--game", "kites", code=2)
    assert not library_folder.exists()


def test_an_imported_pdf_is_kept_as_it_was_and_opens_again(judge, write, library_folder):
    data = pdf()
    assert "no engine" in judge("import", write(data, "book.pdf"), "--game", "kites")
    assert [file.read_bytes() for file in library_folder.glob("originals/*/*")] == [data]
    for _ in range(2):  # The second time from the cache.
        assert wording(open_game("kites").volume().official) == RULES
    (cache,) = library_folder.glob("cache/pdf-*")
    cache.write_bytes(cache.read_bytes().replace(b"kite", b"bite"))
    assert wording(open_game("kites").volume().official) == RULES


def test_lorcana_matches_a_plain_reading_of_its_pages(test_data):
    path = test_data / "more-rulebooks/lorcana/cr-2025-05-27.pdf"
    pages = [page.get_textpage().get_text_range() for page in pypdfium2.PdfDocument(path)][3:32]
    _, *parts = re.split(
        r"(?m)^(\d+(?:\.\d+)*)\. ?(?=[A-Z“{\[])", "\n".join(p.split("\n", 3)[3] for p in pages)
    )

    def letters(text):
        return re.sub(r"Example( [A-Z])?:|\W", "", text)

    book = parse_path(path).book
    found = {rule.id: letters(" ".join([rule.title, rule.text, *rule.examples])) for rule in book.rules}
    assert found == dict(zip(parts[::2], map(letters, parts[1::2]), strict=True))
    assert (len(found), book.edition) == (412, "2025-05-27")


def typed(lines, head="Kite Duel Rules"):
    """Pages whose head and foot are lines like any other."""
    document = FPDF(unit="pt")
    document.set_font("Helvetica", size=10)
    for page, start in enumerate(range(0, len(lines), 30), 1):
        document.add_page()
        for row, line in enumerate([head, *lines[start : start + 30], str(page)]):
            document.text(60, 60 + 14 * row, line)
    return bytes(document.output())


def test_a_head_and_foot_set_as_lines_of_the_text_are_dropped(parse):
    book = parse(typed([line for id, words in RULES.items() for line in textwrap.wrap(f"{id}. {words}", 80)]))
    assert (book.title, wording(book)) == ("Kite Duel Rules", RULES)


def test_words_that_end_every_page_are_not_a_foot(parse):
    opening, close = "Each player reveals the top card of their deck and", "puts it back in the same turn."
    book = parse(
        typed(["1. Basics", "1.1. Turns", *(x for n in range(1, 60) for x in (f"1.1.{n}. {opening}", close))])
    )
    assert [rule.text for rule in book.rules[2:]] == [f"{opening} {close}"] * 59


def test_a_number_broken_in_a_narrow_cell_is_mended(parse):
    document = FPDF(unit="pt")
    document.set_font("Helvetica", size=10)
    document.add_page()
    rules = {"1": "Basics", "1-1": "Turns"} | {f"1-1-{n}": f"A player draws {n} cards." for n in range(1, 5)}
    for row, (id, words) in enumerate(rules.items()):
        for line, part in enumerate(re.findall(r"\d+.", f"{id}.")):
            document.text(60, 100 + 45 * row + 12 * line, part)
        document.text(100, 100 + 45 * row, words)
    assert wording(parse(bytes(document.output()))) == rules
