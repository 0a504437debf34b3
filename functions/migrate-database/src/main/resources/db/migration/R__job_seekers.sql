-- What job seekers do on their own pages.

-- Ends one of a subscriber's alerts, or all if only_id is NULL. As many stay to be taken back as may be on at once.
CREATE OR REPLACE FUNCTION end_job_alerts(subscriber uuid, only_id uuid, kept int) RETURNS void
LANGUAGE sql SECURITY DEFINER SET search_path = public, pg_temp AS $$
  WITH ended AS (
    UPDATE job_subscriptions SET ended_at = now()
    WHERE subscriber_id = subscriber AND id = coalesce(only_id, id) AND ended_at IS NULL RETURNING id)
  DELETE FROM notices WHERE subscription_id IN (TABLE ended);
  DELETE FROM job_subscriptions WHERE id IN (
    SELECT id FROM job_subscriptions WHERE subscriber_id = subscriber AND ended_at IS NOT NULL
    ORDER BY ended_at DESC OFFSET kept);
$$;

-- Whoever holds the token reads that mailbox, so this erases the address's alerts on every board.
CREATE OR REPLACE FUNCTION erase_own_alerts(p_token text) RETURNS void
LANGUAGE plpgsql SECURITY DEFINER SET search_path = public, pg_temp AS $$
DECLARE
  v_address text := (SELECT email FROM subscribers WHERE token = p_token);
BEGIN
  IF v_address IS NULL THEN
    RETURN;
  END IF;
  -- It takes a turn among the résumé writers, who lock these résumés in any order, and the subscriber after them.
  PERFORM FROM open_batch FOR UPDATE;
  WITH link AS (
    INSERT INTO erased_links (token, board) SELECT token, board FROM subscribers WHERE email = v_address ORDER BY token
    ON CONFLICT DO NOTHING RETURNING token)
  INSERT INTO erased_link_resumes SELECT token, id, address_hash(v_address) FROM link, resumes_with(v_address) id;
  PERFORM erase_subscriber(v_address, NULL);
END $$;

-- The résumés that stayed when their address's alerts were erased, and still have that address.
CREATE OR REPLACE VIEW resumes_left AS
SELECT l.token, l.erase_resumes, r.board, r.external_id, r.person_id, address, c.visibility = 'hidden' AS hidden,
       EXISTS (SELECT FROM contact_choices WHERE email_hash = k.address_hash AND refuses AND NOT undeliverable) AS opted_out
FROM erased_links l JOIN erased_link_resumes k USING (token) JOIN resumes r ON r.id = k.resume_id
JOIN candidates c ON c.id = r.candidate_id
JOIN unnest(coalesce(r.emails, ARRAY[c.email])) address ON address_hash(address) = k.address_hash;

-- Stops recruiters' messages about those résumés, or takes back what this link has stopped.
CREATE OR REPLACE FUNCTION choose_messages(p_token text, p_refuses boolean) RETURNS void
LANGUAGE sql SECURITY DEFINER SET search_path = public, pg_temp AS $$
  WITH chosen AS (
    INSERT INTO contact_choices AS c (email_hash, refuses)
    SELECT DISTINCT address_hash, p_refuses FROM erased_link_resumes JOIN erased_links USING (token)
    WHERE token = p_token AND (p_refuses OR opted_out)
    ON CONFLICT (email_hash) DO UPDATE SET refuses = p_refuses, undeliverable = false
    WHERE NOT (p_refuses AND c.refuses AND NOT c.undeliverable) RETURNING 1)
  UPDATE erased_links SET opted_out = p_refuses WHERE token = p_token AND EXISTS (TABLE chosen)
$$;

GRANT EXECUTE ON FUNCTION end_job_alerts, erase_own_alerts, choose_messages TO manage_jobs;
GRANT SELECT ON resumes_left TO manage_jobs, sweep_database;
