-- Times are on the wall clock. `body` is what the person's inbox message last showed, as JSON.
CREATE TABLE inboxes (
    user_id     INTEGER PRIMARY KEY,
    -- `changes` counts what may have outdated the message, and `settled` how much of that it has taken in.
    changes     INTEGER NOT NULL DEFAULT 1,
    settled     INTEGER NOT NULL DEFAULT 0,
    due_at      REAL,
    seen_at     REAL NOT NULL DEFAULT 0,
    -- The first of the visits that have followed each other day by day.
    daily_since REAL NOT NULL DEFAULT 0,
    body        TEXT NOT NULL DEFAULT '{}'
) STRICT;
CREATE INDEX inboxes_behind ON inboxes (user_id) WHERE settled < changes;
CREATE INDEX inboxes_due ON inboxes (due_at) WHERE due_at IS NOT NULL;
