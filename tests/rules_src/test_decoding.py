import pytest

from rules_src.decoding import decode, read_text
from rules_src.errors import InputError

TEXT = "1.1. A player’s café card\n1.2. “Next”\n"


@pytest.mark.parametrize(
    "encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252"]
)
@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r"])
def test_every_way_of_saving_gives_the_same_text(encoding, line_end):
    assert decode(TEXT.replace("\n", line_end).encode(encoding), file="x") == TEXT


def test_one_file_may_mix_utf8_and_windows_bytes():
    assert decode("Ω ".encode() + "it’s".encode("cp1252"), file="x") == "Ω it’s"


@pytest.mark.parametrize(
    ("data", "cause"),
    [(b"%PDF-1.7", "a PDF"), (bytes(range(256)) * 9, "binary"), ("ab".encode("utf-16")[:-1], "cut short")],
)
def test_what_is_not_text_is_refused(data, cause):
    with pytest.raises(InputError, match=cause):
        decode(data, file="x")


def test_missing_files_folders_and_large_files_are_refused(tmp_path, write):
    for path, cause in [
        (tmp_path / "absent", "no such file"),
        (tmp_path, "a folder, not a script"),
        (write("x" * 1025), "a script may be at most 1 KB"),
    ]:
        with pytest.raises(InputError, match=cause):
            read_text(path, limit=1024, what="script")
