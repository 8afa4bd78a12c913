# Generated from deploy/helm/iconix/templates/network.yaml by tools/generate_manifests.py.
# Everything is closed but the game's port and DNS. Other policies open Redis and the metrics.
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  name: iconix-default
spec:
  podSelector:
    matchExpressions:
      - { key: app.kubernetes.io/name, operator: In, values: [iconix-gateway, iconix-caller, iconix-redis, iconix-backup] }
  policyTypes: [Ingress, Egress]
  egress:
    # To any address, because a node-local DNS cache is not a pod.
    - ports:
        - { port: 53, protocol: UDP }
        - { port: 53, protocol: TCP }
---
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  name: iconix-players
spec:
  podSelector:
    matchLabels: { app.kubernetes.io/name: iconix-gateway }
  policyTypes: [Ingress]
  ingress:
    # From any address, because a cloud's load balancer is not a pod.
    - ports:
        - { port: 3000 }
