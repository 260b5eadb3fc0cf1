import networkx as nx
import pytest

from rules_src.books import parse_path
from rules_src.errors import InputError
from rules_src.graph import RulingNode, as_graphml, as_json, build_graph
from rules_src.lookup import find_entry, rulings_citing
from rules_src.volume import Volume

BOOK = """\
1. Basics
1.1. {}
2. Keywords
2.1. Gust
2.1.1. A card with Gust ignores calm weather.
2.2. Tangle
2.2.1. A tangled card cannot move this turn.
2.2.2. A second tangle is called a Snarl.
3. Turns
3.1. Launch Phase
3.1.1. A player lifts a card.
3.2. Landing Phase
3.2.1. A player lowers a card.
"""


@pytest.fixture
def links(parse):
    return lambda words: [(k.kind, k.written, k.target) for k in parse(BOOK.format(words)).by_id["1.1"].links]


@pytest.mark.parametrize(
    ("words", "targets"),
    [
        ("It moves (2.1).", ["2.1"]),
        ("See rules 2.1, 2.2 and 3.1.1.", ["2.1", "2.2", "3.1.1"]),
        ("Follow section 3, then §2.2.", ["3", "2.2"]),
        ("Do as 3.1.1 says.", ["3.1.1"]),
        ("For more, see Turns.", ["3"]),
        ("You see 3 cards, each up to 2.1 times the size of version 2.2.", []),
    ],
)
def test_references_are_found_and_quantities_are_not(links, words, targets):
    assert [(kind, target) for kind, _, target in links(words)] == [("reference", id) for id in targets]


@pytest.mark.parametrize(
    ("words", "link"),
    [
        ("It may stick (See 2.1 Tangle).", ("misdirected", "2.1", "2.2")),
        ("See rule 3.1 for more information on the Snarl.", ("misdirected", "3.1", "2.2.2")),
        ("Do it in the landing phase (3.1).", ("misdirected", "3.1", "3.2")),
        ("Cards come down in the landing phase, as in Section 3.3.", ("dangling", "3.3", "3.2")),
        ("Nothing explains it; see 3.7.", ("dangling", "3.7", None)),
        ("It may stick (See 2.2.1 Tangle).", ("reference", "2.2.1", "2.2.1")),
    ],
)
def test_a_wrong_reference_goes_to_the_likely_rule(links, words, link):
    assert links(words)[0] == link


def test_a_wrong_reference_keeps_its_wording_and_gets_a_note(parse):
    rule = parse(BOOK.format("It may stick (See 2.1 Tangle).")).by_id["1.1"]
    assert [words for words, _ in rule.spans()] == ["It may stick (See ", "2.1", " ", "Tangle", ")."]
    assert rule.refs == ("2.2",)
    assert "2.2" in rule.links[0].note


def test_a_reference_out_of_a_lone_chapter_is_external(parse):
    book = parse("8. Words\n8.1. A card flies (see 3.2).\n8.2. A card lands (see 8.7).\n")
    assert [rule.links[0].kind for rule in book.rules[1:]] == ["external", "dangling"]


def test_keywords_link_once_and_not_as_everyday_words(links, parse):
    assert links("A gust helps a card with Gust, and Gust helps in the Tangle Step.") == [
        ("keyword", "Gust", "2.1")
    ]
    assert parse(BOOK.format("Cards fly.")).by_id["2.1.1"].links == ()


@pytest.fixture
def volume(kites):
    return Volume("kites", "core", "3.1", parse_path(kites).book, None)


def test_a_rule_knows_what_refers_to_it(volume):
    assert (volume.backlinks("2.1"), volume.mentions("2.1"), volume.backlinks("2.2")) == (
        ("1.2",),
        ("1.2",),
        (),
    )
    assert volume.heading("2.1.1") == "Gust"


def test_the_graph_has_typed_edges_and_survives_both_formats(volume):
    graph = build_graph(volume, [RulingNode("a:1", "Does <it> fly?", ("2.1.1", "99"))])
    assert set(graph.edges(keys=True)) >= {
        ("2", "2.1", "contains"),
        ("1.2", "2.1", "refers-to"),
        ("2.1", "keyword:2.1:Gust", "defines"),
        ("1.2", "keyword:2.1:Gust", "mentions"),
        ("2.1.1", "ruling:a:1", "cited-by"),
    }
    assert "99" not in graph
    assert len(as_json(graph)["edges"]) == graph.number_of_edges()
    again = nx.parse_graphml(as_graphml(graph))
    assert again.number_of_edges() == graph.number_of_edges()
    assert again.nodes["ruling:a:1"]["title"] == "Does <it> fly?"


@pytest.mark.parametrize("typed", ["2.1", "2.1.", "Rule 2.1)", "§2-1", "gust"])
def test_a_rule_is_found_however_it_is_typed(volume, typed):
    assert find_entry(volume, typed).id == "2.1"


def test_a_missing_rule_names_the_nearest(volume):
    with pytest.raises(InputError, match=r"nearest is 2, which holds 2\.1 to 2\.2"):
        find_entry(volume, "2.9")


def test_a_section_lists_the_rulings_on_its_rules(volume):
    below, other, own = (RulingNode(id, "?", (id,)) for id in ("2.1.1", "2.2", "2.1"))
    assert rulings_citing(volume, "2.1", [below, other, own]) == [own, below]
