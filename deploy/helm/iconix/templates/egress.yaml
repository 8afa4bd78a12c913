{{- with .Values.network.egressPorts }}
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  name: iconix-egress
spec:
  podSelector:
    matchExpressions:
      - {{ include "iconix.redisUsers" . }}
  policyTypes: [Egress]
  egress:
    # For a picture store and the webhook.
    {{- include "iconix.ports" . | nindent 4 }}
{{- end }}
