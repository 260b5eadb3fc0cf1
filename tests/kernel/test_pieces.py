import pytest

from judge.kernel.decisions import Choice, Option
from judge.kernel.enumerating import distinct_answers
from judge.kernel.trace import Step, is_within
from judge.kernel.values import Sum


@pytest.mark.parametrize(
    ("rule", "ancestor", "expected"),
    [
        ("8.3.4", "8.3.4", True),
        ("8.3.4a", "8.3.4", True),
        ("309.1.a", "309", True),
        ("6-5-3", "6-5", True),
        ("8.3.41", "8.3.4", False),
        ("8.3", "8.3.4", False),
    ],
)
def test_a_rule_is_within_its_ancestors(rule, ancestor, expected):
    assert is_within(rule, ancestor) is expected


def test_a_step_needs_a_rule():
    with pytest.raises(ValueError, match="must cite a rule"):
        Step("Something happens.", ())


def test_a_sum_shows_its_working_and_its_floor():
    assert str(Sum(0, ((2, "printed"), (-3, "Curse")))) == "0 (2 printed - 3 Curse, held at 0)"


@pytest.mark.parametrize(
    ("details", "expected"),
    [
        ({}, ["a", "b"]),
        ({"least": 0, "most": 2}, ["aa", "ab", "a", "b", ""]),
        ({"least": 3, "most": 3, "ordered": True}, ["aab", "aba", "baa"]),
    ],
)
def test_answers_that_cannot_differ_are_given_once(details, expected):
    options = [Option(name, name, likeness=name) for name in "aab"]
    answers = distinct_answers(Choice("Alice", "chooses", "letters", ("1",), options, **details))
    assert ["".join(option.label for option in answer) for answer in answers] == expected
