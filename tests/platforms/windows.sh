#!/usr/bin/env bash
# Makes a Windows Python with Flagbridge's libraries in the folder given, for Wine to run.
# Needs micromamba, and Debian's wine, wine64 and binutils-mingw-w64-x86-64.
set -euo pipefail
folder=$1 python=$2
rm -rf "$folder"
micromamba create --quiet --yes --platform win-64 --prefix "$folder/python" --channel conda-forge python=3.12

# pip reads a library's conditions as Linux would, so those that only Windows needs are named here.
"$python" -c 'import tomllib; print(*tomllib.load(open("pyproject.toml", "rb"))["project"]["dependencies"], sep="\n")' |
    "$python" -m pip install --quiet --disable-pip-version-check --target "$folder/python/Lib/site-packages" \
        --platform win_amd64 --python-version 3.12 --only-binary=:all: --no-compile \
        --requirement /dev/stdin colorama pywin32-ctypes

# Wine 8 lacks this library, which pydantic loads, and crashes in the module that asks WMI about the machine.
printf 'LIBRARY bcryptprimitives\nEXPORTS\nProcessPrng = advapi32.SystemFunction036\n' >"$folder/random.def"
x86_64-w64-mingw32-ld --shared --entry 0 -o "$folder/python/bcryptprimitives.dll" "$folder/random.def"
rm "$folder/python/DLLs/_wmi.pyd"
