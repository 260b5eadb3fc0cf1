"""Playing a card, setting or flipping a TRAP, and activating an ability."""

from collections.abc import Iterator, Sequence
from copy import deepcopy
from dataclasses import replace

from judge.cards import tree
from judge.games.arkairos import costs, permission, readings, targeting
from judge.games.arkairos.events import Go, News
from judge.games.arkairos.protection import combined
from judge.games.arkairos.state import ArkGame, Play
from judge.games.arkairos.text import nodes
from judge.games.arkairos.text.phrases import ANYTHING
from judge.kernel import naming
from judge.kernel.choices import ask, number_choice
from judge.kernel.context import Item
from judge.kernel.decisions import Procedure
from judge.kernel.events import Push
from judge.kernel.game import unreadable
from judge.kernel.refusal import Refusal, refuse_if
from judge.kernel.setup import used_mark
from judge.kernel.table import Card
from judge.kernel.trace import Reading
from judge.quick_classes import dataclass
from judge.script.errors import ScriptError
from judge.script.model import Action, Term

_MOST_X = 60


@dataclass
class Announcement:
    """A spell or an activated ability, before anything about it has been chosen."""

    play: Play
    effects: tuple[tree.Effect, ...]
    ability: tree.Activated | None = None
    is_prepaid: bool = False

    def costs(self, game: ArkGame) -> Sequence[tree.Cost]:
        if self.ability:
            return self.ability.costs
        return () if self.is_prepaid else costs.card_costs(game, self.play)

    @property
    def has_x(self) -> bool:
        if self.ability:
            return any(cost.has(tree.X) for cost in self.ability.costs)
        return self.play.source.card.definition.stats.get("energy") == "X" and not self.is_prepaid

    @property
    def binding(self) -> list[tree.Target]:
        card = self.play.source.card
        return [tree.Target(bind_kind(card))] if card.is_a("boon") and not self.ability else []

    @property
    def target_rules(self) -> tuple[str, ...]:
        return ("8.2.bind",) * bool(self.binding)


def bind_kind(card: Card) -> tree.Kind:
    kinds = (each.kind for each in card.definition.abilities if isinstance(each, nodes.Bind))
    return next(kinds, tree.Kind("creature"))


def spell(game: ArkGame, player: str, card: Card, targets: Sequence[Term] = ()) -> Announcement:
    """Several CLEANSEs add up, unless `targets` gives each its own."""
    effects: list[tree.Effect] = []
    for ability in card.definition.abilities:
        if isinstance(ability, tree.Instruction):
            # Two paragraphs that are worded alike share one tree, and must not share their targets.
            effects.append(deepcopy(ability.effect) if ability.effect in effects else ability.effect)
    play = Play(game, card.now, player, is_spell=True)
    settled = tuple(effects) if targets[1:] else _with_cleanse_added_up(play, effects)
    return Announcement(play, settled, is_prepaid=card.zone.name == "traps")


def _with_cleanse_added_up(play: Play, effects: list[tree.Effect]) -> tuple[tree.Effect, ...]:
    sentences = [
        each
        for effect in effects
        for each in (effect.sentences if isinstance(effect, tree.Text) else (effect,))
    ]
    counts = [
        each.count
        for each in sentences
        if isinstance(each, nodes.Cleanse) and each.on == tree.Target(ANYTHING)
    ]
    numbers = [count for count in counts if isinstance(count, int)]
    if not 1 < len(numbers) == len(sentences):
        return tuple(effects)
    play.rules = ("8.1.keyword-additivity",)
    return (nodes.Cleanse(sum(numbers), tree.Target(ANYTHING)),)


def activation(game: ArkGame, player: str, card: Card, ability: tree.Activated) -> Announcement:
    return Announcement(Play(game, card.now, player), (ability.effect,), ability)


def is_possible(game: ArkGame, announced: Announcement) -> bool:
    """Whether it can be paid for and has its targets."""
    play = announced.play
    if combined(costs.objections(game, play, announced.costs(game))):
        return False
    plain = [each for each in announced.effects if not isinstance(each, tree.Modal)]
    modal = [each for each in announced.effects if isinstance(each, tree.Modal)]
    has_modes = all(_open_modes(game, play, each) for each in modal)
    return has_modes and not targeting.shortage(game, play, [*announced.binding, *targeting.slots_of(plain)])


def _open_modes(game: ArkGame, play: Play, modal: tree.Modal) -> list[int]:
    return [
        number
        for number, mode in enumerate(modal.modes, 1)
        if not targeting.shortage(game, play, targeting.slots_of([mode]))
    ]


def choose_modes(
    game: ArkGame, play: Play, effects: Sequence[tree.Effect], numbers: list[int]
) -> Procedure[tuple[tree.Effect, ...]]:
    """The effects with each "choose one" settled, by the first of `numbers` if there are any."""
    settled = []
    for effect in effects:
        if isinstance(effect, tree.Modal):
            offered = range(1, len(effect.modes) + 1) if numbers else _open_modes(game, play, effect) or [1]
            choice = number_choice(play.controller, f"a mode of {play.source_name}", offered, ("3.1",))
            (number,) = yield from ask(game, choice, [numbers.pop(0)] if numbers else None)
            effect = effect.modes[number - 1]
        settled.append(effect)
    return tuple(settled)


def _announce(
    game: ArkGame, announced: Announcement, action: Action, objections: Iterator[Refusal]
) -> Procedure[Item]:
    """Settle X, modes and targets, and refuse whatever is not allowed."""
    play = announced.play
    numbers = [each for each in action.clauses.get("choosing", ()) if isinstance(each, int)]
    is_x_open = announced.has_x and not numbers
    if announced.has_x and numbers:
        if (x := numbers.pop(0)) < 0:
            raise Refusal("X cannot be less than 0.", "2.2")
        play.x = x
    refuse_if(combined([*objections, *costs.objections(game, play, announced.costs(game))]))
    if is_x_open:
        if game.costs_ignored:
            raise ScriptError(
                game.line, "With costs ignored X could be anything. Say what it is, as in `choosing 2`."
            )
        choice = number_choice(
            play.controller, f"X for {play.source_name}", _payable(game, announced), ("2.2",)
        )
        (play.x,) = yield from ask(game, choice)
    effects = yield from choose_modes(game, play, announced.effects, numbers)
    if numbers:
        raise Refusal(f"{play.source_name} has no X or mode to choose here.", "3.1")
    play.slots = [*announced.binding, *targeting.slots_of(effects)]
    play.x_definition = next((text.x for each in effects for text in each.find(tree.Text) if text.x), None)
    yield from targeting.choose_targets(game, play, action.clauses.get("targeting"), announced.target_rules)
    return Item(play, announced.ability, effects)


def _payable(game: ArkGame, announced: Announcement) -> Iterator[int]:
    for x in range(costs.available(game, announced.play.controller) + _MOST_X):
        trial = replace(announced, play=replace(announced.play, x=x))
        if combined(costs.objections(game, trial.play, trial.costs(game))):
            return
        yield x


def _named_card(game: ArkGame, action: Action, *zones: str) -> Card:
    card = naming.identify(
        game, action.subject[0], [each for zone in zones for each in game.zone(action.player, zone).cards]
    )
    if card.definition.unread:
        raise unreadable(card.definition, game.line)
    return card


def play_card(game: ArkGame, action: Action) -> Procedure[None]:
    player = action.player
    card = _named_card(game, action, *map(str, action.clauses.get("from", ("hand",))))
    refuse_if(permission.hand_objection(game, player, card))
    announced = spell(game, player, card, action.clauses.get("targeting", ()))
    item = yield from _announce(game, announced, action, permission.play_objections(game, player, card))
    owed, x = announced.costs(game), f" with X = {item.context.x}" * announced.has_x
    text = f"{player} plays {game.name(card)}{x}{targeting.aims(game, announced.play)}. It goes on the Stack."
    yield from _put_on_stack(
        game, announced.play, item, text, ("5.7", *permission.play_rules(game, card)), "plays"
    )
    yield from costs.pay(game, announced.play, owed, action.clauses.get("paying", ()), game.name(card))
    game.played_this_turn[player].append(card.definition)


def _put_on_stack(
    game: ArkGame, play: Play, item: Item, text: str, rules: tuple[str, ...], deed: str
) -> Procedure[None]:
    card = item.card
    unclear: tuple[Reading, ...] = (readings.EVERYTHING_IS_A_SPELL,) * (
        deed == "flips" and card.is_a("creature")
    )
    states = frozenset(("face-up",) * (deed == "flips"))
    yield from game.do(
        Go(
            card,
            game.stack_zone,
            states=states,
            controller=play.controller,
            text=text,
            rules=rules,
            readings=unclear,
        )
    )
    play.source = card.now
    told = (News(deed, card.now, play.controller), *targeting.targeting_news(play))
    yield from game.do(
        Push(item, text=f"{item} is the top of the Stack.", rules=("5.7",), bookkeeping=True, news=told)
    )


def set_trap(game: ArkGame, action: Action) -> Procedure[None]:
    player, card = action.player, _named_card(game, action, "hand")
    refuse_if(permission.hand_objection(game, player, card))
    play = spell(game, player, card).play
    owed = costs.card_costs(game, play)
    refuse_if(
        combined([*permission.setting_objections(game, player, card), *costs.objections(game, play, owed)])
    )
    own = ["3.2.2.set-as-a-trap"] * card.is_a("creature") + ["4.5.instant-trap-cards"] * card.is_a("instant")
    text = f"{player} sets {game.name(card)} face-down in the TRAP Area, paying for it now."
    unclear = (readings.SETTING,) * bool(game.stack)
    told = (News("sets", card.now, player),)
    yield from game.do(
        Go(
            card,
            game.zone(player, "traps"),
            text=text,
            rules=("4.5.setting-a-trap", *own),
            readings=unclear,
            news=told,
        )
    )
    yield from costs.pay(game, play, owed, action.clauses.get("paying", ()), game.name(card))


def activate(game: ArkGame, action: Action) -> Procedure[None]:
    player, card = action.player, _named_card(game, action, "board", "traps")
    refuse_if(permission.source_objection(game, player, card))
    if permission.is_set(card):
        yield from _flip(game, action, card)
        return
    ability = _named_ability(game, action, card)
    announced = activation(game, player, card, ability)
    item = yield from _announce(game, announced, action, permission.ability_objections(game, card, ability))
    play, x = announced.play, f" with X = {item.context.x}" * announced.has_x
    text = f"{player} activates {item}{x}{targeting.aims(game, play)}. It goes on the Stack."
    own = ["8.5.7.neutralizer"] * (card.name == "Neutralizer") + ["3.2.3.invocation-speed"] * (
        ability.condition == nodes.Timing("invocation")
    )
    unclear = (readings.ENERGY_ON_THE_STACK,) * ability.has(nodes.AddEnergy)
    if ability.once_per_turn:
        card.marks[used_mark(card, ability)] = game.turn
    told = targeting.targeting_news(play)
    yield from game.do(
        Push(item, text=text, rules=("8.1.activated-abilities", "5.7", *own), readings=unclear, news=told)
    )
    yield from costs.pay(game, play, ability.costs, action.clauses.get("paying", ()), str(item))


def _named_ability(game: ArkGame, action: Action, card: Card) -> tree.Activated:
    abilities, number = card.definition.activated, action.number("ability")
    if not abilities:
        if card.is_a("persistent"):
            raise Refusal(f"{game.name(card)} is already face-up and active.", "4.5.persistent-traps")
        raise Refusal(f"{game.name(card)} has no activated ability.", "8.1.activated-abilities")
    if number is not None and not 1 <= number <= len(abilities):
        raise ScriptError(game.line, f"{card.name} has no `ability {number}`: it has {len(abilities)}.")
    return abilities[(number or 1) - 1]


def _flip(game: ArkGame, action: Action, card: Card) -> Procedure[None]:
    player = action.player
    announced = spell(game, player, card, action.clauses.get("targeting", ()))
    item = yield from _announce(game, announced, action, permission.text_objections(game, player, card))
    if action.clauses.get("paying"):
        raise Refusal("A TRAP was paid for when it was set, and costs nothing now.", "4.5.activating-a-trap")
    rules = ["3.2.2.activating-a-creature-trap" if card.is_a("creature") else "4.5.activating-a-trap"]
    rules += ["4.5.key-distinction-from-instants"] * (
        player != game.turn_player and not card.is_a("creature")
    )
    text = (
        f"{player} flips {game.name(card)}{targeting.aims(game, announced.play)}. "
        "It was paid for when it was set, and goes on the Stack."
    )
    yield from _put_on_stack(game, announced.play, item, text, (*rules, "5.7"), "flips")
