-- What is stored so far plays by edition 1 of its game's rules. It was also written without the fields that had
-- their defaults, so those defaults are written out here, and the code's are free to change.

UPDATE tables SET body = json_insert(
    json_set(body, '$.seats', json((
        SELECT json_group_array(json_insert(
            value,
            '$.user_id', NULL, '$.agent', NULL, '$.resigned', json('false'), '$.awaited', json('false'),
            '$.asked_at', 0, '$.faction', '', '$.offered', json('false'), '$.lender', NULL, '$.tenure', 0,
            '$.since', NULL, '$.deadline', NULL, '$.reminders', 0, '$.hushed_until', 0, '$.overdue', json('false')
        ))
        FROM json_each(body, '$.seats')
    ))),
    '$.edition', 1, '$.result', NULL,
    '$.status', 'lobby', '$.drawn', 0, '$.revision', 1, '$.options', json('{}'), '$.roll_call', json('[]'),
    '$.host', 0, '$.paused', NULL, '$.halted_by', NULL, '$.vote', NULL, '$.barred', json('{}'),
    '$.unrated', json('false'), '$.lessons', NULL, '$.ending', '', '$.fingerprint', '', '$.postings', 0,
    '$.rematch', NULL, '$.wake_at', NULL
);

UPDATE tables
SET body = json_insert(
    body, '$.vote.noes', json('[]'), '$.vote.target', 0,
    '$.vote.move', '', '$.vote.later', json('[]'), '$.vote.seen', json('[]')
)
WHERE json_type(body, '$.vote') = 'object';

UPDATE log SET entry = json_insert(
    json_set(entry, '$.events', json((
        SELECT json_group_array(
            json_insert(value, '$.only_for', NULL, '$.headline', json('false'), '$.joined', json('false'))
        )
        FROM json_each(entry, '$.events')
    ))),
    '$.seat', NULL, '$.path', json('[]'), '$.outcomes', json('[]'), '$.totals', json('[]'), '$.target', 0,
    '$.fingerprint', ''
);
