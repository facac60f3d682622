apiVersion: apps/v1
kind: Deployment
metadata:
  name: train-coordinator
  labels: { tadka.dev/role: service }
spec:
  replicas: 1
  strategy: { type: Recreate }
  selector:
    matchLabels: { app: train-coordinator }
  template:
    metadata:
      labels: { app: train-coordinator, tadka.dev/role: service }
    spec:
      serviceAccountName: train-coordinator
      automountServiceAccountToken: true
      containers:
        - name: main
          image: tadka-trainer
          args: [train-coordinator]
          ports: [{ name: http, containerPort: 8083 }]
          env:
            - { name: TADKA_JAVA_OPTIONS, value: -Xmx384m }
            - { name: HF_TOKEN, valueFrom: { secretKeyRef: { name: tadka, key: hf-token, optional: true } } }
          # It also exports what was trained, which holds the weights in memory.
          resources:
            requests: { cpu: 100m, memory: 384Mi }
            limits: { memory: 8Gi }
---
apiVersion: v1
kind: Service
metadata:
  name: train-coordinator
spec:
  selector: { app: train-coordinator }
  ports: [{ name: http, port: 8083 }]
