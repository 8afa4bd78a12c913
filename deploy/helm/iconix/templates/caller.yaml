apiVersion: apps/v1
kind: Deployment
metadata:
  name: iconix-caller
spec:
  replicas: {{ int .Values.caller.replicas }}
  minReadySeconds: 5
  strategy:
    rollingUpdate: { maxUnavailable: 0, maxSurge: 1 }
  selector:
    matchLabels: { app.kubernetes.io/name: iconix-caller }
  template:
    metadata:
      labels: { app.kubernetes.io/name: iconix-caller }
      {{- include "iconix.settingsHash" . }}
    spec:
      {{- include "iconix.pod" . | nindent 6 }}
      terminationGracePeriodSeconds: 30
      topologySpreadConstraints:
        - maxSkew: 1
          topologyKey: kubernetes.io/hostname
          whenUnsatisfiable: ScheduleAnyway
          labelSelector:
            matchLabels: { app.kubernetes.io/name: iconix-caller }
      containers:
        - name: caller
          image: {{ include "iconix.image" . }}
          command: [iconix, caller, --port, "9100"]
          ports:
            - { name: metrics, containerPort: 9100 }
          resources:
            {{- toYaml .Values.caller.resources | nindent 12 }}
          # A rollout stops an old caller only once a new one is calling.
          readinessProbe:
            httpGet: { path: /readyz, port: metrics }
            periodSeconds: 5
            timeoutSeconds: 3
          {{- include "iconix.environment" (list . "iconix-redis") | nindent 10 }}
          startupProbe:
            httpGet: { path: /healthz, port: metrics }
            periodSeconds: 2
            failureThreshold: 30
          livenessProbe:
            httpGet: { path: /healthz, port: metrics }
            timeoutSeconds: 5
          {{- include "iconix.restricted" . | nindent 10 }}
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
