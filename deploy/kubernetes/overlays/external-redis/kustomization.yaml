# The game on a Redis that you run or rent. Make the Secret iconix-redis yourself: see docs/kubernetes.md.
apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization
namespace: iconix
resources:
  - ../../base
  - network.yaml
components:
  - ../../components/route
  # - ../../components/gke
  - ../../components/monitoring
  # - ../../components/probe
  # - ../../components/backups
  # - ../../components/https-egress

# Everything below is yours to set.
images:
  - { name: iconix-bingo, newName: registry.example/iconix-bingo, newTag: 0.2.0 }
configMapGenerator:
  - name: iconix-settings
    behavior: merge
    literals:
      - ICONIX_PUBLIC_URL=https://bingo.example
labels:
  # kube-prometheus-stack picks up only monitors and rules that carry the name of its Helm release.
  - pairs: { release: kube-prometheus-stack }
patches:
  - target: { kind: HTTPRoute }
    patch: |-
      - { op: add, path: /spec/hostnames, value: [bingo.example] }
      - { op: add, path: /spec/parentRefs, value: [{ name: public, namespace: gateway-system }] }
