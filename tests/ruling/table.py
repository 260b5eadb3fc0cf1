"""A few invented cards, and a short way to put a question about them."""

import judge

CARDS = """\
game: argent-saga
card: Squire (unit, power 1000)
card: Ogre (unit, power 2500)
card: Knight (unit, cost 2, power 2000)
card: Whelp (unit, power 500, subtype Dragon)
card: Herald (unit, power 1000)
> Arrive - Deal 500 to target unit.
card: Seer (unit, power 500)
> Arrive - You may draw a card.
card: Scribe (unit, power 500)
> At the end of your turn - Draw a card.
card: Censor (unit, power 500)
> At the end of your turn - Discard a card.
card: Dart (spell)
> Instacast
> Deal 1000 to target unit.
card: Rally (spell)
> Instacast
> Target unit gets +500 this turn.
card: Seek (spell)
> Search your deck for a Dragon unit and add it to your hand. Draw a card.
"""


def script(given="", when="", then="", cards=""):
    """` / ` starts a new line."""
    text = f"{CARDS}question: What happens?\n{cards}\ngiven:\n{given}\nwhen:\n{when}\nthen:\n{then}\n"
    return text.replace(" / ", "\n")


def ask(given="", when="", then="", cards=""):
    (ruling,) = judge.run(script(given, when, then, cards))
    return ruling


def confirm(given="", when="", then="", cards=""):
    ruling = ask(given, when, then, cards)
    assert ruling.verdict == "confirmed", ruling.answer
    return ruling


def choices(ruling):
    return [outcome.choices for outcome in ruling.outcomes]
