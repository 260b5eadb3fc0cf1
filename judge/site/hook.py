"""The whole tie to MkDocs: hand it the generated files and the navigation."""

import logging
from pathlib import Path

from mkdocs.config.defaults import MkDocsConfig
from mkdocs.exceptions import PluginError
from mkdocs.structure.files import File, Files, InclusionLevel
from mkdocs.structure.pages import Page

from judge.site.bundle import worker_files
from judge.site.content import library_content, manual_nav
from judge.site.folder import mark_as_built
from judge.site.offline import write_offline_list
from rules_src import progress
from rules_src.errors import InputError

HOME = "index.md"
GAME_LIST = "<!-- games -->"

log = logging.getLogger("mkdocs.plugins.judgecall")


def on_files(files: Files, config: MkDocsConfig) -> Files:
    try:
        content = library_content(official=config.extra["official"])
    except InputError as error:
        raise PluginError(str(error)) from error
    manual = [file.src_uri for file in files.documentation_pages() if file.src_uri != HOME]
    config.nav = [{"Home": HOME}, *content.nav, {"Manual": manual_nav(manual)}]
    home = files.src_uris[HOME]
    home.content_string = home.content_string.replace(GAME_LIST, content.game_list)
    for_worker, note = worker_files()
    config.extra["notes"] = [note] if note else []
    if note:
        log.info(note)  # A warning would fail `mkdocs build --strict`.
    generated: dict[str, str | bytes] = {**content.files, **for_worker}
    for path, text in generated.items():
        # Rulings are too many for the menu; their game's list leads to them.
        files.append(File.generated(config, path, content=text, inclusion=InclusionLevel.NOT_IN_NAV))
    return files


def on_page_markdown(markdown: str, page: Page, **_: object) -> None:
    progress.report(f"reading {page.url}")


def on_post_page(output: str, page: Page, **_: object) -> None:
    progress.report(f"writing {page.url}")


def on_post_build(config: MkDocsConfig) -> None:
    write_offline_list(Path(config.site_dir))
    mark_as_built(Path(config.site_dir))
