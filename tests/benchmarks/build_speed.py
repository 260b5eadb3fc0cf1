"""CPU time of `judge build`, beside that of plain MkDocs Material on the same pages and menu.

python tests/benchmarks/build_speed.py
"""

import os
import resource
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

import yaml

from judge.site.build import sources_folder
from judge.site.content import library_content, manual_nav


def cpu_seconds(*arguments, folder):
    before = resource.getrusage(resource.RUSAGE_CHILDREN)
    subprocess.run([sys.executable, *arguments], cwd=folder, check=True, capture_output=True)
    after = resource.getrusage(resource.RUSAGE_CHILDREN)
    return after.ru_utime + after.ru_stime - before.ru_utime - before.ru_stime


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
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(scratch)
        os.environ["JUDGE_LIBRARY"] = str(folder / "library")
        build = ("-c", "from judge.cli.app import main; main()", "build", str(folder / "built"))
        first = cpu_seconds(*build, folder=sources_folder())
        size = sum(file.stat().st_size for file in (folder / "built").rglob("*") if file.is_file())
        print(f"first build: {first:.0f} s, {size / 1e6:.0f} MB", flush=True)
        pages = write_plain_project(folder)
        plain = cpu_seconds("-m", "mkdocs", "build", "--quiet", folder=folder)
        print(
            f"plain MkDocs, {pages} pages: {plain:.0f} s; first build {first / plain:.1f} times", flush=True
        )
        again = cpu_seconds(*build, folder=sources_folder())
        print(f"second build: {again:.0f} s, {again / plain:.1f} times")


if __name__ == "__main__":
    main()
