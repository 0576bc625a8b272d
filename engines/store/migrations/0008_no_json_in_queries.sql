-- From here on no query looks into a body, and the column `wake_at` counts, whatever the body says.

-- Whether any seat shows a deadline.
ALTER TABLE tables ADD COLUMN timed INTEGER NOT NULL DEFAULT 0;
UPDATE tables SET timed = 1
WHERE EXISTS (SELECT 1 FROM json_each(body, '$.seats') WHERE json_extract(value, '$.deadline') IS NOT NULL);

-- The name on the person's seat, if they have one.
ALTER TABLE named ADD COLUMN name TEXT;
UPDATE named SET name = (
    SELECT json_extract(seat.value, '$.name') FROM tables, json_each(tables.body, '$.seats') AS seat
    WHERE tables.id = named.table_id AND json_extract(seat.value, '$.user_id') = named.user_id
);

-- The servers that have removed the bot, and when that was noticed, on the wall clock.
CREATE TABLE departures (
    guild_id INTEGER PRIMARY KEY,
    at       REAL NOT NULL
) STRICT;
