# The folder must exist, and belong to user 10001.
apiVersion: v1
kind: PersistentVolume
metadata:
  name: tadka-lustre
spec:
  accessModes: [ReadWriteMany]
  capacity: { storage: 4Ti }
  persistentVolumeReclaimPolicy: Retain
  storageClassName: ""
  hostPath: { path: /mnt/lustre/tadka, type: Directory }
