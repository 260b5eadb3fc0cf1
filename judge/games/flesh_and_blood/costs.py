"""What a card or ability costs (5.1.6), and paying it (5.1.7 to 5.1.9)."""

from collections.abc import Sequence
from dataclasses import replace

from judge.games.flesh_and_blood import assets, continuous, effects, facts, looks, picking
from judge.games.flesh_and_blood.effects import cards, lasting, possible
from judge.games.flesh_and_blood.history import report
from judge.games.flesh_and_blood.looks import Look
from judge.games.flesh_and_blood.state import Play
from judge.games.flesh_and_blood.text import nodes as n
from judge.kernel.decisions import Procedure
from judge.kernel.events import Note
from judge.kernel.refusal import Refusal
from judge.kernel.table import Card
from judge.kernel.values import Sum
from judge.quick_classes import dataclass
from judge.script.model import Term
from judge.script.terms import ADDITIONAL_COST


@dataclass(frozen=True)
class KeywordCost:
    effect: n.Effect
    rule: str
    paid_rule: str
    unpaid_rule: str
    past: str


def _own(zone: str, *filters: n.Filter) -> n.Chosen:
    return n.Chosen(n.Kind("card", filters, (n.In((zone,), n.You()),)))


_JUNK = n.AnyOf((n.Tagged("item"), n.Tagged("equipment")))
_BIG = n.Chosen(n.Kind("card", after=(n.Has("power", n.Op.AT_LEAST, 6), n.In(("hand",), n.You()))))
KEYWORD_COSTS = {
    "boost": KeywordCost(n.Do("banish", n.Top(n.You())), "8.3.9", "8.3.9a", "8.3.9b", "boosted"),
    "scrap": KeywordCost(
        n.Do("banish", _own("graveyard", _JUNK)), "8.3.32", "8.3.32a", "8.3.32b", "scrapped"
    ),
    "beat chest": KeywordCost(n.Do("discard", _BIG), "8.3.33", "8.3.33a", "8.3.33b", "beaten chest"),
}


def price(subject: Look, start: int, origin: str, *changes: tuple[int, str]) -> Sum:
    """Increases come before reductions, and the cost stops at zero (5.1.6a)."""
    parts, rules = list(changes), ["5.1.6a"]
    for each, effect in continuous.as_it_is_played(subject, n.Adjust):
        if each.value == "cost" and (by := facts.amount(each.by, effect.context.copy(candidate=subject))):
            parts.append((-by if each.down else by, effect.origin))
            rules += effect.context.rules
    parts = sorted((part for part in parts if part[0]), key=lambda part: part[0] < 0)
    total = max(start + sum(by for by, _ in parts), 0)
    return Sum(total, ((start, origin), *parts), tuple(dict.fromkeys(rules)))


def split(costs: Sequence[n.Cost], play: Play) -> tuple[dict[str, int], list[n.Effect]]:
    """Asset-costs by asset, and effect-costs."""
    due, deeds = dict.fromkeys(("chi", "resources", "life"), 0), list[n.Effect]()
    for cost in costs:
        assert isinstance(cost, n.Paying)
        if isinstance(cost.effect, n.Pay) and not isinstance(cost.effect.amount, n.AnyNumber):
            due[cost.effect.asset] += facts.amount(cost.effect.amount, play)
        else:
            deeds.append(cost.effect)
    return due, deeds


def pay_assets(
    play: Play, due: dict[str, int], cost: Sum, is_action: bool, pitching: Sequence[Term]
) -> Procedure[None]:
    game, player = play.game, play.controller
    if cost.is_modified:
        game.note(f"{play.source_name} costs {cost}.", *cost.rules, readings=play.readings)
    try:
        if due["chi"]:
            short = due["chi"] > game.assets[player]["chi"]
            count = 0 if not short else len(pitching) if not cost.total else 1
            yield from assets.pay(play, "chi", due["chi"], pitching[:count])
            pitching = pitching[count:]
        yield from assets.pay(play, "resources", cost.total, pitching)
        yield from assets.pay(play, "life", due["life"], ())
    except Refusal as refusal:
        raise refusal.citing("5.1.7a", *cost.rules[1:]) from None
    if is_action:
        yield from assets.lose(game, player, "action points", 1, f"{player} pays {{}}", "8.1.1c")


def pay_deeds(play: Play, deeds: Sequence[n.Effect], *rules: str) -> Procedure[None]:
    for deed in deeds:
        if obstacle := possible.obstacle(deed, play):
            raise Refusal(
                f"The cost of {play.source_name} cannot be paid. {obstacle}", *rules, "5.1.8a", "1.14.4b"
            )
        yield from effects.run(deed, play)


def options_of(subject: Look) -> list[str]:
    """What can follow `with`, as the optional costs of a card."""
    offered = [name for name in (*KEYWORD_COSTS, "fusion") if name in subject.keywords]
    return offered + [ADDITIONAL_COST] * any(
        isinstance(each, n.AdditionalCost) and each.optional for each in subject.text
    )


def additional(subject: Look, play: Play, named: Sequence[Term]) -> list[n.AdditionalCost]:
    """The compulsory additional costs, and the optional ones if the line names them."""
    return [
        each
        for each in subject.text
        if isinstance(each, n.AdditionalCost) and (ADDITIONAL_COST in named or not each.optional)
        if not (isinstance(each, n.AdditionalCostIf) and each.condition) or facts.holds(each.condition, play)
    ]


def pay_keyword(name: str, play: Play) -> Procedure[None]:
    game, player = play.game, play.controller
    if name == "fusion":
        yield from _fuse(play)
        return
    cost, rules = KEYWORD_COSTS[name], play.rules
    assert isinstance(cost.effect, n.Do)
    play.rules = (cost.rule,)
    try:
        yield from pay_deeds(play, [cost.effect], cost.unpaid_rule)
    except Refusal as refusal:
        raise refusal.citing(cost.unpaid_rule) from None
    play.rules = rules
    (spent,) = play.named[cost.effect.what]
    news = (report(name, player, play.source, spent, play=play),)
    is_blank = name == "boost" and "mechanologist" not in looks.look(game, spent).words
    text = (
        f"{player} has {cost.past}"
        + f", though {game.name(spent.card)} is not a Mechanologist card" * is_blank
    )
    yield from game.do(Note(text=f"{text}.", rules=(cost.paid_rule,), news=news))
    if name == "boost" and not is_blank:
        is_universal = "universal" in looks.look(game, spent).keywords
        own = play.copy(rules=("8.3.9", *["8.3.35"] * is_universal))
        yield from lasting.apply_to(
            play.source, replace(lasting.new(_GO_AGAIN, n.Until.UNSTATED, own), origin="boost")
        )


_GO_AGAIN = n.Gets(n.This(), (n.Grant(n.Keyword("go again")),))


def _fuse(play: Play) -> Procedure[None]:
    game, player = play.game, play.controller
    keywords = looks.look(game, play.source).own_keywords
    fusion = next(each for each in keywords if isinstance(each, n.KeywordWith) and each.name == "fusion")
    talents = [word.casefold() for word in fusion.words]
    names = f" {'or' if fusion.either else 'and'} ".join(word.capitalize() for word in talents)

    def shown(card: Card) -> set[str]:
        return set(talents) & looks.look(game, card.now).words

    def check(picked: Sequence[Card]) -> Refusal | None:
        covered = set().union(*map(shown, picked))
        if len(picked) > len(covered):
            return Refusal("Only one card is revealed for each talent.", "8.3.17c")
        is_enough = fusion.either or len(covered) == len(talents)
        return None if is_enough else Refusal(f"This fusion needs {names} to be revealed.", "8.3.17d")

    hand = game.cards_of(player, "hand")
    if not (pool := [card.now for card in hand if shown(card)]):
        raise Refusal(f"{player} has no {names} card in hand to reveal.", "8.3.17b")
    assert play.paying is not None
    written, play.paying[:] = play.paying[: len(talents)] or None, play.paying[len(talents) :]
    revealed = yield from picking.among(
        game,
        player,
        f"the cards to reveal to fuse {play.source_name}",
        pool,
        ("8.3.17c",),
        written,
        most=len(talents),
        check=check,
        in_view=hand,
        objection=lambda card: Refusal(
            f"{game.name(card)} is no {names} card in {player}'s hand.", "8.3.17b"
        ),
    )
    yield from cards.reveal(revealed, play)
    news = tuple(report("fuse", player, play.source, held, *shown(held.card), play=play) for held in revealed)
    yield from game.do(Note(text=f"{play.source_name} is fused.", rules=("8.3.17a",), news=news))


def check_all_spent(play: Play) -> None:
    if play.paying:
        raise Refusal(
            f"{play.paying[0]} is not needed for any cost of {play.source_name} that is being paid.",
            "5.1.9",
            "5.1.3b",
        )
    play.paying = None
