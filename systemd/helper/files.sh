# shellcheck shell=sh
# shellcheck disable=SC2154,SC2034 # the parts of flipcade-helper share their variables
# Brings an owner's files from a stick into the settings folder, and removes them again.
#
# The menu is given a list, and answers with its checksum and a 1 or a 0 for each name. So no name
# from a stick is ever part of a request.
folders="art fonts games languages mazes pictures"
single_files="gamecontrollerdb.txt message.txt refused-initials.txt"
most_listed=180
list=$work/list

# entries FOLDER TEST...: the names in it that pass, but for hidden ones and those with a line break.
entries() {
    place=$1
    shift
    find "$place" -mindepth 1 -maxdepth 1 ! -name '.*' ! -name '*[[:cntrl:]]*' \
        ! -iname thumbs.db ! -iname desktop.ini \( "$@" \) -printf '%f\n' 2>/dev/null | sort
}

# items FOLDER: what lies there as it would beside the settings. FAT finds names in any letter case.
items() {
    for name in $single_files; do
        [ ! -f "$1/$name" ] || echo "$name"
    done
    for name in $folders; do
        [ "$name" = games ] && type=d || type=f
        entries "$1/$name" -type "$type" | sed "s,^,$name/,"
    done
}

# list_files stick|own: writes $list, and sets $source to the folder that its names are in.
list_files() {
    source=$settings
    if [ "$1" = stick ]; then
        open_stick ro
        [ -d "$stick/flipcade" ] && source=$stick/flipcade || source=$stick
    fi
    {
        items "$source"
        [ "$1" = own ] || entries "$source" -type f \
            \( -iname flipcade.ini -o -iname '*.jpg' -o -iname '*.jpeg' -o -iname '*.png' \)
    } >"$list"
    if [ "$1" = own ]; then
        sed -i "$((most_listed + 1)),\$d" "$list" # The rest are listed once these have gone.
        [ -s "$list" ] || refuse "The cabinet has no files of yours."
    elif [ "$(wc -l <"$list")" -gt $most_listed ]; then
        refuse "The stick has over $most_listed files. Put those that you want in a folder named flipcade."
    elif [ ! -s "$list" ]; then
        refuse "The stick has nothing to bring in. Put photos or message.txt on it, or folders named art, fonts, games, mazes or pictures."
    fi
    checksum=$(cksum <"$list" | cut -d ' ' -f 1)
}

send_list() {
    list_files "$1"
    # Only the start of a long name fits on the screen.
    answer ok "$checksum$(LC_ALL=C.UTF-8 sed -E 's/^(.{36}).{4,}/\1.../; s/^/\t/' "$list" | tr -d '\n')"
}

# choose stick|own CHECKSUM TICKS: leaves only the chosen names in $list.
choose() {
    list_files "$1"
    [ "$checksum" = "$2" ] || refuse "The files have changed since they were listed. Try again."
    echo "$3" | fold -w 1 | paste - "$list" | sed -n 's/^1\t\(.\)/\1/p' >"$list.chosen"
    mv "$list.chosen" "$list"
    make_card rw || refuse "The card cannot be written."
}

# A photo may lie loose on the stick.
place_of() {
    case $1 in
        */* | *.txt) echo "$settings/$1" ;;
        *.[iI][nN][iI]) echo "$settings/flipcade.ini" ;;
        *) echo "$settings/pictures/$1" ;;
    esac
}

# put_in NAME NUMBER: a file appears whole or not at all. What it replaces is kept aside.
put_in() {
    place=$(place_of "$1")
    mkdir -p "$(dirname "$place")" &&
        cp -r --no-preserve=mode "$source/$1" "$aside/new-$2" &&
        { [ ! -f "$place" ] || cp "$place" "$aside/old-$2"; } && sync -f "$aside" &&
        { [ ! -d "$place" ] || mv "$place" "$aside/old-$2"; } &&
        mv -T "$aside/new-$2" "$place" && sync "$place"
}

# take_back NAME NUMBER
take_back() {
    place=$(place_of "$1")
    [ -f "$aside/old-$2" ] || rm -rf "$place"
    [ ! -e "$aside/old-$2" ] || mv -T "$aside/old-$2" "$place"
}

# Prints a line for each fault.
find_faults() {
    { as_cabinet check-config >/dev/null; } 2>&1
    grep '^mazes/' "$list" | while IFS= read -r name; do
        said=$(as_cabinet check-maze "$settings/$name" 2>&1) || echo "$said"
    done
}

start_again() {
    sync -f "$settings"
    answer ok "$1 Wait until the cabinet has started again."
    sleep $((3 + ${#1} / 20)) # Time to read that.
    systemctl restart --no-block flipcade.service
}

bring_files() {
    choose stick "$@"
    aside=$settings/.flipcade-incoming number=0 brought=0 faults=
    rm -rf "$aside"
    mkdir "$aside" || refuse "The settings folder cannot be written."
    while IFS= read -r name; do
        put_in "$name" $((number += 1)) 2>"$log" && continue
        rm -rf "$aside/new-$number"
        printf '%s: %s\n' "$(place_of "$name")" "$(sed -n '$s/.*: //p' "$log")"
        : >"$aside/failed-$number"
    done <"$list" >"$work/faults"
    find_faults >>"$work/faults"
    number=0
    while IFS= read -r name; do
        number=$((number + 1)) place=$(place_of "$name")
        if fault=$(grep -m 1 -F -e "$place:" -e "$place/" -e "$place " "$work/faults"); then
            [ -e "$aside/failed-$number" ] || take_back "$name" "$number"
            faults=${faults:-${fault#*"$settings/"}}
        else
            brought=$((brought + 1))
        fi
    done <"$list"
    rm -rf "$aside"
    [ $brought != 0 ] || refuse "Nothing was brought in. $faults"
    start_again "Brought in: $brought of $number.${faults:+ Left out: $faults.}"
}

remove_files() {
    choose own "$@"
    while IFS= read -r name; do
        rm -rf "${settings:?}/$name" || refuse "$name cannot be removed."
    done <"$list"
    start_again "Removed: $(wc -l <"$list")."
}
