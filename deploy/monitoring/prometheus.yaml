global:
  scrape_interval: 15s
rule_files: [alerts.yaml]
scrape_configs:
  - job_name: tadka
    metrics_path: /actuator/prometheus
    authorization: { credentials_file: /run/tadka/measurement-key }
    static_configs:
      # Add each agent, as HOST:8087.
      - targets:
          - serve-gateway:8080
          - ingest-service:8081
          - gen-service:8082
          - train-coordinator:8083
          - eval-service:8084
          - ops-console:8085
