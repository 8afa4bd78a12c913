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
    - ports:
        - { port: 6379 }
        - { port: 6380 }
        - { port: 26379 }
