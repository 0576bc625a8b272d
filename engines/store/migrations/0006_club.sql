-- `writes` counts every save, also those that leave the revision alone. A save names the count that it read.
ALTER TABLE tables ADD COLUMN writes INTEGER NOT NULL DEFAULT 0;
-- What a league or a queue opened the table for, so that it is not opened twice.
ALTER TABLE tables ADD COLUMN origin TEXT;
CREATE UNIQUE INDEX tables_by_origin ON tables (origin) WHERE origin IS NOT NULL;

-- Each is stored with the change that brought it about, and happens to a table once.
CREATE TABLE happenings (
    id       INTEGER PRIMARY KEY AUTOINCREMENT,
    table_id INTEGER NOT NULL REFERENCES tables,
    kind     TEXT NOT NULL,
    UNIQUE (table_id, kind)
) STRICT;
-- The last happening that each follower has dealt with.
CREATE TABLE followers (
    name     TEXT PRIMARY KEY,
    position INTEGER NOT NULL
) STRICT;
-- Following these fills in the results of earlier games, which takes their rules.
INSERT INTO happenings (table_id, kind) SELECT id, status FROM tables ORDER BY id;
INSERT INTO followers SELECT column1, (SELECT coalesce(max(id), 0) FROM happenings)
FROM (VALUES ('leagues'), ('announcements'));

CREATE TABLE results (
    table_id INTEGER PRIMARY KEY REFERENCES tables,
    guild_id INTEGER NOT NULL,
    ended_at REAL,
    body     TEXT NOT NULL
) STRICT;

-- A ban belongs to a server and a block to a person. Of someone who was forgotten, only the mark is left.
CREATE TABLE exclusions (
    id       INTEGER PRIMARY KEY,
    kind     TEXT NOT NULL,
    owner_id INTEGER NOT NULL,
    user_id  INTEGER,
    name     TEXT,
    mark     BLOB NOT NULL,
    UNIQUE (kind, owner_id, user_id)
) STRICT;

CREATE TABLE tickets (
    id       INTEGER PRIMARY KEY AUTOINCREMENT,
    guild_id INTEGER NOT NULL,
    user_id  INTEGER NOT NULL,
    body     TEXT NOT NULL,
    UNIQUE (guild_id, user_id)
) STRICT;

-- Who wants to hear of new lobbies, and when they last did.
CREATE TABLE alerts (
    guild_id INTEGER NOT NULL,
    game     TEXT NOT NULL,
    user_id  INTEGER NOT NULL,
    told_at  REAL NOT NULL DEFAULT 0,
    PRIMARY KEY (guild_id, game, user_id)
) STRICT;

-- `body` is the whole league as JSON, and `posted` what Discord has been told of it.
CREATE TABLE leagues (
    id       INTEGER PRIMARY KEY AUTOINCREMENT,
    guild_id INTEGER NOT NULL,
    follows  INTEGER UNIQUE REFERENCES leagues,
    revision INTEGER NOT NULL DEFAULT 0,
    wake_at  REAL,
    settled  INTEGER NOT NULL DEFAULT 0,
    body     TEXT NOT NULL DEFAULT '',
    posted   TEXT NOT NULL DEFAULT '{}'
) STRICT;
CREATE INDEX leagues_by_server ON leagues (guild_id);
CREATE INDEX leagues_behind ON leagues (id) WHERE settled < revision;
CREATE INDEX leagues_to_wake ON leagues (wake_at) WHERE wake_at IS NOT NULL;
