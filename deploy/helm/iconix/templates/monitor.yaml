{{- if .Values.monitoring.enabled }}
apiVersion: monitoring.coreos.com/v1
kind: PodMonitor
metadata:
  name: iconix
  {{- with .Values.monitoring.labels }}
  labels: {{ toJson . }}
  {{- end }}
spec:
  # The alerts and the dashboard know the jobs by these names.
  jobLabel: app.kubernetes.io/name
  selector:
    matchExpressions:
      - { key: app.kubernetes.io/name, operator: In, values: [iconix-gateway, iconix-caller, iconix-probe] }
  podMetricsEndpoints:
    - { port: metrics, path: /metrics, interval: 10s }
---
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  name: iconix-metrics
spec:
  podSelector:
    matchExpressions:
      - { key: app.kubernetes.io/name, operator: In, values: [iconix-gateway, iconix-caller, iconix-probe] }
  policyTypes: [Ingress]
  ingress:
    # Pods with the operator's label for Prometheus, in whichever namespace it runs.
    - from:
        - namespaceSelector: {}
          podSelector:
            matchExpressions:
              - { key: app.kubernetes.io/name, operator: In, values: [prometheus, prometheus-agent] }
      ports:
        - { port: 9100 }
{{- end }}
