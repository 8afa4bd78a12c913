# Generated from deploy/helm/iconix/templates/egress.yaml by tools/generate_manifests.py.
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  name: iconix-egress
spec:
  podSelector:
    matchExpressions:
      - { key: app.kubernetes.io/name, operator: In, values: [iconix-gateway, iconix-caller, iconix-backup] }
  policyTypes: [Egress]
  egress:
    # For a picture store and the webhook.
    - ports:
        - { port: 443 }
