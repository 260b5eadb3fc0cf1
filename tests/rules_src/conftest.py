import pytest

from rules_src.books import parse_path


@pytest.fixture
def parse(write):
    return lambda text: parse_path(write(text)).book
