"""How invented card text is read, printed and refused."""

import pytest

from judge.games.flesh_and_blood import ENGINE
from judge.games.flesh_and_blood.text import nodes as n
from judge.script.outline import CardLine

ATTACK, INSTANT, AURA, WEAPON = "action, attack", "instant", "action, aura", "weapon, sword, 1h"


def read(traits, *lines, name="Ember Lash", names=()):
    card = ENGINE.define(CardLine(0, name, tuple(traits.split(", ")), ()))
    return ENGINE.dialect.compile(card, [(1, line) for line in lines], card.tags, frozenset(names))


def only(kind, card):
    assert not card.unread, card.unread
    (found,) = (each for ability in card.abilities for each in ability.find(kind))
    return found


PATTERNS = [
    (ATTACK, "**Earth and Ice Fusion**"),
    ("equipment, head", "**Pairs** with an off-hand"),
    ("equipment, head", "**Instant** - {r}, turn this face-up: Gain 2{h}."),
    ("equipment, head", "**Action** - 0: Equip this to another equipment zone."),
    (WEAPON, "**Once per Turn Action** - {r}{r}: **Attack**. **Go again**"),
    (
        ATTACK,
        "**Combo** - If Low Sweep was the last attack this combat chain, this gains +2{p} and **dominate**.",
    ),
    (ATTACK, "**Rupture** - If this is played as chain link 5 or higher, it has +1{p}."),
    (ATTACK, "**Unity** - When this defends together with a card from hand, gain 1{h}."),
    (
        ATTACK,
        "If you've beaten chest this turn, you may **retrieve** a dagger from your graveyard.",
    ),
    (
        ATTACK,
        "When this hits a hero, **freeze** a card in their arsenal.",
    ),
    (ATTACK, "When this attacks a hero, you may **wager** a Copper token with them."),
    (ATTACK, "When this defends, **clash** with the attacking hero. The winner creates a Silver token."),
    (ATTACK, "Damage that would be dealt by this can't be prevented."),
    (ATTACK, "This gets +X{p}, where X is the number of Evos you have equipped."),
    (INSTANT, "**Surge** - If this deals more than 5 damage, **opt 3**."),
    (INSTANT, "Roll a 6 sided die. Gain X{h}, where X is the number rolled."),
    (INSTANT, "The next time you would be dealt damage this turn, prevent 7 of that damage."),
    (INSTANT, "**Negate** target defense reaction card."),
    (INSTANT, "Your next arrow attack this turn gets -1{p} and **go again**."),
    (INSTANT, "Search your deck for an aura card, reveal it, put it into your hand, then shuffle."),
    (INSTANT, "Target hero discards 2 cards unless they pay {r}."),
    (AURA, "Whenever an opponent plays an attack action card, deal 4 arcane damage to them."),
    (AURA, "Your second attack each turn gets **overpower**."),
]


@pytest.mark.parametrize(("traits", "text"), PATTERNS)
def test_a_pattern_reads_the_same_without_bold_and_as_it_is_printed_back(traits, text):
    card = read(traits, text)
    assert card.abilities and not card.unread
    assert read(traits, text.replace("*", "")).abilities == card.abilities
    assert read(traits, *ENGINE.dialect.english(card)).abilities == card.abilities


@pytest.mark.parametrize(
    "old",
    [
        "If Ember Lash hits, it gains +1{p}",
        "If Ember lash hits, Ember Lash gain +1{p}.",
        "When Ember Lash hits, this has +1{p}. *(Only once.)*",
        "When Embr Lash hits, this gets +1 {p}.",
    ],
)
def test_old_wording_and_slips_mean_the_same(old):
    assert read(ATTACK, old).abilities == read(ATTACK, "When this hits, this gets +1{p}.").abilities


def test_a_card_that_is_named_like_a_keyword_is_not_that_keyword():
    card = read(ATTACK, "**Overpower**", "Overpower gains +1{p}.", name="Overpower")
    assert card.abilities[0] == n.Keyword("overpower")
    assert only(n.Gets, card).what == n.This()


def test_a_bonus_is_static_on_an_attack_and_resolves_on_an_instant():
    text = "If you've drawn a card this turn, this gets go again."
    assert [type(read(traits, text).abilities[0]) for traits in (ATTACK, INSTANT)] == [
        n.Always,
        n.Instruction,
    ]


def test_a_bonus_passes_over_the_card_that_was_spent_for_it():
    card = read(ATTACK, "When this attacks, you may discard a card. If you do, it gets +2{p}.")
    assert only(n.Gets, card).what == n.This()


def test_a_bonus_is_for_a_banished_card_that_may_then_be_played():
    card = read(
        ATTACK, "When this hits, banish an arrow from your hand. It gets +2{p} and you may play it this turn."
    )
    assert {each.what for each in card.abilities[0].find(n.Gets)} == {n.Earlier(only(n.Chosen, card))}


def test_the_attack_is_not_the_card_that_defends_it():
    card = read(
        AURA, "When an attack you control is defended by an attack action card, the attack gets +1{p}."
    )
    assert only(n.Gets, card).what == n.FromEvent("to")


def test_two_questions_in_a_row_are_of_one_card():
    card = read(
        INSTANT, "Banish a card from your hand. If it's red, create a Might token. If it's blue, gain 1{h}."
    )
    assert {each.what for each in card.abilities[0].find(n.Is)} == {n.Earlier(only(n.Chosen, card))}


def test_a_card_is_picked_from_those_just_looked_at():
    card = read(INSTANT, "Look at target hero's hand and banish a card.")
    assert only(n.Among, card).what == n.Earlier(only(n.Each, card))


def test_instead_replaces_the_paragraph_before():
    card = read(INSTANT, "Gain 1{h}.", "If you've charged this turn, instead gain 4{h}.")
    assert (only(n.Rather, card).usual, only(n.Rather, card).instead) == (
        n.Gain("life", 1),
        n.Gain("life", 4),
    )


def test_a_list_of_lines_is_one_choice_of_modes():
    card = read(INSTANT, "Choose 1;", "- Gain 1{h}.", '- Target attack gets "When this hits, opt 1."')
    assert len(only(n.Modes, card).modes) == 2


def test_a_known_card_can_be_named_but_an_unknown_word_is_no_name():
    text = "Destroy target Thief you control."
    assert read(INSTANT, text).unread[0].marked.startswith("Destroy target >>>Thief")
    assert only(n.Called, read(INSTANT, text, names=["Thief"])).name == "Thief"


@pytest.mark.parametrize(
    ("traits", "text", "reason"),
    [
        (INSTANT, "{t} target ally.", "marked wording"),
        (INSTANT, "They discard a card.", "which hero"),
        (INSTANT, "Gain X{h}.", "what X is"),
        (INSTANT, "Banish a card.", "where the card"),
        (INSTANT, "Create a Diamond token.", ""),
        (INSTANT, "You can't draw cards.", "how long"),
        (INSTANT, "If you do, draw a card.", "nothing comes before"),
        (INSTANT, "Banish a card from each hero's graveyard.", "each hero's zone"),
        (INSTANT, "Your next attack this turn gets boost.", "before it is played"),
        (WEAPON, "Draw a card.", "never played"),
        (INSTANT, "Draw a card. " * 200, "at most"),
    ],
)
def test_text_that_would_run_wrongly_is_refused(traits, text, reason):
    card = read(traits, text)
    assert (card.abilities, reason in card.unread[0].reason) == ((), True)
