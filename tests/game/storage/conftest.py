import sys

import pytest

from game.storage.store import Store


@pytest.fixture
def folder(tmp_path):
    """With what a URI would take for its own. Windows has no names with a question mark."""
    return tmp_path / ("data 100% #" if sys.platform == "win32" else "data 100% ?#")


@pytest.fixture
def opened(folder):
    stores = []

    def opened():
        stores.append(Store(folder))
        return stores[-1]

    yield opened
    for store in stores:
        store.close()
