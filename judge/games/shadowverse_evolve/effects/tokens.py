"""Instructions that make tokens (5.4.2, 5.16)."""

from judge.cards.definition import CardDefinition
from judge.games.shadowverse_evolve import moves
from judge.games.shadowverse_evolve.effects.dispatch import carry_out
from judge.games.shadowverse_evolve.effects.picking import how_many, pick
from judge.games.shadowverse_evolve.events import Travel
from judge.games.shadowverse_evolve.state import EX_AREA, FIELD, ZONE_LIMIT, Play, game_of
from judge.games.shadowverse_evolve.text import nodes
from judge.kernel.choices import ask, number_choice
from judge.kernel.decisions import Choice, Option, Procedure
from judge.kernel.table import Zone

_MOST_WORTH_COUNTING = 2 * ZONE_LIMIT


def _make(tokens: list[CardDefinition], zone: Zone, play: Play) -> Procedure[bool]:
    game = game_of(play)
    fitting, play.remaining = yield from moves.tokens_that_fit(game, play.author, tokens, zone)
    cards = yield from moves.create(
        game,
        fitting,
        zone,
        "5.4.2.1" if zone.name == FIELD else "5.4.2",
        "9.1.2.1",
        engaged=play.arrives_engaged,
    )
    play.it = [card.now for card in cards]
    return bool(cards)


@carry_out.register
def _create(effect: nodes.Create, play: Play) -> Procedure[bool]:
    game, kinds = game_of(play), list(effect.tokens)
    if effect.either:
        options = [Option(each, game.token(each.name).name) for each in kinds]
        kinds = yield from ask(
            game, Choice(play.controller, "chooses", "the token to make", ("5.4.2",), options)
        )
    counts = [
        (game.token(each.name), min(how_many(each.count, play), _MOST_WORTH_COUNTING)) for each in kinds
    ]
    tokens = [token for token, count in counts for _ in range(count)]
    return (yield from _make(tokens, game.zone(play.controller, effect.zone), play))


@carry_out.register
def _create_remaining(effect: nodes.CreateRemaining, play: Play) -> Procedure[bool]:
    if play.remaining and not play.it:
        play.game.remarks[
            f"The field was full before {play.source_name} made any token. This ruling still sends them "
            "to the EX area. If the effect itself has to fill the field, none is made."
        ] = None
    return _make(play.remaining, play.game.zone(play.controller, EX_AREA), play)


@carry_out.register
def _create_anywhere(effect: nodes.CreateAnywhere, play: Play) -> Procedure[bool]:
    game, player = game_of(play), play.controller
    token, left, did = game.token(effect.tokens.name), how_many(effect.tokens.count, play), False
    for zone in (game.zone(player, FIELD), game.zone(player, EX_AREA)):
        counts = range(min(left, moves.room(zone)), -1, -1)
        what = f"how many {token.name} tokens to make in {zone}"
        (count,) = yield from ask(game, number_choice(player, what, counts, ("1.3.5.1",)))
        did |= yield from _make([token] * count, zone, play)
        left -= count
    return did


@carry_out.register
def _transform(effect: nodes.Transform, play: Play) -> Procedure[bool]:
    game, token = game_of(play), game_of(play).token(effect.token)
    cards = yield from pick(effect.what, play)
    zones = {card: card.zone for card in cards}
    banishing = (
        moves.travel(
            game,
            card,
            game.zone(card.owner, "banished zone"),
            f"{game.name(card)} is banished, to be transformed.",
            "5.16.1",
            reason="banished by ability",
        )
        for card in cards
    )
    emptied = [
        zones[each.card] for each in (yield from moves.attempt(game, banishing)) if isinstance(each, Travel)
    ]
    if len(emptied) < len(cards):
        game.note(f"A {token.name} token is made only for a card that was banished.", "5.16.1")
    for zone in dict.fromkeys(emptied):
        tokens = [token] * emptied.count(zone)
        made = yield from moves.create(game, tokens, zone, "5.16.1", "9.1.2.1")
        play.it = [card.now for card in made]
    return bool(emptied)
