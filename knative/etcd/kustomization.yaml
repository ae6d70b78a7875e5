# Generated from the declarations by `npm run generate`. Do not edit.
# The image is dev.local/knop:0.1.0: name your own in an overlay, as docs/install.md shows.
# ETCD_ENDPOINTS is required. Give it as the key ETCD_ENDPOINTS of the Secret knop-system/knop-settings, or knop manifests --set ETCD_ENDPOINTS=VALUE. Cannot start without it: etcd-lifecycle, etcd-provision, etcd-inform, etcd-health.
# NODE_NAME is required. Give it as the key NODE_NAME of the Secret knop-system/knop-settings, or knop manifests --set NODE_NAME=VALUE. Cannot start without it: etcd-install.
apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization
resources:
  - namespaces.yaml
  - policies.yaml
  - rbac.yaml
  - services.yaml
  - events.yaml
  - routes.yaml
