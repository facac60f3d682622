CREATE TABLE stage_score (
    run_id uuid NOT NULL REFERENCES job ON DELETE CASCADE,
    stage  text NOT NULL,
    score  json NOT NULL,
    PRIMARY KEY (run_id, stage)
);
