# shellcheck shell=bash disable=SC2154
# Prints `name: number` lines about a machine's memory. `proc` is set before it. A machine without /proc prints nothing.

[[ -r $proc/meminfo ]] || exit 0
cat "$proc/meminfo"
echo "boot: $(cat "$proc/sys/kernel/random/boot_id")"
if [[ -r $proc/spl/kstat/zfs/arcstats ]]; then
    awk '$1 == "size" { printf "ZfsCache: %.0f\n", $3 / 1024 }' "$proc/spl/kstat/zfs/arcstats"
fi
# Pages on the processors' own free lists are free, but MemFree leaves them out.
if [[ -r $proc/zoneinfo ]]; then
    awk -v page="$(getconf PAGESIZE)" '$1 == "count:" { n += $2 } END { printf "ProcessorFree: %.0f\n", n * page / 1024 }' "$proc/zoneinfo"
fi
if command -v nvidia-smi >/dev/null; then
    # A GPU that shares the machine's memory answers [N/A], which counts as 0 here and shows in meminfo instead.
    timeout 20 nvidia-smi --query-gpu=memory.used --format=csv,noheader,nounits |
        awk '{ used += $1 } END { printf "GpuUsed: %.0f\n", used * 1024 }'
fi
