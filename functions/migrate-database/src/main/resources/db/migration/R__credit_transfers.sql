-- Imports the balance and the unlocks that an account had in another product.

-- Grants an account's old balance, once, even if that is zero. It answers with the credits that were imported
-- and their expiry. A balance that has expired is refused and not recorded, so a mistyped date can be
-- corrected.
CREATE OR REPLACE FUNCTION credit_import_balance(
  p_account uuid, p_credits int, p_expires_at timestamptz, p_dry_run boolean, p_made_by text, p_log_id text)
RETURNS credit_result LANGUAGE plpgsql SECURITY DEFINER SET search_path = public, pg_temp AS $$
DECLARE
  v_moved   record;
  v_granted credit_result;
BEGIN
  IF NOT credit_lock(p_account) THEN
    RETURN ('unknown_account', '{}')::credit_result;
  END IF;
  SELECT e.credits, p.expires_at INTO v_moved
  FROM credit_answers a JOIN credit_entries e ON e.id = a.entry_id JOIN credit_packs p ON p.id = e.id
  WHERE a.account_id = p_account AND operation = 'grant' AND request_key = 'imported-balance';
  IF FOUND THEN
    RETURN ('accepted', json_build_object(
      'credits', v_moved.credits, 'expiresAt', credit_rfc3339(v_moved.expires_at), 'new', false))::credit_result;
  END IF;
  IF NOT p_dry_run THEN
    v_granted := credit_grant(p_account, 'imported-balance', '', p_credits, p_expires_at, p_made_by, p_log_id);
  END IF;
  IF v_granted.outcome = 'expiry_passed' OR p_dry_run AND p_expires_at <= now() THEN
    RETURN ('expiry_passed', '{}')::credit_result;
  END IF;
  RETURN ('accepted', json_build_object(
    'credits', p_credits, 'expiresAt', credit_rfc3339(p_expires_at), 'new', true))::credit_result;
END $$;
GRANT EXECUTE ON FUNCTION credit_import_balance TO debit_credits;

-- Unlocks the candidates of p_unlocks, [{"resumeId","board","expiresAt"}], each once. It answers
-- what became of each. A dry run needs no account.
CREATE OR REPLACE FUNCTION credit_import_unlocks(p_account uuid, p_unlocks jsonb, p_unlock_days int, p_dry_run boolean, p_made_by text)
RETURNS credit_result LANGUAGE plpgsql SECURITY DEFINER SET search_path = public, pg_temp AS $$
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
  PERFORM credit_lock_candidates(ARRAY(
    SELECT r.candidate_id FROM jsonb_to_recordset(p_unlocks) u ("resumeId" text, board text)
    JOIN resumes r ON r.external_id = u."resumeId" AND r.board = coalesce(u.board, r.board)));
  FOR v_asked IN SELECT * FROM jsonb_to_recordset(p_unlocks) u ("resumeId" text, board text, "expiresAt" timestamptz) LOOP
    v_found := ARRAY(SELECT id FROM candidates WHERE id IN (
      SELECT candidate_id FROM resumes WHERE external_id = v_asked."resumeId" AND board = coalesce(v_asked.board, board))
      AND pool = coalesce((SELECT a.pool FROM accounts a WHERE a.id = p_account), pool) FOR KEY SHARE);
    v_until := coalesce(v_asked."expiresAt", now() + p_unlock_days * interval '24 hours');
    v_outcomes := v_outcomes || CASE
      WHEN v_until <= now() THEN 'ended'
      WHEN v_found = '{}' THEN 'unknown'
      WHEN cardinality(v_found) > 1 THEN 'ambiguous'
      -- A row without expiresAt is known after any earlier import, or each repeat would extend its unlock.
      WHEN EXISTS (SELECT FROM unlocks u JOIN credit_entries e ON e.id = u.entry_id
                   WHERE u.candidate_id = v_found[1] AND u.account_id = p_account AND e.kind = 'import'
                     AND u.expires_at >= coalesce(v_asked."expiresAt", '-infinity')) THEN 'known'
      ELSE 'new' END;
    CONTINUE WHEN p_dry_run OR v_outcomes[cardinality(v_outcomes)] <> 'new';
    IF v_entry.id IS NULL THEN
      v_entry.made_at := clock_timestamp();
      PERFORM credit_book_expiries(p_account, v_entry.made_at);
      v_entry := credit_append(p_account, 'import', 0, p_made_by, 'imported-unlocks', v_entry.made_at);
    END IF;
    INSERT INTO credit_lines (entry_id, line, action, candidate_id, priced_as, cost, unlocked_until)
    VALUES (v_entry.id, cardinality(v_outcomes) - 1, 'imported unlock', v_found[1], 'default', 0, v_until);
    PERFORM credit_unlock(v_entry, cardinality(v_outcomes) - 1);
  END LOOP;
  RETURN ('accepted', json_build_object('outcomes', v_outcomes))::credit_result;
END $$;
GRANT EXECUTE ON FUNCTION credit_import_unlocks TO debit_credits;
