ALTER TABLE results ADD COLUMN game TEXT NOT NULL DEFAULT '', ADD COLUMN aliased BIGINT NOT NULL DEFAULT 0;

ALTER TABLE ratings
    ADD COLUMN start_mu DOUBLE PRECISION, ADD COLUMN start_sigma DOUBLE PRECISION,
    ADD COLUMN start_games BIGINT, ADD COLUMN start_wins BIGINT;

CREATE TABLE scorebooks (
    guild_id BIGINT PRIMARY KEY,
    writes   BIGINT NOT NULL,
    outdated BIGINT NOT NULL
);

CREATE TABLE aliases (
    alias        BIGINT PRIMARY KEY,
    guild_id     BIGINT NOT NULL,
    user_id      BIGINT,
    mark         BYTEA,
    last_game_at DOUBLE PRECISION NOT NULL
);
CREATE INDEX aliases_by_server ON aliases (guild_id);

CREATE TABLE aliased_seats (
    table_id BIGINT NOT NULL REFERENCES tables ON DELETE CASCADE,
    seat     BIGINT NOT NULL,
    alias    BIGINT NOT NULL,
    PRIMARY KEY (table_id, seat)
);

UPDATE results SET game = own.game, body = (results.body::jsonb || jsonb_build_object(
    'rated', results.body::jsonb @> '{"contest": true}'
        AND NOT own.body @> '{"unrated": true}' AND NOT own.body @> '{"options": {"hints": "on"}}',
    'voided', own.body @> '{"voided": true}',
    'called_off', own.body ->> 'ending' <> '' AND NOT own.body @> '{"stopped": true}'
))::text
FROM (SELECT id, game, body::jsonb FROM tables WHERE status = 'finished') AS own WHERE own.id = results.table_id;
CREATE INDEX results_in_order ON results (guild_id, game, ended_at, table_id);
CREATE INDEX results_aliased ON results (guild_id, game, ended_at) WHERE aliased = 1;

UPDATE ratings SET start_mu = mu, start_sigma = sigma, start_games = games, start_wins = wins WHERE games > 0;
UPDATE ratings SET
    start_mu = (earlier ->> 'mu')::float8, start_sigma = (earlier ->> 'sigma')::float8,
    start_games = (earlier ->> 'games')::bigint, start_wins = (earlier ->> 'wins')::bigint
FROM (
    SELECT DISTINCT ON (1, 2, 3) guild_id, game, (value ->> 'user_id')::bigint AS user_id, value -> 'before' AS earlier
    FROM results, jsonb_array_elements(body::jsonb -> 'placings') WHERE jsonb_typeof(value -> 'before') = 'object'
    ORDER BY 1, 2, 3, value -> 'before' -> 'games', ended_at, table_id
) AS changes
WHERE (changes.guild_id, changes.game, changes.user_id) = (ratings.guild_id, ratings.game, ratings.user_id);

UPDATE ratings SET start_mu = NULL, start_sigma = NULL, start_games = NULL, start_wins = NULL
WHERE start_games = 0 OR NOT EXISTS (
    SELECT 1 FROM named CROSS JOIN tables
    WHERE tables.id = named.table_id AND named.user_id = ratings.user_id
        AND tables.guild_id = ratings.guild_id AND tables.game = ratings.game
        AND status = 'finished' AND body::jsonb ->> 'ended_at' IS NULL
);

INSERT INTO scorebooks SELECT DISTINCT guild_id, 0, 1 FROM results WHERE ended_at IS NOT NULL;
