"""What Inspect's providers of local models leave undone, and `cog/` does for itself."""

from pathlib import Path
from typing import Any

from inspect_ai.model import ChatMessage, GenerateConfig, Model

from cogtracks import chat, weights

LOCAL = ("cog/", "hf/", "vllm/", "sglang/")
"""Providers whose calls may wait long in a queue, or for the weights to load."""


def safe_arguments(model: str, arguments: dict[str, Any]) -> dict[str, Any]:
    """The arguments that keep `hf/` from pickled weights, unless the user asks for those."""
    wanted = model.startswith("hf/") and not arguments.keys() & {"use_safetensors", "gguf_file"}
    return {"use_safetensors": True} if wanted else {}


def setup(model: Model) -> dict[str, str]:
    """The version of weights in a folder, and the format that replaces a missing template."""
    api: Any = model.api
    if not str(model).startswith(LOCAL) or hasattr(api, "setup"):
        return {}
    found = {}
    name = str(model.model_args.get("model_path") or api.model_name)
    if str(model).startswith("vllm/") and ":" in name:
        name, _, adapter = name.partition(":")
        if Path(adapter).exists():
            found["adapter"] = weights.version(Path(adapter))
    if (folder := Path(name)).exists():
        found["weights"] = weights.version(folder)
        if _is_hf(api):
            found["dtype"] = str(api.model.dtype).removeprefix("torch.")
    if _is_plain(api):  # Inspect's own fallback never tells the model that its turn has come
        api.hf_chat = lambda messages, tools: chat.render(_turns(messages), None)
        found["prompt_format"] = "plain"
    return found


def tokenizer(api: Any) -> Any:
    """The tokenizer of a model that runs in this process, or None."""
    return getattr(getattr(api, "text", api), "tokenizer", None)


def fit(api: Any, messages: list[ChatMessage], config: GenerateConfig) -> GenerateConfig | None:
    """The options with the reply kept within the context, or None if the prompt fills that.

    `hf/` would run on past the positions that the model was trained on, and say nothing.
    """
    if not _is_hf(api):
        return config
    changes: dict[str, Any] = {}
    if _is_plain(api):
        changes["stop_seqs"] = [*(config.stop_seqs or ()), chat.PLAIN_STOP]
    if context := getattr(api.model.config.get_text_config(), "max_position_embeddings", None):
        prompt = api.hf_chat(messages, [])
        ids = api.tokenizer.encode(prompt, add_special_tokens=_is_plain(api), verbose=False)
        if len(ids) >= context:
            return None
        changes["max_tokens"] = min(config.max_tokens or context, context - len(ids))
    return config.model_copy(update=changes)


def _is_hf(api: Any) -> bool:
    return hasattr(api, "hf_chat")


def _is_plain(api: Any) -> bool:
    return _is_hf(api) and api.repo_config.chat_template.source is None


def _turns(messages: list[ChatMessage]) -> chat.Messages:
    return [(message.role, message.text) for message in messages]
