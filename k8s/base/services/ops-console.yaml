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
      serviceAccountName: ops-console
      automountServiceAccountToken: true
      containers:
        - name: main
          # The worker downloads each model to the shared volume, and makes the miniatures of a rehearsal.
          image: tadka-trainer
          args: [ops-console]
          ports: [{ name: http, containerPort: 8085 }]
          env:
            - { name: TADKA_JAVA_OPTIONS, value: -Xmx384m }
            - { name: HF_TOKEN, valueFrom: { secretKeyRef: { name: tadka, key: hf-token, optional: true } } }
          resources:
            requests: { cpu: 100m, memory: 384Mi }
            limits: { memory: 4Gi }
---
apiVersion: v1
kind: Service
metadata:
  name: ops-console
spec:
  selector: { app: ops-console }
  ports: [{ name: http, port: 8085 }]
