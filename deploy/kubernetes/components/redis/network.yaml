# Generated from deploy/helm/iconix/templates/redis-network.yaml by tools/generate_manifests.py.
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  name: iconix-to-redis
spec:
  podSelector:
    matchExpressions:
      - { key: app.kubernetes.io/name, operator: In, values: [iconix-gateway, iconix-caller, iconix-backup] }
  policyTypes: [Egress]
  egress:
    - to:
        - podSelector:
            matchLabels: { app.kubernetes.io/name: iconix-redis }
      ports:
        - { port: 6379 }
---
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  name: iconix-redis
spec:
  podSelector:
    matchLabels: { app.kubernetes.io/name: iconix-redis }
  policyTypes: [Ingress]
  ingress:
    - from:
        - podSelector:
            matchExpressions:
              - { key: app.kubernetes.io/name, operator: In, values: [iconix-gateway, iconix-caller, iconix-backup] }
      ports:
        - { port: 6379 }
