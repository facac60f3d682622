# shellcheck shell=bash
# The sampler that runs beside a launch on another machine. It only copies the kernel's files, so it needs nothing that
# a Linux lacks. The telemetry library reads the copies as it reads this machine's own.

# Prints a reading of the machine and of the launch with this id every two seconds, until this shell has ended.
sample() {
    local line
    while
        timeout 2 tail --pid=$$ -s 0.1 -f /dev/null >/dev/null
        (($? == 124))
    do
        line=$(reading "$1" | gzip -1 | base64 -w 0)
        echo "$line" || return
    done
} 2>/dev/null

# Each line of each file, after the file's name and a NUL.
reading() {
    local pid link group files=(
        /proc/{uptime,stat,meminfo,vmstat,diskstats,net/dev,net/snmp,self/mountstats,pressure/*,driver/nvidia/version}
        /proc/spl/kstat/zfs/{dmu_tx,*/txgs} /sys/module/zfs/parameters/zfs_dirty_data_max
        /sys/block/*/{dev,slaves/*/dev,device/transport,device/model} /sys/class/net/*/{speed,device/uevent}
        /proc/fs/lustre/obdfilter/*/brw_size /sys/class/infiniband/*/device/current_link_{speed,width}
        /{proc/fs,sys/fs,sys/kernel/debug}/lustre/osc/*/{import,rpc_stats,max_rpcs_in_flight,stats}
        /sys/class/infiniband/*/ports/*/{state,link_layer,rate,gid_attrs/ndevs/0,counters/*,hw_counters/*}
    )
    for pid in $(processes_of "$1"); do
        files+=("/proc/$pid"/{stat,status,io,cgroup} "/proc/$pid"/task/*/{stat,schedstat,wchan})
    done
    # A launch's processes share their cgroups, and a limit can be set on any group above those.
    while read -r group; do
        group=${group%/}
        while [[ $group == /sys/fs/cgroup* ]]; do
            files+=("$group"/{cpu.{max,stat,cfs_quota_us,cfs_period_us},memory.{max,high,events,pressure},io.{max,stat}})
            group=${group%/*}
        done
    done < <(sed -nE 's|^0::|/sys/fs/cgroup|p; s|^[0-9]+:cpu(,[^:]*)?:|/sys/fs/cgroup/cpu|p' "/proc/${pid-}/cgroup")
    printf '%s\0' "${files[@]}" | sort -zu | xargs -0 grep -asHZ ''
    recorded processes cat /proc/[0-9]*/stat
    [[ -d /proc/fs/lustre/obdfilter ]] &&
        PATH=$PATH:/usr/sbin:/sbin recorded zfs zfs list -H -o name,lustre:svname,primarycache,atime
    recorded nvidia-smi nvidia-smi --format=csv \
        --query-gpu=index,name,utilization.gpu,utilization.memory,memory.used,memory.total,power.draw,power.limit
    sort -u /sys/class/infiniband/*/ports/*/gid_attrs/ndevs/0 | while read -r link; do
        PATH=$PATH:/usr/sbin:/sbin recorded "ethtool-$link" ethtool -S "$link"
    done
}

recorded() {
    timeout 5 "${@:2}" | grep -aHZ --label="/recorded/$1" ''
}

processes_of() {
    grep -slzxF "TADKA_LAUNCH_ID=$1" /proc/[0-9]*/environ | cut -d/ -f3
}

# Keeps only the latest line of its input in the file, so that a server can be sampled for months.
keep_latest() {
    local line
    while IFS= read -r line; do
        printf %s "$line" >"$1.draft" && mv -f "$1.draft" "$1"
    done
} 2>/dev/null
