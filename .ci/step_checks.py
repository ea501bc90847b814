"""Hold the steps that `hapax explain` prints for a generated puzzle against their bounds."""

from __future__ import annotations

import re
from collections.abc import Iterator
from typing import Any

Record = dict[str, Any]

LARGEST = {"easy": 1, "medium": 2, "hard": 4, "expert": 8, "fiendish": 12}
MOST_FIENDISH = 4
LONGEST_SENTENCE = 200


def agrees(part: Record, solution: list[str]) -> bool:
    """Whether what a step or a case sets and strikes is true of the solution."""
    sets = all(solution[row][column] == value for row, column, value in part["sets"])
    return sets and all(solution[row][column] != value for row, column, value in part["removes"])


def wording(step: Record) -> Iterator[str]:
    """The faults in the sentences of a step, of its cases and of its links."""
    cases = step.get("cases", [])
    shown = {tuple(place) for place in step["cells"] + step["clues"]}
    for text in [step["text"], *(case[key] or "" for case in cases for key in ("text", "fails"))]:
        if len(text) > LONGEST_SENTENCE:
            yield f"too long: {text}"
        named = {(int(r) - 1, int(c) - 1) for r, c in re.findall(r"R(\d+)C(\d+)", text)}
        if not named <= shown:
            yield f"names a cell that it does not point to: {text}"
    for part in (step, *cases):
        for link in part.get("chain", []):
            yield from wording(link)


def faults(record: Record, tiers: dict[str, str]) -> Iterator[str]:
    """The faults in a record's steps. `tiers` gives each rule's tier."""
    steps, solution = record["steps"], record["solution"]
    if sum(tiers[step["rule"]] == "fiendish" for step in steps) > MOST_FIENDISH:
        yield f"too many fiendish steps in {record['id']}"
    for place, step in enumerate(steps):
        holding = [case for case in step.get("cases", []) if case["fails"] is None]
        tests = {
            "too large": step["size"] <= LARGEST[tiers[step["rule"]]],
            "not its cases' size": step["size"] == len(step.get("cases", range(step["size"]))),
            "false": agrees(step, solution),
            "no case is true": "cases" not in step or any(agrees(c, solution) for c in holding),
            "rests on a later step": all(earlier < place for earlier in step["after"]),
        }
        yield from (f"{fault}: {step['text']}" for fault, held in tests.items() if not held)
        yield from wording(step)
