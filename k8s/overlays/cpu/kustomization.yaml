# A small cluster with no GPU. Build vLLM's image for a CPU from its docker/Dockerfile.cpu, and name it here.
resources: [../../base]
images:
  - { name: vllm/vllm-openai, newName: vllm-cpu }
patches:
  - patch: |
      apiVersion: apps/v1
      kind: Deployment
      metadata: { name: vllm, namespace: tadka }
      spec:
        template:
          spec:
            containers:
              - name: main
                env:
                  - { name: MODEL, value: HuggingFaceTB/SmolLM2-360M-Instruct }
                  - { name: LOADER, value: auto }
                  - { name: VLLM_CPU_KVCACHE_SPACE, value: "2" }
                resources:
                  requests: { memory: 8Gi }
                  limits: { memory: 10Gi, nvidia.com/gpu: null }
  - target: { kind: HorizontalPodAutoscaler }
    patch: |
      - { op: replace, path: /spec/minReplicas, value: 1 }
      - { op: replace, path: /spec/maxReplicas, value: 2 }
