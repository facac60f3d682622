-- The sessions that the operator has signed out of. Their cookies still bear a good signature, and are refused.
CREATE TABLE ended_session (
    id         text PRIMARY KEY,
    expires_at timestamptz NOT NULL
);
