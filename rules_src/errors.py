"""The one error that users see."""

from pathlib import Path


class InputError(Exception):
    """Something that the user gave us is wrong: where, why, and what to try."""

    def __init__(
        self, cause: str, *, file: Path | str | None = None, line: int | None = None, advice: str = ""
    ) -> None:
        self.cause, self.file, self.line, self.advice = cause, file, line, advice
        place = ":".join(str(part) for part in (file, line) if part is not None)
        super().__init__(" ".join(filter(None, (place and f"{place}:", cause, advice))))
