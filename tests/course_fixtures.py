"""Work that all tests share. pytest.ini loads this file."""

import gc
import pickle

import pytest
from filelock import FileLock
from hypothesis import settings
from judging import node_judge
from support import ROOT, copy_cache

from coursetools.check import check
from coursetools.project import Project
from coursetools.store import Store, digest
from coursetools.workfolder import cache

gc.set_threshold(50_000)  # as the command does: parsed pages are many small objects
settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


@pytest.fixture(scope="session")
def shared_folder(tmp_path_factory, worker_id):
    """New for each run of the tests, and the same for all its workers."""
    base = tmp_path_factory.getbasetemp()
    return base if worker_id == "master" else base.parent


@pytest.fixture(scope="session")
def once(shared_folder):
    """once(name, make) gives what make() returns. Only the first worker to ask calls it."""

    def result(name, make):
        file = shared_folder / digest(name)[:16]
        with FileLock(f"{file}.lock"):
            if not file.exists():
                file.touch()
                file.write_bytes(pickle.dumps(make()))
            assert file.stat().st_size, f"{name} failed; another test shows why"
            return pickle.loads(file.read_bytes())

    return result


@pytest.fixture(scope="session")
def course_cache(shared_folder):
    """A folder for this run's work on the course, which tests that edit a copy of it share."""
    return shared_folder / "course-cache"


@pytest.fixture(scope="session")
def checked(once, course_cache, pytestconfig):
    """The report on the whole course.

    A full run checks it from nothing, and adds that work to the course's cache. A quick run starts
    from that cache, as a build does, so it runs only the pages whose inputs have changed.
    """

    def report():
        own = cache(ROOT)
        store = own if pytestconfig.getoption("quick") else Store(course_cache)
        found = check(Project(ROOT, store), keep_outputs=True)
        if store is not own:
            copy_cache(store, own)
        return found

    return once("the check of the course", report)


@pytest.fixture(scope="session")
def judge():
    with node_judge() as running:
        yield running


def pytest_terminal_summary(terminalreporter):
    """Print what tests have recorded with record_property("report", …), from any worker."""
    for report in [*terminalreporter.getreports("passed"), *terminalreporter.getreports("failed")]:
        for name, text in report.user_properties:
            if name == "report":
                terminalreporter.write_line(text)
