Feature: What the console stands on
  Recruiters sign in by mail, ask one gateway, and pay to write to a candidate.

  Background:
    Given Rita recruits for acme.example

  Scenario: A mailed link signs in once
    When a stranger sends POST /accounts/sign-in-links with {"email": "{Rita.email}"}
    Then Rita soon gets a notice that says "Use this link"
    And the mail's sign-in secret is called {link}
    When a stranger sends POST /accounts/sessions with {"link": "{link}"}
    Then the answer is 201
    When a stranger sends POST /accounts/sessions with {"link": "{link}"}
    Then the answer is 401

  Scenario: The gateway has only its caller's rights
    When Rita sends POST /graphql with {"query": "query { credits { balance } }"}
    Then the answer is 200 with {"data": {"credits": {"balance": 0}}}
    When a stranger sends POST /graphql with {"query": "query { credits { balance } }"}
    Then the answer is 200 with {"errors": [{"extensions": {"status": 401}}]}

  Scenario: A candidate who opts out gets no more messages, and nobody pays for one
    Given the career board sends these résumés:
      | name | title | skills    |
      | Opal | Baker | Sourdough |
    And Rita's account is granted 5 credits
    When Rita sends POST /credits/contact/pre-check with {"candidateId": "{Opal}"}
    Then the answer is 200 with {"cost": 1, "lines": [{"pricedAs": "bulk"}]}
    When Rita sends POST /credits/contact with {"correlationId": "a", "candidateId": "{Opal}", "subject": "A job", "message": "Hello {unique}"}
    Then the answer is 200 with {"cost": 1}
    When Rita sends POST /credits/contact/pre-check with {"candidateId": "{Opal}"}
    Then the answer is 200 with {"cost": 0, "lines": [{"pricedAs": "default"}]}
    When the minute's sweep takes place
    Then a candidate soon gets a mail that says "Hello {unique}"
    When a mail scanner opens the unsubscribe link
    And the mail program's unsubscribe button is pressed
    And Rita sends POST /credits/contact with {"correlationId": "b", "candidateId": "{Opal}", "subject": "A job", "message": "Hello again"}
    Then the answer is 409
