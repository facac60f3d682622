apiVersion: v1
kind: Namespace
metadata:
  name: tadka
  labels:
    pod-security.kubernetes.io/enforce: restricted
    pod-security.kubernetes.io/warn: restricted
---
# Artifacts, checkpoints and models. Every service, vLLM and the training pods see it at the same path.
apiVersion: v1
kind: PersistentVolumeClaim
metadata:
  name: tadka-shared
spec:
  accessModes: [ReadWriteMany]
  resources:
    requests: { storage: 100Gi }
