#!/usr/bin/env python3
"""Times tilesim against its peers, as whole processes in alternation, and prints a Markdown table.

Usage: python3 benches/run.py [--rounds N] [WORKLOAD ...]
"""

import argparse
import os
import platform
import re
import shutil
import statistics
import subprocess
import sys
import time
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from keystrokes import long_files, time_keystrokes
from slowest import SLOWEST
from workloads import LINEAR, LINEAR_SIZES

BENCHES = Path(__file__).resolve().parent
PROJECT = BENCHES.parent
WORK = PROJECT / "target" / "bench"
TILESIM = os.environ.get("TILESIM", PROJECT / "target" / "release" / "tilesim")
RELEASE = "d090c24"
RELEASED = os.environ.get("RELEASED", WORK / RELEASE / "target" / "release" / "tilesim")

Word = str | Path


@dataclass(frozen=True)
class Side:
    words: Sequence[Word]
    stdin: Path = Path(os.devnull)
    exit_code: int = 0


@dataclass(frozen=True)
class Race:
    name: str
    ours: Side
    peer_name: str
    peer: Side
    # The least speed-up. Below 1 it is a limit on how much longer ours may take.
    target: float | None
    same_output: bool = True
    most_mib: int | None = None
    # For runs so short that one round says little.
    rounds_factor: int = 1


@dataclass(frozen=True)
class Measure:
    seconds: float
    mib: float
    output: bytes


def measure(side: Side) -> Measure:
    with side.stdin.open("rb") as stdin, (WORK / "stdout").open("w+b") as stdout:
        streams = [(os.POSIX_SPAWN_DUP2, stdin.fileno(), 0), (os.POSIX_SPAWN_DUP2, stdout.fileno(), 1)]
        words = [str(word) for word in side.words]
        started = time.perf_counter()
        _, status, usage = os.wait4(os.posix_spawn(words[0], words, os.environ, file_actions=streams), 0)
        seconds = time.perf_counter() - started
        if os.waitstatus_to_exitcode(status) != side.exit_code:
            sys.exit(f"{words} ended with status {status}")
        stdout.seek(0)
        bytes_per_unit = 1 if sys.platform == "darwin" else 1024
        return Measure(seconds, usage.ru_maxrss * bytes_per_unit / 2**20, stdout.read())


def build() -> None:
    WORK.mkdir(parents=True, exist_ok=True)
    if "TILESIM" not in os.environ:
        subprocess.run(["cargo", "build", "--release", "--locked"], cwd=PROJECT, check=True)


def build_release() -> None:
    if not Path(RELEASED).exists():
        (WORK / RELEASE).mkdir(exist_ok=True)
        archive = subprocess.run(["git", "archive", RELEASE], cwd=PROJECT, check=True, capture_output=True).stdout
        subprocess.run(["tar", "-x"], cwd=WORK / RELEASE, input=archive, check=True)
        subprocess.run(["cargo", "build", "--release", "--locked"], cwd=WORK / RELEASE, check=True)


def prepare() -> None:
    build()
    subprocess.run([sys.executable, BENCHES / "workloads.py", WORK], check=True)
    for game in ("robots", "board", "pinball"):
        subprocess.run(["g++", "-O2", BENCHES / "baselines" / f"{game}.cpp", "-o", WORK / game], check=True)
    rows = (WORK / "pinball-snake-950.in").read_text().split("\n", 2)[2]
    (WORK / "snake-950.sim").write_text(f'pinball {{\n{rows}}}\nprint "#1", result\n')
    # LuaJIT has no `//`, and what these scripts divide leaves no remainder.
    for script in WORK.glob("*.lua"):
        script.with_suffix(".luajit").write_text(script.read_text().replace("//", "/"))
    lines = (f"let v{i} = {i} * 2 + xs[1] % 7\nif v{i} > 10 and len(xs) == 2 {{ xs[0] += 1 }}\n" for i in range(10_000))
    (WORK / "parsing.sim").write_text("let xs = [0, 1]\n" + "".join(lines))
    pieces = "deploy { 1 1 right; 2 5 left; 3 3 right; 4 12 left }"
    for turns in (1000, 10**12):
        (WORK / f"turns-{turns}.sim").write_text(f"board 12 12\n{pieces}\nrules {{ max_turns = {turns} }}\n")


def races() -> list[Race]:
    def solve(problem: str, workload: str) -> Side:
        return Side([TILESIM, "solve", problem], WORK / f"{workload}.in")

    def run(script: str) -> Side:
        return Side([TILESIM, "run", WORK / f"{script}.sim"])

    def against_cpp(problem: str, workload: str, target: float) -> Race:
        ours = solve(problem, workload)
        return Race(workload, ours, "C++", Side([WORK / problem], ours.stdin), target)

    def against_python(name: str) -> Race:
        python = Side([sys.executable, WORK / f"{name}.py"])
        return Race(name, run(name), f"CPython {platform.python_version()}", python, 1.5)

    def against_lua(name: str) -> list[Race]:
        lua, luajit = (shutil.which(it) or it for it in ("lua5.4", "luajit"))
        return [
            Race(name, run(name), "Lua 5.4", Side([lua, WORK / f"{name}.lua"]), 1.5),
            Race(name, run(name), "LuaJIT `-joff`", Side([luajit, "-joff", WORK / f"{name}.luajit"]), None),
        ]

    def against_a_tenth(name: str) -> Race:
        small, large = (run(f"{name}-{size}") for size in LINEAR_SIZES)
        return Race(name, large, "a tenth of the size", small, 1 / 14, same_output=False)

    sample = PROJECT / "examples" / "data" / "board.in"
    start_up = Side([TILESIM, "solve", "board"], sample)
    parsing: list[Word] = ["check", WORK / "parsing.sim"]
    snake, runs = solve("pinball", "pinball-snake-950"), solve("robots", "robots-runs")
    return [
        against_cpp("pinball", "pinball-judge", 8),
        against_cpp("pinball", "pinball-snake-200", 500),
        against_cpp("robots", "robots-runs", 8),
        against_cpp("board", "board-long", 4),
        Race("start-up", start_up, "C++", Side([WORK / "board"], sample), 1 / 1.5, rounds_factor=50),
        Race("pinball-snake-3000", solve("pinball", "pinball-snake-3000"), "`pinball-snake-950`", snake, 1 / 14, False, 200),
        Race("robots-sparse", solve("robots", "robots-sparse"), "`robots-runs`", runs, 1 / 6, False, 150),
        Race("snake-950-script", run("snake-950"), "`solve`", snake, 1 / 2.5),
        Race("trillion-turns", run(f"turns-{10**12}"), "1,000 turns", run("turns-1000"), 1 / 1.5, rounds_factor=50),
        Race("parsing", Side([TILESIM, *parsing]), "the last release", Side([RELEASED, *parsing]), 3),
        *map(against_python, ("calls", "loops", "lists")),
        *(race for name in ("calls", "loops", "lists", "stencil", "search") for race in against_lua(name)),
        *map(against_a_tenth, (*LINEAR, "many-tests")),
    ]


def report(race: Race, rounds: int) -> str:
    pairs = [(measure(race.ours), measure(race.peer)) for _ in range(rounds * race.rounds_factor)]
    if race.same_output and any(ours.output != peer.output for ours, peer in pairs):
        sys.exit(f"{race.name}: the two sides print different answers")
    ours, peer = (statistics.median(run.seconds for run in side) for side in zip(*pairs, strict=True))
    mib = max(run.mib for run, _ in pairs)
    if race.target is not None and race.target < 1:
        ratio, target = f"{ours / peer:.2f}× the time", f"at most {1 / race.target:g}×"
    else:
        ratio = f"{peer / ours:,.{2 if peer / ours < 2 else 1}f}× as fast"
        target = "" if race.target is None else f"{race.target:g}×"
    if race.most_mib:
        target += f", {race.most_mib} MiB"
    is_met = peer / ours >= (race.target or 0) and mib <= (race.most_mib or mib)
    cells = [f"`{race.name}`", f"{ours * 1000:,.1f}", f"{mib:.0f}", race.peer_name, f"{peer * 1000:,.1f}", ratio]
    return f"| {' | '.join(cells)} | {target}{'' if is_met else ' **missed**'} |"


def report_library(rounds: int) -> None:
    """The peer is the problem's plain solution in tests/corpus, where that is in Python."""
    longest_seconds = 10
    print("\n| problem | slowest input, s | against CPython |\n|---|---|---|")
    ratios = []
    for file in sorted((PROJECT / "problems").glob("*.sim")):
        name, text, suite = file.stem, file.read_text(), WORK / "suite"
        shutil.rmtree(suite, ignore_errors=True)
        subprocess.run([TILESIM, "gen", name, "--out", suite], check=True, capture_output=True)
        inputs = [path.read_text() for kind in ("extreme", "largest") for path in suite.glob(f"*-{kind}.in")]
        if cases := re.search(r"^cases (\d+)", text, re.MULTILINE):
            inputs = [f"{cases[1]}\n" + one.split("\n", 1)[1] * int(cases[1]) for one in inputs]
        ours, times = Side([TILESIM, "solve", name], WORK / "slow.in"), {}
        for one in inputs + ([SLOWEST[name]()] if name in SLOWEST else []):
            ours.stdin.write_text(one)
            times[one] = median_seconds(ours, rounds)
        slowest, plain, ratio = max(times, key=times.__getitem__), PROJECT / "tests" / "corpus" / f"{name}.py", ""
        if plain.exists():
            ours.stdin.write_text(slowest)
            ratios.append(median_seconds(Side([sys.executable, plain], ours.stdin), rounds) / times[slowest])
            ratio = f"{ratios[-1]:.1f}× as fast{' **missed**' if ratios[-1] < 1 else ''}"
        print(f"| `{name}` | {times[slowest]:.2f}{' **missed**' if times[slowest] > longest_seconds else ''} | {ratio} |", flush=True)
    print(f"\nAt the median it is {statistics.median(ratios):.1f}× as fast as CPython; the target is 3×.")


def report_editor(rounds: int) -> None:
    """The peer is `tilesim check` on the saved file, as a whole process."""
    print("\n| 1,000 lines of | median, ms | slowest, ms | `check`, ms |\n|---|---|---|---|")
    for name, text in long_files(PROJECT).items():
        (WORK / "long.sim").write_text(text)
        waits = [1000 * seconds for seconds in time_keystrokes(TILESIM, WORK / "long.sim", rounds)]
        peer = 1000 * median_seconds(Side([TILESIM, "check", WORK / "long.sim"]), 7)
        print(f"| {name} | {statistics.median(waits):.0f} | {max(waits):.0f} | {peer:.0f} |", flush=True)


def median_seconds(side: Side, rounds: int) -> float:
    return statistics.median(measure(side).seconds for _ in range(rounds))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("workloads", nargs="*", choices=[[], "library", "editor", *(race.name for race in races())])
    parser.add_argument("--rounds", type=int, default=7)
    arguments = parser.parse_args()
    prepare()
    print("| workload | ms | peak MiB | peer | peer's ms | ratio | target |\n|---|---|---|---|---|---|---|")
    for race in races():
        if race.name in (arguments.workloads or [race.name]):
            if race.peer.words[0] == RELEASED:
                build_release()
            print(report(race, arguments.rounds), flush=True)
    if "library" in (arguments.workloads or ["library"]):
        report_library(min(arguments.rounds, 3))
    if "editor" in (arguments.workloads or ["editor"]):
        report_editor(arguments.rounds * 10)


if __name__ == "__main__":
    main()
