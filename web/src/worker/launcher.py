"""Runs a script as the `python` command would, in an interpreter that is then thrown away."""

from __future__ import annotations

import atexit
import importlib
import json
import os
import random
import sys
import threading
import traceback
from types import ModuleType

# Importing one takes longer than most runs, so those that solutions and instruments use are ready.
READY = "array ast bisect collections copy dataclasses faulthandler heapq itertools math pprint queue signal typing"


def run_at_once(thread: threading.Thread) -> None:
    """There are no threads here. Solutions start one only to get a deeper stack."""
    try:
        thread.run()
    except SystemExit:
        pass
    except BaseException:  # noqa: BLE001
        traceback.print_exc()


def prepare() -> None:
    for name in READY.split():
        importlib.import_module(name)
    for name in ["js", "pyodide_js"]:
        sys.modules.pop(name, None)
    setattr(threading.Thread, "start", run_at_once)  # noqa: B010
    setattr(threading.Thread, "join", lambda *_: None)  # noqa: B010
    setattr(threading, "stack_size", lambda *_: 0)  # noqa: B010
    # Solutions take it for infinity, and it has only 32 bits here.
    sys.maxsize = 2**63 - 1
    sys.setrecursionlimit(1000 + len(traceback.extract_stack()))
    sys.path[:] = [path for path in sys.path if path.startswith("/lib")]


def execute(script: str, module: ModuleType) -> int:
    try:
        with open(script, encoding="utf-8") as file:
            code = compile(file.read(), script, "exec", dont_inherit=True)
        exec(code, vars(module))  # noqa: S102
    except SystemExit as ending:
        if ending.code is None or isinstance(ending.code, int):
            return ending.code or 0
        print(ending.code, file=sys.stderr)
        return 1
    except BaseException as error:  # noqa: BLE001
        own_frames = error.__traceback__ and error.__traceback__.tb_next
        traceback.print_exception(type(error), error, own_frames)
        return 1
    return 0


def launch() -> None:
    with open("/run/task.json", encoding="utf-8") as file:
        sys.argv, variables = json.load(file)
    os.environ.update(variables)
    random.seed()
    streams = {"stdin": (0, "r", -1), "stdout": (1, "w", -1), "stderr": (2, "w", 1)}
    for name, (descriptor, mode, buffering) in streams.items():
        stream = open(descriptor, mode, buffering, encoding="utf-8", closefd=False)  # noqa: SIM115
        setattr(sys, name, stream)
        setattr(sys, f"__{name}__", stream)

    sys.modules["__main__"] = module = ModuleType("__main__")
    module.__file__ = sys.argv[0]
    status = execute(sys.argv[0], module)
    atexit._run_exitfuncs()
    flush()
    # That closes the files which it has left open.
    vars(module).clear()
    flush()
    os._exit(status)


def flush() -> None:
    for stream in [sys.stdout, sys.stderr, sys.__stdout__, sys.__stderr__]:
        if stream and not getattr(stream, "closed", False):
            stream.flush()


prepare()
