{{- /* Google's load balancer adds its own address after the client's. */}}
{{- $hops := dict "ICONIX_PROXY_HOPS" (ternary 2 1 .Values.route.gke) }}
apiVersion: v1
kind: ConfigMap
metadata:
  name: iconix-settings
data:
  {{- range $name, $value := mergeOverwrite $hops .Values.settings }}
  {{ $name }}: {{ kindIs "string" $value | ternary $value (toJson $value) | quote }}
  {{- end }}
