# shellcheck shell=sh
# shellcheck disable=SC2034 # the lists are for the scripts that source this file
# Shared by the scripts in this folder: what they need installed, and how they build.

project=$(cd "$(dirname "$0")/.." && pwd)

build_packages="build-essential meson ninja-build pkgconf librsvg2-bin fonts-play libasound2-dev
    libdrm-dev libevdev-dev libfreetype-dev libinih-dev libinput-dev libpixman-1-dev libpng-dev
    libsystemd-dev libudev-dev"
debian_root_packages="python3 busybox-static cpio e2fsprogs fakeroot kmod mmdebstrap uidmap"
guest_packages="$debian_root_packages qemu-system-x86 qemu-utils xz-utils"
image_packages="$debian_root_packages dosfstools fdisk mtools syslinux syslinux-common systemd
    systemd-boot-efi"
arm64_packages="python3 mmdebstrap uidmap gcc-aarch64-linux-gnu libc6-dev-arm64-cross qemu-user"
fuzz_packages="clang libclang-rt-dev libcmocka-dev"
lint_packages="clang-format clang-tidy flake8 git libcmocka-dev libsdl2-dev mypy shellcheck"

as_root() {
    if [ "$(id -u)" = 0 ]; then "$@"; else sudo "$@"; fi
}

# need_packages LIST...: installs those that are missing. A list holds any number of names.
need_packages() {
    if ! command -v apt-get >/dev/null; then
        echo "No apt here, so these are taken to be installed: $*" | xargs >&2
        return
    fi
    installed=$(dpkg-query --show --showformat='${db:Status-Status} ${Package}\n' |
        sed -n 's/^installed //p')
    missing=$(echo "$@" | xargs -n 1 | sort -u | grep -vxF "$installed" | xargs)
    [ -n "$missing" ] || return 0
    echo "Installing Debian packages: $missing" >&2
    as_root apt-get update -qq || echo "Going on with the package lists as they are." >&2
    # shellcheck disable=SC2086 # one word per package
    as_root env DEBIAN_FRONTEND=noninteractive \
        apt-get install --yes --quiet --no-install-recommends $missing >&2
}

# configure FOLDER OPTION...: sets up a build folder of this project, unless that is done.
configure() {
    [ -f "$1/build.ninja" ] && return
    (cd "$project" && meson setup "$@" >&2)
}

# Builds the program alone, in $release.
release=$project/build-release
build_release() {
    configure "$release" --buildtype=release -Dtests=false
    ninja -C "$release" >&2
}
