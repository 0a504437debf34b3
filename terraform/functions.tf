# Each function with its own identity. They roll out only after the migration has passed.

locals {
  # A release has lib/ and zips/ at its root, and a clone has them under target/.
  built = fileexists("${path.module}/../lib/checksum") ? "${path.module}/.." : "${path.module}/../target"

  firestore_roles = { read = "roles/datastore.viewer", write = "roles/datastore.user" }

  project_roles = {
    for name, function in local.functions : name => concat(
      function.database_role == null ? [] : ["roles/cloudsql.client", "roles/cloudsql.instanceUser"],
      function.firestore == null ? [] : [local.firestore_roles[function.firestore]],
    )
  }

  deployments = {
    for name, function in local.functions : name => merge(function, {
      name            = name
      zip             = "${local.built}/zips/${name}.zip"
      service_account = local.accounts[name].email
      environment     = local.environments[name]
      secrets         = { for secret in function.secrets : secret => local.secrets[secret] }
      # Pub/Sub in the same project counts as internal. Terraform, which calls the migrator, does not.
      ingress = length(function.subscribes) > 0 ? "ALLOW_INTERNAL_ONLY" : "ALLOW_ALL"
      invoker = length(function.prefixes) > 0 ? "allUsers" : name == local.migrator ? local.accounts["migration-caller"].member : local.accounts["push"].member
    })
  }

  build = {
    project_id      = var.project_id
    region          = var.region
    runtime         = var.runtime
    bucket          = google_storage_bucket.zips.name
    service_account = local.accounts["build"].name
    zips_are_fresh = alltrue(concat(
      [for name in keys(local.functions) : fileexists("${local.built}/zips/${name}.zip")],
      [try(file("${local.built}/zips/checksum") == file("${local.built}/lib/checksum"), false)],
    ))
  }
}

resource "google_project_iam_member" "function" {
  for_each = merge([
    for name, roles in local.project_roles : { for role in roles : "${name} ${role}" => { function = name, role = role } }
  ]...)

  project = var.project_id
  role    = each.value.role
  member  = local.accounts[each.value.function].member
}

module "function" {
  source   = "./modules/function"
  for_each = toset([for name in keys(local.functions) : name if name != local.migrator])

  function = local.deployments[each.key]
  build    = local.build

  # A topic with no subscription yet would drop what a new revision publishes to it.
  depends_on = [
    data.http.migration,
    google_firestore_field.unindexed,
    google_firestore_index.list,
    google_logging_project_exclusion.request_addresses,
    google_pubsub_subscription.push,
    time_sleep.grants,
  ]
}
