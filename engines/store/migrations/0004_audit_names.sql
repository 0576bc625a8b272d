-- What the moderator was called at the time. It is null for earlier deeds, and once they are forgotten.

ALTER TABLE audit ADD COLUMN name TEXT;
