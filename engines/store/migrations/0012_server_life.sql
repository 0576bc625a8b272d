-- Who follows a table, to be told how it ends.
CREATE TABLE spectators (
    table_id INTEGER NOT NULL REFERENCES tables,
    user_id  INTEGER NOT NULL,
    PRIMARY KEY (table_id, user_id)
) STRICT;
CREATE INDEX spectators_by_user ON spectators (user_id);

-- What a player has written down for themselves.
CREATE TABLE private_notes (
    table_id INTEGER NOT NULL REFERENCES tables,
    user_id  INTEGER NOT NULL,
    words    TEXT NOT NULL,
    PRIMARY KEY (table_id, user_id)
) STRICT;
CREATE INDEX private_notes_by_user ON private_notes (user_id);

-- Problems that players have reported. A log never shrinks, so a table and a revision are a position.
CREATE TABLE reports (
    id       INTEGER PRIMARY KEY AUTOINCREMENT,
    guild_id INTEGER NOT NULL,
    table_id INTEGER REFERENCES tables,
    revision INTEGER,
    user_id  INTEGER NOT NULL,
    at       REAL NOT NULL,
    words    TEXT NOT NULL
) STRICT;
CREATE INDEX reports_by_user ON reports (user_id, at);
CREATE INDEX reports_by_table ON reports (table_id);
CREATE INDEX reports_by_age ON reports (at);

-- The bot's own posts in a server, such as its welcome.
CREATE TABLE server_posts (
    guild_id INTEGER NOT NULL,
    kind     TEXT NOT NULL,
    body     TEXT NOT NULL,
    PRIMARY KEY (guild_id, kind)
) STRICT;

-- Whom a moderator's action was for, until they are forgotten.
ALTER TABLE audit ADD COLUMN subject_id INTEGER;
ALTER TABLE audit ADD COLUMN subject_name TEXT;

-- The host's log begins with what happens next.
INSERT INTO followers SELECT 'log', id FROM happenings ORDER BY id DESC LIMIT 1;

-- A sweep looks for the pings that were held back.
CREATE INDEX deliveries_due ON deliveries (since) WHERE audience = 'due';
