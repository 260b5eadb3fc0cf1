"""Instructions that other players carry out, or have a say in (352.10.e)."""

from dataclasses import replace

from judge.cards import tree
from judge.games.riftbound import costs, targets
from judge.games.riftbound.effects.dispatch import carry_out
from judge.games.riftbound.selectors import Null
from judge.games.riftbound.state import Scene
from judge.games.riftbound.text import nodes
from judge.games.riftbound.text.phrases import Actor
from judge.kernel import selecting
from judge.kernel.choices import accepts, ask, card_choice, number_choice
from judge.kernel.decisions import Choice, Option, Procedure
from judge.kernel.interpreter import quote, run
from judge.kernel.table import Card
from judge.script.text import listed


def _actors(actor: Actor, scene: Scene) -> list[str]:
    game, player = scene.game, scene.controller
    match actor:
        case Actor.YOU:
            return [player]
        case Actor.EACH | Actor.EACH_OTHER:
            return [each for each in game.turn_order if actor is Actor.EACH or each != player]
        case Actor.EACH_OPPONENT:
            return game.opponents(player)
        case Actor.THAT_PLAYER:
            return [scene.player] if scene.player in game.turn_order else []
    known = [held for held in scene.it or () if held.exists or held in scene.followed]
    if not known:
        raise Null
    return [known[0].card.owner if actor is Actor.OWNER else known[0].seen.controller]


def run_as(player: str, effect: tree.Effect, scene: Scene) -> Procedure[bool]:
    """What another player picks is not targeted (352.10.e)."""
    before = scene.controller, scene.cannot_target, scene.has_no_you
    places = scene.here_instead, scene.place
    scene.controller, scene.cannot_target, scene.has_no_you = player, True, False
    try:
        yield from run(effect, scene)
    finally:
        scene.controller, scene.cannot_target, scene.has_no_you = before
        if player != scene.controller and (scene.here_instead or scene.place) is scene.game.zone(
            player, "base"
        ):
            # One player's unit being diverted to their base moves the place for nobody else.
            scene.here_instead, scene.place = places
    return scene.did


@carry_out.register
def _by(effect: nodes.By, scene: Scene) -> Procedure[bool]:
    players = _actors(effect.actor, scene)
    if effect.from_next:
        players = _from_the_next(players, scene)
    it, earlier, group = scene.it, list(scene.earlier), scene.group
    named, did = [], {}
    if players[1:] and not effect.from_next:
        scene.game.note(f"The players act one at a time, in turn order: {listed(players)}.", "303.2.a")
    for player in players:
        scene.is_obliged = effect.actor is Actor.YOU
        scene.it, scene.earlier = it, list(earlier)
        # When several players act on "those cards", each acts on their own.
        scene.group = [held for held in group if not players[1:] or held.seen.controller == player]
        did[player] = yield from run_as(player, effect.effect, scene)
        named += scene.group
    scene.group, scene.is_obliged = named, False
    # After "each player", an "if you do" asks about you alone.
    return did.get(scene.controller, any(did.values()))


@carry_out.register
def _choose_player(effect: nodes.ChoosePlayer, scene: Scene) -> Procedure[bool]:
    if id(effect) not in scene.decided:
        options = [Option(player, player) for player in selecting.players(effect.who, scene)]
        (scene.player,) = yield from ask(
            scene.game, Choice(scene.controller, "chooses", "a player", ("352.9",), options)
        )
    scene.player = scene.decided.get(id(effect), scene.player)
    return True


@carry_out.register
def _unless(effect: nodes.UnlessThey, scene: Scene) -> Procedure[bool]:
    game = scene.game
    if isinstance(first := next(effect.effect.find(tree.What), None), tree.Target):
        scene.it = [held for held in scene.targets.get(id(first), ()) if held.exists]
    for player in _actors(effect.actor, scene):
        theirs = replace(scene, controller=player)
        what = f"whether to avert {scene.source_name}"
        if costs.objection(effect.costs, theirs) is None and (
            yield from accepts(game, player, what, ("352.9",), scene.source.card)
        ):
            game.note(f"{player} takes the alternative that {scene.source_name} offers.", "352.9")
            yield from costs.pay_in_effect(effect.costs, theirs)
            if effect.alternative:
                yield from run(effect.alternative, scene)
            return False
    yield from run(effect.effect, scene)
    return scene.did


def _from_the_next(players: list[str], scene: Scene) -> list[str]:
    order = scene.game.turn_order
    return sorted(
        players, key=lambda each: (order.index(each) - order.index(scene.controller) - 1) % len(order)
    )


@carry_out.register
def _nominate(effect: nodes.Nominate, scene: Scene) -> Procedure[bool]:
    game, picked = scene.game, list[Card]()
    fitting = selecting.matching(effect.what.kind, scene)
    for player in _from_the_next(_actors(Actor.EACH_OTHER, scene), scene):
        if not (left := [card for card in fitting if card not in picked]):
            game.note(f"There is nothing left for {player} to pick.", "055")
            continue
        what = f"a card for {scene.source_name}"
        picked += yield from ask(game, card_choice(game, player, what, left, ("352.10.e",), in_view=fitting))
        game.note(f"{player} picks {game.name(picked[-1])}, which is no target.", "352.10.e")
    targets.remember(scene, [card.now for card in picked])
    return bool(picked)


def pick_option(player: str, options: tuple[tree.Effect, ...], scene: Scene) -> Procedure[tree.Effect]:
    words = {number: f'"{quote(scene, "action", each)}"' for number, each in enumerate(options, 1)}
    what = " or ".join(f"{number} ({each})" for number, each in words.items())
    (number,) = yield from ask(scene.game, number_choice(player, what, tuple(words), ("352.9",)))
    scene.game.note(f"{player} picks {words[number]}.", "352.9")
    return options[int(number) - 1]


@carry_out.register
def _offer(effect: nodes.Offer, scene: Scene) -> Procedure[bool]:
    options, picks = (effect.first, effect.second), {}
    for player in _actors(Actor.EACH_OTHER, scene):
        picks[player] = yield from pick_option(player, options, scene)
    for option in options:
        for player in (each for each, picked in picks.items() if picked is option):
            yield from run_as(scene.controller, option, scene)
            yield from run_as(player, option, scene)
    return True
