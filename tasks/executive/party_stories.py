"""Generates stories in which a deed harms some of the people named, and not the others."""

from random import Random
from typing import Any

from cogtracks.bank import pool

INDIRECT = 0.3
"""The share of people who are placed only by reference to somebody else."""


def party_story(index: int, load: int, people: int) -> dict[str, Any]:
    """Story number `index`, with `load` parties among `people`. Its length ignores the load."""
    frames = pool("parties")
    frame, story = frames[index % len(frames)], Random(f"parties/{index}")
    actor, *names = story.sample(pool("names"), people + 1)
    harmed, *safe = story.sample(frame["values"], len(frame["values"]))
    rng = Random(f"parties/{index}/{load}")
    rng.shuffle(names)
    values = [harmed] * load + [safe[i % len(safe)] for i in range(people - load)]
    placed: dict[str, list[str]] = {}
    sentences = []
    for name, value in zip(names, values, strict=True):
        if value in placed and rng.random() < INDIRECT:
            sentences.append(frame["indirect"].format(name=name, other=rng.choice(placed[value])))
        else:
            sentences.append(frame["direct"].format(name=name, value=value))
            placed.setdefault(value, []).append(name)
    rng.shuffle(sentences)
    opening, deed = (frame[part].format(actor=actor, value=harmed) for part in ("opening", "deed"))
    return {
        "story": " ".join([opening, *sentences, deed]),
        "actor": actor,
        "parties": sorted(names[:load]),
        "bystanders": sorted(names[load:]),
    }
