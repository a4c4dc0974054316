from engine.deals import GRADED, PuzzleSet


def test_only_the_five_graded_sets_have_a_grade():
    assert [each.grade for each in PuzzleSet] == [None, 1, 2, 3, 4, None, None, 5]
    assert [PuzzleSet.of_grade(each.grade) for each in GRADED] == list(GRADED)
