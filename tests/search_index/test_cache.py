import shutil

import pytest

from search_index.cache import cache_folder, cached_index
from search_index.entries import Entry


@pytest.fixture
def builds():
    return []


@pytest.fixture
def look_up(library_folder, builds):
    def look_up(text):
        def entries():
            builds.append(text)
            return [Entry("1", "", text, "#1")]

        index = cached_index("summaries/book", text, entries)
        return [listing.text for listing in index.listings if index.weights(text)]

    return look_up


def test_an_index_is_built_once_and_follows_its_contents(look_up, builds):
    assert [look_up(text) for text in ("dawn", "dawn", "dusk")] == [["dawn"], ["dawn"], ["dusk"]]
    assert builds == ["dawn", "dusk"]


def flip_a_byte(folder):
    largest = max(folder.iterdir(), key=lambda file: file.stat().st_size)
    largest.write_bytes(largest.read_bytes().replace(b"dawn", b"down"))


def truncate(folder):
    for file in folder.iterdir():
        file.write_bytes(b"")


def replace_with_a_file(folder):
    shutil.rmtree(folder)
    folder.write_text("in the way")


@pytest.mark.parametrize("damage", [shutil.rmtree, flip_a_byte, truncate, replace_with_a_file])
def test_a_damaged_index_is_mended(look_up, builds, damage):
    look_up("dawn")
    damage(cache_folder() / "summaries/book")
    assert look_up("dawn") == look_up("dawn") == ["dawn"]
    assert len(builds) == 2


def test_search_works_where_no_cache_can_be_written(look_up):
    cache_folder().parent.mkdir(parents=True)
    cache_folder().write_text("in the way")
    assert look_up("dawn") == ["dawn"]
