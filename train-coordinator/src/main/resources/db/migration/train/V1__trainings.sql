-- Where each job's checkpoints are. What they hold is read from the folder, whose commit markers are the record.
CREATE TABLE training (
    job_id            uuid PRIMARY KEY,
    checkpoint_folder text        NOT NULL,
    artifact_id       text,
    created_at        timestamptz NOT NULL DEFAULT now()
);
CREATE INDEX training_by_artifact ON training (artifact_id);

-- Jobs with the same inputs share a folder, so that one carries on from another. One at a time may write to it.
CREATE TABLE folder_holder (
    checkpoint_folder text PRIMARY KEY,
    job_id            uuid NOT NULL
);
