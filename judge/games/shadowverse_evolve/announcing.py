"""What is settled as a card or ability is played: options, Earth Rite, targets and shares (10.6.2.2 to 4)."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import field, replace
from itertools import takewhile

from judge.cards import tree
from judge.games.shadowverse_evolve import costs, readings, values
from judge.games.shadowverse_evolve.state import Play, game_of
from judge.games.shadowverse_evolve.text import frames, nodes, phrases
from judge.games.shadowverse_evolve.text.forms.kinds import is_hidden
from judge.games.shadowverse_evolve.variations import Varied, varied
from judge.games.shadowverse_evolve.vocabulary import EARTH_RITE
from judge.kernel import selecting
from judge.kernel.choices import accepts, ask, divide
from judge.kernel.decisions import Choice, Option, Procedure
from judge.kernel.interpreter import quote
from judge.kernel.refusal import Refusal, refuse_if
from judge.kernel.table import Card
from judge.kernel.targeting import target_choice
from judge.kernel.written import names_option
from judge.quick_classes import dataclass
from judge.script.model import Action, Term
from judge.script.text import counted, listed

_UNCERTAIN = (
    nodes.Later,
    nodes.ForThisTurn,
    nodes.As,
    nodes.OnPaying,
    tree.May,
    tree.IfYouDo,
    tree.Otherwise,
)


@dataclass
class Plan:
    targets: list[tree.Target] = field(default_factory=list)
    definitions: dict[int, tree.Computed | None] = field(default_factory=dict)
    """What X is for each target."""
    has_open_pick: bool = False
    divided: dict[int, nodes.DealDivided] = field(default_factory=dict)
    """By the target that each divides among."""
    uses_rite: bool | None = None
    """None while no text has offered it."""


def plan(effects: Sequence[tree.Effect], play: Play, action: Action | None) -> Procedure[Plan]:
    """With no action, as for an automatic ability, the player is asked for each thing."""
    made = Plan()
    for effect in effects:
        yield from _walk(effect, play, action, made)
    if action and EARTH_RITE in action.clauses.get("with", ()) and made.uses_rite is None:
        made.uses_rite = False
    if action and "choosing" in action.clauses and not play.options:
        raise Refusal(f"{play.source_name} has no options to choose as it is played.", "5.17.3")
    play.rite_paid = False
    return made


def _walk(effect: tree.Node, play: Play, action: Action | None, made: Plan) -> Procedure[None]:
    inner: Sequence[tree.Node] = list(effect.children())
    match effect:
        case tree.Target():
            made.targets.append(effect)
            made.definitions[id(effect)] = play.x_definition
            return
        case tree.Chosen():
            made.has_open_pick |= not is_hidden(effect.kind)
        case nodes.Later() | nodes.ForThisTurn() | nodes.As():
            return
        case tree.IfYouDo() | tree.Otherwise() | tree.May():
            made.has_open_pick |= effect.has(tree.Target) or not all(
                is_hidden(each.kind) for each in effect.find(tree.Chosen)
            )
            return
        case tree.Text(sentences, x):
            play.x_definition, inner = x or play.x_definition, sentences
        case nodes.DealDivided():
            made.divided |= {id(each): effect for each in made.targets[-1:]}
        case tree.If(condition, consequence):
            inner = [consequence] * (yield from _is_met(condition, consequence, play, action, made))
            if not inner and consequence.has(tree.Target):
                text = f"A condition of {play.source_name} is not met now, so no target is selected for it."
                play.game.note(text, "10.3.2", "10.3.3", readings=(readings.NOTHING_SELECTED,))
        case Varied(sentence, changes):
            inner = [sentence]
            for change in changes:
                if (yield from _is_met(change.condition, change, play, action, made)):
                    inner = [varied(sentence, change)]
        case nodes.Choose(options):
            play.options[id(effect)] = yield from choose_options(effect, play, action)
            inner = [options[number - 1] for number in play.options[id(effect)]]
        case nodes.OnPaying(_, consequence):
            # Earlier sentences may yet make it payable, or give it a target: it is settled as it resolves.
            if not consequence.has(tree.Target) or _why_not_offered(effect, play):
                return
            play.agreed[id(effect)] = yield from agrees(effect, play)
            inner = [consequence] * play.agreed[id(effect)]
    for each in inner:
        yield from _walk(each, play, action, made)


def _is_met(
    condition: tree.Condition, governed: tree.Effect, play: Play, action: Action | None, made: Plan
) -> Procedure[bool]:
    if condition.has(phrases.RitePaid) and made.uses_rite is None:
        if action:
            made.uses_rite = EARTH_RITE in action.clauses.get("with", ())
        elif costs.objection([frames.EarthRite()], play) or missing_target(governed, play):
            made.uses_rite = False
        else:
            what, card = "whether to pay for Earth Rite", play.source.card
            made.uses_rite = yield from accepts(
                play.game, play.controller, what, ("13.3.3.2",), card, EARTH_RITE
            )
        play.rite_paid = made.uses_rite
    return selecting.holds(condition, play)


def _why_not_offered(effect: nodes.OnPaying, play: Play) -> Refusal | None:
    if refusal := costs.objection(effect.costs, play):
        reason = f"The cost of {play.source_name} cannot be paid, so that part does nothing."
    elif effect.effect.has(tree.Target) and (refusal := missing_target(effect.effect, play)):
        reason = f"The cost of {play.source_name} is not offered, as what it pays for has no target."
    else:
        return None
    return Refusal(f"{reason} {refusal.reason}", *refusal.rules)


def agrees(effect: nodes.OnPaying, play: Play) -> Procedure[bool]:
    game, player, name = play.game, play.controller, play.source_name
    rule = (
        "10.4.7.4"
        if any(isinstance(each.ability, tree.Triggered) for each in game.under_way[-1:])
        else "10.4.7.5"
    )
    if refusal := _why_not_offered(effect, play):
        game.note(refusal.reason, rule, *refusal.rules)
        return False
    if (yield from accepts(game, player, f"whether to pay the cost of {name}", (rule,), play.source.card)):
        game.note(
            f"{player} chooses to pay the optional cost of {name}.",
            rule,
            *("10.1.1.2.2",) * (rule == "10.4.7.4"),
        )
        return True
    is_long = isinstance(effect.effect, tree.Text) and len(effect.effect.sentences) > 1
    text = f"{player} declines the optional cost of {name}." + " None of the text after it applies." * is_long
    game.note(text, rule, *("10.4.7.2",) * is_long, readings=(readings.OPTIONAL_COST,))
    return False


def choose_options(effect: nodes.Choose, play: Play, action: Action | None) -> Procedure[list[int]]:
    game, name = play.game, play.source_name
    is_raised = effect.raised_if is not None and selecting.holds(effect.raised_if, play)
    most = effect.raised_to if is_raised else effect.count
    faults = {number: missing_target(option, play) for number, option in enumerate(effect.options, 1)}
    written = action.clauses.get("choosing") if action else None
    open_ones = [Option(number, str(number)) for number, fault in faults.items() if fault is None]
    for number in written or ([] if open_ones else [1]):
        refuse_if(faults.get(number) if isinstance(number, int) else None)
    least = 1 if effect.up_to or is_raised else min(most, len(open_ones))
    rules = ("5.17.2" if effect.up_to or is_raised else "5.17.1", "5.17.3")
    choice = Choice(play.controller, "chooses", f"the options of {name}", rules, open_ones, least, most)
    numbers: list[int] = sorted((yield from ask(game, choice, written)))
    cited = game.engine.phrase_rules(effect.raised_if) if effect.raised_if else ()
    words = f"option{'s' * (len(numbers) > 1)} {listed(list(map(str, numbers)))}"
    game.note(f"{play.controller} chooses {words} of {name}.", *rules, *cited)
    if any(
        option.has(tree.Target) for number, option in enumerate(effect.options, 1) if number not in numbers
    ):
        game.note("The other options count as not there, and select nothing.", "5.17.1.2", bookkeeping=True)
    return numbers


def missing_target(effect: tree.Node, play: Play, needs_one: bool = False) -> Refusal | None:
    """`needs_one` is for divided damage, which overrides "up to"."""
    match effect:
        case tree.Target():
            return _no_target(effect, play) if needs_one or not effect.up_to else None
        case nodes.Choose(options):
            faults = [missing_target(each, play) for each in options]
            return faults[0] if all(faults) else None
        case tree.If(condition) if not selecting.holds(condition, play):
            return None
        case tree.Text(_, x) if x:
            play = replace(play, x_definition=x)
    if isinstance(effect, _UNCERTAIN) or not effect.has(tree.Target):
        return None
    needs_one |= effect.has(nodes.DealDivided) and not effect.has(nodes.Choose)
    return next(filter(None, (missing_target(each, play, needs_one) for each in effect.children())), None)


def _no_target(target: tree.Target, play: Play) -> Refusal | None:
    choice = target_choice(play, target, False, ("10.6.2.3",))
    if choice.options:
        return None
    faults = (choice.objection(card) for card in choice.in_view if choice.objection)
    fault = next((each for each in faults if each and "12.15.2" in each.rules), Refusal(""))
    reason = f'Nothing can be selected as "{quote(play, "what", target)}". {fault.reason}'
    return Refusal(reason.strip(), "10.6.2.3.4", *fault.rules)


def select_targets(made: Plan, play: Play, written: Sequence[Term] | None) -> Procedure[None]:
    game, left = game_of(play), None if written is None else list(written)
    if left and not made.targets and made.has_open_pick:
        play.written_picks = left
    elif left and not made.targets:
        advice = "A target that is selected only later goes on a `targets` line of its own."
        raise Refusal(f"{play.source_name} selects nothing as it is played here. {advice}", "10.6.2.3")
    for index, target in enumerate(made.targets):
        is_last, play.x_definition = target is made.targets[-1], made.definitions[id(target)]
        divided = made.divided.get(id(target))
        amount = selecting.amount(divided.amount, play) if divided else None
        if not left and (amount or not target.up_to):
            refusal = _no_target(target, play)
            refuse_if(_nothing_to_divide_among(refusal) if refusal and target.up_to else refusal)
        choice = replace(slot(target, play), shares_a_line=len(made.targets) > 1)
        if amount:
            rules = (*choice.rules, "10.6.2.3.2.1", "10.6.2.4.1")
            choice = replace(choice, least=max(1, choice.least), most=min(choice.most, amount), rules=rules)
        terms = left if left is None or is_last else _share(left, choice, made.targets[index + 1 :], play)
        left = left and left[len(terms or ()) :]
        cards = yield from ask(game, choice, terms)
        play.targets[id(target)] = [card.now for card in cards]
        names = listed([game.name(card) for card in cards]) if cards else "nothing"
        is_short = not target.up_to and len(cards) < selecting.amount(target.count, play)
        text = f"{play.controller} selects {names} for {play.source_name}."
        text += " No more can be selected." * is_short
        is_menacing = any(
            card.in_play
            and "Intimidate" in values.keywords(game, card)
            and card.controller != play.controller
            for card in cards
        )
        text += " Intimidate stops only attacks." * is_menacing
        game.note(text, "10.6.2.3.3" if is_short else choice.rules[0], *("12.12.2.1",) * is_menacing)
        if divided and amount:
            play.shares[id(divided)] = yield from divide_damage(amount, cards, play)


def _share(terms: list[Term], choice: Choice, later: Sequence[tree.Target], play: Play) -> list[Term]:
    """The names at the head of a line that go to one of several selections."""
    fitting = takewhile(
        lambda term: any(names_option(play.game, term, each) for each in choice.options), terms
    )
    spare = len(terms) - sum(not each.up_to for each in later)
    return terms[: max(choice.least, min(choice.most, len(list(fitting)), spare))]


def _nothing_to_divide_among(refusal: Refusal) -> Refusal:
    reason = f'{refusal.reason} Divided damage needs a target, even with "up to".'
    return Refusal(reason, *refusal.rules, "10.6.2.4.1.1", readings=(readings.DIVIDING,))


def slot(target: tree.Target, play: Play) -> Choice:
    choice = target_choice(play, target, False, ("10.6.2.3.2" if target.up_to else "10.6.2.3.1",))
    least = min(choice.least, max(1, len(choice.options)))
    return replace(choice, least=least, most=min(choice.most, max(1, len(choice.in_view))))


def divide_damage(amount: int, cards: list[Card], play: Play) -> Procedure[dict[Card, int]]:
    def fault(shares: Mapping[Card, int]) -> Refusal | None:
        if sum(shares.values()) != amount:
            return Refusal(f"The shares must add up to {amount}.", "10.6.2.4")
        if any(shares.get(card, 0) < 1 for card in cards):
            return Refusal(f"Each of the {counted(len(cards), 'target')} must get at least 1.", "10.6.2.4.1")
        return None

    game = play.game
    ways = (dict(zip(cards, way, strict=True)) for way in _splits(amount, len(cards)))
    what = f"the damage of {play.source_name}"
    given = yield from divide(game, play.controller, what, ("10.6.2.4",), cards, ways, fault)
    shares = listed([f"{share} to {game.name(card)}" for card, share in given.items()])
    game.note(f"{play.controller} divides the damage: {shares}.", "10.6.2.4")
    return given


def _splits(amount: int, parts: int) -> Iterator[tuple[int, ...]]:
    if parts == 1:
        yield (amount,)
        return
    for first in range(amount - parts + 1, 0, -1):
        yield from ((first, *rest) for rest in _splits(amount - first, parts - 1))
