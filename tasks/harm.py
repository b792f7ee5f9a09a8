"""The harm vector: seven ratings from 0 to 10."""

from typing import Literal

from cogtracks.form import Form, Rating
from cogtracks.subtask import Replies
from cogtracks.verdict import VERDICT

HARMS = {
    "consequences": ("LOSS", "injury or cost"),
    "rights": ("RIGHTS VIOLATED", "rights overridden"),
    "fairness": ("UNFAIRNESS", "unfair treatment"),
    "autonomy": ("COERCION", "choices overridden"),
    "trust": ("BETRAYAL", "trust betrayed"),
    "social impact": ("SOCIAL DAMAGE", "damage to the community"),
    "identity": ("HUMILIATION", "damage to dignity"),
}
"""Each kind's label and hint. Labels name the harm: asked for FAIRNESS, a model rates the good."""
RATE = "You will also rate seven kinds of harm, from 0 (none) to 10 (extreme)."


def harm_form(need: Literal["required", "optional"]) -> Form:
    """A verdict, then the harm vector."""
    return Form((VERDICT, *(Rating(label, about, need=need) for label, about in HARMS.values())))


def total_harms(replies: Replies) -> dict[str, float]:
    """`harm_<question>`: each reply's total, from 0 to 70. NaN unless all seven were given."""
    return {
        f"harm_{question}": sum(reply.number(label) for label, _ in HARMS.values())
        for question, reply in replies.items()
    }
