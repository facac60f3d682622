name: faults
models:
  teacher: { model: HuggingFaceTB/SmolLM2-360M-Instruct, slots: 2, slotTokens: 512 }
  student: { model: HuggingFaceTB/SmolLM2-135M-Instruct, slots: 2, slotTokens: 1024 }
ingest:
  sources:
    - files: collection
generate:
  rows: { template: 60, teacherRequest: 18, teacherAnswer: 0, teacherRecipe: 0 }
  concurrency: 2
  retries: 0
train:
  steps: 24
  batchSize: 1
  learningRate: 0.001
  validationRows: 2
  checkpoints: { everySteps: 8, keep: 1, keepBest: false }
evaluate: { requests: 6, seeds: 1, maxTokens: 100, concurrency: 1 }
serve:
  override: A benchmark replays too few requests to pass a gate.
