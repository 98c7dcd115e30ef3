#!/usr/bin/env python3
"""Measures how long a student waits for `stress`, and prints a Markdown table.

Usage: python3 benches/waiting.py report   beside the last release, which is built unless RELEASED names it
       python3 benches/waiting.py again    after an edit that mends nothing
       python3 benches/waiting.py naming [PROBLEM ...]   for a solution that has each mistake in turn
"""

import argparse
import json
import os
import shutil
import statistics
import subprocess
import sys
import time
from dataclasses import dataclass
from pathlib import Path

from leads import corpus
from run import (
    PROJECT,
    RELEASED,
    TILESIM,
    WORK,
    Side,
    Word,
    build,
    build_release,
    measure,
)

SLIPS = ("board-opposite", "snake-apple-stays", "dust-keeps-five", "taxi-stays-put", "robots-south-is-west", "tornado-share")
MOST_STARTS = 60
FOUND, CACHE = WORK / "found", WORK / "cache"


@dataclass(frozen=True)
class Wait:
    to_input: float
    to_end: float


def wrong_solutions() -> list[tuple[str, str, Path]]:
    """The name, the problem and the file of each."""
    forget(WORK / "slipped")
    (WORK / "slipped").mkdir()
    slipped = [(pair.wrong.parent.name, pair.problem, pair.wrong) for pair in corpus(WORK / "slipped")]
    return [("wrong_board", "board", PROJECT / "examples" / "wrong_board.py"), *(it for it in slipped if it[0] in SLIPS)]


def forget(*folders: Path) -> None:
    for folder in folders:
        shutil.rmtree(folder, ignore_errors=True)


def stress(tilesim: Word, problem: str, file: Path) -> Wait:
    started = time.perf_counter()
    with subprocess.Popen([tilesim, "stress", problem, file, "--save", FOUND], stdout=subprocess.PIPE) as process:
        assert process.stdout
        process.stdout.readline()
        to_input = time.perf_counter() - started
        process.stdout.read()
    if process.returncode != 1:
        sys.exit(f"{file}: stress ended with {process.returncode}")
    return Wait(to_input, time.perf_counter() - started)


def ratio(ours: list[float], peers: list[float], target: float) -> str:
    own, peer = statistics.median(ours), statistics.median(peers)
    return f"{own:.2f} s, {own / peer:.2f}×{' **missed**' if own > target * peer else ''}"


def report_waits(rounds: int) -> None:
    build_release()
    print("| solution | to its input, at first | with the search cached | to the end, at first | with the search cached |")
    print("|---|---|---|---|---|")
    for name, problem, file in wrong_solutions():
        old, first, cached = (list[Wait]() for _ in range(3))
        for _ in range(rounds):
            forget(CACHE)
            for waits, tilesim in ((old, RELEASED), (first, TILESIM), (cached, TILESIM)):
                forget(FOUND)
                waits.append(stress(tilesim, problem, file))
        cells = [ratio([it.to_input for it in own], [it.to_input for it in old], 1 / 3) for own in (first, cached)]
        cells += [ratio([it.to_end for it in own], [it.to_end for it in old], 1 / 2) for own in (first, cached)]
        print(f"| `{name}{file.suffix}` | {' | '.join(cells)} |", flush=True)


def by_hand(file: Path, given: Path) -> float:
    """The seconds that it takes to build a solution and to run it ten times."""
    started, program = time.perf_counter(), [sys.executable, str(file)]
    if file.suffix == ".cpp":
        program = [str(WORK / "by-hand")]
        subprocess.run(["g++", "-O2", file, "-o", *program], check=True)
    for _ in range(10):
        subprocess.run(program, input=given.read_bytes(), capture_output=True, check=False)
    return time.perf_counter() - started


def report_again(rounds: int) -> None:
    print("| solution | to its verdict |\n|---|---|")
    for name, problem, file in wrong_solutions():
        forget(FOUND)
        edited = Path(shutil.copy(file, WORK / f"edited{file.suffix}"))
        stress(TILESIM, problem, edited)
        ours, peers = [], []
        for _ in range(rounds):
            edited.write_text(edited.read_text() + "\n")
            ours.append(stress(TILESIM, problem, edited).to_input)
            peers.append(by_hand(edited, next(FOUND.glob("*.in"))))
        print(f"| `{name}{file.suffix}` | {ratio(ours, peers, 1)} |", flush=True)


def named(problem: str, mistake: str) -> tuple[float, int]:
    """The seconds and the starts that it takes to name the mistake."""
    forget(FOUND)
    # Where a real solution would hang, `solve` gives up after some seconds: time out before that.
    solution: list[Word] = ["--timeout", "3", "--", TILESIM, "solve", problem, "--mistake", mistake]
    ran = measure(Side([TILESIM, "stress", problem, "--json", "--save", FOUND, *solution], exit_code=1))
    report = json.loads(ran.output)
    if report["mistakes"] != [mistake]:
        sys.exit(f"{problem}: {mistake} is named as {report['mistakes']}")
    return ran.seconds, report["runs"]


def printed_lines(*words: str) -> list[str]:
    return subprocess.run([TILESIM, *words], check=True, capture_output=True, text=True).stdout.splitlines()


def report_naming(problems: list[str]) -> None:
    print("| problem | mistakes | most starts | slowest | its seconds |\n|---|---|---|---|---|")
    every = []
    for problem in problems or [json.loads(line)["name"] for line in printed_lines("problems", "--json")]:
        mistakes = [line.split()[0] for line in printed_lines("mistakes", problem) if not line.startswith(" ")]
        own = {mistake: named(problem, mistake) for mistake in mistakes}
        slowest, starts = max(own, key=own.__getitem__), max(starts for _, starts in own.values())
        missed = " **missed**" if starts > MOST_STARTS else ""
        print(f"| `{problem}` | {len(own)} | {starts}{missed} | `{slowest}` | {own[slowest][0]:.1f} |", flush=True)
        every += [seconds for seconds, _ in own.values()]
    median = statistics.median(every)
    print(f"\nAll {len(every)} are named, after {median:.1f} s at the median. The slowest takes {max(every) / median:.0f}× that.")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("table", choices=["report", "again", "naming"])
    parser.add_argument("problems", nargs="*")
    parser.add_argument("--rounds", type=int, default=3)
    arguments = parser.parse_args()
    build()
    os.environ["XDG_CACHE_HOME"] = str(CACHE)
    forget(CACHE)
    if arguments.table == "naming":
        report_naming(arguments.problems)
    else:
        (report_waits if arguments.table == "report" else report_again)(arguments.rounds)


if __name__ == "__main__":
    main()
