# Generated from the declarations by `npm run generate`. Do not edit.
apiVersion: eventing.knative.dev/v1
kind: Trigger
metadata:
  name: etcd-lifecycle
  namespace: knop-system
  labels:
    app.kubernetes.io/part-of: knop
    knop.dev/operator: etcd
spec:
  broker: knop
  filters:
    - any:
        - exact:
            knopsource: etcd-source-cluster
            apiversion: resilience.edge.ncr.com/v1
            kind: EtcdMember
  subscriber:
    ref:
      apiVersion: serving.knative.dev/v1
      kind: Service
      name: etcd-lifecycle
    uri: /etcd-lifecycle
---
apiVersion: eventing.knative.dev/v1
kind: Trigger
metadata:
  name: etcd-provision
  namespace: knop-system
  labels:
    app.kubernetes.io/part-of: knop
    knop.dev/operator: etcd
spec:
  broker: knop
  filters:
    - any:
        - exact:
            knopsource: etcd-source-cluster
            apiversion: resilience.edge.ncr.com/v1
            kind: EtcdMember
  subscriber:
    ref:
      apiVersion: serving.knative.dev/v1
      kind: Service
      name: etcd-provision
    uri: /etcd-provision
---
apiVersion: eventing.knative.dev/v1
kind: Trigger
metadata:
  name: etcd-inform
  namespace: knop-system
  labels:
    app.kubernetes.io/part-of: knop
    knop.dev/operator: etcd
spec:
  broker: knop
  filters:
    - any:
        - exact:
            knopsource: etcd-source-cluster
            apiversion: resilience.edge.ncr.com/v1
            kind: EtcdMember
  subscriber:
    ref:
      apiVersion: serving.knative.dev/v1
      kind: Service
      name: etcd-inform
    uri: /etcd-inform
---
apiVersion: sources.knative.dev/v1
kind: ApiServerSource
metadata:
  name: etcd-source-cluster
  namespace: knop-system
  labels:
    app.kubernetes.io/part-of: knop
    knop.dev/operator: etcd
spec:
  mode: Resource
  serviceAccountName: etcd-source-cluster
  resources:
    - apiVersion: resilience.edge.ncr.com/v1
      kind: EtcdMember
  ceOverrides:
    extensions:
      knopsource: etcd-source-cluster
  sink:
    ref:
      apiVersion: eventing.knative.dev/v1
      kind: Broker
      name: knop
