# Prometheus's alert rules for Sayso. They expect a job named sayso that scrapes every replica.
# The Helm chart makes its PrometheusRule from this file. alerts.test.yaml tests it.
groups:
  - name: sayso
    rules:
      - alert: SaysoHalted
        expr: max by (job, namespace) (sayso_halted{job="sayso"}) == 1
        labels: {severity: critical}
        annotations:
          summary: No call is granted, since the database may have lost writes. /readyz says what to do.

      - alert: SaysoDown
        expr: max by (job, namespace) (up{job="sayso"}) == 0 or absent(up{job="sayso"})
        for: 2m
        labels: {severity: critical}
        annotations:
          summary: No replica gives metrics. Look at the servers, their database and Prometheus's key.

      - alert: SaysoReplicaDown
        expr: up{job="sayso"} == 0 and on (job, namespace) up{job="sayso"} == 1
        for: 10m
        labels: {severity: warning}
        annotations:
          summary: "{{ $labels.instance }} gives no metrics, though another replica does."

      - alert: SaysoCallDeviated
        expr: >-
          max by (job, namespace) (sayso_calls_deviated{job="sayso"})
          > min by (job, namespace) (min_over_time(sayso_calls_deviated{job="sayso"}[1h]))
        labels: {severity: critical}
        annotations:
          summary: In the last hour, a tool ran with arguments that were not approved.

      - alert: SaysoCallUnknown
        expr: max by (job, namespace) (sayso_calls{job="sayso", status="unknown"}) > 0
        for: 5m
        labels: {severity: warning}
        annotations:
          summary: A call may or may not have run. Settle each in `sayso calls list --status unknown`.

      - alert: SaysoCallUndecided
        expr: max by (job, namespace) (sayso_calls_oldest_seconds{job="sayso", status="pending"}) > 4 * 3600
        labels: {severity: info}
        annotations:
          summary: A call has waited over four hours for a decision.

      - alert: SaysoRunNotResumed
        expr: max by (job, namespace) (sayso_runs_oldest_seconds{job="sayso", status="ready"}) > 900
        for: 5m
        labels: {severity: warning}
        annotations:
          summary: A run is ready, and no worker has resumed it. Look at the workers, and for a pause.

      - alert: SaysoDeliveryLate
        expr: max by (job, namespace) (sayso_deliveries_oldest_seconds{job="sayso", status="queued"}) > 600
        for: 5m
        labels: {severity: warning}
        annotations:
          summary: A message is long overdue, so people may not know that a call waits.

      - alert: SaysoDeliveryFailed
        expr: max by (job, namespace) (sayso_deliveries{job="sayso", status="failed"}) > 0
        for: 5m
        labels: {severity: warning}
        annotations:
          summary: A message has failed, and will not be sent unless you retry it.

      - alert: SaysoLogNotSealed
        # A halt stops the sealing on purpose.
        expr: >-
          max by (job, namespace) (sayso_sealing_lag_seconds{job="sayso"}) > 60
          unless on (job, namespace) sayso_halted{job="sayso"} == 1
        for: 5m
        labels: {severity: warning}
        annotations:
          summary: New events are not being signed into the log.

      - alert: SaysoWitnessBehind
        expr: max by (job, namespace, witness) (sayso_witness_lag_seconds{job="sayso"}) > 900
        for: 5m
        labels: {severity: warning}
        annotations:
          summary: "{{ $labels.witness }} has not cosigned the log's newest head."
