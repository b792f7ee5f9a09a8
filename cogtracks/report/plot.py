"""The style of every plot. matplotlib is imported only when one is drawn."""

import io
import re
from collections.abc import Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING, Any

from cycler import cycler
from markupsafe import Markup

if TYPE_CHECKING:
    from matplotlib.figure import Figure

COLOURS = ("#1d6fb8", "#d9730d", "#2e8b57", "#c23b4b", "#8560b5", "#7a7f87")
INK = "#010203"
"""Stands for the page's own text colour, so that plots follow a light or dark theme."""
_STYLE: dict[Any, Any] = {
    "axes.edgecolor": INK,
    "axes.labelcolor": INK,
    "axes.prop_cycle": cycler(color=COLOURS),
    "axes.spines.right": False,
    "axes.spines.top": False,
    "axes.titlesize": 10,
    "font.size": 9,
    "legend.frameon": False,
    "svg.fonttype": "none",
    "svg.hashsalt": "cogtracks",
    "text.color": INK,
    "text.parse_math": False,
    "xtick.color": INK,
    "ytick.color": INK,
}


@contextmanager
def figure(width: float = 4.4, height: float = 3.0) -> Iterator["Figure"]:
    """A figure in the house style, sized in inches. Draw it and call `svg` inside the block."""
    from matplotlib import rc_context
    from matplotlib.figure import Figure

    with rc_context(_STYLE):
        yield Figure((width, height), layout="constrained")


def svg(drawn: "Figure") -> Markup:
    """The figure as an element for a page. Its labels are escaped."""
    text = io.StringIO()
    drawn.savefig(text, format="svg", transparent=True, metadata={"Date": None})
    element = re.sub(r"(?s)^.*?(?=<svg)|<metadata>.*?</metadata>", "", text.getvalue(), count=2)
    return Markup(element.replace(INK, "currentColor"))
