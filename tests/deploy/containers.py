"""Containers without an engine: each has its own network, mount and process namespaces, and runs as its image's user.

Our own images are the built ones. PostgreSQL's and vLLM's cannot be pulled, so this machine's programs stand in.
Limits, read-only roots and network policies are not enforced. Nothing on the network can reach beyond it.
"""

import ctypes
import itertools
import json
import os
import shlex
import subprocess
import time
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass
from pathlib import Path

import images
import vllm_cpu
from tadka_bootstrap import postgresql

CLONE_NEWNET = 0x40000000
GATEWAY = "198.18.0.1"
POSTGRES = r"""
    echo "$POSTGRES_PASSWORD" >/srv/password
    initdb --username="$POSTGRES_USER" --auth=scram-sha-256 --pwfile=/srv/password -E UTF8 --no-sync /srv/data
    echo "CREATE DATABASE $POSTGRES_USER" | postgres --single -D /srv/data postgres
    echo "host all all all scram-sha-256" >>/srv/data/pg_hba.conf
    exec postgres -D /srv/data -c listen_addresses='*' -c unix_socket_directories= -c fsync=off "$@"
"""


@dataclass
class Container:
    address: str
    process: subprocess.Popen
    log: Path

    def stop(self):
        self.process.kill()
        self.process.wait()


class Network:
    def __init__(self, folder, cleanup):
        self.folder = folder
        self._cleanup = cleanup
        self._numbers = itertools.count(2)
        self._names = {}
        self.hosts = folder / "hosts"
        self.name("localhost", "127.0.0.1")

    def name(self, name, address):
        self._names[name] = address
        # In place, since every container has this very file mounted.
        self.hosts.write_text("".join(f"{known} {each}\n" for each, known in self._names.items()))

    def volume(self, name):
        """Empty, and the images' user's."""
        folder = self.folder / "volumes" / name
        folder.mkdir(parents=True, exist_ok=True)
        os.chown(folder, 10001, 10001)
        return folder

    def start(self, name, image, *, entrypoint=None, arguments=(), variables=None, volumes=None, folder="/"):
        """`volumes` gives the folder of this machine for each path in the container."""
        number = next(self._numbers)
        address, log = f"198.18.0.{number}", self.folder / f"{name}-{number}.log"
        self.name(name, address)
        # As a kubelet does. Gloo would wait two minutes for a name server that this network lacks.
        self.name(name.partition(".")[0], address)
        mounts = {"/etc/hosts": self.hosts, **(volumes or {})}
        launch = self._built if image in images.TARGETS else self._stand_in
        command = launch(image, entrypoint, list(arguments), variables or {}, mounts, folder)
        inside = f"""
            read -r _
            hostname {shlex.quote(name.partition(".")[0])}
            ip link set lo up && ip link set eth0 up && ip address add {address}/24 dev eth0
            ip route add default via {GATEWAY}
            exec "$@" </dev/null
        """
        apart = ["unshare", "--net", "--uts", "--pid", "--mount-proc", "--kill-child", "sh", "-ec", inside, "sh"]
        with log.open("w") as output:
            process = subprocess.Popen([*apart, *command], stdin=subprocess.PIPE, stdout=output, stderr=output)
        container = Container(address, process, log)
        self._cleanup.callback(container.stop)
        eventually(
            lambda: Path(f"/proc/{process.pid}/ns/net").readlink() != Path("/proc/thread-self/ns/net").readlink()
        )
        ip(f"link add name link{number} master hub type veth peer name eth0 netns {process.pid}")
        ip(f"link set dev link{number} up")
        with process.stdin as go_ahead:
            go_ahead.write(b"\n")
        return container

    def _built(self, image, entrypoint, arguments, variables, mounts, folder):
        container = images.buildah("from", "--pull=never", image)
        self._cleanup.callback(images.buildah, "rm", container)
        own = json.loads(images.buildah("inspect", "--type=image", image))["OCIv1"]["config"]["Entrypoint"]
        options = [
            *(f"--env={name}={value}" for name, value in variables.items()),
            # buildah would follow the image's link /var/run out of the image.
            *(f"--volume={source}:{target.replace('/var/run/', '/run/')}" for target, source in mounts.items()),
            *["--isolation=chroot", "--network=host", "--no-hosts", f"--workingdir={folder}"],
        ]
        return images.buildah_command("run", *options, container, "--", *(entrypoint or own), *arguments)

    def _stand_in(self, image, entrypoint, arguments, variables, mounts, folder):
        if image.startswith("postgres:"):
            programs, own = postgresql.programs(), ["unshare", "--user", "sh", "-ec", POSTGRES, "sh"]
        else:
            assert image.startswith("vllm/vllm-openai"), image
            programs, own = vllm_cpu.programs(), ["vllm", "serve"]
        script = "mount -t tmpfs srv /srv\n" + "".join(
            f"[ -e {target} ] || mkdir -p {target}; mount --bind {source} {target}\n"
            for target, source in mounts.items()
            if target.startswith(("/srv/", "/etc/"))
        )
        environment = {"PATH": f"{programs}:/usr/bin:/bin", "HOME": "/srv", **variables}
        clean = ["env", "-i", f"--chdir={folder}", *(f"{name}={value}" for name, value in environment.items())]
        return ["sh", "-ec", script + 'exec "$@"', "sh", *clean, *(entrypoint or own), *arguments]


@contextmanager
def network(folder):
    """Moves this thread onto a new network, and with it every thread and program that it starts."""
    images.build()
    vllm_cpu.programs()
    postgresql.programs()
    libc = ctypes.CDLL(None)
    with Path("/proc/thread-self/ns/net").open() as home, ExitStack() as cleanup:
        assert libc.unshare(CLONE_NEWNET) == 0
        cleanup.callback(libc.setns, home.fileno(), CLONE_NEWNET)
        ip("link set dev lo up")
        ip("link add name hub address 02:00:00:00:00:01 type bridge")
        ip(f"address add {GATEWAY}/24 dev hub")
        ip("link set dev hub up")
        yield Network(folder, cleanup)


def ip(words):
    subprocess.run(["ip", *words.split()], check=True)


def eventually(condition, seconds=900):
    deadline = time.monotonic() + seconds
    while not (value := condition()):
        assert time.monotonic() < deadline, "gave up waiting"
        time.sleep(0.2)
    return value
