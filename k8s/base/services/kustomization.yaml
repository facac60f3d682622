namespace: tadka
resources:
  - namespace.yaml
  - postgres.yaml
  - serve-gateway.yaml
  - ingest-service.yaml
  - gen-service.yaml
  - train-coordinator.yaml
  - eval-service.yaml
  - ops-console.yaml
  - launch-access.yaml
  - front-door.yaml
  - network.yaml
patches:
  - path: every-service.yaml
    target: { kind: Deployment, labelSelector: tadka.dev/role=service }
  - path: model-key.yaml
    target: { kind: Deployment, name: "serve-gateway|gen-service|eval-service|ops-console" }
configMapGenerator:
  - name: tadka-settings
    literals:
      - TADKA_SERVICES_SERVE=http://serve-gateway:8080
      - TADKA_SERVICES_INGEST=http://ingest-service:8081
      - TADKA_SERVICES_GENERATE=http://gen-service:8082
      - TADKA_SERVICES_TRAIN=http://train-coordinator:8083
      - TADKA_SERVICES_EVALUATE=http://eval-service:8084
      - TADKA_VOLUME_CLAIM=tadka-shared
      - TADKA_VOLUME_PATH=/srv/tadka/shared
