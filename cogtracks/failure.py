"""What a failed call means, under either harness."""

import re
from collections.abc import Iterable

from cogtracks.errors import CogtracksError
from cogtracks.keys import hide

_ADVICE = {
    401: "check the API key",
    403: "check the API key and what it allows",
    404: "check the model's name and the server's address",
    429: "a rate limit or quota",
}
_TOO_LONG = re.compile(
    r"context[ _](?:length|window|size|limit)|prompt is too long|maximum (?:model|prompt) length"
    r"|input (?:is too long|token count)|`inputs` tokens",
    re.IGNORECASE,
)


class CallError(CogtracksError):
    """A call that gave no reply. Its text is one line, with no key or address."""

    def __init__(self, status: int | None, said: str, keys: Iterable[str] = ()) -> None:
        cause = filter(None, [f"HTTP {status}" if status else "", _ADVICE.get(status or 0)])
        self.status = status
        self.message = ": ".join(filter(None, [", ".join(cause), one_line(said, keys)[:300]]))
        """Inspect logs this in place of the error's `repr`."""
        super().__init__(self.message)


def one_line(text: str, keys: Iterable[str] = ()) -> str:
    """A library's error text, fit to be shown."""
    return " ".join(re.sub(r"\[/?(?:bold|blue)\]", "", hide(text, keys)).split())


def bad_request(status: int | None) -> bool:
    """Whether the server found fault with what the request held."""
    return status in (400, 413, 422)


def too_long(status: int | None, said: str) -> bool:
    """Whether the server said that the prompt does not fit. Each kind has its own words."""
    return bad_request(status) and bool(_TOO_LONG.search(said))


def rejected(error: str | None) -> bool:
    """Whether a `CallError`'s text tells of a mistake that no further try would mend."""
    return bool(re.match(r"HTTP 4(?!08|09|29)", error or ""))
