{{- if .Values.backups.enabled }}
{{- $backups := .Values.backups }}
apiVersion: v1
kind: PersistentVolumeClaim
metadata:
  name: iconix-backups
  annotations: { helm.sh/resource-policy: keep }
spec:
  accessModes: [ReadWriteOnce]
  {{- with $backups.storageClass }}
  storageClassName: {{ quote . }}
  {{- end }}
  resources:
    requests: { storage: {{ $backups.storage }} }
{{- range $job := list "backup" "restore" }}
---
apiVersion: batch/v1
kind: CronJob
metadata:
  name: iconix-{{ $job }}
spec:
  {{- if eq $job "backup" }}
  schedule: {{ quote $backups.schedule }}
  timeZone: {{ quote $backups.timeZone }}
  {{- else }}
  # Only a pattern for `kubectl create job --from=cronjob/iconix-restore`. There is no 31 February.
  suspend: true
  schedule: "0 0 31 2 *"
  {{- end }}
  concurrencyPolicy: Forbid
  jobTemplate:
    spec:
      backoffLimit: 2
      # One that hung would hold up all later ones.
      activeDeadlineSeconds: 14400
      template:
        metadata:
          labels: { app.kubernetes.io/name: iconix-backup }
        spec:
          restartPolicy: Never
          {{- include "iconix.pod" $ | nindent 10 }}
            fsGroup: 10001
          containers:
            - name: {{ $job }}
              image: {{ include "iconix.image" $ }}
              {{- if eq $job "backup" }}
              command: [iconix, backup, --keep, "{{ int $backups.keep }}", /backups]
              {{- else }}
              command: [iconix, restore, {{ printf "/backups/%s" $backups.restoreFrom | quote }}]
              {{- end }}
              resources:
                requests: { cpu: 100m, memory: 128Mi }
                limits: { memory: 640Mi }
              {{- include "iconix.environment" (list $ $backups.redisSecretName) | nindent 14 }}
              {{- include "iconix.restricted" $ | nindent 14 }}
              volumeMounts:
                - { name: backups, mountPath: /backups }
          volumes:
            - name: backups
              persistentVolumeClaim: { claimName: iconix-backups }
{{- end }}
{{- end }}
