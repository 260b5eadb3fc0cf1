"""Small invented books, each damaged in one way."""

import time

import pytest

from rules_src.books import parse_path
from rules_src.errors import InputError
from rules_src.parsing.reader import read

START = "1. Basics\n1.1. Each player draws a card.\n"


def parents(book):
    return {rule.id: rule.parent for rule in book.rules}


@pytest.mark.parametrize(
    ("printed", "ids"),
    [
        (["1)", "1.1)", "1.1.1)"], ["1", "1.1", "1.1.1"]),
        (["103.", "103.1.", "103.1.a."], ["103", "103.1", "103.1.a"]),
        (["8", "8.3", "8.3a"], ["8", "8.3", "8.3a"]),
        (["6.", "6-5.", "6-5-3."], ["6", "6-5", "6-5-3"]),
        (["Chapter 2:", "§2.1", "2.1.1\t"], ["2", "2.1", "2.1.1"]),
    ],
)
def test_the_numbering_scheme_is_detected(parse, printed, ids):
    book = parse("{} Flight\n{} A player may fly a card.\n{} It lands next turn.\n".format(*printed))
    assert parents(book) == {ids[0]: None, ids[1]: ids[0], ids[2]: ids[1]}
    assert (book.rules[0].title, book.rules[2].text) == ("Flight", "It lands next turn.")


@pytest.mark.parametrize("tail", ["", " ..... 3", "\t3"])
def test_the_contents_list_is_dropped(parse, tail):
    contents = "".join(f"{line}{tail}\n" for line in ("1. Old Name", "1.1. Wind", "2. Dropped"))
    book = parse(f"Contents\n{contents}\n1. Basics\n1.1. Wind\n1.1.1. Each player draws a card.\n")
    assert [(rule.id, rule.title) for rule in book.rules] == [("1", "Basics"), ("1.1", "Wind"), ("1.1.1", "")]
    assert book.intro == ""


def test_an_inner_list_is_not_a_run_of_chapters(parse):
    book = parse(START + "1.2. In order:\n1. Untie.\n2. Run.\n3. Let go.\n")
    assert book.rules[-1].text == "In order:\n1. Untie.\n2. Run.\n3. Let go."


def test_a_chapter_may_follow_a_list_that_it_would_continue(parse):
    book = parse(START + "1.2. In order:\n1. Untie.\n2. Landing\n2.1. A card lands.\n")
    assert list(book.by_id) == ["1", "1.1", "1.2", "2", "2.1"]


def test_broken_lines_are_joined_and_page_debris_is_dropped(parse):
    book = parse(
        START + "1.2. A player who holds **two\nstrings** , as was set out in rule\n1.1. above, must\n\n"
        "=== PAGE 2 ===\n```\ndrop _one_ .\n```\n"
    )
    assert (
        book.rules[-1].text
        == "A player who holds two strings, as was set out in rule 1.1. above, must drop one."
    )


def test_a_rule_run_into_the_line_before_is_split_off(parse):
    book = parse(START + "1.2. Cards fly. 1.3. Cards land, as in 1.4. Or not.\n")
    assert [rule.text for rule in book.rules[2:]] == ["Cards fly.", "Cards land, as in 1.4. Or not."]


def test_examples_are_set_apart(parse):
    book = parse(START + "1.2. Cards fly. _Example:_ A red one.\n> **Example:** A blue one.\nSee rule 1.1.\n")
    assert book.rules[-1].text == "Cards fly.\nSee rule 1.1."
    assert book.rules[-1].examples == ("A red one.", "A blue one.")


@pytest.mark.parametrize(
    "table",
    [
        "Wind\tLift\nCalm\t<b>0</b>\n",
        "| Wind | Lift |\n| --- | :-: |\n| Calm | **0** |\n",
        "<table><tr><th>Wind</th><th>Lift</th></tr><tr><td>Calm</td><td>0</td></tr></table>\n",
    ],
)
def test_tables_are_kept(parse, table):
    assert (
        parse(START + "1.2. Lift varies.\n\n" + table).rules[-1].text == "Lift varies.\nWind\tLift\nCalm\t0"
    )


@pytest.mark.parametrize(
    ("source", "words"),
    [
        (r"Pay \{r\} &amp; go.", "Pay {r} & go."),
        ("Read [the chart](https://example.org/c).", "Read the chart."),
        ("It has <Gust> and [Tangle](twice).", "It has <Gust> and [Tangle](twice)."),
        ("Its size is */* or Kite * Box.", "Its size is */* or Kite * Box."),
        ("Itâ€™s a ﬁne\u00a0day.", "It’s a fine day."),
        (r"Gain $X \times N$ lift.", "Gain X × N lift."),
        ("A \x1b[31mred\x1b[0m kite.", "A red kite."),
    ],
)
def test_markup_and_conversion_damage_go_but_the_words_stay(parse, source, words):
    assert parse(f"{START}1.2. {source}\n").rules[-1].text == words


def test_a_number_used_twice_is_one_rule_that_loses_no_words(parse):
    book = parse(START + "1.2. Cards fly.\n1.2. Cards land.\n1.3. The end comes.\n")
    assert book.by_id["1.2"].text == "Cards fly.\nCards land."
    assert [(remark.kind, remark.rule) for remark in book.remarks] == [("duplicate", "1.2")]


def test_a_rule_out_of_order_is_kept_and_reported(parse):
    book = parse(START + "1.9. Cards fly.\n1.2. Cards land.\n1.3. The end comes.\n")
    assert [(remark.kind, remark.rule) for remark in book.remarks] == [("numbering", "1.9")]
    assert book.by_id["1.9"].text == "Cards fly."


def test_rules_numbered_in_hundreds_hang_from_their_headings(parse):
    book = parse(
        "100. Flight\n101. Launch\n102. A player lifts a card.\n102.1. It rises.\n103. Landing\n"
        "104. It falls.\n200. Scoring\n201. Height wins.\n"
    )
    expected = {"101": "100", "102": "101", "102.1": "102", "103": "100", "104": "103", "201": "200"}
    assert parents(book) == {"100": None, "200": None, **expected}


def test_prose_gets_an_id_for_each_sub_heading(parse):
    book = parse(
        "1. Play\n\nEach player takes a turn.\n\n1.1 Keywords\n\nThere are two.\n\nLONG TAIL (X)\n\n"
        "The card is steady.\n\nLost Tails\n\nIt wobbles.\n\nTail rules:\n\n- One each.\n\n"
        "1.2 Reserved\n\nThese do nothing.\n\nSWOOP\nDIVE\n\nNot yet, that is.\n"
    )
    assert list(book.by_id) == ["1", "1.1", "1.1.long-tail", "1.1.long-tail.lost-tails", "1.2"]
    assert "• SWOOP\n• DIVE" in book.by_id["1.2"].text
    assert [keyword.name for keyword in book.keywords] == ["LONG TAIL"]


def test_numbers_are_counted_from_headings_and_labels_resolved(parse):
    book = parse(
        "---\nchapter: 4\n---\n# Wind\n## General\n### A card may drift.[[rule:gust]]\n## Kinds\n"
        "### **Gust** @@rule:gust@@\nA gust moves a card.[[sec:the_sky]]\n#### It moves far.\n"
    )
    assert list(book.by_id) == ["4", "4.0", "4.0.1", "4.1", "4.1.1", "4.1.1a"]
    assert (book.by_id["4.0.1"].text, book.by_id["4.0.1"].refs) == ("A card may drift.[4.1.1]", ("4.1.1",))
    gust = book.by_id["4.1.1"]
    assert (gust.text, gust.links[0].kind) == ("A gust moves a card. [see the sky]", "external")


def test_back_matter_is_not_part_of_the_last_rule(parse):
    book = parse(START + "1.2. Cards fly.\n\nGlossary\n\nLift\n\nWhat holds a card up. See rule 1.2.\n")
    assert book.rules[-1].text == "Cards fly."
    assert [(rule.id, rule.refs) for rule in book.appendices] == [
        ("glossary", ()),
        ("glossary.lift", ("1.2",)),
    ]


def test_a_folder_of_chapters_is_one_book(write, tmp_path):
    write("10. Scoring\n10.1. Height wins (see 1.1).\n", "book/a.md")
    write(START, "book/b.md")
    book = parse_path(tmp_path / "book").book
    assert list(book.by_id) == ["1", "1.1", "10", "10.1"]
    assert book.by_id["10.1"].refs == ("1.1",)


def test_a_summary_may_skip_rules_and_use_any_games_numbers():
    book = read(
        [
            "# Ours\n\nA word first.\n\n## 8. Terms\n\n### 8.2. Words\n\n"
            "#### 8.2.quick-strike. Quick strike\n\n"
            "It hits\nFirst.\n\n8.2.alert. It stays up.\n\n8.3.4a Only one.\n\n8.4.1.c. Deep down.\n"
        ],
        summary=True,
    ).book
    expected = {"8.2": "8", "8.2.quick-strike": "8.2", "8.2.alert": "8.2", "8.3.4a": "8", "8.4.1.c": "8"}
    assert parents(book) == {"8": None, **expected}
    assert (book.title, book.intro, book.remarks) == ("Ours", "A word first.", ())
    assert book.by_id["8.2.quick-strike"].text == "It hits First."


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (" \n", "empty"),
        ("Dear judge,\nthe players send their thanks.\n", "no numbered rules"),
        ("1. Boil the water well.\n2. Add all the rice.\n3. Wait for a while.\n", "not look like a rulebook"),
        ("1. Terms\n1.1. The tenant pays the rent.\n1.2. The owner mends the roof.\n", "little of players"),
        ("3 Red Kite\n2 Box Kite\n1 Long Tail\n", "no numbered rules"),
        ('[{"name": "Red Kite", "cost": 1}]', "card list"),
        ("Name,Cost,Text\nRed Kite,1,Gust\n", "card list"),
    ],
)
def test_what_is_no_rulebook_is_refused(parse, text, cause):
    with pytest.raises(InputError, match=cause):
        parse(text)


@pytest.mark.parametrize("line", ["-" * 20_000 + "x", "*a " * 20_000, "[" * 20_000 + r"\{", '" ' * 20_000])
def test_a_strange_line_does_not_stall_the_parser(line):
    began = time.process_time()
    assert len(read([f"{START}1.2. Cards fly.\n{line}\n"]).book.rules) == 3
    assert time.process_time() - began < 5
