# Gateways and callers. They need a Secret named iconix-redis with REDIS_URL, which an overlay provides.
apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization
resources:
  - namespace.yaml
  - gateway.yaml
  - caller.yaml
  - network.yaml
configMapGenerator:
  # The name ends in a hash of the settings, so changing one rolls the pods.
  - name: iconix-settings
    literals:
      - ICONIX_PROXY_HOPS=1
