# For promtool test rules.
rule_files: [../../deploy/monitoring/alerts.yaml]
evaluation_interval: 1m
tests:
  - name: six services that answer, with no failed run, raise nothing
    interval: 1m
    input_series:
      - &gateway { series: 'tadka_jobs{service="serve-gateway"}', values: 0x90 }
      - &ingest { series: 'tadka_jobs{service="ingest-service"}', values: 0x90 }
      - &gen { series: 'tadka_jobs{service="gen-service"}', values: 0x90 }
      - &train { series: 'tadka_jobs{service="train-coordinator"}', values: 0x90 }
      - &eval { series: 'tadka_jobs{service="eval-service"}', values: 0x90 }
      - &console { series: 'tadka_jobs{service="ops-console"}', values: 0x90 }
      - { series: 'tadka_jobs_last_failure_timestamp_seconds{kind="run"}', values: 0x90 }
      - { series: 'tadka_jobs_last_failure_timestamp_seconds{kind="corpus"}', values: 60x90 }
    promql_expr_test:
      - { eval_time: 30m, expr: ALERTS, exp_samples: [] }

  - name: a restart passes in silence, and a death raises one alert
    interval: 1m
    input_series:
      - *gateway
      - *ingest
      - *gen
      - *train
      - *eval
      - { series: 'tadka_jobs{service="ops-console"}', values: 0 0 stale _ 0x5 stale }
      - { series: 'up{job="tadka", service="ops-console", instance="here"}', values: 1 1 0 0 1x5 0x20 }
    alert_rule_test:
      - { eval_time: 3m, alertname: ServiceDown, exp_alerts: [] }
      - eval_time: 14m
        alertname: ServiceDown
        exp_alerts:
          - exp_labels: { job: tadka, service: ops-console, instance: here }
            exp_annotations: { summary: ops-console does not answer., runbook: "docs/runbook.md#servicedown" }

  - name: a service that was never seen is down
    interval: 1m
    input_series: [*gateway, *ingest, *train, *eval, *console]
    alert_rule_test:
      - eval_time: 4m
        alertname: ServiceDown
        exp_alerts:
          - exp_labels: { service: gen-service }
            exp_annotations: { summary: gen-service does not answer., runbook: "docs/runbook.md#servicedown" }

  - name: all six are down at once, and an agent too
    interval: 1m
    input_series:
      - { series: 'up{job="tadka-agents", instance="node:8087"}', values: 0x20 }
    promql_expr_test:
      - eval_time: 11m
        expr: count by (alertname) (ALERTS{alertstate="firing"})
        exp_samples:
          - { labels: '{alertname="ServiceDown"}', value: 6 }
          - { labels: '{alertname="AgentDown"}', value: 1 }

  - name: a run that fails before the console's first scrape raises the alert for an hour, through a later restart
    interval: 1m
    input_series:
      - { series: 'tadka_jobs_last_failure_timestamp_seconds{kind="run"}', values: _x10 570x5 stale _x5 570x60 }
    alert_rule_test:
      - { eval_time: 9m, alertname: RunFailed, exp_alerts: [] }
      - eval_time: 10m
        alertname: RunFailed
        exp_alerts: &failed
          - exp_annotations: { summary: A run has failed within the last hour., runbook: "docs/runbook.md#runfailed" }
      - { eval_time: 19m, alertname: RunFailed, exp_alerts: *failed }
      - { eval_time: 71m, alertname: RunFailed, exp_alerts: [] }

  - name: loss in a switch, a slow mount and a long queue each raise theirs
    interval: 1m
    input_series:
      - { series: 'tadka_fabric_drops_total{port="roce0:1"}', values: 0x30 }
      - { series: 'tadka_fabric_sequence_errors_total{port="roce0:1"}', values: 0+60x30 }
      - { series: 'tadka_nfs_round_trip_seconds_total{mount="/mnt"}', values: 0+120x30 }
      - { series: 'tadka_nfs_operations_total{mount="/mnt"}', values: 0+600x30 }
      - { series: 'tadka_disk_request_seconds_total{device="sda"}', values: 0+12000x30 }
    promql_expr_test:
      - eval_time: 25m
        expr: count by (alertname) (ALERTS{alertstate="firing", alertname!="ServiceDown"})
        exp_samples:
          - { labels: '{alertname="FabricDrops"}', value: 1 }
          - { labels: '{alertname="StorageLatency"}', value: 1 }
          - { labels: '{alertname="StorageQueue"}', value: 1 }
