create table models (
    id             text primary key,
    base_model     text        not null,
    adapter_id     text,
    weights_id     text,
    prompt_version integer     not null,
    endpoints      text[]      not null,
    -- The install's outside backend when the model was registered, if it had one.
    backend_url    text,
    created_at     timestamptz not null default now()
);

-- Only ever added to. An alias's newest row is its route.
create table route_changes (
    id            bigint generated always as identity primary key,
    alias         text        not null,
    model_id      text        not null references models,
    percent       integer     not null check (percent between 1 and 100),
    rest_model_id text references models,
    evaluation_id text,
    override      text,
    rollback      boolean     not null,
    -- What a rollback returns to.
    previous_id   bigint references route_changes,
    changed_at    timestamptz not null default now(),
    check ((percent = 100) = (rest_model_id is null))
);
create index route_changes_by_alias on route_changes (alias, id desc);

create table choices (
    name  text primary key,
    value text not null
);

create table ask_keys (
    id         uuid primary key,
    name       text        not null,
    sha256     text        not null unique,
    created_at timestamptz not null default now()
);

create table dishes (
    id         uuid primary key,
    title      text        not null,
    request    text        not null,
    cooked     jsonb       not null,
    favourite  boolean     not null default false,
    liked      boolean,
    note       text        not null default '',
    created_at timestamptz not null default now()
);
create index dishes_newest_first on dishes (created_at desc);

create table audit (
    id     uuid primary key,
    at     timestamptz not null,
    -- Not jsonb, which refuses some text that a caller or a model can write.
    record text        not null
);
create index audit_newest_first on audit (at desc);
