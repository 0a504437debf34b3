Feature: Accounts
  The operator opens an account for a company, adds its recruiters, and gives them tokens.

  Scenario: A recruiter is let in with a token, until it is revoked
    When the admin sends POST /accounts with {"name": "Acme", "domains": ["acme.example"]}
    Then the answer is 201 with {"lightConsumption": true}
    And its id is called {account}
    When the admin sends POST /accounts/{account}/recruiters with {"name": "Rita Sample", "email": "rita@acme.example"}
    And its id is called {recruiter}
    And the admin sends POST /accounts/{account}/recruiters/{recruiter}/tokens
    And Rita signs in with that token
    Then Rita's balance is 0
    When the admin sends DELETE /accounts/{account}/recruiters/{recruiter}/tokens
    And Rita sends GET /credits/balance
    Then the answer is 401

  Scenario: Opening an account again under its external id gives the same account
    When the admin sends POST /accounts with {"name": "Acme", "domains": ["acme.example"], "externalId": "crm-{unique}"}
    And its id is called {account}
    And the admin sends POST /accounts with {"name": "Acme", "domains": ["acme.example"], "externalId": "crm-{unique}"}
    Then the answer is 200 with {"id": "{account}"}

  Scenario: An account must say what its domains are, because candidates block companies by domain
    When the admin sends POST /accounts with {"name": "Acme"}
    Then the answer is 400 and mentions "domains"

  Scenario: A sole trader has no domain, and a public mail provider is none
    When the admin sends POST /accounts with {"name": "Sam Sample", "domains": ["gmail.com"]}
    Then the answer is 400 and mentions "gmail.com"
    When the admin sends POST /accounts with {"name": "Sam Sample", "domains": []}
    Then the answer is 201 with {"domains": []}

  Scenario: An address keeps its own domain
    When the admin sends POST /accounts with {"name": "Acme", "domains": ["straße.example"]}
    Then the answer is 201 with {"domains": ["xn--strae-oqa.example"]}
    When the admin sends PUT /alerts/suppressions/ann@stra%C3%9Fe.example
    And the admin sends DELETE /alerts/suppressions/ann@xn--strae-oqa.example
    Then the answer is 204
    When the admin sends DELETE /jobs/subscribers/ann@stra%C3%9Fe.example
    Then the answer is 204
