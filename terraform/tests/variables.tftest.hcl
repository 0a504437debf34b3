mock_provider "google" { source = "./tests/mocks/google" }
mock_provider "http" { source = "./tests/mocks/http" }
mock_provider "random" { source = "./tests/mocks/random" }
mock_provider "time" {}

run "a_wrong_value_is_refused" {
  command = plan

  variables {
    time_zone     = "Paris"
    boards        = { career = { sources = ["web"], keys = [] } }
    smtp          = { host = "smtp.example.com", port = 25, user = "u", from = "a@example.com" }
    smtp_password = " "
    alarm_email   = "ops"
    domain        = "https://api.example.com"
    admin_keys    = ["1", "1"]
    bounce_keys   = []
    settings      = { MORNING = "07:00" }
    prices_file   = "wiring.json"
    database_tier = "large"
    max_instances = { search = 2 }
    runtime       = "java99"
    deployers     = ["ann@example.com"]
  }

  expect_failures = [
    var.time_zone,
    var.boards,
    var.smtp,
    var.smtp_password,
    var.alarm_email,
    var.domain,
    var.admin_keys,
    var.bounce_keys,
    var.settings,
    var.prices_file,
    var.database_tier,
    var.max_instances,
    var.runtime,
    var.deployers,
  ]
}

run "a_wrong_place_is_refused" {
  command = plan

  variables {
    project_id = "My Project"
    region     = "europe-west1-b"
  }

  expect_failures = [
    var.project_id,
    var.region,
  ]
}

run "a_wrong_detail_is_refused" {
  command = plan

  variables {
    boards        = { "My Board" = { sources = ["web"] } }
    smtp          = { host = "smtp.example.com", user = "u", from = "Jobs, Inc <a@example.com>" }
    settings      = { MORNING_TIME = "7am" }
    max_instances = { send-alert = 0 }

    scheduler_region = "europe-north1"
  }

  expect_failures = [
    var.scheduler_region,
    var.boards,
    var.smtp,
    var.settings,
    var.max_instances,
  ]
}

run "a_daily_quota_is_a_number" {
  command = plan

  variables {
    settings = { MAILS_PER_DAY = "50,000" }
  }

  expect_failures = [var.settings]
}
