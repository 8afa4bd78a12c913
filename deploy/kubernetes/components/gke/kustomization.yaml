# For GKE's own Gateway controller. List it after `route`.
apiVersion: kustomize.config.k8s.io/v1alpha1
kind: Component
resources:
  - policies.yaml
configMapGenerator:
  - name: iconix-settings
    behavior: merge
    literals:
      # Google's load balancer adds its own address after the client's.
      - ICONIX_PROXY_HOPS=2
patches:
  # It rejects a route with `timeouts`. The backend's policy takes their place.
  - target: { kind: HTTPRoute }
    patch: |-
      - op: replace
        path: /spec/rules
        value: [{ backendRefs: [{ name: iconix-gateway, port: 80 }] }]
  # It knows only HTTP, HTTPS and HTTP2, and passes WebSockets on any.
  - target: { kind: Service, name: iconix-gateway }
    patch: |-
      - { op: replace, path: /spec/ports/0/appProtocol, value: HTTP }
