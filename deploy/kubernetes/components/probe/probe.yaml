# Generated from deploy/helm/iconix/templates/probe.yaml by tools/generate_manifests.py.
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
    spec:
      automountServiceAccountToken: false
      enableServiceLinks: false
      securityContext:
        runAsNonRoot: true
        runAsUser: 10001
        runAsGroup: 10001
        seccompProfile: { type: RuntimeDefault }
      containers:
        - name: probe
          image: iconix-bingo:0.2.0
          command: [iconix, probe, "$(ICONIX_PUBLIC_URL)", --every, "30", --port, "9100"]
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
                secretKeyRef: { name: "iconix-secrets", key: ICONIX_STAFF_PASSPHRASE, optional: true }
          livenessProbe:
            httpGet: { path: /metrics, port: metrics }
            initialDelaySeconds: 30
            timeoutSeconds: 5
          securityContext:
            allowPrivilegeEscalation: false
            readOnlyRootFilesystem: true
            capabilities: { drop: [ALL] }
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
