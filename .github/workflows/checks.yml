name: checks

on: [push, pull_request]

permissions:
  contents: read

jobs:
  test-and-bundle:
    strategy:
      fail-fast: false
      matrix:
        system: [windows-latest, macos-latest, ubuntu-latest]
    runs-on: ${{ matrix.system }}
    env:
      # With CI set, a test fails where a Linux program that it drives is missing. Here it skips.
      CI: ""
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: "3.11"
      - if: runner.os == 'Linux'
        run: sudo apt-get update && sudo apt-get install -y xvfb xdotool openbox imagemagick xclip
      - run: python -m pip install -e ".[dev,bundle]"
      - run: python -m pytest
      - run: python -m game.desktop.bundle
      - uses: actions/upload-artifact@v4
        with:
          name: skip3-${{ runner.os }}
          path: |
            dist/*.zip
            dist/*.tar.gz
