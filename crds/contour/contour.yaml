# Generated from the declarations by `npm run generate`. Do not edit.
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata:
  name: contours.operator.projectcontour.io
  annotations:
    argocd.argoproj.io/sync-options: Prune=false,Delete=false
    kustomize.toolkit.fluxcd.io/prune: disabled
spec:
  group: operator.projectcontour.io
  scope: Namespaced
  names:
    kind: Contour
    listKind: ContourList
    plural: contours
    singular: contour
  versions:
    - name: v1alpha1
      served: true
      storage: true
      subresources:
        status: {}
      additionalPrinterColumns:
        - name: Ready
          type: string
          jsonPath: .status.conditions[?(@.type=="Available")].status
        - name: Reason
          type: string
          jsonPath: .status.conditions[?(@.type=="Available")].reason
        - name: Age
          type: date
          jsonPath: .metadata.creationTimestamp
      schema:
        openAPIV3Schema:
          type: object
          properties:
            apiVersion:
              type: string
            kind:
              type: string
            metadata:
              type: object
            spec:
              type: object
              properties:
                replicas:
                  type: integer
                  format: int32
                  minimum: 0
                  default: 2
                  description: How many Contour pods run.
                namespace:
                  type: object
                  properties:
                    name:
                      type: string
                      default: projectcontour
                      description: Created if it is missing. It holds one installation, and cannot be changed.
                      x-kubernetes-validations:
                        - rule: self == oldSelf
                          message: cannot be changed; create another Contour and delete this one
                    removeOnDeletion:
                      type: boolean
                      default: false
                      description: If this Contour created the namespace, delete it and all it holds with the Contour.
                  default: {}
                  description: Where Contour and Envoy run. This resource's own namespace plays no part.
                networkPublishing:
                  type: object
                  properties:
                    envoy:
                      type: object
                      properties:
                        type:
                          type: string
                          enum:
                            - LoadBalancerService
                            - NodePortService
                            - ClusterIPService
                          default: LoadBalancerService
                          description: The type of the Service in front of Envoy.
                        containerPorts:
                          type: array
                          items:
                            type: object
                            required:
                              - name
                              - portNumber
                            properties:
                              name:
                                type: string
                                minLength: 1
                                maxLength: 253
                                description: http or https.
                              portNumber:
                                type: integer
                                format: int32
                                minimum: 1
                                maximum: 65535
                          minItems: 2
                          maxItems: 2
                          default:
                            - name: http
                              portNumber: 8080
                            - name: https
                              portNumber: 8443
                          description: The ports that Envoy listens on in its pod.
                        nodePorts:
                          type: array
                          items:
                            type: object
                            required:
                              - name
                            properties:
                              name:
                                type: string
                                minLength: 1
                                maxLength: 253
                                description: http or https.
                              portNumber:
                                type: integer
                                format: int32
                                minimum: 1
                                maximum: 65535
                          minItems: 2
                          maxItems: 2
                          description: For NodePortService. Kubernetes picks any number that is left out.
                        loadBalancer:
                          type: object
                          properties:
                            scope:
                              type: string
                              enum:
                                - Internal
                                - External
                              default: External
                              description: Internal keeps it inside the cloud's private network.
                            providerParameters:
                              type: object
                              properties:
                                type:
                                  type: string
                                  enum:
                                    - AWS
                                    - Azure
                                    - GCP
                                  default: AWS
                                aws:
                                  type: object
                                  properties:
                                    type:
                                      type: string
                                      enum:
                                        - Classic
                                        - NLB
                                      default: Classic
                                    allocationIds:
                                      type: array
                                      items:
                                        type: string
                                      description: Elastic IPs for an External NLB, one for each subnet.
                                azure:
                                  type: object
                                  properties:
                                    address:
                                      type: string
                                      minLength: 1
                                      maxLength: 253
                                      description: An IP address that you have reserved for it.
                                    resourceGroup:
                                      type: string
                                      minLength: 1
                                      maxLength: 90
                                      description: The group that holds the address of an External load balancer.
                                    subnet:
                                      type: string
                                      minLength: 1
                                      maxLength: 80
                                      description: The subnet of an Internal load balancer.
                                gcp:
                                  type: object
                                  properties:
                                    address:
                                      type: string
                                      minLength: 1
                                      maxLength: 253
                                      description: An IP address that you have reserved for it.
                                    subnet:
                                      type: string
                                      minLength: 1
                                      maxLength: 63
                                      description: The subnet of an Internal load balancer.
                              default: {}
                              description: The cloud, and at most the block that is named after it.
                          default: {}
                          description: For LoadBalancerService.
                      default: {}
                      description: How traffic reaches Envoy.
                  default: {}
                nodePlacement:
                  type: object
                  properties:
                    contour:
                      type: object
                      properties:
                        nodeSelector:
                          type: object
                          additionalProperties:
                            type: string
                          description: Labels that a node must have.
                        tolerations:
                          type: array
                          items:
                            type: object
                            properties:
                              key:
                                type: string
                              operator:
                                type: string
                              value:
                                type: string
                              effect:
                                type: string
                              tolerationSeconds:
                                type: integer
                                format: int64
                          description: As in a pod's spec.
                      description: Where Contour's pods may run.
                    envoy:
                      type: object
                      properties:
                        nodeSelector:
                          type: object
                          additionalProperties:
                            type: string
                          description: Labels that a node must have.
                        tolerations:
                          type: array
                          items:
                            type: object
                            properties:
                              key:
                                type: string
                              operator:
                                type: string
                              value:
                                type: string
                              effect:
                                type: string
                              tolerationSeconds:
                                type: integer
                                format: int64
                          description: As in a pod's spec.
                      description: Where Envoy's pods may run.
                ingressClassName:
                  type: string
                  minLength: 1
                  maxLength: 253
                  description: Serve only Ingresses and HTTPProxies of this class.
                gatewayClassRef:
                  type: string
                  maxLength: 253
                  description: Makes this the parameters of a GatewayClass. Nothing runs until the class has a Gateway.
                gatewayControllerName:
                  type: string
                  maxLength: 253
                  description: "Ignored: Contour dropped this setting in v1.29."
                enableExternalNameService:
                  type: boolean
                  description: Lets routes lead to Services of type ExternalName.
              default: {}
            status:
              type: object
              required:
                - availableContours
                - availableEnvoys
              properties:
                availableContours:
                  type: integer
                  format: int32
                  description: Contour pods that are available.
                availableEnvoys:
                  type: integer
                  format: int32
                  description: Envoy pods that are available.
                conditions:
                  type: array
                  items:
                    type: object
                    required:
                      - type
                      - status
                      - reason
                      - message
                      - lastTransitionTime
                    properties:
                      type:
                        type: string
                        maxLength: 316
                      status:
                        type: string
                        enum:
                          - "True"
                          - "False"
                          - Unknown
                      reason:
                        type: string
                        minLength: 1
                        maxLength: 1024
                        pattern: ^[A-Za-z]([A-Za-z0-9_,:]*[A-Za-z0-9_])?$
                      message:
                        type: string
                        maxLength: 32768
                      lastTransitionTime:
                        type: string
                        format: date-time
                      observedGeneration:
                        type: integer
                        format: int64
                        minimum: 0
                  x-kubernetes-list-type: map
                  x-kubernetes-list-map-keys:
                    - type
          description: One Contour ingress controller, with an Envoy on every node.
