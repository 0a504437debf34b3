mock_provider "google" { source = "./tests/mocks/google" }
mock_provider "http" { source = "./tests/mocks/http" }
mock_provider "random" { source = "./tests/mocks/random" }
mock_provider "time" {}

variables {
  settings = { MORNING_TIME = "06:05" }
}

run "subscriptions" {
  assert {
    condition = keys(google_pubsub_subscription.push) == [
      "crawl-feed.feeds-due", "send-alert.alerts-due", "send-mail.notices", "store-event.erasures",
      "store-event.events-application", "store-event.events-contract", "store-event.events-credit",
      "store-event.events-job", "store-event.events-resume", "sweep-database.sweeps", "trigger-alerts.alert-runs",
      "widen-search.alerts-empty",
    ]
    error_message = "Each consumer takes its topics."
  }
  assert {
    condition     = alltrue([for topic in google_pubsub_topic.live : contains([for subscription in google_pubsub_subscription.push : subscription.topic], topic.id)])
    error_message = "A topic without a subscription loses its messages."
  }
  assert {
    condition = alltrue([
      for name, subscription in google_pubsub_subscription.push :
      subscription.topic == google_pubsub_topic.live[split(".", name)[1]].id
      && subscription.push_config[0].oidc_token[0].audience == "https://${split(".", name)[0]}-123456789012.europe-west1.run.app"
      && subscription.push_config[0].push_endpoint == "${subscription.push_config[0].oidc_token[0].audience}/?token=random"
      && subscription.push_config[0].oidc_token[0].service_account_email == "tw-push@jobs-prod-123.iam.gserviceaccount.com"
    ])
    error_message = "A push goes to its function with a token, signed for the bare address."
  }
  assert {
    condition = alltrue([
      for name, subscription in google_pubsub_subscription.push :
      subscription.ack_deadline_seconds >= module.function[split(".", name)[0]].function.service_config[0].timeout_seconds
      && subscription.ack_deadline_seconds <= 600
      && subscription.retry_policy[0].minimum_backoff == "10s" && subscription.retry_policy[0].maximum_backoff == "600s"
    ])
    error_message = "A push waits as long as its function may take, and backs off."
  }
  assert {
    condition     = alltrue([for subscription in merge(google_pubsub_subscription.push, google_pubsub_subscription.dead) : subscription.expiration_policy[0].ttl == ""])
    error_message = "An idle subscription must not be deleted."
  }
  assert {
    condition = (
      google_service_account_iam_member.push_tokens.member == "serviceAccount:service-123456789012@gcp-sa-pubsub.iam.gserviceaccount.com"
      && google_service_account_iam_member.push_tokens.role == "roles/iam.serviceAccountTokenCreator"
      && endswith(google_service_account_iam_member.push_tokens.service_account_id, "/tw-push@jobs-prod-123.iam.gserviceaccount.com")
    )
    error_message = "Pub/Sub may sign as the push account."
  }
}

run "dead_letters" {
  assert {
    condition = alltrue([
      for name, subscription in google_pubsub_subscription.push :
      subscription.dead_letter_policy[0].dead_letter_topic == google_pubsub_topic.dead[split(".", name)[0]].id
      && subscription.dead_letter_policy[0].dead_letter_topic == google_pubsub_subscription.dead[split(".", name)[0]].topic
      && subscription.dead_letter_policy[0].max_delivery_attempts == 100
    ])
    error_message = "Every subscription has a dead-letter topic that keeps its messages."
  }
  assert {
    condition = alltrue([
      for name, subscription in google_pubsub_subscription.push : length(setsubtract(
        ["roles/pubsub.subscriber ${name}", "roles/pubsub.publisher dead.${split(".", name)[0]}"],
        concat(
          [for grant in google_pubsub_subscription_iam_member.dead_letter_taker : "${grant.role} ${grant.subscription}" if grant.member == google_service_account_iam_member.push_tokens.member],
          [for grant in google_pubsub_topic_iam_member.dead_letter_sender : "${grant.role} ${grant.topic}" if grant.member == google_service_account_iam_member.push_tokens.member],
        ),
      )) == 0
    ])
    error_message = "Pub/Sub may take a message from every subscription and put it on its dead-letter topic."
  }
}

run "schedules" {
  assert {
    condition = { for name, job in google_cloud_scheduler_job.schedule : name => "${job.schedule} ${job.time_zone} ${base64decode(job.pubsub_target[0].data)}" } == {
      morning   = "5 6 * * * Europe/Paris {\"slot\":\"morning\"}"
      afternoon = "0 14 * * * Europe/Paris {\"slot\":\"afternoon\"}"
      crawl     = "30 * * * * Europe/Paris {\"crawl\":true}"
      sweep     = "* * * * * Europe/Paris {}"
    }
    error_message = "The schedules follow the operator's times and zone."
  }
  assert {
    condition = (
      google_cloud_scheduler_job.schedule["morning"].pubsub_target[0].topic_name == google_pubsub_topic.live["alert-runs"].id
      && google_cloud_scheduler_job.schedule["morning"].paused == false
      && google_cloud_scheduler_job.schedule["morning"].retry_config[0].retry_count > 0
      && module.function["manage-alerts"].function.service_config[0].environment_variables.MORNING_TIME == "06:05"
    )
    error_message = "The morning run is on and is retried, and the functions know its time."
  }
}

run "alarms" {
  assert {
    condition = alltrue([
      for alarm, policy in merge(google_monitoring_alert_policy.metric, google_monitoring_alert_policy.log) :
      policy.notification_channels[0] == google_monitoring_notification_channel.operator.name && strcontains(file("../docs/operating.md"), "| ${alarm} |")
    ])
    error_message = "Every alarm reaches the operator, and the manual explains it."
  }
  assert {
    condition = alltrue([
      for message in flatten([for filter in local.watched_logs : regexall("\"[a-z]+ [a-z]+\"", filter)]) :
      anytrue([for source in fileset("..", "{functions,shared}/*/src/main/**/*.java") : strcontains(file("../${source}"), message)])
    ])
    error_message = "An alarm waits for a log line that no code writes."
  }
  assert {
    condition = (
      google_monitoring_alert_policy.metric["Database connections"].conditions[0].condition_threshold[0].threshold_value == 80
      && google_monitoring_alert_policy.metric["Dead letters"].conditions[0].condition_threshold[0].threshold_value == 0
      && google_monitoring_alert_policy.metric["Sweep stopped"].conditions[0].condition_threshold[0].comparison == "COMPARISON_LT"
    )
    error_message = "The alarms fire at 80% of the connections, at one dead letter, and at no sweep."
  }
}

run "a_region_without_cloud_scheduler" {
  command = plan

  variables {
    region = "europe-north1"
  }

  assert {
    condition     = toset([for job in google_cloud_scheduler_job.schedule : job.region]) == toset(["europe-west1"])
    error_message = "The schedules run in a region nearby."
  }
}

run "a_chosen_scheduler_region" {
  command = plan

  variables {
    scheduler_region = "europe-west6"
  }

  assert {
    condition     = toset([for job in google_cloud_scheduler_job.schedule : job.region]) == toset(["europe-west6"])
    error_message = "The schedules run where the operator says."
  }
}
