# A Helm release for every Cluster in this namespace that has selectShared and matches the selector.
apiVersion: v1
kind: ConfigMap
metadata:
  name: point-of-sale
  namespace: fleet
  labels:
    fleet.knop.dev/helm-workload: "true"
data:
  selector.yaml: |
    matchLabels:
      tier: store
  release.yaml: |
    name: point-of-sale
    namespace: pos
    repoURL: oci://registry.example.com/charts
    chart: point-of-sale
    version: 2.4.0
