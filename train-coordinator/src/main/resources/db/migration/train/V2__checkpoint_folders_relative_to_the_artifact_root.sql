-- A folder under the artifact root is kept relative to it, so that a moved or restored home names its own.
-- A job that named no folder had the default one.
DELETE FROM folder_holder USING job WHERE job.id = job_id AND job.finished_at IS NOT NULL;

UPDATE folder_holder SET checkpoint_folder = 'checkpoints/' || right(checkpoint_folder, 24)
FROM job WHERE job.id = job_id AND job.parameters::text NOT LIKE '%"folder":"%';

UPDATE training SET checkpoint_folder = 'checkpoints/' || right(checkpoint_folder, 24)
FROM job WHERE job.id = job_id AND job.parameters::text NOT LIKE '%"folder":"%';
