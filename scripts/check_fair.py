#!/usr/bin/env python3
"""Compares `hunch fair` with SciPy on 1,000 seeded tallies, some of them of many dice.

Usage: scripts/check_fair.py target/release/hunch    (it needs `pip install scipy`)
"""

import importlib
import json
import math
import random
import subprocess
import sys
from typing import Any

CASES = 1000
TOLERANCE = 1e-7
# Imported by name, so that mypy needs neither SciPy nor its stubs.
stats: Any = importlib.import_module("scipy.stats")


def throw(rng: random.Random, faces: int, throws: int) -> list[int]:
    """The counts of a die that is fair, or has one face loaded by about the edge of notice."""
    weights = [1.0] * faces
    weights[rng.randrange(faces)] += rng.choice([0, 0, 3, 5, 12]) * math.sqrt(faces / throws)
    counts = [0] * faces
    for face in rng.choices(range(faces), weights, k=throws):
        counts[face] += 1
    return counts


def verdict(chance: float | None) -> str:
    if chance is None:
        return "too few"
    return "unfair" if chance < 0.0001 else "suspect" if chance < 0.01 else "looks fair"


def figures(counts: list[int]) -> tuple[float, float] | tuple[None, None]:
    if sum(counts) < 5 * len(counts):
        return None, None
    result = stats.chisquare(counts)
    return float(result.statistic), float(result.pvalue)


def holm(chances: list[float | None]) -> list[float | None]:
    known = sorted(chance for chance in chances if chance is not None)
    steps = [(chance, chance * (len(known) - rank)) for rank, chance in enumerate(known)]
    return [
        None if own is None else max(step for chance, step in steps if chance <= own)
        for own in chances
    ]


def error(ours: float | None, theirs: float | None) -> float:
    if ours is None or theirs is None:
        return 0 if ours is theirs else math.inf
    return abs(ours - theirs) / max(theirs, 1e-290)


def compare(hunch: str, dice: list[list[int]]) -> tuple[float, list[str]]:
    """The largest relative error, which is infinite for a wrong verdict, and the verdicts."""
    faces = len(dice[0])
    rows = [["face", *(f"die {number}" for number in range(len(dice)))]]
    rows += [[str(face + 1), *(str(die[face]) for die in dice)] for face in range(faces)]
    ran = subprocess.run(
        [hunch, "fair", "1", str(faces), "-", "--json"],
        input="\n".join(",".join(row) for row in rows),
        capture_output=True,
        text=True,
        check=False,
    )
    report = json.loads(ran.stdout)
    parts = [report, *report["groups"]]
    pooled = [sum(counts) for counts in zip(*dice, strict=True)]
    expected = [figures(counts) for counts in [pooled, *(dice if len(dice) > 1 else [])]]
    chances = [chance for _, chance in expected]
    verdicts = [verdict(chance) for chance in [chances[0], *holm(chances[1:])]]
    if [part["verdict"] for part in parts] != verdicts or ran.returncode != ("unfair" in verdicts):
        return math.inf, verdicts
    errors = [
        max(error(part["chi_square"], statistic), error(part["chance"], chance))
        for part, (statistic, chance) in zip(parts, expected, strict=True)
    ]
    return max(errors), verdicts


def main() -> None:
    rng = random.Random("fair")
    worst = 0.0
    seen: list[str] = []
    for case in range(CASES):
        faces = rng.choice([2, 3, 4, 6, 6, 6, 8, 10, 12, 20, 100])
        throws = round(faces * 10 ** rng.uniform(0.5, 2.5))
        dice = [throw(rng, faces, throws) for _ in range(rng.choice([1, 1, 2, 5, 28]))]
        largest, verdicts = compare(sys.argv[1], dice)
        if largest > TOLERANCE:
            sys.exit(f"Case {case} differs by {largest}: {dice}")
        worst = max(worst, largest)
        seen += verdicts
    tally = ", ".join(f"{seen.count(word)} {word}" for word in sorted(set(seen)))
    print(f"{CASES} cases agree to {worst:.0e}. Their verdicts: {tally}.")


if __name__ == "__main__":
    main()
