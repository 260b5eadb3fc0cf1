"""The Rune Pool, and paying Energy and Power from it and from basic runes (156 to 160, 354.1)."""

from collections import Counter
from dataclasses import field
from functools import partial

from judge.games.riftbound import deeds
from judge.games.riftbound.state import ENERGY, Pool, RiftGame
from judge.games.riftbound.text import nodes
from judge.games.riftbound.text.phrases import ANY_DOMAIN, OWN_DOMAIN, Resources
from judge.games.riftbound.vocabulary import DOMAINS
from judge.kernel.decisions import Procedure
from judge.kernel.events import Alter, SetStates
from judge.kernel.refusal import Refusal, Unstated
from judge.kernel.table import Card
from judge.quick_classes import dataclass
from judge.script.text import counted, listed


@dataclass(frozen=True)
class Amounts:
    """Energy, and Power by domain."""

    energy: int = 0
    power: tuple[str, ...] = ()

    def __add__(self, other: "Amounts") -> "Amounts":
        return Amounts(self.energy + other.energy, self.power + other.power)

    def __bool__(self) -> bool:
        return bool(self.energy or self.power)

    def __str__(self) -> str:
        powers = [
            f"{count} Power of any domain" if domain == ANY_DOMAIN else f"{count} {domain.title()} Power"
            for domain, count in Counter(self.power).items()
        ]
        return listed([f"{self.energy} Energy"] * bool(self.energy) + powers) or "nothing"


def domain_of(card: Card) -> str:
    """What [C] means on this card (134.2.e.6)."""
    domains = [domain for domain in DOMAINS if card.is_a(domain)]
    return domains[0] if len(domains) == 1 else ANY_DOMAIN


def printed_cost(card: Card) -> Amounts:
    stats = card.definition.stats
    return Amounts(int(stats.get("energy", 0)), (domain_of(card),) * int(stats.get("power", 0)))


def amounts(resources: Resources, card: Card) -> Amounts:
    power = tuple(domain_of(card) if domain == OWN_DOMAIN else domain for domain in resources.power)
    return Amounts(resources.energy, power)


@dataclass
class _Payment:
    from_pool: Pool = field(default_factory=Counter)
    exhausted: list[Card] = field(default_factory=list)
    recycled: list[Card] = field(default_factory=list)
    missing: Amounts = field(default_factory=Amounts)


def _plan(game: RiftGame, player: str, due: Amounts, spent_on: Card | None) -> _Payment:
    """The pool first, matching Power first; then basic runes, exhausted before they are recycled."""
    plan = _Payment()
    usable = [
        key for key in game.pools[player] if not key[1] or (spent_on is not None and spent_on.is_a(key[1]))
    ]
    usable.sort(key=lambda key: not key[1])
    runes = sorted(
        (rune for rune in game.zone(player, "runes").cards if is_basic(rune)),
        key=lambda rune: "exhausted" not in rune.states,
    )

    def from_pool(kind: str) -> bool:
        key = next(
            (key for key in usable if key[0] == kind and game.pools[player][key] > plan.from_pool[key]), None
        )
        plan.from_pool.update([key] if key else [])
        return key is not None

    def spare_runes(domain: str) -> list[Card]:
        return [
            rune for rune in runes if rune not in plan.recycled and domain in (ANY_DOMAIN, domain_of(rune))
        ]

    unmatched = [domain for domain in due.power if domain != ANY_DOMAIN and not from_pool(domain)]
    # Power of any domain goes first to what no rune could pay.
    unmatched = sorted(unmatched, key=lambda domain: len(spare_runes(domain)) - due.power.count(domain))
    missing = []
    for domain in (*unmatched, *(each for each in due.power if each == ANY_DOMAIN)):
        kinds = (*DOMAINS, ANY_DOMAIN) if domain == ANY_DOMAIN else (ANY_DOMAIN,)
        if not any(from_pool(kind) for kind in kinds):
            spare = spare_runes(domain)[:1]
            plan.recycled += spare
            missing += [domain] * (not spare)
    energy = due.energy
    for key in (key for key in usable if key[0] == ENERGY):
        plan.from_pool[key] = min(energy, game.pools[player][key])
        energy -= plan.from_pool[key]
    ready = [rune for rune in (*plan.recycled, *spare_runes(ANY_DOMAIN)) if "exhausted" not in rune.states]
    plan.exhausted = ready[:energy]
    plan.missing = Amounts(energy - len(plan.exhausted), tuple(missing))
    return plan


def is_basic(rune: Card) -> bool:
    return rune.is_a("basic")


def can_pay(game: RiftGame, player: str, due: Amounts, spent_on: Card | None = None) -> bool:
    return game.costs_ignored or not _plan(game, player, due, spent_on).missing


def shortfall(
    game: RiftGame, player: str, due: Amounts, what: str, spent_on: Card | None, *rules: str
) -> Refusal | None:
    """Why the player cannot pay, if they cannot. `what` is the subject of "costs"."""
    if game.costs_ignored or not (missing := _plan(game, player, due, spent_on).missing):
        return None
    reason = f"{what} costs {due}, and {player}'s pool and runes fall short by {missing}."
    rules += ("156.2",) * bool(missing.power)
    if advice := unused_adder(game, player):
        return Refusal(f"{reason} {advice}", *rules, "354.1", "354.1.a", "159.2")
    return Refusal(reason, *rules, "354.1", "159.2", unstated=_unstated(game, player, missing))


def remark_on_default(game: RiftGame, what: str, refusal: Refusal | None) -> None:
    if refusal and (default := refusal.unstated):
        remark = (
            f"{what} went unpaid because, by default, {default.assumption}. `{default.line}` changes that."
        )
        game.remarks[remark] = None


def unused_adder(game: RiftGame, player: str) -> str:
    """Advice, if the player has a ready card other than a basic rune that adds resources while they pay."""
    for card in game.with_text:
        if (
            card.in_play
            and card.controller == player
            and "exhausted" not in card.states
            and not is_basic(card)
        ):
            timed = (each for ability in card.definition.abilities for each in ability.find(nodes.Timed))
            if any("Reaction" in each.keywords and each.has(nodes.Add) for each in timed):
                name = game.name(card)
                return (
                    f"{name} can add resources, but is used only if the script says so: "
                    f"write `{player} activates {name}` first."
                )
    return ""


def _unstated(game: RiftGame, player: str, missing: Amounts) -> Unstated | None:
    def is_stated(*names: str) -> bool:
        return any(f"{player} {name}" in game.stated for name in ("runes", *names))

    powers = ("power", *(f"{domain} power" for domain in DOMAINS))
    if (missing.energy and is_stated("energy")) or (missing.power and is_stated(*powers)):
        return None
    lines = [f"{player} energy: {missing.energy}"] * bool(missing.energy)
    lines += [
        f"{player} {f'{domain} power'.removeprefix('any ')}: {count}"
        for domain, count in Counter(missing.power).items()
    ]
    lacking = listed(["Energy"] * bool(missing.energy) + ["Power"] * bool(missing.power), "or")
    return Unstated(f"{player} has no runes and no {lacking}", "` and `".join(lines))


def pay(
    game: RiftGame, player: str, due: Amounts, purpose: str, spent_on: Card | None, *rules: str
) -> Procedure[None]:
    if not due:
        return
    if game.costs_ignored:
        game.note(f"The {due} {purpose} counts as paid.", *rules, bookkeeping=True)
        return
    plan = _plan(game, player, due, spent_on)
    if plan.exhausted:
        text = f"{player} exhausts {listed([game.name(rune) for rune in plan.exhausted])} for Energy."
        if len(plan.exhausted) > 2:
            text = f"{player} exhausts {counted(len(plan.exhausted), 'rune')} for Energy."
        yield from game.do(
            SetStates(plan.exhausted, deeds.EXHAUSTED, text=text, rules=("157.2.a", "354.1.a"))
        )
    if plan.recycled:
        yield from game.do(
            *(deeds.recycle(game, rune, "For Power, ", ("157.2.b.1", "354.1.a")) for rune in plan.recycled)
        )
    used = {*plan.exhausted, *plan.recycled}
    if used and len({rune.name for rune in (*used, *game.zone(player, "runes").cards)}) > 1:
        game.remarks[
            "Which runes paid was taken by default; `exhausts` and `recycles` lines pick others."
        ] = None
    spend = partial(game.pools[player].subtract, plan.from_pool)
    yield from game.do(
        Alter(spend, text=f"{player} pays {due} {purpose}.", rules=rules + _which_power(due, plan, spent_on))
    )


def _which_power(due: Amounts, plan: _Payment, spent_on: Card | None) -> tuple[str, ...]:
    """The rules that let Power pay where its domain is not the one asked for."""
    is_universal = any(kind == ANY_DOMAIN and amount for (kind, _), amount in plan.from_pool.items())
    if ANY_DOMAIN not in due.power:
        return ("134.2.e.5.b", "156.2.b") * is_universal
    has_no_one_domain = spent_on is not None and ANY_DOMAIN in printed_cost(spent_on).power
    return ("134.2.e.6.b",) * has_no_one_domain + ("134.2.e.5.a",)


def add(game: RiftGame, player: str, gained: Amounts, only_for: str, *rules: str) -> Procedure[object]:
    added = Counter({(ENERGY, only_for): gained.energy}) + Counter(
        (domain, only_for) for domain in gained.power
    )
    text = f"{player} adds {gained} to their Rune Pool{f', only for playing a {only_for}' * bool(only_for)}."
    return game.do(
        Alter(partial(game.pools[player].update, added), text=text, rules=("416.1", "159.1", *rules))
    )


def empty_pools(game: RiftGame, rule: str) -> Procedure[None]:
    for player, pool in game.pools.items():
        if +pool:
            yield from game.do(
                Alter(
                    pool.clear,
                    text=f"{player}'s Rune Pool empties, and what was in it is lost.",
                    rules=(rule, "160.1"),
                )
            )
