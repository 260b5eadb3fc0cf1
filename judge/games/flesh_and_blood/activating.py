"""Activating an ability (5.2)."""

from judge.games.flesh_and_blood import (
    combat,
    continuous,
    costs,
    declaring,
    facts,
    looks,
    permissions,
    playing,
    wording,
    working,
)
from judge.games.flesh_and_blood.declaring import Written
from judge.games.flesh_and_blood.effects import lasting
from judge.games.flesh_and_blood.history import report
from judge.games.flesh_and_blood.looks import Look
from judge.games.flesh_and_blood.state import FabGame, Layer, Play, Waiting
from judge.games.flesh_and_blood.text import nodes as n
from judge.games.flesh_and_blood.vocabulary import AS_INSTANT
from judge.kernel.decisions import Procedure
from judge.kernel.events import Note, Push
from judge.kernel.game import unreadable
from judge.kernel.naming import identify, whereabouts
from judge.kernel.refusal import Refusal, refuse_if
from judge.kernel.table import Card
from judge.kernel.values import Sum
from judge.script.errors import ScriptError
from judge.script.model import Action

_ATTACK = n.Simply("attack")


def abilities_of(game: FabGame, card: Card) -> list[n.Activation]:
    return [each for each in looks.look(game, card.now).text if isinstance(each, n.Activation)]


def is_attack_layer(ability: n.Activation) -> bool:
    return any(each.verb == "attack with" for each in ability.effect.find(n.Do))


def propose(game: FabGame, card: Card, ability: n.Activation, player: str) -> tuple[Look, Play]:
    """The layer as it would be on the stack."""
    is_proxy = _ATTACK in ability.effect.find(n.Simply)
    layer = Layer(
        card,
        0,
        origin=card.now,
        controller=player,
        timing=ability.timing,
        is_proxy=is_proxy,
        go_again=ability.go_again,
    )
    play = working.play_for(looks.look(game, card.now), ability)
    play.layer, play.x = layer, 0
    return looks.look(game, layer), play


def _mark(source: Look, ability: n.Activation) -> str:
    return f"used {next(at for at, each in enumerate(source.text) if each is ability)}"


def objection(subject: Look, ability: n.Activation, play: Play, as_instant: bool = False) -> Refusal | None:
    game, player = play.game, subject.controller
    source, name = looks.look(game, play.source), play.source_name
    is_attack = subject.is_attack or is_attack_layer(ability)
    if play.controller != player:
        return Refusal(f"{name} is {play.controller}'s, so {player} cannot activate it.", "5.2.2")
    if not working.works(source, ability):
        where = "face-down" if source.is_hidden else whereabouts(play.source.card)
        return Refusal(
            f"{name} is {where}, where that ability does not work.",
            "1.7.4a" if source.zone == "chain" else "1.7.4",
            "5.2.2",
        )
    if as_instant and ability.timing != "instant":
        leave = continuous.as_it_is_played(subject, n.Playable)
        if not any(each.as_instant for each, _ in leave):
            return Refusal(f"Nothing lets {player} activate {name} as an instant.", "5.1.3d", "8.1.1d")
    if (limit := _limit(source, ability, is_attack)) is not None and play.source.card.marks.get(
        _mark(source, ability), 0
    ) >= limit:
        return Refusal(f"That ability of {name} has been used as often as it may be this turn.", "5.2.1a")
    if refusal := permissions.timing_objection(
        subject, "instant" if as_instant else ability.timing, is_attack
    ):
        return refusal
    if ability.condition and not facts.holds(ability.condition, play):
        return Refusal(
            f'{name} can be activated only if "{wording.quote(ability.condition)}".', *play.rules, "5.2.1e"
        )
    return permissions.ban_objection(subject, source, "activate", is_attack)


def _limit(source: Look, ability: n.Activation, is_attack: bool) -> int | None:
    if ability.limit is None:
        return None
    extras = [each.total for each, _ in continuous.modifiers_on(source, n.ExtraAttack)] if is_attack else []
    return max(ability.limit, *filter(None, extras), 0) + extras.count(None)


def price(subject: Look, ability: n.Activation, play: Play, resources: int) -> Sum:
    own = facts.amount(ability.surcharge, play) - facts.amount(ability.discount, play)
    return costs.price(subject, resources, "printed", (own, "by its own text"))


def _named(game: FabGame, action: Action) -> tuple[Card, n.Activation]:
    player = action.player
    zones = [
        str(each)
        for each in action.clauses.get(
            "from", ("hero", "arena", "chain", "hand", "banished", "graveyard", "arsenal")
        )
    ]
    copies = game.copies.get(getattr(action.subject[0], "name", ""), [])
    own = [card for card in copies if card.zone.player == player and card.zone.name in zones]
    usable = [
        card
        for card in own
        if any(working.works(looks.look(game, card.now), each) for each in abilities_of(game, card))
    ]
    card = identify(game, action.subject[0], usable or own)
    if card.definition.unread:
        raise unreadable(card.definition, game.line)
    if not (abilities := abilities_of(game, card)):
        raise Refusal(f"{game.name(card)} has no activated ability.", "5.2.1")
    if not 0 < (number := action.number("ability") or 1) <= len(abilities):
        raise ScriptError(
            game.line, f"{game.name(card)} has no activated ability {number}: it has {len(abilities)}."
        )
    return card, abilities[number - 1]


def activate(game: FabGame, action: Action) -> Procedure[None]:
    player, written, as_instant = action.player, Written.of(action), AS_INSTANT in action.clauses
    card, ability = _named(game, action)
    subject, play = propose(game, card, ability, player)
    refuse_if(objection(subject, ability, play, as_instant))
    if named := action.clauses.get("with"):
        raise Refusal(f"That ability of {play.source_name} has no {named[0]} to pay.", "5.1.3b")
    layer, timing = subject.held, "instant" if as_instant else ability.timing
    assert isinstance(layer, Layer)
    layer.since, mark = game.tick(), _mark(looks.look(game, card.now), ability)
    is_extra = card.marks.get(mark, 0) >= (ability.limit or facts.MOST)
    card.marks[mark] = card.marks.get(mark, 0) + 1
    if layer.is_proxy:
        game.proxies[card.now] = layer
    item = Waiting(play, ability, (ability.effect,), layer=layer)
    text = f"{player} activates {play.source_name}{' to attack' * layer.is_proxy}."
    allowed = "7.6.3a" if game.is_chain_open and timing == "action" else permissions.PLAY_RULES[timing]
    yield from game.do(Push(item, text=text, rules=("5.2.2a", allowed, *play.rules, *["5.2.3c"] * is_extra)))
    game.under_way.append(item)
    play.x = yield from playing.declare_x(play, written, any(cost.has(n.X) for cost in ability.costs))
    yield from lasting.bind_waiting(game, layer)
    yield from declaring.declare(item.effects, play, written, "5.1.4a")
    if layer.is_proxy or is_attack_layer(ability):
        yield from combat.open_layer_step(play, layer, written, "8.3.1b" if layer.is_proxy else "8.5.38c")
    playing.check_all_declared(play, written)
    due, deeds = costs.split(ability.costs, play)
    cost = price(looks.look(game, layer), ability, play, due["resources"])
    yield from costs.pay_assets(play, due, cost, timing == "action", action.clauses.get("pitching", ()))
    play.paying = list(action.clauses.get("paying", ()))
    yield from costs.pay_deeds(play, deeds)
    costs.check_all_spent(play)
    news = (report("activate", player, layer, play=play), *combat.targeting(game, layer))
    yield from game.do(
        Note(text=f"{item} has now been activated.", rules=("5.2.2b",), news=news, bookkeeping=True)
    )
    game.under_way.pop()
