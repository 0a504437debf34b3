-- How a contact or forward ends: sent, or failed, refunded if it bought nothing else, and its recruiter told.
--
-- Locks are taken in a debit's order: the account, the candidate, then unlocks and notices. An erasure holds the
-- candidate while it deletes their notices, so call paid_mail_failed before locking or deleting the notice.

-- Refunds a failed mail unless its unlock was used and no other was paid for. Returns the credits given back.
CREATE OR REPLACE FUNCTION paid_mail_refund(p_debit uuid) RETURNS bigint
LANGUAGE plpgsql AS $$
DECLARE
  v_credits bigint;
  v_debit  credit_entries;
  v_others uuid[];
BEGIN
  SELECT * INTO STRICT v_debit FROM credit_entries WHERE id = p_debit;
  IF v_debit.credits = 0 OR EXISTS (SELECT FROM credit_refunded_lines WHERE debit_id = p_debit) THEN
    RETURN 0;
  END IF;
  IF paid_mail_unlock_was_used(p_debit) THEN
    v_others := paid_mail_other_payments(v_debit);
    IF v_others = '{}' THEN
      RETURN 0;
    END IF;
    PERFORM paid_mail_hand_over_uses(p_debit, v_others);
  END IF;
  v_credits := (credit_refund(v_debit.account_id, v_debit.correlation_id, NULL, 'The mail could not be delivered.',
                              'mail ' || p_debit, '', 'system', NULL)).answer ->> 'credits';
  -- A closed account keeps no balance.
  PERFORM credit_void(id, 'system', NULL)
  FROM unnest(ARRAY(SELECT p.id FROM accounts a, credit_live_packs(a.id, clock_timestamp()) p
                    WHERE a.id = v_debit.account_id AND a.closed_at IS NOT NULL)) id;
  RETURN v_credits;
END $$;

-- Queues the recruiter's mail. It has no candidate_id, so that it goes whatever has become of the candidate.
-- p_earlier is what came back for other failed mails, whose charge only this one had made use of.
CREATE OR REPLACE FUNCTION paid_mail_tell_recruiter(p_mail paid_mails, p_refunded bigint, p_earlier bigint) RETURNS void
LANGUAGE plpgsql AS $$
BEGIN
  PERFORM queue_notice(r.account_id, r.email, 'undelivered', jsonb_strip_nulls(jsonb_build_object(
    'id', l.candidate_id,
    'colleague', p_mail.colleague,
    'writtenAt', credit_rfc3339(e.made_at),
    p_mail.state, true,
    CASE WHEN l.cost = 0 THEN 'free'
         WHEN p_refunded > 0 THEN 'refunded'
         WHEN EXISTS (SELECT FROM credit_refunded_lines WHERE debit_id = e.id) THEN 'refundedBefore'
         ELSE 'kept' END, true,
    'credits', l.cost,
    'earlierCredits', nullif(p_earlier, 0))))
  FROM recruiters r, credit_entries e JOIN credit_lines l ON l.entry_id = e.id
  WHERE r.id = p_mail.recruiter_id AND e.id = p_mail.debit_id AND r.removed_at IS NULL AND r.email NOT LIKE '%.invalid';
END $$;

-- Does nothing for any other notice, or for a mail that has ended. Only a bounce can fail one that was sent.
CREATE OR REPLACE FUNCTION paid_mail_failed(notice uuid, cause text) RETURNS void
LANGUAGE plpgsql SECURITY DEFINER SET search_path = public, pg_temp SET enable_seqscan = off AS $$
DECLARE
  v_debit    uuid := (SELECT debit_id FROM paid_mails WHERE notice_id = notice AND NOT failed);
  v_mail     paid_mails;
  v_refunded bigint;
  v_earlier  bigint := 0;
  v_other    uuid;
BEGIN
  IF cause IS NULL OR cause NOT IN ('refused', 'withdrawn', 'expired', 'unconfirmed', 'bounced') THEN
    RAISE 'A mail cannot fail for the cause %', cause;
  ELSIF v_debit IS NULL THEN
    RETURN;
  END IF;
  PERFORM credit_lock((SELECT account_id FROM credit_entries WHERE id = v_debit));
  PERFORM credit_lock_candidates(ARRAY(
    SELECT candidate_id FROM credit_lines WHERE entry_id = v_debit
    UNION SELECT candidate_id FROM unlocks WHERE entry_id = v_debit));

  UPDATE paid_mails SET state = cause, state_since = now()
  WHERE notice_id = notice AND (state = 'waiting' OR state = 'sent' AND cause = 'bounced')
  RETURNING * INTO v_mail;
  IF NOT FOUND THEN
    RETURN;
  END IF;
  v_refunded := paid_mail_refund(v_debit);
  FOR v_other IN
    SELECT debit_id FROM paid_mails
    WHERE failed AND debit_id = ANY (ARRAY(SELECT mail_debit_id FROM paid_mail_savings WHERE later_debit_id = v_debit))
    ORDER BY state_since
  LOOP
    v_earlier := v_earlier + paid_mail_refund(v_other);
  END LOOP;
  PERFORM paid_mail_tell_recruiter(v_mail, v_refunded, v_earlier);
END $$;

-- Does nothing for any other notice, or for a mail whose bounce came first. A contact goes to the address that
-- its candidate has when it leaves, which may not be the one that they had when it was paid for.
CREATE OR REPLACE FUNCTION paid_mail_sent(notice uuid) RETURNS void
LANGUAGE sql SECURITY DEFINER SET search_path = public, pg_temp AS $$
  UPDATE paid_mails m SET state = 'sent', state_since = now(), address_hash = coalesce((
    SELECT address_hash(min(c.email)) FROM unlocks u JOIN candidates c ON c.id = u.candidate_id
    WHERE u.entry_id = m.debit_id AND m.colleague IS NULL HAVING count(DISTINCT c.email) = 1), address_hash)
  WHERE notice_id = notice AND state = 'waiting'
$$;

GRANT EXECUTE ON FUNCTION paid_mail_failed, paid_mail_sent TO send_mail;

-- Deletes up to "most" of the mails that ended 30 days ago, and returns how many. A letter keeps its failure.
CREATE OR REPLACE FUNCTION forget_old_paid_mails(most int) RETURNS bigint
LANGUAGE sql SECURITY DEFINER SET search_path = public, pg_temp AS $$
  WITH forgotten AS (
    DELETE FROM paid_mails WHERE notice_id IN (
      SELECT notice_id FROM paid_mails m
      WHERE state_since < now() - interval '30 days' AND NOT EXISTS (SELECT FROM notices WHERE id = m.notice_id)
      LIMIT most FOR UPDATE SKIP LOCKED)
    RETURNING debit_id, state, failed),
  kept AS (UPDATE letters l SET failure = f.state FROM forgotten f WHERE f.debit_id = l.debit_id AND f.failed)
  SELECT count(*) FROM forgotten
$$;

GRANT EXECUTE ON FUNCTION forget_old_paid_mails TO sweep_database;
