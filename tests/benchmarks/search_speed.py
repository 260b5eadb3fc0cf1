"""The site's search beside Material's stock search, in one Chromium.

    python tests/benchmarks/search_speed.py QUERIES [--site DIR]

QUERIES is a folder of labelled queries. Both search the library's books, one game at a time. The stock search
gets a site for each game, in which every rule has its own heading, its text and our summary.
"""

import argparse
import html
import os
import shutil
import tempfile
import threading
from collections import defaultdict
from contextlib import contextmanager
from pathlib import Path
from statistics import median, quantiles

from mkdocs.commands.build import build
from mkdocs.config import load_config
from playwright.sync_api import sync_playwright

from judge.site.build import build_site
from judge.site.server import open_server
from rules_src.catalog import open_game
from search_index.accuracy import labelled
from search_index.addresses import page_of, safe_name

# One query in so many is also typed, a letter at a time.
TYPED_EVERY = 4

WATCH = """
window.Worker = class extends Worker { constructor(...given) { super(...given); window.worker = this; } };
new MutationObserver((_, observer) => {
  if (!document.querySelector(".hit, .md-search-result__link")) return;
  window.firstResult = performance.now();
  observer.disconnect();
}).observe(document, { childList: true, subtree: true });
"""
# Each gives the time that a query took, and its first three rules. Ours is timed until its hits are laid
# out, and the stock search only until its worker answers.
ASK_OURS = """(query) => new Promise((resolve) => {
  const dialog = document.querySelector(".finder"), input = dialog.querySelector("input");
  const start = performance.now();
  input.value = query;
  input.dispatchEvent(new Event("input"));
  new MutationObserver((_, observer) => {
    if (dialog.dataset.state !== "done") return;
    observer.disconnect();
    const hits = [...dialog.querySelectorAll(".hit-rules")].slice(0, 3);
    hits[0]?.offsetHeight;
    resolve([performance.now() - start, hits.map((hit) => [hit.dataset.rule, hit.hash.slice(1)])]);
  }).observe(dialog, { attributes: true });
})"""
ASK_STOCK = """(query) => new Promise((resolve) => {
  const start = performance.now();
  worker.addEventListener("message", ({ data }) => {
    const hits = data.data.items.flat().filter((hit) => hit.location.includes("#"));
    hits.sort((one, other) => other.score - one.score);
    resolve([performance.now() - start, hits.slice(0, 3).map((hit) => [hit.location.split("#")[1]])]);
  }, { once: true });
  worker.postMessage({ type: 2, data: query });
})"""


def build_stock(game, folder):
    volume, pages = open_game(game).volume(), {"index": [game]}
    for id, entry in volume.entries.items():
        texts = (
            text for rule in (entry.official, entry.summary) if rule for text in (rule.text, *rule.examples)
        )
        name = page_of(volume, id)
        lines = pages.setdefault(name, ["# Rules"])
        lines.append(f'## {id} {html.escape(entry.title)} {{: id="{safe_name(id)}" }}')
        lines += [f"<p>{html.escape(' '.join(text.split()))}</p>" for text in texts if text]
    (folder / "docs").mkdir(parents=True)
    for name, lines in pages.items():
        (folder / "docs" / f"{name}.md").write_text("\n\n".join(lines), encoding="utf-8")
    settings = "site_name: Stock\ntheme: {name: material, font: false}\nmarkdown_extensions: [attr_list]\n"
    (folder / "mkdocs.yml").write_text(settings, encoding="utf-8")
    config = load_config(str(folder / "mkdocs.yml"))
    build(config)
    return folder / "site"


@contextmanager
def served(site):
    with open_server(site, 0) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        yield server.url
        server.shutdown()


def processor_time(browser):
    """Of every page and its workers, in milliseconds. Unlike the clock, it hardly depends on other load."""
    processes = browser.new_browser_cdp_session().send("SystemInfo.getProcessInfo")["processInfo"]
    return {each["id"]: 1000 * each["cpuTime"] for each in processes if each["type"] == "renderer"}


def spent(browser, before):
    return sum(time - before.get(id, 0) for id, time in processor_time(browser).items())


def measure(browser, url, ask, queries, figures):
    """A visitor with an empty cache follows a link to a search, and then asks the queries."""
    page = browser.new_page(viewport={"width": 390, "height": 844}, service_workers="block")
    page.set_default_timeout(300_000)
    page.add_init_script(WATCH)
    before = processor_time(browser)
    page.goto(url, wait_until="commit")
    figures["cold"].append(page.wait_for_function("window.firstResult", polling=20).json_value())
    figures["cold processor"].append(spent(browser, before))
    page.wait_for_load_state("networkidle")
    each = (
        f"async (all) => {{ const to = []; for (const one of all) to.push(await ({ask})(one)); return to; }}"
    )
    keystrokes = [query[:typed] for query, _ in queries[::TYPED_EVERY] for typed in range(1, len(query) + 1)]
    before = processor_time(browser)
    figures["keys"] += [time for time, _ in page.evaluate(each, keystrokes)]
    figures["keys processor"].append(spent(browser, before))
    for (_, right), (_, hits) in zip(
        queries, page.evaluate(each, [query for query, _ in queries]), strict=True
    ):
        figures["right"].append([not set(ids).isdisjoint(right) for ids in hits])
    page.close()


def row(name, figures):
    first, top = (sum(any(right[:places]) for right in figures["right"]) for places in (1, 3))
    keys = figures["keys"]
    times = (
        f"{median(figures['cold']):.0f} ({median(figures['cold processor']):.0f})",
        f"{median(keys):.1f} ({sum(figures['keys processor']) / len(keys):.1f})",
        f"{quantiles(keys, n=20)[-1]:.1f}",
    )
    return f"| {name} | {first} | {top} | {' | '.join(times)} |"


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("queries", type=Path)
    parser.add_argument("--site", type=Path, help="one that `judge build` has written from this library")
    arguments = parser.parse_args()
    os.environ.setdefault("NO_MKDOCS_2_WARNING", "1")
    names = ("Judgecall", "Judgecall, all games at once", "Material's stock search")
    ours, everywhere, stock = figures = [defaultdict(list) for _ in names]
    with tempfile.TemporaryDirectory() as scratch, sync_playwright() as playwright:
        if not (site := arguments.site):
            build_site(site := Path(scratch) / "site")
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        for file in sorted(arguments.queries.glob("*.tsv")):
            queries = list(labelled(file))
            with served(site) as url:
                measure(browser, f"{url}?q=damage&game={file.stem}", ASK_OURS, queries, ours)
                measure(browser, f"{url}?q=damage&game=", ASK_OURS, queries, everywhere)
            with served(build_stock(file.stem, Path(scratch) / file.stem)) as url:
                measure(browser, f"{url}?q=damage", ASK_STOCK, queries, stock)
    print("Median times by the clock in ms, with processor time in brackets (for keystrokes, the mean).")
    print(f"| of {len(ours['right'])} | first | top three | first result | a keystroke | 95% of keystrokes |")
    print("| --- | --- | --- | --- | --- | --- |")
    print("\n".join(map(row, names, figures)))


if __name__ == "__main__":
    main()
