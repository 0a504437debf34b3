-- Whether two points are at most km apart, by the haversine formula. The Earth's diameter is 12,742 km.
CREATE OR REPLACE FUNCTION within_km(km float8, lat1 float8, lon1 float8, lat2 float8, lon2 float8)
RETURNS boolean LANGUAGE sql IMMUTABLE AS $$
  SELECT sind((lat1 - lat2) / 2) ^ 2 + cosd(lat1) * cosd(lat2) * sind((lon1 - lon2) / 2) ^ 2 <= sin(km / 12742) ^ 2
$$;

GRANT EXECUTE ON FUNCTION within_km TO PUBLIC;

-- The candidates whom an account may see and who pass the filters. The planner inlines it, as long as
-- it stays one plain SELECT. An unknown value fails its filter, except for a salary.
-- Alerts apply the same filters in memory, and a test holds the two equal.
CREATE OR REPLACE FUNCTION passing_candidates(account uuid, filters jsonb)
RETURNS SETOF visible_candidates LANGUAGE sql STABLE AS $$
  SELECT v.*
  FROM visible_candidates v, jsonb_to_record(filters) f (
    countries text[], regions text[], languages text[], "minYears" int, "maxYears" int,
    skills text[], cities text[], unlocked boolean,
    "updatedWithinDays" int, "maxSalary" numeric, currency text, lat float8, lon float8, "radiusKm" float8)
  WHERE v.account_id = account
    -- The planner can see what the argument lacks, and then plans no lookup of unlocks, or no test at all.
    AND (filters -> 'unlocked' IS NULL OR v.unlocked = f.unlocked)
    -- It takes coalesce for one test. Of so many it would expect one row to pass, and read the account for each.
    AND (filters = '{}' OR coalesce(
      (f.countries IS NULL OR v.country = ANY (f.countries))
      AND (f.regions IS NULL OR v.regions && f.regions)
      AND (f.languages IS NULL OR v.languages @> f.languages)
      -- As the facets count them: skills in any case, and cities as they are written.
      AND (f.skills IS NULL OR lower(v.skills::text)::text[] @> lower(f.skills::text)::text[])
      AND (f.cities IS NULL OR v.city = ANY (f.cities))
      AND (coalesce(f."minYears", 0) = 0 OR v.years >= f."minYears")
      AND (f."maxYears" IS NULL OR v.years <= f."maxYears")
      AND (f."updatedWithinDays" IS NULL OR v.modified_at >= now() - f."updatedWithinDays" * interval '24 hours')
      AND (f."maxSalary" IS NULL OR v.yearly_salary IS NULL OR v.currency <> f.currency
           OR v.yearly_salary <= f."maxSalary")
      AND (f."radiusKm" IS NULL OR within_km(f."radiusKm", v.lat, v.lon, f.lat, f.lon)), false))
$$;

GRANT EXECUTE ON FUNCTION passing_candidates TO search_resumes;

-- Whether a long text matches a query. TsVector.java describes how such a text is indexed in parts. All
-- pieces but the last are tsqueries, each of which holds if it matches in any one part; an @ in them stands
-- for the part's mark. The last piece combines their results, and names them by their numbers.
CREATE OR REPLACE FUNCTION long_text_matches(vector tsvector, pieces text[]) RETURNS boolean
LANGUAGE plpgsql IMMUTABLE STRICT COST 10000 AS $$
DECLARE
  -- Copies the vector into memory, or each test below would fetch it from TOAST storage again.
  whole tsvector := vector || ''::tsvector;
  marks text[] := ARRAY[''];
  held text[] := '{}';
  mark text;
BEGIN
  LOOP
    mark := ':' || cardinality(marks) || ':';
    EXIT WHEN NOT whole @@ quote_literal(mark)::tsquery;
    marks := marks || mark;
  END LOOP;
  FOR piece IN 1 .. cardinality(pieces) - 1 LOOP
    FOREACH mark IN ARRAY marks LOOP
      IF whole @@ replace(pieces[piece], '@', mark)::tsquery THEN
        held := held || piece::text;
        EXIT;
      END IF;
    END LOOP;
  END LOOP;
  RETURN array_to_tsvector(held) @@ pieces[cardinality(pieces)]::tsquery;
END $$;

GRANT EXECUTE ON FUNCTION long_text_matches TO search_resumes, manage_jobs, trigger_alerts, send_alert;

-- The passing candidates whom a query finds, from the fields of TsQuery. Long texts have an index
-- scan of their own, so that the others pay nothing for them.
CREATE OR REPLACE FUNCTION matching_candidates(
  account uuid, filters jsonb, wanted tsquery, recheck tsquery, long_wanted tsquery, long_recheck text[])
RETURNS SETOF visible_candidates LANGUAGE sql STABLE AS $$
  SELECT * FROM passing_candidates(account, filters)
  WHERE vector @@ wanted AND coalesce(ts_match_vq(vector, recheck), true)
  UNION ALL
  SELECT * FROM passing_candidates(account, filters)
  WHERE vector @@ long_wanted AND long_text_matches(vector, long_recheck)
$$;

GRANT EXECUTE ON FUNCTION matching_candidates TO search_resumes;

-- The open jobs that a search finds. It is inlined too. A job in several places needs one to pass.
CREATE OR REPLACE FUNCTION passing_jobs(wanted tsquery, recheck tsquery, companies text[], filters jsonb)
RETURNS SETOF open_jobs LANGUAGE sql STABLE AS $$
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

GRANT EXECUTE ON FUNCTION passing_jobs TO manage_jobs, trigger_alerts, send_alert;

-- passing_jobs, plus the long texts that match, as matching_candidates does for candidates.
CREATE OR REPLACE FUNCTION matching_jobs(
  wanted tsquery, recheck tsquery, long_wanted tsquery, long_recheck text[], companies text[], filters jsonb)
RETURNS SETOF open_jobs LANGUAGE sql STABLE AS $$
  SELECT * FROM passing_jobs(wanted, recheck, companies, filters)
  UNION ALL
  SELECT * FROM passing_jobs(NULL, NULL, companies, filters)
  WHERE vector @@ long_wanted AND long_text_matches(vector, long_recheck)
$$;

GRANT EXECUTE ON FUNCTION matching_jobs TO manage_jobs, trigger_alerts, send_alert;
