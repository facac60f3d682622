apiVersion: v1
kind: Namespace
metadata:
  name: tadka
  labels:
    pod-security.kubernetes.io/enforce: restricted
    pod-security.kubernetes.io/warn: restricted
---
# Artifacts, checkpoints and models. Every service and every launched pod sees it at the same path.
# Its root must belong to user 10001: few drivers apply fsGroup to a volume that many nodes write.
apiVersion: v1
kind: PersistentVolumeClaim
metadata:
  name: tadka-shared
spec:
  accessModes: [ReadWriteMany]
  resources:
    requests: { storage: 100Gi }
