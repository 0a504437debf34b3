-- Keeps the text indexes exact for a query that excludes a word.
--
-- GIN collects new rows in a pending list, and later merges it word by word. Meanwhile a search can see a row's
-- wanted word without its excluded one, and list it. So a writer merges the list before it commits, while nobody
-- else sees its rows. That is quicker than fastupdate = off, which looks every word up again for each row.
CREATE OR REPLACE FUNCTION merge_text_index() RETURNS trigger
LANGUAGE plpgsql SECURITY DEFINER SET search_path = public, pg_temp AS $$
BEGIN
  PERFORM gin_clean_pending_list((TG_TABLE_NAME || '_vector_idx')::regclass);
  RETURN NULL;
END $$;

-- Only a constraint trigger can wait for the commit. An update of any column can add the row to the index again.
DROP TRIGGER IF EXISTS merge_text_index ON candidates;
CREATE CONSTRAINT TRIGGER merge_text_index AFTER INSERT OR UPDATE ON candidates
INITIALLY DEFERRED FOR EACH ROW EXECUTE FUNCTION merge_text_index();

DROP TRIGGER IF EXISTS merge_text_index ON jobs;
CREATE CONSTRAINT TRIGGER merge_text_index AFTER INSERT OR UPDATE ON jobs
INITIALLY DEFERRED FOR EACH ROW EXECUTE FUNCTION merge_text_index();

SELECT gin_clean_pending_list('candidates_vector_idx'), gin_clean_pending_list('jobs_vector_idx');
