# Generated from the declarations by `npm run generate`. Do not edit.
apiVersion: eventing.knative.dev/v1
kind: Trigger
metadata:
  name: fleet-cluster
  namespace: knop-system
  labels:
    app.kubernetes.io/part-of: knop
    knop.dev/operator: fleet
spec:
  broker: knop
  filters:
    - any:
        - exact:
            knopsource: fleet-source
            apiversion: fleet.knop.dev/v1alpha1
            kind: Cluster
        - exact:
            knopsource: fleet-source
            apiversion: v1
            kind: ConfigMap
  subscriber:
    ref:
      apiVersion: serving.knative.dev/v1
      kind: Service
      name: fleet-cluster
    uri: /fleet-cluster
---
apiVersion: eventing.knative.dev/v1
kind: Trigger
metadata:
  name: fleet-gkecluster
  namespace: knop-system
  labels:
    app.kubernetes.io/part-of: knop
    knop.dev/operator: fleet
spec:
  broker: knop
  filters:
    - any:
        - exact:
            knopsource: fleet-source
            apiversion: fleet.knop.dev/v1alpha1
            kind: GKECluster
        - exact:
            knopsource: fleet-source
            apiversion: fleet.knop.dev/v1alpha1
            kind: Cluster
        - exact:
            knopsource: fleet-source
            apiversion: v1
            kind: ConfigMap
  subscriber:
    ref:
      apiVersion: serving.knative.dev/v1
      kind: Service
      name: fleet-gkecluster
    uri: /fleet-gkecluster
---
apiVersion: sources.knative.dev/v1
kind: ApiServerSource
metadata:
  name: fleet-source
  namespace: knop-system
  labels:
    app.kubernetes.io/part-of: knop
    knop.dev/operator: fleet
spec:
  mode: Resource
  serviceAccountName: fleet-source
  namespaceSelector: {}
  resources:
    - apiVersion: fleet.knop.dev/v1alpha1
      kind: Cluster
    - apiVersion: v1
      kind: ConfigMap
      selector:
        matchExpressions:
          - key: fleet.knop.dev/cluster
            operator: Exists
    - apiVersion: v1
      kind: ConfigMap
      selector:
        matchExpressions:
          - key: fleet.knop.dev/helm-workload
            operator: Exists
    - apiVersion: fleet.knop.dev/v1alpha1
      kind: GKECluster
    - apiVersion: v1
      kind: ConfigMap
      selector:
        matchLabels:
          fleet.knop.dev/plugin: gkecluster
  ceOverrides:
    extensions:
      knopsource: fleet-source
  sink:
    ref:
      apiVersion: eventing.knative.dev/v1
      kind: Broker
      name: knop
