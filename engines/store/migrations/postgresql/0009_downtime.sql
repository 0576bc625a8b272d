CREATE TABLE downtime (
    guild_id BIGINT PRIMARY KEY,
    lost     DOUBLE PRECISION NOT NULL,
    since    DOUBLE PRECISION
);

CREATE TABLE forgotten (mark BYTEA PRIMARY KEY, at DOUBLE PRECISION NOT NULL);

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
