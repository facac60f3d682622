# For k8s/overlays/cpu. The console starts and frees each model's pod. Give the trainer's image your registry's name.
name: kubernetes-cpu

models:
  teacher:
    model: HuggingFaceTB/SmolLM2-1.7B-Instruct
    image: &vllm vllm/vllm-openai-cpu:v0.32.0
    kubernetes: { resources: { memory: 12Gi } }
    device: cpu
    gpuMemoryShare: 0.6 # on a CPU, of the pod's memory
    slots: 8
    slotTokens: 2048
  student:
    model: HuggingFaceTB/SmolLM2-360M-Instruct
    image: *vllm
    kubernetes: { resources: { memory: 8Gi } }
    device: cpu
    gpuMemoryShare: 0.6
    slots: 8
    slotTokens: 2048

ingest:
  sources:
    - files: ../samples/collection # or your own recipes
      license: Apache-2.0
      attribution: Tadka's model-written sample recipes

generate:
  rows: { template: 200, teacherRequest: 32, teacherAnswer: 16, teacherRecipe: 0, note: 16 }
  concurrency: 8

train:
  image: tadka-trainer:0.1.0
  kubernetes: { resources: { memory: 8Gi } }
  device: cpu
  steps: 100
  batchSize: 1
  learningRate: 0.0005
  maxTokens: 768
  validationRows: 8

evaluate: { requests: 8, seeds: 1, maxTokens: 400, concurrency: 8 }

serve:
  override: Eight requests are too few to pass a gate.
