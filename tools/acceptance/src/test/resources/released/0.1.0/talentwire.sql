CREATE ROLE ingest_resume NOLOGIN;
CREATE ROLE search_resumes NOLOGIN;
CREATE ROLE manage_accounts NOLOGIN;
CREATE ROLE manage_searches NOLOGIN;
CREATE ROLE debit_credits NOLOGIN;
CREATE ROLE trigger_alerts NOLOGIN;
CREATE ROLE send_alert NOLOGIN;
CREATE ROLE widen_search NOLOGIN;
CREATE ROLE manage_alerts NOLOGIN;
CREATE ROLE sweep_database NOLOGIN;
CREATE ROLE send_mail NOLOGIN;
CREATE ROLE manage_jobs NOLOGIN;
CREATE ROLE trigger_crawls NOLOGIN;
CREATE ROLE crawl_feed NOLOGIN;
CREATE ROLE send_job_alert NOLOGIN;
GRANT ingest_resume TO sweep_database;
-- Dumped from database version 17.5
-- Dumped by pg_dump version 17.10

SET statement_timeout = 0;
SET lock_timeout = 0;
SET idle_in_transaction_session_timeout = 0;
SET transaction_timeout = 0;
SET client_encoding = 'UTF8';
SET standard_conforming_strings = on;
SELECT pg_catalog.set_config('search_path', '', false);
SET check_function_bodies = false;
SET xmloption = content;
SET client_min_messages = warning;
SET row_security = off;

CREATE TYPE public.credit_result AS (
	outcome text,
	answer json
);
CREATE FUNCTION public.alert_start(from_now boolean) RETURNS bigint
    LANGUAGE plpgsql SECURITY DEFINER
    SET search_path TO 'public', 'pg_temp'
    AS $$
DECLARE
  current bigint;
BEGIN
  IF NOT from_now THEN
    RETURN (SELECT coalesce(max(batch), 0) FROM runs);
  END IF;
  SELECT batch INTO current FROM open_batch FOR UPDATE;
  IF NOT EXISTS (SELECT FROM changes WHERE batch = current) AND NOT EXISTS (SELECT FROM jobs WHERE batch = current) THEN
    RETURN current - 1;
  END IF;
  UPDATE open_batch SET batch = current + 1;
  RETURN current;
END $$;
CREATE FUNCTION public.count_use(recruiter uuid, what text, amount bigint) RETURNS bigint
    LANGUAGE plpgsql SECURITY DEFINER
    SET search_path TO 'public', 'pg_temp'
    AS $$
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
SET default_tablespace = '';

SET default_table_access_method = heap;

CREATE TABLE public.credit_entries (
    id uuid DEFAULT gen_random_uuid() NOT NULL,
    account_id uuid NOT NULL,
    number bigint NOT NULL,
    kind text NOT NULL,
    credits bigint NOT NULL,
    balance_after bigint NOT NULL,
    made_by text NOT NULL,
    correlation_id text NOT NULL,
    made_at timestamp with time zone NOT NULL,
    reverses uuid,
    reason text,
    CONSTRAINT credit_entries_balance_after_check CHECK ((balance_after >= 0)),
    CONSTRAINT credit_entries_reverses CHECK (((reverses IS NOT NULL) = (kind = 'refund'::text))),
    CONSTRAINT credit_entries_sign CHECK ((((kind = ANY (ARRAY['grant'::text, 'refund'::text])) AND (credits >= 0)) OR ((kind = ANY (ARRAY['debit'::text, 'void'::text, 'expiry'::text])) AND (credits <= 0)) OR ((kind = 'import'::text) AND (credits = 0))))
);
CREATE FUNCTION public.credit_append(p_account uuid, p_kind text, p_credits bigint, p_made_by text, p_correlation_id text, p_at timestamp with time zone, p_reverses uuid DEFAULT NULL::uuid, p_reason text DEFAULT NULL::text) RETURNS public.credit_entries
    LANGUAGE plpgsql
    AS $$
DECLARE
  v_last  credit_entries;
  v_entry credit_entries;
BEGIN
  SELECT * INTO v_last FROM credit_entries
  WHERE account_id = p_account ORDER BY number DESC LIMIT 1;
  INSERT INTO credit_entries
    (account_id, number, kind, credits, balance_after, made_by, correlation_id, made_at, reverses, reason)
  VALUES (p_account, coalesce(v_last.number, 0) + 1, p_kind, p_credits,
          coalesce(v_last.balance_after, 0) + p_credits, p_made_by, p_correlation_id, p_at, p_reverses, p_reason)
  RETURNING * INTO v_entry;
  IF p_credits < 0 AND p_kind <> 'void' THEN
    PERFORM credit_warn_if_low(v_entry);
  END IF;
  RETURN v_entry;
END $$;
CREATE FUNCTION public.credit_audit(p_account uuid) RETURNS SETOF text
    LANGUAGE sql STABLE SECURITY DEFINER
    SET search_path TO 'public', 'pg_temp'
    AS $$
  WITH entries AS (
    SELECT e.*, sum(credits) OVER in_order AS running, row_number() OVER in_order AS place,
           (SELECT coalesce(sum(credits), 0) FROM credit_moves WHERE entry_id = e.id) AS moved,
           CASE kind
             WHEN 'debit' THEN (SELECT -sum(cost) FROM credit_lines WHERE entry_id = e.id)
             WHEN 'refund' THEN (SELECT sum(cost) FROM credit_refunded_lines r
                                 JOIN credit_lines l ON (l.entry_id, l.line) = (r.debit_id, r.line) WHERE refund_id = e.id)
             ELSE credits END AS in_lines
    FROM credit_entries e WHERE account_id = p_account WINDOW in_order AS (ORDER BY number)
  ), packs AS (
    SELECT p.*, (SELECT coalesce(sum(credits), 0) FROM credit_moves WHERE pack_id = p.id) AS moved
    FROM credit_packs p WHERE account_id = p_account
  ), held AS (
    SELECT c.id, credit_paid_until(p_account, c.id) AS paid_until,
           (SELECT expires_at FROM unlocks WHERE account_id = p_account AND candidate_id = c.id) AS until
    FROM candidates c
    WHERE c.id = ANY (credit_with_heirs(ARRAY(
      SELECT candidate_id FROM entries e JOIN credit_lines l ON l.entry_id = e.id
      UNION SELECT candidate_id FROM unlocks WHERE account_id = p_account)))
  )
  SELECT format('The packs hold %s credits, and the entries sum to %s.', in_packs, in_entries)
  FROM (SELECT coalesce(sum(remaining), 0) AS in_packs FROM packs) p,
       (SELECT coalesce(sum(credits), 0) AS in_entries FROM entries) e WHERE in_packs <> in_entries
  UNION ALL (SELECT format('Entry %s is missing.', place) FROM entries WHERE number <> place ORDER BY place LIMIT 1)
  UNION ALL (SELECT format('Entry %s states a balance of %s, and the entries up to it sum to %s.', number, balance_after, running)
             FROM entries WHERE balance_after <> running ORDER BY place LIMIT 1)
  UNION ALL SELECT format('Entry %s is for %s credits, and moved %s in the packs.', number, credits, moved)
            FROM entries WHERE credits <> moved
  UNION ALL SELECT format('Entry %s is for %s credits, and its lines come to %s.', number, credits, coalesce(in_lines, 0))
            FROM entries WHERE credits IS DISTINCT FROM in_lines
  UNION ALL SELECT format('Pack %s holds %s credits, and its entries leave %s.', id, remaining, moved)
            FROM packs WHERE remaining <> moved
  UNION ALL SELECT DISTINCT format('Entry %s drew on pack %s after it had expired.', e.number, p.id)
            FROM entries e JOIN credit_moves m ON m.entry_id = e.id JOIN packs p ON p.id = m.pack_id
            WHERE e.kind = 'debit' AND e.made_at >= p.expires_at
  UNION ALL SELECT format('Candidate %s is %s, and is %s.', id,
                          coalesce('unlocked until ' || credit_rfc3339(until), 'locked'),
                          coalesce('paid for until ' || credit_rfc3339(paid_until), 'not paid for'))
            FROM held WHERE until IS DISTINCT FROM paid_until
$$;
CREATE FUNCTION public.credit_balance(p_account uuid) RETURNS public.credit_result
    LANGUAGE plpgsql STABLE SECURITY DEFINER
    SET search_path TO 'public', 'pg_temp'
    AS $$
BEGIN
  IF NOT EXISTS (SELECT FROM accounts WHERE id = p_account) THEN
    RETURN ('unknown_account', '{}')::credit_result;
  END IF;
  RETURN ('accepted', (
    SELECT json_build_object(
      'balance', coalesce(sum(remaining), 0),
      'packs', coalesce(json_agg(json_build_object(
        'id', id,
        'credits', credits,
        'remaining', remaining,
        'expiresAt', credit_rfc3339(expires_at)) ORDER BY turn), '[]'))
    FROM credit_live_packs(p_account, now())))::credit_result;
END $$;
CREATE FUNCTION public.credit_book_expiries(p_account uuid, p_at timestamp with time zone) RETURNS void
    LANGUAGE plpgsql
    AS $$
DECLARE
  v_pack credit_packs;
BEGIN
  FOR v_pack IN
    SELECT * FROM credit_packs
    WHERE account_id = p_account AND remaining > 0 AND expires_at <= p_at
    ORDER BY expires_at
  LOOP
    PERFORM credit_empty_pack(v_pack.id, 'expiry', 'system', v_pack.expires_at);
  END LOOP;
END $$;
CREATE FUNCTION public.credit_check(p_token_hash text, p_correlation_id text, p_hash text, p_actions jsonb, p_max_cost integer, p_daily_unlocks integer) RETURNS public.credit_result
    LANGUAGE plpgsql STABLE SECURITY DEFINER
    SET search_path TO 'public', 'pg_temp'
    SET enable_seqscan TO 'off'
    AS $$
DECLARE
  v_caller signed_in;
BEGIN
  SELECT * INTO v_caller FROM signed_in WHERE token_hash = p_token_hash;
  IF NOT FOUND THEN
    RETURN ('unknown_token', '{}')::credit_result;
  END IF;
  RETURN credit_verdict(v_caller.account_id, p_correlation_id, p_hash, p_actions, p_max_cost,
                        p_daily_unlocks - used_today(v_caller.recruiter_id, 'unlocks'), now());
END $$;
CREATE FUNCTION public.credit_conclude(p_entry public.credit_entries, p_key text, p_hash text, p_answer json, p_event jsonb, p_log_id text) RETURNS public.credit_result
    LANGUAGE plpgsql
    AS $$
BEGIN
  INSERT INTO credit_answers (account_id, operation, request_key, request_hash, entry_id, answer)
  VALUES (p_entry.account_id, p_entry.kind, p_key, p_hash, p_entry.id, p_answer);
  INSERT INTO outbox (topic, correlation_id, data)
  VALUES ('events-credit', p_log_id, p_event || jsonb_build_object(
    'id', p_entry.id,
    'uuid', p_entry.correlation_id,
    'domainType', 'credit',
    'action', p_entry.kind,
    'entity', p_entry.account_id,
    'date', credit_rfc3339(p_entry.made_at),
    'source', 'talentwire',
    'credits', p_entry.credits,
    'balance', p_entry.balance_after));
  RETURN ('accepted', p_answer)::credit_result;
END $$;
CREATE FUNCTION public.credit_debit(p_token_hash text, p_correlation_id text, p_hash text, p_actions jsonb, p_max_cost integer, p_daily_unlocks integer, p_unlock_days integer, p_log_id text) RETURNS public.credit_result
    LANGUAGE plpgsql SECURITY DEFINER
    SET search_path TO 'public', 'pg_temp'
    SET enable_seqscan TO 'off'
    AS $$
DECLARE
  v_caller  signed_in;
  v_at      timestamptz;
  v_verdict credit_result;
  v_entry   credit_entries;
BEGIN
  SELECT * INTO v_caller FROM signed_in WHERE token_hash = p_token_hash;
  IF NOT FOUND THEN
    RETURN ('unknown_token', '{}')::credit_result;
  END IF;

  PERFORM credit_lock(v_caller.account_id);
  -- An erasure now either has committed, and the verdict sees it, or waits for this debit.
  PERFORM FROM candidates
  WHERE id = ANY (ARRAY(SELECT (a ->> 'candidateId')::uuid FROM jsonb_array_elements(p_actions) a))
  ORDER BY id FOR KEY SHARE;
  v_at := clock_timestamp();

  v_verdict := credit_verdict(
    v_caller.account_id, p_correlation_id, p_hash, p_actions, p_max_cost,
    p_daily_unlocks - used_today(v_caller.recruiter_id, 'unlocks'), v_at);
  IF v_verdict.outcome <> 'accepted' THEN
    RETURN v_verdict;
  END IF;

  PERFORM credit_book_expiries(v_caller.account_id, v_at);
  v_entry := credit_append(v_caller.account_id, 'debit', -(v_verdict.answer ->> 'cost')::bigint,
                           v_caller.recruiter_id::text, p_correlation_id, v_at);
  PERFORM credit_spend(v_entry, v_verdict.answer -> 'lines', p_unlock_days);
  PERFORM count_use(v_caller.recruiter_id, 'unlocks', credit_new_unlocks(v_verdict.answer -> 'lines'));
  RETURN credit_conclude(
    v_entry, p_correlation_id, p_hash, v_verdict.answer,
    jsonb_build_object('recruiterId', v_caller.recruiter_id, 'lines', v_verdict.answer -> 'lines'),
    p_log_id);
END $$;
CREATE FUNCTION public.credit_empty_pack(p_pack uuid, p_kind text, p_made_by text, p_at timestamp with time zone) RETURNS public.credit_entries
    LANGUAGE plpgsql
    AS $$
DECLARE
  v_pack  record;
  v_entry credit_entries;
BEGIN
  SELECT p.account_id, p.remaining, e.correlation_id INTO STRICT v_pack
  FROM credit_packs p JOIN credit_entries e ON e.id = p.id WHERE p.id = p_pack;
  v_entry := credit_append(
    v_pack.account_id, p_kind, -v_pack.remaining, p_made_by, v_pack.correlation_id, p_at);
  INSERT INTO credit_moves (entry_id, pack_id, credits) VALUES (v_entry.id, p_pack, v_entry.credits);
  UPDATE credit_packs SET remaining = 0 WHERE id = p_pack;
  RETURN v_entry;
END $$;
CREATE FUNCTION public.credit_give_back(p_refund public.credit_entries) RETURNS void
    LANGUAGE plpgsql
    AS $$
DECLARE
  v_share record;
BEGIN
  FOR v_share IN
    SELECT CASE WHEN p.expires_at > p_refund.made_at AND NOT credit_is_voided(p.account_id, p.id)
                THEN p.id ELSE p_refund.id END AS pack_id, -sum(m.credits) AS credits
    FROM credit_refunded_lines r
    JOIN credit_moves m ON (m.entry_id, m.line) = (r.debit_id, r.line)
    JOIN credit_packs p ON p.id = m.pack_id
    WHERE r.refund_id = p_refund.id GROUP BY 1
  LOOP
    INSERT INTO credit_packs (id, account_id, remaining, expires_at)
    VALUES (v_share.pack_id, p_refund.account_id, v_share.credits, 'infinity')
    ON CONFLICT (id) DO UPDATE SET remaining = credit_packs.remaining + excluded.remaining;
    INSERT INTO credit_moves (entry_id, pack_id, credits) VALUES (p_refund.id, v_share.pack_id, v_share.credits);
  END LOOP;
END $$;
CREATE FUNCTION public.credit_grant(p_account uuid, p_correlation_id text, p_hash text, p_credits integer, p_expires_at timestamp with time zone, p_made_by text, p_log_id text) RETURNS public.credit_result
    LANGUAGE plpgsql SECURITY DEFINER
    SET search_path TO 'public', 'pg_temp'
    AS $$
DECLARE
  v_at    timestamptz;
  v_first credit_result;
  v_entry credit_entries;
BEGIN
  IF NOT credit_lock(p_account) THEN
    RETURN ('unknown_account', '{}')::credit_result;
  END IF;
  v_at := clock_timestamp();

  -- The replay comes first: a retry may arrive after the pack has expired.
  v_first := credit_replay(p_account, 'grant', p_correlation_id, p_hash);
  IF v_first.outcome IS NOT NULL THEN
    RETURN v_first;
  ELSIF p_expires_at <= v_at THEN
    RETURN ('expiry_passed', '{}')::credit_result;
  END IF;

  PERFORM credit_book_expiries(p_account, v_at);
  v_entry := credit_append(p_account, 'grant', p_credits, p_made_by, p_correlation_id, v_at);
  INSERT INTO credit_packs (id, account_id, remaining, expires_at)
  VALUES (v_entry.id, p_account, p_credits, coalesce(p_expires_at, 'infinity'));
  INSERT INTO credit_moves (entry_id, pack_id, credits) VALUES (v_entry.id, v_entry.id, p_credits);
  RETURN credit_conclude(
    v_entry, p_correlation_id, p_hash,
    json_build_object('id', v_entry.id, 'balance', v_entry.balance_after),
    jsonb_build_object('grantId', v_entry.id, 'expiresAt', credit_rfc3339(p_expires_at)),
    p_log_id);
END $$;
CREATE FUNCTION public.credit_import_balance(p_account uuid, p_credits integer, p_dry_run boolean, p_made_by text, p_log_id text) RETURNS public.credit_result
    LANGUAGE plpgsql SECURITY DEFINER
    SET search_path TO 'public', 'pg_temp'
    AS $$
DECLARE
  v_moved bigint;
BEGIN
  IF NOT credit_lock(p_account) THEN
    RETURN ('unknown_account', '{}')::credit_result;
  END IF;
  SELECT e.credits INTO v_moved FROM credit_answers a JOIN credit_entries e ON e.id = a.entry_id
  WHERE a.account_id = p_account AND operation = 'grant' AND request_key = 'imported-balance';
  IF v_moved IS NULL AND NOT p_dry_run THEN
    PERFORM credit_grant(p_account, 'imported-balance', '', p_credits, NULL, p_made_by, p_log_id);
  END IF;
  RETURN ('accepted', json_build_object('credits', coalesce(v_moved, p_credits), 'new', v_moved IS NULL))::credit_result;
END $$;
CREATE FUNCTION public.credit_import_unlocks(p_account uuid, p_unlocks jsonb, p_unlock_days integer, p_dry_run boolean, p_made_by text) RETURNS public.credit_result
    LANGUAGE plpgsql SECURITY DEFINER
    SET search_path TO 'public', 'pg_temp'
    AS $$
DECLARE
  v_asked    record;
  v_found    uuid[];
  v_until    timestamptz;
  v_outcomes text[] := '{}';
  v_entry    credit_entries;
BEGIN
  IF NOT credit_lock(p_account) AND NOT p_dry_run THEN
    RETURN ('unknown_account', '{}')::credit_result;
  END IF;
  FOR v_asked IN SELECT * FROM jsonb_to_recordset(p_unlocks) u ("resumeId" text, board text, "expiresAt" timestamptz) LOOP
    v_found := ARRAY(SELECT id FROM candidates WHERE id IN (
      SELECT candidate_id FROM resumes WHERE external_id = v_asked."resumeId" AND board = coalesce(v_asked.board, board)) FOR KEY SHARE);
    v_until := coalesce(v_asked."expiresAt", now() + p_unlock_days * interval '24 hours');
    v_outcomes := v_outcomes || CASE
      WHEN v_until <= now() THEN 'ended'
      WHEN v_found = '{}' THEN 'unknown'
      WHEN cardinality(v_found) > 1 THEN 'ambiguous'
      -- Without an end of its own, a repeat would push the end back each time.
      WHEN EXISTS (SELECT FROM lines_paying_for(v_found[1]) p JOIN credit_entries e ON e.id = p.entry_id
                   WHERE p.account_id = p_account AND e.kind = 'import'
                     AND p.unlocked_until >= coalesce(v_asked."expiresAt", '-infinity')) THEN 'known'
      ELSE 'new' END;
    CONTINUE WHEN p_dry_run OR v_outcomes[cardinality(v_outcomes)] <> 'new';
    IF v_entry.id IS NULL THEN
      v_entry.made_at := clock_timestamp();
      PERFORM credit_book_expiries(p_account, v_entry.made_at);
      v_entry := credit_append(p_account, 'import', 0, p_made_by, 'imported-unlocks', v_entry.made_at);
    END IF;
    INSERT INTO credit_lines (entry_id, line, action, candidate_id, priced_as, cost, unlocked_until)
    VALUES (v_entry.id, cardinality(v_outcomes) - 1, 'imported unlock', v_found[1], 'default', 0, v_until);
    INSERT INTO unlocks (account_id, candidate_id, expires_at) VALUES (p_account, v_found[1], v_until)
    ON CONFLICT (account_id, candidate_id) DO UPDATE SET expires_at = greatest(unlocks.expires_at, excluded.expires_at);
  END LOOP;
  RETURN ('accepted', json_build_object('outcomes', v_outcomes))::credit_result;
END $$;
CREATE FUNCTION public.credit_is_voided(p_account uuid, p_pack uuid) RETURNS boolean
    LANGUAGE plpgsql STABLE
    AS $$
BEGIN
  RETURN EXISTS (SELECT FROM credit_answers WHERE account_id = p_account AND operation = 'void' AND request_key = p_pack::text);
END $$;
CREATE FUNCTION public.credit_live_packs(p_account uuid, p_at timestamp with time zone) RETURNS TABLE(id uuid, credits bigint, remaining bigint, expires_at timestamp with time zone, turn bigint)
    LANGUAGE sql STABLE
    AS $$
  SELECT p.id, (SELECT m.credits FROM credit_moves m WHERE m.entry_id = p.id AND m.pack_id = p.id), p.remaining, p.expires_at,
         row_number() OVER (ORDER BY p.expires_at, e.number)
  FROM credit_packs p
  JOIN credit_entries e ON e.id = p.id
  WHERE p.account_id = p_account AND p.remaining > 0 AND p.expires_at > p_at
$$;
CREATE FUNCTION public.credit_lock(p_account uuid) RETURNS boolean
    LANGUAGE plpgsql
    AS $$
BEGIN
  -- NO KEY lets other tables go on inserting rows that refer to the account.
  PERFORM FROM accounts WHERE id = p_account FOR NO KEY UPDATE;
  RETURN FOUND;
END $$;
CREATE FUNCTION public.credit_mail(p_token_hash text, p_correlation_id text, p_hash text, p_if_locked jsonb, p_if_unlocked jsonb, p_max_cost integer, p_daily_unlocks integer, p_unlock_days integer, p_daily_mails integer, p_to text, p_model jsonb, p_log_id text) RETURNS public.credit_result
    LANGUAGE plpgsql SECURITY DEFINER
    SET search_path TO 'public', 'pg_temp'
    AS $$
DECLARE
  v_candidate uuid := p_if_locked -> 0 ->> 'candidateId';
  v_template  text := CASE WHEN p_to IS NULL THEN 'contact' ELSE 'forward' END;
  v_caller    record;
  v_seen      record;
  v_result    credit_result;
BEGIN
  SELECT s.recruiter_id, s.account_id, r.name, a.name AS account, a.domains INTO v_caller
  FROM signed_in s JOIN recruiters r ON r.id = s.recruiter_id JOIN accounts a ON a.id = s.account_id
  WHERE token_hash = p_token_hash;
  IF NOT FOUND THEN
    RETURN ('unknown_token', '{}')::credit_result;
  END IF;
  PERFORM credit_lock(v_caller.account_id);
  v_result := credit_replay(v_caller.account_id, 'debit', p_correlation_id, p_hash);
  IF v_result.outcome IS NOT NULL THEN
    RETURN v_result;
  END IF;

  SELECT c.email, sha256(convert_to(c.email, 'UTF8')) AS email_hash, EXISTS (
    SELECT FROM unlocks WHERE account_id = v.account_id AND candidate_id = v.id AND expires_at > clock_timestamp()) AS unlocked
  INTO v_seen FROM visible_candidates v JOIN candidates c ON c.id = v.id
  WHERE v.account_id = v_caller.account_id AND v.id = v_candidate;
  IF NOT FOUND THEN
    RETURN ('unavailable', json_build_object('candidateIds', ARRAY[v_candidate]))::credit_result;
  ELSIF p_to IS NOT NULL AND NOT EXISTS (
      SELECT FROM unnest(v_caller.domains) own WHERE '.' || split_part(p_to, '@', 2) LIKE '%.' || own) THEN
    RETURN ('foreign_address', json_build_object('domains', v_caller.domains))::credit_result;
  ELSIF coalesce(p_to, v_seen.email) IS NULL
      OR EXISTS (SELECT FROM suppressions WHERE email = coalesce(p_to, v_seen.email))
      OR p_to IS NULL AND EXISTS (SELECT FROM contact_choices WHERE email_hash = v_seen.email_hash AND refuses) THEN
    RETURN ('unreachable', '{}')::credit_result;
  ELSIF used_today(v_caller.recruiter_id, 'contacts') >= p_daily_mails THEN
    RETURN ('over_mail_cap', '{}')::credit_result;
  END IF;

  v_result := credit_debit(p_token_hash, p_correlation_id, p_hash, CASE WHEN v_seen.unlocked THEN p_if_unlocked ELSE p_if_locked END,
                           p_max_cost, p_daily_unlocks, p_unlock_days, p_log_id);
  IF v_result.outcome = 'accepted' THEN
    PERFORM count_use(v_caller.recruiter_id, 'contacts', 1);
    INSERT INTO contact_choices (email_hash) SELECT v_seen.email_hash WHERE p_to IS NULL ON CONFLICT DO NOTHING;
    INSERT INTO notices (recipient, template, model, candidate_id, recruiter_id)
    VALUES (p_to, v_template, p_model || jsonb_build_object('recruiter', v_caller.name, 'account', v_caller.account),
            v_candidate, v_caller.recruiter_id);
  END IF;
  RETURN v_result;
END $$;
CREATE FUNCTION public.credit_new_unlocks(p_lines json) RETURNS bigint
    LANGUAGE plpgsql IMMUTABLE
    AS $$
BEGIN
  RETURN (SELECT count(*) FROM json_to_recordset(p_lines) l (cost int, "alreadyUnlocked" boolean)
          WHERE cost > 0 AND NOT "alreadyUnlocked");
END $$;
CREATE FUNCTION public.credit_paid_until(p_account uuid, p_candidate uuid) RETURNS timestamp with time zone
    LANGUAGE sql STABLE
    AS $$
  SELECT max(p.unlocked_until) FROM lines_paying_for(p_candidate) p
  WHERE p.account_id = p_account
    AND NOT EXISTS (SELECT FROM credit_refunded_lines r WHERE r.debit_id = p.entry_id AND r.line = p.line)
$$;
CREATE FUNCTION public.credit_period(p_account uuid, p_from timestamp with time zone, p_until timestamp with time zone) RETURNS TABLE(after_number bigint, opening bigint, last_number bigint, closing bigint)
    LANGUAGE plpgsql SECURITY DEFINER
    SET search_path TO 'public', 'pg_temp'
    AS $$
BEGIN
  IF credit_lock(p_account) THEN
    PERFORM credit_book_expiries(p_account, clock_timestamp());
    RETURN QUERY
    SELECT coalesce(b.number, 0), coalesce(b.balance_after, 0), coalesce(e.number, 0), coalesce(e.balance_after, 0)
    FROM (SELECT) one
    LEFT JOIN (SELECT * FROM credit_entries WHERE account_id = p_account AND made_at < p_from
               ORDER BY made_at DESC, number DESC LIMIT 1) b ON true
    LEFT JOIN (SELECT * FROM credit_entries WHERE account_id = p_account AND made_at < coalesce(p_until, 'infinity')
               ORDER BY made_at DESC, number DESC LIMIT 1) e ON true;
  END IF;
END $$;
CREATE FUNCTION public.credit_pre_check(p_token_hash text, p_actions jsonb) RETURNS public.credit_result
    LANGUAGE plpgsql STABLE SECURITY DEFINER
    SET search_path TO 'public', 'pg_temp'
    SET enable_seqscan TO 'off'
    AS $$
DECLARE
  v_account uuid := (SELECT account_id FROM signed_in WHERE token_hash = p_token_hash);
  v_quote   record;
BEGIN
  IF v_account IS NULL THEN
    RETURN ('unknown_token', '{}')::credit_result;
  END IF;
  v_quote := credit_quote(v_account, p_actions, now());
  IF v_quote.unpriced IS NOT NULL THEN
    RETURN ('unknown_action', json_build_object('line', v_quote.unpriced))::credit_result;
  END IF;
  RETURN ('accepted', json_build_object(
    'cost', v_quote.cost,
    'balance', v_quote.balance,
    'affordable', v_quote.cost <= v_quote.balance,
    'lines', v_quote.lines))::credit_result;
END $$;
CREATE FUNCTION public.credit_quote(p_account uuid, p_actions jsonb, p_at timestamp with time zone, OUT cost bigint, OUT balance bigint, OUT lines json, OUT unavailable uuid[], OUT unpriced bigint) RETURNS record
    LANGUAGE plpgsql STABLE
    AS $$
BEGIN
  WITH asked AS MATERIALIZED (
    SELECT a.*,
           (SELECT count(*) > 0 FROM visible_candidates v
            WHERE v.account_id = p_account AND v.id = a.candidate) AS visible,
           -- Not the view's own flag, which goes by now().
           (SELECT count(*) > 0 FROM unlocks u
            WHERE u.account_id = p_account AND u.candidate_id = a.candidate AND u.expires_at > p_at)
           OR count(*) FILTER (WHERE a.price > 0) OVER earlier > 0 AS unlocked
    FROM ROWS FROM (jsonb_to_recordset(p_actions)
                    AS (action text, "candidateId" uuid, "pricedAs" text, price int))
         WITH ORDINALITY a (action, candidate, priced_as, price, line)
    WINDOW earlier AS (PARTITION BY a.candidate ORDER BY a.line
                       ROWS BETWEEN UNBOUNDED PRECEDING AND 1 PRECEDING)
  ), priced AS (
    SELECT asked.*,
           CASE WHEN NOT visible OR unlocked AND light_consumption THEN 0 ELSE price END AS charge
    FROM asked JOIN accounts ON accounts.id = p_account
  )
  SELECT sum(charge),
         json_strip_nulls(json_agg(json_build_object(
           'action', action,
           'candidateId', candidate,
           'pricedAs', priced_as,
           'cost', charge,
           'alreadyUnlocked', visible AND unlocked,
           'unavailable', nullif(NOT visible, false)) ORDER BY line)),
         array_agg(DISTINCT candidate) FILTER (WHERE NOT visible),
         min(line - 1) FILTER (WHERE price IS NULL)
  INTO cost, lines, unavailable, unpriced
  FROM priced;
  SELECT coalesce(sum(remaining), 0) INTO balance FROM credit_live_packs(p_account, p_at);
END $$;
CREATE FUNCTION public.credit_refund(p_account uuid, p_correlation_id text, p_candidates uuid[], p_reason text, p_key text, p_hash text, p_made_by text, p_log_id text) RETURNS public.credit_result
    LANGUAGE plpgsql SECURITY DEFINER
    SET search_path TO 'public', 'pg_temp'
    AS $$
DECLARE
  v_first     credit_result;
  v_debit     uuid;
  v_strangers uuid[];
  v_due       record;
  v_at        timestamptz;
  v_entry     credit_entries;
BEGIN
  IF NOT credit_lock(p_account) THEN
    RETURN ('unknown_account', '{}')::credit_result;
  END IF;
  v_first := credit_replay(p_account, 'refund', p_key, p_hash);
  IF v_first.outcome IS NOT NULL THEN
    RETURN v_first;
  END IF;
  SELECT entry_id INTO v_debit FROM credit_answers
  WHERE account_id = p_account AND operation = 'debit' AND request_key = p_correlation_id;
  IF NOT FOUND THEN
    RETURN ('unknown_debit', '{}')::credit_result;
  END IF;
  v_strangers := ARRAY(SELECT unnest(p_candidates) EXCEPT SELECT candidate_id FROM credit_lines WHERE entry_id = v_debit);
  IF v_strangers <> '{}' THEN
    RETURN ('not_in_debit', json_build_object('candidateIds', v_strangers))::credit_result;
  END IF;

  SELECT coalesce(sum(cost), 0) AS credits, array_agg(line) AS lines,
         coalesce(array_agg(DISTINCT candidate_id), '{}') AS candidates
  INTO v_due FROM credit_lines l
  WHERE entry_id = v_debit AND cost > 0 AND (p_candidates IS NULL OR candidate_id = ANY (p_candidates))
    AND NOT EXISTS (SELECT FROM credit_refunded_lines r WHERE r.debit_id = v_debit AND r.line = l.line);
  -- An inheritance now either has committed, and its unlock is found below, or waits for this refund.
  PERFORM FROM candidates WHERE id = ANY (credit_with_heirs(v_due.candidates)) ORDER BY id FOR KEY SHARE;
  v_at := clock_timestamp();
  PERFORM credit_book_expiries(p_account, v_at);
  IF v_due.credits = 0 THEN
    RETURN ('accepted', (SELECT json_build_object('credits', 0, 'balance', coalesce(sum(remaining), 0))
                         FROM credit_live_packs(p_account, v_at)))::credit_result;
  END IF;

  v_entry := credit_append(p_account, 'refund', v_due.credits, p_made_by, p_correlation_id, v_at, v_debit, p_reason);
  INSERT INTO credit_refunded_lines (debit_id, line, refund_id) SELECT v_debit, unnest(v_due.lines), v_entry.id;
  PERFORM credit_give_back(v_entry);
  MERGE INTO unlocks u
  USING (SELECT id, credit_paid_until(p_account, id) AS until FROM unnest(credit_with_heirs(v_due.candidates)) id) paid
  ON u.account_id = p_account AND u.candidate_id = paid.id
  WHEN MATCHED AND paid.until IS NULL THEN DELETE
  WHEN MATCHED THEN UPDATE SET expires_at = paid.until;
  RETURN credit_conclude(
    v_entry, p_key, p_hash, json_build_object('credits', v_entry.credits, 'balance', v_entry.balance_after),
    jsonb_build_object('debitId', v_debit, 'candidateIds', v_due.candidates), p_log_id);
END $$;
CREATE FUNCTION public.credit_replay(p_account uuid, p_operation text, p_key text, p_hash text) RETURNS public.credit_result
    LANGUAGE plpgsql STABLE
    AS $$
DECLARE
  v_first credit_answers;
BEGIN
  SELECT * INTO v_first FROM credit_answers
  WHERE account_id = p_account AND operation = p_operation AND request_key = p_key;
  IF NOT FOUND THEN
    RETURN NULL;
  ELSIF v_first.request_hash <> p_hash THEN
    RETURN ('key_reused', '{}')::credit_result;
  END IF;
  RETURN ('replayed', v_first.answer)::credit_result;
END $$;
CREATE FUNCTION public.credit_rfc3339(p_at timestamp with time zone) RETURNS text
    LANGUAGE plpgsql STABLE
    AS $$
BEGIN
  RETURN (to_json(nullif(p_at, 'infinity') AT TIME ZONE 'UTC') #>> '{}') || 'Z';
END $$;
CREATE FUNCTION public.credit_spend(p_entry public.credit_entries, p_lines json, p_unlock_days integer) RETURNS void
    LANGUAGE plpgsql
    AS $$
DECLARE
  v_until timestamptz;
BEGIN
  -- In hours, because the length of a day depends on the session's time zone.
  SELECT p_entry.made_at
         + interval '24 hours' * CASE WHEN light_consumption THEN p_unlock_days ELSE 1 END
  INTO STRICT v_until FROM accounts WHERE id = p_entry.account_id;

  INSERT INTO credit_lines (entry_id, line, action, candidate_id, priced_as, cost, unlocked_until)
  SELECT p_entry.id, ordinality - 1, action, "candidateId", "pricedAs", cost,
         CASE WHEN cost > 0 THEN v_until END
  FROM ROWS FROM (json_to_recordset(p_lines)
                  AS (action text, "candidateId" uuid, "pricedAs" text, cost int)) WITH ORDINALITY;

  -- With the lines laid end to end beside the packs, a line draws on a pack where they overlap.
  WITH owed AS (
    SELECT line, cost, sum(cost) OVER (ORDER BY line) AS upto
    FROM credit_lines WHERE entry_id = p_entry.id
  ), held AS (
    SELECT id, remaining, sum(remaining) OVER (ORDER BY turn) AS upto
    FROM credit_live_packs(p_entry.account_id, p_entry.made_at)
  ), moved AS (
    INSERT INTO credit_moves (entry_id, line, pack_id, credits)
    SELECT p_entry.id, o.line, h.id, -overlap
    FROM owed o, held h,
         LATERAL (SELECT least(o.upto, h.upto)
                         - greatest(o.upto - o.cost, h.upto - h.remaining)) drawn (overlap)
    WHERE overlap > 0
    RETURNING pack_id, credits
  )
  UPDATE credit_packs p SET remaining = p.remaining + m.credits
  FROM (SELECT pack_id, sum(credits) AS credits FROM moved GROUP BY pack_id) m
  WHERE p.id = m.pack_id;

  INSERT INTO unlocks (account_id, candidate_id, expires_at)
  SELECT DISTINCT p_entry.account_id, candidate_id, unlocked_until
  FROM credit_lines WHERE entry_id = p_entry.id AND cost > 0
  ON CONFLICT (account_id, candidate_id)
  DO UPDATE SET expires_at = greatest(unlocks.expires_at, excluded.expires_at);
END $$;
CREATE FUNCTION public.credit_tend_a_pack() RETURNS boolean
    LANGUAGE plpgsql SECURITY DEFINER
    SET search_path TO 'public', 'pg_temp'
    AS $$
DECLARE
  v_pack credit_packs;
BEGIN
  SELECT * INTO v_pack FROM credit_packs p
  WHERE remaining > 0 AND expires_at <= now() + interval '14 days'
    AND (expires_at <= now() OR NOT EXISTS (SELECT FROM credit_warnings WHERE pack_id = p.id AND template = 'expiring'))
  ORDER BY expires_at LIMIT 1;
  IF NOT FOUND THEN
    RETURN false;
  END IF;
  PERFORM credit_lock(v_pack.account_id);
  PERFORM credit_book_expiries(v_pack.account_id, clock_timestamp());
  PERFORM credit_warn(account_id, id, 'expiring', jsonb_build_object(
    'credits', remaining, 'expiresAt', to_char(expires_at AT TIME ZONE 'UTC', 'YYYY-MM-DD HH24:MI "UTC"')))
  FROM credit_packs WHERE id = v_pack.id AND remaining > 0;
  RETURN true;
END $$;
CREATE FUNCTION public.credit_verdict(p_account uuid, p_correlation_id text, p_hash text, p_actions jsonb, p_max_cost integer, p_unlocks_left bigint, p_at timestamp with time zone) RETURNS public.credit_result
    LANGUAGE plpgsql STABLE
    AS $$
DECLARE
  v_first credit_result := credit_replay(p_account, 'debit', p_correlation_id, p_hash);
  v_quote record;
BEGIN
  IF v_first.outcome IS NOT NULL THEN
    RETURN v_first;
  END IF;
  v_quote := credit_quote(p_account, p_actions, p_at);
  RETURN CASE
    WHEN v_quote.unpriced IS NOT NULL THEN
      ('unknown_action', json_build_object('line', v_quote.unpriced))::credit_result
    WHEN v_quote.unavailable IS NOT NULL THEN
      ('unavailable', json_build_object('candidateIds', v_quote.unavailable))::credit_result
    WHEN v_quote.cost > p_max_cost THEN
      ('above_max_cost', json_build_object('cost', v_quote.cost))::credit_result
    WHEN v_quote.cost > v_quote.balance THEN
      ('too_few_credits',
       json_build_object('cost', v_quote.cost, 'balance', v_quote.balance))::credit_result
    WHEN credit_new_unlocks(v_quote.lines) > greatest(p_unlocks_left, 0) THEN
      ('over_cap', '{}')::credit_result
    ELSE
      ('accepted', json_build_object(
        'cost', v_quote.cost,
        'balance', v_quote.balance - v_quote.cost,
        'lines', v_quote.lines))::credit_result
  END;
END $$;
CREATE FUNCTION public.credit_void(p_pack uuid, p_made_by text, p_log_id text) RETURNS public.credit_result
    LANGUAGE plpgsql SECURITY DEFINER
    SET search_path TO 'public', 'pg_temp'
    AS $$
DECLARE
  v_account uuid := (SELECT account_id FROM credit_packs WHERE id = p_pack);
  v_at      timestamptz;
  v_first   credit_result;
  v_entry   credit_entries;
BEGIN
  IF NOT credit_lock(v_account) THEN
    RETURN ('unknown_grant', '{}')::credit_result;
  END IF;
  v_at := clock_timestamp();

  v_first := credit_replay(v_account, 'void', p_pack::text, '');
  IF v_first.outcome IS NOT NULL THEN
    RETURN v_first;
  END IF;

  PERFORM credit_book_expiries(v_account, v_at);
  v_entry := credit_empty_pack(p_pack, 'void', p_made_by, v_at);
  RETURN credit_conclude(
    v_entry, p_pack::text, '',
    json_build_object('id', p_pack, 'voided', -v_entry.credits, 'balance', v_entry.balance_after),
    jsonb_build_object('grantId', p_pack),
    p_log_id);
END $$;
CREATE FUNCTION public.credit_warn(p_account uuid, p_pack uuid, p_template text, p_model jsonb) RETURNS void
    LANGUAGE plpgsql
    AS $$
BEGIN
  INSERT INTO credit_warnings (pack_id, template) VALUES (p_pack, p_template) ON CONFLICT DO NOTHING;
  IF FOUND THEN
    INSERT INTO notices (recipient, template, model)
    SELECT recipient, p_template, p_model || jsonb_build_object('account', a.name)
    FROM accounts a, notice_address(a.id, NULL) recipient
    WHERE a.id = p_account AND a.suspended_at IS NULL AND recipient IS NOT NULL;
  END IF;
END $$;
CREATE FUNCTION public.credit_warn_if_low(p_entry public.credit_entries) RETURNS void
    LANGUAGE plpgsql
    AS $$
DECLARE
  v_grant credit_entries;
BEGIN
  SELECT * INTO v_grant FROM credit_entries e
  WHERE account_id = p_entry.account_id AND kind = 'grant' AND NOT credit_is_voided(e.account_id, e.id)
  ORDER BY number DESC LIMIT 1;
  IF p_entry.balance_after * 5 <= v_grant.balance_after + (
      SELECT coalesce(sum(credits), 0) FROM credit_entries voiding
      WHERE account_id = p_entry.account_id AND kind = 'void' AND number > v_grant.number AND EXISTS (
        SELECT FROM credit_moves m JOIN credit_entries pack ON pack.id = m.pack_id
        WHERE m.entry_id = voiding.id AND pack.number < v_grant.number)) THEN
    PERFORM credit_warn(p_entry.account_id, v_grant.id, 'low-balance', jsonb_build_object('balance', p_entry.balance_after));
  END IF;
END $$;
CREATE FUNCTION public.credit_with_heirs(p_candidates uuid[]) RETURNS uuid[]
    LANGUAGE sql STABLE
    AS $$
  WITH RECURSIVE family (id) AS (
    SELECT unnest(p_candidates)
    UNION SELECT h.heir_id FROM family f JOIN candidate_heirs h ON h.candidate_id = f.id)
  SELECT array_agg(id) FROM family
$$;
CREATE FUNCTION public.disclosures(candidate uuid) RETURNS TABLE(account_id uuid, account text, first_at timestamp with time zone, last_at timestamp with time zone)
    LANGUAGE sql STABLE SECURITY DEFINER
    SET search_path TO 'public', 'pg_temp'
    AS $$
  SELECT a.id, a.name, min(p.made_at), max(p.made_at)
  FROM lines_paying_for(candidate) p JOIN accounts a ON a.id = p.account_id
  GROUP BY a.id
$$;
CREATE FUNCTION public.erase_events(resume_key text, log_id text) RETURNS void
    LANGUAGE sql SECURITY DEFINER
    SET search_path TO 'public', 'pg_temp'
    AS $$
  INSERT INTO outbox (topic, data, correlation_id, not_before)
  SELECT 'erasures', json_build_object('eraseResume', resume_key), log_id, now() + wait
  FROM unnest(ARRAY[interval '0', interval '24 hours']) wait
$$;
CREATE FUNCTION public.erase_subscriber(address text, only_board text) RETURNS void
    LANGUAGE plpgsql SECURITY DEFINER
    SET search_path TO 'public', 'pg_temp'
    AS $$
DECLARE
  subscriber uuid;
BEGIN
  SELECT id INTO subscriber FROM subscribers WHERE email = address FOR UPDATE;
  DELETE FROM job_subscriptions WHERE subscriber_id = subscriber AND board = coalesce(only_board, board);
  IF subscriber IS NULL OR EXISTS (SELECT FROM job_subscriptions WHERE subscriber_id = subscriber) THEN
    RETURN;
  END IF;
  DELETE FROM subscribers WHERE id = subscriber;
  -- The rows stay, so that a run's counts add up. A mail server's reason can quote the address.
  UPDATE job_deliveries
  SET state = CASE WHEN open THEN 'skipped' ELSE state END, finished_at = coalesce(finished_at, now()),
      reason = 'The subscriber was erased.', job_ids = '{}'
  WHERE subscriber_id = subscriber;
  DELETE FROM suppressions WHERE email = address AND reason <> 'Added by an admin.'
    AND NOT EXISTS (SELECT FROM recruiters WHERE email = address);
END $$;
CREATE FUNCTION public.forget_candidate(candidate uuid) RETURNS void
    LANGUAGE plpgsql SECURITY DEFINER
    SET search_path TO 'public', 'pg_temp'
    AS $_$
DECLARE
  told record;
BEGIN
  FOR told IN
    SELECT recipient, a.name AS account,
           jsonb_build_array(jsonb_build_object(
             'id', candidate, 'unlockedOn', (min(p.made_at) AT TIME ZONE 'UTC')::date)) AS entry
    FROM lines_paying_for(candidate) p
    JOIN accounts a ON a.id = p.account_id
    JOIN notice_address(a.id, substring(p.made_by FROM '^[-0-9a-f]{36}$')::uuid) recipient ON recipient IS NOT NULL
    GROUP BY 1, 2
  LOOP
    UPDATE notices SET model = jsonb_set(model, '{candidates}', model -> 'candidates' || told.entry)
    WHERE id = (SELECT id FROM notices
                WHERE recipient = told.recipient AND attempt = 0 AND template = 'erased'
                  AND model ->> 'account' = told.account AND jsonb_array_length(model -> 'candidates') < 200
                LIMIT 1 FOR UPDATE);
    IF NOT FOUND THEN
      INSERT INTO notices (recipient, template, model)
      VALUES (told.recipient, 'erased', jsonb_build_object('account', told.account, 'candidates', told.entry));
    END IF;
  END LOOP;
  DELETE FROM listed WHERE uuid_hash(candidate_id) = uuid_hash(candidate) AND candidate_id = candidate;
  UPDATE delivery_lists SET candidate_ids = array_remove(candidate_ids, candidate)
  WHERE candidate_ids @> ARRAY[candidate];
END $_$;
CREATE FUNCTION public.forget_covered_changes(most integer) RETURNS bigint
    LANGUAGE sql SECURITY DEFINER
    SET search_path TO 'public', 'pg_temp'
    AS $$
  WITH forgotten AS (
    DELETE FROM changes WHERE (batch, candidate_id) IN (
      SELECT batch, candidate_id FROM changes
      WHERE batch <= least(
        (SELECT coalesce(max(batch), 0) FROM runs WHERE started_at < now() - interval '1 hour'),
        (SELECT min(greatest(s.covered_batch,
                  (SELECT max(batch) FROM runs WHERE started_at < now() - interval '90 days')))
         FROM searches s JOIN active_recruiters r ON r.id = s.recruiter_id WHERE s.alert_on))
      LIMIT most FOR UPDATE SKIP LOCKED)
    RETURNING 1)
  SELECT count(*) FROM forgotten
$$;
CREATE FUNCTION public.forget_listed() RETURNS trigger
    LANGUAGE plpgsql SECURITY DEFINER
    SET search_path TO 'public', 'pg_temp'
    AS $$
BEGIN
  DELETE FROM listed WHERE search_id = OLD.id;
  RETURN NULL;
END $$;
CREATE FUNCTION public.forget_old_jobs(most integer) RETURNS bigint
    LANGUAGE plpgsql SECURITY DEFINER
    SET search_path TO 'public', 'pg_temp'
    AS $$
DECLARE
  forgotten bigint;
  subscriber record;
BEGIN
  WITH old_crawl AS (
    DELETE FROM crawls WHERE id = (SELECT id FROM crawls WHERE started_at < now() - interval '30 days' LIMIT 1)
    RETURNING 1),
  closed AS (
    DELETE FROM jobs WHERE id IN (
      SELECT id FROM jobs j WHERE feed_id IS NULL AND NOT EXISTS (SELECT FROM feed_jobs WHERE job_id = j.id)
      LIMIT most FOR UPDATE SKIP LOCKED)
    RETURNING 1),
  old_deliveries AS (
    DELETE FROM job_deliveries WHERE id IN (
      SELECT id FROM job_deliveries WHERE give_up_at < now() - interval '365 days' LIMIT most FOR UPDATE SKIP LOCKED)
    RETURNING 1)
  SELECT count(*) INTO forgotten FROM (TABLE old_crawl UNION ALL TABLE closed UNION ALL TABLE old_deliveries) gone;

  -- The hour keeps a search that is being subscribed to at this moment.
  DELETE FROM job_searches WHERE id IN (
    SELECT id FROM job_searches s
    WHERE saved_at < now() - interval '1 hour' AND NOT EXISTS (SELECT FROM job_subscriptions WHERE search_id = s.id)
    LIMIT most / 10 FOR UPDATE SKIP LOCKED);

  FOR subscriber IN
    SELECT id, email FROM subscribers WHERE review_at < now() LIMIT most FOR UPDATE SKIP LOCKED
  LOOP
    DELETE FROM job_subscriptions WHERE subscriber_id = subscriber.id AND confirmed_at IS NULL;
    UPDATE subscribers SET review_at = NULL WHERE id = subscriber.id;
    PERFORM erase_subscriber(subscriber.email, NULL)
    WHERE NOT EXISTS (SELECT FROM job_subscriptions WHERE subscriber_id = subscriber.id);
    forgotten := forgotten + 1;
  END LOOP;
  RETURN forgotten;
END $$;
CREATE FUNCTION public.inherit_candidate(old_id uuid, new_id uuid) RETURNS void
    LANGUAGE sql SECURITY DEFINER
    SET search_path TO 'public', 'pg_temp'
    AS $$
  -- Waits for any debit or refund of the old id, so that its unlock is copied as it ends up.
  SELECT FROM candidates WHERE id = old_id FOR UPDATE;
  INSERT INTO candidate_heirs (candidate_id, heir_id) VALUES (old_id, new_id)
  ON CONFLICT (heir_id, candidate_id) DO UPDATE SET inherited_at = excluded.inherited_at;
  INSERT INTO unlocks (account_id, candidate_id, expires_at)
  SELECT account_id, new_id, expires_at FROM unlocks WHERE candidate_id = old_id
  ON CONFLICT (account_id, candidate_id)
  DO UPDATE SET expires_at = greatest(unlocks.expires_at, excluded.expires_at);
  INSERT INTO listed (search_id, candidate_id)
  SELECT search_id, new_id FROM listed WHERE uuid_hash(candidate_id) = uuid_hash(old_id) AND candidate_id = old_id
  ON CONFLICT DO NOTHING;
$$;
CREATE FUNCTION public.keep_events(resume_key text) RETURNS void
    LANGUAGE sql SECURITY DEFINER
    SET search_path TO 'public', 'pg_temp'
    AS $$
  DELETE FROM outbox
  WHERE topic = 'erasures' AND data = json_build_object('eraseResume', resume_key)::text AND not_before > now()
$$;
CREATE FUNCTION public.lines_paying_for(candidate uuid) RETURNS TABLE(account_id uuid, entry_id uuid, line integer, made_by text, made_at timestamp with time zone, unlocked_until timestamp with time zone)
    LANGUAGE sql STABLE
    AS $$
  WITH RECURSIVE lineage (id, until) AS (
    SELECT candidate, timestamptz 'infinity'
    UNION
    SELECT h.candidate_id, h.inherited_at
    FROM lineage l JOIN candidate_heirs h ON h.heir_id = l.id AND h.inherited_at <= l.until)
  SELECT DISTINCT e.account_id, e.id, c.line, e.made_by, e.made_at, c.unlocked_until
  FROM lineage l
  JOIN credit_lines c ON c.candidate_id = l.id AND c.unlocked_until IS NOT NULL
  JOIN credit_entries e ON e.id = c.entry_id AND e.made_at <= l.until
$$;
CREATE FUNCTION public.notice_address(account uuid, concerned uuid) RETURNS text
    LANGUAGE sql STABLE
    AS $$
  SELECT address FROM accounts a, coalesce(a.email, (
    SELECT email FROM recruiters r WHERE r.account_id = a.id
    ORDER BY suspended_at IS NOT NULL, id IS DISTINCT FROM concerned, created_at, id LIMIT 1)) address
  WHERE a.id = account AND address NOT LIKE '%.invalid'
$$;
CREATE FUNCTION public.open_crawl(crawl uuid, scheduled boolean) RETURNS void
    LANGUAGE sql SECURITY DEFINER
    SET search_path TO 'public', 'pg_temp'
    AS $$
  WITH opened AS (INSERT INTO crawls (id) VALUES (crawl) ON CONFLICT DO NOTHING RETURNING id),
       carried AS (SELECT id, resting_until FROM feeds FOR KEY SHARE)
  INSERT INTO crawl_tasks (crawl_id, feed_id, status, error, next_attempt_at)
  SELECT opened.id, f.id, CASE WHEN excuse IS NULL THEN 'pending' ELSE 'skipped' END, excuse,
         CASE WHEN excuse IS NULL THEN now() + interval '2 minutes' + row_number() OVER () * interval '1 s' END
  FROM opened, carried f, LATERAL (SELECT CASE
    WHEN NOT scheduled THEN NULL
    WHEN f.resting_until > now() THEN 'The feed is resting after failed crawls.'
    WHEN EXISTS (SELECT FROM crawl_tasks WHERE feed_id = f.id AND status = 'pending')
      THEN 'An earlier crawl of the feed has not ended.' END) why (excuse)
$$;
CREATE FUNCTION public.open_run(run_date date, run_slot text) RETURNS uuid
    LANGUAGE plpgsql SECURITY DEFINER
    SET search_path TO 'public', 'pg_temp'
    AS $$
DECLARE
  sealed bigint;
  run uuid;
  due bigint;
BEGIN
  SELECT batch INTO sealed FROM open_batch FOR UPDATE;
  SELECT id INTO run FROM runs WHERE date = run_date AND slot = run_slot;
  IF FOUND THEN
    RETURN run;
  END IF;
  UPDATE open_batch SET batch = sealed + 1;
  INSERT INTO runs (date, slot, batch) VALUES (run_date, run_slot, sealed) RETURNING id INTO run;
  -- The further back in the queue, the later its message counts as lost.
  INSERT INTO deliveries (run_id, search_id, next_attempt_at, give_up_at)
  SELECT run, s.id, now() + interval '2 minutes' + row_number() OVER () * interval '50 ms',
         now() + interval '24 hours'
  FROM searches s
  JOIN active_recruiters r ON r.id = s.recruiter_id
  WHERE s.alert_on AND s.slot = run_slot AND to_char(run_date, 'DY') = ANY (s.days);
  GET DIAGNOSTICS due = ROW_COUNT;
  IF due > 1000 THEN
    -- Until autovacuum came round, the workers would go by plans for a table that was small.
    ANALYZE deliveries, changes (batch, candidate_id);
  END IF;
  INSERT INTO job_deliveries (run_id, subscriber_id, next_attempt_at, give_up_at)
  SELECT run, subscriber_id, now() + interval '2 minutes' + row_number() OVER () * interval '50 ms',
         now() + interval '24 hours'
  FROM job_subscriptions
  WHERE confirmed_at IS NOT NULL AND slot = run_slot AND to_char(run_date, 'DY') = ANY (days)
  GROUP BY subscriber_id;
  GET DIAGNOSTICS due = ROW_COUNT;
  IF due > 1000 THEN
    ANALYZE job_deliveries (id, run_id, subscriber_id, state, open);
  END IF;
  RETURN run;
END $$;
CREATE TABLE public.accounts (
    id uuid DEFAULT gen_random_uuid() NOT NULL,
    external_id text,
    name text NOT NULL,
    domains text[] NOT NULL,
    email text,
    light_consumption boolean DEFAULT true NOT NULL,
    suspended_at timestamp with time zone,
    created_at timestamp with time zone DEFAULT now() NOT NULL,
    CONSTRAINT accounts_domains_check CHECK ((cardinality(domains) > 0))
);
CREATE TABLE public.candidates (
    id uuid NOT NULL,
    identity_key text,
    resume_id uuid NOT NULL,
    visibility text NOT NULL,
    blocked_domains text[] NOT NULL,
    fingerprint text NOT NULL,
    modified_at timestamp with time zone NOT NULL,
    card json NOT NULL,
    masked_resume json NOT NULL,
    vector tsvector NOT NULL,
    analyser_version integer NOT NULL,
    country text,
    city text,
    lat double precision,
    lon double precision,
    regions text[],
    languages text[],
    skills text[],
    past_days integer,
    working_since date,
    yearly_salary numeric,
    currency text,
    email text,
    CONSTRAINT candidates_visibility_check CHECK ((visibility = ANY (ARRAY['searchable'::text, 'confidential'::text, 'hidden'::text])))
)
WITH (toast_tuple_target='700');
ALTER TABLE ONLY public.candidates ALTER COLUMN vector SET STORAGE EXTERNAL;
CREATE TABLE public.unlocks (
    account_id uuid NOT NULL,
    candidate_id uuid NOT NULL,
    expires_at timestamp with time zone NOT NULL
);
CREATE VIEW public.visible_candidates AS
 SELECT a.id AS account_id,
    c.id,
    c.modified_at,
    c.card,
    c.masked_resume,
    c.vector,
    (EXISTS ( SELECT
           FROM public.unlocks u
          WHERE ((u.account_id = a.id) AND (u.candidate_id = c.id) AND (u.expires_at > now())))) AS unlocked,
    c.country,
    c.city,
    c.lat,
    c.lon,
    c.regions,
    c.languages,
    c.skills,
    c.yearly_salary,
    c.currency,
    ((c.past_days + GREATEST((CURRENT_DATE - c.working_since), 0)) / 365) AS years
   FROM (public.accounts a
     JOIN public.candidates c ON (((c.visibility <> 'hidden'::text) AND ((c.blocked_domains = '{}'::text[]) OR (NOT (EXISTS ( SELECT
           FROM unnest(c.blocked_domains) blocked(blocked),
            unnest(a.domains) own(own)
          WHERE ((('.'::text || own.own) ~~ ('%.'::text || blocked.blocked)) OR (blocked.blocked ~~ ('%.'::text || own.own))))))))));
CREATE FUNCTION public.passing_candidates(account uuid, filters jsonb) RETURNS SETOF public.visible_candidates
    LANGUAGE sql STABLE
    AS $$
  SELECT v.*
  FROM visible_candidates v, jsonb_to_record(filters) f (
    countries text[], regions text[], languages text[], "minYears" int, "maxYears" int,
    "updatedWithinDays" int, "maxSalary" numeric, currency text, lat float8, lon float8, "radiusKm" float8)
  WHERE v.account_id = account
    AND (f.countries IS NULL OR v.country = ANY (f.countries))
    AND (f.regions IS NULL OR v.regions && f.regions)
    AND (f.languages IS NULL OR v.languages @> f.languages)
    AND (coalesce(f."minYears", 0) = 0 OR v.years >= f."minYears")
    AND (f."maxYears" IS NULL OR v.years <= f."maxYears")
    AND (f."updatedWithinDays" IS NULL OR v.modified_at >= now() - f."updatedWithinDays" * interval '24 hours')
    AND (f."maxSalary" IS NULL OR v.yearly_salary IS NULL OR v.currency <> f.currency
         OR v.yearly_salary <= f."maxSalary")
    AND (f."radiusKm" IS NULL OR within_km(f."radiusKm", v.lat, v.lon, f.lat, f.lon))
$$;
CREATE TABLE public.feed_jobs (
    feed_id uuid NOT NULL,
    job_id uuid NOT NULL,
    content_hash text NOT NULL,
    anchor text DEFAULT ''::text NOT NULL,
    expires_at timestamp with time zone NOT NULL
);
CREATE TABLE public.jobs (
    id uuid NOT NULL,
    feed_id uuid,
    batch bigint NOT NULL,
    url text NOT NULL,
    title text NOT NULL,
    company text NOT NULL,
    company_key text NOT NULL,
    location text NOT NULL,
    description text NOT NULL,
    remote boolean NOT NULL,
    countries text[] NOT NULL,
    regions text[] NOT NULL,
    lats double precision[] NOT NULL,
    lons double precision[] NOT NULL,
    posted_at timestamp with time zone NOT NULL,
    vector tsvector NOT NULL
);
ALTER TABLE ONLY public.jobs ALTER COLUMN vector SET STORAGE EXTERNAL;
CREATE VIEW public.open_jobs AS
 SELECT id,
    feed_id,
    batch,
    url,
    title,
    company,
    company_key,
    location,
    description,
    remote,
    countries,
    regions,
    lats,
    lons,
    posted_at,
    vector
   FROM public.jobs j
  WHERE (( SELECT min(feed_jobs.expires_at) AS min
           FROM public.feed_jobs
          WHERE (feed_jobs.job_id = j.id)) > now());
CREATE FUNCTION public.passing_jobs(wanted tsquery, recheck tsquery, companies text[], filters jsonb) RETURNS SETOF public.open_jobs
    LANGUAGE sql STABLE
    AS $$
  SELECT j.*
  FROM open_jobs j, jsonb_to_record(filters) f (
    countries text[], regions text[], remote boolean, "postedWithinDays" int, lat float8, lon float8, "radiusKm" float8)
  WHERE (wanted IS NULL OR j.vector @@ wanted) AND coalesce(ts_match_vq(j.vector, recheck), true)
    AND (companies = '{}' OR j.company_key = ANY (companies))
    AND (f.countries IS NULL OR j.countries && f.countries)
    AND (f.regions IS NULL OR j.regions && f.regions)
    AND (f.remote IS NULL OR j.remote = f.remote)
    AND (f."postedWithinDays" IS NULL OR j.posted_at >= now() - f."postedWithinDays" * interval '24 hours')
    AND (f."radiusKm" IS NULL OR EXISTS (
          SELECT FROM unnest(j.lats, j.lons) p (lat, lon) WHERE within_km(f."radiusKm", p.lat, p.lon, f.lat, f.lon)))
$$;
CREATE FUNCTION public.used_today(recruiter uuid, what text) RETURNS bigint
    LANGUAGE plpgsql STABLE
    AS $$
BEGIN
  RETURN (SELECT coalesce(max(used), 0) FROM daily_use
          WHERE recruiter_id = recruiter AND kind = what AND day = (now() AT TIME ZONE 'UTC')::date);
END $$;
CREATE FUNCTION public.within_km(km double precision, lat1 double precision, lon1 double precision, lat2 double precision, lon2 double precision) RETURNS boolean
    LANGUAGE sql IMMUTABLE
    AS $$
  SELECT sind((lat1 - lat2) / 2) ^ 2 + cosd(lat1) * cosd(lat2) * sind((lon1 - lon2) / 2) ^ 2 <= sin(km / 12742) ^ 2
$$;
CREATE TABLE public.recruiters (
    id uuid DEFAULT gen_random_uuid() NOT NULL,
    account_id uuid NOT NULL,
    external_id text,
    email text NOT NULL,
    name text NOT NULL,
    suspended_at timestamp with time zone,
    created_at timestamp with time zone DEFAULT now() NOT NULL,
    CONSTRAINT recruiters_email_check CHECK ((email = lower(email)))
);
CREATE VIEW public.active_recruiters AS
 SELECT r.id,
    r.account_id,
    r.email,
    r.name
   FROM (public.recruiters r
     JOIN public.accounts a ON ((a.id = r.account_id)))
  WHERE ((r.suspended_at IS NULL) AND (a.suspended_at IS NULL));
CREATE TABLE public.candidate_heirs (
    candidate_id uuid NOT NULL,
    heir_id uuid NOT NULL,
    inherited_at timestamp with time zone DEFAULT clock_timestamp() NOT NULL
);
CREATE TABLE public.changes (
    batch bigint NOT NULL,
    candidate_id uuid NOT NULL,
    vector tsvector NOT NULL
)
WITH (toast_tuple_target='8160');
ALTER TABLE ONLY public.changes ALTER COLUMN vector SET STORAGE EXTERNAL;
CREATE TABLE public.contact_choices (
    email_hash bytea NOT NULL,
    token text DEFAULT replace((gen_random_uuid())::text, '-'::text, ''::text) NOT NULL,
    refuses boolean DEFAULT false NOT NULL
);
CREATE TABLE public.crawl_tasks (
    id uuid DEFAULT gen_random_uuid() NOT NULL,
    crawl_id uuid NOT NULL,
    feed_id uuid NOT NULL,
    status text NOT NULL,
    counts json DEFAULT '{"found":0,"added":0,"updated":0,"closed":0,"unreadable":0}'::json NOT NULL,
    error text,
    attempt integer DEFAULT 0 NOT NULL,
    next_attempt_at timestamp with time zone,
    CONSTRAINT crawl_tasks_check CHECK (((next_attempt_at IS NOT NULL) = (status = 'pending'::text))),
    CONSTRAINT crawl_tasks_status_check CHECK ((status = ANY (ARRAY['pending'::text, 'done'::text, 'unchanged'::text, 'skipped'::text, 'failed'::text])))
);
CREATE TABLE public.crawls (
    id uuid NOT NULL,
    started_at timestamp with time zone DEFAULT now() NOT NULL
);
CREATE TABLE public.credit_answers (
    account_id uuid NOT NULL,
    operation text NOT NULL,
    request_key text NOT NULL,
    request_hash text NOT NULL,
    entry_id uuid NOT NULL,
    answer json NOT NULL
);
CREATE TABLE public.credit_lines (
    entry_id uuid NOT NULL,
    line integer NOT NULL,
    action text NOT NULL,
    candidate_id uuid NOT NULL,
    priced_as text NOT NULL,
    cost integer NOT NULL,
    unlocked_until timestamp with time zone,
    CONSTRAINT credit_lines_check CHECK (((unlocked_until IS NOT NULL) = ((cost > 0) OR (action = 'imported unlock'::text)))),
    CONSTRAINT credit_lines_cost_check CHECK ((cost >= 0))
);
CREATE TABLE public.credit_moves (
    entry_id uuid NOT NULL,
    line integer,
    pack_id uuid NOT NULL,
    credits bigint NOT NULL
);
CREATE TABLE public.credit_packs (
    id uuid NOT NULL,
    account_id uuid NOT NULL,
    remaining bigint NOT NULL,
    expires_at timestamp with time zone NOT NULL,
    CONSTRAINT credit_packs_remaining_check CHECK ((remaining >= 0))
);
CREATE TABLE public.credit_refunded_lines (
    debit_id uuid NOT NULL,
    line integer NOT NULL,
    refund_id uuid NOT NULL
);
CREATE VIEW public.credit_statement AS
 SELECT e.id,
    e.account_id,
    e.number,
    e.kind,
    e.credits,
    e.balance_after,
    e.made_by,
    e.correlation_id,
    e.made_at,
    e.reverses,
    e.reason,
    r.id AS recruiter_id,
    r.name AS recruiter,
    ( SELECT COALESCE(json_agg(json_build_object('action', l.action, 'candidateId', l.candidate_id, 'cost', l.cost) ORDER BY l.line), '[]'::json) AS "coalesce"
           FROM public.credit_lines l
          WHERE ((l.entry_id = COALESCE(e.reverses, e.id)) AND ((e.reverses IS NULL) OR (( SELECT credit_refunded_lines.refund_id
                   FROM public.credit_refunded_lines
                  WHERE ((credit_refunded_lines.debit_id = l.entry_id) AND (credit_refunded_lines.line = l.line))) = e.id)))) AS lines
   FROM ((public.credit_entries e
     LEFT JOIN public.credit_entries debit ON ((debit.id = e.reverses)))
     LEFT JOIN public.recruiters r ON ((r.id = (
        CASE e.kind
            WHEN 'debit'::text THEN e.made_by
            WHEN 'refund'::text THEN debit.made_by
            ELSE NULL::text
        END)::uuid)));
CREATE TABLE public.credit_warnings (
    pack_id uuid NOT NULL,
    template text NOT NULL
);
CREATE UNLOGGED TABLE public.daily_use (
    recruiter_id uuid NOT NULL,
    kind text NOT NULL,
    day date NOT NULL,
    used bigint NOT NULL
);
CREATE TABLE public.deliveries (
    id bigint NOT NULL,
    run_id uuid NOT NULL,
    search_id uuid NOT NULL,
    state text DEFAULT 'pending'::text NOT NULL,
    open boolean GENERATED ALWAYS AS ((state = ANY (ARRAY['pending'::text, 'widening'::text]))) STORED,
    attempt integer DEFAULT 0 NOT NULL,
    leased_until timestamp with time zone DEFAULT '-infinity'::timestamp with time zone NOT NULL,
    in_doubt boolean DEFAULT false NOT NULL,
    next_attempt_at timestamp with time zone NOT NULL,
    give_up_at timestamp with time zone NOT NULL,
    reason text,
    finished_at timestamp with time zone,
    uncounted integer DEFAULT 0 NOT NULL,
    CONSTRAINT deliveries_state_check CHECK ((state = ANY (ARRAY['pending'::text, 'widening'::text, 'sent'::text, 'widened'::text, 'empty'::text, 'skipped'::text, 'failed'::text])))
);
CREATE TABLE public.delivery_lists (
    delivery_id bigint NOT NULL,
    "position" integer NOT NULL,
    query text NOT NULL,
    relaxed text,
    candidate_ids uuid[] NOT NULL,
    filters json DEFAULT '{}'::json NOT NULL
);
CREATE TABLE public.searches (
    id uuid DEFAULT gen_random_uuid() NOT NULL,
    number bigint NOT NULL,
    recruiter_id uuid NOT NULL,
    external_id text,
    name text NOT NULL,
    query text NOT NULL,
    filters json DEFAULT '{}'::json NOT NULL,
    slot text,
    days text[] NOT NULL,
    widen boolean NOT NULL,
    alert_on boolean NOT NULL,
    covered_batch bigint NOT NULL,
    unsubscribe_token text DEFAULT replace((gen_random_uuid())::text, '-'::text, ''::text) NOT NULL,
    created_at timestamp with time zone DEFAULT now() NOT NULL,
    original text,
    CONSTRAINT searches_check CHECK (((slot IS NOT NULL) OR (NOT alert_on))),
    CONSTRAINT searches_days_check CHECK ((days <@ '{MON,TUE,WED,THU,FRI,SAT,SUN}'::text[])),
    CONSTRAINT searches_slot_check CHECK ((slot = ANY (ARRAY['morning'::text, 'afternoon'::text])))
);
CREATE VIEW public.delivered_candidates AS
 SELECT l.delivery_id,
    l."position",
    c.rank,
    v.id,
    v.card,
    v.masked_resume
   FROM (((((public.delivery_lists l
     JOIN public.deliveries d ON ((d.id = l.delivery_id)))
     JOIN public.searches s ON ((s.id = d.search_id)))
     JOIN public.active_recruiters r ON ((r.id = s.recruiter_id)))
     CROSS JOIN LATERAL unnest(l.candidate_ids) WITH ORDINALITY c(id, rank))
     JOIN public.visible_candidates v ON (((v.id = c.id) AND (v.account_id = r.account_id))));
ALTER TABLE public.deliveries ALTER COLUMN id ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME public.deliveries_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);
CREATE TABLE public.erasures (
    board text NOT NULL,
    external_id_hash text NOT NULL,
    erased_at timestamp with time zone NOT NULL,
    lapsed boolean DEFAULT false NOT NULL,
    visibility text DEFAULT 'searchable'::text NOT NULL,
    blocked_domains text[] DEFAULT '{}'::text[] NOT NULL
);
CREATE TABLE public.feeds (
    id uuid DEFAULT gen_random_uuid() NOT NULL,
    url text NOT NULL COLLATE pg_catalog."C",
    format text NOT NULL,
    company text NOT NULL,
    company_key text NOT NULL,
    etag text,
    last_modified text,
    read_at timestamp with time zone,
    failures integer DEFAULT 0 NOT NULL,
    error text,
    resting_until timestamp with time zone DEFAULT '-infinity'::timestamp with time zone NOT NULL,
    retry_after timestamp with time zone DEFAULT '-infinity'::timestamp with time zone NOT NULL,
    pages integer DEFAULT 0 NOT NULL,
    empty_since timestamp with time zone,
    lease uuid,
    leased_until timestamp with time zone DEFAULT '-infinity'::timestamp with time zone NOT NULL,
    CONSTRAINT feeds_format_check CHECK ((format = ANY (ARRAY['greenhouse'::text, 'lever'::text, 'rss'::text, 'jobposting'::text])))
);
CREATE TABLE public.flyway_schema_history (
    installed_rank integer NOT NULL,
    version character varying(50),
    description character varying(200) NOT NULL,
    type character varying(20) NOT NULL,
    script character varying(1000) NOT NULL,
    checksum integer,
    installed_by character varying(100) NOT NULL,
    installed_on timestamp without time zone DEFAULT now() NOT NULL,
    execution_time integer NOT NULL,
    success boolean NOT NULL
);
CREATE TABLE public.import_notices (
    recruiter_id uuid NOT NULL
);
CREATE TABLE public.imported_searches (
    recruiter_id uuid NOT NULL,
    external_id text NOT NULL,
    name text NOT NULL,
    content_hash text,
    alert_off boolean NOT NULL,
    notes text[] NOT NULL
);
CREATE TABLE public.job_deliveries (
    id bigint NOT NULL,
    run_id uuid NOT NULL,
    subscriber_id uuid NOT NULL,
    state text DEFAULT 'pending'::text NOT NULL,
    open boolean GENERATED ALWAYS AS ((state = 'pending'::text)) STORED,
    attempt integer DEFAULT 0 NOT NULL,
    uncounted integer DEFAULT 0 NOT NULL,
    leased_until timestamp with time zone DEFAULT '-infinity'::timestamp with time zone NOT NULL,
    in_doubt boolean DEFAULT false NOT NULL,
    next_attempt_at timestamp with time zone NOT NULL,
    give_up_at timestamp with time zone NOT NULL,
    reason text,
    finished_at timestamp with time zone,
    subscription_ids uuid[] DEFAULT '{}'::uuid[] NOT NULL,
    job_ids uuid[] DEFAULT '{}'::uuid[] NOT NULL,
    CONSTRAINT job_deliveries_state_check CHECK ((state = ANY (ARRAY['pending'::text, 'sent'::text, 'empty'::text, 'skipped'::text, 'failed'::text])))
);
ALTER TABLE public.job_deliveries ALTER COLUMN id ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME public.job_deliveries_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);
CREATE TABLE public.job_matches (
    search_id bigint NOT NULL,
    batch bigint NOT NULL,
    job_id uuid NOT NULL,
    score real NOT NULL
);
CREATE TABLE public.job_searches (
    id bigint NOT NULL,
    key text NOT NULL,
    criteria json NOT NULL,
    matched_batch bigint NOT NULL,
    saved_at timestamp with time zone DEFAULT now() NOT NULL
);
ALTER TABLE public.job_searches ALTER COLUMN id ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME public.job_searches_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);
CREATE TABLE public.job_subscriptions (
    id uuid DEFAULT gen_random_uuid() NOT NULL,
    subscriber_id uuid NOT NULL,
    board text NOT NULL,
    search_id bigint NOT NULL,
    criteria json NOT NULL,
    slot text NOT NULL,
    days text[] NOT NULL,
    covered_batch bigint NOT NULL,
    confirm_token text DEFAULT replace((gen_random_uuid())::text, '-'::text, ''::text) NOT NULL,
    asked_at timestamp with time zone DEFAULT '-infinity'::timestamp with time zone NOT NULL,
    confirmed_at timestamp with time zone,
    created_at timestamp with time zone DEFAULT now() NOT NULL,
    CONSTRAINT job_subscriptions_days_check CHECK ((days <@ '{MON,TUE,WED,THU,FRI,SAT,SUN}'::text[])),
    CONSTRAINT job_subscriptions_slot_check CHECK ((slot = ANY (ARRAY['morning'::text, 'afternoon'::text])))
);
CREATE TABLE public.listed (
    search_id uuid NOT NULL,
    candidate_id uuid NOT NULL
);
CREATE TABLE public.mail_pace (
    single boolean DEFAULT true NOT NULL,
    next_turn timestamp with time zone DEFAULT now() NOT NULL,
    last_turn timestamp with time zone DEFAULT now() NOT NULL,
    CONSTRAINT mail_pace_single_check CHECK (single)
);
CREATE TABLE public.notices (
    id uuid DEFAULT gen_random_uuid() NOT NULL,
    recipient text,
    template text NOT NULL,
    model jsonb NOT NULL,
    attempt integer DEFAULT 0 NOT NULL,
    leased_until timestamp with time zone DEFAULT '-infinity'::timestamp with time zone NOT NULL,
    next_attempt_at timestamp with time zone DEFAULT now() NOT NULL,
    created_at timestamp with time zone DEFAULT now() NOT NULL,
    candidate_id uuid,
    recruiter_id uuid,
    subscription_id uuid
);
CREATE TABLE public.resumes (
    id uuid NOT NULL,
    board text NOT NULL,
    external_id text NOT NULL,
    candidate_id uuid NOT NULL,
    document text NOT NULL,
    content_hash text NOT NULL,
    unannounced boolean NOT NULL,
    visibility text NOT NULL,
    blocked_domains text[] NOT NULL,
    modified_at timestamp with time zone NOT NULL,
    active_at timestamp with time zone NOT NULL,
    CONSTRAINT resumes_visibility_check CHECK ((visibility = ANY (ARRAY['searchable'::text, 'confidential'::text, 'hidden'::text])))
);
CREATE VIEW public.unlocked_resumes AS
 SELECT v.account_id,
    v.id AS candidate_id,
    r.document
   FROM ((public.visible_candidates v
     JOIN public.candidates c ON ((c.id = v.id)))
     JOIN public.resumes r ON ((r.id = c.resume_id)))
  WHERE v.unlocked;
CREATE VIEW public.notice_candidates AS
 SELECT n.id AS notice_id,
    r.email AS reply_to,
    v.masked_resume,
    u.document,
        CASE
            WHEN (NOT k.refuses) THEN c.email
            ELSE NULL::text
        END AS email,
    k.token
   FROM (((((public.notices n
     JOIN public.active_recruiters r ON ((r.id = n.recruiter_id)))
     JOIN public.visible_candidates v ON (((v.account_id = r.account_id) AND (v.id = n.candidate_id))))
     JOIN public.candidates c ON ((c.id = v.id)))
     LEFT JOIN public.unlocked_resumes u ON (((u.account_id = r.account_id) AND (u.candidate_id = c.id))))
     LEFT JOIN public.contact_choices k ON ((k.email_hash = sha256(convert_to(c.email, 'UTF8'::name)))));
CREATE TABLE public.open_batch (
    single boolean DEFAULT true NOT NULL,
    batch bigint NOT NULL,
    CONSTRAINT open_batch_single_check CHECK (single)
);
CREATE TABLE public.outbox (
    id bigint NOT NULL,
    topic text NOT NULL,
    data text NOT NULL,
    correlation_id text,
    created_at timestamp with time zone DEFAULT now() NOT NULL,
    not_before timestamp with time zone DEFAULT now() NOT NULL
);
ALTER TABLE public.outbox ALTER COLUMN id ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME public.outbox_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);
CREATE TABLE public.runs (
    id uuid DEFAULT gen_random_uuid() NOT NULL,
    date date NOT NULL,
    slot text NOT NULL,
    batch bigint NOT NULL,
    started_at timestamp with time zone DEFAULT now() NOT NULL,
    CONSTRAINT runs_slot_check CHECK ((slot = ANY (ARRAY['morning'::text, 'afternoon'::text])))
);
ALTER TABLE public.searches ALTER COLUMN number ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME public.searches_number_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);
CREATE TABLE public.sign_in_links (
    hash text NOT NULL,
    recruiter_id uuid NOT NULL,
    made_at timestamp with time zone DEFAULT now() NOT NULL,
    spent boolean DEFAULT false NOT NULL
);
CREATE TABLE public.tokens (
    hash text NOT NULL,
    recruiter_id uuid NOT NULL,
    expires_at timestamp with time zone NOT NULL
);
CREATE VIEW public.signed_in AS
 SELECT t.hash AS token_hash,
    r.id AS recruiter_id,
    r.account_id
   FROM (public.tokens t
     JOIN public.active_recruiters r ON ((r.id = t.recruiter_id)))
  WHERE (t.expires_at > now());
CREATE TABLE public.subscribers (
    id uuid DEFAULT gen_random_uuid() NOT NULL,
    email text NOT NULL,
    token text DEFAULT replace((gen_random_uuid())::text, '-'::text, ''::text) NOT NULL,
    asked_on date,
    asked integer DEFAULT 0 NOT NULL,
    review_at timestamp with time zone,
    CONSTRAINT subscribers_email_check CHECK ((email = lower(email)))
);
CREATE TABLE public.suppressions (
    email text NOT NULL,
    reason text NOT NULL,
    created_at timestamp with time zone DEFAULT now() NOT NULL,
    CONSTRAINT suppressions_email_check CHECK ((email = lower(email)))
);
INSERT INTO public.accounts VALUES
	('dc584e9a-3c76-4b26-ad31-a8984bc31171', 'north', 'North Rail', '{north.example}', NULL, true, NULL, '2026-12-31 21:54:27.494157+00'),
	('1794a79f-4ec1-4bae-abd2-bb53b90cf811', 'south', 'South Mills', '{south.example}', NULL, true, NULL, '2026-12-31 21:54:27.746587+00'),
	('039d4b50-c959-454c-a2b2-a0b9945824ca', 'sole', 'Sam Sample
Plumbing', '{gmail.com}', NULL, true, NULL, '2026-12-31 21:54:27.768506+00');
INSERT INTO public.candidate_heirs VALUES
	('cad4b88e-91ee-46d4-94eb-cab86bd0756c', '9f779523-cc0c-4ff0-9f1c-f74281a2b257', '2026-12-31 21:54:52.818358+00');
INSERT INTO public.candidates VALUES
	('92f70c09-5704-4c9e-8961-f8d157275144', '504c75b3f0a585ace1208765829f2853b295fa16467ff0eac61a7478f9332987', '3e2a6ea7-206c-41ff-b251-a58a1294bbec', 'searchable', '{}', 'dbc9f6bf8d7179b36c7aa901f5a4e061098994d54dd3289dd2071903150d60be', '2026-12-31 21:54:39.988565+00', '{"headline":"Welder","location":"Lyon, FR","latestJob":"Welder at Quillfeather Works","skills":[],"hasEmail":true,"hasPhone":false}', '{"basics":{"label":"Welder","summary":"Reliable and tidy.","location":{"city":"Lyon","countryCode":"FR"}},"work":[{"name":"Quillfeather Works","position":"Welder","startDate":"2019-03"}]}', ''':c:quillfeather'':47C '':c:works'':48C '':l:lyon'':12 '':t:welder'':1A,36A ''and'':24C ''lyon'':12 ''quillfeather'':47C ''reliable'':23C ''tidy'':25C ''welder'':1A,36A ''works'':48C', 2, 'FR', 'Lyon', 45.74846, 4.84671, '{auvergnerhonealpes}', '{}', '{}', 0, '2019-03-01', NULL, NULL, 'merged@example.com'),
	('e7885977-a1fa-4e49-8d72-24e65c8c2fc7', '0460537be1f493d1f82c618f51208c06dfa8425dfd67b4f7f588a9189efaf674', '7a781b9d-027c-4c65-9ce8-80b8d85d027e', 'searchable', '{gmail.com}', '606728a95ef596d1c99715b7a85401b858b7ae20206a0853dec5cec6bba2989d', '2026-12-31 21:54:40.245567+00', '{"headline":"Roofer","location":"Lyon, FR","latestJob":"Roofer at Quillfeather Works","skills":[],"hasEmail":true,"hasPhone":false}', '{"basics":{"label":"Roofer","summary":"Reliable and tidy.","location":{"city":"Lyon","countryCode":"FR"}},"work":[{"name":"Quillfeather Works","position":"Roofer","startDate":"2019-03"}]}', ''':c:quillfeather'':47C '':c:works'':48C '':l:lyon'':12 '':t:roofer'':1A,36A ''and'':24C ''lyon'':12 ''quillfeather'':47C ''reliable'':23C ''roofer'':1A,36A ''tidy'':25C ''works'':48C', 2, 'FR', 'Lyon', 45.74846, 4.84671, '{auvergnerhonealpes}', '{}', '{}', 0, '2019-03-01', NULL, NULL, 'blocking-gmail@example.com'),
	('3d81d1c9-73a7-476c-b0d1-a448fad370d6', 'beb4c29f77b95d9e9b19225b12829ccd8a2afd6df573b576fa2cb92d29d3ad28', '8a4dacd2-ebfb-462f-9111-f449739c3fff', 'hidden', '{}', '1093a0e43b59a0092e67c259f2e8b2e4d25e7f678bbde285a3d834672307da7f', '2026-12-31 21:54:40.131714+00', '{"headline":"Welder","location":"Lyon, FR","latestJob":"Welder at •••","skills":[],"hasEmail":true,"hasPhone":false}', '{"basics":{"label":"Welder","summary":"Reliable and tidy.","location":{"city":"Lyon","countryCode":"FR"}},"work":[{"name":"•••","position":"Welder","startDate":"2019-03"}]}', ''':l:lyon'':12 '':t:welder'':1A,36A ''and'':24C ''lyon'':12 ''reliable'':23C ''tidy'':25C ''welder'':1A,36A', 2, 'FR', 'Lyon', 45.74846, 4.84671, '{auvergnerhonealpes}', '{}', '{}', 0, '2019-03-01', NULL, NULL, 'hidden@example.com'),
	('1005ec9c-e221-4108-815d-03901a664477', '72f5e05bb1f544f2233ffe3949bb19b920f1e07a0015e126641e6423e6dde542', '3a48dd8f-d1a9-4f01-bb84-528734726be6', 'confidential', '{}', '7046a76bc89c852e212c36dfb737f6b53a141df6e82ec46c9f1e4698120ba5bf', '2026-12-31 21:54:40.170214+00', '{"headline":"Welder","location":"Lyon, FR","latestJob":"Welder at •••","skills":[],"hasEmail":true,"hasPhone":false}', '{"basics":{"label":"Welder","summary":"Reliable and tidy.","location":{"city":"Lyon","countryCode":"FR"}},"work":[{"name":"•••","position":"Welder","startDate":"2019-03"}]}', ''':l:lyon'':12 '':t:welder'':1A,36A ''and'':24C ''lyon'':12 ''reliable'':23C ''tidy'':25C ''welder'':1A,36A', 2, 'FR', 'Lyon', 45.74846, 4.84671, '{auvergnerhonealpes}', '{}', '{}', 0, '2019-03-01', NULL, NULL, 'confidential@example.com'),
	('b206a970-8178-4c8b-9a66-7da1839681db', '70c82f0cf3b75f53c792bc393d13f15b713a769894dc8c292a9e39f18bfc99eb', '630cd3e1-6620-4c3c-9234-3d5c93c44ae4', 'searchable', '{north.example}', '744c7e6dad1d0b2e7e29f188965c7a2c3633a3550a4374e621d1650de72bff08', '2026-12-31 21:54:40.203668+00', '{"headline":"Welder","location":"Lyon, FR","latestJob":"Welder at Quillfeather Works","skills":[],"hasEmail":true,"hasPhone":false}', '{"basics":{"label":"Welder","summary":"Reliable and tidy.","location":{"city":"Lyon","countryCode":"FR"}},"work":[{"name":"Quillfeather Works","position":"Welder","startDate":"2019-03"}]}', ''':c:quillfeather'':47C '':c:works'':48C '':l:lyon'':12 '':t:welder'':1A,36A ''and'':24C ''lyon'':12 ''quillfeather'':47C ''reliable'':23C ''tidy'':25C ''welder'':1A,36A ''works'':48C', 2, 'FR', 'Lyon', 45.74846, 4.84671, '{auvergnerhonealpes}', '{}', '{}', 0, '2019-03-01', NULL, NULL, 'blocking@example.com'),
	('2bcd4afb-3a1b-4415-b64d-7f4cf6af5c36', '645de37d5bb7b2ce61abc0e714b26a141b57d72e0bd23a4aa00708ebc5ba8819', '77a5a0fc-bf1b-49a2-a2d0-e3eb804d79c5', 'searchable', '{}', '570879101539d05c4b59c8392f48b11f8f7558541391958e681c3276da6fbd4c', '2026-12-31 21:54:40.286117+00', '{"headline":"Roofer","location":"Lyon, FR","latestJob":"Roofer at Quillfeather Works","skills":[],"hasEmail":true,"hasPhone":false}', '{"basics":{"label":"Roofer","summary":"Reliable and tidy.","location":{"city":"Lyon","countryCode":"FR"}},"work":[{"name":"Quillfeather Works","position":"Roofer","startDate":"2019-03"}]}', ''':c:quillfeather'':47C '':c:works'':48C '':l:lyon'':12 '':t:roofer'':1A,36A ''and'':24C ''lyon'':12 ''quillfeather'':47C ''reliable'':23C ''roofer'':1A,36A ''tidy'':25C ''works'':48C', 2, 'FR', 'Lyon', 45.74846, 4.84671, '{auvergnerhonealpes}', '{}', '{}', 0, '2019-03-01', NULL, NULL, 'refunded@example.com'),
	('cad4b88e-91ee-46d4-94eb-cab86bd0756c', 'edbbb13e4b228836d6703b651cd560a83525533c56598b6ce87591fd3720d0bb', '80ad19fe-f29c-4dca-b8a1-17fb7be7284b', 'searchable', '{}', 'd8ed854487bcb2c48d301ab73532ad1a8918c0b37e8914febe948f419e3ec815', '2026-12-31 21:54:40.053967+00', '{"headline":"Welder","location":"Lyon, FR","latestJob":"Welder at Quillfeather Works","skills":[],"hasEmail":true,"hasPhone":false}', '{"basics":{"label":"Welder","summary":"Reliable and tidy.","location":{"city":"Lyon","countryCode":"FR"}},"work":[{"name":"Quillfeather Works","position":"Welder","startDate":"2019-03"}]}', ''':c:quillfeather'':47C '':c:works'':48C '':l:lyon'':12 '':t:welder'':1A,36A ''and'':24C ''lyon'':12 ''quillfeather'':47C ''reliable'':23C ''tidy'':25C ''welder'':1A,36A ''works'':48C', 2, 'FR', 'Lyon', 45.74846, 4.84671, '{auvergnerhonealpes}', '{}', '{}', 0, '2019-03-01', NULL, NULL, 'heir@example.com'),
	('0e40e41f-e8e2-4010-9fc2-03a3b5828078', '25d543e5a7a890a6734d83c7b35abf511ae7478f99d67aaa46c822c7eb4527a4', 'ef201cb3-76d0-4bfe-808c-8978cb45a135', 'searchable', '{}', '0bb50f3808a081b5b4bd634b8e56548c9cc5cb9379841c0b1cd5101e5f6e7500', '2026-12-31 21:54:40.416954+00', '{"headline":"Roofer","location":"Lyon, FR","latestJob":"Roofer at Quillfeather Works","skills":[],"hasEmail":true,"hasPhone":false}', '{"basics":{"label":"Roofer","summary":"Reliable and tidy.","location":{"city":"Lyon","countryCode":"FR"}},"work":[{"name":"Quillfeather Works","position":"Roofer","startDate":"2019-03"}]}', ''':c:quillfeather'':47C '':c:works'':48C '':l:lyon'':12 '':t:roofer'':1A,36A ''and'':24C ''lyon'':12 ''quillfeather'':47C ''reliable'':23C ''roofer'':1A,36A ''tidy'':25C ''works'':48C', 2, 'FR', 'Lyon', 45.74846, 4.84671, '{auvergnerhonealpes}', '{}', '{}', 0, '2019-03-01', NULL, NULL, 'forwarded@example.com'),
	('c176b325-1892-4f6a-9b69-86bce5f33bf5', 'e05cee1620a430d8bb7a9f28e02ff70e6d3e6de66b308d91ec2853db135aef09', '90c61c58-64bc-4bbc-9b41-8d5f6a19cccf', 'searchable', '{}', 'ec1161dbd29f5a7d9ffd4ae6a6c0afc12185b7b7d6e1c21dc1c8233e934e7ad9', '2026-12-31 21:54:40.456632+00', '{"headline":"Roofer","location":"Lyon, FR","latestJob":"Roofer at Quillfeather Works","skills":[],"hasEmail":true,"hasPhone":false}', '{"basics":{"label":"Roofer","summary":"Reliable and tidy.","location":{"city":"Lyon","countryCode":"FR"}},"work":[{"name":"Quillfeather Works","position":"Roofer","startDate":"2019-03"}]}', ''':c:quillfeather'':47C '':c:works'':48C '':l:lyon'':12 '':t:roofer'':1A,36A ''and'':24C ''lyon'':12 ''quillfeather'':47C ''reliable'':23C ''roofer'':1A,36A ''tidy'':25C ''works'':48C', 2, 'FR', 'Lyon', 45.74846, 4.84671, '{auvergnerhonealpes}', '{}', '{}', 0, '2019-03-01', NULL, NULL, 'imported@example.com'),
	('7cb770f1-baa9-4a36-9de0-7faf5179b7df', '166df9d0a7f9302e8912eb5db0679d6d4c6e41cfcaf127132160ae820f319b6f', '2882d85e-9410-4eeb-8dd4-87f371446c9a', 'searchable', '{}', 'd3d05ccf981fa34883c1d398c56f6390e2fa26fabfb66aa28f412e8931b3a5a8', '2026-12-31 21:54:40.495423+00', '{"headline":"Tiler","location":"Lyon, FR","latestJob":"Tiler at Quillfeather Works","skills":[],"hasEmail":true,"hasPhone":false}', '{"basics":{"label":"Tiler","summary":"Ask for john smith on site.","location":{"city":"Lyon","countryCode":"FR"}},"work":[{"name":"Quillfeather Works","position":"Tiler","startDate":"2019-03"}]}', ''':c:quillfeather'':50C '':c:works'':51C '':l:lyon'':12 '':t:tiler'':1A,39A ''ask'':23C ''for'':24C ''john'':25C ''lyon'':12 ''on'':27C ''quillfeather'':50C ''site'':28C ''smith'':26C ''tiler'':1A,39A ''works'':51C', 2, 'FR', 'Lyon', 45.74846, 4.84671, '{auvergnerhonealpes}', '{}', '{}', 0, '2019-03-01', NULL, NULL, 'leaking@example.com'),
	('93fe575d-ca83-4ada-b078-2c014fdd488b', NULL, '12cf8b14-0139-4340-a0b3-e175d4034c93', 'searchable', '{}', '030b7a1d2d2ad8b8ee3915b11813c7795b7f156d573e1ff708b6c0d88a63d00d', '2026-12-31 21:54:40.524835+00', '{"headline":"Plasterer","location":"Lyon, FR","latestJob":"Plasterer at Quillfeather Works","skills":[],"hasEmail":true,"hasPhone":false}', '{"basics":{"label":"Plasterer","summary":"Reliable and tidy.","location":{"city":"Lyon","countryCode":"FR"}},"work":[{"name":"Quillfeather Works","position":"Plasterer","startDate":"2019-03"}]}', ''':c:quillfeather'':47C '':c:works'':48C '':l:lyon'':12 '':t:plasterer'':1A,36A ''and'':24C ''lyon'':12 ''plasterer'':1A,36A ''quillfeather'':47C ''reliable'':23C ''tidy'':25C ''works'':48C', 2, 'FR', 'Lyon', 45.74846, 4.84671, '{auvergnerhonealpes}', '{}', '{}', 0, '2019-03-01', NULL, NULL, 'nameless@example.com'),
	('9f779523-cc0c-4ff0-9f1c-f74281a2b257', '9bce00b6ee5d1fa1d9861fd04e8636816f611e850d22228844c15280871f3b5f', '6f6e35e4-c3d8-45ad-b541-669cae54b624', 'searchable', '{}', 'fa1fddf29675b97dfe50d038c6fc93f98f8046815a9ec1a3a94c2f764066e471', '2026-12-31 21:54:52.767784+00', '{"headline":"Welder","location":"Lyon, FR","latestJob":"Welder at Quillfeather Works","skills":[],"hasEmail":true,"hasPhone":false}', '{"basics":{"label":"Welder","summary":"Reliable and tidy.","location":{"city":"Lyon","countryCode":"FR"}},"work":[{"name":"Quillfeather Works","position":"Welder","startDate":"2019-03"}]}', ''':c:quillfeather'':47C '':c:works'':48C '':l:lyon'':12 '':t:welder'':1A,36A ''and'':24C ''lyon'':12 ''quillfeather'':47C ''reliable'':23C ''tidy'':25C ''welder'':1A,36A ''works'':48C', 2, 'FR', 'Lyon', 45.74846, 4.84671, '{auvergnerhonealpes}', '{}', '{}', 0, '2019-03-01', NULL, NULL, 'hanna.new@example.com'),
	('dc0bdec0-4d43-4915-b5e8-c3739313f182', 'aec4d402e0b0a9b9b87798f38712dd3eea7879762df85155526b7e4fef10a6c7', '9ca982e5-44b3-4fa7-95f1-739337675d41', 'searchable', '{}', 'a7f4d369f8898fd7aa63cbdaff1084f61b98f25e153734a6a9e5b7b3b06596b9', '2026-12-31 21:54:54.527055+00', '{"headline":"Glassblowing artist","location":"Lyon, FR","latestJob":"Glassblowing artist at Quillfeather Works","skills":[],"hasEmail":true,"hasPhone":false}', '{"basics":{"label":"Glassblowing artist","summary":"Reliable and tidy.","location":{"city":"Lyon","countryCode":"FR"}},"work":[{"name":"Quillfeather Works","position":"Glassblowing artist","startDate":"2019-03"}]}', ''':c:quillfeather'':49C '':c:works'':50C '':l:lyon'':13 '':t:artist'':2A,38A '':t:glassblowing'':1A,37A ''and'':25C ''artist'':2A,38A ''glassblowing'':1A,37A ''lyon'':13 ''quillfeather'':49C ''reliable'':24C ''tidy'':26C ''works'':50C', 2, 'FR', 'Lyon', 45.74846, 4.84671, '{auvergnerhonealpes}', '{}', '{}', 0, '2019-03-01', NULL, NULL, 'near-match@example.com'),
	('dbdb9759-4d71-406d-ab9b-28292c0de5bd', '40ac5ebf6d63ad7efffdb07fb62d1423e24dff6badf9e937a3771fd175329d6e', '31ba4882-4f83-4aa6-b44f-e0f244d6cab8', 'searchable', '{}', '5c16871f01a67c7b4bf157ace2d0bbced83799c5203e4a7edb93b5869413825c', '2026-12-31 21:54:54.56384+00', '{"headline":"Welder","location":"Lyon, FR","latestJob":"Welder at Quillfeather Works","skills":[],"hasEmail":true,"hasPhone":false}', '{"basics":{"label":"Welder","summary":"Reliable and tidy.","location":{"city":"Lyon","countryCode":"FR"}},"work":[{"name":"Quillfeather Works","position":"Welder","startDate":"2019-03"}]}', ''':c:quillfeather'':47C '':c:works'':48C '':l:lyon'':12 '':t:welder'':1A,36A ''and'':24C ''lyon'':12 ''quillfeather'':47C ''reliable'':23C ''tidy'':25C ''welder'':1A,36A ''works'':48C', 2, 'FR', 'Lyon', 45.74846, 4.84671, '{auvergnerhonealpes}', '{}', '{}', 0, '2019-03-01', NULL, NULL, 'newcomer@example.com');
INSERT INTO public.changes VALUES
	(1, '92f70c09-5704-4c9e-8961-f8d157275144', ''':c:quillfeather'':47C '':c:works'':48C '':l:lyon'':12 '':t:welder'':1A,36A ''and'':24C ''lyon'':12 ''quillfeather'':47C ''reliable'':23C ''tidy'':25C ''welder'':1A,36A ''works'':48C'),
	(1, 'cad4b88e-91ee-46d4-94eb-cab86bd0756c', ''':c:quillfeather'':47C '':c:works'':48C '':l:lyon'':12 '':t:welder'':1A,36A ''and'':24C ''lyon'':12 ''quillfeather'':47C ''reliable'':23C ''tidy'':25C ''welder'':1A,36A ''works'':48C'),
	(1, '3d81d1c9-73a7-476c-b0d1-a448fad370d6', ''':l:lyon'':12 '':t:welder'':1A,36A ''and'':24C ''lyon'':12 ''reliable'':23C ''tidy'':25C ''welder'':1A,36A'),
	(1, '1005ec9c-e221-4108-815d-03901a664477', ''':l:lyon'':12 '':t:welder'':1A,36A ''and'':24C ''lyon'':12 ''reliable'':23C ''tidy'':25C ''welder'':1A,36A'),
	(1, 'b206a970-8178-4c8b-9a66-7da1839681db', ''':c:quillfeather'':47C '':c:works'':48C '':l:lyon'':12 '':t:welder'':1A,36A ''and'':24C ''lyon'':12 ''quillfeather'':47C ''reliable'':23C ''tidy'':25C ''welder'':1A,36A ''works'':48C'),
	(1, 'e7885977-a1fa-4e49-8d72-24e65c8c2fc7', ''':c:quillfeather'':47C '':c:works'':48C '':l:lyon'':12 '':t:roofer'':1A,36A ''and'':24C ''lyon'':12 ''quillfeather'':47C ''reliable'':23C ''roofer'':1A,36A ''tidy'':25C ''works'':48C'),
	(1, '2bcd4afb-3a1b-4415-b64d-7f4cf6af5c36', ''':c:quillfeather'':47C '':c:works'':48C '':l:lyon'':12 '':t:roofer'':1A,36A ''and'':24C ''lyon'':12 ''quillfeather'':47C ''reliable'':23C ''roofer'':1A,36A ''tidy'':25C ''works'':48C'),
	(1, '0e40e41f-e8e2-4010-9fc2-03a3b5828078', ''':c:quillfeather'':47C '':c:works'':48C '':l:lyon'':12 '':t:roofer'':1A,36A ''and'':24C ''lyon'':12 ''quillfeather'':47C ''reliable'':23C ''roofer'':1A,36A ''tidy'':25C ''works'':48C'),
	(1, 'c176b325-1892-4f6a-9b69-86bce5f33bf5', ''':c:quillfeather'':47C '':c:works'':48C '':l:lyon'':12 '':t:roofer'':1A,36A ''and'':24C ''lyon'':12 ''quillfeather'':47C ''reliable'':23C ''roofer'':1A,36A ''tidy'':25C ''works'':48C'),
	(1, '7cb770f1-baa9-4a36-9de0-7faf5179b7df', ''':c:quillfeather'':50C '':c:works'':51C '':l:lyon'':12 '':t:tiler'':1A,39A ''ask'':23C ''for'':24C ''john'':25C ''lyon'':12 ''on'':27C ''quillfeather'':50C ''site'':28C ''smith'':26C ''tiler'':1A,39A ''works'':51C'),
	(1, '93fe575d-ca83-4ada-b078-2c014fdd488b', ''':c:quillfeather'':47C '':c:works'':48C '':l:lyon'':12 '':t:plasterer'':1A,36A ''and'':24C ''lyon'':12 ''plasterer'':1A,36A ''quillfeather'':47C ''reliable'':23C ''tidy'':25C ''works'':48C'),
	(3, '9f779523-cc0c-4ff0-9f1c-f74281a2b257', ''':c:quillfeather'':47C '':c:works'':48C '':l:lyon'':12 '':t:welder'':1A,36A ''and'':24C ''lyon'':12 ''quillfeather'':47C ''reliable'':23C ''tidy'':25C ''welder'':1A,36A ''works'':48C'),
	(3, 'dc0bdec0-4d43-4915-b5e8-c3739313f182', ''':c:quillfeather'':49C '':c:works'':50C '':l:lyon'':13 '':t:artist'':2A,38A '':t:glassblowing'':1A,37A ''and'':25C ''artist'':2A,38A ''glassblowing'':1A,37A ''lyon'':13 ''quillfeather'':49C ''reliable'':24C ''tidy'':26C ''works'':50C'),
	(3, 'dbdb9759-4d71-406d-ab9b-28292c0de5bd', ''':c:quillfeather'':47C '':c:works'':48C '':l:lyon'':12 '':t:welder'':1A,36A ''and'':24C ''lyon'':12 ''quillfeather'':47C ''reliable'':23C ''tidy'':25C ''welder'':1A,36A ''works'':48C');
INSERT INTO public.contact_choices VALUES
	('\x5eb2819bb5d5f8d46f13d1551f973746c9610ad85ca515b864f896ba34f7a1b9', 'ac37b57659064988aaee5e44506f9f24', false);
INSERT INTO public.crawl_tasks VALUES
	('b5b4de6f-4326-458e-b9af-42b11f10dfcd', '7a31ef90-ed50-495c-a94e-12feb77913ba', 'c061ce07-deea-4d97-88ca-cef36c572a36', 'done', '{"found":1,"added":1,"updated":0,"closed":0,"unreadable":0}', NULL, 1, NULL),
	('b393949b-1e1e-4ccf-a897-e3cc1e8068da', 'ae4af389-952d-4d09-847f-08417aae1647', 'c061ce07-deea-4d97-88ca-cef36c572a36', 'done', '{"found":2,"added":1,"updated":0,"closed":0,"unreadable":0}', NULL, 1, NULL),
	('e1f39c8c-e1a3-44ce-b3a3-50018b0b11ab', '6927bb13-428e-4fd9-8d93-01a7fca6e77f', 'c061ce07-deea-4d97-88ca-cef36c572a36', 'pending', '{"found":0,"added":0,"updated":0,"closed":0,"unreadable":0}', NULL, 0, '2026-12-31 21:56:56.459323+00');
INSERT INTO public.crawls VALUES
	('7a31ef90-ed50-495c-a94e-12feb77913ba', '2026-12-31 21:54:44.790921+00'),
	('ae4af389-952d-4d09-847f-08417aae1647', '2026-12-31 21:54:52.856347+00'),
	('6927bb13-428e-4fd9-8d93-01a7fca6e77f', '2026-12-31 21:54:55.459323+00');
INSERT INTO public.credit_answers VALUES
	('dc584e9a-3c76-4b26-ad31-a8984bc31171', 'grant', 'imported-balance', '', '0d38f22a-47db-4da1-92d4-8f63f638c7ec', '{"id" : "0d38f22a-47db-4da1-92d4-8f63f638c7ec", "balance" : 20}'),
	('1794a79f-4ec1-4bae-abd2-bb53b90cf811', 'grant', 'imported-balance', '', '6cbda3fb-3b06-4d66-99a7-ca78d8b33101', '{"id" : "6cbda3fb-3b06-4d66-99a7-ca78d8b33101", "balance" : 1}'),
	('039d4b50-c959-454c-a2b2-a0b9945824ca', 'grant', 'imported-balance', '', '76ba24ef-007a-4cb1-a2aa-e0a892132f7f', '{"id" : "76ba24ef-007a-4cb1-a2aa-e0a892132f7f", "balance" : 5}'),
	('dc584e9a-3c76-4b26-ad31-a8984bc31171', 'grant', 'expired', '6b2ecfc66bc1eee6a533893eef8cbebce583ef8df300b3697404a32eeb9d44a4', 'b27da447-1684-49e5-9a5c-4867ddb5df5c', '{"id" : "b27da447-1684-49e5-9a5c-4867ddb5df5c", "balance" : 23}'),
	('dc584e9a-3c76-4b26-ad31-a8984bc31171', 'grant', 'voided', 'f3b0159230471df55626c039001db265dc63697b2b541587a73c72c4b5873a7e', 'f439b4c2-43e3-4742-95e4-70c79b929059', '{"id" : "f439b4c2-43e3-4742-95e4-70c79b929059", "balance" : 26}'),
	('dc584e9a-3c76-4b26-ad31-a8984bc31171', 'void', 'f439b4c2-43e3-4742-95e4-70c79b929059', '', 'd0fbc430-1524-469c-bbd4-12bb4ac13ce7', '{"id" : "f439b4c2-43e3-4742-95e4-70c79b929059", "voided" : 3, "balance" : 23}'),
	('dc584e9a-3c76-4b26-ad31-a8984bc31171', 'debit', 'view-merged-heir-erased-erased-late', 'dd3f6a72e604dbe192c16b923f02093cf2de7311324caa1ec5b9ea4d2fa0689e', 'c5656aba-11f0-48a8-8638-7abee6e87d74', '{"cost" : 4, "balance" : 16, "lines" : [{"action":"resume_view","candidateId":"92f70c09-5704-4c9e-8961-f8d157275144","pricedAs":"default","cost":1,"alreadyUnlocked":false},{"action":"resume_view","candidateId":"cad4b88e-91ee-46d4-94eb-cab86bd0756c","pricedAs":"default","cost":1,"alreadyUnlocked":false},{"action":"resume_view","candidateId":"391f3bfc-9ded-4997-9cff-b65d4053642a","pricedAs":"default","cost":1,"alreadyUnlocked":false},{"action":"resume_view","candidateId":"7bae2b12-565e-406d-806f-a8ba6684f4dd","pricedAs":"default","cost":1,"alreadyUnlocked":false}]}'),
	('dc584e9a-3c76-4b26-ad31-a8984bc31171', 'debit', 'view-refunded', '5418ce53af2171caed50d92c77ec2418ecf287e8eaae27f2274ed224d891b7ad', 'cb8de612-3e2e-4b66-953a-94ae90c6f25f', '{"cost" : 1, "balance" : 15, "lines" : [{"action":"resume_view","candidateId":"2bcd4afb-3a1b-4415-b64d-7f4cf6af5c36","pricedAs":"default","cost":1,"alreadyUnlocked":false}]}'),
	('dc584e9a-3c76-4b26-ad31-a8984bc31171', 'refund', '30883f83507407df70c4464024e83375311e6eb476ea8d4ce9cbf2989d9ccef3', '43560a02bbd135665f22e1a4b3304fe24af2cda5b21bbacf3c9afb40c401dd76', '1291c224-4ed5-403b-822d-f4acc3bedab8', '{"credits" : 1, "balance" : 16}'),
	('dc584e9a-3c76-4b26-ad31-a8984bc31171', 'debit', 'forward-1', '47efd8500c332d3afb1d05dd955fa5bad3eed6611990c5828d71ad4436f4410d', 'a6322f5c-0360-43c3-b3df-453135089377', '{"cost" : 1, "balance" : 15, "lines" : [{"action":"resume_forward","candidateId":"0e40e41f-e8e2-4010-9fc2-03a3b5828078","pricedAs":"default","cost":1,"alreadyUnlocked":false}]}'),
	('dc584e9a-3c76-4b26-ad31-a8984bc31171', 'grant', 'expiring', 'a259465e9b716ea556a1c7f498c8abe6cc162bce6f72aa5f095678402d736d01', 'e9aef35b-cf56-4759-8ad1-752ef2f8b02b', '{"id" : "e9aef35b-cf56-4759-8ad1-752ef2f8b02b", "balance" : 18}'),
	('1794a79f-4ec1-4bae-abd2-bb53b90cf811', 'debit', 'contact-1', '53503b8e3d1fee439c0c9b3885cb682f2d415bf85d76169c6e3b4df480b72fe3', '9e432a3e-b2f7-4857-9028-9187e26e4388', '{"cost" : 1, "balance" : 0, "lines" : [{"action":"resume_contact","candidateId":"92f70c09-5704-4c9e-8961-f8d157275144","pricedAs":"bulk","cost":1,"alreadyUnlocked":false}]}'),
	('039d4b50-c959-454c-a2b2-a0b9945824ca', 'debit', 'forward-2', '83527a48afff2ea38684a72ef8a0ac25bfb7f45beec0a78355bd34fbeda41050', 'ad5daa97-531b-44c0-a582-04d375c25998', '{"cost" : 1, "balance" : 4, "lines" : [{"action":"resume_forward","candidateId":"0e40e41f-e8e2-4010-9fc2-03a3b5828078","pricedAs":"default","cost":1,"alreadyUnlocked":false}]}');
INSERT INTO public.credit_entries VALUES
	('0d38f22a-47db-4da1-92d4-8f63f638c7ec', 'dc584e9a-3c76-4b26-ad31-a8984bc31171', 1, 'grant', 20, 20, 'admin:dfcfdd4d', 'imported-balance', '2026-12-31 21:54:27.713876+00', NULL, NULL),
	('6cbda3fb-3b06-4d66-99a7-ca78d8b33101', '1794a79f-4ec1-4bae-abd2-bb53b90cf811', 1, 'grant', 1, 1, 'admin:dfcfdd4d', 'imported-balance', '2026-12-31 21:54:27.756524+00', NULL, NULL),
	('76ba24ef-007a-4cb1-a2aa-e0a892132f7f', '039d4b50-c959-454c-a2b2-a0b9945824ca', 1, 'grant', 5, 5, 'admin:dfcfdd4d', 'imported-balance', '2026-12-31 21:54:27.778904+00', NULL, NULL),
	('b27da447-1684-49e5-9a5c-4867ddb5df5c', 'dc584e9a-3c76-4b26-ad31-a8984bc31171', 2, 'grant', 3, 23, 'admin:dfcfdd4d', 'expired', '2026-12-31 21:54:27.91131+00', NULL, NULL),
	('f439b4c2-43e3-4742-95e4-70c79b929059', 'dc584e9a-3c76-4b26-ad31-a8984bc31171', 3, 'grant', 3, 26, 'admin:dfcfdd4d', 'voided', '2026-12-31 21:54:27.921974+00', NULL, NULL),
	('d0fbc430-1524-469c-bbd4-12bb4ac13ce7', 'dc584e9a-3c76-4b26-ad31-a8984bc31171', 4, 'void', -3, 23, 'admin:dfcfdd4d', 'voided', '2026-12-31 21:54:27.932471+00', NULL, NULL),
	('cd4c87cf-0b5d-428a-af67-5f37945d404b', 'dc584e9a-3c76-4b26-ad31-a8984bc31171', 5, 'expiry', -3, 20, 'system', 'expired', '2026-12-31 21:54:35+00', NULL, NULL),
	('c5656aba-11f0-48a8-8638-7abee6e87d74', 'dc584e9a-3c76-4b26-ad31-a8984bc31171', 6, 'debit', -4, 16, 'd77d91f6-3c8c-4d6f-a857-6d2812aa9747', 'view-merged-heir-erased-erased-late', '2026-12-31 21:54:40.653791+00', NULL, NULL),
	('cb8de612-3e2e-4b66-953a-94ae90c6f25f', 'dc584e9a-3c76-4b26-ad31-a8984bc31171', 7, 'debit', -1, 15, 'd77d91f6-3c8c-4d6f-a857-6d2812aa9747', 'view-refunded', '2026-12-31 21:54:40.698764+00', NULL, NULL),
	('1291c224-4ed5-403b-822d-f4acc3bedab8', 'dc584e9a-3c76-4b26-ad31-a8984bc31171', 8, 'refund', 1, 16, 'admin:dfcfdd4d', 'view-refunded', '2026-12-31 21:54:40.727242+00', 'cb8de612-3e2e-4b66-953a-94ae90c6f25f', 'It bounced'),
	('a7ba15e4-b602-407a-942e-0d149344aa33', 'dc584e9a-3c76-4b26-ad31-a8984bc31171', 9, 'import', 0, 16, 'admin:dfcfdd4d', 'imported-unlocks', '2026-12-31 21:54:40.770576+00', NULL, NULL),
	('a6322f5c-0360-43c3-b3df-453135089377', 'dc584e9a-3c76-4b26-ad31-a8984bc31171', 10, 'debit', -1, 15, 'd77d91f6-3c8c-4d6f-a857-6d2812aa9747', 'forward-1', '2026-12-31 21:54:40.832268+00', NULL, NULL),
	('e9aef35b-cf56-4759-8ad1-752ef2f8b02b', 'dc584e9a-3c76-4b26-ad31-a8984bc31171', 11, 'grant', 3, 18, 'admin:dfcfdd4d', 'expiring', '2026-12-31 21:54:40.86979+00', NULL, NULL),
	('9e432a3e-b2f7-4857-9028-9187e26e4388', '1794a79f-4ec1-4bae-abd2-bb53b90cf811', 2, 'debit', -1, 0, '77a5e98b-888a-4cd7-b2be-f97e5ef17728', 'contact-1', '2026-12-31 21:54:57.050088+00', NULL, NULL),
	('ad5daa97-531b-44c0-a582-04d375c25998', '039d4b50-c959-454c-a2b2-a0b9945824ca', 2, 'debit', -1, 4, '29804bd7-4d79-43bb-ab9b-049bce33c553', 'forward-2', '2026-12-31 21:54:57.082301+00', NULL, NULL);
INSERT INTO public.credit_lines VALUES
	('c5656aba-11f0-48a8-8638-7abee6e87d74', 0, 'resume_view', '92f70c09-5704-4c9e-8961-f8d157275144', 'default', 1, '2027-12-31 21:54:40.653791+00'),
	('c5656aba-11f0-48a8-8638-7abee6e87d74', 1, 'resume_view', 'cad4b88e-91ee-46d4-94eb-cab86bd0756c', 'default', 1, '2027-12-31 21:54:40.653791+00'),
	('c5656aba-11f0-48a8-8638-7abee6e87d74', 2, 'resume_view', '391f3bfc-9ded-4997-9cff-b65d4053642a', 'default', 1, '2027-12-31 21:54:40.653791+00'),
	('c5656aba-11f0-48a8-8638-7abee6e87d74', 3, 'resume_view', '7bae2b12-565e-406d-806f-a8ba6684f4dd', 'default', 1, '2027-12-31 21:54:40.653791+00'),
	('cb8de612-3e2e-4b66-953a-94ae90c6f25f', 0, 'resume_view', '2bcd4afb-3a1b-4415-b64d-7f4cf6af5c36', 'default', 1, '2027-12-31 21:54:40.698764+00'),
	('a7ba15e4-b602-407a-942e-0d149344aa33', 0, 'imported unlock', 'c176b325-1892-4f6a-9b69-86bce5f33bf5', 'default', 0, '2027-12-31 21:54:40.767816+00'),
	('a6322f5c-0360-43c3-b3df-453135089377', 0, 'resume_forward', '0e40e41f-e8e2-4010-9fc2-03a3b5828078', 'default', 1, '2027-12-31 21:54:40.832268+00'),
	('9e432a3e-b2f7-4857-9028-9187e26e4388', 0, 'resume_contact', '92f70c09-5704-4c9e-8961-f8d157275144', 'bulk', 1, '2027-12-31 21:54:57.050088+00'),
	('ad5daa97-531b-44c0-a582-04d375c25998', 0, 'resume_forward', '0e40e41f-e8e2-4010-9fc2-03a3b5828078', 'default', 1, '2027-12-31 21:54:57.082301+00');
INSERT INTO public.credit_moves VALUES
	('0d38f22a-47db-4da1-92d4-8f63f638c7ec', NULL, '0d38f22a-47db-4da1-92d4-8f63f638c7ec', 20),
	('6cbda3fb-3b06-4d66-99a7-ca78d8b33101', NULL, '6cbda3fb-3b06-4d66-99a7-ca78d8b33101', 1),
	('76ba24ef-007a-4cb1-a2aa-e0a892132f7f', NULL, '76ba24ef-007a-4cb1-a2aa-e0a892132f7f', 5),
	('b27da447-1684-49e5-9a5c-4867ddb5df5c', NULL, 'b27da447-1684-49e5-9a5c-4867ddb5df5c', 3),
	('f439b4c2-43e3-4742-95e4-70c79b929059', NULL, 'f439b4c2-43e3-4742-95e4-70c79b929059', 3),
	('d0fbc430-1524-469c-bbd4-12bb4ac13ce7', NULL, 'f439b4c2-43e3-4742-95e4-70c79b929059', -3),
	('cd4c87cf-0b5d-428a-af67-5f37945d404b', NULL, 'b27da447-1684-49e5-9a5c-4867ddb5df5c', -3),
	('c5656aba-11f0-48a8-8638-7abee6e87d74', 0, '0d38f22a-47db-4da1-92d4-8f63f638c7ec', -1),
	('c5656aba-11f0-48a8-8638-7abee6e87d74', 1, '0d38f22a-47db-4da1-92d4-8f63f638c7ec', -1),
	('c5656aba-11f0-48a8-8638-7abee6e87d74', 2, '0d38f22a-47db-4da1-92d4-8f63f638c7ec', -1),
	('c5656aba-11f0-48a8-8638-7abee6e87d74', 3, '0d38f22a-47db-4da1-92d4-8f63f638c7ec', -1),
	('cb8de612-3e2e-4b66-953a-94ae90c6f25f', 0, '0d38f22a-47db-4da1-92d4-8f63f638c7ec', -1),
	('1291c224-4ed5-403b-822d-f4acc3bedab8', NULL, '0d38f22a-47db-4da1-92d4-8f63f638c7ec', 1),
	('a6322f5c-0360-43c3-b3df-453135089377', 0, '0d38f22a-47db-4da1-92d4-8f63f638c7ec', -1),
	('e9aef35b-cf56-4759-8ad1-752ef2f8b02b', NULL, 'e9aef35b-cf56-4759-8ad1-752ef2f8b02b', 3),
	('9e432a3e-b2f7-4857-9028-9187e26e4388', 0, '6cbda3fb-3b06-4d66-99a7-ca78d8b33101', -1),
	('ad5daa97-531b-44c0-a582-04d375c25998', 0, '76ba24ef-007a-4cb1-a2aa-e0a892132f7f', -1);
INSERT INTO public.credit_packs VALUES
	('f439b4c2-43e3-4742-95e4-70c79b929059', 'dc584e9a-3c76-4b26-ad31-a8984bc31171', 0, 'infinity'),
	('b27da447-1684-49e5-9a5c-4867ddb5df5c', 'dc584e9a-3c76-4b26-ad31-a8984bc31171', 0, '2026-12-31 21:54:35+00'),
	('0d38f22a-47db-4da1-92d4-8f63f638c7ec', 'dc584e9a-3c76-4b26-ad31-a8984bc31171', 15, 'infinity'),
	('e9aef35b-cf56-4759-8ad1-752ef2f8b02b', 'dc584e9a-3c76-4b26-ad31-a8984bc31171', 3, '2027-01-10 21:54:40+00'),
	('6cbda3fb-3b06-4d66-99a7-ca78d8b33101', '1794a79f-4ec1-4bae-abd2-bb53b90cf811', 0, 'infinity'),
	('76ba24ef-007a-4cb1-a2aa-e0a892132f7f', '039d4b50-c959-454c-a2b2-a0b9945824ca', 4, 'infinity');
INSERT INTO public.credit_refunded_lines VALUES
	('cb8de612-3e2e-4b66-953a-94ae90c6f25f', 0, '1291c224-4ed5-403b-822d-f4acc3bedab8');
INSERT INTO public.credit_warnings VALUES
	('b27da447-1684-49e5-9a5c-4867ddb5df5c', 'expiring'),
	('e9aef35b-cf56-4759-8ad1-752ef2f8b02b', 'expiring'),
	('6cbda3fb-3b06-4d66-99a7-ca78d8b33101', 'low-balance');
INSERT INTO public.daily_use VALUES
	('d77d91f6-3c8c-4d6f-a857-6d2812aa9747', 'unlocks', '2026-12-31', 6),
	('d77d91f6-3c8c-4d6f-a857-6d2812aa9747', 'contacts', '2026-12-31', 1),
	('77a5e98b-888a-4cd7-b2be-f97e5ef17728', 'unlocks', '2026-12-31', 1),
	('77a5e98b-888a-4cd7-b2be-f97e5ef17728', 'contacts', '2026-12-31', 1),
	('29804bd7-4d79-43bb-ab9b-049bce33c553', 'unlocks', '2026-12-31', 1),
	('29804bd7-4d79-43bb-ab9b-049bce33c553', 'contacts', '2026-12-31', 1);
INSERT INTO public.deliveries OVERRIDING SYSTEM VALUE VALUES
	(1, '0f82c85b-f07d-4374-b678-a7af3a3e45c7', '4a7c8fc5-ffad-4525-b706-f24f618428e4', 'sent', DEFAULT, 1, '2026-12-31 21:55:51.999517+00', false, '2026-12-31 21:55:51.999517+00', '2027-01-01 21:54:47.542996+00', NULL, '2026-12-31 21:54:52.532146+00', 0),
	(2, 'dc1cfdd7-87d1-4365-9dec-118a71d8fa4b', '455a41ca-188b-4833-9f11-637cd02fcc24', 'widening', DEFAULT, 1, '-infinity', false, '2026-12-31 21:56:54.746011+00', '2027-01-01 21:54:54.620294+00', NULL, NULL, 0),
	(3, '75b0d7eb-be07-4a9f-9807-16b3e0f342e5', '4a7c8fc5-ffad-4525-b706-f24f618428e4', 'pending', DEFAULT, 0, '-infinity', false, '2026-12-31 21:56:55.417272+00', '2027-01-01 21:54:55.367272+00', NULL, NULL, 0);
INSERT INTO public.delivery_lists VALUES
	(1, 0, 'welder', NULL, '{1005ec9c-e221-4108-815d-03901a664477,92f70c09-5704-4c9e-8961-f8d157275144,cad4b88e-91ee-46d4-94eb-cab86bd0756c}', '{}');
INSERT INTO public.erasures VALUES
	('career', '1dd9fb612aac31eccdb1690a1ce14107cc79e9c70e2fc1485bf238b026c4f8dc', '2026-12-31 21:54:40.894221+00', false, 'searchable', '{}'),
	('career', '96b14e09c5b2c89610075ea5622d9ada743bb26af39e7ac1735d338501b5c883', '2026-12-31 21:54:42.305019+00', true, 'hidden', '{}'),
	('career', '7fefa7c39cf1d5d5ed0691561fa8e57fbff7b47d7c475429ed39385596680501', '2026-12-31 21:54:57.178633+00', false, 'searchable', '{}');
INSERT INTO public.feed_jobs VALUES
	('c061ce07-deea-4d97-88ca-cef36c572a36', '61cd3039-7efc-3312-03a0-0276250ad414', 'be5e5b33b70f269ecfc8bfa2075cdf783c5d1a3a6d639e78f8771b058114c226', '', 'infinity'),
	('c061ce07-deea-4d97-88ca-cef36c572a36', '0c8b39f6-281f-7f27-c5b6-6b66f1ed33cf', '12c39e19020d485762e51c63ffb529469ca079bd59e94e19fa908db559796ce8', '', 'infinity');
INSERT INTO public.feeds VALUES
	('c061ce07-deea-4d97-88ca-cef36c572a36', 'http://127.0.0.1:36339/jobs', 'greenhouse', 'Acme', 'acme', NULL, NULL, '2026-12-31 21:54:53.147905+00', 0, NULL, '-infinity', '-infinity', 1, NULL, NULL, '-infinity');
INSERT INTO public.flyway_schema_history VALUES
	(1, '1', 'accounts', 'SQL', 'V1__accounts.sql', 1190559482, 'owner', '2026-12-31 21:54:24.060441', 19, true),
	(2, '2', 'resumes', 'SQL', 'V2__resumes.sql', 71057780, 'owner', '2026-12-31 21:54:24.102065', 22, true),
	(3, '3', 'outbox', 'SQL', 'V3__outbox.sql', -789357525, 'owner', '2026-12-31 21:54:24.132358', 4, true),
	(4, '4', 'credits', 'SQL', 'V4__credits.sql', -1889929651, 'owner', '2026-12-31 21:54:24.147401', 14, true),
	(5, '5', 'alerts', 'SQL', 'V5__alerts.sql', 776367389, 'owner', '2026-12-31 21:54:24.172565', 23, true),
	(6, '6', 'filters', 'SQL', 'V6__filters.sql', 1075142416, 'owner', '2026-12-31 21:54:24.20477', 8, true),
	(7, '7', 'privacy', 'SQL', 'V7__privacy.sql', 1631979380, 'owner', '2026-12-31 21:54:24.220522', 16, true),
	(8, '8', 'refunds and pace', 'SQL', 'V8__refunds_and_pace.sql', 930078381, 'owner', '2026-12-31 21:54:24.246145', 23, true),
	(9, '9', 'storage', 'SQL', 'V9__storage.sql', -321766936, 'owner', '2026-12-31 21:54:24.276648', 4, true),
	(10, '10', 'console', 'SQL', 'V10__console.sql', -1229063740, 'owner', '2026-12-31 21:54:24.286631', 13, true),
	(11, '11', 'imports', 'SQL', 'V11__imports.sql', 960358103, 'owner', '2026-12-31 21:54:24.307004', 8, true),
	(12, '12', 'listed by candidate', 'SQL', 'V12__listed_by_candidate.sql', -1681529682, 'owner', '2026-12-31 21:54:24.320928', 4, true),
	(13, '13', 'jobs', 'SQL', 'V13__jobs.sql', 1728462295, 'owner', '2026-12-31 21:54:24.337206', 28, true),
	(14, '14', 'job alerts', 'SQL', 'V14__job_alerts.sql', 76570592, 'owner', '2026-12-31 21:54:24.37302', 17, true),
	(15, NULL, 'alerts', 'SQL', 'R__alerts.sql', -280373786, 'owner', '2026-12-31 21:54:24.397706', 5, true),
	(16, NULL, 'candidates', 'SQL', 'R__candidates.sql', -1358681861, 'owner', '2026-12-31 21:54:24.412388', 6, true),
	(17, NULL, 'caps', 'SQL', 'R__caps.sql', 844152118, 'owner', '2026-12-31 21:54:24.424176', 2, true),
	(18, NULL, 'credit books', 'SQL', 'R__credit_books.sql', 404022988, 'owner', '2026-12-31 21:54:24.434232', 5, true),
	(19, NULL, 'credit debits', 'SQL', 'R__credit_debits.sql', 66145479, 'owner', '2026-12-31 21:54:24.448857', 5, true),
	(20, NULL, 'credit mails', 'SQL', 'R__credit_mails.sql', -387096918, 'owner', '2026-12-31 21:54:24.460553', 3, true),
	(21, NULL, 'credit packs', 'SQL', 'R__credit_packs.sql', -569369941, 'owner', '2026-12-31 21:54:24.470839', 3, true),
	(22, NULL, 'credit refunds', 'SQL', 'R__credit_refunds.sql', 1401255204, 'owner', '2026-12-31 21:54:24.480921', 6, true),
	(23, NULL, 'credit reports', 'SQL', 'R__credit_reports.sql', 55550541, 'owner', '2026-12-31 21:54:24.494121', 6, true),
	(24, NULL, 'credit transfers', 'SQL', 'R__credit_transfers.sql', -601005237, 'owner', '2026-12-31 21:54:24.507034', 2, true),
	(25, NULL, 'credit warnings', 'SQL', 'R__credit_warnings.sql', -1120647838, 'owner', '2026-12-31 21:54:24.516358', 2, true),
	(26, NULL, 'filters', 'SQL', 'R__filters.sql', -210200265, 'owner', '2026-12-31 21:54:24.523205', 4, true),
	(27, NULL, 'jobs', 'SQL', 'R__jobs.sql', 1668904073, 'owner', '2026-12-31 21:54:24.535604', 3, true);
INSERT INTO public.import_notices VALUES
	('29804bd7-4d79-43bb-ab9b-049bce33c553');
INSERT INTO public.imported_searches VALUES
	('29804bd7-4d79-43bb-ab9b-049bce33c553', '1', 'Fitters', '4c919a43d7072b124780eae17fa5b482a0425779485f1dacaa72c8526eae5fa3', false, '{"The weight ^2 was dropped."}');
INSERT INTO public.job_deliveries OVERRIDING SYSTEM VALUE VALUES
	(1, '0f82c85b-f07d-4374-b678-a7af3a3e45c7', 'bee5c463-94e5-4f7c-a07d-67e45763cc9a', 'sent', DEFAULT, 1, 0, '2026-12-31 21:55:52.140895+00', false, '2026-12-31 21:55:52.140895+00', '2027-01-01 21:54:47.542996+00', NULL, '2026-12-31 21:54:52.625334+00', '{bbc9e8a6-0256-4d0c-b870-d18700f937de}', '{61cd3039-7efc-3312-03a0-0276250ad414}'),
	(2, '75b0d7eb-be07-4a9f-9807-16b3e0f342e5', 'bee5c463-94e5-4f7c-a07d-67e45763cc9a', 'pending', DEFAULT, 0, 0, '-infinity', false, '2026-12-31 21:56:55.417272+00', '2027-01-01 21:54:55.367272+00', NULL, NULL, '{}', '{}');
INSERT INTO public.job_matches VALUES
	(1, 2, '61cd3039-7efc-3312-03a0-0276250ad414', 0.15198177),
	(1, 3, '0c8b39f6-281f-7f27-c5b6-6b66f1ed33cf', 0.15198177);
INSERT INTO public.job_searches OVERRIDING SYSTEM VALUE VALUES
	(1, 'a324fdb9b63c0bd0de80facb46429c35f2e93356858ecc489208d22b2f50dfa8', '{"query":"cook OR baker","companies":[],"filters":{}}', 4, '2026-12-31 21:54:43.052477+00'),
	(2, '3813e7c8f29955910d0c01b81367b79c6d59299a9a5972d9f9b38a766a269a99', '{"query":"porter","companies":[],"filters":{}}', 4, '2026-12-31 21:54:57.112059+00');
INSERT INTO public.job_subscriptions VALUES
	('bbc9e8a6-0256-4d0c-b870-d18700f937de', 'bee5c463-94e5-4f7c-a07d-67e45763cc9a', 'career', 1, '{"query":"cook OR baker","companies":[],"filters":{}}', 'morning', '{MON,TUE,WED,THU,FRI,SAT,SUN}', 2, '9d7e1b9fce8a45bf96b056a8f85c2ca1', '2026-12-31 21:54:43.052477+00', '2026-12-31 21:54:44.732299+00', '2026-12-31 21:54:43.052477+00'),
	('a26b5515-375f-4844-a990-d2b480948ec4', 'fd209769-5a9e-4883-b217-87a00ed6f29f', 'partner', 2, '{"query":"porter","companies":[],"filters":{}}', 'morning', '{MON,TUE,WED,THU,FRI,SAT,SUN}', 4, '0966f439ef7e4d7fa5f64438012a93d8', '2026-12-31 21:54:57.112059+00', NULL, '2026-12-31 21:54:57.112059+00');
INSERT INTO public.jobs VALUES
	('61cd3039-7efc-3312-03a0-0276250ad414', 'c061ce07-deea-4d97-88ca-cef36c572a36', 2, 'https://careers.example/jobs/Cook', 'Cook', 'Acme', 'acme', 'Lyon, France', '', false, '{FR}', '{auvergnerhonealpes}', '{45.74846}', '{4.84671}', '2026-12-31 21:54:47.282437+00', ''':c:acme'':12C '':l:france'':24 '':l:lyon'':23,35 '':t:cook'':1A ''acme'':12C ''cook'':1A ''france'':24 ''lyon'':23,35'),
	('0c8b39f6-281f-7f27-c5b6-6b66f1ed33cf', 'c061ce07-deea-4d97-88ca-cef36c572a36', 3, 'https://careers.example/jobs/Baker', 'Baker', 'Acme', 'acme', 'Lyon, France', '', false, '{FR}', '{auvergnerhonealpes}', '{45.74846}', '{4.84671}', '2026-12-31 21:54:53.123417+00', ''':c:acme'':12C '':l:france'':24 '':l:lyon'':23,35 '':t:baker'':1A ''acme'':12C ''baker'':1A ''france'':24 ''lyon'':23,35');
INSERT INTO public.listed VALUES
	('4a7c8fc5-ffad-4525-b706-f24f618428e4', '1005ec9c-e221-4108-815d-03901a664477'),
	('4a7c8fc5-ffad-4525-b706-f24f618428e4', '92f70c09-5704-4c9e-8961-f8d157275144'),
	('4a7c8fc5-ffad-4525-b706-f24f618428e4', 'cad4b88e-91ee-46d4-94eb-cab86bd0756c'),
	('4a7c8fc5-ffad-4525-b706-f24f618428e4', '9f779523-cc0c-4ff0-9f1c-f74281a2b257');
INSERT INTO public.mail_pace VALUES
	(true, '2026-12-31 21:54:24.246145+00', '2026-12-31 21:54:24.246145+00');
INSERT INTO public.notices VALUES
	('c1efbaa2-16e6-400c-a9b0-3dfab48f6010', 'sven@south.example', 'sign-in', '{"links": [{"url": "http://127.0.0.1:42833/console#/sign-in/twl_cb039a2e723a0a47fab400504b4face1e89d0b5732db9b0b", "account": "South Mills"}]}', 0, '-infinity', '2026-12-31 21:54:55.602036+00', '2026-12-31 21:54:55.602036+00', NULL, NULL, NULL),
	('79be3234-433a-4bb1-9bf3-9681ecef16a7', 'sven@south.example', 'low-balance', '{"account": "South Mills", "balance": 0}', 0, '-infinity', '2026-12-31 21:54:57.044737+00', '2026-12-31 21:54:57.044737+00', NULL, NULL, NULL),
	('0677300d-9d10-4bc5-a1de-be37cc90f591', NULL, 'contact', '{"account": "South Mills", "message": "Call us.", "subject": "A job", "recruiter": "Sven Sample"}', 0, '-infinity', '2026-12-31 21:54:57.044737+00', '2026-12-31 21:54:57.044737+00', '92f70c09-5704-4c9e-8961-f8d157275144', '77a5e98b-888a-4cd7-b2be-f97e5ef17728', NULL),
	('72e6e850-70e9-4bfc-80d7-92c6a8309dea', 'no-such-person.talentwire@gmail.com', 'forward', '{"account": "Sam Sample\nPlumbing", "message": "", "subject": "", "recruiter": "Sam\nSample"}', 0, '-infinity', '2026-12-31 21:54:57.080149+00', '2026-12-31 21:54:57.080149+00', '0e40e41f-e8e2-4010-9fc2-03a3b5828078', '29804bd7-4d79-43bb-ab9b-049bce33c553', NULL),
	('718dabe4-beb3-42fd-aee7-4a95f08b7621', 'paul@example.com', 'job-confirm', '{"url": "http://127.0.0.1:42833/jobs/confirm/0966f439ef7e4d7fa5f64438012a93d8", "summary": ["Words: porter", "Every morning"]}', 0, '-infinity', '2026-12-31 21:54:57.112059+00', '2026-12-31 21:54:57.112059+00', NULL, NULL, 'a26b5515-375f-4844-a990-d2b480948ec4'),
	('b2439eb8-4c2b-4675-8f7b-246dbc1d4ba0', 'nora@north.example', 'erased', '{"account": "North Rail", "candidates": [{"id": "7bae2b12-565e-406d-806f-a8ba6684f4dd", "unlockedOn": "2026-12-31"}]}', 0, '-infinity', '2026-12-31 21:54:57.178266+00', '2026-12-31 21:54:57.178266+00', NULL, NULL, NULL);
INSERT INTO public.open_batch VALUES
	(true, 5);
INSERT INTO public.outbox OVERRIDING SYSTEM VALUE VALUES
	(13, 'erasures', '{"eraseResume" : "851efc7e9d2c06f8a0b0bd0dbe5fab7891e17e6272c5b886bbf64e3c6769a889"}', 'a018c8ad14914739', '2026-12-31 21:54:40.890428+00', '2027-01-01 21:54:40.890428+00'),
	(15, 'erasures', '{"eraseResume" : "a89f5b0bf6846343a156f2ea1c326cbb1ddd04d21195fe299fc6ccb1c59bcaa5"}', '54ee015b5d5fb5ec', '2026-12-31 21:54:42.305416+00', '2027-01-01 21:54:42.305416+00'),
	(16, 'events-credit', '{"id": "9e432a3e-b2f7-4857-9028-9187e26e4388", "date": "2026-12-31T21:54:57.050088Z", "uuid": "contact-1", "lines": [{"cost": 1, "action": "resume_contact", "pricedAs": "bulk", "candidateId": "92f70c09-5704-4c9e-8961-f8d157275144", "alreadyUnlocked": false}], "action": "debit", "entity": "1794a79f-4ec1-4bae-abd2-bb53b90cf811", "source": "talentwire", "balance": 0, "credits": -1, "domainType": "credit", "recruiterId": "77a5e98b-888a-4cd7-b2be-f97e5ef17728"}', 'ac641e07965fe24b', '2026-12-31 21:54:57.044737+00', '2026-12-31 21:54:57.044737+00'),
	(17, 'events-credit', '{"id": "ad5daa97-531b-44c0-a582-04d375c25998", "date": "2026-12-31T21:54:57.082301Z", "uuid": "forward-2", "lines": [{"cost": 1, "action": "resume_forward", "pricedAs": "default", "candidateId": "0e40e41f-e8e2-4010-9fc2-03a3b5828078", "alreadyUnlocked": false}], "action": "debit", "entity": "039d4b50-c959-454c-a2b2-a0b9945824ca", "source": "talentwire", "balance": 4, "credits": -1, "domainType": "credit", "recruiterId": "29804bd7-4d79-43bb-ab9b-049bce33c553"}', 'e52698badc76235e', '2026-12-31 21:54:57.080149+00', '2026-12-31 21:54:57.080149+00'),
	(18, 'erasures', '{"eraseResume" : "265dc817cdcd530190ea5557fe4cf29315a3c27c678817febec9211afb4065d2"}', '9010ca591f29b79d', '2026-12-31 21:54:57.178266+00', '2026-12-31 21:54:57.178266+00'),
	(19, 'erasures', '{"eraseResume" : "265dc817cdcd530190ea5557fe4cf29315a3c27c678817febec9211afb4065d2"}', '9010ca591f29b79d', '2026-12-31 21:54:57.178266+00', '2027-01-01 21:54:57.178266+00');
INSERT INTO public.recruiters VALUES
	('d77d91f6-3c8c-4d6f-a857-6d2812aa9747', 'dc584e9a-3c76-4b26-ad31-a8984bc31171', NULL, 'nora@north.example', 'Nora Sample', NULL, '2026-12-31 21:54:27.791075+00'),
	('eb4d06b3-8905-4e48-a433-c586e453fc53', 'dc584e9a-3c76-4b26-ad31-a8984bc31171', NULL, 'hedy@north.example', 'Hedy Sample', NULL, '2026-12-31 21:54:27.819091+00'),
	('77a5e98b-888a-4cd7-b2be-f97e5ef17728', '1794a79f-4ec1-4bae-abd2-bb53b90cf811', NULL, 'sven@south.example', 'Sven Sample', NULL, '2026-12-31 21:54:27.857107+00'),
	('29804bd7-4d79-43bb-ab9b-049bce33c553', '039d4b50-c959-454c-a2b2-a0b9945824ca', NULL, 'sam@sole.example', 'Sam
Sample', NULL, '2026-12-31 21:54:27.872808+00'),
	('3fcef98e-f340-4a61-b431-ee96de627ba1', 'dc584e9a-3c76-4b26-ad31-a8984bc31171', NULL, 'otto@north.example', 'Otto Sample', '2026-12-31 21:54:27.890944+00', '2026-12-31 21:54:27.839902+00');
INSERT INTO public.resumes VALUES
	('2e83351b-5593-4f04-aacc-6c1010e7abe4', 'career', 'merged', '92f70c09-5704-4c9e-8961-f8d157275144', '{"basics": {"name": "Ada Quill", "label": "Welder", "email": "merged@example.com", "summary": "Reliable and tidy.", "location": {"city": "Lyon", "countryCode": "FR"}}, "meta": {}, "work": [{"name": "Quillfeather Works", "position": "Welder", "startDate": "2019-03"}]}', '9a75beaf4906f898822371ff19bbc671702017b2682d80341fa0c6ba086030d9', false, 'searchable', '{}', '2026-12-31 21:54:39.712119+00', '2026-12-31 21:54:39.712119+00'),
	('3e2a6ea7-206c-41ff-b251-a58a1294bbec', 'partner', 'merged', '92f70c09-5704-4c9e-8961-f8d157275144', '{"basics": {"name": "Ada Quill", "label": "Welder", "email": "merged@example.com", "summary": "Reliable and tidy.", "location": {"city": "Lyon", "countryCode": "FR"}}, "meta": {}, "work": [{"name": "Quillfeather Works", "position": "Welder", "startDate": "2019-03"}]}', '9a75beaf4906f898822371ff19bbc671702017b2682d80341fa0c6ba086030d9', false, 'searchable', '{}', '2026-12-31 21:54:39.988565+00', '2026-12-31 21:54:39.988565+00'),
	('80ad19fe-f29c-4dca-b8a1-17fb7be7284b', 'partner', 'heir', 'cad4b88e-91ee-46d4-94eb-cab86bd0756c', '{"basics": {"name": "Hanna Brandvold", "label": "Welder", "email": "heir@example.com", "summary": "Reliable and tidy.", "location": {"city": "Lyon", "countryCode": "FR"}}, "meta": {}, "work": [{"name": "Quillfeather Works", "position": "Welder", "startDate": "2019-03"}]}', '66f36b99de9093f268a864e4c488872813ae58b768dff1be4817717595a2ce35', false, 'searchable', '{}', '2026-12-31 21:54:40.053967+00', '2026-12-31 21:54:40.053967+00'),
	('f79843ca-3da7-48b3-abcc-7c72836430f7', 'partner', 'hidden', '3d81d1c9-73a7-476c-b0d1-a448fad370d6', '{"basics": {"name": "Hugo Vantry", "label": "Welder", "email": "hidden@example.com", "summary": "Reliable and tidy.", "location": {"city": "Lyon", "countryCode": "FR"}}, "meta": {}, "work": [{"name": "Quillfeather Works", "position": "Welder", "startDate": "2019-03"}]}', 'a1a7b34ab61869d2928e46c841e6e44ec16d25be609ac5388a66656d08019dd5', false, 'searchable', '{}', '2026-12-31 21:54:40.086569+00', '2026-12-31 21:54:40.086569+00'),
	('8a4dacd2-ebfb-462f-9111-f449739c3fff', 'career', 'hidden', '3d81d1c9-73a7-476c-b0d1-a448fad370d6', '{"basics": {"name": "Hugo Vantry", "label": "Welder", "email": "hidden@example.com", "summary": "Reliable and tidy.", "location": {"city": "Lyon", "countryCode": "FR"}}, "meta": {"visibility": "hidden"}, "work": [{"name": "Quillfeather Works", "position": "Welder", "startDate": "2019-03"}]}', 'a1a7b34ab61869d2928e46c841e6e44ec16d25be609ac5388a66656d08019dd5', false, 'hidden', '{}', '2026-12-31 21:54:40.131714+00', '2026-12-31 21:54:40.131714+00'),
	('3a48dd8f-d1a9-4f01-bb84-528734726be6', 'career', 'confidential', '1005ec9c-e221-4108-815d-03901a664477', '{"basics": {"name": "Cora Lindqvist", "label": "Welder", "email": "confidential@example.com", "summary": "Reliable and tidy.", "location": {"city": "Lyon", "countryCode": "FR"}}, "meta": {"visibility": "confidential"}, "work": [{"name": "Quillfeather Works", "position": "Welder", "startDate": "2019-03"}]}', 'd9b4bc5b598128520f428e95c2f927a4812096f38d2fba52fecf3ab73c309760', false, 'confidential', '{}', '2026-12-31 21:54:40.170214+00', '2026-12-31 21:54:40.170214+00'),
	('630cd3e1-6620-4c3c-9234-3d5c93c44ae4', 'career', 'blocking', 'b206a970-8178-4c8b-9a66-7da1839681db', '{"basics": {"name": "Bea Okonkwo", "label": "Welder", "email": "blocking@example.com", "summary": "Reliable and tidy.", "location": {"city": "Lyon", "countryCode": "FR"}}, "meta": {"blockedDomains": ["north.example"]}, "work": [{"name": "Quillfeather Works", "position": "Welder", "startDate": "2019-03"}]}', 'f55ed332c608a97a387cf811876fb79f444e53c352016b5a03c792e0b2b197cd', false, 'searchable', '{north.example}', '2026-12-31 21:54:40.203668+00', '2026-12-31 21:54:40.203668+00'),
	('7a781b9d-027c-4c65-9ce8-80b8d85d027e', 'career', 'blocking-gmail', 'e7885977-a1fa-4e49-8d72-24e65c8c2fc7', '{"basics": {"name": "Gil Marchetti", "label": "Roofer", "email": "blocking-gmail@example.com", "summary": "Reliable and tidy.", "location": {"city": "Lyon", "countryCode": "FR"}}, "meta": {"blockedDomains": ["gmail.com"]}, "work": [{"name": "Quillfeather Works", "position": "Roofer", "startDate": "2019-03"}]}', '55cd7365881f021a55893ffb3910c1eb1e777a893685edb21041c88d612386b6', false, 'searchable', '{gmail.com}', '2026-12-31 21:54:40.245567+00', '2026-12-31 21:54:40.245567+00'),
	('77a5a0fc-bf1b-49a2-a2d0-e3eb804d79c5', 'career', 'refunded', '2bcd4afb-3a1b-4415-b64d-7f4cf6af5c36', '{"basics": {"name": "Remy Castellan", "label": "Roofer", "email": "refunded@example.com", "summary": "Reliable and tidy.", "location": {"city": "Lyon", "countryCode": "FR"}}, "meta": {}, "work": [{"name": "Quillfeather Works", "position": "Roofer", "startDate": "2019-03"}]}', '5b0ac29752b60e9775f6d8c3a04574e621fc298276d939c47af6dbd416b5ce53', false, 'searchable', '{}', '2026-12-31 21:54:40.286117+00', '2026-12-31 21:54:40.286117+00'),
	('ef201cb3-76d0-4bfe-808c-8978cb45a135', 'career', 'forwarded', '0e40e41f-e8e2-4010-9fc2-03a3b5828078', '{"basics": {"name": "Fay Delacorte", "label": "Roofer", "email": "forwarded@example.com", "summary": "Reliable and tidy.", "location": {"city": "Lyon", "countryCode": "FR"}}, "meta": {}, "work": [{"name": "Quillfeather Works", "position": "Roofer", "startDate": "2019-03"}]}', '549498aa6e3144d7b6080c005aa34f63df9b50d5ed88e38b3f90e86178ba7d40', false, 'searchable', '{}', '2026-12-31 21:54:40.416954+00', '2026-12-31 21:54:40.416954+00'),
	('90c61c58-64bc-4bbc-9b41-8d5f6a19cccf', 'career', 'imported', 'c176b325-1892-4f6a-9b69-86bce5f33bf5', '{"basics": {"name": "Ivo Penhallow", "label": "Roofer", "email": "imported@example.com", "summary": "Reliable and tidy.", "location": {"city": "Lyon", "countryCode": "FR"}}, "meta": {}, "work": [{"name": "Quillfeather Works", "position": "Roofer", "startDate": "2019-03"}]}', '0687f6b52feefcb6427f0ef9541e0540b3a9c50987dc4a3db39758f47c964015', false, 'searchable', '{}', '2026-12-31 21:54:40.456632+00', '2026-12-31 21:54:40.456632+00'),
	('2882d85e-9410-4eeb-8dd4-87f371446c9a', 'career', 'leaking', '7cb770f1-baa9-4a36-9de0-7faf5179b7df', '{"basics": {"name": "Smith, JOHN", "label": "Tiler", "email": "leaking@example.com", "summary": "Ask for john smith on site.", "location": {"city": "Lyon", "countryCode": "FR"}}, "meta": {}, "work": [{"name": "Quillfeather Works", "position": "Tiler", "startDate": "2019-03"}]}', 'b249fde1798ebf88f9124ffba8cc126f1d6f91e4fa84f18aeb786db4dbf2c9ed', false, 'searchable', '{}', '2026-12-31 21:54:40.495423+00', '2026-12-31 21:54:40.495423+00'),
	('12cf8b14-0139-4340-a0b3-e175d4034c93', 'career', 'nameless', '93fe575d-ca83-4ada-b078-2c014fdd488b', '{"basics": {"label": "Plasterer", "email": "nameless@example.com", "summary": "Reliable and tidy.", "location": {"city": "Lyon", "countryCode": "FR"}}, "meta": {}, "work": [{"name": "Quillfeather Works", "position": "Plasterer", "startDate": "2019-03"}]}', '7209c4145796396179e116436d644ea72bc6c07f264e721c87cea368cffc1626', false, 'searchable', '{}', '2026-12-31 21:54:40.524835+00', '2026-12-31 21:54:40.524835+00'),
	('6f6e35e4-c3d8-45ad-b541-669cae54b624', 'career', 'heir', '9f779523-cc0c-4ff0-9f1c-f74281a2b257', '{"basics": {"name": "Hanna Brandvold", "label": "Welder", "email": "hanna.new@example.com", "summary": "Reliable and tidy.", "location": {"city": "Lyon", "countryCode": "FR"}}, "meta": {}, "work": [{"name": "Quillfeather Works", "position": "Welder", "startDate": "2019-03"}]}', 'f8aef47e9d5988c67b6ef09c1ee48e3466aefa50347e141ae355b92acda03bae', false, 'searchable', '{}', '2026-12-31 21:54:52.767784+00', '2026-12-31 21:54:52.767784+00'),
	('9ca982e5-44b3-4fa7-95f1-739337675d41', 'career', 'near-match', 'dc0bdec0-4d43-4915-b5e8-c3739313f182', '{"basics": {"name": "Nils Aldermoor", "label": "Glassblowing artist", "email": "near-match@example.com", "summary": "Reliable and tidy.", "location": {"city": "Lyon", "countryCode": "FR"}}, "meta": {}, "work": [{"name": "Quillfeather Works", "position": "Glassblowing artist", "startDate": "2019-03"}]}', 'c3f8a573164c2e5fc7a7d440e9c1ba4f06b193026127ebe1e10aa0a8e64cd475', false, 'searchable', '{}', '2026-12-31 21:54:54.527055+00', '2026-12-31 21:54:54.527055+00'),
	('31ba4882-4f83-4aa6-b44f-e0f244d6cab8', 'career', 'newcomer', 'dbdb9759-4d71-406d-ab9b-28292c0de5bd', '{"basics": {"name": "Noor Haddadi", "label": "Welder", "email": "newcomer@example.com", "summary": "Reliable and tidy.", "location": {"city": "Lyon", "countryCode": "FR"}}, "meta": {}, "work": [{"name": "Quillfeather Works", "position": "Welder", "startDate": "2019-03"}]}', '709a63ed6cc11c05aae2e41c3453283526ea5060e70d43c4806ffa7c4b23cc8c', false, 'searchable', '{}', '2026-12-31 21:54:54.56384+00', '2026-12-31 21:54:54.56384+00');
INSERT INTO public.runs VALUES
	('0f82c85b-f07d-4374-b678-a7af3a3e45c7', '2024-01-01', 'morning', 2, '2026-12-31 21:54:47.542996+00'),
	('dc1cfdd7-87d1-4365-9dec-118a71d8fa4b', '2024-01-01', 'afternoon', 3, '2026-12-31 21:54:54.620294+00'),
	('75b0d7eb-be07-4a9f-9807-16b3e0f342e5', '2024-01-02', 'morning', 4, '2026-12-31 21:54:55.367272+00');
INSERT INTO public.searches OVERRIDING SYSTEM VALUE VALUES
	('455a41ca-188b-4833-9f11-637cd02fcc24', 2, '77a5e98b-888a-4cd7-b2be-f97e5ef17728', NULL, 'Glassblowers', 'glassblowing AND annealing', '{}', 'afternoon', '{MON,TUE,WED,THU,FRI,SAT,SUN}', true, true, 0, '0477148726c448c8bd28b3515cb4c271', '2026-12-31 21:54:37.90817+00', NULL),
	('d79df28d-efef-4143-ab18-7aaab8fe577d', 3, '29804bd7-4d79-43bb-ab9b-049bce33c553', '1', 'Fitters', 'fitter', '{"countries":["FR"]}', NULL, '{MON,TUE,WED,THU,FRI,SAT,SUN}', true, false, 1, 'adcbdd1b947945de88e242192e6ce917', '2026-12-31 21:54:41.103385+00', 'fitter^2'),
	('4a7c8fc5-ffad-4525-b706-f24f618428e4', 1, 'd77d91f6-3c8c-4d6f-a857-6d2812aa9747', NULL, 'Welders', 'welder', '{}', 'morning', '{MON,TUE,WED,THU,FRI,SAT,SUN}', true, true, 2, '2d94a4fb4fe6489f900fddcfb3d9d669', '2026-12-31 21:54:37.844224+00', NULL),
	('3a802987-3335-4fb0-94ae-a6a0f786e0be', 4, 'eb4d06b3-8905-4e48-a433-c586e453fc53', NULL, 'Huge', '("a0-w электрооборудование электрооборудование электрооборудование электрооборудование электрооборудование электрооборудование электрооборудование электрооборудование электрооборудование электрооборудование электрооборудование электрооборудование электрооборудование электрооборудование электрооборудование электрооборудование электрооборудование электрооборудование электрооборудование электрооборудование электрооборудование электрооборудование электрооборудование электрооборудование электрооборудование электрооборудование электрооборудование электрооборудование электрооборудование электрооборудование электрооборудование электрооборудование электрооборудование электрооборудование электрооборудование электрооборудование электрооборудование электрооборудование электрооборудование электрооборудование электрооборудование электрооборудование электрооборудование электрооборудование электрооборудование электрооборудование электрооборудование" OR "a1-w электрооборудование электрооборудование электрооборудование электрооборудование электрооборудование электрооборудование электрооборудование электрооборудование электрооборудование электрооборудование электрооборудование электрооборудование электрооборудование электрооборудование электрооборудование электрооборудование электрооборудование электрооборудование электрооборудование электрооборудование электрооборудование электрооборудование электрооборудование электрооборудование электрооборудование электрооборудование электрооборудование электрооборудование электрооборудование электрооборудование электрооборудование электрооборудование электрооборудование электрооборудование электрооборудование электрооборудование электрооборудование электрооборудование электрооборудование электрооборудование электрооборудование электрооборудование электрооборудование электрооборудование электрооборудование электрооборудование электрооборудование" OR "a2-w электрооборудование электрооборудование электрооборудование электрооборудование электрооборудование электрооборудование электрооборудование электрооборудование электрооборудование электрооборудование электрооборудование электрооборудование электрооборудование электрооборудование электрооборудование электрооборудование электрооборудование электрооборудование электрооборудование электрооборудование электрооборудование электрооборудование электрооборудование электрооборудование электрооборудование электрооборудование электрооборудование электрооборудование электрооборудование электрооборудование электрооборудование электрооборудование электрооборудование электрооборудование электрооборудование электрооборудование электрооборудование электрооборудование электрооборудование электрооборудование электрооборудование электрооборудование электрооборудование электрооборудование электрооборудование электрооборудование электрооборудование" OR "a3-w электрооборудование электрооборудование электрооборудование электрооборудование электрооборудование электрооборудование электрооборудование электрооборудование электрооборудование электрооборудование электрооборудование электрооборудование электрооборудование электрооборудование электрооборудование электрооборудование электрооборудование электрооборудование электрооборудование электрооборудование электрооборудование электрооборудование электрооборудование электрооборудование электрооборудование электрооборудование электрооборудование электрооборудование электрооборудование электрооборудование электрооборудование электрооборудование электрооборудование электрооборудование электрооборудование электрооборудование электрооборудование электрооборудование электрооборудование электрооборудование электрооборудование электрооборудование электрооборудование электрооборудование электрооборудование электрооборудование электрооборудование" OR "a4-w электрооборудование электрооборудование электрооборудование электрооборудование электрооборудование электрооборудование электрооборудование электрооборудование электрооборудование электрооборудование электрооборудование электрооборудование электрооборудование электрооборудование электрооборудование электрооборудование электрооборудование электрооборудование электрооборудование электрооборудование электрооборудование электрооборудование электрооборудование электрооборудование электрооборудование электрооборудование электрооборудование электрооборудование электрооборудование электрооборудование электрооборудование электрооборудование электрооборудование электрооборудование электрооборудование электрооборудование электрооборудование электрооборудование электрооборудование электрооборудование электрооборудование электрооборудование электрооборудование электрооборудование электрооборудование электрооборудование электрооборудование" OR "a5-w электрооборудование электрооборудование электрооборудование электрооборудование электрооборудование электрооборудование электрооборудование электрооборудование электрооборудование электрооборудование электрооборудование электрооборудование электрооборудование электрооборудование электрооборудование электрооборудование электрооборудование электрооборудование электрооборудование электрооборудование электрооборудование электрооборудование электрооборудование электрооборудование электрооборудование электрооборудование электрооборудование электрооборудование электрооборудование электрооборудование электрооборудование электрооборудование электрооборудование электрооборудование электрооборудование электрооборудование электрооборудование электрооборудование электрооборудование электрооборудование электрооборудование электрооборудование электрооборудование электрооборудование электрооборудование электрооборудование электрооборудование" OR "a6-w электрооборудование электрооборудование электрооборудование электрооборудование электрооборудование электрооборудование электрооборудование электрооборудование электрооборудование электрооборудование электрооборудование электрооборудование электрооборудование электрооборудование электрооборудование электрооборудование электрооборудование электрооборудование электрооборудование электрооборудование электрооборудование электрооборудование электрооборудование электрооборудование электрооборудование электрооборудование электрооборудование электрооборудование электрооборудование электрооборудование электрооборудование электрооборудование электрооборудование электрооборудование электрооборудование электрооборудование электрооборудование электрооборудование электрооборудование электрооборудование электрооборудование электрооборудование электрооборудование электрооборудование электрооборудование электрооборудование электрооборудование" OR "a7-w электрооборудование электрооборудование электрооборудование электрооборудование электрооборудование электрооборудование электрооборудование электрооборудование электрооборудование электрооборудование электрооборудование электрооборудование электрооборудование электрооборудование электрооборудование электрооборудование электрооборудование электрооборудование электрооборудование электрооборудование электрооборудование электрооборудование электрооборудование электрооборудование электрооборудование электрооборудование электрооборудование электрооборудование электрооборудование электрооборудование электрооборудование электрооборудование электрооборудование электрооборудование электрооборудование электрооборудование электрооборудование электрооборудование электрооборудование электрооборудование электрооборудование электрооборудование электрооборудование электрооборудование электрооборудование электрооборудование электрооборудование" OR "a8-w электрооборудование электрооборудование электрооборудование электрооборудование электрооборудование электрооборудование электрооборудование электрооборудование электрооборудование электрооборудование электрооборудование электрооборудование электрооборудование электрооборудование электрооборудование электрооборудование электрооборудование электрооборудование электрооборудование электрооборудование электрооборудование электрооборудование электрооборудование электрооборудование электрооборудование электрооборудование электрооборудование электрооборудование электрооборудование электрооборудование электрооборудование электрооборудование электрооборудование электрооборудование электрооборудование электрооборудование электрооборудование электрооборудование электрооборудование электрооборудование электрооборудование электрооборудование электрооборудование электрооборудование электрооборудование электрооборудование электрооборудование" OR "a9-w электрооборудование электрооборудование электрооборудование электрооборудование электрооборудование электрооборудование электрооборудование электрооборудование электрооборудование электрооборудование электрооборудование электрооборудование электрооборудование электрооборудование электрооборудование электрооборудование электрооборудование электрооборудование электрооборудование электрооборудование электрооборудование электрооборудование электрооборудование электрооборудование электрооборудование электрооборудование электрооборудование электрооборудование электрооборудование электрооборудование электрооборудование электрооборудование электрооборудование электрооборудование электрооборудование электрооборудование электрооборудование электрооборудование электрооборудование электрооборудование электрооборудование электрооборудование электрооборудование электрооборудование электрооборудование электрооборудование электрооборудование") NEAR ("b0-w электрооборудование электрооборудование электрооборудование электрооборудование электрооборудование электрооборудование электрооборудование электрооборудование электрооборудование электрооборудование электрооборудование электрооборудование электрооборудование электрооборудование электрооборудование электрооборудование электрооборудование электрооборудование электрооборудование электрооборудование электрооборудование электрооборудование электрооборудование электрооборудование электрооборудование электрооборудование электрооборудование электрооборудование электрооборудование электрооборудование электрооборудование электрооборудование электрооборудование электрооборудование электрооборудование электрооборудование электрооборудование электрооборудование электрооборудование электрооборудование электрооборудование электрооборудование электрооборудование электрооборудование электрооборудование электрооборудование электрооборудование" OR "b1-w электрооборудование электрооборудование электрооборудование электрооборудование электрооборудование электрооборудование электрооборудование электрооборудование электрооборудование электрооборудование электрооборудование электрооборудование электрооборудование электрооборудование электрооборудование электрооборудование электрооборудование электрооборудование электрооборудование электрооборудование электрооборудование электрооборудование электрооборудование электрооборудование электрооборудование электрооборудование электрооборудование электрооборудование электрооборудование электрооборудование электрооборудование электрооборудование электрооборудование электрооборудование электрооборудование электрооборудование электрооборудование электрооборудование электрооборудование электрооборудование электрооборудование электрооборудование электрооборудование электрооборудование электрооборудование электрооборудование электрооборудование" OR "b2-w электрооборудование электрооборудование электрооборудование электрооборудование электрооборудование электрооборудование электрооборудование электрооборудование электрооборудование электрооборудование электрооборудование электрооборудование электрооборудование электрооборудование электрооборудование электрооборудование электрооборудование электрооборудование электрооборудование электрооборудование электрооборудование электрооборудование электрооборудование электрооборудование электрооборудование электрооборудование электрооборудование электрооборудование электрооборудование электрооборудование электрооборудование электрооборудование электрооборудование электрооборудование электрооборудование электрооборудование электрооборудование электрооборудование электрооборудование электрооборудование электрооборудование электрооборудование электрооборудование электрооборудование электрооборудование электрооборудование электрооборудование" OR "b3-w электрооборудование электрооборудование электрооборудование электрооборудование электрооборудование электрооборудование электрооборудование электрооборудование электрооборудование электрооборудование электрооборудование электрооборудование электрооборудование электрооборудование электрооборудование электрооборудование электрооборудование электрооборудование электрооборудование электрооборудование электрооборудование электрооборудование электрооборудование электрооборудование электрооборудование электрооборудование электрооборудование электрооборудование электрооборудование электрооборудование электрооборудование электрооборудование электрооборудование электрооборудование электрооборудование электрооборудование электрооборудование электрооборудование электрооборудование электрооборудование электрооборудование электрооборудование электрооборудование электрооборудование электрооборудование электрооборудование электрооборудование" OR "b4-w электрооборудование электрооборудование электрооборудование электрооборудование электрооборудование электрооборудование электрооборудование электрооборудование электрооборудование электрооборудование электрооборудование электрооборудование электрооборудование электрооборудование электрооборудование электрооборудование электрооборудование электрооборудование электрооборудование электрооборудование электрооборудование электрооборудование электрооборудование электрооборудование электрооборудование электрооборудование электрооборудование электрооборудование электрооборудование электрооборудование электрооборудование электрооборудование электрооборудование электрооборудование электрооборудование электрооборудование электрооборудование электрооборудование электрооборудование электрооборудование электрооборудование электрооборудование электрооборудование электрооборудование электрооборудование электрооборудование электрооборудование" OR "b5-w электрооборудование электрооборудование электрооборудование электрооборудование электрооборудование электрооборудование электрооборудование электрооборудование электрооборудование электрооборудование электрооборудование электрооборудование электрооборудование электрооборудование электрооборудование электрооборудование электрооборудование электрооборудование электрооборудование электрооборудование электрооборудование электрооборудование электрооборудование электрооборудование электрооборудование электрооборудование электрооборудование электрооборудование электрооборудование электрооборудование электрооборудование электрооборудование электрооборудование электрооборудование электрооборудование электрооборудование электрооборудование электрооборудование электрооборудование электрооборудование электрооборудование электрооборудование электрооборудование электрооборудование электрооборудование электрооборудование электрооборудование" OR "b6-w электрооборудование электрооборудование электрооборудование электрооборудование электрооборудование электрооборудование электрооборудование электрооборудование электрооборудование электрооборудование электрооборудование электрооборудование электрооборудование электрооборудование электрооборудование электрооборудование электрооборудование электрооборудование электрооборудование электрооборудование электрооборудование электрооборудование электрооборудование электрооборудование электрооборудование электрооборудование электрооборудование электрооборудование электрооборудование электрооборудование электрооборудование электрооборудование электрооборудование электрооборудование электрооборудование электрооборудование электрооборудование электрооборудование электрооборудование электрооборудование электрооборудование электрооборудование электрооборудование электрооборудование электрооборудование электрооборудование электрооборудование" OR "b7-w электрооборудование электрооборудование электрооборудование электрооборудование электрооборудование электрооборудование электрооборудование электрооборудование электрооборудование электрооборудование электрооборудование электрооборудование электрооборудование электрооборудование электрооборудование электрооборудование электрооборудование электрооборудование электрооборудование электрооборудование электрооборудование электрооборудование электрооборудование электрооборудование электрооборудование электрооборудование электрооборудование электрооборудование электрооборудование электрооборудование электрооборудование электрооборудование электрооборудование электрооборудование электрооборудование электрооборудование электрооборудование электрооборудование электрооборудование электрооборудование электрооборудование электрооборудование электрооборудование электрооборудование электрооборудование электрооборудование электрооборудование" OR "b8-w электрооборудование электрооборудование электрооборудование электрооборудование электрооборудование электрооборудование электрооборудование электрооборудование электрооборудование электрооборудование электрооборудование электрооборудование электрооборудование электрооборудование электрооборудование электрооборудование электрооборудование электрооборудование электрооборудование электрооборудование электрооборудование электрооборудование электрооборудование электрооборудование электрооборудование электрооборудование электрооборудование электрооборудование электрооборудование электрооборудование электрооборудование электрооборудование электрооборудование электрооборудование электрооборудование электрооборудование электрооборудование электрооборудование электрооборудование электрооборудование электрооборудование электрооборудование электрооборудование электрооборудование электрооборудование электрооборудование электрооборудование" OR "b9-w электрооборудование электрооборудование электрооборудование электрооборудование электрооборудование электрооборудование электрооборудование электрооборудование электрооборудование электрооборудование электрооборудование электрооборудование электрооборудование электрооборудование электрооборудование электрооборудование электрооборудование электрооборудование электрооборудование электрооборудование электрооборудование электрооборудование электрооборудование электрооборудование электрооборудование электрооборудование электрооборудование электрооборудование электрооборудование электрооборудование электрооборудование электрооборудование электрооборудование электрооборудование электрооборудование электрооборудование электрооборудование электрооборудование электрооборудование электрооборудование электрооборудование электрооборудование электрооборудование электрооборудование электрооборудование электрооборудование электрооборудование")', '{}', 'afternoon', '{MON,TUE,WED,THU,FRI,SAT,SUN}', true, true, 4, 'f5d331c08f85424a84ee00d3d9c3b30e', '2026-12-31 21:54:57.325739+00', NULL);
INSERT INTO public.sign_in_links VALUES
	('52e5298bee4684ebbbcad4b3534a3e851586f57986acb46efab272ad94b7f15d', '77a5e98b-888a-4cd7-b2be-f97e5ef17728', '2026-12-31 21:54:55.602036+00', false);
INSERT INTO public.subscribers VALUES
	('bee5c463-94e5-4f7c-a07d-67e45763cc9a', 'joan@example.com', '77fa37243acc41f2b58f9ca4fc66005e', '2026-12-31', 1, '2027-01-07 21:54:43.052477+00'),
	('fd209769-5a9e-4883-b217-87a00ed6f29f', 'paul@example.com', 'bb05d96b2f894a98879e5c82c53c60af', '2026-12-31', 1, '2027-01-07 21:54:57.112059+00');
INSERT INTO public.suppressions VALUES
	('gone@example.com', 'Added by an admin.', '2026-12-31 21:54:41.452081+00');
INSERT INTO public.tokens VALUES
	('775a91998a28c25d977757d342330a75493aab0ac65a227827b51ac13c4418ab', 'd77d91f6-3c8c-4d6f-a857-6d2812aa9747', '2027-03-31 21:54:27+00'),
	('2eebca6c424fb1a5a99ad65cbad5170785297e614d17a2812dc620a71a7e56ae', 'eb4d06b3-8905-4e48-a433-c586e453fc53', '2027-03-31 21:54:27+00'),
	('f2a1a09e07897f35270111d02ea0a8f9a49844aeea2911492f6e3b74f6e103d2', '77a5e98b-888a-4cd7-b2be-f97e5ef17728', '2027-03-31 21:54:27+00'),
	('3fc278a75982e38e62adf4d289e6a7a2afb8ab2d814833fa6bd35b150835c7c7', '29804bd7-4d79-43bb-ab9b-049bce33c553', '2027-03-31 21:54:27+00');
INSERT INTO public.unlocks VALUES
	('dc584e9a-3c76-4b26-ad31-a8984bc31171', '92f70c09-5704-4c9e-8961-f8d157275144', '2027-12-31 21:54:40.653791+00'),
	('dc584e9a-3c76-4b26-ad31-a8984bc31171', 'cad4b88e-91ee-46d4-94eb-cab86bd0756c', '2027-12-31 21:54:40.653791+00'),
	('dc584e9a-3c76-4b26-ad31-a8984bc31171', 'c176b325-1892-4f6a-9b69-86bce5f33bf5', '2027-12-31 21:54:40.767816+00'),
	('dc584e9a-3c76-4b26-ad31-a8984bc31171', '0e40e41f-e8e2-4010-9fc2-03a3b5828078', '2027-12-31 21:54:40.832268+00'),
	('dc584e9a-3c76-4b26-ad31-a8984bc31171', '9f779523-cc0c-4ff0-9f1c-f74281a2b257', '2027-12-31 21:54:40.653791+00'),
	('1794a79f-4ec1-4bae-abd2-bb53b90cf811', '92f70c09-5704-4c9e-8961-f8d157275144', '2027-12-31 21:54:57.050088+00'),
	('039d4b50-c959-454c-a2b2-a0b9945824ca', '0e40e41f-e8e2-4010-9fc2-03a3b5828078', '2027-12-31 21:54:57.082301+00');
SELECT pg_catalog.setval('public.deliveries_id_seq', 3, true);
SELECT pg_catalog.setval('public.job_deliveries_id_seq', 2, true);
SELECT pg_catalog.setval('public.job_searches_id_seq', 2, true);
SELECT pg_catalog.setval('public.outbox_id_seq', 19, true);
SELECT pg_catalog.setval('public.searches_number_seq', 4, true);
ALTER TABLE ONLY public.accounts
    ADD CONSTRAINT accounts_external_id_key UNIQUE (external_id);
ALTER TABLE ONLY public.accounts
    ADD CONSTRAINT accounts_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.candidate_heirs
    ADD CONSTRAINT candidate_heirs_pkey PRIMARY KEY (heir_id, candidate_id);
ALTER TABLE ONLY public.candidates
    ADD CONSTRAINT candidates_identity_key_key UNIQUE (identity_key);
ALTER TABLE ONLY public.candidates
    ADD CONSTRAINT candidates_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.changes
    ADD CONSTRAINT changes_pkey PRIMARY KEY (batch, candidate_id);
ALTER TABLE ONLY public.contact_choices
    ADD CONSTRAINT contact_choices_pkey PRIMARY KEY (email_hash);
ALTER TABLE ONLY public.contact_choices
    ADD CONSTRAINT contact_choices_token_key UNIQUE (token);
ALTER TABLE ONLY public.crawl_tasks
    ADD CONSTRAINT crawl_tasks_crawl_id_feed_id_key UNIQUE (crawl_id, feed_id);
ALTER TABLE ONLY public.crawl_tasks
    ADD CONSTRAINT crawl_tasks_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.crawls
    ADD CONSTRAINT crawls_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.credit_answers
    ADD CONSTRAINT credit_answers_pkey PRIMARY KEY (account_id, operation, request_key);
ALTER TABLE ONLY public.credit_entries
    ADD CONSTRAINT credit_entries_account_id_number_key UNIQUE (account_id, number);
ALTER TABLE ONLY public.credit_entries
    ADD CONSTRAINT credit_entries_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.credit_lines
    ADD CONSTRAINT credit_lines_pkey PRIMARY KEY (entry_id, line);
ALTER TABLE ONLY public.credit_moves
    ADD CONSTRAINT credit_moves_entry_id_line_pack_id_key UNIQUE NULLS NOT DISTINCT (entry_id, line, pack_id);
ALTER TABLE ONLY public.credit_packs
    ADD CONSTRAINT credit_packs_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.credit_refunded_lines
    ADD CONSTRAINT credit_refunded_lines_pkey PRIMARY KEY (debit_id, line);
ALTER TABLE ONLY public.credit_warnings
    ADD CONSTRAINT credit_warnings_pkey PRIMARY KEY (pack_id, template);
ALTER TABLE ONLY public.daily_use
    ADD CONSTRAINT daily_use_pkey PRIMARY KEY (recruiter_id, kind);
ALTER TABLE ONLY public.deliveries
    ADD CONSTRAINT deliveries_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.deliveries
    ADD CONSTRAINT deliveries_search_id_run_id_key UNIQUE (search_id, run_id);
ALTER TABLE ONLY public.delivery_lists
    ADD CONSTRAINT delivery_lists_pkey PRIMARY KEY (delivery_id, "position");
ALTER TABLE ONLY public.erasures
    ADD CONSTRAINT erasures_pkey PRIMARY KEY (board, external_id_hash);
ALTER TABLE ONLY public.feed_jobs
    ADD CONSTRAINT feed_jobs_pkey PRIMARY KEY (feed_id, job_id);
ALTER TABLE ONLY public.feeds
    ADD CONSTRAINT feeds_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.feeds
    ADD CONSTRAINT feeds_url_key UNIQUE (url);
ALTER TABLE ONLY public.flyway_schema_history
    ADD CONSTRAINT flyway_schema_history_pk PRIMARY KEY (installed_rank);
ALTER TABLE ONLY public.import_notices
    ADD CONSTRAINT import_notices_pkey PRIMARY KEY (recruiter_id);
ALTER TABLE ONLY public.imported_searches
    ADD CONSTRAINT imported_searches_pkey PRIMARY KEY (recruiter_id, external_id);
ALTER TABLE ONLY public.job_deliveries
    ADD CONSTRAINT job_deliveries_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.job_deliveries
    ADD CONSTRAINT job_deliveries_subscriber_id_run_id_key UNIQUE (subscriber_id, run_id);
ALTER TABLE ONLY public.job_matches
    ADD CONSTRAINT job_matches_pkey PRIMARY KEY (search_id, batch, job_id);
ALTER TABLE ONLY public.job_searches
    ADD CONSTRAINT job_searches_key_key UNIQUE (key);
ALTER TABLE ONLY public.job_searches
    ADD CONSTRAINT job_searches_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.job_subscriptions
    ADD CONSTRAINT job_subscriptions_confirm_token_key UNIQUE (confirm_token);
ALTER TABLE ONLY public.job_subscriptions
    ADD CONSTRAINT job_subscriptions_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.jobs
    ADD CONSTRAINT jobs_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.listed
    ADD CONSTRAINT listed_pkey PRIMARY KEY (search_id, candidate_id);
ALTER TABLE ONLY public.mail_pace
    ADD CONSTRAINT mail_pace_pkey PRIMARY KEY (single);
ALTER TABLE ONLY public.notices
    ADD CONSTRAINT notices_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.open_batch
    ADD CONSTRAINT open_batch_pkey PRIMARY KEY (single);
ALTER TABLE ONLY public.outbox
    ADD CONSTRAINT outbox_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.recruiters
    ADD CONSTRAINT recruiters_account_id_email_key UNIQUE (account_id, email);
ALTER TABLE ONLY public.recruiters
    ADD CONSTRAINT recruiters_account_id_external_id_key UNIQUE (account_id, external_id);
ALTER TABLE ONLY public.recruiters
    ADD CONSTRAINT recruiters_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.resumes
    ADD CONSTRAINT resumes_board_external_id_key UNIQUE (board, external_id);
ALTER TABLE ONLY public.resumes
    ADD CONSTRAINT resumes_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.runs
    ADD CONSTRAINT runs_batch_key UNIQUE (batch);
ALTER TABLE ONLY public.runs
    ADD CONSTRAINT runs_date_slot_key UNIQUE (date, slot);
ALTER TABLE ONLY public.runs
    ADD CONSTRAINT runs_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.searches
    ADD CONSTRAINT searches_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.searches
    ADD CONSTRAINT searches_recruiter_id_external_id_key UNIQUE (recruiter_id, external_id);
ALTER TABLE ONLY public.searches
    ADD CONSTRAINT searches_unsubscribe_token_key UNIQUE (unsubscribe_token);
ALTER TABLE ONLY public.sign_in_links
    ADD CONSTRAINT sign_in_links_pkey PRIMARY KEY (hash);
ALTER TABLE ONLY public.subscribers
    ADD CONSTRAINT subscribers_email_key UNIQUE (email);
ALTER TABLE ONLY public.subscribers
    ADD CONSTRAINT subscribers_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.subscribers
    ADD CONSTRAINT subscribers_token_key UNIQUE (token);
ALTER TABLE ONLY public.suppressions
    ADD CONSTRAINT suppressions_pkey PRIMARY KEY (email);
ALTER TABLE ONLY public.tokens
    ADD CONSTRAINT tokens_pkey PRIMARY KEY (hash);
ALTER TABLE ONLY public.unlocks
    ADD CONSTRAINT unlocks_pkey PRIMARY KEY (account_id, candidate_id);
CREATE INDEX candidate_heirs_candidate_id_idx ON public.candidate_heirs USING btree (candidate_id);
CREATE INDEX candidates_analyser_version_idx ON public.candidates USING btree (analyser_version);
CREATE INDEX candidates_vector_idx ON public.candidates USING gin (vector);
CREATE INDEX changes_candidate_id_idx ON public.changes USING btree (candidate_id);
CREATE INDEX changes_vector_idx ON public.changes USING gin (vector) WITH (fastupdate=off);
CREATE INDEX crawl_tasks_feed_id_status_idx ON public.crawl_tasks USING btree (feed_id, status);
CREATE INDEX crawl_tasks_next_attempt_at_idx ON public.crawl_tasks USING btree (next_attempt_at) WHERE (next_attempt_at IS NOT NULL);
CREATE INDEX crawls_started_at_idx ON public.crawls USING btree (started_at);
CREATE INDEX credit_entries_account_id_made_at_number_idx ON public.credit_entries USING btree (account_id, made_at, number);
CREATE INDEX credit_entries_account_id_number_idx ON public.credit_entries USING btree (account_id, number) WHERE (kind = 'grant'::text);
CREATE INDEX credit_entries_account_id_number_idx1 ON public.credit_entries USING btree (account_id, number) WHERE (kind = 'void'::text);
CREATE INDEX credit_lines_candidate_id_idx ON public.credit_lines USING btree (candidate_id);
CREATE INDEX credit_moves_pack_id_idx ON public.credit_moves USING btree (pack_id);
CREATE INDEX credit_packs_account_id_expires_at_idx ON public.credit_packs USING btree (account_id, expires_at) WHERE (remaining > 0);
CREATE INDEX credit_packs_account_id_idx ON public.credit_packs USING btree (account_id);
CREATE INDEX credit_packs_expires_at_idx ON public.credit_packs USING btree (expires_at) WHERE (remaining > 0);
CREATE INDEX credit_refunded_lines_refund_id_idx ON public.credit_refunded_lines USING btree (refund_id);
CREATE INDEX deliveries_next_attempt_at_idx ON public.deliveries USING btree (next_attempt_at) WHERE open;
CREATE INDEX deliveries_run_id_id_idx ON public.deliveries USING btree (run_id, id);
CREATE INDEX deliveries_run_id_idx ON public.deliveries USING btree (run_id) WHERE (state = 'failed'::text);
CREATE INDEX delivery_lists_candidate_ids_idx ON public.delivery_lists USING gin (candidate_ids);
CREATE INDEX feed_jobs_job_id_expires_at_idx ON public.feed_jobs USING btree (job_id, expires_at);
CREATE INDEX feeds_company_key_idx ON public.feeds USING btree (company_key);
CREATE INDEX flyway_schema_history_s_idx ON public.flyway_schema_history USING btree (success);
CREATE INDEX job_deliveries_give_up_at_idx ON public.job_deliveries USING btree (give_up_at);
CREATE INDEX job_deliveries_next_attempt_at_idx ON public.job_deliveries USING btree (next_attempt_at) WHERE open;
CREATE INDEX job_deliveries_run_id_id_idx ON public.job_deliveries USING btree (run_id, id);
CREATE INDEX job_matches_job_id_idx ON public.job_matches USING btree (job_id);
CREATE INDEX job_subscriptions_search_id_idx ON public.job_subscriptions USING btree (search_id);
CREATE INDEX job_subscriptions_subscriber_id_idx ON public.job_subscriptions USING btree (subscriber_id);
CREATE INDEX jobs_batch_idx ON public.jobs USING btree (batch);
CREATE INDEX jobs_company_key_idx ON public.jobs USING btree (company_key);
CREATE INDEX jobs_feed_id_idx ON public.jobs USING btree (feed_id);
CREATE INDEX jobs_vector_idx ON public.jobs USING gin (vector);
CREATE INDEX listed_uuid_hash_idx ON public.listed USING btree (uuid_hash(candidate_id));
CREATE INDEX notices_candidate_id_idx ON public.notices USING btree (candidate_id) WHERE (candidate_id IS NOT NULL);
CREATE INDEX notices_next_attempt_at_idx ON public.notices USING btree (next_attempt_at);
CREATE INDEX notices_recipient_idx ON public.notices USING btree (recipient) WHERE (attempt = 0);
CREATE INDEX notices_subscription_id_idx ON public.notices USING btree (subscription_id) WHERE (subscription_id IS NOT NULL);
CREATE INDEX outbox_data_idx ON public.outbox USING btree (data) WHERE (topic = 'erasures'::text);
CREATE INDEX outbox_not_before_id_idx ON public.outbox USING btree (not_before, id);
CREATE INDEX recruiters_email_idx ON public.recruiters USING btree (email);
CREATE INDEX recruiters_external_id_idx ON public.recruiters USING btree (external_id);
CREATE INDEX resumes_active_at_idx ON public.resumes USING btree (active_at);
CREATE INDEX resumes_candidate_id_idx ON public.resumes USING btree (candidate_id);
CREATE INDEX resumes_external_id_idx ON public.resumes USING btree (external_id);
CREATE INDEX sign_in_links_recruiter_id_idx ON public.sign_in_links USING btree (recruiter_id);
CREATE INDEX subscribers_review_at_idx ON public.subscribers USING btree (review_at) WHERE (review_at IS NOT NULL);
CREATE INDEX tokens_recruiter_id_idx ON public.tokens USING btree (recruiter_id);
CREATE INDEX unlocks_candidate_id_idx ON public.unlocks USING btree (candidate_id);
CREATE TRIGGER forget_listed AFTER DELETE ON public.searches FOR EACH ROW EXECUTE FUNCTION public.forget_listed();
ALTER TABLE ONLY public.changes
    ADD CONSTRAINT changes_candidate_id_fkey FOREIGN KEY (candidate_id) REFERENCES public.candidates(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.crawl_tasks
    ADD CONSTRAINT crawl_tasks_crawl_id_fkey FOREIGN KEY (crawl_id) REFERENCES public.crawls(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.crawl_tasks
    ADD CONSTRAINT crawl_tasks_feed_id_fkey FOREIGN KEY (feed_id) REFERENCES public.feeds(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.credit_answers
    ADD CONSTRAINT credit_answers_account_id_fkey FOREIGN KEY (account_id) REFERENCES public.accounts(id);
ALTER TABLE ONLY public.credit_answers
    ADD CONSTRAINT credit_answers_entry_id_fkey FOREIGN KEY (entry_id) REFERENCES public.credit_entries(id);
ALTER TABLE ONLY public.credit_entries
    ADD CONSTRAINT credit_entries_account_id_fkey FOREIGN KEY (account_id) REFERENCES public.accounts(id);
ALTER TABLE ONLY public.credit_entries
    ADD CONSTRAINT credit_entries_reverses_fkey FOREIGN KEY (reverses) REFERENCES public.credit_entries(id);
ALTER TABLE ONLY public.credit_lines
    ADD CONSTRAINT credit_lines_entry_id_fkey FOREIGN KEY (entry_id) REFERENCES public.credit_entries(id);
ALTER TABLE ONLY public.credit_moves
    ADD CONSTRAINT credit_moves_entry_id_fkey FOREIGN KEY (entry_id) REFERENCES public.credit_entries(id);
ALTER TABLE ONLY public.credit_moves
    ADD CONSTRAINT credit_moves_entry_id_line_fkey FOREIGN KEY (entry_id, line) REFERENCES public.credit_lines(entry_id, line);
ALTER TABLE ONLY public.credit_moves
    ADD CONSTRAINT credit_moves_pack_id_fkey FOREIGN KEY (pack_id) REFERENCES public.credit_packs(id);
ALTER TABLE ONLY public.credit_packs
    ADD CONSTRAINT credit_packs_account_id_fkey FOREIGN KEY (account_id) REFERENCES public.accounts(id);
ALTER TABLE ONLY public.credit_packs
    ADD CONSTRAINT credit_packs_id_fkey FOREIGN KEY (id) REFERENCES public.credit_entries(id);
ALTER TABLE ONLY public.credit_refunded_lines
    ADD CONSTRAINT credit_refunded_lines_debit_id_line_fkey FOREIGN KEY (debit_id, line) REFERENCES public.credit_lines(entry_id, line);
ALTER TABLE ONLY public.credit_refunded_lines
    ADD CONSTRAINT credit_refunded_lines_refund_id_fkey FOREIGN KEY (refund_id) REFERENCES public.credit_entries(id);
ALTER TABLE ONLY public.credit_warnings
    ADD CONSTRAINT credit_warnings_pack_id_fkey FOREIGN KEY (pack_id) REFERENCES public.credit_packs(id);
ALTER TABLE ONLY public.deliveries
    ADD CONSTRAINT deliveries_run_id_fkey FOREIGN KEY (run_id) REFERENCES public.runs(id);
ALTER TABLE ONLY public.delivery_lists
    ADD CONSTRAINT delivery_lists_delivery_id_fkey FOREIGN KEY (delivery_id) REFERENCES public.deliveries(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.feed_jobs
    ADD CONSTRAINT feed_jobs_feed_id_fkey FOREIGN KEY (feed_id) REFERENCES public.feeds(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.feed_jobs
    ADD CONSTRAINT feed_jobs_job_id_fkey FOREIGN KEY (job_id) REFERENCES public.jobs(id);
ALTER TABLE ONLY public.import_notices
    ADD CONSTRAINT import_notices_recruiter_id_fkey FOREIGN KEY (recruiter_id) REFERENCES public.recruiters(id);
ALTER TABLE ONLY public.imported_searches
    ADD CONSTRAINT imported_searches_recruiter_id_fkey FOREIGN KEY (recruiter_id) REFERENCES public.recruiters(id);
ALTER TABLE ONLY public.job_deliveries
    ADD CONSTRAINT job_deliveries_run_id_fkey FOREIGN KEY (run_id) REFERENCES public.runs(id);
ALTER TABLE ONLY public.job_matches
    ADD CONSTRAINT job_matches_job_id_fkey FOREIGN KEY (job_id) REFERENCES public.jobs(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.job_matches
    ADD CONSTRAINT job_matches_search_id_fkey FOREIGN KEY (search_id) REFERENCES public.job_searches(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.job_subscriptions
    ADD CONSTRAINT job_subscriptions_search_id_fkey FOREIGN KEY (search_id) REFERENCES public.job_searches(id);
ALTER TABLE ONLY public.job_subscriptions
    ADD CONSTRAINT job_subscriptions_subscriber_id_fkey FOREIGN KEY (subscriber_id) REFERENCES public.subscribers(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.jobs
    ADD CONSTRAINT jobs_feed_id_fkey FOREIGN KEY (feed_id) REFERENCES public.feeds(id) ON DELETE SET NULL;
ALTER TABLE ONLY public.notices
    ADD CONSTRAINT notices_candidate_id_fkey FOREIGN KEY (candidate_id) REFERENCES public.candidates(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.notices
    ADD CONSTRAINT notices_recruiter_id_fkey FOREIGN KEY (recruiter_id) REFERENCES public.recruiters(id);
ALTER TABLE ONLY public.notices
    ADD CONSTRAINT notices_subscription_id_fkey FOREIGN KEY (subscription_id) REFERENCES public.job_subscriptions(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.recruiters
    ADD CONSTRAINT recruiters_account_id_fkey FOREIGN KEY (account_id) REFERENCES public.accounts(id);
ALTER TABLE ONLY public.resumes
    ADD CONSTRAINT resumes_candidate_id_fkey FOREIGN KEY (candidate_id) REFERENCES public.candidates(id) DEFERRABLE INITIALLY DEFERRED;
ALTER TABLE ONLY public.searches
    ADD CONSTRAINT searches_recruiter_id_fkey FOREIGN KEY (recruiter_id) REFERENCES public.recruiters(id);
ALTER TABLE ONLY public.sign_in_links
    ADD CONSTRAINT sign_in_links_recruiter_id_fkey FOREIGN KEY (recruiter_id) REFERENCES public.recruiters(id);
ALTER TABLE ONLY public.tokens
    ADD CONSTRAINT tokens_recruiter_id_fkey FOREIGN KEY (recruiter_id) REFERENCES public.recruiters(id);
ALTER TABLE ONLY public.unlocks
    ADD CONSTRAINT unlocks_account_id_fkey FOREIGN KEY (account_id) REFERENCES public.accounts(id);
ALTER TABLE ONLY public.unlocks
    ADD CONSTRAINT unlocks_candidate_id_fkey FOREIGN KEY (candidate_id) REFERENCES public.candidates(id) ON DELETE CASCADE;
REVOKE ALL ON FUNCTION public.alert_start(from_now boolean) FROM PUBLIC;
GRANT ALL ON FUNCTION public.alert_start(from_now boolean) TO manage_searches;
GRANT ALL ON FUNCTION public.alert_start(from_now boolean) TO manage_jobs;
REVOKE ALL ON FUNCTION public.count_use(recruiter uuid, what text, amount bigint) FROM PUBLIC;
GRANT ALL ON FUNCTION public.count_use(recruiter uuid, what text, amount bigint) TO search_resumes;
REVOKE ALL ON TABLE public.credit_entries FROM owner;
GRANT SELECT,INSERT,REFERENCES,TRIGGER,MAINTAIN ON TABLE public.credit_entries TO owner;
GRANT UPDATE(id) ON TABLE public.credit_entries TO owner;
REVOKE ALL ON FUNCTION public.credit_append(p_account uuid, p_kind text, p_credits bigint, p_made_by text, p_correlation_id text, p_at timestamp with time zone, p_reverses uuid, p_reason text) FROM PUBLIC;
REVOKE ALL ON FUNCTION public.credit_audit(p_account uuid) FROM PUBLIC;
GRANT ALL ON FUNCTION public.credit_audit(p_account uuid) TO debit_credits;
REVOKE ALL ON FUNCTION public.credit_balance(p_account uuid) FROM PUBLIC;
GRANT ALL ON FUNCTION public.credit_balance(p_account uuid) TO debit_credits;
REVOKE ALL ON FUNCTION public.credit_book_expiries(p_account uuid, p_at timestamp with time zone) FROM PUBLIC;
REVOKE ALL ON FUNCTION public.credit_check(p_token_hash text, p_correlation_id text, p_hash text, p_actions jsonb, p_max_cost integer, p_daily_unlocks integer) FROM PUBLIC;
GRANT ALL ON FUNCTION public.credit_check(p_token_hash text, p_correlation_id text, p_hash text, p_actions jsonb, p_max_cost integer, p_daily_unlocks integer) TO debit_credits;
REVOKE ALL ON FUNCTION public.credit_conclude(p_entry public.credit_entries, p_key text, p_hash text, p_answer json, p_event jsonb, p_log_id text) FROM PUBLIC;
REVOKE ALL ON FUNCTION public.credit_debit(p_token_hash text, p_correlation_id text, p_hash text, p_actions jsonb, p_max_cost integer, p_daily_unlocks integer, p_unlock_days integer, p_log_id text) FROM PUBLIC;
GRANT ALL ON FUNCTION public.credit_debit(p_token_hash text, p_correlation_id text, p_hash text, p_actions jsonb, p_max_cost integer, p_daily_unlocks integer, p_unlock_days integer, p_log_id text) TO debit_credits;
REVOKE ALL ON FUNCTION public.credit_empty_pack(p_pack uuid, p_kind text, p_made_by text, p_at timestamp with time zone) FROM PUBLIC;
REVOKE ALL ON FUNCTION public.credit_give_back(p_refund public.credit_entries) FROM PUBLIC;
REVOKE ALL ON FUNCTION public.credit_grant(p_account uuid, p_correlation_id text, p_hash text, p_credits integer, p_expires_at timestamp with time zone, p_made_by text, p_log_id text) FROM PUBLIC;
GRANT ALL ON FUNCTION public.credit_grant(p_account uuid, p_correlation_id text, p_hash text, p_credits integer, p_expires_at timestamp with time zone, p_made_by text, p_log_id text) TO debit_credits;
REVOKE ALL ON FUNCTION public.credit_import_balance(p_account uuid, p_credits integer, p_dry_run boolean, p_made_by text, p_log_id text) FROM PUBLIC;
GRANT ALL ON FUNCTION public.credit_import_balance(p_account uuid, p_credits integer, p_dry_run boolean, p_made_by text, p_log_id text) TO debit_credits;
REVOKE ALL ON FUNCTION public.credit_import_unlocks(p_account uuid, p_unlocks jsonb, p_unlock_days integer, p_dry_run boolean, p_made_by text) FROM PUBLIC;
GRANT ALL ON FUNCTION public.credit_import_unlocks(p_account uuid, p_unlocks jsonb, p_unlock_days integer, p_dry_run boolean, p_made_by text) TO debit_credits;
REVOKE ALL ON FUNCTION public.credit_is_voided(p_account uuid, p_pack uuid) FROM PUBLIC;
REVOKE ALL ON FUNCTION public.credit_live_packs(p_account uuid, p_at timestamp with time zone) FROM PUBLIC;
REVOKE ALL ON FUNCTION public.credit_lock(p_account uuid) FROM PUBLIC;
REVOKE ALL ON FUNCTION public.credit_mail(p_token_hash text, p_correlation_id text, p_hash text, p_if_locked jsonb, p_if_unlocked jsonb, p_max_cost integer, p_daily_unlocks integer, p_unlock_days integer, p_daily_mails integer, p_to text, p_model jsonb, p_log_id text) FROM PUBLIC;
GRANT ALL ON FUNCTION public.credit_mail(p_token_hash text, p_correlation_id text, p_hash text, p_if_locked jsonb, p_if_unlocked jsonb, p_max_cost integer, p_daily_unlocks integer, p_unlock_days integer, p_daily_mails integer, p_to text, p_model jsonb, p_log_id text) TO debit_credits;
REVOKE ALL ON FUNCTION public.credit_new_unlocks(p_lines json) FROM PUBLIC;
REVOKE ALL ON FUNCTION public.credit_paid_until(p_account uuid, p_candidate uuid) FROM PUBLIC;
REVOKE ALL ON FUNCTION public.credit_period(p_account uuid, p_from timestamp with time zone, p_until timestamp with time zone) FROM PUBLIC;
GRANT ALL ON FUNCTION public.credit_period(p_account uuid, p_from timestamp with time zone, p_until timestamp with time zone) TO debit_credits;
REVOKE ALL ON FUNCTION public.credit_pre_check(p_token_hash text, p_actions jsonb) FROM PUBLIC;
GRANT ALL ON FUNCTION public.credit_pre_check(p_token_hash text, p_actions jsonb) TO debit_credits;
REVOKE ALL ON FUNCTION public.credit_quote(p_account uuid, p_actions jsonb, p_at timestamp with time zone, OUT cost bigint, OUT balance bigint, OUT lines json, OUT unavailable uuid[], OUT unpriced bigint) FROM PUBLIC;
REVOKE ALL ON FUNCTION public.credit_refund(p_account uuid, p_correlation_id text, p_candidates uuid[], p_reason text, p_key text, p_hash text, p_made_by text, p_log_id text) FROM PUBLIC;
GRANT ALL ON FUNCTION public.credit_refund(p_account uuid, p_correlation_id text, p_candidates uuid[], p_reason text, p_key text, p_hash text, p_made_by text, p_log_id text) TO debit_credits;
REVOKE ALL ON FUNCTION public.credit_replay(p_account uuid, p_operation text, p_key text, p_hash text) FROM PUBLIC;
REVOKE ALL ON FUNCTION public.credit_rfc3339(p_at timestamp with time zone) FROM PUBLIC;
REVOKE ALL ON FUNCTION public.credit_spend(p_entry public.credit_entries, p_lines json, p_unlock_days integer) FROM PUBLIC;
REVOKE ALL ON FUNCTION public.credit_tend_a_pack() FROM PUBLIC;
GRANT ALL ON FUNCTION public.credit_tend_a_pack() TO sweep_database;
REVOKE ALL ON FUNCTION public.credit_verdict(p_account uuid, p_correlation_id text, p_hash text, p_actions jsonb, p_max_cost integer, p_unlocks_left bigint, p_at timestamp with time zone) FROM PUBLIC;
REVOKE ALL ON FUNCTION public.credit_void(p_pack uuid, p_made_by text, p_log_id text) FROM PUBLIC;
GRANT ALL ON FUNCTION public.credit_void(p_pack uuid, p_made_by text, p_log_id text) TO debit_credits;
REVOKE ALL ON FUNCTION public.credit_warn(p_account uuid, p_pack uuid, p_template text, p_model jsonb) FROM PUBLIC;
REVOKE ALL ON FUNCTION public.credit_warn_if_low(p_entry public.credit_entries) FROM PUBLIC;
REVOKE ALL ON FUNCTION public.credit_with_heirs(p_candidates uuid[]) FROM PUBLIC;
REVOKE ALL ON FUNCTION public.disclosures(candidate uuid) FROM PUBLIC;
GRANT ALL ON FUNCTION public.disclosures(candidate uuid) TO ingest_resume;
REVOKE ALL ON FUNCTION public.erase_events(resume_key text, log_id text) FROM PUBLIC;
GRANT ALL ON FUNCTION public.erase_events(resume_key text, log_id text) TO ingest_resume;
REVOKE ALL ON FUNCTION public.erase_subscriber(address text, only_board text) FROM PUBLIC;
GRANT ALL ON FUNCTION public.erase_subscriber(address text, only_board text) TO manage_jobs;
GRANT ALL ON FUNCTION public.erase_subscriber(address text, only_board text) TO ingest_resume;
REVOKE ALL ON FUNCTION public.forget_candidate(candidate uuid) FROM PUBLIC;
GRANT ALL ON FUNCTION public.forget_candidate(candidate uuid) TO ingest_resume;
REVOKE ALL ON FUNCTION public.forget_covered_changes(most integer) FROM PUBLIC;
GRANT ALL ON FUNCTION public.forget_covered_changes(most integer) TO sweep_database;
REVOKE ALL ON FUNCTION public.forget_listed() FROM PUBLIC;
REVOKE ALL ON FUNCTION public.forget_old_jobs(most integer) FROM PUBLIC;
GRANT ALL ON FUNCTION public.forget_old_jobs(most integer) TO sweep_database;
REVOKE ALL ON FUNCTION public.inherit_candidate(old_id uuid, new_id uuid) FROM PUBLIC;
GRANT ALL ON FUNCTION public.inherit_candidate(old_id uuid, new_id uuid) TO ingest_resume;
REVOKE ALL ON FUNCTION public.keep_events(resume_key text) FROM PUBLIC;
GRANT ALL ON FUNCTION public.keep_events(resume_key text) TO ingest_resume;
REVOKE ALL ON FUNCTION public.lines_paying_for(candidate uuid) FROM PUBLIC;
REVOKE ALL ON FUNCTION public.notice_address(account uuid, concerned uuid) FROM PUBLIC;
REVOKE ALL ON FUNCTION public.open_crawl(crawl uuid, scheduled boolean) FROM PUBLIC;
GRANT ALL ON FUNCTION public.open_crawl(crawl uuid, scheduled boolean) TO manage_jobs;
GRANT ALL ON FUNCTION public.open_crawl(crawl uuid, scheduled boolean) TO trigger_crawls;
REVOKE ALL ON FUNCTION public.open_run(run_date date, run_slot text) FROM PUBLIC;
GRANT ALL ON FUNCTION public.open_run(run_date date, run_slot text) TO trigger_alerts;
GRANT ALL ON FUNCTION public.open_run(run_date date, run_slot text) TO manage_alerts;
GRANT SELECT,INSERT ON TABLE public.accounts TO manage_accounts;
GRANT SELECT(id) ON TABLE public.accounts TO debit_credits;
GRANT UPDATE(name) ON TABLE public.accounts TO manage_accounts;
GRANT UPDATE(domains) ON TABLE public.accounts TO manage_accounts;
GRANT UPDATE(email) ON TABLE public.accounts TO manage_accounts;
GRANT UPDATE(light_consumption) ON TABLE public.accounts TO manage_accounts;
GRANT UPDATE(suspended_at) ON TABLE public.accounts TO manage_accounts;
GRANT SELECT,INSERT,DELETE,UPDATE ON TABLE public.candidates TO ingest_resume;
GRANT SELECT ON TABLE public.visible_candidates TO search_resumes;
GRANT SELECT ON TABLE public.visible_candidates TO send_alert;
GRANT SELECT ON TABLE public.visible_candidates TO widen_search;
REVOKE ALL ON FUNCTION public.passing_candidates(account uuid, filters jsonb) FROM PUBLIC;
GRANT ALL ON FUNCTION public.passing_candidates(account uuid, filters jsonb) TO search_resumes;
GRANT ALL ON FUNCTION public.passing_candidates(account uuid, filters jsonb) TO send_alert;
GRANT ALL ON FUNCTION public.passing_candidates(account uuid, filters jsonb) TO widen_search;
GRANT SELECT,INSERT,DELETE,UPDATE ON TABLE public.feed_jobs TO crawl_feed;
GRANT SELECT ON TABLE public.feed_jobs TO manage_jobs;
GRANT SELECT,INSERT,UPDATE ON TABLE public.jobs TO crawl_feed;
GRANT SELECT ON TABLE public.open_jobs TO manage_jobs;
GRANT SELECT ON TABLE public.open_jobs TO crawl_feed;
GRANT SELECT ON TABLE public.open_jobs TO trigger_alerts;
GRANT SELECT ON TABLE public.open_jobs TO send_job_alert;
REVOKE ALL ON FUNCTION public.passing_jobs(wanted tsquery, recheck tsquery, companies text[], filters jsonb) FROM PUBLIC;
GRANT ALL ON FUNCTION public.passing_jobs(wanted tsquery, recheck tsquery, companies text[], filters jsonb) TO manage_jobs;
GRANT ALL ON FUNCTION public.passing_jobs(wanted tsquery, recheck tsquery, companies text[], filters jsonb) TO trigger_alerts;
GRANT ALL ON FUNCTION public.passing_jobs(wanted tsquery, recheck tsquery, companies text[], filters jsonb) TO send_job_alert;
REVOKE ALL ON FUNCTION public.used_today(recruiter uuid, what text) FROM PUBLIC;
GRANT SELECT,INSERT ON TABLE public.recruiters TO manage_accounts;
GRANT SELECT(id) ON TABLE public.recruiters TO manage_searches;
GRANT UPDATE(email) ON TABLE public.recruiters TO manage_accounts;
GRANT UPDATE(name) ON TABLE public.recruiters TO manage_accounts;
GRANT UPDATE(suspended_at) ON TABLE public.recruiters TO manage_accounts;
GRANT SELECT ON TABLE public.active_recruiters TO send_alert;
GRANT SELECT ON TABLE public.active_recruiters TO widen_search;
GRANT SELECT ON TABLE public.active_recruiters TO manage_alerts;
GRANT SELECT ON TABLE public.active_recruiters TO manage_accounts;
GRANT SELECT ON TABLE public.active_recruiters TO manage_searches;
GRANT SELECT,INSERT,UPDATE ON TABLE public.changes TO ingest_resume;
GRANT SELECT ON TABLE public.changes TO send_alert;
GRANT SELECT ON TABLE public.changes TO widen_search;
GRANT SELECT ON TABLE public.contact_choices TO manage_alerts;
GRANT SELECT ON TABLE public.contact_choices TO send_mail;
GRANT UPDATE(refuses) ON TABLE public.contact_choices TO manage_alerts;
GRANT UPDATE(refuses) ON TABLE public.contact_choices TO send_mail;
GRANT SELECT ON TABLE public.crawl_tasks TO manage_jobs;
GRANT SELECT ON TABLE public.crawl_tasks TO trigger_crawls;
GRANT SELECT,UPDATE ON TABLE public.crawl_tasks TO crawl_feed;
GRANT SELECT(id) ON TABLE public.crawl_tasks TO sweep_database;
GRANT SELECT(next_attempt_at),UPDATE(next_attempt_at) ON TABLE public.crawl_tasks TO sweep_database;
GRANT SELECT ON TABLE public.crawls TO manage_jobs;
REVOKE ALL ON TABLE public.credit_answers FROM owner;
GRANT SELECT,INSERT,REFERENCES,TRIGGER,MAINTAIN ON TABLE public.credit_answers TO owner;
REVOKE ALL ON TABLE public.credit_lines FROM owner;
GRANT SELECT,INSERT,REFERENCES,TRIGGER,MAINTAIN ON TABLE public.credit_lines TO owner;
GRANT UPDATE(entry_id) ON TABLE public.credit_lines TO owner;
REVOKE ALL ON TABLE public.credit_moves FROM owner;
GRANT SELECT,INSERT,REFERENCES,TRIGGER,MAINTAIN ON TABLE public.credit_moves TO owner;
REVOKE ALL ON TABLE public.credit_refunded_lines FROM owner;
GRANT SELECT,INSERT,REFERENCES,TRIGGER,MAINTAIN ON TABLE public.credit_refunded_lines TO owner;
GRANT SELECT ON TABLE public.credit_statement TO debit_credits;
GRANT SELECT,UPDATE ON TABLE public.deliveries TO send_alert;
GRANT SELECT,UPDATE ON TABLE public.deliveries TO widen_search;
GRANT SELECT,UPDATE ON TABLE public.deliveries TO sweep_database;
GRANT SELECT ON TABLE public.deliveries TO manage_searches;
GRANT SELECT ON TABLE public.deliveries TO trigger_alerts;
GRANT SELECT ON TABLE public.deliveries TO manage_alerts;
GRANT UPDATE(state) ON TABLE public.deliveries TO manage_alerts;
GRANT UPDATE(leased_until) ON TABLE public.deliveries TO manage_alerts;
GRANT UPDATE(next_attempt_at) ON TABLE public.deliveries TO manage_alerts;
GRANT UPDATE(give_up_at) ON TABLE public.deliveries TO manage_alerts;
GRANT UPDATE(finished_at) ON TABLE public.deliveries TO manage_alerts;
GRANT UPDATE(uncounted) ON TABLE public.deliveries TO manage_alerts;
GRANT SELECT,INSERT,DELETE ON TABLE public.delivery_lists TO send_alert;
GRANT SELECT,INSERT,DELETE ON TABLE public.delivery_lists TO widen_search;
GRANT SELECT ON TABLE public.delivery_lists TO manage_searches;
GRANT SELECT ON TABLE public.delivery_lists TO manage_alerts;
GRANT SELECT,INSERT,DELETE,UPDATE ON TABLE public.searches TO manage_searches;
GRANT SELECT ON TABLE public.searches TO send_alert;
GRANT SELECT ON TABLE public.searches TO widen_search;
GRANT SELECT ON TABLE public.searches TO manage_alerts;
GRANT SELECT(slot) ON TABLE public.searches TO sweep_database;
GRANT UPDATE(alert_on) ON TABLE public.searches TO manage_alerts;
GRANT SELECT(alert_on) ON TABLE public.searches TO sweep_database;
GRANT UPDATE(covered_batch) ON TABLE public.searches TO send_alert;
GRANT UPDATE(covered_batch) ON TABLE public.searches TO widen_search;
GRANT SELECT(created_at) ON TABLE public.searches TO sweep_database;
GRANT SELECT ON TABLE public.delivered_candidates TO manage_searches;
GRANT SELECT ON TABLE public.delivered_candidates TO send_alert;
GRANT SELECT ON TABLE public.delivered_candidates TO widen_search;
GRANT SELECT,INSERT,UPDATE ON TABLE public.erasures TO ingest_resume;
GRANT SELECT,INSERT,DELETE,UPDATE ON TABLE public.feeds TO manage_jobs;
GRANT SELECT,UPDATE ON TABLE public.feeds TO crawl_feed;
GRANT SELECT,INSERT,UPDATE ON TABLE public.import_notices TO manage_searches;
GRANT SELECT,INSERT,UPDATE ON TABLE public.imported_searches TO manage_searches;
GRANT SELECT,UPDATE ON TABLE public.job_deliveries TO send_job_alert;
GRANT SELECT,UPDATE ON TABLE public.job_deliveries TO sweep_database;
GRANT SELECT,UPDATE ON TABLE public.job_deliveries TO manage_alerts;
GRANT SELECT ON TABLE public.job_deliveries TO trigger_alerts;
GRANT SELECT ON TABLE public.job_deliveries TO manage_jobs;
GRANT SELECT,INSERT ON TABLE public.job_matches TO trigger_alerts;
GRANT SELECT,INSERT ON TABLE public.job_matches TO send_job_alert;
GRANT SELECT,INSERT,UPDATE ON TABLE public.job_searches TO manage_jobs;
GRANT SELECT ON TABLE public.job_searches TO trigger_alerts;
GRANT SELECT ON TABLE public.job_searches TO send_job_alert;
GRANT UPDATE(matched_batch) ON TABLE public.job_searches TO trigger_alerts;
GRANT UPDATE(matched_batch) ON TABLE public.job_searches TO send_job_alert;
GRANT SELECT,INSERT,DELETE,UPDATE ON TABLE public.job_subscriptions TO manage_jobs;
GRANT SELECT ON TABLE public.job_subscriptions TO send_job_alert;
GRANT SELECT(search_id) ON TABLE public.job_subscriptions TO trigger_alerts;
GRANT SELECT(search_id) ON TABLE public.job_subscriptions TO sweep_database;
GRANT SELECT(slot) ON TABLE public.job_subscriptions TO trigger_alerts;
GRANT SELECT(slot) ON TABLE public.job_subscriptions TO sweep_database;
GRANT UPDATE(covered_batch) ON TABLE public.job_subscriptions TO send_job_alert;
GRANT SELECT(confirmed_at) ON TABLE public.job_subscriptions TO trigger_alerts;
GRANT SELECT(confirmed_at) ON TABLE public.job_subscriptions TO sweep_database;
GRANT SELECT,INSERT ON TABLE public.listed TO send_alert;
GRANT SELECT,INSERT ON TABLE public.listed TO widen_search;
GRANT SELECT,UPDATE ON TABLE public.mail_pace TO send_alert;
GRANT SELECT,UPDATE ON TABLE public.mail_pace TO widen_search;
GRANT SELECT,UPDATE ON TABLE public.mail_pace TO send_mail;
GRANT SELECT,UPDATE ON TABLE public.mail_pace TO send_job_alert;
GRANT SELECT,DELETE,UPDATE ON TABLE public.notices TO send_mail;
GRANT INSERT ON TABLE public.notices TO manage_accounts;
GRANT INSERT ON TABLE public.notices TO manage_searches;
GRANT INSERT ON TABLE public.notices TO manage_jobs;
GRANT SELECT(id) ON TABLE public.notices TO sweep_database;
GRANT SELECT(next_attempt_at),UPDATE(next_attempt_at) ON TABLE public.notices TO sweep_database;
GRANT SELECT,INSERT,DELETE,UPDATE ON TABLE public.resumes TO ingest_resume;
GRANT SELECT ON TABLE public.unlocked_resumes TO search_resumes;
GRANT SELECT ON TABLE public.notice_candidates TO send_mail;
GRANT SELECT ON TABLE public.open_batch TO ingest_resume;
GRANT SELECT ON TABLE public.open_batch TO crawl_feed;
GRANT UPDATE(single) ON TABLE public.open_batch TO ingest_resume;
GRANT UPDATE(single) ON TABLE public.open_batch TO crawl_feed;
GRANT SELECT,DELETE ON TABLE public.outbox TO sweep_database;
GRANT SELECT ON TABLE public.runs TO manage_searches;
GRANT SELECT ON TABLE public.runs TO send_alert;
GRANT SELECT ON TABLE public.runs TO widen_search;
GRANT SELECT ON TABLE public.runs TO manage_alerts;
GRANT SELECT ON TABLE public.runs TO sweep_database;
GRANT SELECT ON TABLE public.runs TO send_job_alert;
GRANT SELECT ON TABLE public.runs TO trigger_alerts;
GRANT SELECT,INSERT,DELETE,UPDATE ON TABLE public.sign_in_links TO manage_accounts;
GRANT SELECT,INSERT,DELETE ON TABLE public.tokens TO manage_accounts;
GRANT SELECT ON TABLE public.signed_in TO search_resumes;
GRANT SELECT ON TABLE public.signed_in TO manage_searches;
GRANT SELECT ON TABLE public.signed_in TO debit_credits;
GRANT SELECT ON TABLE public.signed_in TO manage_accounts;
GRANT SELECT,INSERT,UPDATE ON TABLE public.subscribers TO manage_jobs;
GRANT SELECT ON TABLE public.subscribers TO send_job_alert;
GRANT SELECT(id) ON TABLE public.subscribers TO manage_alerts;
GRANT SELECT(email) ON TABLE public.subscribers TO manage_alerts;
GRANT UPDATE(review_at) ON TABLE public.subscribers TO send_job_alert;
GRANT SELECT,INSERT ON TABLE public.suppressions TO send_alert;
GRANT SELECT,INSERT ON TABLE public.suppressions TO widen_search;
GRANT SELECT,INSERT,DELETE ON TABLE public.suppressions TO manage_alerts;
GRANT SELECT,INSERT ON TABLE public.suppressions TO send_mail;
GRANT SELECT,INSERT ON TABLE public.suppressions TO send_job_alert;
ALTER DEFAULT PRIVILEGES FOR ROLE owner REVOKE ALL ON FUNCTIONS FROM PUBLIC;
