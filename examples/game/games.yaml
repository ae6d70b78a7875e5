# The label turns the ConfigMap webhooks on for this namespace.
apiVersion: v1
kind: Namespace
metadata:
  name: game-demo
  labels:
    app.example.com/admission: enabled
---
apiVersion: app.example.com/v1alpha1
kind: Game
metadata:
  name: chess
  namespace: game-demo
spec:
  foo: e4
---
apiVersion: app.example.com/v1alpha1
kind: Game
metadata:
  name: go
  namespace: game-demo
