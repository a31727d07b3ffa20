import pytest
from small import SmallCourse


@pytest.fixture
def course(tmp_path, shared_folder):
    course = SmallCourse(tmp_path / "my café course")
    course.cache = shared_folder / "small-cache"
    return course
