# The probe of docs/probe.md. It plays at ICONIX_PUBLIC_URL.
apiVersion: kustomize.config.k8s.io/v1alpha1
kind: Component
resources:
  - probe.yaml
