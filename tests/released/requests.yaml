# The requests that a released manual shows, and what it says of their answers. Add a release's new ones, and change none.
# tests/journey/test_released.py replays them in order, on the stored trained home.
#
#   ask      the service, the method and the path, which is under /api/v1 unless it starts with /v1
#   body     JSON; or `files`, a form
#   job      the answer is a job, which must succeed. The other keys then describe its result
#   status   by default any success; `refused` is a complaint about the request from a route that exists
#   gives    fields that the answer has; `is` values that it holds; `shows` words in its text
#   keep     names for values, which later requests use as $NAME. $STUDENT and $ARTIFACTS are given

ingest:
  - ask: ingest POST /corpora
    files: &dal |
      title,ingredients,steps
      Plain Dal,1 cup red lentils;2 tbsp ghee;salt,Simmer it all.
      Tomato Soup,4 tomatoes;1 tsp zorblatt,Boil it.
      Thin Air,,Wait.
    form: { license: CC-BY-4.0, attribution: Our family, similarity: "0.9" }
    job: true
    gives: [headline, diets, background, skipped, firstSkipped, leftOut, corrected]
    is: { read: 3, kept: 2, duplicates: 0, rejected: 1, unknownIngredients: 1, reused: false }
    keep: { NEW_CORPUS: id }
  - { ask: ingest POST /uploads, files: *dal, keep: { UPLOAD: id } }
  - ask: ingest POST /corpora
    body: { sources: [{ upload: $UPLOAD, license: CC-BY-4.0, attribution: Our family }], similarity: 0.9 }
    job: true
    gives: [firstRejects.0.file, firstRejects.0.place, firstRejects.0.reason]
    is: { id: $NEW_CORPUS, reused: true }
  - { ask: ingest POST /corpora/settings, body: { sources: [{ gutenberg: 25914, refresh: true }] }, is: { similarity: 0.85 } }
  - { ask: "ingest GET /corpora?page=0&size=1000", gives: [items.0.id] }
  - { ask: ingest GET /corpora/$NEW_CORPUS, gives: [parents, parameters], is: { kept: 2 } }
  - ask: ingest GET /corpora/$NEW_CORPUS/recipes?q=dal&diet=vegetarian&duplicates=true
    gives: [ingredients, steps, duplicateOf, evidence, unknown, servings, tags, details, source.place, source.format, source.url]
    is: { title: Plain Dal, diet: vegetarian, allergens: [milk], source.license: CC-BY-4.0, source.attribution: Our family }
    keep: { RECIPE: id }
  - { ask: "ingest GET /corpora/$NEW_CORPUS/search?q=plain+dal&diet=vegetarian", is: { items.0.id: $RECIPE } }
  - { ask: ingest GET /corpora/$NEW_CORPUS/rejects, gives: [items.0.file, items.0.place, items.0.reason] }
  - { ask: ingest GET /corpora/$NEW_CORPUS/skipped, is: { items: [] } }
  - { ask: ingest GET /corpora/$NEW_CORPUS/left-out, gives: [items] }
  - { ask: ingest GET /corpora/$NEW_CORPUS/background, is: { items: [] } }
  - ask: ingest GET /corpora/$NEW_CORPUS/unknown-ingredients
    gives: [items.0.exampleId]
    is: { items.0.ingredient: zorblatt, items.0.recipes: 1 }
  - ask: ingest POST /corpora/$NEW_CORPUS/corrections
    body: { corrections: [{ recipeId: $RECIPE, diet: vegetarian, allergens: [milk, peanuts], reason: Our masala }] }
    job: true
    keep: { CORRECTED: id }
  - { ask: ingest GET /corpora/$CORRECTED, is: { parents.0: $NEW_CORPUS, corrected: 1 } }
  - { ask: ingest GET /corrections, is: { items.0.recipeId: $RECIPE } }
  - { ask: ingest DELETE /corrections/$RECIPE }
  - { ask: ingest POST /diet/classify, body: { recipes: [{ ingredients: [ghee] }] }, is: { results.0.diet: vegetarian } }

runs and plans:
  - { ask: console GET /runs, is: { items.0.state: succeeded }, keep: { RUN: items.0.id } }
  - { ask: "console GET /runs?size=0", status: refused, is: { errors.0.field: size } }
  - { ask: console GET /jobs, is: { items.0.id: $RUN } }
  - { ask: console GET /jobs/$RUN, gives: [message, profile.phases.0.bottleneck, profile.phases.0.evidence] }
  - { ask: console POST /jobs/$RUN/cancel, body: {}, is: { state: succeeded } }
  - { ask: console POST /plans, body: { target: { corpusBytes: 1GB } }, is: { verdict.buy: nothing } }
  - { ask: console POST /plans, body: { preset: dgx-spark, prices: { gpuHour: 2.5 } }, gives: [verdict] }
  - { ask: console POST /plans, body: { runId: $RUN, target: { gpus: 64, nodes: 8 } }, gives: [verdict] }
  - { ask: console GET /engines, is: { items.0.role: student } }
  - { ask: console GET /hosts, gives: [items] }
  - { ask: console GET /service, is: { differences: [] }, keep: { CORPUS: corpusId } }
  - { ask: gateway GET /routes/tuned, keep: { MODEL: modelId, REPORT: evaluationId } }
  - { ask: gateway GET /models/$MODEL, keep: { ADAPTER: adapterId, BASE_MODEL: baseModel } }
  - { ask: eval GET /evaluations/$REPORT, is: { gate: too_few_samples }, keep: { DATASET: subject.datasetId } }

datasets and training:
  - ask: gen POST /datasets/settings
    body:
      rows: { template: 12, teacherRequest: 0, teacherAnswer: 0, teacherRecipe: 0 }
      mix: { recipe: 35, regional: 35, adapt: 8, pantry: 6, substitution: 6, crossover: 4, nutrition: 3, technique: 3 }
      seed: 1
      grounded: false
      tailored: false
      concurrency: 32
      temperature: 0.7
      maxTokens: { request: 40, answer: 48, recipe: 512 }
      retries: 2
      timeoutSeconds: 600
      split: { validation: 0.1, test: 0.1 }
      imports: [{ hub: owner/name, revision: main, license: MIT }]
    gives: [templates]
  - { ask: gen POST /datasets/preview, body: &rows { corpusId: $CORPUS, settings: { rows: { template: 12 } } }, job: true, gives: [rows.0] }
  - { ask: gen POST /datasets, body: *rows, job: true, gives: [id] }
  - ask: train POST /trainings/settings
    body:
      method: lora
      lora: { rank: 16, alpha: 32, dropout: 0 }
      device: auto
      precision: auto
      epochs: 2
      batchSize: 8
      microBatchSize: 1
      learningRate: 0.0002
      schedule: cosine
      warmupFraction: 0.05
      weightDecay: 0
      maxGradientNorm: 1
      seed: 0
      maxTokens: 2048
      validationRows: 64
      activationCheckpointing: false
      ranks: 1
      loaderWorkers: 0
      stagingFolder: /nvme/scratch
      recovery: { restarts: 3, stallSeconds: 600 }
      checkpoints: { everySteps: 100, keep: 2, keepBest: true, asynchronous: true, writerThreads: 2, folder: /mnt/lustre }
  - ask: train POST /trainings/settings
    body:
      method: full
      steps: 10
      hosts: [spark-1, spark-2]
      image: nvcr.io/nvidia/pytorch:25.11-py3
      network: { rdma: required, interfaceName: enp1s0f0np0 }
    is: { learningRate: 0.00001 }
  - ask: train POST /trainings/settings
    body:
      image: tadka-trainer:0.1.0
      kubernetes: { nodes: 2, volumeClaim: tadka-shared, mountPath: /srv/tadka/shared, rdmaResource: rdma/hca }

evaluation:
  - ask: eval POST /checks
    body: { request: "a curry, no coconut", answer: Fry the onion in coconut oil. }
    gives: [violations.0.line, unknown, understood]
    is: { violations.0.term: coconut oil, violations.0.kind: excluded }
  - { ask: eval POST /evaluation-sets, body: { name: Ours, questions: [{ request: a barley soup for nine }] }, keep: { SET: id } }
  - ask: eval POST /evaluations
    body:
      datasetId: $DATASET
      adapterId: $ADAPTER
      student: { model: $BASE_MODEL, endpoints: [$STUDENT] }
      settings:
        set: $SET
        requests: 1
        seeds: 1
        concurrency: 64
        maxTokens: 8
        temperature: 0.7
        breakLoops: true
        judgeSample: 1
        gate: { minRequests: 30, margin: 0.05, maxFailureRate: 0.5 }
    job: true
    is: { gate: too_few_samples }
  - { ask: eval GET /evaluations/$REPORT/page, shows: [<html] }
  - { ask: eval GET /evaluations/$REPORT/verification, is: { intact: true } }
  - { ask: eval POST /evaluations/$REPORT/regrade, body: {}, job: true, is: { gate: too_few_samples } }

recipes:
  - ask: gateway POST /recipes
    body: { request: a chickpea curry, model: tuned, seed: 1, stream: false, houseRules: false }
    gives: [title, ingredients.0, steps.0, markdown, servings, model, origin, changes, adaptedFrom, fallback, notice, source, repairs]
    keep: { DISH: id }
  - { ask: gateway POST /recipes, body: { request: for two, earlier: [a chickpea curry], dishId: $DISH }, gives: [title, changes] }
  - { ask: gateway POST /recipes, body: { request: a chickpea curry, model: $MODEL, own: true, grounded: false }, gives: [title] }
  - { ask: gateway POST /recipes, body: { request: a chickpea curry, stream: true }, shows: [understood, ingredient, title, step, done] }
  - { ask: gateway POST /comparisons, body: { request: a chickpea curry }, is: { results.0.model: base, results.1.model: tuned } }
  - { ask: gateway GET /audit, gives: [items.0.model, items.0.seed, items.0.raw, items.0.shown, items.0.repairs, items.0.totalMillis] }
  - { ask: gateway GET /feedback, gives: [items.0] }
  - { ask: gateway POST /feedback/exports, body: {}, gives: [id] }
  - { ask: gateway POST /keys, body: { name: A client }, gives: [key] }
  - { ask: gateway GET /v1/models, shows: ['"base"', '"tuned"'] }
  - ask: gateway POST /v1/chat/completions
    body: { model: base, messages: [{ role: user, content: Hello }], max_tokens: 4, stop: [END], stream: true, houseRules: false }
    shows: [chat.completion.chunk, finish_reason, "[DONE]"]

models and routes:
  - { ask: gateway POST /adapters, body: { path: $ARTIFACTS/adapter/$ADAPTER }, is: { baseModel: $BASE_MODEL } }
  - { ask: gateway POST /models, body: { baseModel: $BASE_MODEL, endpoints: [$STUDENT], adapterId: $ADAPTER }, is: { id: $MODEL } }
  - { ask: gateway POST /models, body: { baseModel: $BASE_MODEL, endpoints: [$STUDENT] }, keep: { UNTUNED: id } }
  - { ask: gateway PUT /routes/tuned, body: { modelId: $MODEL, evaluationId: $REPORT }, status: refused }
  - { ask: gateway PUT /routes/tuned, body: { modelId: $UNTUNED, override: A trial, percent: 10 }, is: { percent: 10 }, keep: { CHANGE: id } }
  - { ask: "gateway POST /routes/tuned/rollback?from=$CHANGE", body: {}, is: { modelId: $MODEL, percent: 100 } }
  - { ask: "gateway POST /routes/tuned/rollback?from=$CHANGE", body: {}, status: refused }
  - { ask: gateway GET /routes/tuned/history, is: { items.1.override: A trial } }
  - { ask: gateway PUT /corpus, body: { corpusId: $CORPUS }, is: { corpusId: $CORPUS } }
  - { ask: gateway GET /service, is: { corpusId: $CORPUS } }
  - { ask: gateway GET /service/faults, is: { items: [] } }
  - { ask: console POST /runs/$RUN/promotion, body: {}, status: refused }
  - { ask: console POST /runs/$RUN/promotion, body: { override: Two requests are too few. } }
  - { ask: gateway PUT /passphrase, body: { passphrase: cumin and coriander } }
  - { ask: console DELETE /engines/student }
