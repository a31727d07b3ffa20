"""The number checker, and every other check, on each page and entry file of the course.

That includes the ledger's rules: no published id has gone, and no formula has changed in silence.
"""

import pytest
from lessons import PROJECT

pytestmark = [pytest.mark.publish, pytest.mark.xdist_group("check")]
FILES = [*PROJECT.published, *PROJECT.entry_files]


@pytest.mark.parametrize("path", [*FILES, "anything else"])
def test_there_are_no_faults_in(path, checked):
    found = [f for f in checked.faults if path == (f.path if f.path in FILES else "anything else")]
    if found:
        pytest.fail("\n".join(map(str, found)), pytrace=False)
