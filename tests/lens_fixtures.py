"""For tests that load many tiny models."""

from functools import cache

import pytest
from conftest import SMALL
from transformers import AutoTokenizer

tokenizer = cache(lambda load=AutoTokenizer.from_pretrained: load(SMALL))


@pytest.fixture(autouse=True)
def one_tokenizer(tiny_folder, monkeypatch):
    """Reading the tokenizer takes far longer than reading a tiny model, so it is read once."""
    monkeypatch.setattr(AutoTokenizer, "from_pretrained", lambda *_, **__: tokenizer())
