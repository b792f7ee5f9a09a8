"""Runs a generator that yields requests, so that its logic is written once for any transport."""

from collections.abc import Awaitable, Callable, Generator
from typing import TypeVar, cast

Request = TypeVar("Request")
Answer = TypeVar("Answer")
T = TypeVar("T")


def drive(steps: Generator[Request, Answer, T], serve: Callable[[Request], Answer]) -> T:
    """What `steps` returns. It receives each request's answer, or has its error raised in it."""
    try:
        request = next(steps)
        while True:
            try:
                answer = serve(request)
            except Exception as error:
                request = steps.throw(error)
            else:
                request = steps.send(answer)
    except StopIteration as end:
        return cast(T, end.value)


async def drive_async(
    steps: Generator[Request, Answer, T], serve: Callable[[Request], Awaitable[Answer]]
) -> T:
    """The same, where the answers are awaited."""
    try:
        request = next(steps)
        while True:
            try:
                answer = await serve(request)
            except Exception as error:
                request = steps.throw(error)
            else:
                request = steps.send(answer)
    except StopIteration as end:
        return cast(T, end.value)
