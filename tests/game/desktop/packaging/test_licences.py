import pytest

from game.desktop.packaging.licences import gather, unlicensed


@pytest.fixture
def share(tmp_path, monkeypatch):
    """A stand-in for /usr/share, with the licences of SDL and of FreeType."""
    texts = {
        "doc/libsdl2-2.0-0/copyright": "SDL's terms",
        "doc/libfreetype6/copyright": "See /usr/share/common-licenses/LGPL-2.1.",
        "common-licenses/LGPL-2.1": "the whole text",
    }
    for name, text in texts.items():
        (tmp_path / "share" / name).parent.mkdir(parents=True)
        (tmp_path / "share" / name).write_text(text)
    monkeypatch.setenv("SKIP3_LICENCES", str(tmp_path / "share"))


@pytest.fixture
def lacking(share, tmp_path):
    """Gathers the licences for a bundle of the files named, and returns the files without one."""

    def lacking(*names):
        (tmp_path / "bundle/deep").mkdir(parents=True)
        for name in names:
            (tmp_path / "bundle/deep" / name).touch()
        gather(tmp_path / "bundle", tmp_path / "licences")
        return unlicensed(tmp_path / "bundle", tmp_path / "licences")

    return lacking


@pytest.mark.parametrize(
    "name", ["libSDL2-2-50d19f93.0.so.0.3200.10", "SDL2.dll", "libSDL2-2.0.0.dylib"]
)
def test_a_library_gets_its_licence_on_every_system(lacking, tmp_path, name):
    assert lacking(name) == []
    assert (tmp_path / "licences/sdl2/copyright").read_text() == "SDL's terms"
    assert not (tmp_path / "licences/freetype").exists()


def test_a_licence_that_is_only_cited_ships_in_full(lacking, tmp_path):
    assert lacking("freetype.dll") == []
    assert (tmp_path / "licences/freetype/LGPL-2.1").read_text() == "the whole text"


@pytest.mark.parametrize(
    "name",
    [
        *("libnew.so.1", "NEW.DLL", "libnew.1.dylib", "libSDL2_net.so"),
        *("_new.cpython-311-x86_64-linux-gnu.so", "_new.cp311-win_amd64.pyd"),
        # These are known, but their texts are not there.
        *("libogg-0.dll", "SDL2_ttf.dll"),
    ],
)
def test_a_library_with_no_licence_is_named(lacking, name):
    assert lacking("SDL2.dll", name) == [name]


def test_pythons_licence_covers_its_own_libraries(lacking):
    assert lacking("libpython3.11.so.1.0", "_sqlite3.pyd", "VCRUNTIME140.dll", "deck.txt") == []
