"""What ten times the questions, or ten times the cards, cost. Arguments name games.

Start-up is left out, since it would hide the growth. Every invented card has a name and a text that the
process has not seen, so none comes from a cache. After a first run, the sizes take three turns, and
each gives its mean.
"""

from itertools import count
from statistics import mean
from time import process_time

from measuring import game_folder, games, report

from judge.cards.catalog import Catalog
from judge.cards.lists import Printing
from judge.games import engine_for
from judge.ruling.runner import rulings

# A card's traits and text, and a zone of play that can hold any number of it.
CARDS = {
    "argent-saga": ("unit, power 1000", "Arrive - Deal {} to target unit.", None),
    "arkairos": ("creature, power 2", "When this creature dies, deal {} damage to each player.", "board"),
    "flesh-and-blood": ("generic, action, item, cost 0", "When this is destroyed, gain {}{{h}}.", "arena"),
    "riftbound": ("unit, might 3", "When you play me, draw {}.", "base"),
    "shadowverse-evolve": ("follower, attack 1, defense 1", "[fanfare] Draw {} cards.", None),
}
SERIAL = count(2)


def invented(game, size):
    traits, text, _ = CARDS[game]
    numbers = [next(SERIAL) for _ in range(size)]
    return [Printing(f"Extra {n}", tuple(traits.split(", ")), (text.format(n),)) for n in numbers]


def starter(game):
    """The lines before its question, and the question."""
    script = (game_folder(game) / "starter.judge").read_text(encoding="utf-8")
    return script[: script.index("question:")], script[script.index("question:") :]


def confirm(script, printings=()):
    for ruling in rulings(script, card_lists=lambda _: printings):
        assert ruling.verdict == "confirmed", ruling.answer


def questions(game, size):
    heading, question = starter(game)
    return lambda: confirm(heading + question * size)


def listed_cards(game, size):
    """A question with the list imported, and then every card of the list compiled."""
    engine, printings = engine_for(game), invented(game, size)

    def work():
        confirm("".join(starter(game)), printings)
        catalog = Catalog(engine.define, engine.dialect, printings)
        unread = [each for name in catalog.names for each in catalog.versions(name)[0].unread]
        assert not unread, unread[0]

    return work


def cards_in(zone):
    def prepare(game, size):
        (heading, question), cards = starter(game), invented(game, size)
        heading += "".join(
            f"card: {card.name} ({', '.join(card.traits)})\n> {card.text[0]}\n" for card in cards
        )
        start, names = f"  Bob {zone}: ", "; ".join(card.name for card in cards)
        if start in question:
            return lambda: confirm(heading + question.replace(start, f"{start}{names}; "))
        return lambda: confirm(heading + question.replace("given:\n", f"given:\n{start}{names}\n"))

    return prepare


def seconds(work):
    started = process_time()
    work()
    return process_time() - started


def measure(game, what, prepare, size):
    seconds(prepare(game, size))
    turns = [[seconds(prepare(game, each)) for each in (size, 10 * size)] for _ in range(3)]
    small, large = (1000 * mean(times) for times in zip(*turns, strict=True))
    report(
        f"{game}, {size} to {10 * size} {what}", large / small, 12, "times", f"{small:.0f} to {large:.0f} ms"
    )


if __name__ == "__main__":
    print("Ten times the questions or the cards")
    for game in games():
        measure(game, "questions", questions, 10)
        measure(game, "cards in a list", listed_cards, 100)
        measure(game, "cards in a hand", cards_in("hand"), 50)
        if zone := CARDS[game][2]:
            measure(game, "cards in play", cards_in(zone), 10)
