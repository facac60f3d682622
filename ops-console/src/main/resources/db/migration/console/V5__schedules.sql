-- A pipeline that runs again and again. No column may be called run_id or job_id: gc would take the row for a run's
-- history, and with --keep-days no longer keep the uploads that its pipeline names.
CREATE TABLE schedule (
    name     text PRIMARY KEY,
    cron     text NOT NULL,
    zone     text NOT NULL,
    pipeline json NOT NULL,
    due_at   timestamptz NOT NULL,
    last_run uuid REFERENCES job ON DELETE SET NULL,
    problem  text
);
