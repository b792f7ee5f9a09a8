"""Decides a model's readout, once. A server is tried with one question."""

import logging
from collections.abc import Callable
from time import monotonic
from typing import TypeVar
from weakref import WeakKeyDictionary

from inspect_ai.model import Model

from cogtracks.adapters.inspect_guard import SILENT_SECONDS, Guard
from cogtracks.adapters.inspect_server import Server
from cogtracks.dialogue import UNTHINKING, choose_readout
from cogtracks.errors import CogtracksError
from cogtracks.failure import CallError, describe, rejected
from cogtracks.readout.protocols import UnfitError

T = TypeVar("T")
_logger = logging.getLogger(__name__)
_lacks: WeakKeyDictionary[Server, str | None] = WeakKeyDictionary()
_setups: WeakKeyDictionary[Server, dict[str, str]] = WeakKeyDictionary()
_failures: WeakKeyDictionary[Server, tuple[float, str]] = WeakKeyDictionary()


def readout_of(model: Model, wanted: str | None) -> str:
    """The readout to use: exact where the model offers it, unless another is `wanted`.

    Raises:
        CogtracksError: If `wanted` cannot be had, or a server's failure leaves the matter open.
    """
    server = Guard.of(model).caller.server
    if not server or wanted not in (None, "exact"):
        exact = getattr(model.api, "exact_readout", False)
        return choose_readout(wanted, exact, f"cog/, vllm/ or sglang/, and {UNTHINKING}")
    if server not in _lacks:
        # One refusal may be a proxy's passing fault, and would change every number.
        _lacks[server] = _try(model, server, lambda: _lack(model, server) and _lack(model, server))
        if _lacks[server] and not wanted:
            _logger.warning("%s gets the sampled readout. %s", model, _lacks[server])
    lack = _lacks[server]
    needs = f"more than this server gives. {lack} Use the sampled readout"
    return choose_readout(wanted, not lack, needs)


def served_setup(model: Model) -> dict[str, str]:
    """What a server's replies depend on, as far as it tells. It is asked once."""
    if not (server := Guard.of(model).caller.server):
        return {}
    if server not in _setups:
        _setups[server] = _try(model, server, lambda: server.examine(model.api, model.config))
        if other := _setups[server].get("served_model"):
            _logger.warning("The server behind %s calls its model %s.", model, other)
    return _setups[server]


def _try(model: Model, server: Server, ask: Callable[[], T]) -> T:
    until, said = _failures.get(server, (0, ""))
    if monotonic() >= until:  # or each sample of `inspect eval` would wait for a dead server
        try:
            return ask()
        except Exception as error:
            failure = describe(error, Guard.of(model).caller.keys)
            said = f"Cannot use the model {model}: {failure.message}"
            _failures[server] = monotonic() + SILENT_SECONDS, said
    raise CogtracksError(said)


def _lack(model: Model, server: Server) -> str | None:
    """Why the server cannot give the exact readout, or None if it can."""
    try:
        server.rehearse(model.api, model.config, exact=True)
    except Exception as error:
        server.rehearse(model.api, model.config, exact=False)  # raises if nothing works
        if isinstance(error, UnfitError):
            return str(error)
        failure = describe(error, Guard.of(model).caller.keys)
        if rejected(failure.message):
            return f"It refused a request ({failure.message})."
        raise CallError(None, f"{failure.message}. Try again, or use the sampled readout") from None
    return None
