-- Erasing a player adds no event, so `seq` cannot tell a replica that the roster in its memory is out of date. This does.
-- Setting a game aside or bringing it back raises it too, for the same reason.
ALTER TABLE games ADD erasures integer NOT NULL DEFAULT 0;
