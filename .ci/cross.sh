# shellcheck shell=bash
# Sets Debian or Ubuntu up to build for the target `$WINDOWS`, and to run the result with `wine`.
# Source it from the top folder.

source .ci/common.sh
install_packages gcc-mingw-w64-x86-64-win32 wine wine64

WINDOWS=x86_64-pc-windows-gnu
TARGET_DIR=${CARGO_TARGET_DIR:-$PWD/target}
rustup target add $WINDOWS

# Without the overrides, Wine offers to download .NET and a browser engine.
export WINEPREFIX=$TARGET_DIR/wine WINEDEBUG=-all WINEDLLOVERRIDES='mscoree,mshtml='
# Wine takes the encoding of file names from the locale.
export LC_ALL=C.UTF-8
export CARGO_TARGET_X86_64_PC_WINDOWS_GNU_RUNNER=wine

# Rust's standard library takes random bytes from a DLL that Wine 8 lacks. This one forwards its
# only function to RtlGenRandom.
random_dll=$WINEPREFIX/drive_c/windows/system32/bcryptprimitives.dll
if [[ ! -e $random_dll ]]; then
    mkdir -p "$WINEPREFIX"
    wine wineboot --init
    printf 'EXPORTS\nProcessPrng = advapi32.SystemFunction036\n' >"$WINEPREFIX/random.def"
    [[ -e $random_dll ]] || x86_64-w64-mingw32-gcc -shared "$WINEPREFIX/random.def" -o "$random_dll"
fi
