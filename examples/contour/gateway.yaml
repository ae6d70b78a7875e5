# Gateway mode: the Contour is only the parameters of a class, and nothing runs until the Gateway exists.
apiVersion: v1
kind: Namespace
metadata:
  name: contour-public
---
apiVersion: operator.projectcontour.io/v1alpha1
kind: Contour
metadata:
  name: public
  namespace: default
spec:
  gatewayClassRef: public
  namespace:
    name: contour-public
  ingressClassName: public
---
apiVersion: gateway.networking.k8s.io/v1
kind: GatewayClass
metadata:
  name: public
spec:
  controllerName: projectcontour.io/contour-operator
  parametersRef:
    group: operator.projectcontour.io
    kind: Contour
    namespace: default
    name: public
---
apiVersion: gateway.networking.k8s.io/v1
kind: Gateway
metadata:
  name: web
  namespace: contour-public
spec:
  gatewayClassName: public
  listeners:
    - name: http
      protocol: HTTP
      port: 80
      hostname: "*.example.com"
      allowedRoutes:
        namespaces:
          from: All
