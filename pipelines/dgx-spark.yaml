# Two NVIDIA DGX Spark nodes with a shared Lustre mount. Tadka runs on the first, with TADKA_ARTIFACTS on that mount and
# TADKA_INGEST_FETCH_CONTACT set, which Wikimedia asks for. Change the host names and paths to yours.
name: dgx-spark

models:
  teacher:
    model: Qwen/Qwen3-32B
    hosts: [spark-1, spark-2] # one vLLM on each, freed before training
    image: &vllm vllm/vllm-openai:v0.32.0 # its makers' own, which has the fast loader
    device: cuda
    loader: fastsafetensors
    slots: 32
    gpuMemoryShare: 0.7 # of the memory that the GPU shares with everything else
  student:
    model: Qwen/Qwen3-8B
    hosts: [spark-1]
    image: *vllm
    device: cuda
    loader: fastsafetensors
    slots: 64
    gpuMemoryShare: 0.4
  judge:
    model: Qwen/Qwen3-32B
    hosts: [spark-2]
    image: *vllm
    device: cuda
    loader: fastsafetensors
    slots: 32
    gpuMemoryShare: 0.7

ingest:
  sources:
    - { wikibooks: Recipes, depth: 2 }
    - { wikipedia: Indian cuisine, depth: 1 }
    - { gutenberg: 25914 }

generate:
  rows:
    template: 0
    teacherRequest: 0
    teacherAnswer: 3000
    teacherRecipe: 9368
  concurrency: 32 # for each node
  temperature: 0.7
  split: { validation: 0.05, test: 0.05 }

# Both arms are evaluated, and the better one is served.
train:
  - &lora
    method: lora
    learningRate: 0.0001
    lora: { rank: 16, alpha: 32 }
    hosts: [spark-1, spark-2]
    image: nvcr.io/nvidia/pytorch:25.11-py3
    network: { rdma: required, interfaceName: enp1s0f0np0 }
    device: cuda
    precision: bf16
    epochs: 2
    batchSize: 32
    schedule: cosine
    maxTokens: 2048
    checkpoints:
      everySteps: 100
      folder: /mnt/lustre/tadka/checkpoints
  - <<: *lora
    method: full
    learningRate: 0.00001

evaluate:
  requests: 579
  concurrency: 64
  temperature: 0.7
