-- The bookkeeping that debits, grants, refunds and voids share. No function's role may call it directly.

CREATE OR REPLACE FUNCTION credit_rfc3339(p_at timestamptz) RETURNS text
LANGUAGE plpgsql STABLE AS $$
BEGIN
  RETURN (to_json(nullif(p_at, 'infinity') AT TIME ZONE 'UTC') #>> '{}') || 'Z';
END $$;

-- Locks the account against its other writers, and tells whether it exists. now() is the start of the
-- transaction, before any wait for this lock, so a writer takes its time from clock_timestamp() afterwards.
CREATE OR REPLACE FUNCTION credit_lock(p_account uuid) RETURNS boolean
LANGUAGE plpgsql AS $$
BEGIN
  -- NO KEY lets other tables go on inserting rows that refer to the account.
  PERFORM FROM accounts WHERE id = p_account FOR NO KEY UPDATE;
  RETURN FOUND;
END $$;

-- Keeps the candidates from being erased or merged until the transaction ends. A batch of résumés locks them in
-- its own order, so this never waits for one while it holds another: it lets go of all, waits, and tries again.
CREATE OR REPLACE FUNCTION credit_lock_candidates(p_candidates uuid[]) RETURNS void
LANGUAGE plpgsql AS $$
DECLARE
  v_held uuid[];
  v_busy uuid;
BEGIN
  LOOP
    BEGIN
      PERFORM FROM candidates WHERE id = v_busy FOR KEY SHARE;
      v_held := ARRAY(SELECT id FROM candidates WHERE id = ANY (p_candidates) FOR KEY SHARE SKIP LOCKED);
      v_busy := (SELECT id FROM candidates WHERE id = ANY (ARRAY(SELECT unnest(p_candidates) EXCEPT SELECT unnest(v_held))) LIMIT 1);
      EXIT WHEN v_busy IS NULL;
      RAISE object_in_use;
    EXCEPTION WHEN object_in_use THEN
      -- Leaving the block this way has released its locks.
      CONTINUE;
    END;
  END LOOP;
END $$;

-- The packs that can be spent at a moment, in the order of spending: soonest expiry, then oldest.
CREATE OR REPLACE FUNCTION credit_live_packs(p_account uuid, p_at timestamptz)
RETURNS TABLE (id uuid, credits bigint, remaining bigint, expires_at timestamptz, turn bigint)
LANGUAGE sql STABLE AS $$
  SELECT p.id, (SELECT m.credits FROM credit_moves m WHERE m.entry_id = p.id AND m.pack_id = p.id), p.remaining, p.expires_at,
         row_number() OVER (ORDER BY p.expires_at, e.number)
  FROM credit_packs p
  JOIN credit_entries e ON e.id = p.id
  WHERE p.account_id = p_account AND p.remaining > 0 AND p.expires_at > p_at
$$;

-- The first answer to a request that was accepted before, 'key_reused' or 'withdrawn'; else a NULL outcome.
CREATE OR REPLACE FUNCTION credit_replay(p_account uuid, p_operation text, p_key text, p_hash text)
RETURNS credit_result
LANGUAGE plpgsql STABLE AS $$
DECLARE
  v_first credit_answers;
BEGIN
  SELECT * INTO v_first FROM credit_answers
  WHERE account_id = p_account AND operation = p_operation AND request_key = p_key;
  IF NOT FOUND THEN
    PERFORM FROM credit_withdrawn_ids WHERE p_operation = 'debit' AND account_id = p_account AND correlation_id = p_key;
    RETURN CASE WHEN FOUND THEN ('withdrawn', '{}')::credit_result END;
  ELSIF v_first.request_hash <> p_hash THEN
    RETURN ('key_reused', '{}')::credit_result;
  END IF;
  RETURN ('replayed', v_first.answer)::credit_result;
END $$;

CREATE OR REPLACE FUNCTION credit_is_voided(p_account uuid, p_pack uuid) RETURNS boolean
LANGUAGE plpgsql STABLE AS $$
BEGIN
  RETURN EXISTS (SELECT FROM credit_answers WHERE account_id = p_account AND operation = 'void' AND request_key = p_pack::text);
END $$;

-- Adds an entry after the account's last. The caller holds the account's lock.
CREATE OR REPLACE FUNCTION credit_append(
  p_account uuid, p_kind text, p_credits bigint, p_made_by text, p_correlation_id text, p_at timestamptz,
  p_reverses uuid DEFAULT NULL, p_reason text DEFAULT NULL)
RETURNS credit_entries
LANGUAGE plpgsql AS $$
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

-- Takes what is left out of a pack, as a void or an expiry.
CREATE OR REPLACE FUNCTION credit_empty_pack(
  p_pack uuid, p_kind text, p_made_by text, p_at timestamptz)
RETURNS credit_entries
LANGUAGE plpgsql AS $$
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

-- Writes an entry for each pack that has expired, dated at its expiry. Every writer calls this before adding
-- its own entry, so that entries stay in the order of time.
CREATE OR REPLACE FUNCTION credit_book_expiries(p_account uuid, p_at timestamptz) RETURNS void
LANGUAGE plpgsql AS $$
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

-- Ends an accepted request: keeps its answer for replays, and queues its event.
CREATE OR REPLACE FUNCTION credit_conclude(
  p_entry credit_entries, p_key text, p_hash text, p_answer json, p_event jsonb, p_log_id text)
RETURNS credit_result
LANGUAGE plpgsql AS $$
BEGIN
  INSERT INTO credit_answers (account_id, operation, request_key, request_hash, entry_id, answer)
  VALUES (p_entry.account_id, p_entry.kind, p_key, p_hash, p_entry.id, p_answer);
  PERFORM queue_message(to_topic => 'events-credit', log_id => p_log_id, message => (p_event || jsonb_build_object(
    'id', p_entry.id,
    'uuid', p_entry.correlation_id,
    'domainType', 'credit',
    'action', p_entry.kind,
    'entity', p_entry.account_id,
    'date', credit_rfc3339(p_entry.made_at),
    'source', 'talentwire',
    'credits', p_entry.credits,
    'balance', p_entry.balance_after))::text);
  RETURN ('accepted', p_answer)::credit_result;
END $$;
