# Lets the game reach port 443, for a picture store or the webhook.
apiVersion: kustomize.config.k8s.io/v1alpha1
kind: Component
resources:
  - network.yaml
