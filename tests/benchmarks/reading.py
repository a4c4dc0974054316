"""How the time to read a tournament's PBN file grows with its size.

python -m tests.benchmarks.reading
"""

import sys
import time
import timeit

from engine.bridge.boards import deal_boards
from engine.bridge.formats.pbn import read_boards, write_pbn
from tests.benchmarks.report import Report


def seconds_for(lines):
    """Every deal is different, which is the slowest case."""
    sets = (deal_boards(125, first_deal=first) for first in range(1, lines // 16, 125))
    text = "\r\n".join(map(write_pbn, sets))
    return min(timeit.repeat(lambda: read_boards(text), "gc.enable()", time.process_time, 5, 1))


def main():
    report, small, large = Report(), seconds_for(30_000), seconds_for(150_000)
    report.fact("PBN, 150,000 lines", f"{large:.2f} s", large <= 2, "at most 2 s")
    report.ratio("PBN, 150,000 lines", large, "30,000 lines", small, "s", 6.5)
    return report.missed


if __name__ == "__main__":
    sys.exit(main())
