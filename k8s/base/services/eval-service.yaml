apiVersion: apps/v1
kind: Deployment
metadata:
  name: eval-service
  labels: { tadka.dev/role: service }
spec:
  replicas: 1
  selector:
    matchLabels: { app: eval-service }
  template:
    metadata:
      labels: { app: eval-service, tadka.dev/role: service }
    spec:
      automountServiceAccountToken: false
      containers:
        - name: main
          image: tadka
          args: [eval-service]
          ports: [{ name: http, containerPort: 8084 }]
          env: [{ name: TADKA_JAVA_OPTIONS, value: -Xmx512m }]
          resources:
            requests: { cpu: 100m, memory: 384Mi }
            limits: { memory: 896Mi }
---
apiVersion: v1
kind: Service
metadata:
  name: eval-service
spec:
  selector: { app: eval-service }
  ports: [{ name: http, port: 8084 }]
