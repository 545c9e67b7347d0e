# shellcheck shell=sh
# shellcheck disable=SC2034 # the variables are for the scripts that source this file
# A card holds two systems, system-a/ and system-b/. Each has a root and its own copy of the records.
# One file beside the settings says which to start:
#
#   os_prefix   the system for the next start
#   kept        the one that is known to work. If the two differ, the first gets one trial
#   tried       "yes" from an update until its trial has an outcome
#
# The file is both GRUB's environment block and a part of a Raspberry Pi's config.txt, hence its
# heading, its padding and the name os_prefix. It fills one sector and is changed in place, so a
# power cut leaves it old or new.
choice_file=system.txt

# read_choice FOLDER
read_choice() {
    os_prefix=system-a/ kept=system-a/ tried=no
    [ -r "$1/$choice_file" ] || return 0
    while read -r line; do
        case $line in
            os_prefix=system-b/*) os_prefix=system-b/ ;;
            kept=system-b/*) kept=system-b/ ;;
            tried=yes*) tried=yes ;;
        esac
    done <"$1/$choice_file"
}

# write_choice FOLDER OS_PREFIX KEPT TRIED
write_choice() {
    {
        printf '# GRUB Environment Block\nos_prefix=%s\nkept=%s\ntried=%s\n' "$2" "$3" "$4"
        printf '%080d\n' 0 0 0 0 0 0 | tr 0 '#'
    } | dd of="$1/$choice_file" bs=512 count=1 iflag=fullblock conv=notrunc,fsync 2>/dev/null
}

other_system() {
    [ "$1" = system-a/ ] && echo system-b/ || echo system-a/
}

# The number of its partition.
root_of() {
    [ "$1" = system-a/ ] && echo 5 || echo 6
}
