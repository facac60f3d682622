# One Linux machine with an NVIDIA card of 24 GB. Each model has the card in turn, and the judge fits beside the student.
# It needs nothing but the driver. With vLLM installed, `engine: vllm` in a role is faster.
name: cuda

models:
  teacher: { model: Qwen/Qwen3-8B, device: cuda, slots: 32 }
  student: { model: Qwen/Qwen3-1.7B, device: cuda, slots: 8 }
  judge: { model: Qwen/Qwen3-8B, device: cuda, slots: 8 }

ingest:
  sources:
    - files: ../samples/collection # or your own recipes
      license: Apache-2.0
      attribution: Tadka's model-written sample recipes

generate:
  rows: { template: 1200, teacherRequest: 400, teacherAnswer: 200, teacherRecipe: 600, note: 100 }
  split: { validation: 0.05, test: 0.1 }

train:
  device: cuda
  batchSize: 16

evaluate:
  requests: 200
  seeds: 1
  concurrency: 8
