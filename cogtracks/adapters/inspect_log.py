"""Reads an Inspect log, from its header and sample summaries, and single samples on demand."""

from collections import defaultdict
from collections.abc import Iterable
from datetime import datetime
from typing import Any, cast

from inspect_ai.log import (
    EvalSampleSummary,
    read_eval_log,
    read_eval_log_sample,
    read_eval_log_sample_summaries,
)
from inspect_ai.model import GenerateConfig

from cogtracks.adapters.inspect_study_log import by_domain
from cogtracks.log import Exchange, Log
from cogtracks.sharing import BASELINE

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


def read_model(location: str) -> str | None:
    """The log's model, from its header alone. None if it is not of a cogtracks task."""
    task = read_eval_log(location, header_only=True).eval
    return task.model if (task.metadata or {}).get("cogtracks") else None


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
        usage=usage(s for s in samples if s.scores and not s.error),
        source=location,
    )
    return by_domain(whole, log, samples) if "domains" in about else [whole]


def usage(samples: Iterable[EvalSampleSummary]) -> dict[str, float]:
    """Calls, tokens, and dollars where Inspect knows the price.

    A cached or reused reply counts as a call, and has no tokens.
    """
    cost: dict[str, float] = defaultdict(int)
    for sample in samples:
        if reused := sample.metadata.get("reused", 0):
            cost["reused"] += reused
        cost["calls"] += (sample.turn_count or 0) + reused
        for used in sample.model_usage.values():
            cached = (used.input_tokens_cache_read or 0) + (used.input_tokens_cache_write or 0)
            cost["input_tokens"] += used.input_tokens + cached
            cost["output_tokens"] += used.output_tokens
            if used.total_cost:
                cost["dollars"] += used.total_cost
    return dict(cost)


def read_sample(location: str, item: str) -> list[Exchange]:
    """One item's calls, each with the reply that finally stood for its question."""
    sample = read_eval_log_sample(location, item, resolve_attachments="core")
    replies = sample.store.get("replies", [])
    asked = [event.input for event in sample.events if event.event == "model" and event.input]
    baselines = [Exchange.model_validate(call) for call in sample.store.get("baselines", ())]
    return baselines + [
        Exchange(
            item=item,
            draw=about["draw"],
            question=about["question"],
            turns=[(message.role, message.text) for message in messages],
            reply=replies[about["draw"]][about["question"]],
        )
        for messages in asked
        if replies and (about := messages[-1].metadata)
        if not (baselines and about["question"] == BASELINE)
    ]
