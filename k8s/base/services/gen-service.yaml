apiVersion: apps/v1
kind: Deployment
metadata:
  name: gen-service
  labels: { tadka.dev/role: service }
spec:
  replicas: 1
  selector:
    matchLabels: { app: gen-service }
  template:
    metadata:
      labels: { app: gen-service, tadka.dev/role: service }
    spec:
      automountServiceAccountToken: false
      containers:
        - name: main
          image: tadka
          args: [gen-service]
          ports: [{ name: http, containerPort: 8082 }]
          env: [{ name: TADKA_JAVA_OPTIONS, value: -Xmx512m }]
          resources:
            requests: { cpu: 100m, memory: 384Mi }
            limits: { memory: 896Mi }
---
apiVersion: v1
kind: Service
metadata:
  name: gen-service
spec:
  selector: { app: gen-service }
  ports: [{ name: http, port: 8082 }]
