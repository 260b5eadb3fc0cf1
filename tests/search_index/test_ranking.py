import pytest

from search_index.entries import Entry
from search_index.index import Index
from search_index.ranking import rank
from search_index.shelf import Shelf

RULES = {
    "1": ("Basics", ""),
    "1.1": ("", "A sentinel may guard a gate, and a second sentinel may help that sentinel."),
    "1.2": ("", "Fallen pieces go to the cemetery."),
    "1.10": ("", "Each player draws 2 cards at dawn."),
    "2": ("Keywords", ""),
    "2.1": ("Sentinel", "This piece stands watch."),
    "2.1.4a": ("", "A watch ends at dusk."),
    "2.2": ("Swift Foot", "This piece moves at once."),
    "2.2.late-start": ("Late Start", "Cards that a player draws late stay hidden."),
    "6-5-3": ("", "A nightfall ends the round."),
}


def shelve(folder, game, rules, **details):
    entries = [Entry(id, title, text, f"#{id}") for id, (title, text) in rules.items()]
    return Shelf(game, "core", "1", Index.build(entries, folder), **details)


@pytest.fixture(scope="module")
def shelf(tmp_path_factory):
    return shelve(
        tmp_path_factory.mktemp("index"), "gates", RULES, wordings={"zoomer, zippy": ["swift foot"]}
    )


def found(query, *shelves):
    return [hit.listing.id for hit in rank(query, shelves)]


@pytest.mark.parametrize(
    ("query", "first"),
    [
        *((typed, "1.1") for typed in ("1.1", "1.1.", "1.1)", "rule 1.1", "§1.1", "CR1.1", "1 1", "1,1")),
        *((typed, "2.1.4a") for typed in ("2.1.4a", "2.1.4.A", "2-1-4 (a)", "214a", "what does 2.1.4a say")),
        *((typed, "6-5-3") for typed in ("6-5-3", "6.5.3", "6–5–3")),
        ("1.10", "1.10"),
        ("chapter 2", "2"),
        ("2.2.late-start", "2.2.late-start"),
        ("2.2.9", "2.2"),
    ],
)
def test_a_rule_number_however_typed(shelf, query, first):
    assert found(query, shelf)[0] == first


def test_a_number_lists_the_rule_and_then_those_beneath_it(shelf):
    assert found("2.1", shelf)[:2] == ["2.1", "2.1.4a"]


@pytest.mark.parametrize(
    ("query", "first"),
    [
        pytest.param("sentinel", "2.1", id="a definition before a mention"),
        pytest.param("senti", "2.1", id="prefix"),
        pytest.param("sentinal", "2.1", id="typo"),
        pytest.param("swiftfoot", "2.2", id="run together"),
        pytest.param("night fall", "6-5-3", id="written apart"),
        pytest.param("gy", "1.2", id="shared slang"),
        pytest.param("zippy", "2.2", id="the game's slang"),
        pytest.param("zoomre", "2.2", id="misspelt slang"),
        pytest.param("draw 2", "1.10", id="a count is no rule number"),
        pytest.param("When does the watch end?", "2.1.4a", id="question"),
    ],
)
def test_words(shelf, query, first):
    assert found(query, shelf)[0] == first


def test_a_quoted_phrase_must_be_there(shelf):
    assert len(found("draws late", shelf)) == 2
    assert found('"draws late"', shelf) == ["2.2.late-start"]


@pytest.mark.parametrize(
    "query", ["dusk*", "(dusk", 'dusk"', "NOT dusk", "body:dusk^9", "[dusk TO", "dusk~7"]
)
def test_whoosh_syntax_is_only_text(shelf, query):
    assert found(query, shelf) == ["2.1.4a"]


@pytest.mark.parametrize("query", ["", " ", "*", '""', "the", "日本語", "\x00", "\udcff", "z" * 100_000])
def test_a_query_with_nothing_to_find(shelf, query):
    assert found(query, shelf) == []


def test_a_word_of_one_game_is_no_typo_in_another(shelf, tmp_path):
    other = shelve(tmp_path, "clocks", {"9": ("", "Dust settles.")})
    assert found("dusk", other) == ["9"]
    assert found("dusk", other, shelf) == ["2.1.4a"]


def test_a_book_with_no_rules(tmp_path):
    assert found("dusk", shelve(tmp_path, "empty", {})) == []


@pytest.fixture(scope="module")
def tolls(tmp_path_factory):
    entries = [
        Entry("1", "Toll", "A toll is a payment.", "#1"),
        Entry("1a", "", "A ferry pays it at dusk.", "#1a", parent="1", is_part=True),
        Entry("1b", "", "A ferry pays it twice in a flood.", "#1b", parent="1", is_part=True),
        Entry("2", "", "Barges in a convoy are roped.", "#2"),
        Entry("3", "", "A convoy has 6 barges on the river.", "#3"),
        Entry(
            "4", "", "Nobody sails at night.", "#4", other_names=("curfew",), summary="Boats rest after dark."
        ),
        Entry("5", "", "A craft ends where it began.", "#5", questions=("Must my raft come home?",)),
        Entry("6", "(2H)", "It takes both oars.", "#6"),
    ]
    return Shelf(
        "tolls", "core", "1", Index.build(entries, tmp_path_factory.mktemp("tolls")), called=["Toll & Tide"]
    )


def test_a_clause_is_found_as_its_rule_and_shown_within_it(tolls):
    (hit,) = rank("ferry flood", [tolls])
    assert (hit.listing.id, hit.part.id, hit.excerpt) == ("1", "1b", "A ferry pays it twice in a flood.")
    assert found("1b", tolls)[0] == "1b"


@pytest.mark.parametrize(
    ("query", "first"),
    [
        pytest.param("barges in a convoy", "2", id="the closer wording"),
        pytest.param("how many barges in a convoy", "3", id="a number answers how many"),
        pytest.param("curfew", "4", id="another name"),
        pytest.param("raft", "5", id="a ruling's question"),
        pytest.param("2h", "6", id="a word that looks like a number"),
    ],
)
def test_signs_of_an_answer(tolls, query, first):
    assert found(query, tolls)[0] == first


def test_a_match_in_our_summary_is_shown_as_ours(tolls):
    assert rank("dark", [tolls])[0].excerpt == "Summary: Boats rest after dark."
    assert rank("night boats", [tolls])[0].excerpt == "Nobody sails at night."


def test_naming_a_game_searches_only_that_game(shelf, tolls):
    assert {hit.shelf.game for hit in rank("dusk", [shelf, tolls])} == {"gates", "tolls"}
    assert found("Toll & Tide: dusk", shelf, tolls) == ["1"]
