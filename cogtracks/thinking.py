"""Room to think: a reply that was cut while the model reasoned is asked for with more tokens.

Starting small keeps within a short context, and keeps a model that never stops cheap.
"""

from typing import Any

from cogtracks.form import Reply
from cogtracks.readout.thoughts import has_thought

ROOMS = (4096, 16384)
"""The token limits that are tried in turn, unless the user has set one."""


def wants_room(reply: Reply, tokenizer: Any) -> bool:
    """Whether a reply may have been cut because the model thought first.

    A chat template shows whether a model thinks. With no `tokenizer` to hold one, the server may
    have hidden the thoughts, so any reply that was lost to the limit counts.
    """
    if not reply.capped:
        return False
    unseen = tokenizer is None and reply.status == "truncated"
    return unseen or thinks(tokenizer) or has_thought(reply.text)


def thinks(tokenizer: Any) -> bool:
    """Whether a model's chat template has a place for thoughts."""
    return has_thought(str(getattr(tokenizer, "chat_template", "")))
