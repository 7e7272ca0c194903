# promtool test rules alerts.test.yaml. Each check names every alert that fires at that time.
rule_files: [alerts.yaml]
tests:
  - name: A healthy service, and faults that pass, raise nothing
    interval: 1m
    input_series:
      - {series: 'up{job="sayso", instance="a"}', values: 0 1x20}
      - {series: 'up{job="sayso", instance="b"}', values: 0x8 1x12}
      - {series: 'sayso_halted{job="sayso", instance="a"}', values: 0x20}
      - {series: 'sayso_halted{job="another", instance="c"}', values: 1x20}
      - {series: 'sayso_calls{job="sayso", status="pending"}', values: 9x20}
      - {series: 'sayso_calls{job="sayso", status="unknown"}', values: 1x3 0x17}
      - {series: 'sayso_calls_deviated{job="sayso"}', values: 3x10 2x10}
      - {series: 'sayso_calls_oldest_seconds{job="sayso", status="pending"}', values: 14400x20}
      - {series: 'sayso_calls_oldest_seconds{job="sayso", status="running"}', values: 99999x20}
      - {series: 'sayso_runs_oldest_seconds{job="sayso", status="ready"}', values: 9999x3 900x17}
      - {series: 'sayso_deliveries{job="sayso", status="queued"}', values: 9x20}
      - {series: 'sayso_deliveries{job="sayso", status="failed"}', values: 1x3 0x17}
      - {series: 'sayso_deliveries_oldest_seconds{job="sayso", status="queued"}', values: 9999x3 600x17}
      - {series: 'sayso_sealing_lag_seconds{job="sayso"}', values: 9999x3 60x17}
      - {series: 'sayso_witness_lag_seconds{job="sayso", witness="w"}', values: 9999x3 900x17}
    promql_expr_test:
      - {eval_time: 20m, expr: 'count_over_time(ALERTS{alertstate="firing"}[21m])', exp_samples: []}

  - name: One halted replica raises one alert at once, and none about the sealing that it stops
    interval: 1m
    input_series:
      - {series: 'up{job="sayso", instance="a"}', values: 1x20}
      - {series: 'sayso_halted{job="sayso", instance="a"}', values: 0 1x20}
      - {series: 'sayso_halted{job="sayso", instance="b"}', values: 0x5 1x15}
      - {series: 'sayso_sealing_lag_seconds{job="sayso", instance="a"}', values: 0+60x20}
    promql_expr_test:
      - eval_time: 1m
        expr: &firing count by (alertname, severity) (ALERTS{alertstate="firing"})
        exp_samples: &halted [{labels: '{alertname="SaysoHalted", severity="critical"}', value: 1}]
      - {eval_time: 20m, expr: *firing, exp_samples: *halted}

  - name: One replica is down, then both are, and then both are gone
    interval: 1m
    input_series:
      - {series: 'up{job="sayso", instance="a"}', values: 0x30 stale}
      - {series: 'up{job="sayso", instance="b"}', values: 1x14 0x15 stale}
    promql_expr_test:
      - eval_time: 10m
        expr: *firing
        exp_samples: [{labels: '{alertname="SaysoReplicaDown", severity="warning"}', value: 1}]
      - eval_time: 17m
        expr: *firing
        exp_samples: &down [{labels: '{alertname="SaysoDown", severity="critical"}', value: 1}]
      - {eval_time: 40m, expr: *firing, exp_samples: *down}

  - name: A deviation raises an alert for an hour, though its replica was replaced meanwhile
    interval: 1m
    input_series:
      - {series: 'up{job="sayso"}', values: 1x70}
      - {series: 'sayso_calls_deviated{job="sayso", instance="old"}', values: 3x4 stale}
      - {series: 'sayso_calls_deviated{job="sayso", instance="new"}', values: _x5 4x65}
    promql_expr_test:
      - eval_time: 6m
        expr: *firing
        exp_samples: &deviated [{labels: '{alertname="SaysoCallDeviated", severity="critical"}', value: 1}]
      - {eval_time: 60m, expr: *firing, exp_samples: *deviated}
      - {eval_time: 70m, expr: *firing, exp_samples: []}

  - name: What is stuck raises one alert, however many replicas report it, and one for each witness
    interval: 1m
    input_series:
      - {series: 'up{job="sayso", instance="a"}', values: 1x5}
      - {series: 'sayso_halted{job="sayso", instance="a"}', values: 0x5}
      - {series: 'sayso_calls{job="sayso", instance="a", status="unknown"}', values: 1x5}
      - {series: 'sayso_calls{job="sayso", instance="b", status="unknown"}', values: 1x5}
      - {series: 'sayso_calls_oldest_seconds{job="sayso", status="pending"}', values: 14401x5}
      - {series: 'sayso_runs_oldest_seconds{job="sayso", status="ready"}', values: 901x5}
      - {series: 'sayso_deliveries{job="sayso", status="failed"}', values: 1x5}
      - {series: 'sayso_deliveries_oldest_seconds{job="sayso", status="queued"}', values: 601x5}
      - {series: 'sayso_sealing_lag_seconds{job="sayso"}', values: 61x5}
      - {series: 'sayso_witness_lag_seconds{job="sayso", witness="v"}', values: 901x5}
      - {series: 'sayso_witness_lag_seconds{job="sayso", witness="w"}', values: 901x5}
    promql_expr_test:
      - eval_time: 5m
        expr: *firing
        exp_samples:
          - {labels: '{alertname="SaysoCallUnknown", severity="warning"}', value: 1}
          - {labels: '{alertname="SaysoCallUndecided", severity="info"}', value: 1}
          - {labels: '{alertname="SaysoRunNotResumed", severity="warning"}', value: 1}
          - {labels: '{alertname="SaysoDeliveryFailed", severity="warning"}', value: 1}
          - {labels: '{alertname="SaysoDeliveryLate", severity="warning"}', value: 1}
          - {labels: '{alertname="SaysoLogNotSealed", severity="warning"}', value: 1}
          - {labels: '{alertname="SaysoWitnessBehind", severity="warning"}', value: 2}
