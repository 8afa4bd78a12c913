apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  name: iconix-to-redis
spec:
  podSelector:
    matchExpressions:
      - {{ include "iconix.redisUsers" . }}
  policyTypes: [Egress]
  egress:
{{- if not .Values.redis.enabled }}
    {{- include "iconix.ports" .Values.network.redisPorts | nindent 4 }}
{{- else }}
    - to:
        - podSelector:
            matchLabels: { app.kubernetes.io/name: iconix-redis }
      ports:
        - { port: 6379 }
---
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  name: iconix-redis
spec:
  podSelector:
    matchLabels: { app.kubernetes.io/name: iconix-redis }
  policyTypes: [Ingress]
  ingress:
    - from:
        - podSelector:
            matchExpressions:
              - {{ include "iconix.redisUsers" . }}
      ports:
        - { port: 6379 }
{{- end }}
