"""A volume's shipped rulings, as the graph knows them."""

from pathlib import Path

from rules_src.model import RulingNode
from rules_src.profiles import Profile
from rules_src.volume import Volume


def ruling_nodes(profile: Profile, volume: Volume) -> list[RulingNode]:
    """None for another edition or book, where the same numbers mean other rules."""
    if not volume.is_engines or not any(profile.rulings_folder.glob("*.judge")):
        return []
    from judge.ruling.shipped import shipped_rulings

    return [
        RulingNode(f"{Path(ruling.file).name}:{ruling.line}", ruling.question, ruling.rules)
        for ruling in shipped_rulings(profile.rulings_folder)
    ]
