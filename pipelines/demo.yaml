# All five stages, sized for 2 CPU cores and 20 minutes. `./tadka demo` runs this.
name: demo

models:
  teacher:
    model: HuggingFaceTB/SmolLM2-1.7B-Instruct
    slots: 32 # one batch: on a CPU, 32 requests at once cost little more than a few
    slotTokens: 512
  student:
    model: HuggingFaceTB/SmolLM2-360M-Instruct
    slots: 6
    slotTokens: 1536 # a recipe to start from, and the answer

ingest:
  sources:
    - files: ../samples/collection
      license: Apache-2.0
      attribution: Tadka's model-written sample recipes

generate:
  rows:
    template: 96 # a template's request, a corpus recipe as the answer
    teacherRequest: 28 # the teacher's request for a corpus recipe
    teacherAnswer: 4 # a template's question, the teacher's short answer
    note: 6 # a question and its answer, from the collection
    teacherRecipe: 0 # a whole recipe costs this teacher over a minute
  concurrency: 32
  retries: 0

train:
  steps: 48
  batchSize: 1
  learningRate: 0.0005
  maxTokens: 768
  validationRows: 4
  lora: { rank: 16, alpha: 32 }
  checkpoints: { everySteps: 24 }

evaluate:
  requests: 4
  seeds: 1
  maxTokens: 400

serve:
  override: The demo replays 4 requests, too few to pass a gate.
