"""Gaining and paying assets, and pitching for them (1.13, 1.14)."""

from collections.abc import Sequence

from judge.games.flesh_and_blood import continuous, looks, moves, replacing
from judge.games.flesh_and_blood.events import ChangeAsset
from judge.games.flesh_and_blood.history import report
from judge.games.flesh_and_blood.state import FabGame, Play
from judge.games.flesh_and_blood.vocabulary import ACTION_PHASE
from judge.kernel.choices import ask, card_choice
from judge.kernel.decisions import Procedure
from judge.kernel.events import Note
from judge.kernel.naming import identify, whereabouts
from judge.kernel.refusal import Refusal, Unstated, refuse_if
from judge.kernel.table import Card
from judge.script.model import Term
from judge.script.text import counted


def gain(
    game: FabGame, player: str, asset: str, amount: int, why: str, *rules: str, play: Play | None = None
) -> Procedure[bool]:
    """`why` opens the sentence: `By go again, `."""
    if asset == "action points" and (player != game.turn_player or not game.is_at(ACTION_PHASE)):
        game.note(
            f"{why}{player} would gain an action point, but it is not {player}'s action phase.",
            "8.5.7b",
            "1.13.2b",
        )
        return False
    news = (report("gain life", player, play=play),) * (asset == "life")
    change = ChangeAsset(
        player, asset, 1, amount=amount, text=f"{why}{player} gains {{}}", rules=rules, news=news
    )
    return amount > 0 and change in (yield from game.do(change))


def lose(
    game: FabGame, player: str, asset: str, amount: int, text: str, *rules: str, play: Play | None = None
) -> Procedure[bool]:
    """`{}` in the text stands for the amount."""
    news = (report("lose life", player, play=play),) * (asset == "life" and play is not None)
    change = ChangeAsset(player, asset, -1, amount=amount, text=text, rules=rules, news=news)
    return amount > 0 and change in (yield from game.do(change))


def floating(game: FabGame, player: str, asset: str) -> int:
    assets = game.assets[player]
    return assets[asset] + assets["chi"] * (asset == "resources")


def worth(game: FabGame, card: Card) -> int:
    return looks.look(game, card.now).number("pitch") or 0


def _yields(card: Card) -> str:
    return "chi" if "chi" in card.definition.tags else "resources"


def pitch_objection(game: FabGame, card: Card, player: str, asset: str) -> Refusal | None:
    name = game.name(card)
    if card.zone is not game.zone(player, "hand"):
        return Refusal(f"{name} is {whereabouts(card)}. {player} pitches only from hand.", "1.14.3")
    if not worth(game, card):
        return Refusal(f"{name} has no pitch value.", "1.14.3a")
    if asset == "chi" != _yields(card):
        return Refusal(f"{name} gives no chi, and chi is what is owed.", "1.14.3b", "1.14.2c")
    proposed = Note(text="", rules=(), news=(report("pitch", player, card.now),))
    if effect := continuous.ban_on(looks.look(game, card.now), "be pitched") or replacing.ban(game, proposed):
        return Refusal(f"{effect.origin} forbids pitching {name}.", "1.0.2")
    return None


def pitchable(play: Play, asset: str) -> list[Card]:
    """The smallest first, which is the order that lets the most be pitched."""
    game, player = play.game, play.actor
    hand = [card for card in game.cards_of(player, "hand") if card is not play.source.card]
    return sorted(
        (card for card in hand if not pitch_objection(game, card, player, asset)),
        key=lambda card: worth(game, card),
    )


def shortfall(play: Play, asset: str, amount: int) -> str | None:
    """Why the actor could not pay this, whatever they pitched."""
    game, player = play.game, play.actor
    means = floating(game, player, asset)
    if asset in ("resources", "chi"):
        means += amount * game.costs_ignored + sum(worth(game, card) for card in pitchable(play, asset))
    return f"{player} cannot pay {_points(amount, asset)}." if means < amount else None


def _points(amount: int, asset: str) -> str:
    return counted(amount, asset.removesuffix("s")) if asset.endswith("s") else f"{amount} {asset}"


def pitch(game: FabGame, card: Card, play: Play, rule: str) -> Procedure[None]:
    player, name, asset, amount = card.owner, game.name(card), _yields(card), worth(game, card)
    going = moves.travel(game, card, "pitch", f"{player} pitches {name}.", rule, play=play)
    going.news = (report("pitch", player, card.now, play.layer, play=play), *going.news)
    going.bookkeeping = True
    gained = ChangeAsset(
        player, asset, 1, amount=amount, text=f"{player} pitches {name} for {{}}", rules=(rule,)
    )
    yield from game.do(going, gained)


def _check(game: FabGame, player: str, cards: Sequence[Card], asset: str, amount: int) -> Refusal | None:
    total = floating(game, player, asset)
    for card in cards:
        if total >= amount:
            reason = f"The cost of {amount} is already covered, so {game.name(card)} cannot be pitched."
            return Refusal(reason, "1.14.3b", "1.14.2d")
        total += worth(game, card)
    if total >= amount or game.costs_ignored:
        return None
    is_default = not cards and not total and f"{player} {asset}" not in game.stated
    unstated = Unstated(
        f"{player} has no {asset}, and the line pitches nothing", f"{player} {asset}: {amount}"
    )
    reason = (
        f"The cost is {_points(amount, asset)}, "
        f"and {player} has only {total}{' after pitching' * bool(cards)}."
    )
    return Refusal(reason, "1.14.2b", unstated=unstated if is_default else None)


def pay(play: Play, asset: str, amount: int, pitching: Sequence[Term] | None, *rules: str) -> Procedure[None]:
    """`pitching` is what the line names; with None, the player is asked if floating points fall short."""
    game, player = play.game, play.actor
    text = f"{player} pays {{}} for {play.source_name}"
    if asset not in ("resources", "chi"):
        if reason := shortfall(play, asset, amount):
            raise Refusal(reason, "1.14.2b", *rules)
        yield from lose(
            game, player, asset, amount, text, "1.14.2e" if asset == "life" else "1.14.2f", *rules
        )
        return
    for card in (yield from _cards_to_pitch(play, asset, amount, pitching)):
        yield from pitch(game, card, play, "1.14.3")
    if game.costs_ignored and not pitching:
        return
    chi = min(game.assets[player]["chi"], amount)
    yield from lose(game, player, "chi", chi, text, "1.14.2c" if asset == "chi" else "1.14.2d", *rules)
    yield from lose(
        game,
        player,
        "resources",
        min(amount - chi, game.assets[player]["resources"]),
        text,
        "1.14.2d",
        *rules,
    )


def _cards_to_pitch(
    play: Play, asset: str, amount: int, pitching: Sequence[Term] | None
) -> Procedure[list[Card]]:
    game, player = play.game, play.actor
    cards: list[Card] = []
    if pitching is not None:
        for term in pitching:
            card = identify(game, term, game.cards_of(player, "hand"), cards)
            if card in cards:
                raise Refusal(f"{game.name(card)} cannot be pitched twice.", "1.14.3")
            refuse_if(pitch_objection(game, card, player, asset))
            cards.append(card)
        refuse_if(_check(game, player, cards, asset, amount))
    elif floating(game, player, asset) < amount and not game.costs_ignored:
        pool = pitchable(play, asset)
        choice = card_choice(
            game,
            player,
            f"the cards to pitch for {play.source_name}",
            pool,
            ("1.14.2d",),
            most=min(len(pool), amount),
            in_view=game.cards_of(player, "hand"),
            objection=lambda card: pitch_objection(game, card, player, asset),
            check=lambda picked: _check(game, player, picked, asset, amount),
        )
        cards = yield from ask(game, choice)
    return cards
