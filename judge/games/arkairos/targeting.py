"""Naming targets, and checking them again on resolution."""

from collections.abc import Iterable, Sequence
from dataclasses import replace

from judge.cards import tree
from judge.games.arkairos import readings
from judge.games.arkairos.events import News
from judge.games.arkairos.protection import selection_objection
from judge.games.arkairos.state import ArkGame, Play, Recipient
from judge.kernel import naming, selecting
from judge.kernel.choices import ask, card_choice
from judge.kernel.decisions import Choice, Option, Procedure
from judge.kernel.interpreter import quote
from judge.kernel.refusal import Refusal, refuse_if
from judge.kernel.table import Card
from judge.script.model import CardRef, Term
from judge.script.text import counted, listed


def slots_of(effects: Iterable[tree.Node]) -> list[tree.Target]:
    return [target for effect in effects for target in effect.find(tree.Target)]


def _choice(game: ArkGame, play: Play, target: tree.Target, rules: tuple[str, ...]) -> Choice:
    kind = target.kind
    earlier = [held.card for group in play.targets.values() for held in group] if kind.has(tree.Other) else []

    def objection(card: Card) -> Refusal | None:
        if card in earlier:
            return Refusal(f"{game.name(card)} is already a target, and the text asks for another.", "3.1")
        refusal = selection_objection(game, target, card, play)
        return refusal and refusal.citing(*rules)

    in_view = selecting.in_view(kind, play)
    count = selecting.amount(target.count, play)
    choice = card_choice(
        game,
        play.controller,
        f'"{quote(play, "recipient", target)}" for {play.source_name}',
        [card for card in in_view if objection(card) is None],
        rules or ("3.1",),
        verb="targets",
        least=0 if target.up_to else count,
        most=count,
        in_view=in_view,
        concerns=lambda card: selecting.is_of_type(card, kind, play),
        objection=objection,
        shares_a_line=len(play.slots) > 1,
    )
    people = (
        game.opponents(play.controller)
        if kind.type == "opponent"
        else game.turn_order * kind.type.endswith("player")
    )
    return replace(choice, options=[*choice.options, *(Option(each, each) for each in people)])


def shortage(
    game: ArkGame, play: Play, slots: Sequence[tree.Target], rules: tuple[str, ...] = ()
) -> Refusal | None:
    """Why there are too few legal targets, if there are."""
    for target in slots:
        choice = _choice(game, play, target, rules)
        if len(choice.options) < choice.least:
            return _too_few(choice)
    return None


def _too_few(choice: Choice) -> Refusal:
    assert choice.objection
    barred = next(filter(None, map(choice.objection, choice.in_view)), Refusal(""))
    reason = (
        f"There {'are too few legal targets' if choice.options else 'is no legal target'} for {choice.what}."
    )
    return Refusal(
        f"{reason} {barred.reason}".strip(), *barred.rules, *choice.rules, readings=(readings.TARGETS,)
    )


def choose_targets(
    game: ArkGame,
    play: Play,
    written: Sequence[Term] | None,
    rules: tuple[str, ...] = (),
    is_trigger: bool = False,
) -> Procedure[None]:
    """Fill `play.slots`. A trigger cannot be refused, so it takes what targets there are."""
    left = None if written is None else list(written)
    for index, target in enumerate(play.slots):
        choice, terms = _choice(game, play, target, rules), None
        if left is not None:
            needed_later = sum(not each.up_to for each in play.slots[index + 1 :])
            size = min(choice.most, max(choice.least, len(left) - needed_later))
            terms, left = left[:size], left[size:]
            if choice.least and not terms and written:
                raise Refusal(
                    f"{play.source_name} names {len(play.slots)} targets, and the line only {len(written)}. "
                    "List them in the order of the text, with a card twice if it is to be both.",
                    *rules or ("3.1",),
                )
            _check_cards(game, choice, terms)
        elif len(choice.options) < choice.least:
            refusal = _too_few(choice)
            if not is_trigger:
                raise refusal
            game.note(refusal.reason, *refusal.rules, readings=refusal.readings)
            choice = replace(choice, least=len(choice.options))
        picked: list[Recipient] = (
            (yield from ask(game, choice, terms)) if choice.options or terms is not None else []
        )
        play.targets[id(target)] = [each.now for each in picked if isinstance(each, Card)]
        play.target_players[id(target)] = [each for each in picked if isinstance(each, str)]
    if left and written:
        most = len(written) - len(left)
        takes = counted(most, "target") if most else "no target"
        raise Refusal(
            f"{play.source_name} takes {takes} here, and the line names {len(written)}.", *rules or ("3.1",)
        )


def _check_cards(game: ArkGame, choice: Choice, terms: Sequence[Term]) -> None:
    assert choice.objection
    taken: list[Card] = []
    for term in terms:
        if isinstance(term, CardRef):
            taken.append(naming.identify(game, term, choice.in_view, taken))
            refuse_if(choice.objection(taken[-1]))


def aims(game: ArkGame, play: Play) -> str:
    """The end of a sentence that announces it."""
    names = [
        name
        for target in play.slots
        for name in (
            *(game.name(held.card) for held in play.targets[id(target)]),
            *play.target_players[id(target)],
        )
    ]
    return f", targeting {listed(names)}" if names else ""


def targeting_news(play: Play) -> tuple[News, ...]:
    targets = dict.fromkeys(held for group in play.targets.values() for held in group)
    return tuple(News("targeted", held, play.controller) for held in targets)


def check_again(game: ArkGame, play: Play) -> None:
    for target in play.slots:
        for held in list(play.targets[id(target)]):
            gone = Refusal(f"{game.name(held.card)} has left the zone where it was targeted.", "5.6")
            if refusal := selection_objection(game, target, held.card, play) if held.exists else gone:
                play.targets[id(target)] = [each for each in play.targets[id(target)] if each is not held]
                text = (
                    f"{refusal.reason} So it is no longer a legal target, "
                    f"and {play.source_name} does not affect it."
                )
                game.note(text, *refusal.rules, readings=(readings.TARGETS,))
