-- When a delivery ends as sent, widened or empty, its reader has been told of everything up to its run. So its
-- watermarks move, and its candidates count as listed. As a trigger, this happens together with the outcome or not
-- at all, and a worker records a group of sent mails in one round trip.
CREATE OR REPLACE FUNCTION note_reported() RETURNS trigger
LANGUAGE plpgsql SECURITY DEFINER SET search_path = public, pg_temp AS $$
DECLARE
  kinds text[] := ARRAY(SELECT DISTINCT kind FROM changed WHERE outcome IN ('sent', 'widened', 'empty') AND finished_at = now());
BEGIN
  IF kinds && '{alert,widening}' THEN
    UPDATE searches s
    SET covered_batch = greatest(covered_batch, (SELECT batch FROM runs WHERE id = w.round)), runs_alone = false,
        listed = coalesce(listed || (
          SELECT string_agg(int4send(CASE WHEN relaxed IS NULL THEN number ELSE -number END), '')
          FROM (SELECT relaxed, unnest(numbers) AS number FROM candidate_lists WHERE work_id = w.id) l), listed)
    FROM changed w
    WHERE s.id = ANY (ARRAY(SELECT subject FROM changed)) AND s.id = w.subject
      AND w.outcome IN ('sent', 'widened', 'empty') AND w.finished_at = now();
  END IF;
  IF kinds && '{job-alert}' THEN
    UPDATE job_subscriptions s SET covered_batch = greatest(covered_batch, (SELECT batch FROM runs WHERE id = w.round))
    FROM changed w
    WHERE s.id = ANY ((SELECT subscription_ids FROM job_lists WHERE work_id = w.id)::uuid[])
      AND w.outcome IN ('sent', 'empty') AND w.finished_at = now();
  END IF;
  RETURN NULL;
END $$;

CREATE OR REPLACE TRIGGER note_reported AFTER UPDATE ON work REFERENCING NEW TABLE AS changed
FOR EACH STATEMENT EXECUTE FUNCTION note_reported();
