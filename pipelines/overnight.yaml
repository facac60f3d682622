# Your own recipes on a laptop: whole answers from the teacher, a larger student and a model judge.
# Put your recipes in ~/recipes, or change `files`. Allow 16 GiB of memory.
name: overnight

models:
  teacher:
    model: HuggingFaceTB/SmolLM3-3B # a larger model teaches better, if it fits
    quantization: q4_0 # 1.7 GiB, and 2.8 GiB for the slots
    slots: 32
    slotTokens: 1280
  student:
    model: HuggingFaceTB/SmolLM2-1.7B-Instruct
    slots: 8 # 2.3 GiB, and as much again for each adapter
    slotTokens: 1536
  judge:
    model: HuggingFaceTB/SmolLM3-3B
    quantization: q4_0 # the teacher's file, and 0.8 GiB for the slots
    slots: 8
    slotTokens: 1536

ingest:
  sources:
    - files: ~/recipes

feedback: latest

generate:
  rows:
    template: 400
    teacherRequest: 128
    teacherAnswer: 64
    teacherRecipe: 192
  concurrency: 32
  retries: 1
  split: { validation: 0.05, test: 0.15 }

train:
  epochs: 1
  batchSize: 4
  learningRate: 0.0003
  maxTokens: 1024
  validationRows: 24
  activationCheckpointing: true
  lora: { rank: 16, alpha: 32 }
  checkpoints: { everySteps: 20 }

evaluate:
  requests: 60
  seeds: 1
  concurrency: 8
  judgeSample: 30

# With no serve.override, `tuned` moves to the new adapter only if it passes its gate.
