# Builds every package and the site. For a tag such as v0.2.0, it also drafts a release that has them.
# This workflow has been checked with actionlint, but it has not been run.
name: Release

on:
  push:
    tags: ["v*"]
  workflow_dispatch:

permissions:
  contents: read

jobs:
  build:
    name: ${{ matrix.name }}
    strategy:
      fail-fast: false
      matrix:
        include:
          # The Linux packages need a C library as new as the one that they were built with, so this
          # is the oldest Ubuntu that GitHub offers.
          - name: linux
            system: ubuntu-22.04
            build: scripts/package-tar --output packages && scripts/package-deb --output packages
            test: scripts/package-test packages/*.tar.gz packages/*.deb
          - name: windows
            system: ubuntu-24.04
            build: scripts/package-windows --output packages
            test: scripts/wine-test packages/*.zip packages/*.exe
          - name: macos
            system: macos-15
            build: brew install jq librsvg && scripts/package-macos --output packages
            test: >-
              ditto -x -k packages/*.zip unpacked && codesign --verify --strict unpacked/FreeCell.app &&
              unpacked/FreeCell.app/Contents/MacOS/freecell solve 617
          - name: site
            system: ubuntu-24.04
            build: scripts/web --no-serve && mkdir packages && tar -C web/dist -czf packages/freecell-site.tar.gz .
            test: CHROMIUM=$(command -v google-chrome) scripts/web-test --built
    runs-on: ${{ matrix.system }}
    timeout-minutes: 120
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v4
        with:
          persist-credentials: false
      - name: Check that the tag is the package's version
        if: github.ref_type == 'tag'
        run: |
          source scripts/common.sh
          version=$(manifest_field version)
          [[ $GITHUB_REF_NAME == "v$version" ]] || die "the tag must be v$version, as in Cargo.toml."
      - name: Install Rust
        run: |
          source scripts/common.sh
          rustup toolchain install "$(manifest_field rust-version)" --profile minimal --no-self-update
          rustup default "$(manifest_field rust-version)"
      - name: Build
        env:
          DEBFULLNAME: ${{ vars.DEBFULLNAME }}
          DEBEMAIL: ${{ vars.DEBEMAIL }}
        run: |
          SOURCE_DATE_EPOCH=$(git log -1 --format=%ct)
          export SOURCE_DATE_EPOCH
          ${{ matrix.build }}
      - name: Test
        run: ${{ matrix.test }}
      - uses: actions/upload-artifact@v4
        with:
          name: ${{ matrix.name }}
          path: packages
          if-no-files-found: error

  draft:
    name: Draft the release
    if: github.ref_type == 'tag'
    needs: build
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with:
          merge-multiple: true
      - name: Upload the packages and their checksums
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
        run: |
          sha256sum freecell* >SHA256SUMS
          gh release create "$GITHUB_REF_NAME" --draft --verify-tag --generate-notes \
            --title "FreeCell ${GITHUB_REF_NAME#v}" freecell* SHA256SUMS
