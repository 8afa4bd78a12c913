apiVersion: apps/v1
kind: Deployment
metadata:
  name: iconix-gateway
spec:
  # No `replicas`: each apply would undo the autoscaler's choice.
  minReadySeconds: 5
  strategy:
    rollingUpdate: { maxUnavailable: 0, maxSurge: 1 }
  selector:
    matchLabels: { app.kubernetes.io/name: iconix-gateway }
  template:
    metadata:
      labels: { app.kubernetes.io/name: iconix-gateway }
      {{- include "iconix.settingsHash" . }}
    spec:
      {{- include "iconix.pod" . | nindent 6 }}
      terminationGracePeriodSeconds: {{ .Values.settings.ICONIX_DRAIN_SECONDS | default 5 | float64 | ceil | add 20 | max 40 }}
      topologySpreadConstraints:
        - maxSkew: 1
          topologyKey: kubernetes.io/hostname
          whenUnsatisfiable: ScheduleAnyway
          labelSelector:
            matchLabels: { app.kubernetes.io/name: iconix-gateway }
      containers:
        - name: gateway
          image: {{ include "iconix.image" . }}
          command: [iconix, gateway, --port, "3000", --metrics-port, "9100"]
          ports:
            - { name: http, containerPort: 3000 }
            - { name: metrics, containerPort: 9100 }
          resources:
            {{- toYaml .Values.gateway.resources | nindent 12 }}
          # The route must forget this pod before its players are told to reconnect.
          lifecycle:
            preStop:
              sleep: { seconds: 5 }
          # Patient, because a short loss of Redis would otherwise take every gateway off the route at once.
          readinessProbe:
            httpGet: { path: /readyz, port: http }
            periodSeconds: 5
            timeoutSeconds: 3
            failureThreshold: 6
          {{- include "iconix.environment" (list . "iconix-redis") | nindent 10 }}
          startupProbe:
            httpGet: { path: /healthz, port: http }
            periodSeconds: 2
            failureThreshold: 30
          livenessProbe:
            httpGet: { path: /healthz, port: http }
            timeoutSeconds: 5
          {{- include "iconix.restricted" . | nindent 10 }}
          volumeMounts:
            - { name: uploads, mountPath: /tmp }
      volumes:
        - name: uploads
          emptyDir: { sizeLimit: 1Gi }
---
# The metrics port is left out, so no route can reach it.
apiVersion: v1
kind: Service
metadata:
  name: iconix-gateway
spec:
  selector: { app.kubernetes.io/name: iconix-gateway }
  ports:
    - { name: http, port: 80, targetPort: http, appProtocol: {{ ternary "HTTP" "kubernetes.io/ws" .Values.route.gke }} }
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata:
  name: iconix-gateway
spec:
  maxUnavailable: 1
  # While Redis is away no pod is ready, and that must not hold up a node's drain.
  unhealthyPodEvictionPolicy: AlwaysAllow
  selector:
    matchLabels: { app.kubernetes.io/name: iconix-gateway }
---
apiVersion: autoscaling/v2
kind: HorizontalPodAutoscaler
metadata:
  name: iconix-gateway
spec:
  scaleTargetRef: { apiVersion: apps/v1, kind: Deployment, name: iconix-gateway }
  minReplicas: {{ int .Values.gateway.minReplicas }}
  maxReplicas: {{ int .Values.gateway.maxReplicas }}
  metrics:
    # Early, because a new gateway takes only new connections.
    - type: Resource
      resource:
        name: cpu
        target: { type: Utilization, averageUtilization: 60 }
    # People who only wait use sockets and little CPU. This is about 17,000 of a gateway's 30,000.
    - type: Resource
      resource:
        name: memory
        target: { type: AverageValue, averageValue: 400Mi }
  behavior:
    # A streamer's link brings its whole crowd within a minute.
    scaleUp:
      stabilizationWindowSeconds: 0
      policies:
        - { type: Percent, value: 200, periodSeconds: 15 }
    # Each gateway that goes makes its players reconnect.
    scaleDown:
      stabilizationWindowSeconds: 900
      policies:
        - { type: Pods, value: 1, periodSeconds: 300 }
