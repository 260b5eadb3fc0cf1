"""A PDF to the text that the parser reads: a paragraph to a line, in reading order, with headings marked."""

from functools import lru_cache

from rules_src.errors import InputError
from rules_src.pdf.columns import columns
from rules_src.pdf.flow import paragraphs
from rules_src.pdf.footnotes import take_footnotes
from rules_src.pdf.geometry import body_style
from rules_src.pdf.margins import without_margins
from rules_src.pdf.pages import read_pages

_FEWEST_LETTERS = 40  # A scan may still carry a stamp or a page number as text.


@lru_cache(maxsize=2)  # An import looks at a file more than once.
def pdf_text(data: bytes, file: str) -> str:
    """InputError if the PDF is encrypted, damaged or a scan."""
    pages = read_pages(data, file)
    body = body_style(run for page in pages for run in page.runs)
    pages = without_margins(pages, body)
    bare = [page for page in pages if sum(len(run.text) for run in page.runs) < _FEWEST_LETTERS]
    scanned = [page.number for page in bare if page.has_picture]
    if len(bare) == len(pages) and (scanned or not any(page.runs for page in pages)):
        raise InputError(
            "This PDF has no text: it is a scan, or its pages are pictures.",
            file=file,
            advice="Get the publisher's own PDF, or run text recognition (OCR) on this one first.",
        )
    blocks = [block for page in pages for block in take_footnotes(columns(page.runs, body), body)]
    header = f"---\nsource: pdf\npictured: {' '.join(map(str, scanned))}\n---\n"
    return header + paragraphs(blocks, body)
