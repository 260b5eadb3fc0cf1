"""Declaring defenders (7.3.2), and what else makes a card a defending card (7.0.5)."""

from __future__ import annotations

from collections.abc import Sequence

from judge.games.flesh_and_blood import continuous, looks, replacing, selectors, wording
from judge.games.flesh_and_blood.effects import lasting
from judge.games.flesh_and_blood.events import Travel
from judge.games.flesh_and_blood.history import Report, report
from judge.games.flesh_and_blood.looks import Look
from judge.games.flesh_and_blood.state import FabGame, Link
from judge.games.flesh_and_blood.text import nodes as n
from judge.games.flesh_and_blood.vocabulary import ATTACK_STEP, DEFEND_STEP, DEFENDS, LAYER_STEP
from judge.kernel.decisions import Declaration, Procedure
from judge.kernel.events import Event, Note, SetStates
from judge.kernel.game import unreadable
from judge.kernel.naming import identify, whereabouts
from judge.kernel.refusal import Refusal, refuse_if
from judge.kernel.table import Card
from judge.script.model import Action

DEFENDING = frozenset({"defending"})
_LIMIT_RULES = {"8.3.4": ("8.3.4a", "8.3.4b"), "8.3.22": ("8.3.22a", "8.3.22a")}
"""For a card that is added, and for a defense reaction that is played."""


def _as_defender(game: FabGame, card: Card) -> Look:
    subject = Look(game, card.now)
    if card.zone is not game.stack_zone:
        subject.came_from = card.zone.name
    if not card.in_play:
        subject.states = frozenset()
    return subject


def bar(
    game: FabGame, link: Link, cards: Sequence[Card], is_added: bool = False, is_played: bool = False
) -> Refusal | None:
    """Why these cards cannot together become defending cards, if they cannot."""
    attack, name = looks.look(game, link.attack), game.name(link.attack.card)
    joining = [_as_defender(game, card) for card in cards]
    for card, subject in zip(cards, joining, strict=True):
        if card.now in link.defenders:
            return Refusal(f"{game.name(card)} is already defending on this chain link.", "7.0.5b")
        proposed = Note(
            text="", rules=(), news=(report("defend", selectors.player_of(subject), card.now, link.attack),)
        )
        assert isinstance(proposed.news[0], Report)
        proposed.news[0].before[card.now] = subject
        if effect := continuous.ban_on(looks.look(game, card.now), "defend") or replacing.ban(game, proposed):
            return Refusal(f"By {effect.origin}, {game.name(card)} cannot defend.", "1.0.2")
    there = [looks.look(game, held) for held in link.defenders if held.exists]
    for limit, effect in continuous.modifiers_on(attack, n.LimitDefenders):
        fitting = [each for each in (*there, *joining) if selectors.fits(each, limit.kind, effect.context)]
        if len(fitting) > limit.most and any(each in joining for each in fitting):
            rule = next(iter(effect.context.rules), "1.0.2")
            if rule in _LIMIT_RULES and (is_added or is_played):
                rule = _LIMIT_RULES[rule][is_played]
            return Refusal(f"{_limit_in_words(name, limit, effect.origin)}.", rule)
    return None


def _limit_in_words(name: str, limit: n.LimitDefenders, origin: str) -> str:
    if origin in ("dominate", "overpower"):
        return (
            f"{name} has {origin}, "
            f"so only one {'card from hand' if origin == 'dominate' else 'action card'} can defend it"
        )
    return f"By {origin}, {name} {wording.changes([limit])}"


def objection(game: FabGame, link: Link, card: Card, player: str) -> Refusal | None:
    """Why a player cannot declare this card, whatever else is declared."""
    subject, name, zone = looks.look(game, card.now), game.name(card), card.zone
    if not (hero := selectors.defending_hero(game, link)):
        rule = "8.2.8d" if "ally" in looks.look(game, link.target).words else "7.3.2a"
        return Refusal(
            f"The attack is on {game.name(link.target.card)}, and only a hero can be defended.",
            rule,
            "7.3.2a",
        )
    if "defending" in card.states:
        return Refusal(f"{name} is already defending on this combat chain.", "7.3.2b", "7.0.5d")
    if zone.name == "arsenal" and card.definition.unread:
        raise unreadable(card.definition, game.line)
    is_equipment = zone.name == "arena" and "equipment" in subject.words
    is_within_reach = (
        zone.name == "hand" or is_equipment or (zone.name == "arsenal" and "ambush" in subject.keywords)
    )
    if zone.player != player or not is_within_reach:
        return Refusal(
            f"{name} is {whereabouts(card)}. {player} defends with cards from hand and with equipment.",
            "7.3.2a",
        )
    if subject.is_hidden:
        return Refusal(
            f"{name} is face-down, and only public equipment can defend.",
            "7.3.2a",
            *["8.3.36"] * ("cloaked" in subject.keywords),
        )
    if player != hero and (player == link.player or "protect" not in subject.keywords):
        return Refusal(f"The attack is on {hero}, and {name} has no protect against it.", "7.3.2a", "8.3.31")
    if "defense reaction" in subject.words:
        return Refusal(
            f"{name} is a defense reaction. It is played in the reaction step, not declared.",
            "7.3.2a",
            "8.1.3a",
        )
    if subject.value("defense") is None:
        return Refusal(f"{name} has no defense value.", "7.3.2b")
    return None


def candidates(game: FabGame, link: Link, player: str) -> list[Card]:
    held = (card for zone in ("hand", "arena", "arsenal") for card in game.cards_of(player, zone))
    return [card for card in held if not card.definition.unread and not objection(game, link, card, player)]


def _named(game: FabGame, link: Link, action: Action) -> list[Card]:
    cards: list[Card] = []
    in_view = candidates(game, link, action.player)
    hand = game.cards_of(action.player, "hand")
    for term in action.subject:
        is_fit = any(each.name == getattr(term, "name", "") for each in in_view)
        if (card := identify(game, term, in_view if is_fit else hand, cards)) in cards:
            raise Refusal(f"{game.name(card)} cannot be declared twice.", "7.3.2b")
        refuse_if(objection(game, link, card, action.player))
        cards.append(card)
    return cards


def declarers(game: FabGame, link: Link) -> list[str]:
    """The defending hero, then clockwise whoever could protect (7.3.2e)."""
    hero = selectors.defending_hero(game, link)
    others = (
        [each for each in game.clockwise(hero) if each != hero and candidates(game, link, each)]
        if hero
        else []
    )
    return [hero, *others] if hero and hero not in game.out else others


def declare(game: FabGame, link: Link) -> Procedure[None]:
    waiting, declared = declarers(game, link), dict[str, list[Card]]()
    everyone = list(waiting)
    while waiting:
        player = waiting.pop(0)
        action = yield Declaration(player, DEFENDS, is_pause=not declared and player == everyone[0])
        if action and action.verb == DEFENDS:
            declared[player] = _named(game, link, action)
            if refusal := bar(game, link, [card for cards in declared.values() for card in cards]):
                raise refusal.citing("7.3.2b")
            # Consecutive lines are one declaration, in whichever order they are written.
            waiting = [each for each in everyone if each not in declared]
        elif action and action.verb == "concedes":
            waiting = [each for each in (player, *waiting) if each not in game.out]
    cards = [card for player in everyone for card in declared.get(player, ())]
    if cards:
        yield from add(game, link, cards, "", "7.3.2d")
    elif everyone:
        game.note(f"{everyone[0]} declares no defending card.", "7.3.2")


def too_late(game: FabGame, action: Action) -> Refusal:
    """For a declaration at a moment when its player has none to make."""
    if game.point == DEFEND_STEP:
        link = game.links[-1]
        for term in action.subject:
            card = identify(game, term, game.cards_of(action.player, "hand"))
            if refusal := objection(game, link, card, action.player):
                return refusal
        return Refusal(
            "Defending cards are declared once, all together, as the defend step begins.", "7.3.2d"
        )
    is_over = game.is_chain_open and game.point not in (LAYER_STEP, ATTACK_STEP)
    reason = "The defend step of this chain link is over." if is_over else "There is no attack to defend."
    return Refusal(f"{reason} Defending cards are declared in the defend step.", "7.3.2")


def add(game: FabGame, link: Link, cards: Sequence[Card], phrase: str, rule: str) -> Procedure[None]:
    """They defend together, in one event (7.0.5e)."""
    events: list[Event] = []
    hero = selectors.defending_hero(game, link)
    for card in cards:
        subject, name = looks.look(game, card.now), game.name(card)
        player = selectors.player_of(subject)
        news = [report("defend", player, card.now, link.attack, *["alone"] * (len(cards) == 1))]
        rules = [
            rule,
            *["8.1.4b"] * (card.zone.name == "arena"),
            *["8.3.28"] * (card.zone.name == "arsenal" and not phrase),
        ]
        if "protect" in subject.keywords:
            news.append(report("protect", player, card.now))
            rules += ["8.3.31a", *["7.3.2e"] * (player != hero)]
        text = f"{name} {phrase}." if phrase else f"{player} defends with {name}."
        link.defenders.append(card.now)
        if card.zone.name == "arena":
            game.came_from[card.now] = "arena"
            events.append(SetStates([card], DEFENDING, text=text, rules=tuple(rules), news=tuple(news)))
        else:
            chain = game.zone(player, "chain")
            events.append(
                Travel(card, chain, states=DEFENDING, text=text, rules=tuple(rules), news=tuple(news))
            )
    if events:
        yield from game.do(*events)
    for card in cards:
        yield from lasting.bind_waiting(game, card.now, is_defending=True)
