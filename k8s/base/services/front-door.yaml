apiVersion: networking.k8s.io/v1
kind: Ingress
metadata:
  name: serve-gateway
  annotations:
    # A recipe comes line by line, and a buffer would hold it back until its end. These two are ingress-nginx's.
    nginx.ingress.kubernetes.io/proxy-buffering: "off"
    nginx.ingress.kubernetes.io/proxy-read-timeout: "600"
spec:
  tls: [{ hosts: [tadka.example], secretName: tadka-tls }]
  rules:
    - host: tadka.example
      http:
        paths:
          - { path: /, pathType: Prefix, backend: { service: { name: serve-gateway, port: { name: http } } } }
---
apiVersion: autoscaling/v2
kind: HorizontalPodAutoscaler
metadata:
  name: serve-gateway
spec:
  scaleTargetRef: { apiVersion: apps/v1, kind: Deployment, name: serve-gateway }
  minReplicas: 2
  maxReplicas: 8
  metrics:
    - { type: Resource, resource: { name: cpu, target: { type: Utilization, averageUtilization: 70 } } }
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata:
  name: serve-gateway
spec:
  maxUnavailable: 1
  selector:
    matchLabels: { app: serve-gateway }
