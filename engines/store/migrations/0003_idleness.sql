-- Nothing says whether a stored table's shelf was uploaded, so `uploaded` is null.

UPDATE tables SET body = json_insert(
    body, '$.forgotten', json('[]'), '$.idle_since', NULL, '$.ends_at', NULL, '$.uploaded', NULL
);
