"""A real etcd, API server and controllers, with a stand-in for two nodes that have one GPU each."""

import base64
import json
import os
import re
import secrets
import subprocess
import threading
import traceback
from contextlib import ExitStack, contextmanager
from datetime import UTC, datetime

from containers import GATEWAY, eventually

GPUS = 2
CONTROLLERS = (
    "job-controller,deployment-controller,replicaset-controller,statefulset-controller,serviceaccount-controller"
)


class Cluster:
    def __init__(self, network):
        self.network = network
        self.folder = network.folder / "cluster"
        self.folder.mkdir()
        self.containers = {}
        self.started = []
        """Every pod that has run, as the API server gave it."""
        self.most_gpus_wanted = 0
        self._token = secrets.token_hex()

    def kubectl(self, *arguments, text=None, check=True):
        access = [f"--server=https://{GATEWAY}:6443", f"--token={self._token}", f"--cache-dir={self.folder / 'cache'}"]
        access.append(f"--certificate-authority={self.folder / 'apiserver.crt'}")
        command = [os.environ["TADKA_KUBECTL"], *access, "--kubeconfig=/dev/null", *map(str, arguments)]
        done = subprocess.run(command, input=text, capture_output=True, text=True)
        assert done.returncode == 0 or not check, done.stderr
        return done.stdout

    def get(self, *what):
        return json.loads(self.kubectl("--namespace=tadka", "get", *what, "--output=json"))

    def address_of(self, app):
        """Of a service's pod, once it has one."""
        return eventually(
            lambda: [each.address for name, each in self.containers.copy().items() if name.startswith(app)]
        )[-1]

    def start_servers(self, cleanup):
        def start(*command):
            log = cleanup.enter_context((self.folder / f"{command[0].rpartition('/')[2]}.log").open("w"))
            process = cleanup.enter_context(subprocess.Popen(command, cwd=self.folder, stdout=log, stderr=log))
            cleanup.callback(process.kill)

        subprocess.run(["openssl", "genrsa", "-out", self.folder / "accounts.key"], check=True, capture_output=True)
        (self.folder / "tokens.csv").write_text(f"{self._token},test,test,system:masters\n")
        start(os.environ["TADKA_ETCD"], "--unsafe-no-fsync")
        start(
            f"{os.environ['TADKA_KUBERNETES']}/kube-apiserver",
            *["--etcd-servers=http://127.0.0.1:2379", f"--bind-address={GATEWAY}", f"--advertise-address={GATEWAY}"],
            *["--cert-dir=.", "--token-auth-file=tokens.csv", "--authorization-mode=RBAC"],
            *["--service-cluster-ip-range=198.51.100.0/24", "--service-account-issuer=tadka"],
            *["--service-account-key-file=accounts.key", "--service-account-signing-key-file=accounts.key"],
        )
        eventually(lambda: self.kubectl("get", "--raw=/readyz", check=False) == "ok")
        server = {"server": f"https://{GATEWAY}:6443", "certificate-authority": "apiserver.crt"}
        access = {
            "current-context": "test",
            "clusters": [{"name": "test", "cluster": server}],
            "users": [{"name": "test", "user": {"token": self._token}}],
            "contexts": [{"name": "test", "context": {"cluster": "test", "user": "test"}}],
        }
        (self.folder / "kubeconfig").write_text(json.dumps(access))
        manager = f"{os.environ['TADKA_KUBERNETES']}/kube-controller-manager"
        start(
            manager,
            "--kubeconfig=kubeconfig",
            f"--controllers={CONTROLLERS}",
            "--leader-elect=false",
            "--secure-port=0",
        )

    def tend(self):
        pods = self.get("pods")["items"]
        live = [pod for pod in pods if pod["status"]["phase"] in ("Pending", "Running")]
        self.most_gpus_wanted = max(self.most_gpus_wanted, sum(map(gpus_of, live)))
        # The database first, since no kubelet is here to restart a service that finds none.
        for pod in sorted(pods, key=lambda pod: not name_of(pod).startswith("postgres")):
            container = self.containers.get(name_of(pod))
            if "deletionTimestamp" in pod["metadata"]:
                if container:
                    self.containers.pop(name_of(pod)).stop()
                self.kubectl("--namespace=tadka", "delete", "pod", name_of(pod), "--force", "--wait=false", check=False)
            elif container is None and pod["status"]["phase"] == "Pending":
                self.run(pod)
            elif container and container.process.poll() is not None and pod["status"]["phase"] == "Running":
                code = container.process.returncode
                ended = {"exitCode": code, "finishedAt": datetime.now(UTC).strftime("%Y-%m-%dT%H:%M:%SZ")}
                statuses = [{"name": "main", "image": "none", "state": {"terminated": ended}}]
                self.report(pod, phase="Failed" if code else "Succeeded", containerStatuses=statuses)

    def run(self, pod):
        spec, (container,) = pod["spec"], pod["spec"]["containers"]
        binding = {
            "apiVersion": "v1",
            "kind": "Binding",
            "metadata": {"name": name_of(pod)},
            "target": {"name": "node"},
        }
        self.kubectl(
            "create",
            f"--raw=/api/v1/namespaces/tadka/pods/{name_of(pod)}/binding",
            "--filename=-",
            text=json.dumps(binding),
        )
        variables = self.variables_of(pod, container)
        volumes = {volume["name"]: volume for volume in spec["volumes"]}
        host_name = f"{spec['hostname']}.{spec['subdomain']}" if "subdomain" in spec else name_of(pod)
        running = self.network.start(
            host_name,
            container["image"],
            entrypoint=[expanded(word, variables) for word in container.get("command", [])],
            arguments=[expanded(word, variables) for word in container.get("args", [])],
            variables=variables,
            volumes={each["mountPath"]: self.volume(pod, volumes[each["name"]]) for each in container["volumeMounts"]},
            folder=container.get("workingDir", "/"),
        )
        for service in self.get("services")["items"]:
            if service["spec"]["selector"].items() <= pod["metadata"]["labels"].items():
                self.network.name(name_of(service), running.address)
        self.containers[name_of(pod)] = running
        self.started.append(pod)
        self.report(pod, phase="Running")

    def variables_of(self, pod, container):
        variables = {"KUBERNETES_SERVICE_HOST": GATEWAY, "KUBERNETES_SERVICE_PORT": "6443"}
        for source in container.get("envFrom", []):
            if "secretRef" in source:
                variables |= self.secret(source["secretRef"]["name"])
            else:
                variables |= self.get("configmap", source["configMapRef"]["name"])["data"]
        for each in container.get("env", []):
            match each.get("valueFrom"):
                case None:
                    variables[each["name"]] = expanded(each["value"], variables)
                case {"fieldRef": {"fieldPath": path}}:
                    kind, key = re.fullmatch(r"metadata\.(\w+)\['(.*)']", path).groups()
                    variables[each["name"]] = pod["metadata"][kind][key]
                case {"secretKeyRef": key} if key["key"] in self.secret(key["name"]) or not key.get("optional"):
                    variables[each["name"]] = self.secret(key["name"])[key["key"]]
        return variables

    def secret(self, name):
        return {key: base64.b64decode(value).decode() for key, value in self.get("secret", name)["data"].items()}

    def volume(self, pod, volume):
        if "persistentVolumeClaim" in volume:
            return self.network.volume(volume["persistentVolumeClaim"]["claimName"])
        folder = self.network.volume(f"{pod['metadata']['uid']}-{volume['name']}")
        if "projected" in volume:
            token = self.kubectl(
                "--namespace=tadka", "create", "token", pod["spec"]["serviceAccountName"], "--duration=4h"
            )
            (folder / "token").write_text(token.strip())
            (folder / "namespace").write_text("tadka")
            (folder / "ca.crt").write_text((self.folder / "apiserver.crt").read_text())
        return folder

    def report(self, pod, **status):
        patch = ["--subresource=status", "--type=merge", f"--patch={json.dumps({'status': status})}"]
        self.kubectl("--namespace=tadka", "patch", "pod", name_of(pod), *patch, check=False)


def name_of(thing):
    return thing["metadata"]["name"]


def gpus_of(pod):
    return int(pod["spec"]["containers"][0]["resources"].get("limits", {}).get("nvidia.com/gpu", 0))


def expanded(word, variables):
    """As the kubelet reads $$ and $(NAME)."""
    return re.sub(r"\$\$|\$\((\w+)\)", lambda found: variables.get(found[1], found[0]) if found[1] else "$", word)


@contextmanager
def running_on(network):
    """Yields the cluster, and what starts its nodes."""
    cluster, ended = Cluster(network), threading.Event()

    def tend():
        while not ended.wait(2):
            try:
                cluster.tend()
            except AssertionError:  # Such as for a pod whose Job has just been removed.
                traceback.print_exc()

    with ExitStack() as cleanup:
        cluster.start_servers(cleanup)
        nodes = threading.Thread(target=tend)
        cleanup.callback(lambda: nodes.is_alive() and nodes.join())
        cleanup.callback(ended.set)
        yield cluster, nodes.start
