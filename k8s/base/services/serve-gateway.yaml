apiVersion: apps/v1
kind: Deployment
metadata:
  name: serve-gateway
  labels: { tadka.dev/role: service }
spec:
  # The autoscaler sets the number of replicas.
  selector:
    matchLabels: { app: serve-gateway }
  template:
    metadata:
      labels: { app: serve-gateway, tadka.dev/role: service }
    spec:
      automountServiceAccountToken: false
      containers:
        - name: main
          image: tadka
          args: [serve-gateway]
          ports: [{ name: http, containerPort: 8080 }]
          env: [{ name: TADKA_JAVA_OPTIONS, value: -Xmx512m }]
          resources:
            requests: { cpu: 500m, memory: 512Mi }
            # Each open stream has a thread, whose stack lies outside the heap.
            limits: { memory: 1280Mi }
---
apiVersion: v1
kind: Service
metadata:
  name: serve-gateway
spec:
  selector: { app: serve-gateway }
  ports: [{ name: http, port: 8080 }]
