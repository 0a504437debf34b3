-- Pre-check, check and debit. All three price with credit_quote; the last two share credit_verdict. p_actions
-- is [{"action","candidateId","pricedAs","price"}], with no price for an unknown action.
--
-- A connection keeps its plans, and one made while a table was small would go on reading the whole table
-- after an import. Hence enable_seqscan = off. Hence also count(*) > 0 in place of EXISTS, which the planner
-- may answer by hashing all of the account's rows.

-- What the actions cost the account at a moment, and its balance then. unpriced is the first line, from 0,
-- whose action has no price.
CREATE OR REPLACE FUNCTION credit_quote(p_account uuid, p_actions jsonb, p_at timestamptz,
  OUT cost bigint, OUT balance bigint, OUT lines json, OUT unavailable uuid[], OUT unpriced bigint)
LANGUAGE plpgsql STABLE AS $$
BEGIN
  WITH asked AS MATERIALIZED (
    SELECT a.*,
           (SELECT count(*) > 0 FROM visible_candidates v
            WHERE v.account_id = p_account AND v.id = a.candidate) AS visible,
           -- Not visible_candidates.unlocked, which goes by now(): an unlock may have ended while the debit
           -- waited for its locks. A charged earlier line of this request also counts as an unlock.
           (SELECT count(*) > 0 FROM unlocks u WHERE unlock_opens(u, p_account, a.candidate, p_at))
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

-- How many candidates the lines of a quote would unlock who are not unlocked now.
CREATE OR REPLACE FUNCTION credit_new_unlocks(p_lines json) RETURNS bigint
LANGUAGE plpgsql IMMUTABLE AS $$
BEGIN
  RETURN (SELECT count(*) FROM json_to_recordset(p_lines) l (cost int, "alreadyUnlocked" boolean)
          WHERE cost > 0 AND NOT "alreadyUnlocked");
END $$;

-- The answer to a debit at a moment. STABLE, so it writes nothing and reads from one snapshot.
CREATE OR REPLACE FUNCTION credit_verdict(
  p_account uuid, p_recruiter uuid, p_correlation_id text, p_hash text, p_actions jsonb, p_max_cost int,
  p_daily_unlocks int, p_at timestamptz)
RETURNS credit_result
LANGUAGE plpgsql STABLE AS $$
DECLARE
  v_first credit_result := credit_replay(p_account, 'debit', p_correlation_id, p_hash);
  v_quote record;
  v_left  bigint;
BEGIN
  IF v_first.outcome IS NOT NULL THEN
    RETURN v_first;
  END IF;
  v_quote := credit_quote(p_account, p_actions, p_at);
  v_left := credit_limit_left(p_recruiter, p_at);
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
    WHEN v_quote.cost > v_left THEN
      ('over_monthly_limit', json_build_object('cost', v_quote.cost, 'limitLeft', v_left))::credit_result
    WHEN credit_new_unlocks(v_quote.lines) > greatest(p_daily_unlocks - used_today(p_recruiter, 'unlocks'), 0) THEN
      ('over_cap', '{}')::credit_result
    ELSE
      ('accepted', json_build_object(
        'cost', v_quote.cost,
        'balance', v_quote.balance - v_quote.cost,
        'lines', v_quote.lines))::credit_result
  END;
END $$;

-- Adds a row to unlocks for each paying line of an entry and each résumé that the line's candidate has now.
CREATE OR REPLACE FUNCTION credit_unlock(p_entry credit_entries, p_from_line int DEFAULT 0) RETURNS void
LANGUAGE plpgsql AS $$
BEGIN
  INSERT INTO unlocks (account_id, candidate_id, expires_at, resume_id, entry_id, line, identity_key)
  SELECT p_entry.account_id, l.candidate_id, l.unlocked_until, r.id, l.entry_id, l.line,
         (SELECT identity_key FROM candidates WHERE id = l.candidate_id)
  FROM credit_lines l, unnest(ARRAY(SELECT id FROM resumes WHERE candidate_id = l.candidate_id)) r (id)
  WHERE l.entry_id = p_entry.id AND l.line >= p_from_line AND l.unlocked_until IS NOT NULL;
END $$;

-- Books the lines of an accepted debit, draws their costs from the packs, and unlocks.
CREATE OR REPLACE FUNCTION credit_spend(p_entry credit_entries, p_lines json, p_unlock_days int)
RETURNS void
LANGUAGE plpgsql AS $$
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

  -- Shares the lines' costs among the packs. By running totals, each line and each pack is a range of
  -- credits, and a line draws on a pack as much as their two ranges overlap.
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

  PERFORM credit_unlock(p_entry);
END $$;

CREATE OR REPLACE FUNCTION credit_pre_check(p_token_hash text, p_actions jsonb)
RETURNS credit_result
LANGUAGE plpgsql STABLE SECURITY DEFINER
SET search_path = public, pg_temp SET enable_seqscan = off AS $$
DECLARE
  v_caller signed_in;
  v_quote  record;
  v_left   bigint;
BEGIN
  SELECT * INTO v_caller FROM signed_in WHERE token_hash = p_token_hash;
  IF NOT FOUND THEN
    RETURN ('unknown_token', '{}')::credit_result;
  END IF;
  v_quote := credit_quote(v_caller.account_id, p_actions, now());
  v_left := credit_limit_left(v_caller.recruiter_id, now());
  IF v_quote.unpriced IS NOT NULL THEN
    RETURN ('unknown_action', json_build_object('line', v_quote.unpriced))::credit_result;
  END IF;
  RETURN ('accepted', json_strip_nulls(json_build_object(
    'cost', v_quote.cost,
    'balance', v_quote.balance,
    'limitLeft', v_left,
    'affordable', v_quote.cost <= least(v_quote.balance, v_left),
    'optedOut', (
      SELECT json_agg(id) FROM visible_candidates
      WHERE account_id = v_caller.account_id
        AND id = ANY (ARRAY(SELECT id FROM jsonb_array_elements(p_actions) a, CAST(a ->> 'candidateId' AS uuid) id WHERE has_opted_out(id)))),
    'lines', v_quote.lines)))::credit_result;
END $$;

GRANT EXECUTE ON FUNCTION credit_pre_check(text, jsonb) TO debit_credits;

CREATE OR REPLACE FUNCTION credit_check(
  p_token_hash text, p_correlation_id text, p_hash text, p_actions jsonb, p_max_cost int,
  p_daily_unlocks int)
RETURNS credit_result
LANGUAGE plpgsql STABLE SECURITY DEFINER
SET search_path = public, pg_temp SET enable_seqscan = off AS $$
DECLARE
  v_caller signed_in;
BEGIN
  SELECT * INTO v_caller FROM signed_in WHERE token_hash = p_token_hash;
  IF NOT FOUND THEN
    RETURN ('unknown_token', '{}')::credit_result;
  END IF;
  RETURN credit_verdict(v_caller.account_id, v_caller.recruiter_id, p_correlation_id, p_hash, p_actions, p_max_cost,
                        p_daily_unlocks, now());
END $$;

GRANT EXECUTE ON FUNCTION credit_check TO debit_credits;

CREATE OR REPLACE FUNCTION credit_debit(
  p_token_hash text, p_correlation_id text, p_hash text, p_actions jsonb, p_max_cost int,
  p_daily_unlocks int, p_unlock_days int, p_log_id text)
RETURNS credit_result
LANGUAGE plpgsql SECURITY DEFINER
SET search_path = public, pg_temp SET enable_seqscan = off AS $$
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
  -- An erasure or a merge now either has committed, and the verdict sees it, or waits for this debit.
  PERFORM credit_lock_candidates(ARRAY(SELECT (a ->> 'candidateId')::uuid FROM jsonb_array_elements(p_actions) a));
  v_at := clock_timestamp();

  v_verdict := credit_verdict(v_caller.account_id, v_caller.recruiter_id, p_correlation_id, p_hash, p_actions,
                              p_max_cost, p_daily_unlocks, v_at);
  IF v_verdict.outcome <> 'accepted' THEN
    RETURN v_verdict;
  END IF;

  PERFORM credit_book_expiries(v_caller.account_id, v_at);
  v_entry := credit_append(v_caller.account_id, 'debit', -(v_verdict.answer ->> 'cost')::bigint,
                           v_caller.recruiter_id::text, p_correlation_id, v_at);
  PERFORM credit_spend(v_entry, v_verdict.answer -> 'lines', p_unlock_days);
  PERFORM paid_mail_note_savings(v_entry, p_actions);
  PERFORM count_use(v_caller.recruiter_id, 'unlocks', credit_new_unlocks(v_verdict.answer -> 'lines'));
  RETURN credit_conclude(
    v_entry, p_correlation_id, p_hash, v_verdict.answer,
    jsonb_build_object('recruiterId', v_caller.recruiter_id, 'lines', v_verdict.answer -> 'lines'),
    p_log_id);
END $$;

GRANT EXECUTE ON FUNCTION credit_debit TO debit_credits;

-- The first answer of the debit with this id, or else a promise that there will be none. It takes the lock of
-- a debit, which therefore either has committed, or waits and then finds its id withdrawn.
CREATE OR REPLACE FUNCTION credit_settle(p_token_hash text, p_correlation_id text) RETURNS credit_result
LANGUAGE plpgsql SECURITY DEFINER
SET search_path = public, pg_temp SET enable_seqscan = off AS $$
DECLARE
  v_account uuid := (SELECT account_id FROM signed_in WHERE token_hash = p_token_hash);
  v_receipt json;
BEGIN
  IF v_account IS NULL THEN
    RETURN ('unknown_token', '{}')::credit_result;
  END IF;
  PERFORM credit_lock(v_account);
  SELECT answer INTO v_receipt FROM credit_answers
  WHERE account_id = v_account AND operation = 'debit' AND request_key = p_correlation_id;
  IF NOT FOUND THEN
    INSERT INTO credit_withdrawn_ids VALUES (v_account, p_correlation_id) ON CONFLICT DO NOTHING;
  END IF;
  RETURN ('accepted', json_build_object('carriedOut', v_receipt IS NOT NULL, 'receipt', v_receipt))::credit_result;
END $$;

GRANT EXECUTE ON FUNCTION credit_settle TO debit_credits;
