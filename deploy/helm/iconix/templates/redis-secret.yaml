{{- if .Values.redis.enabled }}
apiVersion: v1
kind: Secret
metadata:
  name: iconix-redis
stringData:
  REDIS_URL: redis://iconix-redis:6379/0
{{- end }}
