-- The rules for everyone are the choice named house-rules.
create table people (
    id       uuid primary key,
    name     text        not null,
    rules    text        not null,
    -- A guest's last day, in the time zone of the phone that saved it.
    last_day date,
    zone     text        not null,
    version  bigint      not null,
    added_at timestamptz not null default now()
);
create unique index people_by_name on people (lower(name));

-- Versions rise in the order of the commits, so a replica that has seen one has seen all before it.
create table cookbook_changes (
    recipe_id text primary key,
    version   bigint not null unique,
    removed   boolean not null,
    change    text   not null
);
