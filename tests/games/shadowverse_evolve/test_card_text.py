"""The grammar: what it reads, what it refuses, and that what it prints reads the same again."""

import re
from pathlib import Path

import pytest

from judge.cards import tree
from judge.cards.catalog import Catalog
from judge.games.shadowverse_evolve.card_list import read_card_list
from judge.games.shadowverse_evolve.cards import BUILT_IN, define, keyword_rules
from judge.games.shadowverse_evolve.text import nodes, phrases
from judge.games.shadowverse_evolve.text.dialect import DIALECT
from judge.script.errors import ScriptError
from judge.script.outline import CardLine

SORTS = {
    tree.What: "what",
    tree.Kind: "kind",
    tree.Condition: "condition",
    tree.Effect: "sentence",
    tree.Cost: "cost",
    tree.Modifier: "modifier",
    tree.Keyword: "keyword",
}


def compiled(text, card_type="follower"):
    return DIALECT.compile(define(CardLine(1, "Sample", (card_type,))), list(enumerate(text.split("\n"))))


def ability(text, card_type="follower"):
    card = compiled(text, card_type)
    assert not card.unread
    (only,) = card.abilities
    return only


def sentences(text):
    return ability(text, "spell").effect.sentences


def assert_prints_back(card):
    again = compiled("\n".join(DIALECT.english(card)), "spell" if "spell" in card.types else "follower")
    assert (again.abilities, again.unread) == (card.abilities, ()), card.name
    for node in (node for each in card.abilities for node in each.find(tree.Node)):
        assert all(DIALECT.quote(name, node) for sort, name in SORTS.items() if isinstance(node, sort))


@pytest.mark.parametrize(
    "text",
    [
        "Bane, Drain.",
        "[evolve] [cost07]: Evolve this.",
        "On Evolve - Select a 6-cost or less amulet in your cemetery and summon it.",
        "Activate [engage] this, bury this: Draw 4 cards. Activate only if there are no cards in your hand.",
        "[q][act][cost01], banish 6 cards in your cemetery: Give this follower Rush, Aura, and Bane.",
        "[lastwords] Each opponent discards 2 random cards.",
        "[lastwords] Each player may put a follower from their hand onto their field.",
        "[lastwords] Look at the top 7 cards of your deck. Add one of them to your hand and bury the rest.",
        "Strike: Look at the top 6 cards of your deck. From among them, you may summon a Golem follower.",
        "Strike: Give your leader [defense]+2 for each amulet on your field.",
        "Strike: Draw a card for each non-Golem follower in your EX area.",
        "Strike: Select an enemy follower or amulet. If it costs 6 or more, banish it. If not, engage it.",
        "Follower Strike: Deal 6 damage to the enemy follower.",
        "Leader Strike: Roll a die. Recover X play points. X equals the number rolled.",
        "Strike: Select a follower on your field. Swap it for an amulet in your cemetery.",
        "Strike: Search your deck for a Mira, Reed Cutter and put it into your EX area.",
        "Strike: Choose one. If Sanguine is active for you, "
        "choose up to 2 instead.\n(1) Shuffle.\n(2) Draw 6 cards.",
        "During your turn, whenever this follower takes damage, gain 1 evolution point.",
        "Whenever you discard an amulet, draw 6 cards. Perform this ability only once per turn.",
        "While there is another Golem follower on your field, enemy followers lose Ward.",
        "This card costs 2 less to play for each Golem token on your field.",
        "Reduce ability damage dealt to your leader by 6.",
    ],
)
def test_parts_combine_and_print_back(text):
    card = compiled(text)
    assert card.abilities and not card.unread
    assert_prints_back(card)


def test_the_cards_of_the_wording_questions_print_back():
    script = (Path(__file__).parent / "corners_of_wording.judge").read_text(encoding="utf-8")
    cards = re.findall(r"^card: .*? \((\w+).*\n((?:> .*\n)+)", script, re.MULTILINE)
    assert cards
    for card_type, text in cards:
        assert_prints_back(compiled(text.replace("> ", "").strip(), card_type))


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        ("Strike: Draw a card quickly.", "does not know"),
        ('Strike: Summon a "Ghost" token.', "does not know"),
        ("Strike: Each opponent discards a card and draw a card.", "does not know"),
        ("Strike: Each opponent puts an enemy follower into your EX area.", "does not know"),
        ("Strike: Choose one. (1) Draw a card. (3) Shuffle.", "does not know"),
        ("Strike: If there is an amulet on your field, draw 6 cards. Recover 6 play points.", "do not fit"),
        ("[fanfare] Draw a card and banish it.", "refers to"),
        ("Follower Strike: Destroy it.", "refers to"),
        ("Whenever one of your followers attacks, destroy the enemy follower.", "refers to"),
        ("Strike: Select an enemy follower. Destroy each other enemy follower.", "refers to"),
        ("Strike: Select an enemy follower. Summon a Ghost token and engage that follower.", "refers to"),
        ("Strike: Draw X cards.", "what X is"),
        (
            ("Strike: Draw X cards and discard X cards. X equals the number of cards in your hand."),
            "could change",
        ),
        ("Strike: Draw a card. Combo (2): Deal 6 damage instead.", '"instead"'),
        ("Strike: Draw a card and shuffle. Combo (2): Draw 6 cards instead.", '"instead"'),
        (
            ("Strike: Select a follower and deal it 1 damage. If it's evolved, deal 6 damage instead."),
            '"instead"',
        ),
        ("Strike: Combo (6): Draw a card. Combo (2): Shuffle.", "how far"),
        ("Strike: You may discard a spell and draw 6 cards.", '"may"'),
        ("Strike: Put the rest into your cemetery.", "looked at"),
        ("Strike: Banish each spell.", "where the spell is"),
        ("Strike: Destroy each Forest Bat follower.", "could be a name"),
        ("Strike: Give your leader Ward.", "to a leader"),
        ("Strike: Your spells cost 1 more to play this turn.", "do not fit"),
        ("Allied followers have Ward.", "does not know"),
        ("Strike: Draw that many cards.", "how much"),
        ("[fanfare] Give each enemy follower [defense]-X. X equals its attack.", "refers to"),
        ("Strike: Select a follower and an enemy amulet. Engage the first and destroy it.", "refers to"),
        ("Strike: Select 2 followers and an amulet. Destroy them.", "two targets"),
        ('Strike: Give this follower "Your spells cost 1 less to play."', "this kind of ability"),
        ('Strike: Give this follower "Strike: Draw X cards."', "what X is"),
        ("If this follower would take 5 or more damage, it takes 1 instead.", "do not fit"),
        ("[fanfare] Banish this card from your cemetery: Draw a card.", "own activated ability"),
        ("Strike: At the start of your next end phase, draw a card. Shuffle.", "do not fit"),
        ("Strike: That player draws a card.", "that player"),
        ("[act] Destroy an enemy follower: Draw a card.", "as a cost"),
        ("Earth Rite: This follower has Ward.", "Earth Rite"),
        ("Your followers with 2 attack or less have [attack]+1.", "depends on"),
    ],
)
def test_what_would_run_wrongly_is_refused(text, reason):
    card = compiled(text)
    assert not card.abilities
    assert reason in card.unread[0].reason


def test_a_keyword_condition_governs_the_rest_of_its_line():
    first, gated = sentences("Draw 6 cards. Combo (2): Shuffle. Recover 6 play points.")
    assert first == tree.Draw(6)
    assert gated == tree.If(phrases.Threshold("Combo", 2), tree.Text((nodes.ShuffleDeck(), nodes.Recover(6))))


def test_a_condition_covers_a_sentence_that_leans_on_it():
    (gated,) = sentences("If there is an amulet on your field, summon a Ghost token. Give it Bane.")
    assert len(gated.effect.sentences) == 2


def test_it_can_be_the_card_itself_or_the_target_before_a_draw():
    assert ability("Whenever this follower attacks, refresh it.").effect.sentences == (
        tree.Do("refresh", tree.This()),
    )
    _, both = sentences("Select a follower. Draw 6 cards and destroy it.")
    assert both.second == tree.Do("destroy", tree.It())


def test_only_a_card_in_a_public_zone_is_a_target():
    assert ability("Strike: Select a spell in your cemetery and banish it.").has(tree.Target)
    assert not ability("Strike: Select a spell in your hand and banish it.").has(tree.Target)


def test_a_word_before_token_is_a_trait_or_a_name():
    assert ability("Strike: Engage each Golem token.").has(tree.Tagged)
    assert ability("Strike: Engage each Dragon token.").has(phrases.Called)


def test_their_means_the_player_who_acts():
    (theirs,) = sentences("Each opponent banishes a spell in their cemetery.")
    assert theirs.players is nodes.Players.OPPONENT
    assert list(theirs.find(tree.InZone)) == [tree.InZone("cemetery", tree.Who.YOU)]
    assert DIALECT.quote("sentence", theirs) == "each opponent banishes a spell in their cemetery"


def test_a_reminder_may_run_over_lines():
    assert ability("Stack. (It keeps counters.\nDraw a card.)", "amulet") == tree.Keyword("Stack")


def test_built_in_cards_print_back():
    for card in BUILT_IN.values():
        assert_prints_back(card)


def test_keyword_rules():
    card = compiled("[evolve][cost07]: Evolve this.\n[lastwords] Earth Rite: Give your followers Bane.")
    assert set(keyword_rules(card)) == {"Evolve", "Last Words", "Earth Rite", "Bane"}


def test_traits():
    card = define(CardLine(1, "Sample", ("amulet", "trait Earth Sigil", "cost 2")))
    assert (card.types, card.tags, card.stats) == ({"amulet", "neutral"}, {"earth sigil"}, {"cost": 2})


@pytest.mark.parametrize(
    "traits",
    [
        ("cost 2",),
        ("spell", "amulet"),
        ("spell", "runecraft", "havencraft"),
        ("spell", "cost 1", "cost 2"),
        ("spell", "trait"),
        ("follower", "evolved"),
    ],
)
def test_faulty_traits(traits):
    with pytest.raises(ScriptError):
        define(CardLine(1, "Sample", traits))


def test_every_real_card_is_read_and_prints_back(test_data):
    text = (test_data / "cards" / "shadowverse-evolve.json").read_text(encoding="utf-8")
    catalog = Catalog(define, DIALECT, read_card_list(text))
    cards = [catalog.versions(name)[0] for name in catalog.names]
    assert [card.name for card in cards if card.support != "compiled"] == []
    for card in cards:
        assert_prints_back(card)
        if token := BUILT_IN.get(card.name):
            assert (token.types, token.tags, token.stats) == (card.types, card.tags, card.stats)
