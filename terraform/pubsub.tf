# Topics, a push subscription for each that a function takes, dead letters, and the schedules.

locals {
  topics = toset(concat(
    flatten([for function in local.functions : concat(function.publishes, function.subscribes)]),
    [for schedule in local.wiring.schedules : schedule.topic],
  ))

  subscriptions = merge([
    for name, function in local.consumers : { for topic in function.subscribes : "${name}.${topic}" => { function = name, topic = topic } }
  ]...)

  # The regions that have no Cloud Scheduler. A schedule's message holds nobody's data.
  nearest_scheduler = {
    africa-south1        = "europe-west1"
    australia-southeast2 = "australia-southeast1"
    europe-north1        = "europe-west1"
    europe-north2        = "europe-west1"
    europe-southwest1    = "europe-west1"
    europe-west10        = "europe-west3"
    northamerica-south1  = "us-central1"
    southamerica-west1   = "southamerica-east1"
    us-east5             = "us-east4"
  }

  pubsub_agent = "serviceAccount:service-${data.google_project.this.number}@gcp-sa-pubsub.iam.gserviceaccount.com"
}

resource "google_pubsub_topic" "live" {
  for_each = local.topics

  name = each.key

  depends_on = [time_sleep.apis]
}

resource "google_pubsub_topic_iam_member" "publisher" {
  for_each = merge([
    for name, function in local.functions : { for topic in function.publishes : "${name} ${topic}" => { function = name, topic = topic } }
  ]...)

  topic  = google_pubsub_topic.live[each.value.topic].name
  role   = "roles/pubsub.publisher"
  member = local.accounts[each.value.function].member
}

resource "google_service_account_iam_member" "push_tokens" {
  service_account_id = local.accounts["push"].name
  role               = "roles/iam.serviceAccountTokenCreator"
  member             = local.pubsub_agent

  # Pub/Sub's agent may not exist before Pub/Sub has been used.
  depends_on = [google_pubsub_topic.live]
}

resource "google_pubsub_subscription" "push" {
  for_each = local.subscriptions

  name                 = each.key
  topic                = google_pubsub_topic.live[each.value.topic].id
  ack_deadline_seconds = max(10, min(local.functions[each.value.function].timeout_seconds, 600))

  push_config {
    push_endpoint = "${local.own_urls[each.value.function]}/?token=${random_password.push_token[each.value.function].result}"

    oidc_token {
      service_account_email = local.accounts["push"].email
      audience              = local.own_urls[each.value.function]
    }
  }

  retry_policy {
    minimum_backoff = "10s"
    maximum_backoff = "600s"
  }

  # The most allowed, since a push that meets the instance cap counts as an attempt too.
  dead_letter_policy {
    dead_letter_topic     = google_pubsub_topic.dead[each.value.function].id
    max_delivery_attempts = 100
  }

  expiration_policy {
    ttl = ""
  }

  depends_on = [google_pubsub_subscription.dead, google_service_account_iam_member.push_tokens]
}

resource "google_pubsub_topic" "dead" {
  for_each = local.consumers

  name = "dead.${each.key}"

  depends_on = [time_sleep.apis]
}

resource "google_pubsub_subscription" "dead" {
  for_each = local.consumers

  name                       = "dead.${each.key}"
  topic                      = google_pubsub_topic.dead[each.key].id
  ack_deadline_seconds       = 60
  message_retention_duration = "${31 * 24 * 3600}s"

  expiration_policy {
    ttl = ""
  }
}

resource "google_pubsub_topic_iam_member" "dead_letter_sender" {
  for_each = local.consumers

  topic  = google_pubsub_topic.dead[each.key].name
  role   = "roles/pubsub.publisher"
  member = local.pubsub_agent
}

resource "google_pubsub_subscription_iam_member" "dead_letter_taker" {
  for_each = local.subscriptions

  subscription = google_pubsub_subscription.push[each.key].name
  role         = "roles/pubsub.subscriber"
  member       = local.pubsub_agent
}

resource "google_pubsub_subscription_iam_member" "dead_letter_reader" {
  for_each = {
    for pair in setproduct([for name, function in local.functions : name if function.dead_letters], keys(local.consumers)) :
    join(" ", pair) => { function = pair[0], consumer = pair[1] }
  }

  subscription = google_pubsub_subscription.dead[each.value.consumer].name
  role         = "roles/pubsub.subscriber"
  member       = local.accounts[each.value.function].member
}

resource "google_cloud_scheduler_job" "schedule" {
  for_each = local.wiring.schedules

  name      = "talentwire-${each.key}"
  region    = coalesce(var.scheduler_region, lookup(local.nearest_scheduler, var.region, var.region))
  time_zone = var.time_zone
  # Left out, an apply would not resume a schedule that was paused by hand.
  paused = false
  schedule = can(each.value.dailyAt) ? format(
    "%d %d * * *", reverse([for part in split(":", local.chosen_settings[each.value.dailyAt]) : parseint(part, 10)])...
  ) : "${try(each.value.hourlyAt, "*")} * * * *"

  pubsub_target {
    topic_name = google_pubsub_topic.live[each.value.topic].id
    data       = base64encode(jsonencode(each.value.message))
  }

  # By default Scheduler never tries again.
  retry_config {
    retry_count = 5
  }

  depends_on = [module.function]
}
