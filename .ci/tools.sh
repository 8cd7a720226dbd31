# shellcheck shell=sh
# What the scripts share: they run in the checkout, and install their own tools under target/ci.

cd "$(dirname "$0")/.." || exit
tools="$PWD/target/ci"

# need_debian PACKAGE...: installs those that are missing, on Debian or Ubuntu.
need_debian() {
    missing=$(for package; do
        dpkg-query -W -f '${Status}' "$package" 2>/dev/null | grep -q 'ok installed' || echo "$package"
    done)
    [ -n "$missing" ] || return 0
    as_root=$([ "$(id -u)" = 0 ] || echo sudo)
    $as_root apt-get update -qq
    # shellcheck disable=SC2086 # one word for each package
    $as_root env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq $missing
}

# need_conda NAME ARGUMENT...: creates the environment $tools/NAME from conda-forge, once.
need_conda() {
    environment="$tools/$1"
    shift
    [ ! -s "$environment/conda-meta/history" ] || return 0
    command -v micromamba >/dev/null || fail "micromamba is needed to install: $*"
    micromamba create -y -q -p "$environment" -c conda-forge "$@"
}

# need_npm: installs the pinned packages of .ci/package.json.
need_npm() {
    command -v npm >/dev/null || need_debian nodejs npm
    npm install --prefix .ci --no-audit --no-fund --silent
}

# need_target TRIPLE: adds Rust's standard library for another platform.
need_target() {
    [ -d "$(rustc --print target-libdir --target "$1")" ] || rustup target add "$1"
}

# use_venv DIR: creates a Python environment, and puts it first on the path.
use_venv() {
    case $(uname -s) in
    Linux | Darwin)
        python3 -c "import ensurepip" 2>/dev/null || need_debian python3-venv
        python3 -m venv "$1"
        PATH="$1/bin:$PATH"
        ;;
    *)
        python -m venv "$1"
        PATH="$1/Scripts:$PATH"
        ;;
    esac
}

fail() {
    echo "$0: $1" >&2
    exit 2
}
