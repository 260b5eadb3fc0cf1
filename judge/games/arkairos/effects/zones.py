"""Effects that move cards between zones."""

from dataclasses import replace

from judge.cards import tree
from judge.cards.english import narrowed
from judge.games.arkairos import moves, readings, values
from judge.games.arkairos.cards import is_static
from judge.games.arkairos.effects.picking import choose, deed, happen, in_play, pick, pick_cards, pick_players
from judge.games.arkairos.events import Go
from judge.games.arkairos.playing import bind_kind
from judge.games.arkairos.protection import ZONE_RULES
from judge.games.arkairos.state import ArkGame, Play, Recipient, is_fighting
from judge.games.arkairos.text import nodes
from judge.kernel import selecting
from judge.kernel.choices import ask, card_choice
from judge.kernel.decisions import Option, Procedure
from judge.kernel.events import Alter, Event, Note, Shuffle
from judge.kernel.refusal import Refusal
from judge.kernel.table import Card


@deed.register
def _send(effect: tree.Send, game: ArkGame, play: Play) -> Procedure[bool]:
    cards = yield from pick_cards(effect.what, play, follows=True)
    done = yield from send(
        game,
        play,
        cards,
        effect.zone,
        "top" if effect.end == "shuffled" else effect.end,
        *values.affinity_rules(effect.what, game.vocabulary.words),
    )
    for owner in dict.fromkeys(card.owner for card in cards) if effect.end == "shuffled" else ():
        yield from shuffle(game, owner)
    return done


def send(game: ArkGame, play: Play, cards: list[Card], zone: str, end: str, *rules: str) -> Procedure[bool]:
    events: list[Event] = []
    arrivals: list[Go] = []
    named = _piles_named(play)
    for card in cards:
        name = game.name(card)
        if card.zone is game.gone:
            game.note(f"{name} was a token, and no longer exists.", "8.5.4")
        elif card.zone.name in ("exile", "used") and card.zone.name not in named:
            text = f"{name} is in {card.zone}, which {play.source_name} does not mention, so it stays there."
            game.note(text, ZONE_RULES[card.zone.name])
        elif zone != "board":
            events += _removal(game, play, card, zone, end, rules)
        elif card.now in game.fallen:
            text = f"{name} is destroyed but has not yet left the BOARD, so it cannot be put there."
            game.note(text, "7.5", readings=(readings.LINGERING, readings.MOVING_THE_DESTROYED))
        elif not is_static(card) or card.zone.name == "board":
            game.note(f"{name} cannot be put onto the BOARD.", "3.2" if not is_static(card) else "5.6")
        else:
            text = f"By {play.source_name}, {name}"
            arrivals.append(
                (yield from arrival_by_effect(game, play, card, play.controller, text, ("5.6", *rules)))
            )
    play.followed.update(card.now for card in cards)
    if arrivals:
        yield from moves.enter(game, *arrivals)
        play.it = [each.card.now for each in arrivals]
    return (yield from happen(game, events)) or bool(arrivals)


def _piles_named(play: Play) -> set[str]:
    parts = [part for ability in play.source.card.definition.abilities for part in ability.find(tree.Node)]
    piles = {part.zone for part in parts if isinstance(part, tree.InZone | tree.Send)}
    return piles | {part.pile for part in parts if isinstance(part, nodes.Search)}


def _removal(
    game: ArkGame, play: Play, card: Card, zone: str, end: str, cited: tuple[str, ...]
) -> list[Event]:
    rules = ["5.6", *cited, *["2.5"] * (card.owner != (card.zone.player or card.controller))]
    rules += [ZONE_RULES[each] for each in (card.zone.name, zone) if each in ("used", "exile")]
    rules += ["7.5"] * (
        card.in_play and card.is_a("creature") and zone == "exile" and game.point == "end phase"
    )
    is_stripped = card.in_play and any(card.counters.values()) and zone in ("hand", "book", "used")
    unclear = (readings.NEW_OBJECT,) * is_stripped + (readings.NOT_DYING,) * (card.in_play and zone == "lost")
    unclear += (readings.MOVING_THE_DESTROYED,) * (card.now in game.fallen)
    text = f"By {play.source_name}, {game.name(card)}" + ", which is not destroyed," * (
        card.in_play and zone in ("lost", "exile")
    )
    move = Go(
        card,
        game.zone(card.owner, zone),
        end=end,
        tells_where=True,
        text=text,
        rules=tuple(rules),
        readings=unclear,
    )
    return [*_off_the_stack(game, card, "5.6"), move]


def _off_the_stack(game: ArkGame, card: Card, rule: str) -> list[Event]:
    items = [item for item in game.stack if item.ability is None and item.card is card]
    text = f"{game.name(card)} leaves the Stack without resolving."
    return (
        [Alter(lambda: game.stack.remove(items[0]), text=text, rules=(rule,), bookkeeping=True)]
        if items
        else []
    )


def arrival_by_effect(
    game: ArkGame,
    play: Play,
    card: Card,
    player: str,
    text: str,
    rules: tuple[str, ...],
    turned: bool = False,
) -> Procedure[Go]:
    """A BOON that was not played still enters bound to something, if it can."""
    host: Recipient | None = None
    if card.is_a("boon"):
        kind = bind_kind(card)
        hosts = [each for each in selecting.matching(kind, play) if "death-locked" not in each.states]
        choice = card_choice(game, player, f"what {game.name(card)} binds to", hosts, ("8.2.bind",))
        if kind.type == "player":
            choice = replace(choice, options=[Option(each, each) for each in game.turn_order])
        if choice.options:
            (host,) = yield from ask(game, choice)
    return moves.arrival(game, card, player, text, rules, host, turned)


def shuffle(game: ArkGame, player: str) -> Procedure[bool]:
    return happen(
        game, [Shuffle(game.zone(player, "book"), text=f"{player} shuffles their BOOK.", rules=("5.4",))]
    )


@deed.register
def _search(effect: nodes.Search, game: ArkGame, play: Play) -> Procedure[bool]:
    what = replace(effect.what, kind=narrowed(effect.what.kind, tree.InZone(effect.pile)))
    cards = yield from choose(what, play, play.controller, ("5.3",), may_fail=True)
    play.it = [card.now for card in cards]
    done = yield from send(game, play, cards, effect.zone, "top", "5.3")
    if effect.pile == "book":
        yield from shuffle(game, play.controller)
    return done


@deed.register
def _sacrifice(effect: nodes.Sacrifice, game: ArkGame, play: Play) -> Procedure[bool]:
    done = False
    for player in (yield from pick_players(effect.player, play)):
        if isinstance(effect.what, tree.Chosen):
            cards = yield from choose(effect.what, play, player, ("5.9",), to_sacrifice=True)
            play.it = [card.now for card in cards]
        else:
            cards = in_play((yield from pick(effect.what, play)))
        events = [
            moves.sacrifice(game, card)
            if card.controller == player
            else Note(
                text=f"{player} does not control {game.name(card)}, and cannot sacrifice it.", rules=("5.9",)
            )
            for card in cards
            if card.controller == player or not isinstance(effect.what, tree.Each)
        ]
        done |= yield from happen(game, events)
    return done


@deed.register
def _counter(effect: nodes.CounterSpell, game: ArkGame, play: Play) -> Procedure[bool]:
    events: list[Event] = []
    for card in (yield from pick_cards(effect.what, play)):
        name, rule = game.name(card), "5.6.countered-spells"
        if card.zone is not game.stack_zone or card is play.source.card:
            continue
        if nodes.CannotBeCountered() in card.definition.abilities:
            game.note(f"{name} cannot be countered.", "3.1", rule)
            continue
        unclear = (readings.EVERYTHING_IS_A_SPELL,) * (is_static(card) or "face-up" in card.states)
        text = f"{name} is countered. It does not resolve, its cost stays paid, and it"
        to = game.zone(card.controller, effect.zone)
        events += [
            *_off_the_stack(game, card, rule),
            Go(
                card,
                to,
                "countered" * (effect.zone != "exile"),
                tells_where=True,
                text=text,
                rules=(rule,),
                readings=unclear,
            ),
        ]
    return (yield from happen(game, events))


@deed.register
def _cleave(effect: nodes.Cleave, game: ArkGame, play: Play) -> Procedure[bool]:
    blockers = [held.card for held in game.combat.blockers_of(play.source) if is_fighting(held)]
    boons = [boon for blocker in blockers for boon in game.attached_to(blocker)]
    choice = card_choice(
        game,
        play.controller,
        f"a BOON for the CLEAVE of {play.source_name}",
        boons,
        ("8.2.cleave",),
        least=0,
        concerns=lambda card: card.is_a("boon"),
        objection=lambda card: Refusal(
            f"{game.name(card)} is not a BOON on a creature that blocks {play.source_name}.", "8.2.cleave"
        ),
    )
    if not (picked := (yield from ask(game, choice))):
        game.note(
            f"{play.controller} takes no BOON with CLEAVE."
            if boons
            else "There is no BOON for CLEAVE to take.",
            "8.2.cleave",
        )
        return False
    text = f"By CLEAVE, {game.name(picked[0])}, which is not destroyed,"
    return (
        yield from happen(
            game, [moves.to_lost(game, picked[0], text, "8.2.cleave", unclear=(readings.NOT_DYING,))]
        )
    )
