"""Whether a card or ability may be played now, before anything is declared or paid (5.1.5, 8.1)."""

from judge.games.flesh_and_blood import (
    continuous,
    facts,
    looks,
    readings,
    replacing,
    selectors,
    wording,
    working,
)
from judge.games.flesh_and_blood.history import report
from judge.games.flesh_and_blood.looks import Look
from judge.games.flesh_and_blood.state import FabGame, Lasting, source_of
from judge.games.flesh_and_blood.text import nodes as n
from judge.games.flesh_and_blood.vocabulary import REACTION_STEP, RESOLUTION_STEP
from judge.kernel.events import Note
from judge.kernel.naming import whereabouts
from judge.kernel.refusal import Refusal, Unstated
from judge.kernel.table import Card
from judge.script.errors import Unsupported

PLAY_RULES = {
    "action": "8.1.1a",
    "attack reaction": "8.1.2a",
    "defense reaction": "8.1.3a",
    "instant": "8.1.6a",
}


def leave_to_play(game: FabGame, card: Card, player: str) -> list[tuple[n.Playable, Lasting]]:
    """The effects that let this player play the card from somewhere, or as an instant."""
    as_it_lies, as_played = looks.look(game, card.now), Look(game, card.now, played_by=player)
    found = continuous.modifiers_on(as_it_lies, n.Playable) + continuous.as_it_is_played(
        as_played, n.Playable
    )
    # One that holds both before and while the card is played is found twice.
    own = {(each, effect.origin): effect for each, effect in found if effect.context.controller == player}
    return [(each, effect) for (each, _), effect in own.items()]


def from_here(leave: n.Playable, card: Card) -> bool:
    is_hidden = "face-down" in card.states and card.zone.name == "banished"
    return leave.zone == "here" or (leave.zone == card.zone.name and not is_hidden)


def zone_objection(game: FabGame, card: Card, player: str, by_rune_gate: bool) -> Refusal | None:
    name, zone = game.name(card), card.zone
    if by_rune_gate:
        return _rune_gate_objection(game, card, player)
    if zone.player == player and zone.name in ("hand", "arsenal"):
        return None
    if any(from_here(each, card) for each, _ in leave_to_play(game, card, player)):
        return None
    reason = f"{name} is {whereabouts(card)}, and nothing lets {player} play it from there."
    if "rune gate" in looks.look(game, card.now).keywords and zone.name == "banished":
        reason += " To use its rune gate, add `with rune gate`."
    return Refusal(reason, "5.1.1a", "5.1.2b")


def _rune_gate_objection(game: FabGame, card: Card, player: str) -> Refusal | None:
    subject, name = looks.look(game, card.now), game.name(card)
    if (
        "rune gate" not in subject.keywords
        or card.zone is not game.zone(player, "banished")
        or subject.is_hidden
    ):
        return Refusal(
            f"Rune gate plays only a face-up card that has it, from {player}'s banished zone.", "8.3.27"
        )
    runechants = sum(each.definition.name == "Runechant" for each in game.cards_of(player, "arena"))
    if runechants < (cost := subject.number("cost") or 0):
        return Refusal(f"{name} costs {cost}, and {player} controls only {runechants} Runechants.", "8.3.27")
    return None


def timing_of(subject: Look, as_instant: bool) -> str:
    """Of several types, the one that restricts it most."""
    timing = next((each for each in PLAY_RULES if each in subject.words), "")
    return "instant" if as_instant and timing == "action" else timing


def type_objection(subject: Look) -> Refusal | None:
    if timing_of(subject, False):
        return None
    name = subject.game.name(subject.held.card)
    for kind, rule in (("resource", "8.1.7a"), ("block", "8.1.12a")):
        if kind in subject.words:
            return Refusal(f"{name} is a {kind} card, which cannot be played.", rule)
    rule = next((rule for kind, rule in _NEVER_PLAYED.items() if kind in subject.words), "2.15.1")
    return Refusal(f"{name} is not an action, an instant or a reaction, so it cannot be played.", rule)


_NEVER_PLAYED = {"mentor": "8.1.10", "equipment": "8.1.4", "weapon": "8.1.9", "demi-hero": "8.1.11"}


def timing_objection(subject: Look, timing: str, is_attack: bool) -> Refusal | None:
    """`subject` is the card or layer as it would be on the stack, where it is not yet."""
    game, player, name = subject.game, subject.controller, subject.game.name(subject.held.card)
    if timing == "action":
        return _action_objection(game, player, name, is_attack)
    if timing != "instant":
        return _reaction_objection(game, player, name, timing)
    if is_attack and (player != game.turn_player or (game.is_chain_open and game.point != RESOLUTION_STEP)):
        raise Unsupported(
            f"{name} would attack out of turn or during another attack, which no rule provides for."
        )
    return None


def _action_objection(game: FabGame, player: str, name: str, is_attack: bool) -> Refusal | None:
    if game.is_chain_open and game.point != RESOLUTION_STEP:
        reason = (
            f"{name} is an action, and it is the {game.point}. "
            "The next attack has to wait for the resolution step."
        )
        return Refusal(
            reason if is_attack else f"{name} is an action, and the combat chain is open.",
            "7.0.1a",
            "8.1.1b",
            *["8.1.1a"] * bool(game.stack),
        )
    if game.is_chain_open and not is_attack:
        reason = f"{name} is an action and no attack, so the combat chain has to close first."
        return Refusal(reason, "7.0.1a", "8.1.1b", readings=(readings.BETWEEN_LINKS,))
    if game.stack:
        return Refusal(f"{name} is an action, and the stack is not empty.", "8.1.1a")
    if not game.assets[player]["action points"]:
        is_default = (
            player != game.turn_player and "turn" not in game.stated and game.turn == 1 and not game.resolved
        )
        unstated = Unstated(f"it is {game.turn_player}'s turn", f"turn: {player}") if is_default else None
        return Refusal(
            f"{name} costs an action point, and {player} has none.", "8.1.1c", "5.1.7a", unstated=unstated
        )
    if is_attack and player != game.turn_player:
        return Refusal(f"Only {game.turn_player}, whose turn it is, can attack.", "7.6.3a", "1.13.2b")
    return None


def _reaction_objection(game: FabGame, player: str, name: str, timing: str) -> Refusal | None:
    is_attackers = timing == "attack reaction"
    rules = (PLAY_RULES[timing], "7.4.2a" if is_attackers else "7.4.2b")
    if game.point != REACTION_STEP:
        return Refusal(
            f"{name} is {'an' if is_attackers else 'a'} {timing}, and it is not the reaction step.", *rules
        )
    link = game.links[-1]
    hero = selectors.attacking_hero(game, link) if is_attackers else selectors.defending_hero(game, link)
    if not hero:
        role, rule = ("attacking", "8.2.8c") if is_attackers else ("defending", "8.2.8d")
        other = game.name((source_of(link.attack) if is_attackers else link.target).card)
        return Refusal(
            f"{other} is {'attacking' if is_attackers else 'the target'}, so there is no {role} hero.",
            rule,
            rules[0],
        )
    if hero != player:
        return Refusal(
            f"Only {hero}, the {'attacking' if is_attackers else 'defending'} hero, may use {timing}s.",
            *rules,
        )
    return None


def ban_objection(
    subject: Look, as_it_lies: Look, verb: str, is_attack: bool, *details: str
) -> Refusal | None:
    """What effects and the card's own text forbid. `verb` is `play` or `activate`."""
    game, player, name = subject.game, subject.controller, subject.game.name(subject.held.card)
    if "frozen" in as_it_lies.states:
        return Refusal(
            f"{name} is frozen, so it cannot be {'played' if verb == 'play' else 'activated'}.", "8.5.34"
        )
    deeds = ["be played" if verb == "play" else "be activated", *["attack"] * is_attack]
    for deed, each in ((deed, each) for deed in deeds for each in (subject, as_it_lies)):
        if effect := continuous.ban_on(each, deed):
            reason = (
                f"By {effect.origin}, "
                f"{name} cannot {deed}{' now' * bool(effect.always and effect.always.condition)}."
            )
            return Refusal(reason, *effect.context.rules, "1.4.6" if deed == "attack" else "5.1.5")
    news = [report(each, player, subject.held, None, *details) for each in (verb, *["attack"] * is_attack)]
    for proposed in news:
        proposed.before[subject.held] = subject
    if effect := replacing.ban(game, Note(text="", rules=(), news=tuple(news))):
        return Refusal(f'{effect.origin} forbids it: "{wording.quote(effect.rule)}".', "5.1.5", "1.0.2")
    return None


def card_objection(subject: Look, as_it_lies: Look) -> Refusal | None:
    game, player, name = subject.game, subject.controller, subject.game.name(subject.held.card)
    if "arrow" in subject.words:
        has_bow = any("bow" in looks.look(game, card.now).words for card in game.cards_of(player, "arena"))
        if as_it_lies.zone != "arsenal" or not has_bow:
            why = "it is not in arsenal" if has_bow else f"{player} controls no bow"
            return Refusal(f"{name} is an arrow, and {why}.", "8.2.6a")
    for ability in subject.definition.abilities:
        if isinstance(ability, n.PlayOnlyIf) and not facts.holds(
            ability.condition, working.play_for(subject, ability)
        ):
            return Refusal(f'{name} can be played only if "{wording.quote(ability.condition)}".', "5.1.5")
    return None
