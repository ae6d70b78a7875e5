# An ingress controller behind an internal network load balancer on AWS.
apiVersion: operator.projectcontour.io/v1alpha1
kind: Contour
metadata:
  name: internal
  namespace: default
spec:
  namespace:
    name: contour-internal
    removeOnDeletion: true
  ingressClassName: internal
  networkPublishing:
    envoy:
      type: LoadBalancerService
      loadBalancer:
        scope: Internal
        providerParameters:
          type: AWS
          aws:
            type: NLB
