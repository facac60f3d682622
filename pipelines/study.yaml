# An hour on 2 CPU cores: enough held-out requests for the gate to decide, and a model judge on a sample.
# Put some hundreds of recipes in ~/recipes. docs/benchmarks.md has the result on public collections.
name: study

models:
  teacher:
    model: HuggingFaceTB/SmolLM2-1.7B-Instruct
    slots: 32
    slotTokens: 512
  student:
    model: HuggingFaceTB/SmolLM2-360M-Instruct
    slots: 32
    slotTokens: 1280
  judge:
    model: HuggingFaceTB/SmolLM2-1.7B-Instruct
    quantization: q4_0
    slots: 8 # each slot reads the judge's instructions once
    slotTokens: 1024

ingest:
  sources:
    - files: ../samples/collection
      license: Apache-2.0
      attribution: Tadka's model-written sample recipes
    - files: ~/recipes

generate:
  rows:
    template: 560
    teacherRequest: 64
    teacherAnswer: 0
    teacherRecipe: 0
  mix: { recipe: 70, regional: 20, pantry: 10 }
  tailored: true # names each recipe for its request
  concurrency: 32
  retries: 0
  split: { validation: 0.03, test: 0.22 }

train:
  precision: bf16 # remove this on a CPU without bf16 instructions, where it is slower than fp32
  steps: 130
  batchSize: 2
  learningRate: 0.0005
  maxTokens: 800 # leaves out the long recipes, so the student learns to finish within the evaluation's limit
  validationRows: 12
  lora: { rank: 16, alpha: 32 }
  checkpoints: { everySteps: 65 }

evaluate:
  requests: 100
  seeds: 1
  maxTokens: 480
  concurrency: 32
  judgeSample: 30
