"""What Inspect's providers of local models leave undone, and `cog/` does for itself."""

from copy import copy
from pathlib import Path
from typing import Any
from weakref import proxy

from inspect_ai.model import ChatMessage, Model
from pydantic import TypeAdapter

from cogtracks import chat, weights
from cogtracks.adapters.inspect_hf import is_plain
from cogtracks.adapters.inspect_server import Server
from cogtracks.decoding import plain_generation_config, require_finite
from cogtracks.template_date import fix_date
from cogtracks.tokenizer import with_chat_template

LOCAL = ("cog/", "hf/", "vllm/", "sglang/")
"""Providers whose calls may wait long in a queue, or for the weights to load."""
_MESSAGES = TypeAdapter(list[ChatMessage])


def safe_arguments(model: str, arguments: dict[str, Any]) -> dict[str, Any]:
    """The arguments that keep `hf/` from pickled weights, unless the user asks for those."""
    wanted = model.startswith("hf/") and not arguments.keys() & {"use_safetensors", "gguf_file"}
    return {"use_safetensors": True} if wanted else {}


def own_hf(api: Any) -> Any:
    """A copy of `hf/` on the same weights, so that other tasks keep it as it is. Otherwise None."""
    if not hasattr(api, "hf_chat"):
        return None
    own = copy(api)
    own.model, own.tokenizer = copy(api.model), copy(api.tokenizer)
    return own


def setup(model: Model, hf: Any = None) -> dict[str, str]:
    """What a local model's replies depend on, besides its arguments. It makes `hf` ready."""
    api: Any = model.api
    if not str(model).startswith(LOCAL) or hasattr(api, "setup"):
        return {}
    if hf:
        return _hf_weights(hf, model.model_args) | _prepare_hf(hf, model.model_args)
    return _served_weights(model)


def tokenizer(api: Any) -> Any:
    """The tokenizer of a model that runs in this process, or None."""
    return getattr(getattr(api, "text", api), "tokenizer", None)


def _hf_weights(api: Any, arguments: dict[str, Any]) -> dict[str, str]:
    source = str(arguments.get("model_path") or api.model_name)
    where = {name: arguments.get(name) for name in ("revision", "subfolder", "cache_dir")}
    return {
        "weights": weights.joint_version(weights.loaded(source, **where)),
        "dtype": str(api.model.dtype).removeprefix("torch."),
    }


def _prepare_hf(api: Any, arguments: dict[str, Any]) -> dict[str, str]:
    """Give `hf/` the prompts and the decoding of `cog/`."""
    found: dict[str, str] = {}
    if "generation_config" not in arguments:
        api.model.generation_config, found = plain_generation_config(api.model)
    require_finite(api.model).remove()  # the batcher checks each reply apart from the others
    api.tokenizer = with_chat_template(api.tokenizer, arguments.get("revision"))
    api.tokenizer.pad_token, api.tokenizer.padding_side = api.tokenizer.eos_token, "left"
    vars(api).pop("repo_config", None)
    # A method bound to the provider would make a cycle, which keeps the weights in memory.
    provider, stock = proxy(api), type(api).hf_chat

    def own_template(messages: list[dict[str, str]]) -> str:
        return str(stock(provider, _MESSAGES.validate_python(messages), []))

    # Inspect's own fallback never tells the model that its turn has come.
    template = None if is_plain(api) else own_template

    def hf_chat(messages: list[ChatMessage], tools: list[Any]) -> str:
        return chat.render([(message.role, message.text) for message in messages], template)

    api.hf_chat = hf_chat
    if template is None:
        return found | {"prompt_format": "plain"}
    return found | fix_date(api.tokenizer, template)


def _served_weights(model: Model) -> dict[str, str]:
    """A server that Inspect starts loads the newest commit. Another may hold any."""
    api: Any = model.api
    server = Server.of(model)
    started = bool(server and not server.url)
    base, _, adapter = api.model_name.partition(":")
    sources = {
        "weights": (base, api.server_args.get("revision"), "config.json"),
        "adapter": (*adapter.partition("@")[::2], "adapter_config.json"),
    }
    found = {}
    for name, (source, revision, config) in sources.items():
        if source and Path(source).exists():
            found[name] = weights.version(Path(source))
        elif source and started and (file := weights.fetch(source, config, revision or None)):
            found[name] = weights.version(file.parent)
    if started:
        found["dtype"] = str(api.server_args.get("dtype", "auto"))
        if quantization := api.server_args.get("quantization"):
            found["quantization"] = str(quantization)
    return found
