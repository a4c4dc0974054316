"""How often a losing move has a reason to be seen, and a hint a link to argue from.

python -m tests.benchmarks.reasons
"""

import random
import sys
from collections import Counter

from engine.skip3.puzzles.advice import advise
from engine.skip3.puzzles.generator import fair_puzzle
from engine.skip3.puzzles.proofs import prove_lost
from engine.skip3.rules import OPEN, Move
from game.scenes.puzzles.collection import GRADE_NAMES
from game.scenes.row.reasoning.reasons import hint_steps, why_it_loses
from tests.benchmarks.report import Report
from tests.reasoning import losing_moves, winnable_rows

KINDS = ("a spoiled move", "a spoiled link", "none")


def kind_of(cause):
    return KINDS[0 if isinstance(cause, Move) else 1 if cause else 2]


def main():
    report, sample = Report(), []
    for grade in list(GRADE_NAMES)[1:]:
        name, kinds, argued, sentences = GRADE_NAMES[grade].one, Counter(), [], []
        for number in range(1, 101):
            for row in filter(
                losing_moves, winnable_rows(OPEN.start(fair_puzzle(grade.grade, number)))
            ):
                advice, cards = advise(row), " ".join(card.label for card in row.tops)
                argued.append(len(advice.link.pairs) <= 2)
                for proof in (prove_lost(row, move) for move in losing_moves(row)):
                    if not proof.is_plain:
                        kinds[kind_of(proof.cause)] += 1
                        hint = " / ".join(hint_steps(row, advice))
                        why = why_it_loses(row, proof)
                        sentences.append(f"{cards}\n  {proof.move}: {why}\n  hint: {hint}")
        for kind in KINDS:
            report.fact(f"{name}, {kind}", f"{kinds[kind] / kinds.total():.0%}", True, "")
        report.fact(f"{name}, losing moves", f"{kinds.total():,}", True, "")
        linked = sum(argued) / len(argued)
        measured = f"{linked:.1%} of {len(argued):,}"
        report.fact(f"{name}, hints from a link", measured, linked >= 0.9, "at least 90%")
        sample += random.Random(0).sample(sentences, 4)
    print("", *sample, sep="\n")
    return report.missed


if __name__ == "__main__":
    sys.exit(main())
