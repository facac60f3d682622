apiVersion: apps/v1
kind: Deployment
metadata:
  name: ingest-service
  labels: { tadka.dev/role: service }
spec:
  replicas: 1
  selector:
    matchLabels: { app: ingest-service }
  template:
    metadata:
      labels: { app: ingest-service, tadka.dev/role: service }
    spec:
      automountServiceAccountToken: false
      containers:
        - name: main
          image: tadka
          args: [ingest-service]
          ports: [{ name: http, containerPort: 8081 }]
          env: [{ name: TADKA_JAVA_OPTIONS, value: -Xmx1g }]
          resources:
            requests: { cpu: 100m, memory: 384Mi }
            limits: { memory: 1536Mi }
---
apiVersion: v1
kind: Service
metadata:
  name: ingest-service
spec:
  selector: { app: ingest-service }
  ports: [{ name: http, port: 8081 }]
