# What the administrator sets up once: EPIC's settings and the public addresses it may hand out.
apiVersion: v1
kind: Namespace
metadata:
  name: epic
---
apiVersion: epic.acnodal.io/v1
kind: EPIC
metadata:
  name: epic
  namespace: epic
spec:
  eds-image: quay.io/epic-gateway/eds-server:v0.8.2
  envoy-image: quay.io/epic-gateway/envoy:v1.31.1-epic2
  service-cidr: 10.96.0.0/12
  base:
    gue-ingress-nics: [eth1]
---
apiVersion: epic.acnodal.io/v1
kind: ServicePrefix
metadata:
  name: default
  namespace: epic
spec:
  public-pool:
    pool: 192.0.2.10-192.0.2.99
    subnet: 192.0.2.0/24
    aggregation: default
---
apiVersion: epic.acnodal.io/v1
kind: ServicePrefix
metadata:
  name: ipv6
  namespace: epic
spec:
  public-pool:
    pool: 2001:db8:0:1::10-2001:db8:0:1::ffff
    subnet: 2001:db8:0:1::/64
    aggregation: default
  # A proxy on this prefix also gets an IPv4 address, to reach IPv4 backends from.
  alt-pool:
    pool: 198.51.100.10-198.51.100.250
    subnet: 198.51.100.0/24
    aggregation: default
