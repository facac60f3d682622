# For k8s/overlays/two-gpus, with cards of 24 GB. The console starts and frees each model's pods, so the two GPUs serve
# every stage. Give the trainer's image your registry's name.
name: kubernetes

models:
  teacher:
    model: Qwen/Qwen3-8B
    image: &vllm vllm/vllm-openai:v0.32.0
    kubernetes: { nodes: 2 }
    device: cuda
    loader: fastsafetensors
    slots: 32
  student:
    model: Qwen/Qwen3-1.7B
    image: *vllm
    kubernetes: {}
    device: cuda
    loader: fastsafetensors
  judge:
    model: Qwen/Qwen3-8B
    image: *vllm
    kubernetes: {}
    device: cuda
    loader: fastsafetensors
    slots: 32

ingest:
  sources:
    - files: ../samples/collection # or your own recipes
      license: Apache-2.0
      attribution: Tadka's model-written sample recipes

generate:
  rows: { template: 1200, teacherRequest: 400, teacherAnswer: 200, teacherRecipe: 600, note: 100 }
  split: { validation: 0.05, test: 0.1 }

train:
  - &lora
    method: lora
    image: tadka-trainer:0.1.0
    kubernetes:
      nodes: 2
      rdmaResource: rdma/hca
      annotations: { k8s.v1.cni.cncf.io/networks: roce }
    network: { rdma: required, interfaceName: net1 } # Multus's name for that network
    device: cuda
    batchSize: 16
  - <<: *lora
    method: full

evaluate:
  requests: 200
  seeds: 1
