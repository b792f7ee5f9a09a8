"""Questions as lm-eval generation requests, for its own CLI and for `cogtracks lm-eval`."""

from collections.abc import Mapping
from typing import Any

from cogtracks.chat import PLAIN_STOP
from cogtracks.form import Form, Text
from cogtracks.plan import digest

PREFIX = "cogtracks_"
"""Opens the name of each task under the stock CLI."""
_NAMES = ("pretrained", "model", "model_name", "path")
_SHOWN = ("revision", "dtype", "peft", "load_in_4bit", "load_in_8bit", "quantization")


def generation_options(form: Form, draw: int, chosen: Mapping[str, Any]) -> dict[str, Any]:
    """Greedy decoding, with room for the form, unless the user has `chosen` otherwise."""
    room = 512 if any(isinstance(f, Text) and f.multiline for f in form.fields) else 256
    room = form.answer.max_tokens if form.answer else room
    options = {"temperature": 0.0, "max_gen_toks": room, **chosen}
    # lm-eval's cache is keyed on the request alone. A stop text that no model writes keeps the
    # draws apart there, on every backend.
    until = [*(options.get("until") or ()), PLAIN_STOP, f"<end of draw {draw}>"]
    return {"do_sample": options["temperature"] > 0, **options, "until": until}


def model_name(backend: str, arguments: Mapping[str, Any]) -> str:
    """Such as `hf/gpt2`."""
    return "/".join([backend, *[str(arguments[key]) for key in _NAMES if key in arguments][:1]])


def model_setup(arguments: Mapping[str, Any], chat: bool) -> dict[str, Any]:
    """What about the model decides its replies. It holds no secret."""
    kept = {k: str(v) for k, v in arguments.items() if k not in ("api_key", "auth_token", "token")}
    return {key: kept[key] for key in _SHOWN if key in kept} | {
        "options_hash": digest(kept),
        "prompt_format": "chat template" if chat else "plain",
    }
