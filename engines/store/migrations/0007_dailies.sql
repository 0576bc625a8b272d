-- `day` counts days since 1970, in UTC. `body` is the challenge as JSON.
CREATE TABLE dailies (
    guild_id INTEGER NOT NULL,
    day      INTEGER NOT NULL,
    posted   INTEGER NOT NULL DEFAULT 0,
    body     TEXT NOT NULL,
    PRIMARY KEY (guild_id, day)
) STRICT;
CREATE INDEX dailies_unposted ON dailies (day) WHERE posted = 0;
