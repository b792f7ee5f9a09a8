"""The geometry of paths and clouds of states. Points lie along the last axis but one.

Leading axes are kept. A quantity that is undefined, such as the turn of a path that stands
still, is NaN.
"""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from cogtracks.stats import Array, effective_rank, mean_present

Points = NDArray[np.floating[Any]]
VARIANCE = 0.9
"""The share of the variance that the PCA dimension holds."""
SHRINKAGE = 0.1
"""The weight of the identity, scaled to the same trace, in a regularised covariance."""
_TINY = 1e-9


def length(vectors: Points) -> Array:
    """The norm along the last axis."""
    squares: Array = np.einsum("...d,...d->...", vectors, vectors, dtype=np.float64)
    return np.sqrt(squares)


def quotient(top: Array, bottom: Array) -> Array:
    """`top` over `bottom`, and NaN where that is not above zero."""
    return top / np.where(bottom > 0, bottom, np.nan)


def angle(first: Points, second: Points) -> Array:
    """The angle between vectors, in radians. Unlike an arccosine, it is exact near 0 and pi."""
    u, v = (quotient(x.astype(float), length(x)[..., None]) for x in (first, second))
    return 2 * np.arctan2(length(u - v), length(u + v))


def curvature(path: Points) -> Array:
    """At each point, the angle between the steps into it and out of it. The ends have none."""
    steps = np.diff(path.astype(float), axis=-2)
    return padded(angle(steps[..., :-1, :], steps[..., 1:, :]))


def cross_curvature(path: Points) -> Array:
    """At each point, |in ^ out| / |in|^3. It depends on the scale, and is 0 at a U-turn."""
    steps = length(np.diff(path.astype(float), axis=-2))
    return np.sin(curvature(path)) * padded(quotient(steps[..., 1:], steps[..., :-1] ** 2))


def normalised(curve: Array) -> Array:
    """A curvature profile over its own mean."""
    mean = mean_present(curve, axis=-1)[..., None]
    return curve / np.where(mean > _TINY, mean, np.nan)


def spike(curve: Array) -> tuple[Array, Array]:
    """Where a profile is highest, and its normalised height there. A flat one has no place."""
    heights = normalised(curve)
    place, height = np.nan_to_num(heights).argmax(-1), np.fmax.reduce(heights, axis=-1)
    return np.where(height > 1 + _TINY, place, np.nan), height


def disagreement(outputs: Points) -> Array:
    """1 less the mean cosine between heads: 0 if they agree, and about 1 if they are unrelated.

    Heads with no output are left out.
    """
    units = quotient(outputs.astype(float), length(outputs)[..., None])
    count = (length(outputs) > 0).sum(-1)
    return 1 - quotient(length(np.nansum(units, axis=-2)) ** 2 - count, count * (count - 1))


def gram(points: Points) -> Array:
    """The inner products of centred points."""
    centred = points - points.mean(-2, keepdims=True, dtype=float)
    products: Array = centred @ centred.mT
    return products


def components(points: Points, count: int) -> Array:
    """The points' coordinates on their first principal components."""
    values, vectors = np.linalg.eigh(gram(points))
    scores: Array = vectors * np.sqrt(values.clip(0))[..., None, :]
    return scores[..., ::-1][..., :count]


def spectrum(points: Points) -> Array:
    """Each principal component's share of the variance, largest first."""
    values = np.linalg.eigvalsh(gram(points))[..., ::-1].clip(0)
    return quotient(values, values.sum(-1, keepdims=True))


def dimension(shares: Array) -> tuple[Array, Array]:
    """How many components of a spectrum hold 90% of it, and its effective rank."""
    short = (shares.cumsum(-1) < VARIANCE - _TINY).sum(-1)
    return short + 1 + 0 * shares[..., 0], effective_rank(*np.moveaxis(shares, -1, 0))


def orthogonal_walk(path: Points) -> Array:
    """A path with steps of the same lengths, each in a direction of its own."""
    steps = length(np.diff(path, axis=-2))
    walk: Array = np.tri(path.shape[-2], steps.shape[-1], -1) * steps[..., None, :]
    return walk


def straightness(path: Points) -> Array:
    """The distance between a path's ends over its length: 1 for a line."""
    chord = length(path[..., -1, :] - path[..., 0, :])
    return quotient(chord, length(np.diff(path, axis=-2)).sum(-1))


def stride(path: Points) -> Array:
    """The mean squared step over its mean in all orders of the points: 1 if order is nothing."""
    spread = 2 * path.var(-2, ddof=1, dtype=float).sum(-1)
    return quotient((length(np.diff(path, axis=-2)) ** 2).mean(-1), spread)


def covariance(points: Array) -> Array:
    """The covariance, shrunk toward the identity so that it can be inverted."""
    centred = points - points.mean(-2, keepdims=True)
    plain = centred.mT @ centred / (points.shape[-2] - 1)
    sphere = np.eye(points.shape[-1]) * np.linalg.diagonal(plain).mean(-1)[..., None, None]
    shrunk: Array = (1 - SHRINKAGE) * plain + SHRINKAGE * sphere
    return shrunk


def metric_distance(first: Array, second: Array) -> Array:
    """|log(A^-1/2 B A^-1/2)|, the geodesic distance between positive-definite matrices.

    It is the same for their inverses, so covariances give the distance between their metrics.
    """
    whiten = np.linalg.inv(np.linalg.cholesky(first))
    return length(np.log(np.linalg.eigvalsh(whiten @ second @ whiten.mT)))


def cka(first: Array, second: Array) -> Array:
    """Linear centred kernel alignment of two Gram matrices of four or more points.

    It rests on the unbiased estimate of HSIC. The plain one is near 1 for any two small clouds.
    """
    a, b = _u_centred(first), _u_centred(second)
    return quotient((a * b).sum((-2, -1)), np.sqrt((a * a).sum((-2, -1)) * (b * b).sum((-2, -1))))


def _u_centred(products: Array) -> Array:
    n = products.shape[-1]
    apart = 1 - np.eye(n)
    sums = (products * apart).sum(-1, keepdims=True) / (n - 2)
    centred: Array = apart * (products - sums - sums.mT + sums.sum(-2, keepdims=True) / (n - 1))
    return centred


def padded(values: Array, before: int = 1, after: int = 1) -> Array:
    """Values with NaN at the ends of their last axis, so that its index is the layer."""
    return np.pad(values, [(0, 0)] * (values.ndim - 1) + [(before, after)], constant_values=np.nan)
