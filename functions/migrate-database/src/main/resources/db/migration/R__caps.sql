-- The counts behind recruiters' daily caps. Both routines are PL/pgSQL, not SQL, because PL/pgSQL keeps its
-- plans from one call to the next.
CREATE OR REPLACE FUNCTION used_today(recruiter uuid, what text) RETURNS bigint
LANGUAGE plpgsql STABLE AS $$
BEGIN
  RETURN (SELECT coalesce(max(used), 0) FROM daily_use
          WHERE recruiter_id = recruiter AND kind = what AND day = (now() AT TIME ZONE 'UTC')::date);
END $$;

-- Adds to a recruiter's count for today, and returns the new count.
CREATE OR REPLACE FUNCTION count_use(recruiter uuid, what text, amount bigint) RETURNS bigint
LANGUAGE plpgsql SECURITY DEFINER SET search_path = public, pg_temp AS $$
DECLARE
  total bigint;
BEGIN
  INSERT INTO daily_use AS u (recruiter_id, kind, day, used)
  VALUES (recruiter, what, (now() AT TIME ZONE 'UTC')::date, amount)
  ON CONFLICT (recruiter_id, kind) DO UPDATE
  SET day = greatest(u.day, excluded.day), used = amount + CASE WHEN u.day < excluded.day THEN 0 ELSE u.used END
  RETURNING used INTO total;
  RETURN total;
END $$;

GRANT EXECUTE ON FUNCTION count_use TO search_resumes;
