# Generated from the declarations by `npm run generate`. Do not edit.
apiVersion: v1
kind: ConfigMap
metadata:
  name: knop-routes-epic
  namespace: knop-system
  labels:
    app.kubernetes.io/part-of: knop
    knop.dev/operator: epic
    knop.dev/routes: epic
data:
  routes.json: |
    {
      "format": 1,
      "revision": "bdce53f8f18e98dd",
      "reconcilers": [],
      "schedules": [],
      "webhooks": []
    }
