# vLLM keeps the KV cache of past prompts on the node's NVMe. It holds what users asked: use an encrypted class.
apiVersion: kustomize.config.k8s.io/v1alpha1
kind: Component
patches:
  - target: { kind: Deployment, name: vllm }
    patch: |
      - op: add
        path: /spec/template/spec/containers/0/args/-
        value: >-
          --kv-transfer-config={"kv_connector": "OffloadingConnector", "kv_role": "kv_both",
          "kv_connector_extra_config": {"spec_name": "TieringOffloadingSpec", "cpu_bytes_to_use": 4294967296,
          "secondary_tiers": [{"type": "fs", "root_dir": "/kv"}]}}
      # Blocks are named by hashes that start from this seed. Without it, a restart would find none of its files.
      - { op: add, path: /spec/template/spec/containers/0/env/-, value: { name: PYTHONHASHSEED, value: "0" } }
      - { op: add, path: /spec/template/spec/containers/0/volumeMounts/-, value: { name: kv, mountPath: /kv } }
      - { op: add, path: /spec/template/spec/securityContext/fsGroup, value: 10001 }
      - { op: add, path: /spec/template/spec/securityContext/fsGroupChangePolicy, value: OnRootMismatch }
      - op: add
        path: /spec/template/spec/volumes/-
        value:
          name: kv
          ephemeral:
            volumeClaimTemplate:
              spec:
                accessModes: [ReadWriteOnce]
                storageClassName: local-nvme
                resources: { requests: { storage: 500Gi } }
