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
    matchLabels: { app: postgres }
  ingress:
    - from: [{ podSelector: { matchLabels: { tadka.dev/role: service } } }]
---
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  name: to-the-launched-models
spec:
  podSelector:
    matchLabels: { app.kubernetes.io/managed-by: tadka }
  ingress:
    - from: [{ podSelector: { matchLabels: { tadka.dev/role: service } } }]
      ports: [{ port: 8000 }]
---
# Give this label to a model server that you run in the namespace yourself.
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  name: to-your-own-models
spec:
  podSelector:
    matchLabels: { tadka.dev/role: model }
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
# It reads the recipes that the cook adds.
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  name: from-the-gateway
spec:
  podSelector:
    matchLabels: { app: ingest-service }
  ingress:
    - from: [{ podSelector: { matchLabels: { app: serve-gateway } } }]
      ports: [{ port: 8081 }]
---
# PyTorch's store asks for no password, so only launched pods may reach each other.
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  name: between-ranks
spec:
  podSelector:
    matchLabels: { app.kubernetes.io/managed-by: tadka }
  ingress:
    - from: [{ podSelector: { matchLabels: { app.kubernetes.io/managed-by: tadka } } }]
