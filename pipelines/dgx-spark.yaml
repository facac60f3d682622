# Two NVIDIA DGX Spark nodes with a shared Lustre mount. Tadka runs on the first, with
# TADKA_ARTIFACTS on that mount. Change the host names and paths to yours.
name: dgx-spark

models:
  teacher:
    # One vLLM on each node, started by you. Stop the first node's once the dataset is made:
    # its 61 GiB come out of the memory that training needs.
    model: Qwen/Qwen3-32B
    endpoints: [http://spark-1:8000, http://spark-2:8000]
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
