import pytest
from support import ROOT, Course


@pytest.fixture
def whole_course(tmp_path, course_cache):
    """A copy to plant a fault in. What the fault does not reach is checked once for all tests."""
    course = Course(tmp_path / "whole course", ROOT)
    course.cache = course_cache
    return course
