# shellcheck shell=bash
# Functions that the other scripts share.

# Installs those of the given Debian or Ubuntu packages that are missing.
install_packages() {
    local missing=() package as_root=(env DEBIAN_FRONTEND=noninteractive)
    for package; do
        [[ $(dpkg-query --show --showformat '${db:Status-Status}' "$package" 2>&1) == installed ]] ||
            missing+=("$package")
    done
    ((${#missing[@]})) || return 0
    ((EUID == 0)) || as_root=(sudo "${as_root[@]}")
    "${as_root[@]}" apt-get update -qq
    "${as_root[@]}" apt-get install -qq --yes --no-install-recommends "${missing[@]}"
}
