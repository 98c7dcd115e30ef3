#!/usr/bin/env python3
"""Counts how often `stress` points at what an author's own fix has changed.

Each FOLDER holds pairs as PROBLEM/NAME/wrong.EXT and PROBLEM/NAME/fixed.EXT. Without any, the pairs
are the solutions of tests/corpus, with and without a slip of its slips.toml. docs/accuracy.md has
the method.
"""

import argparse
import difflib
import json
import re
import statistics
import subprocess
import sys
import tempfile
import time
import tomllib
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Any

from run import PROJECT, TILESIM, build

CORPUS = PROJECT / "tests" / "corpus"
OUTCOMES = ("exact", "true", "false", "none", "passes")
LONGEST_FUNCTION, NEAR, EXACT = 40, 10, 2

PYTHON_COMMENTS = re.compile(r"#[^\n]*|'''.*?'''|\"\"\".*?\"\"\"", re.DOTALL)
C_COMMENTS = re.compile(r"//[^\n]*|/\*.*?\*/", re.DOTALL)
PRINT = re.compile(r"print|cout|cerr", re.IGNORECASE)
HEAD = re.compile(r"\s*(?!(?:else|return)\b)[\w<>\[\],:&* ]+[ &*](?!(?:if|for|while|switch)\b)\w+\s*\([^;]*$")

Report = dict[str, Any]


def code_lines(path: Path) -> list[str]:
    """Without comments. Every line keeps its number."""
    comments = PYTHON_COMMENTS if path.suffix == ".py" else C_COMMENTS
    text = path.read_text(encoding="utf-8-sig", errors="replace")
    return comments.sub(lambda comment: "\n" * comment[0].count("\n"), text).split("\n")


def indent(line: str) -> int:
    return len(line.expandtabs(4)) - len(line.expandtabs(4).lstrip())


@dataclass(frozen=True)
class Pair:
    problem: str
    wrong: Path
    fixed: Path

    @classmethod
    def at(cls, folder: Path) -> "Pair":
        return cls(folder.parent.name, next(folder.glob("wrong.*")), next(folder.glob("fixed.*")))

    @cached_property
    def differences(self) -> list[tuple[list[int], list[str], list[str]]]:
        """For each, the lines of the wrong solution, and the code that is taken out and put in."""

        def significant(path: Path) -> list[tuple[int, str]]:
            margin = indent if path.suffix == ".py" else lambda _: 0
            lines = enumerate(code_lines(path), 1)
            return [(number, " " * margin(line) + "".join(line.split())) for number, line in lines if line.strip()]

        numbers, old = zip(*significant(self.wrong), strict=True)
        new = [line for _, line in significant(self.fixed)]
        steps = difflib.SequenceMatcher(None, old, new, autojunk=False).get_opcodes()
        # What is only put in counts for the lines on both sides of it.
        return [
            (list(numbers[start:end] or numbers[max(start - 1, 0) : start + 1]), list(old[start:end]), new[first:last])
            for kind, start, end, first, last in steps
            if kind != "equal"
        ]

    @cached_property
    def changed(self) -> set[int]:
        return {line for lines, _, _ in self.differences for line in lines}

    def only_removes_prints(self) -> bool:
        return all(not added and any(map(PRINT.search, gone)) for _, gone, added in self.differences)

    @cached_property
    def functions(self) -> list[range]:
        lines, found = code_lines(self.wrong), []
        for first, line in enumerate(lines, 1):
            rest = list(enumerate(lines[first:], first + 1))
            if self.wrong.suffix == ".py" and line.lstrip().startswith("def "):
                after = (number for number, it in rest if it.strip() and indent(it) <= indent(line))
                end = next(after, len(lines) + 1)
                found.append(range(first, 1 + max(number for number in range(first, end) if lines[number - 1].strip())))
            elif self.wrong.suffix != ".py" and HEAD.match(line.split("{")[0]) and ";" not in line.split("{")[0]:
                depth = 0
                for number, it in [(first, line), *rest]:
                    depth += it.count("{") - it.count("}")
                    if depth == 0 and "}" in it:
                        found.append(range(first, number + 1))
                        break
        return found

    def is_true(self, line: int) -> bool:
        own = min((it for it in self.functions if line in it), key=len, default=None)
        if own and len(own) <= LONGEST_FUNCTION:
            return any(it in own for it in self.changed)
        return any(abs(line - it) <= NEAR and (not own or it in own) for it in self.changed)

    def outcome(self, report: Report) -> str:
        named = named_lines(report)
        first, last = (report.get("region") or {}).get("lines", (1, 0))
        if report["verdict"] == "AC":
            return "passes"
        if any(abs(line - it) <= EXACT for line in named for it in self.changed):
            return "exact"
        if any(map(self.is_true, [*named, *range(first, last + 1)])):
            return "true"
        return "false" if named else "none"


def named_lines(report: Report) -> list[int]:
    # That it reads its input from a file is said of right solutions too, and is no lead.
    findings = [*(hint for hint in report["hints"] if hint["kind"] != "reads-file"), report.get("parting") or {}]
    edited = [report["edit"]["line"]] if report.get("edit") else []
    return edited + [line for finding in findings for line in finding.get("lines", [])]


def corpus(folder: Path) -> Iterator[Pair]:
    for name, slip in tomllib.loads((CORPUS / "slips.toml").read_text()).items():
        fixed = CORPUS / slip["file"]
        text = fixed.read_text()
        for right, wrong in [(slip["right"], slip["wrong"]), *([slip["also"]] if "also" in slip else [])]:
            if text.count(right) != 1:
                sys.exit(f"{name}: {right!r} is not once in {fixed.name}")
            text = text.replace(right, wrong)
        (folder / name).mkdir()
        (folder / name / fixed.name).write_text(text)
        yield Pair(fixed.stem, folder / name / fixed.name, fixed)


def stress(problem: str, solution: Path, flags: list[str]) -> Report:
    with tempfile.TemporaryDirectory() as folder:
        words = [TILESIM, "stress", problem, solution.resolve(), "--json", *flags]
        ran = subprocess.run(words, cwd=folder, capture_output=True, text=True, check=False)
    if ran.returncode not in (0, 1):
        sys.exit(f"{solution}: {ran.stderr}")
    report: Report = json.loads(ran.stdout)
    return report


def check_right_solutions(flags: list[str]) -> None:
    for solution in sorted(set(CORPUS.iterdir()) - {CORPUS / "slips.toml"}):
        report = stress(solution.stem, solution, flags)
        # A right solution may well be warned that it is slow on this machine.
        if report["verdict"] != "AC" or any(hint["kind"] != "slow" for hint in report["hints"]):
            sys.exit(f"{solution.name}: {report}")
        print(f"{solution.name}: AC", flush=True)


def measure(pairs: list[Pair], flags: list[str]) -> None:
    counts: Counter[str] = Counter()
    seconds = []
    for pair in (pair for pair in pairs if not pair.only_removes_prints()):
        started = time.monotonic()
        report = stress(pair.problem, pair.wrong, flags)
        seconds.append(time.monotonic() - started)
        counts[pair.outcome(report)] += 1
        print(f"{pair.wrong}: {pair.outcome(report)}, {named_lines(report)} for {sorted(pair.changed)}", flush=True)
    print(f"\n{counts.total()} pairs:", ", ".join(f"{outcome} {counts[outcome]}" for outcome in OUTCOMES))
    print(f"seconds: median {statistics.median(seconds):.1f}, most {max(seconds):.1f}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folders", nargs="*", type=Path, metavar="FOLDER")
    parser.add_argument("--right", action="store_true", help="check that the corpus's right solutions pass")
    parser.add_argument("--runs", help="passed on to `stress`")
    arguments = parser.parse_args()
    flags = ["--runs", arguments.runs] if arguments.runs else []
    build()
    if arguments.right:
        check_right_solutions(flags)
        return
    with tempfile.TemporaryDirectory() as scratch:
        given = [Pair.at(it) for folder in arguments.folders for it in sorted(folder.glob("*/*"))]
        measure(given if arguments.folders else list(corpus(Path(scratch))), flags)


if __name__ == "__main__":
    main()
