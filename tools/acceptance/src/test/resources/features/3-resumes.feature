Feature: Résumés
  A board sends JSON Resume documents under its own ids. It can read them back and erase them.

  Background:
    Given Rita recruits for acme.example

  Scenario: A résumé is stored, replaced and given back as it was sent
    When the career board sends PUT /resumes/cv-{unique} with {"basics": {"name": "Ada Sample", "label": "Baker"}}
    Then the answer is 201 with {"warnings": []}
    And its candidateId is called {Ada}
    When the career board sends PUT /resumes/cv-{unique} with {"basics": {"name": "Ada Sample", "label": "Chef", "whatsapp": "ada"}}
    Then the answer is 200 with {"candidateId": "{Ada}"}
    When the career board sends GET /resumes/cv-{unique}
    Then the answer is 200 with {"basics": {"name": "Ada Sample", "label": "Chef", "whatsapp": "ada"}}
    When the partner board sends GET /resumes/cv-{unique}
    Then the answer is 404

  Scenario: A résumé with an impossible date is kept, with a warning
    When the career board sends PUT /resumes/cv-{unique} with:
      """
      { "basics": { "name": "Ada Sample" }, "work": [{ "position": "Baker", "startDate": "2024-09-31" }] }
      """
    Then the answer is 201 and mentions "startDate"

  Scenario: One person on two boards is one candidate
    When the career board sends these résumés:
      | name | title | skills    |
      | Ada  | Baker | Sourdough |
    And the partner board sends these résumés:
      | name | title | skills    |
      | Ada  | Baker | Sourdough |
    Then Rita's search for "baker" finds Ada

  Scenario: An erased résumé is gone, and a nightly sync does not bring it back
    Given the career board sends these résumés:
      | name | title | skills    |
      | Ada  | Baker | Sourdough |
    When the career board sends DELETE /resumes/Ada-{unique}
    Then the answer is 204
    And Rita's search for "baker" finds nobody
    When the career board sends PUT /resumes/Ada-{unique} with {"basics": {"name": "Ada Sample", "label": "Baker"}}
    Then the answer is 410

  Scenario: One bad line in a batch does not stop the others
    When the career board sends POST /resumes/batch?alert=false with:
      """
      {"externalId": "a-{unique}", "resume": {"basics": {"name": "Ada Sample", "label": "Cooper"}}}
      {"externalId": "b-{unique}", "resume": {"basics": {"name": "Ben Sample"}, "meta": {"visibility": "secret"}}}
      {"externalId": "c-{unique}", "resume": {"basics": {"name": "Cy Sample", "label": "Cooper"}}}
      """
    Then the answer is 200 with {"results": [{"status": 201}, {"status": 400}, {"status": 201}]}
    When Rita sends POST /candidates/search with {"query": "cooper"}
    Then the answer is 200 with {"total": 2}

  Scenario: An id is taken as it was sent, whatever the invoker makes of a semicolon
    When the career board sends PUT /resumes/cv;1 with {"basics": {"name": "Uma Fictional"}}
    Then the answer is 201
    When the career board sends GET /resumes/cv%3B1
    Then the answer is 200 with {"basics": {"name": "Uma Fictional"}}
    When the career board sends GET /resumes/cv
    Then the answer is 404
