-- The job of a stage whose run has ended. It stays here until its service says that it has stopped.
CREATE TABLE abandoned_job (
    stage     text NOT NULL,
    stage_job text PRIMARY KEY
);

-- Runs from when the gateway knew a student only by its address. Each stays until the gateway knows how to start it.
CREATE TABLE unrecorded_run (
    run_id uuid PRIMARY KEY REFERENCES job ON DELETE CASCADE
);
INSERT INTO unrecorded_run SELECT run_id FROM stage_score WHERE stage = 'evaluate';
