import pytest

from game.desktop.errors import RefusalError
from game.desktop.packaging.windows import make_setup
from tests.command import require


@pytest.mark.parametrize("version", ["1.1.0", "2", "1.2rc1", "1.2.3.dev4"])
@pytest.mark.slow
def test_a_setup_program_is_built_for_any_version(tmp_path, version):
    require("makensis")
    bundle = tmp_path / "my bündle"
    bundle.mkdir()
    (bundle / "Skip-3.exe").touch()
    setup = make_setup(bundle, tmp_path / "my dist", version)
    assert setup == tmp_path / f"my dist/Skip-3-{version}-setup.exe"
    assert b'level="asInvoker"' in setup.read_bytes()
    assert version.encode("utf-16-le") in setup.read_bytes()


def test_without_nsis_it_says_how_to_get_it(tmp_path, monkeypatch):
    for name in ("PATH", "PROGRAMFILES(X86)"):
        monkeypatch.setenv(name, str(tmp_path))
    with pytest.raises(RefusalError, match="winget install"):
        make_setup(tmp_path, tmp_path, "1.0")
