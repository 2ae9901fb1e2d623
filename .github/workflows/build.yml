name: Build

on:
  push:
    branches: [main]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

concurrency:
  group: ${{ github.workflow }}-${{ github.ref }}
  cancel-in-progress: true

jobs:
  build:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-24.04, windows-latest, macos-latest]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 60
    defaults:
      run:
        shell: bash
    steps:
      - name: Keep line endings as they are committed
        run: git config --global core.autocrlf false
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: actions/setup-node@v5
        with:
          node-version: 24
          cache: npm
      - name: Install system packages
        if: runner.os == 'Linux'
        run: |
          sudo apt-get update
          sudo apt-get install --yes --no-install-recommends xvfb xauth dbus gnome-keyring dunst libnotify4 \
            libsecret-1-dev libgtk-3-0t64 libasound2t64 libnss3 libgbm1 fonts-dejavu-core fonts-liberation dpkg-dev
          # The tests keep Chromium's sandbox on, and an Electron in node_modules has no AppArmor profile.
          sudo sysctl -w kernel.apparmor_restrict_unprivileged_userns=0
      - run: npm ci
      - run: npm run check
      - run: npm test
      - run: npm run package
        env:
          CSC_IDENTITY_AUTO_DISCOVERY: 'false'
      - uses: actions/upload-artifact@v5
        with:
          name: finpilot-${{ runner.os }}-${{ runner.arch }}
          path: |
            dist/finpilot-*.deb
            dist/finpilot-*.tar.gz
            dist/finpilot-*.exe
            dist/finpilot-*.dmg
            dist/finpilot-*.zip
          if-no-files-found: error
          retention-days: 14
