import pytest
from hypothesis import settings
from judging import node_judge
from support import ROOT, Course

from coursetools.check import check
from coursetools.project import Project
from coursetools.store import Store

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


@pytest.fixture
def course(tmp_path):
    return Course(tmp_path / "my café course")


@pytest.fixture
def whole_course(tmp_path):
    return Course(tmp_path / "whole course", whole=True)


@pytest.fixture(scope="session")
def shared_folder(tmp_path_factory, worker_id):
    """New for each run of the tests, and the same for all its workers."""
    base = tmp_path_factory.getbasetemp()
    return base if worker_id == "master" else base.parent


@pytest.fixture(scope="session")
def checked(shared_folder, tmp_path_factory, worker_id):
    """The real course, checked from nothing, once for the tests of the xdist group "check".

    The tests of the built site start from this work.
    """
    cache = tmp_path_factory.mktemp("checking")
    report = check(Project(ROOT, Store(cache)), keep_outputs=True)
    cache.rename(shared_folder / f"checked-{worker_id}")
    return report


@pytest.fixture(scope="module")
def judge():
    with node_judge() as running:
        yield running


def pytest_terminal_summary(terminalreporter):
    """Print what tests have recorded with record_property("report", …), from any worker."""
    for report in [*terminalreporter.getreports("passed"), *terminalreporter.getreports("failed")]:
        for name, text in report.user_properties:
            if name == "report":
                terminalreporter.write_line(text)
