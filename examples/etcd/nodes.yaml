# For `knop dev` only. It gives each Node with the label knop.dev/stand-in an address on loopback, ports of its
# own, a scratch folder as its disk, and a stand-in for its kubelet. Apply more of them to add workers.
apiVersion: v1
kind: Node
metadata:
  name: control-plane
  labels:
    knop.dev/stand-in: 'true'
    node.ncr.com/role: controlplane
---
apiVersion: v1
kind: Node
metadata:
  name: worker-1
  labels:
    knop.dev/stand-in: 'true'
    node.ncr.com/role: worker
---
apiVersion: v1
kind: Node
metadata:
  name: worker-2
  labels:
    knop.dev/stand-in: 'true'
    node.ncr.com/role: worker
