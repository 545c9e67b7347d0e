# shellcheck shell=sh
# shellcheck disable=SC2154,SC2034 # the parts of flipcade-helper share their variables
# A report to attach to a bug: the machine, its displays and controls, the settings and the log.

# section TITLE COMMAND...
section() {
    printf '\n== %s\n' "$1"
    shift
    "$@" 2>&1
}

list_drivers() {
    for device in /sys/bus/pci/devices/* /sys/bus/usb/devices/*:*; do
        [ ! -e "$device/modalias" ] ||
            echo "$(cat "$device/modalias") $(basename "$(readlink "$device/driver")")"
    done
}

describe_machine() {
    uname -srm
    grep -hs PRETTY_NAME /etc/os-release
    grep -ahs . /proc/device-tree/model /sys/class/dmi/id/product_name /proc/cmdline | tr -d '\0'
    grep -h -m 1 -e MemTotal -e 'model name' /proc/meminfo /proc/cpuinfo
    df -h "$settings" "$state"
}

save_report() {
    open_stick rw
    {
        "$flipcade" --version
        section Machine describe_machine
        section Displays as_cabinet displays
        section Controls as_cabinet inputs --seconds 1
        section Sound cat /proc/asound/cards
        section Devices list_drivers
        section Settings as_cabinet check-config
        section Log journalctl --boot --lines 2000 --no-hostname --unit 'flipcade*'
        section Kernel journalctl --dmesg --lines 2000 --no-hostname
    } | grep -avF cabinet.pin >"$work/report"
    if cp "$work/report" "$stick/flipcade-report.txt" && sync -f "$stick"; then
        answer ok "The report is on the stick, as flipcade-report.txt. It holds no PIN and no takings."
    else
        refuse "The report cannot be written. The stick may be full."
    fi
}
