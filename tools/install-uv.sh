#!/bin/sh
# Put uv at DIRECTORY/bin/uv, with whatever this machine has and without changing it.
set -eu

directory=$1
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT

# Debian and Ubuntu ship Python without pip or ensurepip, but any user may download and unpack their package of pip.
unpack_debians_pip() (
    cd "$scratch" || exit
    mkdir -p lists/partial
    printf '#clear APT::Update::%s;\n' Pre-Invoke Post-Invoke Post-Invoke-Success > apt.conf
    # A state of its own, since the system's packages may be half upgraded.
    : > status
    set -- -qq -c apt.conf -o Dir::State::Lists="$scratch/lists" -o Dir::Cache="$scratch" \
        -o Dir::State::status="$scratch/status" -o Dir::State::extended_states="$scratch/extended_states"
    apt-get "$@" update && apt-get "$@" download python3-pip && dpkg --extract python3-pip_*.deb .
)

if installed=$(command -v uv); then
    mkdir -p "$directory/bin"
    ln -sf "$installed" "$directory/bin/uv"
    exit
fi

echo "Fetching uv..."
if python3 -m pip --version > /dev/null 2>&1; then
    python=python3
elif python3 -m venv "$scratch/venv" > /dev/null 2>&1; then
    python=$scratch/venv/bin/python
elif command -v python3 > /dev/null && unpack_debians_pip; then
    python=python3
    export PYTHONPATH="$scratch/usr/lib/python3/dist-packages"
else
    echo "Cannot fetch uv. Install uv, or Python 3 with pip, and run make again." >&2
    exit 1
fi

# uv's entry in the lock, with its hashes.
awk '/^[^ ]/ { wanted = /^uv==/ } wanted' requirements.lock > "$scratch/uv.lock"
PIP_ROOT_USER_ACTION=ignore PIP_REQUIRE_VIRTUALENV=false "$python" -m pip install \
    --quiet --disable-pip-version-check --upgrade --target "$directory" --requirement "$scratch/uv.lock"
