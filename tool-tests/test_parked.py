"""A build keeps its large files on the disk."""

import pickle
import tracemalloc

from coursetools.outputs.output import CopiedFiles
from coursetools.project import Project
from coursetools.render.build import checked, site_of
from coursetools.render.files import joined
from coursetools.render.publish import publish
from coursetools.store import Store

MEGABYTE = 1_000_000


class Large(CopiedFiles):
    slow = True

    def addresses(self, project):
        return [f"{number}.bin" for number in range(40)]

    def inputs(self, site, address):
        return {address: address.encode()}

    def make(self, batch):
        return super().make({a: {a: files[a].ljust(MEGABYTE)} for a, files in batch.items()})


def test_parked_files_read_as_they_did_and_the_later_of_two_wins(tmp_path):
    plain = {"small": b"s", "large": b"l" * MEGABYTE, "other": b"o" * MEGABYTE}
    (files := joined(plain)).park(tmp_path)
    both = joined({"small": b"older"}, files, {"other": b"newer"})
    assert len(pickle.dumps(both)) < 1000
    assert dict(both) == plain | {"other": b"newer"}
    assert repr(files) == repr(plain)  # or a key that held them would differ in each build


def test_a_site_is_made_and_published_in_much_less_memory_than_it_fills(course, tmp_path_factory):
    project = Project(course.root, Store(tmp_path_factory.mktemp("cache")))
    report = checked(project)
    for _ in ("made", "taken from the cache"):
        folder, scratch = tmp_path_factory.mktemp("site"), tmp_path_factory.mktemp("scratch")
        site = site_of(project, report, scratch)
        tracemalloc.start()
        try:
            publish(folder, site.make([Large()]))
            peak = tracemalloc.get_traced_memory()[1]
        finally:
            tracemalloc.stop()
        assert peak < 15 * MEGABYTE
        assert (folder / "39.bin").read_bytes() == b"39.bin".ljust(MEGABYTE)
