# Generated from the declarations by `npm run generate`. Do not edit.
apiVersion: v1
kind: Namespace
metadata:
  name: etcd-operator
  labels:
    app.kubernetes.io/part-of: knop
    knop.dev/operator: etcd
---
apiVersion: v1
kind: Namespace
metadata:
  name: etcd-operator-control
  labels:
    app.kubernetes.io/part-of: knop
    knop.dev/operator: etcd
