name: CI

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  test:
    strategy:
      fail-fast: false
      matrix:
        script: [test, 'test:engines', 'test:release']
    name: npm run ${{ matrix.script }}
    runs-on: ubuntu-latest
    # Debian packages all three browsers. The toolchain is pinned, because each new clippy brings new warnings.
    container: rust:1.95.0-bookworm
    steps:
      - uses: actions/checkout@v6
      - uses: actions/setup-node@v6
        with:
          node-version: 22
      - uses: mamba-org/setup-micromamba@v3
        with:
          init-shell: none
      - uses: actions/cache@v5
        with:
          path: ~/.cache/particlefire
          key: tools-${{ hashFiles('Cargo.lock', 'scripts/setup.js') }}
      - run: git config --global --add safe.directory "$GITHUB_WORKSPACE"
      - run: npm run ${{ matrix.script }}
