# shellcheck shell=bash
# The parts of ./dev that build the players and the kit's archives.

KIT_PROGRAMS=(rushlight rushlight-editor executor)
VERSION="$(sed -n 's/^version = "\(.*\)"/\1/p' Cargo.toml)"
HOST_SYSTEM="$([[ "$(uname -s)" == Darwin ]] && echo macos || echo linux)"

# Sets SCRATCH to a new folder, which is removed when ./dev ends.
make_scratch() {
    SCRATCH="$(mktemp -d)"
    trap 'rm -rf "$SCRATCH"' EXIT
}

# Arguments: the program that strips symbols, a built program, and the folder that is to have it.
copy_program() {
    mkdir -p "$3"
    cp "$2" "$3"
    "$1" "$3/$(basename "$2")"
}

add_host_player() {
    install_missing
    build_optimised
    copy_program strip "$CARGO_TARGET_DIR/release/rushlight-player" "$1/$HOST_SYSTEM"
    echo "$VERSION" >"$1/version.txt"
}

add_windows_player() {
    install_missing gcc-mingw-w64-x86-64-win32
    rustup target add "$WINDOWS"
    cargo build --release --locked --target "$WINDOWS" "${KIT_PROGRAMS[@]/#/--package=}"
    copy_program x86_64-w64-mingw32-strip "$CARGO_TARGET_DIR/$WINDOWS/release/rushlight-player.exe" "$1/windows"
}

add_web_player() {
    # The tool reads only what the same version of its library wrote.
    local version tool
    version="$(cargo pkgid wasm-bindgen | sed 's/.*@//')"
    tool="$CACHE/wasm-bindgen-$version"
    if [[ ! -x "$tool/bin/wasm-bindgen" ]]; then
        cargo install wasm-bindgen-cli --version "$version" --bin wasm-bindgen --root "$tool"
    fi
    rustup target add "$WEB"
    cargo rustc --profile web --locked --target "$WEB" --package rushlight-web --crate-type cdylib
    "$tool/bin/wasm-bindgen" --target no-modules --no-typescript --remove-name-section \
        --out-name player --out-dir "$1/web" "$CARGO_TARGET_DIR/$WEB/web/rushlight_web.wasm"
}

build_players() {
    add_host_player "$1"
    add_windows_player "$1"
    add_web_player "$1"
}

# Writes rushlight.vsix in a scratch folder, so that nothing of npm's is left in the checkout.
pack_extension() {
    command -v npm >/dev/null || install_missing npm
    cp -r editors/vscode "$SCRATCH"
    cat LICENSE-APACHE LICENSE-MIT >"$SCRATCH/vscode/LICENSE"
    (cd "$SCRATCH/vscode" && npm install --omit dev && npx --yes --ignore-scripts @vscode/vsce@2.15.0 package --allow-missing-repository -o ../rushlight.vsix) >&2
}

# Puts in a folder all that every system's archive has: the players, the manual, the themes and the extension.
add_common_files() {
    [[ -f "$SCRATCH/rushlight.vsix" ]] || pack_extension
    cp -r README.md ARCHITECTURE.md CHANGELOG.md CONTRIBUTING.md LICENSE-* docs themes "$SCRATCH"/{players,rushlight.vsix} "$1"
}

# Writes this machine's archive in the scratch folder, and sets HOST_ARCHIVE to its name.
write_host_archive() {
    local name program
    name="rushlight-$VERSION-$(uname -m)-$HOST_SYSTEM"
    for program in "${KIT_PROGRAMS[@]}"; do
        copy_program strip "$CARGO_TARGET_DIR/release/$program" "$SCRATCH/$name"
    done
    add_common_files "$SCRATCH/$name"
    HOST_ARCHIVE="$name.tar.gz"
    tar -czf "$SCRATCH/$HOST_ARCHIVE" -C "$SCRATCH" "$name"
}

# Writes the archive for Windows in the scratch folder, and sets WINDOWS_ARCHIVE to its name.
write_windows_archive() {
    local name="rushlight-$VERSION-x86_64-windows" program
    for program in "${KIT_PROGRAMS[@]}"; do
        copy_program x86_64-w64-mingw32-strip "$CARGO_TARGET_DIR/$WINDOWS/release/$program.exe" "$SCRATCH/$name"
    done
    add_common_files "$SCRATCH/$name"
    WINDOWS_ARCHIVE="$name.zip"
    install_missing zip
    (cd "$SCRATCH" && zip -qr "$WINDOWS_ARCHIVE" "$name")
}

# Moves archives from the scratch folder to the folder that is named first.
deliver() {
    local archive
    mkdir -p "$1"
    for archive in "${@:2}"; do
        # The scratch folder may be on another disk, where a move is a copy that can be cut short.
        cp "$SCRATCH/$archive" "$1/.$archive"
        mv "$1/.$archive" "$1/$archive"
        echo "$1/$archive"
    done
}

# RUSHLIGHT_PLAYERS may name a folder of players for other targets, which the archive then has too.
package_for_this_machine() {
    make_scratch
    [[ -z "${RUSHLIGHT_PLAYERS:-}" ]] || cp -r "$RUSHLIGHT_PLAYERS" "$SCRATCH/players"
    add_host_player "$SCRATCH/players"
    write_host_archive
    deliver "$1" "$HOST_ARCHIVE"
}

# Unpacks both archives, and with each makes, exports and plays a game: natively, in Chromium and under Wine.
test_archives() {
    install_missing xvfb xauth xdotool unzip wine wine64
    command -v npm >/dev/null || install_missing npm
    [[ -n "${RUSHLIGHT_CHROMIUM:-}" ]] || install_missing chromium
    cp -r tests/targets "$SCRATCH/tests"
    tar -xzf "$SCRATCH/$HOST_ARCHIVE" -C "$SCRATCH/tests"
    unzip -q "$SCRATCH/$WINDOWS_ARCHIVE" -d "$SCRATCH/tests"
    (
        cd "$SCRATCH/tests" || exit
        npm install --no-audit --no-fund >&2
        export RUSHLIGHT_LINUX_KIT="$PWD/${HOST_ARCHIVE%.tar.gz}" RUSHLIGHT_WINDOWS_KIT="$PWD/${WINDOWS_ARCHIVE%.zip}"
        # One at a time, since each draws with every core.
        for file in *.test.mjs; do
            with_display node "$file"
        done
    )
}

build_release() {
    make_scratch
    build_players "$SCRATCH/players"
    write_host_archive
    write_windows_archive
    test_archives
    deliver "$1" "$HOST_ARCHIVE" "$WINDOWS_ARCHIVE"
}
