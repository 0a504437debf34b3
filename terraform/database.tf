# Cloud SQL. It has no password and no open network: only the connector, with IAM, gets in.

locals {
  database_owner = "cloudsqlsuperuser"
  database_url = join("&", [
    "jdbc:postgresql:///${google_sql_database.talentwire.name}?socketFactory=com.google.cloud.sql.postgres.SocketFactory",
    "cloudSqlInstance=${google_sql_database_instance.main.connection_name}",
    "cloudSqlRefreshStrategy=lazy",
    "enableIamAuth=true",
    # The connector brings its own TLS.
    "sslmode=disable",
  ])

  # Cloud SQL's max_connections, by the least memory in MB that gives it.
  connections_by_memory = { 0 = 25, 1700 = 50, 3840 = 100, 6144 = 200, 7680 = 400, 15360 = 500, 30720 = 600, 61440 = 800, 122880 = 1000 }
  database_memory_mb    = try({ db-g1-small = 1700 }[var.database_tier], tonumber(split("-", var.database_tier)[3]))
  max_connections       = max([for memory, connections in local.connections_by_memory : connections if tonumber(memory) <= local.database_memory_mb]...)

  # An instance holds one connection. Caps are overshot at times, and two revisions overlap in a
  # rollout, hence twice. The reserve is for Cloud SQL itself and for an operator.
  reserved_connections = 10
  capped_instances     = sum([for function in local.connected : function.max_instances])
  needed_connections   = 2 * local.capped_instances + local.reserved_connections
}

resource "google_sql_database_instance" "main" {
  name                = "talentwire"
  region              = var.region
  database_version    = "POSTGRES_17"
  deletion_protection = var.deletion_protection

  settings {
    tier                        = var.database_tier
    edition                     = "ENTERPRISE"
    availability_type           = var.database_standby ? "REGIONAL" : "ZONAL"
    deletion_protection_enabled = var.deletion_protection
    connector_enforcement       = "REQUIRED"
    disk_autoresize             = true

    backup_configuration {
      enabled                        = true
      location                       = var.region
      point_in_time_recovery_enabled = true
      transaction_log_retention_days = 7

      backup_retention_settings {
        retained_backups = 14
      }
    }

    ip_configuration {
      ipv4_enabled = true
      ssl_mode     = "ENCRYPTED_ONLY"
    }

    database_flags {
      name  = "cloudsql.iam_authentication"
      value = "on"
    }

    # The detail of an error quotes the row, which can be a résumé.
    database_flags {
      name  = "log_error_verbosity"
      value = "terse"
    }
  }

  depends_on = [time_sleep.apis]

  lifecycle {
    precondition {
      condition = local.needed_connections <= local.max_connections
      error_message = join(" ", [
        "The functions could open ${local.needed_connections} connections (2 x ${local.capped_instances} instances + ${local.reserved_connections}),",
        "and ${var.database_tier} takes ${local.max_connections}.",
        "Choose a database_tier with more memory, or lower max_instances until these sum to at most",
        "${floor((local.max_connections - local.reserved_connections) / 2)}:",
        "${join(", ", [for name, function in local.connected : "${name} = ${function.max_instances}"])}.",
      ])
    }
  }
}

resource "google_sql_database" "talentwire" {
  name            = "talentwire"
  instance        = google_sql_database_instance.main.name
  deletion_policy = "ABANDON"
}

# A login has no rights until migrate-database lets it join its function's role.
resource "google_sql_user" "function" {
  for_each = local.connected

  instance        = google_sql_database_instance.main.name
  name            = trimsuffix(local.accounts[each.key].email, ".gserviceaccount.com")
  type            = "CLOUD_IAM_SERVICE_ACCOUNT"
  database_roles  = each.key == local.migrator ? [local.database_owner] : null
  deletion_policy = "ABANDON"
}
