"""A new process for each job, so that no module or generator outlives a page or an edit."""

import gc
import multiprocessing
import os
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from multiprocessing import forkserver
from typing import Any

from pebble import ProcessPool

# Imported once, by the process from which the workers are forked. None is the course's own.
_PRELOADED = [
    "coursetools.running.forking",
    *(f"coursetools.claims.{name}" for name in ("code_in_text", "equations", "figures", "keys")),
    *(f"coursetools.claims.{name}" for name in ("shown_code", "words")),
    "coursetools.cli",  # each worker imports the `course` script again
    "coursetools.labs.job",
    "coursetools.outputs",
    "coursetools.problems.job",
    *(f"coursetools.running.{name}" for name in ("pictures", "recorder", "tasks")),
    "IPython.core.completer",
    "matplotlib.backends.backend_agg",
    "matplotlib.backends.backend_svg",
    "scipy.stats",
]


def cores() -> int:
    affinity = getattr(os, "sched_getaffinity", None)
    return len(affinity(0)) if affinity else os.cpu_count() or 1


def _leave_with_parent() -> None:
    """Only the parent keeps the time limit, so a worker must not outlive one that is killed."""
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)


def _prepare() -> None:
    threading.Thread(target=_leave_with_parent, daemon=True).start()
    gc.freeze()  # searching the preloaded libraries for garbage would take a fifth of a job
    gc.set_threshold(50_000)
    gc.enable()


def start() -> Any:
    """Have the workers' libraries loaded meanwhile, which takes a second or two."""
    os.environ["MPLBACKEND"] = "agg"  # a chunk must never open a window
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")  # the cores are busy with other pages
    context = multiprocessing.get_context("spawn" if os.name == "nt" else "forkserver")
    if os.name != "nt":
        context.set_forkserver_preload(_PRELOADED)
        forkserver.ensure_running()
    return context


@contextmanager
def pool() -> Iterator[ProcessPool]:
    workers = ProcessPool(cores(), max_tasks=1, initializer=_prepare, context=start())
    try:
        yield workers
    finally:
        workers.stop()  # type: ignore[no-untyped-call]
        workers.join()
