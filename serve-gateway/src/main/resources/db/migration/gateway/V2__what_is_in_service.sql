-- How the install starts the model's server, as the student's section of a pipeline in JSON. Such a model has no
-- endpoints on record: they follow from the install's ports, which change when it is moved or restored.
alter table models add column student text;

-- What a promotion changed along with its route, so that its rollback can undo that too.
alter table route_changes
    add column corpus_id          text,
    add column replaced_corpus_id text,
    add column base_model_id      text references models;

-- Corrected corpora that were put in service, or that the operator passed over. Neither is taken up again unasked.
create table heeded_corrections (
    corpus_id text primary key
);
