-- Which candidates an account may see, and which of them it has unlocked.

-- The one place that decides whether a row of unlocks opens a candidate to an account at a moment.
-- It takes the row instead of reading the table, because a function in a view runs with its caller's
-- rights, and no function's role may read that table. The planner inlines it, and so can use the index,
-- as long as it stays one plain expression.
CREATE OR REPLACE FUNCTION unlock_opens(unlock unlocks, account uuid, candidate uuid, moment timestamptz)
RETURNS boolean LANGUAGE sql IMMUTABLE AS $$
  SELECT unlock.account_id = account AND unlock.candidate_id = candidate AND unlock.expires_at > moment
$$;
GRANT EXECUTE ON FUNCTION unlock_opens TO PUBLIC;

-- The one place that decides who may see whom. Search and debits read it, and a test holds alerts equal to it.
-- A blocked domain also blocks its subdomains and its parents, among the account's own domains and
-- those of its recruiters' addresses.
CREATE OR REPLACE VIEW visible_candidates AS
SELECT a.id AS account_id, c.id, c.modified_at, c.card, c.masked_resume, c.vector,
       EXISTS (SELECT FROM unlocks u WHERE unlock_opens(u, a.id, c.id, now())) AS unlocked,
       c.country, c.city, c.lat, c.lon, c.regions, c.languages, c.skills, c.yearly_salary, c.currency,
       (c.past_days + greatest(current_date - c.working_since, 0)) / 365 AS years
FROM accounts a
JOIN candidates c
  ON c.visibility <> 'hidden'
 AND (c.blocked_domains = '{}' OR NOT EXISTS (
        SELECT FROM unnest(c.blocked_domains) blocked, unnest(a.domains || a.recruiter_domains) own
        WHERE '.' || own LIKE '%.' || blocked OR blocked LIKE '%.' || own));

-- The only way from a recruiter's request to a whole résumé: the newest that the account has paid for.
CREATE OR REPLACE VIEW unlocked_resumes AS
SELECT v.account_id, v.id AS candidate_id, paid.document
FROM visible_candidates v, LATERAL (
  SELECT r.document FROM unlocks u JOIN resumes r ON r.id = u.resume_id
  WHERE unlock_opens(u, v.account_id, v.id, now())
  ORDER BY r.modified_at DESC, r.id LIMIT 1) paid;
