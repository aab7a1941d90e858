"""The chance that a word is among a game's answers: a logistic curve over its features."""

import math
from collections import Counter
from collections.abc import Iterable

from words import Features, Word

Coefficients = dict[str, float]

# Each coefficient is taken to be within about this much of 0, until the answers say otherwise. It
# keeps a class that has no known answer from weighing nothing.
PRIOR_SPREAD = 3


def chance(coefficients: Coefficients, features: Features) -> float:
    total = sum(coefficients.get(name, 0) * value for name, value in features.items())
    return 1 / (1 + math.exp(-total))


def solve(rows: list[list[float]]) -> list[float]:
    """Gauss-Jordan elimination, on equations that have their right side last."""
    for index, pivot in enumerate(rows):
        pivot[:] = [value / pivot[index] for value in pivot]
        for row in rows:
            if row is not pivot:
                row[:] = [own - row[index] * other for own, other in zip(row, pivot)]
    return [row[-1] for row in rows]


def fit(words: Iterable[Word], answers: set[str]) -> Coefficients:
    """The likeliest coefficients, by Newton's method."""
    sizes: Counter[tuple[tuple[str, float], ...]] = Counter()
    hits = sizes.copy()
    for word in words:
        group = tuple(sorted(word.features.items()))
        sizes[group] += 1
        hits[group] += word.folded in answers
    names = sorted({name for group in sizes for name, _ in group})
    coefficients: Coefficients = dict.fromkeys(names, 0)
    for _ in range(40):
        # The constant is only the share of the words that are answers, and is left free.
        pulls = [0 if name == "constant" else PRIOR_SPREAD**-2 for name in names]
        rows = [
            [pull * (name == other) for other in names] + [-pull * coefficients[name]]
            for name, pull in zip(names, pulls)
        ]
        for group in sorted(sizes):
            features = dict(group)
            values = [features.get(name, 0) for name in names]
            expected = chance(coefficients, features)
            variance = sizes[group] * expected * (1 - expected)
            terms = [variance * value for value in values] + [hits[group] - sizes[group] * expected]
            for row, value in zip(rows, values):
                row[:] = [own + value * term for own, term in zip(row, terms)]
        for name, step in zip(names, solve(rows)):
            coefficients[name] += step
    return {name: round(value, 2) for name, value in coefficients.items()}
