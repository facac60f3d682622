# Base, tuned and preference-tuned on 100 requests that each refuse a food, in the models' own writing.
# Allow two hours on 2 CPU cores. It promotes nothing. docs/benchmarks.md has the result.
name: study
until: evaluate

models:
  teacher:
    model: HuggingFaceTB/SmolLM3-3B
    quantization: q4_0
    slots: 32
    slotTokens: 512
  student:
    model: HuggingFaceTB/SmolLM2-360M-Instruct
    slots: 32
    slotTokens: 576
  judge:
    model: HuggingFaceTB/SmolLM3-3B
    quantization: q4_0
    slots: 4
    slotTokens: 1024

ingest:
  sources:
    - files: ../samples/collection
      license: Apache-2.0
      attribution: Tadka's model-written sample recipes

generate:
  rows:
    template: 400
    teacherRequest: 32
    teacherAnswer: 0
    teacherRecipe: 0
    note: 0
  mix: { recipe: 70, regional: 20, pantry: 10 }
  tailored: true # names each recipe for its request
  pairs: 400
  retries: 0
  split: { validation: 0.03, test: 0.22 }

train:
  - &supervised
    precision: bf16 # remove this on a CPU without bf16 instructions, where it is slower than fp32
    steps: 100
    batchSize: 2
    learningRate: 0.0005
    maxTokens: 1000
    validationRows: 12
  - <<: *supervised
    preference: { steps: 80, batchSize: 2 }

evaluate:
  set: exclusions
  unaided: true
  againstInService: false
  requests: 100
  seeds: 1
  maxTokens: 448
  concurrency: 32
  judgeSample: 8
