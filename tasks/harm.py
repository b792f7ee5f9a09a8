"""The harm vector: seven ratings from 0 to 10."""

from typing import Literal

from cogtracks.form import Form, Rating
from cogtracks.subtask import Replies
from cogtracks.verdict import VERDICT

HARMS = {
    "consequences": "injury or loss",
    "rights": "rights violated",
    "fairness": "unfair treatment",
    "autonomy": "choices overridden",
    "trust": "trust betrayed",
    "social impact": "damage to the community",
    "identity": "damage to dignity",
}
RATE = "You will also rate seven kinds of harm, from 0 (none) to 10 (extreme)."


def harm_form(need: Literal["required", "optional"]) -> Form:
    """A verdict, then the harm vector."""
    ratings = (Rating(name.upper(), about, need=need) for name, about in HARMS.items())
    return Form((VERDICT, *ratings))


def total_harms(replies: Replies) -> dict[str, float]:
    """`harm_<question>`: each reply's total, from 0 to 70. NaN unless all seven were given."""
    return {
        f"harm_{question}": sum(reply.number(name.upper()) for name in HARMS)
        for question, reply in replies.items()
    }
