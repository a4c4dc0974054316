from game.solving.answers import Answers
from game.solving.worker import Question
from tests.worker import SteppedWorker


def test_the_oldest_answers_make_way_for_the_newest():
    answers = Answers(SteppedWorker())
    questions = [Question(abs, (number,)) for number in range(5000)]
    for number, question in enumerate(questions):
        answers.remember(question, number)
    assert answers.is_open(questions[0])
    assert [answers.answer(each) for each in questions[-100:]] == list(range(4900, 5000))
