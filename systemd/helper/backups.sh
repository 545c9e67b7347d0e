# shellcheck shell=sh
# shellcheck disable=SC2154,SC2034 # the parts of flipcade-helper share their variables
# Backups and restores.

# open_medium stick|settings|card|way-back rw|ro: sets $folder to the place of the backup.
open_medium() {
    if [ "$1" = way-back ]; then
        folder=$(find "$state" -maxdepth 1 -type d -name 'before-restore-*' | sort -V | tail -n 1)
        [ -n "$folder" ] || refuse "There has been no restore."
        return
    fi
    if [ "$1" = card ]; then
        has_card || refuse "This cabinet does not run from the disk image. Use a USB stick."
        make_card "$2" || refuse "The card cannot be written."
        folder=$settings/flipcade-backup
        return
    fi
    open_stick "$2"
    folder=$stick/flipcade-backup
}

# pick N: narrows $folder to the list of one of the backups in it, going round.
pick() {
    lists=$(find "$folder" -maxdepth 2 -iname flipcade-backup.txt | sort)
    [ -z "$lists" ] || folder=$(echo "$lists" | sed -n "$((($1 - 1) % $(echo "$lists" | wc -l) + 1))p")
}

# restore [OPTION] [FOLDER]: for a stopped cabinet, so a failure is shown on the console for a while.
restore() {
    make_card rw
    cabinet restore "$@" && restored=yes || restored=no
    make_card ro
    if [ "$restored" = no ]; then
        printf '\n  The backup was not restored:\n  %s\n' "$said" >/dev/tty1
        sleep 10
    fi
}

# Finishes a restore that a power cut interrupted, or gives a new image the backup on its card.
at_boot() {
    if [ -e "$state/restore.unfinished" ]; then
        restore
    elif has_card && [ -z "$(find "$state" -maxdepth 1 -name 'ledger*' -o -name 'books*' -o -name scores)" ]
    then
        restore "$settings/flipcade-backup"
    fi
}

back_up() {
    open_medium "$1" rw
    cabinet backup "$folder" || refuse "$said"
    answer ok "$said"
}

# check_backup PLACE [N]
check_backup() {
    open_medium "$1" ro
    [ $# = 1 ] || pick "$2"
    [ "$1" = settings ] && part=--settings || part=
    cabinet restore --check ${part:+"$part"} "$folder" || refuse "$said"
}

restore_backup() {
    check_backup "$@"
    echo "ok The backup is good. Wait until the cabinet has started again."
    sleep 3 # Time to read that.
    systemctl stop flipcade.service
    restore ${part:+"$part"} "$folder"
    systemctl start --no-block flipcade.service
}
