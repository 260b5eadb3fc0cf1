"""Text books in other numbering schemes, and with what a printed page leaves in them."""

import textwrap

import pytest

from tests.rules_src.typesetting import invented_rules

RULES = invented_rules()
PLAIN = [f"{id}. {words}" for id, words in RULES.items()]


def wording(book):
    return {rule.id: " ".join(f"{rule.title} {rule.text}".split()) for rule in book.rules}


@pytest.mark.parametrize(
    ("printed", "ids"),
    [
        ("I.|I.A.|I.A.1.|IV.|IV.A.|V.|V.A.|IX.", "I I.A I.A.1 IV IV.A V V.A IX"),
        ("1.|1.1.|1.1.A.|1.1.A.1.|1.1.B.", "1 1.1 1.1.A 1.1.A.1 1.1.B"),
        ("1|1.1|1.1A|1.1B", "1 1.1 1.1A 1.1B"),
        ("1.|1.1|1.1(a)|1.1(a)(iv)|1.1(a)(v)|1.1(b)", "1 1.1 1.1(a) 1.1(a)(iv) 1.1(a)(v) 1.1(b)"),
        ("[1]|[1.1]|[1.1.1]|[1.2]", "1 1.1 1.1.1 1.2"),
        ("(1)|(1.1)|(1.1.1)|(1.2)", "1 1.1 1.1.1 1.2"),
        ("1.|1.1.|1.1.a)|1.1.b)|1.2.", "1 1.1 1.1.a 1.1.b 1.2"),
        ("1)|1-1)|1-1-1)|1-1-a)", "1 1-1 1-1-1 1-1-a"),
        ("1.|1–1.|1–1–1.|1‑1‑2.", "1 1-1 1-1-1 1-1-2"),
        ("R1.|R1.1.|R9.|R9.1|R10.|R10.1", "R1 R1.1 R9 R9.1 R10 R10.1"),
        ("1．|1．1．|1．2．", "1 1.1 1.2"),
        ("1.|1:1|1:1:1|1:2", "1 1:1 1:1:1 1:2"),
        ("Article 1|Rule 1.1|Rule 1.2|Rule 1.2.1", "1 1.1 1.2 1.2.1"),
        ("1.|1.1.|Appendix A:|A.1|B.|B.1", "1 1.1 A A.1 B B.1"),
    ],
)
def test_other_numbering_schemes(parse, printed, ids):
    ids = ids.split()
    words = {id: "Kite Flight" if id.isalnum() else "A player may fly a card." for id in ids}
    book = parse(
        "".join(f"{number} {words[id]}\n" for number, id in zip(printed.split("|"), ids, strict=True))
    )
    assert wording(book) == words
    assert book.remarks == ()
    assert all(rule.id.startswith(rule.parent) for rule in book.rules if not rule.id.isalnum())


@pytest.mark.parametrize("cited", ["1.1b", "1.1.b", "1.1(b)"])
def test_lettered_items_are_rules_where_the_book_cites_them(parse, cited):
    book = parse(
        f"1. Basics\n1.1. A player may:\na. Fly a card.\nb. Land a card.\n1.2. To end, see rule {cited}.\n"
    )
    assert (book.by_id[cited].text, book.by_id[cited].parent) == ("Land a card.", "1.1")
    assert book.by_id["1.2"].refs == (cited,)


def test_lettered_items_that_nothing_cites_stay_in_their_rule(parse):
    book = parse("1. Basics\n1.1. A player may:\na. Fly a card.\nb. Land a card.\n1.2. Then the turn ends.\n")
    assert book.by_id["1.1"].text == "A player may:\na. Fly a card.\nb. Land a card."


@pytest.mark.parametrize(
    "between",
    [
        "\n{page}\n\fKite Duel Rules\n",
        "© 2031 Meadow Games. All rights reserved.\n\fKites, third printing     {page}\n",
        "Meadow Games | Page {page} of 12\n",
        "meadow.example\n{page}\nFor judges only\n",
        "\n=== PAGE {page} ===\nMeadow Games\n",
        "Kite Duel Rules\n",
        "- {page} -\n{chapter} (continued)\n",
    ],
)
def test_running_heads_and_page_numbers_are_dropped(parse, between):
    lines = [line for rule in PLAIN for line in textwrap.wrap(rule, 70)]
    text, chapter = "Kite Duel Rules\n", ""
    for count, line in enumerate(lines, 1):
        chapter = line if line in PLAIN and line[1:3] == ". " else chapter
        text += f"{line}\n" + ("" if count % 30 else between.format(page=count // 30, chapter=chapter))
    assert wording(parse(text)) == RULES


def test_a_page_number_that_ran_into_a_sentence_is_dropped(parse):
    lines = [rule + ("" if count % 10 else f"\n\n## {count // 10}\n") for count, rule in enumerate(PLAIN, 1)]
    lines[39] = PLAIN[39].replace(" the ", " the 4 ", 1)
    assert lines[39] != PLAIN[39]
    assert wording(parse("\n".join(lines))) == RULES


def test_a_broken_word_is_mended_and_a_compound_keeps_its_hyphen(parse):
    book = parse(
        "1. Basics\n1.1. An oppo-\nnent turns a face-\ndown card, one-\nor two-sided,"
        " for each non-\nplayer.\n"
        "1.2. Each opponent has a face-down card.\n"
    )
    assert (
        book.by_id["1.1"].text
        == "An opponent turns a face-down card, one- or two-sided, for each non-player."
    )


def test_a_contents_list_in_two_columns_is_dropped(parse):
    headings = [rule for rule in PLAIN if len(rule) < 40]
    across = [line for pair in zip(headings[8:], headings[:8], strict=True) for line in pair]
    book = parse("\n".join(["Kite Duel Rules", "Contents", *across, *PLAIN]))
    assert (wording(book), book.intro, book.remarks) == (RULES, "", ())


@pytest.mark.parametrize("first", [True, False])
def test_a_list_of_changes_does_not_overwrite_the_rules(parse, first):
    changes = ["Summary of Changes", "1.1.1. Reworded for each player.", "4.3.6. This card rule is new."]
    assert wording(parse("\n".join([*changes, *PLAIN] if first else [*PLAIN, *changes]))) == RULES


def test_a_rule_may_open_with_a_small_letter(parse):
    book = parse("1 Basics\n1.1 Each player has a card.\n1.2 x is its cost, or\n1.5 times that in a game.\n")
    assert list(book.by_id) == ["1", "1.1", "1.2"]


def test_a_number_that_cannot_be_placed_is_reported_and_its_words_kept(judge, write, library_folder):
    path = write("\n".join(PLAIN).replace("\n2.1.3. ", "\n2,1.3. "))
    assert "Could not place the number 2,1.3" in judge("import", path, "--game", "kites")
    assert RULES["2.1.3"] in judge("rule", "kites", "2.1.2", "--json")["text"]


def test_a_number_may_touch_its_words(parse):
    assert wording(parse("\n".join(f"{id}.{words}" for id, words in RULES.items()))) == RULES
