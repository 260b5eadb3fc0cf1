"""Instructions about numbers: assets, damage, counters and dice."""

from collections.abc import Iterator, Mapping
from itertools import product

from judge.games.flesh_and_blood import (
    assets,
    continuous,
    damage,
    facts,
    history,
    picking,
    readings,
    replacing,
    selectors,
)
from judge.games.flesh_and_blood.effects import possible
from judge.games.flesh_and_blood.effects.dispatch import deed, fails, perform, run
from judge.games.flesh_and_blood.history import report
from judge.games.flesh_and_blood.state import Play, source_of
from judge.games.flesh_and_blood.text import nodes as n
from judge.kernel.choices import divide
from judge.kernel.decisions import Procedure
from judge.kernel.events import AddCounters, Note, SetStates
from judge.kernel.refusal import Refusal
from judge.kernel.table import Card, GameObject
from judge.script.model import CHANCE
from judge.script.text import counted


@perform.register
def _gain(effect: n.Gain, play: Play) -> Procedure[bool]:
    rule, why = "8.5.7a" if effect.asset == "life" else "8.5.7", f"By {play.source_name}, "
    return assets.gain(
        play.game,
        play.actor,
        effect.asset,
        facts.amount(effect.amount, play),
        why,
        rule,
        *play.rules,
        play=play,
    )


@perform.register
def _lose(effect: n.Lose, play: Play) -> Procedure[bool]:
    text, rules = f"By {play.source_name}, {play.actor} loses {{}}", tuple[str, ...](["8.5.12"])
    if effect.asset == "life":
        text, rules = (
            f"{text}, which is not damage",
            ("8.5.12a", "8.5.3d" if _has_prevention(play) else "8.5.12b"),
        )
    return assets.lose(
        play.game,
        play.actor,
        effect.asset,
        facts.amount(effect.amount, play),
        text,
        *rules,
        *play.rules,
        play=play,
    )


def _has_prevention(play: Play) -> bool:
    return any(
        each.context.controller == play.actor for each in continuous.rules_in_force(play.game, n.Prevent)
    )


@perform.register
def _pay(effect: n.Pay, play: Play) -> Procedure[bool]:
    amount = facts.amount(effect.amount, play)
    if isinstance(effect.amount, n.AnyNumber):
        affordable = [
            each for each in range(amount) if each < 50 and not assets.shortfall(play, effect.asset, each)
        ]
        amount = play.x = yield from picking.number(
            play.game, play.actor, "how much to pay", affordable, "1.12.1b"
        )
    if obstacle := assets.shortfall(play, effect.asset, amount):
        return fails(play, obstacle, "8.5.31")
    yield from assets.pay(play, effect.asset, amount, None, *(play.rules or ("8.5.31a",)))
    if isinstance(effect.amount, n.AnyNumber):
        news = (report("pay", play.actor, amount=amount, play=play),)
        yield from play.game.do(
            Note(text=f"That much is {amount}.", rules=("1.12.1b",), news=news, bookkeeping=True)
        )
    return True


@perform.register
def _damage(effect: n.Damage, play: Play) -> Procedure[bool]:
    game = play.game
    sources = (yield from picking.pick(effect.source, play)) if effect.source else [play.source]
    targets = yield from picking.pick(effect.to, play)
    if not targets or not sources:
        return fails(play, f"{play.source_name} finds nothing to deal damage to.")
    order = game.clockwise(play.controller)
    if len(targets) > 1 and all(game.is_hero(held.card) for held in targets):
        targets = sorted(targets, key=lambda held: order.index(held.card.controller))
        game.note(
            f"The heroes are dealt the damage one at a time, from {order[0]} on.",
            "1.9.2c",
            readings=(readings.EACH_HERO,),
        )
    amount, did = facts.amount(effect.amount, play), False
    for source, target in product(sources, targets):
        did |= yield from damage.deal(game, source, target, amount, effect.type, play)
    return did


@deed("count as a hit")
def _count_as_a_hit(found: list[GameObject], play: Play) -> Procedure[bool]:
    """It has hit whatever this ability has just had it deal damage to."""
    dealt = [
        each
        for each in history.past(n.Event("deal"), n.Span.WAY, play)
        if each.what and each.what.held in found
    ]
    for each in dealt:
        assert each.what and each.to
        source, victim = each.what.held, each.to.held
        news = (report("hit", each.by, source, victim, amount=each.amount),)
        text = f"{play.game.name(source.card)} counts as having hit {play.game.name(victim.card)}."
        loses = frozenset({"marked"} if each.by != victim.card.controller else ()) & victim.card.states
        rules = ("1.0.1a", *["9.3.3"] * bool(loses))
        yield from play.game.do(SetStates([victim.card], lose=loses, text=text, rules=rules, news=news))
    return bool(dealt)


def _change(card: Card, kind: str, by: int, play: Play, rule: str) -> AddCounters:
    count, name = counted(abs(by), f"{kind} counter"), play.game.name(card)
    text = f"{name} gets {count}." if by > 0 else f"{name} loses {count}."
    return AddCounters(card, {kind: by}, text=text, rules=(rule, *play.rules))


def _holders(what: n.What, play: Play, kind: str = "", least: int = 0) -> Procedure[list[Card]]:
    found = yield from picking.pick(what, play, lambda held: held.card.counters.get(kind, 0) >= least)
    return [held.card for held in map(source_of, found) if held.exists]


@perform.register
def _put_counters(effect: n.PutCounters, play: Play) -> Procedure[bool]:
    cards, count = (yield from _holders(effect.on, play)), facts.amount(effect.count, play)
    if not cards or count <= 0:
        return fails(play, f"{play.source_name} puts no counter on anything.")
    yield from play.game.do(*(_change(card, effect.kind, count, play, "8.5.14") for card in cards))
    return True


@perform.register
def _remove_counters(effect: n.RemoveCounters, play: Play) -> Procedure[bool]:
    game, kind = play.game, effect.kind
    wanted = facts.MOST if effect.count is None else facts.amount(effect.count, play)
    is_open = effect.count is None or isinstance(effect.count, n.AnyNumber)
    did = effect.count is None
    for card in (yield from _holders(effect.on, play, kind, 0 if is_open else wanted)):
        count = min(wanted, card.counters.get(kind, 0))
        if isinstance(effect.count, n.AnyNumber):
            count = yield from picking.number(
                game, play.actor, f"how many {kind} counters to remove", range(count + 1), "1.12.1b"
            )
        if count:
            change = _change(
                card,
                kind,
                -count,
                play,
                "8.5.16b" if count > 1 else "8.5.16a" if card.counters[kind] > 1 else "8.5.16",
            )
            change.news = (
                report("remove counters", play.actor, card.now, None, kind, amount=count, play=play),
            )
            yield from game.do(change)
            did = True
    return did or fails(play, f"There is no {kind} counter to remove.", "8.5.16")


@perform.register
def _move_counters(effect: n.MoveCounters, play: Play) -> Procedure[bool]:
    givers, takers = (
        (yield from _holders(effect.source, play, effect.kind, 1)),
        (yield from _holders(effect.to, play)),
    )
    count = min(facts.amount(effect.count, play), givers[0].counters.get(effect.kind, 0)) if givers else 0
    if not count or not takers:
        return fails(play, f"There is no {effect.kind} counter that can be moved.", "8.5.42a")
    changes = ((givers[0], -count), (takers[0], count))
    yield from play.game.do(*(_change(card, effect.kind, by, play, "8.5.42") for card, by in changes))
    return True


@perform.register
def _distribute(effect: n.Distribute, play: Play) -> Procedure[bool]:
    among, count = effect.among, facts.amount(effect.count, play)
    is_free = isinstance(among, n.Chosen) and among.up_to
    found = (
        selectors.matching(among.kind, play)
        if isinstance(among, n.Chosen) and is_free
        else (yield from picking.pick(among, play))
    )
    if not (cards := [held.card for held in found if held.exists]):
        return fails(play, f"{play.source_name} finds nothing to put counters on.")

    def fault(shares: Mapping[Card, int]) -> Refusal | None:
        total = sum(shares.values())
        is_right = total == count or (effect.up_to and total < count)
        return (
            None if is_right else Refusal(f"There are {count} counters to distribute, not {total}.", "8.5.30")
        )

    def ways() -> Iterator[dict[Card, int]]:
        return (dict(zip(cards, sizes, strict=True)) for sizes in _shares(count, len(cards), effect.up_to))

    shares = yield from divide(
        play.game,
        play.actor,
        f"how to distribute the {effect.kind} counters",
        ("8.5.30",),
        cards,
        ways(),
        fault,
    )
    yield from play.game.do(
        *(_change(card, effect.kind, share, play, "8.5.30") for card, share in shares.items())
    )
    return bool(shares)


@perform.register
def _roll(effect: n.Roll, play: Play) -> Procedure[bool]:
    game, player = play.game, play.actor
    proposed = Note(text="", rules=(), news=(report("roll", player, play=play),))
    extras = list(replacing.matching(game, proposed, n.RollExtra))
    rolls = yield from _toss(effect.sides, 1 + len(extras), play)
    used = []
    while True:
        proposed.news = (report("roll", player, amount=max(rolls), play=play),)
        rerolling = next(
            (each for each in replacing.matching(game, proposed, n.Reroll) if each not in used), None
        )
        if rerolling is None:
            break
        rule, own = rerolling.rule, rerolling.context.copy()
        assert isinstance(rule, n.Reroll)
        used.append(rerolling)
        if rule.payment and possible.obstacle(rule.payment, own):
            continue
        if not rule.optional or (yield from picking.may(own, "whether to reroll", "8.5.28")):
            if rule.payment:
                yield from run(rule.payment, own)
            cited = ("8.5.28a", *["8.5.28b"] * (len(used) > 1), *["8.5.33c"] * bool(extras))
            game.note(
                f"By {rerolling.origin}, that is rolled again, and counts as never having happened.", *cited
            )
            rolls = yield from _toss(effect.sides, len(rolls), play)
    for extra in extras:
        assert isinstance(extra.rule, n.RollExtra)
        ignored = min(rolls) if extra.rule.ignore == "lowest" else max(rolls)
        rule_id = "8.5.33b" if rolls.count(ignored) > 1 else "8.5.33a"
        rolls.remove(ignored)
        game.note(f"By {extra.origin}, one die with {ignored} is ignored.", rule_id)
    news = (report("roll", player, amount=rolls[0], play=play),)
    yield from game.do(
        Note(
            text=f"The result of the roll is {rolls[0]}.",
            rules=("8.5.18",),
            news=news,
            bookkeeping=not used and not extras,
        )
    )
    return True


def _shares(count: int, places: int, up_to: bool) -> Iterator[tuple[int, ...]]:
    """Every way to share a number out, the largest first shares first."""
    if places == 1:
        yield from ((size,) for size in (range(count, -1, -1) if up_to else (count,)))
        return
    for size in range(count, -1, -1):
        yield from ((size, *rest) for rest in _shares(count - size, places - 1, up_to))


def _toss(sides: int, dice: int, play: Play) -> Procedure[list[int]]:
    rolls = []
    for _ in range(dice):
        rolls.append(
            (
                yield from picking.number(
                    play.game, CHANCE, f"the die for {play.source_name}", range(1, sides + 1), "8.5.18b"
                )
            )
        )
    play.game.note(
        f"{play.actor} rolls {' and '.join(map(str, rolls))}.", "8.5.18a" if dice > 1 else "8.5.18"
    )
    return rolls
