name: journey
models:
  teacher: { model: HuggingFaceTB/SmolLM2-135M-Instruct, slots: 2, slotTokens: 512 }
  student: { model: HuggingFaceTB/SmolLM2-135M-Instruct, slots: 2, slotTokens: 1024 }
ingest:
  sources:
    - files: ../../samples/collection
      license: Apache-2.0
generate:
  rows: { template: 60, teacherRequest: 2, teacherAnswer: 0, teacherRecipe: 0 }
  retries: 0
train:
  steps: 8
  batchSize: 1
  learningRate: 0.001
  validationRows: 2
  checkpoints: { everySteps: 4 }
evaluate: { requests: 2, seeds: 1, maxTokens: 40 }
serve:
  override: A test replays too few requests to pass a gate.
