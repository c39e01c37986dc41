CREATE INDEX played_games_live ON played_games (game_id) WHERE finished_at IS NULL;
