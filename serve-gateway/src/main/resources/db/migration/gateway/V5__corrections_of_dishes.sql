-- Her own title, ingredients and steps. What she was served stays in cooked, to learn from the difference.
alter table dishes add column corrected jsonb;
