# With a domain, a load balancer gives every prefix one address. It has no port 80, so that a
# mistyped address fails before a key has been sent in the clear.

locals {
  balanced = { for name, function in local.public : name => function if var.domain != null }
  domains  = toset(compact([var.domain]))
}

resource "google_compute_global_address" "front_door" {
  count = length(local.domains)

  name = "talentwire"

  depends_on = [time_sleep.apis]
}

resource "google_compute_region_network_endpoint_group" "function" {
  for_each = local.balanced

  name                  = each.key
  region                = var.region
  network_endpoint_type = "SERVERLESS"

  cloud_run {
    service = module.function[each.key].function.name
  }

  depends_on = [time_sleep.apis]
}

resource "google_compute_backend_service" "function" {
  for_each = local.balanced

  name                  = each.key
  load_balancing_scheme = "EXTERNAL_MANAGED"

  backend {
    group = google_compute_region_network_endpoint_group.function[each.key].id
  }
}

resource "google_compute_url_map" "front_door" {
  count = length(local.domains)

  name = "talentwire"
  # Any function answers an unknown path with a 404. This one needs no database connection.
  default_service = google_compute_backend_service.function["read-events"].id

  host_rule {
    hosts        = [var.domain]
    path_matcher = "prefixes"
  }

  path_matcher {
    name            = "prefixes"
    default_service = google_compute_backend_service.function["read-events"].id

    dynamic "path_rule" {
      for_each = local.balanced
      content {
        paths   = flatten([for prefix in path_rule.value.prefixes : [prefix, "${prefix}/*"]])
        service = google_compute_backend_service.function[path_rule.key].id
      }
    }
  }
}

resource "google_compute_managed_ssl_certificate" "front_door" {
  count = length(local.domains)

  # A certificate in use cannot be deleted, so that of a new domain needs a new name.
  name = "talentwire-${substr(sha256(var.domain), 0, 8)}"

  managed {
    domains = [var.domain]
  }

  depends_on = [time_sleep.apis]

  lifecycle {
    create_before_destroy = true
  }
}

resource "google_compute_ssl_policy" "front_door" {
  count = length(local.domains)

  name            = "talentwire"
  profile         = "MODERN"
  min_tls_version = "TLS_1_2"

  depends_on = [time_sleep.apis]
}

resource "google_compute_target_https_proxy" "front_door" {
  count = length(local.domains)

  name             = "talentwire"
  url_map          = google_compute_url_map.front_door[0].id
  ssl_certificates = [google_compute_managed_ssl_certificate.front_door[0].id]
  ssl_policy       = google_compute_ssl_policy.front_door[0].id
}

resource "google_compute_global_forwarding_rule" "front_door" {
  count = length(local.domains)

  name                  = "talentwire"
  load_balancing_scheme = "EXTERNAL_MANAGED"
  ip_address            = google_compute_global_address.front_door[0].address
  port_range            = "443"
  target                = google_compute_target_https_proxy.front_door[0].id
}
