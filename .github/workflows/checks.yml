name: checks

on: [push, pull_request]

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  # pygame's wheels lack the licences of their native libraries, and so do Windows and macOS.
  licences:
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v6
      - run: |
          sudo apt-get update
          grep -v '^#' .packaging/licence-packages | xargs sudo apt-get install -y --no-install-recommends
          mkdir "$RUNNER_TEMP/share" && cd /usr/share
          cp -rL --parents common-licenses doc/{lib,zlib}*/copyright "$RUNNER_TEMP/share"
      - uses: actions/upload-artifact@v6
        with:
          name: licences
          path: ${{ runner.temp }}/share

  test-and-build:
    needs: licences
    strategy:
      fail-fast: false
      matrix:
        include:
          - system: windows-latest
          - system: macos-latest
          # The Linux game needs a glibc as new as its builder's, so this is the oldest system served.
          - system: ubuntu-latest
            container: ubuntu:22.04
    runs-on: ${{ matrix.system }}
    container: ${{ matrix.container }}
    env:
      # With CI set, a test fails where a Linux program that it drives is missing. Here it skips.
      CI: ""
    steps:
      # setup-python would take the host's Python, which needs a newer glibc than the container has.
      - if: runner.os == 'Linux'
        env:
          DEBIAN_FRONTEND: noninteractive
        run: |
          apt-get update
          apt-get install -y ca-certificates git gnupg software-properties-common binutils dpkg-dev \
            libasound2 xvfb xdotool openbox imagemagick xclip
          add-apt-repository -y ppa:deadsnakes/ppa
          apt-get install -y python3.14 python3.14-venv libpython3.14
          python3.14 -m venv /opt/venv
          echo /opt/venv/bin >>"$GITHUB_PATH"
      - uses: actions/checkout@v6
      - if: runner.os != 'Linux'
        uses: actions/setup-python@v6
        with:
          # The Windows and macOS installers take their SQLite from this Python.
          python-version: "3.14"
          check-latest: true
      - if: runner.os == 'Windows'
        run: choco install nsis --yes --no-progress
      - run: python -m pip install -e ".[dev,bundle]"
      - run: python -m pytest -m 'not packaging'
      - uses: actions/download-artifact@v7
        with:
          name: licences
          path: ${{ runner.temp }}/share
      - run: python -m game.desktop.packaging.installer
        env:
          SKIP3_LICENCES: ${{ runner.temp }}/share
      - uses: actions/upload-artifact@v6
        with:
          name: skip3-${{ runner.os }}
          if-no-files-found: error
          path: |
            dist/*-setup.exe
            dist/*.deb
            dist/*.dmg
            dist/*.zip
            dist/*.tar.gz

  release:
    if: startsWith(github.ref, 'refs/tags/v')
    needs: test-and-build
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v7
        with:
          pattern: skip3-*
          merge-multiple: true
      - name: Check that all three installers have the tag's version
        run: |
          version=${GITHUB_REF_NAME#v}
          ls "Skip-3-$version-setup.exe" "skip3_${version}_"*.deb "Skip-3-$version-"*.dmg
      - run: sha256sum -- [Ss]kip* >SHA256SUMS
      - run: gh release create "$GITHUB_REF_NAME" --verify-tag --generate-notes ./*
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
