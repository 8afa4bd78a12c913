# Generated from deploy/helm/iconix/templates/caller.yaml by tools/generate_manifests.py.
apiVersion: apps/v1
kind: Deployment
metadata:
  name: iconix-caller
spec:
  replicas: 2
  minReadySeconds: 5
  strategy:
    rollingUpdate: { maxUnavailable: 0, maxSurge: 1 }
  selector:
    matchLabels: { app.kubernetes.io/name: iconix-caller }
  template:
    metadata:
      labels: { app.kubernetes.io/name: iconix-caller }
    spec:
      automountServiceAccountToken: false
      enableServiceLinks: false
      securityContext:
        runAsNonRoot: true
        runAsUser: 10001
        runAsGroup: 10001
        seccompProfile: { type: RuntimeDefault }
      terminationGracePeriodSeconds: 30
      topologySpreadConstraints:
        - maxSkew: 1
          topologyKey: kubernetes.io/hostname
          whenUnsatisfiable: ScheduleAnyway
          labelSelector:
            matchLabels: { app.kubernetes.io/name: iconix-caller }
      containers:
        - name: caller
          image: iconix-bingo:0.2.0
          command: [iconix, caller, --port, "9100"]
          ports:
            - { name: metrics, containerPort: 9100 }
          resources:
            limits:
              memory: 640Mi
            requests:
              cpu: 100m
              memory: 128Mi
          # A rollout stops an old caller only once a new one is calling.
          readinessProbe:
            httpGet: { path: /readyz, port: metrics }
            periodSeconds: 5
            timeoutSeconds: 3
          envFrom:
            - configMapRef: { name: iconix-settings }
            - secretRef: { name: "iconix-secrets", optional: true }
          env:
            - name: REDIS_URL
              valueFrom:
                secretKeyRef: { name: "iconix-redis", key: REDIS_URL }
          startupProbe:
            httpGet: { path: /healthz, port: metrics }
            periodSeconds: 2
            failureThreshold: 30
          livenessProbe:
            httpGet: { path: /healthz, port: metrics }
            timeoutSeconds: 5
          securityContext:
            allowPrivilegeEscalation: false
            readOnlyRootFilesystem: true
            capabilities: { drop: [ALL] }
          volumeMounts:
            - { name: uploads, mountPath: /tmp }
      volumes:
        - name: uploads
          emptyDir: { sizeLimit: 1Gi }
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata:
  name: iconix-caller
spec:
  maxUnavailable: 1
  # While Redis is away no pod is ready, and that must not hold up a node's drain.
  unhealthyPodEvictionPolicy: AlwaysAllow
  selector:
    matchLabels: { app.kubernetes.io/name: iconix-caller }
