# Builds the kit's archives. For a tag, it puts them in a draft release.
name: Release

on:
  push:
    tags: ["v*"]
  workflow_dispatch:

permissions:
  contents: read

jobs:
  linux-and-windows:
    # The oldest system that is offered, since a program needs the C library that it was built with.
    runs-on: ubuntu-22.04
    timeout-minutes: 180
    steps:
      - uses: actions/checkout@v4
      - run: rustup update stable && rustup default stable
      - name: Build and test the archives
        # Ubuntu's Chromium comes only as a snap, and the runner has Chrome.
        run: RUSHLIGHT_CHROMIUM="$(command -v google-chrome)" ./dev release dist
      - uses: actions/upload-artifact@v4
        with:
          name: archives-linux-and-windows
          path: dist/*

  macos:
    needs: linux-and-windows
    runs-on: macos-14
    timeout-minutes: 120
    steps:
      - uses: actions/checkout@v4
      - run: rustup update stable && rustup default stable && brew install bash
      - uses: actions/download-artifact@v4
        with:
          name: archives-linux-and-windows
          path: ${{ runner.temp }}/others
      - name: Build the archive, with the players for the other targets
        run: |
          tar -xzf "$RUNNER_TEMP"/others/*-linux.tar.gz -C "$RUNNER_TEMP/others" --strip-components 1
          RUSHLIGHT_PLAYERS="$RUNNER_TEMP/others/players" ./dev package dist
      - name: Make and export a campaign with it
        run: |
          mkdir "$RUNNER_TEMP/kit"
          tar -xzf dist/*-macos.tar.gz -C "$RUNNER_TEMP/kit" --strip-components 1
          cd "$RUNNER_TEMP"
          kit/rushlight new game
          for target in macos linux windows web; do
            kit/rushlight -C game export "game-$target.zip" --target "$target"
          done
      - uses: actions/upload-artifact@v4
        with:
          name: archives-macos
          path: dist/*

  draft:
    if: github.ref_type == 'tag'
    needs: [linux-and-windows, macos]
    runs-on: ubuntu-22.04
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with:
          pattern: archives-*
          merge-multiple: true
          path: dist
      - run: gh release create "$GITHUB_REF_NAME" dist/* --draft --repo "$GITHUB_REPOSITORY" --notes "See CHANGELOG.md."
        env:
          GH_TOKEN: ${{ github.token }}
