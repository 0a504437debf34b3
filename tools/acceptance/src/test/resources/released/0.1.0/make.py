"""Fills a stack of release 0.1.0 through its API, and dumps it beside this file.

Usage: make.py RELEASE_CLONE, with psql and pg_dump of PostgreSQL 17 on PATH.
"""
import email, email.policy, hashlib, http.server, json, os, re, signal, subprocess, sys
import tempfile, threading, time, urllib.request
from datetime import datetime, timedelta, timezone
from pathlib import Path

HERE = Path(__file__).parent
keys, ids, jobs, answers, frozen = {}, {}, [], [], []


def call(caller, method, path, body=None):
    request = urllib.request.Request(
        stack["url"] + path, None if body is None else json.dumps(body, ensure_ascii=False).encode(),
        {"Authorization": "Bearer " + keys[caller]} if caller else {}, method=method)
    try:
        text = urllib.request.urlopen(request).read().decode()
    except urllib.error.HTTPError as refusal:
        sys.exit(f"{method} {path}: {refusal.code} {refusal.read().decode()}")
    return json.loads(text) if text.startswith("{") else text


def post(caller, path, **body):
    return call(caller, "POST", path, body)


def until(condition):
    for _ in range(600):
        if found := condition():
            return found
        time.sleep(0.5)
    sys.exit(f"Line {condition.__code__.co_firstlineno} never came true.")


def later(**span):
    return (datetime.now(timezone.utc) + timedelta(**span)).strftime("%Y-%m-%dT%H:%M:%SZ")


def psql(url, statement):
    return subprocess.check_output(["psql", "-XAt", url, "-c", statement], text=True).strip()


def sql(statement):
    return psql(stack["database"], statement)


def mails():
    return "\n".join(
        email.message_from_bytes(file.read_bytes(), policy=email.policy.default).get_body(("plain",)).get_content()
        for file in (data / "mail").glob("*.eml"))


def freeze(*functions):
    """Stops these processes of our stack where they stand, so that their work waits."""
    for pid in subprocess.check_output(["pgrep", "-P", str(up.pid)], text=True).split():
        variables = Path(f"/proc/{pid}/environ").read_text().split("\0")
        if any("TALENTWIRE_FUNCTION=" + name in variables for name in functions):
            frozen.append(int(pid))
            os.kill(int(pid), signal.SIGSTOP)


def account(key, name, domain, credits):
    ids[key] = post("admin", "/accounts", name=name, domains=[domain], externalId=key)["id"]
    post("admin", "/credits/imports/balance", accountId=ids[key], credits=credits)


def recruiter(key, employer, name, address):
    ids[key] = post("admin", f"/accounts/{ids[employer]}/recruiters", name=name, email=address)["id"]
    keys[key] = post("admin", f"/accounts/{ids[employer]}/recruiters/{ids[key]}/tokens")["token"]


def resume(key, name, label, board="career", summary="Reliable and tidy.", address=None, **meta):
    basics = {"name": name, "label": label, "email": address or key + "@example.com", "summary": summary,
              "location": {"city": "Lyon", "countryCode": "FR"}}
    ids[key] = call(board, "PUT", "/resumes/" + key, {
        "basics": {field: value for field, value in basics.items() if value}, "meta": meta,
        "work": [{"name": "Quillfeather Works", "position": label, "startDate": "2019-03"}]})["candidateId"]


def view(payer, *people):
    post(payer, "/credits/debit", correlationId="view-" + "-".join(people),
         actions=[{"action": "resume_view", "candidateId": ids[key]} for key in people])


def search(owner, key, query, slot):
    ids[key] = post(owner, "/searches", name=key, query=query, alert={"slot": slot})["id"]


def run(key, slot, date):
    ids[key] = post("admin", "/alerts/runs", slot=slot, date=date)["id"]


def is_done(path):
    return call("admin", "GET", path)["state"] == "done"


def crawl(key, *titles):
    jobs.extend({"title": title, "location": {"name": "Lyon, France"},
                 "absolute_url": "https://careers.example/jobs/" + title} for title in titles)
    ids[key] = post("admin", "/jobs/crawls")["id"]


def track(action):
    ids[action] = post("career", "/track/contract", uuid=action, action=action, contractId="c-1",
                       date=1700000000000, source="web", note="Café №1")["id"]


def record(caller, path, without=()):
    def kept(value):
        if isinstance(value, dict):
            return {name: kept(member) for name, member in value.items() if name not in without}
        return [kept(item) for item in value] if isinstance(value, list) else value
    answers.append({"caller": caller, "path": path, "answer": kept(call(caller, "GET", path))})


class Feed(http.server.BaseHTTPRequestHandler):
    def do_GET(self):
        self.send_response(200)
        self.end_headers()
        self.wfile.write(json.dumps({"jobs": jobs}).encode())


def finished_work():
    account("north", "North Rail", "north.example", 20)
    account("south", "South Mills", "south.example", 1)
    account("sole", "Sam Sample\nPlumbing", "gmail.com", 5)
    recruiter("nora", "north", "Nora Sample", "nora@north.example")
    recruiter("heavy", "north", "Hedy Sample", "hedy@north.example")
    recruiter("suspended", "north", "Otto Sample", "otto@north.example")
    recruiter("sven", "south", "Sven Sample", "sven@south.example")
    recruiter("sam", "sole", "Sam\nSample", "sam@sole.example")
    call("admin", "PATCH", f"/accounts/{ids['north']}/recruiters/{ids['suspended']}", {"suspended": True})
    grant = lambda key, **more: post("admin", "/credits/grants", accountId=ids["north"], correlationId=key, credits=3, **more)
    grant("expired", expiresAt=later(seconds=8))
    post("admin", f"/credits/grants/{grant('voided')['id']}/void")
    until(lambda: sql("SELECT 1 FROM credit_entries WHERE kind = 'expiry'"))

    search("nora", "Welders", "welder", "morning")
    search("sven", "Glassblowers", "glassblowing AND annealing", "afternoon")
    for board in ("career", "partner"):
        resume("merged", "Ada Quill", "Welder", board)
        resume("heir", "Hanna Brandvold", "Welder", board)
    resume("hidden", "Hugo Vantry", "Welder", "partner")
    resume("hidden", "Hugo Vantry", "Welder", visibility="hidden")
    resume("confidential", "Cora Lindqvist", "Welder", visibility="confidential")
    resume("blocking", "Bea Okonkwo", "Welder", blockedDomains=["north.example"])
    resume("blocking-gmail", "Gil Marchetti", "Roofer", blockedDomains=["gmail.com"])
    resume("refunded", "Remy Castellan", "Roofer")
    resume("erased", "Eve Tamsin", "Roofer")
    resume("erased-late", "Eli Norwick", "Roofer")
    resume("forwarded", "Fay Delacorte", "Roofer")
    resume("imported", "Ivo Penhallow", "Roofer")
    resume("leaking", "Smith, JOHN", "Tiler", summary="Ask for john smith on site.")
    resume("nameless", None, "Plasterer")
    resume("lapsed", "Lars Ekdahl", "Roofer", visibility="hidden", lastActiveAt="2020-01-01T00:00:00Z")
    view("nora", "merged", "heir", "erased", "erased-late")
    view("nora", "refunded")
    post("admin", "/credits/refunds", accountId=ids["north"], correlationId="view-refunded", reason="It bounced")
    post("admin", "/credits/imports/unlocks", accountId=ids["north"], unlocks=[{"resumeId": "imported"}])
    post("nora", "/credits/forward", correlationId="forward-1", candidateId=ids["forwarded"], to="bo@north.example")
    grant("expiring", expiresAt=later(days=10))
    call("career", "DELETE", "/resumes/erased")
    post("admin", "/searches/imports", searches=[{
        "recruiterId": ids["sam"], "externalId": "1", "name": "Fitters", "original": "fitter^2",
        "notes": ["The weight ^2 was dropped."], "search": {"name": "Fitters", "query": "fitter", "filters": {"countries": ["FR"]}}}])
    post("admin", "/searches/imports/notices", recruiterId=ids["sam"])
    call("admin", "PUT", "/alerts/suppressions/gone@example.com")
    track("signed")

    post("admin", "/jobs/feeds", url=ids["feed"], format="greenhouse", company="Acme")
    ids["subscription"] = post("career", "/jobs/subscriptions", email="joan@example.com", query="cook OR baker")["id"]
    call(None, "POST", until(lambda: re.search(r"/jobs/confirm/\w+", mails()))[0])
    crawl("first crawl", "Cook")
    until(lambda: is_done("/jobs/crawls/" + ids["first crawl"]))
    run("finished run", "morning", "2024-01-01")
    until(lambda: is_done("/alerts/runs/" + ids["finished run"]))
    ids["unsubscribe"] = re.search(r"/alerts/unsubscribe/\w+", mails())[0]
    ids["heir before"] = ids["heir"]
    resume("heir", "Hanna Brandvold", "Welder", address="hanna.new@example.com")
    crawl("second crawl", "Baker")
    until(lambda: is_done("/jobs/crawls/" + ids["second crawl"]))
    until(lambda: sql("SELECT 1 FROM erasures, credit_warnings WHERE lapsed AND NOT EXISTS (TABLE notices)"))
    until(lambda: call("admin", "GET", "/events/count?type=contract")["count"])


def waiting_work():
    freeze("widen-search", "send-job-alert", "send-mail", "crawl-feed", "store-event", "sweep-database")
    resume("near-match", "Nils Aldermoor", "Glassblowing artist")
    resume("newcomer", "Noor Haddadi", "Welder")
    run("widening run", "afternoon", "2024-01-01")
    until(lambda: sql("SELECT 1 FROM deliveries WHERE state = 'widening'"))
    freeze("send-alert")
    run("pending run", "morning", "2024-01-02")
    until(lambda: sql("SELECT count(DISTINCT job_id) = 2 FROM job_matches") == "t")
    crawl("pending crawl", "Porter")
    track("renewed")
    post(None, "/accounts/sign-in-links", email="sven@south.example")
    post("sven", "/credits/contact", correlationId="contact-1", candidateId=ids["merged"], subject="A job", message="Call us.")
    post("sam", "/credits/forward", correlationId="forward-2", candidateId=ids["forwarded"], to="no-such-person.talentwire@gmail.com")
    post("partner", "/jobs/subscriptions", email="paul@example.com", query="porter")
    call("career", "DELETE", "/resumes/erased-late")
    side = lambda letter: " OR ".join(f'"{letter}{i}-w ' + " ".join(["электрооборудование"] * 47) + '"' for i in range(10))
    search("heavy", "Huge", f"({side('a')}) NEAR ({side('b')})", "afternoon")


def record_answers():
    record("admin", "/accounts")
    for key in ("north", "south", "sole"):
        for path in ("/accounts/%s/recruiters", "/credits/balance?accountId=%s", "/credits/statement?accountId=%s"):
            record("admin", path % ids[key])
    for board, key in (line.split("|") for line in sql("SELECT board, external_id FROM resumes ORDER BY 1, 2").split()):
        record(board, "/resumes/" + key)
    for key in ("merged", "heir", "refunded", "forwarded"):
        record("career", f"/resumes/{key}/disclosures")
    for owner in ("nora", "sven", "sam"):
        record(owner, "/searches", without=("understoodAs", "warnings"))
    record("nora", "/accounts/me")
    record("admin", "/alerts/runs/" + ids["finished run"])
    record("admin", "/alerts/suppressions")
    record("admin", "/jobs/crawls/" + ids["first crawl"])
    record("career", "/jobs/subscriptions/" + ids["subscription"], without=("understoodAs", "warnings"))
    record("career", "/events/" + ids["signed"])


def dump(name, url, before=""):
    text = subprocess.check_output(
        ["pg_dump", "--no-owner", "--rows-per-insert=100", url], text=True, env={**os.environ, "PGTZ": "UTC"})
    text = re.sub(r"(?m)^(\\(un)?restrict .*|--\n-- .*\n(-- .*\n|\n)*--\n)\n+", "", text)
    (HERE / f"{name}.sql").write_text(before + re.sub(r";\n\n\n+", ";\n", text))


def dump_all():
    dump("talentwire", stack["database"], sql("""
        SELECT format('CREATE ROLE %I NOLOGIN;', rolname) FROM pg_roles WHERE NOT rolcanlogin AND rolname !~ '^pg_'
        UNION ALL SELECT format('GRANT %s TO %I;', roleid::regrole, rolname)
        FROM pg_auth_members JOIN pg_roles r ON r.oid = member WHERE NOT rolcanlogin AND rolname !~ '^pg_'""") + "\n")
    port = (data / "stand-ins/postmaster.pid").read_text().split("\n")[3]
    for name in ("pubsub", "firestore"):
        password = hashlib.sha256(f"{(data / 'secret').read_text()} login {name}".encode()).hexdigest()[:48]
        dump(name, f"postgresql://{name}:{password}@127.0.0.1:{port}/{name}")
    tokens = {name: key for name, key in keys.items() if key.startswith("twr_")}
    (HERE / "names.json").write_text(json.dumps({"dumpedAt": later(), "ids": ids, "tokens": tokens}, indent=1) + "\n")
    (HERE / "answers.jsonl").write_text("".join(json.dumps(one, ensure_ascii=False) + "\n" for one in answers))


feed = http.server.HTTPServer(("127.0.0.1", 0), Feed)
threading.Thread(target=feed.serve_forever, daemon=True).start()
ids["feed"] = f"http://127.0.0.1:{feed.server_port}/jobs"
with tempfile.TemporaryDirectory() as folder:
    data = Path(folder)
    up = subprocess.Popen(
        ["./talentwire", "up", "--empty", "--port", "0", "--data", folder, "--set", "RETENTION_DAYS=365"], cwd=sys.argv[1])
    try:
        until(lambda: (data / "stack.json").exists())
        stack = json.loads((data / "stack.json").read_text())
        keys.update(stack["boardKeys"], admin=stack["adminKey"])
        finished_work()
        waiting_work()
        record_answers()
        dump_all()
    finally:
        for pid in frozen:
            os.kill(pid, signal.SIGCONT)
        up.terminate()
        up.wait()
