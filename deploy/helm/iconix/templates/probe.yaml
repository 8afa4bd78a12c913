{{- if .Values.probe.enabled }}
{{- $url := coalesce .Values.probe.url .Values.settings.ICONIX_PUBLIC_URL "http://iconix-gateway" }}
apiVersion: apps/v1
kind: Deployment
metadata:
  name: iconix-probe
spec:
  replicas: 1
  selector:
    matchLabels: { app.kubernetes.io/name: iconix-probe }
  template:
    metadata:
      labels: { app.kubernetes.io/name: iconix-probe }
      {{- include "iconix.settingsHash" . }}
    spec:
      {{- include "iconix.pod" . | nindent 6 }}
      containers:
        - name: probe
          image: {{ include "iconix.image" . }}
          command: [iconix, probe, {{ quote $url }}, --every, "{{ int .Values.probe.everySeconds }}", --port, "9100"]
          ports:
            - { name: metrics, containerPort: 9100 }
          resources:
            requests: { cpu: 10m, memory: 96Mi }
            limits: { memory: 256Mi }
          envFrom:
            - configMapRef: { name: iconix-settings }
          # It is given no other secret.
          env:
            - name: ICONIX_STAFF_PASSPHRASE
              valueFrom:
                secretKeyRef: { name: {{ quote .Values.secretName }}, key: ICONIX_STAFF_PASSPHRASE, optional: true }
          livenessProbe:
            httpGet: { path: /metrics, port: metrics }
            initialDelaySeconds: 30
            timeoutSeconds: 5
          {{- include "iconix.restricted" . | nindent 10 }}
---
# Its way out stays open: the public address may lead to any port of a proxy inside the cluster.
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  name: iconix-probe
spec:
  podSelector:
    matchLabels: { app.kubernetes.io/name: iconix-probe }
  policyTypes: [Ingress]
{{- end }}
