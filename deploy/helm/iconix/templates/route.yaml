{{- if .Values.route.enabled }}
# `timeouts` needs the Gateway API 1.2 or later, and a controller that implements it.
apiVersion: gateway.networking.k8s.io/v1
kind: HTTPRoute
metadata:
  name: iconix
spec:
  {{- with .Values.route.parentRefs }}
  parentRefs: {{ toJson . }}
  {{- end }}
  {{- with .Values.route.hostnames }}
  hostnames: {{ toJson . }}
  {{- end }}
  rules:
    {{- /* GKE rejects a route with `timeouts`. Its backend's policy takes their place. */}}
    {{- if not .Values.route.gke }}
    - matches:
        - path: { type: PathPrefix, value: /socket.io/ }
      # No deadline: a long poll is held for 25 seconds, and Envoy's default is 15.
      timeouts: { request: 0s }
      backendRefs:
        - { name: iconix-gateway, port: 80 }
    - matches:
        - path: { type: PathPrefix, value: /decks }
        - path: { type: PathPrefix, value: /admin/api }
      # An upload is answered once it has been decoded, and a backup once it is whole.
      timeouts: { request: 600s }
      backendRefs:
        - { name: iconix-gateway, port: 80 }
    {{- end }}
    - backendRefs:
        - { name: iconix-gateway, port: 80 }
{{- end }}
