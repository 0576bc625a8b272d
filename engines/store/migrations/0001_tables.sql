CREATE TABLE packs (
    hash TEXT PRIMARY KEY,
    body TEXT NOT NULL
) STRICT;

-- `body` is the whole table as JSON. The columns before it repeat what tables are looked up by.
CREATE TABLE tables (
    id        INTEGER PRIMARY KEY AUTOINCREMENT,
    game      TEXT NOT NULL,
    guild_id  INTEGER NOT NULL,
    pack_hash TEXT NOT NULL REFERENCES packs,
    status    TEXT NOT NULL DEFAULT '',
    revision  INTEGER NOT NULL DEFAULT 0,
    wake_at   REAL,
    -- The revision at which every audience was up to date and no computer was due.
    settled   INTEGER NOT NULL DEFAULT 0,
    body      TEXT NOT NULL DEFAULT ''
) STRICT;
CREATE INDEX tables_behind ON tables (id) WHERE settled < revision;
CREATE INDEX tables_to_wake ON tables (wake_at) WHERE wake_at IS NOT NULL;
CREATE INDEX tables_by_server ON tables (guild_id, status);

-- Everyone whom a table's body names.
CREATE TABLE named (
    table_id INTEGER NOT NULL REFERENCES tables,
    user_id  INTEGER NOT NULL,
    playing  INTEGER NOT NULL,
    PRIMARY KEY (table_id, user_id)
) STRICT, WITHOUT ROWID;
CREATE INDEX named_by_user ON named (user_id, playing);

CREATE TABLE log (
    table_id   INTEGER NOT NULL REFERENCES tables,
    revision   INTEGER NOT NULL,
    request_id INTEGER,
    entry      TEXT NOT NULL,
    PRIMARY KEY (table_id, revision)
) STRICT, WITHOUT ROWID;
CREATE UNIQUE INDEX log_by_request ON log (request_id) WHERE request_id IS NOT NULL;

CREATE TABLE snapshots (
    table_id INTEGER NOT NULL REFERENCES tables,
    revision INTEGER NOT NULL,
    state    BLOB NOT NULL,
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

CREATE TABLE people (
    user_id INTEGER PRIMARY KEY,
    body    TEXT NOT NULL
) STRICT;

CREATE TABLE servers (
    guild_id INTEGER PRIMARY KEY,
    body     TEXT NOT NULL
) STRICT;

CREATE TABLE audit (
    id       INTEGER PRIMARY KEY,
    guild_id INTEGER NOT NULL,
    at       INTEGER NOT NULL,
    user_id  INTEGER,
    table_id INTEGER,
    deed     TEXT NOT NULL
) STRICT;
CREATE INDEX audit_by_server ON audit (guild_id);

CREATE TABLE ratings (
    guild_id INTEGER NOT NULL,
    game     TEXT NOT NULL,
    user_id  INTEGER NOT NULL,
    mu       REAL NOT NULL,
    sigma    REAL NOT NULL,
    games    INTEGER NOT NULL,
    wins     INTEGER NOT NULL,
    PRIMARY KEY (guild_id, game, user_id)
) STRICT;

CREATE TABLE notes (
    key   TEXT PRIMARY KEY,
    value TEXT NOT NULL
) STRICT;
