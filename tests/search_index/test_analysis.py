import pytest

from search_index.analysis import number_key, pairs, stem, terms
from search_index.excerpt import LENGTH, excerpt, marks
from search_index.spelling import completions, corrections


@pytest.mark.parametrize(
    "forms",
    [
        "attack attacks attacked attacking",
        "ability abilities",
        "activate activated activating activation",
        "control controls controlled controlling",
        "copy copies copied",
        "pass passes passed",
        "pay pays paid paying payment",
        "die dies died dying",
        "play plays played playing",
        "stun stunned",
        "add added adds",
    ],
)
def test_forms_of_a_word_share_a_stem(forms):
    assert len({stem(word) for word in forms.split()}) == 1


@pytest.mark.parametrize(
    "words", ["active activate", "player play", "counter count", "note not", "ally all", "mighty might"]
)
def test_different_things_keep_different_stems(words):
    assert len({stem(word) for word in words.split()}) == 2


def test_words_that_carry_a_rules_meaning_are_kept():
    assert terms("If the unit can, it may not") == ["if", "unit", "can", "may", "not"]


def test_case_accents_and_apostrophes_do_not_matter():
    assert terms("PLAYER’S Épée") == terms("player's epee")


def test_pairs_stop_at_the_end_of_a_sentence():
    assert pairs("Draw a card. Discard") == ["draw_card"]


@pytest.mark.parametrize("typed", ["8.3.4a", "8-3-4-A", "8 3 4 (a)", "8.3.4.a."])
def test_a_number_has_one_key(typed):
    assert number_key(typed) == "8.3.4.a"


@pytest.mark.parametrize("typed", ["sentinal", "snetinel", "sentnel", "senttinel", "santinal"])
def test_slips_are_corrected(typed):
    assert corrections(typed, ["sentence", "sentinel"]) == ["sentinel"]


def test_short_words_are_not_guessed_at():
    assert corrections("cat", ["can", "cast"]) == []


def test_completions_are_shortest_first():
    assert completions("act", ["act", "action", "activate", "acts", "fact"]) == ["acts", "action", "activate"]


def test_an_excerpt_moves_to_the_match():
    shown = excerpt("Nothing here. " * 40 + "The lanterns go out. " + "Nor here. " * 40, {"lantern"})
    assert len(shown) <= LENGTH + 4
    assert [shown[start:end] for start, end in marks(shown, {"lantern"})] == ["lanterns"]
