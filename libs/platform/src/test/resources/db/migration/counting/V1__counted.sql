-- No unique key, so that a number counted twice shows.
CREATE TABLE counted (job_id uuid NOT NULL, number integer NOT NULL);
