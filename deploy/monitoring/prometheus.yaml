# For Compose. `./tadka prometheus` prints the configuration for an install that `./tadka up` started.
global:
  scrape_interval: 15s
rule_files: [alerts.yaml]
scrape_configs:
  - job_name: tadka
    metrics_path: /actuator/prometheus
    authorization: { credentials_file: /run/tadka/measurement-key }
    honor_labels: true
    static_configs:
      - { targets: ["serve-gateway:8080"], labels: { service: serve-gateway } }
      - { targets: ["ingest-service:8081"], labels: { service: ingest-service } }
      - { targets: ["gen-service:8082"], labels: { service: gen-service } }
      - { targets: ["train-coordinator:8083"], labels: { service: train-coordinator } }
      - { targets: ["eval-service:8084"], labels: { service: eval-service } }
      - { targets: ["ops-console:8085"], labels: { service: ops-console } }
  - job_name: tadka-agents
    metrics_path: /actuator/prometheus
    authorization: { credentials_file: /run/tadka/measurement-key }
    static_configs:
      # Add each agent, as HOST:8087.
      - targets: []
