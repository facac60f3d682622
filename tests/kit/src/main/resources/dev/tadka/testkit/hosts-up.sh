# Makes two hosts in the working folder, in the network namespaces $0-a and $0-b: sh -c "$(cat hosts-up.sh)" NAME
# They can reach nothing but each other.
set -e
ssh-keygen -q -t ed25519 -N '' -f client
ip netns add "$0-a"
ip netns add "$0-b"
ip -n "$0-a" link add link0 type veth peer name link0 netns "$0-b"
# From OpenSSH 9.8, the refused connections of one test would lock out the next.
penalties=$("$TADKA_SSHD" -o PerSourcePenalties=no -V 2>&1 | grep -q Bad || echo PerSourcePenalties no)
number=0
for host in a b; do
    number=$((number + 1))
    ip -n "$0-$host" address add "192.0.2.$number/24" dev link0
    ip -n "$0-$host" link set lo up
    ip -n "$0-$host" link set link0 up
    mkdir -p "host-$host/bin"
    ssh-keygen -q -t ed25519 -N '' -f "host-$host/key"
    echo "192.0.2.$number $(cat "host-$host/key.pub")" >>known_hosts
    echo "visitor:*:1000:1000::$PWD/host-$host:/bin/sh" >"host-$host/passwd"
    printf 'Host host-%s\n  HostName 192.0.2.%s\n' "$host" "$number" >>config
    printf '%s\n' "HostKey $PWD/host-$host/key" "AuthorizedKeysFile $PWD/client.pub" 'Port 2222' \
        'StrictModes no' 'PidFile none' "$penalties" \
        "SetEnv PATH=$PWD/host-$host/bin:/usr/sbin:/usr/bin:/bin" >"host-$host/sshd_config"
    ip netns exec "$0-$host" sh -c 'mount --bind "$0/passwd" /etc/passwd &&
        exec unshare --map-user=1000 --map-group=1000 "$TADKA_SSHD" -f "$0/sshd_config" -E "$0/log"' \
        "$PWD/host-$host"
done
sed -i 's/^[0-9.]*/[&]:2222/' known_hosts
echo 'exec 3<>"/dev/tcp/$1/$2" || exit; cat <&3 & trap "kill $! 2>/dev/null" EXIT; exec >&-; cat >&3' >relay
cat >>config <<END
Host stranger
  HostName 192.0.2.2
  HostKeyAlias stranger
Host impostor
  HostName 192.0.2.2
  HostKeyAlias [192.0.2.1]:2222
Host *
  Port 2222
  User visitor
  IdentityFile $PWD/client
  IdentityAgent none
  UserKnownHostsFile $PWD/known_hosts
  ProxyCommand $(command -v ip) netns exec $0-a bash $PWD/relay %h %p
END
