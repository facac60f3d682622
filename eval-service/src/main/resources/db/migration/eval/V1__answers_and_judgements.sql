-- The answers of a replay that has no report yet. They are keyed by the replay's inputs rather than by job, so that a
-- new job also picks up where a failed one stopped. JSON is held as text because jsonb refuses a model's NUL.
create table unreported_exchanges (
    replay_key text not null,
    place      text not null,
    exchange   text not null,
    primary key (replay_key, place)
);

-- What each judge replied to each question, so that no question is put twice.
create table judge_replies (
    question_key text primary key,
    reply        text        not null,
    replied_at   timestamptz not null default now()
);
