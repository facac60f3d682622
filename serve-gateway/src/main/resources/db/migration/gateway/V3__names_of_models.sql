-- What people know a model as, and the run that made it.
alter table models
    add column name   text,
    add column run_id uuid;
