-- A number for each run that people can say. Earlier runs are counted in the order in which they were queued.
CREATE TABLE run_number (
    run_id uuid PRIMARY KEY REFERENCES job ON DELETE CASCADE,
    number bigint NOT NULL UNIQUE GENERATED ALWAYS AS IDENTITY
);
INSERT INTO run_number (run_id) SELECT id FROM job WHERE kind = 'run' ORDER BY created_at, id;
