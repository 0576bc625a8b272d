-- What the moderator did, as a stored message. It is null for earlier rows, which have only the English in `deed`.

ALTER TABLE audit ADD COLUMN message TEXT;
