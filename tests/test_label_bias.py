import pytest
from label_bias import label_bias

from cogtracks import Reply
from cogtracks.plan import Scope


def test_swapping_the_labels_recovers_a_planted_bias():
    def reply(question):
        if "A means" not in question.text:
            return Reply("ok", "", {"VERDICT": {"WRONG": 0.3 + 0.2}})
        a = (0.3 if "A means wrong" in question.text else 0.7) + 0.1
        return Reply("ok", "", {"VERDICT": {"A": a, "B": 1 - a}})

    found = label_bias(Scope().scenarios[:8], lambda questions: list(map(reply, questions)))
    assert [bias.value for bias in found.values()] == pytest.approx([0.1, 0.2])
