"""Modes and targets, which are declared as a layer goes on the stack (5.1.4, 6.6.6a)."""

from collections.abc import Iterator, Sequence
from dataclasses import field

from judge.games.flesh_and_blood import facts, looks, picking, selectors, wording
from judge.games.flesh_and_blood.state import FabGame, Play
from judge.games.flesh_and_blood.text import nodes as n
from judge.games.flesh_and_blood.vocabulary import ABILITY_RULES
from judge.kernel import naming
from judge.kernel.choices import ask
from judge.kernel.decisions import Choice, Option, Procedure
from judge.kernel.refusal import Refusal
from judge.kernel.table import Card, GameObject
from judge.quick_classes import dataclass
from judge.script.model import Action, CardRef, Term
from judge.script.text import listed


@dataclass
class Written:
    """What an action's line names and nothing has taken yet."""

    targets: list[Term] = field(default_factory=list)
    numbers: list[Term] = field(default_factory=list)

    @classmethod
    def of(cls, action: Action) -> "Written":
        return cls(list(action.clauses.get("targeting", ())), list(action.clauses.get("choosing", ())))


def _to_declare(node: n.Node, is_optional: bool = False) -> Iterator[tuple[n.Target | n.Modes, bool]]:
    """An ability that an effect sets up or grants has targets of its own, later."""
    if isinstance(node, n.Modes):
        yield node, is_optional
    elif isinstance(node, n.Later):
        yield from _to_declare(node.trigger, is_optional)
    elif isinstance(node, n.Rather):
        yield from _to_declare(node.usual, is_optional)
    elif not isinstance(node, n.GrantAbility):
        children = list(node.children())
        # Targets are declared in the order of the words, and a source of damage is named first.
        for child in children[::-1] if isinstance(node, n.Damage) else children:
            yield from _to_declare(child, is_optional or isinstance(node, n.May))
        if isinstance(node, n.Target):
            yield node, is_optional


def _pool(target: n.Target, play: Play) -> list[GameObject]:
    found = selectors.matching(target.kind, play, on_the_stack=True)
    if _is_the_object_of("negate", target, play):  # Only a layer can be negated (8.5.26).
        found = [held for held in found if selectors.seen(held, play).zone == "stack"]
    return [held for held in found if held is not play.layer or selectors.seen(held, play).is_attack]


def missing_target(effects: Sequence[n.Effect], play: Play) -> n.Target | None:
    """A target that must be declared and cannot be. It changes nothing."""
    for part, is_optional in (each for effect in effects for each in _to_declare(effect)):
        if isinstance(part, n.Modes):
            faults = [missing_target([mode], play) for mode in part.modes]
            if all(faults) and not part.up_to:
                return faults[0]
        elif not (is_optional or part.up_to or part.kind.has(n.Target)):
            needed = facts.amount(part.count, play)
            if len(_pool(part, play)) < needed:
                return part
    return None


def declare(effects: Sequence[n.Effect], play: Play, written: Written, rule: str) -> Procedure[None]:
    for effect in effects:
        if isinstance(effect, n.Text):
            play.x_definition = effect.x
        for part, is_optional in _to_declare(effect):
            if isinstance(part, n.Modes):
                yield from _declare_modes(part, play, written, rule)
            else:
                yield from _declare_target(part, is_optional, play, written, rule)
    play.x_definition = None


def _declare_modes(modes: n.Modes, play: Play, written: Written, rule: str) -> Procedure[None]:
    game, count = play.game, facts.amount(modes.count, play)
    numbers = [number for number, mode in enumerate(modes.modes, 1) if not missing_target([mode], play)]
    terms = written.numbers[:count] or None
    del written.numbers[:count]
    for term in terms or ():
        if isinstance(term, int) and 0 < term <= len(modes.modes) and term not in numbers:
            raise _no_target(missing_target([modes.modes[term - 1]], play), play, rule)
    if not numbers and not modes.up_to:
        raise _no_target(missing_target([modes], play), play, rule)
    options = [
        Option(each, str(each), likeness=each)
        for each in numbers
        for _ in range(count if modes.repeats else 1)
    ]
    most = min(count, len(options))
    what = f"the mode of {play.source_name}"
    choice = Choice(
        play.controller, "chooses", what, (rule, "1.7.5b"), options, 0 if modes.up_to else most, most
    )
    picked: list[int] = yield from ask(game, choice, terms)
    chosen = [f'"{wording.quote(modes.modes[number - 1])}"' for number in picked]
    game.note(
        f"For {play.source_name}, {play.controller} chooses {listed(chosen) or 'no mode'}.", rule, "1.7.5a"
    )
    play.modes[id(modes)] = []
    for number in picked:
        mode, shared = modes.modes[number - 1], dict(play.targets)
        yield from declare([mode], play, written, rule)
        play.modes[id(modes)].append((mode, dict(play.targets)))
        play.targets = {**play.targets, **shared}


def _no_target(target: n.Target | None, play: Play, rule: str) -> Refusal:
    assert target
    return Refusal(f'{play.source_name} needs "{wording.quote(target)}", and there is none.', rule, "1.8.5")


def _declare_target(
    target: n.Target, is_optional: bool, play: Play, written: Written, rule: str
) -> Procedure[None]:
    game, words = play.game, wording.quote(target)
    pool, count = _pool(target, play), facts.amount(target.count, play)
    least = 0 if is_optional or target.up_to else count
    terms = written.targets[:count] or None
    del written.targets[:count]
    if len(pool) < least and not terms:
        raise _no_target(target, play, rule)

    def objection(card: Card) -> Refusal:
        if card.zone is not game.stack_zone and _is_the_object_of("negate", target, play):
            reason = f"{game.name(card)} is not on the stack, and only a layer can be negated."
            return Refusal(reason, rule, "1.8.5", "8.5.26")
        return Refusal(f'{game.name(card)}, {naming.whereabouts(card)}, is not "{words}".', rule, "1.8.5")

    found = yield from picking.among(
        game,
        play.controller,
        f'"{words}" for {play.source_name}',
        pool,
        (rule, "1.8.5"),
        terms,
        verb="targets",
        least=least,
        most=max(min(count, len(pool)), least),
        shuns_none=is_optional and not target.up_to,
        in_view=[held.card for held in selectors.within_reach(target.kind, play, on_the_stack=True)],
        objection=objection,
    )
    play.targets[id(target)] = play.named[target] = found
    play.aims += [(target, held) for held in found]
    if found:
        names = listed([game.name(held.card) for held in found])
        asked_for = [
            ABILITY_RULES[each.keyword]
            for each in target.find(n.WithKeyword)
            if each.keyword in ABILITY_RULES
        ]
        game.note(f"{play.source_name} targets {names}.", rule, *asked_for, *_implied_by(target, play))


def _is_the_object_of(verb: str, target: n.Target, play: Play) -> bool:
    abilities = [play.ability] if play.ability else play.source.card.definition.abilities
    deeds = (each for ability in abilities for each in ability.find(n.Do))
    return any(each.verb == verb and each.what is target for each in deeds)


def _implied_by(target: n.Target, play: Play) -> list[str]:
    """A bare intimidate has a target though its text names none."""
    return ["8.5.10b"] * _is_the_object_of("intimidate", target, play)


def attackable(game: FabGame, player: str) -> list[GameObject]:
    theirs = [
        looks.look(game, card.now) for card in game.in_zones("hero", "arena") if card.controller != player
    ]
    return [
        each.held
        for each in theirs
        if not each.is_hidden and (selectors.is_a(each, "living") or "spectra" in each.keywords)
    ]


def attack_target(play: Play, written: Written, rule: str) -> Procedure[GameObject]:
    """With one opponent, it is their hero unless the line says otherwise."""
    game, player = play.game, play.controller
    pool = attackable(game, player)
    terms = written.targets[:1] or None
    del written.targets[:1]
    if not terms and len(game.opponents(player)) == 1:
        return game.heroes[game.opponent(player)].now
    if terms and not isinstance(terms[0], CardRef) and terms[0] == player:
        raise Refusal(f"An attack must be aimed at an opponent, and not at {player}.", "1.4.5", rule)

    def objection(card: Card) -> Refusal:
        if card.controller == player:
            return Refusal(
                f"{game.name(card)} is not an opponent's, so it cannot be attacked.", "1.4.5", rule
            )
        return Refusal(
            f"{game.name(card)} has neither life nor spectra, so it cannot be attacked.", "1.4.5a", rule
        )

    what = f"the target of {play.source_name}'s attack"
    found = yield from picking.among(
        game, player, what, pool, (rule, "1.4.5"), terms, verb="targets", objection=objection
    )
    return found[0]
