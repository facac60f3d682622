# Two GPU nodes that have RoCE, Multus, an RDMA device plugin, and Lustre mounted at /mnt/lustre: for
# pipelines/kubernetes.yaml. RDMA also needs LimitMEMLOCK=infinity in each node's unit for containerd.
resources: [../../base, lustre.yaml, roce.yaml]
patches:
  - target: { kind: PersistentVolumeClaim, name: tadka-shared }
    patch: |
      - { op: add, path: /spec/storageClassName, value: "" }
      - { op: add, path: /spec/volumeName, value: tadka-lustre }
  - target: { kind: Deployment, name: train-coordinator }
    patch: |
      - { op: replace, path: /spec/template/spec/containers/0/resources/limits/memory, value: 48Gi }
