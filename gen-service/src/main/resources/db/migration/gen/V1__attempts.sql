-- Every try at a row of an unfinished dataset. Rows belong to an input key rather than to a job, so a job that is
-- submitted again carries on where the last one stopped, and other parameters never see them.
CREATE TABLE row_attempt (
    input_key text    NOT NULL,
    row_id    text    NOT NULL,
    attempt   integer NOT NULL,
    kept      boolean NOT NULL,
    body      text    NOT NULL,
    PRIMARY KEY (input_key, row_id, attempt)
);
