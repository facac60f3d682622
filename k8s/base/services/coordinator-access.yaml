apiVersion: v1
kind: ServiceAccount
metadata:
  name: train-coordinator
---
# A training is a Job, a headless Service, and a Secret with its environment. No verb here reads a Secret.
apiVersion: rbac.authorization.k8s.io/v1
kind: Role
metadata:
  name: train-coordinator
rules:
  - { apiGroups: [batch], resources: [jobs], verbs: [create, get, list, patch, delete] }
  - { apiGroups: [""], resources: [secrets, services], verbs: [create, update, delete] }
  - { apiGroups: [""], resources: [pods], verbs: [get, list, delete] }
  - { apiGroups: [""], resources: [pods/log, persistentvolumeclaims], verbs: [get] }
---
apiVersion: rbac.authorization.k8s.io/v1
kind: RoleBinding
metadata:
  name: train-coordinator
roleRef: { apiGroup: rbac.authorization.k8s.io, kind: Role, name: train-coordinator }
subjects: [{ kind: ServiceAccount, name: train-coordinator }]
