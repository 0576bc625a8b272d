CREATE TABLE packs (
    hash TEXT PRIMARY KEY,
    body TEXT NOT NULL
) STRICT;

CREATE TABLE tables (
    id         INTEGER PRIMARY KEY AUTOINCREMENT,
    game       TEXT NOT NULL,
    guild_id   INTEGER NOT NULL,
    channel_id INTEGER NOT NULL,
    capacity   INTEGER NOT NULL,
    pack_hash  TEXT NOT NULL REFERENCES packs,
    seed       BLOB NOT NULL,
    status     TEXT NOT NULL,
    drawn      INTEGER NOT NULL,
    revision   INTEGER NOT NULL,
    options    TEXT NOT NULL DEFAULT '{}',
    -- The revision at which every audience was up to date and no computer was due.
    settled    INTEGER NOT NULL DEFAULT 0,
    opened_at  INTEGER NOT NULL DEFAULT (CAST(strftime('%s') AS INTEGER))
) STRICT;
CREATE INDEX tables_behind ON tables (id) WHERE settled < revision;

CREATE TABLE seats (
    table_id INTEGER NOT NULL REFERENCES tables,
    seat     INTEGER NOT NULL,
    name     TEXT NOT NULL,
    user_id  INTEGER,
    agent    TEXT,
    resigned INTEGER NOT NULL,
    awaited  INTEGER NOT NULL,
    asked_at INTEGER NOT NULL,
    faction  TEXT NOT NULL,
    PRIMARY KEY (table_id, seat)
) STRICT;
CREATE INDEX seats_by_user ON seats (user_id);

CREATE TABLE log (
    table_id   INTEGER NOT NULL REFERENCES tables,
    revision   INTEGER NOT NULL,
    kind       TEXT NOT NULL,
    seat       INTEGER,
    path       TEXT NOT NULL,
    events     TEXT NOT NULL,
    outcomes   TEXT NOT NULL,
    request_id INTEGER UNIQUE,
    played_at  INTEGER NOT NULL DEFAULT (CAST(strftime('%s') AS INTEGER)),
    snapshot   BLOB NOT NULL,
    PRIMARY KEY (table_id, revision)
) STRICT;

CREATE TABLE deliveries (
    table_id   INTEGER NOT NULL REFERENCES tables,
    audience   TEXT NOT NULL,
    channel_id INTEGER,
    message_id INTEGER,
    since      INTEGER NOT NULL,
    revision   INTEGER NOT NULL,
    digest     TEXT NOT NULL,
    PRIMARY KEY (table_id, audience)
) STRICT;
CREATE INDEX deliveries_by_channel ON deliveries (channel_id);

CREATE TABLE notes (
    key   TEXT PRIMARY KEY,
    value TEXT NOT NULL
) STRICT;
