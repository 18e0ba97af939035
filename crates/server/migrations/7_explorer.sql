-- It only adds, so the first release can still serve this database, and site.version stays 1.
-- It alters one table alone: locking a second could deadlock with the nodes that are serving meanwhile.

-- For a finished public game: 1 once explorer_moves counts it, and 0 if it was passed over. Whichever release ends a
-- game leaves this null, which puts the game in the index.
ALTER TABLE games ADD COLUMN in_explorer BIGINT;
CREATE INDEX games_to_count ON games (ended_at) WHERE private = 0 AND ended_at IS NOT NULL AND in_explorer IS NULL;

CREATE TABLE explorer_moves (
    -- The first 8 bytes of the SHA-256 of the variant's name, a space and the FEN.
    position_key BIGINT NOT NULL,
    -- Empty for the games that ended in the position.
    notation TEXT NOT NULL,
    white_wins BIGINT NOT NULL,
    draws BIGINT NOT NULL,
    black_wins BIGINT NOT NULL,
    -- The games that ended last, as JSON: [[ended_at, id, ply], ...].
    recent TEXT NOT NULL,
    PRIMARY KEY (position_key, notation)
);
