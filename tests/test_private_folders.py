from pathlib import Path

import platformdirs
import pytest

from game.desktop.folders import data_folder


@pytest.mark.parametrize(
    "folder",
    [
        Path.home,
        data_folder,
        platformdirs.user_data_path,
        platformdirs.user_documents_path,
        platformdirs.user_desktop_path,
        platformdirs.user_downloads_path,
    ],
)
def test_no_test_sees_the_users_own_folder(private_folders, folder):
    assert folder().is_relative_to(private_folders)
