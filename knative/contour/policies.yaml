# Generated from the declarations by `npm run generate`. Do not edit.
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicy
metadata:
  name: knop-contour-reconciler
  labels:
    app.kubernetes.io/part-of: knop
    knop.dev/operator: contour
spec:
  failurePolicy: Fail
  matchConstraints:
    matchPolicy: Equivalent
    namespaceSelector: {}
    objectSelector: {}
    resourceRules:
      - apiGroups:
          - ""
        apiVersions:
          - v1
        resources:
          - services
        operations:
          - CREATE
          - UPDATE
          - DELETE
        scope: Namespaced
      - apiGroups:
          - apps
        apiVersions:
          - v1
        resources:
          - daemonsets
        operations:
          - CREATE
          - UPDATE
          - DELETE
        scope: Namespaced
      - apiGroups:
          - apps
        apiVersions:
          - v1
        resources:
          - deployments
        operations:
          - CREATE
          - UPDATE
          - DELETE
        scope: Namespaced
      - apiGroups:
          - batch
        apiVersions:
          - v1
        resources:
          - jobs
        operations:
          - CREATE
          - UPDATE
          - DELETE
        scope: Namespaced
      - apiGroups:
          - ""
        apiVersions:
          - v1
        resources:
          - configmaps
        operations:
          - CREATE
          - UPDATE
          - DELETE
        scope: Namespaced
      - apiGroups:
          - rbac.authorization.k8s.io
        apiVersions:
          - v1
        resources:
          - rolebindings
        operations:
          - CREATE
          - UPDATE
          - DELETE
        scope: Namespaced
      - apiGroups:
          - rbac.authorization.k8s.io
        apiVersions:
          - v1
        resources:
          - roles
        operations:
          - CREATE
          - UPDATE
          - DELETE
        scope: Namespaced
      - apiGroups:
          - ""
        apiVersions:
          - v1
        resources:
          - serviceaccounts
        operations:
          - CREATE
          - UPDATE
          - DELETE
        scope: Namespaced
      - apiGroups:
          - rbac.authorization.k8s.io
        apiVersions:
          - v1
        resources:
          - clusterrolebindings
        operations:
          - CREATE
          - UPDATE
          - DELETE
        scope: Cluster
      - apiGroups:
          - rbac.authorization.k8s.io
        apiVersions:
          - v1
        resources:
          - clusterroles
        operations:
          - CREATE
          - UPDATE
          - DELETE
        scope: Cluster
      - apiGroups:
          - ""
        apiVersions:
          - v1
        resources:
          - namespaces
        operations:
          - CREATE
          - DELETE
        scope: Cluster
      - apiGroups:
          - coordination.k8s.io
        apiVersions:
          - v1
        resources:
          - leases
        operations:
          - CREATE
          - UPDATE
        scope: Namespaced
      - apiGroups:
          - ""
        apiVersions:
          - v1
        resources:
          - secrets
        operations:
          - CREATE
          - UPDATE
        scope: Namespaced
  matchConditions:
    - name: account
      expression: request.userInfo.username == "system:serviceaccount:knop-system:contour-reconciler"
  validations:
    - expression: |-
        !(request.resource.group == "" && request.resource.resource == "services" && request.?subResource.orValue('') == "" && request.operation in ["CREATE","UPDATE","DELETE"]) ||
        [object, oldObject].all(target, target == null || (target.metadata.?labels[?"contour.operator.projectcontour.io/owning-contour-name"].hasValue() && target.metadata.?labels[?"contour.operator.projectcontour.io/owning-contour-namespace"].hasValue()))
      message: "contour-reconciler may not write this Service: it must have the labels contour.operator.projectcontour.io/owning-contour-name,contour.operator.projectcontour.io/owning-contour-namespace"
      reason: Forbidden
    - expression: |-
        !(request.resource.group == "apps" && request.resource.resource == "daemonsets" && request.?subResource.orValue('') == "" && request.operation in ["CREATE","UPDATE","DELETE"]) ||
        [object, oldObject].all(target, target == null || (target.metadata.?labels[?"contour.operator.projectcontour.io/owning-contour-name"].hasValue() && target.metadata.?labels[?"contour.operator.projectcontour.io/owning-contour-namespace"].hasValue()))
      message: "contour-reconciler may not write this DaemonSet: it must have the labels contour.operator.projectcontour.io/owning-contour-name,contour.operator.projectcontour.io/owning-contour-namespace"
      reason: Forbidden
    - expression: |-
        !(request.resource.group == "apps" && request.resource.resource == "deployments" && request.?subResource.orValue('') == "" && request.operation in ["CREATE","UPDATE","DELETE"]) ||
        [object, oldObject].all(target, target == null || (target.metadata.?labels[?"contour.operator.projectcontour.io/owning-contour-name"].hasValue() && target.metadata.?labels[?"contour.operator.projectcontour.io/owning-contour-namespace"].hasValue()))
      message: "contour-reconciler may not write this Deployment: it must have the labels contour.operator.projectcontour.io/owning-contour-name,contour.operator.projectcontour.io/owning-contour-namespace"
      reason: Forbidden
    - expression: |-
        !(request.resource.group == "batch" && request.resource.resource == "jobs" && request.?subResource.orValue('') == "" && request.operation in ["CREATE","UPDATE","DELETE"]) ||
        [object, oldObject].all(target, target == null || (target.metadata.?labels[?"contour.operator.projectcontour.io/owning-contour-name"].hasValue() && target.metadata.?labels[?"contour.operator.projectcontour.io/owning-contour-namespace"].hasValue()))
      message: "contour-reconciler may not write this Job: it must have the labels contour.operator.projectcontour.io/owning-contour-name,contour.operator.projectcontour.io/owning-contour-namespace"
      reason: Forbidden
    - expression: |-
        !(request.resource.group == "" && request.resource.resource == "configmaps" && request.?subResource.orValue('') == "" && request.operation in ["CREATE","UPDATE","DELETE"]) ||
        [object, oldObject].all(target, target == null || (target.metadata.?labels[?"contour.operator.projectcontour.io/owning-contour-name"].hasValue() && target.metadata.?labels[?"contour.operator.projectcontour.io/owning-contour-namespace"].hasValue()))
      message: "contour-reconciler may not write this ConfigMap: it must have the labels contour.operator.projectcontour.io/owning-contour-name,contour.operator.projectcontour.io/owning-contour-namespace"
      reason: Forbidden
    - expression: |-
        !(request.resource.group == "rbac.authorization.k8s.io" && request.resource.resource == "rolebindings" && request.?subResource.orValue('') == "" && request.operation in ["CREATE","UPDATE","DELETE"]) ||
        [object, oldObject].all(target, target == null || (target.metadata.?labels[?"contour.operator.projectcontour.io/owning-contour-name"].hasValue() && target.metadata.?labels[?"contour.operator.projectcontour.io/owning-contour-namespace"].hasValue()))
      message: "contour-reconciler may not write this RoleBinding: it must have the labels contour.operator.projectcontour.io/owning-contour-name,contour.operator.projectcontour.io/owning-contour-namespace"
      reason: Forbidden
    - expression: |-
        !(request.resource.group == "rbac.authorization.k8s.io" && request.resource.resource == "roles" && request.?subResource.orValue('') == "" && request.operation in ["CREATE","UPDATE","DELETE"]) ||
        [object, oldObject].all(target, target == null || (target.metadata.?labels[?"contour.operator.projectcontour.io/owning-contour-name"].hasValue() && target.metadata.?labels[?"contour.operator.projectcontour.io/owning-contour-namespace"].hasValue()))
      message: "contour-reconciler may not write this Role: it must have the labels contour.operator.projectcontour.io/owning-contour-name,contour.operator.projectcontour.io/owning-contour-namespace"
      reason: Forbidden
    - expression: |-
        !(request.resource.group == "" && request.resource.resource == "serviceaccounts" && request.?subResource.orValue('') == "" && request.operation in ["CREATE","UPDATE","DELETE"]) ||
        [object, oldObject].all(target, target == null || (target.metadata.?labels[?"contour.operator.projectcontour.io/owning-contour-name"].hasValue() && target.metadata.?labels[?"contour.operator.projectcontour.io/owning-contour-namespace"].hasValue()))
      message: "contour-reconciler may not write this ServiceAccount: it must have the labels contour.operator.projectcontour.io/owning-contour-name,contour.operator.projectcontour.io/owning-contour-namespace"
      reason: Forbidden
    - expression: |-
        !(request.resource.group == "rbac.authorization.k8s.io" && request.resource.resource == "clusterrolebindings" && request.?subResource.orValue('') == "" && request.operation in ["CREATE","UPDATE","DELETE"]) ||
        [object, oldObject].all(target, target == null || (target.metadata.?labels[?"contour.operator.projectcontour.io/owning-contour-name"].hasValue() && target.metadata.?labels[?"contour.operator.projectcontour.io/owning-contour-namespace"].hasValue()))
      message: "contour-reconciler may not write this ClusterRoleBinding: it must have the labels contour.operator.projectcontour.io/owning-contour-name,contour.operator.projectcontour.io/owning-contour-namespace"
      reason: Forbidden
    - expression: |-
        !(request.resource.group == "rbac.authorization.k8s.io" && request.resource.resource == "clusterroles" && request.?subResource.orValue('') == "" && request.operation in ["CREATE","UPDATE","DELETE"]) ||
        [object, oldObject].all(target, target == null || (target.metadata.?labels[?"contour.operator.projectcontour.io/owning-contour-name"].hasValue() && target.metadata.?labels[?"contour.operator.projectcontour.io/owning-contour-namespace"].hasValue()))
      message: "contour-reconciler may not write this ClusterRole: it must have the labels contour.operator.projectcontour.io/owning-contour-name,contour.operator.projectcontour.io/owning-contour-namespace"
      reason: Forbidden
    - expression: |-
        !(request.resource.group == "" && request.resource.resource == "namespaces" && request.?subResource.orValue('') == "" && request.operation in ["CREATE","DELETE"]) ||
        [object, oldObject].all(target, target == null || (target.metadata.?labels[?"contour.operator.projectcontour.io/owning-contour-name"].hasValue() && target.metadata.?labels[?"contour.operator.projectcontour.io/owning-contour-namespace"].hasValue()))
      message: "contour-reconciler may not write this Namespace: it must have the labels contour.operator.projectcontour.io/owning-contour-name,contour.operator.projectcontour.io/owning-contour-namespace"
      reason: Forbidden
    - expression: |-
        !(request.resource.group == "coordination.k8s.io" && request.resource.resource == "leases" && request.?subResource.orValue('') == "" && request.operation in ["CREATE","UPDATE"]) ||
        [object, oldObject].all(target, target == null || ((false)))
      message: "contour-reconciler may not write this Lease: it holds this right only to grant it to Contour"
      reason: Forbidden
    - expression: |-
        !(request.resource.group == "" && request.resource.resource == "secrets" && request.?subResource.orValue('') == "" && request.operation in ["CREATE","UPDATE"]) ||
        [object, oldObject].all(target, target == null || ((false)))
      message: "contour-reconciler may not write this Secret: it holds this right only to grant it to Contour"
      reason: Forbidden
---
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicyBinding
metadata:
  name: knop-contour-reconciler
  labels:
    app.kubernetes.io/part-of: knop
    knop.dev/operator: contour
spec:
  policyName: knop-contour-reconciler
  validationActions:
    - Deny
---
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicy
metadata:
  name: knop-contour-gatewayclass
  labels:
    app.kubernetes.io/part-of: knop
    knop.dev/operator: contour
spec:
  failurePolicy: Fail
  matchConstraints:
    matchPolicy: Equivalent
    namespaceSelector: {}
    objectSelector: {}
    resourceRules:
      - apiGroups:
          - gateway.networking.k8s.io
        apiVersions:
          - v1
        resources:
          - gatewayclasses
        operations:
          - UPDATE
        scope: Cluster
      - apiGroups:
          - gateway.networking.k8s.io
        apiVersions:
          - v1
        resources:
          - gatewayclasses/status
        operations:
          - UPDATE
        scope: Cluster
  matchConditions:
    - name: account
      expression: request.userInfo.username == "system:serviceaccount:knop-system:contour-gatewayclass"
  validations:
    - expression: |-
        !(request.resource.group == "gateway.networking.k8s.io" && request.resource.resource == "gatewayclasses" && request.?subResource.orValue('') == "" && request.operation in ["UPDATE"]) ||
        [object, oldObject].all(target, target == null || ((target.spec.controllerName == 'projectcontour.io/contour-operator')))
      message: "contour-gatewayclass may not write this GatewayClass: it may change only GatewayClasses of projectcontour.io/contour-operator"
      reason: Forbidden
    - expression: |-
        !(request.resource.group == "gateway.networking.k8s.io" && request.resource.resource == "gatewayclasses" && request.?subResource.orValue('') == "status" && request.operation in ["UPDATE"]) ||
        [object, oldObject].all(target, target == null || ((target.spec.controllerName == 'projectcontour.io/contour-operator')))
      message: "contour-gatewayclass may not write this GatewayClass: it may change only GatewayClasses of projectcontour.io/contour-operator"
      reason: Forbidden
---
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicyBinding
metadata:
  name: knop-contour-gatewayclass
  labels:
    app.kubernetes.io/part-of: knop
    knop.dev/operator: contour
spec:
  policyName: knop-contour-gatewayclass
  validationActions:
    - Deny
---
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicy
metadata:
  name: knop-contour-gateway
  labels:
    app.kubernetes.io/part-of: knop
    knop.dev/operator: contour
spec:
  failurePolicy: Fail
  matchConstraints:
    matchPolicy: Equivalent
    namespaceSelector: {}
    objectSelector: {}
    resourceRules:
      - apiGroups:
          - ""
        apiVersions:
          - v1
        resources:
          - services
        operations:
          - CREATE
          - UPDATE
          - DELETE
        scope: Namespaced
      - apiGroups:
          - apps
        apiVersions:
          - v1
        resources:
          - daemonsets
        operations:
          - CREATE
          - UPDATE
          - DELETE
        scope: Namespaced
      - apiGroups:
          - apps
        apiVersions:
          - v1
        resources:
          - deployments
        operations:
          - CREATE
          - UPDATE
          - DELETE
        scope: Namespaced
      - apiGroups:
          - batch
        apiVersions:
          - v1
        resources:
          - jobs
        operations:
          - CREATE
          - UPDATE
          - DELETE
        scope: Namespaced
      - apiGroups:
          - ""
        apiVersions:
          - v1
        resources:
          - configmaps
        operations:
          - CREATE
          - UPDATE
          - DELETE
        scope: Namespaced
      - apiGroups:
          - rbac.authorization.k8s.io
        apiVersions:
          - v1
        resources:
          - rolebindings
        operations:
          - CREATE
          - UPDATE
          - DELETE
        scope: Namespaced
      - apiGroups:
          - rbac.authorization.k8s.io
        apiVersions:
          - v1
        resources:
          - roles
        operations:
          - CREATE
          - UPDATE
          - DELETE
        scope: Namespaced
      - apiGroups:
          - ""
        apiVersions:
          - v1
        resources:
          - serviceaccounts
        operations:
          - CREATE
          - UPDATE
          - DELETE
        scope: Namespaced
      - apiGroups:
          - rbac.authorization.k8s.io
        apiVersions:
          - v1
        resources:
          - clusterrolebindings
        operations:
          - CREATE
          - UPDATE
          - DELETE
        scope: Cluster
      - apiGroups:
          - rbac.authorization.k8s.io
        apiVersions:
          - v1
        resources:
          - clusterroles
        operations:
          - CREATE
          - UPDATE
          - DELETE
        scope: Cluster
      - apiGroups:
          - ""
        apiVersions:
          - v1
        resources:
          - namespaces
        operations:
          - CREATE
        scope: Cluster
      - apiGroups:
          - coordination.k8s.io
        apiVersions:
          - v1
        resources:
          - leases
        operations:
          - CREATE
          - UPDATE
        scope: Namespaced
      - apiGroups:
          - ""
        apiVersions:
          - v1
        resources:
          - secrets
        operations:
          - CREATE
          - UPDATE
        scope: Namespaced
      - apiGroups:
          - gateway.networking.k8s.io
        apiVersions:
          - v1
        resources:
          - gatewayclasses
        operations:
          - UPDATE
        scope: Cluster
  matchConditions:
    - name: account
      expression: request.userInfo.username == "system:serviceaccount:knop-system:contour-gateway"
  validations:
    - expression: |-
        !(request.resource.group == "" && request.resource.resource == "services" && request.?subResource.orValue('') == "" && request.operation in ["CREATE","UPDATE","DELETE"]) ||
        [object, oldObject].all(target, target == null || (target.metadata.?labels[?"contour.operator.projectcontour.io/owning-contour-name"].hasValue() && target.metadata.?labels[?"contour.operator.projectcontour.io/owning-contour-namespace"].hasValue()))
      message: "contour-gateway may not write this Service: it must have the labels contour.operator.projectcontour.io/owning-contour-name,contour.operator.projectcontour.io/owning-contour-namespace"
      reason: Forbidden
    - expression: |-
        !(request.resource.group == "apps" && request.resource.resource == "daemonsets" && request.?subResource.orValue('') == "" && request.operation in ["CREATE","UPDATE","DELETE"]) ||
        [object, oldObject].all(target, target == null || (target.metadata.?labels[?"contour.operator.projectcontour.io/owning-contour-name"].hasValue() && target.metadata.?labels[?"contour.operator.projectcontour.io/owning-contour-namespace"].hasValue()))
      message: "contour-gateway may not write this DaemonSet: it must have the labels contour.operator.projectcontour.io/owning-contour-name,contour.operator.projectcontour.io/owning-contour-namespace"
      reason: Forbidden
    - expression: |-
        !(request.resource.group == "apps" && request.resource.resource == "deployments" && request.?subResource.orValue('') == "" && request.operation in ["CREATE","UPDATE","DELETE"]) ||
        [object, oldObject].all(target, target == null || (target.metadata.?labels[?"contour.operator.projectcontour.io/owning-contour-name"].hasValue() && target.metadata.?labels[?"contour.operator.projectcontour.io/owning-contour-namespace"].hasValue()))
      message: "contour-gateway may not write this Deployment: it must have the labels contour.operator.projectcontour.io/owning-contour-name,contour.operator.projectcontour.io/owning-contour-namespace"
      reason: Forbidden
    - expression: |-
        !(request.resource.group == "batch" && request.resource.resource == "jobs" && request.?subResource.orValue('') == "" && request.operation in ["CREATE","UPDATE","DELETE"]) ||
        [object, oldObject].all(target, target == null || (target.metadata.?labels[?"contour.operator.projectcontour.io/owning-contour-name"].hasValue() && target.metadata.?labels[?"contour.operator.projectcontour.io/owning-contour-namespace"].hasValue()))
      message: "contour-gateway may not write this Job: it must have the labels contour.operator.projectcontour.io/owning-contour-name,contour.operator.projectcontour.io/owning-contour-namespace"
      reason: Forbidden
    - expression: |-
        !(request.resource.group == "" && request.resource.resource == "configmaps" && request.?subResource.orValue('') == "" && request.operation in ["CREATE","UPDATE","DELETE"]) ||
        [object, oldObject].all(target, target == null || (target.metadata.?labels[?"contour.operator.projectcontour.io/owning-contour-name"].hasValue() && target.metadata.?labels[?"contour.operator.projectcontour.io/owning-contour-namespace"].hasValue()))
      message: "contour-gateway may not write this ConfigMap: it must have the labels contour.operator.projectcontour.io/owning-contour-name,contour.operator.projectcontour.io/owning-contour-namespace"
      reason: Forbidden
    - expression: |-
        !(request.resource.group == "rbac.authorization.k8s.io" && request.resource.resource == "rolebindings" && request.?subResource.orValue('') == "" && request.operation in ["CREATE","UPDATE","DELETE"]) ||
        [object, oldObject].all(target, target == null || (target.metadata.?labels[?"contour.operator.projectcontour.io/owning-contour-name"].hasValue() && target.metadata.?labels[?"contour.operator.projectcontour.io/owning-contour-namespace"].hasValue()))
      message: "contour-gateway may not write this RoleBinding: it must have the labels contour.operator.projectcontour.io/owning-contour-name,contour.operator.projectcontour.io/owning-contour-namespace"
      reason: Forbidden
    - expression: |-
        !(request.resource.group == "rbac.authorization.k8s.io" && request.resource.resource == "roles" && request.?subResource.orValue('') == "" && request.operation in ["CREATE","UPDATE","DELETE"]) ||
        [object, oldObject].all(target, target == null || (target.metadata.?labels[?"contour.operator.projectcontour.io/owning-contour-name"].hasValue() && target.metadata.?labels[?"contour.operator.projectcontour.io/owning-contour-namespace"].hasValue()))
      message: "contour-gateway may not write this Role: it must have the labels contour.operator.projectcontour.io/owning-contour-name,contour.operator.projectcontour.io/owning-contour-namespace"
      reason: Forbidden
    - expression: |-
        !(request.resource.group == "" && request.resource.resource == "serviceaccounts" && request.?subResource.orValue('') == "" && request.operation in ["CREATE","UPDATE","DELETE"]) ||
        [object, oldObject].all(target, target == null || (target.metadata.?labels[?"contour.operator.projectcontour.io/owning-contour-name"].hasValue() && target.metadata.?labels[?"contour.operator.projectcontour.io/owning-contour-namespace"].hasValue()))
      message: "contour-gateway may not write this ServiceAccount: it must have the labels contour.operator.projectcontour.io/owning-contour-name,contour.operator.projectcontour.io/owning-contour-namespace"
      reason: Forbidden
    - expression: |-
        !(request.resource.group == "rbac.authorization.k8s.io" && request.resource.resource == "clusterrolebindings" && request.?subResource.orValue('') == "" && request.operation in ["CREATE","UPDATE","DELETE"]) ||
        [object, oldObject].all(target, target == null || (target.metadata.?labels[?"contour.operator.projectcontour.io/owning-contour-name"].hasValue() && target.metadata.?labels[?"contour.operator.projectcontour.io/owning-contour-namespace"].hasValue()))
      message: "contour-gateway may not write this ClusterRoleBinding: it must have the labels contour.operator.projectcontour.io/owning-contour-name,contour.operator.projectcontour.io/owning-contour-namespace"
      reason: Forbidden
    - expression: |-
        !(request.resource.group == "rbac.authorization.k8s.io" && request.resource.resource == "clusterroles" && request.?subResource.orValue('') == "" && request.operation in ["CREATE","UPDATE","DELETE"]) ||
        [object, oldObject].all(target, target == null || (target.metadata.?labels[?"contour.operator.projectcontour.io/owning-contour-name"].hasValue() && target.metadata.?labels[?"contour.operator.projectcontour.io/owning-contour-namespace"].hasValue()))
      message: "contour-gateway may not write this ClusterRole: it must have the labels contour.operator.projectcontour.io/owning-contour-name,contour.operator.projectcontour.io/owning-contour-namespace"
      reason: Forbidden
    - expression: |-
        !(request.resource.group == "" && request.resource.resource == "namespaces" && request.?subResource.orValue('') == "" && request.operation in ["CREATE"]) ||
        [object, oldObject].all(target, target == null || (target.metadata.?labels[?"contour.operator.projectcontour.io/owning-contour-name"].hasValue() && target.metadata.?labels[?"contour.operator.projectcontour.io/owning-contour-namespace"].hasValue()))
      message: "contour-gateway may not write this Namespace: it must have the labels contour.operator.projectcontour.io/owning-contour-name,contour.operator.projectcontour.io/owning-contour-namespace"
      reason: Forbidden
    - expression: |-
        !(request.resource.group == "coordination.k8s.io" && request.resource.resource == "leases" && request.?subResource.orValue('') == "" && request.operation in ["CREATE","UPDATE"]) ||
        [object, oldObject].all(target, target == null || ((false)))
      message: "contour-gateway may not write this Lease: it holds this right only to grant it to Contour"
      reason: Forbidden
    - expression: |-
        !(request.resource.group == "" && request.resource.resource == "secrets" && request.?subResource.orValue('') == "" && request.operation in ["CREATE","UPDATE"]) ||
        [object, oldObject].all(target, target == null || ((false)))
      message: "contour-gateway may not write this Secret: it holds this right only to grant it to Contour"
      reason: Forbidden
    - expression: |-
        !(request.resource.group == "gateway.networking.k8s.io" && request.resource.resource == "gatewayclasses" && request.?subResource.orValue('') == "" && request.operation in ["UPDATE"]) ||
        [object, oldObject].all(target, target == null || ((target.spec.controllerName == 'projectcontour.io/contour-operator')))
      message: "contour-gateway may not write this GatewayClass: it may change only GatewayClasses of projectcontour.io/contour-operator"
      reason: Forbidden
---
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicyBinding
metadata:
  name: knop-contour-gateway
  labels:
    app.kubernetes.io/part-of: knop
    knop.dev/operator: contour
spec:
  policyName: knop-contour-gateway
  validationActions:
    - Deny
