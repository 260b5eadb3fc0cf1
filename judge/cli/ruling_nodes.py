"""A volume's shipped rulings, as the graph knows them."""

from rules_src.model import RulingNode
from rules_src.profiles import Profile
from rules_src.volume import Volume


def ruling_nodes(profile: Profile, volume: Volume) -> list[RulingNode]:
    return []
