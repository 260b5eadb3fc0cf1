"""Dealing damage, and what comes in its place (7.4, 7.7)."""

from collections.abc import Iterator

from judge.games.arkairos import moves, readings
from judge.games.arkairos.events import HurtPlayer, News, PlayerCounters, Poison
from judge.games.arkairos.protection import outside_scope, prevention
from judge.games.arkairos.state import ArkGame, Recipient, Ward
from judge.kernel.context import Context
from judge.kernel.decisions import Procedure
from judge.kernel.events import Damage, Event, Note
from judge.kernel.table import Card, GameObject
from judge.kernel.trace import Reading
from judge.quick_classes import dataclass
from judge.script.text import counted


@dataclass(frozen=True)
class Hit:
    source: GameObject
    to: Recipient
    amount: int
    rules: tuple[str, ...]
    context: Context | None = None
    """The spell or ability that deals it; None for combat damage."""
    detail: str = ""
    readings: tuple[Reading, ...] = ()


def deal(game: ArkGame, hits: list[Hit]) -> Procedure[bool]:
    """All at once. Says whether any landed."""
    events = [event for hit in hits for event in _events(game, hit)]
    return bool(events) and bool((yield from game.do(*events)))


def _events(game: ArkGame, hit: Hit) -> Iterator[Event]:
    source, to, amount = game.name(hit.source.card), game.call(hit.to), hit.amount
    kind = "damage" if hit.context else "combat damage"
    if amount <= 0:
        yield Note(
            text=f"{source} deals no {kind} to {to}{hit.detail}.", rules=hit.rules, readings=hit.readings
        )
        return
    if moves.is_a_creature(hit.source) and "TOXIN" in game.keywords_of(hit.source):
        yield _toxin(
            game,
            hit,
            f"{source} has TOXIN, "
            f"so in place of {kind} it puts {counted(amount, 'TOXIN counter')} on {to}{hit.detail}.",
        )
        return
    if prevented := prevention(game, hit.source, hit.to, hit.context):
        text = f"The {amount} {kind} from {source} to {to} is prevented, because {prevented.reason}."
        yield Note(text=text, rules=prevented.rules, readings=prevented.readings)
        return
    if not hit.context and isinstance(hit.to, Card) and outside_scope(game, hit.to, hit.source.card):
        text = f"The protection of {to} covers only what it lists, and combat damage is not listed."
        yield Note(text=text, rules=("8.2.shield.scoped-protection",))
    for ward in _wards(game, hit.to):
        if stopped := min(ward.left, amount):
            # Spent now, as another hit that lands with this one must find it gone.
            ward.left, amount = ward.left - stopped, amount - stopped
            yield Note(
                text=f"{ward.origin} prevents {stopped} of the {kind} from {source} to {to}.", rules=("3.1",)
            )
    if not amount:
        return
    text, told = f"{source} deals {amount} {kind} to {to}{hit.detail}.", tuple(_news(hit, amount))
    if isinstance(hit.to, str):
        yield HurtPlayer(hit.to, amount, text=text, rules=hit.rules, readings=hit.readings, news=told)
    else:
        yield Damage(
            hit.to,
            amount,
            hit.source,
            hit.context is None,
            text=text,
            rules=hit.rules,
            readings=hit.readings,
            news=told,
        )


def _toxin(game: ArkGame, hit: Hit, text: str) -> Event:
    if prevention(game, hit.source, hit.to, hit.context):
        text += " That is not damage, so it cannot be prevented."
    rules = ("8.2.toxin", *(rule for rule in hit.rules if rule != "7.7"))
    if isinstance(hit.to, str):
        return PlayerCounters(
            hit.to, "toxin", hit.amount, text=text, rules=(*rules, "8.4"), readings=hit.readings
        )
    return Poison(hit.to, hit.amount, hit.context is None, text=text, rules=rules, readings=hit.readings)


def _wards(game: ArkGame, to: Recipient) -> list[Ward]:
    wards = (each for each in game.effects if isinstance(each, Ward))
    return [each for each in wards if (to.now in each.objects if isinstance(to, Card) else each.player == to)]


def _news(hit: Hit, amount: int) -> Iterator[News]:
    actor = hit.source.seen.controller
    other, player = (None, hit.to) if isinstance(hit.to, str) else (hit.to.now, hit.to.controller)
    victim = "creature" if other else "player"
    names = ["damage", f"damage to {victim}", *["damage to opponent"] * (not other and player != actor)]
    if hit.context is None:
        names += ["combat damage", f"combat damage to {victim}"]
    for name in names:
        yield News(name, hit.source, actor, other=other, player=player, amount=amount)
    yield News("damaged" if other else "hurt", other, player, amount=amount)


def lose_cards(game: ArkGame, player: str, amount: int) -> Procedure[None]:
    """Damage to a player takes cards from USED, and then from the BOOK."""
    lost, why, left = game.zone(player, "lost"), f"For the {amount} damage to {player}", amount
    for pile in ("used", "book"):
        left -= yield from moves.move_top(game, game.zone(player, pile), left, lost, why, "7.4", "2.1")
    if left:
        game.note(
            f"{player} has no cards left for the other {left} damage. That is not a loss: "
            "only a failed draw is.",
            "10",
        )


def doubts_about(game: ArkGame, context: Context) -> tuple[Reading, ...]:
    """The readings that a spell's or an ability's damage rests on."""
    is_in_battle = game.engine.in_combat(game)
    return (readings.SPELL_DAMAGE,) * is_in_battle + (readings.LAST_KNOWN,) * (not context.source.exists)
