#!/bin/bash
# Runs as the guest's first process, with the folder of its kernel in $guest. Each scene leaves the sampler's readings.
export PATH=/usr/sbin:/usr/bin:/sbin:/bin:$guest/sbin:$guest/usr/sbin
cd /mnt/results || exit
exec >guest.log 2>&1
ln -s /proc/self/fd /dev/fd
source ./sampler.bash
set -x

# scene NAME CGROUP COMMAND
scene() {
    mkdir -p "/sys/fs/cgroup/$2"
    TADKA_LAUNCH_ID=$1 setsid sh -c "echo \$\$ >/sys/fs/cgroup/$2/cgroup.procs; $3" &
    sleep 2
    for place in 1 2 3 4; do
        (set +x; reading "$1" 2>/dev/null) | gzip -1 | base64 -w 0 >"$1.$place"
        sleep 1
    done
    kill -KILL -- "-$!"
    wait "$!"
}

modprobe --dirname "$guest" --all crc32_generic crc32c_generic dummy rdma_rxe nvmet-rdma nvme-rdma raid1 nfsd nfsv4 sch_netem fuse
modprobe --dirname "$guest" null_blk nr_devices=4 irqmode=2 completion_nsec=20000000
mount -t cgroup2 none /sys/fs/cgroup
mount -t configfs none /sys/kernel/config
echo +cpu +io +memory >/sys/fs/cgroup/cgroup.subtree_control
ip link set lo up

ip link add d0 type dummy && ip address add 198.18.0.1/24 dev d0 && ip link set d0 up
rdma link add rxe0 type rxe netdev d0
(
    cd /sys/kernel/config/nvmet || exit
    mkdir -p subsystems/pan/namespaces/1 ports/1
    echo 1 >subsystems/pan/attr_allow_any_host
    echo -n /dev/nullb0 >subsystems/pan/namespaces/1/device_path
    echo 1 >subsystems/pan/namespaces/1/enable
    for pair in trtype=rdma adrfam=ipv4 traddr=198.18.0.1 trsvcid=4420; do echo "${pair#*=}" >"ports/1/addr_${pair%=*}"; done
    ln -s "$PWD/subsystems/pan" ports/1/subsystems/pan
)
echo transport=rdma,traddr=198.18.0.1,trsvcid=4420,nqn=pan >/dev/nvme-fabrics
sleep 2
scene fabric free 'exec dd if=/dev/nvme0n1 of=/dev/null bs=16k iflag=direct'

mdadm --build /dev/md0 --level=1 --raid-devices=2 --assume-clean /dev/nullb1 /dev/nullb2
scene mirror free 'exec dd if=/dev/zero of=/dev/md0 bs=64k oflag=direct'

# The server's caches are filled by hand, in place of mountd.
mkdir /mnt/export /mnt/nfs && mount -t tmpfs none /mnt/export && mount -t nfsd none /proc/fs/nfsd
echo 10 >/proc/fs/nfsd/nfsv4gracetime
echo -3 >/proc/fs/nfsd/versions && echo tcp 2049 >/proc/fs/nfsd/portlist && echo 2 >/proc/fs/nfsd/threads
echo nfsd 127.0.0.1 2147483647 all >/proc/net/rpc/auth.unix.ip/channel
echo all /mnt/export 2147483647 $((0x2412)) 0 0 0 >/proc/net/rpc/nfsd.export/channel
printf '%s\n' 'all 1 \x00000000 2147483647 /mnt/export' >/proc/net/rpc/nfsd.fh/channel
timeout 30 mount -i -t nfs4 -o vers=4.1,addr=127.0.0.1,clientaddr=127.0.0.1 127.0.0.1:/ /mnt/nfs
touch /mnt/nfs/file # This waits out the server's grace period.
tc qdisc add dev lo root netem delay 30ms
scene nfs free 'exec dd if=/dev/zero of=/mnt/nfs/file bs=16k oflag=direct'

mkdir /sys/fs/cgroup/{cpu-limit,io-limit,memory-limit}
echo 20000 100000 >/sys/fs/cgroup/cpu-limit/cpu.max
scene cpu cpu-limit/work 'while :; do :; done'
echo "$(cat /sys/block/nullb3/dev) rbps=100000" >/sys/fs/cgroup/io-limit/io.max
scene io io-limit 'exec dd if=/dev/nullb3 of=/dev/null bs=16k iflag=direct'
echo 8M >/sys/fs/cgroup/memory-limit/memory.high
# Only new memory meets the limit, so a single dd would stall once and then run free.
scene memory memory-limit 'while :; do dd if=/dev/zero of=/dev/null bs=64M count=1 status=none; done'

# As on most Linuxes, FUSE is open to every user.
chmod 666 /dev/fuse
install -d -o nobody /mnt/{plain,slowed,view}
cp slowed_folder.py mfusepy.py /mnt/view
as_nobody="setpriv --reuid=nobody --regid=nogroup --clear-groups"
(cd /mnt/view && sleep 600 | FUSE_LIBRARY_NAME=fuse3 $as_nobody python3 slowed_folder.py /mnt/plain /mnt/slowed 1e5 0 touched) &
for _ in {1..90}; do grep -q /mnt/slowed /proc/mounts || sleep 1; done
scene fuse free "exec $as_nobody dd if=/dev/zero of=/mnt/slowed/file bs=64k oflag=direct"
stat -c '%U %s' /mnt/plain/file >fuse.file

sync
echo o >/proc/sysrq-trigger
sleep 60
