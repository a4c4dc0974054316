import ctypes
import subprocess
import sys
from unittest.mock import Mock

import pytest

from game.desktop.errors import RefusalError
from game.desktop.files import manager


@pytest.mark.skipif(sys.platform != "linux", reason="xdg-open is Linux's")
@pytest.mark.parametrize("status", [None, 3, 4])
def test_with_no_file_manager_the_path_is_still_shown(status, tmp_path, monkeypatch):
    if status:
        (tmp_path / "xdg-open").write_text(f"#!/bin/sh\nexit {status}\n")
        (tmp_path / "xdg-open").chmod(0o755)
    monkeypatch.setenv("PATH", str(tmp_path))
    monkeypatch.setattr(manager, "_PATIENCE_SECONDS", None)
    with pytest.raises(RefusalError) as refusal:
        manager.show_in_folder(tmp_path)
    assert str(refusal.value) == f"No file manager was found. The file is at {tmp_path}"


@pytest.mark.parametrize("original", [None, "/opt/lib"])
def test_the_bundles_library_path_is_not_passed_on(original, tmp_path, monkeypatch):
    monkeypatch.setattr(sys, "_MEIPASS", "/bundle", raising=False)
    monkeypatch.setattr(ctypes, "windll", Mock(), raising=False)
    monkeypatch.setattr(subprocess, "Popen", start := Mock())
    monkeypatch.setenv("LD_LIBRARY_PATH", "/bundle")
    monkeypatch.setenv("LD_LIBRARY_PATH_ORIG", original or "")
    manager.show_in_folder(tmp_path)
    environment = start.call_args.kwargs["env"]
    assert environment.get("LD_LIBRARY_PATH") == original
    assert environment["PYINSTALLER_RESET_ENVIRONMENT"] == "1"


@pytest.mark.skipif(sys.platform != "win32", reason="the DLL directory is Windows's")
def test_explorer_starts_without_the_bundles_dll_directory(tmp_path, monkeypatch):
    kernel, seen = ctypes.windll.kernel32, []

    def look(*_, **__):
        folder = ctypes.create_unicode_buffer(1000)
        kernel.GetDllDirectoryW(len(folder), folder)
        seen.append(folder.value)
        return Mock()

    monkeypatch.setattr(sys, "_MEIPASS", str(tmp_path), raising=False)
    monkeypatch.setattr(subprocess, "Popen", look)
    kernel.SetDllDirectoryW(str(tmp_path))
    manager.show_in_folder(tmp_path)
    look()
    kernel.SetDllDirectoryW(None)
    assert seen == ["", str(tmp_path)]
