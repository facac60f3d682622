-- Users' values are json, not jsonb, which would reorder their keys and refuse an escaped NUL.
CREATE TABLE job (
    id               uuid PRIMARY KEY,
    kind             text        NOT NULL,
    parameters       json        NOT NULL,
    idempotency_key  text,
    state            text        NOT NULL DEFAULT 'queued'
        CHECK (state IN ('queued', 'running', 'succeeded', 'failed', 'cancelled')),
    attempt          integer     NOT NULL DEFAULT 0,
    crashes          integer     NOT NULL DEFAULT 0,
    cancel_requested boolean     NOT NULL DEFAULT false,
    done             bigint      NOT NULL DEFAULT 0,
    total            bigint      NOT NULL DEFAULT 0,
    unit             text        NOT NULL DEFAULT '',
    message          text,
    result           json,
    error            text,
    phases           jsonb       NOT NULL DEFAULT '[]',
    created_at       timestamptz NOT NULL DEFAULT now(),
    started_at       timestamptz,
    finished_at      timestamptz,
    UNIQUE (kind, idempotency_key)
);
CREATE INDEX job_by_age ON job (created_at DESC);
CREATE INDEX job_by_state ON job (state);

CREATE TABLE job_event (
    job_id uuid        NOT NULL REFERENCES job ON DELETE CASCADE,
    id     bigint GENERATED ALWAYS AS IDENTITY,
    at     timestamptz NOT NULL DEFAULT now(),
    type   text        NOT NULL,
    data   json        NOT NULL,
    PRIMARY KEY (job_id, id)
);

-- What one attempt of a job leaves for the next.
CREATE TABLE job_note (
    job_id uuid NOT NULL REFERENCES job ON DELETE CASCADE,
    name   text NOT NULL,
    value  json NOT NULL,
    PRIMARY KEY (job_id, name)
);

-- The columns that db-scheduler reads and writes.
CREATE TABLE scheduled_tasks (
    task_name            text        NOT NULL,
    task_instance        text        NOT NULL,
    task_data            bytea,
    execution_time       timestamptz NOT NULL,
    priority             smallint,
    picked               boolean     NOT NULL,
    picked_by            text,
    last_heartbeat       timestamptz,
    last_success         timestamptz,
    last_failure         timestamptz,
    consecutive_failures integer,
    version              bigint      NOT NULL,
    PRIMARY KEY (task_name, task_instance)
);
