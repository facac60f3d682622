# Undoes hosts-up.sh, with the same name and working folder.
for host in a b; do
    ip netns pids "$0-$host" | xargs -r kill -s KILL
    ip netns delete "$0-$host"
done
rm -r "$PWD"
