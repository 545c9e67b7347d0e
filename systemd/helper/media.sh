# shellcheck shell=sh
# shellcheck disable=SC2154,SC2034 # the parts of flipcade-helper share their variables
# The card and the USB stick.

# Only the disk image has a card: its settings folder is a FAT partition, read-only as a rule.
has_card() {
    findmnt --mountpoint "$settings" --types vfat >/dev/null
}

# make_card rw|ro
make_card() {
    ! has_card || mount -o "remount,$1" "$settings"
}

# Prints the first FAT or exFAT partition of each USB disk, except the disk that holds the system.
# An EFI partition, such as a Mac puts first, is hidden on other computers, and so does not count.
find_sticks() {
    own=$(lsblk -nrpso NAME "$(findmnt -nvo SOURCE -T /usr | head -n 1)")
    for disk in $(lsblk -nrpdo NAME,TRAN | sed -n 's/ usb$//p' | grep -vxF "${own:-none}"); do
        lsblk -nrpo NAME,FSTYPE,PARTTYPE "$disk" | grep -viE " (0xef|c12a7328-f81f-.*)$" |
            sed -n 's/ \(vfat\|exfat\) .*//p' | head -n 1
    done
}

# open_stick rw|ro: mounts the one stick at $stick.
open_stick() {
    sticks=$(find_sticks)
    [ -n "$sticks" ] || refuse "No USB stick with FAT or exFAT was found."
    [ "$(echo "$sticks" | wc -l)" = 1 ] || refuse "There is more than one USB stick. Leave only one."
    # On a stick that was once pulled out too early, a file can name space that counts as free.
    # Writing to it in that state fails, or spoils what is written.
    [ "$1" = ro ] || fsck -T "$sticks" -- -p >&2
    mkdir -p "$stick"
    mount -t vfat,exfat -o "$1,dirsync,nodev,noexec,nosuid,utf8" "$sticks" "$stick" ||
        refuse "The USB stick cannot be opened."
}
