# Generated from the declarations by `npm run generate`. Do not edit.
apiVersion: v1
kind: ConfigMap
metadata:
  name: knop-routes-etcd
  namespace: knop-system
  labels:
    app.kubernetes.io/part-of: knop
    knop.dev/operator: etcd
    knop.dev/routes: etcd
data:
  routes.json: |
    {
      "format": 1,
      "revision": "bdce53f8f18e98dd",
      "reconcilers": [],
      "schedules": [],
      "webhooks": []
    }
