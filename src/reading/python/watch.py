"""Runs a solution under an instrument: `watch.py TASK SCRIPT`, with a key of `TASKS`."""

from __future__ import annotations

import _thread
import ast
import atexit
import faulthandler
import io
import json
import os
import signal
import sys
import threading
import time
from collections import deque
from collections.abc import Callable
from functools import lru_cache
from types import CodeType, FrameType, ModuleType
from typing import Any, NamedTuple

NAME = "solution.py"
RECORDING = "tilesim.recording"
MOST_ENTRIES = int(os.environ.get("TILESIM_ENTRIES", "0"))
MOST_ITEMS = 130
MOST_NUMBERS = 3000
MOST_DEPTH = 4
MOST_VALUE = 1 << 62
# How many numbers may be looked at for one variable, in all.
MOST_EFFORT = 4 * MOST_ENTRIES
MOST_OUTPUT = 1 << 16
TICK = 0.01
# A browser's Python has no threads, and is sent a signal at each tick instead.
IS_IN_BROWSER = sys.platform == "emscripten"
LISTS = (list, tuple, deque, bytearray)
READING_METHODS = {"copy", "count", "get", "index", "items", "join", "keys", "split", "values"}


def run(*codes: CodeType) -> None:
    solution = ModuleType("__main__")
    solution.__file__ = sys.argv[0]
    sys.modules["__main__"] = solution
    for code in codes:
        exec(code, vars(solution))  # noqa: S102


def silence(descriptor: int) -> int:
    """Gives another way to what the descriptor led to."""
    kept = os.dup(descriptor)
    os.dup2(os.open(os.devnull, os.O_WRONLY), descriptor)
    return kept


def at_each_tick(action: Callable[[], None]) -> None:
    def tick() -> None:
        while True:
            time.sleep(TICK)
            action()

    if IS_IN_BROWSER:
        signal.signal(signal.SIGVTALRM, lambda *_: action())
    else:
        threading.Thread(target=tick, daemon=True).start()


def sample(source: bytes) -> None:
    def look() -> None:
        os.write(report, b"Timeout (\n")
        faulthandler.dump_traceback(report, all_threads=False)

    # A loop that prints must not be stopped for that, nor drown the report.
    silence(1)
    report = silence(2)
    if IS_IN_BROWSER:
        at_each_tick(look)
    else:
        faulthandler.dump_traceback_later(TICK, repeat=True, file=report)
    run(compile(source, NAME, "exec"))


def trace(source: bytes) -> None:
    lines: set[int] = set()

    def note(frame: FrameType, event: str, _: object) -> Any:
        if event == "line":
            lines.add(frame.f_lineno)
        return note if frame.f_code.co_filename == NAME else None

    def tell() -> None:
        with open(RECORDING, "w", encoding="utf-8") as file:
            file.writelines(f"{line}\n" for line in lines)

    atexit.register(tell)
    threading.settrace(note)
    sys.settrace(note)
    run(compile(source, NAME, "exec"))


class Statement(NamedTuple):
    line: int
    assigned: list[str]
    # The names through which it may change an object.
    touched: list[str]


def statements(tree: ast.AST) -> dict[int, Statement]:
    """By each of their lines. Those that share a line count as one."""
    found: dict[int, Statement] = {}
    for node in ast.walk(tree):
        if not isinstance(node, ast.stmt):
            continue
        heads = [it for it in ast.iter_child_nodes(node) if isinstance(it, ast.expr)]
        own = found.setdefault(node.lineno, Statement(node.lineno, [], []))
        for head in heads:
            found.update((line, own) for line in range(head.lineno, (head.end_lineno or 0) + 1))
        for part in (part for head in heads for part in ast.walk(head)):
            changed: list[ast.expr] = []
            if isinstance(part, ast.Call) and isinstance(part.func, ast.Attribute):
                changed = [] if part.func.attr in READING_METHODS else [part.func.value, *part.args[:1]]
            elif isinstance(part, ast.Call) and "heap" in getattr(part.func, "id", ""):
                changed = part.args[:1]
            elif isinstance(part, (ast.Name, ast.Subscript, ast.Attribute)) and not isinstance(part.ctx, ast.Load):
                changed = [part]
            for target in changed:
                while isinstance(target, (ast.Subscript, ast.Attribute, ast.Call)):
                    target = target.func if isinstance(target, ast.Call) else target.value
                if isinstance(target, ast.Name):
                    is_bound = target is part and not isinstance(node, ast.AugAssign)
                    own.touched.extend([] if is_bound else [target.id])
        # The counters of loops and comprehensions pass through every value, and so follow nothing.
        if isinstance(node, (ast.Assign, ast.AugAssign, ast.AnnAssign)):
            targets = node.targets if isinstance(node, ast.Assign) else [node.target]
            names = (it for target in targets for it in ast.walk(target) if isinstance(it, ast.Name))
            own.assigned.extend(it.id for it in names if isinstance(it.ctx, ast.Store))
    return found


@lru_cache(maxsize=1 << 14, typed=True)
def spelt(key: object) -> str | None:
    if isinstance(key, tuple):
        parts = [spelt(part) for part in key]
        return None if None in parts else "".join(map(str, parts))
    return f" {int(key)}" if isinstance(key, int) else f" {key}" if str(key).isidentifier() else None


class Variable:
    def __init__(self, name: str) -> None:
        self.name = name
        self.value: object = None
        self.numbers: dict[str, int] = {}
        # The ids of the objects in it.
        self.parts: set[int] = set()
        self.effort = 0

    def changes(self) -> list[str]:
        if self.effort > MOST_EFFORT:
            return []
        before, self.numbers, self.parts = self.numbers, {}, set()
        self.read(self.value, self.name, 0)
        if len(self.numbers) > MOST_NUMBERS or self.effort > MOST_EFFORT:
            self.effort, self.parts = MOST_EFFORT + 1, set()
            return [f"!{self.name}"]
        if before == self.numbers:
            return []
        gone = [f"{place} =0" for place in before if place not in self.numbers]
        return gone + [f"{place} ={it}" for place, it in self.numbers.items() if before.get(place) != it]

    def read(self, value: Any, place: str, depth: int) -> None:
        if isinstance(value, (int, float)):
            if value and abs(value) < MOST_VALUE and value == int(value):
                self.numbers[place] = int(value)
        elif isinstance(value, str) and len(value) == 1:
            self.numbers[place] = ord(value)
        elif depth < MOST_DEPTH and len(self.numbers) <= MOST_NUMBERS:
            self.parts.add(id(value))
            if isinstance(value, (*LISTS, str, dict, set, frozenset)) and value:
                self.numbers[place + " #"] = len(value)
                self.effort += min(len(value), MOST_ITEMS)
            if isinstance(value, (*LISTS, str)):
                for index, item in zip(INDICES, value):
                    # A 0 needs no entry, and an empty list may yet be filled.
                    if item == 0:
                        continue
                    # Most items are integers, and a call for each would take most of the time.
                    if type(item) is int and abs(item) < MOST_VALUE:
                        self.numbers[place + index] = item
                    else:
                        self.read(item, place + index, depth + 1)
            elif isinstance(value, (set, frozenset)):
                self.numbers.update((place + key, 1) for key in map(spelt, value) if key)
            elif isinstance(value, dict) or type(value).__module__ == "__main__":
                slots = {name: getattr(value, name, None) for name in getattr(value, "__slots__", ())}
                fields = value if isinstance(value, dict) else getattr(value, "__dict__", slots)
                for key, item in zip(map(spelt, fields), fields.values()):
                    if key:
                        self.read(item, place + key, depth + 1)


INDICES = [f" {index}" for index in range(MOST_ITEMS)]


class Recorder:
    def __init__(self, tree: ast.AST) -> None:
        self.statements = statements(tree)
        self.variables: dict[str, Variable] = {}
        # Those that hold an object now.
        self.holders: dict[str, Variable] = {}
        self.entries: list[str] = []

    def enter(self, frame: FrameType, _event: str, _value: object) -> Any:
        code = frame.f_code
        is_inline = code.co_name.startswith("<") and code.co_name != "<module>"
        if code.co_filename != NAME or is_inline:
            return None
        last, entries, own = None, self.entries, {*code.co_varnames, *code.co_cellvars}

        def step(frame: FrameType, event: str, _: object) -> Any:
            nonlocal last
            now = self.statements.get(frame.f_lineno) if event == "line" else None
            if event == "exception" or (now is last and event == "line"):
                return step
            if last and (last.assigned or last.touched):
                self.look(frame, last, own)
            last = now
            if now:
                entries.append(str(now.line))
                if len(entries) > MOST_ENTRIES:
                    self.save()
                    os._exit(0)
            elif event == "return":
                for name in own:
                    self.holders.pop(f"{code.co_name}:{name}", None)
            return step

        return step

    def look(self, frame: FrameType, statement: Statement, own: set[str]) -> None:
        near, far, function = frame.f_locals, frame.f_globals, frame.f_code.co_name
        seen = {}
        for name in statement.assigned:
            full = f"{function}:{name}" if name in own and near is not far else name
            variable = seen[full] = self.variables.get(full) or self.variables.setdefault(full, Variable(full))
            variable.value = near.get(name, far.get(name))
            if not isinstance(variable.value, int):
                self.holders[full] = variable
        for name in statement.touched:
            target = near.get(name, far.get(name))
            if not isinstance(target, int):
                seen.update((full, it) for full, it in self.holders.items() if id(target) in it.parts)
        changes = [change for variable in seen.values() for change in variable.changes()]
        if changes:
            self.entries += [f">{statement.line}", *changes]

    def save(self) -> None:
        with open(RECORDING, "w", encoding="utf-8") as file:
            file.write("\n".join([*self.entries, ""]))


def record(source: bytes) -> None:
    tree = ast.parse(source)
    recorder = Recorder(tree)
    atexit.register(recorder.save)
    threading.settrace(recorder.enter)
    sys.settrace(recorder.enter)
    try:
        run(compile(tree, NAME, "exec"))
    except SystemExit:
        pass
    sys.settrace(None)
    for thread in set(threading.enumerate()) - {threading.current_thread()}:
        thread.join()
    recorder.entries.append(".")


class Screen:
    """Tries edits one after another. Only the top-level statement that has one is compiled anew."""

    def __init__(self, source: bytes) -> None:
        self.source = source
        lines = source.splitlines(keepends=True)
        tops = [it for it in ast.parse(source.decode()).body if it.col_offset == 0]
        firsts = [min(part.lineno for part in [it, *getattr(it, "decorator_list", [])]) for it in tops]
        starts = [0, *(sum(map(len, lines[: first - 1])) for first in firsts[1:])]
        self.pieces = list(zip(starts, [*starts[1:], len(source)]))
        self.codes = [compile(source[start:end].decode(), NAME, "exec") for start, end in self.pieces]
        self.stdin = os.dup(0)
        self.deadline = float("inf")
        at_each_tick(self.guard)

    def guard(self) -> None:
        if time.process_time() > self.deadline:
            _thread.interrupt_main()

    def edited(self, start: int, end: int, text: str) -> list[CodeType]:
        # The piece before is taken too where the edit indents the first line of its own.
        hit = [at for at, (first, last) in enumerate(self.pieces) if first <= end and start <= last]
        first, last = self.pieces[hit[0]][0], self.pieces[hit[-1]][1]
        piece = self.source[first:start].decode() + text + self.source[end:last].decode()
        return [*self.codes[: hit[0]], compile(piece, NAME, "exec"), *self.codes[hit[-1] + 1 :]]

    def output(self, edit: tuple[int, int, str], seconds: float) -> bytes | None:
        os.dup2(self.stdin, 0)
        os.lseek(0, 0, os.SEEK_SET)
        printed = io.BytesIO()
        sys.stdin = open(0, encoding="utf-8", closefd=False)  # noqa: SIM115
        sys.stdout = stdout = io.TextIOWrapper(printed, encoding="utf-8")
        try:
            try:
                codes = self.edited(*edit)
                self.deadline = time.process_time() + seconds
                run(*codes)
            except SystemExit as ending:
                if ending.code:
                    raise
            finally:
                self.deadline = float("inf")
            stdout.flush()
            return printed.getvalue()
        except BaseException:  # noqa: BLE001
            return None


def screen(_: bytes) -> None:
    with open(os.path.join(os.path.dirname(__file__), "edits.json"), encoding="utf-8") as file:
        text, edits = json.load(file)
    tries, report = Screen(text.encode()), silence(1)
    silence(2)
    milliseconds, *numbers = map(int, os.environ["TILESIM_EDITS"].split())
    for number in numbers:
        os.write(report, b"\0%d\n" % number)
        output = tries.output(edits[number], milliseconds / 1000)
        if output is not None and len(output) <= MOST_OUTPUT:
            os.write(report, output.replace(b"\0", b"?") + b"\0\n")


TASKS = {"sample": sample, "record": record if MOST_ENTRIES else trace, "screen": screen}


def main() -> None:
    task, script = sys.argv[1:]
    sys.argv, sys.modules["watch"] = [script], sys.modules["__main__"]
    with open(script, "rb") as file:
        source = file.read()
    TASKS[task](source)


main()
