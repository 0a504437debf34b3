-- Starts the alert run of a date and slot, or returns the one that exists. It seals the open batch, so that
-- later changes go to the next one, and adds a delivery for each search and subscriber that is due.
CREATE OR REPLACE FUNCTION open_run(run_date date, run_slot text) RETURNS uuid
LANGUAGE plpgsql SECURITY DEFINER SET search_path = public, pg_temp AS $$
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
  -- The sweep publishes a delivery again at next_attempt_at. Each row gets 50 ms more than the one before, so
  -- that a message that merely waits in a long queue is not taken for lost.
  INSERT INTO deliveries (run_id, search_id, next_attempt_at, give_up_at)
  SELECT run, s.id, now() + interval '2 minutes' + row_number() OVER () * interval '50 ms',
         now() + interval '24 hours'
  FROM searches s
  JOIN active_recruiters r ON r.id = s.recruiter_id
  WHERE s.alert_on AND s.slot = run_slot AND to_char(run_date, 'DY') = ANY (s.days);
  GET DIAGNOSTICS due = ROW_COUNT;
  IF due > 1000 THEN
    -- Without fresh statistics, the workers would use plans made for a small table until autovacuum ran.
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

GRANT EXECUTE ON FUNCTION open_run TO trigger_alerts, manage_alerts;

-- The last batch that a new alert does not report. Usually that is the batch which the last run sealed. With
-- from_now it is everything up to this moment, so the open batch is sealed if it holds anything.
CREATE OR REPLACE FUNCTION alert_start(from_now boolean) RETURNS bigint
LANGUAGE plpgsql SECURITY DEFINER SET search_path = public, pg_temp AS $$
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

GRANT EXECUTE ON FUNCTION alert_start TO manage_searches, manage_jobs;

-- Deletes up to "most" of the changes that every alert has covered, and returns how many. Those of runs in
-- the last hour stay, for a search that was being saved while a run started. An alert that cannot be
-- delivered keeps its changes for 90 days at most.
CREATE OR REPLACE FUNCTION forget_covered_changes(most int) RETURNS bigint
LANGUAGE sql SECURITY DEFINER SET search_path = public, pg_temp AS $$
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

GRANT EXECUTE ON FUNCTION forget_covered_changes TO sweep_database;

-- A worker turns off an alert whose query is too large to run.
GRANT UPDATE (alert_on) ON searches TO send_alert, widen_search;
