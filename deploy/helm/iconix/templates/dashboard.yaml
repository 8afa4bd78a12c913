{{- if .Values.monitoring.enabled }}
apiVersion: v1
kind: ConfigMap
metadata:
  name: iconix-dashboard
  # For the sidecar that kube-prometheus-stack runs beside Grafana.
  labels: { grafana_dashboard: "1" }
data:
  iconix.json: {{ .Files.Get "files/dashboard.json" | quote }}
{{- end }}
