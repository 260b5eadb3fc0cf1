"""`judge build`, with no cache and then with it, beside plain MkDocs Material on the same pages and menu.

The five books are imported first if JUDGE_TEST_DATA is set. Otherwise the site has only our summaries.
"""

import os
import shutil
import sys
import tempfile
from pathlib import Path

import yaml
from measuring import JUDGE, TEST_DATA, cpu_seconds, report

from judge.site.build import sources_folder
from judge.site.content import library_content, manual_nav


def write_plain_project(folder):
    """The finished Markdown and our settings, with no hook, and no search plugin to slow MkDocs down."""
    docs = shutil.copytree(sources_folder() / "docs", folder / "docs")
    manual = [page.relative_to(docs).as_posix() for page in docs.rglob("*.md")]
    content = library_content(official=True)
    for path, text in content.files.items():
        if path.endswith(".md"):
            (docs / path).parent.mkdir(parents=True, exist_ok=True)
            (docs / path).write_text(text, encoding="utf-8")
    settings = yaml.safe_load((sources_folder() / "mkdocs.yml").read_text(encoding="utf-8"))
    settings |= {"hooks": [], "nav": [*content.nav, {"Manual": manual_nav(manual)}]}
    (folder / "mkdocs.yml").write_text(yaml.safe_dump(settings), encoding="utf-8")
    return len(list(docs.rglob("*.md")))


def main():
    books = "the five books imported" if TEST_DATA else "no books (set JUDGE_TEST_DATA to import them)"
    print(f"The site with {books}, against plain MkDocs", flush=True)
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(scratch)
        os.environ["JUDGE_LIBRARY"] = library = str(folder / "library")
        if TEST_DATA:
            cpu_seconds(JUDGE, "import", *TEST_DATA.glob("rulebooks/*"), library=library)
        first, again = (cpu_seconds(JUDGE, "build", folder / name, library=library) for name in ("a", "b"))
        pages = write_plain_project(folder)
        plain = cpu_seconds(sys.executable, "-m", "mkdocs", "build", "--quiet", cwd=folder)
    for name, time in (("a first build", first), ("a later build", again)):
        report(name, time / plain, 3, "times", f"{time:.0f} s against {plain:.0f} s, for {pages} pages")


if __name__ == "__main__":
    main()
