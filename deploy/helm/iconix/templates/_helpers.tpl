{{- define "iconix.image" -}}
{{ .Values.image.repository }}:{{ .Values.image.tag | default .Chart.AppVersion }}
{{- end }}

{{- define "iconix.placement" -}}
automountServiceAccountToken: false
enableServiceLinks: false
{{- with .Values.image.pullSecrets }}
imagePullSecrets:
  {{- range . }}
  - name: {{ quote . }}
  {{- end }}
{{- end }}
{{- with .Values.nodeSelector }}
nodeSelector: {{ toJson . }}
{{- end }}
{{- with .Values.tolerations }}
tolerations: {{ toJson . }}
{{- end }}
{{- end }}

{{- define "iconix.pod" -}}
{{ include "iconix.placement" . }}
securityContext:
  runAsNonRoot: true
  runAsUser: 10001
  runAsGroup: 10001
  seccompProfile: { type: RuntimeDefault }
{{- end }}

{{- define "iconix.restricted" -}}
securityContext:
  allowPrivilegeEscalation: false
  readOnlyRootFilesystem: true
  capabilities: { drop: [ALL] }
{{- end }}

{{/* A change of settings must roll the pods. */}}
{{- define "iconix.settingsHash" -}}
{{- if or .Values.settings .Values.route.gke }}
      annotations: { checksum/settings: {{ list .Values.settings .Values.route.gke | toJson | sha256sum | quote }} }
{{- end }}
{{- end }}

{{/* Takes the root, and the name of the Secret that has REDIS_URL. */}}
{{- define "iconix.environment" -}}
envFrom:
  - configMapRef: { name: iconix-settings }
  - secretRef: { name: {{ (first .).Values.secretName | quote }}, optional: true }
env:
  - name: REDIS_URL
    valueFrom:
      secretKeyRef: { name: {{ last . | quote }}, key: REDIS_URL }
{{- end }}

{{/* A label selector's rule for the pods that use Redis. */}}
{{- define "iconix.redisUsers" -}}
{ key: app.kubernetes.io/name, operator: In, values: [iconix-gateway, iconix-caller, iconix-backup] }
{{- end }}

{{- define "iconix.ports" -}}
- ports:
  {{- range . }}
    - { port: {{ int . }} }
  {{- end }}
{{- end }}
