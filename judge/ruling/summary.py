"""What came of a path: the table at its end against the table as it was set."""

from collections import Counter

from judge.kernel import naming
from judge.kernel.door import differences
from judge.kernel.events import DRAW
from judge.kernel.game import Game
from judge.kernel.table import Card, GameObject, Zone
from judge.kernel.trace import Change
from judge.kernel.values import Derived
from judge.ruling.paths import Path
from judge.script.text import listed


class Comparison:
    def __init__(self, start: Game) -> None:
        """`start` is a table that has been set and not played. It may be played afterwards."""
        self.time, self.facts = (start.turn, start.point), start.facts()
        self.player_facts = {player: start.player_facts(player) for player in start.players}
        self.zones = [card.zone for card in start.cards]
        self.before = _facts_by_card(start, start.engine.derived(start))

    def of(self, game: Game, path: Path) -> tuple[tuple[str, ...], tuple[Change, ...]]:
        """The summary's sentences, and the same changes as data."""
        changes = list(differences("game", self.facts, game.facts()))
        ranked: list[tuple[int, str]] = []
        for player in game.players:
            for change in differences(player, self.player_facts[player], game.player_facts(player)):
                changes.append(change)
                ranked.append(
                    (
                        0 if change.aspect in ("points", "life") else 2,
                        f"{player}'s {change.aspect}: {change.after or 0} (was {change.before or 0}).",
                    )
                )
        changed: list[tuple[int, Card, str]] = []
        for index, (card, after) in enumerate(
            zip(game.cards, _facts_by_card(game, game.derived), strict=True)
        ):
            was = self.zones[index] if index < len(self.before) else None
            before = self.before[index] if was else {}
            if before == after:
                continue
            own = list(differences(naming.label(game, card), before, after))
            changes += own
            rank = 2 if _is_stock(game, card) else 0 if card.in_play or (was and was.kind.in_play) else 1
            changed.append((rank, card, _what_became(game, card, was, own)))
        alike = Counter((card.name, card.owner, text) for _, card, text in changed)
        for rank, card, text in changed:
            is_one_of_several = alike[card.name, card.owner, text] > 1 and _is_stock(game, card)
            is_folded = is_one_of_several and (card.name, card.copy) not in game.numbered
            ranked.append((rank, (f"{card.owner}'s {card.name}" if is_folded else game.name(card)) + text))
        lines = Counter(text for _, text in sorted(ranked, key=lambda pair: pair[0]))
        table = [text if count == 1 else f"{text[:-1]} ({count} cards)." for text, count in lines.items()]
        refusals = [f"Not allowed: {each.text}. {each.refusal.reason}" for each in path.refusals]
        summary = [*_result(game), *refusals, *table, *self._time(game)]
        return tuple(summary or ["Nothing on the table changes."]), tuple(changes)

    def _time(self, game: Game) -> list[str]:
        if game.winner or (game.turn, game.point) == self.time:
            return []
        return [f"It is now the {game.vocabulary.point_name(game.point)} of {game.turn_player}'s turn."]


def _result(game: Game) -> list[str]:
    if game.winner == DRAW:
        return ["The game is a draw."]
    winners = [player for player in game.players if game.winner and game.is_winner(player)]
    return [f"{listed(winners)} {'win' if winners[1:] else 'wins'}."] if winners else []


def _facts_by_card(game: Game, derived: dict[tuple[GameObject, str], Derived]) -> list[dict[str, str]]:
    facts = {card: card.facts() for card in game.cards}
    for (held, aspect), fact in derived.items():
        if held.exists and not fact.as_printed:
            facts[held.card][aspect] = fact.value or "none"
    return list(facts.values())


def _is_stock(game: Game, card: Card) -> bool:
    """A filler or a basic resource, which a question is seldom about."""
    is_built_in = card.name in game.engine.built_in and not card.is_a("token")
    return (is_built_in or bool(game.engine.filler_name(card))) and card.slot is None


def _what_became(game: Game, card: Card, was: Zone | None, changes: list[Change]) -> str:
    """The rest of a sentence that opens with the card's name. `was` is the zone that it began in."""
    has_moved = was is None or was.label != card.zone.label
    stays_in_play = was is not None and was.kind.in_play and card.in_play
    told = [
        each
        for each in changes
        if not has_moved or ((each.after or stays_in_play) and each.aspect not in ("zone", "slot"))
    ]
    facts = ", ".join(map(_fact, told))
    if not has_moved:
        return f": {facts}."
    if was and str(was) == str(card.zone):
        move = f"is now {card.controller}'s, {naming.whereabouts(card)}"
    elif card.zone is game.gone:
        move = "stops existing" if was else "is made and stops existing"
    else:
        move = f"goes from {was} to {card.zone}" if was else (f"is made, and is {naming.whereabouts(card)}")
    return f" {move}{': ' * bool(facts)}{facts}."


def _fact(change: Change) -> str:
    if change.after == "yes":
        return change.aspect
    if change.before == "yes":
        return "face-up" if change.aspect == "face-down" else f"no longer {change.aspect}"
    if change.aspect == "damage" or change.aspect.endswith(" counters"):
        return f"{change.after or 'no'} {change.aspect.removesuffix('s' * (change.after == '1'))}"
    if change.aspect == "controller":
        return f"controlled by {change.after or 'nobody'}"
    return f"{change.aspect} {change.after or 'as printed'}"
