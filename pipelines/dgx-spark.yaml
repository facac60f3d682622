# Two NVIDIA DGX Spark nodes with a shared Lustre mount. Tadka runs on the first, with
# TADKA_ARTIFACTS on that mount. Change the host names and paths to yours.
name: dgx-spark

models:
  teacher:
    model: Qwen/Qwen3-32B
    hosts: [spark-1, spark-2] # one vLLM on each, freed before training
    image: nvcr.io/nvidia/vllm:26.05-py3
    slots: 32
    gpuMemoryShare: 0.7 # of the memory that the GPU shares with everything else
  student:
    model: Qwen/Qwen3-8B
    engine: vllm
    loader: fastsafetensors
    slots: 64
    slotTokens: 4096
    gpuMemoryShare: 0.4

ingest:
  sources:
    - files: ~/recipes

generate:
  rows:
    template: 0
    teacherRequest: 0
    teacherAnswer: 3000
    teacherRecipe: 9368
  concurrency: 32 # for each node
  temperature: 0.7
  split: { validation: 0.05, test: 0.05 }

train:
  hosts: [spark-1, spark-2]
  image: nvcr.io/nvidia/pytorch:25.11-py3
  network: { rdma: required, interfaceName: enp1s0f0np0 }
  device: cuda
  precision: bf16
  epochs: 2
  batchSize: 32
  microBatchSize: 2
  activationCheckpointing: true
  learningRate: 0.0001
  schedule: cosine
  maxTokens: 2048
  lora: { rank: 16, alpha: 32 }
  checkpoints:
    everySteps: 100
    folder: /mnt/lustre/tadka/checkpoints

evaluate:
  requests: 579
  concurrency: 64
  temperature: 0.7
