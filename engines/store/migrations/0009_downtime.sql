-- The servers that have been out of reach while the bot ran. Times are on the bot's clock.
CREATE TABLE downtime (
    guild_id INTEGER PRIMARY KEY,
    lost     REAL NOT NULL,  -- in the outages that have ended
    since    REAL            -- the start of the present one
) STRICT;

-- A mark for each use of /forget-me, by which it is repeated on a backup that is restored. It holds no id.
CREATE TABLE forgotten (mark BLOB PRIMARY KEY) STRICT;

-- With the server in the index, the clock reads no table to find those that are due.
DROP INDEX tables_to_wake;
CREATE INDEX tables_to_wake ON tables (wake_at, guild_id) WHERE wake_at IS NOT NULL;
