apiVersion: 1
providers:
  - { name: Tadka, type: file, options: { path: /etc/grafana/dashboards } }
