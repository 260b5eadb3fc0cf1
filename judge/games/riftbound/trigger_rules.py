"""The rules and the readings on which a triggered ability rests."""

from judge.cards import tree
from judge.games.riftbound import citing, readings
from judge.games.riftbound.state import Scene
from judge.games.riftbound.text import phrases
from judge.games.riftbound.text.phrases import Does, Performs
from judge.kernel.events import Happening
from judge.kernel.trace import Reading

_KEYWORD_RULES = {"Deathknell": ("724.1.d",), "Temporary": ("732.1.b", "732.1.c"), "Vision": ("733.1.c",)}
_SCORE_RULES = {
    "conquer": {
        "unit": "376.4.b.2.a",
        "player": "376.4.b.2.b",
        "pointless": "376.4.b.2.c",
        "place": "444.2.a",
    },
    "hold": {"unit": "376.4.c.2.a", "player": "376.4.c.2.b", "pointless": "376.4.c.2.c", "place": "444.2.b"},
}
_MOMENT_RULES = {
    "beginning": ("315.2.c",),
    "channel": ("315.3.c",),
    "draw": ("315.4.c",),
    "ending": ("317.1.b",),
}
_KIND_RULES = {
    "discard": "409.1.b",
    "attack": "376.4.d.2",
    "defend": "376.4.e.2",
    "mighty": "709",
}


def behind(
    ability: tree.Triggered, scene: Scene, hit: Happening, is_delayed: bool
) -> tuple[tuple[str, ...], tuple[Reading, ...]]:
    is_play_effect = hit.event == "play" and hit.subject is scene.source
    rules = list(_KEYWORD_RULES.get(ability.keyword, ()))
    sees_itself_arrive = is_play_effect and ability.trigger.has(tree.Selected)
    rules += ["376.2.c.1"] * sees_itself_arrive
    rules += ["376.4.a.2"] if is_play_effect else ["406.4.a"] * (hit.event == "play")
    rules += [_KIND_RULES[hit.event]] if hit.event in _KIND_RULES else _score_rules(hit, scene)
    rules += _source_rules(ability, scene, hit) if not (rules or is_delayed) else []
    rules += (
        ["383.2", "385"] * is_delayed
        + ["181.6.b"] * scene.has_no_you
        + ["376.1.b"] * isinstance(ability.trigger, phrases.Nth)
    )
    rules += ["378.2"] * (scene.source.exists and scene.source.card.zone.name == "trash" and not is_delayed)
    if "spell" in hit.tags and hit.event == "die" and ability.trigger.has(Performs):
        rules += ["415.5.b" if "instructed" in hit.tags else "415.5.c"]
        rules += ["415.5.d"] * ("reflexive" in hit.tags)
    deathknells = [each for each in scene.source.card.definition.triggered if each.keyword == "Deathknell"]
    rules += ["724.2"] * (ability.keyword == "Deathknell" and len(deathknells) > 1)
    uses_its_past = ability.keyword == "Deathknell" and (
        ability.has(phrases.At) or ability.has(phrases.StatOf)
    )
    unclear = (readings.DEATHKNELL,) * uses_its_past + (readings.COMBAT_DEATH_TRIGGERS,) * (
        "combat" in hit.tags
    )
    unclear += (readings.ALONE,) * any("alone" in part.details for part in ability.trigger.find(Does))
    unclear += (readings.CONTROL_LOST_AT_ONCE,) * bool(scene.has_no_you and scene.source.seen.controller)
    unclear += (readings.REFLEXIVE_KILL,) * ("415.5.d" in rules)
    rules.append("376.3" if scene.controller == scene.game.turn_player else "376.3.a")
    return tuple(rules), unclear


def _score_rules(hit: Happening, scene: Scene) -> list[str]:
    if (rules := _SCORE_RULES.get(hit.event)) is None:
        return []
    kind = "pointless" if "pointless" in hit.tags else "unit" if hit.subject else "player"
    return [rules[kind], *[rules["place"]] * (scene.source.card is hit.place)]


def _source_rules(ability: tree.Triggered, scene: Scene, hit: Happening) -> tuple[str, ...]:
    """For a trigger of no named kind: the rule that lets its source, or its moment, have one."""
    source = scene.source
    if source.card.is_a("battlefield") and not scene.has_no_you:
        return ("163.9", "181.6.a")
    if hit.subject is None and ability.trigger.has(phrases.AtPoint):
        return _MOMENT_RULES.get(hit.event, ())
    return citing.by_type(source.card, {"legend": "167.7"})
