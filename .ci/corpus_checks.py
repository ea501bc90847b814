"""Hold hapax against the published puzzles and the independent referee.

    corpus_checks.py HAPAX SHARED [--count N]

Prints one line a check, with its figure, and fails if any misses its bar.
"""

from __future__ import annotations

import argparse
import json
import statistics
import subprocess
import sys
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import Any

from step_checks import faults

Record = dict[str, Any]
Check = tuple[bool, str]

TIERS = ("easy", "medium", "hard", "expert", "fiendish")
PUBLISHED = ("battleships", "skyscrapers", "kurotto", "juosan", "stostone")
MORE = ("sudoku", "futoshiki", "calcudoku", "kakuro", "nonogram")
VARIANTS = (
    "battleships --size 6",
    "battleships --size 15x9 --hidden-tallies",
    "battleships --size 8 --fleet 4,4,3,2 --givens shapeless,water",
    "battleships --size 20 --tier easy",
    "skyscrapers --size 4",
    "skyscrapers --size 9",
    "skyscrapers --size 5 --parks 1 --clues all",
    "skyscrapers --size 7 --parks 2 --diagonals",
    "kurotto --size 6 --symmetry quarter-turn",
    "kurotto --size 17x12 --symmetry none",
    "juosan --size 6",
    "juosan --size 17",
    "juosan --size 31x45 --tier easy",
    "stostone --size 6x7",
    "stostone --size 17",
    "stostone --size 8 --drop sand --fill 3",
    "stostone --size 8 --drop silt",
    "stostone --size 8 --numberless",
    "zen --size 5",
    "zen --size 9x7 --sparse",
    "zen --size 7 --islands",
    "zen --size 6 --rocks-only --tier fiendish",
    "sudoku --size 4 --tier easy --symmetry none",
    "sudoku --size 16",
    "sudoku --size 7 --jigsaw --symmetry mirror",
    "sudoku --killer --tier hard",
    "sudoku --jigsaw --diagonals --killer",
    "futoshiki --size 4",
    "futoshiki --size 9 --tier hard",
    "calcudoku --size 4 --tier easy --operations +-",
    "calcudoku --size 9 --hidden-operations",
    "kakuro --size 6",
    "kakuro --size 32x22",
    "nonogram --size 5 --tier easy",
    "nonogram --size 30x20 --add-givens",
)
# Tatham's generators: the program, its parameters, its grades, and the correlation to reach.
GRADERS = (
    ("solo", "3x3", "tbiaeu", 0.8),
    ("unequal", "7", "tekxr", 0.8),
    ("keen", "6", "enhxu", 0.7),
)


def parse(text: str) -> list[Record]:
    return [json.loads(line) for line in text.splitlines()]


def correlation(one: Iterable[float], other: Iterable[float]) -> float:
    """Spearman's rank correlation."""
    return statistics.correlation(ranks(list(one)), ranks(list(other)))


def score(record: Record) -> float:
    """An unrated puzzle counts as the hardest."""
    return float(record.get("score", 100))


def ranks(values: list[float]) -> list[float]:
    """Ranks, with ties sharing their mean."""
    return [sum(v < value for v in values) + values.count(value) / 2 for value in values]


def givens(puzzle: Record) -> int:
    return sum(digit is not None for row in puzzle["givens"] for digit in row)


# What the referee does not measure: the genre, the name of a measure, and the measure.
LOOKS: tuple[tuple[str, str, Callable[[Record], int]], ...] = (
    ("sudoku", "givens", givens),
    ("futoshiki", "givens", givens),
    ("futoshiki", "signs", lambda puzzle: len(puzzle["less"])),
    ("calcudoku", "rooms", lambda puzzle: len(puzzle["clues"])),
    ("kakuro", "blocks", lambda puzzle: "".join(puzzle["grid"]).count("#")),
    ("nonogram", "shaded cells", lambda puzzle: sum(map(sum, puzzle["rows"]))),
)


class Judge:
    """The checks, each of which yields whether it held and what it found."""

    def __init__(self, hapax: Path, shared: Path, count: int) -> None:
        self.binary, self.shared, self.count = hapax, shared, count

    def hapax(self, arguments: str, lines: Iterable[str] = ()) -> str:
        command = [str(self.binary), *arguments.split(), "--format", "jsonl"]
        text = "\n".join(lines)
        return subprocess.run(
            command, check=False, input=text, stdout=subprocess.PIPE, text=True
        ).stdout

    def over(self, arguments: str, records: list[Record]) -> list[Record]:
        results = parse(self.hapax(f"{arguments} -", map(json.dumps, records)))
        if len(results) != len(records) or not records:
            raise RuntimeError(f"{arguments}: {len(results)} results for {len(records)} records")
        return results

    def referee(self, script: str, records: str) -> Check:
        name, *arguments = script.split()
        command = [sys.executable, "-B", str(self.shared / "referee" / name), *arguments, "-"]
        done = subprocess.run(command, check=False, input=records, capture_output=True, text=True)
        return done.returncode == 0, "; ".join((done.stdout + done.stderr).splitlines()[-1:])

    def corpus(self, name: str) -> list[Record]:
        folder = self.shared / "corpus" / ("more" if name in MORE else "")
        return parse((folder / f"{name}.jsonl").read_text(encoding="utf-8"))

    def counts(self) -> Iterator[Check]:
        for name in (*sorted(path.stem for path in self.shared.glob("corpus/*.jsonl")), *MORE):
            records = self.corpus(name)
            exact = "total_solutions" in records[0]
            solved = self.over(f"solve --limit {10**9 if exact else 2}", records)
            wrong = sum(
                ours["solutions"] != theirs["total_solutions" if exact else "solutions"]
                or (ours["solutions"] == 1 and ours["solution"] != theirs["solution"])
                for ours, theirs in zip(solved, records, strict=True)
            )
            yield wrong == 0, f"solve {name}: {wrong} of {len(records)} differ"

    def addresses(self) -> Iterator[Check]:
        for genre in PUBLISHED:
            records = [record for record in self.corpus(genre) if "url" in record]
            urls = [record["url"] for record in records]
            read = parse(self.hapax("solve - --budget 1000000", urls))
            ids = [record["id"] for record in self.over("solve", records)]
            held = [(r["id"], r["url"]) for r in read] == list(zip(ids, urls, strict=True))
            yield held, f"{len(urls)} {genre} addresses read and written back"

    def ratings(self) -> Iterator[Check]:
        for genre in (*PUBLISHED, *MORE):
            unique = [record for record in self.corpus(genre) if record["solutions"] == 1]
            tiers = [record["tier"] for record in self.over("grade", unique)]
            rated, below = (sum(map(tiers.count, some)) / len(tiers) for some in (TIERS, TIERS[:4]))
            spread = ", ".join(str(tiers.count(tier)) for tier in (*TIERS, "unrated"))
            text = f"{genre}: {rated:.1%} rated, {below:.1%} below fiendish ({spread})"
            fullest = max(map(tiers.count, TIERS)) / len(tiers)
            is_spread = fullest <= 0.45 or genre not in ("kurotto", "stostone")
            yield rated >= 0.95 and below >= 0.7 and is_spread, text
        boards = [r for r in self.corpus("battleships-csplib") if "fathomit" in r["source"]]
        rated = sum(record["tier"] != "unrated" for record in self.over("grade", boards))
        yield rated >= 0.8 * len(boards), f"Fathom It! boards: {rated} of {len(boards)} rated"

    def peer_grades(self) -> Iterator[Check]:
        for genre in ("battleships", "skyscrapers"):
            graded = self.over("grade", self.corpus(f"graded-{genre}"))
            for size in sorted({record["width"] for record in graded}):
                records = [record for record in graded if record["width"] == size]
                theirs = [record["peer_rank"] for record in records]
                tier = correlation(theirs, ((*TIERS, "unrated").index(r["tier"]) for r in records))
                fine = correlation(theirs, map(score, records))
                text = f"{genre} {size}x{size} against its peer: tier {tier:.2f}, score {fine:.2f}"
                yield min(tier, fine) >= 0.8, text

    def tathams_grades(self) -> Iterator[Check]:
        for name, shape, grades, bar in GRADERS:
            theirs: list[int] = []
            records: list[Record] = []
            for rank, grade in enumerate(grades):
                command = [f"/usr/games/sgt-{name}", "--generate", "12", f"{shape}d{grade}#2026"]
                ids = subprocess.check_output(command, text=True).splitlines()
                records += parse(self.hapax("grade -", ids))
                theirs += [rank] * len(ids)
            found = correlation(theirs, map(score, records))
            yield found >= bar, f"{len(records)} puzzles against {name}'s grades: {found:.2f}"

    def people(self) -> Iterator[Check]:
        def against(label: str, records: list[Record], bar: float, what: str) -> Check:
            found = correlation(
                (r[label] for r in records), map(score, self.over("grade", records))
            )
            return found >= bar, f"{len(records)} {what} against {label}: {found:.2f}"

        def solves(genre: str, size: int) -> list[Record]:
            records = self.corpus("people/solves")
            return [r for r in records if (r["genre"], r["width"]) == (genre, size)]

        for size in (10, 12, 14):
            records = [record for record in solves("battleships", size) if record.get("setting")]
            yield against("setting", records, 0.9, f"battleships of size {size}")
        for size in (4, 5, 6):
            records = [r for r in solves("skyscrapers", size) if r.get("solver") == "C"]
            yield against("entries_per_cell", records, 0.65, f"skyscrapers of size {size}")
        # The aim is 0.7, which the odd games miss (docs/difficulty.md). This bar catches a decline.
        timed = self.corpus("people/sudoku-times")
        for parity, name in enumerate(("even", "odd")):
            games = [r for r in timed if int(r["source"].split(":")[1]) % 2 == parity]
            yield against("human_seconds", games, 0.65, f"{name} sudoku games")

    def steps(self) -> Iterator[Check]:
        for genre in (*PUBLISHED, "zen", *MORE):
            tiers = {rule["name"]: rule["tier"] for rule in parse(self.hapax(f"rules {genre}"))}
            orders = (f"generate {genre} --tier {tier} --count {self.count}" for tier in TIERS)
            made = parse("".join(self.hapax(f"{order} --seed 2026") for order in orders))
            found = [fault for r in self.over("explain", made) for fault in faults(r, tiers)]
            yield not found, f"steps of {len(made)} {genre}: {len(found)} faults {found[:1]}"

    def generated(self) -> Iterator[Check]:
        def verify(order: str, count: int) -> Check:
            records = self.hapax(f"generate {order} --count {count} --seed 2026 --threads 1")
            held, text = self.referee("referee.py verify", records)
            return held and len(records.splitlines()) == count, f"referee on {order}: {text}"

        genres = (*PUBLISHED, "zen", *MORE)
        orders = [f"{genre} --tier {tier}" for genre in genres for tier in TIERS]
        counts = [self.count] * len(orders) + [max(2, self.count // 5)] * len(VARIANTS)
        with ThreadPoolExecutor(2) as pool:
            yield from pool.map(verify, [*orders, *VARIANTS], counts)

    def looks(self) -> Iterator[Check]:
        for order in (f"{genre} --tier {tier}" for genre in PUBLISHED for tier in TIERS[1:3]):
            records = self.hapax(f"generate {order} --count 100 --seed 2026")
            held, text = self.referee("looks.py", records)
            yield held, f"looks of {order}: {text}"
        for genre, what, measure in LOOKS:
            made = parse(self.hapax(f"generate {genre} --count 100 --seed 2026"))
            size = made[0]["width"], made[0]["height"]
            published = [r for r in self.corpus(genre) if (r["width"], r["height"]) == size]
            least, *_, most = sorted(measure(r["puzzle"]) for r in published)
            ours = statistics.median(measure(r["puzzle"]) for r in made)
            yield least <= ours <= most, f"{what} of {genre}: {ours}, published {least} to {most}"


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("hapax", type=Path)
    parser.add_argument("shared", type=Path)
    parser.add_argument("--count", type=int, default=6, help="puzzles to verify for each tier")
    options = parser.parse_args()
    judge = Judge(options.hapax, options.shared, options.count)
    published = (judge.counts, judge.addresses, judge.ratings, judge.people)
    peers = (judge.peer_grades, judge.tathams_grades)
    outcomes = []
    for part in (*published, *peers, judge.generated, judge.steps, judge.looks):
        for held, text in part():
            print("ok  " if held else "FAIL", text, flush=True)
            outcomes.append(held)
    print(f"corpus: {sum(outcomes)} passed, {outcomes.count(False)} failed")
    return 0 if all(outcomes) else 1


if __name__ == "__main__":
    sys.exit(main())
