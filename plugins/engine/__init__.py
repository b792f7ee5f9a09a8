"""Fast local inference: `--model cog/<Hub id or folder>`."""

from collections.abc import Callable
from typing import TYPE_CHECKING

from cogtracks.hooks import hookimpl

if TYPE_CHECKING:
    from inspect_ai.model import ModelAPI


@hookimpl
def cogtracks_providers() -> "dict[str, Callable[[], type[ModelAPI]]]":
    def load() -> "type[ModelAPI]":
        from cogtracks.plugins.engine.provider import CogAPI

        return CogAPI

    return {"cog": load}
