# For Compose's cpu profile. The models are those that its two servers were started on.
name: compose-cpu

models:
  teacher: { model: HuggingFaceTB/SmolLM2-1.7B-Instruct, endpoints: ["http://llama-server:8000"] }
  student: { model: HuggingFaceTB/SmolLM2-360M-Instruct, endpoints: ["http://vllm-cpu:8000"] }

ingest:
  sources:
    - files: ../samples/collection # or your own recipes
      license: Apache-2.0
      attribution: Tadka's model-written sample recipes

generate:
  rows: { template: 200, teacherRequest: 32, teacherAnswer: 16, teacherRecipe: 0, note: 16 }
  concurrency: 8

train: { device: cpu, steps: 100, batchSize: 1, learningRate: 0.0005, maxTokens: 768, validationRows: 8 }

evaluate: { requests: 8, seeds: 1, maxTokens: 400, concurrency: 8 }

serve:
  override: Eight requests are too few to pass a gate.
