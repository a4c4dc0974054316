"""Every public name explains itself with an example, and the example is true."""

import doctest
import inspect

import pytest

import engine
import sprites
from engine.history import History
from game.solitaire.playthrough import Playthrough

PUBLIC = {name: getattr(each, name) for each in (engine, sprites) for name in each.__all__}
DOCUMENTED = PUBLIC | {"History": History, "Playthrough": Playthrough, "DEAL": type(engine.DEAL)}


@pytest.mark.parametrize("name", DOCUMENTED)
def test_the_example_runs(name):
    thing = DOCUMENTED[name]
    names = dict(vars(inspect.getmodule(thing)))
    example = doctest.DocTestParser().get_doctest(inspect.getdoc(thing), names, name, None, None)
    failed, attempted = doctest.DocTestRunner().run(example)
    assert attempted and not failed
