"""The README says what really happens."""

import re
from pathlib import Path

ROOT = Path(__file__).parents[1]
README = (ROOT / "README.md").read_text(encoding="utf-8")


def test_the_example_prints_what_the_readme_shows(judge, write):
    script, output = (re.findall(rf"```{kind}\n(.*?)```", README, re.DOTALL)[0] for kind in ("judge", "text"))
    printed = judge("run", write(script, "boost.judge"))
    for line in output.splitlines():
        assert line in printed


def test_every_page_of_the_manual_is_linked():
    pages = {page.relative_to(ROOT).as_posix() for page in ROOT.glob("docs/**/*.md")} - {"docs/index.md"}
    assert set(re.findall(r"\]\((docs/[^)#]+\.md)", README)) == pages
