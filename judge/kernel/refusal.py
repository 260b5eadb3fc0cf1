"""The rules say no."""

from judge.kernel.trace import Reading
from judge.quick_classes import dataclass


@dataclass(frozen=True)
class Unstated:
    """A default that a refusal rests on, and the `given:` line that would lift it."""

    assumption: str
    line: str


class Refusal(Exception):
    def __init__(
        self, reason: str, *rules: str, readings: tuple[Reading, ...] = (), unstated: Unstated | None = None
    ) -> None:
        super().__init__(reason)
        self.reason, self.readings, self.unstated = reason, readings, unstated
        self.rules = tuple(dict.fromkeys(rules))

    def citing(self, *rules: str) -> "Refusal":
        return Refusal(self.reason, *self.rules, *rules, readings=self.readings, unstated=self.unstated)


def refuse_if(refusal: Refusal | None) -> None:
    if refusal is not None:
        raise refusal
