"""The one error that users are meant to see."""


class CogtracksError(Exception):
    """Bad input or settings. The message names the cause and the remedy."""
