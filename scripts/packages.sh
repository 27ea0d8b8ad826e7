# shellcheck shell=bash
# Sourced by the other scripts: what Vivalab needs from Debian or Ubuntu, and how to get what is missing.
# It keeps to the Bash 3.2 of macOS.

packaging=$(dirname "${BASH_SOURCE[0]}")/../packaging

build_packages=(g++ cmake ninja-build ccache mold esbuild libgl-dev libeigen3-dev libyaml-cpp-dev qt6-base-dev
    qt6-charts-dev qt6-svg-dev qt6-declarative-dev qt6-multimedia-dev libzip-dev pkgconf libgumbo-dev libcsv-dev
    libmd4c-dev libmd4c-html0-dev)
build_packages+=(libboost-dev) # Boost.Math, which is all headers.
build_packages+=(libsndfile1-dev libsoxr-dev) # Reading and resampling sound files.
build_packages+=(libsqlite3-dev) # Full-text search.
build_packages+=(libzstd-dev libprotozero-dev) # Anki's packages.
build_packages+=(libmuparser-dev) # The arithmetic of estimates.
build_packages+=(libpulse-dev) # To ask the sound server for its default microphone, and whether it lives.
# For cpack.
build_packages+=(dpkg-dev file xz-utils)
while read -r package; do
    build_packages+=("$package")
done < <(grep '^[a-z]' "$packaging/runtime-packages.txt")
# The coding exercises run in Python, and the package recommends it.
build_packages+=(python3-numpy)
# A private sound server with a voice to speak into it, a reader for PDFs, older processors to emulate, a browser
# and a Python for the exports.
# shellcheck disable=SC2034
test_packages=(pulseaudio pulseaudio-utils espeak-ng poppler-utils qemu-user chromium chromium-sandbox python3-venv)
# A screen with a window manager, and the means to work and measure a window on it.
test_packages+=(xvfb openbox xdotool x11-utils)
# Readers of the installed files.
test_packages+=(bash-completion desktop-file-utils fish man-db zsh)
# An npm from elsewhere, such as nvm, serves as well, and Debian's can conflict with it.
command -v npm >/dev/null || build_packages+=(npm)

cores() {
    if [[ $OSTYPE == darwin* ]]; then sysctl -n hw.ncpu; else nproc; fi
}

# Progress goes to standard error, so that the output of `scripts/run cards --json` is JSON alone.
install_missing() {
    if command -v apt-get >/dev/null && [[ $OSTYPE == linux* ]]; then
        install_with_apt "$@"
    elif command -v brew >/dev/null; then
        install_with_homebrew
    else
        echo "There is neither apt nor Homebrew (https://brew.sh), so nothing is installed. Vivalab needs the equivalents of: $*" >&2
    fi
}

install_with_homebrew() {
    if ! HOMEBREW_NO_AUTO_UPDATE=1 brew bundle check --no-upgrade --file="$packaging/Brewfile" >/dev/null 2>&1; then
        echo "Installing with Homebrew: packaging/Brewfile" >&2
        brew bundle install --no-upgrade --file="$packaging/Brewfile" >&2
    fi
    # Homebrew keeps its SQLite out of its own prefix.
    CMAKE_PREFIX_PATH=${CMAKE_PREFIX_PATH:+$CMAKE_PREFIX_PATH:}$(brew --prefix sqlite):$(brew --prefix)
    export CMAKE_PREFIX_PATH
}

install_with_apt() {
    local package missing=() elevate=()
    for package in "$@"; do
        [[ $(dpkg-query -W -f='${Status}' "$package" 2>/dev/null) == *"ok installed" ]] || missing+=("$package")
    done
    ((${#missing[@]})) || return 0
    echo "Installing with apt-get: ${missing[*]}" >&2
    ((EUID == 0)) || elevate=(sudo)
    "${elevate[@]}" apt-get update -qq >&2
    "${elevate[@]}" env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends "${missing[@]}" >&2
}
