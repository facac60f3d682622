apiVersion: apps/v1
kind: Deployment
metadata:
  name: ops-console
  labels: { tadka.dev/role: service }
spec:
  replicas: 1
  strategy: { type: Recreate }
  selector:
    matchLabels: { app: ops-console }
  template:
    metadata:
      labels: { app: ops-console, tadka.dev/role: service }
    spec:
      automountServiceAccountToken: false
      containers:
        - name: main
          image: tadka
          args: [ops-console]
          ports: [{ name: http, containerPort: 8085 }]
          env: [{ name: TADKA_JAVA_OPTIONS, value: -Xmx384m }]
          resources:
            requests: { cpu: 100m, memory: 384Mi }
            limits: { memory: 768Mi }
---
apiVersion: v1
kind: Service
metadata:
  name: ops-console
spec:
  selector: { app: ops-console }
  ports: [{ name: http, port: 8085 }]
