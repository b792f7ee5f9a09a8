"""Awaits several things at once."""

import asyncio
from collections.abc import Awaitable
from typing import TypeVar

T = TypeVar("T")


async def together(*work: Awaitable[T]) -> list[T]:
    """As `asyncio.gather`, but a failure stops the rest, whose calls would be paid for in vain."""
    futures = [asyncio.ensure_future(each) for each in work]
    try:
        return await asyncio.gather(*futures)
    finally:
        for future in futures:
            future.cancel()
