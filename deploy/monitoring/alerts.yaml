groups:
  - name: tadka
    rules:
      # A service that discovery has never found has no `up`, so each is also looked for by its own metrics.
      - alert: ServiceDown
        expr: >
          up{job="tadka"} == 0
          or on (service) absent(tadka_jobs{service="serve-gateway"})
          or on (service) absent(tadka_jobs{service="ingest-service"})
          or on (service) absent(tadka_jobs{service="gen-service"})
          or on (service) absent(tadka_jobs{service="train-coordinator"})
          or on (service) absent(tadka_jobs{service="eval-service"})
          or on (service) absent(tadka_jobs{service="ops-console"})
        for: 3m
        annotations:
          summary: "{{ $labels.service }} does not answer."
          runbook: docs/runbook.md#servicedown
      - alert: AgentDown
        expr: up{job="tadka-agents"} == 0
        for: 10m
        annotations:
          summary: "The agent on {{ $labels.instance }} does not answer."
          runbook: docs/runbook.md#agentdown
      # The time comes from the database, so a failure counts even if it came before the first scrape.
      - alert: RunFailed
        expr: time() - (max(max_over_time(tadka_jobs_last_failure_timestamp_seconds{kind="run"}[1h])) > 0) < 3600
        annotations:
          summary: A run has failed within the last hour.
          runbook: docs/runbook.md#runfailed
      - alert: TailLatency
        expr: histogram_quantile(0.99, sum by (le) (rate(tadka_gateway_answers_seconds_bucket[10m]))) > 120
        for: 10m
        annotations:
          summary: One answer in a hundred takes over two minutes.
          runbook: docs/runbook.md#taillatency
      - alert: QueueDepth
        expr: max by (service) (tadka_jobs{state="queued"}) > 5
        for: 30m
        annotations:
          summary: "{{ $value }} jobs are waiting in {{ $labels.service }}."
          runbook: docs/runbook.md#queuedepth
      - alert: CheckpointStall
        expr: >
          sum(rate(tadka_training_seconds_total{part="checkpoint_stall"}[30m]))
          / sum(rate(tadka_training_seconds_total[30m])) > 0.1
        for: 15m
        annotations:
          summary: Checkpoints hold up training for over a tenth of its time.
          runbook: docs/runbook.md#checkpointstall
      - alert: StalledJob
        expr: >
          max by (service) (changes(tadka_jobs_progress[30m])) == 0
          and max by (service) (min_over_time(tadka_jobs{state="running"}[30m])) > 0
        for: 15m
        annotations:
          summary: A job in {{ $labels.service }} is running and gets nowhere.
          runbook: docs/runbook.md#stalledjob
      - alert: OpenCircuit
        expr: max(tadka_gateway_open_circuits) > 0
        for: 5m
        annotations:
          summary: The gateway is leaving a failing model server alone.
          runbook: docs/runbook.md#opencircuit
      - alert: FabricDrops
        expr: >
          rate(tadka_fabric_drops_total[5m]) > 0
          or rate(tadka_fabric_sequence_errors_total[5m]) > 0
          or rate(tadka_fabric_timeouts_total[5m]) > 0
        for: 10m
        annotations:
          summary: "{{ $labels.port }} on {{ $labels.instance }} is dropping packets."
          runbook: docs/runbook.md#fabricdrops
      # The kernel keeps no percentiles, so this is the worst mean of any scrape's interval.
      - alert: StorageLatency
        expr: >
          max_over_time((
          irate(tadka_disk_request_seconds_total[5m]) / (irate(tadka_disk_reads_total[5m]) + irate(tadka_disk_writes_total[5m]) > 1)
          or irate(tadka_nfs_round_trip_seconds_total[5m]) / (irate(tadka_nfs_operations_total[5m]) > 1)
          or irate(tadka_lustre_rpc_seconds_total[5m]) / (irate(tadka_lustre_rpcs_total[5m]) > 1)
          )[5m:1m]) > 0.1
        for: 15m
        annotations:
          summary: "Requests to {{ $labels.device }}{{ $labels.mount }}{{ $labels.target }} on {{ $labels.instance }} take over 100 ms."
          runbook: docs/runbook.md#storagelatency
      - alert: StorageQueue
        expr: rate(tadka_disk_request_seconds_total[5m]) > 128
        for: 15m
        annotations:
          summary: "Over 128 requests stand in {{ $labels.device }} on {{ $labels.instance }}."
          runbook: docs/runbook.md#storagequeue
      - alert: DatabaseFilling
        expr: >
          kubelet_volume_stats_available_bytes{namespace="tadka", persistentvolumeclaim=~".*postgres.*"}
          / kubelet_volume_stats_capacity_bytes < 0.15
        for: 15m
        annotations:
          summary: The database's volume is nearly full.
          runbook: docs/runbook.md#databasefilling
      - alert: DiskFilling
        expr: min(disk_free_bytes / disk_total_bytes) < 0.05 or min(predict_linear(disk_free_bytes[1h], 6 * 3600)) < 0
        for: 15m
        annotations:
          summary: The artifact root is nearly full, or will be in six hours.
          runbook: docs/runbook.md#diskfilling
