-- The corrections that every ingest applies, one for each recipe, in the order in which they were last made.
CREATE TABLE correction (
    recipe_id text PRIMARY KEY,
    position  bigint GENERATED ALWAYS AS IDENTITY,
    content   jsonb NOT NULL
);

-- Older corpora whose corrections were copied from their manifests, so that a withdrawn one is not copied again.
CREATE TABLE adopted_corpus (
    corpus_id text PRIMARY KEY
);
