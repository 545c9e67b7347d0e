# shellcheck shell=sh
# shellcheck disable=SC2154,SC2034 # the parts of flipcade-helper share their variables
# Updates a card from a stick. The new system goes beside the running one, and gets one trial.
# docs/machine.md describes the file and the steps.
# shellcheck source=/dev/null
. /usr/local/lib/flipcade/systems.sh
own_about=/usr/local/lib/flipcade/about

# field NAME: from the lines NAME=VALUE on standard input.
field() {
    sed -n "s/^$1=\([A-Za-z0-9.~+-]*\)$/\1/p"
}

about() {
    tar --extract --to-stdout --occurrence --file "$1" about 2>/dev/null
}

new_root() {
    tar --extract --to-stdout --file "$update" root.zst | zstd --decompress || echo damaged
}

# Sets $update to the newest one on the stick that is for this kind of machine.
find_update() {
    board=$(field board <$own_about)
    updates=$(find "$stick" -maxdepth 2 -type f -iname '*.update' ! -name '.*')
    [ -n "$updates" ] || refuse "The stick has no file that ends in .update."
    update=$(echo "$updates" | while IFS= read -r file; do
        [ "$(about "$file" | field board)" != "$board" ] ||
            printf '%s %s\n' "$(about "$file" | field version)" "$file"
    done | sort -V | tail -n 1 | cut -d ' ' -f 2-)
    [ -n "$update" ] ||
        refuse "No update on the stick is for this machine. It needs one made with --board $board."
}

check_update() {
    [ ! -e /run/flipcade-trial ] || refuse "The last update is still on trial. Try again in a moment."
    has_card || refuse "The card's first partition cannot be read, so it cannot be updated."
    open_stick ro
    find_update
    read_choice "$settings"
    idle=$(other_system "$kept")
    target=$(findmnt -nvo SOURCE /)
    [ "${target%"$(root_of "$kept")"}" != "$target" ] ||
        refuse "An update is waiting already. Switch the cabinet off and on."
    target=${target%?}$(root_of "$idle")
    version=$(about "$update" | field version) bytes=$(about "$update" | field bytes)
    running=$(field version <$own_about)

    if [ "$(about "$update" | field format)" != 1 ] ||
        [ "$bytes" -gt "$(blockdev --getsize64 "$target")" ]; then
        refuse "This update needs a new card. Move to it with a backup."
    fi
    printf '%s\n' "$running" "$version" | sort -VC ||
        refuse "The update is version $version, which is older than $running and might not read the records."
    [ "$(du -sk "$state" | cut -f 1)" -lt "$(df -k --output=avail "$state" | tail -n 1)" ] ||
        refuse "The card has no room for a second copy of the records."
    [ "$(new_root | wc -c)" = "$bytes" ] || refuse "The update is damaged. Copy it to the stick again."
}

preview_update() {
    check_update
    answer ok "Version $version takes the place of $running. Scores, books, settings and your files stay."
}

# It is read back from the card, and not from memory.
write_root() {
    new_root | dd of="$target" bs=4M iflag=fullblock oflag=direct conv=fsync status=none &&
        blockdev --flushbufs "$target" && new_root | cmp -s -n "$bytes" - "$target"
}

# A Pi's firmware reads only the first partition.
copy_kernel() {
    mkdir -p "$work/new" && mount -o ro "$target" "$work/new" &&
        rm -rf "${settings:?}/$idle" && cp -r "$work/new/boot" "$settings/$idle"
}

install_update() {
    check_update
    make_card rw || refuse "The card cannot be written."
    write_choice "$settings" "$kept" "$kept" no
    write_root || refuse "The card did not take the update, and may be worn out. Nothing has changed."
    [ "$board" = pc ] || copy_kernel ||
        refuse "The card has no room for the new kernel. Remove some files. Nothing has changed."
    sync
    write_choice "$settings" "$idle" "$kept" yes || refuse "The card cannot be written."
    answer ok "The cabinet now starts version $version."
    sleep 3 # Time to read that.
    systemctl --no-block reboot
}
