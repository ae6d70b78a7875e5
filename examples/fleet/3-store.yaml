# A store with all 15 plugins on. Its kubeconfig is the Secret store-1-kubeconfig, which `knop dev` supplies.
apiVersion: fleet.knop.dev/v1alpha1
kind: Cluster
metadata:
  name: store-1
  namespace: fleet
  labels:
    tier: store
spec:
  projectID: example-stores
  banner: Example Market
  organization: example
  displayName: Store 1
  location: north
  fleet: stores
  bslSiteID: site-0001

  secrets:
    storeName: secret-manager
    items:
      - name: recovery
        rotateAfter: 720h
  sync:
    bucketName: example-stores
    kustomizations:
      - name: platform
        path: ./platform
      - name: workloads
        path: ./workloads
        dependsOn: [platform]
  okta:
    redirectURIs: ["https://store-1.stores.example.com/callback"]
  ingress:
    hosts: [store-1.stores.example.com]
    issuerRef:
      kind: ClusterIssuer
      name: stores
  logLevels:
    namespaces:
      pos: debug
  logReplay:
    image: registry.example.com/log-replay:1.0
    requests:
      - id: outage
        namespaces: [pos]
        start: "2026-03-01T08:00:00Z"
        end: "2026-03-01T09:00:00Z"
  remoteAccess:
    dns:
      zoneName: stores
      domain: stores.example.com
  bootstrap:
    ttl: 24h
  helm:
    selectShared: true
    releases:
      - name: signage
        namespace: signage
        repoURL: https://charts.example.com
        chart: signage
        version: 1.2.0
        values:
          screens: 4
  spegel:
    version: 0.7.4
    registries: [registry.example.com]
  vpn:
    endpoint: vpn.example.com:51820
    serverPublicKey: Vz7D9g733L+R4XH+yeuWTrYCBJfAxQhbVHtIoSm81lA=
    allowedIPs: [10.200.0.0/16]
  networkServices:
    - {type: dns, address: 192.0.2.53}
    - {type: ntp, address: time.example.com}
    - {type: pod-cidr, address: 10.244.0.0/16}
    - {type: service-cidr, address: 10.96.0.0/16}
  dns:
    zoneName: stores
    domain: stores.example.com
    records:
      - {name: printer, type: A, values: [192.0.2.20]}
  terminals:
    - {id: lane-1, hostname: lane-1}
    - {id: lane-2, hostname: lane-2}
