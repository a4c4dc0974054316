import pytest

from game.storage.store import Store


@pytest.fixture
def folder(tmp_path):
    return tmp_path / "data 100% ?#"


@pytest.fixture
def opened(folder):
    stores = []

    def opened():
        stores.append(Store(folder))
        return stores[-1]

    yield opened
    for store in stores:
        store.close()
