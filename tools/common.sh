# shellcheck shell=sh
# shellcheck disable=SC2034 # the lists are for the scripts that source this file
# Shared by the scripts in this folder: what they need installed, and how they build.

project=$(cd "$(dirname "$0")/.." && pwd)

build_packages="build-essential meson ninja-build pkgconf gettext librsvg2-bin fonts-play
    libasound2-dev libcrypt-dev libdrm-dev libevdev-dev libfreetype-dev libfribidi-dev
    libharfbuzz-dev libinput-dev libjpeg-dev libjson-c-dev libpixman-1-dev libpng-dev
    libsqlite3-dev libsystemd-dev libudev-dev tzdata zlib1g-dev"
window_packages="libsdl2-dev"
bench_packages="libwayland-dev wayland-protocols"
test_fonts="fonts-dejavu-core fonts-droid-fallback fonts-tlwg-loma-otf"
unit_packages="$window_packages libcmocka-dev e2fsprogs python3-pil xdotool xvfb $test_fonts"
debian_packages="python3 cpio debian-archive-keyring e2fsprogs fakeroot kmod xz-utils zstd"
guest_packages="$debian_packages libelf1 mmdebstrap ovmf qemu-system-x86 qemu-utils uidmap"
qxl_package="qemu-system-modules-spice"
image_packages="$debian_packages device-tree-compiler dosfstools fdisk grub-common mtools systemd udev"
arm64_packages="$debian_packages gcc-aarch64-linux-gnu libc6-dev-arm64-cross qemu-user $test_fonts"
platform_packages="git ovmf-ia32 qemu-system-arm"
fuzz_packages="clang libclang-rt-dev libcmocka-dev"
lint_packages="$window_packages $bench_packages clang-format clang-tidy flake8 libcmocka-dev mypy
    shellcheck"

font=${FLIPCADE_FONT:-$(find /usr/share/fonts /usr/local/share/fonts "$HOME/.local/share/fonts" \
    -name Play-Bold.ttf 2>/dev/null | head -n 1)}

has_apt() {
    command -v apt-get >/dev/null
}

as_root() {
    if [ "$(id -u)" = 0 ]; then "$@"; else sudo "$@"; fi
}

# need_packages LIST...: installs those that are missing. A list holds any number of names.
# Without apt it does nothing, and Meson or the shell will name what is missing.
need_packages() {
    has_apt || return 0
    installed=$(dpkg-query --show --showformat='${db:Status-Status} ${Package}\n' |
        sed -n 's/^installed //p')
    missing=$(echo "$@" | xargs -n 1 | sort -u | grep -vxF "$installed" | xargs)
    [ -n "$missing" ] || return 0
    echo "Installing packages: $missing" >&2
    as_root apt-get update -qq || echo "Going on with the package lists as they are." >&2
    # shellcheck disable=SC2086 # one word per package
    as_root env DEBIAN_FRONTEND=noninteractive \
        apt-get install --yes --quiet --no-install-recommends $missing >&2
}

# configure FOLDER OPTION...: sets up a build folder of this project, unless that is done.
configure() {
    [ -f "$1/build.ninja" ] && return
    (cd "$project" && meson setup "$@" ${font:+"-Dfont=$font"} >&2)
}

# Builds the programs without the tests, in $release.
release=$project/build-release
build_release() {
    configure "$release" --buildtype=release -Dtests=false
    ninja -C "$release" >&2
}
