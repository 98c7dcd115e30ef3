#!/usr/bin/env python3
"""Counts the solutions of tests/corpus to which `stress` gives a true lead, a false one, or none.

Usage: python3 benches/leads.py [--verbose] [first | second | third | right | NAME ...]
"""

import argparse
import json
import os
import re
import subprocess
import sys
import tempfile
import tomllib
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any

PROJECT = Path(__file__).resolve().parent.parent
CORPUS = PROJECT / "tests" / "corpus"
TILESIM = os.environ.get("TILESIM", PROJECT / "target" / "release" / "tilesim")
OUTCOMES = ("a true lead", "a false one", "nothing", "wrong verdict")


@dataclass(frozen=True)
class Solution:
    group: str
    name: str
    file: Path
    text: str
    true_leads: list[str]
    idle_leads: list[str]

    def is_false(self, lead: str) -> bool:
        return not any(re.search(pattern, lead) for pattern in self.true_leads + self.idle_leads)

    def outcome(self, verdict: str, leads: list[str]) -> str:
        # A slip that does no harm on this machine may pass with a warning.
        may_pass = self.group == "right" or bool(leads)
        if (verdict == "AC" and not may_pass) or (verdict != "AC" and self.group == "right"):
            return "wrong verdict"
        if any(map(self.is_false, leads)):
            return "a false one"
        helps = any(re.search(pattern, lead) for pattern in self.true_leads for lead in leads)
        return "a true lead" if helps else "nothing"


def solutions() -> Iterator[Solution]:
    for group, slips in tomllib.loads((CORPUS / "slips.toml").read_text()).items():
        for name, slip in slips.items():
            file = CORPUS / slip["file"]
            text = file.read_text()
            for right, wrong in [(slip["right"], slip["wrong"]), *([slip["also"]] if "also" in slip else [])]:
                if text.count(right) != 1:
                    sys.exit(f"{name}: {right!r} is not once in {file.name}")
                text = text.replace(right, wrong)
            yield Solution(group, name, file, text, slip.get("true", []), slip.get("idle", []))
    for file in sorted(CORPUS.iterdir()):
        if file.suffix != ".toml":
            yield Solution("right", file.name, file, file.read_text(), [], [])


def stress(solution: Solution, runs: str | None) -> dict[str, Any]:
    with tempfile.TemporaryDirectory() as folder:
        (Path(folder) / solution.file.name).write_text(solution.text)
        words = [TILESIM, "stress", solution.file.stem, solution.file.name, "--json", *(["--runs", runs] if runs else [])]
        ran = subprocess.run(words, cwd=folder, capture_output=True, text=True, check=False)
    if ran.returncode not in (0, 1):
        sys.exit(f"{solution.name}: {ran.stderr}")
    report: dict[str, Any] = json.loads(ran.stdout)
    return report


def leads(report: dict[str, Any]) -> list[str]:
    """The nearest input that passes is left out: it is always true, and may not help."""
    hints = [f"{hint['kind']} {hint.get('lines', '')}: {hint['message']}" for hint in report["hints"]]
    named = [f"{key} {value}" for key in ("mistakes", "near", "when") for value in report.get(key, [])]
    found = named + ([f"slip {report['slip']}"] if report.get("slip") else []) + hints
    # A right solution may well be warned that it is slow on this machine.
    return [lead for lead in found if report["verdict"] != "AC" or not lead.startswith("slow")]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("names", nargs="*")
    parser.add_argument("--runs", help="passed on to `stress`")
    parser.add_argument("--verbose", action="store_true", help="print every lead")
    arguments = parser.parse_args()
    if "TILESIM" not in os.environ:
        subprocess.run(["cargo", "build", "--release", "--locked"], cwd=PROJECT, check=True)
    counts: dict[str, Counter[str]] = {}
    for solution in solutions():
        if arguments.names and not {solution.group, solution.name} & set(arguments.names):
            continue
        report = stress(solution, arguments.runs)
        outcome = solution.outcome(report["verdict"], leads(report))
        counts.setdefault(solution.group, Counter())[outcome] += 1
        print(f"{solution.name}: {report['verdict']}, {outcome}", flush=True)
        for lead in (lead for lead in leads(report) if arguments.verbose or solution.is_false(lead)):
            print(f"    {lead}", flush=True)
    print(f"\n| solutions | count | {' | '.join(OUTCOMES)} |\n|{'---|' * (2 + len(OUTCOMES))}")
    for group, count in counts.items():
        print(f"| {group} | {count.total()} | {' | '.join(str(count[outcome]) for outcome in OUTCOMES)} |")
    sys.exit(any(count["a false one"] + count["wrong verdict"] for count in counts.values()))


if __name__ == "__main__":
    main()
