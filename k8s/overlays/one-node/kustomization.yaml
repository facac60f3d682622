# The same on a single node, such as kind's or k3s's, whose storage class has no volume that many nodes can write.
resources: [../cpu]
patches:
  - target: { kind: PersistentVolumeClaim, name: tadka-shared }
    patch: |
      - { op: replace, path: /spec/accessModes, value: [ReadWriteOnce] }
