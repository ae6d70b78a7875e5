# A tenant. The two labels make this a user namespace, which gets its own xDS servers.
apiVersion: v1
kind: Namespace
metadata:
  name: epic-demo
  labels:
    app.kubernetes.io/component: user-namespace
    app.kubernetes.io/part-of: epic
---
apiVersion: epic.acnodal.io/v1
kind: Account
metadata:
  name: demo
  namespace: epic-demo
spec:
  proxyLimit: 20
