# A Prometheus rule file. For the Prometheus Operator, put `groups` under the `spec` of a PrometheusRule.
# docs/operations/monitoring.md says what to do about each.
groups:
- name: knop
  rules:
  - alert: KnopFrontDown
    expr: absent(knop_front_certificate_end_timestamp_seconds > 0)
    for: 2m
    labels: {severity: critical}
    annotations:
      summary: No admission front is serving, so creates of gateways are refused.

  # From the API server, since a webhook that cannot start reports nothing itself.
  - alert: KnopWebhookUnreachable
    expr: >
      sum by (name) (rate(apiserver_admission_webhook_rejection_count{error_type="calling_webhook_error",
      name=~".+[.](knop[.]dev|kb[.]io)"}[5m])) > 0
    for: 5m
    labels: {severity: critical}
    annotations:
      summary: The API server cannot call the webhook {{ $labels.name }}.

  - alert: KnopAdmissionFailing
    expr: sum by (function) (rate(knop_admission_duration_seconds_count{outcome="failed"}[5m])) > 0
    for: 10m
    labels: {severity: critical}
    annotations:
      summary: '{{ $labels.function }} refuses writes because of a fault of its own.'

  - alert: KnopCertificateEnding
    expr: min(knop_front_certificate_end_timestamp_seconds > 0) - time() < 14 * 24 * 3600
    for: 1h
    labels: {severity: warning}
    annotations:
      summary: The admission front's certificate ends in {{ $value | humanizeDuration }}.

  - alert: KnopCatchUpStopped
    expr: absent(knop_catch_up_lag_seconds < 300)
    for: 5m
    labels: {severity: critical}
    annotations:
      summary: Catch-up is down or cannot read the cluster, so missed events, retries and timers wait.

  - alert: KnopFunctionDown
    expr: max by (function) (knop_catch_up_function_down) > 0
    for: 5m
    labels: {severity: critical}
    annotations:
      summary: '{{ $labels.function }} does not answer catch-up.'

  - alert: KnopObjectsFailing
    expr: max by (function) (knop_catch_up_failing_keys) > 0
    for: 30m
    labels: {severity: warning}
    annotations:
      summary: '{{ $labels.function }} cannot finish {{ $value }} objects.'

  - alert: EpicPoolNearlyFull
    expr: max by (pool) (epic_address_pool_addresses_in_use / epic_address_pool_size) > 0.9
    for: 10m
    labels: {severity: warning}
    annotations:
      summary: The pool {{ $labels.pool }} is {{ $value | humanizePercentage }} full.
