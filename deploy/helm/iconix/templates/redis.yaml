{{- if .Values.redis.enabled }}
apiVersion: apps/v1
kind: StatefulSet
metadata:
  name: iconix-redis
spec:
  serviceName: iconix-redis
  replicas: 1
  selector:
    matchLabels: { app.kubernetes.io/name: iconix-redis }
  template:
    metadata:
      labels: { app.kubernetes.io/name: iconix-redis }
    spec:
      {{- include "iconix.placement" . | nindent 6 }}
      securityContext:
        runAsNonRoot: true
        runAsUser: 999
        runAsGroup: 1000
        fsGroup: 1000
        seccompProfile: { type: RuntimeDefault }
      containers:
        - name: redis
          image: redis:8.8.0-alpine
          args: [redis-server, --appendonly, "yes", --save, "", --maxmemory, {{ .Values.redis.maxmemory }}, --maxmemory-policy, noeviction]
          ports:
            - { name: redis, containerPort: 6379 }
          resources:
            {{- toYaml .Values.redis.resources | nindent 12 }}
          readinessProbe:
            exec:
              command: [redis-cli, -e, ping]
            periodSeconds: 2
            timeoutSeconds: 2
          livenessProbe:
            tcpSocket: { port: redis }
          {{- include "iconix.restricted" . | nindent 10 }}
          volumeMounts:
            - { name: data, mountPath: /data }
  volumeClaimTemplates:
    - metadata:
        name: data
      spec:
        accessModes: [ReadWriteOnce]
        {{- with .Values.redis.storageClass }}
        storageClassName: {{ quote . }}
        {{- end }}
        resources:
          requests: { storage: {{ .Values.redis.storage }} }
---
apiVersion: v1
kind: Service
metadata:
  name: iconix-redis
spec:
  selector: { app.kubernetes.io/name: iconix-redis }
  ports:
    - { name: redis, port: 6379, targetPort: redis }
{{- end }}
