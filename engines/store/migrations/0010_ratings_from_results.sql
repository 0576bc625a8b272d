-- `aliased` says whether anyone in the game is rated under an alias.
ALTER TABLE results ADD COLUMN game TEXT NOT NULL DEFAULT '';
ALTER TABLE results ADD COLUMN aliased INTEGER NOT NULL DEFAULT 0;

-- The rating that a person had before results were kept, if any.
ALTER TABLE ratings ADD COLUMN start_mu REAL;
ALTER TABLE ratings ADD COLUMN start_sigma REAL;
ALTER TABLE ratings ADD COLUMN start_games INTEGER;
ALTER TABLE ratings ADD COLUMN start_wins INTEGER;

-- `writes` counts the changes to a server's results and ratings. `outdated` ones are to be worked out again.
CREATE TABLE scorebooks (
    guild_id INTEGER PRIMARY KEY,
    writes   INTEGER NOT NULL,
    outdated INTEGER NOT NULL
) STRICT;

-- The numbers under which forgotten people are rated. A row has a mark, or the id of someone who has come back.
CREATE TABLE aliases (
    alias        INTEGER PRIMARY KEY,
    guild_id     INTEGER NOT NULL,
    user_id      INTEGER,
    mark         BLOB,
    last_game_at REAL NOT NULL
) STRICT;
CREATE INDEX aliases_by_server ON aliases (guild_id);

-- The seats of people who were forgotten before their game had a result.
CREATE TABLE aliased_seats (
    table_id INTEGER NOT NULL REFERENCES tables ON DELETE CASCADE,
    seat     INTEGER NOT NULL,
    alias    INTEGER NOT NULL,
    PRIMARY KEY (table_id, seat)
) STRICT;

-- `rated` used to say that a game had changed a rating, and now says that it may.
UPDATE results SET game = tables.game, body = json_set(
    results.body,
    '$.rated', json(iif(
        json_extract(results.body, '$.contest')
        AND NOT json_extract(tables.body, '$.unrated')
        AND json_extract(tables.body, '$.options.hints') IS NOT 'on',
        'true', 'false'
    )),
    '$.voided', json(iif(json_extract(tables.body, '$.voided'), 'true', 'false')),
    '$.called_off', json(iif(
        json_extract(tables.body, '$.ending') <> '' AND json_extract(tables.body, '$.stopped') IS NOT 1,
        'true', 'false'
    ))
)
FROM tables WHERE tables.id = results.table_id;
CREATE INDEX results_in_order ON results (guild_id, game, ended_at, table_id);
CREATE INDEX results_aliased ON results (guild_id, game, ended_at) WHERE aliased = 1;

-- A rating starts as it stands, unless a result says what it was before.
UPDATE ratings SET start_mu = mu, start_sigma = sigma, start_games = games, start_wins = wins WHERE games > 0;
UPDATE ratings SET
    start_mu = json_extract(earlier, '$.mu'), start_sigma = json_extract(earlier, '$.sigma'),
    start_games = json_extract(earlier, '$.games'), start_wins = json_extract(earlier, '$.wins')
FROM (
    SELECT guild_id, game, json_extract(value, '$.user_id') AS user_id, json_extract(value, '$.before') AS earlier,
        row_number() OVER (
            PARTITION BY guild_id, game, json_extract(value, '$.user_id')
            ORDER BY json_extract(value, '$.before.games'), ended_at, table_id
        ) AS position
    FROM results, json_each(body, '$.placings') WHERE json_type(value, '$.before') = 'object'
) AS changes
WHERE position = 1
    AND (changes.guild_id, changes.game, changes.user_id) = (ratings.guild_id, ratings.game, ratings.user_id);

-- Whoever has finished no game before results were kept starts as a newcomer.
UPDATE ratings SET start_mu = NULL, start_sigma = NULL, start_games = NULL, start_wins = NULL
WHERE start_games = 0 OR NOT EXISTS (
    SELECT 1 FROM named CROSS JOIN tables
    WHERE tables.id = named.table_id AND named.user_id = ratings.user_id
        AND tables.guild_id = ratings.guild_id AND tables.game = ratings.game
        AND status = 'finished' AND json_extract(body, '$.ended_at') IS NULL
);

INSERT INTO scorebooks SELECT DISTINCT guild_id, 0, 1 FROM results WHERE ended_at IS NOT NULL;
