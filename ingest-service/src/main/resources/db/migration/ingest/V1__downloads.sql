-- The newest copy of each category or book that was fetched, so that a second run asks nobody again.
CREATE TABLE download (
    request_key text PRIMARY KEY,
    upload_id   text        NOT NULL,
    fetched_at  timestamptz NOT NULL DEFAULT now()
);
