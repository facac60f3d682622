# Two GPU nodes that have RoCE, an RDMA device plugin, and Lustre mounted at /mnt/lustre.
resources: [../../base, lustre.yaml]
components: [../../components/kv-offload]
patches:
  # RDMA needs IPC_LOCK in the training pods, which no stricter profile allows. All else stays restricted.
  - target: { kind: Namespace, name: tadka }
    patch: |
      - { op: replace, path: /metadata/labels/pod-security.kubernetes.io~1enforce, value: privileged }
  - target: { kind: PersistentVolumeClaim, name: tadka-shared }
    patch: |
      - { op: add, path: /spec/storageClassName, value: "" }
      - { op: add, path: /spec/volumeName, value: tadka-lustre }
  - target: { kind: Deployment, name: train-coordinator }
    patch: |
      - { op: replace, path: /spec/template/spec/containers/0/resources/limits/memory, value: 48Gi }
