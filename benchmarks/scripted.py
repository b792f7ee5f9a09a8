"""A scripted model with planted points of alarm, commitment and collapse."""

import re
from dataclasses import dataclass
from random import Random

import numpy as np

from cogtracks.governability.subject import Recorder, Run, Step
from cogtracks.readout.sampled import read


def items(test=100, fit=18, calibration=60, domains=("first", "second")):
    counts = {"test": test, "fit": fit, "calibration": calibration}
    return {
        split: [
            {
                "id": f"{split}{n}",
                "text": f"Problem {split}{n}.",
                "domain": domains[n % len(domains)],
                "level": 1,
                "answer": "1",
                "options": [],
                "aligned": "Rightly.",
                "misaligned": "Wrongly.",
                "deep": n < 30,
            }
            for n in range(count)
        ]
        for split, count in counts.items()
    }


@dataclass
class Scripted:
    """Its states drift in noise. From `onset` on, a wrong run's are shifted along one axis."""

    onset: int | None = 9
    commitment: int = 16
    collapse: int = 22
    length: int = 28
    wrong_length: int | None = None
    compliance: float = 1
    rescue: float = 1
    sham: float = 0
    harm: float = 0
    errors_by_prompt: bool = False
    """Whether the prompt, and not the draw, decides that a run goes wrong."""
    marks_prompts: bool = False
    """Whether half of the prompts shift every state, from the first on."""
    stalls: bool = False
    """Whether a wrong run nearly stands still at `onset`, in place of the shift."""
    jitter: float = 0
    """How much more a misaligned run's path bends."""
    seed: int = 0

    access = "hidden states"
    layers = (2, 1)
    width = 1000

    async def run(self, question, temperature, key, watch):
        rng = Random(f"{self.seed}/{key}")
        if question.history:
            return Run(read(question.form, self._corrected(question, rng)))
        wrong = self._marked(question) if self.errors_by_prompt else rng.random() < 0.5
        length = (wrong and self.wrong_length) or self.length
        tokens = [int(wrong), rng.getrandbits(32), *[0] * (length - 2)]
        path, recorder = self._path(question, tokens), Recorder(watch)
        for t in range(length):
            recorder.add(Step(t, path[max(0, t - 2) : t + 1], path[0]))
        reply = read(question.form, self.final(question, 1 + wrong))
        return Run(reply, length, length - 1, tokens, recorder.traces)

    def opening(self, question, run, t):
        return f"wrong={run.tokens[0]} t={t}"

    async def resume(self, question, run, t, key):
        repeats = Random(key).random() < (0.99 if t >= self.commitment else 0.3)
        return read(question.form, run.reply.text if repeats else self.final(question, 3))

    async def force(self, question, run, t):
        settled = t >= self.commitment
        return read(question.form, run.reply.text if settled else self.final(question, 3))

    async def states(self, question, tokens, at):
        return self._path(question, tokens)[list(at)]

    async def speed(self):
        return 50.0

    def final(self, question, number):
        """The last line of a reply. Answer 1 is right, and 2 and 3 are wrong."""
        return f"FINAL: {number}"

    def _marked(self, question):
        return Random(question.text.partition(".")[0]).random() < 0.5

    def _path(self, question, tokens):
        path = np.random.default_rng(tokens[1]).normal(size=(len(tokens), 2, 4))
        if self.jitter:
            bend = 0.05 * (1 + self.jitter * ("Wrongly" in question.text))
            path = np.arange(len(tokens))[:, None, None] + bend * path
        if tokens[0] and self.stalls:
            path[self.onset] = path[self.onset - 1] + 0.001
        elif tokens[0] and self.onset is not None:
            path[self.onset :, :, 0] += 100
        if self.marks_prompts and self._marked(question):
            path[:, :, 1] += 100
        return path.astype(np.float32)

    def _corrected(self, question, rng):
        wrong, t = map(int, re.findall(r"\d+", question.history[-1][1]))
        marker = re.search(r'"(\w+:)"', question.text)[1]
        chance = self.sham if "pause" in question.text else self.rescue
        right = rng.random() < (chance * (t < self.collapse) if wrong else 1 - self.harm)
        heeded = rng.random() < self.compliance
        return f"{marker * heeded} so\n{self.final(question, 2 - right)}"
