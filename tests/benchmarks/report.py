"""Prints each measurement as a row of a Markdown table, with whether it meets its target."""

import re
from pathlib import Path


class Report:
    def __init__(self):
        self.missed = 0

    def ratio(self, what, value, against, baseline, unit, most=None):
        if baseline is None:
            self.fact(what, f"{value:.3g} {unit}", True, "")
            return
        ratio = value / baseline
        measured = f"{value:.3g} {unit} | {against} {baseline:.3g} {unit} | {ratio:.3g}"
        self.row(what, measured, most is None or ratio <= most, f"at most {most}" if most else "")

    def fact(self, what, value, is_met, target):
        self.row(what, f"{value} | |", is_met, target)

    def row(self, what, measured, is_met, target):
        self.missed += not is_met
        print(f"| {what} | {measured} | {target}{'' if is_met else ' (missed)'} |", flush=True)


def resident_mib(pid="self"):
    return int(re.search(r"VmRSS:\s*(\d+)", Path(f"/proc/{pid}/status").read_text())[1]) / 1024
