CREATE TABLE downtime (
    guild_id BIGINT PRIMARY KEY,
    lost     DOUBLE PRECISION NOT NULL,
    since    DOUBLE PRECISION
);

CREATE TABLE forgotten (mark BYTEA PRIMARY KEY);

DROP INDEX tables_to_wake;
CREATE INDEX tables_to_wake ON tables (wake_at, guild_id) WHERE wake_at IS NOT NULL;
