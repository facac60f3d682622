# A small cluster with no GPU, for pipelines/kubernetes-cpu.yaml.
resources: [../../base]
patches:
  - target: { kind: HorizontalPodAutoscaler }
    patch: |
      - { op: replace, path: /spec/minReplicas, value: 1 }
      - { op: replace, path: /spec/maxReplicas, value: 2 }
