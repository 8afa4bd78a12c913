# Generated from deploy/helm/iconix/templates/redis.yaml by tools/generate_manifests.py.
apiVersion: v1
kind: Service
metadata:
  name: iconix-redis
spec:
  selector: { app.kubernetes.io/name: iconix-redis }
  ports:
    - { name: redis, port: 6379, targetPort: redis }
---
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
      automountServiceAccountToken: false
      enableServiceLinks: false
      securityContext:
        runAsNonRoot: true
        runAsUser: 999
        runAsGroup: 1000
        fsGroup: 1000
        seccompProfile: { type: RuntimeDefault }
      containers:
        - name: redis
          image: redis:8.8.0-alpine
          args: [redis-server, --appendonly, "yes", --save, "", --maxmemory, 256mb, --maxmemory-policy, noeviction]
          ports:
            - { name: redis, containerPort: 6379 }
          resources:
            limits:
              memory: 640Mi
            requests:
              cpu: 100m
              memory: 320Mi
          readinessProbe:
            exec:
              command: [redis-cli, -e, ping]
            periodSeconds: 2
            timeoutSeconds: 2
          livenessProbe:
            tcpSocket: { port: redis }
          securityContext:
            allowPrivilegeEscalation: false
            readOnlyRootFilesystem: true
            capabilities: { drop: [ALL] }
          volumeMounts:
            - { name: data, mountPath: /data }
  volumeClaimTemplates:
    - metadata:
        name: data
      spec:
        accessModes: [ReadWriteOnce]
        resources:
          requests: { storage: 2Gi }
