# Generated from the declarations by `npm run generate`. Do not edit.
apiVersion: v1
kind: Namespace
metadata:
  name: knop-system
  labels:
    app.kubernetes.io/part-of: knop
    knop.dev/operator: system
