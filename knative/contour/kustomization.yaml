# Generated from the declarations by `npm run generate`. Do not edit.
# The image is dev.local/knop:0.1.0: name your own in an overlay, as docs/install.md shows.
apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization
resources:
  - policies.yaml
  - rbac.yaml
  - services.yaml
  - events.yaml
  - routes.yaml
