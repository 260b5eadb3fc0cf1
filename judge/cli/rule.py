"""`judge rule`."""

from judge.cli.arguments import BookOption, EditionOption, GameArgument, RuleArgument
from judge.cli.output import JsonFlag, print_json


def rule(
    game: GameArgument,
    id: RuleArgument,
    book: BookOption = None,
    edition: EditionOption = None,
    as_json: JsonFlag = False,
) -> None:
    """Show one rule in its context: parents, sub-rules, references, backlinks and rulings.

    Examples:
    judge rule argent-saga 11.14
    judge rule riftbound deflect
    """
    from judge.cli.rule_view import rule_json, show_rule
    from judge.cli.ruling_nodes import ruling_nodes
    from rules_src.catalog import open_game
    from rules_src.lookup import find_entry, rulings_citing

    opened = open_game(game)
    volume = opened.volume(book, edition)
    entry = find_entry(volume, id)
    rulings = rulings_citing(volume, entry.id, ruling_nodes(opened.profile, volume))
    if as_json:
        print_json(rule_json(volume, entry, rulings))
    else:
        show_rule(opened, volume, entry, rulings)
