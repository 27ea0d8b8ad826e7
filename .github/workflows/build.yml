name: Build

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

concurrency:
  group: ${{ github.workflow }}-${{ github.ref }}
  cancel-in-progress: true

jobs:
  linux:
    runs-on: ubuntu-latest
    container: debian:12
    timeout-minutes: 60
    steps:
      - name: Install git, for a real checkout
        run: apt-get update -qq && apt-get install -y -qq --no-install-recommends git ca-certificates
      - uses: actions/checkout@v4
      - name: Build, test, package and lint
        run: .ci/run
      - uses: actions/upload-artifact@v4
        with:
          name: vivalab-debian-12
          path: build/vivalab_*.deb
          if-no-files-found: error

  macos:
    runs-on: macos-15
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v4
      - name: Build and test
        run: scripts/test
      - name: Run every claim
        run: build/bin/vivalab verify content
      - name: Make the bundle
        run: scripts/build bundle && build/bundle/Vivalab.app/Contents/MacOS/Vivalab progress show
      - uses: actions/upload-artifact@v4
        with:
          name: vivalab-macos
          path: build/Vivalab.dmg
          if-no-files-found: error
