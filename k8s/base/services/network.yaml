# Nothing comes in but what is listed. Going out is open, for the Hub, DNS, the API server and outside teachers.
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  name: closed
spec:
  podSelector: {}
  policyTypes: [Ingress]
---
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  name: from-the-services
spec:
  podSelector:
    matchExpressions: [{ key: app, operator: In, values: [postgres, vllm] }]
  ingress:
    - from: [{ podSelector: { matchLabels: { tadka.dev/role: service } } }]
---
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  name: from-the-console-and-monitoring
spec:
  podSelector:
    matchLabels: { tadka.dev/role: service }
  ingress:
    - from:
        - podSelector: { matchLabels: { app: ops-console } }
        - namespaceSelector: { matchLabels: { kubernetes.io/metadata.name: monitoring } }
---
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  name: to-the-gateway
spec:
  podSelector:
    matchLabels: { app: serve-gateway }
  ingress:
    - ports: [{ port: 8080 }]
---
# PyTorch's store asks for no password, so only training pods may reach each other.
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  name: between-ranks
spec:
  podSelector:
    matchLabels: { app.kubernetes.io/managed-by: tadka }
  ingress:
    - from: [{ podSelector: { matchLabels: { app.kubernetes.io/managed-by: tadka } } }]
