Feature: Job alerts
  Jobs are collected from employers' feeds, and mailed to the candidates who have asked for them.

  Scenario: A candidate confirms, hears of the open jobs, changes the search and leaves
    Given the feed of Acme is registered
    And the feed has the job "Pastry cook" in "Lyon"
    And the feed has the job "Head cook" in "Lyon"
    And the feed has the job "Welder" in "Lyon"
    And the hour's crawl takes place
    And the admin soon finds at /jobs/feeds: {"feeds": [{"company": "Acme", "jobs": 3}]}
    When the career board sends POST /jobs/subscriptions with {"email": "{unique}@example.com", "query": "cook OR {unique}", "companies": ["acme"], "alert": {"slot": "morning"}}
    Then the answer is 201 with {"confirmed": false}
    And its id is called {subscription}
    And a candidate soon gets a mail that says "cook, {unique}"
    And the mail's confirm secret is called {confirmation}
    When a stranger sends GET /jobs/confirm/{confirmation}
    And the morning run takes place
    Then the answer is 200 with {"jobs": {"due": 0}}
    When a stranger sends POST /jobs/confirm/{confirmation}
    And the job "Head cook" leaves the feed
    And the feeds are crawled
    Then the answer is 200 with {"tasks": [{"status": "done", "counts": {"found": 2, "closed": 1}}]}
    When the career board sends POST /jobs/search with {"query": "cook", "filters": {"near": {"city": "Lyon"}}}
    Then the answer is 200 with {"total": 1, "hits": [{"title": "Pastry cook", "snippet": "Join us as Pastry cook"}]}
    When a day passes
    And the morning run takes place
    Then the answer is 200 with {"jobs": {"due": 1, "sent": 1}}
    And a candidate soon gets a mail that says "1 new job for you"
    And the mail says "Pastry cook"
    And the mail's manage secret is called {token}
    When a stranger sends GET /jobs/manage/{token}/mails/0
    And a stranger sends GET /jobs/manage/{token}
    Then the answer is 200 and mentions "Company: acme"
    When a stranger sends GET /jobs/manage/{token}/alerts/{subscription}/jobs
    Then the answer is 200 and mentions "Pastry cook"
    When a stranger sends GET /jobs/manage/{token}/add
    And a stranger sends GET /jobs/manage/{token}/alerts/{subscription}
    And the candidate sends the form "action=save&id={subscription}&query=welder&slot=afternoon&MON=on" to /jobs/manage/{token}
    Then the career board soon finds at /jobs/subscriptions/{subscription}: {"query": "welder", "confirmed": true}
    When a mail scanner opens the unsubscribe link
    And the mail program's unsubscribe button is pressed
    And the career board sends GET /jobs/subscriptions/{subscription}
    Then the answer is 404

  Scenario: A board's own job is found and mailed with its link as it was sent, until the board closes it
    Given the career board sends POST /jobs/subscriptions with {"email": "{unique}@example.com", "query": "cooper{unique}", "filters": {"countries": ["GB"]}}
    And a candidate soon gets a mail that says "cooper{unique}"
    And the mail's confirm secret is called {confirmation}
    And a stranger sends POST /jobs/confirm/{confirmation}
    When the career board sends PUT /jobs/postings/{unique} with {"title": "Cooper", "url": "https://career.example/offre?source=42", "hiringOrganization": "Casks"}
    Then the answer is 201 with {"open": true, "warnings": ["jobLocation names no place, so alerts for a place miss the job."]}
    When the career board sends PUT /jobs/postings/{unique} with:
      """
      {"@context": "https://schema.org", "@type": "JobPosting", "title": "Cooper", "description": "<p>cooper{unique}</p>",
       "url": "https://career.example/offre?source=42", "hiringOrganization": {"@type": "Organization", "name": "Casks"},
       "jobLocation": {"@type": "Place", "address": "Leeds UK"}}
      """
    Then the answer is 200 with {"countries": ["GB"], "warnings": []}
    When the career board sends POST /jobs/search with {"query": "cooper{unique}"}
    Then the answer is 200 with {"total": 1, "hits": [{"title": "Cooper", "company": "Casks"}]}
    When the partner board sends POST /jobs/search with {"query": "cooper{unique}"}
    Then the answer is 200 with {"total": 0}
    When the morning run takes place
    Then a candidate soon gets a mail that says "https://career.example/offre?source=42"
    And the mail says "1 new job for you"
    When the career board sends DELETE /jobs/postings/{unique}
    Then the answer is 204
    When the career board sends POST /jobs/search with {"query": "cooper{unique}"}
    Then the answer is 200 with {"total": 0}
    When the career board sends DELETE /jobs/subscribers/{unique}@example.com
    Then the answer is 204

  Scenario: A job seeker erases her alerts, and then her résumé
    Given the career board sends these résumés:
      | name | title | skills    |
      | Ada  | Baker | Sourdough |
    And the career board sends POST /jobs/subscriptions with {"email": "ada.{unique}@candidates.example", "query": "baker{unique}"}
    And a candidate soon gets a mail that says "baker{unique}"
    And the mail's confirm secret is called {confirmation}
    And a stranger sends POST /jobs/confirm/{confirmation}
    And the page's manage secret is called {token}
    When a stranger sends GET /jobs/manage/{token}/erase
    And the candidate sends the form "action=erase" to /jobs/manage/{token}
    Then the answer is 200 and mentions "Your résumé stays"
    When the candidate sends the form "action=erase-resume" to /jobs/manage/{token}
    Then a candidate soon gets a mail that says "/jobs/erase-resume/"
    And the mail's erase-resume secret is called {erasure}
    When a stranger sends GET /jobs/erase-resume/{erasure}
    And a stranger sends POST /jobs/erase-resume/{erasure}
    Then the answer is 200 and mentions "is being erased"
