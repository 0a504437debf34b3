-- The paragraphs of docs/schema.sql, in order, from the catalogue.
WITH relations AS (
  SELECT * FROM pg_class
  WHERE relnamespace = 'public'::regnamespace AND relkind IN ('r', 'v', 'c') AND relname <> 'flyway_schema_history'
), routines AS (
  SELECT * FROM pg_proc WHERE pronamespace = 'public'::regnamespace
), columns AS (
  SELECT a.*, format('  %s %s', rpad(attname, max(length(attname)) OVER (PARTITION BY attrelid)), concat_ws(' ',
    format_type(atttypid, atttypmod),
    (SELECT 'COLLATE ' || attcollation::regcollation FROM pg_type WHERE oid = atttypid AND typcollation <> attcollation),
    CASE attstorage WHEN 'e' THEN 'STORAGE EXTERNAL' END,
    CASE WHEN attnotnull THEN 'NOT NULL' END,
    CASE WHEN attidentity = 'a' THEN 'GENERATED ALWAYS AS IDENTITY'
         WHEN attgenerated = 's' THEN 'GENERATED ALWAYS AS (' || pg_get_expr(adbin, adrelid, true) || ') STORED'
         ELSE 'DEFAULT ' || pg_get_expr(adbin, adrelid, true) END)) AS line
  FROM pg_attribute a LEFT JOIN pg_attrdef ON (adrelid, adnum) = (attrelid, attnum)
  WHERE attrelid IN (SELECT oid FROM relations) AND attnum > 0 AND NOT attisdropped
), bodies AS (
  SELECT oid, array_to_string(
    ARRAY(SELECT line FROM columns WHERE attrelid = r.oid ORDER BY attnum)
    || ARRAY(SELECT '  ' || pg_get_constraintdef(oid, true) FROM pg_constraint WHERE conrelid = r.oid AND contype <> 't'
             ORDER BY strpos('pufc', contype::text), conname), E',\n') AS body
  FROM relations r
), privileges AS (
  SELECT grantee, relname::text AS object, privilege_type AS privilege
  FROM relations, aclexplode(relacl) WHERE grantee <> relowner
  UNION ALL
  SELECT grantee, attrelid::regclass::text, format('%s (%s)', privilege_type, string_agg(attname, ', ' ORDER BY attnum))
  FROM columns, aclexplode(attacl) GROUP BY grantee, attrelid, privilege_type
  UNION ALL
  SELECT grantee, proname, 'EXECUTE' FROM routines, aclexplode(proacl) WHERE grantee <> proowner
), grants AS (
  SELECT CASE grantee WHEN 0 THEN 'PUBLIC' ELSE grantee::regrole::text END AS role,
         format('GRANT %s ON %s', privileges, string_agg(object, ', ' ORDER BY object)) AS line
  FROM (SELECT grantee, object, string_agg(privilege, ', ' ORDER BY privilege) AS privileges FROM privileges GROUP BY 1, 2) per_object
  GROUP BY grantee, privileges
  UNION ALL
  SELECT rolname, 'GRANT ' || roleid::regrole FROM pg_auth_members JOIN pg_roles ON pg_roles.oid = member
  WHERE NOT rolcanlogin AND member IN (SELECT grantee FROM privileges)
), paragraphs (section, name, value) AS (
  VALUES (1, '', '-- Tables and types'), (2, '', '-- Views'), (3, '', '-- Routines'), (4, '', '-- Grants, by role')
  UNION ALL
  SELECT 1, relname::text, concat_ws(E'\n',
    format(E'CREATE %s (\n%s\n)%s;',
           format(CASE WHEN relkind = 'c' THEN 'TYPE %s AS' WHEN relpersistence = 'u' THEN 'UNLOGGED TABLE %s' ELSE 'TABLE %s' END, relname),
           body, ' WITH (' || array_to_string(reloptions, ', ') || ')'),
    (SELECT string_agg(line, E'\n' ORDER BY line)
     FROM pg_index, regexp_replace(pg_get_indexdef(indexrelid, 0, true) || ';', '\w+ (ON \w+)( USING btree)?', '\1') line
     WHERE indrelid = r.oid AND indexrelid NOT IN (SELECT conindid FROM pg_constraint WHERE conrelid = r.oid)),
    (SELECT string_agg(pg_get_triggerdef(oid, true) || ';', E'\n' ORDER BY tgname) FROM pg_trigger WHERE tgrelid = r.oid AND NOT tgisinternal),
    (SELECT string_agg(format('CREATE POLICY %s ON %s TO %s USING (%s);', polname, relname, array_to_string(polroles::regrole[], ', '),
                              pg_get_expr(polqual, polrelid, true)), E'\n' ORDER BY polname)
     FROM pg_policy WHERE polrelid = r.oid AND relrowsecurity),
    (SELECT 'REVOKE ' || string_agg(privilege, ', ') || format(' ON %s FROM %s;', relname, relowner::regrole)
     FROM unnest('{UPDATE,DELETE,TRUNCATE}'::text[]) privilege
     WHERE relkind = 'r' AND NOT has_table_privilege(relowner, r.oid, privilege)))
  FROM relations r JOIN bodies USING (oid) WHERE relkind <> 'v'
  UNION ALL
  SELECT 2, relname, format(E'CREATE VIEW %s AS\n%s', relname, pg_get_viewdef(oid, 100)) FROM relations WHERE relkind = 'v'
  UNION ALL
  SELECT 3, 'all', string_agg(format(E'CREATE FUNCTION %s(%s)\n  RETURNS %s%s;', proname, pg_get_function_arguments(oid),
                                     pg_get_function_result(oid), CASE WHEN prosecdef THEN ' SECURITY DEFINER' END), E'\n' ORDER BY proname)
  FROM routines
  UNION ALL
  SELECT 4, role, string_agg(format('%s TO %s;', replace(line, 'EXECUTE ON', 'EXECUTE ON FUNCTION'), role), E'\n' ORDER BY line)
  FROM grants GROUP BY role
)
SELECT regexp_replace(replace(value, 'timestamp with time zone', 'timestamptz'), '''::text(\[]){0,1}', '''', 'g') AS value
FROM paragraphs ORDER BY section, name COLLATE "C"
