-- The servers that have been out of reach while the bot ran. Times are on the bot's clock.
CREATE TABLE downtime (
    guild_id INTEGER PRIMARY KEY,
    lost     REAL NOT NULL,  -- in the outages that have ended
    since    REAL            -- the start of the present one
) STRICT;

-- A mark for each use of /forget-me, by which it is repeated on a backup that is restored. It holds no id.
CREATE TABLE forgotten (mark BLOB PRIMARY KEY, at REAL NOT NULL) STRICT;

-- With the server in the index, the clock reads no table to find those that are due.
DROP INDEX tables_to_wake;
CREATE INDEX tables_to_wake ON tables (wake_at, guild_id) WHERE wake_at IS NOT NULL;

-- Downtime is counted from the last beat of the earlier release, whose deadlines have been given none back.
INSERT INTO notes SELECT 'first beat', value FROM notes WHERE key = 'beat';
INSERT INTO notes SELECT 'beat', value || ' ' || value FROM notes WHERE key = 'clock' ON CONFLICT DO NOTHING;
DELETE FROM notes WHERE key = 'clock';

-- The hands of forgotten people, which a delivery under way could write back.
DELETE FROM deliveries WHERE audience LIKE 'hand %' AND NOT EXISTS (
    SELECT 1 FROM named WHERE named.table_id = deliveries.table_id AND 'hand ' || named.user_id = audience
);
