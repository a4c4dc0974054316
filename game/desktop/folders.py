"""Where the game keeps what it stores."""

import os
from pathlib import Path

import platformdirs


def data_folder() -> Path:
    chosen = os.environ.get("SKIP3_DATA_DIR")
    return Path(chosen).absolute() if chosen else platformdirs.user_data_path("skip3", False)
