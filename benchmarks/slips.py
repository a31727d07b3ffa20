"""Plant seeded slips in a copy of the lessons, and count those that the check catches.

Run: .venv/bin/python benchmarks/slips.py [--kind K] [--seed N] [--sample N | --all] [PAGE…]
"""

import argparse
import sys
import tempfile
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
sys.path[:0] = [str(ROOT), str(ROOT / "tests")]

from tests.edition.slips.measure import KINDS, lessons, measure  # noqa: E402
from tests.edition.slips.planting import Plot  # noqa: E402


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("pages", nargs="*", metavar="PAGE", help="by default, every lesson")
    parser.add_argument("--kind", action="append", choices=KINDS, help="may be repeated")
    parser.add_argument("--seed", type=int, default=0, metavar="N")
    size = parser.add_mutually_exclusive_group()
    size.add_argument("--sample", type=int, metavar="N", help="at most this many of each kind")
    size.add_argument("--all", action="store_const", const=sys.maxsize, dest="sample")
    options = parser.parse_args()
    for page in options.pages:
        if not (ROOT / page).is_file() or not (ROOT / page).resolve().is_relative_to(ROOT):
            parser.error(f"{page} is no page of this course; name one as weeks/05-likelihood.qmd")
    sizes = dict.fromkeys(options.kind or KINDS, options.sample)
    with tempfile.TemporaryDirectory(prefix="course-") as folder:
        plot = Plot(Path(folder))
        scores = measure(plot, lessons(options.pages), sizes, options.seed)
    for score in scores.values():
        print(score, *score.misses(), "", sep="\n")


if __name__ == "__main__":
    main()
