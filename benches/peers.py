#!/usr/bin/env python3
"""Print the tables of docs/performance.md: hapax and its peers in one run.

Times are processor time on one thread, with start-up included for hapax and left out for peers.
A peer that is not at hand has its rows left out. The script must run in a Python that has the
referee's requirements.
"""

from __future__ import annotations

import argparse
import json
import math
import os
import random
import re
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterable
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from itertools import starmap
from pathlib import Path
from typing import Any

Record = dict[str, Any]
TIERS = ("easy", "medium", "hard", "expert", "fiendish")
LAYOUT_GENRES = ("kurotto", "juosan", "stostone")
CORPUS_FILES = ("battleships", "battleships-csplib", "skyscrapers", *LAYOUT_GENRES)
MORE_FILES = ("more/sudoku", "more/nonogram", "more/futoshiki", "more/calcudoku", "more/kakuro")
GIANTS = ("10x10", "32x32", "31x45")
LONGEST_PROOF = 20
TURNS = 9


@dataclass(frozen=True)
class Run:
    """What a program printed, and what it took."""

    output: str
    seconds: float
    wall: float

    def records(self) -> list[Record]:
        return [json.loads(line) for line in self.output.splitlines()]


def run(*command: object, stdin: str = "", quiet: bool = False) -> Run:
    """Runs a program. A `quiet` one may fail, and its complaints are dropped."""
    with tempfile.TemporaryFile("w+") as given, tempfile.TemporaryFile("w+") as printed:
        given.write(stdin)
        given.seek(0)
        start = time.perf_counter()
        errors = subprocess.DEVNULL if quiet else None
        child = subprocess.Popen([*map(str, command)], stdin=given, stdout=printed, stderr=errors)
        _, status, usage = os.wait4(child.pid, 0)
        wall = time.perf_counter() - start
        child.returncode = os.waitstatus_to_exitcode(status)
        if child.returncode not in (0, 1) and not quiet:
            raise subprocess.CalledProcessError(child.returncode, child.args)
        printed.seek(0)
        return Run(printed.read(), usage.ru_utime + usage.ru_stime, wall)


def duration(seconds: float) -> str:
    for unit, scale in (("s", 1.0), ("ms", 1e-3), ("µs", 1e-6)):
        if seconds >= scale or unit == "µs":
            return f"{float(f'{seconds / scale:.3g}'):g} {unit}"
    raise AssertionError


def table(title: str, header: Iterable[str], rows: Iterable[Iterable[object]]) -> None:
    names = list(header)
    print(f"### {title}\n\n| {' | '.join(names)} |\n|{' --- |' * len(names)}")
    for row in rows:
        print(f"| {' | '.join(map(str, row))} |", flush=True)
    print()


def blanked(record: Record, chance: random.Random) -> Record:
    """A Kurotto, Juosan or Sto-Stone without a tenth of its numbers."""
    puzzle = json.loads(json.dumps(record["puzzle"]))
    places: list[tuple[Any, str | int]]
    if "circles" in puzzle:
        places = [(circle, "number") for circle in puzzle["circles"]]
    else:
        places = [(puzzle["numbers"], room) for room in range(len(puzzle["numbers"]))]
    shown = [(holder, key) for holder, key in places if holder[key] is not None]
    for holder, key in chance.sample(shown, len(shown) // 10):
        holder[key] = None
    return {key: record[key] for key in ("genre", "width", "height")} | {"puzzle": puzzle}


class Bench:
    """The measurements, one method a table."""

    def __init__(self, options: argparse.Namespace) -> None:
        self.options = options
        self.hapax: Path = options.hapax

    def per_puzzle(self, *makers: Callable[[int], float]) -> list[float]:
        """Seconds a puzzle for each maker: the median of a few turns at a batch of its own size."""

        def batch(make: Callable[[int], float]) -> int:
            count, wanted = 5, self.options.seconds
            while (seconds := make(count)) < wanted:
                count = int(count * min(20.0, 1.3 * wanted / max(seconds, 1e-3))) + 1
            return count

        batches = [(make, batch(make)) for make in makers]
        turns = [[make(count) / count for make, count in batches] for _ in range(3)]
        return [statistics.median(times) for times in zip(*turns, strict=True)]

    def generate(self, order: str, count: int, threads: int = 1) -> Run:
        flags = f"--count {count} --seed {self.options.seed} --threads {threads} --format jsonl"
        made = run(self.hapax, "generate", *order.split(), *flags.split())
        if made.output.count("\n") != count:
            raise RuntimeError(f"the order `{order}` was not filled")
        return made

    def ours(self, order: str) -> float:
        return self.per_puzzle(lambda count: self.generate(order, count).seconds)[0]

    def solve(self, records: str, *flags: object) -> Run:
        return run(self.hapax, "solve", "-", "--format", "jsonl", *flags, stdin=records)

    def cp_sat(self, records: str, *flags: object) -> list[Record]:
        referee = self.options.shared / "referee" / "referee.py"
        return run(sys.executable, "-B", referee, "count", "-", *flags, stdin=records).records()

    def corpus(self, name: str) -> str:
        path: Path = self.options.shared / "corpus" / f"{name}.jsonl"
        return path.read_text(encoding="utf-8")

    def against(self, name: str, program: Path, cases: Iterable[tuple[str, str]]) -> None:
        """Compares with a generator that takes `--generate COUNT PARAMETERS`, as Tatham's do."""

        def times(order: str, parameters: str) -> list[float]:
            named, start_up = f"{parameters}#{self.options.seed}", run(program, "--version").seconds
            return self.per_puzzle(
                lambda count: self.generate(order, count).seconds,
                lambda count: run(program, "--generate", count, named).seconds - start_up,
            )

        rows, ratios = [], []
        for order, parameters in cases:
            ours, theirs = times(order, parameters)
            ratios.append(theirs / ours)
            rows.append([f"`{order}`", duration(ours), duration(theirs), f"{ratios[-1]:.1f}×"])
        rows.append(["geometric mean", "", "", f"**{statistics.geometric_mean(ratios):.1f}×**"])
        table(f"Generating, against {name}", ["order", "hapax", name, "ratio"], rows)

    def towers(self) -> None:
        if self.options.towers:
            grades = (("easy", "e"), ("hard", "h"), ("expert", "x"))
            cases = [
                (f"skyscrapers --size {size} --tier {tier}", f"{size}d{grade}")
                for size in range(5, 10)
                for tier, grade in grades
            ]
            self.against("Towers", self.options.towers, cases)

    def unequal(self) -> None:
        if self.options.unequal:
            cases = [
                (f"futoshiki --size {size} --tier {tier}", f"{size}d{grade}")
                for size in (6, 7, 8)
                for tier, grade in zip(TIERS, "tekxr", strict=True)
            ]
            self.against("Unequal", self.options.unequal, cases)

    def solo(self) -> None:
        if self.options.solo:
            grades = zip(TIERS, "biaeu", strict=True)
            cases = [(f"sudoku --tier {tier}", f"3x3d{grade}") for tier, grade in grades]
            self.against("Solo", self.options.solo, cases)

    def keen(self) -> None:
        if self.options.keen:
            cases = [
                (f"calcudoku --size {size} --tier {tier}", f"{size}d{grade}")
                for size in (6, 7, 8)
                for tier, grade in zip(TIERS, "enhxu", strict=True)
            ]
            self.against("Keen", self.options.keen, cases)

    def boats(self) -> None:
        if self.options.boats:
            cases = [
                (f"battleships --size {size} --tier {tier}", f"{size}x{size}f{longest}d{grade}")
                for size, longest in ((8, 4), (10, 4), (15, 5))
                for tier, grade in zip(TIERS, "enth", strict=False)
            ]
            self.against("Boats", self.options.boats, cases)

    def layouts(self) -> None:
        def row(order: str) -> list[str]:
            def prove(count: int) -> float:
                proofs = self.cp_sat(self.generate(order, count).output)
                return math.fsum(proof["seconds"] for proof in proofs)

            ours, theirs = self.per_puzzle(lambda count: self.generate(order, count).seconds, prove)
            return [f"`{order}`", duration(ours), duration(theirs), f"{theirs / ours:.1f}×"]

        orders = [f"{genre} --size 10 --tier {tier}" for genre in LAYOUT_GENRES for tier in TIERS]
        rows = map(row, [*orders, "kakuro --size 10 --tier hard", "nonogram --size 15 --tier hard"])
        header = ["order", "hapax makes one", "CP-SAT proves one", "ratio"]
        table("Generating, against CP-SAT's proof alone", header, rows)

    def giants(self) -> None:
        def row(genre: str, tier: str) -> list[str]:
            usual, *large = (self.ours(f"{genre} --size {size} --tier {tier}") for size in GIANTS)
            cells = (f"{duration(seconds)}, {seconds / usual:.0f}×" for seconds in large)
            return [genre, tier, duration(usual), *cells]

        rows = (row(genre, tier) for genre in LAYOUT_GENRES for tier in ("easy", "hard"))
        table("Giants, against the usual size", ["genre", "tier", *GIANTS], rows)

    def grading(self) -> None:
        def row(name: str, records: list[Record]) -> list[object]:
            lines = [json.dumps(record) for record in records]
            command = (self.hapax, "grade", "-", "--format", "jsonl", "--threads", 1)
            start_up = run(self.hapax, "--version").seconds
            ours = [run(*command, stdin=line, quiet=True).seconds - start_up for line in lines]
            proofs = self.cp_sat("\n".join(lines), "--timeout", LONGEST_PROOF)
            theirs = [proof["seconds"] for proof in proofs]
            worst = max(one / other for one, other in zip(ours, theirs, strict=True))
            return [name, len(lines), duration(sum(ours)), duration(sum(theirs)), f"{worst:.2f}"]

        def rows() -> Iterable[list[object]]:
            chance = random.Random(self.options.seed)
            for genre in LAYOUT_GENRES:
                published = [json.loads(line) for line in self.corpus(genre).splitlines()]
                orders = (f"{genre} --size {GIANTS[-1]} --tier {tier}" for tier in TIERS[:3])
                made = [self.generate(order, 1).records()[0] for order in orders]
                for name, records in ((f"published {genre}", published), (f"giant {genre}", made)):
                    yield row(name, records)
                    yield row(f"{name}, blanked", [blanked(each, chance) for each in records])

        header = ["puzzles", "count", "hapax grades", "CP-SAT decides", "worst share of its time"]
        table("Grading, also with a tenth of the numbers blanked", header, rows())

    def zen(self) -> None:
        def cell(order: str) -> str:
            count = 101 if "sparse" in order else 1001
            made = self.generate(order, count)
            gardens = [record["puzzle"]["garden"] for record in made.records()]
            marks = [sum(mark not in ".#=" for row in rows for mark in row) for rows in gardens]
            return f"{duration(made.seconds / count)}, {statistics.median(marks):g} marks"

        rows = (
            [tier, *(cell(f"zen --size 8 --tier {tier}{mode}") for mode in ("", " --sparse"))]
            for tier in TIERS
        )
        table("Zen gardens at 8x8, with median marks", ["tier", "plain", "`--sparse`"], rows)

    def cspuz(self, lines: list[str], cp_sat: list[float]) -> float | None:
        """Its time for a file, or `None` once that passes CP-SAT's. What it cannot read, CP-SAT does."""
        start_up, total = run(self.options.cspuz, "none", quiet=True).seconds, 0.0
        for line, otherwise in zip(lines, cp_sat, strict=True):
            left = sum(cp_sat) - total
            url = json.loads(line).get("url", "none")
            solved = run("timeout", f"{left + 1:.0f}", self.options.cspuz, url, quiet=True)
            is_answer = "Answer Status" in solved.output or solved.wall > left
            total += solved.seconds - start_up if is_answer else otherwise
            if total > sum(cp_sat):
                return None
        return total

    def proofs(self) -> None:
        def row(name: str) -> list[str]:
            records = self.corpus(name)
            ours, lines = self.solve(records, "--threads", 1).seconds, records.splitlines()
            slowest = max(self.solve(line, "--threads", 1).seconds for line in lines)
            cp_sat = [proof["seconds"] for proof in self.cp_sat(records)]
            best, cells = sum(cp_sat), [duration(ours), duration(slowest), duration(sum(cp_sat))]
            if self.options.cspuz and name in ("juosan", "more/futoshiki", "more/calcudoku"):
                cells.append("cannot read it")
            elif self.options.cspuz:
                cspuz = self.cspuz(lines, cp_sat)
                cells.append(duration(cspuz) if cspuz else "slower")
                best = cspuz or best
            return [f"{name} ({len(lines)})", *cells, f"{best / ours:.0f}×"]

        peers = ["CP-SAT", "cspuz_core"] if self.options.cspuz else ["CP-SAT"]
        header = ["corpus file", "hapax", "its slowest", *peers, "ratio"]
        table("Proving published puzzles unique", header, map(row, CORPUS_FILES + MORE_FILES))

    def counts(self) -> None:
        lines = self.corpus("battleships-csplib-counts").splitlines()[:: self.options.every]
        records = "\n".join(lines)
        ours = self.solve(records, "--limit", 10**9, "--threads", 1).seconds
        theirs = sum(r["seconds"] for r in self.cp_sat(records, "--limit", 10**9, "--timeout", 600))
        row = [len(lines), duration(ours), duration(theirs), f"{theirs / ours:.0f}×"]
        table("Exact Battleships counts", ["boards", "hapax", "CP-SAT", "ratio"], [row])

    def threads(self) -> None:
        board = Path(__file__).with_name("long-fleet.jsonl").read_text(encoding="utf-8")
        works: dict[str, Callable[[int], Run]] = {
            "10,000 hard Battleships": lambda n: self.generate(
                "battleships --tier hard", 10_000, n
            ),
            "100,000 easy Battleships": lambda n: self.generate(
                "battleships --tier easy", 100_000, n
            ),
            "one hard count": lambda n: self.solve(board, "--threads", n),
        }

        def row(name: str, work: Callable[[int], Run]) -> list[str]:
            def side_by_side() -> float:
                with ThreadPoolExecutor(2) as pool:
                    return statistics.mean(made.wall for made in pool.map(work, (1, 1))) / 2

            # Ratios are taken within a turn, since the machine's speed drifts between turns.
            def turn() -> tuple[float, ...]:
                two, one, apart = work(2), work(1).wall, side_by_side()
                return one, two.wall, one / two.wall, one / apart, two.seconds / two.wall

            turns = [turn() for _ in range(TURNS)]
            one, two, *ratios, busy = map(statistics.median, zip(*turns, strict=True))
            ratio, control = (f"{ratio:.2f}×" for ratio in ratios)
            return [name, duration(one), duration(two), ratio, control, f"{busy:.2f}"]

        header = ["work", "one", "two", "ratio", "two processes", "cores busy"]
        table("Two threads against one, by the clock", header, starmap(row, works.items()))

    def growth(self) -> None:
        sizes = {"battleships": (10, 17, 32), "skyscrapers": (6, 8, 9), "zen": (8, 10, 12)}
        sizes |= dict.fromkeys(LAYOUT_GENRES, (10, 17, 32))

        def cell(genre: str, size: int) -> str:
            order, count = f"{genre} --size {size} --tier easy", 1 if size > 17 else 100
            flags = f"--count {count} --seed {self.options.seed} --threads 1"
            # A child of this script would report the script's own peak, so GNU time stands between.
            with tempfile.NamedTemporaryFile("r") as log:
                timed = f"/usr/bin/time -f %M -o {log.name}".split()
                made = run(*timed, self.hapax, "generate", *order.split(), *flags.split())
                memory = int(log.read()) / 1024
            seconds = made.seconds if size > 17 else self.ours(order)
            return f"{size}x{size}: {duration(seconds)}, {memory:.0f} MB"

        rows = ([genre, *(cell(genre, size) for size in sizes[genre])] for genre in sorted(sizes))
        table("One easy puzzle as the grid grows", ["genre", "usual", "larger", "largest"], rows)

    def instructions(self) -> None:
        def total(order: str, count: int) -> int:
            with tempfile.NamedTemporaryFile("r") as log:
                tool = f"valgrind -q --tool=callgrind --callgrind-out-file={log.name}".split()
                flags = f"--count {count} --seed 1 --threads 1 --format jsonl".split()
                run(*tool, self.hapax, "generate", *order.split(), *flags)
                return int(re.findall(r"^summary: (\d+)", log.read(), re.MULTILINE)[0])

        def cell(order: str) -> str:
            return f"{(total(order, 20) - total(order, 0)) / 20_000:,.0f}"

        if shutil.which("valgrind"):
            genres = ("battleships", "skyscrapers", *LAYOUT_GENRES, "zen")
            rows = ([g, *(cell(f"{g} --tier {tier}") for tier in TIERS)] for g in genres)
            table("Thousands of instructions a puzzle, at the usual size", ["genre", *TIERS], rows)


def main() -> None:
    parts = [
        "towers",
        "unequal",
        "solo",
        "keen",
        "boats",
        "layouts",
        "giants",
        "grading",
        "zen",
        "proofs",
        "counts",
        "threads",
        "growth",
        "instructions",
    ]
    towers = shutil.which("sgt-towers", path=f"{os.environ['PATH']}:/usr/games")
    unequal = shutil.which("sgt-unequal", path=f"{os.environ['PATH']}:/usr/games")
    solo = shutil.which("sgt-solo", path=f"{os.environ['PATH']}:/usr/games")
    keen = shutil.which("sgt-keen", path=f"{os.environ['PATH']}:/usr/games")
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="*", metavar="PART", help=f"any of {', '.join(parts)}")
    parser.add_argument("--hapax", type=Path, default=Path("target/release/hapax"))
    parser.add_argument("--shared", type=Path, default=Path("../shared"), help="corpus and referee")
    parser.add_argument("--towers", type=Path, default=towers, help="default: Debian's sgt-towers")
    parser.add_argument("--unequal", type=Path, default=unequal, help="default: Debian's")
    parser.add_argument("--solo", type=Path, default=solo, help="default: Debian's sgt-solo")
    parser.add_argument("--keen", type=Path, default=keen, help="default: Debian's sgt-keen")
    parser.add_argument("--boats", type=Path, help="a Boats that takes --generate COUNT PARAMETERS")
    parser.add_argument("--cspuz", type=Path, help="cspuz_core's run_solver")
    parser.add_argument("--seconds", type=float, default=0.5, help="the least time for a batch")
    parser.add_argument("--every", type=int, default=1, help="count only every Nth board exactly")
    parser.add_argument("--seed", type=int, default=1)
    options = parser.parse_args()
    if unknown := set(options.parts) - set(parts):
        parser.error(f"unknown part {unknown.pop()}")
    bench = Bench(options)
    for part in options.parts or parts:
        if options.shared.is_dir() or part not in ("layouts", "grading", "proofs", "counts"):
            getattr(bench, part)()


if __name__ == "__main__":
    main()
