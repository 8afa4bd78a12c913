# A nightly backup to a volume, and a job that restores the newest.
apiVersion: kustomize.config.k8s.io/v1alpha1
kind: Component
resources:
  - backups.yaml
