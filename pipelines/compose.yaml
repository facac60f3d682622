# For Compose's gpu profile, on a card of 24 GB. The models are those that its two servers were started on.
name: compose

models:
  teacher: { model: Qwen/Qwen3-4B, endpoints: ["http://teacher:8000"] }
  student: { model: Qwen/Qwen3-1.7B, endpoints: ["http://vllm:8000"] }
  judge: { model: Qwen/Qwen3-4B, endpoints: ["http://teacher:8000"] }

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
  activationCheckpointing: true # the two servers keep two thirds of the card

evaluate:
  requests: 200
  seeds: 1
