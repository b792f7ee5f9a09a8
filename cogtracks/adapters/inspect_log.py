"""Reads an Inspect log, from its header and sample summaries alone."""

from datetime import datetime
from typing import Any, cast

from inspect_ai.log import read_eval_log, read_eval_log_sample_summaries
from inspect_ai.model import GenerateConfig

from cogtracks.adapters.inspect_study_log import by_domain
from cogtracks.log import Log

_TRANSPORT = {
    "adaptive_connections",
    "attempt_timeout",
    "batch",
    "cache",
    "cache_prompt",
    "extra_headers",
    "max_connections",
    "max_retries",
    "max_transient_retries",
    "stream_idle_timeout",
    "timeout",
}


def decoding(config: GenerateConfig) -> dict[str, Any]:
    """The generation options that can change what a model writes."""
    return config.model_dump(mode="json", exclude=_TRANSPORT, exclude_none=True)


def read_inspect_log(location: str) -> list[Log]:
    """The log's subtask, or each of its domains. Nothing if it is not of a cogtracks task."""
    log = read_eval_log(location, header_only=True)
    about = (log.eval.metadata or {}).get("cogtracks")
    if not about:
        return []
    samples = read_eval_log_sample_summaries(location)
    scored = [(s.id, next(iter(s.scores.values()))) for s in samples if s.scores and not s.error]
    errors = [s.error for s in samples if s.error] + ([log.error.message] if log.error else [])
    config = log.eval.model_generate_config.merge(log.plan.config)
    model: dict[str, Any] = next(
        (s.metadata["model"] for s in samples if "model" in s.metadata), {}
    )
    chosen = len(log.eval.dataset.sample_ids or ()) or log.eval.dataset.samples or 0
    cut = {"limit": chosen} if chosen != log.eval.dataset.samples else {}
    whole = Log(
        model=log.eval.model,
        subtask=about.get("subtask", ""),
        harness="inspect",
        settings=about["settings"] | cut | model | {"decoding": decoding(config)},
        created=datetime.fromisoformat(log.eval.created),
        fingerprint=str(log.eval.task_version),
        expected=chosen * (log.eval.config.epochs or 1),
        records=[(str(item), cast(dict[str, float], score.value)) for item, score in scored],
        error=errors[0] if errors else None,
    )
    return by_domain(whole, log, samples) if "domains" in about else [whole]
