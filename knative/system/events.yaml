# Generated from the declarations by `npm run generate`. Do not edit.
apiVersion: eventing.knative.dev/v1
kind: Broker
metadata:
  name: knop
  namespace: knop-system
  annotations:
    eventing.knative.dev/broker.class: MTChannelBasedBroker
    messaging.knative.dev/async-handler: "true"
  labels:
    app.kubernetes.io/part-of: knop
    knop.dev/operator: system
---
apiVersion: sources.knative.dev/v1
kind: PingSource
metadata:
  name: catch-up
  namespace: knop-system
  labels:
    app.kubernetes.io/part-of: knop
    knop.dev/operator: system
spec:
  schedule: "*/15 * * * * *"
  sink:
    ref:
      apiVersion: serving.knative.dev/v1
      kind: Service
      name: catch-up
    uri: /catch-up
