import pytest
from support import ROOT, Course


@pytest.fixture
def whole_course(tmp_path, shared_folder):
    """A copy to plant a fault in. What the fault does not reach is checked once for all tests."""
    course = Course(tmp_path / "whole course", ROOT)
    course.cache = shared_folder / "planting-cache"
    return course
