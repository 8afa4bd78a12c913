# Generated from deploy/helm/iconix/templates/backups.yaml by tools/generate_manifests.py.
apiVersion: batch/v1
kind: CronJob
metadata:
  name: iconix-backup
spec:
  schedule: "17 2 * * *"
  timeZone: "Etc/UTC"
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
          automountServiceAccountToken: false
          enableServiceLinks: false
          securityContext:
            runAsNonRoot: true
            runAsUser: 10001
            runAsGroup: 10001
            seccompProfile: { type: RuntimeDefault }
            fsGroup: 10001
          containers:
            - name: backup
              image: iconix-bingo:0.2.0
              command: [iconix, backup, --keep, "14", /backups]
              resources:
                requests: { cpu: 100m, memory: 128Mi }
                limits: { memory: 640Mi }
              envFrom:
                - configMapRef: { name: iconix-settings }
                - secretRef: { name: "iconix-secrets", optional: true }
              env:
                - name: REDIS_URL
                  valueFrom:
                    secretKeyRef: { name: "iconix-redis", key: REDIS_URL }
              securityContext:
                allowPrivilegeEscalation: false
                readOnlyRootFilesystem: true
                capabilities: { drop: [ALL] }
              volumeMounts:
                - { name: backups, mountPath: /backups }
          volumes:
            - name: backups
              persistentVolumeClaim: { claimName: iconix-backups }
---
apiVersion: batch/v1
kind: CronJob
metadata:
  name: iconix-restore
spec:
  # Only a pattern for `kubectl create job --from=cronjob/iconix-restore`. There is no 31 February.
  suspend: true
  schedule: "0 0 31 2 *"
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
          automountServiceAccountToken: false
          enableServiceLinks: false
          securityContext:
            runAsNonRoot: true
            runAsUser: 10001
            runAsGroup: 10001
            seccompProfile: { type: RuntimeDefault }
            fsGroup: 10001
          containers:
            - name: restore
              image: iconix-bingo:0.2.0
              command: [iconix, restore, "/backups/"]
              resources:
                requests: { cpu: 100m, memory: 128Mi }
                limits: { memory: 640Mi }
              envFrom:
                - configMapRef: { name: iconix-settings }
                - secretRef: { name: "iconix-secrets", optional: true }
              env:
                - name: REDIS_URL
                  valueFrom:
                    secretKeyRef: { name: "iconix-redis", key: REDIS_URL }
              securityContext:
                allowPrivilegeEscalation: false
                readOnlyRootFilesystem: true
                capabilities: { drop: [ALL] }
              volumeMounts:
                - { name: backups, mountPath: /backups }
          volumes:
            - name: backups
              persistentVolumeClaim: { claimName: iconix-backups }
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata:
  name: iconix-backups
  annotations: { helm.sh/resource-policy: keep }
spec:
  accessModes: [ReadWriteOnce]
  resources:
    requests: { storage: 10Gi }
