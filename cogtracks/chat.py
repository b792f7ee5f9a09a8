"""Turns a conversation into one text, for backends that complete text."""

from collections.abc import Callable, Sequence

from cogtracks.errors import CogtracksError

Messages = Sequence[tuple[str, str]]
Template = Callable[[list[dict[str, str]]], str]
PLAIN_STOP = "\nUser:"
"""Where a model with no chat template has begun to invent the next turn."""


def render(turns: Messages, template: Template | None) -> str:
    """The prompt, up to where the model's reply begins.

    System text opens the first user turn, since some templates drop or reject the role.
    With no template, turns are plain `User:` and `Assistant:` paragraphs.
    """
    system = [text for role, text in turns if role == "system"]
    (role, opening), *rest = (turn for turn in turns if turn[0] != "system")
    turns = [(role, "\n\n".join([*system, opening])), *rest]
    if template is None:
        return "".join(f"{role.title()}:\n{text}\n\n" for role, text in turns) + "Assistant:\n"
    prompt = template([{"role": role, "content": text} for role, text in turns])
    for role, text in turns:
        # lm-eval's chat backends return the messages themselves, which lose nothing.
        if isinstance(prompt, str) and text.strip() not in prompt:
            raise CogtracksError(f"The model's chat template dropped or altered a {role} turn.")
    return prompt
