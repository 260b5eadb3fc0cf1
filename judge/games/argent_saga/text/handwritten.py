"""Paragraphs that only one card has, said again in words that the grammar reads."""

from collections.abc import Sequence

from judge.cards.words import Word, digest

_REWORDINGS: dict[str, str] = {
    # Jemial, Cryptic Caster
    "51202805e6dd01ef": "When a Water unit you control enters the field - Put a counter on this card.",
    # Buckeye, the Loyal
    "933c8170ad004604": (
        "At the start of the game, put into play a Hound token with Guardian (Unit * Hound/Light/500) "
        'that has "Cannot attack." and "Sacrifice this card: Target unit cannot take the next damage this '
        'turn."'
    ),
    # Songstress of the Cloudsea
    "3713fca791465c09": (
        "Exhaust: Reveal the top 3 cards of your deck. If 2 or more units have returned to your hand this "
        "turn, you may put a unit among them into play. If you don't, you may add a unit among them to "
        "your hand. Send the rest to the discard zone."
    ),
    # Interdimensional Horror
    "986060a314302b86": (
        "Send a unit under this card to the discard zone, declare a card name: Expel any number of cards "
        "in your opponent's discard zone with that name and any number of cards in your opponent's hand "
        "with that name and any number of cards in your opponent's deck with that name."
    ),
    # Kara, the Glorious Valkyrie
    "c110db91790e6305": (
        "Neither player can play non-Light spells. All non-Light units come into play exhausted."
    ),
    # Veteran of the Gilded Hills
    "f289104a458179ad": (
        "Arrive - If your champion and spirit are the same element, return target unit in your discard "
        "zone with the same element as your champion to your hand."
    ),
    # Cryptic Deflection
    "56d53d5bcc349592": (
        'While your champion is "Jemial, Cryptic Caster", you may remove 4 counters from your champion '
        "instead of paying this card's cost. This turn target unit cannot be targeted by spells or "
        "abilities."
    ),
    # Voidfire Desolation
    "b9b95c996791595a": (
        "Destroy up to one target unit and up to one target augment and up to one target shard and up to "
        "one target tower."
    ),
    # Blazestriker Dive
    "399fe865abb2c26f": (
        "Put a Blazewalker unit from your hand or expel zone with cost (X) into play. If you do, deal "
        "damage equal to its power to a unit in front of it."
    ),
    # Unrestrained Poltergeist
    "bfc63794a2105cc7": (
        "Ruined - Send the top 3 cards of either player's deck to the discard zone. Expel the top 3 cards "
        "of the other player's deck."
    ),
    # Ruka, Pugilist of the Holy Flame
    "efe28c290f69a3b6": (
        "When this card attacks a unit - If your spirit is Fire, you may flip your spirit face-up."
    ),
    # Ghostly Demise
    "19412fd44f8a1768": "Destroy each unit with cost (X).",
    # Philosopher's Stone
    "de816fefeddd418c": (
        "Arrive - Expel each Golem unit in your discard zone. For each card expelled this way, put a "
        "counter on this card."
    ),
}


def rewording(words: Sequence[Word]) -> str | None:
    return _REWORDINGS.get(digest(words))
