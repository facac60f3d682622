# RoCE needs the adapter's own network in the pod: on the cluster's, every GID is zero. Change the master to your
# adapter's interface, and the range to free addresses on its network. No network policy holds there.
apiVersion: k8s.cni.cncf.io/v1
kind: NetworkAttachmentDefinition
metadata:
  name: roce
  namespace: tadka
spec:
  config: |
    {
      "cniVersion": "0.3.1",
      "type": "macvlan",
      "master": "enp1s0f0np0",
      "mode": "bridge",
      "ipam": {"type": "whereabouts", "range": "192.168.100.0/24", "range_start": "192.168.100.128"}
    }
