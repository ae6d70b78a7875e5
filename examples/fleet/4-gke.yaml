# Once Config Connector has made the cluster, a Cluster of the same name appears.
apiVersion: fleet.knop.dev/v1alpha1
kind: GKECluster
metadata:
  name: gke-1
  namespace: fleet
spec:
  projectID: example-cloud
  location: europe-west1
  banner: Example Market
  organization: example
  nodePool:
    maxNodes: 5
